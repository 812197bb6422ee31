"""The page's form, from the declared options and keys. An option that is not placed here still gets a field."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from riverkit.api import schema as options
from riverkit.base.words import capital
from riverkit.files import schema, values
from riverkit.files.fields import Field, KeyTable
from riverkit.river.errand import OWN_PLOT
from riverkit.rules import journey
from riverkit.story import library
from riverkit.story.editions import EDITIONS

Key = Field | KeyTable
Shown = dict[str, Any]

# What a command takes as a file, the form takes as a table of fields.
PARTY = replace(schema.BOATS, name="party")
TABLES = (PARTY, schema.MONSTERS, schema.CAST, schema.PLOT)
KEYS: dict[str, Key] = {key.name: key for key in (*options.ROLLING, *options.PRINTING, *TABLES)}
FOR_A_SAVED_RIVER = ("level", *(option.name for option in options.PRINTING))
TOOLS = {
    # The level and the edition change only the JSON, which the page does not show.
    "odds": tuple(option for option in options.ODDS if option not in (options.LEVEL, options.EDITION)),
    "run": options.RUN,
    "reroll": options.REROLL,
}

_FIRST = ("boats", "level", "stats", "paper")
_SECTIONS = {
    "The party, by name": ("party",),
    "The story and its cast": ("errand", "title", "hook", "cast", OWN_PLOT),
    "The places": ("river", "hamlet", "town", "country"),
    "The river": ("seed", "segments", "deadline", "difficulty", "width"),
    "Your own monsters": ("monsters",),
    "The battle map": tuple(option.name for option in options.RAPIDS),
    "Printing": ("layout", "tactics", "tabletop"),
}
_TOOL_WORDS = {
    "odds": ("Try other odds", "Work them out"),
    "run": ("See one race, roll by roll", "Roll the race"),
    "reroll": ("Roll part of it again", "Roll it again"),
}
_CHOICES = {
    "a4": "A4",
    **EDITIONS,
    "booklet": "Folded booklet",
    "swim": "Swimmers only",
    "grid": "Boats only",
    "wild": "Wild: as it falls",
    "gallows": "Gallows: a friend hangs",
    "cure": "Cure: someone is dying",
    "warning": "Warning: a town in danger",
    "none": "None: a bare race",
    OWN_PLOT: "My own",
    "true": "Yes",
    "false": "No",
}
_LABELS = {
    "cast": "The cast",
    OWN_PLOT: "Your own errand",
    "scene": "Its landing",
    "own.cast": "Their parts",
    "on_time_none": "On time, with no prize",
    "on_time_some": "On time, with some prizes",
    "on_time_most": "On time, with most prizes",
    "late_none": "Late, with no prize",
    "late_some": "Late, with some prizes",
    "late_most": "Late, with most prizes",
}
# Where a declaration's help speaks of flags or of TOML, the page has words of its own.
_HINTS = {
    "boats": "A rowing score for each.",
    "level": "The party's, 1 to 20.",
    "craft": "Canoe, rowboat or raft: one for all the boats, or one for each.",
    "acrobatics": "A bonus for each person, with commas between.",
    "wetness": "How many are likely to fall in.",
    "difficulty": "The chance of being on time by the obvious route.",
    "errand": "Why they race. The usual is gallows, or none if you write a hook.",
    "hook": "Your own reason for the race, to read aloud. Unless you choose an errand too, the race is then bare.",
    "tabletop": "Add the map and tokens for one.",
    "party": "Each boat has a crew of up to three, or only a score. A rower needs Strength and Dexterity.",
    "party.crew": "",
    "party.crew.name": "",
    "party.crew.str": "",
    "party.crew.dex": "",
    "party.crew.hp": "",
    "party.crew.acrobatics": "",
    "party.crew.passenger": "",
    "party.name": "",
    "party.score": "Only if it has no crew.",
    "monsters": "These take the place of the usual table. A name and Hit Dice are enough.",
    "monsters.doing": "What it may be up to, one to a line.",
    "monsters.deadly": "Can it kill or disable at a stroke?",
    OWN_PLOT: "Write {at_stake}, {messenger}, {opponent}, {judge}, {captain} or {town}, and the name is put in.",
    "own.happened": "The truth, one step to a line.",
    "own.hints": "What points to the opponent, one to a line.",
    "own.prizes.scene.quick": "The way that takes no time.",
    "own.prizes.scene.later": "What comes of it further down.",
    "odds.boats": "Other scores to try.",
    "run.lines": "Such as 3B=careful, 4A=bold; or best, to call all by the clock.",
    "reroll.errand": "A new story and landings.",
}
_BLANKS = {
    "level": str(schema.LEVEL.default),
    "errand": "the usual",
    "party.craft": "the usual",
    "monsters.deadly": "the usual",
    "own.prizes.scene.later.at": "nowhere",
    "odds.deadline": "this river's",
    "reroll.errand": "keep it",
}


def described() -> Shown:
    """All that the page needs to draw its form before the engine has loaded."""
    placed = {*_FIRST, *(name for names in _SECTIONS.values() for name in names)}
    sections = _SECTIONS | {"Other options": tuple(name for name in KEYS if name not in placed)}
    tools = (
        {"name": name, "title": _TOOL_WORDS[name][0], "button": _TOOL_WORDS[name][1], "keys": _within(keys, name)}
        for name, keys in TOOLS.items()
    )
    return {
        "first": list(map(_option, _FIRST)),
        "sections": [{"title": title, "keys": list(map(_option, names))} for title, names in sections.items() if names],
        "tools": list(tools),
        "plots": _plots(),
    }


def _plots() -> list[tuple[str, str]]:
    return [(name, f"{library.plot(name).title} ({library.plot(name).kind})") for name in library.plots()]


def _option(name: str) -> Shown:
    shown = _shown(KEYS[name], name)
    shown["saved"] = name in FOR_A_SAVED_RIVER
    return shown


def _within(keys: Iterable[Key], parent: str) -> list[Shown]:
    return [_shown(key, f"{parent}.{key.name}") for key in keys]


def _shown(key: Key, path: str) -> Shown:
    label = _LABELS.get(path) or _LABELS.get(key.name) or key.label or capital(key.name.replace("_", " "))
    if isinstance(key, Field):
        return _field(key, path) | {"name": key.name, "label": key.label}
    return {
        "name": key.name,
        "label": label,
        "hint": _HINTS.get(path, key.help),
        "noun": key.noun,
        "most": journey.BOAT_HOLDS if key is schema.CREW else key.most,
        "keys": _within(key.keys, path),
    }


def _field(field: Field, path: str) -> Shown:
    declared: Shown = field.described()
    blank = _BLANKS.get(path, field.default_text)
    if field.default is False:
        return {"kind": "flag", "hint": _HINTS.get(path, field.help)}
    choices = ("true", "false") if field.read is values.flag else declared["choices"]
    if choices and not field.repeats:
        unchosen = [] if field.default else [("", capital(blank))]
        named = [(choice, _CHOICES.get(choice, capital(choice))) for choice in choices]
        if path == "errand":
            named.append((OWN_PLOT, _CHOICES[OWN_PLOT]))
        if field.name == "errand":
            named += _plots()
        return {"kind": "choice", "hint": _HINTS.get(path, ""), "choices": unchosen + named, "usual": field.default}
    is_prose = field.read in (values.text, values.lines) or (field.read is values.line and path.startswith(OWN_PLOT))
    is_count = declared["range"] and declared["range"][0] >= 0 and not field.repeats
    # Only a file needs quotes round what is typed.
    hint = re.sub(r'"(\d[^"]*)"', r"\1", _HINTS.get(path, field.help)) + (f" Blank:\u00a0{blank}." if blank else "")
    example = blank if field.default or path in ("boats", "level") else ""
    return {"kind": "prose" if is_prose else "count" if is_count else "text", "hint": hint, "example": example}


def as_data(key: Key, typed: Any) -> Any:
    """From the form's text to what a file would hold."""
    if isinstance(key, Field):
        return typed.splitlines() if key.read is values.lines else typed
    if isinstance(typed, list):
        return [as_data(key, row) for row in typed]
    return {inner.name: as_data(inner, typed[inner.name]) for inner in key.keys if inner.name in typed}


def as_typed(data: object) -> Any:
    """From what a file holds to the form's text."""
    if isinstance(data, Mapping):
        return {name: as_typed(value) for name, value in data.items() if value is not None}
    if isinstance(data, tuple):
        return list(map(as_typed, data)) if data and isinstance(data[0], Mapping) else "\n".join(map(str, data))
    return str(data).lower() if isinstance(data, bool) else str(data)
