"""A document set small and in three columns, with each section on one side of a sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, combinations_with_replacement, pairwise

from riverkit.base.printing import PAPERS, PRINTED_FROM, Printing
from riverkit.drawing import typefaces
from riverkit.drawing.typefaces import BOLD, DISPLAY, ITALIC, SANS
from riverkit.render.pdf import styles
from riverkit.render.pdf.bind import bind
from riverkit.render.pdf.layout_boxes import Abreast, LayoutBox
from riverkit.render.pdf.paginate import Leaf, Page, Placed
from riverkit.render.pdf.paint import Picture
from riverkit.render.pdf.prose import Prose
from riverkit.render.pdf.styles import Style
from riverkit.render.pdf.tables import PAD, Row
from riverkit.view import document as doc

_MARGIN = 30
_COLUMNS = 3
_GUTTER = 10
_GAP = 4
_TEXT = Style(SANS, 8, 9.5)
_STRONG = Style(BOLD, 8, 9.5)
_HEADING = Style(DISPLAY, 13, 15)
_CARD = Style(DISPLAY, 9.5, 11.5)
_SUBTITLE = Style(SANS, 8.5, 11, centred=True)
_HOOK = Style(ITALIC, 9.5, 11.5, centred=True)


def sheet_pdf(document: doc.Document, printing: Printing) -> bytes | None:
    """None if it does not fit."""
    leaf = Leaf(*PAPERS[printing.paper], side=_MARGIN, top=_MARGIN, bottom=_MARGIN)
    pages = []
    # The back is the likelier to overflow, and is quicker to set.
    for section in reversed(document.sections):
        if not (page := _side(section, leaf)):
            return None
        pages.append(page)
    return bind(pages[::-1], leaf, document.title, PRINTED_FROM + printing.source)


def _side(section: doc.Section, leaf: Leaf) -> Page | None:
    """Its one plate has the room that the rest leave, and stands in the middle of that."""
    at, plate = next(it for it in enumerate(section.blocks) if isinstance(it[1], doc.Plates))
    assert isinstance(plate, doc.Plates)
    above = _set(section.blocks[:at], leaf.width)
    below = _set(section.blocks[at + 1 :], leaf.width)
    room = leaf.height - sum(box.gap + box.height(leaf.width) for box in above + below)
    drawn = [LayoutBox(Picture(it), _GAP) for it in plate.draw(leaf.width, room - _GAP)]
    spare = room - sum(box.gap + box.height(leaf.width) for box in drawn)
    if spare < 0:
        return None
    for box in (*drawn, below[0]):
        box.gap += spare / (len(drawn) + 1)
    page = Page(section.title, [section.title], bare=True)
    for box in above + drawn + below:
        page.placed.append(Placed(box, 0, page.used + box.gap, leaf.width))
        page.used += box.gap + box.height(leaf.width)
    return page


def _set(blocks: Sequence[doc.Block], width: float) -> list[LayoutBox]:
    return [box for block in blocks for box in _boxes(block, width)]


def _boxes(block: doc.Block, width: float) -> Iterator[LayoutBox]:
    match block:
        case doc.Masthead(title, subtitle):
            fits = typefaces.width(title, DISPLAY, styles.TITLE.size) < width
            yield LayoutBox(Prose(title, styles.TITLE if fits else styles.LONG_TITLE), -_GAP)
            yield LayoutBox(Prose(subtitle, _SUBTITLE), 2)
        case doc.Aloud(text):
            yield LayoutBox(Prose(text, _HOOK), 3)
        case doc.Heading(text):
            yield LayoutBox(Prose(text, _HEADING), _GAP, keep=True)
        case doc.Card(title, _, blocks):
            band = Row([Prose(title, _CARD)], [width], 0.8, above=0.8, band=True)
            *start, last = _set(blocks, width)
            yield LayoutBox(band, _GAP + 1, keep=True)
            yield from (replace(box, keep=True) for box in start)
            yield last
        case doc.Para(text):
            yield LayoutBox(Prose(text, _TEXT), 2)
        case doc.Table():
            yield from _table(block, width)
        case doc.Figure():
            yield from (LayoutBox(Picture(strip), _GAP) for strip in block.strips(width))
        case doc.Columns(blocks):
            column = (width + _GUTTER) / _COLUMNS - _GUTTER
            yield LayoutBox(Abreast(_balanced(_set(blocks, column), column), column, _GUTTER))


def _table(table: doc.Table, width: float) -> Iterator[LayoutBox]:
    """Spare room is shared. Where there is too little, the second column gives way."""
    widths = [
        2 * PAD + max(typefaces.width(text, BOLD, _TEXT.size) for text in column)
        for column in zip(table.head, *table.rows, strict=True)
    ]
    spare = width - sum(widths)
    widths = [each + max(spare, 0) / len(widths) for each in widths]
    widths[1] += min(spare, 0)
    head = Row([Prose(text, _STRONG) for text in table.head], widths, 0.5, below=0.3)
    yield LayoutBox(head, 2, keep=True)
    # A column with no heading labels the rows.
    looks = [_TEXT if text else _STRONG for text in table.head]
    for number, texts in enumerate(table.rows, 1):
        cells = list(map(Prose, texts, looks))
        row = Row(cells, widths, 0.4, band=number % 2 == 0)
        yield LayoutBox(row, keep=number < len(table.rows))


def _balanced(boxes: list[LayoutBox], width: float) -> list[list[LayoutBox]]:
    """The columns whose deepest is least deep, with no box broken."""
    depths = list(accumulate((box.gap + box.height(width) for box in boxes), initial=0.0))
    cuts = [cut for cut, box in enumerate(boxes, 1) if not box.keep] or [0]
    ways = (
        list(pairwise([0, *between, len(boxes)]))
        for between in combinations_with_replacement(cuts, _COLUMNS - 1)
    )
    best = min(ways, key=lambda way: max(depths[end] - depths[start] for start, end in way))
    return [boxes[start:end] for start, end in best]
