"""Every option. To add one, declare it here, and name it in the public function and the model that take it."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from riverkit.base import limits
from riverkit.base.errors import RiverkitError
from riverkit.base.words import listed, plain, quoted, suggestion
from riverkit.files import disk, schema, values
from riverkit.files.errand import ERRANDS
from riverkit.files.fields import Field
from riverkit.files.library import STOCK
from riverkit.files.values import Choice, Several, Whole
from riverkit.river.errand import CAMPAIGN, KINDS, ROLES, USUAL_KIND
from riverkit.rules import adventure, journey
from riverkit.story.editions import ALIASES, EDITIONS

DEEP = "deep"


class OptionError(RiverkitError):
    """Its text names the flag. A form can put the bare `message` beside its own field for `option`."""

    def __init__(self, option: str, message: str, text: str) -> None:
        super().__init__(option, message, text)
        self.option, self.message, self._text = option, message, text

    def __str__(self) -> str:
        return self._text


def flag(option: Field) -> str:
    """A name in capitals is an argument, which has no dashes."""
    return option.flag if option.flag.isupper() else f"--{option.flag or option.name}".replace("_", "-")


def read_option(option: Field, typed: object) -> Any:
    """Left out, or left empty, an option has its default."""
    left_out = typed is None or typed == option.default == "" or (option.repeats and typed in ((), ""))
    try:
        value = option.default if left_out else option.read(typed)
    except RiverkitError as error:
        raise OptionError(option.name, str(error), f"{flag(option)}: {error}") from None
    return option.default if value == "" else value


def read_options(options: Iterable[Field], typed: Mapping[str, object]) -> dict[str, Any]:
    return {option.attribute or option.name: read_option(option, typed.get(option.name)) for option in options}


def _deadline(value: object) -> int:
    """From a program, a bare number is minutes."""
    return values.deadline(f"{value}m" if isinstance(value, int) else value)


def file_name(value: object) -> Path:
    name = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(name, str) or not name.strip() or "\n" in name:
        raise RiverkitError(f"{quoted(value)} is not a file's name.")
    return Path(os.path.expanduser(name))  # noqa: PTH111 (this one never raises)


def _file(value: object) -> object:
    """A file's name; or from a program, its text or the same as data."""
    in_hand = isinstance(value, (Mapping, list, tuple)) or (isinstance(value, str) and "\n" in value)
    return value if in_hand or value == "" else disk.meant(file_name(value))


def _monsters(value: object) -> object:
    return DEEP if isinstance(value, str) and plain(value) == DEEP else _file(value)


def _folder(value: object) -> object:
    """A folder's name; or from a program, each file's path within it and its bytes."""
    if not isinstance(value, Mapping):
        return value and file_name(value)
    if not all(isinstance(data, (bytes, bytearray, memoryview)) for data in value.values()):
        raise RiverkitError("content is a folder, or a mapping of each file's path to its bytes.")
    return {str(path): bytes(data) for path, data in value.items()}


def _prizes(value: object) -> tuple[str, ...]:
    if len(names := values.names(value)) > (most := adventure.PRIZES_ON_THE_RIVER + 1):
        raise RiverkitError(f"there are {len(names)} of these, and an errand has {most}.")
    return names


def _errand(value: object) -> object:
    """A kind or one of its plots, by name; or else a file."""
    if value == "" or not isinstance(value, str):
        return _file(value)
    try:
        return replace(ERRANDS, options=(*ERRANDS.options, *STOCK.errands))(value)
    except RiverkitError:
        if re.search(r"[./\\\n]", value) or os.path.isfile(disk.meant(Path(value))):  # noqa: PTH113 (this one never raises)
            return _file(value)
        hint = suggestion(plain(value), ERRANDS.options)
        raise RiverkitError(f"{quoted(value)} is neither a kind of errand nor a file. {hint}") from None


def _ids(value: object) -> tuple[str, ...]:
    for word in value if isinstance(value, (list, tuple)) else [value]:
        if plain(str(word)) in ERRANDS.options or str(word).endswith(".toml"):
            raise RiverkitError(f"{quoted(word)} is not a segment. For a new story, put --errand before it.")
    return values.route(value)


# fmt: off
SEED = Field("seed", "Seed", values.seed, "Any text. The same seed gives the same result.", usual="a fresh one")
DEADLINE = replace(schema.DEADLINE, read=_deadline)
BOATS = Field("boats", "Boats", Several(values.score, limits.BOATS), "A boat's rowing score, once for each boat.",
              default=(), usual="14, 14", metavar="SCORE", flag="boat")
