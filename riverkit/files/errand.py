"""Reading an errand and landings, from a river file or from an errand file of the user's own."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from riverkit.base.words import listed, quoted, suggestion
from riverkit.files import schema, values
from riverkit.files.fields import KeyTable, filled
from riverkit.files.sections import Section
from riverkit.river.errand import (
    KINDS,
    OWN_PLOT,
    ROLES,
    CastMember,
    Ending,
    Errand,
    Landing,
    Later,
    Plot,
    Prize,
    QuickWay,
    Scene,
)
from riverkit.river.model import River, position
from riverkit.story import library, slots
from riverkit.story.choose import PRIZE_SCENES
from riverkit.story.editions import SKILLS
from riverkit.story.library import plot_of

NONE = "none"
_ON_THE_BANK = ("ahead", "hint")
_READ_BY_PLAYERS = ("hook", "letter", "rumour")
_SECRET_ROLES = ("opponent", "captain")


def errand_in(file: Section) -> Errand | None:
    """[errand], of which `kind` alone will do. So will errand = "cure" at the top."""
    if isinstance(file.raw("errand"), str):
        asked = file.read("errand", values.Choice((*KINDS, NONE)))
        return Errand(asked) if asked in KINDS else None
    if file.raw("errand") is None:
        return None
    section = file.inner(schema.ERRAND)
    found = section.values()
    cast, pronouns = (_by_role(section.inner(table)) for table in (schema.CAST, schema.PRONOUNS))
    if "own" in section:
        if found["plot"] not in ("", OWN_PLOT):
            section.wrong(f'[errand.own] is here too. Take that out, or write plot = "{OWN_PLOT}".', "plot")
        own = own_errand(section.inner(schema.PLOT), found["kind"])
        return replace(own, plot=found["plot"], cast={**own.cast, **cast}, pronouns={**own.pronouns, **pronouns})
    kind, plot = section.read("kind", values.Choice((*KINDS, NONE))) if found["kind"] else "", found["plot"]
    if plot == OWN_PLOT:
        section.wrong("the plot is your own, but there is no [errand.own] to tell it.", "plot")
    elif plot and kind in KINDS and not plot.startswith(kind):
        change = "Delete the plot, and the seed picks another."
        section.wrong(f'the plot "{plot}" is not a {kind} errand. {change}', "kind")
    elif "kind" not in section or section.raw("kind") == "":
        section.wrong(f'"kind" is missing: {listed(KINDS, "or")}.')
    return None if kind == NONE else Errand(kind or "", plot, cast, pronouns)


def _by_role(section: Section) -> dict[str, str]:
    return {role: value for role, value in section.values().items() if value}


def own_errand(section: Section, kind: str = "") -> Errand:
    found = _told(section)
    parts = {role: _told(part) for role, part in _each_of(section, schema.PARTS)}
    endings = {name: filled(Ending, _told(ending)) for name, ending in _each_of(section, schema.ENDINGS)}
    prizes = tuple(map(_prize, section.each(schema.PRIZES)))
    if section.lists_no("prizes"):
        section.wrong("there are no [[prizes]]. An errand needs at least one.")
    cast = {role: filled(CastMember, part) for role, part in parts.items()}
    plot = filled(Plot, found, kind=kind or found["kind"], cast=cast, prizes=prizes, endings=endings)
    names, pronouns = ({role: part[key] for role, part in parts.items() if part[key]} for key in ("name", "pronoun"))
    return Errand(plot.kind, OWN_PLOT, names, pronouns, plot)


def _each_of(parent: Section, table: KeyTable) -> Iterator[tuple[str, Section]]:
    """A table whose every inner table is needed."""
    section = parent.inner(table)
    missing = [f"[{table.name}.{name}]" for name in table.names if name not in section]
    if missing and table.name not in parent.misspelt:
        parent.wrong(f"{listed(missing)} {'is' if len(missing) == 1 else 'are'} missing.", table.name)
    for inner in table.keys:
        if isinstance(inner, KeyTable) and section.raw(inner.name) is not None:
            yield inner.name, section.inner(inner)


def _prize(section: Section) -> Prize:
    found = _told(section)
    if section.raw("scene") is None:
        return filled(Prize, found)
    scene = section.inner(schema.SCENE)
    return filled(Prize, found, scene=_scene(scene, _told(scene, _ON_THE_BANK)))


def _scene(section: Section, found: Mapping[str, Any]) -> Scene:
    quick = later = None
    if isinstance(section.raw("quick"), Mapping):
        quick = filled(QuickWay, _told(section.inner(schema.QUICK), _ON_THE_BANK))
    elif text := section.read("quick", values.line):
        _check_slots(section, "quick", text, _ON_THE_BANK)
        quick = QuickWay("", text)
    if section.raw("later") is not None:
        later = filled(Later, _told(section.inner(schema.LATER), _ON_THE_BANK))
    return filled(Scene, found, quick=quick, later=later)


def _told(section: Section, others: Collection[str] = ()) -> dict[str, Any]:
    """A table's values, with the slots in them checked."""
    found = section.values()
    for key, field in section.table.fields.items():
        if field.required and key in section and not section.is_faulty(key) and not found[key]:
            section.wrong(f'"{key}" is empty.', key)
        for text in found[key] if isinstance(found[key], tuple) else [found[key]]:
            if isinstance(text, str) and key != "prize":
                _check_slots(section, key, text, others)
    return found


