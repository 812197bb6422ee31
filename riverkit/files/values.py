"""One value as a person typed it, in a file or an option. Each reader gives the clean value, or
says why not.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date, time
from functools import lru_cache
from typing import Generic, TypeVar
from unicodedata import normalize

from riverkit import content
from riverkit.base import limits
from riverkit.base.errors import RiverkitError
from riverkit.base.words import as_figures, as_seen, plain, quoted, suggestion
from riverkit.clock import HOUR, duration, read_duration
from riverkit.rapids.grid import Grid
from riverkit.river.bestiary import MonsterKind, plural_of
from riverkit.river.errand import CAST, JOURNEY, OWN_PLOT, Prize
from riverkit.river.model import position, typed_id
from riverkit.rules import boats, journey
from riverkit.rules.adventure import BEST, LINES
from riverkit.rules.contest import STEPS
from riverkit.rules.effects import Effects, read_effect
from riverkit.rules.journey import Water
from riverkit.rules.level import LEVELS

T = TypeVar("T")
Reader = Callable[[object], T]
PRIZE_KEYS = ("name", "looks", "use")
_FEWEST_HOURS = 1.5
_MOST_HOURS = 6
_UNPRINTABLE = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
# Most text needs no cleaning, and a pack reads thousands of lines.
_CLEAN = re.compile(r"[!-~‘’“”…]++(?: [!-~‘’“”…]++)*+")
_BETWEEN = re.compile(r"(?i)[,;>&]|->|→|\band\b|(?<=[a-z\d])\s+(?=[-+−–\d])")


def _words(value: object, most: int) -> str:
    if isinstance(value, bool) or not isinstance(value, (str, int, float, date, time)):
        raise RiverkitError("this should be text, in quotes.")
    typed = normalize("NFC", "\n".join(map(str.rstrip, str(value).splitlines()))).strip()
    if len(typed) > most:
        raise RiverkitError(f"this has {len(typed):,} characters, and the limit is {most:,}.")
    if odd := _UNPRINTABLE.findall(typed):
        raise RiverkitError(
            f"this holds U+{ord(min(odd)):04X}, which is not a printable character."
        )
    return typed


def text(value: object, most: int = limits.NOTE_LETTERS) -> str:
    return _words(as_seen(value) if isinstance(value, str) else value, most)


def line(value: object, most: int = limits.LINE_LETTERS) -> str:
    if isinstance(value, str) and len(value) <= most and _CLEAN.fullmatch(value):
        return value
    return " ".join(text(value, most).split())


def name(value: object) -> str:
    return line(value, limits.NAME_LETTERS)


def saved_seed(value: object) -> str:
    """Not cleaned as other text is: every character of a seed has a say in its river."""
    return " ".join(_words(value, limits.LINE_LETTERS).split())


def seed(value: object) -> str:
    if typed := saved_seed(value):
        return typed
    raise RiverkitError("a seed cannot be empty.")


def lines(value: object) -> tuple[str, ...]:
    return tuple(filter(None, map(line, value if isinstance(value, (list, tuple)) else [value])))


def prizes(value: object) -> tuple[Prize, ...]:
    given = value if isinstance(value, (list, tuple)) else [value]
    return tuple(_prize(it) for it in given if str(it).strip())


def _prize(value: object) -> Prize:
    """A table of its keys, or the same in one text: "name | looks | use"."""
    keys = Choice(PRIZE_KEYS, {"worth": "use", "look": "looks"})
    if not isinstance(value, Mapping):
        value = dict(zip(PRIZE_KEYS, line(value, limits.NOTE_LETTERS).split("|", 2), strict=False))
    said = dict.fromkeys(PRIZE_KEYS, "") | {keys(key): line(it) for key, it in value.items()}
    if not said["name"]:
        raise RiverkitError("a prize needs a name.")
    return Prize(name(said["name"]), said["looks"], said["use"])


def villain_lines(value: object) -> tuple[str, ...]:
    if len(said := lines(value)) > len(STEPS):
        raise RiverkitError(f"there are {len(said)} of these, and a villain has {len(STEPS)}.")
    return said


def grim(value: object) -> str:
    """A mark alone has no sentence to offer."""
    marks = dict.fromkeys(("true", "yes"), "Soften it, or leave it out.") | {"false": "", "no": ""}
    typed = str(value) if isinstance(value, bool) else line(value)
    return marks.get(typed.lower(), typed)


def ids(value: object) -> tuple[str, ...]:
    return tuple(text(value, limits.FILE_BYTES).split())


def slug(value: object) -> str:
    """An id, however its words were joined."""
    return "-".join(re.findall(r"[^\W_]+", plain(name(value))))


def slugs(value: object) -> tuple[str, ...]:
    return tuple(slug(part) for item in lines(value) for part in item.split(",") if part.strip())


def effects(value: object) -> Effects:
    return tuple(map(read_effect, lines(value.splitlines() if isinstance(value, str) else value)))


def as_typed(value: object) -> object:
    """For a key whose meaning hangs on the rest of the file, and so is read later."""
    return value


@dataclass(frozen=True)
class Whole:
    allowed: range

    def __call__(self, value: object) -> int:
        match = re.fullmatch(r"\s*([+-]?)\s*(\d{1,9})(?:\.0+)?\s*", as_figures(value))
        if not match or int(match[1] + match[2]) not in self.allowed:
            least = self.allowed[0]
            most = self.allowed[-1]
            raise RiverkitError(
                f"{quoted(value)} is not a whole number from {least:,} to {most:,}."
            )
        return int(match[1] + match[2])


score = Whole(limits.SCORE)
bonus = Whole(limits.SKILL_BONUS)


def strength(value: object) -> int:
    """journey-score: 18/76 counts as 18."""
    return (
        18
        if re.fullmatch(r"\s*18\s*(/\s*\d{1,3}|\(\d{1,3}\))\s*%?\s*", as_figures(value))
        else score(value)
    )


@dataclass(frozen=True)
class Several(Generic[T]):
    """A list, one value by itself, or values with commas, spaces or "and" between them."""

    each: Reader[T]
    most: int

    def __call__(self, value: object) -> tuple[T, ...]:
        items: list[object] = []
        for item in value if isinstance(value, (list, tuple, range)) else [value]:
            parts = _BETWEEN.split(as_seen(item)) if isinstance(item, str) else [item]
            items += [part for part in parts if str(part).strip()]
        if value and not items:
            raise RiverkitError("nothing is given.")
        if len(items) > self.most:
            raise RiverkitError(
                f"there are {len(items):,} of these, and the limit is {self.most:,}."
            )
        return tuple(map(self.each, items))


@dataclass(frozen=True)
class Choice:
    options: tuple[str, ...]
    synonyms: Mapping[str, str] = field(default_factory=dict)

    def __call__(self, value: object) -> str:
        word = plain(as_seen(str(value)))
        spellings = {option.replace("-", "_"): option for option in self.options} | dict(
            self.synonyms
        )
        word = spellings.get(word.replace(" ", "_").replace("-", "_"), word)
        if word not in self.options:
            raise RiverkitError(
                f"{quoted(value)} is not known here. {suggestion(word, self.options)}"
            )
        return word


wetness = Choice(tuple(boats.WETNESS))
craft = Choice(
    tuple(boats.CRAFT),
    {f"{name}s": name for name in boats.CRAFT}
    | {"kayak": "canoe", "kayaks": "canoe", "row_boat": "rowboat"},
)
difficulty = Choice((*journey.DIFFICULTIES, "wild"))
site = Choice(
    tuple(boats.SITES), {name.replace(" ", "_"): kind for kind, name in boats.SITES.items()}
)
country = Choice(tuple(content.names_in("countries")))
pronoun = Choice(
    ("he", "she", "they"),
    {
        "him": "he",
        "he/him": "he",
        "her": "she",
        "she/her": "she",
        "them": "they",
        "they/them": "they",
    },
)
role = Choice(CAST, {"villain": "opponent", "suspect1": "suspect_1", "suspect2": "suspect_2"})
acrobatics = Several(bonus, limits.MAP_PEOPLE)


def flag(value: object) -> bool:
    return Choice(("true", "false"), {"yes": "true", "no": "false"})(value) == "true"


def width(value: object) -> int | None:
    if as_figures(value) == "none":
        return None
    try:
        return Whole(limits.WIDTH)(value)
    except RiverkitError as error:
        raise RiverkitError(f'{error} For no cap, say "none".') from None


def deadline(value: object) -> int:
    minutes = read_duration(str(value))
    if minutes not in limits.DEADLINE_MINUTES:
        raise RiverkitError(f"a deadline runs from 1m to {duration(limits.DEADLINE_MINUTES[-1])}.")
    return minutes


def hours(value: object) -> float:
    """table-hours: a bare number is hours."""
    typed = as_figures(value)
    asked = read_duration(f"{typed}h" if re.fullmatch(r"[\d.,¼½¾ ]+", typed) else typed) / HOUR
    if not _FEWEST_HOURS <= asked <= _MOST_HOURS:
        raise RiverkitError(f"an evening is from {_FEWEST_HOURS} to {_MOST_HOURS} hours.")
    return asked


def minutes(allowed: range) -> Reader[int]:
    def read(value: object) -> int:
        with_unit = isinstance(value, str) and re.search("[:hm]", value.lower())
        return Whole(allowed)(read_duration(str(value)) if with_unit else value)

    return read


def rival(value: object) -> int | None:
    """A bare number is minutes."""
    typed = as_figures(value)
    if typed in ("none", "no", "off", "false"):
        return None
    return read_duration(f"{typed}m" if typed.isdecimal() else typed)


@dataclass(frozen=True)
class _Level(Whole):
    def __call__(self, value: object) -> int:
        worded = re.fullmatch(
            r"(?:level|lvl|l)? ?(\d+)(?:st|nd|rd|th)?(?:[ -]level)?", as_figures(value)
        )
        return super().__call__(worded[1] if worded else value)


level = _Level(LEVELS)


def water(value: object) -> Water:
    word = re.sub(r"^type[_-]?| |(?<=\d)\.0$", "", as_figures(value))
    known = {str(water): water for water in journey.MINUTES}
    if word not in known:
        raise RiverkitError(
            f"{quoted(value)} is not a kind of water. {suggestion(word, map(str, journey.MINUTES))}"
        )
    return known[word]


def segment_id(value: object) -> str:
    if not re.fullmatch(r"[1-9][0-9]{0,3}[A-Z]{1,3}", id := typed_id(as_seen(str(value)))):
        raise RiverkitError(
            f'{quoted(value)} is not an id. Write the column and a letter, like "7A".'
        )
    return id


def route(value: object) -> tuple[str, ...]:
    return Several(segment_id, limits.SEGMENTS)(value)


def onward(value: object) -> tuple[str, ...]:
    ids = route(value)
    if len(ids) > 2 or len(set(ids)) < len(ids):
        raise RiverkitError("a segment leads to one other, or to two different ones.")
    return tuple(sorted(ids, key=position))


def pairs(value: object, example: str) -> dict[str, object]:
    """A mapping, or texts such as "a=b", each given by itself or with commas between them."""
    if isinstance(value, Mapping):
        return {str(key): item for key, item in value.items()}
    found: dict[str, object] = {}
    for given in value if isinstance(value, (list, tuple)) else [value]:
        for pair in filter(
            str.strip,
            re.split(r"[,;]\s*(?=[\w -]+[=:]|$)|\s+(?=\d+[a-zA-Z]+\s*[=:])", as_seen(str(given))),
        ):
            key, *item = (part.strip() for part in re.split("[=:]", pair, maxsplit=1))
            if not (key and item):
                raise RiverkitError(f"{quoted(pair)} should be written like {example}.")
            if found.setdefault(plain(key), item[0]) != item[0]:
                raise RiverkitError(f"{quoted(key)} is given twice.")
    return found


def called_lines(value: object) -> dict[str, str] | str:
    given = [
        item
        for item in (value if isinstance(value, (list, tuple)) else [value])
        if isinstance(item, str)
    ]
    if BEST in map(plain, given):
        if len(set(map(plain, given))) > 1:
            raise RiverkitError(f'"{BEST}" calls every line, so give no other with it.')
        return BEST
    called = pairs(value, f"3B=careful or 3B=bold, or be {BEST}")
    return {segment_id(id): Choice(tuple(LINES))(name) for id, name in called.items()}


def cast(value: object) -> dict[str, str]:
    found = {
        role(typed): name(given)
        for typed, given in pairs(value, "at_stake=Ann").items()
        if given is not None
    }
    return {key: given for key, given in found.items() if given}


def plot(value: object) -> str:
    plots = (*content.names_in("errands"), JOURNEY, OWN_PLOT)
    return Choice(plots)(value) if value != "" else ""


def plan(value: object) -> str:
    return Choice(tuple(content.load("narrows/plans")))(value) if value != "" else ""


def grid(value: object) -> Grid:
    return Grid.read(text(value))


def _squeezed(word: object) -> str:
    return re.sub(r"[\s_-]", "", plain(as_seen(str(word))))


@lru_cache(maxsize=4)
def _spellings(kinds: tuple[MonsterKind, ...]) -> dict[str, MonsterKind]:
    """A kind's own name goes before any other's plural."""
    guessed = {kind.name + ending: kind for kind in kinds for ending in ("s", "es")}
    said = {it: kind for kind in kinds for it in (kind.one, kind.many, plural_of(kind.name))}
    named = {kind.name: kind for kind in kinds}
    return {_squeezed(it): kind for each in (guessed, said, named) for it, kind in each.items()}


def kind(kinds: Mapping[str, MonsterKind]) -> Reader[MonsterKind]:
    spellings = _spellings(tuple(kinds.values()))

    def read(value: object) -> MonsterKind:
        if _squeezed(value) not in spellings:
            raise RiverkitError(
                f"{quoted(value)} is not a known monster. {suggestion(plain(str(value)), kinds)}"
            )
        return spellings[_squeezed(value)]

    return read
