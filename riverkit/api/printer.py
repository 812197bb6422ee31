"""Hand a pack's book and its handouts to their renderers. This imports reportlab, so it is
imported only when needed.
"""

from functools import partial

from riverkit.api import battle, second_core
from riverkit.api.battle_picture import battle_map_png
from riverkit.base import Progress
from riverkit.base import printing as names
from riverkit.base.printing import GM_PDF, Printing
from riverkit.render.html import html
from riverkit.render.pdf.bind import laid_out, pdf
from riverkit.render.pdf.canvas import load_fonts
from riverkit.render.pdf.png import load_painter
from riverkit.story.adventure import Adventure
from riverkit.view.battlemap import battle_map
from riverkit.view.chart import fishers_chart
from riverkit.view.document import Document
from riverkit.view.gm.book import gm_book
from riverkit.view.players import players_handout
from riverkit.view.table_data import table_data


def load_fonts_and_painter() -> None:
    load_fonts()
    load_painter()


def book_files(
    adventure: Adventure, printing: Printing, progress: Progress, *, with_picture: bool
) -> dict[str, bytes]:
    """The second core has one task and then another, for a third process would cost memory."""
    with second_core.beside(partial(_drawings, adventure, printing, with_picture)) as drawn:
        book = gm_book(adventure, printing)
        print_book = laid_out(book, printing, progress)
        files = {name: pdf(it, printing) for name, it in handouts(adventure).items()} | drawn()
    with second_core.beside(lambda: html(book, table_data(adventure))) as page:
        return {GM_PDF: print_book(), **files, names.TABLE_HTML: page()}


def handouts(adventure: Adventure) -> dict[str, Document]:
    made = {names.PLAYERS_PDF: players_handout(adventure.brief)}
    if adventure.has_a_grid:
        party = battle.party_on_map(adventure)
        made[names.BATTLE_MAP_PDF] = battle_map(adventure.site, adventure.river.title, party)
    return made


def _drawings(adventure: Adventure, printing: Printing, with_picture: bool) -> dict[str, bytes]:
    files = {}
    if adventure.tale:
        files[names.CHART_PDF] = pdf(fishers_chart(adventure), printing)
    if with_picture:
        files[names.BATTLE_MAP_PNG] = battle_map_png(adventure.site)
    return files
