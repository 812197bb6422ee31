"""Read a PDF back."""

from io import BytesIO

import pypdf
import pypdfium2


def page_texts(data):
    with pypdfium2.PdfDocument(data) as document:
        return [page.get_textpage().get_text_range().replace("\ufffe", "-") for page in document]


def squeezed(text):
    """Without the spaces and line ends, which depend on where lines break."""
    return "".join(text.split())


def reader(data):
    return pypdf.PdfReader(BytesIO(data))
