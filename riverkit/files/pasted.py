"""Tell a spreadsheet or a stat block from TOML, and hand it to its reader.

Those are slow to import, so they wait until they are needed.
"""

import re
from collections.abc import Mapping

from riverkit.base import limits
from riverkit.base.errors import RiverkitError
from riverkit.base.words import as_seen
from riverkit.files import other_files, schema
from riverkit.files.sections import Mistakes

# A key, a heading, or nothing but comments. Excel may begin a file with "sep=;".
_TOML = re.compile(
    r"""(?m)^(?!"?sep=)[ {"']*+[\w .-]{1,40}["']? *=|^ *\[\[?[a-z_.]+\]\]? *$|\A(?:\s|#.*+)*+\Z"""
)


def sort_of(text: str, source: str) -> str:
    """The key that a file of its sort has, or "text" if it is of no sort. TOML gives nothing."""
    other_files.refuse(text.encode(errors="replace"), source)
    if _TOML.search(as_seen(text)):
        return ""
    if len(text) > limits.PASTED_LETTERS:
        raise RiverkitError(f"{source} is over the limit of {limits.PASTED_LETTERS:,} characters.")
    from riverkit.files import pasted_blocks, spreadsheet

    if spreadsheet.is_party(text):
        return "boats"
    return "monsters" if pasted_blocks.count(text) else "text"


def data_in(text: str, source: str, needed: str) -> Mapping[str, object]:
    """`needed` is "boats", "monsters" or "captain"."""
    from riverkit.files import pasted_blocks, spreadsheet

    caution = Mistakes(text, source).caution
    try:
        if needed == "boats":
            return {needed: spreadsheet.boats(text, caution)}
        return {needed: pasted_blocks.blocks(text, schema.DECLARED[needed].names, caution)}
    except RiverkitError as error:
        raise RiverkitError(f"{source}: {error}") from None
