"""What the old editions share: a d20 at or under an ability, and monsters measured in Hit Dice."""

from abc import ABC
from math import ceil

from riverkit.dice import Throw
from riverkit.river.bestiary import MonsterKind
from riverkit.rules import level
from riverkit.story.editions import typed
from riverkit.story.editions.edition import Edition, signed

# At this DC the roll is against the plain ability, which does as well as a bonus of 9 less.
EVEN_DC = 12
_ABILITIES = {
    "Strength": ("athletics", "strength", "swim"),
    "Dexterity": ("acrobatics", "sleight", "stealth"),
    "Constitution": ("constitution", "endurance"),
    "Intelligence": ("investigation", "lore", "nature"),
    "Wisdom": ("animals", "insight", "medicine", "perception", "survival"),
    "Charisma": ("deception", "intimidation", "performance", "persuasion"),
}
ABILITY = {skill: ability for ability, skills in _ABILITIES.items() for skill in skills}
_A_PLUS = 0.5
_PARTS_OF_A_DIE = {Throw(1, 4): "1/2", Throw(1, 2): "1/4"}


class OldEdition(Edition, ABC):
    def against(self, skill: str, dc: int, *, short: bool = False) -> str:
        """What the d20 must not exceed, such as Strength+2."""
        ability = ABILITY[skill][:3] if short else ABILITY[skill]
        return ability if dc == EVEN_DC else ability + signed(EVEN_DC - dc)

    def threat(self, kind: MonsterKind) -> level.Threat:
        return level.by_hit_dice(kind.hit_dice, at_a_stroke=kind.at_a_stroke)

    def experience(self, kind: MonsterKind) -> str:
        """For one of average hit points. Only killing or disabling at a stroke counts as a special power."""
        dice = level.whole_dice(kind.hit_dice)
        has_plus = dice > 0 and kind.hit_dice.plus > 0 and not level.is_hit_points(kind.hit_dice)
        rank = dice + _A_PLUS * has_plus
        row = [row for row in self.words["experience"] if row["from"] <= rank][-1]
        by_hit_points = row.get("a_hit_point", 0) * ceil(kind.hit_dice.mean)
        return f"{row['base'] + by_hit_points + row['power'] * kind.at_a_stroke:,}"

    def hit_dice(self, dice: Throw) -> str:
        if level.is_hit_points(dice):
            return f"{level.whole_dice(dice) or '1/2'} ({typed.hit_points(dice)} hp)"
        return _PARTS_OF_A_DIE.get(dice) or (str(dice).replace("d8", "") if dice.sides == 8 else str(dice))
