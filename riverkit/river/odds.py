"""journey-odds: exact chances of reaching the town in time, and of being hurt on the way.

Weights are whole numbers, so nothing is rounded.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from riverkit.chance import chance_under
from riverkit.clock import read_duration
from riverkit.river.choices import Choices, OnTimeSolver
from riverkit.river.model import River, Segment
from riverkit.river.outcomes import Outcomes, in_water, outcomes
from riverkit.rules import contest, journey
from riverkit.rules.adventure import PRIZES_ON_THE_RIVER
from riverkit.rules.journey import CAPSIZE_DAMAGE, Water


@dataclass(frozen=True)
class RouteOdds:
    """`arrival` maps minutes from dawn to their chance. `damage_per_person` has a figure for each
    boat.
    """

    route: tuple[str, ...]
    on_time: Fraction
    mean_minutes: Fraction
    capsizes: Fraction
    damage_per_person: tuple[Fraction, ...]
    arrival: dict[int, Fraction]

    def by(self, deadline: int | str) -> Fraction:
        """The chance of being on time for some other deadline: in minutes, or such as "15h30"."""
        minutes = (
            deadline
            if isinstance(deadline, int | float | Fraction)
            else read_duration(str(deadline))
        )
        return _in_time(self.arrival, minutes)


def _in_time(arrival: dict[int, Fraction], deadline: int) -> Fraction:
    return Fraction(
        sum(chance for minutes, chance in arrival.items() if journey.on_time(minutes, deadline))
    )


@lru_cache(maxsize=100)
def preference(scores: tuple[int, ...]) -> dict[Water, int]:
    """Each look's rank, by the time that these boats expect it to take. Equal times rank equal."""
    times = {water: in_water(water, scores).mean_minutes for water in journey.MINUTES}
    return {water: sorted(times.values()).index(time) for water, time in times.items()}


def obvious_choice(river: River, here: Segment, scores: tuple[int, ...]) -> Segment:
    """The branch that looks quickest; on a tie, the one nearer the left bank."""
    if len(here.next) == 1:
        return river.by_id[here.next[0]]
    rank = preference(scores)
    return min((river.by_id[id] for id in here.next), key=lambda branch: rank[branch.seems])


def obvious_route(river: River, start: Segment | None = None) -> list[Segment]:
    route = [start or river.segments[0]]
    while route[-1].next:
        route.append(obvious_choice(river, route[-1], river.scores))
    return route


def rival_times(river: River) -> list[int]:
    """contest-rival: the captain's time at the foot of each column. With no rival there are
    none.
    """
    if river.rival is None or not river.has_rival:
        return []
    expected = [outcomes(river, segment).mean_minutes for segment in obvious_route(river)]
    return contest.timetable(expected, river.deadline, river.rival)


def arrival_times(river: River, route: Sequence[Segment]) -> dict[int, Fraction]:
    return arrivals([outcomes(river, segment) for segment in route])


def arrivals(segments: Sequence[Outcomes]) -> dict[int, Fraction]:
    ways = ways_to_arrive(segments)
    total = sum(ways.values())
    return {clock: Fraction(count, total) for clock, count in ways.items()}


def ways_to_arrive(segments: Sequence[Outcomes]) -> dict[int, int]:
    """At each time, in order. All the ways are equally likely."""
    weights = {0: 1}
    for may in segments:
        after: Counter[int] = Counter()
        for minutes, ways in ((may.dry_minutes, may.dry_ways), (may.wet_minutes, may.wet_ways)):
            for clock, weight in weights.items() if ways else ():
                after[clock + minutes] += weight * ways
        weights = after
    return dict(sorted(weights.items()))


