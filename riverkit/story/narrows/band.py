"""adventure-narrows: a captain, bruisers and archers, who together fit the party's budget."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import accumulate, cycle, islice
from math import ceil
from typing import Any, Literal, NamedTuple

from riverkit import content
from riverkit.base.text import Text
from riverkit.dice import Dice, Throw
from riverkit.river.bestiary import MonsterKind
from riverkit.rules.level import FOES_A_CHARACTER, Party, Threat, Unit
from riverkit.story.editions import Creature, Edition

Role = Literal["captain", "bruiser", "archer"]
HIRED: tuple[Role, ...] = ("bruiser", "archer")
CAPTAINS_SHARE: dict[Unit, Fraction] = {"XP": Fraction(2, 5), "Hit Dice": Fraction(1, 4)}
# Every plan needs two of each. More than eight are slow to run, so they come only when none
# stronger can be hired.
FEWEST = 4
USUAL = 6
MANY = 8
MOST = 11


class Foe(NamedTuple):
    """`label` is on its cut-out. One that the budget does not cover is there, but never
    `fights`.
    """

    label: str
    role: Role
    hit_points: int
    fights: bool = True


class Rank(NamedTuple):
    kind: MonsterKind
    creature: Creature

    @property
    def cost(self) -> Fraction:
        return self.creature.threat.cost


@dataclass(frozen=True)
class Band:
    """The captain comes first. `cost` is that of those who fight, in the same `unit` as the
    `budget`.

    `leave_out` has labels for one character fewer, then further labels for two fewer, and so on.
    Any may be empty.
    """

    foes: tuple[Foe, ...]
    ranks: dict[Role, Rank]
    cost: Fraction
    budget: Fraction
    unit: Unit
    leave_out: tuple[tuple[str, ...], ...]

    @property
    def figures(self) -> dict[Role, list[Text]]:
        return {role: rank.creature.lines for role, rank in self.ranks.items()}

    def of(self, role: Role) -> list[Foe]:
        return [foe for foe in self.foes if foe.role == role]


def hire(party: Party, edition: Edition, dice: Dice, captain: MonsterKind | None = None) -> Band:
    """A user's own `captain` has its figures as given, and the hirelings have what it leaves of the
    budget.
    """
    tiers = _tiers(edition)
    unit = tiers[0]["captain"].creature.threat.unit
    budget = party.budget(unit)
    places = FOES_A_CHARACTER * party.size - 1
    share = max(CAPTAINS_SHARE[unit], Fraction(1, 1 + places))
    captains = [tier["captain"] for tier in tiers]
    within_share = [rank for rank in captains if rank.cost <= budget * share]
    usual = within_share[-1] if within_share else captains[0]
    leader = _own_captain(captain, party, edition, unit) if captain else usual

    def affordable(tier: dict[Role, Rank], most: int) -> list[Role]:
        """A bruiser and an archer by turns, for as long as the budget lasts."""
        roles = list(islice(cycle(HIRED), min(most, places)))
        totals = accumulate(tier[role].cost for role in roles)
        return [
            role for role, total in zip(roles, totals, strict=True) if leader.cost + total <= budget
        ]

    led = [tier for tier in tiers if max(tier[role].cost for role in HIRED) <= usual.cost]
    full_bands = [tier for tier in led if len(affordable(tier, USUAL)) == min(USUAL, places)]
    hired = full_bands[-1] if full_bands else tiers[0]
    fighters = affordable(hired, MOST if hired is tiers[-1] else MANY)
    present = list(islice(cycle(HIRED), max(len(fighters), FEWEST)))
    ranks: dict[Role, Rank] = {**hired, "captain": leader}

    # A captain with a poor roll would fall to one blow, and end the fight before it began.
    average = captain.usual_hit_points if captain else ceil(leader.kind.hit_dice.mean)
    foes = [Foe("Captain", "captain", leader.creature.hit_points or average)]
    for role in HIRED:
        kind, creature = hired[role]
        for place in range(present.count(role)):
            hit_points = creature.hit_points or kind.hit_dice.roll(dice).total
            foes.append(Foe(str(len(foes)), role, hit_points, place < fighters.count(role)))
    cost = sum((ranks[foe.role].cost for foe in foes if foe.fights), Fraction(0))
    leave_out = tuple(_leave_out(foes, ranks, budget, party.size))
    return Band(tuple(foes), ranks, cost, budget, unit, leave_out)


def _own_captain(kind: MonsterKind, party: Party, edition: Edition, unit: Unit) -> Rank:
    """One with Hit Dice and no challenge rating takes the same share of a budget that is in XP."""
    creature = edition.creature(kind)
    share = creature.threat.cost / party.budget(creature.threat.unit)
    return Rank(kind, creature._replace(threat=Threat(share * party.budget(unit), unit)))


def _leave_out(
    foes: Sequence[Foe], ranks: dict[Role, Rank], budget: Fraction, size: int
) -> Iterator[tuple[str, ...]]:
    """Each absent character takes an equal share of the budget. The role that has more goes
    first.
    """
    left = [foe for foe in foes[1:] if foe.fights]
    for people in range(size - 1, 0, -1):
        purse = budget * people / size - ranks["captain"].cost
        gone = []
        while left and (
            sum(ranks[foe.role].cost for foe in left) > purse
            or len(left) >= FOES_A_CHARACTER * people
        ):
            roles = [foe.role for foe in left]
            last = max(reversed(left), key=lambda foe: roles.count(foe.role))
            left.remove(last)
            gone.append(last.label)
        yield tuple(sorted(gone, key=int))


@cache
def _tiers(edition: Edition) -> list[dict[Role, Rank]]:
    return [_ranks(tier, edition) for tier in content.load("narrows/foes")["tiers"]]


def _ranks(tier: dict[str, Any], edition: Edition) -> dict[Role, Rank]:
    foes = content.load("narrows/foes")
    ranks = {}
    for role, arms in foes["roles"].items():
        blows = f"{tier['blows']} × " if tier["blows"] > 1 else ""
        weapons = (
            f"{blows}{name} {replace(Throw.of(damage), plus=tier['plus'])}"
            for name, damage in arms["weapons"]
        )
        kind = MonsterKind(
            role,
            hit_dice=Throw.of(tier["hit_dice"]),
            armor_class=str(tier["armor_class"]),
            move='9"',
            thac0=str(tier["thac0"]),
            attacks=", or ".join(weapons),
            special=arms.get("special", ""),
            morale=arms["morale"],
        )
        ranks[role] = Rank(kind, edition.creature(kind, tier[role]))
    return ranks
