"""contest-simulation: what a simulated party knows as it chooses, which is what players would."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from riverkit.dice import Roll, Throw
from riverkit.game.course import WhiteWater
from riverkit.game.state import State, score_of
from riverkit.rules import contest
from riverkit.rules.effects import Effects
from riverkit.rules.journey import Water


class Offer(NamedTuple):
    """A way, as players would judge it. They are not told what failure costs."""

    name: str
    price: Effects
    gives: Effects
    check: str


class Knowledge(NamedTuple):
    """`looks` is for this segment or the branches ahead, and `truths` for those that are known.

    `rapid` is the big water that they face. `found` says, of each landing that they have searched,
    whether it held a prize.
    """

    state: State
    columns_left: int
    looks: Mapping[str, Water]
    truths: Mapping[str, Water]
    scene: str
    offers: tuple[Offer, ...]
    found: Mapping[str, bool]
    rapid: WhiteWater | None
    allowance_to_come: int

    def chance_heave_saves(self, person: int) -> float:
        boat = self.state.people[person].boat
        return _chance_heave_saves(self.state.attempts[boat].faces, score_of(self.state, boat))


@lru_cache(4096)
def _chance_heave_saves(faces: tuple[int, ...], score: int) -> float:
    return float(contest.chance_heave_saves(Roll(Throw(len(faces), 6), faces), score))
