"""The story: what really happened, the cast, and the prizes. And its six endings."""

from riverkit.base.text import Span, Text, bold, italic, lead, page_of, rich
from riverkit.base.words import capital
from riverkit.river.errand import Prize
from riverkit.story.adventure import Adventure
from riverkit.story.filled import FilledPlot
from riverkit.view.document import Aloud, Block, Columns, Heading, Para, Section, Steps, point
from riverkit.view.gm import page_words

_PLACE_IN_THE_STORY = {
    "at_stake": "At stake",
    "messenger": "The messenger",
    "opponent": "The opponent",
    "judge": "Decides in town",
    "captain": "Waits at the narrows",
}


def story(adventure: Adventure, tale: FilledPlot) -> Section:
    plot, said = tale.plot, page_words(adventure, "story")
    blocks: list[Block] = [Heading("What really happened"), Steps(plot.happened)]
    if plot.asked:
        blocks.append(point(f"If they question {tale.names['messenger']}.", plot.asked))
    blocks.append(Heading("The cast"))
    for role, place in (it for it in _PLACE_IN_THE_STORY.items() if it[0] in plot.cast):
        part = plot.cast[role]
        wants = rich(" ", bold("Wants"), f" {part.want[:1].lower()}{part.want[1:]}") if part.want else ""
        name = capital(tale.names[role])
        blocks.append(Para(lead(f"{name},", f"{part.role} ({place.lower()}). {part.manner}", wants)))
    blocks += [Heading("The prizes"), Para(said["worth"], "note")]
    for id, stop in adventure.landings.items():
        if stop.prize:
            route = "on" if id in adventure.obvious.route else "off"
            where = rich(
                Span(f"At {id}", link=f"landing-{id}"), page_of(f"landing-{id}"), f", {route} the obvious route."
            )
            blocks.append(_prize(stop.prize, where))
    captain = rich(Span(f"With {tale.names['captain']}", link="narrows"), page_of("narrows"), ".")
    blocks += [_prize(prize, captain) for prize in tale.carried]
    if plot.hints:
        blocks += [Heading("Hints of the opponent"), Para(said["hints"], "note"), Steps(plot.hints)]
    blocks += [Heading("The country"), Aloud(adventure.country.about)]
    return Section("The story", [Columns(blocks)], italic(plot.title), anchor="story")


def _prize(prize: Prize, where: Text) -> Para:
    return Para(lead(f"{capital(prize.name)}.", where, f" {prize.worth}"))
