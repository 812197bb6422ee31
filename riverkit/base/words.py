"""Small helpers for reading typed text, and for writing sentences."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from unicodedata import normalize


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """A, B and C."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def quoted(value: object) -> str:
    """What a user typed, short and harmless enough to show back in a message."""
    text = printable(str(value).strip()[:41])
    return f'"{text[:40]}..."' if len(text) > 40 else f'"{text}"'


def pasteable(file: object) -> str:
    """A file's name, fit to paste into any system's command line."""
    name = f"./{file}" if str(file).startswith("-") else str(file)
    if re.fullmatch(r"[\w@+=:./\\-]+", name):
        return name
    return f"'{name}'" if re.search('["$`!]', name) else f'"{name}"'


def suggestion(word: object, choices: Iterable[str]) -> str:
    """The nearest valid word as a question, or else the choices."""
    known = list(choices)
    if near := get_close_matches(str(word)[:100], known, n=1):
        return f'Did you mean "{near[0]}"?'
    return (
        f"Choose from {listed(known, 'or') if len(known) <= 20 else ', '.join(known[:20]) + '...'}."
    )


def plain(text: str) -> str:
    """Text with its letter case, stray spaces and the coding of its accents taken out of
    account.
    """
    return " ".join(normalize("NFC", text).casefold().split())


def file_stem(*parts: str) -> str:
    """The parts as one name that is safe on any system, such as "the-river-dart-pale-rudd-31"."""
    safe = (re.sub(r"[\W_]+", "-", plain(part))[:30].strip("-") for part in parts)
    return "-".join(filter(None, safe)) or "river"


# Text copied from a PDF or a web page, made to read as it looked.
# Soft hyphens, spaces of no width, marks of direction, and the byte-order mark.
INVISIBLE = (
    "\u00ad\u034f\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff\ufffc"
)
JOINERS = "\u200c\u200d"

# Joiners shape Persian, Indic scripts and emoji. Only after a Latin letter or a space are they
# strays.
_UNSEEN = re.compile(rf"\u00ad\r?\n|[{INVISIBLE}]|(?<![^\0-\u024f])[{JOINERS}]+")
_ODD_SPACE = re.compile("[\t\u00a0\u2000-\u200a\u202f\u205f\u3000]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_HYPHEN = re.compile("[\u2010\u2011]")
_DASH = re.compile("[\u2012-\u2015\u2212]|--")
_FRACTION = re.compile("(?<=\\d)(?=[\u00bc-\u00be\u2150-\u215e])")


def as_seen(text: str) -> str:
    """Quotation marks, dashes and accents are kept."""
    if text.isascii():
        return text.replace("\t", " ")
    text = _HYPHEN.sub("-", _ODD_SPACE.sub(" ", _UNSEEN.sub("", _UNSEEN.sub("", text))))
    return normalize("NFC", _LIGATURE.sub(lambda letters: normalize("NFKC", letters[0]), text))


def as_figures(value: object) -> str:
    """Numbers and dice in a keyboard's signs and lower case: any dash is a minus, and a half is
    1/2.
    """
    unraised = re.sub("[\u00b2\u00b3\u00b9\u2070-\u2079]+", r"^\g<0>", as_seen(str(value)))
    typed = normalize("NFKC", _FRACTION.sub(" ", unraised)).replace("\u2044", "/").replace("×", "x")
    return " ".join(_DASH.sub("-", typed).lower().split())
