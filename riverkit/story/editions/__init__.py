"""adventure-editions: each edition is an object that words checks, saves and figures. No page asks
which it has.

An edition is a file in content/editions. It names its `family`, which is the class that speaks it.
"""

from riverkit import content
from riverkit.files.slots import SKILLS
from riverkit.rules.level import USUAL_LEVEL
from riverkit.story.editions.edition import DIFFICULTIES, Creature, Edition, edition_file
from riverkit.story.editions.fifth import Fifth
from riverkit.story.editions.old import Basic, Classic

__all__ = ["ALIASES", "DIFFICULTIES", "EDITIONS", "SKILLS", "Creature", "Edition", "edition_for"]

FAMILIES: dict[str, type[Edition]] = {"first": Classic, "basic": Basic, "fifth": Fifth}
_FILES = content.names_in("editions")
# Each edition's label, by what `--stats` calls it. The oldest family comes first.
EDITIONS: dict[str, str] = {
    stats: edition_file(stats)["name"]
    for family in FAMILIES
    for stats in _FILES
    if edition_file(stats)["family"] == family
}
ALIASES: dict[str, str] = {
    alias.replace(" ", "_"): stats
    for stats in EDITIONS
    for alias in content.load(f"editions/{stats}").get("aliases", ())
}


def edition_for(stats: str, level: int = USUAL_LEVEL) -> Edition:
    return FAMILIES[edition_file(stats)["family"]](stats, level)
