"""adventure-editions: each edition is an object that words checks, saves and figures. No page asks which it has.

A further edition is a subclass of `Edition`, named in `EDITIONS`, and its file in content/editions.
"""

from riverkit.rules.level import USUAL_LEVEL
from riverkit.story.editions.edition import DIFFICULTIES, SKILLS, Creature, Edition
from riverkit.story.editions.fifth import Fifth
from riverkit.story.editions.old import Basic, Classic

__all__ = ["DIFFICULTIES", "EDITIONS", "SKILLS", "Creature", "Edition", "edition_for"]

EDITIONS: dict[str, type[Edition]] = {edition.stats: edition for edition in (Classic, Basic, Fifth)}


def edition_for(stats: str, level: int = USUAL_LEVEL) -> Edition:
    return EDITIONS[stats](level)
