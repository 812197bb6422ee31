"""boats-how-much: one boat's way down a map, and the hazards that it meets."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from riverkit.rapids import motion
from riverkit.rapids.grid import Grid, Square
from riverkit.rapids.motion import Body, Step
from riverkit.rapids.spills import Crew, Hazard, spill
from riverkit.rules import boats
from riverkit.rules.boats import Craft

# A map is at most 60 squares long; a boat that meets more than this has long been empty.
_MOST_HAZARDS = 200


class Descent(NamedTuple):
    """`track` is every place the boat has been. `turns` holds its strokes, by round."""

    track: tuple[Body, ...]
    turns: tuple[tuple[str, ...], ...] = ()
    hazards: tuple[Hazard, ...] = ()
    stuck: bool = False
    gone: bool = False

    @property
    def strokes(self) -> int:
        return sum(map(len, self.turns))

    @property
    def swept(self) -> set[Square]:
        """Every square that any part of the hull passes over."""
        return {square for body in self.track for square in body.squares()}

    def pushed(self, grid: Grid) -> "Descent":
        """A new round: both pushes, which bring the boat to its crew's turn."""
        line = self
        for _ in boats.PUSH_INITIATIVES:
            line = line._along(grid, motion.push(grid, line.track[-1]))
        track, turns, hazards, stuck, gone = line
        if hazards and hazards[-1] != "turn":
            hazards += ("turn",)
        return Descent(track, (*turns, ()), hazards, stuck, gone)

    def rowed(self, grid: Grid, direction: str) -> "Descent":
        """One more stroke in this round, or a shove if the boat is stuck."""
        steps = motion.stroke(grid, self.track[-1], direction)
        track, turns, hazards, stuck, gone = self._along(grid, steps)
        this_turn = (*turns[-1], direction)
        return Descent(track, (*turns[:-1], this_turn), hazards, stuck, gone)

    def _along(self, grid: Grid, steps: Iterable[Step]) -> "Descent":
        if self.gone:
            return self
        track = list(self.track)
        hazards = list(self.hazards)
        stuck = self.stuck
        gone = False
        for body, meets, _ in steps:
            if meets == "water" and not stuck:
                track.append(body)
                continue
            if meets in ("rough", "drop") or (meets == "barrier" and not stuck):
                hazards.append(meets)
            if body != track[-1]:
                track.append(body)
                stuck = stuck and motion.pinned(grid, body)
            stuck = stuck or meets == "barrier"
            gone = meets == "gone"
        return Descent(tuple(track), self.turns, tuple(hazards[:_MOST_HAZARDS]), stuck, gone)


def entries(grid: Grid, craft: Craft, *, drifting: bool = False) -> list[Descent]:
    """Where a boat may enter. A drifting one enters in the middle 60 ft, if the map has water
    there.
    """
    at_edge = (Body(0, y, craft.width, craft.length) for y in range(grid.height))
    bodies = [body for body in at_edge if motion.fits(grid, body)]
    if drifting and bodies:
        top = bodies[0].y
        bottom = bodies[-1].y + craft.width
        margin = max(bottom - top - boats.NARROWS_FEET // boats.SQUARE_FEET, 0) // 2
        rows = range(top + margin, bottom - margin - craft.width + 1)
        bodies = [body for body in bodies if body.y in rows] or bodies
    return [Descent((body,)) for body in bodies]


def entries_from_midstream(grid: Grid, craft: Craft) -> list[Descent]:
    return sorted(
        entries(grid, craft),
        key=lambda entry: abs(2 * entry.track[0].y + craft.width - grid.height),
    )


def drift(grid: Grid, line: Descent) -> Descent:
    """Nobody rows, but a stuck boat is shoved off. The passage ends if the boat can get no
    further.
    """
    seen = set()
    while not line.gone and line.track[-1] not in seen:
        seen.add(line.track[-1])
        line = line.pushed(grid)
        if line.stuck and (side := motion.way_off(grid, line.track[-1])):
            line = line.rowed(grid, side)
    return line


@lru_cache(maxsize=8)
def drifts(grid: Grid, craft: Craft) -> list[Descent]:
    """The passage from each place where a drifting boat may enter."""
    return [drift(grid, entry) for entry in entries(grid, craft, drifting=True)]


def drifting_overboard(grid: Grid, crew: Crew) -> Fraction:
    lines = drifts(grid, crew.craft)
    overboard = sum(spill(crew, line.hazards).expected for line in lines if line.hazards)
    return Fraction(overboard, max(len(lines), 1))
