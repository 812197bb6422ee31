"""Read a PDF back."""

import ctypes
from io import BytesIO
from math import hypot
from typing import NamedTuple

import pypdf
import pypdfium2
from pypdfium2 import raw


class Letter(NamedTuple):
    """`x` and `y` are where it starts on its baseline, from the page's bottom left. Its ink lies in
    `box`.
    """

    text: str
    x: float
    y: float
    box: tuple[float, float, float, float]
    size: float
    font: str


def page_texts(data):
    with pypdfium2.PdfDocument(data) as document:
        return [page.get_textpage().get_text_range().replace("\ufffe", "-") for page in document]


def letters(page):
    """Every letter of a pypdfium2 page, but its spaces."""
    opened = page.get_textpage()
    text = opened.raw
    x, y, left, right, bottom, top = (ctypes.c_double() for _ in range(6))
    styles = {}
    found = []
    for place in range(opened.count_chars()):
        if (letter := chr(raw.FPDFText_GetUnicode(text, place))).strip():
            raw.FPDFText_GetCharOrigin(text, place, x, y)
            raw.FPDFText_GetCharBox(text, place, left, right, bottom, top)
            box = left.value, bottom.value, right.value, top.value
            run = bytes(raw.FPDFText_GetTextObject(text, place))
            if run not in styles:
                styles[run] = _size_and_font(text, place)
            found.append(Letter(letter, x.value, y.value, box, *styles[run]))
    return found


def _size_and_font(text, place):
    matrix = raw.FS_MATRIX()
    name = ctypes.create_string_buffer(80)
    raw.FPDFText_GetMatrix(text, place, matrix)
    raw.FPDFText_GetFontInfo(text, place, name, len(name), None)
    return raw.FPDFText_GetFontSize(text, place) * hypot(matrix.a, matrix.b), name.value.decode()


def squeezed(text):
    """Without the spaces and line ends, which depend on where lines break."""
    return "".join(text.split())


def reader(data):
    return pypdf.PdfReader(BytesIO(data))
