"""boats-how-much: the exact chance of falling out, for one boat and a known run of hazards."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from riverkit.rules import boats
from riverkit.rules.boats import Craft

# At a "turn" the prone get up, and a flipped kayak is righted.
Hazard = Literal["rough", "drop", "barrier", "turn"]
_WAYS = 20 * 20  # a check, then a save
_OUT, _DOWN, _STEADY = range(3)


class Crew(NamedTuple):
    craft: Craft
    acrobatics: tuple[int, ...]


class Spill(NamedTuple):
    anyone: Fraction
    expected: Fraction


# Each person's (bonus, posture), sorted so that equals are counted together; then the hull's damage.
# In a kayak, to be down is to be flipped.
_State = tuple[tuple[tuple[int, int], ...], int]


@lru_cache(maxsize=20_000)
def spill(crew: Crew, hazards: tuple[Hazard, ...]) -> Spill:
    """The chance that anyone goes overboard, and the expected number who do."""
    if crew.craft is not boats.CANOE and not boats.chance_to_slip(min(crew.acrobatics)):
        # Rough water is nothing to this crew, so runs that differ only in that can share their work.
        hazards = tuple(hazard for hazard in hazards if hazard != "rough")
    ways = _after(crew, hazards)
    out: Counter[int] = Counter()
    for (people, _), count in ways.items():
        out[sum(posture == _OUT for _, posture in people)] += count
    expected = sum(number * count for number, count in out.items())
    return Spill(1 - Fraction(out[0], out.total()), Fraction(expected, out.total()))


@lru_cache(maxsize=1_000)
def _after(crew: Crew, hazards: tuple[Hazard, ...]) -> Counter[_State]:
    if not hazards:
        return Counter({(tuple((bonus, _STEADY) for bonus in sorted(crew.acrobatics)), 0): 1})
    ways, hazard = _after(crew, hazards[:-1]), hazards[-1]
    kayak = crew.craft is boats.CANOE
    if hazard in ("rough", "drop"):
        for seat in range(len(crew.acrobatics)):
            ways = _check(ways, seat, crew.craft, hazard == "drop")
    flips = int(boats.CHANCE_TO_FLIP * _WAYS)
    after: Counter[_State] = Counter()
    for (people, damage), count in ways.items():
        damage += boats.BARRIER_DAMAGE * (hazard == "barrier")
        if damage >= crew.craft.hit_points:
            people = _everyone(people, _OUT)
        elif hazard == "turn":
            people = _everyone(people, _STEADY)
        elif hazard != "rough" and not kayak and all(posture != _STEADY for _, posture in people):
            after[_everyone(people, _OUT), damage] += count * flips
            after[tuple(sorted(people)), damage] += count * (_WAYS - flips)
            continue
        after[tuple(sorted(people)), damage] += count * _WAYS
    return after


def _everyone(people: Sequence[tuple[int, int]], posture: int) -> tuple[tuple[int, int], ...]:
    return tuple(sorted((bonus, _OUT if was == _OUT else posture) for bonus, was in people))


def _check(ways: Counter[_State], seat: int, craft: Craft, drop: bool) -> Counter[_State]:
    bonus = next(iter(ways))[0][seat][0]
    slips = int(boats.chance_to_slip(bonus, drop=drop) * _WAYS)
    falls = int(boats.chance_overboard(bonus, craft, drop=drop) * _WAYS)
    if not slips and craft is not boats.CANOE:
        return ways
    after: Counter[_State] = Counter()
    for (people, damage), count in ways.items():
        posture = people[seat][1]
        if posture == _OUT or (posture == _DOWN and craft is boats.CANOE):
            after[people, damage + boats.ROUGH_DAMAGE * (posture == _DOWN)] += count * _WAYS
            continue
        for fate, chances in ((posture, _WAYS - slips), (_DOWN, slips - falls), (_OUT, falls)):
            if chances:
                checked = sorted([*people[:seat], (bonus, fate)])
                after[(*checked, *people[seat + 1 :]), damage] += count * chances
    return after
