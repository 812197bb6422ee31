"""Dice. Every rule is handed its dice, so that an example can script them and a seed can repeat
them.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Protocol, TypeVar

from riverkit.base.errors import RiverkitError

T = TypeVar("T")


class Dice(Protocol):
    def roll(self, sides: int) -> int:
        """One face, from 1 to `sides`."""


class Seeded:
    """Dice that fall the same way for the same seed, on any machine.

    Each `purpose` gives a stream of its own, so a new table never disturbs an old one's rolls.
    """

    def __init__(self, seed: str, *purpose: str | int) -> None:
        self._name = (seed, *purpose)

    @cached_property
    def fraction(self) -> Callable[[], float]:
        """Seeding is slow, so it waits for the first roll, which often never comes."""
        # random() is the only method whose sequence Python promises to keep, and only for a named
        # way of seeding.
        stream = Random.__new__(Random)  # Random() would spend as long again on a seed of its own.
        stream.seed("\n".join(map(str, self._name)), version=2)
        return stream.random

    def roll(self, sides: int) -> int:
        return int(self.fraction() * sides) + 1


class Scripted:
    """Dice that show the given faces in order."""

    def __init__(self, *faces: int) -> None:
        self._faces = iter(faces)

    def roll(self, sides: int) -> int:
        face = next(self._faces, None)
        if face is None:
            raise RiverkitError(f"the script has no face left for a d{sides}")
        if not 1 <= face <= sides:
            raise RiverkitError(f"a d{sides} cannot show {face}")
        return face


@dataclass(frozen=True)
class Throw:
    """Dice to be rolled: Throw(1, 4, -1) is 1d4-1, and Throw(0, 1, 3) is a plain 3. `times`
    multiplies it all.
    """

    count: int
    sides: int
    plus: int = 0
    times: int = 1

    @staticmethod
    def of(text: str) -> "Throw":
        """From the form in which it prints, such as 3d8+3."""
        match = re.fullmatch(r"(\d+)d(\d+)([+-]\d+)?", text)
        return Throw(*map(int, match.groups("0"))) if match else Throw(0, 1, int(text))

    def roll(self, dice: Dice) -> "Roll":
        return Roll(self, tuple(map(dice.roll, [self.sides] * self.count)))

    def can_show(self, faces: Sequence[int], total: int) -> bool:
        real = all(face in range(1, self.sides + 1) for face in faces)
        return real and len(faces) == self.count and Roll(self, tuple(faces)).total == total

    @property
    def least(self) -> int:
        return (self.count + self.plus) * self.times

    @property
    def most(self) -> int:
        return (self.count * self.sides + self.plus) * self.times

    @property
    def mean(self) -> Fraction:
        return Fraction(self.least + self.most, 2)

    def __str__(self) -> str:
        if not self.count:
            return str(self.least)
        dice = f"{self.count}d{self.sides}" + (f"{self.plus:+}" if self.plus else "")
        if self.times == 1:
            return dice
        return f"({dice})×{self.times}" if self.plus else f"{dice}×{self.times}"


@dataclass(frozen=True)
class Roll:
    """A throw, and how it fell."""

    throw: Throw
    faces: tuple[int, ...]

    @property
    def total(self) -> int:
        return (sum(self.faces) + self.throw.plus) * self.throw.times

    def __str__(self) -> str:
        return f"{self.throw} ({', '.join(map(str, self.faces))}) = {self.total}"


def between(dice: Dice, low: int, high: int) -> int:
    return low + dice.roll(high - low + 1) - 1


def pick(dice: Dice, options: Sequence[T]) -> T:
    return options[dice.roll(len(options)) - 1]


_FIRST_WORDS = """
    amber ashen bold brisk calm cold dark deep dusky early fleet foggy green grey high idle keen
    late lone long low merry misty mossy north old pale proud quick quiet rainy rusty sandy sly
    south steep still stony swift wild
"""
_SECOND_WORDS = """
    alder badger barge brook carp crane dipper eddy eel fern ferry ford heron island lantern
    marsh meadow mill minnow moon newt oar osprey otter pebble perch pike pool raft raven rope
    salmon sedge swan thorn trout vole weir willow wren
"""


def fresh_seed() -> str:
    """A new seed that can be said across a table, such as misty-heron-42."""
    dice = Seeded(str(Random().random()))
    first = pick(dice, _FIRST_WORDS.split())
    second = pick(dice, _SECOND_WORDS.split())
    return f"{first}-{second}-{between(dice, 10, 99)}"
