"""Reading a story: an errand, its landings, and the scenes of a library. Stock content passes the
same checks.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import combinations
from typing import Any

from riverkit import content
from riverkit.base.words import listed, plain, quoted, suggestion
from riverkit.files import schema, slots, values
from riverkit.files.fields import KeyTable, filled
from riverkit.files.sections import Section
from riverkit.river import errand as model
from riverkit.river.errand import (
    INNOCENTS,
    VILLAINS,
    Country,
    Errand,
    Landing,
    Library,
    Plot,
    Scene,
)
from riverkit.river.model import position
from riverkit.river.rapid import BigWater, Rapid
from riverkit.rules.contest import STEPS

NONE = "none"
ERRANDS = values.Choice(
    (*model.KINDS, model.CAMPAIGN, model.JOURNEY, NONE),
    {"no": NONE, "off": NONE, "hanging": "gallows"},
)
_ON_THE_BANK = ("ahead", "hint")
_READ_BY_PLAYERS = ("hook", "letter", "rumour")
# The slots that each sort of content may have. It must suit any story, so only the rival's scenes
# name anyone.
_SLOTS = {
    "landings": _ON_THE_BANK,
    "finds": slots.people("captain"),
    "traces": slots.people("captain"),
    "brushes": slots.people("captain"),
    "camps": slots.people("captain"),
    "rapids": (*slots.people("captain"), *_ON_THE_BANK),
    "meetings": ("foes", "trouble", slots.BY_NUMBER),
    "again": (slots.BY_NUMBER,),
}


def _told(section: Section, others: Collection[str]) -> dict[str, Any]:
    """A table's values with their slots checked, and the tables within it as their models."""
    found = section.values(tables=False)
    for key in section.table.keys:
        name = key.name
        if isinstance(key, KeyTable):
            if key.required and section.lists_no(name):
                section.wrong(f'"{name}" is missing.')
            elif section.raw(name) not in (None, {}) or (
                key.required and name not in section.misspelt
            ):
                found[name] = _inner(section, key, others)
            continue
        value = found[key.attribute or name]
        if (
            key.required
            and name in section
            and not section.is_faulty(name)
            and not value
            and name != "role"
        ):
            section.wrong(f'"{name}" is empty.', name)
        if value and name != "prize":
            for each in value if isinstance(value, tuple) else [value]:
                if isinstance(text := getattr(each, "text", each), str):
                    _check_slots(section, name, text, others)
    if found.get("fails") and not found["fail"]:
        section.wrong('"fails" needs a "fail", which says what happens.', "fails")
    return found


def _inner(parent: Section, table: KeyTable, others: Collection[str]) -> Any:
    if (
        table.model is model.QuickWay
        and not table.noun
        and not isinstance(parent.raw(table.name), Mapping)
    ):
        text = parent.read(table.name, values.line) or ""
        _check_slots(parent, table.name, text, others)
        return model.QuickWay("", text) if text else None
    others = (*others, *_ON_THE_BANK) if table.model is Scene else others
    made = [
        _made(it, others) for it in (parent.each(table) if table.noun else [parent.inner(table)])
    ]
    return tuple(made) if table.noun else made[0]


def _made(
    section: Section, others: Collection[str], implied: Mapping[str, str] | None = None
) -> Any:
    """As its model; or with none, as those of its values that are given."""
    found = _told(section, others)
    table = section.table
    found |= {key: value for key, value in (implied or {}).items() if not found[key]}
    if table is schema.ANY_LANDING:
        return filled(model.AnyLanding, found, scene=filled(Scene, found))
    if not table.model:
        return {key: it for key, it in found.items() if it not in ("", ())}
    lacking = {key.name: None for key in table.keys if key.required}
    return filled(table.model, lacking | found)


