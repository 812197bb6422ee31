"""The journey's tables."""

from collections.abc import Iterable

from riverkit.base.words import capital
from riverkit.chance import percent
from riverkit.clock import duration
from riverkit.river.bestiary import KINDS
from riverkit.rules import aftermath, journey
from riverkit.rules.journey import Water
from riverkit.view.document import Table, table

LOOKS: dict[Water, str] = {
    1: "slow and easy",
    2: "moderate rapids",
    3: "high, uneven waves",
    4: "long rapids, big rocks",
    5: "violent, with drops",
    "blocked": "trees or rocks",
    "waterfall": "a big fall",
}
HAZARDOUS = [water for water in journey.MINUTES if journey.hazard_dice(water)]


def through(score: int, water: Water) -> str:
    chance = journey.chance_through(score, water)
    return "safe" if chance == 1 else percent(chance)


def timing(water: Water) -> tuple[str, str, str]:
    """The time, the time if capsized, and the hazard roll."""
    throw = journey.hazard_dice(water)
    capsized = duration(journey.segment_minutes(water, capsized=True)) if throw else "–"
    return duration(journey.segment_minutes(water)), capsized, str(throw or "–")


def waters() -> Table:
    rows = ((capital(journey.water_name(water)), looks, *timing(water)) for water, looks in LOOKS.items())
    return table(("Water", "What it is", "Time", "Capsized", "Roll"), rows)


def water_roll() -> Table:
    return table(("d20", "Water"), ((faces, capital(str(stretch))) for faces, stretch in journey.WATER_TABLE))


def hazard_odds(scores: Iterable[int] = range(7, 21)) -> Table:
    head = ("Score", *map(journey.water_name, HAZARDOUS))
    return table(head, ((score, *(through(score, water) for water in HAZARDOUS)) for score in scores))


def monster_roll() -> Table:
    rows = ((faces, capital(kind), KINDS[kind].number) for faces, kind in journey.MONSTER_TABLE)
    return table(("d20", "Monster", "Number"), rows)


def after_capsize() -> Table:
    return table(("d20", "What befalls"), aftermath.TABLE)
