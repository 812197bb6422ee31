"""One fight in the rapids: the last narrows of the shortest river, printed without the river."""

from dataclasses import replace
from typing import Any

from riverkit.api import schema, second_core
from riverkit.api.options import roll_river
from riverkit.api.pack import folder_name, read_printing
from riverkit.base import printing as names
from riverkit.base.errors import RiverkitError
from riverkit.base.printing import Pack, Printing
from riverkit.base.words import suggestion
from riverkit.files.errand import NONE
from riverkit.files.write import river_text
from riverkit.river.errand import CAMPAIGN
from riverkit.story.adventure import Adventure, adventure_of
from riverkit.story.narrows.scene import narrows_of
from riverkit.story.slots import words_for

_OF_THE_MAP = ("wetness", "acrobatics", "craft", "site", "country")
_ROLLED = (*_OF_THE_MAP, "boats", "party", "level", "gentle", "captain", "villain")
_NAMES = ("seed", *_ROLLED, "paper", "stats", "tabletop")
OPTIONS = [option for option in (*schema.ROLLING, *schema.PRINTING) if option.name in _NAMES]


def make_fight(seed: str | None = None, **options: Any) -> Pack:
    """The files of `riverkit fight`, in memory, with its options as keywords."""
    return print_fight(*roll_fight(seed, **options))


def roll_fight(seed: str | None = None, **typed: Any) -> tuple[Adventure, Printing]:
    for name in typed:
        if name not in _NAMES:
            raise RiverkitError(f"a fight has no option {name}. {suggestion(name, _NAMES)}")
    printing = read_printing(**typed)
    rolling = {name: typed[name] for name in _ROLLED if name in typed}
    # A campaign is the errand that invents nothing about a user's captain. Its hook goes unprinted.
    errand = CAMPAIGN if typed.get("captain") or typed.get("villain") else NONE
    rolled = roll_river(seed, segments=2, difficulty="wild", errand=errand, hook="Row.", **rolling)
    quiet = tuple(replace(segment, monster=None) for segment in rolled.segments)
    bare = replace(rolled, segments=quiet, errand=None, landings=(), big_water=())
    adventure = adventure_of(bare, printing.stats)
    tell = adventure.tell.knowing(**words_for(rolled))
    fight = narrows_of(replace(bare, errand=rolled.errand), adventure.site, tell, None)
    river = replace(adventure.river, title=fight.as_scene.title)
    source = f"the fight {folder_name(replace(river, title=''))}"
    return replace(adventure, river=river, own_narrows=fight), replace(printing, source=source)


def fight_pages(adventure: Adventure, printing: Printing) -> Pack:
    """The two PDFs. reportlab is slow to import, so it is not touched until needed."""
    from riverkit.api import battle
    from riverkit.drawing import typefaces
    from riverkit.render.pdf.bind import pdf
    from riverkit.view.battlemap import battle_map
    from riverkit.view.fight import fight_sheet

    sheets = battle_map(adventure.site, adventure.river.title, battle.party_on_map(adventure))
    files = {
        names.GM_PDF: pdf(fight_sheet(adventure), printing),
        names.BATTLE_MAP_PDF: pdf(sheets, printing),
    }
    fight = adventure.narrows
    typed = f"{river_text(adventure.river)} {fight.captain.name} {fight.band.figures['captain']}"
    return Pack(files, typefaces.warnings_for(typed))


def print_fight(adventure: Adventure, printing: Printing) -> Pack:
    from riverkit.api.battle_picture import battle_map_png

    with second_core.beside(lambda: battle_map_png(adventure.site)) as painted:
        pages = fight_pages(adventure, printing)
        files = {**pages.files, names.BATTLE_MAP_PNG: painted()}
    if printing.tabletop:
        from riverkit.api import tabletop

        pictures = tabletop.battle_pictures(adventure, files)
        files[names.TABLETOP_ZIP] = tabletop.painted_zip(adventure, pictures)
    return Pack(files, pages.warnings)
