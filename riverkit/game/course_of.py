"""From a river or an adventure to the course that the game is played on."""

from collections.abc import Container, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, cycle, islice

from riverkit import content
from riverkit.base.words import capital
from riverkit.clock import duration
from riverkit.game.course import (
    LAST_MOVE,
    NARROWS,
    NARROWS_PRIZE,
    NARROWS_SCENE,
    WALK,
    Course,
    Passage,
    Reach,
    Run,
    Seat,
    Stop,
    Way,
    WhiteWater,
)
from riverkit.river.errand import QuickWay
from riverkit.river.legs import leg_ends
from riverkit.river.model import River, Segment
from riverkit.river.outcomes import in_water
from riverkit.river.party import PartyBoat, boat_names
from riverkit.river.rapid import Rapid
from riverkit.rules import adventure as house
from riverkit.rules import contest, journey, table
from riverkit.rules.effects import Edge, Effects, Heave, Minutes, Prize, Ruling
from riverkit.story.adventure import Adventure
from riverkit.story.editions.edition import HEALING, HURTS
from riverkit.story.filled import FilledBrush, FilledLanding, FilledPlot
from riverkit.story.meetings import Meeting


# A program may run one river thousands of times.
@lru_cache(maxsize=1)
def bare_course(river: River) -> Course:
    """The race with no story: every monster is fought, and a landing is only its minutes."""
    scenes = {NARROWS: Stop(NARROWS, "", (Way("through", ""),))}
    takes = f"the fight takes {duration(river.fight_minutes)}"
    fight = Way("sure", takes, (Minutes(river.fight_minutes),))
    for it in river.segments:
        if it.monster:
            scenes[f"encounter-{it.id}"] = Stop("encounter", river.foes(it.monster), (fight,))
    for landing in river.landings:
        won = f", and wins a prize: {landing.prize}" if landing.prize else ""
        stop = Way("sure", f"the party stops at the landing{won}", (Minutes(landing.minutes),))
        scenes[f"landing-{landing.segment}"] = Stop("landing", "", (stop, Way("pass", "")))
    return Course(
        start=river.segments[0].id,
        town=river.setting.town,
        deadline=river.deadline,
        segments={segment.id: _reach(segment, scenes, {}) for segment in river.segments},
        scenes=scenes,
        boats=tuple(boat_names(river.boats)),
        people=tuple(_seats(river.boats)),
        throws={"capsize": journey.CAPSIZE_DAMAGE, "fire": house.FIRESIDE_HIT_POINTS},
        prizes={},
        endings={},
    )


# Several pages of one pack ask for it.
@lru_cache(maxsize=1)
def course_of(adventure: Adventure) -> Course:
    river = adventure.river
    tale = adventure.tale
    landed = {it.prize_id: it.prize.name for it in adventure.landings.values() if it.prize}
    carried = zip(tale.carried_ids, tale.carried, strict=True) if tale else ()
    captains = {id: prize.name for id, prize in carried}
    hearing = dict(_hearing(tale)) if tale else {}
    scenes = dict(_on_the_river(adventure))
    rapids = {
        f"big-water-{id}": _white_water(rapid, int(river.by_id[id].water), adventure)
        for id, rapid in adventure.rapids.items()
    }
    if river.has_narrows:
        slander = bool(adventure.rival and hearing)
        scenes |= _narrows(tuple(map(Prize, captains)), slander=slander)
        rapids[NARROWS_SCENE] = _narrows_water(adventure)

    bare = bare_course(river)
    brushes = adventure.rival.brushes if adventure.rival else ()
    after_column = {it.column: f"brush-{number}" for number, it in enumerate(brushes, 1)}
    camps = cycle(f"camp-{night}" for night in range(1, len(adventure.camps) + 1))
    if river.is_a_journey:
        after_column = dict(zip(leg_ends(river)[:-1], camps, strict=False))
    nights = 0 if river.is_a_journey else contest.days(river.deadline) - 1
    dusks = tuple(accumulate(adventure.daylights))
    shares = {**HURTS, "some": HEALING}
    return bare._replace(
        deadline=dusks[-1] if dusks else river.deadline,
        segments={it.id: _reach(it, {*scenes, *rapids}, after_column) for it in river.segments},
        scenes=scenes | hearing,
        throws=bare.throws | {size: adventure.edition.dice_for(it) for size, it in shares.items()},
        prizes=landed | captains,
        endings=dict(_endings(tale)) if tale else {},
        heaves=contest.HEAVES_AT_DAWN if tale else 0,
        timetable=adventure.rival.times if adventure.rival else (),
        camps=tuple(islice(camps, nights)),
        hearing=tuple(hearing),
        rapids=rapids,
        dusks=dusks,
    )


