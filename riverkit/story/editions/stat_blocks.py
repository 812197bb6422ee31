"""A monster's figures for an edition to use: those of the System Reference Document 5.1, and those that were typed."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from riverkit import content
from riverkit.dice import Throw
from riverkit.river.bestiary import KINDS, MonsterKind
from riverkit.rules import level

ABILITIES = ("Str", "Dex", "Con", "Int", "Wis", "Cha")


class StatBlock(NamedTuple):
    """`stand_in` names the creature whose figures these are, where the SRD lacks the monster itself."""

    challenge: str
    armor_class: int
    hit_dice: Throw
    speed: str
    scores: Sequence[int]
    attacks: str
    special: str = ""
    stand_in: str = ""
    size: str = ""

    @property
    def hit_points(self) -> int:
        return int(self.hit_dice.mean)


BLOCKS = {
    name: StatBlock(**entry["fifth"] | {"hit_dice": Throw.of(entry["fifth"]["hit_dice"])})
    for name, entry in content.load("monsters").items()
    if "fifth" in entry
}


# Ascending and descending armour class add up to this, as do THAC0 and the bonus to hit.
AC_SUM = 19
WORST_DESCENDING_AC = 10
_INCHES = re.compile(r'(\d+) ?["”″]')


def is_stock(kind: MonsterKind, field: str) -> bool:
    """Whether a figure is the bestiary's own, and not a user's."""
    return kind.name in KINDS and getattr(kind, field) == getattr(KINDS[kind.name], field)


def number(text: str) -> int | None:
    """A figure that is a plain number, with no words to it."""
    plain = text.strip().replace("\N{MINUS SIGN}", "-")
    return int(plain) if re.fullmatch(r"-?[0-9]{1,3}", plain) else None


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
