"""Fill the {slots} in content: places, people, and an edition's checks. It takes one pass, so names
stay text.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from riverkit import content
from riverkit.base.words import capital
from riverkit.files.library import STOCK
from riverkit.files.slots import FORMS, PLACES, SLOT, is_rule
from riverkit.river.model import River
from riverkit.rules import contest
from riverkit.story.editions import Edition
from riverkit.story.library import captain_is_the_opponent

T = TypeVar("T")

_STARTS_A_SENTENCE = re.compile(r"(?:^|\n|“|[.!?][”’]? )$")
_PRONOUNS = {
    "he": FORMS,
    "she": ("she", "her", "her", "herself"),
    "they": ("they", "them", "their", "themself"),
}
_ADVERBS = r"(?:(?:never|always|still|also|sometimes|perhaps|then|now|just|often|already|\w+ly) )*"
_SUBJECT_AND_VERB = re.compile(rf"(\{{(\w+\.he)\}})(’s\b| {_ADVERBS})(\w*)")


@dataclass(frozen=True)
class SlotFiller:
    words: Mapping[str, str]
    edition: Edition

    def __call__(self, text: str, *, number: int | None = None, **more: str) -> str:
        """`number` chooses between {one/many}. Whatever is not a slot is left as it was typed."""
        if "{" not in text:
            return text

        def filled(slot: re.Match[str]) -> str:
            name = slot[1]
            if "/" in name and number is not None:
                return name.split("/")[number != 1]
            said = more.get(name, self.words.get(name))
            if said is None and (said := self._rule(name)) is None:
                return slot[0]
            starts = _STARTS_A_SENTENCE.search(text, max(slot.start() - 3, 0), slot.start())
            return capital(said) if starts else said

        text = _SUBJECT_AND_VERB.sub(self._agreeing, text)
        return SLOT.sub(filled, text)

    def knowing(self, **more: str) -> "SlotFiller":
        return replace(self, words={**self.words, **more})

    def _agreeing(self, found: re.Match[str]) -> str:
        slot, name, between, verb = found.groups()
        if self.words.get(name) != "they":
            return found[0]
        if between == "’s":
            perfect = found.string.startswith((" been", " got", " had"), found.end())
            return slot + ("’ve" if perfect else "’re")
        return slot + between + _plural_verb(verb)

    def whole(self, written: T, **more: str) -> T:
        """A plot, a scene or any other frozen data, with every text in it filled."""
        told: Any = written
        if written is None or isinstance(written, int):
            return written
        if isinstance(written, str):
            told = self(written, number=None, **more)
        elif isinstance(written, tuple | list):
            told = tuple(self.whole(item, **more) for item in written)
        elif isinstance(written, Mapping):
            told = {key: self.whole(item, **more) for key, item in written.items()}
        elif is_dataclass(told) and not isinstance(told, type):
            parts = {it.name: self.whole(getattr(told, it.name), **more) for it in fields(told)}
            if "fail" in parts:
                # It follows "Failure:", so a name that opens it takes no capital.
                parts["fail"] = self.whole(f" {getattr(told, 'fail', '')}", **more)[1:]
            told = replace(told, **parts)
        return cast(T, told)

    def _rule(self, name: str) -> str | None:
        if not is_rule(name):
            return None
        method, *arguments = name.split()
        return str(getattr(self.edition, method)(*arguments))


def _plural_verb(verb: str) -> str:
    """Carries, dies, watches, goes and says; but pass, and any past tense, stay."""
    if irregular := content.load("plurals")["verbs"].get(verb):
        return str(irregular)
    with_its_y = re.sub(r"(?<=\w\w)ies$", "y", verb)
    return re.sub(r"(?<=ss|sh|ch|zz|go|do)es$|(?<=x)es$|(?<![su])s$", "", with_its_y)


def difficulty_in(text: str) -> str:
    """That of its first check. A save is fair, and so is a check that is only in a user's words."""
    for rule, *arguments in (name.split() for name in SLOT.findall(text) if is_rule(name)):
        if rule in ("check", "save"):
            return arguments[1] if rule == "check" else "fair"
    return "fair"


def words_for(river: River) -> dict[str, str]:
    """The places, and the cast with their pronouns."""
    words = {place: getattr(river.setting, place) for place in PLACES}
    words["sunset"] = contest.sunset(river.deadline)
    words["hook"] = river.setting.hook
    if errand := river.errand:
        for role, name in errand.cast.items():
            words |= person(role, name, errand.pronouns.get(role, ""))
        if captain_is_the_opponent(errand):
            words |= person("opponent", words["captain"], errand.pronouns.get("captain", ""))
    return words


def person(role: str, name: str, pronoun: str = "") -> dict[str, str]:
    """A name that is not in our lists, with no pronoun given, stands in for its own pronouns: that
    is never wrong.
    """
    usual = (listed for listed, names in STOCK.names.items() if name.split(" ")[0] in names)
    forms = _PRONOUNS.get(pronoun or next(usual, ""), (name, name, f"{name}’s", "themself"))
    return {role: name} | {f"{role}.{slot}": form for slot, form in zip(FORMS, forms, strict=True)}