_ASKED = schema.BATTLE_MAP.fields
CRAFT = replace(_ASKED["craft"], read=_ASKED["fleet"].read,
                help="canoe, rowboat or raft. Give it once for all the boats, or once for each.")
RAPIDS = (_ASKED["wetness"], _ASKED["acrobatics"], CRAFT, schema.SITE)
ERRAND = Field("errand", "Errand", _errand, f"The story: {', '.join(KINDS)}, {CAMPAIGN}, none, or a file of your own.",
               usual=f"{USUAL_KIND}; none with --hook", metavar="KIND", choices=ERRANDS.options)
CAST = Field("cast", "Cast", values.cast, f"A name for one of the cast: {listed(ROLES, 'or')}.",
             usual="by the seed", metavar="ROLE=NAME", many=True)
LEVEL = replace(schema.LEVEL, default=None, usual=f"the file's, or {schema.LEVEL.default}")
CONTENT = Field("content", "Content folder", _folder, "A folder of your own content, drawn before riverkit's.",
                metavar="DIR")
ROLLING = (
    SEED,
    replace(schema.TITLE, default="", usual="after the river"),
    Field("segments", "Columns", Whole(limits.COLUMNS),
          "The river's length in columns, 2 to 200. A route has one segment in each.",
          default=journey.SEGMENTS, metavar="N"),
    Field("width", "Width", values.width, "Most branches abreast, or none for no cap.",
          default=journey.WIDTH, metavar="N"),
    DEADLINE,
    BOATS,
    Field("party", "Party file", _file, "A file of named boats and their crews.", metavar="FILE"),
    Field("monsters", "Monster file", _monsters, "A file with your own table of monsters; or deep, from level 8.",
          metavar="FILE"),
    Field("difficulty", "Difficulty", values.difficulty, "easy, fair, hard or wild.", default="fair", metavar="LEVEL"),
    LEVEL,
    ERRAND,
    CAST,
    Field("roles", "Roles", values.cast, "What one of the cast is, such as captain=the Duke's huntsman.",
          metavar="ROLE=TEXT", flag="role", many=True),
    Field("prizes", "Prizes", _prizes, "A prize of your own, once for each. The captain has the fourth.", default=(),
          metavar="NAME", flag="prize", many=True),
    Field("captain", "Captain's figures", _file, "The captain's figures, as a book prints them.", metavar="FILE"),
    schema.RIVAL,
    CONTENT,
    *RAPIDS[:-1],
    replace(schema.SITE, default=None, usual="by the seed"),
    *schema.SETTING,
    schema.COUNTRY,
)

PAPER, TABLETOP = schema.PRINT.fields["paper"], schema.PRINT.fields["tabletop"]
EDITION = replace(schema.PRINT.fields["stats"], read=Choice(tuple(EDITIONS), ALIASES),
                  help=f"The rules to print for: {listed(EDITIONS, 'or')}.")
PRINTING: tuple[Field, ...] = tuple((schema.PRINT.fields | {EDITION.name: EDITION}).values())

ROUTE = Field("route", "Route", values.route, "A way to the town, such as 1A,2B,3B.",
              usual="the obvious route", metavar="IDS")
WALK = Field("walk", "Walk", values.route, "Segments to portage by choice, such as 3B,7A.", default=(), metavar="IDS",
          many=True)
IDS = Field("ids", "Segments", _ids, "Segments to roll again, such as 2A,3B.", default=(), flag="ID")
ODDS = (
    replace(DEADLINE, help="Another deadline to try.", usual="the file's"),
    replace(BOATS, help="Other boats to try, once for each.", usual=""),
    ROUTE,
    LEVEL,
    EDITION,
)
RUN = (
    ROUTE,
    SEED,
    WALK,
    Field("lines", "Lines", values.called_lines, "3B=careful or 3B=bold, once for each; or best, by the clock.",
          usual="plain", metavar="ID=LINE", flag="line", many=True),
    Field("stops", "Stops", values.route, "Landings to stop at, the sure way, such as 3B,7A.",
          default=(), metavar="IDS", flag="stop", many=True),
    Field("aftermath", "Aftermath", values.flag, "Roll on the after-capsize table too.", default=False),
)
REROLL = (
    IDS,
    SEED,
    replace(ERRAND, help=f"A new story and landings: {', '.join(ERRANDS.options)}, or a file.", usual=""),
    CONTENT,
)
# fmt: on
