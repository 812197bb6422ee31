"""Fifth edition. A stock monster has the SRD's figures, but for any that a user typed."""

import re
from math import ceil

from riverkit.base.text import Text, lead
from riverkit.dice import Throw
from riverkit.river.bestiary import MonsterKind
from riverkit.rules import level
from riverkit.story.editions import stat_blocks
from riverkit.story.editions.edition import NO_BREAK, Creature, Edition, signed, stat_line
from riverkit.story.editions.stat_blocks import ABILITIES, BLOCKS, StatBlock

# An untrained character makes this one time in five.
HIGHEST_DC = 17
# Everything in this edition adds at least so much to hit, and the old editions have nothing like it.
PROFICIENCY = 2
HIGHEST_BONUS = 14
# A plus that is not part of a throw of dice, as in "claw +5".
_OWN_BONUS = re.compile(r"(?<!\d)(?<!\d )\+\d")


class Fifth(Edition):
    stats = "5e"

    def dc(self, source: int) -> int:
        return min(source, HIGHEST_DC)

    def target(self, skill: str, dc: int) -> str:
        return f"DC {self.dc(dc)}"

    def _check(self, skill: str, dc: int) -> str:
        return f"a DC {dc} {self.skill(skill)} check"

    def _to_hit(self, kind: MonsterKind) -> str:
        by_dice = PROFICIENCY + max(ceil(level.whole_dice(kind.hit_dice) / 2), 1)
        return "" if _OWN_BONUS.search(kind.attacks) else signed(min(by_dice, HIGHEST_BONUS))

    def _creature(self, kind: MonsterKind, block: StatBlock | None) -> Creature:
        given = block is not None
        block = block or BLOCKS.get(kind.name)

        def srd(field: str) -> StatBlock | None:
            return block if given or stat_blocks.is_stock(kind, field) else None

        body, armour, move, attacks, special = map(srd, ("hit_dice", "armor_class", "move", "attacks", "special"))
        challenge = kind.cr or (body.challenge if body else "")
        lines = [
            stat_line(
                ("AC", armour.armor_class if armour else _armour_class(kind)),
                ("HP", f"{body.hit_points} ({body.hit_dice})" if body else _rolled(kind.hit_dice)),
                ("Speed", move.speed if move else stat_blocks.own_move(kind.move, _speed)),
                ("To hit", "" if attacks else _bonus(kind)),
                ("CR", challenge and f"{challenge} ({level.XP[challenge]:,} XP)"),
            )
        ]
        if block:
            modifiers = (signed((score - 10) // 2) for score in block.scores)
            lines.append(stat_line(*zip(ABILITIES, modifiers, strict=True), ("Size", block.size)))
        stand_in = f"Run it as a {block.stand_in}†." if block and block.stand_in else ""
        notes = f"{stand_in} {special.special if special else kind.special}".strip()
        lines += _actions(attacks.attacks if attacks else kind.attacks, notes)
        by_dice = level.by_hit_dice(kind.hit_dice, at_a_stroke=kind.at_a_stroke)
        return Creature(
            lines, level.by_challenge(challenge) if challenge else by_dice, body.hit_points if body else None
        )


def _actions(attacks: str, special: str) -> list[Text]:
    if attacks:
        return [lead("Attacks", f"{attacks.removesuffix('.')}. {special}".strip())]
    return [special] if special else []


def _rolled(hit_dice: Throw) -> str:
    return stat_blocks.hit_points(hit_dice) + (", as rolled" if hit_dice.count else "")


def _armour_class(kind: MonsterKind) -> str:
    """A low one descends, as in the old books, unless the monster has a challenge rating."""
    armour = stat_blocks.number(kind.armor_class)
    if armour is None or armour >= stat_blocks.WORST_DESCENDING_AC or kind.cr:
        return kind.armor_class
    return f"{stat_blocks.AC_SUM - armour} (from {kind.armor_class})"


def _bonus(kind: MonsterKind) -> str:
    needed = stat_blocks.number(kind.thac0)
    return kind.thac0 if needed is None else signed(stat_blocks.AC_SUM - needed + PROFICIENCY)


def _speed(inches: int) -> str:
    return f"{max(round(inches / 2), 1) * 5}{NO_BREAK}ft"
