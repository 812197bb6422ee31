"""The page's requests, and their answers. Both are plain data, which passes to and from
JavaScript.
"""

import re
import warnings
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from io import BytesIO
from typing import Any
from zipfile import BadZipFile, ZipFile

from riverkit.api import battle, commands, playing, reroll, summary, tabletop
from riverkit.api import schema as options
from riverkit.api.fight import fight_pages, roll_fight
from riverkit.api.options import at_level, read_river, roll_river
from riverkit.api.pack import folder_name, read_printing, render_documents
from riverkit.base import Progress, limits
from riverkit.base.errors import RiverkitError, RiverkitWarning
from riverkit.base.printing import BATTLE_MAP_PDF, BATTLE_MAP_PNG, RIVER_FILE, TABLETOP_ZIP
from riverkit.drawing.rivermap import sheets
from riverkit.drawing.svg import svg
from riverkit.files import edit, other_files, read, schema, values
from riverkit.files.disk import decode
from riverkit.files.fields import KeyTable
from riverkit.files.library import Files, read_library
from riverkit.files.sections import FileError, Mistakes, Section
from riverkit.files.write import entries, river_text
from riverkit.render.vtt import archive
from riverkit.river.bestiary import DEEP_TABLE
from riverkit.river.errand import CAMPAIGN, OWN_PLOT, Errand, Library
from riverkit.river.model import River
from riverkit.rules.level import USUAL_LEVEL
from riverkit.story.adventure import adventure_of
from riverkit.story.choose import errand_of
from riverkit.story.library import plot_of
from riverkit.web import form

Answer = dict[str, Any]
# A file's `name` and `bytes`.
Opened = Mapping[str, Any]
_READERS: dict[str, Callable[[Any, str], object]] = {
    form.PARTY.name: lambda rows, source: read.read_party({"boats": rows}, source),
    "monsters": lambda rows, source: read.read_monster_table({"monsters": rows}, source),
    "captain": read.read_captain,
    OWN_PLOT: read.read_errand,
}


class _FormError(Exception):
    """Its arguments are the problems: each a field's path, and a message."""