def _check_slots(section: Section, key: str, text: str, others: Collection[str]) -> None:
    """Content is made of slots, so a stray one is a mistake. In a river's landing it may be only a
    pair of braces.
    """
    if "{" not in text and "}" not in text:
        return
    on_a_landing = section.path[:1] in (("landings",), ("big_water",))
    stray = slots.stray_brace(text)
    for fault in filter(None, (*slots.faults(text, others), stray)):
        # An earlier release may have saved an errand with a stray brace.
        if on_a_landing or (fault == stray and section.path[:1] == ("errand",)):
            section.caution(f"{key}: {fault} It is printed as typed.")
        else:
            section.wrong(f"{key}: {fault}", key)
    roles = {slot.partition(".")[0] for slot in slots.SLOT.findall(text) if slot in slots.PEOPLE}
    if key in _READ_BY_PLAYERS and (
        secrets := [f"{{{role}}}" for role in (*VILLAINS, *INNOCENTS) if role in roles]
    ):
        section.wrong(
            f"{key}: the players get this, so it must not give away {listed(secrets, 'or')}.", key
        )
    if on_a_landing and roles and not section.in_a_file_with("errand"):
        section.caution(
            f"{key}: this river has no errand, so {{{min(roles)}}} is printed as typed."
        )


def own_errand(section: Section, kind: str = "") -> Errand:
    cast_table = section.raw("cast")
    heard = section.raw("hearing") not in (None, {})
    # A frame has only the villains, and takes the river's hook.
    frame = (
        plain(kind or str(section.raw("kind"))) == model.CAMPAIGN
        and isinstance(cast_table, Mapping)
        and len(cast_table) < 3
    )
    needed = VILLAINS if frame else (*model.ROLES, *INNOCENTS) if heard else model.ROLES
    allowed = list(slots.people(*needed))
    if frame:
        allowed.append("hook")
    if heard:
        allowed.append("suspects")
    found = _told(section, allowed)
    parts = found.get("cast", {})
    missing = [f"[cast.{role}]" for role in needed if role not in parts]
    if (
        missing
        and not section.mistakes.lie_in((*section.path, "cast"))
        and "cast" not in section.misspelt
    ):
        section.wrong(f"{listed(missing)} {'is' if len(missing) == 1 else 'are'} missing.", "cast")
    if not heard and parts.keys() & set(INNOCENTS):
        section.caution("with no [hearing], the suspects have no part to play.")
    if section.lists_no("prizes"):
        section.wrong("there are no [[prizes]]. An errand needs at least one.")
    cast = {role: filled(model.CastMember, {"role": ""} | part) for role, part in parts.items()}
    plot = filled(
        Plot, {"prizes": (), "endings": {}} | found, kind=kind or found["kind"], cast=cast
    )
    _check_prizes(section, plot)
    names, pronouns = (
        {role: part[key] for role, part in parts.items() if key in part}
        for key in ("name", "pronoun")
    )
    return Errand(plot.kind, model.OWN_PLOT, names, pronouns, plot)


def _check_prizes(section: Section, plot: Plot) -> None:
    """contest-hearing: any three prizes name the culprit, and each obstacle has a prize. One clears
    only one.
    """
    for prize in plot.prizes[:-1]:
        if prize.carried:
            section.caution(
                f'prize {prize.name}: only the last is carried, so "carried" is not printed '
                "while it has a landing."
            )
    if plot.prizes and (plot.prizes[-1].scene or plot.prizes[-1].rumour):
        section.caution(
            f"prize {plot.prizes[-1].name}: the captain carries the last, so its scene and "
            "rumour are not printed."
        )
    if not plot.hearing or section.mistakes:
        return
    numbers = range(1, len(plot.prizes) + 1)
    for three in combinations(numbers, min(3, len(numbers))):
        if uncleared := set(INNOCENTS) - {plot.prizes[number - 1].clears for number in three}:
            fault = (
                f'prizes {listed(three)} do not name the culprit: none "clears" '
                f"{listed(sorted(uncleared), 'or')}."
            )
            section.wrong(f"{fault} Let two clear each innocent.", "hearing")
    for place, obstacle in enumerate(plot.hearing.obstacles):
        if max(obstacle.prizes) not in numbers:
            path = (*section.path, "hearing", "obstacles", place, "prizes")
            section.mistakes.add(
                path, f"there is no prize {max(obstacle.prizes)}.", f"obstacle {obstacle.title}"
            )


def country(section: Section) -> Country:
    """Its words are printed as they are, with no slots."""
    decks = {
        it.name: section.inner(it).given() for it in section.table.keys if isinstance(it, KeyTable)
    }
    return filled(
        Country,
        section.values() | {name: {k: v for k, v in it.items() if v} for name, it in decks.items()},
    )


