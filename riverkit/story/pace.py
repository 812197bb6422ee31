"""table-hours: how long an evening should take, and the river that fits a number of hours."""

from collections import Counter
from collections.abc import Callable
from math import inf
from typing import NamedTuple

from riverkit.base import limits
from riverkit.clock import HOUR
from riverkit.river.legs import legs_of
from riverkit.river.model import River, Segment
from riverkit.river.odds import obvious_route
from riverkit.river.outcomes import outcomes
from riverkit.rules import hours
from riverkit.story.library import plot_of

# What sensible parties do, by simulation: the share of monsters that they fight, and of big water
# in which a boat goes over.
_FOUGHT = 0.5
_SWEPT = 0.35
# What counts against a river, in minutes by which its evening might as well have missed.
_A_COLUMN_AWAY = 1.5
_A_MINUTE_OVER = 3
_NO_FORK = 5
_NO_BIG_WATER = 10


class Pace(NamedTuple):
    """Real minutes gone by the start of each leg, of the narrows and of the town, and in all."""

    legs: tuple[int, ...]
    narrows: int
    town: int
    total: int
    narrows_as_a_scene: bool


def pace_of(river: River, *, fifth_edition: bool) -> Pace:
    """By the obvious route. The narrows is played on the grid, unless that would not fit."""
    on_the_grid = _pace(river, fifth_edition, as_a_scene=False)
    if river.hours and on_the_grid.total > river.hours * HOUR - hours.MOST_MINUTES_UNDER / 4:
        return _pace(river, fifth_edition, as_a_scene=True)
    return on_the_grid


def _pace(river: River, fifth_edition: bool, *, as_a_scene: bool) -> Pace:
    parts: Counter[str] = Counter({"opening": 1})

    def so_far() -> int:
        return hours.with_breaks(hours.minutes_of(parts, fifth_edition=fifth_edition))

    route = obvious_route(river)
    legs = legs_of(river)
    starts = []
    for leg in legs:
        starts.append(so_far())
        for column in leg:
            parts.update(_parts_of(river, route[column - 1]))
        ends_in_a_scene = river.has_rival or river.is_a_journey
        parts["scene"] += ends_in_a_scene and leg != legs[-1]
    if river.errand and not river.is_a_journey:
        parts["scene"] += len(river.errand.camps)
    narrows = so_far()
    if river.has_narrows:
        parts["narrows as a scene" if as_a_scene else "narrows on the grid"] += 1
    town = so_far()
    heard = river.errand and plot_of(river.errand).hearing
    parts["hearing and ending" if heard else "ending alone"] += 1
    return Pace(tuple(starts), narrows, town, so_far(), as_a_scene)


def _parts_of(river: River, segment: Segment) -> dict[str, float]:
    is_big = segment.id in river.big_water_ids
    rolled = "rolled segment" if outcomes(river, segment).wet_ways else "quiet segment"
    parts: dict[str, float] = {"big water": 1, "swept away": _SWEPT} if is_big else {rolled: 1}
    parts["fork"] = len(segment.next) > 1
    parts["scene"] = any(it.segment == segment.id for it in river.landings)
    if segment.monster:
        parts["fight"] = _FOUGHT
        parts["scene"] += 1 - _FOUGHT
    return parts


def river_for_hours(asked: float, river_of: Callable[[int], River]) -> River:
    """The one that best fits in every edition, has about four columns to the hour, and has a fork
    and big water. Each number of columns gives quite another river.
    """
    usual = round(asked * hours.COLUMNS_AN_HOUR)
    lengths = range(2 * usual, limits.COLUMNS[0] - 1, -1)
    least = inf
    for columns in sorted(lengths, key=lambda it: abs(it - usual)):
        away = _A_COLUMN_AWAY * abs(columns - usual)
        if away >= least:
            break
        river = river_of(columns)
        if (faults := away + _faults(river, asked)) < least:
            least = faults
            best = river
    return best


def _faults(river: River, asked: float) -> float:
    """The estimate is rough, so it should lie in the middle half of the minutes that fit."""
    middle = asked * HOUR - hours.MOST_MINUTES_UNDER / 2
    totals = [pace_of(river, fifth_edition=it).total for it in (False, True)]
    miss = max(abs(total - middle) for total in totals)
    faults = max(miss - hours.MOST_MINUTES_UNDER / 4, 0)
    faults += _A_MINUTE_OVER * max(max(totals) - asked * HOUR, 0)
    if len(river.segments) == len(river.columns):
        faults += _NO_FORK
    if river.errand and river.big_water_ids.isdisjoint(it.id for it in obvious_route(river)):
        faults += _NO_BIG_WATER
    return faults
