"""Pens and strokes for the battle map, which is drawn once and then inked at any size, in black or in colour.

A spot is a complex number, in squares from the top left: adding moves it, and multiplying turns and scales it.
"""

from cmath import rect
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import tau

from riverkit.dice import Seeded
from riverkit.drawing.scene import CLOSE, Box, Ink, Outline, Sketch, Stencil, circle

Spot = complex
Step = tuple[str, Sequence[float]]
INCH = 72
# Outlines measure this many to a square, which is fine enough to be printed in whole numbers.
_UNITS = 500
# The way that shadows fall.
SHADE = 0.6 + 0.8j
# A stroke's ink and a fill's.
Inks = tuple[Ink, Ink]
UNSEEN: Inks = (None, None)


@dataclass(frozen=True, eq=False)
class Pen:
    """`weight` is in points on a 1-inch square. Smaller maps keep more of it than their scale, and a `band` does not.

    A square of less than `least` points goes without.
    """

    black: Inks
    colour: Inks
    weight: float = 1
    least: float = 0
    band: bool = False


def tint(code: str) -> Ink:
    red, green, blue = (part / 255 for part in bytes.fromhex(code))
    return red, green, blue


SEPIA, NAVY, WHITE = tint("2f2a22"), tint("17435a"), tint("fbfefe")
GRID = Pen((0.58, None), (tint("52868c"), None), 0.5)


class Hand:
    """The small accidents of drawing. They fall the same way for the same map."""

    def __init__(self, *purpose: str) -> None:
        self._fraction = Seeded(*purpose).fraction

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self._fraction()

    def chance(self, share: float) -> bool:
        return self._fraction() < share

    def nudge(self, most: float) -> Spot:
        return (self._fraction() - 0.5 + (self._fraction() - 0.5) * 1j) * 2 * most

    def turn(self, most: float = tau / 2) -> Spot:
        return rect(1, self.between(-most, most))


class Drawing:
    """Layers of strokes. Within a layer, all that one pen draws becomes one shape, which is far quicker to print."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self._layers: list[defaultdict[Pen, Outline]] = []
        self._stencils: dict[tuple[float, bool, bool], Stencil] = {}
        self._paths: dict[int, str] = {}
        self.layer()

    def layer(self, *pens: Pen) -> None:
        """Start on top of all that is there. Pens lie in the order named, and then in the order of first use."""
        self._layers.append(defaultdict(list, {pen: [] for pen in pens}))

    def put(self, pen: Pen, outline: Outline) -> None:
        self._layers[-1][pen] += outline

    def inked(self, size: float, *, colour: bool = False, grid: bool = True, window: Box | None = None) -> Sketch:
        """At `size` points a square. A `window`, in squares, shows only that part."""
        if (style := (size, colour, grid)) not in self._stencils:
            self._stencils[style] = self._stencil(size, colour=colour, grid=grid)
        left, top, across, down = window or (0, 0, self.columns, self.rows)
        sketch = Sketch(across * size, down * size)
        frame = (0, 0, sketch.width, sketch.height)
        sketch.inset(self._stencils[style], -left * size, -top * size, frame, size / _UNITS)
        return sketch

    def _stencil(self, size: float, *, colour: bool, grid: bool) -> Stencil:
        stencil = Stencil(self.columns * _UNITS, self.rows * _UNITS)
        stencil.paths, boldness = self._paths, max((INCH / size) ** 0.42, 1)
        for layer in self._layers:
            for pen, outline in layer.items():
                stroke, fill = inks = pen.colour if colour else pen.black
                if inks != UNSEEN and size >= pen.least and (grid or pen is not GRID):
                    stencil.shape(outline, stroke, fill, pen.weight * _UNITS / INCH * (1 if pen.band else boldness))
        return stencil


def heading(step: Spot) -> Spot:
    return step / abs(step) if step else 1


def facing(way: Spot, other: Spot) -> float:
    """1 if two headings agree, 0 if they are square, and -1 if they are opposed."""
    return (way * other.conjugate()).real


def _move(spot: Spot) -> Step:
    return "M", (spot.real * _UNITS, spot.imag * _UNITS)


def _bend(first: Spot, second: Spot, end: Spot) -> Step:
    first, second, end = first * _UNITS, second * _UNITS, end * _UNITS
    return "C", (first.real, first.imag, second.real, second.imag, end.real, end.imag)


def line(*spots: Spot) -> Outline:
    steps: Outline = [("L", (spot.real * _UNITS, spot.imag * _UNITS)) for spot in spots]
    steps[0] = "M", steps[0][1]
    return steps


def polygon(*spots: Spot) -> Outline:
    return [*line(*spots), CLOSE]


def curve(spots: Sequence[Spot], *, closed: bool = False) -> Outline:
    """Smoothly through the spots."""
    run = [spots[-1], *spots, *spots[:2]] if closed else [spots[0], *spots, spots[-1]]
    fours = zip(run, run[1:], run[2:], run[3:], strict=False)
    return [_move(spots[0]), *[_bend(b + (c - a) / 6, c - (d - b) / 6, c) for a, b, c, d in fours], *[CLOSE] * closed]


def brush(spots: Iterable[Spot], width: float) -> Outline:
    """A stroke through four evenly spaced spots, which swells towards its end and comes to a point at both."""
    start, early, late, end = spots
    first = (18 * early - 5 * start - 9 * late + 2 * end) / 6
    second = (18 * late - 5 * end - 9 * early + 2 * start) / 6
    swell = heading(end - start) * 1j * width
    return [
        _move(start),
        _bend(first + swell * 0.2, second + swell, end),
        _bend(second - swell, first - swell * 0.2, start),
    ]


def ribbon(spine: Sequence[Spot], widths: Sequence[float]) -> list[Spot]:
    """The edge of a stroke with a width at each spot between its pointed ends. `curve` will round it."""
    sides = [heading(c - a) * 0.5j * width for a, c, width in zip(spine, spine[2:], widths, strict=False)]
    pairs = list(zip(spine[1:], sides, strict=False))
    return [spine[0], *(spot + side for spot, side in pairs), spine[-1], *(spot - side for spot, side in pairs[::-1])]


def spike(root: Spot, tip: Spot, width: float) -> Outline:
    side = heading(tip - root) * 0.5j * width
    return line(root + side, tip, root - side)


def scallops(spots: Sequence[Spot], bulge: float = 0.55, *, closed: bool = False) -> Outline:
    """An arc from each spot to the next. They bulge outwards from a clockwise ring."""
    steps = [_move(spots[0])]
    for start, end in zip(spots, [*spots[1:], spots[0]] if closed else spots[1:], strict=False):
        chord = end - start
        steps.append(_bend(start + chord * (0.08 - bulge * 1j), end - chord * (0.08 + bulge * 1j), end))
    return [*steps, CLOSE] if closed else steps


def dot(spot: Spot) -> Outline:
    """As wide as the pen."""
    return line(spot, spot + 0.004)


def disc(middle: Spot, radius: float) -> Outline:
    return circle(middle.real * _UNITS, middle.imag * _UNITS, radius * _UNITS)


def around(middle: Spot, radius: float, corners: int, hand: Hand, ragged: float = 0.12) -> list[Spot]:
    """A rough ring, clockwise."""
    first, step = hand.turn() * radius, rect(1, tau / corners)
    return [middle + first * step**corner * (1 + hand.nudge(ragged)) for corner in range(corners)]
