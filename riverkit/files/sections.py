"""Walk a file's tables and gather every mistake, so that all are reported at once."""

import warnings
from bisect import bisect_left
from collections.abc import Mapping
from typing import Any, TypeVar

from riverkit.base.errors import RiverkitError, RiverkitWarning
from riverkit.base.words import quoted, suggestion
from riverkit.files import syntax
from riverkit.files.fields import Field, KeyTable, filled
from riverkit.files.syntax import KeyPath
from riverkit.files.values import Reader, slug

T = TypeVar("T")
MOST_MISTAKES = 100


class FileError(RiverkitError):
    """For a form, `mistakes` has each key's path with a bare message. `told` has them whole,
    without their lines.
    """

    mistakes: tuple[tuple[KeyPath, str], ...] = ()
    told: tuple[str, ...] = ()


class Mistakes:
    def __init__(self, text: str, source: str) -> None:
        self._text = text
        self._source = source
        self._found: list[tuple[KeyPath, str, str]] = []

    def __len__(self) -> int:
        return len(self._found)

    def add(self, path: KeyPath, message: str, about: str = "") -> None:
        if len(self._found) == MOST_MISTAKES:
            self.report(" or more")
        self._found.append((path, message, f"{about}: {message}" if about else message))

    def lie_in(self, table: KeyPath) -> bool:
        return any(path[:-1] == table for path, _, _ in self._found)

    def caution(self, message: str) -> None:
        warnings.warn(f"{self._source}: {message}", RiverkitWarning, stacklevel=2)

    def report(self, more: str = "") -> None:
        if not self._found:
            return
        spans = syntax.spans(self._text)
        breaks = [match.start() for match in syntax.LINE_END.finditer(self._text)]
        placed = []
        for path, _, message in self._found:
            while path and path not in spans:
                path = path[:-1]
            placed.append((bisect_left(breaks, spans[path].start) + 1 if path else 0, message))
        placed.sort(key=lambda mistake: mistake[0])
        lines = [f"{self._where(line)}: {message}" for line, message in placed]
        heading = [f"{self._source} has {len(lines)} mistakes{more}:"] if len(lines) > 1 else []
        error = FileError("\n  ".join(heading + lines))
        error.mistakes = tuple(
            (tuple(part for part in path if part != ""), bare) for path, bare, _ in self._found
        )
        error.told = tuple(message for _, message in placed)
        raise error

    def _where(self, line: int) -> str:
        return f"{self._source}, line {line}" if line else self._source


