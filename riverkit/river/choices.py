"""adventure-odds: the best chance of being on time, from any segment, with any time left.

It works back from the town. Walking is never the better choice, for it is no quicker than the
slowest capsize.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import gcd, lcm
from typing import NamedTuple

from riverkit.clock import QUARTER
from riverkit.river.model import River, Segment
from riverkit.river.outcomes import Outcomes, by_line, outcomes
from riverkit.rules.adventure import PLAIN, Line

# Exact weights gain digits with every column and boat. Past this much work, the solver uses floats.
_MOST_EXACT_WORK = 2_000_000


class Curve(NamedTuple):
    """The weight of being on time with `start` ticks of the clock left, with one more, and so on.
    The last holds.
    """

    start: int
    weights: Sequence[float]

    @property
    def end(self) -> int:
        return self.start + len(self.weights)

    def over(self, first: int, end: int, delay: int = 0) -> list[float]:
        """The weights from `first` ticks up to `end`, if a `delay` is still to come."""
        low = first - delay - self.start
        high = end - delay - self.start
        before = [0] * (min(high, 0) - low)
        after = [self.weights[-1]] * (high - max(low, len(self.weights)))
        return [*before, *self.weights[max(low, 0) : max(high, 0)], *after]

    def delayed(self, ticks: int) -> "Curve":
        return Curve(self.start + ticks, self.weights)


def _best_of(curves: Sequence[Curve | None]) -> Curve | None:
    """None stands for no way at all."""
    ways = [curve for curve in curves if curve]
    if len(ways) < 2:
        return ways[0] if ways else None
    start = min(way.start for way in ways)
    end = max(way.end for way in ways)
    return Curve(start, _highest([way.over(start, end) for way in ways]))


def _highest(rows: list[list[float]]) -> list[float]:
    return list(map(max, *rows)) if rows[1:] else rows[0]


@dataclass(frozen=True)
class Choices:
    """What the party is free to do. It keeps `within` some segments, and must stop at some, for
    their `stop_minutes`.

    It may want up to so many `prizes`. With no `deadlines`, any time at all may be left at any
    segment. Unless `exact` is given, the solver is exact where that is quick, and uses floats
    elsewhere.
    """

    lines: bool = True
    within: Collection[str] | None = None
    stop_minutes: Mapping[str, int] = field(default_factory=dict)
    prizes: int = 0
    deadlines: Sequence[int] = ()
    exact: bool | None = None


class OnTimeSolver:
    def __init__(self, river: River, choices: Choices) -> None:
        self.river = river
        self.choices = choices
        # Every time on this river is a whole number of these minutes.
        self.tick = gcd(QUARTER, river.fight_minutes, *(it.minutes for it in river.landings))
        size = len(river.segments) * len(river.columns) ** 2 * len(river.boats)
        quick = size * QUARTER // self.tick <= _MOST_EXACT_WORK
        self._exact = quick if choices.exact is None else choices.exact
        self._prize_minutes = {
            landing.segment: landing.minutes for landing in river.landings if landing.prize
        }
        self._may = {
            segment.id: by_line(river, segment)
            if choices.lines
            else {PLAIN: outcomes(river, segment)}
            for segment in river.segments
            if choices.within is None or segment.id in choices.within
        }
        self._clocks = self._entry_times() if choices.deadlines else {}
        # By segment and prizes still wanted. A weight is out of its column's total; the town is the
        # last column.
        self._entering: dict[tuple[str, int], Curve | None] = {}
        self._totals = [1] * (len(river.columns) + 2)
        for number in range(len(river.columns), 0, -1):
            self._work_out(number)

    def entering(self, id: str, minutes_left: int, prizes: int = 0) -> Fraction:
        """The chance as the party comes to a segment, before it calls a line, if it still wants so
        many prizes.
        """
        curve = self._entering.get((id, prizes))
        return self._read(curve, minutes_left, self.river.by_id[id].column)

    def leaving(self, id: str, minutes_left: int) -> Fraction:
        """The chance once the segment, its monster and its landing are behind."""
        segment = self.river.by_id[id]
        return self._read(self._onward(segment, 0), minutes_left, segment.column + 1)

    def best_line(self, id: str, minutes_left: int) -> Line:
        """Of lines that are as good, the one that is quickest on average."""
        left = minutes_left - self.choices.stop_minutes.get(id, 0)

        def merit(line: Line) -> tuple[Fraction, Fraction]:
            may = self._may[id][line]
            dry = self.leaving(id, left - may.dry_minutes)
            wet = self.leaving(id, left - may.wet_minutes)
            return may.dry_chance * dry + (1 - may.dry_chance) * wet, -may.mean_minutes

        return max(self._may[id], key=merit)

    def _read(self, curve: Curve | None, minutes_left: int, column: int) -> Fraction:
        ticks = minutes_left // self.tick
        return Fraction(curve.over(ticks, ticks + 1)[0] if curve else 0) / self._totals[column]

    def _work_out(self, number: int) -> None:
        column = [segment for segment in self.river.columns[number - 1] if segment.id in self._may]
        ways = (may.ways for segment in column for may in self._may[segment.id].values())
        common = lcm(*ways) if self._exact else 1
        self._totals[number] = self._totals[number + 1] * common
        for segment in column:
            for prizes in range(self.choices.prizes + 1):
                foot = self._at_the_foot(segment, prizes)
                self._entering[segment.id, prizes] = foot and self._through(segment, foot, common)

    def _onward(self, segment: Segment, prizes: int) -> Curve | None:
        if not segment.next:
            return None if prizes else Curve(0, [1])
        return _best_of([self._entering.get((id, prizes)) for id in segment.next])

    def _at_the_foot(self, segment: Segment, prizes: int) -> Curve | None:
        """Row on, or stop for the prize."""
        best = self._onward(segment, prizes)
        if prizes and segment.id in self._prize_minutes:
            richer = self._onward(segment, prizes - 1)
            stop = self._prize_minutes[segment.id] // self.tick
            best = _best_of([best, richer and richer.delayed(stop)])
        return best and best.delayed(self.choices.stop_minutes.get(segment.id, 0) // self.tick)

    def _through(self, segment: Segment, foot: Curve, common: int) -> Curve:
        calls = self._may[segment.id].values()
        start = foot.start + min(may.dry_minutes for may in calls) // self.tick
        end = foot.end + max(may.wet_minutes for may in calls) // self.tick
        if segment.id in self._clocks:
            earliest, latest = self._clocks[segment.id]
            least_left = (min(self.choices.deadlines) - latest) // self.tick
            most_left = (max(self.choices.deadlines) - earliest) // self.tick
            start = max(start, least_left)
            end = max(min(end, most_left + 1), start + 1)
        by_each = [self._by_line(may, foot, start, end, common) for may in calls]
        return Curve(start, _highest(by_each))

    def _by_line(
        self, may: Outcomes, foot: Curve, start: int, end: int, common: int
    ) -> list[float]:
        early = foot.over(start, end, delay=may.dry_minutes // self.tick)
        if not may.wet_ways and common == 1:
            return early
        late = foot.over(start, end, delay=may.wet_minutes // self.tick)
        dry = may.dry_ways * common // may.ways if self._exact else may.dry_ways / may.ways
        return [
            slow * common + dry * (quick - slow) for quick, slow in zip(early, late, strict=True)
        ]

    def _entry_times(self) -> dict[str, tuple[int, int]]:
        """The earliest and the latest that the party can reach each segment. No other times need
        working out.
        """
        clocks = {self.river.segments[0].id: (0, 0)}
        for id, calls in self._may.items():
            if id not in clocks:
                continue
            stop = self.choices.stop_minutes.get(id, 0)
            first = clocks[id][0] + min(may.dry_minutes for may in calls.values()) + stop
            last = clocks[id][1] + max(may.wet_minutes for may in calls.values()) + stop
            last += self._prize_minutes.get(id, 0)
            for onward in self.river.by_id[id].next:
                earliest, latest = clocks.get(onward, (first, last))
                clocks[onward] = min(earliest, first), max(latest, last)
        return clocks
