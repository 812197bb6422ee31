"""table.html holds a checksum of itself, so that a page which was edited is not printed over."""

import re
from zlib import crc32

_DOCTYPE = b"<!doctype html>\n"
_STAMP = re.compile(rb"<!-- riverkit checksum [0-9a-f]{8} -->")


def stamped(html: bytes) -> bytes:
    """The whole file, from its <html> element."""
    return b"%b<!-- riverkit checksum %08x -->%b" % (_DOCTYPE, crc32(html), html)


def is_edited(page: bytes) -> bool:
    """Earlier releases wrote no checksum, so nothing can be told of their pages."""
    stamp = _STAMP.search(page)
    return stamp is not None and stamped(page[stamp.end() :]) != page
