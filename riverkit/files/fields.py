"""How a key or an option is declared. Reading, writing, flags, forms and the book's tables all follow from that."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, fields
from functools import cached_property
from typing import Any, TypeVar

from riverkit.files.syntax import key_name
from riverkit.files.values import Choice, Reader, Several, Whole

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
    since: int = 1  # the first format of river file to have it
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

    def described(self) -> dict[str, object]:
        """All that a form needs to know, fit for JSON."""
        each = self.read.each if isinstance(self.read, Several) else self.read
        return {
            "name": self.name,
            "label": self.label,
            "help": self.help,
            "default": self.default,
            "default_text": self.default_text,
            "required": self.required,
            "repeats": self.repeats,
            "choices": each.options if isinstance(each, Choice) else self.choices,
            "range": (each.allowed[0], each.allowed[-1]) if isinstance(each, Whole) else None,
        }


@dataclass(frozen=True)
class KeyTable:
    """A [table] of keys; or, with a `noun` for one of them, a [[list]] of up to `most` such tables.

    Given a `model`, it is read into that class along with its parent. Otherwise its own function reads it.
    One that is `named` stands for any number of such tables, each under so many names of the user's choosing.
    """

    name: str
    keys: tuple["Field | KeyTable", ...]
    _: KW_ONLY
    model: type | None = None
    noun: str = ""
    most: int = 1
    named: int = 0
    inline: bool = False  # written in { braces }, not under a heading
    label: str = ""
    help: str = ""
    since: int = 1
    required: bool = False

    @cached_property
    def fields(self) -> dict[str, Field]:
        return {key.name: key for key in self.keys if isinstance(key, Field)}

    @cached_property
    def names(self) -> list[str]:
        return [key.name for key in self.keys]

    @cached_property
    def spellings(self) -> dict[str, str]:
        """A brush's "attack" is not short for a monster's "attacks"."""
        return {key_name(name): name for name in self.names}

    @property
    def newest(self) -> int:
        """The format that has all of these keys."""
        return max(self.since, *(key.newest if isinstance(key, KeyTable) else key.since for key in self.keys))


def filled(model: type[T], values: Mapping[str, Any], **others: Any) -> T:
    """A dataclass, made from whichever of the values it has a place for."""
    places = {place.name for place in fields(model)}  # type: ignore[arg-type]
    return model(**{name: value for name, value in values.items() if name in places} | others)
