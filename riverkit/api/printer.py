"""Hand each document of a pack to its renderer. This imports reportlab, so it is imported only when needed."""

from riverkit.api import battle
from riverkit.base import Progress, silent
from riverkit.base.printing import Pack, Printing
from riverkit.drawing import typefaces
from riverkit.files.write import river_text
from riverkit.render.html import html
from riverkit.render.pdf import pdf
from riverkit.river.model import River
from riverkit.story.adventure import Adventure, adventure_of
from riverkit.view.chart import fishers_chart
from riverkit.view.document import Document
from riverkit.view.gm.book import gm_book
from riverkit.view.players import players_handout
from riverkit.view.race import race


def documents(river: River, printing: Printing) -> dict[str, Document]:
    return _documents(adventure_of(river, printing.stats), printing)


def _documents(adventure: Adventure, printing: Printing) -> dict[str, Document]:
    return {
        "gm": gm_book(adventure, printing),
        "players": players_handout(adventure.brief),
        "battlemap": battle.battle_document(adventure),
    } | ({"chart": fishers_chart(adventure)} if adventure.tale else {})


def render_documents(adventure: Adventure, printing: Printing, progress: Progress = silent) -> Pack:
    made = _documents(adventure, printing)
    files = {f"{name}.pdf": pdf(document, printing, progress) for name, document in made.items()}
    files["table.html"] = html(made["gm"], race(adventure))
    return Pack(files, typefaces.warnings_for(river_text(adventure.river)))
