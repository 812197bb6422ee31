"""adventure-meeting, adventure-level: each segment's monster, as a scene to run, fitted to the party."""

import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from riverkit import content
from riverkit.base.text import Text
from riverkit.dice import Seeded, pick
from riverkit.river.bestiary import MonsterKind
from riverkit.river.errand import QuickWay
from riverkit.river.model import Monster, River, Segment
from riverkit.river.party import PartyBoat
from riverkit.rules import journey, level
from riverkit.rules.meeting import Mood, opening
from riverkit.story.editions import Edition
from riverkit.story.editions.typed import is_stock
from riverkit.story.meetings.situations import has_own_doing, situation_names, situations
from riverkit.story.slots import SlotFiller


class Meeting(NamedTuple):
    """The first `fighting` of the `hit_points` fight, and `rest` says what the others do, if that needs saying.

    A user's `doing` is for the game master, and takes the place of `read_aloud`.
    `roused` says why a peaceable creature is hostile.
    `late_price` stands in for a price that is paid in hazard rolls, where none is left.
    """

    foes: str
    rating: level.Rating
    fighting: int
    sign: str
    surprised: str
    place: str
    mood: Mood
    roused: str
    read_aloud: str
    doing: str
    wants: str
    ways: Sequence[QuickWay]
    late_price: str
    breaks: str
    rest: str
    threat: str
    escape: str
    loot: str
    figures: Sequence[Text]
    hit_points: Sequence[int]

    @property
    def deadly(self) -> bool:
        return not self.fighting


def party_of(boats: Sequence[PartyBoat], party_level: int) -> level.Party:
    """A boat that has only a score is taken to be full."""
    return level.Party(party_level, sum(len(boat.crew) or journey.BOAT_HOLDS for boat in boats))


def fit_of(river: River, monster: Monster, edition: Edition) -> level.Fit:
    threat = edition.creature(river.kinds[monster.kind]).threat
    return party_of(river.boats, edition.level).meet(len(monster.hit_points), threat)


def meetings_of(river: River, edition: Edition, tell: SlotFiller) -> dict[str, Meeting]:
    names = situation_names(river)
    return {it.id: _meeting(river, it, it.monster, names[it.id], edition, tell) for it in river.segments if it.monster}


def _meeting(
    river: River, segment: Segment, monster: Monster, name: str, edition: Edition, tell: SlotFiller
) -> Meeting:
    kind, words = river.kinds[monster.kind], content.load("reference/meetings")
    scene, creature, fit = situations(kind)[name], edition.creature(kind), fit_of(river, monster, edition)
    number = len(monster.hit_points)
    trouble = words["trouble"]["fight" if fit.fighting else "flight"]
    say = partial(tell, number=number, foes=_aloud(kind, number), trouble=trouble)

    habits = content.load("monsters").get(kind.name, {}).get("meeting", {})
    if scene.get("alongside"):
        habits = habits | {"surprised": 0}
    opens = opening(Seeded(river.root, "meeting", segment.id), **habits)
    place = words["alongside"] if scene.get("alongside") else f"at {opens.distance} {edition.words['distances']}."
    if journey.must_portage(segment.water):
        place += f" {words['after_a_portage']}"

    # A user's words are never searched for slots.
    own_doing = pick(Seeded(river.root, "doing", segment.id), kind.doing) if has_own_doing(kind) else ""
    ways = [QuickWay(way["name"], say(way["text"]), say(way.get("fail", ""))) for way in scene["ways"]]
    if kind.way_past and not is_stock(kind, "way_past"):
        own = words["own_way"]
        doubt = say(own["doubt"], any_check=edition.words["any_check"])
        ways.insert(0, QuickWay(own["name"], f"{_sentence(kind.way_past)} {doubt}", f"{trouble}."))

    boats_pay = not fit.fighting or any(re.search("score|hazard roll", way.text + way.fail) for way in ways)
    ruling = edition.words["rulings"].get(kind.name) if is_stock(kind, "attacks") else None
    return Meeting(
        foes=river.foes(monster),
        rating=fit.rating,
        fighting=fit.fighting,
        surprised=opens.surprised,
        place=place,
        mood=opens.mood,
        roused=words["roused"].get(kind.name, "") if opens.mood == "hostile" else "",
        read_aloud=say(scene.get("read_aloud", "")),
        doing=own_doing,
        ways=ways,
        late_price=words["no_hazard_left"] if boats_pay and not _hazard_below(river, segment) else "",
        breaks=say(scene["breaks"], number=fit.fighting),
        rest=_rest(scene, number, fit.fighting, tell),
        figures=[*creature.lines, say(ruling)] if ruling else creature.lines,
        hit_points=[creature.hit_points] * number if creature.hit_points else monster.hit_points,
        **{part: say(scene[part]) for part in ("sign", "wants", "threat", "escape", "loot")},
    )


def _aloud(kind: MonsterKind, number: int) -> str:
    """As many as can be counted at a glance. "Lone" saves choosing between "a" and "an" for a user's word."""
    if number == 1:
        return f"a lone {kind.name}"
    return f"{content.load('reference/meetings')['numbers'].get(str(number), 'a great many')} {kind.many}"


def _rest(scene: Mapping[str, Any], number: int, fighting: int, tell: SlotFiller) -> str:
    """What the others are doing. Where all fight, but the scene is about one, it is what they do beforehand."""
    about_one = "read_aloud" in scene and "fewest" not in scene
    if fighting == number and about_one:
        opener, others = "Until the fight, the other", number - 1
    else:
        opener, others = "The other", number - (fighting or (1 if scene.get("alone") else number))
    return f"{opener} {others if others > 1 else 'one'} {tell(scene['rest'], number=others)}" if others else ""


def _hazard_below(river: River, segment: Segment) -> bool:
    reached = [segment]
    while reached := [river.by_id[id] for id in {id for it in reached for id in it.next}]:
        if any(journey.hazard_dice(it.water) for it in reached):
            return True
    return False


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", "”", '"')) else f"{text}."
