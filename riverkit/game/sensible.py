"""contest-simulation: the sensible party, which weighs each choice by its plan."""

from collections.abc import Sequence
from functools import cache
from math import prod
from typing import NamedTuple, assert_never

from riverkit.chance import chance_under
from riverkit.dice import Throw
from riverkit.game import moves
from riverkit.game.course import NARROWS, NARROWS_PRIZE, WALK, Run, WhiteWater
from riverkit.game.knowledge import Knowledge, Offer
from riverkit.game.moves import Offered
from riverkit.game.plan import Charted, Planner, Worths, truths_of, worth_at
from riverkit.game.state import aboard, extra_dice, score_of
from riverkit.game.steady import first_of, routine
from riverkit.river.outcomes import in_water
from riverkit.rules import adventure, contest, effects, journey, table
from riverkit.rules.adventure import LINES, PLAIN
from riverkit.rules.journey import Water

# What it takes things to be worth, in minutes.
A_HEAVE = 5
A_DIE = 10
A_POINT_A_ROLL = 2
A_BOON = 10
A_FAILURE = 12
# An edge, a hint or the like makes the evening so much better, whatever the clock says. A wound,
# a lost thing or a handicap makes it so much worse, though it would be free in a simulation.
A_KEEPSAKE = 0.09
# How often it comes away with something that can be reached for.
_REACHED = 0.3
# It expects to use a heave in every so many columns, at most.
COLUMNS_A_HEAVE = 2
# It keeps a boon for water where a capsize would cost this much.
_WORTH_A_BOON = 30


class _Boat(NamedTuple):
    score: int
    extra_dice: int
    can_heave: bool


class _Outlook(NamedTuple):
    """`curves` go by the number of prizes. Only so many `heaves` are `usable` on what is left."""

    curves: Sequence[Worths]
    prizes: int
    minutes_left: float
    heaves: int
    usable: float
    keepsakes: int = 0

    def after(self, minutes: float, heaves: int = 0, prizes: int = 0) -> float:
        """Once minutes and heaves are spent and prizes won. Of equals, the quicker is better."""
        left = self.minutes_left - minutes + A_HEAVE * min(self.heaves - heaves, self.usable)
        curve = self.curves[min(self.prizes + prizes, len(self.curves) - 1)]
        return worth_at(curve, left) * (1 + A_KEEPSAKE * self.keepsakes) - minutes / 1e6

    def after_a_roll(
        self, boats: tuple[_Boat, ...], dice: int, dry: int, wet: int, *, swept: bool = False
    ) -> float:
        """To be `swept` away hurts, too."""
        unaided, aided = _chances_dry(dice, boats)
        upset = self.after(wet) * (1 - A_KEEPSAKE if swept else 1)
        by_a_heave = max(self.after(dry, heaves=1), upset)
        return unaided * self.after(dry) + (aided - unaided) * by_a_heave + (1 - aided) * upset


