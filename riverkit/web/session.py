"""The page's requests, and their answers. Both are plain data, which passes to and from JavaScript."""

import re
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from riverkit.api import battle, commands, printer, summary, tabletop
from riverkit.api import schema as options
from riverkit.api.options import at_level, read_river, roll_river
from riverkit.api.pack import folder_name, read_printing
from riverkit.base import Progress
from riverkit.base.errors import RiverkitError, RiverkitWarning
from riverkit.drawing.rivermap import sheets
from riverkit.drawing.svg import svg
from riverkit.files import read, schema
from riverkit.files.disk import decode
from riverkit.files.sections import FileError
from riverkit.files.write import entries, river_text
from riverkit.render.vtt import archive
from riverkit.river.errand import OWN_PLOT, Errand
from riverkit.story.adventure import adventure_of
from riverkit.story.choose import errand_of
from riverkit.story.library import plot_of
from riverkit.web import form

Answer = dict[str, Any]
# A file's `name` and `bytes`.
Opened = Mapping[str, Any]
_DECLARED = (*options.ROLLING, *options.PRINTING, *options.RUN)
_LABELS = {options.flag(option): option.label for option in _DECLARED}


class PageSession:
    """A pack takes three requests: `roll`, `print` and `finish`. Meanwhile the page turns its pictures into PNGs."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def answer(self, request: str, details: Mapping[str, Any]) -> Answer:
        """With what was asked for come any `warnings`. In its place may come `problems`, each `at` a field's path."""
        with warnings.catch_warnings(record=True) as cautions:
            warnings.simplefilter("always", RiverkitWarning)
            try:
                answer: Answer = getattr(self, request)(**details)
            except options.OptionError as error:
                return _problems({error.option: error.message}.items())
            except FileError as error:
                return _problems((_in_the_form(path), message) for path, message in error.mistakes)
            except RiverkitError as error:
                return _problems([("", str(error))])
        told = [str(caution.message) for caution in cautions if caution.category is RiverkitWarning]
        return answer | {"warnings": list(dict.fromkeys(told + answer.get("warnings", [])))}

    def roll(self, asked: Mapping[str, Any], file: Opened | None = None) -> Answer:
        typed = {name: form.as_data(form.KEYS[name], value) for name, value in asked.items()}
        printing = {option.name: typed.pop(option.name, None) for option in options.PRINTING}
        self._printing = read_printing(**printing)
        if file:
            with _about("file"):
                self.river_file, river = bytes(file["bytes"]), read_river(_text(file), file["name"])
            river = at_level(river, typed.get("level"))
        else:
            own = typed.pop(OWN_PLOT, {"title": ""})
            story = {"errand": own} if typed.get("errand") == OWN_PLOT else {}
            river = roll_river(**typed | story, progress=self._progress)
            self.river_file = river_text(river).encode()
        self._progress("Drawing the map", 0)
        self._adventure = adventure = adventure_of(river, self._printing.stats)
        picture, is_whole = sheets.whole_map(sheets.survey(adventure))
        self._tabletop = options.read_option(options.TABLETOP, printing["tabletop"])
        heading, *lines = summary.headline(river, fresh=not file) + ([] if file else commands.table_lines(river))
        lines += summary.site_lines(adventure.site, fresh=not (file and river.battle_map.grid))
        return {
            "seed": river.seed,
            "heading": heading,
            "summary": lines,
            "map": svg(picture, river.title),
            "mapIsWhole": is_whole,
            "battleMap": battle.battle_map_svg(adventure.site),
        }

    def print(self) -> Answer:
        self._pack = printer.render_documents(self._adventure, self._printing, self._progress)
        self._pictures = tabletop.pictures(self._adventure, self._pack.files) if self._tabletop else []
        return {"warnings": list(self._pack.warnings), "pictures": [pages._asdict() for pages in self._pictures]}

    def finish(self, battle_map: bytes, pngs: list[list[bytes]]) -> Answer:
        zipped = tabletop.zipped(self._adventure, self._pictures, pngs) if pngs else None
        files = printer.assemble(self._pack, self.river_file, bytes(battle_map), zipped).files
        return {"files": files, "zip": archive(files), "zipName": f"{folder_name(self._adventure.river)}.zip"}

    def odds(self, file: Opened, typed: Mapping[str, str]) -> Answer:
        return {"lines": commands.odds_lines(read_river(_text(file), file["name"]), **typed)}

    def run(self, file: Opened, typed: Mapping[str, str]) -> Answer:
        return {"lines": commands.run_lines(read_river(_text(file), file["name"]), **typed)}

    def reroll(self, file: Opened, typed: Mapping[str, str], errand: Opened | None = None) -> Answer:
        if not (errand or typed.get("ids") or typed.get("errand")):
            return _problems([("ids", "name the segments to roll again, or choose an errand.")])
        story = {}
        if errand:
            with _about("errand"):
                read.read_errand(_text(errand), errand["name"])
            story = {"errand": _text(errand) + "\n"}
        text, lines = commands.rerolled(_text(file), file["name"], **{**typed, **story})
        return {"lines": lines, "bytes": text.encode()}

    def unfold(self, table: str, file: Opened) -> Answer:
        """A party, monster or errand file, as what would be typed in that table of the form."""
        with _about(table):
            text, name = _text(file), file["name"]
            if table == OWN_PLOT:
                return _errand_typed(read.read_errand(text, name))
            if table == form.PARTY.name:
                rows = tuple(entries(schema.BOATS, boat) for boat in read.read_party(text, name))
            else:
                rows = tuple(entries(schema.MONSTERS, kind) for kind in read.read_monster_table(text, name))
        return {"typed": form.as_typed(rows)}

    def plot(self, name: str) -> Answer:
        """One of our errands, to start one's own from."""
        return _errand_typed(errand_of(name))


def _errand_typed(errand: Errand) -> Answer:
    written = entries(schema.PLOT, plot_of(errand))
    written["kind"] = errand.kind
    for role, part in written["cast"].items():
        part.update(name=errand.cast.get(role), pronoun=errand.pronouns.get(role))
    return {"typed": form.as_typed(written)}


def _text(file: Opened) -> str:
    return decode(bytes(file["bytes"]), file["name"])


@contextmanager
def _about(field: str) -> Iterator[None]:
    """An opened file's mistakes are told whole, with their line numbers, beside the button that opened it."""
    try:
        yield
    except RiverkitError as error:
        raise options.OptionError(field, str(error), str(error)) from None


def _in_the_form(path: tuple[str | int, ...]) -> str:
    """The path of the field that holds a key of a party, monster or errand file."""
    top = {"boats": (form.PARTY.name,), "monsters": ("monsters",)}.get(str(path[0])) if path else None
    return ".".join(map(str, (*top, *path[1:]) if top else (OWN_PLOT, *path)))


def _problems(found: Any) -> Answer:
    """A message calls another option by its label, as the page does."""

    def labelled(message: str) -> str:
        return re.sub(r"(?<![\w\"-])--[a-z]+", lambda flag: _LABELS.get(flag[0], flag[0]), message)

    return {"problems": [{"at": at, "message": labelled(message)} for at, message in found]}
