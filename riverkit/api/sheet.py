"""The files of a pack that is one sheet. Each core imports only what its own file needs."""

from riverkit import content
from riverkit.api import second_core
from riverkit.base.errors import RiverkitError
from riverkit.base.printing import GM_PDF, TABLE_HTML, Printing
from riverkit.story.adventure import Adventure
from riverkit.view.sheet import one_sheet, with_the_sheets_rules


def sheet_files(adventure: Adventure, printing: Printing) -> dict[str, bytes]:
    refusals = content.load("sheet")["refusals"]
    if adventure.tale:
        raise RiverkitError(refusals["errand"])
    versions = list(one_sheet(adventure))

    def on_screen() -> bytes:
        from riverkit.render.html import html
        from riverkit.view.gm.book import gm_book
        from riverkit.view.table_data import table_data

        book = with_the_sheets_rules(gm_book(adventure, printing), versions[0])
        return html(book, table_data(adventure))

    with second_core.beside(on_screen) as page:
        from riverkit.render.pdf.sheet import sheet_pdf

        for version in versions:
            if sheet := sheet_pdf(version, printing):
                return {GM_PDF: sheet, TABLE_HTML: page()}
    raise RiverkitError(refusals["size"])