class Sensible:
    """Heaves, boons and changes of score count as so much more time, or less."""

    def __init__(self, chart: Charted, line: str = "") -> None:
        self.plan = Planner(chart)
        self.line = line
        self._worths_by_position: dict[object, dict[str, float]] = {}

    def choose(self, known: Knowledge, offered: Sequence[Offered]) -> Offered:
        match first := offered[0]:
            case moves.TakeFork():
                worths = {id: max(self._lines(known, id).values()) for id in known.looks}
                return moves.TakeFork(max(worths, key=worths.__getitem__))
            case moves.CallLine():
                return self._line(known, offered)
            case moves.TakeChannel():
                return self._channel(known, offered)
            case moves.AnswerDanger() | moves.ReachOut():
                return self._answer(known, offered)
            case _ if isinstance(first, moves.InAHazard):
                return self._in_a_hazard(known, offered)
            case moves.TakeWay():
                return self._way(known, offered)
            case moves.ApplyEffects():
                people = (it.person for it in offered if isinstance(it, moves.ApplyEffects))
                return moves.ApplyEffects(min(people, key=lambda it: known.state.people[it].heaves))
        return routine(first)

    def _outlook(self, known: Knowledge, curves: Sequence[Worths]) -> _Outlook:
        state = known.state
        columns = known.columns_left
        left: float = self.plan.chart.deadline - state.clock - state.town_minutes
        left -= known.allowance_to_come
        if columns:
            left += sum(_minutes_for(boon, known) for boon in state.held)
        for change in state.changes:
            a_roll = A_POINT_A_ROLL if change.kind == "score" else -A_DIE
            left += change.by * min(change.rolls or columns, columns) * a_roll
        heaves = sum(person.heaves for person in state.people)
        return _Outlook(curves, len(state.prizes), left, heaves, columns / COLUMNS_A_HEAVE)

    def _lines(self, known: Knowledge, id: str) -> dict[str, float]:
        """The worth of each line that could be called in a segment."""
        outlook = self._outlook(known, self.plan.foot[id])
        truth = known.truths.get(id) or self.plan.chart.truths.get(id)
        situation = (known.looks[id], truth, known.state.next_minutes, _boats(known))
        # The same position comes up in game after game.
        position = (id, situation, outlook[1:])
        if position not in self._worths_by_position:
            self._worths_by_position[position] = _worths_of_lines(outlook, *situation)
        return self._worths_by_position[position]

    def _line(self, known: Knowledge, offered: Sequence[Offered]) -> Offered:
        id = known.state.route[-1]
        already_quick = known.looks[id] in (4, 5) and known.columns_left
        if isinstance(offered[-1], moves.UseBoon) and not already_quick:
            return offered[-1]
        if self.line:
            return first_of(offered, *map(moves.CallLine, (self.line, PLAIN.name, WALK)))
        worths = self._lines(known, id)
        best = max(worths, key=lambda line: (worths[line], line == PLAIN.name))
        return first_of(offered, moves.CallLine(best), moves.CallLine(WALK))

    def _channel(self, known: Knowledge, offered: Sequence[Offered]) -> Offered:
        assert known.rapid
        worths = [self._worth_of_a_run(known, known.rapid, run) for run in known.rapid.runs]
        return offered[worths.index(max(worths))]

    def _worth_of_a_run(self, known: Knowledge, rapid: WhiteWater, run: Run) -> float:
        """With the usual number of successes."""
        outlook = self._outlook(known, self.plan.foot[known.state.route[-1]])
        more_dice = sum(it.by for it in run.gives if isinstance(it, effects.Dice) and not it.held)
        others = [it for it in run.gives if not isinstance(it, effects.Dice) or it.held]
        outlook = _with_gains(outlook, known, others)
        boats = tuple(
            it._replace(score=table.score_in_big_water(it.score, table.USUAL_SUCCESSES))
            for it in _boats(known)
        )
        dry = journey.MINUTES[rapid.water]
        worth = outlook.after_a_roll(
            boats, rapid.water + more_dice, dry, dry + rapid.delay, swept=True
        )
        return worth * (1 + A_KEEPSAKE * _REACHED) if run.reach else worth

    def _answer(self, known: Knowledge, offered: Sequence[Offered]) -> Offered:
        """It reaches out only from a boat that has answered two dangers well."""
        state = known.state
        for move in offered:
            if isinstance(move, moves.ReachOut):
                answers = state.answers[state.people[move.person].boat]
                if answers.count("won") == table.USUAL_SUCCESSES:
                    return move
        return offered[0]

    def _in_a_hazard(self, known: Knowledge, offered: Sequence[Offered]) -> Offered:
        """Every boat rolls before anyone heaves, for one capsize costs as much time as two."""
        state = known.state
        id = state.route[-1]
        may = in_water(known.truths[id], (), line=LINES[state.line])
        if known.rapid:
            may = may._replace(wet_minutes=may.dry_minutes + known.rapid.delay)
        safe = any(isinstance(it, moves.SkipRoll) for it in offered)
        at_risk = may.delay >= _WORTH_A_BOON and not safe
        if isinstance(offered[-1], moves.UseBoon) and (at_risk or known.columns_left < 2):
            return offered[-1]
        if waiting := [it for it in offered if isinstance(it, moves.SkipRoll | moves.RollHazard)]:
            return waiting[0]
        capsizes = [it for it in offered if isinstance(it, moves.GoingOver)]
        able = [it.person for it in offered if isinstance(it, moves.UseHeave)]
        heavers = {state.people[person].boat: person for person in able}.values()
        if len(heavers) < len(capsizes) or any(it.luck == "capsized" for it in state.attempts):
            return capsizes[0]
        chance = prod(map(known.chance_heave_saves, heavers))
        outlook = self._outlook(known, self.plan.foot[id])
        saved = outlook.after(may.dry_minutes, len(heavers))
        in_vain = outlook.after(may.wet_minutes, len(heavers))
        if chance * saved + (1 - chance) * in_vain > outlook.after(may.wet_minutes):
            return moves.UseHeave(min(heavers, key=known.chance_heave_saves))
        return capsizes[0]

    def _way(self, known: Knowledge, offered: Sequence[Offered]) -> Offered:
        if known.scene in (NARROWS, NARROWS_PRIZE) or known.state.in_town:
            return offered[0]
        id = known.state.route[-1]
        outlook = self._outlook(known, self.plan.leaving[id])
        tricked = known.scene == "brush" and known.state.behind
        delay = contest.TRICK_MINUTES if known.scene == "encounter" or tricked else 0

        def worth(offer: Offer) -> float:
            paid = _with_gains(outlook, known, offer.price)
            won = _with_gains(paid, known, offer.gives).after(0)
            if known.scene == "landing" and offer.name != "pass":
                chance = self.plan.chart.chance_of_prize(id, known.found)
                boon = paid.after(-A_BOON if known.columns_left else 0)
                won = chance * paid.after(0, prizes=1) + (1 - chance) * boon
            if not offer.check:
                return won
            lost = paid.after(A_FAILURE + delay)
            return lost + (won - lost) * contest.CHECK_SUCCEEDS[offer.check] / 100

        return moves.TakeWay(max(known.offers, key=worth).name)


