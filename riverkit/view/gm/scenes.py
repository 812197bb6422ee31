"""Landings and encounters, in the order of the river."""

from collections.abc import Iterator

from riverkit import content
from riverkit.base.text import Span, bold, italic, lead, rich
from riverkit.base.words import capital
from riverkit.clock import duration
from riverkit.drawing import symbols
from riverkit.drawing.scene import Sketch
from riverkit.river.errand import QuickWay
from riverkit.story.adventure import Adventure
from riverkit.story.filled import FilledLanding
from riverkit.story.meetings import Meeting
from riverkit.view.document import Aloud, Block, Card, Para, Section, Tally, note
from riverkit.view.gm import page_words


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


# Each encounter, as a scene: what is seen, the quick ways past, and then the fight or the way out.
def encounters_intro(adventure: Adventure) -> str:
    words, fight = adventure.edition.words, duration(adventure.river.fight_minutes)
    intro = content.load("reference/meetings")["intro"].format(fight=fight, surprise=words["surprise"])
    return " ".join(filter(None, (intro, words["fighting"], words["checks"])))


def encounter_card(adventure: Adventure, id: str) -> Card:
    meeting, words = adventure.meetings[id], content.load("reference/meetings")
    mark = Sketch(12, 12)
    symbols.monster(mark, 6, 7, deadly=meeting.deadly)
    surprise = lead(words["surprise"][meeting.surprised], meeting.place)
    felt = capital(meeting.mood)
    mood = lead(f"{felt}:", meeting.roused) if meeting.roused else bold(f"{felt}.")
    blocks: list[Block] = [
        note(lead(words["sign"][meeting.surprised], meeting.sign)),
        note(lead("What is going on.", meeting.doing)) if meeting.doing else Aloud(meeting.read_aloud),
        note(lead("Wants", meeting.wants)),
        note(rich(surprise, " ", mood)),
        *(quick_way(way) for way in meeting.ways),
        *(_way_out(meeting, words["standing_firm"]) if meeting.deadly else [_fight(meeting)]),
        *([note(meeting.late_price)] if meeting.late_price else []),
        note(lead("Worth taking.", meeting.loot)),
        *map(note, meeting.figures),
        *_hit_points(meeting),
    ]
    tag = "" if meeting.rating == "fight" else capital(meeting.rating)
    return Card(f"{id}: {meeting.foes}", f"encounter-{id}", blocks, tag, mark)


def quick_way(way: QuickWay) -> Para:
    failure = f" On a failure, {way.fail}" if way.fail else ""
    return note(lead(f"› {way.name or 'Quick way'}.", way.text, failure))


def _fight(meeting: Meeting) -> Para:
    number = len(meeting.hit_points)
    if meeting.fighting < number:
        who = "Only one fights," if meeting.fighting == 1 else f"{meeting.fighting} of them fight,"
    else:
        who = {1: "It fights,", 2: "Both fight,"}.get(number, f"All {number} fight,")
    return note(rich(bold(who), f" breaking off {meeting.breaks} {meeting.rest}".rstrip()))


def _way_out(meeting: Meeting, standing_firm: str) -> list[Para]:
    threat = " ".join(filter(None, (meeting.threat, meeting.rest, standing_firm)))
    return [note(lead("Too strong to fight.", threat)), note(lead("Getting away.", meeting.escape))]


def _hit_points(meeting: Meeting) -> list[Block]:
    """Boxes for those who fight, and plain figures for the others."""
    fighters, others = meeting.hit_points[: meeting.fighting], meeting.hit_points[meeting.fighting :]
    blocks: list[Block] = [Tally(fighters)] if fighters else []
    if others:
        alike = len(others) > 1 and len(set(others)) == 1
        figures = f"{others[0]} each" if alike else ", ".join(map(str, others))
        blocks.append(Para(f"{'Others’ hit points' if fighters else 'Hit points'}: {figures}.", "small"))
    return blocks
