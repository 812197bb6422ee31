"""Landings and encounters, in the order of the river."""

from collections.abc import Iterator

from riverkit.base.text import Span, bold, italic, lead, rich
from riverkit.clock import duration
from riverkit.drawing import symbols
from riverkit.drawing.scene import Sketch
from riverkit.story.adventure import Adventure
from riverkit.story.filled import FilledLanding
from riverkit.view.document import Aloud, Block, Card, Section, note
from riverkit.view.gm.encounters import encounter_card, encounters_intro, quick_way
from riverkit.view.gm.page_words import page_words


def scenes(adventure: Adventure) -> Section:
    cards = []
    for id in adventure.river.by_id:
        if id in adventure.meetings:
            cards.append(encounter_card(adventure, id))
        if id in adventure.landings:
            cards.append(_landing_card(adventure, id, adventure.landings[id]))
    how: list[Block] = (
        [note(lead("Landings†.", page_words(adventure, "landing")["intro"]))] if adventure.landings else []
    )
    if adventure.meetings:
        how.append(note(lead("Monsters.", encounters_intro(adventure))))
    return Section("Scenes", [*how, *cards], joins=True)


def _landing_card(adventure: Adventure, id: str, stop: FilledLanding) -> Card:
    mark = Sketch(12, 12)
    symbols.landing(mark, 6, 7, prize=stop.prize is not None)
    tag = "Prize" if stop.prize else ""
    return Card(f"{id}: {stop.scene.title}", f"landing-{id}", list(_landing(adventure, stop)), tag, mark)


def _landing(adventure: Adventure, stop: FilledLanding) -> Iterator[Block]:
    scene, said = stop.scene, page_words(adventure, "landing", minutes=duration(stop.minutes))
    if scene.read_aloud:
        yield Aloud(scene.read_aloud)
    if scene.truth:
        yield note(scene.truth)
    yield note(lead(said["sure"], scene.sure or said["no_sure_way"]))
    if scene.quick:
        yield quick_way(scene.quick)
    if scene.gain:
        yield note(lead("Gain.", scene.gain))
    if stop.prize:
        yield note(
            rich(bold(f"Prize: {stop.prize.name[:1].lower()}{stop.prize.name[1:]}."), " ", italic(stop.prize.looks))
        )
    if scene.later:
        yield note(lead("At the narrows." if scene.later.at == "narrows" else "In town.", scene.later.text))


def echoes(adventure: Adventure) -> list[Block]:
    """What landings have changed in the town, printed again where it is needed."""
    return [
        note(lead(f"From {id},", "“", Span(stop.scene.title, link=f"landing-{id}"), f"”: {stop.scene.later.text}"))
        for id, stop in adventure.landings.items()
        if stop.scene.later and stop.scene.later.at == "town"
    ]
