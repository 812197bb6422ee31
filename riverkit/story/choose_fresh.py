"""table-gentle, table-journey, table-again: what a river should not draw."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import is_dataclass
from functools import lru_cache

from riverkit.river.errand import Later
from riverkit.river.model import River
from riverkit.rules.effects import Edge, Hint, Minutes

_OF_A_RACE = re.compile(
    r"(?i)\{(captain|hint|sunset)|hireling|\bambush|\bthe (last )?(narrows|hearing)\b"
)


def parts_of(*things: object) -> Iterator[object]:
    """Every scene, effect and text in them, however deep it lies."""
    waiting = list(things)
    for part in waiting:
        yield part
        if isinstance(part, Mapping):
            waiting += part.values()
        elif isinstance(part, tuple):
            waiting += part
        elif is_dataclass(part):
            waiting += vars(part).values()


def is_grim(item: object) -> bool:
    return any(getattr(part, "grim", "") for part in parts_of(item))


@lru_cache(maxsize=1_000)
def needs_a_race(item: Hashable) -> bool:
    """Whether it speaks of a villain, a rival, the narrows, a hearing, a hint or a deadline."""
    for part in parts_of(item):
        match part:
            case Edge("narrows" | "hearing" | "brush") | Hint() | Minutes(_, "rival"):
                return True
            case Later("narrows"):
                return True
            case str() if _OF_A_RACE.search(part):
                return True
    return False


def is_barred(river: River, item: Hashable) -> bool:
    has_no_villain = river.is_a_journey or not river.errand
    return (river.gentle and is_grim(item)) or (has_no_villain and needs_a_race(item))


def staleness(river: River, id: str, item: Hashable, dealt: Sequence[str]) -> tuple[bool, int, int]:
    """The least is drawn first. To repeat an earlier evening is better than to repeat this one."""
    return is_barred(river, item), dealt.count(id), _last_seen(river, id)


def unseen(river: River, ids: Sequence[str]) -> list[str]:
    """Those that the group has not met; or if it has met them all, the one met longest ago."""
    least = min(_last_seen(river, id) for id in ids)
    return [id for id in ids if _last_seen(river, id) == least]


def _last_seen(river: River, id: str) -> int:
    return river.avoid.index(id) + 1 if id in river.avoid else 0