class PageSession:
    """A pack takes three requests: `roll`, `print` and `finish`. For a fight, `fight` is the first
    two. Meanwhile the page turns its pictures into PNGs.
    """

    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def answer(self, request: str, details: Mapping[str, Any]) -> Answer:
        """With what was asked for come any `warnings`. In its place may come `problems`, each `at`
        a field's path.
        """
        with warnings.catch_warnings(record=True) as cautions:
            warnings.simplefilter("always", RiverkitWarning)
            try:
                answer: Answer = getattr(self, request)(**details)
            except _FormError as error:
                return _problems(error.args)
            except options.OptionError as error:
                return _problems([(error.option, error.message)])
            except RiverkitError as error:
                return _problems([("", str(error))])
        typed = not details.get("file")
        told = [
            form.reworded(str(caution.message), typed=typed)
            for caution in cautions
            if issubclass(caution.category, RiverkitWarning)
        ]
        return answer | {"warnings": list(dict.fromkeys(told + answer.get("warnings", [])))}

    def check(
        self, asked: Mapping[str, Any], file: Opened | None = None, content: Files | None = None
    ) -> Answer:
        """Every mistake at once; or else the choices that a content folder adds."""
        found: list[tuple[str, str]] = []
        with warnings.catch_warnings(action="ignore"):
            for name, value in _as_data(asked).items():
                found += _mistakes(name, value, bool(content))
        if asked.get("errand") == CAMPAIGN and not asked.get("hook"):
            found.append(("hook", "a campaign needs your own reason to hurry. Write it here."))
        own = Library()
        try:
            if content is not None:
                own = read_library({path: bytes(data) for path, data in content.items()})
        except RiverkitError as error:
            found.append(("content", str(error)))
        if found:
            raise _FormError(*found)
        return {"choices": {"errand": list(own.errands), "country": list(own.countries)}}

    def roll(
        self, asked: Mapping[str, Any], file: Opened | None = None, content: Files | None = None
    ) -> Answer:
        self.check(asked, file, content)
        typed = _as_data(asked)
        # With a file open, the form has been filled in from it, so what the form says is all that
        # there is to say.
        self._printing = read_printing(
            **{option.name: typed.pop(option.name, None) for option in options.PRINTING}
        )
        if file:
            saved = _river(file)
            river = replace(at_level(saved, typed.get("level")), printing=self._printing)
            self.river_file = _unzipped(file)
            if river != saved:
                self.river_file = _resaved(_text(file), saved, river)
        else:
            typed |= {"layout": self._printing.layout, "content": content or None}
            river = replace(_rolled(typed, self._progress), printing=self._printing)
            self.river_file = river_text(river).encode()
        self._progress("Drawing the map", 0)
        adventure = adventure_of(river, self._printing.stats)
        self._adventure = adventure
        picture, is_whole = sheets.whole_map(sheets.survey(adventure))
        heading, size, odds, *lines = summary.headline(river, fresh=not file)
        advice = []
        if not file:
            lines += summary.table_lines(river)
            advice = summary.advice_lines(river, self._printing.stats)
        battle_svg = ""
        if adventure.has_a_grid:
            lines += summary.site_lines(adventure.site, fresh=not (file and river.battle_map.grid))
            battle_svg = battle.battle_map_svg(adventure.site)
        return {
            "seed": river.seed,
            "heading": heading,
            "odds": odds,
            "summary": list(map(form.reworded, [size, *lines])),
            "advice": list(map(form.reworded, advice)),
            "map": svg(picture, river.title),
            "mapIsWhole": is_whole,
            "battleMap": battle_svg,
        }

    def fight(self, asked: Mapping[str, Any]) -> Answer:
        """As make_fight does, but for the pictures, which only the page can paint."""
        self.check(asked)
        adventure, printing = roll_fight(**_as_data(asked))
        river = adventure.river
        self.river_file = b""
        self._adventure = adventure
        self._pack = fight_pages(adventure, printing)
        files = self._pack.files
        self._pictures = tabletop.battle_pictures(adventure, files) if printing.tabletop else []
        return {
            "seed": river.seed,
            "heading": f"{river.title} (seed: {river.seed})",
            "summary": summary.site_lines(adventure.site, fresh=True),
            "battleMap": battle.battle_map_svg(adventure.site),
            "warnings": list(self._pack.warnings),
            "pictures": [pages._asdict() for pages in self._pictures],
        }

    def print(self) -> Answer:
        self._pack = render_documents(self._adventure, self._printing, self._progress)
        self._pictures = (
            tabletop.pictures(self._adventure, self._pack.files) if self._printing.tabletop else []
        )
        return {
            "warnings": list(self._pack.warnings),
            "pictures": [pages._asdict() for pages in self._pictures],
        }

    def finish(self, picture: bytes, pngs: list[list[bytes]]) -> Answer:
        files = dict(self._pack.files)
        if BATTLE_MAP_PDF in files:
            files[BATTLE_MAP_PNG] = bytes(picture)
        # A fight has no river file.
        if self.river_file:
            files[RIVER_FILE] = self.river_file
        if pngs:
            files[TABLETOP_ZIP] = tabletop.zipped(self._adventure, self._pictures, pngs)
        return {
            "files": files,
            "zip": archive(files),
            "zipName": f"{folder_name(self._adventure.river)}.zip",
        }

    def odds(self, file: Opened, typed: Mapping[str, str]) -> Answer:
        return {"lines": commands.odds_lines(_river(file), **typed)}

    def run(self, file: Opened, typed: Mapping[str, str]) -> Answer:
        return {"lines": commands.run_lines(_river(file), **typed)}

    def simulate(self, file: Opened, typed: Mapping[str, str]) -> Answer:
        return {"lines": playing.simulation_lines(_river(file), **typed, progress=self._progress)}

    def reroll(
        self, file: Opened, typed: Mapping[str, Any], errand: Opened | None = None
    ) -> Answer:
        if not (errand or typed.get("ids") or typed.get("errand")):
            return _problems([("ids", "name the segments to roll again, or choose an errand.")])
        if errand:
            with _about("errand"):
                read.read_errand(_text(errand), errand["name"])
            typed = {**typed, "errand": _text(errand) + "\n"}
        text, lines = reroll.rerolled(_text(file), file["name"], **typed)
        return {"lines": lines, "bytes": text.encode()}

    def unfold(self, table: str, file: Opened) -> Answer:
        """A file, or the bytes of a pasted text, as what would be typed in the form."""
        name = file["name"]
        with _about(table):
            if table == OWN_PLOT:
                return _errand_typed(read.read_errand(_text(file), name))
            if table == "file":
                written = _river_written(read_river(_text(file), name))
            else:
                other_files.refuse(bytes(file["bytes"]), name)
                written = _table_written(table, _text(file), name)
        return {"typed": form.as_text({key: written[key] for key in form.KEYS if key in written})}

    def plot(self, name: str) -> Answer:
        """One of our errands, to start one's own from."""
        return _errand_typed(errand_of(name))


def _table_written(table: str, text: str, name: str) -> dict[str, Any]:
    if table == "monsters":
        return entries(schema.RIVER, {table: read.read_monster_table(text, name)})
    if table == "captain":
        return entries(schema.ERRAND, read.with_captain(Errand(""), text, name))
    boats, level = read.read_party_and_level(text, name)
    # A party that gives no level leaves the form's alone.
    is_given = level != USUAL_LEVEL or any(it.level for boat in boats for it in boat.crew)
    rows = [entries(form.PARTY, boat) for boat in boats]
    return {table: rows, "level": level if is_given else None}


