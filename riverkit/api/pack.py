"""From a river to the files of its pack. reportlab is slow to import, so it is not touched until
needed.
"""

from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

from riverkit.api import schema
from riverkit.api.options import FileName, at_level, progress_of
from riverkit.api.validation import validated
from riverkit.base import Progress, silent
from riverkit.base.printing import RIVER_FILE, TABLETOP_ZIP, Pack, Printing
from riverkit.base.words import file_stem, printable
from riverkit.files import disk
from riverkit.files.write import river_text
from riverkit.river.model import River
from riverkit.story.adventure import Adventure, adventure_of


def read_printing(saved: Printing | None = None, /, **typed: object) -> Printing:
    """The options that are given, over those that a river file has `saved`."""
    given = [option for option in schema.PRINTING if typed.get(option.name) not in (None, "")]
    return replace(saved or Printing(), **schema.read_options(given, typed))


def make_pack(
    river: River,
    *,
    paper: str | None = None,
    layout: str | None = None,
    stats: str | None = None,
    tactics: str | None = None,
    tabletop: bool | None = None,
    level: int | str | None = None,
    hours: float | str | None = None,
    source: str = Printing.source,
    progress: Progress = silent,
) -> Pack:
    """Every file of the pack, in memory, with the print options of `riverkit pack`, or else the
    river's own.

    `level` and `hours` take the place of the river's on the pages. `source` is what they call the
    river file.
    """
    return print_pack(order_for(**locals()), progress_of(progress))


class Order(NamedTuple):
    """All that is worked out for a pack before anything is drawn."""

    adventure: Adventure
    printing: Printing
    river_file: bytes


def order_for(river: River, *, source: str, **typed: object) -> Order:
    """With the keywords of `make_pack`."""
    river = validated(river)
    river = replace(river, printing=read_printing(river.printing, **typed))
    printing = replace(river.printing, source=printable(str(source or RIVER_FILE)))
    hours = schema.read_option(schema.HOURS, typed.get("hours")) or river.hours
    tonight = at_level(replace(river, hours=hours), typed.get("level"))
    adventure = adventure_of(tonight, printing.stats)
    if adventure.has_a_grid:
        # The search for the map has just found these. Another process would have to look again.
        _ = adventure.site.clean_lines
    return Order(adventure, printing, river_text(river).encode())


def get_ready(printing: Printing) -> None:
    """Load what a pack will need, in a process that is waiting for its order."""
    if printing.layout == "sheet":
        import_module("riverkit.api.sheet")
    else:
        from riverkit.api.printer import load_fonts_and_painter

        load_fonts_and_painter()


def print_pack(order: Order, progress: Progress = silent) -> Pack:
    adventure, printing, river_file = order
    pack = render_documents(adventure, printing, progress, with_picture=adventure.has_a_grid)
    files = pack.files | {RIVER_FILE: river_file}
    if printing.tabletop:
        from riverkit.api.tabletop import tabletop_zip

        files[TABLETOP_ZIP] = tabletop_zip(adventure, files)
    return Pack(files, pack.warnings)


def render_documents(
    adventure: Adventure,
    printing: Printing,
    progress: Progress = silent,
    *,
    with_picture: bool = False,
) -> Pack:
    """A browser paints the battle map's picture for itself."""
    from riverkit.drawing.typefaces import warnings_for

    if printing.layout == "sheet":
        from riverkit.api.sheet import sheet_files

        files = sheet_files(adventure, printing)
    else:
        from riverkit.api.printer import book_files

        files = book_files(adventure, printing, progress, with_picture=with_picture)
    return Pack(files, warnings_for(river_text(adventure.river)))


def save_river(river: River, path: FileName, *, force: bool = False) -> None:
    """Write a river file. One that is there already, and differs, is replaced only by `force`."""
    file = schema.file_name(path)
    disk.write_all(
        {file: river_text(validated(river), file.name).encode()}, guarded=None if force else file
    )


def folder_name(river: River) -> str:
    return file_stem(river.title, river.seed)
