"""The journey: a day's race down a branching river."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from math import floor, prod
from typing import Literal, NamedTuple

from riverkit.base.errors import RiverkitError
from riverkit.base.events import Event
from riverkit.base.tables import RollTable
from riverkit.chance import chance_under
from riverkit.dice import Dice, Roll, Scripted, Throw

# journey-race, journey-length
SEGMENTS = 16
MILES_A_SEGMENT = 3
MINUTES_ALLOWED_A_SEGMENT = 60
BOAT_HOLDS = 3


def default_deadline(segments: int = SEGMENTS) -> int:
    """journey-length: minutes from dawn to sunset."""
    return segments * MINUTES_ALLOWED_A_SEGMENT


def on_time(minutes: int, deadline: int) -> bool:
    """journey-race: arriving at the very deadline will do."""
    return minutes <= deadline


# journey-network, journey-width
BRANCH_TABLE = RollTable(6, (1, 3, "straight"), (4, 5, "fork"), (6, 6, "merge"))
WIDTH = 4


class Branch(NamedTuple):
    """A segment of a new column. `sources` are the places, from 0 at the left bank, that flow into
    it.
    """

    sources: tuple[int, ...]
    side_stream: bool = False

    def __str__(self) -> str:
        sources = " and ".join(f"branch {place + 1}" for place in self.sources)
        return f"from {sources}, with a side stream" if self.side_stream else f"from {sources}"


def next_column(abreast: int, dice: Dice, width: int | None = WIDTH) -> list[Branch]:
    """journey-network, journey-width: every branch rolls; merges resolve, then forks while there is
    room.
    """
    rolled = tuple(BRANCH_TABLE.roll(dice) for _ in range(abreast))
    return list(_column_after(rolled, width))


# The search for a fair river rolls thousands of columns, and four branches can fall in 81 ways.
@lru_cache(maxsize=256)
def _column_after(rolled: tuple[str, ...], width: int | None) -> list[Branch]:
    abreast = len(rolled)
    partners = _pair_up(rolled)
    merges = len(partners) // 2
    room = abreast if width is None else width - (abreast - merges)
    column = []
    for place, course in enumerate(rolled):
        if place in partners:
            if place < partners[place]:
                column.append(Branch((place, partners[place])))
        elif course == "fork" and room > 0:
            column += [Branch((place,)), Branch((place,))]
            room -= 1
        else:
            column.append(Branch((place,), side_stream=course == "merge"))
    return column


def _pair_up(rolled: Sequence[str]) -> dict[int, int]:
    """Each merging branch's partner: a neighbour that also merges, else the right-hand one, else
    the left.
    """
    partners: dict[int, int] = {}
    free = {place for place, course in enumerate(rolled) if course != "fork"}
    for place, course in enumerate(rolled):
        if course == "merge" and place in free:
            neighbours = [other for other in (place + 1, place - 1) if other in free]
            for other in sorted(neighbours, key=lambda other: rolled[other] != "merge"):
                partners |= {place: other, other: place}
                free -= {place, other}
                break
    return partners


# journey-water, journey-looks, journey-portage
Water = int | Literal["blocked", "waterfall"]

PORTAGE_MINUTES = 180
MINUTES: dict[Water, int] = {
    1: 90,
    2: 60,
    3: 45,
    4: 30,
    5: 15,
    "blocked": PORTAGE_MINUTES,
    "waterfall": PORTAGE_MINUTES,
}


def water_name(water: Water) -> str:
    return f"Type {water}" if isinstance(water, int) else water


def must_portage(water: Water) -> bool:
    """journey-portage"""
    return not isinstance(water, int)


class Stretch(NamedTuple):
    """journey-looks: what a segment is and, if it deceives, what it looks like."""

    water: Water
    looks: Water | None = None

    def __str__(self) -> str:
        truth = water_name(self.water)
        return f"looks like {water_name(self.looks)}, is {truth}" if self.looks else truth


WATER_TABLE = RollTable(
    20,
    (1, 2, Stretch(1)),
    (3, 6, Stretch(2)),
    (7, 9, Stretch(3)),
    (10, 12, Stretch(4)),
    (13, 14, Stretch(5)),
    (15, 15, Stretch("blocked")),
    (16, 16, Stretch("waterfall")),
    (17, 17, Stretch(2, looks=1)),
    (18, 18, Stretch(3, looks=2)),
    (19, 19, Stretch(4, looks=2)),
    (20, 20, Stretch(2, looks=4)),
)


def roll_water(dice: Dice) -> Event[Stretch]:
    """journey-water"""
    return _water_for(dice.roll(WATER_TABLE.sides))


@cache
def _water_for(face: int) -> Event[Stretch]:
    roll = Roll(Throw(1, WATER_TABLE.sides), (face,))
    stretch = WATER_TABLE[face]
    return Event("journey-water", f"d20 ({face}): {stretch}", stretch, (roll,))


# journey-score
FEWEST_ROWERS = 2


def rowing_score(*rowers: tuple[int, int]) -> Event[int]:
    """journey-score: each rower is a pair of Strength and Dexterity. A half rounds up."""
    if not rowers:
        raise RiverkitError("a boat needs someone to row")
    best = [max(abilities) for abilities in rowers]
    average = Fraction(sum(best), len(best))
    score = floor(average + Fraction(1, 2))
    sums = f"({' + '.join(map(str, best))}) / {len(best)} = {float(average):.4g}"
    return Event("journey-score", f"{sums}: score {score}", score)


@dataclass(frozen=True)
class Person:
    """Someone in a boat. Only a passenger may lack abilities. `acrobatics` is for the battle
    map.
    """

    name: str
    strength: int | None = None
    dexterity: int | None = None
    passenger: bool = False
    hp: int | None = None
    acrobatics: int | None = None
    level: int | None = None


def crew_score(crew: Sequence[Person]) -> int | None:
    """journey-score: the score of those still fit to row, or None if nobody is."""
    fit = [
        (person.passenger, (person.strength, person.dexterity))
        for person in crew
        if person.strength and person.dexterity and person.hp != 0
    ]
    rowers = [abilities for passenger, abilities in fit if not passenger]
    for passenger, abilities in fit:
        if passenger and len(rowers) < FEWEST_ROWERS:
            rowers.append(abilities)
    return rowing_score(*rowers).value if rowers else None


# journey-hazard, journey-capsize, journey-party
GENTLEST_HAZARD = 2
CAPSIZE_DAMAGE = Throw(1, 4, -1)
CAPSIZE_SLOWS = 2


@cache
def hazard_dice(water: Water, more: int = 0) -> Throw | None:
    """journey-hazard: a d6 for each Type. Calm water and portages need no roll.

    House rules give `more` dice or fewer, but always leave one.
    """
    if isinstance(water, int) and water >= GENTLEST_HAZARD:
        return Throw(max(water + more, 1), 6)
    return None


def hazard_roll(score: int, water: Water, dice: Dice, more: int = 0) -> Event[bool]:
    """journey-hazard: true if the boat gets through."""
    if throw := hazard_dice(water, more):
        return roll_under(score, throw, dice)
    return Event("journey-hazard", f"{water_name(water)}: no roll", True)


def roll_under(score: int, throw: Throw, dice: Dice) -> Event[bool]:
    """journey-hazard: a tie fails."""
    roll = throw.roll(dice)
    through = roll.total < score
    verdict = f"under {score}: through" if through else f"not under {score}: capsized"
    return Event("journey-hazard", f"{roll}, {verdict}", through, (roll,))


@cache
def cannot_fail(score: int, throw: Throw) -> bool:
    """journey-hazard: even the worst dice would get through."""
    return roll_under(score, throw, Scripted(*[throw.sides] * throw.count)).value


def chance_through(score: int, water: Water) -> Fraction:
    """journey-hazard"""
    throw = hazard_dice(water)
    return chance_under(throw, score) if throw else Fraction(1)


def chance_all_through(scores: Sequence[int], water: Water) -> Fraction:
    """journey-party: the chance that no boat capsizes."""
    return Fraction(prod(chance_through(score, water) for score in scores))


def capsize_damage(dice: Dice) -> Event[int]:
    """journey-capsize: what one person takes."""
    roll = CAPSIZE_DAMAGE.roll(dice)
    return Event("journey-capsize", f"{roll} damage", roll.total, (roll,))


# journey-monsters
MONSTER_CHECK = RollTable(6, (1, 1, True), (2, 6, False))
MONSTER_TABLE = RollTable(
    20,
    (1, 4, "giant beaver"),
    (5, 6, "giant crab"),
    (7, 8, "crocodile"),
    (9, 10, "giant eagle"),
    (11, 13, "giant otter"),
    (14, 14, "roc"),
    (15, 16, "giant snapping turtle"),
    (17, 19, "giant wasp"),
    (20, 20, "water weird"),
)
FIGHT_MINUTES = 15


def monster_check(
    dice: Dice, kind_dice: Dice | None = None, table: RollTable[str] = MONSTER_TABLE
) -> Event[str | None]:
    """journey-monsters: the kind that attacks, if any does."""
    check = Throw(1, MONSTER_CHECK.sides).roll(dice)
    if not MONSTER_CHECK[check.total]:
        return Event("journey-monsters", f"d6 ({check.total}): no monster", None, (check,))
    roll = Throw(1, table.sides).roll(kind_dice or dice)
    kind = table[roll.total]
    text = f"d6 ({check.total}), d{table.sides} ({roll.total}): {kind}"
    return Event("journey-monsters", text, kind, (check, roll))


def segment_minutes(
    water: Water, *, capsized: bool = False, walked: bool = False, fight: int = 0
) -> int:
    """journey-capsize, journey-party: the time doubles once, however many boats go over. A fight
    never does.
    """
    if walked or must_portage(water):
        return PORTAGE_MINUTES + fight
    return MINUTES[water] * (CAPSIZE_SLOWS if capsized else 1) + fight


# journey-fair: the obvious route's chance of being on time, in percent, ends included.
DIFFICULTIES = {"easy": (70, 90), "fair": (40, 70), "hard": (15, 40)}

# zoom-in
FLOW_FEET = {1: 20, 2: 30, 3: 40, 4: 50, 5: 90}
GENTLEST_RAPIDS = 3


def zoom_in(water: int) -> Event[int]:
    """zoom-in: a Type of water as the round-by-round rules see it. The value is the flow."""
    on_grid = "rapids" if water >= GENTLEST_RAPIDS else "gentle water"
    flow = FLOW_FEET[water]
    return Event("zoom-in", f"Type {water}: a flow of {flow} ft, or {on_grid} on the grid", flow)
