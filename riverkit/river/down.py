"""adventure-level: each person's exact chance of reaching 0 hit points by capsizes alone."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from riverkit.chance import chance_under
from riverkit.river.model import River
from riverkit.rules import journey
from riverkit.rules.journey import CAPSIZE_DAMAGE, Water

WARNING_CHANCE = Fraction(1, 4)


class KnockoutRisk(NamedTuple):
    name: str
    hp: int
    chance: Fraction

    @property
    def warned(self) -> bool:
        return self.chance > WARNING_CHANCE


def knockout_risks(river: River, route: Sequence[str]) -> list[KnockoutRisk]:
    """For each person who has hit points, with plain lines and every boat's score unchanged."""
    waters = [river.by_id[id].water for id in route]
    found = []
    for boat in river.boats:
        people = [(person.name, person.hp) for person in boat.crew if person.hp is not None]
        if people:
            weights, total = _damage(boat.score, waters, max(hp for _, hp in people))
            found += [KnockoutRisk(name, hp, 1 - Fraction(sum(weights[:hp]), total)) for name, hp in people]
    return found


def _damage(score: int, waters: Sequence[Water], under: int) -> tuple[list[int], int]:
    """The weight of each total of damage that is `under` a limit, and the weight of all totals."""
    outcomes = CAPSIZE_DAMAGE.sides**CAPSIZE_DAMAGE.count
    one_capsize = {
        hurt: int((chance_under(CAPSIZE_DAMAGE, hurt + 1) - chance_under(CAPSIZE_DAMAGE, hurt)) * outcomes)
        for hurt in range(CAPSIZE_DAMAGE.least, CAPSIZE_DAMAGE.most + 1)
    }
    weights, total = [1], 1
    for water in waters:
        dry, ways = journey.chance_through(score, water).as_integer_ratio()
        step = Counter({0: dry * outcomes}) + Counter({hurt: (ways - dry) * it for hurt, it in one_capsize.items()})
        after = [0] * (len(weights) + max(step))
        for taken, weight in enumerate(weights):
            for hurt, share in step.items():
                after[taken + hurt] += weight * share
        weights, total = after[:under], total * ways * outcomes
    return weights, total
