"""Rows of cells: tables to read, forms to fill in, and the key."""

from collections.abc import Sequence

from riverkit.base.text import rich
from riverkit.drawing import typefaces
from riverkit.drawing.scene import CENTRE, Point, Sketch, rectangle
from riverkit.drawing.typefaces import BOLD
from riverkit.render.pdf import styles
from riverkit.render.pdf.paint import Picture
from riverkit.render.pdf.prose import Prose
from riverkit.render.pdf.slab import Flowable, Paper, Slab
from riverkit.view.document import Entry, Form, Key, Table

PAD = 3
BAND = 0.93


class Row(Flowable):
    """Cells side by side, with a rule above or below of the given weight."""

    def __init__(
        self, cells: Sequence[Flowable], widths: Sequence[float], pad: float = 1.2, *,
        above: float = 0, below: float = 0, band: bool = False, height: float = 0, dividers: bool = False,
    ) -> None:  # fmt: skip
        self._cells, self._widths = cells, widths
        self._above, self._below, self._band, self._dividers = above, below, band, dividers
        self._tallest = max(cell.height_at(width - 2 * PAD) for cell, width in zip(cells, widths, strict=True))
        self.height = max(self._tallest + 2 * pad, height)

    def draw(self, paper: Paper, x: float, top: float) -> None:
        right, bottom = x + sum(self._widths), top - self.height
        if self._band:
            paper.addLiteral(f"q {BAND} g {x:.2f} {bottom:.2f} {right - x:.2f} {self.height:.2f} re f Q")
        for y, weight in ((top, self._above), (bottom, self._below)):
            if weight:
                _rule(paper, (x, y), (right, y), weight)
        for number, (cell, width) in enumerate(zip(self._cells, self._widths, strict=True)):
            if self._dividers and number:
                _rule(paper, (x, top), (x, bottom), 0.3)
            cell.draw(paper, x + PAD, top - (self.height - self._tallest) / 2 + 0.6)
            x += width


def _rule(paper: Paper, start: Point, end: Point, weight: float) -> None:
    grey = 0 if weight > 0.5 else 0.55
    paper.addLiteral(f"q {weight} w {grey} G {start[0]:.2f} {start[1]:.2f} m {end[0]:.2f} {end[1]:.2f} l S Q")


def header_row(labels: Sequence[str], widths: Sequence[float], centred: Sequence[bool]) -> Slab:
    looks = [styles.HEAD_CENTRED if middle else styles.HEAD for middle in centred]
    return Slab(Row(list(map(Prose, labels, looks)), widths, 1.8, below=0.8), gap=3, keep=True)


def set_table(chart: Table, width: float) -> list[Slab]:
    """Columns of words are set left, and columns of figures are centred."""
    columns = list(zip(chart.head, *chart.rows, strict=True))
    wordy = [
        any(len(text) > 11 or (not place and text[:2].isalpha()) for text in column[1:])
        for place, column in enumerate(columns)
    ]
    natural = [
        2 * PAD
        + 1
        + max(
            typefaces.width(head, typefaces.BOLD, 8),
            *(typefaces.width(text, typefaces.SANS, 9) for text in texts),
        )
        for head, *texts in columns
    ]
    widths = _fitted(natural, width)
    header = header_row(chart.head, widths, [not words for words in wordy])
    looks = [styles.CELL if words else styles.CENTRED for words in wordy]
    blocks = [header]
    for number, row in enumerate(chart.rows, 1):
        last = number == len(chart.rows)
        line = Row(list(map(Prose, row, looks)), widths, band=number % 2 == 0, below=0.4 * last)
        blocks.append(Slab(line, keep=chart.whole and not last, header=header))
    return blocks


def _fitted(natural: list[float], width: float) -> list[float]:
    """Share out spare room evenly. Where there is too little, the widest columns give way."""
    if sum(natural) <= width:
        return [each + (width - sum(natural)) / len(natural) for each in natural]
    ordered = sorted(natural)
    most = next(
        share
        for count in range(len(ordered))
        if (share := (width - sum(ordered[:count])) / (len(ordered) - count)) <= ordered[count]
    )
    return [min(each, most) for each in natural]


def set_form(form: Form, width: float) -> list[Slab]:
    widths = [width * share / sum(form.shares) for share in form.shares]
    header = header_row(form.head, widths, [True] * len(form.head))
    lines = ([Prose(text, styles.CENTRED) for text in row] for row in form.rows)
    return [header, *(Slab(Row(cells, widths, below=0.3, height=17, dividers=True), header=header) for cells in lines)]


# Set the key: a row of figures for each segment, with its lines under it.
_TRUTH, _LINE, _ONWARD = 74, 87, 60


def set_key(key: Key, width: float, *, narrow: bool, close: bool) -> list[Slab]:
    """A narrow page gives the lines a second row, and its header names only those."""
    tab = max(typefaces.width(entry.id, BOLD, 9.5) for group in key.groups for entry in group) + 11
    _, _, *lines, _ = key.head
    if narrow:
        widths = [tab, *[(width - tab) / len(lines)] * len(lines)]
        header = header_row(["", *lines], widths, [False] * len(widths))
    else:
        widths = [tab, width - tab - _TRUTH - _LINE * len(lines) - _ONWARD, _TRUTH, *[_LINE] * len(lines), _ONWARD]
        header = header_row(["", *key.head], widths, [False] * len(widths))
    gap, height = (1.8, 12.6) if close else (2.6, 15.4)
    slabs = []
    for group in key.groups:
        for entry in group:
            rule = 0 if group is key.groups[0] else 0.7 if entry is group[0] else 0.25
            first, *others = _rows(entry, widths, narrow, rule, height)
            slabs.append(Slab(first, gap if rule else 0, 7 if rule else 0, keep=True, anchor=entry.anchor))
            slabs += [*(Slab(row, keep=True) for row in others), *_under(entry, tab + PAD, close)]
    for slab in slabs:
        slab.header = header
    return [header, *slabs]


def _rows(entry: Entry, widths: Sequence[float], narrow: bool, rule: float, height: float) -> list[Flowable]:
    truth, *lines, onward = entry.cells
    named = [_tab(entry.id, widths[0], entry.shaded), Prose(entry.name, styles.STRONG), Prose(truth, styles.CELL)]
    figures = [Prose(line, styles.CELL) for line in lines]
    if not narrow:
        return [Row([*named, *figures, Prose(onward, styles.STRONG)], widths, 0.2, above=rule, height=height)]
    top = Row([*named, Prose(rich("→ ", onward), styles.STRONG)], widths, 0.2, above=rule, height=height)
    return [top, Row([Prose(""), *figures], widths, 0.2)]


def _under(entry: Entry, indent: float, close: bool) -> list[Slab]:
    lines = [Prose(entry.aloud, styles.ALOUD.set(close=close))]
    lines += [Prose(note, styles.CELL.set(close=close)) for note in entry.notes]
    # A user's note may run to pages, so only the first of its paragraphs is tied to the row.
    tied = sum(not isinstance(note, str) for note in entry.notes)
    slabs = [Slab(line, indent=indent, keep=number < tied) for number, line in enumerate(lines)]
    slabs[-1].keep = entry.tied
    return slabs


def _tab(id: str, width: float, filled: bool) -> Picture:
    tab = Sketch(width - 2 * PAD, 11.4)
    tab.shape(rectangle(-PAD + 0.3, 0.6, tab.width + PAD, 11.2), 0, 0 if filled else None, 0.5)
    tab.text((tab.width - PAD) / 2 + 0.3, 9.5, id, BOLD, 9.5, CENTRE, 1 if filled else 0)
    return Picture(tab)
