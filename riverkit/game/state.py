"""The state of a whole evening, and what can be read off it."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from riverkit.dice import Throw
from riverkit.game.course import Course, Reach, Stop, Way
from riverkit.rules import adventure, contest, journey, table
from riverkit.rules.effects import Edge, Effect, Effects, Prize

Phase = Literal["dawn", "fork", "line", "dangers", "hazard", "onward", "scene", "ended"]
# A boat that has heaved has failed twice.
Luck = Literal["", "waiting", "failed", "heaved", "through", "capsized"]


Answer = Literal["won", "lost", "power", "reached", "missed"]


class Member(NamedTuple):
    """One of the party. Where `hp` was never given, only the `damage` is counted."""

    boat: int
    ability: int | None
    passenger: bool
    hp: int | None
    damage: int
    heaves: int


class Change(NamedTuple):
    """To one boat's "score" or "dice", for so many more `rolls`, or with none for good."""

    kind: str
    boat: int
    by: int
    rolls: int


class Attempt(NamedTuple):
    """One boat's hazard roll."""

    luck: Luck
    dice: int = 0
    total: int = 0
    faces: tuple[int, ...] = ()


class Taken(NamedTuple):
    scene: str
    way: str
    won: bool
    behind: bool


class Happened(NamedTuple):
    """`what` names a sentence of content/told.toml, which the `facts` fill."""

    what: str
    facts: dict[str, Any]


@dataclass
class State:
    """Only a step changes one, and only its own copy. So every part is immutable.

    `scores` are the crews' own, before any `changes`. `queue` is the scenes to come. `pending` is
    effects that wait for dice, or for someone to fall on. `delay` is added to the captain's times.
    In the big water of a `rapid`, each boat has its `answers` so far. `acted` is who must wait.
    """

    people: tuple[Member, ...]
    scores: tuple[int | None, ...]
    afloat: tuple[int, ...]
    phase: Phase = "dawn"
    route: tuple[str, ...] = ()
    clock: int = 0
    clock_told: int = 0
    line: str = ""
    rapid: str = ""
    channel: int = 0
    answers: tuple[tuple[Answer, ...], ...] = ()
    acted: tuple[int, ...] = ()
    attempts: tuple[Attempt, ...] = ()
    dropped: bool = False
    queue: tuple[str, ...] = ()
    behind: bool = False
    pending: Effects = ()
    falls_on: int | None = None
    changes: tuple[Change, ...] = ()
    next_minutes: int = 0
    town_minutes: int = 0
    delay: int = 0
    held: Effects = ()
    edges: tuple[Edge, ...] = ()
    prizes: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()
    seen: tuple[str, ...] = ()
    taken: tuple[Taken, ...] = ()
    nights: int = 0
    in_town: bool = False
    happened: list[Happened] = field(default_factory=list, compare=False)

    def tell(self, what: str, **facts: object) -> None:
        self.happened.append(Happened(what, facts))


def dawn(course: Course) -> State:
    people = tuple(
        Member(it.boat, it.ability, it.passenger, it.hp, 0, course.heaves) for it in course.people
    )
    boats = tuple(range(len(course.boats)))
    return State(people, tuple(crew_score(people, boat) for boat in boats), boats)


def crew_score(people: tuple[Member, ...], boat: int) -> int | None:
    crew = (it for it in people if it.boat == boat)
    return journey.crew_score(
        [journey.Person("", it.ability, it.ability, it.passenger, it.hp) for it in crew]
    )


def phase_of(state: State) -> Phase | Literal["effects", "rowers"]:
    """Effects come first. A party that is short of rowers sees to it before it goes on."""
    if state.pending:
        return "effects"
    if state.phase in ("dangers", "hazard", "scene", "ended"):
        return state.phase
    return "rowers" if is_short_of_rowers(state) else state.phase


def is_short_of_rowers(state: State) -> bool:
    return state.dropped or bool(unrowed(state))


def unrowed(state: State) -> list[int]:
    return [boat for boat in state.afloat if state.scores[boat] is None]


def here(course: Course, state: State) -> Reach:
    return course.segments[state.route[-1]]


def aboard(state: State, boat: int) -> list[int]:
    return [number for number, person in enumerate(state.people) if person.boat == boat]


def able(state: State, boat: int) -> list[int]:
    """Those aboard who are not half drowned; or if all are, all."""
    crew = aboard(state, boat)
    return [person for person in crew if state.people[person].hp != 0] or crew