def with_boats(course: Course, scores: Sequence[int], allowance: Mapping[int, int]) -> Course:
    """table-boats: other boats than the pack's own, with minutes at the end of some columns."""
    boats = tuple(map(PartyBoat, scores))
    segments = {
        id: reach._replace(allowance=allowance.get(reach.column, 0))
        for id, reach in course.segments.items()
    }
    return course._replace(
        boats=tuple(boat_names(boats)), people=tuple(_seats(boats)), segments=segments
    )


def _on_the_river(adventure: Adventure) -> Iterator[tuple[str, Stop]]:
    for id, meeting in adventure.meetings.items():
        yield f"encounter-{id}", _encounter(meeting, adventure.river.fight_minutes)
    for id, landing in adventure.landings.items():
        yield f"landing-{id}", _landing(landing)
    for number, brush in enumerate(adventure.rival.brushes if adventure.rival else (), 1):
        yield f"brush-{number}", _brush(brush)
    for night, camp in enumerate(adventure.camps, 1):
        by_day = (*_quick_ways(camp.ways), _way("sleep"))
        after_dark = tuple(_quick_ways(camp.dark.ways)) if camp.dark else ()
        yield f"camp-{night}", Stop("camp", camp.title, by_day, after_dark)


def _endings(tale: FilledPlot) -> Iterator[tuple[str, str]]:
    """With the line that each outcome of the last move adds."""
    yield from ((name, it.read_aloud) for name, it in tale.plot.endings.items())
    if tale.plot.hearing and (last_move := tale.plot.hearing.last_move):
        yield from ((f"outcome-{n}", it.ending) for n, it in enumerate(last_move.outcomes, 1))


def _white_water(rapid: Rapid, water: int, adventure: Adventure) -> WhiteWater:
    runs = tuple(Run(it.name, it.gives, it.reach.gives if it.reach else ()) for it in rapid.ways)
    hit = adventure.edition.hit_in(water)
    return WhiteWater(rapid.title, water, runs, table.CAPSIZE_MINUTES, hit, rapid.toll_costs)


def _narrows_water(adventure: Adventure) -> WhiteWater:
    """table-hours: a capsize there costs no more than a lost boat does on the grid."""
    return WhiteWater(
        title=_label("narrows"),
        water=table.NARROWS_WATER,
        runs=(Run(_label("run_the_ambush")),),
        delay=house.NARROWS_SETBACK_MINUTES,
        hit=adventure.edition.hit_in(table.NARROWS_WATER),
        toll=(Ruling(_label("narrows_toll")),),
    )


def _seats(boats: Sequence[PartyBoat]) -> Iterator[Seat]:
    """In a boat that has only a score, everyone rows at that score."""
    for number, boat in enumerate(boats):
        for it in boat.crew:
            ability = max(it.strength, it.dexterity) if it.strength and it.dexterity else None
            yield Seat(it.name, number, ability, it.passenger, it.hp)
        if not boat.crew:
            for seat in range(1, journey.BOAT_HOLDS + 1):
                yield Seat(f"rower {seat}", number, boat.score)


def passage(water: journey.Water, line: house.Line, *, walked: bool = False) -> Passage:
    may = in_water(water, (), walked=walked, line=line)
    return Passage(may.throw.count if may.throw else 0, may.dry_minutes, may.wet_minutes)


def _reach(segment: Segment, anchors: Container[str], after_column: Mapping[int, str]) -> Reach:
    plainly_closed = journey.must_portage(segment.seems) and journey.must_portage(segment.water)
    rapid = f"big-water-{segment.id}" if f"big-water-{segment.id}" in anchors else ""
    lines = [] if plainly_closed else house.lines_for(segment.seems)
    lines = [house.PLAIN] if rapid else lines
    passages = {line.name: passage(segment.water, line) for line in lines}
    passages[WALK] = passage(segment.water, house.PLAIN, walked=True)
    here = (
        f"encounter-{segment.id}",
        f"landing-{segment.id}",
        after_column.get(segment.column, ""),
    )
    return Reach(
        column=segment.column,
        next=segment.next,
        passages=passages,
        scenes=tuple(id for id in here if id in anchors),
        water=segment.water,
        looks=segment.appearance,
        truth=str(journey.Stretch(segment.water, segment.looks)),
        rapid=rapid,
    )


def _label(name: str) -> str:
    return str(content.load("effects")["ways"][name])


def _way(name: str, won: Effects = (), *, needs: Effects = ()) -> Way:
    return Way(name, _label(name), won, needs=needs)


def _quick(name: str, way: QuickWay, holds: Effects = (), either_way: Effects = ()) -> Way:
    """A failure wins what the scene `holds` only if it says so."""
    fails = tuple(each for it in way.fails for each in (holds if it == Prize() else (it,)))
    won = way.costs + way.gives + holds + either_way
    lost = way.costs + fails + either_way if way.check else ()
    return Way(name, way.name or _label("quick"), won, lost, way.check)


