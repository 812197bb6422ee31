"""A plan of big water: its ways, what parts them, and the dangers of each in order."""

from functools import cache
from itertools import cycle
from math import sin, tanh
from operator import add
from pathlib import Path
from typing import Any

from riverkit.base.data_files import read_toml
from riverkit.dice import Seeded, pick
from riverkit.drawing import typefaces
from riverkit.drawing.rivermap.cover import FreeSpace
from riverkit.drawing.scene import (
    CENTRE,
    Outline,
    Point,
    Sketch,
    box_around,
    circle,
    smooth,
    straight,
)
from riverkit.drawing.typefaces import BOLD
from riverkit.river.rapid import Channel, Rapid

_ART = read_toml(Path(__file__).with_suffix(".toml"))
# The pictures, by the names that a rapid and a danger may give as `drawn`.
MIDDLES = _ART["middles"]
DANGERS = _ART["dangers"]
_SIGNS = _ART["signs"]
# The left bank is at the top of the page.
_SIDES = (-1, 1)
_BASELINES = {-1: 7.6, 1: 101.4}


def rapid_sketch(rapid: Rapid, cover: str, seed: str, width: float) -> Sketch:
    """A wide one is longer, and only a little larger. The least scale keeps its text at 7 pt."""
    scale = min(max(0.64 + width / 700, 0.9), 1.2)
    plan = _Plan(width / scale, Seeded(seed, "big water", rapid.title), parted=len(rapid.ways) > 1)
    plan.river(cover, rapid)
    sketch = Sketch(width, plan.height * scale)
    sketch.inset(plan, scale=scale)
    return sketch


def rapid_alt(rapid: Rapid) -> str:
    ways = (
        f" {way.name}: {', '.join(danger.drawn for danger in way.dangers) or 'open water'}."
        for way in rapid.ways
    )
    return f"A plan of {rapid.title}, with its ways from left bank to right.{''.join(ways)}"


@cache
def _outline(part: str) -> Outline:
    kind, *groups = part.split()
    points: Any = [tuple(map(float, group.split(","))) for group in groups]
    if kind == "circle":
        return circle(*points[0], *points[1])
    through = smooth if kind in ("curve", "loop") else straight
    return through(points, closed=kind in ("polygon", "loop"))


class _Plan(Sketch):
    """Places are given in hundredths of the way down the river."""

    def __init__(self, width: float, dice: Seeded, *, parted: bool) -> None:
        super().__init__(width, 104 if parted else 84)
        self.dice = dice
        self.parted = parted
        self.phase = dice.roll(600)
        self.wave = 12 + dice.roll(16)
        self.space = FreeSpace((0, 0, width, self.height))

    def at(self, place: float, side: int = 0, off: float = 0) -> Point:
        """`off` is measured from a way's line towards its bank."""
        shoulder = 16 + 3 * side * sin(self.phase)
        swell = tanh((min(place, 100 - place) / shoulder) ** 2) if self.parted else 0
        bend = sin(self.phase + place / self.wave) * (13 - 11 * swell)
        # A slanting channel needs more height to look as wide.
        stretch = 1.3 + swell * (1.4 - 1.7 * swell)
        out = 25 * swell + off * stretch
        return self.width * place / 100, self.height / 2 + bend + side * out

    def ragged(self, side: int, off: float, places: range) -> list[Point]:
        return [self.at(place, side, off + self.dice.fraction() * 2) for place in places]

    def put(self, picture: Any, spot: Point, across: float = 4, down: float = 4) -> None:
        """Nothing will be scattered within `across` and `down` of it."""
        self.space.take(box_around(*spot, across, down))
        for shape in picture:
            pen = dict(shape)
            outline: Outline = [
                (step, list(map(add, numbers, cycle(spot))))
                for part in pen.pop("parts")
                for step, numbers in _outline(part)
            ]
            self.shape(outline, **pen)

    def scatter(self, kind: str, spots: list[Point]) -> None:
        for spot in spots:
            if self.space.is_clear(box_around(*spot, 5.5, 4.6)):
                self.put(pick(self.dice, _ART["scattered"][kind]), spot)

    def river(self, cover: str, rapid: Rapid) -> None:
        left, right = (self.ragged(side, 11, range(0, 101, 4)) for side in _SIDES)
        self.shape(straight(left + right[::-1]), None, 0.91)
        self.shape(straight(left) + straight(right), weight=1)
        if self.parted:
            self.middle(cover, rapid.drawn)
        for side, way in zip(_SIDES, rapid.ways, strict=False):
            self.way(side, way)
        self.put(_SIGNS["boat"], self.at(1), 16)
        self.put(_SIGNS["onward"], self.at(99))
        for side in _SIDES:
            for kind, off in ("foam", 5), (cover, 19), (cover, 27):
                places = range(self.dice.roll(9), 100, int(self.width / 36))
                self.scatter(kind, self.ragged(side, off, places))

    def middle(self, cover: str, drawn: str) -> None:
        trail = _ART["trails"].get(drawn)
        if not trail:
            upper, lower = (self.ragged(side, -15, range(26, 75, 8)) for side in _SIDES)
            self.shape(smooth([self.at(18), *upper, self.at(82), *lower[::-1]], closed=True), 0, 1)
        # Between two dangers, where there is room for a tall one.
        spot = self.at(pick(self.dice, (39, 61)))
        self.put(MIDDLES.get(drawn, MIDDLES["island"]), spot, 30, 12)
        self.scatter(trail or cover, self.ragged(0, 0, range(24, 77, 4)))

    def way(self, side: int, way: Channel) -> None:
        line = [self.at(place, side) for place in range(7, 98, 9)]
        self.shape(smooth(line), weight=0.8, dash=(2.6, 2.4))
        name = typefaces.shortened(way.name, BOLD, 9, self.width - 8)
        label = self.width / 2, _BASELINES[side]
        self.text(*label, name, BOLD, 9, CENTRE)
        self.space.take(box_around(*label, typefaces.width(name, BOLD, 9) / 2 + 2, 7))
        for number, danger in enumerate(way.dangers, 1):
            x, y = self.at(17 + 69 * (number - 0.5) / len(way.dangers), side)
            picture = DANGERS.get(danger.drawn, DANGERS["rock"])
            self.put(_SIGNS["danger"] + picture, (x, y), 19, 8)
            self.text(x - 17, y + 2.6, str(number), BOLD, 7.8, CENTRE, ink=1)
        if way.reach:
            self.put(_SIGNS["reach"], self.at(87, side))
