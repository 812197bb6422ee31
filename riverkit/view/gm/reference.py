"""The reference pages. Their words are in content/reference, their numbers the engine's, their terms the edition's."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from riverkit import content
from riverkit.base.text import Text, lead
from riverkit.base.words import listed
from riverkit.clock import QUARTER, duration
from riverkit.drawing.battle import figures
from riverkit.drawing.swept import strips
from riverkit.rules import adventure as house
from riverkit.rules import boats, journey, swimming
from riverkit.story import swept
from riverkit.story.adventure import Adventure
from riverkit.story.editions import Edition
from riverkit.story.editions.edition import NO_BREAK
from riverkit.view.document import Aloud, Block, Columns, Figure, Heading, Para, Section, Steps, Table, table
from riverkit.view.tables import journey as tables
from riverkit.view.tables import spoken, tactics

# The chances are printed for the party's scores, and for those that mishaps may bring them down to.
_POINTS_LOST = 2
_MOST_SCORES = 6


def sheets(adventure: Adventure, tactics: str) -> list[Section]:
    """The journey's page, and the round-by-round rules that were asked for."""
    names = ["journey", *(["swimmers"] if tactics != "grid" else []), *(["boats"] if tactics != "swim" else [])]
    return [sheet(adventure, name) for name in names]


def sheet(adventure: Adventure, name: str) -> Section:
    page, words = content.load(f"reference/{name}"), _words(adventure)
    blocks = [block for part in page["parts"] for block in _part(adventure, part, words)]
    intro = " ".join(page["intro"].format_map(words).split())
    return Section(page["title"], [Columns(blocks)], intro, facing=True, anchor=name)


def _part(adventure: Adventure, part: Mapping[str, Any], words: Mapping[str, object]) -> Iterator[Block]:
    def said(line: Mapping[str, str]) -> Text:
        text = line["text"].format_map(words).strip()
        return lead(line["label"], text) if "label" in line else text

    if "heading" in part:
        yield Heading(part["heading"])
    if part.get("steps"):
        yield Steps([said(line) for line in part["lines"]])
        return
    for line in part["lines"]:
        yield from _table(adventure, line["table"]) if "table" in line else [Para(said(line), part.get("tone", "body"))]


def _table(adventure: Adventure, name: str) -> list[Block]:
    edition = adventure.edition
    if name == "push":
        figure = Figure(figures.PUSH_CAPTION, lambda width: figures.push_figure(min(width, 230)), 5, keep=True)
        return [figure, Para(figures.PUSH_CAPTION, "small")]
    if name == "squares":
        return [Figure("The sign for each kind of square.", partial(figures.squares_legend, across=3))]
    makers: dict[str, Callable[[], Table]] = {
        "waters": tables.waters,
        "lines": tables.line_rules,
        "dice": lambda: tables.dice_odds(_scores(adventure.river.scores)),
        "zoom": tables.zoom,
        "craft": tactics.fleet,
        "rivers": spoken.rivers,
        "flows": lambda: spoken.flows(edition),
        "after_capsize": lambda: spoken.after_capsize(edition),
        "swept": lambda: spoken.swept_away(edition),
    }
    return [makers[name]()]


def _scores(scores: Iterable[int]) -> list[int]:
    nearest_first = (max(score - lost, 1) for lost in range(_POINTS_LOST + 1) for score in scores)
    return sorted(list(dict.fromkeys(nearest_first))[:_MOST_SCORES])


def _words(adventure: Adventure) -> dict[str, object]:
    river, edition = adventure.river, adventure.edition
    own = [kind for kind in river.monsters if kind.weight]
    times = {
        "on_foot": journey.PORTAGE_MINUTES,
        "fight": river.fight_minutes,
        "quickest": house.QUICKEST_SEGMENT,
        "scouting": house.SCOUTING_MINUTES,
        "quarter": QUARTER,
    }
    return {
        "journey": journey,
        "swimming": swimming,
        "boats": boats,
        "swept": swept,
        "fireside": house.FIRESIDE_HIT_POINTS,
        **{name: duration(minutes) for name, minutes in times.items()},
        "course_roll": _run_in(table((f"d{journey.BRANCH_TABLE.sides}",), journey.BRANCH_TABLE)),
        "water_roll": _run_in(tables.water_roll()),
        "monster_roll": _run_in(tables.own_monster_roll(own) if own else tables.monster_roll()),
        **_spoken(edition),
    }


def _run_in(rolled: Table) -> str:
    """A table to roll on, as a line of text."""
    rows = (" ".join([f"{faces}{NO_BREAK}{entry}", *(f"({it})" for it in more)]) for faces, entry, *more in rolled.rows)
    return f"({rolled.head[0]}): {' · '.join(rows)}"


def _spoken(edition: Edition) -> dict[str, object]:
    checks = {
        "afloat": ("swim", swimming.AFLOAT_DC),
        "under": ("swim", swimming.UNDERWATER_ACTION_DC),
        "rough_swim": ("swim", swimming.VIOLENT_DC),
        "rescue": ("strength", swimming.RESCUE_DC),
        "boil": ("swim", swept.BOIL_DC),
        "rough": ("acrobatics", boats.ROUGH_DC),
        "drop": ("acrobatics", boats.DROP_DC),
        "shove": ("athletics", boats.SHOVE_DC),
        "swim": ("athletics", boats.SWIM_DC),
        "rapids": ("athletics", boats.RAPIDS_SWIM_DC),
        "righting": ("athletics", boats.RIGHTING_DC),
        "climb": ("athletics", boats.CLIMB_DC),
    }
    first, second = boats.PUSH_INITIATIVES
    numbers = {
        "first": first,
        "second": second,
        "breath_check": edition.check("constitution", swimming.FIRST_BREATH_DC),
        "bonus": boats.BESIDE_BOAT_BONUS,
        "level": edition.level,
        "rough": edition.same_share(boats.ROUGH_DAMAGE),
        "boulder": edition.same_share(boats.BARRIER_DAMAGE),
    }
    return {
        **{f"{name}_check": edition.check(*check) for name, check in checks.items()},
        "terms": {name: term.format_map(numbers) for name, term in edition.words["terms"].items()},
        "short_rounds": edition.words["short_rounds"],
        "heavy_hurt": edition.hurt("heavy"),
        "how_to_check": edition.words["checks"],
        "checks": f"{edition.words['checks']} {edition.words['converted'].format(level=edition.level)}".strip(),
        "rough_damage": edition.damage(boats.ROUGH_DAMAGE),
        "boulder_damage": edition.damage(boats.BARRIER_DAMAGE),
        "collision": edition.collision,
        "fall_damage": swept.several(edition.knock, swept.FALL_DICE),
        "boil_damage": edition.knock,
    }


def swept_away(adventure: Adventure) -> Section:
    """adventure-swept: the one capsize that is played out."""
    page = sheet(adventure, "swept")
    rocks = listed(f"{rock.name} at {rock.at} ft" for rock in swept.ROCKS)
    holds = listed(f"{it.name} at {it.at} ft" for it in swept.HOLDS)
    alt = (
        f"A gorge, to scale. Rocks: {rocks}. Holds, each by a ledge: {holds}. The Kettle is at {swept.LENGTH_FEET} ft."
    )
    opening = Aloud(content.load("reference/swept")["read_aloud"])
    return replace(page, blocks=[opening, Figure(alt, strips, space=6), *page.blocks])
