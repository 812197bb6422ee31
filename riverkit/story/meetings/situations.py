"""Which situation each monster is met in."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from riverkit import content
from riverkit.dice import Seeded
from riverkit.river.bestiary import KINDS, MonsterKind
from riverkit.river.model import Monster, River, Segment, segment_id
from riverkit.rules import journey
from riverkit.story.editions.typed import is_stock
from riverkit.story.library import WATERS


def has_own_doing(kind: MonsterKind) -> bool:
    return bool(kind.doing) and not is_stock(kind, "doing")


def situations(kind: MonsterKind) -> dict[str, Any]:
    """All that a kind may be met in, by name."""
    deck = "own" if has_own_doing(kind) else kind.name.replace(" ", "-") if kind.name in KINDS else "any"
    return content.load(f"meetings/{deck}")


def situation_names(river: River) -> dict[str, str]:
    """By segment: the saved one if it still suits, or else one that depends on no other segment."""
    turns = _turns(river)
    return {it.id: _chosen(river, it, it.monster, turns[it.id]) for it in river.segments if it.monster}


def with_situations(river: River) -> River:
    """The river with every monster's situation saved. A new choice repeats none while there are others that suit."""
    turns = _turns(river)
    used = {(it.monster.kind, it.monster.scene) for it in river.segments if it.monster}

    def with_situation(segment: Segment) -> Segment:
        if not (monster := segment.monster):
            return segment
        avoid = {scene for kind, scene in used if kind == monster.kind or not {kind, monster.kind} & KINDS.keys()}
        scene = _chosen(river, segment, monster, turns[segment.id], avoid)
        used.add((monster.kind, scene))
        return replace(segment, monster=replace(monster, scene=scene))

    return replace(river, segments=tuple(map(with_situation, river.segments)))


def _chosen(river: River, segment: Segment, monster: Monster, turn: int, avoid: Collection[str] = ()) -> str:
    deck = situations(river.kinds[monster.kind])
    shuffled = sorted(deck, key=lambda name: Seeded(river.root, "situation", name).roll(10**6))
    start = turn % len(shuffled)
    suiting = [name for name in shuffled[start:] + shuffled[:start] if _suits(deck[name], segment, monster)]
    if monster.scene in suiting:
        return monster.scene
    return next((name for name in suiting if name not in avoid), suiting[0])


def _suits(situation: dict[str, Any], segment: Segment, monster: Monster) -> bool:
    enough = len(monster.hit_points) >= int(situation.get("fewest", 1))
    return enough and (situation.get("water") != "calm" or segment.water in WATERS["calm"])


def _turns(river: River) -> dict[str, int]:
    """Each segment's place in its deck.

    The seed settles what kind would be rolled at every id, whether or not the river has a monster there, or even a
    segment. Dealing to those in order makes repeats rare, and no edit can disturb it.
    """
    dealt: Counter[str] = Counter()
    turns = {}
    for column in range(1, len(river.columns) + 1):
        for place in range(journey.WIDTH):
            id = segment_id(column, place)
            kind = journey.MONSTER_TABLE.roll(Seeded(river.root, "kind", id))
            turns[id] = dealt[kind]
            dealt[kind] += 1
    return {it.id: turns.get(it.id, it.column) for it in river.segments}
