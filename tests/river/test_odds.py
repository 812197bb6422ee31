"""The exact odds, against a worked case, brute force, icepool, and runs of the engine."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod, sqrt

import pytest
from support import wild
from worked_odds import MINUTES, WORKED_CASE, icepool_arrival, small_river

import riverkit
from riverkit.dice import Seeded
from riverkit.game.run import run as run_once
from riverkit.river.choices import Choices, OnTimeSolver


def best_play_by(river, deadlines):
    chances = OnTimeSolver(river, Choices(lines=False, deadlines=deadlines))
    return [chances.entering("1A", deadline) for deadline in deadlines]


def test_the_worked_case():
    river = riverkit.read_river(WORKED_CASE)
    odds = riverkit.route_odds(river)
    assert odds.route == ("1A", "2A", "3A", "4A")
    figures = [
        odds.on_time,
        odds.mean_minutes,
        odds.capsizes,
        *odds.damage_per_person,
        odds.arrival[240],
    ]
    assert figures == pytest.approx(
        [0.071335, 258.820338, 1.727623, 0.804398, 1.787037, 0.464725], abs=1e-6
    )
    assert riverkit.best_play(river) == riverkit.route_odds(river, ["1a", "2b", "3b", "4a"]).on_time
    assert riverkit.best_play(river) == pytest.approx(0.614224, abs=1e-6)


@cache
def through(score, water):
    throws = list(product(range(1, 7), repeat=water))
    return (
        Fraction(sum(sum(faces) < score for faces in throws), len(throws))
        if water > 1
        else Fraction(1)
    )


def outcomes(river, segment):
    """Every way that the boats can fare in one segment: its chance, its minutes, and how many
    capsized.
    """
    fight = river.fight_minutes if segment.monster else 0
    if segment.water not in MINUTES:
        yield Fraction(1), 180 + fight, 0
        return
    chances = [through(score, segment.water) for score in river.scores]
    for fates in product((True, False), repeat=len(chances)):
        chance = prod(dry if fate else 1 - dry for dry, fate in zip(chances, fates, strict=True))
        if chance:
            yield (
                chance,
                MINUTES[segment.water] * (1 if all(fates) else 2) + fight,
                fates.count(False),
            )


@pytest.mark.parametrize("seed", range(24))
def test_a_route_against_brute_force(seed):
    river = small_river(seed)
    odds = riverkit.route_odds(river)
    arrival = Counter()
    capsizes = 0
    for history in product(*(outcomes(river, river.by_id[id]) for id in odds.route)):
        chances, minutes, upsets = zip(*history, strict=True)
        arrival[sum(minutes)] += prod(chances)
        capsizes += prod(chances) * sum(upsets)
    assert odds.arrival == arrival
    assert odds.on_time == sum(chance for time, chance in arrival.items() if time <= river.deadline)
    assert odds.mean_minutes == sum(time * chance for time, chance in arrival.items())
    assert odds.capsizes == capsizes == sum(odds.damage_per_person) / Fraction(3, 2)


@pytest.mark.parametrize("seed", range(24))
def test_best_play_against_brute_force_that_may_also_walk(seed):
    river = replace(
        wild(seed, 7, None),
        **{key: getattr(small_river(seed), key) for key in ("boats", "fight_minutes")},
    )

    @cache
    def best(id, left):
        segment = river.by_id[id]

        def onward(minutes):
            return max(
                (best(ahead, left - minutes) for ahead in segment.next),
                default=int(minutes <= left),
            )

        rowed = sum(chance * onward(minutes) for chance, minutes, _ in outcomes(river, segment))
        return max(rowed, onward(180 + river.fight(segment)))

    deadlines = [1, 290, 360, 433, 500, 2000]
    assert best_play_by(river, deadlines) == [best("1A", deadline) for deadline in deadlines]
    assert [best_play_by(river, [it])[0] for it in deadlines] == best_play_by(river, deadlines)
    assert (
        riverkit.best_play(river)
        == best("1A", river.deadline)
        >= riverkit.route_odds(river).on_time
    )


@pytest.mark.parametrize("seed", range(24))
def test_the_obvious_route_goes_by_looks_and_keeps_left_on_a_tie(seed):
    river = wild(seed, scores=[(14, 14), (9,), (30,)][seed % 3])
    route = riverkit.route_odds(river).route

    def expected(id):
        seen = replace(river.by_id[id], water=river.by_id[id].seems, monster=None)
        return sum(chance * minutes for chance, minutes, _ in outcomes(river, seen))

    assert list(route[1:]) == [min(river.by_id[id].next, key=expected) for id in route[:-1]]


@pytest.mark.parametrize("seed", range(8))
def test_a_full_route_against_icepool(seed):
    river = wild(seed, scores=(15, 12, 9)[: seed % 3 + 1])
    odds = riverkit.route_odds(river)
    die = icepool_arrival(river, river.route(odds.route))
    assert odds.arrival == {minutes: die.probability(minutes) for minutes in die.outcomes()}


@pytest.mark.parametrize("seed", ["a", "b"])
def test_against_many_runs_of_the_engine(seed):
    river = wild(seed, 8, scores=(15, 12))
    river = replace(river, deadline=int(riverkit.route_odds(river).mean_minutes))
    odds = riverkit.route_odds(river)
    count = 2000
    runs = [run_once(river, Seeded(seed, run)) for run in range(count)]
    assert {run.minutes for run in runs} <= odds.arrival.keys()
    error = sqrt(odds.on_time * (1 - odds.on_time) / count)
    assert sum(run.on_time for run in runs) / count == pytest.approx(odds.on_time, abs=4 * error)
    assert sum(run.capsizes for run in runs) / count == pytest.approx(odds.capsizes, abs=0.15)


def test_a_boat_with_nobody_to_row_loses_the_race():
    text = WORKED_CASE.replace(
        "{ score = 15 }, { score = 12 }", "{ crew = [{ str = 3, dex = 3, hp = 1 }] }"
    )
    run = riverkit.run(riverkit.read_river(text), riverkit.dice.Scripted(6, 6, 4))
    assert (run.arrived, run.on_time, run.minutes) == (False, False, 120)


def test_a_walked_segment_takes_three_hours_and_no_roll():
    river = riverkit.read_river(WORKED_CASE)
    # Two boats roll 2d6 in 1A and 2A, then 3d6 in 3A, where otters cost 15 minutes. No die is left
    # for 4A.
    run = riverkit.run(river, riverkit.dice.Scripted(*[1] * 14), walk=["4a"])
    assert (run.minutes, run.capsizes) == (60 + 60 + 45 + 15 + 180, 0)


def test_another_deadline_may_be_given_as_it_is_written():
    odds = riverkit.route_odds(riverkit.read_river(WORKED_CASE))
    assert odds.by("3h45") == odds.by(225) == pytest.approx(0.071335, abs=1e-6)
    with pytest.raises(riverkit.RiverkitError, match="not a length of time"):
        odds.by(None)
