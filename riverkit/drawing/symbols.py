"""The small drawings on the river's map."""

from math import cos, sin, tau

from riverkit.dice import Dice
from riverkit.drawing.pictures import stamp
from riverkit.drawing.scene import (
    CENTRE,
    CLOSE,
    Outline,
    Point,
    Sketch,
    box_around,
    circle,
    rectangle,
    straight,
    xy,
)
from riverkit.drawing.typefaces import BOLD
from riverkit.rules.journey import Water, must_portage

# The greys of the water, and of the water along the obvious route.
WATER = 0.96
ROUTE = 0.72
# How many marks cross the channel on each side of its badge.
MARKS: dict[Water, int] = {1: 1, 2: 1, 3: 2, 4: 3, 5: 4, "blocked": 1, "waterfall": 1}
HALF_WIDTH: dict[Water, float] = {1: 10, 2: 8.6, 3: 8, 4: 7.4, 5: 7, "blocked": 7.6, "waterfall": 8}


def water_mark(sketch: Sketch, water: Water, at: complex, heading: complex, half: float) -> None:
    """`heading` is a unit vector downstream, and `half` is half the channel's width."""
    stamp(sketch, f"water_{water}", *xy(at), scale=(1, half), turn=heading)


def badge(sketch: Sketch, water: Water, x: float, y: float) -> None:
    if must_portage(water):
        sketch.shape(rectangle(*box_around(x, y, 5.5, 5.5)), fill=0, weight=0.8)
        sketch.text(x, y + 3.1, "P", BOLD, 9.5, CENTRE, ink=1)
    else:
        sketch.shape(circle(x, y, 6.2), fill=1, weight=0.8)
        sketch.text(x, y + 3.1, str(water), BOLD, 9.5, CENTRE)


def big_water(sketch: Sketch, water: Water, x: float, y: float) -> None:
    stamp(sketch, "big_water", x, y)
    sketch.text(x, y + 3.1, str(water), BOLD, 9.5, CENTRE, ink=1)


def deception(sketch: Sketch, looks: Water, x: float, y: float) -> None:
    stamp(sketch, "deception", x, y)
    sketch.text(x, y + 2.6, "P" if must_portage(looks) else str(looks), BOLD, 8, CENTRE)


def monster(sketch: Sketch, x: float, y: float, *, deadly: bool) -> None:
    stamp(sketch, "skull" if deadly else "paw", x, y)


def landing(sketch: Sketch, x: float, y: float, *, prize: bool) -> None:
    stamp(sketch, "prize" if prize else "flag", x, y)


def tree(sketch: Sketch, x: float, y: float, size: float, dice: Dice, *, fir: bool) -> None:
    """`y` is the middle of its crown."""
    sketch.line((x, y), (x, y + size * 1.35), ink=0.35, weight=0.6)
    if fir:
        stamp(sketch, "fir", x, y, scale=(size, size))
    else:
        sketch.shape(puff(x, y, size * 0.8, 6, dice), stroke=0.35, fill=1, weight=0.5)


def puff(x: float, y: float, radius: float, lobes: int, dice: Dice) -> Outline:
    """A scalloped ring: a tree's crown."""
    start = dice.roll(10) / 10

    def at(lobe: float, reach: float) -> Point:
        angle = (lobe + start) * tau / lobes
        return x + reach * radius * cos(angle), y + reach * radius * sin(angle)

    outline = straight([at(0, 1)])
    for lobe in range(lobes):
        reach = 1.25 + dice.roll(4) / 14
        outline.append(("C", (*at(lobe + 0.1, reach), *at(lobe + 0.9, reach), *at(lobe + 1, 1))))
    return [*outline, CLOSE]
