"""The race as plain data, for table.html to run. Every time, score and chance is in it, so the page knows no rule."""

from bisect import bisect_left, bisect_right
from dataclasses import replace
from hashlib import sha256
from itertools import product

from riverkit import content
from riverkit.base import limits
from riverkit.base.words import capital
from riverkit.chance import chance_under, percent
from riverkit.clock import QUARTER
from riverkit.dice import Scripted, Throw
from riverkit.files.write import river_text
from riverkit.river.choices import Choices, Curve, OnTimeSolver
from riverkit.river.model import Segment
from riverkit.river.outcomes import Outcomes, outcomes
from riverkit.river.party import PartyBoat, boat_names
from riverkit.rules import adventure as rules
from riverkit.rules import journey
from riverkit.story.adventure import Adventure

Data = dict[str, object]

# Where each rounded percentage begins, from 1% to ">99%".
_ROUNDS_UP_AT = [(whole - 0.5) / 100 for whole in range(1, 101)]
_LABELS = [percent(0), *(percent((whole or 0.25) / 100) for whole in range(100)), percent(0.999), percent(1)]
# Boons and spells change the number of dice, so the page offers more throws than the lines call for.
_THROWS = [Throw(count, 6) for count in range(1, 8)]


def race(adventure: Adventure) -> Data:
    river, tale = adventure.river, adventure.tale
    odds = _Odds(OnTimeSolver(river, Choices()))
    found = {id: stop.prize.name for id, stop in adventure.landings.items() if stop.prize}
    carried = {f"captain-{number}": prize.name for number, prize in enumerate(tale.carried if tale else ())}
    prizes = found | carried
    return {
        "key": sha256(river_text(river).encode()).hexdigest(),
        "title": river.title,
        "hamlet": river.setting.hamlet,
        "town": river.setting.town,
        "deadline": river.deadline,
        "quarter": QUARTER,
        "columns": len(river.columns),
        "start": river.segments[0].id,
        "segments": {segment.id: _segment(adventure, segment, odds) for segment in river.segments},
        "narrows": _narrows(list(carried)),
        "boats": [_boat(name, boat) for name, boat in zip(boat_names(river.boats), river.boats, strict=True)],
        "mostHitPoints": limits.HIT_POINTS[-1],
        "throws": [_throw(throw) | {"through": _chances_through(throw)} for throw in _THROWS],
        "highestThrough": {score: _highest_through(score) for score in limits.SCORE},
        "damage": _throw(journey.CAPSIZE_DAMAGE),
        "prizes": [{"id": id, "name": name} for id, name in prizes.items()],
        "endings": _endings(len(prizes)) if tale else None,
        "echoes": _echoes(adventure),
        "rulings": {"ploys": _heading_of("adventure-ploys"), "aftermath": _heading_of("journey-aftermath")},
        "odds": {"labels": _LABELS, "tables": list(odds.tables)},
    }


class _Odds:
    """Tables of the chance of being on time, each kept once.

    A table lists pairs: how many minutes more must be left, and how many labels higher the chance then is.
    """

    def __init__(self, chances: OnTimeSolver) -> None:
        self.chances = chances
        self.tables: dict[tuple[int, ...], int] = {}

    def number(self, curve: Curve, total: int) -> int:
        shares = [weight / total for weight in curve.weights]
        # A float cannot tell the certain from the nearly certain, so the two ends go by the weights.
        possible, certain = bisect_right(curve.weights, 0), bisect_left(curve.weights, total)
        begins = [possible, *(bisect_left(shares, share) for share in _ROUNDS_UP_AT), certain]
        label_from = {place: label for label, place in enumerate(begins, 1) if place < len(shares)}
        table, minutes, label = [], 0, 0
        for place, higher in label_from.items():
            needed = (curve.start + place) * self.chances.tick
            table += [needed - minutes, higher - label]
            minutes, label = needed, higher
        return self.tables.setdefault(tuple(table), len(self.tables))


def _segment(adventure: Adventure, segment: Segment, odds: _Odds) -> Data:
    river, tables = adventure.river, odds.chances.tables(segment.id)
    plainly_closed = journey.must_portage(segment.seems) and journey.must_portage(segment.water)
    passages = []
    for line, curve in () if plainly_closed else tables.called.items():
        may = outcomes(river, segment, line)
        calm = not may.throw and len(tables.called) == 1 and not journey.must_portage(segment.water)
        passage = _passage(
            line.name, "Row through" if calm else f"{capital(line.name)} line", may, river.fight(segment)
        )
        passages.append(passage | {"odds": odds.number(*curve) if may.throw else None})
    on_foot = outcomes(river, segment, walked=True)
    passages.append(_passage("walk", "Walk" if passages else "Carry the boats", on_foot, river.fight(segment)))
    looks = segment.appearance
    truth = journey.water_name(segment.water)
    return {
        "name": adventure.words[segment.id].name,
        "looks": looks,
        "truth": f"It looked {looks}, but it is {truth}." if segment.looks else f"It is {truth}, as it looked.",
        "column": segment.column,
        "next": segment.next,
        "passages": passages,
        "scenes": _encounter(adventure, segment) + _landing(adventure, segment),
        "entering": odds.number(*tables.entering),
        "leaving": odds.number(*tables.leaving),
    }


