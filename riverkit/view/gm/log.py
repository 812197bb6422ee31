"""The log: the clock, a row for each column, hit points, prizes, and where the pack came from."""

from collections.abc import Iterator
from itertools import accumulate

from riverkit.base.printing import Printing
from riverkit.base.text import lead
from riverkit.base.words import pasteable
from riverkit.clock import QUARTER, duration
from riverkit.river.model import River
from riverkit.river.outcomes import outcomes
from riverkit.river.party import boat_names
from riverkit.rules import journey
from riverkit.story.adventure import Adventure
from riverkit.view.document import Block, Columns, Form, Heading, Para, Section
from riverkit.view.front import clock
from riverkit.view.gm import page_words

_PRINT_OPTIONS = ("paper", "layout", "stats", "tactics")
_FEWEST_LINES = 6


def log(adventure: Adventure, printing: Printing) -> Section:
    river, said = adventure.river, page_words(adventure, "log")
    head = ("Column", "Segment", "Line", "Capsized", "Scenes", "Time", "Clock", "Pace")
    rows = [(str(column), *[""] * 6, duration(pace)) for column, pace in enumerate(_paces(adventure), 1)]
    people = list(_people(river))
    lines = min(max(len(people), _FEWEST_LINES), 2 * _FEWEST_LINES)
    seed = f"Seed: {river.seed}. " if river.seed else ""
    fold = f"{said['fold']} " if printing.layout == "booklet" else ""
    gains_head = ("From", "What", "Prize" if adventure.brief.prizes else "Used")
    tallies: list[Block] = [
        Heading("Hit points"),
        Form(("Boat", "Who", "At first", "Now"), (4.4, 5.6, 3.4, 6), people),
        Heading("Prizes, boons and debts" if adventure.landings else "Losses and gains"),
        Form(gains_head, (2.6, 12, 2.6), [("", "", "")] * lines),
    ]
    blocks: list[Block] = [
        clock(river.deadline),
        Heading("The way down"),
        Form(head, (3.2, 3.4, 3, 3.6, 5, 2.6, 2.6, 3), rows),
        Columns(tallies),
        Para(lead("This pack.", f"{seed}{fold}To print it again: {_command(river, printing)}"), "credit"),
        Para(lead("Credits.", said["credits"]), "small"),
        *(Para(notice, "small") for notice in adventure.edition.notices),
    ]
    return Section("The log", blocks, said["intro"])


def _paces(adventure: Adventure) -> list[int]:
    """The deadline, shared out as the obvious route's times are, to the nearest box of the clock."""
    river = adventure.river
    *means, whole = accumulate(float(outcomes(river, river.by_id[id]).mean_minutes) for id in adventure.obvious.route)
    paces = (QUARTER * round(river.deadline * mean / whole / QUARTER) for mean in means)
    return [*(min(pace, river.deadline) for pace in paces), river.deadline]


def _command(river: River, printing: Printing) -> str:
    """The level is always given, for it may have been asked for this printing alone."""
    asked = [name for name in _PRINT_OPTIONS if getattr(printing, name) != getattr(Printing, name)]
    options = (f"--{name} {getattr(printing, name)}" for name in asked)
    return " ".join(["riverkit pack", pasteable(printing.source), f"--level {river.level}", *options])


def _people(river: River) -> Iterator[tuple[str, ...]]:
    for name, boat in zip(boat_names(river.boats), river.boats, strict=True):
        aboard = [(person.name, "" if person.hp is None else str(person.hp)) for person in boat.crew]
        for who, hit_points in aboard or [("", "")] * journey.BOAT_HOLDS:
            yield name, who, hit_points, ""
