"""journey-odds, adventure-odds: best play, for a party that knows the whole map and watches the clock."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from riverkit.river.choices import Choices, OnTimeSolver
from riverkit.river.model import River
from riverkit.river.odds import obvious_route
from riverkit.rules.adventure import PRIZES_ON_THE_RIVER


class AdventureOdds(NamedTuple):
    """On time with good lines, by the `obvious` route and the `best`; and with at least one, two and three prizes."""

    obvious: Fraction
    best: Fraction
    prizes: tuple[Fraction, ...]


def best_play(river: River, *, exact: bool = True) -> Fraction:
    """The highest chance of being on time, with plain lines."""
    return best_play_by(river, [river.deadline], exact=exact)[0]


def best_play_by(river: River, deadlines: Sequence[int], *, exact: bool = True) -> list[Fraction]:
    chances = OnTimeSolver(river, Choices(lines=False, deadlines=deadlines, exact=exact))
    return [chances.entering(river.segments[0].id, deadline) for deadline in deadlines]


def adventure_odds(river: River, *, exact: bool = True) -> AdventureOdds:
    """The best chances when lines may be called, and landings stopped at. Floats are quicker on a very long river."""
    start, deadline = river.segments[0].id, river.deadline
    route = {segment.id for segment in obvious_route(river)}
    prizes = min(sum(bool(landing.prize) for landing in river.landings), PRIZES_ON_THE_RIVER)
    obvious = OnTimeSolver(river, Choices(within=route, deadlines=[deadline], exact=exact))
    free = OnTimeSolver(river, Choices(prizes=prizes, deadlines=[deadline], exact=exact))
    best, *with_prizes = (free.entering(start, deadline, wanted) for wanted in range(prizes + 1))
    return AdventureOdds(obvious.entering(start, deadline), best, tuple(with_prizes))
