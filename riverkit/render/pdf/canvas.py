"""The PDF that is being drawn on."""

import zlib
from collections.abc import Mapping, Sequence
from functools import cache
from hashlib import md5
from threading import Lock

from reportlab.pdfbase.pdfdoc import PDFFormXObject
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from riverkit.drawing import typefaces

# reportlab's fonts are shared by the whole process. Two threads must not load or embed one at once.
_FONTS = Lock()


@cache
def _registered(font: str) -> TTFont:
    loaded = TTFont(font, str(typefaces.FOLDER / f"{font}.ttf"))
    registerFont(loaded)
    return loaded


def _loaded(font: str) -> TTFont:
    with _FONTS:
        return _registered(font)


def load_fonts() -> None:
    """Ahead of need, for a process that has time on its hands."""
    for file in typefaces.FOLDER.glob("*.ttf"):
        _loaded(file.stem)


class _QuickDeflate:
    """A stream's filter. reportlab's own takes four times as long, to save a sixth of the size."""

    pdfname = "FlateDecode"

    def encode(self, stream: str | bytes) -> bytes:
        return zlib.compress(stream.encode() if isinstance(stream, str) else stream, 1)


class Paper(Canvas):
    """`pages` gives the page that each anchor is on, and `forms` the name of each drawing that
    pages share.
    """

    def __init__(
        self, size: tuple[float, float], title: str, pages: Mapping[str, int] | None = None
    ) -> None:
        font = _loaded(typefaces.SANS).fontName
        super().__init__("", size, pageCompression=0, invariant=1, initialFontName=font, lang="en")  # type: ignore[arg-type]
        self.pages = pages or {}
        self.forms: dict[object, str] = {}
        # The page that is being drawn, which needs no pointing to.
        self.number = 0
        self.setTitle(title)
        self.setAuthor("")
        self.setSubject("")
        self.setCreator("riverkit")
        self.setViewerPreference("PrintScaling", "None")
        # Even an invariant canvas takes its date and its id from SOURCE_DATE_EPOCH, if that is set.
        self.setDateFormatter(lambda *_: "D:20000101000000Z")
        # reportlab has no public way to set the id, or the filters of one document alone.
        self._document = self._doc  # type: ignore[attr-defined]
        digest = md5(title.encode(), usedforsecurity=False).hexdigest()
        self._document._ID = f"[<{digest}><{digest}>]".encode()
        self._document.defaultStreamFilters = [_QuickDeflate()]

    def write(
        self, x: float, baseline: float, runs: Sequence[tuple[str, str]], size: float
    ) -> None:
        """One line. Each run is a font, and words that it has the letters for.

        A text object would measure every letter again, which makes a pack a fifth slower.
        """
        shown = []
        for name, words in runs:
            font = _loaded(name)
            for subset, codes in font.splitString(words, self._document):
                embedded = font.getSubsetInternalName(subset, self._document)
                shown.append(f"{embedded} {size:g} Tf <{codes.hex()}> Tj")
        self.addLiteral(f"BT {x:.2f} {baseline:.2f} Td {' '.join(shown)} ET")

    def add_form(self, name: str, width: float, height: float, operators: str) -> None:
        """As bytes: beginForm would put a battle map's megabyte through a slow codec."""
        form = PDFFormXObject(0, 0, width, height)
        form.compression = 0
        form.setStreamList(operators.encode())
        self._document.addForm(name, form)

    def link_to(self, anchor: str, area: tuple[float, float, float, float]) -> None:
        if anchor in self.pages:
            self.linkRect("", anchor, area, Border="[0 0 0]")

    def finished(self) -> bytes:
        with _FONTS:
            return bytes(self.getpdfdata())  # type: ignore[no-untyped-call]