def _passage(name: str, label: str, may: Outcomes, fight: int) -> Data:
    """The fight's minutes are left to its own scene, where the party may avoid them."""
    times = {"dry": may.dry_minutes - fight, "wet": may.wet_minutes - fight}
    return {"name": name, "label": label, "dice": str(may.throw or ""), **times}


def _encounter(adventure: Adventure, segment: Segment) -> list[Data]:
    if not (meeting := adventure.meetings.get(segment.id)):
        return []
    minutes = adventure.river.fight(segment)
    sure = _way("fight", "Get away" if meeting.deadly else "Fight", "The sure way, or a quick way that failed", minutes)
    ways = [sure, _way("slip", "Slip past", "A quick way that worked")]
    return [_scene("encounter", capital(meeting.foes), f"encounter-{segment.id}", ways, minutes)]


def _landing(adventure: Adventure, segment: Segment) -> list[Data]:
    if not (stop := adventure.landings.get(segment.id)):
        return []
    prize, quick = [segment.id] if stop.prize else [], stop.scene.quick
    ways = [_way("sure", "Stop: the sure way", "", stop.minutes, prize)]
    if quick:
        ways.append(_way("quick", "The quick way works" if quick.fail else "The quick way", quick.name, 0, prize))
    if quick and quick.fail:
        ways.append(_way("failed", "The quick way fails", "Mark what it costs, and any prize"))
    ways.append(_way("pass", "Row on"))
    boon = "" if stop.prize else stop.scene.gain
    return [_scene("landing", stop.scene.title, f"landing-{segment.id}", ways) | {"boon": boon}]


def _narrows(carried: list[str]) -> Data:
    setback = rules.NARROWS_SETBACK_MINUTES
    ways = [_way("through", "Through"), _way("setback", "A boat lost, or beaten", "", setback)]
    if carried:
        ways.insert(0, _way("through-prize", "Through, with the prize", "", 0, carried))
        ways.insert(2, _way("setback-prize", "A boat lost, but the prize won", "", setback, carried))
    ways.append(_way("land", "Round by land", "", rules.NARROWS_BY_LAND_MINUTES))
    return _scene("narrows", "The last narrows", "narrows", ways)


def _scene(kind: str, title: str, anchor: str, ways: list[Data], expected: int = 0) -> Data:
    """The odds allow it the `expected` minutes."""
    return {"kind": kind, "title": title, "anchor": anchor, "ways": ways, "expected": expected}


def _way(name: str, label: str, note: str = "", minutes: int = 0, prizes: list[str] | None = None) -> Data:
    return {"name": name, "label": label, "note": note, "minutes": minutes, "prizes": prizes or []}


def _boat(name: str, boat: PartyBoat) -> Data:
    """`scores` go by who is down: "010" is the second of three."""
    nameless = [journey.Person(f"Rower {seat}") for seat in range(1, journey.BOAT_HOLDS + 1)]
    scores = {}
    for down in product((0, 1), repeat=len(boat.crew or nameless)):
        crew = [replace(person, hp=0 if out else None) for person, out in zip(boat.crew, down, strict=False)]
        scores["".join(map(str, down))] = journey.crew_score(crew) if crew else boat.score
    people = [{"name": person.name, "hp": person.hp} for person in boat.crew or nameless]
    return {"name": name, "score": boat.score, "crew": people, "scores": scores}


def _throw(throw: Throw) -> Data:
    return {"name": str(throw), "least": throw.least, "most": throw.most, **vars(throw)}


def _chances_through(throw: Throw) -> dict[int, str]:
    return {score: percent(chance_under(throw, score)) for score in limits.SCORE}


def _highest_through(score: int) -> int:
    falling = range(score, 0, -1)
    return next(total for total in falling if journey.roll_under(score, Throw(0, 1, total), Scripted()).value)


def _endings(prizes: int) -> dict[str, list[str]]:
    """Each ending's anchor, by the number of prizes. A landing can make them count for more than there are."""
    counts = range(max(prizes, *rules.HAULS.values()) + 1)
    return {
        arrival: [f"ending-{rules.ending(on_time=on_time, prizes=held)}" for held in counts]
        for arrival, on_time in (("onTime", True), ("late", False))
    }


def _echoes(adventure: Adventure) -> list[Data]:
    """What a landing changes further down, to be recalled there if the party stopped."""
    scenes = ((id, stop.scene) for id, stop in adventure.landings.items())
    return [{"segment": id, "title": it.title, **vars(it.later)} for id, it in scenes if it.later]


def _heading_of(rule: str) -> str:
    """The heading that the book's journey page has the rule under."""
    parts = content.load("reference/journey")["parts"]
    return next(
        str(part["heading"]) for part in parts if any(rule in it.get("rules", ()) for it in (part, *part["lines"]))
    )
