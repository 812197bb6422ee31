"""Small drawings that never vary, from pictures.toml."""

from functools import cache
from pathlib import Path
from typing import Any

from riverkit.base.data_files import read_toml
from riverkit.drawing.scene import (
    Ink,
    Outline,
    Point,
    Sketch,
    circle,
    joined,
    placed,
    rectangle,
    smooth,
    star,
    straight,
)

_PICTURES = read_toml(Path(__file__).with_suffix(".toml"))
_AT_A_POINT: dict[str, Any] = {"circle": circle, "rectangle": rectangle, "star": star}


@cache
def _read(part: str) -> tuple[str, list[Any]]:
    """Such as "line 0,0 3,4"."""
    kind, *groups = part.split()
    return kind, [tuple(map(float, group.split(","))) for group in groups]


def stamp(
    sketch: Sketch,
    name: str,
    x: float = 0,
    y: float = 0,
    scale: Point = (1, 1),
    turn: complex = 1,
    **inks: Ink,
) -> Sketch:
    """Draw one on a sketch, with its origin at a point. `inks` are those that it names.

    `scale` and `turn` are only for a picture made of points, and leave the weights of its lines.
    """

    def outline(kind: str, given: list[Any]) -> Outline:
        if kind in _AT_A_POINT:
            (left, top), size = given
            return list(_AT_A_POINT[kind](x + left, y + top, *size))
        through = smooth if kind in ("curve", "loop") else straight
        return through(placed(given, x, y, scale, turn), closed=kind in ("polygon", "loop"))

    for shape in _PICTURES[name]:
        stroke: Any = None if "solid" in shape else shape.get("stroke", 0)
        fill = shape.get("solid", shape.get("fill"))
        parts = [outline(*_read(part)) for part in shape["parts"]]
        steps = joined(*parts) if "joined" in shape else [step for part in parts for step in part]
        weight = shape.get("weight", 0.6)
        sketch.shape(steps, inks.get(stroke, stroke), inks.get(fill, fill), weight)
    return sketch
