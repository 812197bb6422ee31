"""boats-how-much: one boat's way down a map, drifting or steered, and the hazards that it meets."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from riverkit.rapids import motion
from riverkit.rapids.grid import Grid
from riverkit.rapids.motion import Body, Step
from riverkit.rapids.spills import Crew, Hazard, spill
from riverkit.rules import boats
from riverkit.rules.boats import Craft

# A map is at most 60 squares long; a boat that meets more than this has long been empty.
_MOST_HAZARDS = 200


class Line(NamedTuple):
    """`track` is every place the boat has been. `turns` holds each round's strokes, or its one shove."""

    track: tuple[Body, ...]
    turns: tuple[tuple[str, ...], ...] = ()
    hazards: tuple[Hazard, ...] = ()
    stuck: bool = False
    gone: bool = False

    @property
    def strokes(self) -> int:
        return sum(map(len, self.turns))

    def along(self, grid: Grid, steps: Iterable[Step]) -> "Line":
        track, hazards, stuck, gone = list(self.track), list(self.hazards), self.stuck, self.gone
        for body, meets, _ in () if gone else steps:
            if meets == "barrier":
                hazards += [] if stuck else [meets]
                stuck = True
            elif meets != "stopped":
                track.append(body)
                stuck, gone = stuck and motion.pinned(grid, body), meets == "gone"
                if meets in ("rough", "drop"):
                    hazards.append(meets)
        return Line(tuple(track), self.turns, tuple(hazards[:_MOST_HAZARDS]), stuck, gone)

    def pushed(self, grid: Grid) -> "Line":
        """Both pushes, which bring the boat to its crew's turn."""
        line = self
        for _ in boats.PUSH_INITIATIVES:
            line = line.along(grid, motion.push(grid, line.track[-1]))
        rest: tuple[Hazard, ...] = ("turn",) if line.hazards and line.hazards[-1] != "turn" else ()
        return line._replace(turns=(*line.turns, ()), hazards=line.hazards + rest)

    def rowed(self, grid: Grid, direction: str) -> "Line":
        line = self.along(grid, motion.stroke(grid, self.track[-1], direction))
        return line._replace(turns=(*self.turns[:-1], (*self.turns[-1], direction)))


def entries(grid: Grid, craft: Craft, *, drifting: bool = False) -> list[Line]:
    """Where a boat may enter. A drifting one enters in the middle 60 ft, if the map has water there."""
    bodies = [body for y in range(grid.height) if motion.fits(grid, body := Body(0, y, craft.width, craft.length))]
    if drifting and bodies:
        top, bottom = bodies[0].y, bodies[-1].y + craft.width
        margin = max(bottom - top - boats.NARROWS_FEET // boats.SQUARE_FEET, 0) // 2
        bodies = [body for body in bodies if top + margin <= body.y <= bottom - margin - craft.width] or bodies
    return [Line((body,)) for body in bodies]


def drift(grid: Grid, line: Line) -> Line:
    """Nobody rows, but a stuck boat is shoved off. The passage ends if the boat can get no further."""
    seen = set()
    while not line.gone and line.track[-1] not in seen:
        seen.add(line.track[-1])
        line = line.pushed(grid)
        if line.stuck and (side := motion.way_off(grid, line.track[-1])):
            line = line.rowed(grid, side)
    return line


def drifting_overboard(grid: Grid, crew: Crew) -> Fraction:
    drifts = _drifts(grid, crew.craft)
    return sum((spill(crew, hazards).expected for hazards in drifts), Fraction(0)) / max(len(drifts), 1)


@lru_cache(maxsize=4)
def _drifts(grid: Grid, craft: Craft) -> list[tuple[Hazard, ...]]:
    return [drift(grid, entry).hazards for entry in entries(grid, craft, drifting=True)]


def steered(grid: Grid, crew: Crew) -> Line | None:
    """The driest line found for one stroke a round."""
    return _search(grid, crew.craft, 1, lambda line: spill(crew, line.hazards).expected)


def clean_line(grid: Grid, craft: Craft, strokes: int) -> Line | None:
    """The line with the fewest strokes that meets no hazard, given so many `strokes` a round."""
    return _search(grid, craft, strokes, lambda line: None if line.hazards else Fraction(0))


def _search(grid: Grid, craft: Craft, strokes: int, cost: Callable[[Line], Fraction | None]) -> Line | None:
    """Dijkstra's search, over where the boat is and how many strokes are left this round."""
    queue: list[tuple[Fraction, int, int, int, Line]] = []
    ticket, settled = count(), set()

    def offer(line: Line, left: int) -> None:
        if (price := cost(line)) is not None:
            heappush(queue, (price, line.strokes, next(ticket), left, line))

    for entry in sorted(entries(grid, craft), key=lambda entry: abs(2 * entry.track[0].y - grid.height)):
        offer(entry, 0)
    while queue:
        *_, left, line = heappop(queue)
        if line.gone:
            return line
        if (line.track[-1], line.stuck, left) not in settled:
            settled.add((line.track[-1], line.stuck, left))
            offer(line.pushed(grid), strokes)
            for rowed in _choices(grid, craft, line) if left else ():
                offer(rowed, left - 1)
    return None


def _choices(grid: Grid, craft: Craft, line: Line) -> Iterator[Line]:
    for direction in ("left", "right") if line.stuck else craft.directions:
        rowed = line.rowed(grid, direction)
        if rowed.track != line.track:
            yield rowed
