"""The battle map's geometry.

A spot is a complex number, in squares from the top left: adding moves it, and multiplying turns and
scales it.
"""

from cmath import rect
from collections.abc import Sequence
from math import tau
from pathlib import Path

from riverkit.base.data_files import read_toml
from riverkit.dice import Seeded

Spot = complex
# The way that shadows fall.
SHADE = 0.6 + 0.8j
SHAPES = read_toml(Path(__file__).with_name("shapes.toml"))


class Hand:
    """The small accidents of drawing. They fall the same way for the same map."""

    def __init__(self, *purpose: str) -> None:
        self._fraction = Seeded(*purpose).fraction

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._fraction()

    def chance(self, share: float) -> bool:
        return self._fraction() < share

    def nudge(self, most: float) -> Spot:
        return complex(self._fraction() - 0.5, self._fraction() - 0.5) * 2 * most

    def turn(self, most: float = tau / 2) -> Spot:
        return rect(1, self.between(-most, most))

    def ring(self, middle: Spot, radius: float, corners: int, ragged: float = 0.12) -> list[Spot]:
        """A rough one, clockwise."""
        first = self.turn() * radius
        step = rect(1, tau / corners)
        return [
            middle + first * step**corner * (1 + self.nudge(ragged)) for corner in range(corners)
        ]


def shape(name: str, origin: Spot = 0, turn: Spot = 1) -> list[Spot]:
    """One from shapes.toml, turned and scaled, and then moved."""
    return [origin + complex(x, y) * turn for x, y in SHAPES[name]]


def heading(step: Spot) -> Spot:
    return step / abs(step) if step else 1


def shadiness(way: Spot) -> float:
    """1 if a heading is the way that shadows fall, 0 if square to it, and -1 if towards the sun."""
    return (way * SHADE.conjugate()).real


def part_way(start: Spot, end: Spot, share: complex) -> Spot:
    """An imaginary part of `share` steps aside, to the right."""
    return start + (end - start) * share


def ribbon(spine: Sequence[Spot], widths: Sequence[float]) -> list[Spot]:
    """The edge of a stroke with a width at each spot between its pointed ends."""
    right = []
    left = []
    for before, spot, after, width in zip(spine, spine[1:], spine[2:], widths, strict=False):
        side = heading(after - before) * 0.5j * width
        right.append(spot + side)
        left.append(spot - side)
    return [spine[0], *right, spine[-1], *left[::-1]]