def item(
    section: Section, countries: Collection[str] | None, implied: Mapping[str, str] | None = None
) -> Any:
    """One scene of a library. `countries` are the user's own, or None if they are not known."""
    if section.table is schema.COUNTRY_WORDS:
        return country(section)
    made = _made(section, _SLOTS[section.table.name], implied)
    if section.table is schema.BRUSH and not (made.step or section.is_faulty("step")):
        section.wrong(f'give it a "step", or name its file for one: {listed(STEPS, "or")}.')
    if isinstance(made, model.AnyLanding | Rapid) and countries is not None:
        check_ids(section, "country", made.countries, (*content.names_in("countries"), *countries))
    return made


def content_in(file: Section) -> Library:
    """[content]: what a river holds of the user's own."""
    section = file.inner(schema.CONTENT)
    found = dict[str, Any]()

    def items(table: KeyTable, data: object, *within: str) -> dict[str, Any]:
        return {
            id: item(it, None)
            for id, it in section.named(table, data, (table.name, *within)).items()
        }

    for table in map(schema.LIBRARY.__getitem__, schema.CONTENT.names):
        data = section.raw(table.name) or {}
        if table.named > 1 and isinstance(data, Mapping):
            found[table.name] = {
                values.slug(kind): items(table, it, kind.replace("-", "_"))
                for kind, it in data.items()
            }
        else:
            found[table.name] = items(table, data)
    return Library(**found)


def check_ids(section: Section, key: str, ids: Collection[str], known: Collection[str]) -> None:
    for id in ids:
        if id and id not in known:
            section.wrong(f"{key}: {quoted(id)} is not known here. {suggestion(id, known)}", key)


def errand_in(file: Section, library: Library | None = None) -> Errand | None:
    """[errand], of which `kind` alone will do. So will errand = "cure" at the top."""
    if isinstance(file.raw("errand"), str):
        asked = file.read("errand", ERRANDS)
        return Errand(asked) if asked and asked != NONE else None
    if file.raw("errand") is None:
        return None
    section = file.inner(schema.ERRAND)
    found = section.values()
    for table in (schema.CAST, schema.PRONOUNS, schema.ROLES):
        found[table.name] = {
            role: value for role, value in section.inner(table).values().items() if value
        }
    if library:
        check_ids(section, "brushes", found["brushes"], library.brushes)
        check_ids(section, "camps", found["camps"], library.camps)
    errand = filled(Errand, found)
    if plain(errand.kind) == model.JOURNEY and "own" not in section:
        _check_journey(section, errand, library)
    errand = with_villain(errand, section.inner(schema.VILLAIN))
    if "own" in section:
        if errand.plot not in ("", model.OWN_PLOT):
            section.wrong(
                f'[errand.own] is here too. Take that out, or write plot = "{model.OWN_PLOT}".',
                "plot",
            )
        own = own_errand(section.inner(schema.PLOT), errand.kind)
        cast = {**own.cast, **errand.cast}
        pronouns = {**own.pronouns, **errand.pronouns}
        return replace(errand, kind=own.kind, own=own.own, cast=cast, pronouns=pronouns)
    kind = section.read("kind", ERRANDS) if errand.kind else ""
    if errand.plot == model.OWN_PLOT:
        section.wrong("the plot is your own, but there is no [errand.own] to tell it.", "plot")
    elif errand.plot and kind and kind != NONE and not errand.plot.startswith(kind):
        change = "Delete the plot, and the seed picks another."
        section.wrong(f'the plot "{errand.plot}" is not a {kind} errand. {change}', "kind")
    elif "kind" not in section or section.raw("kind") == "":
        section.wrong(f'"kind" is missing: {listed(ERRANDS.options[:-1], "or")}.')
    return None if kind == NONE else replace(errand, kind=kind or "")


def _check_journey(section: Section, errand: Errand, library: Library | None) -> None:
    if section.raw("villain"):
        section.wrong("a journey has no villain. Delete this, or choose another errand.", "villain")
    for id in errand.camps:
        if library and id in library.camps and not library.camps[id].dark:
            section.wrong(f'camps: "{id}" has no "dark", which a journey needs.', "camps")


