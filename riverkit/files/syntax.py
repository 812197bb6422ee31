"""TOML as text. tomllib reads it; this finds where each key lies, for messages and for edits in
place.
"""

import re
import tomllib
import warnings
from functools import lru_cache
from typing import NamedTuple

from riverkit import content
from riverkit.base import limits
from riverkit.base.errors import RiverkitError, RiverkitWarning
from riverkit.base.words import INVISIBLE, JOINERS, as_seen

KeyPath = tuple[str | int, ...]

LINE_END = re.compile(r"\r{0,2}\n|\r")
# A word processor curls the quotes round a value, and not always both.
_TOKEN = re.compile(
    r"""(?P<comment>\#[^\r\n]*)
    | (?P<string>"{3}(?:\\.|[^\\])*?"{3,5} | '{3}.*?'{3,5} | "(?:\\.|[^"\\\r\n])*+" | '[^'\r\n]*+'
        | (?P<curly>[“”„][^“”„"\r\n]*+[“”"] | ‘[^‘’\r\n]*+’))
    | (?P<mark>[\[\]{}=,\r\n])
    | (?P<space>(?:[^\S\r\n]|[UNSEEN])+)
    | (?P<bare>[^\s\[\]{}=,\#"']+)""".replace("UNSEEN", INVISIBLE + JOINERS),
    re.VERBOSE | re.DOTALL,
)
# Most lines need no mending, and are passed over together.
_PLAIN_VALUE = r'(?:"[^"\\\n]*+"|[0-9]++)'
_PLAIN_PAIR = rf"[a-z_]++[ ]=[ ](?:{_PLAIN_VALUE}|\[{_PLAIN_VALUE}(?:,[ ]{_PLAIN_VALUE})*+\])"
_PLAIN_LINES_OR_TOKEN = re.compile(
    rf"(?P<plain>(?m:^(?:(?:{_PLAIN_PAIR}|\[\[[a-z_]++\]\])\n++)++)) | {_TOKEN.pattern}",
    _TOKEN.flags,
)
# What people leave unquoted because it looks like a number: 18/76, 3h45, 15:30, 2d6, 7A. And True.
_NUMBER_LIKE = re.compile(r"(?i)\d[\d.]*[a-z/:+][\w/:+.-]*|true|false")
# The \t of maps\towns, or the \n of maps\new.png or C:\new. Nobody breaks a line between two small
# letters.
_PATH_LIKE = re.compile(r"\\[tbfr](?=\w)|[\w:]\\n[a-z]")
_BACKSLASHES = "For a backslash, type two (\\\\), or put the text in 'single quotes'."


@lru_cache(maxsize=1024)
def key_name(typed: str) -> str:
    key = re.sub(r"[\s.-]+", "_", as_seen(typed).strip().lower())
    return str(content.load("spellings")["keys"].get(key, key))


def parse(text: str, source: str) -> dict[str, object]:
    text = LINE_END.sub("\n", text)
    mended = _mended(text, source)
    try:
        return tomllib.loads(mended)
    except ValueError as error:
        cause, _, place = str(error).partition(" (at ")
        line = re.match(r"line (\d+)", place)
        hint = _hint(
            cause, text.split("\n")[int(line[1]) - 1] if line else text.rpartition("\n")[2]
        )
        where = f"{source}, {line[0] if line else 'at the end'}"
        raise RiverkitError(f"{where}: this is not TOML ({cause[:80].lower()}). {hint}") from None


