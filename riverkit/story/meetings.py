"""adventure-meeting, adventure-level: the situation that each monster is met in, as a scene fitted
to the party.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from riverkit import content
from riverkit.base.text import Text
from riverkit.base.words import capital, counted
from riverkit.dice import Seeded, pick
from riverkit.files.values import slug
from riverkit.river.battle import party_size
from riverkit.river.bestiary import MonsterKind, habits_of, stock_of
from riverkit.river.errand import QuickWay, Situation
from riverkit.river.model import Monster, River, Segment
from riverkit.river.party import PartyBoat
from riverkit.rules import journey, level
from riverkit.rules.effects import Dice, Effects, Ruling, Score
from riverkit.rules.meeting import Mood, opening
from riverkit.story.choose_meetings import has_own_doing, situation_names, situations
from riverkit.story.consequences import fitted, playable_way
from riverkit.story.editions import Edition
from riverkit.story.editions.stat_blocks import is_stock
from riverkit.story.library import library_of
from riverkit.story.slots import SlotFiller

DEEP_FROM_LEVEL = 8


class Meeting(NamedTuple):
    """`foes` and `hit_points` are of those in the scene. So many are `fighting`, and `rest` says
    what any others do.

    A user's `doing` is for the game master, and takes the place of `read_aloud`. `roused` says why
    a peaceable creature is hostile. `late_price` stands in for a price that is paid in hazard
    rolls, where none is left. With nothing worth taking, `loot` and `loot_gives` are both empty.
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
    escape_costs: Effects = ()
    loot_gives: Effects = ()
    again: str = ""
    says: str = ""
    grim: str = ""

    @property
    def deadly(self) -> bool:
        return not self.fighting


def party_of(boats: Sequence[PartyBoat], party_level: int) -> level.Party:
    """A boat that has only a score is taken to be full."""
    levels = tuple(person.level for boat in boats for person in boat.crew if person.level)
    return level.Party(party_level, party_size(boats), levels)


def fit_of(river: River, monster: Monster, edition: Edition) -> level.Fit:
    threat = edition.creature(river.kinds[monster.kind]).threat
    return party_of(river.boats, edition.level).meet(len(monster.hit_points), threat)


def deep_advice(river: River, edition: Edition) -> list[str]:
    """One sentence, if most of the fights are easy and the party is ready for the deep table."""
    monsters = [it.monster for it in river.segments if it.monster]
    easy = sum(fit_of(river, monster, edition).rating == "easy" for monster in monsters)
    if (
        2 * easy <= len(monsters)
        or edition.level < DEEP_FROM_LEVEL
        or any(kind.deep for kind in river.monsters)
    ):
        return []
    return [
        f"{easy} of {len(monsters)} fights are easy at level {edition.level}, so try "
        "rolling it with --monsters deep"
    ]


def meetings_of(river: River, edition: Edition, tell: SlotFiller) -> dict[str, Meeting]:
    names = situation_names(river)
    met = {
        it.id: _meeting(river, it, it.monster, names[it.id], edition, tell)
        for it in river.segments
        if it.monster
    }
    return met | {id: met[id]._replace(again=line) for id, line in _again(river, tell)}


