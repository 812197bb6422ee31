"""The plots, landings and countries that riverkit comes with, read from content."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from riverkit import content
from riverkit.river.errand import (
    KINDS,
    Brush,
    CastMember,
    Ending,
    Errand,
    Hearing,
    Later,
    Obstacle,
    Plot,
    Prize,
    QuickWay,
    Scene,
    Suspect,
)
from riverkit.rules.adventure import LANDING_MINUTES
from riverkit.rules.contest import STEPS, SUSPECTS
from riverkit.rules.effects import Effects, read_effect
from riverkit.rules.journey import Water

WATERS: dict[str, tuple[Water, ...]] = {"calm": (1, 2), "rough": (3, 4, 5), "portage": ("blocked", "waterfall")}


class Stock(NamedTuple):
    """A landing that any story may use. It suits only its `countries` and `water`, if it names any."""

    kind: str
    scene: Scene
    boon: str
    minutes: int
    countries: tuple[str, ...]
    water: str

    def suits(self, country: str, water: Water) -> bool:
        return country in (self.countries or (country,)) and water in WATERS.get(self.water, (water,))


class Country(NamedTuple):
    """`cover` is what its map is drawn with: trees, crags, reeds or fields."""

    about: str
    cover: str


def country(name: str) -> Country:
    written = content.load(f"countries/{name}")
    return Country(written["about"], written["cover"])


def names_in(folder: str) -> list[str]:
    return sorted(path.stem for path in (content.FOLDER / folder).glob("*.toml"))


def plots(kind: str = "") -> list[str]:
    """Each plot's file is named for its kind, as in gallows-beard."""
    return [name for name in names_in("errands") if name.startswith(kind or KINDS)]


def countries() -> list[str]:
    return names_in("countries")


@cache
def plot(name: str) -> Plot:
    written = content.load(f"errands/{name}")
    prizes = (
        Prize(**prize | {"scene": scene(prize["scene"]) if "scene" in prize else None}) for prize in written["prizes"]
    )
    parts: dict[str, Any] = {
        "happened": tuple(written["happened"]),
        "hints": tuple(written["hints"]),
        "cast": {role: CastMember(**part) for role, part in written["cast"].items()},
        "prizes": tuple(prizes),
        "endings": {name: Ending(**ending) for name, ending in written["endings"].items()},
    }
    if "hearing" in written:
        said = written["hearing"]
        obstacles = tuple(Obstacle(**it | {"prizes": tuple(it["prizes"])}) for it in said["obstacles"])
        parts["hearing"] = Hearing(
            **said | {role: Suspect(**said[role]) for role in SUSPECTS} | {"obstacles": obstacles}
        )
    return Plot(**written | parts)


def plot_of(errand: Errand) -> Plot:
    return errand.own or plot(errand.plot)


@cache
def landings() -> dict[str, Stock]:
    stock = {}
    for kind in names_in("landings"):
        for id, written in content.load(f"landings/{kind}").items():
            words = dict(written)
            boon, minutes = words.pop("boon"), words.pop("minutes", LANDING_MINUTES)
            suits = tuple(words.pop("country", ())), words.pop("water", "")
            stock[id] = Stock(kind, scene(words), boon, minutes, *suits)
    return stock


def scene(written: Mapping[str, Any]) -> Scene:
    later = Later(**written["later"]) if "later" in written else None
    parts: dict[str, Any] = {key: way(written[key]) for key in ("quick", "attack") if key in written}
    parts |= {key: effects(written, key) for key in ("sure_costs", "gives")}
    return Scene(**{**written, **parts, "later": later, "ways": tuple(map(way, written.get("ways", ())))})


def way(written: Mapping[str, Any]) -> QuickWay:
    return QuickWay(**{**written, **{key: effects(written, key) for key in ("costs", "fails", "gives")}})


def effects(written: Mapping[str, Any], key: str) -> Effects:
    return tuple(map(read_effect, written.get(key, ())))


@cache
def brushes() -> dict[str, Brush]:
    return {
        id: Brush(step, it["title"], scene(it["behind"]), scene(it["ahead"]), it["mood"])
        for step in STEPS
        for id, it in content.load(f"brushes/{step}").items()
    }


@cache
def camps() -> dict[str, Scene]:
    return {id: scene(it) for id, it in content.load("camps").items()}
