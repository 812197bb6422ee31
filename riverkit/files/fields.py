"""How a key or an option is declared. Reading, writing, flags, forms and the book's tables all
follow from that.
"""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from pathlib import Path
from string import Template
from typing import Any, TypeVar

from riverkit.base.data_files import read_toml
from riverkit.base.words import capital
from riverkit.files import values
from riverkit.files.syntax import key_name
from riverkit.files.values import Choice, Reader, Several

T = TypeVar("T")


@dataclass(frozen=True)
class Field:
    """One value. `help` is plain text, for it is shown on a terminal, in a form and in the book."""

    name: str
    label: str
    read: Reader[Any]
    help: str
    _: KW_ONLY
    default: Any = None
    usual: str = ""  # the default in words, where the value itself would not tell
    required: bool = False
    always: bool = False  # written even when it has its default
    write: Callable[[Any], object] = lambda value: value
    attribute: str = ""  # what the model calls it, if that is not `name`
    metavar: str = "TEXT"
    flag: str = ""  # what the command calls it, if that is not `name`
    many: bool = False  # its flag may be repeated, though its reader is no list
    choices: tuple[str, ...] = ()  # for a form to offer, where the reader does not list them

    @property
    def repeats(self) -> bool:
        return self.many or isinstance(self.read, Several)

    @property
    def default_text(self) -> str:
        return self.usual or (str(self.default) if self.default else "")

    @property
    def offered(self) -> tuple[str, ...]:
        """What a form lets the user choose among, if anything."""
        each = self.read.each if isinstance(self.read, Several) else self.read
        return each.options if isinstance(each, Choice) else self.choices


@dataclass(frozen=True)
class KeyTable:
    """A [table] of keys; or, with a `noun` for one of them, a [[list]] of up to `most` such tables.

    Given a `model`, it is read into that class along with its parent. Otherwise its own function
    reads it. One that is `named` stands for any number of such tables, each under so many names of
    the user's choosing.
    """

    name: str
    keys: tuple["Field | KeyTable", ...]
    _: KW_ONLY
    model: type | None = None
    noun: str = ""
    most: int = 1
    exactly: bool = False  # a list of fewer than `most` is a mistake
    plain: bool = False  # one of a list may be only the text of its first key
    named: int = 0
    inline: bool = False  # written in { braces }, not under a heading
    label: str = ""
    help: str = ""
    required: bool = False

    @cached_property
    def fields(self) -> dict[str, Field]:
        return {key.name: key for key in self.keys if isinstance(key, Field)}

    @cached_property
    def defaults(self) -> dict[str, Any]:
        """Under the model's name for each."""
        return {field.attribute or name: field.default for name, field in self.fields.items()}

    @cached_property
    def names(self) -> list[str]:
        return [key.name for key in self.keys]

    @cached_property
    def spellings(self) -> dict[str, str]:
        """A brush's "attack" is not short for a monster's "attacks"."""
        return {key_name(name): name for name in self.names}


class Declarations:
    """Tables and keys by their paths, as "crew" and "crew.name". The head of schema.toml says how
    they are written.

    `named` has all that a `read`, a `write` or a `model` may name.
    """

    def __init__(self, named: Mapping[str, Mapping[str, Any]]) -> None:
        self._named = named
        self._made = dict[str, Any]()

    def __getitem__(self, path: str) -> Any:
        return self._made[path]

    def load(
        self, file: Path, words: Mapping[str, str], decided: Mapping[str, Mapping[str, Any]]
    ) -> None:
        """`words` has each $word of a help, and `decided` has by path whatever a rule or a limit
        decides.
        """

        def attributes(path: str, entry: Mapping[str, Any]) -> dict[str, Any]:
            found = {
                name: self._named[name][it] if name in self._named else it
                for name, it in entry.items()
            }
            if "help" in entry:
                found["help"] = Template(entry["help"]).substitute(words)
            if entry.get("default") == []:
                found["default"] = ()
            return found | dict(decided.get(path, {}))

        for id, table in read_toml(file).items():
            own = {
                name: self._key(name, attributes(f"{id}.{name}", it))
                for name, it in table.pop("keys", {}).items()
            }
            needs = table.pop("needs", ())
            then = self[table.pop("then")].keys if "then" in table else ()
            keys = (
                *own.values(),
                *(replace(key, required=True) if key.name in needs else key for key in then),
            )
            like = self[table.pop("like")] if "like" in table else KeyTable(id, keys)
            self._made[id] = replace(like, **{"name": id} | attributes(id, table))
            self._made |= {f"{id}.{name}": key for name, key in own.items()}

    def _key(self, name: str, given: dict[str, Any]) -> Field | KeyTable:
        if "like" in given:
            like: Field | KeyTable = self[given.pop("like")]
            return replace(like, name=name, **given) if given or like.name != name else like
        given.setdefault("label", capital(name.replace("_", " ")))
        if "read" not in given:
            read = Choice(tuple(given["choices"])) if "choices" in given else values.line
            given = {"read": read, "default": ""} | given
        return Field(name, **given)


def filled(model: type[T], given: Mapping[str, Any], **others: Any) -> T:
    """A dataclass, made from whichever of the values it has a place for."""
    places = model.__dataclass_fields__  # type: ignore[attr-defined]
    return model(**{name: value for name, value in given.items() if name in places} | others)
