"""The stock monsters, in first-edition figures. The Monster Manual is the source: see the
credits.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from riverkit import content
from riverkit.base.words import plain
from riverkit.dice import Dice, Throw

# "The Widow Ash", "Sir Kay" and "Grendel the Eater" are somebody, where "hound of the fen" is a
# kind.
_SOMEBODY = re.compile(
    r"[Tt]he |(?i:sir|dame|lady|lord|captain|mother|father|granny) [A-Z]|[A-Z][^ ,]* the "
    r"|[A-Z][^,]*, (?:the |.* of )"
)
_INDEXED = re.compile(r"([^,(]+), ([^(]+?)( \(.*)?")
# "Rat (Giant)" is indexed too, where "bandit (on foot)" and "Orc (MM)" have a note.
_INDEXED_IN_BRACKETS = re.compile(r"([^,(]+) \(([A-Z][a-z-]+(?:,? [A-Z][a-z-]+)*|[a-z-]+)\)()")
# The morale of a creature that never checks it.
FEARLESS = 12
SQUARES_ACROSS = {"tiny": 0.5, "small": 1, "medium": 1, "large": 2, "huge": 3, "gargantuan": 4}


@dataclass(frozen=True)
class MonsterKind:
    """A kind of monster. `weight` is its share of a user's own table. `doing` lists what it may be
    up to.
    """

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
    deep: bool = False  # it starts from the deep table's figures, and is no namesake of a user's
    hp: int | None = None  # what each one has, if a user gave that as well as dice
    size: str = ""
    proper_name: bool | None = None  # None leaves it to be judged from the name

    def roll_hit_points(self, dice: Dice, number: int | None = None) -> tuple[int, ...]:
        """journey-monsters: the number appearing, and each creature's hit points."""
        number = number or max(self.number.roll(dice).total, 1)
        return tuple(self.hp or max(self.hit_dice.roll(dice).total, 1) for _ in range(number))

    @property
    def usual_hit_points(self) -> int:
        """With no roll. Books round an average down."""
        return self.hp or max(int(self.hit_dice.mean), 1)

    @property
    def is_somebody(self) -> bool:
        """Old Snaggle is: there is only ever one, and its name has capitals and no common noun."""
        if self.proper_name is not None:
            return self.proper_name
        if _SOMEBODY.match(self.name):
            return True
        words = set(re.findall(r"\w+|,", self.name.partition("(")[0].lower()))
        is_common = words.intersection(content.load("plurals")["common"])
        return self.number.most == 1 and self.name[:1].isupper() and not is_common

    @property
    def one(self) -> str:
        """Its name as it is said in a sentence: an index's "Crab, Giant" is "giant crab"."""
        name = re.sub(r"^(?:[Aa]n?) (?=\w)", "", re.sub("^The ", "the ", self.name))
        indexed = _INDEXED.fullmatch(name) or _INDEXED_IN_BRACKETS.fullmatch(name)
        if not indexed or self.is_somebody:
            return name
        noun, adjectives, note = indexed.groups("")
        return f"{adjectives.replace(',', '')} {noun}{note}".lower()

    @property
    def many(self) -> str:
        return self.plural or (self.one if self.one.startswith("the ") else plural_of(self.one))

    def counted(self, number: int, word: str = "") -> str:
        """Such as "2 giant crabs", or with a word for the number, "two giant crabs". Somebody is
        not counted.
        """
        how_many = word or f"{number:,}"
        if number == 1:
            return self.one if self.is_somebody else f"{how_many} {self.one.removeprefix('the ')}"
        return f"{how_many} {re.sub('^the ', 'of the ', self.many)}"


@lru_cache(maxsize=1_000)
def plural_of(name: str) -> str:
    """Harpies, lizard men and hounds of the fen."""
    plurals = content.load("plurals")
    endings: dict[str, str] = {ending: ending for ending in plurals["same"]} | plurals["changed"]
    head = re.split(r",| \(|[ -](?:of|at|in|from|with)[ -]", name, maxsplit=1)[0]
    spaced = " " + head.lower().replace("-", " ")
    ending = max(filter(spaced.endswith, endings), key=len, default="")
    old = ending.strip()
    new = endings.get(ending, "s").strip()
    # Letters that do not change keep their capitals.
    shared = max(size for size in range(len(old) + 1) if new.startswith(old[:size]))
    stem = head[: len(head) - len(old) + shared]
    tail = new[shared:]
    return stem + (tail.upper() if head.isupper() else tail) + name[len(head) :]


def _stock(name: str, entry: Mapping[str, Any]) -> MonsterKind:
    figures: dict[str, Any] = {
        key: value for key, value in entry.items() if key not in ("meeting", "weight")
    }
    figures |= {key: Throw.of(entry[key]) for key in ("number", "hit_dice")}
    figures["doing"] = tuple(entry.get("doing", ()))
    at_a_stroke = figures.pop("deadly", False)
    return MonsterKind(name, **figures, at_a_stroke=at_a_stroke, deep=name in _DEEP)


_JOURNEY = content.load("monsters")
_DEEP = content.load("deep-monsters")
KINDS = {name: _stock(name, entry) for name, entry in _JOURNEY.items()}
STOCK_KINDS = KINDS | {name: _stock(name, entry) for name, entry in _DEEP.items()}
DEEP_TABLE = tuple(
    replace(STOCK_KINDS[name], weight=entry["weight"]) for name, entry in _DEEP.items()
)


def stock_of(kind: MonsterKind) -> MonsterKind | None:
    """The stock kind whose figures it starts from, or none for a user's own."""
    return STOCK_KINDS[kind.name] if kind.deep else KINDS.get(kind.name)


def stock_named(name: str, *, own_hit_dice: bool) -> MonsterKind | None:
    """The stock kind that a file means. A troll with Hit Dice of its own is the user's own."""
    kinds = KINDS if own_hit_dice else STOCK_KINDS
    return next((kind for kind in kinds.values() if plain(name) in (kind.name, kind.many)), None)


def habits_of(kind: MonsterKind) -> dict[str, int]:
    """adventure-meeting: what it changes in the rolls for surprise and mood."""
    return dict((_DEEP if kind.deep else _JOURNEY).get(kind.name, {}).get("meeting", {}))