def route_odds(river: River, route: Sequence[str] | None = None) -> RouteOdds:
    """The odds of a route, given as ids. With none given, those of the obvious route."""
    segments = obvious_route(river) if route is None else river.route(route)
    arrival = arrival_times(river, segments)
    waters = Counter(segment.water for segment in segments).items()
    capsizes = [
        Fraction(sum(count * (1 - journey.chance_through(score, water)) for water, count in waters))
        for score in river.scores
    ]
    return RouteOdds(
        route=tuple(segment.id for segment in segments),
        on_time=_in_time(arrival, river.deadline),
        mean_minutes=Fraction(sum(outcomes(river, segment).mean_minutes for segment in segments)),
        capsizes=Fraction(sum(capsizes)),
        damage_per_person=tuple(count * journey.CAPSIZE_DAMAGE.mean for count in capsizes),
        arrival=arrival,
    )


# journey-odds, adventure-odds: best play, for a party that knows the whole map and watches the
# clock.
class AdventureOdds(NamedTuple):
    """On time with good lines, by the `obvious` route and the `best`; and with at least one, two
    and three prizes.
    """

    obvious: Fraction
    best: Fraction
    prizes: tuple[Fraction, ...]


def best_play(river: River, *, exact: bool | None = None) -> Fraction:
    """The highest chance of being on time, with plain lines."""
    chances = OnTimeSolver(river, Choices(lines=False, deadlines=[river.deadline], exact=exact))
    return chances.entering(river.segments[0].id, river.deadline)


def adventure_odds(river: River, *, exact: bool | None = None) -> AdventureOdds:
    """The best chances when lines may be called, and landings stopped at. Floats are quicker on a
    very long river.
    """
    start = river.segments[0].id
    deadline = river.deadline
    route = {segment.id for segment in obvious_route(river)}
    prizes = min(sum(bool(landing.prize) for landing in river.landings), PRIZES_ON_THE_RIVER)
    obvious = OnTimeSolver(river, Choices(within=route, deadlines=[deadline], exact=exact))
    free = OnTimeSolver(river, Choices(prizes=prizes, deadlines=[deadline], exact=exact))
    best, *with_prizes = (free.entering(start, deadline, wanted) for wanted in range(prizes + 1))
    return AdventureOdds(obvious.entering(start, deadline), best, tuple(with_prizes))


# adventure-level: each person's exact chance of reaching 0 hit points by capsizes alone.
WARNING_CHANCE = Fraction(1, 4)


class KnockoutRisk(NamedTuple):
    name: str
    hp: int
    chance: Fraction

    @property
    def warned(self) -> bool:
        return self.chance > WARNING_CHANCE


def knockout_risks(river: River, route: Sequence[str]) -> list[KnockoutRisk]:
    """For each person who has hit points, with plain lines and every boat's score unchanged."""
    waters = [river.by_id[id].water for id in route]
    found = []
    for boat in river.boats:
        people = [(person.name, person.hp) for person in boat.crew if person.hp is not None]
        if people:
            weights, total = _damage(boat.score, waters, max(hp for _, hp in people))
            found += [
                KnockoutRisk(name, hp, 1 - Fraction(sum(weights[:hp]), total))
                for name, hp in people
            ]
    return found


def _damage(score: int, waters: Sequence[Water], under: int) -> tuple[list[int], int]:
    """The weight of each total of damage that is `under` a limit, and the weight of all totals."""
    outcomes = CAPSIZE_DAMAGE.sides**CAPSIZE_DAMAGE.count
    one_capsize = {
        hurt: int(
            (chance_under(CAPSIZE_DAMAGE, hurt + 1) - chance_under(CAPSIZE_DAMAGE, hurt)) * outcomes
        )
        for hurt in range(CAPSIZE_DAMAGE.least, CAPSIZE_DAMAGE.most + 1)
    }
    weights = [1]
    total = 1
    for water in waters:
        dry, ways = journey.chance_through(score, water).as_integer_ratio()
        step = Counter({0: dry * outcomes}) + Counter(
            {hurt: (ways - dry) * it for hurt, it in one_capsize.items()}
        )
        after = [0] * (len(weights) + max(step))
        for taken, weight in enumerate(weights):
            for hurt, share in step.items():
                after[taken + hurt] += weight * share
        weights = after[:under]
        total = total * ways * outcomes
    return weights, total
