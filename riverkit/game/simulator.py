"""contest-simulation: a stand-in for the game master, who rolls dice and keeps secrets."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

from riverkit.dice import Dice, pick
from riverkit.game import STYLES, moves
from riverkit.game import state as read
from riverkit.game.course import NARROWS, NARROWS_SCENE, Course, Way
from riverkit.game.course_of import course_of, with_boats
from riverkit.game.game import rolled
from riverkit.game.knowledge import Knowledge, Offer
from riverkit.game.offers import offers
from riverkit.game.plan import Charted
from riverkit.game.play import step
from riverkit.game.sensible import Sensible
from riverkit.game.state import State
from riverkit.game.steady import Steady
from riverkit.river.allowance import shift_of
from riverkit.river.odds import obvious_route
from riverkit.river.party import PartyBoat
from riverkit.rules import contest, effects, table
from riverkit.rules.adventure import PLAIN
from riverkit.story.adventure import Adventure
from riverkit.story.chart import chart_of


class Simulator:
    """`scores` are of other boats than the river's. `checks` is how often each kind succeeds."""

    def __init__(
        self,
        adventure: Adventure,
        style: str = STYLES[0],
        line: str = "",
        scores: Sequence[int] = (),
        checks: Mapping[str, int] = contest.CHECK_SUCCEEDS,
    ) -> None:
        self.adventure = adventure
        self.style = style
        self.checks = checks
        self.course = _with_fights_won(adventure)
        self._allowance = (
            adventure.allowances.get(shift_of(adventure.river, scores), {}) if scores else {}
        )
        if scores:
            self.course = with_boats(self.course, scores, self._allowance)
        self._dawn = read.dawn(self.course)
        self._offer = cache(_offer)
        boats = replace(
            adventure.river, boats=tuple(map(PartyBoat, scores)) or adventure.river.boats
        )
        self.party: Steady | Sensible
        if style == "steady":
            self.party = Steady([it.id for it in obvious_route(boats)], line or PLAIN.name)
        else:
            self.party = Sensible(_charted(adventure, boats.scores, self.course.deadline), line)

    def game(self, dice: Dice) -> Iterator[tuple[moves.Move, State]]:
        """Each move, with the state that follows it."""
        state = self._dawn
        while state.phase != "ended":
            offered = list(offers(self.course, state))
            chosen = offered[0]
            only_dice = isinstance(chosen, moves.SkipRoll | moves.RollHazard) and not state.held
            if len(offered) > 1 and not only_dice:
                chosen = self.party.choose(self._knowledge(state), offered)
            for move in self._settled(state, chosen, offered, dice):
                state, _ = step(self.course, state, move)
                yield move, state

    def _knowledge(self, state: State) -> Knowledge:
        river = self.adventure.river
        here = river.by_id[state.route[-1]]
        near = [river.by_id[id] for id in here.next] if state.phase == "fork" else [here]
        first_unrowed = here.column + (state.phase in ("scene", "fork"))
        in_a_scene = read.phase_of(state) == "scene"
        kind = read.scene_of(self.course, state).kind if in_a_scene else ""
        ways = read.ways_of(self.course, state) if in_a_scene else []
        return Knowledge(
            state=state,
            columns_left=len(river.columns) - near[0].column,
            looks={it.id: it.seems for it in near},
            truths={it.id: it.water for it in near if it.id in state.seen},
            scene=kind,
            offers=tuple(self._offer(way, kind) for way in ways),
            found=self._found(state) if kind == "landing" else {},
            rapid=self.course.rapids.get(state.rapid),
            allowance_to_come=sum(
                it for end, it in self._allowance.items() if end >= first_unrowed
            ),
        )

    def _found(self, state: State) -> dict[str, bool]:
        searched = {it.scene for it in state.taken if it.won and it.way != "pass"}
        landings = self.adventure.landings.items()
        return {id: bool(it.prize) for id, it in landings if f"landing-{id}" in searched}

    def _settled(
        self, state: State, chosen: moves.Offered, offered: list[moves.Offered], dice: Dice
    ) -> list[moves.Move]:
        """How a choice turns out."""
        passes = partial(self._passes, dice)
        match chosen:
            case moves.TakeWay():
                return self._way_taken(state, chosen, offered, dice)
            case moves.AnswerDanger():
                return [replace(chosen, how="won" if passes("fair") else "lost")]
            case moves.ReachOut():
                return [replace(chosen, won=passes("fair"))]
            case moves.SweptAway(boat):
                crew = read.aboard(state, boat)
                ropes = len(state.afloat) - 1
                swept = table.swept_away(
                    crew, ropes, lambda: passes("fair"), lambda: passes("easy")
                )
                chosen = moves.SweptAway(
                    boat, (*swept.under, *swept.dived), bool(swept.not_reached)
                )
        return [rolled(self.course, state, chosen, dice)]

    def _way_taken(
        self, state: State, chosen: moves.TakeWay, offered: list[moves.Offered], dice: Dice
    ) -> list[moves.Move]:
        """A heave that was kept buys a second try at a check."""
        kind = read.scene_of(self.course, state).kind
        if kind == "name":
            return [moves.TakeWay(pick(dice, self._not_cleared(state)))]
        if kind == NARROWS and self.style != "steady" and self.adventure.pace.narrows_as_a_scene:
            return [moves.TakeWay(NARROWS_SCENE)]
        way = next(it for it in read.ways_of(self.course, state) if it.name == chosen.way)
        check = read.check_of(self.course, state, way)
        failure = moves.TakeWay("through") if kind == NARROWS else replace(chosen, won=False)
        first_in_town = kind == "obstacle" and not any(it.way == "check" for it in state.taken)
        tries = 2 if first_in_town and read.edges_named(state, "slander") else 1
        if not check or all(self._passes(dice, check) for _ in range(tries)):
            return [chosen]
        rerolls = [it for it in offered if isinstance(it, moves.RerollCheck)]
        return [*rerolls[:1], chosen if rerolls and self._passes(dice, check) else failure]

    def _passes(self, dice: Dice, difficulty: str) -> bool:
        return dice.roll(100) <= self.checks[difficulty]

    def _not_cleared(self, state: State) -> list[str]:
        prizes = self.adventure.tale.plot.prizes if self.adventure.tale else ()
        cleared = {it.clears for number, it in enumerate(prizes, 1) if str(number) in state.prizes}
        return [role for role in contest.SUSPECTS if role not in cleared]