def with_villain(errand: Errand, section: Section) -> Errand:
    """What the section says of the captain goes over what the errand does."""
    said = {key: it for key, it in section.values().items() if it}
    villain = filled(model.Villain, vars(errand.villain or model.Villain()) | said)
    name = {"captain": said["name"]} if "name" in said else {}
    pronoun = {"captain": said["pronoun"]} if "pronoun" in said else {}
    return replace(
        errand,
        cast={**errand.cast, **name},
        pronouns={**errand.pronouns, **pronoun},
        villain=None if villain == model.Villain() else villain,
    )


def landings_in(
    file: Section, ids: Collection[str], errand: Errand | None, library: Library
) -> tuple[Landing, ...]:
    landings: dict[str, Landing] = {}
    for section in file.each(schema.LANDINGS):
        found = _told(section, (*slots.PEOPLE, *_ON_THE_BANK))
        landing = filled(Landing, found, own=filled(Scene, found))
        if landing.scene and landing.scene not in model.PRIZE_SCENES:
            check_ids(section, "scene", [landing.scene], library.landings)
        _check_place(section, landing.segment, ids, landings, "a landing")
        if found["holds"] and errand:
            if landing.scene:
                section.wrong(
                    'its prize brings a scene. Give "holds" or "scene", not both.', "scene"
                )
            landing = replace(landing, scene=model.PRIZE_SCENES[found["holds"] - 1])
        if landing.scene in model.PRIZE_SCENES and errand and (landing.prize or found["holds"]):
            _check_prize_scene(section, landing, landings.values(), errand)
        elif landing.scene in model.PRIZE_SCENES:
            # The errand or the prize has been deleted, and its scene goes with it.
            landing = replace(landing, scene="")
        if landing.own != Scene() and not (
            landing.scene or landing.prize or landing.own.read_aloud
        ):
            section.caution(
                'with no "read_aloud", one of riverkit\'s scenes fills in around your words.'
            )
        if landing.own.behind and not (landing.prize or found["holds"]):
            section.caution('"behind" is printed only at a prize.')
        if landing.segment:
            landings[landing.segment] = landing
    return tuple(landings[id] for id in sorted(landings, key=position))


def _check_prize_scene(
    section: Section, landing: Landing, above: Collection[Landing], errand: Errand
) -> None:
    named = f'the scene "{landing.scene}"'
    number = model.PRIZE_SCENES.index(landing.scene)
    prizes = errand.own.prizes if errand.own else ()
    if prizes and number >= len(prizes):
        section.wrong(f"{named} is for a prize that your errand does not have.", "scene")
    elif twin := next((other for other in above if other.scene == landing.scene), None):
        section.wrong(f"{named} is at {twin.segment} already.", "scene")
    elif prizes and "holds" not in section and landing.prize != prizes[number].name:
        use = f'For that name, replace its "prize" and "scene" with: holds = {number + 1}'
        section.caution(
            f"it is printed as {quoted(landing.prize)}, not your errand's "
            f"{quoted(prizes[number].name)}. {use}"
        )


def big_water_in(file: Section, ids: Collection[str], library: Library) -> tuple[BigWater, ...]:
    placed: dict[str, BigWater] = {}
    for section in file.each(schema.BIG_WATER):
        found = _told(section, (*slots.PEOPLE, *_ON_THE_BANK))
        it = filled(BigWater, found, own=filled(Rapid, found))
        check_ids(section, "scene", [it.scene], library.rapids)
        _check_place(section, it.segment, ids, placed, "big water")
        if it.own != Rapid() and not (it.scene or it.own.is_whole):
            section.caution(
                'without both "read_aloud" and "ways", one of riverkit\'s rapids fills in around '
                "your words."
            )
        if it.segment:
            placed[it.segment] = it
    return tuple(placed[id] for id in sorted(placed, key=position))


def _check_place(
    section: Section, id: str, ids: Collection[str], taken: Collection[str], noun: str
) -> None:
    if ids and id and id not in ids:
        section.wrong(f"this river has no such segment. {suggestion(id, ids)}", "segment")
    elif id in taken:
        section.wrong(f"this segment has {noun} already, and may have only one.", "segment")
