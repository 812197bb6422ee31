"""A step of the game: the state that follows a move, and what happened."""

from typing import assert_never

from riverkit.game import apply, hazard, moves, onward
from riverkit.game import state as read
from riverkit.game.apply import replacing
from riverkit.game.course import NARROWS_PRIZE, NARROWS_SCENE, Course
from riverkit.game.state import Happened, State, Taken, aboard
from riverkit.rules import adventure
from riverkit.rules.effects import Edge, Minutes


def step(course: Course, before: State, move: moves.Move) -> tuple[State, list[Happened]]:
    """The move must be allowed. Whatever then needs no choice and no dice happens too."""
    state = State(**vars(before))
    state.happened = []
    _make(course, state, move)
    _settle_effects(course, state)
    for boat in state.afloat:
        if state.scores[boat] not in (before.scores[boat], None):
            state.tell("new_score", boat=boat, score=state.scores[boat])
    if read.phase_of(state) == "onward":
        onward.go_on(course, state)
    elif read.phase_of(state) not in ("effects", "rowers"):
        onward.tell_the_time(state)
    return state, state.happened


def _make(course: Course, state: State, move: moves.Move) -> None:
    match move:
        case moves.SetOut():
            onward.enter(course, state, course.start)
        case moves.TakeFork(segment):
            state.tell("fork", branches=read.here(course, state).next, segment=segment)
            onward.enter(course, state, segment)
        case moves.Scout():
            state.tell("scout")
            state.clock += adventure.SCOUTING_MINUTES
            apply.see(state, read.here(course, state).next)
        case moves.CallLine(line):
            hazard.call_line(course, state, line)
        case moves.UseBoon(place):
            state.tell("boon")
            state.pending = (apply.in_use(state.held[place]),)
            state.held = replacing(state.held, place)
        case moves.TakeChannel(channel):
            hazard.take_channel(course, state, channel)
        case moves.AnswerDanger(person, how):
            hazard.answer(course, state, person, how)
        case moves.ReachOut(person, won):
            hazard.answer(course, state, person, "reached" if won else "missed")
        case _ if isinstance(move, moves.InAHazard):
            hazard.make(course, state, move)
        case moves.TakeWay():
            _take_way(course, state, move)
        case moves.RerollCheck(person):
            state.tell("reroll", person=person)
            apply.change_heaves(state, person, -1)
        case moves.ApplyEffects(person):
            apply.apply_pending(course, state, person, move.totals)
        case _ if isinstance(move, moves.Regrouping):
            _regroup(course, state, move)
        case _:
            _by_hand(course, state, move)


def _settle_effects(course: Course, state: State) -> None:
    if not state.afloat:
        state.pending = ()
    if state.pending:
        people = apply.targets(state).people
        if len(people) == 1 and not apply.throws_for(course, state, people[0]):
            apply.apply_pending(course, state, people[0], ())


def _take_way(course: Course, state: State, move: moves.TakeWay) -> None:
    way = next(way for way in read.ways_of(course, state) if way.name == move.way)
    if way.label:
        what = "way" if not way.check else "way_won" if move.won else "way_lost"
        state.tell(what, scene=state.queue[0], label=way.label)
    for needed in way.needs:
        if isinstance(needed, Edge):
            names = [edge.name for edge in state.edges]
            state.edges = replacing(state.edges, names.index(needed.name))
    if way.wakes:
        for person in read.half_drowned(state):
            _give_health(state, person, adventure.BEATEN_HIT_POINTS)
        state.dropped = False
    if course.dusks and read.scene_of(course, state).kind == "camp":
        onward.break_camp(course, state, rested=not state.behind)
    state.taken += (Taken(state.queue[0], way.name, move.won, state.behind),)
    state.queue = state.queue[1:]
    state.pending = way.won if move.won else way.lost
    state.phase = "onward"
    if way.name == NARROWS_SCENE:
        state.rapid = NARROWS_SCENE
        state.queue = (NARROWS_PRIZE,) if NARROWS_PRIZE in course.scenes else ()
        state.phase = "line"


def _regroup(course: Course, state: State, move: moves.Regrouping) -> None:
    """adventure-ploys"""
    match move:
        case moves.RowOn():
            state.dropped = False
        case moves.LightFire():
            state.tell("fire")
            for person, total in zip(read.half_drowned(state), move.totals, strict=True):
                apply.change_health(state, person, total)
            state.clock += adventure.FIRESIDE_MINUTES
            state.dropped = False
        case moves.TakeOar(person):
            state.tell("oar", person=person)
            rower = state.people[person]._replace(ability=adventure.PLAIN_ABILITY)
            apply.reseat(state, person, rower)
        case moves.LeaveBoat():
            _leave_boat(course, state, move)
        case _:
            assert_never(move)


def _leave_boat(course: Course, state: State, move: moves.LeaveBoat) -> None:
    state.tell("crowd" if move.crowd else "leave", boat=move.boat)
    state.afloat = tuple(boat for boat in state.afloat if boat != move.boat)
    state.dropped = False
    rowed = [boat for boat in state.afloat if state.scores[boat]]
    if move.crowd:
        for person in aboard(state, move.boat):
            emptiest = min(rowed, key=lambda boat: len(aboard(state, boat)))
            apply.reseat(state, person, state.people[person]._replace(boat=emptiest))
    if not state.afloat:
        onward.tell_the_time(state)
        state.tell("stranded")
        state.phase = "ended"
        state.queue = ()


def _by_hand(course: Course, state: State, move: moves.ByHand) -> None:
    match move:
        case moves.AddEffect(effect):
            state.tell("by_hand")
            state.pending += (effect,)
        case moves.StrikeOut(among, place):
            state.tell("struck")
            setattr(state, among, replacing(getattr(state, among), place))
        case moves.ChangeClock(minutes, whose):
            state.tell("by_hand")
            apply.add_minutes(state, Minutes(minutes, "now" if whose == "party" else "rival"))
            onward.judge_again(course, state)
        case moves.ChangeHealth(person, by):
            _give_health(state, person, by)
        case moves.ChangeBoat(person, boat):
            state.tell("moved", person=person, boat=boat)
            apply.reseat(state, person, state.people[person]._replace(boat=boat))
        case moves.Note(text):
            if text:
                state.tell("note", text=text)
        case _:
            assert_never(move)


def _give_health(state: State, person: int, by: int) -> None:
    """It may be more than was ever taken."""
    was = state.people[person]
    state.people = replacing(state.people, person, was._replace(damage=max(was.damage, by)))
    apply.change_health(state, person, by)
