"""The picture under a title, and the one that finishes a page: a reach of the river in its own country."""

from math import sin

from riverkit.dice import Seeded
from riverkit.drawing import symbols
from riverkit.drawing.rivermap.cover import Cover, FreeSpace
from riverkit.drawing.scene import Point, Sketch, circle, smooth, straight


def boat(people: int, *, foes: bool = False) -> Sketch:
    """From the side, with its waterline at the origin. Whoever is in the bow points the way, and the rest row."""
    sketch = Sketch()
    seats = [13 - 27 * seat / max(people - 1, 2) for seat in range(people)]
    for x in seats:
        bow = x == seats[0] and people > 1
        lean, tall = (1.5, 20) if bow else (-2.5, 16)
        back = [
            (x - 4, -5),
            (x + lean - 2.6, 2.5 - tall),
            (x + lean, 1 - tall),
            (x + lean + 2.2, 3 - tall),
            (x + 3, -5),
        ]
        sketch.shape(smooth(back, closed=True) + circle(x + lean + 0.4, -1 - tall, 2), None, 0)
        sketch.line((x + lean, 3.5 - tall), (x + 11, -20) if bow else (x + 5, -11), weight=1.4)
    if foes:
        sketch.shape(straight([(-22, -6), (-22, -36), (-37, -31), (-22, -27)]), 0, 0, 1)
    sheer = smooth([(-25, -10), (-12, -6.5), (10, -6.5), (28, -13)])
    hull = [*sheer, *smooth([(28, -13), (22, -3), (16, 1), (-17, 1), (-22, -2), (-25, -10)])[1:]]
    sketch.shape(hull, 0, 0 if foes else 1, 0.7)
    for plank in (2.4, 4.8):
        sketch.shape(
            smooth([(plank / 3 - 24.5, plank - 9.5), (0, plank - 6), (27.5 - plank / 1.7, plank - 12)]), weight=0.25
        )
    for x in seats[people > 1 :]:
        sketch.line((x + 5, -11), (x - 8, 3), weight=0.7)
        sketch.line((x - 6, 0.8), (x - 10, 5), weight=1.7)
    return sketch


def frieze(width: float) -> Sketch:
    """A boat on its way from the hamlet to the town. It is the same in every pack."""
    sketch, dice, shore = Sketch(width, 58), Seeded("frieze"), 41
    x = 46.0
    while x < width - 58:
        size = 5 + dice.roll(9) / 2
        if abs(x - width / 2) > 36:
            symbols.tree(sketch, x, shore - size * 1.35, size, dice, fir=dice.roll(5) > 2)
        x += 5 + dice.roll(9)
    symbols.hamlet(sketch, 18, shore - 2)
    symbols.town(sketch, width - 23, shore - 7)
    sketch.inset(boat(3), width / 2, shore + 2)
    for depth, weight in ((1, 1.1), (6, 0.6), (10.5, 0.35)):
        inset = (depth - 1) * 4 + 1
        xs = [inset + (width - 2 * inset) * step / 120 for step in range(121)]
        sketch.shape(smooth([(x, shore + depth + 1.3 * sin(x / 4.4 + depth)) for x in xs]), weight=weight)
    return sketch


_TALLEST, _WIDEST = 84, 330


def tailpiece(cover: str, width: float, height: float, number: int) -> Sketch:
    """`number` varies it. Fields cannot be drawn from the side, so they become trees."""
    sketch, dice = Sketch(width, min(height, _TALLEST)), Seeded("tailpiece", number)
    middle, half, shore = width / 2, min(width, _WIDEST) / 2, sketch.height - 17
    left, land = middle - half, Sketch()
    # The bank is a low hill, so that the drawing dies away at both ends.
    space = FreeSpace((0, 0, 2 * half, shore + 1))
    for x in range(0, int(2 * half), 6):
        space.take((x, 0, 6, (shore - 16) * (abs(x - half) / half) ** 1.6))
    space.take((half - 26, shore - 30, 52, 30))
    plants = "trees" if cover == "fields" else cover
    Cover(land, space, dice, thicker=0.5 if plants == "reeds" else 1.5).grow(plants, 2 * half, 0, shore)
    sketch.inset(land, left)
    sketch.inset(_AFLOAT[number % len(_AFLOAT)](), middle, shore)
    for depth, weight in ((1.5, 1.0), (7, 0.6), (12, 0.35)):
        reach = half - 4 - (depth - 1.5) * 7
        xs = [middle + reach * (step / 35 - 1) for step in range(71)]
        sketch.shape(smooth([(x, shore + depth + 1.2 * sin(x / 4.4 + depth)) for x in xs]), weight=weight)
    return sketch


def _inked(body: list[Point], *strokes: list[Point], fill: float = 1) -> Sketch:
    sketch = Sketch()
    for stroke in strokes:
        sketch.shape(smooth(stroke), weight=0.9)
    sketch.shape(smooth(body, closed=True), 0, fill, 0.9)
    return sketch


def _heron() -> Sketch:
    body: list[Point] = [(-13, -9), (-6, -17), (2, -18), (3, -13), (-3, -10)]
    sketch = _inked(body, [(-3, -10), (-4, -4), (-3, 2)], [(-1, -11), (2, -6), (0, 2)], fill=0.6)
    sketch.shape(smooth([(1, -17), (5, -21), (2, -25), (5, -28)]), weight=2)
    sketch.shape(straight([(4, -29.5), (15, -26.5), (4, -26.5)], closed=True), None, 0)
    sketch.line((4, -29), (-2, -28))
    return sketch


def _capsized() -> Sketch:
    hull: list[Point] = [(-22, 1), (-14, -8), (2, -11), (17, -8), (23, 1), (0, 1)]
    sketch = _inked(hull, [(12, 0), (24, -17)])
    sketch.line((22, -14), (27, -21), weight=2.6)
    for plank in (-3, -6.5):
        sketch.shape(smooth([(-17 - plank, plank + 1.5), (0, plank - 0.5), (19 + plank, plank + 1.5)]), weight=0.4)
    return sketch


def _salmon() -> Sketch:
    body: list[Point] = [(-13, -9), (-6, -20), (5, -24), (16, -20), (6, -17), (-4, -15)]
    sketch = _inked(body, [(-12, -2), (-16, -4), (-20, -2)], [(-8, -1), (-5, -5), (-1, -4)], fill=0.8)
    sketch.shape(straight([(-12, -11), (-19, -8), (-14, -7), (-12, -3)], closed=True), 0, 0.4)
    sketch.shape(circle(11, -20.6, 0.8), None, 0)
    return sketch


def _hat() -> Sketch:
    sketch = Sketch()
    sketch.shape(straight([(-8, -1), (-5, -14), (6, -13), (7, -1)], closed=True), 0, 0.4, 0.9)
    sketch.shape(smooth([(-16, -1), (0, -3.5), (16, -1), (0, 1.5)], closed=True), 0, 1, 0.9)
    sketch.shape(smooth([(4, -5), (11, -17), (20, -21), (14, -12)], closed=True), 0, 1, 0.6)
    return sketch


def _landing() -> Sketch:
    sketch = Sketch()
    symbols.house(sketch, -9, -7, 17, 11)
    sketch.line((-22, -7), (22, -7), weight=1.6)
    for post in range(-19, 22, 10):
        sketch.line((post, -9 if post > 5 else -7), (post, 2), weight=1.2)
    return sketch


_AFLOAT = (_heron, _capsized, _salmon, _hat, _landing)
