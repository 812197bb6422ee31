"""A river: everything that a pack is made from."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise
from string import ascii_uppercase

from riverkit.base.errors import RiverkitError
from riverkit.base.printing import Printing
from riverkit.base.words import listed, plain, quoted, suggestion
from riverkit.rapids.grid import Grid
from riverkit.rapids.site import USUAL_WETNESS
from riverkit.river.bestiary import STOCK_KINDS, MonsterKind
from riverkit.river.errand import Errand, Landing, Library
from riverkit.river.party import TITLE, USUAL_BOATS, PartyBoat, Setting
from riverkit.river.rapid import BigWater
from riverkit.rules import boats as boat_rules
from riverkit.rules import journey
from riverkit.rules.contest import USUAL_LEAD
from riverkit.rules.journey import Water
from riverkit.rules.level import USUAL_LEVEL
from riverkit.rules.table import BIG_WATERS


@lru_cache(maxsize=8192)
def segment_id(column: int, place: int) -> str:
    """journey-network: 7A, 7B, and after 7Z, 7AA. `place` is from 0 at the left bank."""
    letters = ""
    while place >= 0:
        place, letter = divmod(place, len(ascii_uppercase))
        letters = ascii_uppercase[letter] + letters
        place = place - 1
    return f"{column}{letters}"


@lru_cache(maxsize=8192)
def position(id: str) -> tuple[int, int, str]:
    """Sorts ids downstream, and then from the left bank. The column comes first."""
    letters = id.lstrip("0123456789")
    return int(id.removesuffix(letters)), len(letters), letters


def typed_id(text: str) -> str:
    return "".join(text.upper().split()).lstrip("0")


@dataclass(frozen=True)
class Monster:
    """`scene` names the situation that it is met in. Left empty, that is derived when printing."""

    kind: str
    hit_points: tuple[int, ...]
    scene: str = ""


@dataclass(frozen=True)
class Segment:
    """`name` and `read_aloud` are the user's own; left empty, they are derived when printing."""

    id: str
    water: Water
    next: tuple[str, ...] = ()
    looks: Water | None = None
    monster: Monster | None = None
    side_stream: bool = False
    name: str = ""
    read_aloud: str = ""
    note: str = ""

    @property
    def column(self) -> int:
        return position(self.id)[0]

    @property
    def seems(self) -> Water:
        """journey-looks: what the party sees."""
        return self.looks or self.water

    @property
    def appearance(self) -> str:
        """Words to follow "it looks"."""
        closed = {"blocked": "blocked", "waterfall": "like a waterfall"}
        return closed.get(str(self.seems), f"like {journey.water_name(self.seems)}")


@dataclass(frozen=True)
class Rolled:
    """journey-fair: how a river was come by. `moved_from` is the usual deadline, if it had to
    move.
    """

    difficulty: str
    rivers: int
    width: int | None = journey.WIDTH
    moved_from: int | None = None
    nearest: bool = False


@dataclass(frozen=True)
class BattleMap:
    """What is asked of the battle map. Whatever is left out is derived from the river and its
    boats.
    """

    wetness: str = USUAL_WETNESS
    craft: str = boat_rules.ROWBOAT.name
    acrobatics: tuple[int, ...] = ()
    grid: Grid | None = None
    site: str = "narrows"
    fleet: tuple[str, ...] = ()
    plan: str = ""


@dataclass(frozen=True)
class River:
    """`segments` run downstream, and from the left bank. `monsters` is the user's own table, if
    any.

    `rival` is the captain's lead in minutes. It counts only where there is an errand. `content` is
    what it holds of the user's own, and `printing` how its pack was made. `drawn` has the
    checksums of drawn.py, and `avoid` the ids of what its group has met already, the latest last.
    """

    segments: tuple[Segment, ...]
    deadline: int
    boats: tuple[PartyBoat, ...] = USUAL_BOATS
    title: str = TITLE
    seed: str = ""
    fight_minutes: int = journey.FIGHT_MINUTES
    setting: Setting = Setting()
    monsters: tuple[MonsterKind, ...] = ()
    rolled: Rolled | None = None
    battle_map: BattleMap = BattleMap()
    level: int = USUAL_LEVEL
    country: str = ""
    errand: Errand | None = None
    landings: tuple[Landing, ...] = ()
    rival: int | None = USUAL_LEAD
    content: Library = field(default=Library(), hash=False)
    printing: Printing = field(default_factory=Printing)
    drawn: frozenset[str] = field(default=frozenset(), compare=False)
    big_water: tuple[BigWater, ...] = ()
    hours: float = 0
    gentle: bool = False
    avoid: tuple[str, ...] = ()

    @cached_property
    def by_id(self) -> dict[str, Segment]:
        return {segment.id: segment for segment in self.segments}

    @cached_property
    def columns(self) -> list[list[Segment]]:
        columns: list[list[Segment]] = [[] for _ in range(self.segments[-1].column)]
        for segment in self.segments:
            columns[segment.column - 1].append(segment)
        return columns

    @cached_property
    def kinds(self) -> dict[str, MonsterKind]:
        return STOCK_KINDS | {kind.name: kind for kind in self.monsters}

    @cached_property
    def big_water_ids(self) -> set[str]:
        """Those where it is played. The river keeps any other, for it may be the user's work."""
        placed = (self.by_id[it.segment] for it in self.big_water)
        return {it.id for it in placed if self.errand and it.water in BIG_WATERS}

    @property
    def is_a_journey(self) -> bool:
        return bool(self.errand and self.errand.is_a_journey)

    @property
    def has_narrows(self) -> bool:
        """A journey has no ambush, and one sheet has no room for it."""
        return not self.is_a_journey and self.printing.layout != "sheet"

    @property
    def has_rival(self) -> bool:
        return bool(self.errand) and self.rival is not None and not self.is_a_journey

    @cached_property
    def root(self) -> str:
        """What everything derived is seeded from."""
        return plain(self.seed or self.title)

    @cached_property
    def scores(self) -> tuple[int, ...]:
        return tuple(boat.score for boat in self.boats)

    def fight(self, segment: Segment) -> int:
        return self.fight_minutes if segment.monster else 0

    def foes(self, monster: Monster) -> str:
        """Such as "3 giant otters"."""
        return self.kinds[monster.kind].counted(len(monster.hit_points))

    def segment(self, id: str) -> Segment:
        """A segment by its id, however it was typed."""
        if (found := self.by_id.get(typed_id(id))) is None:
            raise RiverkitError(
                f"this river has no segment {quoted(id)}. {suggestion(typed_id(id), self.by_id)}"
            )
        return found

    def below(self, segment: Segment) -> Iterator[Segment]:
        """The segments that can be reached from this one, column by column, and from the left
        bank.
        """
        ids = set(segment.next)
        for column in self.columns[segment.column :]:
            reached = [it for it in column if it.id in ids]
            yield from reached
            ids = {id for it in reached for id in it.next}

    def route(self, ids: Sequence[str]) -> list[Segment]:
        """journey-length: a whole way from the start to the town."""
        route = [self.segment(id) for id in ids]
        if not route or route[0] != self.segments[0]:
            raise RiverkitError(f"a route starts at {self.segments[0].id}.")
        for here, there in pairwise(route):
            if there.id not in here.next:
                leads = listed(here.next, "or") or "the town"
                raise RiverkitError(
                    f"the route goes from {here.id} to {there.id}, but {here.id} leads to {leads}."
                )
        if route[-1].next:
            raise RiverkitError(
                f"the route stops at {route[-1].id}. Go on to {listed(route[-1].next, 'or')}."
            )
        return route
