"""From options to a river. Each may be given as a value or as typed, so every front end says the same things."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from riverkit.api import schema
from riverkit.base import Progress, silent
from riverkit.base.errors import RiverkitError
from riverkit.dice import fresh_seed
from riverkit.files import disk, read
from riverkit.files.errand import NONE
from riverkit.files.fields import filled
from riverkit.rapids.site import USUAL_WETNESS
from riverkit.river import fair
from riverkit.river.battle import crews, site_by_seed, site_of
from riverkit.river.errand import USUAL_KIND, Errand
from riverkit.river.model import BattleMap, River
from riverkit.river.party import TITLE, USUAL_BOATS, PartyBoat, Setting
from riverkit.rules import journey
from riverkit.rules.level import USUAL_LEVEL
from riverkit.story.choose import errand_of, with_new_errand

T = TypeVar("T")
FileName = str | PathLike[str]
# A file, by its name, its text, or the same as data.
Supplied = FileName | Mapping[str, object] | Sequence[Mapping[str, object]]


def read_seed(seed: str | None) -> str:
    return schema.read_option(schema.SEED, seed) or fresh_seed()


def roll_river(
    seed: str | None = None,
    *,
    title: str = TITLE,
    segments: int | str = journey.SEGMENTS,
    width: int | str | None = journey.WIDTH,
    deadline: int | str | None = None,
    boats: Sequence[int | str] = (),
    party: Supplied | None = None,
    monsters: Supplied | None = None,
    difficulty: str = "fair",
    wetness: str = USUAL_WETNESS,
    craft: str | Sequence[str] = BattleMap.craft,
    acrobatics: Sequence[int | str] = (),
    river: str = Setting.river,
    hamlet: str = Setting.hamlet,
    town: str = Setting.town,
    hook: str = "",
    level: int | str | None = None,
    errand: Supplied | None = None,
    cast: Mapping[str, str] | None = None,
    site: str | None = None,
    country: str = "",
    progress: Progress = silent,
) -> River:
    """Roll a river, with the options of `riverkit roll`. A deadline given as a number is in minutes.

    `party`, `monsters` and `errand` each take a file's name, its text, or the same as data.
    """
    # No cap is a width in its own right, where any other None means the default.
    typed = locals() | {"seed": read_seed(seed), "width": "none" if width is None else width}
    asked = schema.read_options(schema.ROLLING, typed)
    if asked["boats"] and asked["party"]:
        raise RiverkitError("--boat and --party both give the boats. Use one of them.")
    story = _story(asked)
    party_boats = _supplied(read.read_party, asked["party"], "boats") or tuple(map(PartyBoat, asked["boats"]))
    blank = filled(
        River,
        asked,
        segments=(),
        deadline=asked["deadline"] or journey.default_deadline(asked["segments"]),
        boats=party_boats or USUAL_BOATS,
        setting=filled(Setting, asked),
        monsters=_supplied(read.read_monster_table, asked["monsters"], "monsters"),
        battle_map=battle_map_of(asked | {"site": asked["site"] or site_by_seed(asked["seed"])}),
        level=asked["level"] or USUAL_LEVEL,
        errand=None,
    )
    _check_fleet(blank)
    fixed, progress = bool(asked["deadline"]), progress_of(progress)
    found = fair.search(blank, asked["segments"], asked["width"], asked["difficulty"], fixed=fixed, progress=progress)
    progress("Making the battle map", 0)
    return with_new_errand(replace(found, battle_map=replace(found.battle_map, grid=site_of(found).grid)), story)


def battle_map_of(asked: Mapping[str, Any]) -> BattleMap:
    """One craft is for every boat, and several are a fleet."""
    named = (asked["craft"],) if isinstance(asked["craft"], str) else asked["craft"] or (BattleMap.craft,)
    if len(named) == 1:
        return filled(BattleMap, asked, craft=named[0])
    return filled(BattleMap, asked, craft=BattleMap.craft, fleet=named)


def _check_fleet(river: River) -> None:
    try:
        crews(river.battle_map, river.boats)
    except RiverkitError as error:
        raise schema.OptionError("craft", str(error), f"--craft: {error}") from None


def _story(asked: Mapping[str, Any]) -> Errand | None:
    errand = errand_from(asked["errand"] or (NONE if asked["hook"] else USUAL_KIND))
    if errand is None and asked["cast"]:
        message = "with no errand there is no cast to name. Choose an errand too."
        raise schema.OptionError("cast", message, f"--cast: {message}")
    return errand and replace(errand, cast={**errand.cast, **(asked["cast"] or {})})


def errand_from(given: Supplied) -> Errand | None:
    """From the errand option, once it is read."""
    if isinstance(given, Path):
        return read.read_errand(disk.read_text(given), str(given))
    if isinstance(given, str) and "\n" not in given:
        return None if given == NONE else errand_of(given)
    if not isinstance(given, (str, Mapping)):
        raise RiverkitError("an errand is a kind, a file, or a file's text or data, and not a list.")
    return read.read_errand(given, "the errand")


def at_level(river: River, level: object) -> River:
    """A saved river, for a party of another level if one is given."""
    asked = schema.read_option(schema.LEVEL, level)
    return replace(river, level=asked) if asked else river


def progress_of(progress: Progress | None) -> Progress:
    if progress is not None and not callable(progress):
        raise RiverkitError("progress should be a function, which is told the task and the share of it done.")
    return progress or silent


def _supplied(reader: Callable[[read.Given, str], tuple[T, ...]], given: Supplied | None, key: str) -> tuple[T, ...]:
    """`key` is the list that the file holds, which a program may give by itself."""
    if isinstance(given, Path):
        return reader(disk.read_text(given), str(given))
    if not given:
        return ()
    return reader(given if isinstance(given, (str, Mapping)) else {key: given}, f"the {key}")


def load_river(path: FileName) -> River:
    """Read a river file. The error lists all of its mistakes."""
    file = schema.file_name(path)
    return read.read_river(disk.read_text(file), str(file))
