"""boats-how-much: what a battle map does to a party."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from riverkit.base import even_runs
from riverkit.base.errors import RiverkitError
from riverkit.base.words import capital, counted, listed
from riverkit.chance import percent
from riverkit.rapids import passage, steering
from riverkit.rapids.grid import Grid, Landmarks, landmarks
from riverkit.rapids.passage import Descent
from riverkit.rapids.spills import Crew
from riverkit.rules import boats
from riverkit.rules.boats import Craft

USUAL_ACROBATICS = 5
USUAL_PARTY = (Crew(boats.ROWBOAT, (USUAL_ACROBATICS,) * 3),) * 2
USUAL_WETNESS = "splashy"


def crews_for(craft: Craft, acrobatics: Sequence[int]) -> tuple[Crew, ...]:
    """People in the order given, spread evenly over as few boats as will hold them."""
    return tuple(
        Crew(craft, tuple(acrobatics[run.start : run.stop]))
        for run in even_runs(len(acrobatics), craft.holds)
    )


def crews_in(fleet: Sequence[Craft], acrobatics: Sequence[int]) -> tuple[Crew, ...]:
    """boats-fleet: one person in each boat, and the rest filling them in order. People keep their
    order too.
    """
    people = counted(len(acrobatics), "person", "people")
    room = sum(craft.holds for craft in fleet)
    if len(acrobatics) > room:
        raise RiverkitError(
            f"there is room for {room} in {in_words(fleet)}, and the party is {people}. Add a boat."
        )
    if len(acrobatics) < len(fleet):
        raise RiverkitError(
            f"{len(fleet)} boats need someone in each, and the party is {people}. Leave a boat out."
        )
    crews = []
    waiting = tuple(acrobatics)
    for number, craft in enumerate(fleet, 1):
        boats_to_come = len(fleet) - number
        seats = min(craft.holds, len(waiting) - boats_to_come)
        crews.append(Crew(craft, waiting[:seats]))
        waiting = waiting[seats:]
    return tuple(crews)


def in_words(fleet: Iterable[Craft]) -> str:
    """Such as "a raft and 2 canoes"."""
    alike = Counter(craft.name for craft in fleet)
    return listed(
        counted(number, name) if number > 1 else f"a {name}" for name, number in alike.items()
    )


def craft_names(crews: Sequence[Crew]) -> list[str]:
    """For boats with no names of their own: such as "Raft", "Canoe 1" and "Canoe 2"."""
    kinds = [capital(crew.craft.name) for crew in crews]
    return [
        f"{it} {kinds[:place].count(it) + 1}" if kinds.count(it) > 1 else it
        for place, it in enumerate(kinds)
    ]


@dataclass(frozen=True)
class Site:
    """A battle map, the party that it is judged for, and the wetness and kind of site that were
    asked of it.

    `cover` is its country's: what its banks are drawn with.
    """

    grid: Grid
    crews: tuple[Crew, ...] = USUAL_PARTY
    wetness: str = USUAL_WETNESS
    kind: str = boats.USUAL_SITE
    cover: str = "trees"

    @cached_property
    def landmarks(self) -> Landmarks:
        return landmarks(self.grid, self.kind)

    @property
    def fleet(self) -> str:
        return in_words(crew.craft for crew in self.crews)

    @property
    def people(self) -> int:
        return sum(len(crew.acrobatics) for crew in self.crews)

    @cached_property
    def drifting(self) -> Fraction:
        """The expected number overboard if nobody rows."""
        return self._total(passage.drifting_overboard)

    @cached_property
    def steering(self) -> Fraction:
        """The expected number overboard if one person in each boat may row once a round."""
        return self._total(steering.steering_overboard)

    def _total(self, overboard: Callable[[Grid, Crew], Fraction]) -> Fraction:
        alike = Counter(self.crews)
        return Fraction(sum(number * overboard(self.grid, crew) for crew, number in alike.items()))

    @property
    def smallest_crews(self) -> list[Crew]:
        """One for each craft. Where it can steer, so can every boat of that craft."""
        crafts = dict.fromkeys(crew.craft for crew in self.crews)
        return [
            min((it for it in self.crews if it.craft == craft), key=lambda it: it.strokes)
            for craft in crafts
        ]

    @cached_property
    def clean_lines(self) -> dict[Craft, Descent | None]:
        """For each craft, the line with no check on it that takes the fewest strokes, if everyone
        may row.
        """
        return {
            crew.craft: steering.clean_line(self.grid, crew.craft, crew.strokes)
            for crew in self.smallest_crews
        }

    @cached_property
    def share(self) -> Fraction:
        return self.drifting / self.people

    @property
    def miss(self) -> Fraction:
        """How far the share overboard lies outside the band."""
        low, high = (Fraction(end, 100) for end in boats.WETNESS[self.wetness])
        return max(low - self.share, self.share - high, Fraction(0))

    @property
    def verdict(self) -> str:
        low, high = boats.WETNESS[self.wetness]
        band = f"{self.wetness} ({low}-{high}%)"
        share = percent(self.share)
        if self.miss and share in (f"{low}%", f"{high}%"):
            # Rounding would put it inside the band.
            share = f"just {'under' if 100 * self.share < low else 'over'} {share}"
        drifting = f"{share} of a drifting party goes overboard"
        if self.miss:
            return f"{drifting}. That is outside the band for {band}."
        return f"{drifting}: {band}."