def _resaved(text: str, saved: River, river: River) -> bytes:
    """The file as it was typed, but with the form's level and printing."""
    if river.level != saved.level:
        text = edit.edited(text, edit.top_keys(text, {"level": river.level}))
    return edit.with_printing(text, river).encode()


def _as_data(asked: Mapping[str, Any]) -> dict[str, Any]:
    own = {OWN_PLOT: {"title": ""}} if asked.get("errand") == OWN_PLOT else {}
    return own | {name: form.as_data(form.KEYS[name], value) for name, value in asked.items()}


def _mistakes(name: str, value: object, has_content: bool) -> Iterator[tuple[str, str]]:
    """A content folder may add errands and countries, so those two wait for the roll."""
    key = form.KEYS[name]
    try:
        if name in _READERS:
            _READERS[name](value, name)
        elif isinstance(key, KeyTable):
            mistakes = Mistakes("", name)
            Section(value, key, mistakes).values()
            mistakes.report()
        elif name not in ("errand", "country") or not (has_content or value == OWN_PLOT):
            key.read(value)
    except FileError as error:
        for path, message in error.mistakes:
            lacking = re.findall(r'^"(\w+)" is missing', message)
            within = path[1:] if isinstance(key, KeyTable) and key.noun else path
            yield ".".join(map(str, (name, *within, *lacking))), form.reworded(message, typed=True)
    except RiverkitError as error:
        yield name, str(error)


def _rolled(typed: dict[str, Any], progress: Progress) -> River:
    given = {"errand": typed.pop(OWN_PLOT, None), "monsters": typed.pop(form.DEEP.name, None)}
    pronouns = {role: values.pronoun(it) for role, it in typed.pop("pronouns", {}).items()}
    typed |= {name: it for name, it in given.items() if it}
    river = roll_river(**typed, progress=progress)
    story = river.errand
    return replace(river, errand=story and replace(story, pronouns={**story.pronouns, **pronouns}))


def _river_written(river: River) -> dict[str, Any]:
    """Under the names of the form's keys."""
    written = entries(schema.RIVER, river)
    story = written.pop("errand", {})
    boats = written["boats"]
    for table in ("battle_map", "rolled", "print"):
        written |= written.get(table, {})
    written |= story
    if river.errand and river.errand.own:
        written |= _errand_typed(river.errand)["typed"]
    named = any(boat.keys() - {"score"} for boat in boats)
    written |= {"party": boats, "boats": ""} if named else {"boats": river.scores}
    written |= {
        "errand": CAMPAIGN if story.get("kind") == CAMPAIGN else story.get("plot", "none"),
        "segments": len(river.columns),
        "level": river.level,
        "content": "",
        "craft": river.battle_map.fleet or river.battle_map.craft,
        "site": river.battle_map.site,
    }
    if river.monsters == DEEP_TABLE:
        written |= {"table": options.DEEP, "monsters": None}
    return written


def _errand_typed(errand: Errand) -> Answer:
    written = entries(schema.PLOT, plot_of(errand))
    written["kind"] = errand.kind
    for role, part in written["cast"].items():
        part.update(name=errand.cast.get(role), pronoun=errand.pronouns.get(role))
    return {"typed": {OWN_PLOT: form.as_text(written)}}


def _unzipped(file: Opened) -> bytes:
    """A pack's zip stands for the river file in it. Its other files are told for what they are."""
    data = bytes(file["bytes"])
    if data.startswith(b"PK\x03\x04"):
        with (
            suppress(BadZipFile, StopIteration, RuntimeError, zlib.error),
            ZipFile(BytesIO(data)) as zipped,
        ):
            name = next(it for it in zipped.namelist() if it.rpartition("/")[2] == RIVER_FILE)
            return zipped.open(name).read(limits.FILE_BYTES + 1)
    if data.startswith((b"PK\x03\x04", b"%PDF", b"\x89PNG", b"<!doctype")):
        raise RiverkitError(
            f"{file['name']} is not a file that riverkit reads. Open a pack's {RIVER_FILE}, "
            "or its zip."
        )
    return data


def _text(file: Opened) -> str:
    return decode(_unzipped(file), file["name"])


def _river(file: Opened) -> River:
    with _about("file"):
        return read_river(_text(file), file["name"])


@contextmanager
def _about(field: str) -> Iterator[None]:
    """An opened file's mistakes are told whole, with their line numbers, beside the button that
    opened it.
    """
    try:
        yield
    except RiverkitError as error:
        mend = "\nMend it, save it, and open it again." if ", line " in str(error) else ""
        raise _FormError((field, f"{error}{mend}")) from None


def _problems(found: Iterable[tuple[str, str]]) -> Answer:
    return {"problems": [{"at": at, "message": form.reworded(message)} for at, message in found]}
