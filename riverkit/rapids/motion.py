"""Where a push or a stroke takes a boat or a swimmer. No dice: the encounter and the odds both
build on it.
"""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import starmap
from typing import Literal, NamedTuple

from riverkit.rapids.grid import (
    BANK,
    BOULDER,
    DROP,
    PLAIN,
    ROUGH,
    SOLID,
    TO_LEFT,
    TO_RIGHT,
    Grid,
    Square,
)
from riverkit.rules import boats

OFFSETS: dict[str, Square] = {
    "forward": (1, 0),
    "forward-left": (1, -1),
    "forward-right": (1, 1),
    "left": (0, -1),
    "right": (0, 1),
    "back": (-1, 0),
    "back-left": (-1, -1),
    "back-right": (-1, 1),
}
_SIDEWAYS = {TO_LEFT: -boats.CROSS_CURRENT_SQUARES, TO_RIGHT: boats.CROSS_CURRENT_SQUARES}


class Body(NamedTuple):
    """`x` is the bow's column and `y` the top row, both from 0."""

    x: int
    y: int
    width: int = 1
    length: int = 1

    # Making a map asks these of the same few hundred bodies, tens of thousands of times.
    @cache  # noqa: B019
    def moved(self, dx: int, dy: int) -> "Body":
        return Body(self.x + dx, self.y + dy, self.width, self.length)

    @cache  # noqa: B019
    def bow(self) -> tuple[Square, ...]:
        return self.squares()[: self.width]

    @cache  # noqa: B019
    def squares(self) -> tuple[Square, ...]:
        return tuple(
            (self.x - back, self.y + side)
            for back in range(self.length)
            for side in range(self.width)
        )

    def touches(self, other: "Body") -> bool:
        return any(
            abs(x - u) <= 1 and abs(y - v) <= 1
            for x, y in self.squares()
            for u, v in other.squares()
        )


Meets = Literal["water", "rough", "drop", "barrier", "stopped", "gone"]


class Step(NamedTuple):
    """Where the body now is, and what it met. After "barrier" and "stopped" it is where it was."""

    body: Body
    meets: Meets
    crossed: bool = False


def fits(grid: Grid, body: Body, others: Collection[Square] = ()) -> bool:
    return all(grid.at(x, y) not in SOLID and (x, y) not in others for x, y in body.squares())


def push(grid: Grid, body: Body, others: Collection[Square] = ()) -> Iterator[Step]:
    """boats-current: one push, square by square. The bow's square sets the distance."""
    spent: set[Square] = set()
    for _ in range(boats.push(rapids=any(starmap(grid.in_rapids, body.bow())))):
        if not others and _plain_ahead(grid, body):
            # Most steps meet nothing, and making a map takes thousands of them.
            step = _plain_step(body)
            body = step.body
            yield step
            continue
        target, marks = _downstream(grid, body)
        if BOULDER in marks or BANK in marks or (others and not fits(grid, target, others)):
            yield Step(body, "barrier" if BOULDER in marks else "stopped")
            return
        for step in _enter(grid, body, target, others, spent):
            yield step
            if step.meets == "gone":
                return
            body = step.body


def stroke(
    grid: Grid, body: Body, direction: str, others: Collection[Square] = ()
) -> Iterator[Step]:
    """boats-rowing, boats-stuck: one square under someone's own power. Nobody rows into a rock."""
    target = body.moved(*OFFSETS[direction])
    if target.x >= 0 and fits(grid, target, others):
        yield from _enter(grid, body, target, others, set())
    else:
        yield Step(body, "stopped")


def pinned(grid: Grid, body: Body) -> bool:
    """boats-stuck: whether the current holds the body against a boulder."""
    return BOULDER in _downstream(grid, body)[1]


def way_off(grid: Grid, body: Body) -> str | None:
    """boats-stuck: the side with the shorter way round a boulder, or the left on a tie."""
    open_sides = ["left", "right"]
    for distance in range(1, grid.height):
        for side in list(open_sides):
            shifted = body.moved(0, OFFSETS[side][1] * distance)
            if not fits(grid, shifted):
                open_sides.remove(side)
            elif not pinned(grid, shifted):
                return side
    return None


def _plain_ahead(grid: Grid, body: Body) -> bool:
    """No hull is wider than two squares, so its edges are the whole of its bow."""
    x, y, width, _ = body
    left = grid.rows[y]
    right = grid.rows[y + width - 1]
    return 0 <= x + 1 < len(left) and left[x + 1] in PLAIN and right[x + 1] in PLAIN


@cache
def _plain_step(body: Body) -> Step:
    return Step(body.moved(1, 0), "water")


def _downstream(grid: Grid, body: Body) -> tuple[Body, list[str]]:
    """The next square down, and what lies there. A bank that narrows slides things along it."""
    ahead = body.moved(1, 0)
    marks = [grid.at(x, y) for x, y in ahead.bow()]
    if BANK in marks and BOULDER not in marks:
        for dy in (1, -1) if body.y < grid.height / 2 else (-1, 1):
            beside = [grid.at(x, y) for x, y in body.moved(1, dy).squares()]
            if BANK not in beside:
                return body.moved(1, dy), beside
    return ahead, marks


def _enter(
    grid: Grid, was: Body, body: Body, others: Collection[Square], spent: set[Square]
) -> Iterator[Step]:
    """boats-cross-current: the bow enters new squares, which may shove it on."""
    crossed = False
    while body.x < grid.width:
        yield Step(body, _water_met(grid, was, body), crossed)
        old_bow = was.bow()
        entered = [square for square in body.bow() if square not in old_bow and square not in spent]
        spent.update(entered)
        shoves = [_SIDEWAYS[mark] for x, y in entered if (mark := grid.at(x, y)) in _SIDEWAYS]
        if not shoves or not fits(grid, body.moved(0, shoves[0]), others):
            return
        was = body
        body = body.moved(0, shoves[0])
        crossed = True
    # The bow is off the map, but a diagonal step may still swing the stern onto something.
    if (meets := _water_met(grid, was, body)) != "water":
        yield Step(body, meets)
    yield Step(body, "gone")


def _water_met(grid: Grid, was: Body, body: Body) -> Meets:
    """boats-rough, boats-drop: the worst water under any part of the hull that it did not already
    cover.
    """
    covered = was.squares()
    marks = [grid.at(*square) for square in body.squares() if square not in covered]
    return "drop" if DROP in marks else "rough" if ROUGH in marks else "water"