def _meeting(
    river: River, segment: Segment, monster: Monster, name: str, edition: Edition, tell: SlotFiller
) -> Meeting:
    kind = river.kinds[monster.kind]
    words = content.load("reference/meetings")
    scene = situations(river, kind)[name]
    creature = edition.creature(kind)
    fit = fit_of(river, monster, edition)
    number = _in_the_scene(scene, len(monster.hit_points), fit.fighting)
    hit_points = [creature.hit_points or rolled for rolled in monster.hit_points]
    trouble = words["trouble"]["fight" if fit.fighting else "flight"]
    say = partial(tell, number=number, foes=_aloud(kind, number), trouble=trouble)

    habits = habits_of(kind)
    if scene.alongside:
        habits["surprised"] = 0
    opens = opening(Seeded(river.root, "meeting", segment.id), **habits)
    distance = f"at {opens.distance} {edition.words['distances']}."
    place = words["alongside"] if scene.alongside else distance
    if journey.must_portage(segment.water):
        place += f" {words['after_a_portage']}"

    # A user's words are never searched for slots.
    own_doing = (
        pick(Seeded(river.root, "doing", segment.id), kind.doing) if has_own_doing(kind) else ""
    )
    written = (playable_way(way, river) for way in scene.ways)
    ways = [replace(tell.whole(way), text=say(way.text), fail=say(way.fail)) for way in written]
    if kind.way_past and not is_stock(kind, "way_past"):
        own = words["own_way"]
        doubt = say(own["doubt"], any_check=edition.words["any_check"])
        text = f"{_sentence(kind.way_past)} {doubt}"
        ways.insert(0, QuickWay(own["name"], text, f"{trouble}.", check="fair"))

    boats_pay = not fit.fighting or any(
        isinstance(it, Score | Dice) for way in ways for it in way.costs + way.fails
    )
    hazard_below = any(journey.hazard_dice(it.water) for it in river.below(segment))
    only_narrows_left = not hazard_below and river.has_narrows
    ruling = edition.words["rulings"].get(kind.name) if is_stock(kind, "attacks") else None
    is_roused = opens.mood == "hostile" and stock_of(kind)
    return Meeting(
        foes=kind.counted(number),
        rating=fit.rating,
        fighting=fit.fighting,
        surprised=opens.surprised,
        place=place,
        mood=opens.mood,
        roused=words["roused"].get(kind.name, "") if is_roused else "",
        read_aloud=say(scene.read_aloud),
        doing=own_doing,
        ways=ways,
        late_price=words["no_hazard_left"] if boats_pay and only_narrows_left else "",
        breaks=say(scene.breaks, number=fit.fighting),
        rest=_rest(scene, len(hit_points), number, fit.fighting, tell),
        figures=[*creature.lines, say(ruling)] if ruling else creature.lines,
        hit_points=hit_points[: fit.fighting or number],
        escape_costs=tell.whole(fitted(scene.escape_costs or (Ruling(scene.escape),), river)),
        loot_gives=tell.whole(fitted(scene.loot_gives, river)),
        sign=say(scene.sign),
        wants=say(scene.wants),
        threat=say(scene.threat),
        escape=say(scene.escape),
        loot=say(scene.loot),
        says=say(scene.says),
        grim=say(scene.grim),
    )


def _again(river: River, tell: SlotFiller) -> Iterator[tuple[str, str]]:
    """By segment, what ties a meeting to the last of its kind that the party can have had. No line
    is said twice.
    """
    met = [(it, it.monster) for it in river.segments if it.monster]
    lines = dict[str, list[str]]()
    for place, (here, monster) in enumerate(met):
        kind = river.kinds[monster.kind]
        deck = slug(kind.name) if stock_of(kind) and not has_own_doing(kind) else "any"
        unsaid = lines.setdefault(kind.name, list(library_of(river).again[deck]["lines"]))
        kin = (
            pair
            for pair in reversed(met[:place])
            if pair[1].kind == kind.name and here in river.below(pair[0])
        )
        # Somebody with a name has no kin.
        if unsaid and not kind.is_somebody and (last := next(kin, None)):
            whom = "those" if len(last[1].hit_points) > 1 else "the one"
            line = tell(unsaid.pop(0), number=len(monster.hit_points))
            yield here.id, f"If they met {whom} at {last[0].id}: {line}"


def _aloud(kind: MonsterKind, number: int) -> str:
    """As many as can be counted at a glance. "Lone" saves choosing between "a" and "an" for a
    user's word.
    """
    numbers = {"1": "a lone"} | content.load("reference/meetings")["numbers"]
    return kind.counted(number, numbers.get(str(number), "a great many"))


def _in_the_scene(scene: Situation, number: int, fighting: int) -> int:
    """Those that fight, unless the situation needs more. Of too strong a kind, all or one."""
    if not fighting:
        return 1 if scene.alone else number
    return fighting if fighting >= scene.fewest else number


def _rest(scene: Situation, number: int, shown: int, fighting: int, tell: SlotFiller) -> str:
    """Why the others do not fight. Where all do, but the scene shows one, that is said."""
    shows_all = "{foes}" in scene.read_aloud or "/" in scene.read_aloud
    if fighting == number > 1 and scene.read_aloud and scene.fewest == 1 and not shows_all:
        return "All but one join in round 2."
    others = number - (fighting or shown)
    if not others:
        return ""
    how_many = str(others) if others > 1 else "one"
    doing = tell(scene.rest, number=others)
    if shown < number:
        return f"{capital(how_many)} more {doing}"
    return f"Only {counted(fighting, 'fights', 'fight')}. The other {how_many} {doing}"


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", "”", '"')) else f"{text}."
