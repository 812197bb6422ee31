"""adventure-meeting: choose the situation that each monster is met in."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from riverkit.dice import Seeded
from riverkit.files.library import STOCK
from riverkit.files.values import slug
from riverkit.river.bestiary import MonsterKind, stock_of
from riverkit.river.errand import WATERS, Situation
from riverkit.river.model import Monster, River, Segment, segment_id
from riverkit.rules import journey
from riverkit.rules.effects import Sight
from riverkit.story.choose_fresh import staleness
from riverkit.story.editions.stat_blocks import is_stock


def has_own_doing(kind: MonsterKind) -> bool:
    return bool(kind.doing) and not is_stock(kind, "doing")


def situations(river: River, kind: MonsterKind) -> dict[str, Situation]:
    """All that a kind may be met in, by name."""
    deck = "own" if has_own_doing(kind) else slug(kind.name) if stock_of(kind) else "any"
    return {**STOCK.meetings[deck], **_own_situations(river, kind)}


def _own_situations(river: River, kind: MonsterKind) -> dict[str, Situation]:
    if not river.content.meetings:
        return {}
    decks = [slug(kind.many), slug(kind.name)]
    if not stock_of(kind) and not has_own_doing(kind):
        decks.insert(0, "any")
    return {name: it for deck in decks for name, it in river.content.meetings.get(deck, {}).items()}


def situation_names(river: River) -> dict[str, str]:
    """By segment: the saved one if it still suits, or else one that depends on no other segment."""
    turns = _turns(river.root, len(river.columns))
    return {it.id: _chosen(river, it, it.monster, turns) for it in river.segments if it.monster}


def with_situations(river: River) -> River:
    """The river with every monster's situation saved. A new choice repeats none while there are
    others that suit.
    """
    turns = _turns(river.root, len(river.columns))
    used = {(it.monster.kind, it.monster.scene) for it in river.segments if it.monster}

    def with_situation(segment: Segment) -> Segment:
        if not (monster := segment.monster):
            return segment
        # A user's own kinds share one deck.
        shares = {
            kind
            for kind, _ in used
            if not (stock_of(river.kinds[kind]) or stock_of(river.kinds[monster.kind]))
        }
        dealt = [scene for kind, scene in used if kind == monster.kind or kind in shares]
        scene = _chosen(river, segment, monster, turns, dealt)
        used.add((monster.kind, scene))
        return replace(segment, monster=replace(monster, scene=scene))

    return replace(river, segments=tuple(map(with_situation, river.segments)))


def without_stale_situations(river: River) -> River:
    """For a new story: those that it should not have drawn are left to be chosen again."""

    def checked(segment: Segment) -> Segment:
        if not (monster := segment.monster):
            return segment
        situation = situations(river, river.kinds[monster.kind]).get(monster.scene)
        is_stale = any(staleness(river, monster.scene, situation, ()))
        return replace(segment, monster=replace(monster, scene="")) if is_stale else segment

    return replace(river, segments=tuple(map(checked, river.segments)))


def _chosen(
    river: River,
    segment: Segment,
    monster: Monster,
    turns: Mapping[str, int],
    dealt: Sequence[str] = (),
) -> str:
    deck = situations(river, river.kinds[monster.kind])
    own = _own_situations(river, river.kinds[monster.kind])
    shuffled = sorted(deck, key=partial(_lot, river.root))
    start = turns.get(segment.id, segment.column) % len(shuffled)
    suiting = [
        name for name in shuffled[start:] + shuffled[:start] if _suits(deck[name], segment, monster)
    ]
    if monster.scene in suiting:
        return monster.scene

    def order(id: str) -> tuple[object, ...]:
        # With no errand the choice is not saved, so it must stay as the seed has always made it.
        shows_nothing = bool(river.errand) and not segment.next and Sight() in deck[id].loot_gives
        return staleness(river, id, deck[id], dealt), id not in own, shows_nothing

    return min(suiting, key=order)


@lru_cache(maxsize=10_000)
def _lot(seed: str, situation: str) -> int:
    return Seeded(seed, "situation", situation).roll(10**6)


def _suits(situation: Situation, segment: Segment, monster: Monster) -> bool:
    enough = len(monster.hit_points) >= situation.fewest
    return enough and segment.water in WATERS.get(situation.water, (segment.water,))


@lru_cache(maxsize=100)
def _turns(seed: str, columns: int) -> Mapping[str, int]:
    """Each segment's place in its deck.

    The seed settles what kind would be rolled at every id, whether or not the river has a monster
    there, or even a segment. Dealing to those in order makes repeats rare, and no edit can disturb
    it.
    """
    dealt: Counter[str] = Counter()
    turns = {}
    for column in range(1, columns + 1):
        for place in range(journey.WIDTH):
            id = segment_id(column, place)
            kind = journey.MONSTER_TABLE.roll(Seeded(seed, "kind", id))
            turns[id] = dealt[kind]
            dealt[kind] += 1
    return turns
