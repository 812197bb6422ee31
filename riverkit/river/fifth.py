"""The same monsters in fifth-edition figures, from the System Reference Document 5.1."""

from fractions import Fraction
from typing import NamedTuple

from riverkit.dice import Throw

ATTRIBUTION = (
    "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the "
    "Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is "
    "licensed under the Creative Commons Attribution 4.0 International License available at "
    "https://creativecommons.org/licenses/by/4.0/legalcode."
)
_XP = {
    "1/8": 25, "1/4": 50, "1/2": 100, "1": 200, "2": 450, "3": 700, "4": 1_100, "5": 1_800, "6": 2_300,
    "7": 2_900, "8": 3_900, "9": 5_000, "10": 5_900, "11": 7_200, "12": 8_400, "13": 10_000, "14": 11_500,
    "15": 13_000, "16": 15_000, "17": 18_000, "18": 20_000, "19": 22_000, "20": 25_000,
}  # fmt: skip
DEADLY_CHALLENGE = 5
CROWD, DEADLY_CROWD_CHALLENGE = 10, 3
ABILITIES = ("Str", "Dex", "Con", "Int", "Wis", "Cha")


class Block(NamedTuple):
    """`stand_in` names the creature whose figures these are, where the SRD lacks the monster itself."""

    challenge: str
    armor_class: int
    hit_dice: Throw
    speed: str
    scores: tuple[int, int, int, int, int, int]
    attacks: str
    special: str = ""
    stand_in: str = ""

    @property
    def hit_points(self) -> int:
        return int(self.hit_dice.mean)

    def xp(self, number: int) -> int:
        return number * _XP[self.challenge]

    def amounts_to(self, number: int) -> str:
        """The highest challenge rating of one monster that is worth no more than all of these."""
        return [challenge for challenge, xp in _XP.items() if xp <= self.xp(number)][-1]

    def deadly(self, number: int) -> bool:
        """journey-monsters: a crowd gets so many attacks that it fights above its experience."""
        return Fraction(self.amounts_to(number)) >= (DEADLY_CROWD_CHALLENGE if number >= CROWD else DEADLY_CHALLENGE)


BLOCKS = {
    "giant beaver": Block(
        "1/4", 10, Throw(2, 8, 4), "30 ft, swim 30 ft", (13, 10, 15, 2, 12, 5),
        "bite +3, 1d6+1 piercing; and claws +3, 2d4+1 slashing",
        "It swims where a badger would burrow.", "giant badger",
    ),
    "giant crab": Block(
        "1/8", 15, Throw(3, 8), "30 ft, swim 30 ft", (13, 15, 11, 1, 9, 3),
        "claw +3, 1d6+1 bludgeoning and grappled (escape DC 11, one victim in each claw)",
        "Amphibious. Stealth +4, blindsight 30 ft.",
    ),
    "crocodile": Block(
        "1/2", 12, Throw(3, 10, 3), "20 ft, swim 30 ft", (15, 10, 13, 2, 10, 5),
        "bite +4, 1d10+2 piercing, grappled and restrained (escape DC 12, one victim)",
        "Stealth +2. Holds its breath 15 minutes.",
    ),
    "giant eagle": Block(
        "1", 13, Throw(4, 10, 4), "10 ft, fly 80 ft", (16, 17, 13, 8, 14, 10),
        "beak +5, 1d6+3 piercing; and talons +5, 2d6+3 slashing",
        "Perception +4, with advantage by sight. Neutral good.",
    ),
    "giant otter": Block(
        "1/8", 13, Throw(2, 8), "40 ft, swim 40 ft", (11, 16, 10, 4, 12, 5), "bite +5, 1d4+3 piercing",
        "The swim speed is added. Far weaker than in first edition.", "giant weasel",
    ),
    "roc": Block(
        "11", 15, Throw(16, 20, 80), "20 ft, fly 120 ft", (28, 10, 20, 3, 10, 9),
        "beak +13, reach 10 ft, 4d8+9 piercing; and talons +13, 4d6+9 slashing, grappled and restrained "
        "(escape DC 19, one victim)",
        "Saves Dex +4, Con +9, Wis +4, Cha +3. Perception +4, with advantage by sight.",
    ),
    "giant snapping turtle": Block(
        "2", 17, Throw(8, 10, 24), "10 ft, swim 20 ft", (18, 15, 16, 2, 12, 5),
        "bite +6, reach 10 ft, 3d6+4 piercing",
        "Armor class and speed are changed. Stealth +4. Holds its breath an hour.", "plesiosaurus",
    ),
    "giant wasp": Block(
        "1/2", 12, Throw(3, 8), "10 ft, fly 50 ft", (10, 14, 10, 1, 10, 3),
        "sting +4, 1d6+2 piercing and 3d6 poison (Con DC 11 halves)",
        "A victim poisoned to 0 hp is stable, but poisoned and paralyzed for an hour.",
    ),
    "water weird": Block(
        "5", 14, Throw(12, 10, 48), "30 ft, swim 90 ft", (18, 14, 18, 5, 10, 8),
        "two slams +7, 2d8+4 bludgeoning; or whelm (recharge 4-6): all in its space save Str DC 15 or take "
        "2d8+4 and, if Large or smaller, are grappled (escape DC 14), restrained and airless, taking 2d8+4 "
        "again on each of its turns",
        "Holds one Large victim or two smaller; a rescuer needs Str DC 14. Resists acid and nonmagical weapons; "
        "immune to poison. Keep it in its water. Far tougher than in first edition.", "water elemental",
    ),
}  # fmt: skip
