"""What every edition can say, and all that they say alike."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, lru_cache
from math import floor
from typing import Any, NamedTuple

from riverkit import content
from riverkit.base.text import Text, bold, joined, rich
from riverkit.base.words import counted, listed
from riverkit.dice import Throw
from riverkit.river.bestiary import MonsterKind, stock_of
from riverkit.rules import table
from riverkit.rules.level import Threat, whole_dice
from riverkit.story.editions.stat_blocks import LABEL, StatBlock

DIFFICULTIES = {"easy": 10, "fair": 12, "hard": 15}
# Shares of a typical character's hit points.
HURTS = {"light": Fraction(1, 8), "heavy": Fraction(1, 4)}
HEALING = Fraction(1, 4)
KNOCK = Fraction(1, 12)
# The boat rules' damage is written for a character with this many.
SOURCE_HIT_POINTS = 80
_EVERYDAY_DICE = "1 1d2 1d3 1d4 1d6 1d8 1d10 2d6 2d8 3d6 4d6 4d8 6d6 8d6 10d6"
# A user's monster that has no attacks does a d6, and another for each so many Hit Dice.
HIT_DICE_A_BLOW = 4
_FIGURES = {
    "armor_class": "armour",
    "move": "speed",
    "thac0": "the chance to hit",
    "attacks": "damage",
}
NO_BREAK = "\N{NO-BREAK SPACE}"


class Creature(NamedTuple):
    """`hit_points` is what every one of them has, in an edition that does not use the rolled ones.

    `block` is the fifth-edition block that it starts from, if it has one.
    """

    lines: list[Text]
    threat: Threat
    hit_points: int | None = None
    block: StatBlock | None = None


@cache
def edition_file(stats: str) -> dict[str, Any]:
    """Laid over the file that it `extends`. A table is added to, entry by entry, and anything else
    is replaced.
    """
    own = content.load(f"editions/{stats}")
    base = edition_file(own["extends"]) if "extends" in own else {}
    return base | {
        key: base.get(key, {}) | it if isinstance(it, dict) else it for key, it in own.items()
    }


@dataclass(frozen=True)
class Edition(ABC):
    """An edition, as spoken to a party of one level."""

    stats: str
    level: int

    @property
    def words(self) -> dict[str, Any]:
        return edition_file(self.stats)

    @property
    def is_fifth(self) -> bool:
        return self.stats.startswith("5e")

    @property
    def notices(self) -> tuple[str, ...]:
        """What the credits must say of this edition's figures."""
        return tuple(self.words["notices"])

    @abstractmethod
    def target(self, skill: str, dc: int) -> str:
        """What to roll, short enough for a table whose heading names the skill."""

    @abstractmethod
    def _check(self, skill: str, dc: int) -> str: ...

    @abstractmethod
    def _creature(self, kind: MonsterKind, foe: str) -> Creature: ...

    @abstractmethod
    def _to_hit(self, kind: MonsterKind) -> str:
        """What stands for a THAC0 that was not given."""

    @lru_cache(maxsize=1_000)  # noqa: B019
    def creature(self, kind: MonsterKind, foe: str = "") -> Creature:
        """A monster's figures. For one of the stock people at the narrows, `foe` names its
        fifth-edition block.
        """
        kind = replace(
            kind,
            armor_class=LABEL.sub("", kind.armor_class),
            move=LABEL.sub("", kind.move),
            thac0=LABEL.sub("", kind.thac0),
        )
        if foe or stock_of(kind):
            return self._creature(kind, foe)
        blow = Throw(1 + whole_dice(kind.hit_dice) // HIT_DICE_A_BLOW, 6)
        usual = {
            **self.words["assumed"],
            "thac0": self._to_hit(kind),
            "attacks": f"one blow {blow}",
        }
        gaps: dict[str, Any] = {
            field: figure for field, figure in usual.items() if figure and not getattr(kind, field)
        }
        creature = self._creature(replace(kind, **gaps), "")
        if gaps:
            creature.lines.append(
                f"Not given, so assumed: {listed(_FIGURES[field] for field in gaps)}."
            )
        return creature

    def check(self, skill: str, difficulty: str | int) -> str:
        """Such as "a DC 12 Dexterity (Stealth) check". The difficulty is a word, or a source's
        DC.
        """
        source = DIFFICULTIES[difficulty] if isinstance(difficulty, str) else difficulty
        return self._check(skill, self.dc(source))

    def dc(self, source: int) -> int:
        """The DC that stands for a source's."""
        return source

    def save(self, kind: str) -> str:
        return str(self.words["saves"][kind])

    @property
    def typical_hit_points(self) -> int:
        return int(self.words["hit_points"][self.level - 1])

    def damage(self, source: int) -> int:
        """The boat rules' damage to a person."""
        return self.same_share(source)

    def same_share(self, source: int) -> int:
        """The boat rules' damage, as the same share of hit points at the party's level."""
        share = Fraction(source, SOURCE_HIT_POINTS)
        return max(floor(share * self.typical_hit_points + Fraction(1, 2)), 1)

    def dice_for(self, share: Fraction) -> Throw:
        """The everyday dice that come nearest to a share of a typical character's hit points."""
        return _nearest_dice(share * self.typical_hit_points, self.words["smallest_die"])

    @property
    def knock(self) -> Throw:
        """adventure-swept: what a rock does for each step of speed, at the party's level."""
        return self.dice_for(KNOCK)

    @property
    def collision(self) -> Throw:
        """What stands for the die of swim-collision."""
        return self.knock

    def hit_in(self, water: int) -> Throw:
        """adventure-swept: what a swimmer takes from a rock in water of this Type."""
        return table.hit_damage(water, self.knock, self.dice_for(HURTS["heavy"]))

    def hurt(self, size: str) -> str:
        return f"{self.dice_for(HURTS[size])} damage"

    def heal(self) -> str:
        healed = self.dice_for(HEALING)
        return f"{healed} hit points" if healed.count else counted(healed.plus, "hit point")

    def coins(self, size: str) -> str:
        return f"{self.words['coins'][size] * self.level:,}{NO_BREAK}gp"


def stat_line(*pairs: tuple[str, object]) -> Text:
    """Labelled figures in a row, without those that are blank."""
    return joined(
        (rich(bold(label), f"{NO_BREAK}{value}") for label, value in pairs if value), " · "
    )


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")


@cache
def _nearest_dice(mean: Fraction, smallest_die: int) -> Throw:
    dice = map(Throw.of, _EVERYDAY_DICE.split())
    everyday = [it for it in dice if not it.count or it.sides >= smallest_die]
    # A tie goes to the greater, so that heavy damage is more than light even at first level.
    return min(reversed(everyday), key=lambda throw: abs(throw.mean - mean))
