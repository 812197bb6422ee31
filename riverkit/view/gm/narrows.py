"""The last narrows, on one spread: all that the fight needs but the map to play it on."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from riverkit.base.text import Span, italic, joined, lead, rich, words_of
from riverkit.base.words import capital, listed
from riverkit.chance import percent
from riverkit.drawing.battle.gm_overlay import marked_map, spill_chart
from riverkit.story.adventure import Adventure
from riverkit.story.narrows.band import HIRED, Role
from riverkit.story.narrows.places import marked
from riverkit.story.narrows.scene import Narrows
from riverkit.view.document import Aloud, Block, Card, Columns, Figure, Para, Section, Tally, table

# The map gives up height to the words on its page: some for each letter past the usual number.
_TALLEST_MAP, _SHORTEST_MAP = 262, 165
_USUAL_LETTERS, _HEIGHT_OF_A_LETTER = 2440, 0.12
_THE_CAPTAIN = re.compile(r"\b[Tt]he(?:ir)? captain\b(?! of)")


def narrows(adventure: Adventure) -> Section:
    fight = adventure.narrows
    words = fight.words
    alt = "The battle map, marked with the foes, the trap, the holds and the clean lines. The text gives their squares."
    under_the_map = [_start(fight, _from_upriver(adventure)), _plan(fight), _stopping(fight)]
    blocks: list[Block] = [
        Aloud(f"{words['arrival']} {words['sight']} {words['aloud']}"),
        Figure(alt, partial(marked_map, adventure.site, fight, tallest=_room_above(under_the_map))),
        *under_the_map,
        _ends(fight),
        Columns(list(_foes(fight))),
        _water(fight),
        table(("When", "Roll", "What comes of it"), fight.rolls),
    ]
    return Section("The last narrows", blocks, words["intro"], facing=True, anchor="narrows")


def _from_upriver(adventure: Adventure) -> list[Para]:
    """All that the landings may have changed."""
    name, lines = adventure.narrows.captain.name, []
    for id, stop in adventure.landings.items():
        if (later := stop.scene.later) and later.at == "narrows":
            label = Span(f"From {id}.", bold=True, link=f"landing-{id}")
            lines.append(Para(rich(label, " ", _named(later.text, name)), "note"))
    return lines


def _named(text: str, name: str) -> str:
    return _THE_CAPTAIN.sub(lambda found: capital(name) if found[0][0].isupper() else name, text)


def _letters(cards: Sequence[Card]) -> int:
    return sum(len(words_of(line.text)) for card in cards for line in card.blocks if isinstance(line, Para))


def _room_above(cards: Sequence[Card]) -> float:
    crowding = max(_letters(cards) - _USUAL_LETTERS, 0) * _HEIGHT_OF_A_LETTER
    return max(_TALLEST_MAP - crowding, _SHORTEST_MAP)


def _line(label: str, *sentences: str) -> Para:
    return Para(lead(label, " ".join(filter(None, sentences))), "note")


def _start(fight: Narrows, from_upriver: Sequence[Para]) -> Card:
    words = fight.words
    lines = [
        _line("Round by land.", words["by_land"], words["sure_way"], words["stakes"]),
        _line("Boats.", words["start"], words["no_room"]),
        _line("Foes.", words["hidden"]),
        _line("Who acts first.", words["first"]),
        *from_upriver,
    ]
    return Card("Before the first round†", "narrows-start", lines)


def _plan(fight: Narrows) -> Card:
    words = fight.words
    lines = [
        _line("The trap.", words["unsuited"], words["trap"], words["arrives"]),
        *(_line(f"Round {number}.", deeds) for number, deeds in enumerate(fight.rounds, 1)),
        _line("After that.", words["later"]),
        _line("If it fails.", words["fails"]),
    ]
    return Card(f"Their plan: {words['title'][0].lower()}{words['title'][1:]}", "narrows-plan", lines)


def _stopping(fight: Narrows) -> Card:
    words = fight.words
    at_holds = [
        _line("Holds.", words["holds"]),
        _line("Tying up.", words["tying_up"]),
        _line("Hooked.", words["hooked"]),
    ]
    lines = [
        *(at_holds if fight.places.holds else []),
        _line("Ashore.", words["ashore"], words["cliffs"]),
        _line("Off the map.", words["off_map"]),
    ]
    return Card("Stopping, and going off the map†", "narrows-stopping", lines)


def _ends(fight: Narrows) -> Card:
    words = fight.words
    lines = [
        _line("Getting through.", words["got_through"]),
        _line(f"Snatching the {words['prize']}.", words["snatch"]),
        _line("Or bargaining for it.", words["bargain"]),
        _line("Winning the fight.", words["win"]),
        _line("Losing.", words["lose"]),
    ]
    return Card(f"Get through, take the {words['prize']}, or win†", "narrows-ends", lines)


def _foes(fight: Narrows) -> Iterator[Block]:
    name, part, (*others, prize) = fight.captain
    also = f"Also: {listed(other.name for other in others)}." if others else ""
    whereabouts = (prize.carried, italic(prize.looks), also)
    about = [
        *([Para(part.manner, "note")] if part.manner else []),
        *([_line("Wants:", part.want)] if part.want else []),
        Para(lead(f"{prize.name}.", joined((it for it in whereabouts if words_of(it)), " ")), "note"),
    ]
    yield _card(fight, "captain", f"{capital(name)}, {part.role}", about)
    for role in HIRED:
        first, *_, last = fight.band.of(role)
        yield _card(fight, role, f"{capital(role)}s {first.label} to {last.label}", [])
    yield _line("The band.", *(fight.words[key] for key in ("band", "onlookers", "toll")))


def _card(fight: Narrows, role: Role, title: str, about: Sequence[Block]) -> Card:
    group = fight.band.of(role)
    posts = ((fight.captain.name if role == "captain" else foe.label, fight.places.foes[foe.label]) for foe in group)
    waiting = fight.words["waiting"]
    starts = (marked(label, post) if post else f"{label} {waiting}" for label, post in posts)
    lines = fight.band.figures[role]
    if role != "captain" and lines == fight.band.figures["captain"]:
        lines = [fight.words["same_figures"]]
    figures = (Para(line, "note") for line in lines)
    blocks = [*about, _line("Start:", f"{', '.join(starts)}."), *figures, Tally([foe.hit_points for foe in group])]
    return Card(title, f"narrows-{role}", blocks)


def _water(fight: Narrows) -> Card:
    words = fight.words
    steering = (lead(f"{capital(craft)}:", strokes) for craft, strokes in fight.steering.items())
    figures = "; ".join(f"{craft}: {listed(map(percent, chances))}" for craft, chances in fight.spills.items())
    lines: list[Block] = [
        _line("Each round.", words["short_rounds"], words["each_round"]),
        _line("Rowing.", words["rowing"], words["rafts"], words["canoes"], words["plain_terms"]),
        Para(joined([lead("Clean lines", words["read_water"]), *steering], " "), "note"),
        _line("How much rough water?†", words["how_much"], f"{words['chart']}:"),
        Figure(f"{words['chart']}, from one up. {figures}.", partial(spill_chart, fight.spills), 2),
    ]
    return Card("The water", "narrows-water", lines)
