"""From dice to segments. The order of the rolls here is fixed for good: a seed keeps its river."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from riverkit.base import limits
from riverkit.base.tables import RollTable
from riverkit.base.words import plain
from riverkit.dice import Dice, Scripted, Seeded
from riverkit.river.bestiary import KINDS, MonsterKind
from riverkit.river.model import Monster, River, Segment, segment_id
from riverkit.rules import journey


class DraftSegment(NamedTuple):
    """A segment in the rough, quick to roll. `onward` holds places in the next column."""

    stretch: journey.Stretch
    monster_die: int
    side_stream: bool
    onward: list[int]

    @property
    def has_monster(self) -> bool:
        return journey.MONSTER_CHECK[self.monster_die]


Draft = list[list[DraftSegment]]


def draft(seed: str, attempt: int, columns: int, width: int | None) -> Draft:
    """journey-network, journey-water, journey-monsters. One that outgrows the limit is left
    short.
    """
    network, water, monsters = (
        Seeded(seed, attempt, purpose) for purpose in ("network", "water", "monsters")
    )
    rolled: Draft = []
    size = 0
    while len(rolled) < columns:
        branches = (
            journey.next_column(len(rolled[-1]), network, width) if rolled else [journey.Branch(())]
        )
        size += len(branches)
        if size > limits.SEGMENTS:
            break
        for place, branch in enumerate(branches):
            for source in branch.sources:
                rolled[-1][source].onward.append(place)
        rolled.append([])
        for branch in branches:
            stretch = journey.roll_water(water).value
            monster_die = monsters.roll(journey.MONSTER_CHECK.sides)
            rolled[-1].append(DraftSegment(stretch, monster_die, branch.side_stream, []))
    return rolled


def finish(rolled: Draft, seed: str, own: Sequence[MonsterKind]) -> tuple[Segment, ...]:
    """Give the chosen draft its ids, and its monsters their kinds and numbers."""
    segments = []
    for column, drafts in enumerate(rolled, 1):
        for place, it in enumerate(drafts):
            id = segment_id(column, place)
            onward = tuple(segment_id(column + 1, other) for other in it.onward)
            monster = _monster(Scripted(it.monster_die), Seeded(seed, "kind", id), seed, id, own)
            water, looks = it.stretch
            segments.append(Segment(id, water, onward, looks, monster, it.side_stream))
    return tuple(segments)


def creatures(kind: MonsterKind, seed: str, id: str, number: int | None = None) -> Monster:
    return Monster(kind.name, kind.roll_hit_points(Seeded(seed, "creatures", id), number))


def _monster(
    dice: Dice, kind_dice: Dice, seed: str, id: str, own: Sequence[MonsterKind]
) -> Monster | None:
    weights = [(kind.weight, kind.name) for kind in own if kind.weight]
    table = RollTable.weighted(weights) if weights else journey.MONSTER_TABLE
    name = journey.monster_check(dice, kind_dice, table).value
    if not name:
        return None
    kinds = KINDS | {kind.name: kind for kind in own}
    return creatures(kinds[name], seed, id)


def reroll(river: River, ids: Sequence[str], seed: str) -> River:
    """The same river, with new water and monsters in the named segments."""
    chosen = {river.segment(id).id for id in ids}
    seed = f"{plain(seed)}\nagain"

    def again(segment: Segment) -> Segment:
        dice = Seeded(seed, segment.id)
        water, looks = journey.roll_water(dice).value
        monster = _monster(dice, dice, seed, segment.id, river.monsters)
        return replace(segment, water=water, looks=looks, monster=monster)

    return replace(river, segments=tuple(again(s) if s.id in chosen else s for s in river.segments))
