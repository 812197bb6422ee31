"""adventure-landings: where on a river its prizes and its other landings lie."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from riverkit.dice import Dice, Seeded, pick
from riverkit.river.choices import Choices, OnTimeSolver
from riverkit.river.model import River, Segment
from riverkit.river.odds import obvious_route
from riverkit.rules import adventure, journey
from riverkit.rules.adventure import LANDING_MINUTES, LONG_LANDING_MINUTES

# Each try costs a pass over the river, so a long one gets fewer.
_COLUMNS_TRIED = 1_000
_FEWEST_TRIES = 3


class _Placing(NamedTuple):
    """The least of these is the best."""

    miss: Fraction
    all_obvious: bool
    long_stops: int
    ids: tuple[str, ...]


def place_prizes(river: River) -> dict[str, int]:
    """The segment of each prize, going downstream, and the minutes of its sure way."""
    race = River(
        river.segments,
        river.deadline,
        river.boats,
        river.title,
        river.seed,
        river.fight_minutes,
        landings=river.landings,
    )
    return dict(_prizes_for(race))


# It takes a search, and is the same for every story that a race is given.
@lru_cache(maxsize=16)
def _prizes_for(river: River) -> dict[str, int]:
    dice = Seeded(river.root, "prizes")
    obvious = obvious_route(river)
    tries = max(_COLUMNS_TRIED // len(river.columns), _FEWEST_TRIES)
    weighed: list[_Placing] = []
    for ids in _candidates(river, obvious, dice, tries):
        placing = min(_weigh(river, ids, obvious))
        weighed.append(placing)
        if not placing.miss and not placing.all_obvious and placing.long_stops <= 1:
            break
    best = min(weighed)
    slow = set(best.ids[len(best.ids) - best.long_stops :])
    return {id: LONG_LANDING_MINUTES if id in slow else LANDING_MINUTES for id in best.ids}


def _candidates(
    river: River, obvious: Sequence[Segment], dice: Dice, tries: int
) -> Iterator[tuple[str, ...]]:
    """Prizes spread along one route, with at least one on the obvious route. The last has all of
    them there.
    """
    seen: set[tuple[str, ...]] = set()
    on_obvious = {segment.id for segment in obvious}
    onward = {it.id: [river.by_id[id] for id in it.next] for it in river.segments}
    for _ in range(tries * 4):
        ids = _spread(_wander(river.segments[0], onward, dice), dice)
        partly_obvious = 0 < len(on_obvious.intersection(ids)) < len(ids)
        if partly_obvious and ids not in seen and len(seen) < tries:
            seen.add(ids)
            yield ids
    yield _spread(obvious, dice)


def _wander(start: Segment, onward: Mapping[str, list[Segment]], dice: Dice) -> list[Segment]:
    """A route that a party might take: it turns aside from portages where it can."""
    route = [start]
    while ahead := onward[route[-1].id]:
        route.append(pick(dice, _afloat(ahead) if dice.roll(4) > 1 else ahead))
    return route


def _afloat(segments: Sequence[Segment]) -> Sequence[Segment]:
    if len(segments) == 1:
        return segments
    return [segment for segment in segments if not journey.must_portage(segment.water)] or segments


def _spread(route: Sequence[Segment], dice: Dice) -> tuple[str, ...]:
    """One from each equal part of a route. No part's first segment is used, so that none is next to
    another.
    """
    parts = adventure.prizes_for(len(route))
    cuts = [len(route) * part // parts for part in range(parts + 1)]
    return tuple(
        pick(dice, _afloat(route[cuts[part] + 1 : cuts[part + 1]])).id for part in range(parts)
    )


def _weigh(river: River, ids: tuple[str, ...], obvious: Sequence[Segment]) -> Iterator[_Placing]:
    """Stops that must all be made come off the deadline, so one pass serves for any lengths of
    them.
    """
    longer = LONG_LANDING_MINUTES - LANDING_MINUTES
    deadlines = [
        river.deadline - len(ids) * LANDING_MINUTES - slow * longer for slow in range(len(ids) + 1)
    ]
    through = {river.by_id[id].column: id for id in ids}
    within = {
        segment.id
        for segment in river.segments
        if through.get(segment.column, segment.id) == segment.id
    }
    chances = OnTimeSolver(river, Choices(within=within, deadlines=deadlines))
    low, high = (Fraction(end, 100) for end in adventure.ALL_PRIZES_BAND)
    all_obvious = set(ids) <= {segment.id for segment in obvious}
    for slow, deadline in enumerate(deadlines):
        chance = chances.entering(river.segments[0].id, deadline)
        yield _Placing(max(low - chance, chance - high, Fraction(0)), all_obvious, slow, ids)


def place_others(river: River, prizes: Collection[str], most: int) -> list[str]:
    """Enough to give every route its share, and then, up to `most` in all, wherever the river is
    emptiest.
    """
    dice = Seeded(river.root, "landings")
    placed = {*prizes, *_across_every_route(river, prizes, dice)}
    obvious = {segment.id for segment in obvious_route(river)}

    def merit(segment: Segment) -> float:
        """The obvious route is the likeliest to be played, and a portage the least."""
        room = min(above[segment.id], below[segment.id])
        likely = 1.5 if segment.id in obvious else 0
        unlikely = 2 if journey.must_portage(segment.water) else 0
        return room + likely - unlikely + dice.roll(100) / 60

    while len(placed) < min(most, len(river.segments)):
        above, below = _distances(river, placed)
        free = [segment for segment in river.segments if segment.id not in placed]
        placed.add(max(free, key=merit).id)
    return [
        segment.id
        for segment in river.segments
        if segment.id in placed and segment.id not in prizes
    ]


def _across_every_route(river: River, prizes: Collection[str], dice: Dice) -> list[str]:
    """Every route crosses every column. So fill a narrow early column and a later one, then drop
    what is spare.
    """
    if len(river.columns) < adventure.FULL_RIVER_COLUMNS:
        return []

    def lacking(column: Sequence[Segment]) -> list[str]:
        return [segment.id for segment in column if segment.id not in prizes]

    quarter = len(river.columns) // 4
    early = pick(dice, [column for column in river.columns[:quarter] if len(lacking(column)) <= 2])

    def awkwardness(column: Sequence[Segment]) -> tuple[int, bool, int, int]:
        size = len(lacking(column))
        too_early = column[0].column <= quarter
        return max(size, journey.WIDTH), too_early, size, dice.roll(100)

    later = min((column for column in river.columns if column is not early), key=awkwardness)
    needed = [*lacking(early), *lacking(later)]
    for id in list(needed):
        if fewest_passed(river, {*prizes, *needed} - {id}) >= adventure.LANDINGS_ON_EVERY_ROUTE:
            needed.remove(id)
    return needed


def fewest_passed(river: River, landings: Collection[str]) -> int:
    """How many landings lie on the route that has fewest."""
    fewest: dict[str, int] = {}
    for segment in reversed(river.segments):
        onward = min((fewest[id] for id in segment.next), default=0)
        fewest[segment.id] = onward + 1 if segment.id in landings else onward
    return fewest[river.segments[0].id]


def _distances(river: River, landings: Collection[str]) -> tuple[dict[str, int], dict[str, int]]:
    """From each segment to the nearest landing upstream, and downstream. The hamlet and the town
    count as near ones.
    """
    above = {river.segments[0].id: 2}
    below: dict[str, int] = {}
    for segment in river.segments:
        step = 1 if segment.id in landings else above[segment.id] + 1
        for id in segment.next:
            above[id] = min(above.get(id, step), step)
    for segment in reversed(river.segments):
        below[segment.id] = min(
            (1 if id in landings else below[id] + 1 for id in segment.next), default=1
        )
    return above, below
