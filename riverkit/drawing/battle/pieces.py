"""Boats, the party and their foes, to cut out or to use as tokens. Each is drawn for 1-inch
squares.
"""

from typing import NamedTuple

from riverkit.drawing import typefaces
from riverkit.drawing.battle.pen import INCH, NAVY, SEPIA, tint
from riverkit.drawing.pictures import stamp
from riverkit.drawing.scene import (
    CENTRE,
    Ink,
    Sketch,
    box_around,
    rectangle,
)
from riverkit.drawing.typefaces import BOLD, DISPLAY
from riverkit.rules import boats
from riverkit.rules.boats import Craft

_MIDDLE = INCH / 2
# The side of a trap's picture, in points.
TRAP_SIZE = 24


class Paints(NamedTuple):
    line: Ink
    timber: Ink
    boards: Ink
    friend: Ink
    foe: Ink
    face: Ink


BLACK = Paints(0, 0.82, 1, 0, 0.3, 1)
COLOUR = Paints(SEPIA, tint("a37c50"), tint("dcbf8e"), NAVY, tint("96302a"), tint("f7f0dc"))


def boat(craft: Craft, name: str, paints: Paints, *, foes: bool = False) -> Sketch:
    """It points downstream."""
    piece = Sketch(craft.length * INCH, craft.width * INCH)
    gunwale = paints.foe if foes else paints.timber
    stamp(piece, craft.name, gunwale=gunwale, **paints._asdict())
    if name:
        size, y = (8, 62) if craft == boats.CANOE else (10, piece.height / 2)
        _nameplate(piece, name, piece.width / 2, y, size, 56, paints)
    return piece


def _nameplate(
    piece: Sketch, name: str, x: float, y: float, size: float, room: float, paints: Paints
) -> None:
    size = size if typefaces.width(name, BOLD, size) <= room else 7
    name = typefaces.shortened(name, BOLD, size, room)
    half = typefaces.width(name, BOLD, size) / 2 + 3.5
    piece.shape(
        rectangle(*box_around(x, y, half, size * 0.68)),
        stroke=paints.line,
        fill=paints.face,
        weight=0.7,
    )
    piece.text(x, y + size * 0.33, name, BOLD, size, CENTRE, paints.line)


def friend(mark: str, name: str, paints: Paints) -> Sketch:
    """Round, over a line of waves."""
    token = stamp(Sketch(INCH, INCH), "friend", **paints._asdict())
    if name == mark:
        stamp(token, "ripple", friend=paints.friend)
        token.text(_MIDDLE, 43, mark, DISPLAY, 32, CENTRE, paints.friend)
    else:
        token.text(_MIDDLE, 36, mark, DISPLAY, 26, CENTRE, paints.friend)
        _nameplate(token, name, _MIDDLE, 47, 8, 52, paints)
    return token


def foe(label: str, paints: Paints) -> Sketch:
    """Toothed like a saw, so that it is told from a friend at a glance. A word gets crossed swords
    above it.
    """
    token = stamp(Sketch(INCH, INCH), "foe", **paints._asdict())
    if label.isdigit():
        token.text(_MIDDLE, 46, label, DISPLAY, 30, CENTRE, paints.line)
    else:
        stamp(token, "foe_swords", line=paints.line)
        token.text(_MIDDLE, 50, label, BOLD, 10, CENTRE, paints.line)
    return token


def trap(drawn: str) -> Sketch:
    piece = Sketch(INCH, INCH)
    piece.inset(stamp(Sketch(), f"trap_{drawn}"), _MIDDLE, _MIDDLE, scale=INCH / TRAP_SIZE)
    return piece


def scaled(piece: Sketch, size: float) -> Sketch:
    """For squares of another size."""
    resized = Sketch(piece.width * size / INCH, piece.height * size / INCH)
    resized.inset(piece, scale=size / INCH)
    return resized


def miniature(hull: Sketch, mark: str, size: float) -> Sketch:
    """A boat for small squares."""
    piece = scaled(hull, size)
    _nameplate(piece, mark, piece.width / 2, piece.height / 2, 7, 16, BLACK)
    return piece
