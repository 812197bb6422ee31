"""Lay a document's sections out on pages."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, zip_longest

from riverkit.base import Progress, silent
from riverkit.drawing.scene import Sketch
from riverkit.drawing.typefaces import BOLD
from riverkit.render.pdf.paginate import Chapter, Leaf, Page, Placed
from riverkit.render.pdf.paint import Picture
from riverkit.render.pdf.slab import Slab
from riverkit.render.pdf.typeset import Typesetter
from riverkit.view.document import Beside, Block, Columns, Contents, Document, Heading, Masthead, Plates, Section

_ASIDE = 186
_SHORT_PASSAGE = 150
# Closing up a book never saves more pages than this.
MOST_SAVED = 3


def lay_out(document: Document, leaf: Leaf, *, fold: bool, progress: Progress = silent) -> list[Page]:
    contents = {section.title: 0 for section in document.sections[1:]}
    chapters: list[tuple[Section, Chapter]] = []
    for done, section in enumerate(document.sections):
        progress("Setting the pages", done / len(document.sections))
        chapters.append((section, _chapter(section, leaf, contents)))
    if document.most_pages and not fold:
        _close_up(chapters, document.most_pages)
    pages: list[Page] = []
    for section, chapter in chapters:
        # In a folded booklet, a sheet that is used all at once lies open as one spread: it starts on the left.
        if fold and section.facing and len(chapter.pages) >= 2 and len(pages) % 2 == 0:
            pages.append(Page("Notes"))
        pages += chapter.pages
    while fold and len(pages) % 4:
        pages.append(Page("Notes"))
    if document.shape == "book":
        # The first section's length does not depend on the page numbers in it, so it can be set again in place.
        contents |= {title: number for number, page in enumerate(pages, 1) for title in page.opens if number > 1}
        front = _chapter(document.sections[0], leaf, contents).pages
        pages[: len(front)] = front
    plain = {section.title for section in document.sections if not section.notes}
    for number, (page, following) in enumerate(zip_longest(pages, pages[1:]), 1):
        if page.chapter not in plain:
            finish(
                page, leaf, document, number, last=not following or following.chapter != page.chapter or not page.placed
            )
    return pages


def _close_up(chapters: list[tuple[Section, Chapter]], most_pages: int) -> None:
    """If it brings the book within its pages, run a section that `joins` on from the one before: close, if need be."""
    over = sum(len(chapter.pages) for _, chapter in chapters) - most_pages
    if not 0 < over <= MOST_SAVED:
        return
    for place, ((before, first), (section, second)) in enumerate(pairwise(chapters)):
        for close in (False, True) if section.joins else ():
            joined = _poured(replace(before, fill=False), first.leaf._replace(close=close), {})
            joined.open(section.title, section.intro)
            _set(joined, section, {})
            if len(joined.pages) <= len(first.pages) + len(second.pages) - over:
                chapters[place : place + 2] = [(before, joined)]
                return


def _chapter(section: Section, leaf: Leaf, contents: Mapping[str, int]) -> Chapter:
    """One that runs over its `sheets` is set close, if that brings it back."""
    usual, wanted = _poured(section, leaf, contents), section.sheets * (2 if leaf.narrow else 1)
    if not wanted or len(usual.pages) != wanted + 1:
        return usual
    close = _poured(section, leaf._replace(close=True), contents)
    return close if len(close.pages) == wanted else usual


def _poured(section: Section, leaf: Leaf, contents: Mapping[str, int]) -> Chapter:
    chapter = Chapter(leaf)
    chapter.open(section.title, section.intro, titled=section.titled)
    chapter.pages[0].bare = isinstance(section.blocks[0], Masthead)
    chapter.pages[0].anchor = section.anchor
    _set(chapter, section, contents)
    return chapter


def _set(chapter: Chapter, section: Section, contents: Mapping[str, int]) -> None:
    across = Typesetter(chapter.leaf.width, chapter.leaf.narrow, contents, chapter.leaf.close)
    for apart, run in groupby(section.blocks, lambda block: isinstance(block, Columns | Plates | Beside)):
        blocks = list(run)
        if not apart:
            chapter.add(across.set(blocks), spread=section.fill and blocks[-1] is section.blocks[-1])
        for block in blocks:
            if isinstance(block, Columns):
                _columns(chapter, block.blocks, contents, fill=section.fill and block is section.blocks[-1])
            elif isinstance(block, Plates):
                _plates(chapter, block)
            elif isinstance(block, Beside):
                _beside(chapter, block)


def _columns(chapter: Chapter, blocks: Sequence[Block], contents: Mapping[str, int], *, fill: bool) -> None:
    down = Typesetter(chapter.leaf.column, chapter.leaf.narrow, contents, chapter.leaf.close)
    if chapter.leaf.narrow and isinstance(blocks[-1], Contents):
        # A booklet's contents finish its cover.
        chapter.add(down.set(blocks[-1:]))
        chapter.pages[-1].used = chapter.leaf.height
        chapter.turn_page()
        blocks = blocks[:-1]
    chapter.add(_tied(down, blocks), columns=True, spread=fill)


def _tied(typesetter: Typesetter, blocks: Sequence[Block]) -> list[Slab]:
    """A short passage stays whole under its heading, so that none of it is stranded atop the next column."""
    starts = [0, *(place for place, block in enumerate(blocks) if place and isinstance(block, Heading))]
    slabs = []
    for start, end in pairwise([*starts, len(blocks)]):
        passage = typesetter.set(blocks[start:end])
        if isinstance(blocks[start], Heading) and sum(it.height(typesetter.width) for it in passage) < _SHORT_PASSAGE:
            for slab in passage[:-1]:
                slab.keep = True
        slabs += passage
    return slabs


def _plates(chapter: Chapter, plates: Plates) -> None:
    for number, sketch in enumerate(plates.draw(chapter.leaf.width, chapter.room)):
        if number:
            chapter.turn_page()
        chapter.put(Slab(Picture(sketch), gap=6))


def _beside(chapter: Chapter, block: Beside) -> None:
    leaf, page = chapter.leaf, chapter.pages[-1]
    (sketch,) = block.plate.draw(leaf.width - _ASIDE - 12, leaf.height - 30)
    page.placed.append(Placed(Slab(Picture(sketch)), 0, page.used + 4, sketch.width))
    notes = Typesetter(_ASIDE, leaf.narrow, {}).set(block.notes)
    for note in notes:
        note.indent = leaf.width - _ASIDE
    chapter.add(notes)


# Finish the foot of a page that its text does not fill: with a drawing, or with lines for notes.
_GAP, _RULED = 14, 17
_ROOM_TO_DRAW, _ROOM_TO_WRITE = 52, 200


def finish(page: Page, leaf: Leaf, document: Document, number: int, *, last: bool) -> None:
    """Only the `last` page of a section is ever ruled."""
    room = leaf.height - page.used - _GAP
    if last and room > (_ROOM_TO_WRITE if document.tailpiece else 5 * _RULED):
        page.placed.append(Placed(Slab(Picture(_ruled(leaf.width, room))), 0, page.used + _GAP, leaf.width))
    elif document.tailpiece and room > _ROOM_TO_DRAW * (1 if last else 2):
        drawing = document.tailpiece(leaf.width, room, number)
        top = page.used + _GAP + (room - drawing.height) * 0.7
        page.placed.append(Placed(Slab(Picture(drawing)), 0, top, leaf.width))


def _ruled(width: float, height: float) -> Sketch:
    lines = Sketch(width, height)
    lines.text(0, 9, "Notes", BOLD, 8, ink=0.3)
    for line in range(1, int((height - 12) / _RULED) + 1):
        lines.line((0, 11 + line * _RULED), (width, 11 + line * _RULED), ink=0.7, weight=0.3)
    return lines
