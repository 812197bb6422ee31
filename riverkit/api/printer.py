"""Hand each document of a pack to its renderer. This imports reportlab, so it is imported only when
needed.
"""

from collections.abc import Callable

from riverkit import content
from riverkit.api import battle, second_core
from riverkit.base import Progress, silent
from riverkit.base import printing as names
from riverkit.base.errors import RiverkitError
from riverkit.base.printing import GM_PDF, Pack, Printing
from riverkit.drawing import typefaces
from riverkit.files.write import river_text
from riverkit.render.pdf.bind import laid_out, pdf
from riverkit.render.pdf.sheet import sheet_pdf
from riverkit.story.adventure import Adventure
from riverkit.view.battlemap import battle_map
from riverkit.view.chart import fishers_chart
from riverkit.view.document import Document
from riverkit.view.gm.book import gm_book
from riverkit.view.players import players_handout
from riverkit.view.sheet import one_sheet, with_the_sheets_rules


def documents(adventure: Adventure, printing: Printing) -> dict[str, Document]:
    made = {
        GM_PDF: gm_book(adventure, printing),
        names.PLAYERS_PDF: players_handout(adventure.brief),
    }
    if adventure.has_a_grid:
        party = battle.party_on_map(adventure)
        made[names.BATTLE_MAP_PDF] = battle_map(adventure.site, adventure.river.title, party)
    if adventure.tale:
        made[names.CHART_PDF] = fishers_chart(adventure)
    return made


def render_documents(
    adventure: Adventure,
    printing: Printing,
    progress: Progress = silent,
    wait: Callable[[], object] = bytes,
) -> Pack:
    """It will `wait` for the painter before it forks again, for a third process costs memory."""
    warnings = typefaces.warnings_for(river_text(adventure.river))
    if printing.layout == "sheet":
        return Pack(_sheet_files(adventure, printing), warnings)
    made = documents(adventure, printing)
    book = made.pop(GM_PDF)
    print_book = laid_out(book, printing, progress)
    poster = made.pop(names.BATTLE_MAP_PDF, None)

    def share_of_the_second_core() -> dict[str, bytes]:
        page = {names.TABLE_HTML: _table_html(book, adventure)}
        return {names.BATTLE_MAP_PDF: pdf(poster, printing), **page} if poster else page

    wait()
    with second_core.beside(share_of_the_second_core) as others:
        files = {GM_PDF: print_book()}
        files |= {name: pdf(document, printing) for name, document in made.items()}
        return Pack(files | others(), warnings)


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
    """Only this needs the game, so the second core imports it."""
    from riverkit.render.html import html
    from riverkit.view.table_data import table_data

    return html(book, table_data(adventure))


def assemble(rendered: Pack, river_file: bytes, picture: bytes, tabletop: bytes | None) -> Pack:
    """The whole pack, with the `picture` if it has a battle map, and any tabletop's zip."""
    files = dict(rendered.files)
    if names.BATTLE_MAP_PDF in files:
        files[names.BATTLE_MAP_PNG] = picture
    files[names.RIVER_FILE] = river_file
    if tabletop:
        files[names.TABLETOP_ZIP] = tabletop
    return Pack(files, rendered.warnings)
