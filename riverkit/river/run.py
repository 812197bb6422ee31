"""One run down a river, told roll by roll."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from riverkit.base.errors import RiverkitError
from riverkit.base.events import EventLog
from riverkit.base.words import listed, plain, quoted, suggestion
from riverkit.clock import duration
from riverkit.dice import Dice, Throw
from riverkit.river.choices import Choices, OnTimeSolver
from riverkit.river.errand import Landing
from riverkit.river.model import River, Segment
from riverkit.river.odds import obvious_choice, obvious_route
from riverkit.river.outcomes import outcomes
from riverkit.river.party import PartyBoat, boat_names
from riverkit.rules import aftermath, journey
from riverkit.rules.adventure import LINES, PLAIN, Line, lines_for
from riverkit.rules.journey import Person, Stretch

BEST = "best"


@dataclass(frozen=True)
class Run:
    """`minutes` is the clock when the run ended. If nobody was left to row, it did not `arrive`."""

    story: EventLog
    minutes: int
    arrived: bool
    on_time: bool
    capsizes: int
    prizes: tuple[str, ...] = ()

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
    """Follow a route, or else the obvious one. `walk` names segments to portage by choice.

    With `mishaps`, everyone who capsizes rolls on the after-capsize table. `lines` gives some segments' lines by
    name, or is "best" to call each by the clock. `stops` names landings to stop at, the sure way.
    """
    given = None if route is None else river.route(route)
    walked = {river.segment(id).id for id in walk}
    boats = [replace(boat, name=name) for boat, name in zip(river.boats, boat_names(river.boats), strict=True)]
    called, landings = _called(river, lines), _landings(river, stops)
    planned = {segment.id for segment in given or obvious_route(river)}
    if missed := [id for id in (*called, *landings) if id not in planned]:
        raise RiverkitError(f"the route does not pass {listed(missed, 'or')}. Give a route that does.")
    story, clock, capsizes, here = EventLog(), 0, 0, river.segments[0]
    prizes: list[str] = []
    while True:
        story.tell("journey-water", f"{here.id}: {Stretch(here.water, here.looks)}")
        line = called.get(here.id, PLAIN)
        if lines == BEST and here.id not in walked:
            plan = _plan(river, tuple(boat.score for boat in boats), given, here, walked, landings)
            line = plan.best_line(here.id, river.deadline - clock)
        may, upset = outcomes(river, here, line, walked=here.id in walked), 0
        if here.id in walked or journey.must_portage(here.water):
            story.tell("journey-portage", "  the party carries the boats")
        elif may.throw:
            if line != PLAIN:
                story.tell("adventure-line", f"  the party calls a {line} line")
            boats, upset = _shoot(boats, may.throw, dice, mishaps, story)
        if here.monster and boats:
            foes = river.foes(here.monster)
            story.tell("journey-monsters", f"  {foes}: the fight takes {duration(river.fight_minutes)}")
        minutes = may.wet_minutes if upset else may.dry_minutes
        clock, capsizes = clock + minutes, capsizes + upset
        story.tell("journey-party", f"  {duration(minutes)}, clock {duration(clock)}")
        if boats and (landing := landings.get(here.id)):
            clock += landing.minutes
            prizes += filter(None, [landing.prize])
            won = f", and wins a prize: {landing.prize}" if landing.prize else ""
            story.tell("adventure-landings", f"  the party stops at the landing{won}")
            story.tell("adventure-landings", f"  {duration(landing.minutes)}, clock {duration(clock)}")
        if not (here.next and boats):
            break
        ahead = given[here.column] if given else obvious_choice(river, here, tuple(boat.score for boat in boats))
        if len(here.next) > 1:
            seen = listed(f"{id} looks {river.by_id[id].appearance}" for id in here.next)
            story.tell("journey-looks", f"Fork: {seen}. The party takes {ahead.id}.")
        here = ahead
    arrived = bool(boats)
    in_time = arrived and journey.on_time(clock, river.deadline)
    story.tell("journey-race", _ending(river, clock) if arrived else "Nobody is left to row. The race is lost.")
    return Run(story, clock, arrived, in_time, capsizes, tuple(prizes))


def _called(river: River, lines: Mapping[str, str] | str | None) -> dict[str, Line]:
    if lines is None or lines == BEST:
        return {}
    if not isinstance(lines, Mapping):
        raise RiverkitError(f'lines are "{BEST}", or a line for each of some segments, such as {{"3B": "bold"}}.')
    called = {}
    for id, name in lines.items():
        segment, line = river.segment(id), LINES.get(plain(str(name)))
        if line is None:
            raise RiverkitError(f"there is no line {quoted(name)}. {suggestion(plain(str(name)), LINES)}")
        if line not in (offered := lines_for(segment.seems)):
            allowed = listed(offered, "or")
            raise RiverkitError(f"{segment.id} looks {segment.appearance}, so its line must be {allowed}.")
        called[segment.id] = line
    return called


def _landings(river: River, stops: Sequence[str]) -> dict[str, Landing]:
    landings, ids = {landing.segment: landing for landing in river.landings}, [river.segment(id).id for id in stops]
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
    segments = tuple(replace(it, water="blocked") if it.id in walked else it for it in river.segments)
    choices = Choices(within=route, stop_minutes=dict(stops))
    return OnTimeSolver(replace(river, segments=segments), choices)


def _ending(river: River, clock: int) -> str:
    margin = river.deadline - clock
    verdict = f"{duration(margin)} to spare" if margin >= 0 else f"{duration(-margin)} too late"
    return f"{river.setting.town} at {duration(clock)}: {verdict if margin else 'on time, to the minute'}."


def _shoot(
    boats: list[PartyBoat], throw: Throw, dice: Dice, mishaps: bool, story: EventLog
) -> tuple[list[PartyBoat], int]:
    """journey-hazard, journey-capsize: the boats that can go on, and how many capsized."""
    onward, upset = [], 0
    for boat in boats:
        if story.note(journey.roll_under(boat.score, throw, dice), f"  {boat.name}"):
            onward.append(boat)
            continue
        upset += 1
        nameless = [Person(f"rower {seat}") for seat in range(1, journey.BOAT_HOLDS + 1)]
        crew = tuple(_ducked(person, dice, mishaps, story) for person in boat.crew or nameless)
        score = journey.crew_score(crew) if boat.crew else boat.score
        if score is None:
            story.tell("journey-score", f"  {boat.name}: nobody can row, so it is left behind")
            continue
        if score != boat.score:
            story.tell("journey-score", f"  {boat.name}: the score is now {score}")
        onward.append(replace(boat, crew=crew) if boat.crew else boat)
    return onward, upset


def _ducked(person: Person, dice: Dice, mishaps: bool, story: EventLog) -> Person:
    hurt = journey.capsize_damage(dice)
    if person.hp is not None:
        person = replace(person, hp=max(person.hp - hurt.value, 0))
        hurt = replace(hurt, text=f"{hurt}, {person.hp} hp left")
    story.note(hurt, f"    {person.name}")
    if mishaps:
        story.note(aftermath.roll(dice), f"    {person.name}")
    return person
