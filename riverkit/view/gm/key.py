"""The key: all that the game master needs on entering a segment."""

from collections.abc import Iterator

from riverkit.base.text import Span, Text, bold, joined, lead, page_of, rich
from riverkit.base.words import capital, listed
from riverkit.chance import percent
from riverkit.clock import duration
from riverkit.river.model import Segment
from riverkit.river.outcomes import in_water
from riverkit.rules import journey
from riverkit.rules.adventure import LINES, PLAIN, Line, lines_for
from riverkit.story.adventure import Adventure
from riverkit.view.document import Entry, Key, Section
from riverkit.view.gm import page_words

_HEAD = (
    "Name",
    "The truth",
    *(capital(line.name) + ("" if line is PLAIN else "†") for line in LINES.values()),
    "Leads to",
)


def key(adventure: Adventure) -> Section:
    river = adventure.river
    left_branches = {segment.next[0] for segment in river.segments if len(segment.next) > 1}
    groups = [[_entry(adventure, it, it.id in left_branches) for it in column] for column in river.columns]
    return Section("The key", [Key(_HEAD, groups)], page_words(adventure, "key")["intro"])


def _entry(adventure: Adventure, segment: Segment, left_branch: bool) -> Entry:
    words, stop = adventure.words[segment.id], adventure.landings.get(segment.id)
    lines = [_line(adventure.river.scores, segment, line) for line in LINES.values()]
    cells = [_truth(segment), *lines, listed(segment.next, "or") or "the narrows"]
    notes = [joined(here, " ")] if (here := list(_what_is_here(adventure, segment.id))) else []
    own = filter(None, segment.note.splitlines())
    notes += [line if number else lead("Note:", line) for number, line in enumerate(own)]
    aloud = f"{words.read_aloud} {stop.scene.afar}".strip() if stop else words.read_aloud
    shaded, tied = segment.id in adventure.obvious.route, left_branch and not segment.note
    return Entry(segment.id, f"key-{segment.id}", words.name, cells, aloud, notes, shaded, tied)


def _truth(segment: Segment) -> Text:
    water = bold(capital(journey.water_name(segment.water)))
    return rich(water, f", looks {segment.looks}" if segment.looks else "")


def _line(scores: tuple[int, ...], segment: Segment, line: Line) -> str:
    if line not in lines_for(segment.seems):
        return "–"
    may = in_water(segment.water, scores, line=line)
    if may.throw is None:
        return f"{'portage' if journey.must_portage(segment.water) else 'no roll'} · {duration(may.dry_minutes)}"
    if not may.wet_ways:
        return f"{may.throw} safe · {duration(may.dry_minutes)}"
    return f"{may.throw} {percent(may.dry_chance)} · {duration(may.dry_minutes)}/{duration(may.wet_minutes)}"


def _what_is_here(adventure: Adventure, id: str) -> Iterator[Text]:
    if meeting := adventure.meetings.get(id):
        label, anchor = "Not a fight:" if meeting.deadly else "Monster:", f"encounter-{id}"
        yield lead(label, Span(meeting.foes, link=anchor), page_of(anchor), ".")
    if stop := adventure.landings.get(id):
        label, anchor = "Landing, with a prize:" if stop.prize else "Landing:", f"landing-{id}"
        yield lead(label, Span(stop.scene.title, link=anchor), page_of(anchor), ".")
