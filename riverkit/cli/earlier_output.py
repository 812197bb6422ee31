"""Tell riverkit's own earlier output from anything else. Only that may be replaced or removed."""

import re
from collections.abc import Mapping
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from riverkit.base.checksum import is_edited
from riverkit.base.printing import (
    BATTLE_MAP_PDF,
    BATTLE_MAP_PNG,
    CHART_PDF,
    GM_PDF,
    PIXELS_A_SQUARE,
    PLAYERS_PDF,
    PRINTED_FROM,
    RIVER_FILE,
    TABLETOP_ZIP,
)

# The lines of a river file that printing it, or a newer riverkit, may change.
_HOW_SAVED = re.compile(
    rb"(?m)^format = \d+$|^\[print\]\n(?:\w+ = [\w\"]+\n)*\n?|\n\[drawn\]\n# By these.*\n\w+ = .*\n"
)
# A palette, and then at once pixels that are packed as runs. A paint program saves otherwise.
_OUR_PNG = re.compile(rb"(?s).{12}IHDR(.{4})(.{4}).{13}PLTE.{8,776}IDAT\x78\x01")
_NOT_IN_EVERY_PACK = (PLAYERS_PDF, CHART_PDF, BATTLE_MAP_PDF, BATTLE_MAP_PNG, TABLETOP_ZIP)
_OUR_ZIP_DATE = (2000, 1, 1, 0, 0, 0)


def printed_from(folder: Path) -> str:
    """The river file that the pack in a folder names, if there is a pack."""
    about = _about(folder / GM_PDF)
    if about.get("Creator") != "riverkit":
        return ""
    return Path(about["Subject"].removeprefix(PRINTED_FROM)).name or RIVER_FILE


def is_copy(path: Path, saved: bytes) -> bool:
    """Whether a file is this river's, however it was last printed."""
    return path.is_file() and _HOW_SAVED.sub(b"", path.read_bytes()) == _HOW_SAVED.sub(b"", saved)


def may_replace(path: Path, data: bytes) -> bool:
    """For a file of a pack, in a folder that holds no other river's."""
    if not path.is_file() or path.read_bytes() == data:
        return True
    return is_copy(path, data) if path.name == RIVER_FILE else _is_of_the_pack(path)


def left_over(folder: Path, files: Mapping[Path, bytes]) -> list[Path]:
    """What an earlier printing wrote, and this one would leave untrue."""
    book = folder / GM_PDF
    if not book.is_file() or book.read_bytes() == files.get(book):
        return []
    optional = (folder / name for name in _NOT_IN_EVERY_PACK)
    return [it for it in optional if it not in files and it.is_file() and _is_of_the_pack(it)]


def _is_of_the_pack(path: Path) -> bool:
    """Whether it was printed with the gm.pdf beside it, and shows no sign of being saved since."""
    if not printed_from(path.parent):
        return False
    data = path.read_bytes()
    match path.suffix:
        case ".pdf":
            about = _about(path)
            river = about.get("Title", "").rpartition(": ")[0]
            same_river = river in _about(path.with_name(GM_PDF))["Title"]
            # A viewer that saves notes either writes the file anew, or adds to its end.
            untouched = b"ReportLab" in data[:50] and data.count(b"%%EOF") == 1
            return about.get("Creator") == "riverkit" and same_river and untouched
        case ".html":
            is_ours = b"Content-Security-Policy" in data[:500] and b"riverkit" in data
            return is_ours and not is_edited(data)
        case ".png":
            found = _OUR_PNG.match(data)
            sides = map(int.from_bytes, found.groups()) if found else ()
            return {side % PIXELS_A_SQUARE for side in sides} == {0}
    try:
        with ZipFile(path) as archive:
            return {it.date_time for it in archive.infolist()} == {_OUR_ZIP_DATE}
    except BadZipFile:
        return False


def _about(pdf: Path) -> dict[str, str]:
    if not pdf.is_file():
        return {}
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(pdf) as opened:
            return dict(opened.get_metadata_dict())
    except (pypdfium2.PdfiumError, OSError):
        return {}
