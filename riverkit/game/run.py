"""One run down a river, told roll by roll: the source's race, with no heaves, rival or boons."""

import warnings
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from riverkit.base.errors import RiverkitError, RiverkitWarning
from riverkit.base.events import EventLog
from riverkit.base.words import listed
from riverkit.dice import Dice
from riverkit.game import moves
from riverkit.game.course import WALK, Course
from riverkit.game.course_of import bare_course
from riverkit.game.game import rolled
from riverkit.game.narrator import narrate
from riverkit.game.offers import offers
from riverkit.game.play import step
from riverkit.game.state import Happened, State, dawn, on_time, score_of
from riverkit.river.choices import Choices, OnTimeSolver
from riverkit.river.errand import Landing
from riverkit.river.model import River, Segment
from riverkit.river.odds import obvious_choice, obvious_route
from riverkit.river.party import PartyBoat
from riverkit.rules.adventure import BEST, LINES, PLAIN, Line, lines_for


@dataclass(frozen=True)
class Run:
    """`minutes` is the clock when the run ended. If nobody was left to row, it did not `arrive`."""

    minutes: int
    arrived: bool
    on_time: bool
    capsizes: int
    prizes: tuple[str, ...]
    course: Course = field(repr=False)
    happened: Sequence[Happened] = field(repr=False)

    @cached_property
    def story(self) -> EventLog:
        return EventLog(narrate(self.course, it) for it in self.happened)

    def __str__(self) -> str:
        return str(self.story)


def run(
    river: River,
    dice: Dice,
    route: Sequence[str] | None = None,
    *,
    walk: Sequence[str] = (),
    mishaps: bool = False,
    lines: Mapping[str, str] | str | None = None,
    stops: Sequence[str] = (),
) -> Run:
    """`riverkit.run`, once its river is checked and its arguments are read."""
    given = None if route is None else river.route(route)
    walked = {river.segment(id).id for id in walk}
    called = _called(river, lines)
    landings = _landings(river, stops)
    planned = {segment.id for segment in given or obvious_route(river)}
    if missed := [id for id in (*called, *landings) if id not in planned]:
        raise RiverkitError(
            f"the route does not pass {listed(missed, 'or')}. Give a route that does."
        )
    if both := [id for id in called if id in walked]:
        warnings.warn(
            f"no line is called at {listed(both, 'or')}, for the party walks there.",
            RiverkitWarning,
            2,
        )

    course = bare_course(river)

    def line_here(here: Segment, state: State) -> str:
        line = called.get(here.id, PLAIN)
        if lines == BEST:
            plan = _plan(river, _scores(state), given, here, walked, landings)
            line = plan.best_line(here.id, river.deadline - state.clock)
        return line.name if line.name in course.segments[here.id].passages else WALK

    def next_move(state: State) -> moves.Move:
        here = river.by_id[state.route[-1]]
        match move := next(filter(_is_in_the_source, offers(course, state))):
            case moves.TakeFork():
                ahead = given[here.column] if given else obvious_choice(river, here, _scores(state))
                return moves.TakeFork(ahead.id)
            case moves.CallLine():
                return moves.CallLine(WALK if here.id in walked else line_here(here, state))
            case moves.TakeWay() if state.queue[0] == f"landing-{here.id}":
                return moves.TakeWay("sure" if here.id in landings else "pass")
        return move

    state, happened = step(course, dawn(course), moves.SetOut())
    capsizes = 0
    while state.phase != "ended":
        move = rolled(course, state, next_move(state), dice, mishaps=mishaps)
        capsizes += isinstance(move, moves.Capsize)
        state, more = step(course, state, move)
        happened += more
    stopped = {it.scene for it in state.taken if it.way == "sure"}
    won = (it.prize for it in river.landings if it.prize and f"landing-{it.segment}" in stopped)
    in_time = on_time(course, state)
    return Run(state.clock, bool(state.afloat), in_time, capsizes, tuple(won), course, happened)


def _is_in_the_source(move: moves.Move) -> bool:
    """A run rolls every roll, and leaves a boat that nobody can row."""
    ours = isinstance(move, moves.SkipRoll | moves.LightFire | moves.TakeOar)
    return not (ours or getattr(move, "crowd", False))


def _scores(state: State) -> tuple[int, ...]:
    return tuple(score_of(state, boat) for boat in state.afloat)


def _called(river: River, lines: Mapping[str, str] | str | None) -> dict[str, Line]:
    if lines is None or isinstance(lines, str):
        return {}
    called = {}
    for id, name in lines.items():
        segment = river.segment(id)
        line = LINES[name]
        if line not in (offered := lines_for(segment.seems)):
            allowed = listed(offered, "or")
            raise RiverkitError(
                f"{segment.id} looks {segment.appearance}, so its line must be {allowed}."
            )
        called[segment.id] = line
    return called


def _landings(river: River, stops: Sequence[str]) -> dict[str, Landing]:
    landings = {landing.segment: landing for landing in river.landings}
    ids = [river.segment(id).id for id in stops]
    if bare := [id for id in ids if id not in landings]:
        where = f"They are at {listed(landings)}." if landings else "This river has none."
        raise RiverkitError(f"there is no landing at {listed(bare, 'or')}. {where}")
    return {id: landings[id] for id in ids}


def _plan(
    river: River,
    scores: tuple[int, ...],
    given: Sequence[Segment] | None,
    here: Segment,
    walked: Collection[str],
    landings: Mapping[str, Landing],
) -> OnTimeSolver:
    """The chances along the way that the party means to go, for its boats as they now are."""
    now = river if scores == river.scores else replace(river, boats=tuple(map(PartyBoat, scores)))
    route = given or obvious_route(now)
    if here not in route:
        route = obvious_route(now, here)
    stops = tuple((id, landing.minutes) for id, landing in landings.items())
    return _chances(now, frozenset(segment.id for segment in route), frozenset(walked), stops)


@lru_cache(maxsize=16)
def _chances(
    river: River, route: frozenset[str], walked: frozenset[str], stops: tuple[tuple[str, int], ...]
) -> OnTimeSolver:
    """To the clock, a segment walked by choice is a blocked one."""
    segments = tuple(
        replace(it, water="blocked") if it.id in walked else it for it in river.segments
    )
    choices = Choices(within=route, stop_minutes=dict(stops))
    return OnTimeSolver(replace(river, segments=segments), choices)
