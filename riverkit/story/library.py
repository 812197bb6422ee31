"""The plots, landings and countries that riverkit comes with, read from content."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from riverkit import content
from riverkit.river.errand import CastMember, Ending, Later, Plot, Prize, QuickWay, Scene
from riverkit.rules.adventure import LANDING_MINUTES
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
    return [name for name in names_in("errands") if name.startswith(kind)]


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
    return Plot(**written | parts)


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
    return Scene(**{**written, "quick": QuickWay(**written["quick"]), "later": later})
