"""The briefing: the hook, the loop of play, what to do first, the boats, the odds and the warnings."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial

from riverkit.base.text import Text, joined, lead, page_of, rich
from riverkit.base.words import counted, listed
from riverkit.chance import percent
from riverkit.drawing import charts
from riverkit.river import fair
from riverkit.river.party import boat_names
from riverkit.rules import journey
from riverkit.story.adventure import Adventure
from riverkit.story.meetings import party_of
from riverkit.view.document import Aloud, Block, Columns, Contents, Figure, Heading, Para, Section, point, steps, table
from riverkit.view.front import title_block
from riverkit.view.gm import page_words

_MOST_WARNINGS = 5
_HOW_MANY = ("one", "two", "three")


def briefing(adventure: Adventure) -> Section:
    body = [*_loop(adventure), *_first(adventure), *_boats(adventure), *_odds(adventure), *_warnings(adventure)]
    river, tale = adventure.river, adventure.tale
    party = party_of(river.boats, river.level)
    audience = f"For {counted(party.size, 'character')} of level {party.level} · {adventure.edition.words['name']}"
    alias = f"or, {tale.plot.title}" if tale and tale.plot.title else ""
    top = [*title_block(adventure.brief, audience, alias), Aloud(adventure.brief.hook, "hook")]
    return Section("Briefing", [*top, Columns([*body, Contents("Contents")])], titled=False)


def _loop(adventure: Adventure) -> list[Block]:
    said = page_words(adventure, "briefing")
    meet = said["meet_and_land" if adventure.landings else "meet"]
    return [Heading("How to run it"), steps(*((label, line.replace("{meet}", meet)) for label, line in said["steps"]))]


def _first(adventure: Adventure) -> list[Block]:
    said = page_words(adventure, "briefing")
    reading = [rich("the story", page_of("story"))] if adventure.tale else []
    reading += [rich("the map", page_of("map")), rich("the narrows", page_of("narrows"))]
    rest = ". The rest can be read as they reach it. "
    return [
        Heading("Before you play"),
        point("Read", rich("this page, ", joined(reading[:-1], ", "), " and ", reading[-1], rest, said["marks"])),
        point("Print", said["print_with_chart" if adventure.tale else "print"]),
        point("Only three hours?", said["cut"]),
    ]


def _boats(adventure: Adventure) -> list[Block]:
    boats, names, said = adventure.river.boats, boat_names(adventure.river.boats), page_words(adventure, "briefing")
    rows = (
        (name, boat.score, _about(damage / journey.CAPSIZE_DAMAGE.mean), _about(damage))
        for name, boat, damage in zip(names, boats, adventure.obvious.damage_per_person, strict=True)
    )
    down = listed(f"{it.name} {percent(it.chance)}" for it in adventure.down)
    falls = [Para(lead("Chance of reaching 0 hit points by capsizes†:", f"{down}."), "note")] if down else []
    return [
        Heading("The boats"),
        table(("Boat", "Score", "Capsizes to expect", "Damage each"), rows, whole=False),
        Para(said["scores"], "note"),
        Para(said["down"], "note"),
        *falls,
    ]


def _about(mean: Fraction) -> str:
    return f"about {round(mean)}" if mean >= 1 else "1 or none" if mean else "none"


def _odds(adventure: Adventure) -> list[Block]:
    plain, odds = adventure.obvious.on_time, adventure.odds
    figures = [(percent(plain), "rowing plain"), (percent(odds.obvious), "with good lines")]
    best, with_lines = percent(adventure.best), percent(odds.best)
    knowing = f"A party that knew the whole map would have {best}, or {with_lines} with good lines."
    return [
        Heading("The odds of being on time"),
        Figure(listed(map(" ".join, figures)), partial(charts.big_figures, figures), 0, keep=True),
        Para(f"{page_words(adventure, 'briefing')['plain']} {fair.band_verdict(plain)}"),
        Para(knowing + _with_prizes(odds.prizes)),
    ]


def _with_prizes(chances: tuple[Fraction, ...]) -> str:
    each = [f"{percent(chance)} with {count}" for chance, count in zip(chances, _HOW_MANY, strict=False)]
    return f" Stopping for prizes the sure way, it would have {listed(each)}." if each else ""


def _warnings(adventure: Adventure) -> list[Block]:
    points = [point(*warning) for warning in _warning_lines(adventure)]
    return [Heading("Watch for"), *(points or [Para(page_words(adventure, "briefing")["calm"])])]


def _warning_lines(adventure: Adventure) -> Iterator[tuple[str, Text]]:
    for label, items in adventure.warnings.items():
        more = f"; and {len(items) - _MOST_WARNINGS} more in the key" if len(items) > _MOST_WARNINGS else ""
        yield f"{label}:", f"{'; '.join(items[:_MOST_WARNINGS])}{more}."
