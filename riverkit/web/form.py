"""The page's form, from the declared options and keys, and the words of form.toml."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from riverkit.api import schema as options
from riverkit.base.data_files import read_toml
from riverkit.base.words import capital
from riverkit.files import schema, values
from riverkit.files.fields import Field, KeyTable
from riverkit.river.errand import OWN_PLOT, VILLAINS
from riverkit.rules import journey
from riverkit.story import library
from riverkit.story.editions import EDITIONS

Key = Field | KeyTable
Shown = dict[str, Any]

# What a command takes as a file, the form takes as a table of fields.
PARTY = replace(schema.BOATS, name="party")
ROLES = replace(schema.ROLES, keys=tuple(schema.ROLES.fields[role] for role in VILLAINS))
_OF_THE_STORY = (schema.CAST, schema.PRONOUNS, ROLES, schema.CAPTAIN, schema.VILLAIN, schema.PLOT)
TABLES = (PARTY, schema.MONSTERS, *_OF_THE_STORY)
DEEP = Field(
    "table", "Table of monsters", values.Choice((options.DEEP,)), "", usual="the usual, or your own"
)
KEYS: dict[str, Key] = {
    key.name: key for key in chain[Key](options.ROLLING, options.PRINTING, TABLES, [DEEP])
}
TOOLS = {
    "odds": options.ODDS,
    "run": options.RUN,
    "simulate": options.SIMULATE,
    "reroll": options.REROLL,
}

_WORDS = read_toml(Path(__file__).with_suffix(".toml"))
_LABELS = _WORDS["labels"]
_HINTS = _WORDS["hints"]
_CHOICES = EDITIONS | _WORDS["choices"]
# A flag, a key in quotes, a table's heading, or a bare word.
_NAME = re.compile(r'(?<![\w"{-])(?:--[a-z]+|"\w+"|\[[\w.]+\]|\w+)')


def described() -> Shown:
    """All that the page needs to draw its form before the engine has loaded."""
    tools = [
        {"name": name, "title": title, "button": button, "keys": _within(TOOLS[name], name)}
        for name, (title, button) in _WORDS["tools"].items()
    ]
    return {
        "needs": _WORDS["needs"],
        "first": list(map(_option, _WORDS["first"])),
        "sections": [
            {"title": title, "keys": list(map(_option, names))}
            for title, names in _WORDS["sections"].items()
        ],
        "tools": tools,
        "plots": _plots(),
    }


def _plots() -> list[tuple[str, str]]:
    plots = {name: library.plot(name) for name in library.plots()}
    return [(name, f"{plot.title} ({plot.kind})") for name, plot in plots.items()]


def _option(name: str) -> Shown:
    return {**_shown(KEYS[name], name), **_WORDS["options"].get(name, {})}


def _within(keys: Iterable[Key], parent: str) -> list[Shown]:
    paths = {f"{parent}.{key.name}": key for key in keys}
    return [_shown(key, path) for path, key in paths.items() if path not in _WORDS["left_out"]]


def _shown(key: Key, path: str) -> Shown:
    if isinstance(key, Field):
        return _field(key, path) | {"name": key.name, "label": _LABELS.get(path, key.label)}
    return {
        "name": key.name,
        "label": _LABELS.get(path) or _LABELS.get(key.name) or _label(key),
        "hint": _for(path, _HINTS, key.help),
        "noun": key.noun,
        "most": journey.BOAT_HOLDS if key is schema.CREW else key.most,
        "keys": _within(key.keys, path),
    }


def _label(key: Key) -> str:
    return key.label or _in_words(key.name)


def _in_words(name: str) -> str:
    return capital(name.replace("_", " "))


def _for(path: str, words: Mapping[str, str], usual: str) -> str:
    """By the whole path, or else by its last key, unless that is also an option's name."""
    key = path.rpartition(".")[2]
    return words.get(path, usual if key in KEYS else words.get(key, usual))


def _field(field: Field, path: str) -> Shown:
    blank = _for(path, _WORDS["blanks"], field.default_text)
    hint = _for(path, _HINTS, field.help)
    if field.default is False:
        return {"kind": "flag", "hint": hint}
    choices = ("true", "false") if field.read is values.flag else field.offered
    if choices and not field.repeats:
        named = [(choice, _CHOICES.get(choice, _in_words(choice))) for choice in choices]
        if not field.default:
            named.insert(0, ("", capital(blank or "not said")))
        if path == "errand":
            named.append((OWN_PLOT, _CHOICES[OWN_PLOT]))
        if field.name == "errand":
            named += _plots()
        hint = _for(path, _HINTS, "")
        return {"kind": "choice", "hint": hint, "choices": named, "usual": field.default}
    if field.read is values.effects:
        return {"kind": "prose", "hint": f"{field.help} {_WORDS['effects']}"}
    # Only a file needs quotes round what is typed.
    hint = re.sub(r'"(\d[^"]*)"', r"\1", hint)
    if blank:
        hint += f" Blank:\u00a0{blank}."
    example = blank if field.default else ""
    return {"kind": _box_for(field, path), "hint": hint, "example": example}


def _box_for(field: Field, path: str) -> str:
    """A tall box for sentences, and a keypad for a number that is never below zero."""
    is_story_line = field.read is values.line and path.startswith(OWN_PLOT)
    if is_story_line or field.read is values.text or _is_lines(field):
        return "prose"
    if isinstance(field.read, values.Whole) and field.read.allowed[0] >= 0 and not field.repeats:
        return "count"
    return "text"


def _is_lines(field: Field) -> bool:
    return field.read in (values.lines, values.villain_lines) or field is KEYS["prizes"]


def as_data(key: Key, typed: Any) -> Any:
    """From the form's text to what a file would hold."""
    if isinstance(key, Field):
        return typed.splitlines() if _is_lines(key) else typed
    if isinstance(typed, list):
        return [as_data(key, row) for row in typed]
    return {
        inner.name: as_data(inner, typed[inner.name]) for inner in key.keys if inner.name in typed
    }


def as_text(data: object) -> Any:
    """From what a file holds to the form's text."""
    match data:
        case Mapping():
            return {name: as_text(value) for name, value in data.items() if value is not None}
        case (Mapping(), *_):
            return list(map(as_text, data))
        case tuple():
            return "\n".join(map(str, data))
        case bool():
            return str(data).lower()
    return str(data)


def _key_labels(keys: Iterable[Key]) -> Iterator[tuple[str, str]]:
    """Each way in which a message may name a key, with its label."""
    for key in keys:
        for spelling in (f'"{key.name}"', f"[{key.name}]", f"[cast.{key.name}]"):
            yield spelling, _label(key)
        if "_" in key.name:
            yield key.name, _label(key)
        if isinstance(key, KeyTable):
            yield from _key_labels(key.keys)


def reworded(message: str, *, typed: bool = False) -> str:
    """A message calls an option by its label, and so too a file's key if it was `typed` here."""
    patterns = _WORDS["for_flags"]
    flagged = options.ROLLING + options.PRINTING + options.RUN
    labels = {options.flag(option): option.label for option in flagged}
    if typed:
        patterns = patterns | _WORDS["for_keys"]
        labels.update(_key_labels(TABLES))
    for old, new in patterns.items():
        message = re.sub(old, new, message)
    return _NAME.sub(lambda name: labels.get(name[0], name[0]), message)
