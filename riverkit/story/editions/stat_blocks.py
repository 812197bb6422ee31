"""A monster's figures for an edition to use: those of a System Reference Document, and those that were typed."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from riverkit.base.words import as_figures
from riverkit.dice import Throw
from riverkit.river.bestiary import MonsterKind, stock_of
from riverkit.rules import level

ABILITIES = ("Str", "Dex", "Con", "Int", "Wis", "Cha")


class StatBlock(NamedTuple):
    """`stand_in` names the creature whose figures these are, where the SRD lacks the monster itself."""

    challenge: str
    armor_class: int
    hit_dice: Throw
    scores: Sequence[int]
    attacks: str
    speed: str = "30 ft"
    special: str = ""
    stand_in: str = ""
    size: str = ""

    @property
    def hit_points(self) -> int:
        return int(self.hit_dice.mean)


def stat_block(entry: Mapping[str, Any]) -> StatBlock:
    return StatBlock(**{**entry, "hit_dice": Throw.of(entry["hit_dice"])})


# Ascending and descending armour class add up to this, as do THAC0 and the bonus to hit. Some books make it 20.
AC_SUM = 19
WORST_DESCENDING_AC = 10
_INCHES = re.compile(r'(\d+) ?["”″]')
_LABEL = re.compile(r"^(?:ac|armou?r class|thac0|to hit)[.:]? ?| to hit$", re.IGNORECASE)
_BOTH_WAYS = re.compile(r"(?<![\w+-])([+-]?\d\d?) ?[\[(/] ?([+-]?\d\d?)(?:[\])]|$)")


def is_stock(kind: MonsterKind, field: str) -> bool:
    """Whether a figure is the bestiary's own, and not a user's."""
    stock = stock_of(kind)
    return stock is not None and getattr(kind, field) == getattr(stock, field)


def unlabelled(text: str) -> str:
    """A figure without the "AC" or "THAC0" that was copied with it."""
    return _LABEL.sub("", text)


class Typed(NamedTuple):
    """A figure that is one number, with at most a note in brackets: "15 (natural armor)", or "+5"."""

    number: int
    has_plus: bool
    note: str


def one_number(text: str) -> Typed | None:
    found = re.fullmatch(r"([+-]?\d{1,3})( ?\([a-z][^()]*\))?", as_figures(text))
    return Typed(int(found[1]), found[1].startswith("+"), found[2] or "") if found else None


def ascends(armour: Typed, kind: MonsterKind) -> bool:
    """A low armour class descends, as in the old books, unless the monster has a challenge rating."""
    return armour.number > WORST_DESCENDING_AC or bool(kind.cr and not is_stock(kind, "armor_class"))


def newer_way(text: str, newer: Callable[[str, str], str]) -> str:
    """Of each figure that is given both ways, as in "2 [17]", only the `newer`. It is blank if there is none such."""

    def one_way(both: re.Match[str]) -> str:
        return newer(both[1], both[2]) if int(both[1]) + int(both[2]) in (AC_SUM, AC_SUM + 1) else both[0]

    plain = as_figures(text)
    converted = _BOTH_WAYS.sub(one_way, plain)
    return "" if converted == plain else converted


def hit_points(hit_dice: Throw) -> str:
    """As dice, or as the number or range that was typed."""
    is_range = level.is_hit_points(hit_dice) and hit_dice.count
    return f"{hit_dice.least}-{hit_dice.most}" if is_range else str(hit_dice)


def in_feet(move: str, feet: Callable[[int], str]) -> str:
    """A move in first edition's inches, with each of them converted."""
    return _INCHES.sub(lambda inches: feet(int(inches[1])), move)


def own_move(move: str, feet: Callable[[int], str]) -> str:
    """A user's words stand, with the conversion after them if they need one."""
    converted = in_feet(move, feet)
    return move if converted == move else f"{move} = {converted}"