def heavers(state: State, boat: int) -> list[int]:
    people = state.people
    return [it for it in aboard(state, boat) if contest.can_heave(people[it].heaves, people[it].hp)]


def party(state: State) -> list[int]:
    """Everyone who has not been left behind."""
    return [number for number, person in enumerate(state.people) if person.boat in state.afloat]


def half_drowned(state: State) -> list[int]:
    return [person for person in party(state) if state.people[person].hp == 0]


def score_of(state: State, boat: int) -> int:
    score = adventure.changed_score(state.scores[boat] or 0, _changed(state, "score", boat))
    if not state.answers:
        return score
    successes = sum(answer in ("won", "power") for answer in state.answers[boat])
    return table.score_in_big_water(score, successes)


def extra_dice(state: State, boat: int) -> int:
    """Besides those of the water and the line."""
    return _changed(state, "dice", boat) + adventure.dice_for_crowding(len(aboard(state, boat)))


def _changed(state: State, kind: str, boat: int) -> int:
    if not state.changes:
        return 0
    return sum(it.by for it in state.changes if it.kind == kind and it.boat == boat)


def water_of(course: Course, state: State) -> int:
    """The Type that the boats are rolling in."""
    return course.rapids[state.rapid].water if state.rapid else int(here(course, state).water)


def hazard_throw(course: Course, state: State, boat: int) -> Throw:
    """Once the dice have fallen, nothing changes how many there are."""
    if fallen := state.attempts[boat].dice:
        return Throw(fallen, 6)
    more = adventure.LINES[state.line].dice + extra_dice(state, boat)
    throw = journey.hazard_dice(water_of(course, state), more)
    assert throw
    return throw


def is_behind(course: Course, state: State) -> bool:
    """By the captain's time for the foot of the party's column; or on a journey, by dusk."""
    if course.dusks:
        return not journey.on_time(state.clock, course.dusks[state.nights])
    if not (course.timetable and state.route):
        return False
    captains_time = course.timetable[here(course, state).column - 1] + state.delay
    return not contest.is_ahead(state.clock, captains_time)


def scene_of(course: Course, state: State) -> Stop:
    return course.scenes[state.queue[0]]


def taken_at(course: Course, state: State, kind: str) -> list[Taken]:
    return [it for it in state.taken if course.scenes[it.scene].kind == kind]


def ways_of(course: Course, state: State) -> list[Way]:
    """Those that are open now. A suspect is questioned once, and a captain taken once."""
    scene = scene_of(course, state)
    done = [it.way for it in taken_at(course, state, "question")] if state.in_town else []
    closed = done if scene.kind == "question" else ["attack"] if edges_named(state, "mate") else []
    ways = scene.behind if state.behind and scene.behind else scene.ways
    return [way for way in ways if way.name not in closed and _can_take(state, way)]


def _can_take(state: State, way: Way) -> bool:
    return not way.needs or any(_has(state, it) for it in way.needs)


def _has(state: State, wanted: Effect) -> bool:
    if isinstance(wanted, Edge):
        return bool(edges_named(state, wanted.name))
    return isinstance(wanted, Prize) and wanted.id in state.prizes


def check_of(course: Course, state: State, way: Way) -> str:
    """How hard its check is, if it has one. The chance at the captain's prize goes by edges."""
    if way.name not in ("snatch", "through-prize"):
        return way.check
    ambush_ready = state.behind or not course.timetable
    hindrances = edges_named(state, *table.HINDERING_EDGES) + ambush_ready
    return table.check_for_the_prize(edges_named(state, *table.HELPING_EDGES), hindrances)


def edges_named(state: State, *names: str) -> int:
    return sum(edge.name in names for edge in state.edges)


def on_time(course: Course, state: State) -> bool:
    return bool(state.afloat) and journey.on_time(state.clock, course.deadline)


def ending(course: Course, state: State) -> str:
    """By the hearing if it was played, and otherwise by the prizes."""
    if state.phase != "ended" or not course.endings:
        return ""
    named = [it.way for it in taken_at(course, state, "name")]
    if named and on_time(course, state):
        overcome = sum(it.won for it in taken_at(course, state, "obstacle"))
        return contest.verdict(obstacles=overcome, right_name=named == ["opponent"])
    witnesses = edges_named(state, "witness", "proof")
    return adventure.ending(
        on_time=on_time(course, state), prizes=len(state.prizes), witnesses=witnesses
    )