def _with_fights_won(adventure: Adventure) -> Course:
    """A fight takes its minutes and nothing else, and nobody's hit points run out."""
    meetings = {
        id: it._replace(escape_costs=(), loot_gives=()) for id, it in adventure.meetings.items()
    }
    course = course_of(replace(adventure, meetings=meetings))
    hardy = tuple(it if it.hp == 0 else it._replace(hp=None) for it in course.people)
    return course._replace(people=hardy)


def _charted(adventure: Adventure, scores: tuple[int, ...], deadline: int) -> Charted:
    """With no errand there is no chart, and a route's length is all that matters of the network."""
    river = adventure.river
    chart = chart_of(river, adventure.landings) if adventure.tale else None
    return Charted(
        links={segment.id: segment.next for segment in river.segments},
        truths=chart.truths if chart else {},
        rumours=[it.places for it in chart.rumours] if chart else [],
        scores=scores,
        deadline=deadline,
        prize_at_the_narrows=chart is not None,
    )


def _offer(way: Way, kind: str) -> Offer:
    """Only a brush and a camp say what is to be had."""
    gives = (it for it in way.won if not _is_a_price(it) and kind in ("brush", "camp"))
    paid = (it for it in way.won if _is_a_price(it) and (not way.check or it in way.lost))
    return Offer(way.name, tuple(paid), tuple(gives), way.check)


def _is_a_price(effect: effects.Effect) -> bool:
    match effect:
        case effects.Minutes(by, "now") | effects.Dice(by):
            return by > 0
        case effects.Score(by) | effects.Heave(by):
            return by < 0
        case effects.Edge(_, name):
            return name in effects.HANDICAPS
    return isinstance(effect, effects.Hurt | effects.Ruling)
