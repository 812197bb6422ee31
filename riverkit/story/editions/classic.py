"""First edition, in which the journey's monsters are written. Checks are the sources', with an ability beside each."""

from riverkit.base.text import rich
from riverkit.dice import Throw
from riverkit.river.bestiary import MonsterKind
from riverkit.rules import level, swimming
from riverkit.story.editions.edition import Creature, stat_line
from riverkit.story.editions.old import OldEdition
from riverkit.story.editions.srd import StatBlock

# By whole Hit Dice, from none.
_THAC0 = (20, 19, 16, 16, 15, 15, 13, 13, 12, 12, 10, 10, 9, 9, 8, 8, 7)


class Classic(OldEdition):
    stats = "classic"

    def target(self, skill: str, dc: int) -> str:
        return f"DC {dc} ({self.against(skill, dc, short=True)})"

    def _check(self, skill: str, dc: int) -> str:
        return f"a DC {dc} {self.skill(skill)} check ({self.against(skill, dc, short=True)})"

    def damage(self, source: int) -> int:
        return source

    @property
    def collision(self) -> Throw:
        return swimming.collision_dice(swimming.FEET_A_DAMAGE_DIE)

    def _to_hit(self, kind: MonsterKind) -> str:
        return str(_THAC0[min(level.whole_dice(kind.hit_dice), len(_THAC0) - 1)])

    def _creature(self, kind: MonsterKind, block: StatBlock | None) -> Creature:
        line = stat_line(
            ("AC", kind.armor_class),
            ("HD", self.hit_dice(kind.hit_dice)),
            ("MV", kind.move),
            ("THAC0", kind.thac0),
            ("Att", kind.attacks),
            ("Morale", kind.morale),
            ("XP†", self.experience(kind)),
        )
        return Creature([rich(line, ". ", kind.special) if kind.special else line], self.threat(kind))
