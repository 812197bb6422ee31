"""The game master's book: its sections, in order."""

from dataclasses import replace
from functools import partial

from riverkit.base.printing import Printing
from riverkit.drawing.ornaments import tailpiece
from riverkit.drawing.rivermap import sheets
from riverkit.story.adventure import Adventure
from riverkit.view.document import Document, Plates, Section
from riverkit.view.gm import reference
from riverkit.view.gm.briefing import briefing
from riverkit.view.gm.hearing import endings, hearing
from riverkit.view.gm.key import key
from riverkit.view.gm.log import log
from riverkit.view.gm.narrows import narrows
from riverkit.view.gm.reference import swept_away
from riverkit.view.gm.scenes import scenes
from riverkit.view.gm.story import story

# What a day's river should keep to, with an errand and without.
_MOST_PAGES, _MOST_BARE_PAGES = 20, 14
# Past this, the map in table.html has bare banks.
_MOST_SEGMENTS_WITH_PLANTS = 100


def gm_book(adventure: Adventure, printing: Printing) -> Document:
    seen, long = sheets.survey(adventure), len(adventure.river.segments) > _MOST_SEGMENTS_WITH_PLANTS
    river_map = Plates(
        "The river, from left to right. The key lists all that it shows.",
        partial(sheets.map_sheets, seen),
        partial(sheets.map_sheets, replace(seen, cover=None)) if long else None,
    )
    tale = adventure.tale
    # Each section, and how many pages it should keep to, where it is all used at once.
    order = [
        (briefing(adventure), 1),
        (tale and story(adventure, tale), 1),
        (Section("The map", [river_map], fill=False, anchor="map"), 0),
        (key(adventure), 0),
        (scenes(adventure) if adventure.meetings or adventure.landings else None, 0),
        (swept_away(adventure), 1),
        (narrows(adventure), 2),
        (tale and hearing(adventure, tale), 1),
        (tale and endings(adventure, tale), 1),
        *((sheet, 1) for sheet in reference.sheets(adventure, printing.tactics)),
        (log(adventure, printing), 1),
    ]
    sections = [replace(section, sheets=pages) for section, pages in order if section]
    most_pages = _MOST_PAGES if tale else _MOST_BARE_PAGES
    return Document(adventure.river.title, sections, "book", most_pages, partial(tailpiece, adventure.country.cover))
