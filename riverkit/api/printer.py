"""Hand each document of a pack to its renderer. This imports reportlab, so it is imported only when
needed.
"""

from functools import partial

from riverkit import content
from riverkit.api import battle, second_core
from riverkit.api.battle_picture import battle_map_png
from riverkit.api.pack import Order
from riverkit.base import Progress, silent
from riverkit.base import printing as names
from riverkit.base.errors import RiverkitError
from riverkit.base.printing import GM_PDF, Pack, Printing
from riverkit.drawing import typefaces
from riverkit.files.write import river_text
from riverkit.render.html import html
from riverkit.render.pdf.bind import laid_out, pdf
from riverkit.render.pdf.canvas import load_fonts
from riverkit.render.pdf.png import load_painter
from riverkit.render.pdf.sheet import sheet_pdf
from riverkit.story.adventure import Adventure
from riverkit.view.battlemap import battle_map
from riverkit.view.chart import fishers_chart
from riverkit.view.document import Document
from riverkit.view.gm.book import gm_book
from riverkit.view.players import players_handout
from riverkit.view.sheet import one_sheet, with_the_sheets_rules
from riverkit.view.table_data import table_data


def get_ready() -> None:
    """Load what a pack will need, in a process that is waiting for its order."""
    load_fonts()
    load_painter()


def print_pack(order: Order, progress: Progress = silent) -> Pack:
    adventure, printing, river_file = order
    pack = render_documents(adventure, printing, progress, with_picture=adventure.has_a_grid)
    files = pack.files | {names.RIVER_FILE: river_file}
    if printing.tabletop:
        from riverkit.api.tabletop import tabletop_zip

        files[names.TABLETOP_ZIP] = tabletop_zip(adventure, files)
    return Pack(files, pack.warnings)


def render_documents(
    adventure: Adventure,
    printing: Printing,
    progress: Progress = silent,
    *,
    with_picture: bool = False,
) -> Pack:
    """A browser paints the battle map's picture for itself.

    The second core has one task and then another, for a third process would cost memory.
    """
    warnings = typefaces.warnings_for(river_text(adventure.river))
    if printing.layout == "sheet":
        return Pack(_sheet_files(adventure, printing), warnings)

    with second_core.beside(partial(_drawings, adventure, printing, with_picture)) as drawn:
        book = gm_book(adventure, printing)
        print_book = laid_out(book, printing, progress)
        files = {name: pdf(it, printing) for name, it in handouts(adventure).items()} | drawn()
    with second_core.beside(partial(_table_html, book, adventure)) as page:
        return Pack({GM_PDF: print_book(), **files, names.TABLE_HTML: page()}, warnings)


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


def _sheet_files(adventure: Adventure, printing: Printing) -> dict[str, bytes]:
    refusals = content.load("sheet")["refusals"]
    if adventure.tale:
        raise RiverkitError(refusals["errand"])
    versions = list(one_sheet(adventure))

    def on_screen() -> bytes:
        book = with_the_sheets_rules(gm_book(adventure, printing), versions[0])
        return _table_html(book, adventure)

    with second_core.beside(on_screen) as page:
        for version in versions:
            if sheet := sheet_pdf(version, printing):
                return {GM_PDF: sheet, names.TABLE_HTML: page()}
    raise RiverkitError(refusals["size"])


def _table_html(book: Document, adventure: Adventure) -> bytes:
    return html(book, table_data(adventure))
