"""The typographic scheme, and the one door through which text reaches reportlab's markup parser."""

from html import escape

from reportlab.lib.enums import TA_CENTER
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph

from riverkit.booklet import typefaces
from riverkit.booklet.typefaces import BOLD, DISPLAY, ITALIC, SANS, SERIF


def _style(font: str, size: float, leading: float, **more: float) -> ParagraphStyle:
    return ParagraphStyle(font, fontName=font, bulletFontName=BOLD, fontSize=size, leading=leading, **more)  # type: ignore[arg-type]


TITLE = _style(DISPLAY, 32, 36, alignment=TA_CENTER)
LONG_TITLE = _style(DISPLAY, 20, 24, alignment=TA_CENTER)
SUBTITLE = _style(ITALIC, 10.5, 14, alignment=TA_CENTER)
CHAPTER = _style(DISPLAY, 20, 24)
HEADING = _style(DISPLAY, 12.5, 15.5)
BODY = _style(SERIF, 9.5, 12.4)
STEP = _style(SERIF, 9.5, 12.4, leftIndent=12, bulletFontSize=9.5)
ALOUD = _style(ITALIC, 9.6, 12)
HOOK = _style(ITALIC, 10.5, 14.2)
LETTER = _style(ITALIC, 12, 16.5)
CELL = _style(SANS, 9, 11.4)
CENTRED = _style(SANS, 9, 11.4, alignment=TA_CENTER)
STRONG = _style(BOLD, 9.5, 11.4)
HEAD = _style(BOLD, 8, 10)
HEAD_CENTRED = _style(BOLD, 8, 10, alignment=TA_CENTER)
SMALL = _style(SANS, 8, 10.2)


class Markup(str):
    """Text that holds our own tags. Any other string is a user's, and stays text."""


def marked(template: str, *texts: object) -> Markup:
    """Put texts into a template of ours, as in marked("<b>{}</b>", name)."""
    return Markup(template.format(*(_escaped(text, SERIF) for text in texts)))


def lead(label: str, text: str) -> Markup:
    return marked(f'<font name="{BOLD}">{{}}</font> {{}}', label, text)


def paragraph(text: str, style: ParagraphStyle = BODY, bullet: str | None = None) -> Paragraph:
    return Paragraph(_escaped(text, style.fontName), style, bullet)


def _escaped(text: object, font: str) -> str:
    if isinstance(text, Markup):
        return text
    pieces = []
    for face, piece in typefaces.runs(str(text), font):
        safe = escape(piece, quote=False)
        # A template may be set in either family, so a letter that only one has must name its font.
        shared = typefaces.IN_SANS.issuperset(piece) and face == font
        pieces.append(safe if shared else f'<font name="{face}">{safe}</font>')
    return "".join(pieces)