class Section:
    """One table of a file, as it was typed. `label` names it in messages, as "segment 3A"."""

    def __init__(
        self,
        data: object,
        table: KeyTable,
        mistakes: Mistakes,
        path: KeyPath = (),
        label: str = "",
        top: "Section | None" = None,
    ) -> None:
        self.table = table
        self.mistakes = mistakes
        self.path = path
        self.label = label
        self._top = self if top is None else top
        self._data: dict[str, object] = {}
        self._unread: set[str] = set()
        self.misspelt: set[str] = set()
        if not isinstance(data, Mapping):
            self.wrong(f"this should be a table, with keys such as {', '.join(table.names[:3])}.")
            self.misspelt = set(table.names)
            data = {}
        for typed, value in data.items():
            if value is None:
                continue
            key = table.spellings.get(key := syntax.key_name(str(typed)), key)
            if key not in table.names:
                hint = (
                    "Move it to the top of the file."
                    if key in self._top.table.fields
                    else suggestion(key, table.names)
                )
                self.misspelt |= {known for known in table.names if f'"{known}"' in hint}
                self.wrong(f"{quoted(typed)} is not a key here. {hint}", key)
            elif key in self._data:
                self.wrong(f"{quoted(key)} is given twice, in two spellings.", key)
            self._data[key] = value

    def __contains__(self, key: str) -> bool:
        """A misspelt key counts, so that one mistake is not reported twice."""
        return key in self._data or key in self.misspelt

    def raw(self, key: str) -> object:
        return self._data.get(key)

    def lists_no(self, key: str) -> bool:
        return key not in self or self.raw(key) == []

    def is_faulty(self, key: str) -> bool:
        return key in self._unread or (key in self.misspelt and key not in self._data)

    def wrong(self, message: str, key: str = "") -> None:
        self.mistakes.add((*self.path, key), message, self.label)

    def caution(self, message: str) -> None:
        self.mistakes.caution(f"{self.label}: {message}" if self.label else message)

    def in_a_file_with(self, key: str) -> bool:
        return key in self._top

    def read(self, key: str, reader: Reader[T]) -> T | None:
        try:
            return reader(self._data[key]) if key in self._data else None
        except RiverkitError as error:
            self.mistakes.add(
                (*self.path, key), str(error), f"{self.label}: {key}" if self.label else key
            )
            self._unread.add(key)
            return None

    def given(self, *, tables: bool = True) -> dict[str, Any]:
        """Each value that is there and sound, under the model's name for it. So too each table that
        has a model.
        """
        found = {}
        for key in self.table.keys:
            if isinstance(key, Field):
                if key.name in self._data:
                    value = self.read(key.name, key.read)
                    if key.name not in self._unread:
                        found[key.attribute or key.name] = value
                elif key.required and key.name not in self.misspelt:
                    self.wrong(f'"{key.name}" is missing.')
            elif tables and key.model and key.noun:
                found[key.name] = tuple(filled(key.model, item.values()) for item in self.each(key))
            elif tables and key.model and self.raw(key.name):
                found[key.name] = filled(key.model, self.inner(key).values())
        return found

    def values(self, *, tables: bool = True) -> dict[str, Any]:
        """As `given`, with its default for any value that is missing, empty or faulty."""
        given = self.given(tables=tables).items()
        return self.table.defaults | {name: value for name, value in given if value != ""}

    def inner(self, table: KeyTable) -> "Section":
        return self._within(self._data.get(table.name, {}), table, (), table.name)

    def part(self, table: KeyTable) -> "Section":
        """Those of its keys that another table has, where one heading serves for two."""
        data = {key: it for key, it in self._data.items() if key in table.names}
        part = Section(data, table, self.mistakes, self.path, self.label)
        part.misspelt = self.misspelt
        return part

    def each(self, table: KeyTable) -> list["Section"]:
        """Each table of a list, labelled by its first key if it has that, or else by its number."""
        key = table.name
        items = self._data.get(key, [])
        if not isinstance(items, (list, tuple)):
            self.wrong(
                f"{key} should be a list of tables: write [[{key}]], with double brackets.", key
            )
            return []
        if len(items) > table.most:
            self.wrong(f"there are {len(items):,} {key}, and the limit is {table.most:,}.", key)
            self.mistakes.report()
        if table.exactly and len(items) < table.most:
            self.wrong(f"it needs {table.most} {key}, and has {len(items)}.", key)
        found = []
        for place, item in enumerate(items):
            if table.plain and isinstance(item, str):
                item = {table.names[0]: item}
            typed = item.items() if isinstance(item, Mapping) else ()
            titles = [
                value for name, value in typed if syntax.key_name(str(name)) == table.names[0]
            ]
            title = quoted(titles[0])[1:-1].strip() if titles else ""
            found.append(
                self._within(item, table, (place,), f"{table.noun} {title or f'no. {place + 1}'}")
            )
        return found

    def named(self, table: KeyTable, data: object, within: KeyPath = ()) -> dict[str, "Section"]:
        """Each table of `data`, by the name that the user gave it."""
        found = {}
        for typed, item in data.items() if isinstance(data, Mapping) else [("", data)]:
            path = (*self.path, *within, syntax.key_name(str(typed)))
            id = slug(str(typed))
            if not (isinstance(item, Mapping) and id) or id in found:
                fault = (
                    "is given twice"
                    if id in found
                    else "needs a heading above it, such as [the-old-mill]"
                )
                self.mistakes.add(path, f"{quoted(typed)} {fault}.", self.label)
            else:
                found[id] = Section(item, table, self.mistakes, path, quoted(id)[1:-1], self._top)
        return found

    def _within(self, data: object, table: KeyTable, place: KeyPath, label: str) -> "Section":
        whole_label = f"{self.label}, {label}" if self.label else label
        return Section(
            data, table, self.mistakes, (*self.path, table.name, *place), whole_label, self._top
        )
