"""Drawings as PNG, by way of PDF. A browser cannot run pypdfium2, so that is imported only where it
is used.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from functools import partial
from importlib import import_module
from io import BytesIO
from math import ceil
from threading import Lock
from typing import Any, cast

from PIL import Image

from riverkit.drawing.scene import Sketch
from riverkit.render.pdf.canvas import Paper
from riverkit.render.pdf.paint import Picture

_STRIP = 320
_FLAT_INKS = 48
# PDFium must never be in two threads at once.
_ONE_AT_A_TIME = Lock()


def load_painter() -> None:
    """Ahead of need, for a process that has time on its hands."""
    import_module("pypdfium2")
    Image.preinit()


def png(sketch: Sketch) -> bytes:
    """A pixel for each point."""
    return page_pngs(pages_of([sketch]))[0]


def page_pngs(pdf: bytes, scale: float = 1, *, clear: bool = False) -> list[bytes]:
    """`clear` ones are transparent wherever nothing is drawn."""
    import pypdfium2

    with _ONE_AT_A_TIME, pypdfium2.PdfDocument(pdf) as pages:
        if clear:
            return [_saved(page.render(scale, fill_color=(0, 0, 0, 0)).to_pil()) for page in pages]
        return [_in_few_colours(page, scale) for page in pages]


def _in_few_colours(page: Any, scale: float) -> bytes:
    """In 256 colours, which flat inks hardly miss. That is a third of the size, and three times as
    quick to write.
    """
    width, height = (ceil(side * scale) for side in page.get_size())
    render = partial(page.render, rev_byteorder=True, prefer_bgrx=True)
    palette = _palette(render(scale / 8).to_pil().convert("RGB"))
    picture = Image.new("P", (width, height))
    picture.putpalette(palette.getpalette() or [])
    # A strip at a time, so that the picture is never held in full colour. A crop is rounded up to
    # whole pixels.
    for top in range(0, height, _STRIP):
        below, above = ((rows - 0.5) / scale for rows in (max(height - top - _STRIP, 0), top))
        strip = render(scale, crop=(0, below, 0, above)).to_pil().convert("RGB")
        picture.paste(strip.quantize(palette=palette, dither=Image.Dither.NONE), (0, top))
    return _saved(picture)


def _palette(sample: Image.Image) -> Image.Image:
    """The commonest colours exactly, as an average would tinge whole stretches of water. The rest
    are for edges.
    """
    palette = sample.quantize(256 - _FLAT_INKS, Image.Quantize.FASTOCTREE)
    counted = sorted(sample.getcolors(sample.width * sample.height) or [], reverse=True)
    flat = [part for _, colour in counted[:_FLAT_INKS] for part in cast(tuple[int, ...], colour)]
    palette.putpalette([*flat, *(palette.getpalette() or [])][: 3 * 256])
    return palette


def pages_of(sketches: Iterable[Sketch], margin: int = 0) -> bytes:
    """A PDF with a page for each, of its own size."""
    paper = Paper((1, 1), "")
    for sketch in sketches:
        paper.setPageSize((round(sketch.width) + 2 * margin, round(sketch.height) + 2 * margin))
        Picture(sketch).draw(paper, margin, sketch.height + margin)
        paper.showPage()
    return paper.finished()


def _saved(image: Image.Image) -> bytes:
    """Flat inks are mostly runs of one colour, so looking for nothing else loses little."""
    picture = BytesIO()
    image.save(picture, "PNG", compress_type=zlib.Z_RLE)
    return picture.getvalue()