def _check_slots(section: Section, key: str, text: str, others: Collection[str]) -> None:
    """An errand is made of slots, so a stray one is a mistake. In a landing it may be only a pair of braces."""
    on_a_landing = section.path[:1] == ("landings",)
    for slot in dict.fromkeys(slots.unknown_slots(text, others)):
        message = f"{key}: {quoted('{' + slot + '}')} is not a slot. {_slot_hint(slot, others)}"
        if on_a_landing:
            section.caution(f"{message} It is printed as typed.")
        else:
            section.wrong(message, key)
    roles = {slot.partition(".")[0] for slot in slots.slots_in(text) if slot in slots.PEOPLE}
    if key in _READ_BY_PLAYERS and (secrets := [f"{{{role}}}" for role in _SECRET_ROLES if role in roles]):
        section.wrong(f"{key}: the players get this, so it must not give away {listed(secrets, 'or')}.", key)
    if on_a_landing and roles and not section.in_a_file_with("errand"):
        section.caution(f"{key}: this river has no errand, so {{{min(roles)}}} is printed as typed.")


def _slot_hint(slot: str, others: Collection[str]) -> str:
    rule, *rest = re.split(r"[\s:,]+", slot.strip().lower())
    if rule == "check":
        skill = rest[0] if rest else ""
        return f"Write {{check SKILL easy}}, fair or hard. {'' if skill in SKILLS else suggestion(skill, SKILLS)}"
    if rule in slots.SIZES:
        return f"Write {listed((f'{{{rule} {size}}}' for size in slots.SIZES[rule]), 'or')}."
    female = re.sub(r"\.herself$", ".himself", re.sub(r"\.s(he)$", r".\1", slot.lower()))
    if female.endswith(".her"):
        return "Write .him or .his: it becomes “her” for a woman."
    near = get_close_matches(female, (*slots.PLACES, *slots.PEOPLE, *others, "heal"), n=1)
    return f"Did you mean {{{near[0]}}}?" if near else f"The people are {listed(f'{{{role}}}' for role in ROLES)}."


def landings_in(file: Section, ids: Collection[str], errand: Errand | None) -> tuple[Landing, ...]:
    landings: dict[str, Landing] = {}
    for section in file.each(schema.LANDINGS):
        found = _told(section, _ON_THE_BANK)
        landing = filled(Landing, found, own=_scene(section, found))
        if ids and landing.segment and landing.segment not in ids:
            section.wrong(f"this river has no such segment. {suggestion(landing.segment, ids)}", "segment")
        elif landing.segment in landings:
            section.wrong("this segment has a landing already, and may have only one.", "segment")
        if landing.scene in PRIZE_SCENES and errand and landing.prize:
            _check_prize_scene(section, landing, landings.values(), errand)
        elif landing.scene in PRIZE_SCENES:
            # The errand or the prize has been deleted, and its scene goes with it.
            landing = replace(landing, scene="")
        if landing.own != Scene() and not (landing.scene or landing.prize or landing.own.read_aloud):
            section.caution('with no "read_aloud", one of riverkit\'s scenes fills in around your words.')
        if landing.segment:
            landings[landing.segment] = landing
    return tuple(landings[id] for id in sorted(landings, key=position))


def _check_prize_scene(section: Section, landing: Landing, above: Collection[Landing], errand: Errand) -> None:
    named = f'the scene "{landing.scene}"'
    if errand.own and errand.own.prizes and landing.scene not in PRIZE_SCENES[: len(errand.own.prizes)]:
        section.wrong(f"{named} is for a prize that your errand does not have.", "scene")
    elif twin := next((other for other in above if other.scene == landing.scene), None):
        section.wrong(f"{named} is at {twin.segment} already.", "scene")


def with_its_own_prizes(river: River) -> River:
    """If the plot was changed by hand, a prize that the old one named takes its name from the new."""
    prizes = dict(zip(PRIZE_SCENES, plot_of(river.errand).prizes, strict=False)) if river.errand else {}

    def renamed(landing: Landing) -> Landing:
        prize = prizes.get(landing.scene)
        if prize is None or prize.name == landing.prize:
            return landing
        ours = (it.name for name in library.plots() for it in library.plot(name).prizes)
        return replace(landing, prize=prize.name) if landing.prize in ours else landing

    return replace(river, landings=tuple(map(renamed, river.landings)))
