"""boats-how-much: the exact chance of falling out, for one boat and a known run of hazards."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from itertools import groupby
from math import prod
from typing import Literal, NamedTuple

from riverkit.rules import boats
from riverkit.rules.boats import Craft

# At a "turn" the prone get up, and a flipped kayak is righted.
Hazard = Literal["rough", "drop", "barrier", "turn"]
# Chances are counted in whole ways, which is exact and far quicker than fractions: a check, then a
# save.
_WAYS = 20 * 20
_FLIPS = int(boats.CHANCE_TO_FLIP * _WAYS)


class Crew(NamedTuple):
    craft: Craft
    acrobatics: tuple[int, ...]

    @property
    def strokes(self) -> int:
        """Squares a round, if everyone rows."""
        return boats.strokes(self.craft, len(self.acrobatics))


class Spill(NamedTuple):
    anyone: Fraction
    expected: Fraction


@lru_cache(maxsize=20_000)
def spill(crew: Crew, hazards: tuple[Hazard, ...]) -> Spill:
    """The chance that anyone goes overboard, and the expected number who do."""
    people = len(crew.acrobatics)
    if hazards.count("barrier") * boats.BARRIER_DAMAGE >= crew.craft.hit_points:
        return Spill(Fraction(1), Fraction(people))
    if crew.craft == boats.CANOE:
        overboard = _kayak(crew.acrobatics[0], hazards)
        return Spill(overboard, overboard)
    rounds = tuple(
        tuple(run) for is_turn, run in groupby(hazards, lambda it: it == "turn") if not is_turn
    )
    ways, total = _still_aboard(crew, rounds)
    aboard = sum(seats.bit_count() * count for seats, count in enumerate(ways))
    return Spill(Fraction(total - ways[-1], total), Fraction(people * total - aboard, total))


@cache
def _one_check(bonus: int, craft: Craft, hazard: Hazard) -> tuple[int, int]:
    """The ways in which one person stays steady at a hazard, and those in which they stay
    aboard.
    """
    if hazard == "barrier":
        return _WAYS, _WAYS
    slips = boats.chance_to_slip(bonus, drop=hazard == "drop")
    falls = boats.chance_overboard(bonus, craft, drop=hazard == "drop")
    return int((1 - slips) * _WAYS), int((1 - falls) * _WAYS)


def _kayak(bonus: int, hazards: tuple[Hazard, ...]) -> Fraction:
    """boats-kayak, boats-damage: a flipped paddler makes no checks, but the kayak is battered until
    it breaks.
    """
    afloat = {(False, 0): 1}  # ways, by whether it is flipped and by its damage
    for hazard in hazards:
        after: Counter[tuple[bool, int]] = Counter()
        for (flipped, damage), ways in afloat.items():
            if hazard == "turn":
                after[False, damage] += ways * _WAYS
            elif hazard == "barrier":
                after[flipped, damage + boats.BARRIER_DAMAGE] += ways * _WAYS
            elif flipped:
                after[True, damage + boats.ROUGH_DAMAGE] += ways * _WAYS
            else:
                steady, aboard = _one_check(bonus, boats.CANOE, hazard)
                after[False, damage] += ways * steady
                after[True, damage] += ways * (aboard - steady)
        afloat = {state: ways for state, ways in after.items() if state[1] < boats.CANOE.hit_points}
    return 1 - Fraction(sum(afloat.values()), _WAYS ** len(hazards))


@lru_cache(maxsize=2_000)
def _still_aboard(crew: Crew, rounds: tuple[tuple[Hazard, ...], ...]) -> tuple[list[int], int]:
    """The ways for each set of people to be left in an upright boat, and the ways in all. A set has
    a bit a seat.

    People fall independently but for boats-flip. So count a round as if no boat could flip, and
    then take away the ways in which it does, each at the last test that it fails.
    """
    if not rounds:
        short_of_someone = 2 ** len(crew.acrobatics) - 1
        return [0] * short_of_someone + [1], 1
    before, total = _still_aboard(crew, rounds[:-1])
    hazards = rounds[-1]
    checks = [
        [_one_check(bonus, crew.craft, hazard) for hazard in hazards] for bonus in crew.acrobatics
    ]
    each = _WAYS ** len(hazards)
    stays = [prod(aboard for _, aboard in person) for person in checks]
    tests = [met for met, hazard in enumerate(hazards, 1) if hazard != "rough"]
    flipped = [0] * len(before)
    for tests_before, met in enumerate(tests):
        fates = [_if_down_by(met, person, stay) for person, stay in zip(checks, stays, strict=True)]
        all_down = _thinned(before, fates, each)
        fails_here = _FLIPS * _WAYS**tests_before
        passes = _WAYS - _FLIPS
        flipped = [
            earlier * passes + down * fails_here
            for earlier, down in zip(flipped, all_down, strict=True)
        ]
    unflipped = _thinned(before, [(stay, each - stay) for stay in stays], each)
    saves = _WAYS ** len(tests)
    after = [ways * saves - lost for ways, lost in zip(unflipped, flipped, strict=True)]
    return after, total * saves * each ** len(checks)


def _if_down_by(met: int, checks: list[tuple[int, int]], stays: int) -> tuple[int, int]:
    """Of the ways in which a person slips in a round's first `met` hazards: those that end aboard,
    and overboard.
    """
    steady = prod(steady for steady, _ in checks[:met])
    later = checks[met:]
    slipped = (_WAYS**met - steady) * _WAYS ** len(later)
    ends_aboard = stays - steady * prod(aboard for _, aboard in later)
    return ends_aboard, slipped - ends_aboard


def _thinned(ways: list[int], fates: list[tuple[int, int]], each: int) -> list[int]:
    """Give each person their ways to stay and to fall. Whoever is already out stays out, in all
    `each` ways.
    """
    for stays, falls in fates:
        # The lowest bit is dealt with and becomes the highest, so one pass through the crew
        # restores the order.
        out = ways[::2]
        aboard = ways[1::2]
        ways = [gone * each + here * falls for gone, here in zip(out, aboard, strict=True)]
        ways += [here * stays for here in aboard]
    return ways
