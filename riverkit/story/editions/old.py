"""The old editions: a d20 at or under an ability, and monsters measured in Hit Dice."""

from abc import ABC
from math import ceil

from riverkit.base.text import rich
from riverkit.dice import Throw
from riverkit.river.bestiary import MonsterKind, stock_of
from riverkit.rules import level, swimming
from riverkit.story.editions import stat_blocks
from riverkit.story.editions.edition import NO_BREAK, Creature, Edition, signed, stat_line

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

    def target(self, skill: str, dc: int) -> str:
        return self.against(skill, dc, short=True)

    def _check(self, skill: str, dc: int) -> str:
        if dc != EVEN_DC:
            return f"a check against {self.against(skill, dc)}"
        return f"{'an' if ABILITY[skill] == 'Intelligence' else 'a'} {ABILITY[skill]} check"

    def threat(self, kind: MonsterKind) -> level.Threat:
        return level.by_hit_dice(kind.hit_dice, at_a_stroke=kind.at_a_stroke)

    def experience(self, kind: MonsterKind) -> str:
        """For one of average hit points. Only killing or disabling at a stroke counts as a special power."""
        dice = level.whole_dice(kind.hit_dice)
        has_plus = dice > 0 and kind.hit_dice.plus > 0 and not level.is_hit_points(kind.hit_dice)
        rank = dice + _A_PLUS * has_plus
        row = [row for row in self.words["experience"] if row["from"] <= rank][-1]
        by_hit_points = row.get("a_hit_point", 0) * ceil(kind.hit_dice.mean)
        further = row.get("a_further_die", 0) * max(dice - ceil(row["from"]), 0)
        return f"{row['base'] + by_hit_points + further + row['power'] * kind.at_a_stroke:,}"

    def hit_dice(self, dice: Throw) -> str:
        if level.is_hit_points(dice):
            return f"{level.whole_dice(dice) or '1/2'} ({stat_blocks.hit_points(dice)} hp)"
        return _PARTS_OF_A_DIE.get(dice) or (str(dice).replace("d8", "") if dice.sides == 8 else str(dice))


# First edition, in which the journey's monsters are written. Checks are the sources', with an ability beside each.
# By whole Hit Dice, from none.
_THAC0 = (20, 19, 16, 16, 15, 15, 13, 13, 12, 12, 10, 10, 9, 9, 8, 8, 7)
_ONE_DIE_AND_A_PLUS = 18
_PLUS_WORTH_A_DIE = 4
# In a hundred.
_MORALE, _MORALE_A_DIE = 50, 5


class Classic(OldEdition):
    def damage(self, source: int) -> int:
        return source

    @property
    def collision(self) -> Throw:
        return swimming.collision_dice(swimming.FEET_A_DAMAGE_DIE)

    def _to_hit(self, kind: MonsterKind) -> str:
        dice = level.whole_dice(kind.hit_dice)
        plus = 0 if level.is_hit_points(kind.hit_dice) else kind.hit_dice.plus
        if dice == 1 and 0 < plus < _PLUS_WORTH_A_DIE:
            return str(_ONE_DIE_AND_A_PLUS)
        return str(_THAC0[min(dice + (plus >= _PLUS_WORTH_A_DIE), len(_THAC0) - 1)])

    def _creature(self, kind: MonsterKind, foe: str) -> Creature:
        morale = min(_MORALE + _MORALE_A_DIE * level.whole_dice(kind.hit_dice), 100)
        line = stat_line(
            ("AC", _descending(kind)),
            ("HD", self.hit_dice(kind.hit_dice)),
            ("MV", kind.move),
            ("THAC0", _needed(kind.thac0)),
            ("Att", kind.attacks),
            ("Morale", f"{kind.morale} on 2d6" if kind.morale and not foe else f"{morale}%"),
            ("XP†", self.experience(kind)),
        )
        return Creature([rich(line, ". ", kind.special) if kind.special else line], self.threat(kind))


# Basic and Expert. Its monsters are converted from their first-edition figures.
def _descending(kind: MonsterKind) -> str:
    armour = stat_blocks.one_number(kind.armor_class)
    if armour and stat_blocks.ascends(armour, kind):
        return f"{stat_blocks.AC_SUM - armour.number} (from {armour.number}){armour.note}"
    return kind.armor_class


