"""A battle map as text. The river flows from left to right, so the left bank is the top."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, product
from statistics import mode
from typing import NamedTuple

from riverkit import content
from riverkit.base import limits
from riverkit.base.errors import RiverkitError
from riverkit.base.words import quoted

GENTLE, RAPIDS, ROUGH, DROP, TO_LEFT, TO_RIGHT, BOULDER, BANK = ".~*|^vO#"
PLAIN = (GENTLE, RAPIDS)
WATER = (*PLAIN, ROUGH, DROP, TO_LEFT, TO_RIGHT)
SOLID = (BOULDER, BANK)
LEGEND: dict[str, str] = content.load("squares")["legend"]
Square = tuple[int, int]


@dataclass(frozen=True)
class Grid:
    rows: tuple[str, ...]

    @staticmethod
    def read(text: str) -> "Grid":
        """One line for each row. Spaces between squares, and the case of O and v, don't matter."""
        typed = text.translate(str.maketrans("o0V", "OOv"))
        rows = tuple(row for line in typed.splitlines() if (row := "".join(line.split())))
        if len(rows) not in limits.MAP_SIDE or len(rows[0]) not in limits.MAP_SIDE:
            sides = f"{limits.MAP_SIDE[0]} to {limits.MAP_SIDE[-1]}"
            raise RiverkitError(f"a battle map must be {sides} squares each way.")
        mistakes = []
        for number, row in enumerate(rows, 1):
            if odd := [mark for mark in row if mark not in LEGEND]:
                mistakes.append(
                    f"row {number} has {quoted(odd[0])}, which is none of {' '.join(LEGEND)}"
                )
            if len(row) != len(rows[0]):
                mistakes.append(
                    f"row {number} has {len(row)} squares, but row 1 has {len(rows[0])}"
                )
        if mistakes:
            raise RiverkitError(f"in the battle map, {'; '.join(mistakes[:5])}.")
        return Grid(rows)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(map("".join, zip(*self.rows, strict=True)))

    def at(self, x: int, y: int) -> str:
        """The river runs on beyond both ends of the map, with nothing in it."""
        if not 0 <= y < len(self.rows):
            return BANK
        row = self.rows[y]
        if 0 <= x < len(row):
            return row[x]
        return BANK if row[0 if x < 0 else -1] == BANK else GENTLE

    def in_rapids(self, x: int, y: int) -> bool:
        """boats-current: a marked square flows like the nearest plain water upstream of it, else
        downstream.
        """
        row = self.rows[y]
        x = max(x, 0)
        if (own := row[x : x + 1]) in PLAIN:
            return own == RAPIDS
        # Water beyond a bank is another channel.
        for mark in row[x::-1].partition(BANK)[0] + row[x:].partition(BANK)[0]:
            if mark in PLAIN:
                return mark == RAPIDS
        return False

    def find(self, *marks: str) -> list[Square]:
        """Every square with one of these marks, from upstream to downstream and then from the left
        bank.
        """
        return [
            (x, y) for x in range(self.width) for y, row in enumerate(self.rows) if row[x] in marks
        ]

    def marked(self, marks: dict[Square, str]) -> "Grid":
        rows = [list(row) for row in self.rows]
        for (x, y), mark in marks.items():
            if 0 <= y < len(rows) and 0 <= x < len(rows[y]):
                rows[y][x] = mark
        return Grid(tuple(map("".join, rows)))

    def __str__(self) -> str:
        return "\n".join(map(" ".join, self.rows))


# boats-sites: find a map's island, piers, weir or fall. They are read from the grid, so they follow
# any edit.
PIER_LENGTH = 3
Patch = frozenset[Square]


class Landmarks(NamedTuple):
    """`columns` is where a bridge, weir or fall crosses the river."""

    islands: tuple[Patch, ...] = ()
    piers: tuple[Patch, ...] = ()
    weir: Patch = frozenset()
    fall: Patch = frozenset()
    columns: range = range(0)


def landmarks(grid: Grid, kind: str) -> Landmarks:
    edges = (0, grid.height - 1)
    lands = patches(grid.find(BANK))
    islands = tuple(land for land in lands if not any(y in edges for _, y in land))
    if kind == "bridge" and (piers := _piers(grid)):
        first = mode(min(pier)[0] for pier in piers)
        return Landmarks(islands, piers, columns=range(first, first + PIER_LENGTH))
    if kind in ("weir", "gorge") and (drops := grid.find(DROP)):
        lip = mode(x for x, _ in drops)
        in_line = frozenset((x, y) for x, y in drops if x == lip)
        columns = range(lip, lip + 1)
        if kind == "weir":
            return Landmarks(islands, weir=in_line, columns=columns)
        return Landmarks(islands, fall=in_line, columns=columns)
    return Landmarks(islands)


def patches(squares: Iterable[Square]) -> list[Patch]:
    """The squares in groups that touch, if only at a corner, from upstream to downstream."""
    left = set(squares)
    found = []
    while left:
        patch = [min(left)]
        left.remove(patch[0])
        for x, y in patch:
            touching = left.intersection(product((x - 1, x, x + 1), (y - 1, y, y + 1)))
            left -= touching
            patch.extend(touching)
        found.append(frozenset(patch))
    return found


def _piers(grid: Grid) -> tuple[Patch, ...]:
    return tuple(
        frozenset((x, y) for x in run)
        for y, row in enumerate(grid.rows)
        for run in runs(mark == BOULDER for mark in row)
        if len(run) >= PIER_LENGTH
    )


def runs(holds: Iterable[bool]) -> Iterator[range]:
    """The stretches of a row or a column in which something holds."""
    start = 0
    for held, run in groupby(holds):
        end = start + len(list(run))
        if held:
            yield range(start, end)
        start = end