def _with_gains(outlook: _Outlook, known: Knowledge, gains: Sequence[effects.Effect]) -> _Outlook:
    """Good or bad."""
    minutes = sum(_minutes_for(it, known) for it in gains)
    keepsakes = outlook.keepsakes + sum(map(_keepsakes_in, gains))
    return outlook._replace(minutes_left=outlook.minutes_left + minutes, keepsakes=keepsakes)


def _boats(known: Knowledge) -> tuple[_Boat, ...]:
    state = known.state
    return tuple(
        _Boat(
            score_of(state, boat),
            extra_dice(state, boat),
            any(state.people[person].heaves for person in aboard(state, boat)),
        )
        for boat in state.afloat
    )


def _worths_of_lines(
    outlook: _Outlook, looks: Water, truth: Water | None, more: int, boats: tuple[_Boat, ...]
) -> dict[str, float]:
    """`more` is minutes that the segment will take besides its own."""
    truths = {truth: 1.0} if truth else truths_of(looks)

    def worth(line: adventure.Line, water: Water) -> float:
        may = in_water(water, (), line=line)
        dry = adventure.changed_minutes(may.dry_minutes, more)
        wet = adventure.changed_minutes(may.wet_minutes, more)
        return outlook.after_a_roll(boats, may.throw.count if may.throw else 0, dry, wet)

    return {
        line.name: sum(share * worth(line, water) for water, share in truths.items())
        for line in adventure.lines_for(looks)
    }


@cache
def _chances_dry(dice: int, boats: tuple[_Boat, ...]) -> tuple[float, float]:
    """That no boat capsizes: with no heave, and with them."""
    if not dice:
        return 1, 1
    unaided = 1.0
    aided = 1.0
    for boat in boats:
        count = max(dice + boat.extra_dice, 1)
        chance = chance_under(Throw(count, 6), boat.score)
        unaided *= chance
        aided *= contest.chance_with_heave(boat.score, count) if boat.can_heave else chance
    return unaided, aided


def _minutes_for(effect: effects.Effect, known: Knowledge) -> float:
    """What an effect is worth as time, if it is no keepsake."""
    boats = len(known.state.afloat) if getattr(effect, "who", "") in ("all", "each") else 1
    columns = known.columns_left
    match effect:
        case effects.Minutes(by, when) if when != "rival":
            return -by
        case effects.Score(by, _, rolls):
            return by * boats * min(rolls or columns, columns) * A_POINT_A_ROLL
        case effects.Dice(by, _, rolls):
            return -by * boats * min(rolls, columns) * A_DIE
        case effects.Heave(by) if columns and not _keepsakes_in(effect):
            return by * boats * A_HEAVE
    return 0


def _keepsakes_in(effect: effects.Effect) -> int:
    match effect:
        case effects.Edge(_, name):
            return -1 if name in effects.HANDICAPS else 1
        case effects.Minutes(by, "rival") | effects.Heave(by, "each") if by > 0:
            return 1
        case effects.Hint() | effects.Sight() | effects.Heal():
            return 1
        case effects.Hurt() | effects.Ruling():
            return -1
        case effects.Minutes() | effects.Score() | effects.Dice() | effects.Heave():
            return 0
        case effects.Prize():
            return 0
        case _:
            assert_never(effect)