def _needed(given: str) -> str:
    bonus = stat_blocks.one_number(given)
    return f"{stat_blocks.AC_SUM - bonus.number} (from {given})" if bonus and bonus.has_plus else given


WORST_THAC0, BEST_THAC0 = 19, 5
STEADY_DICE = 7
LEVELS_A_SAVING_ROW = 3
FEET_AN_INCH = 10
USUAL_MORALE = 8
_SAVES = (
    (12, 13, 14, 15, 16), (10, 11, 12, 13, 14), (8, 9, 10, 10, 12), (6, 7, 8, 8, 10),
    (4, 5, 6, 5, 8), (2, 3, 4, 3, 6), (2, 2, 2, 2, 4), (2, 2, 2, 2, 2),
)  # fmt: skip


class Basic(OldEdition):
    def _to_hit(self, kind: MonsterKind) -> str:
        return str(thac0(kind.hit_dice))

    def _creature(self, kind: MonsterKind, foe: str) -> Creature:
        ours = self.words["monsters"][kind.name] if stock_of(kind) else {}

        def stock(field: str) -> bool:
            return bool(foe) or stat_blocks.is_stock(kind, field)

        def figure(field: str) -> str:
            return str(ours[field] if field in ours and stock(field) else getattr(kind, field))

        attacks_as = Throw(ours["attacks_as"], 8) if "attacks_as" in ours else kind.hit_dice
        by_dice = thac0(attacks_as if stock("hit_dice") else kind.hit_dice)
        to_hit = kind.thac0 if kind.thac0 and not stock("thac0") else str(by_dice)
        convert = stat_blocks.in_feet if stock("move") else stat_blocks.own_move
        line = stat_line(
            ("AC", _both_armour_classes(kind, figure("armor_class"))),
            ("HD", self.hit_dice(kind.hit_dice)),
            ("Att", kind.attacks and figure("attacks")),
            ("THAC0", _with_bonus(to_hit)),
            ("MV", convert(kind.move, _speed)),
            ("SV", saves(kind.hit_dice, animal=ours.get("animal", False))),
            ("ML", kind.morale or ours.get("morale", USUAL_MORALE)),
            ("XP†", self.experience(kind)),
        )
        return Creature([line, figure("special")] if kind.special else [line], self.threat(kind))


def thac0(hit_dice: Throw) -> int:
    """A plus counts as part of a further die."""
    dice = max(level.whole_dice(hit_dice), 1)
    if hit_dice.plus > 0 and level.whole_dice(hit_dice) and not level.is_hit_points(hit_dice):
        dice += 1
    better = min(dice, STEADY_DICE) - 1 + ceil(max(dice - STEADY_DICE, 0) / 2)
    return max(WORST_THAC0 - better, BEST_THAC0)


def saves(hit_dice: Throw, *, animal: bool) -> str:
    """As a fighter of its Hit Dice, or of half of them for an animal."""
    dice = max(level.whole_dice(hit_dice), 1)
    fighter = ceil(dice / 2) if animal else dice
    row = _SAVES[min((fighter - 1) // LEVELS_A_SAVING_ROW, len(_SAVES) - 1)]
    return " ".join(f"{letter}{score}" for letter, score in zip("DWPBS", row, strict=True))


def _both_armour_classes(kind: MonsterKind, given: str) -> str:
    armour = stat_blocks.one_number(given)
    if armour is None:
        return given
    ascends = stat_blocks.ascends(armour, kind)
    descending = stat_blocks.AC_SUM - armour.number if ascends else armour.number
    return f"{descending}{NO_BREAK}[{stat_blocks.AC_SUM - descending}]{armour.note}"


def _with_bonus(given: str) -> str:
    typed = stat_blocks.one_number(given)
    if typed is None:
        return given
    bonus = typed.number if typed.has_plus else stat_blocks.AC_SUM - typed.number
    return f"{stat_blocks.AC_SUM - bonus}{NO_BREAK}[{signed(bonus) if bonus else 0}]{typed.note}"


def _speed(inches: int) -> str:
    a_turn = inches * FEET_AN_INCH
    return f"{a_turn}’{NO_BREAK}({max(round(a_turn / 15), 1) * 5}’)"