def _mended(text: str, source: str) -> str:
    """Strict TOML, on the same lines. Deep nesting is refused here, for tomllib would take minutes
    over it.
    """
    dots = 0
    depth = 0
    paths: list[int] = []

    def where(offset: int) -> str:
        return f"{source}, line {text.count(chr(10), 0, offset) + 1}"

    def mend(token: re.Match[str]) -> str:
        nonlocal dots, depth
        if token["plain"]:
            return token[0]
        if token["mark"]:
            dots = 0
            depth = max(depth + (token[0] in "[{") - (token[0] in "]}"), 0)
        elif token["bare"]:
            dots += token[0].count(".")
        if max(dots + 1, depth) > limits.NESTING:
            fault = (
                f"keys and brackets nest at most {limits.NESTING} deep. If it is text, put it "
                "in quotes."
            )
            raise RiverkitError(
                f"{where(token.start())}: this is not TOML that riverkit reads: {fault}"
            )
        if token["curly"]:
            return '"' + token[0][1:-1].replace("\\", "\\\\").replace('"', '\\"') + '"'
        if token["bare"]:
            word = as_seen(token[0]).replace("−", "-")
            return f'"{word}"' if _NUMBER_LIKE.fullmatch(word) else word
        if token[0].startswith('"') and _PATH_LIKE.search(token[0].replace("\\\\", "/")):
            paths.append(token.start())
        return " " if token["space"] else token[0]

    mended = _PLAIN_LINES_OR_TOKEN.sub(mend, text)
    for offset in paths[:10]:
        garbled = (
            "a backslash in double quotes makes \\t a tab and \\n a new line, so this may "
            "print garbled."
        )
        warnings.warn(f"{where(offset)}: {garbled} {_BACKSLASHES}", RiverkitWarning, stacklevel=2)
    return mended


def _hint(cause: str, line: str) -> str:
    if cause.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return "Is a key repeated, or a [[heading]] missing above it?"
    if line.lstrip().startswith("```"):
        return "Delete the lines of backticks: they are not part of the file."
    if "\\" in line and re.search("(?i)escape|hex", cause):
        return _BACKSLASHES
    if re.search(r"[\0-\x08\x0b-\x1f\x7f]", line):
        return "The line holds a character that cannot be seen. Type it afresh."
    key, equals, value = (part.strip() for part in line.partition("#")[0][:200].partition("="))
    if equals and value and value[0] not in "\"'“”‘[{" and "=" not in value and len(line) < 200:
        mark = "'" if '"' in value else '"'
        return f"Add quotes: {key} = {mark}{value}{mark}"
    if value.count('"') > 2 and value.startswith('"'):
        return "Text with \" in it goes in 'single quotes', or between three of them: " + "'" * 3
    if value.count('"') == 1 and value.startswith('"'):
        return 'Close the quote. Text of several lines goes between three quotes: """'
    return 'Put words in straight "quotes", and close every quote and bracket.'


def comments(text: str) -> list[str]:
    return [token[0] for token in _TOKEN.finditer(text) if token["comment"]]


class Offsets(NamedTuple):
    """Of a key, its value, and its end. `inline` is true within { braces }."""

    start: int
    value: int
    end: int
    inline: bool


def spans(text: str) -> dict[KeyPath, Offsets]:
    """Where every key, heading and list item lies, in a text that `parse` accepts."""
    tokens = [token for token in _TOKEN.finditer(text) if not (token["comment"] or token["space"])]
    tokens = [token for token in tokens if token[0] not in "\r\n"][::-1]
    found: dict[KeyPath, Offsets] = {}
    lengths: dict[KeyPath, int] = {}

    def key(until: str) -> KeyPath:
        parts: list[str] = []
        while (token := tokens.pop())[0] != until:
            parts += [token[0][1:-1]] if token["string"] else filter(None, token[0].split("."))
        return tuple(map(key_name, parts))

    def value(path: KeyPath, start: int, inline: bool) -> None:
        first = last = tokens.pop()
        closer = {"[": "]", "{": "}"}.get(first[0])
        item = 0
        while closer and tokens[-1][0] != closer:
            at = tokens[-1].start()
            if tokens[-1][0] == ",":
                tokens.pop()
            else:
                value(path + (key("=") if closer == "}" else (item,)), at, True)
                item += 1
        # A date may have a space in it.
        while closer or (
            tokens and tokens[-1]["bare"] and text[last.end() : tokens[-1].start()] == " "
        ):
            last = tokens.pop()
            closer = None
        found[path] = Offsets(start, first.start(), last.end(), inline)

    table: KeyPath = ()
    while tokens:
        start = tokens[-1].start()
        if tokens[-1][0] != "[":
            value(table + key("="), start, False)
            continue
        tokens.pop()
        listed = tokens[-1][0] == "["
        if listed:
            tokens.pop()
        table = ()
        names = key("]")
        for depth, name in enumerate(names, 1):
            table += (name,)
            if listed and depth == len(names):
                lengths[table] = lengths.get(table, 0) + 1
                tokens.pop()
            if table in lengths:
                table += (lengths[table] - 1,)
        end = text.index("]", start) + len("]]" if listed else "]")
        found[table] = Offsets(start, start, end, False)
    return found
