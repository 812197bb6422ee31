"""Draw a document's pages into a PDF: one to a sheet, or two to a side in the order that folds."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from riverkit.base import Progress, silent
from riverkit.base.printing import PRINTED_FROM, Printing
from riverkit.drawing import typefaces
from riverkit.drawing.scene import RIGHT, Sketch
from riverkit.drawing.typefaces import BOLD, ITALIC, SANS
from riverkit.render.pdf.canvas import Paper
from riverkit.render.pdf.paginate import Leaf, Page
from riverkit.render.pdf.paint import Picture
from riverkit.render.pdf.sections import lay_out
from riverkit.view.document import BETWEEN_TITLES, Document


def pdf(document: Document, printing: Printing) -> bytes:
    return laid_out(document, printing)()


def laid_out(
    document: Document, printing: Printing, progress: Progress = silent
) -> Callable[[], bytes]:
    """Sets the pages and draws their figures. Gives a function that prints them."""
    fold = document.shape == "book" and printing.layout == "booklet"
    leaf = Leaf.of(printing.paper, fold=fold, sideways=document.shape == "poster")
    pages = lay_out(document, leaf, fold=fold, progress=progress)
    subject = PRINTED_FROM + printing.source if document.shape == "book" else ""
    return partial(bind, pages, leaf, document.title, subject, fold=fold, progress=progress)


def folded_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side of paper, counting from 1. `pages` is a multiple of
    four.
    """
    return [
        (pages + 1 - low, low) if low % 2 else (low, pages + 1 - low)
        for low in range(1, pages // 2 + 1)
    ]


def bind(
    pages: Sequence[Page],
    leaf: Leaf,
    title: str,
    subject: str = "",
    *,
    fold: bool = False,
    progress: Progress = silent,
) -> bytes:
    sides = folded_order(len(pages)) if fold else [(number,) for number in range(1, len(pages) + 1)]
    paper = Paper((leaf.across * len(sides[0]), leaf.down), title, dict(anchors_of(pages)))
    if fold:
        paper.setViewerPreference("Duplex", "DuplexFlipShortEdge")
    paper.setSubject(subject)
    heading = title.partition(BETWEEN_TITLES)[0]
    for done, side in enumerate(sides):
        progress("Printing", done / len(sides))
        for place, number in enumerate(side):
            paper.saveState()
            paper.translate(place * leaf.across + leaf.side, leaf.down - leaf.top)
            _draw(paper, pages[number - 1], leaf, heading, number)
            paper.restoreState()
        paper.showPage()
    for number, page in enumerate(pages, 1):
        for section in page.opens:
            paper.addOutlineEntry(section, f"page-{number}")
        for box in page.boxes:
            if box.bookmark:
                paper.addOutlineEntry(box.bookmark, box.anchor, level=1)
    paper.showOutline()
    return paper.finished()


def anchors_of(pages: Sequence[Page]) -> Iterator[tuple[str, int]]:
    for number, page in enumerate(pages, 1):
        names = (f"page-{number}", *page.anchors, *(box.anchor for box in page.boxes))
        yield from ((name, number) for name in names if name)


def _draw(paper: Paper, page: Page, leaf: Leaf, title: str, number: int) -> None:
    paper.number = number
    for anchor in filter(None, (f"page-{number}", *page.anchors)):
        paper.bookmarkHorizontal(anchor, -leaf.side, leaf.top)
    if not page.bare:
        Picture(_running_head(page, leaf, title, number)).draw(paper, 0, 19)
    barred = False
    for box, x, y, width in page.placed:
        box.draw(paper, x, -y, width, under_a_bar=barred and y > 0)
        barred = box.bar


def _running_head(page: Page, leaf: Leaf, title: str, number: int) -> Sketch:
    head = Sketch(leaf.width, 12)
    chapter = typefaces.shortened(page.chapter, SANS, 8, leaf.width / 2 - 30)
    head.text(0, 8, typefaces.shortened(title, ITALIC, 8, leaf.width / 2), ITALIC, 8)
    head.text(leaf.width - 9 - typefaces.width(str(number), BOLD, 9), 8, chapter, SANS, 8, RIGHT)
    head.text(leaf.width, 8, str(number), BOLD, 9, RIGHT)
    head.line((0, 12), (leaf.width, 12), weight=0.4)
    return head
