"""Basic and Expert. Its monsters are converted from their first-edition figures."""

from math import ceil

from riverkit import content
from riverkit.dice import Throw
from riverkit.river.bestiary import MonsterKind
from riverkit.rules import level
from riverkit.story.editions import typed
from riverkit.story.editions.edition import NO_BREAK, Creature, signed, stat_line
from riverkit.story.editions.old import ABILITY, EVEN_DC, OldEdition
from riverkit.story.editions.srd import StatBlock

WORST_THAC0, BEST_THAC0 = 19, 5
STEADY_DICE = 7
LEVELS_A_SAVING_ROW = 3
FEET_AN_INCH = 10
USUAL_MORALE = 8
_SAVES = ((12, 13, 14, 15, 16), (10, 11, 12, 13, 14), (8, 9, 10, 10, 12), (6, 7, 8, 8, 10), (4, 5, 6, 5, 8))


class Basic(OldEdition):
    stats = "bx"

    def target(self, skill: str, dc: int) -> str:
        return self.against(skill, dc, short=True)

    def _check(self, skill: str, dc: int) -> str:
        if dc != EVEN_DC:
            return f"a check against {self.against(skill, dc)}"
        return f"{'an' if ABILITY[skill] == 'Intelligence' else 'a'} {ABILITY[skill]} check"

    def _to_hit(self, kind: MonsterKind) -> str:
        return str(thac0(kind.hit_dice))

    def _creature(self, kind: MonsterKind, block: StatBlock | None) -> Creature:
        ours = content.load("monsters").get(kind.name, {}).get("bx", {})

        def stock(field: str) -> bool:
            return block is not None or typed.is_stock(kind, field)

        def figure(field: str) -> str:
            return str(ours[field] if field in ours and stock(field) else getattr(kind, field))

        attacks_as = Throw(ours["attacks_as"], 8) if "attacks_as" in ours else kind.hit_dice
        by_dice = thac0(attacks_as if stock("hit_dice") else kind.hit_dice)
        to_hit = kind.thac0 if kind.thac0 and not stock("thac0") else str(by_dice)
        convert = typed.in_feet if stock("move") else typed.own_move
        line = stat_line(
            ("AC", _both_armour_classes(figure("armor_class"))),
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


def _both_armour_classes(given: str) -> str:
    armour = typed.number(given)
    if armour is None:
        return given
    descending = armour if armour <= typed.WORST_DESCENDING_AC else typed.AC_SUM - armour
    return f"{descending}{NO_BREAK}[{typed.AC_SUM - descending}]"


def _with_bonus(given: str) -> str:
    needed = typed.number(given)
    if needed is None:
        return given
    return f"{needed}{NO_BREAK}[{signed(typed.AC_SUM - needed) if needed != typed.AC_SUM else 0}]"


def _speed(inches: int) -> str:
    a_turn = inches * FEET_AN_INCH
    return f"{a_turn}’{NO_BREAK}({max(round(a_turn / 15), 1) * 5}’)"
