"""Pens and strokes. The battle map is drawn once, then inked at any size, in black or colour."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from riverkit.base.data_files import read_toml
from riverkit.drawing.battle.spots import Spot, heading
from riverkit.drawing.scene import (
    CLOSE,
    Box,
    Ink,
    Outline,
    Point,
    Sketch,
    Stencil,
    circle,
    smooth,
    straight,
    xy,
)

INCH = 72
# Outlines measure this many to a square, which is fine enough to be printed in whole numbers.
UNITS = 500
# A stroke's ink and a fill's.
Inks = tuple[Ink, Ink]
UNSEEN: Inks = (None, None)


@dataclass(frozen=True, eq=False)
class Pen:
    """pens.toml says what each of these means."""

    black: Inks
    colour: Inks
    weight: float = 1
    least: float = 0
    band: bool = False


def tint(code: str) -> Ink:
    red, green, blue = (part / 255 for part in bytes.fromhex(code))
    return red, green, blue


def pens_for(part: str) -> SimpleNamespace:
    """One table of pens.toml."""

    def made(given: Any) -> Any:
        if isinstance(given, list):
            return list(map(made, given))
        inks = {key: tuple(map(_ink, given.get(key, UNSEEN))) for key in ("black", "colour")}
        return Pen(**given | inks)

    return SimpleNamespace(**{name: made(given) for name, given in _PENS[part].items()})


def _ink(given: str | float | None) -> Ink:
    if isinstance(given, str):
        return tint(given) if given else None
    return given


_PENS = read_toml(Path(__file__).with_name("pens.toml"))
SEPIA = tint("2f2a22")
NAVY = tint("17435a")
GRID = Pen((0.58, None), (tint("52868c"), None), 0.5)


def _points(spots: Iterable[Spot]) -> list[Point]:
    return [(spot.real * UNITS, spot.imag * UNITS) for spot in spots]


def _bend(first: Spot, second: Spot, end: Spot) -> tuple[str, Sequence[float]]:
    """A curve by two control points, and its end."""
    first *= UNITS
    second *= UNITS
    end *= UNITS
    return "C", (first.real, first.imag, second.real, second.imag, end.real, end.imag)


class Drawing:
    """Layers of strokes. Within a layer, all that one pen draws becomes one shape, which is far
    quicker to print.
    """

    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self.rows = rows
        self._layers: list[defaultdict[Pen, Outline]] = []
        self._stencils: dict[tuple[float, bool, bool], Stencil] = {}
        self._paths: dict[int, str] = {}
        self.layer()

    def layer(self, *pens: Pen) -> None:
        """Start on top of all that is there. Pens lie in the order named, and then in the order of
        first use.
        """
        self._layers.append(defaultdict(list, {pen: [] for pen in pens}))

    def _put(self, pen: Pen, outline: Outline) -> None:
        self._layers[-1][pen] += outline

    def line(self, pen: Pen, *spots: Spot) -> None:
        self._put(pen, straight(_points(spots)))

    def polygon(self, pen: Pen, spots: Iterable[Spot]) -> None:
        self._put(pen, straight(_points(spots), closed=True))

    def curve(self, pen: Pen, spots: Iterable[Spot], *, closed: bool = False) -> None:
        self._put(pen, smooth(_points(spots), closed=closed))

    def dot(self, pen: Pen, spot: Spot) -> None:
        """As wide as the pen."""
        self.line(pen, spot, spot + 0.004)

    def disc(self, pen: Pen, middle: Spot, radius: float) -> None:
        self._put(pen, circle(middle.real * UNITS, middle.imag * UNITS, radius * UNITS))

    def spike(self, pen: Pen, root: Spot, tip: Spot, width: float) -> None:
        side = heading(tip - root) * 0.5j * width
        self.line(pen, root + side, tip, root - side)

    def brush(self, pen: Pen, spots: Iterable[Spot], width: float) -> None:
        """Through four evenly spaced spots. It swells towards its end, and is pointed at both."""
        start, early, late, end = spots
        first = (18 * early - 5 * start - 9 * late + 2 * end) / 6
        second = (18 * late - 5 * end - 9 * early + 2 * start) / 6
        swell = heading(end - start) * 1j * width
        out = _bend(first + swell * 0.2, second + swell, end)
        back = _bend(second - swell, first - swell * 0.2, start)
        self._put(pen, [("M", xy(start * UNITS)), out, back])

    def scallops(
        self, pen: Pen, spots: list[Spot], bulge: float = 0.55, *, closed: bool = False
    ) -> None:
        """An arc from each spot to the next. They bulge outwards from a clockwise ring."""
        arcs: Outline = [("M", xy(spots[0] * UNITS))]
        for start, end in pairwise(spots + spots[:1] if closed else spots):
            chord = end - start
            out = chord * bulge * -1j
            arcs.append(_bend(start + chord * 0.08 + out, end - chord * 0.08 + out, end))
        self._put(pen, [*arcs, CLOSE] if closed else arcs)

    def inked(
        self, size: float, *, colour: bool = False, grid: bool = True, window: Box | None = None
    ) -> Sketch:
        """At `size` points a square. A `window`, in squares, shows only that part."""
        if (style := (size, colour, grid)) not in self._stencils:
            self._stencils[style] = self._stencil(size, colour=colour, grid=grid)
        left, top, across, down = window or (0, 0, self.columns, self.rows)
        sketch = Sketch(across * size, down * size)
        frame = (0, 0, sketch.width, sketch.height)
        sketch.inset(self._stencils[style], -left * size, -top * size, frame, size / UNITS)
        return sketch

    def _stencil(self, size: float, *, colour: bool, grid: bool) -> Stencil:
        stencil = Stencil(self.columns * UNITS, self.rows * UNITS)
        stencil.paths = self._paths
        boldness = max((INCH / size) ** 0.42, 1)
        for layer in self._layers:
            for pen, outline in layer.items():
                inks = pen.colour if colour else pen.black
                if inks != UNSEEN and size >= pen.least and (grid or pen is not GRID):
                    weight = pen.weight if pen.band else pen.weight * boldness
                    stencil.shape(outline, *inks, weight * UNITS / INCH)
        return stencil
