"""What can happen in a segment: the one statement of it, which the odds, best play and a run all
use.
"""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from riverkit.dice import Throw
from riverkit.river.model import River, Segment
from riverkit.rules import adventure, journey, table
from riverkit.rules.adventure import PLAIN, Line
from riverkit.rules.journey import Water


class Outcomes(NamedTuple):
    """Each boat rolls `throw`. In `dry_ways` of all `ways` none capsizes, and the segment takes
    `dry_minutes`.
    """

    throw: Throw | None
    dry_minutes: int
    wet_minutes: int
    dry_ways: int
    ways: int

    @property
    def wet_ways(self) -> int:
        return self.ways - self.dry_ways

    @property
    def dry_chance(self) -> Fraction:
        return Fraction(self.dry_ways, self.ways)

    @property
    def delay(self) -> int:
        """The minutes that a capsize adds."""
        return self.wet_minutes - self.dry_minutes

    @property
    def mean_minutes(self) -> Fraction:
        return self.dry_minutes + Fraction(self.wet_ways, self.ways) * self.delay


@lru_cache(maxsize=1_000)
def in_water(
    water: Water, scores: tuple[int, ...], fight: int = 0, walked: bool = False, line: Line = PLAIN
) -> Outcomes:
    """journey-hazard, journey-capsize, journey-party, journey-portage, adventure-line"""
    throw = None if walked else line.throw(journey.hazard_dice(water))
    if throw is None:
        minutes = journey.segment_minutes(water, walked=walked, fight=fight)
        return Outcomes(None, minutes, minutes, 1, 1)
    dry, wet = (
        line.minutes(journey.segment_minutes(water, capsized=upset), capsized=upset)
        for upset in (False, True)
    )
    return Outcomes(
        throw,
        dry + fight,
        wet + fight,
        *adventure.chance_all_under(throw, scores).as_integer_ratio(),
    )


def outcomes(
    river: River, segment: Segment, line: Line = PLAIN, *, walked: bool = False
) -> Outcomes:
    return in_water(segment.water, river.scores, river.fight(segment), walked, line)


def by_line(river: River, segment: Segment) -> Mapping[Line, Outcomes]:
    """Each line that may be called here."""
    return _by_line(segment.water, segment.seems, river.scores, river.fight(segment))


@lru_cache(maxsize=100)
def _by_line(
    water: Water, seems: Water, scores: tuple[int, ...], fight: int
) -> Mapping[Line, Outcomes]:
    return {it: in_water(water, scores, fight, line=it) for it in adventure.lines_for(seems)}


def as_played(river: River, segment: Segment) -> Outcomes:
    """table-boats: big water counts with the usual successes, and no way's gain or price."""
    if segment.id not in river.big_water_ids:
        return outcomes(river, segment)
    scores = tuple(table.score_in_big_water(it, table.USUAL_SUCCESSES) for it in river.scores)
    may = in_water(segment.water, scores, river.fight(segment))
    return may._replace(wet_minutes=may.dry_minutes + table.CAPSIZE_MINUTES)
