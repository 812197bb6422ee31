"""The journey's monsters, in first-edition figures. The Monster Manual is the source: see the credits."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from riverkit import content
from riverkit.dice import Dice, Throw


@dataclass(frozen=True)
class MonsterKind:
    """A kind of monster. `weight` is its share of a user's own table. `doing` lists what it may be up to."""

    name: str
    number: Throw = Throw(0, 1, 1)
    hit_dice: Throw = Throw(1, 8)
    armor_class: str = ""
    move: str = ""
    thac0: str = ""
    attacks: str = ""
    special: str = ""
    doing: tuple[str, ...] = ()
    way_past: str = ""
    plural: str = ""
    weight: int = 1
    cr: str = ""  # a challenge rating as books print it: "0", "1/8", "1/4", "1/2", or "1" to "30"
    morale: int | None = None  # 2 to 12, tested on 2d6
    at_a_stroke: bool = False  # it can kill or disable at a stroke; files call this `deadly`

    def roll_hit_points(self, dice: Dice, number: int | None = None) -> tuple[int, ...]:
        """journey-monsters: the number appearing, and each creature's hit points."""
        number = number or max(self.number.roll(dice).total, 1)
        return tuple(max(self.hit_dice.roll(dice).total, 1) for _ in range(number))

    @property
    def many(self) -> str:
        return self.plural or plural_of(self.name)


def plural_of(name: str) -> str:
    """Harpies, lizard men, hounds of the fen, and an index's "Ants, Giant"."""
    plurals = content.load("plurals")
    endings: dict[str, str] = {ending: ending for ending in plurals["same"]} | plurals["changed"]
    head = re.split(r",| \(|[ -](?:of|at|in|from|with)[ -]", name, maxsplit=1)[0]
    spaced = " " + head.lower().replace("-", " ")
    ending = max(filter(spaced.endswith, endings), key=len, default="")
    old, new = ending.strip(), endings.get(ending, "s").strip()
    # Letters that do not change keep their capitals.
    shared = max(size for size in range(len(old) + 1) if new.startswith(old[:size]))
    stem, tail = head[: len(head) - len(old) + shared], new[shared:]
    return stem + (tail.upper() if head.isupper() else tail) + name[len(head) :]


def _stock(name: str, entry: Mapping[str, Any]) -> MonsterKind:
    figures: dict[str, Any] = {key: value for key, value in entry.items() if not isinstance(value, dict)}
    figures |= {key: Throw.of(entry[key]) for key in ("number", "hit_dice")} | {"doing": tuple(entry["doing"])}
    at_a_stroke = figures.pop("deadly", False)
    return MonsterKind(name, **figures, at_a_stroke=at_a_stroke)


KINDS = {name: _stock(name, entry) for name, entry in content.load("monsters").items()}
