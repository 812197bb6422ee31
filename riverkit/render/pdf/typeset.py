"""From a document's blocks to slabs of type, at one width."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from riverkit.base.text import Text
from riverkit.drawing import charts, typefaces
from riverkit.drawing.scene import CENTRE, RIGHT, Sketch, circle
from riverkit.drawing.typefaces import BOLD, DISPLAY, SANS
from riverkit.render.pdf import styles
from riverkit.render.pdf.paginate import GUTTER
from riverkit.render.pdf.paint import Picture
from riverkit.render.pdf.prose import Prose
from riverkit.render.pdf.slab import Abreast, Slab
from riverkit.render.pdf.tables import Row, set_form, set_key, set_table
from riverkit.view.document import (
    Aloud,
    Block,
    BoatCard,
    Card,
    Contents,
    Figure,
    Form,
    Heading,
    Key,
    Masthead,
    Para,
    Steps,
    Table,
    Tally,
)

_TONES = {
    "body": styles.BODY,
    "note": styles.CELL,
    "small": styles.SMALL,
    "credit": styles.SMALL,
    "hand": styles.HANDWRITING,
}
_VOICES = {"scene": styles.ALOUD, "hook": styles.HOOK, "letter": styles.LETTER}
# Past these sizes, a card is set in two columns, and is let break over a page.
_WIDE, _TALLEST_CARD = 400, 440


@dataclass(frozen=True)
class Typesetter:
    """`contents` gives each section's first page."""

    width: float
    narrow: bool
    contents: Mapping[str, int]
    close: bool = False

    def set(self, blocks: Sequence[Block]) -> list[Slab]:
        return [slab for block in blocks for slab in self._one(block)]

    def _one(self, block: Block) -> list[Slab]:
        match block:
            case Masthead(title, subtitle, by_hand=True):
                return [Slab(Prose(title, styles.HANDWRITTEN_TITLE)), Slab(Prose(subtitle, styles.SUBTITLE), gap=2)]
            case Masthead(title, subtitle):
                style = styles.TITLE if len(title) < 36 else styles.LONG_TITLE
                rows = ((block.audience, styles.AUDIENCE), (title, style), (block.alias, styles.ALIAS))
                top = [Slab(Prose(text, style)) for text, style in rows if text]
                return [*top, Slab(Prose(subtitle, styles.SUBTITLE), gap=5)]
            case Heading(text):
                return [Slab(Prose(text, styles.HEADING), gap=9, stretch=7, keep=True)]
            case Para(text, tone):
                return [Slab(self._prose(text, _TONES[tone]), gap=9 if tone == "credit" else 3, stretch=1.5)]
            case Aloud(text, voice):
                lines = (self._prose(line, _VOICES[voice]) for line in text.splitlines() if line)
                return [Slab(line, gap=5, indent=11, bar=True) for line in lines]
            case Steps(items):
                numbered = (self._prose(item, styles.STEP, str(number)) for number, item in enumerate(items, 1))
                return [Slab(item, gap=3, stretch=1.5) for item in numbered]
            case Table():
                return set_table(block, self.width)
            case Form():
                return set_form(block, self.width)
            case Figure():
                return [Slab(Picture(strip), gap=block.space, keep=block.keep) for strip in block.strips(self.width)]
            case Tally(hit_points):
                return [Slab(Picture(row)) for row in charts.tally(hit_points, self.width)]
            case Card():
                return self._card(block)
            case BoatCard():
                return self._boat_card(block)
            case Key():
                return set_key(block, self.width, narrow=self.narrow, close=self.close)
            case Contents(title):
                return [*self._one(Heading(title)), Slab(Picture(self._contents()), gap=2)]
        raise TypeError(f"{type(block).__name__} takes whole pages, so it cannot stand in a column")

    def _prose(self, text: Text, style: styles.Style, bullet: str = "") -> Prose:
        return Prose(text, style.set(close=self.close), bullet)

    def _card(self, card: Card) -> list[Slab]:
        corner = Sketch(74, 12)
        corner.inset(card.mark or Sketch(), 62)
        corner.text(60, 10, card.tag, BOLD, 8, RIGHT)
        widths = [self.width - 80, 80]
        bar = Row([self._prose(card.title, styles.HEADING), Picture(corner)], widths, 0.6, above=0.9, band=True)
        before, between = (3, 1.2) if self.close else (8, 2.5)
        title = Slab(bar, gap=before, stretch=12, keep=True, anchor=card.anchor, bookmark=card.title)
        if self.width > _WIDE:
            inside = replace(self, width=(self.width - GUTTER) / 2)
            body = Abreast([replace(part, gap=between) for part in inside.set(card.blocks)], inside.width, GUTTER)
            if body.height < _TALLEST_CARD:
                return [title, Slab(body)]
        continued, parts = Slab(Prose(f"{card.title}, continued", styles.STRONG)), self.set(card.blocks)
        whole = sum(part.height(self.width) for part in parts) < _TALLEST_CARD
        parts = [replace(part, gap=2, stretch=0, keep=whole, header=continued) for part in parts]
        parts[0].keep, parts[-1].keep = True, False
        return [title, *parts]

    def _boat_card(self, card: BoatCard) -> list[Slab]:
        score = Sketch(64, 26)
        score.text(32, 17, "Score", BOLD, 8, RIGHT)
        score.shape(circle(50, 13.5, 12), 0, 1, 1)
        score.text(50, 18.5, str(card.score), DISPLAY, 14, CENTRE)
        name = Prose(card.name, styles.CHAPTER if len(card.name) < 16 else styles.HEADING)
        title = Row([name, Picture(score)], [self.width - 70, 70], 2, above=1.2, band=True)
        widths = [self.width * share for share in (0.42, 0.4, 0.18)]
        seats = [Row([Prose(text, styles.CELL) for text in seat], widths, below=0.3, height=17) for seat in card.seats]
        slabs = [Slab(title, gap=14), *set_table(card.odds, self.width), *map(Slab, seats)]
        for slab in slabs[:-1]:
            slab.keep = True
        return slabs

    def _contents(self) -> Sketch:
        """Two columns of links on a full page, and one on a booklet's cover."""
        across, step = (1, 21) if self.narrow else (2, 12.5)
        rows, room = -(-len(self.contents) // across), (self.width - 14 * (across - 1)) / across
        sketch = Sketch(self.width, rows * step)
        for place, (title, page) in enumerate(self.contents.items()):
            x, y = place // rows * (room + 14), (place % rows + 1) * step - 3
            sketch.text(x, y, title, SANS, 9)
            sketch.line((x + typefaces.width(title, SANS, 9) + 4, y), (x + room - 16, y), ink=0.4, dash=(0.1, 2.5))
            sketch.text(x + room, y, str(page), BOLD, 9, RIGHT)
            sketch.link((x, y - 9, room, 12), f"page-{page}")
        return sketch