def _quick_ways(ways: tuple[QuickWay, ...]) -> list[Way]:
    return [_quick(f"quick-{number}", way) for number, way in enumerate(ways, 1)]


def _encounter(meeting: Meeting, minutes: int) -> Stop:
    """adventure-meeting: a failed check ends in the sure way."""
    escape = meeting.escape_costs if meeting.deadly else ()
    sure = (Minutes(minutes), *escape, *meeting.loot_gives)
    fight = Way("sure", _label("escape" if meeting.deadly else "fight"), sure)
    written = _quick_ways(tuple(meeting.ways))
    quick = (way._replace(lost=way.lost + sure) if way.check else way for way in written)
    rout = _way("edge", needs=(Edge("monster", "rout"),))
    return Stop("encounter", capital(meeting.foes), (fight, *quick, rout), (), not meeting.deadly)


def _landing(landing: FilledLanding) -> Stop:
    """adventure-landings, contest-rival"""
    scene = landing.scene
    holds = (*scene.gives, Prize(landing.prize_id)) if landing.prize else scene.gives
    later = (Edge(scene.later.at, "note", scene.later.text),) if scene.later else ()
    quick = [_quick("quick", scene.quick, holds, later)] if scene.quick else []

    def ways(minutes: int) -> tuple[Way, ...]:
        sure = _way("sure", (Minutes(minutes), *scene.sure_costs, *holds, *later))
        return (sure, *quick, _way("pass"))

    behind = ways(landing.minutes + contest.BEHIND_AT_A_PRIZE_MINUTES) if scene.behind else ()
    return Stop("landing", scene.title, ways(landing.minutes), behind)


def _brush(met: FilledBrush) -> Stop:
    """contest-brush"""
    talk = met.brush.ahead
    trick = met.brush.behind
    anger = (Heave(1, "fewest"),)
    attack = [_quick("attack", talk.attack)] if talk.attack else []
    sure = _way("sure", (Minutes(contest.TRICK_MINUTES), *trick.sure_costs, *anger))
    quick = [_quick("quick", trick.quick, either_way=anger)] if trick.quick else []
    ready = _way("edge", anger, needs=(Edge("brush", "ready"),))
    ahead = (_way("pass"), *_quick_ways(talk.ways), *attack)
    return Stop("brush", met.brush.title, ahead, (sure, *quick, ready))


def _narrows(carried: Effects, *, slander: bool) -> dict[str, Stop]:
    """adventure-narrows: the host game plays the fight, so these are the ways that it can end."""
    setback = Minutes(house.NARROWS_SETBACK_MINUTES)
    robbed = [Prize(lost=True)] if carried else []
    slandered = [Edge("hearing", "slander", _label("by_land"))] if slander else []
    with_prize = [_way("through-prize", carried), _way("setback-prize", (setback, *carried))]
    without = (
        _way("through"),
        _way("setback", (setback,)),
        _way("beaten", (setback, *robbed))._replace(wakes=True),
        _way("land", (Minutes(house.NARROWS_BY_LAND_MINUTES), *slandered)),
        _way(NARROWS_SCENE),
    )
    if not carried:
        return {NARROWS: Stop(NARROWS, _label("narrows"), without)}
    snatch = _way("snatch", carried)._replace(check="fair")
    return {
        NARROWS: Stop(NARROWS, _label("narrows"), (*with_prize, *without)),
        NARROWS_PRIZE: Stop(NARROWS_PRIZE, _label(NARROWS_PRIZE), (snatch, _way("pass"))),
    }


def _hearing(tale: FilledPlot) -> Iterator[tuple[str, Stop]]:
    """contest-hearing"""
    if not (hearing := tale.plot.hearing):
        return
    cast = tale.plot.cast
    suspects = [Way(role, f"{tale.names[role]} {cast[role].role}") for role in tale.suspects]
    question = Stop("question", _label("question"), (*suspects, _way("enough")))
    for number in range(1, len(suspects) + 1):
        yield f"question-{number}", question
    for number, obstacle in enumerate(hearing.obstacles, 1):
        prizes = tuple(Prize(str(prize)) for prize in obstacle.prizes)
        difficulty = tale.difficulties[number - 1]
        ways = (
            _way("prize", needs=prizes),
            _way("shown", needs=prizes)._replace(check=difficulty),
            _way("witness", needs=(Edge("hearing", "witness"),)),
            _way("check")._replace(check=difficulty),
        )
        yield f"obstacle-{number}", Stop("obstacle", obstacle.title, ways)
    yield "hearing-name", Stop("name", _label("name"), (*suspects, _way("nobody")))
    if hearing.last_move:
        outcomes = enumerate(hearing.last_move.outcomes, 1)
        choices = tuple(Way(f"outcome-{number}", it.name) for number, it in outcomes)
        yield LAST_MOVE, Stop(LAST_MOVE, _label(LAST_MOVE), choices)
