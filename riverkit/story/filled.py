"""A river's story and landings as they are told: every slot filled, in the pack's edition."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import fields, replace
from functools import lru_cache
from itertools import takewhile
from typing import Any, NamedTuple

from riverkit import content
from riverkit.base.words import listed
from riverkit.dice import Seeded
from riverkit.river.errand import PRIZE_SCENES, Brush, Landing, Plot, Prize, Scene
from riverkit.river.legs import nights_of
from riverkit.river.model import River, Segment
from riverkit.river.odds import obvious_route, rival_times
from riverkit.river.rapid import BigWater, Channel, Rapid
from riverkit.rules import contest, journey
from riverkit.rules.effects import SIGHT_COLUMNS, Hint, Ruling
from riverkit.story.choose_fresh import parts_of
from riverkit.story.consequences import fitted, playable
from riverkit.story.describe import shuffled
from riverkit.story.library import has_own_captain, library_of, plot_of
from riverkit.story.slots import SlotFiller, difficulty_in, person

# A pilot tells at most so many things.
_PILOT_TELLS = 4
# What lies under a rapid that the user wrote whole.
_PLAIN_RAPID = Rapid(
    "Big water", hold="a rock", hit="a rock", toll="Say what the river takes.", drawn="island"
)


class FilledLanding(NamedTuple):
    """A landing, ready to run. `prize_id` is a plot's prize's number, or else the segment's id."""

    minutes: int
    scene: Scene
    prize: Prize | None
    prize_id: str = ""


class FilledBrush(NamedTuple):
    """It comes at the foot of its `column`. The captain `says` a line of their own, the first time
    at each step.
    """

    column: int
    brush: Brush
    says: str
    by_the_mate: bool = False


class Rival(NamedTuple):
    """contest-rival: `times` has one for the foot of each column."""

    lead: int
    times: tuple[int, ...]
    brushes: tuple[FilledBrush, ...]


class FilledPlot(NamedTuple):
    """`names` go by role. `carried` are the prizes that lie at no landing, which the captain has.

    `suspects` are roles, in an order that tells nothing, and `difficulties` those of the obstacles'
    checks.
    """

    plot: Plot
    names: Mapping[str, str]
    carried: tuple[Prize, ...]
    carried_ids: tuple[str, ...] = ()
    suspects: tuple[str, ...] = ()
    difficulties: tuple[str, ...] = ()


class _Place(NamedTuple):
    """Where a scene is met."""

    key: tuple[str, str]
    segment: Segment
    scene: object


def typed_parts(river: River) -> Iterator[object]:
    """Every scene, effect and text that is the user's own, however deep it lies."""
    return parts_of(river.content, river.errand, river.landings, river.big_water)


def plot_in(river: River, tell: SlotFiller) -> FilledPlot | None:
    if river.errand is None:
        return None
    plot = plot_of(river.errand)
    placed = {_prize_number(landing, plot) for landing in river.landings}
    carried = {
        str(number + 1): prize for number, prize in enumerate(plot.prizes) if number not in placed
    }
    names = river.errand.cast
    obstacles = plot.hearing.obstacles if plot.hearing else ()
    suspects = shuffled(contest.SUSPECTS, river.root, "suspects") if plot.hearing else []
    named = listed(f"{names[role]} {tell(plot.cast[role].role)}" for role in suspects)
    return FilledPlot(
        tell.whole(plot, suspects=named),
        names,
        tell.whole(tuple(carried.values())),
        tuple(carried),
        tuple(suspects),
        tuple(difficulty_in(obstacle.check) for obstacle in obstacles),
    )


def rival_in(river: River, tell: SlotFiller) -> Rival | None:
    if river.errand is None or river.rival is None or river.is_a_journey:
        return None
    brushes = []
    hints = _dealt_hints(river)
    unsaid = dict(plot_of(river.errand).captain_says)
    columns = contest.brush_columns(len(river.columns), contest.days(river.deadline))
    for column, id in zip(columns, river.errand.brushes, strict=False):
        brush = library_of(river).brushes[id]
        brush = replace(
            brush, behind=playable(brush.behind, river), ahead=playable(brush.ahead, river)
        )
        by_the_mate = has_own_captain(river.errand) and id not in river.content.brushes
        speaker = _of_the_mate(tell) if by_the_mate else tell
        told = speaker.whole(brush, hint=tell(hints["brush", id]))
        if by_the_mate and told.ahead.attack:
            fight = replace(
                told.ahead.attack,
                **tell.whole(content.load("race")["attack"]),
                fails=(),
                check="fair",
            )
            told = replace(told, ahead=replace(told.ahead, attack=fight))
        brushes.append(FilledBrush(column, told, tell(unsaid.pop(brush.step, "")), by_the_mate))
    return Rival(river.rival, tuple(rival_times(river)), tuple(brushes))


def _of_the_mate(tell: SlotFiller) -> SlotFiller:
    """contest-campaign: our talk and tricks would give a user's villain a manner, so they are the
    mate's.
    """
    return tell.knowing(**person("captain", "the mate", "she"))


def camps_in(river: River, tell: SlotFiller) -> tuple[Scene, ...]:
    """contest-days: in the order that they are met."""
    if river.errand is None:
        return ()
    camps = library_of(river).camps
    hints = _dealt_hints(river)
    return tuple(
        tell.whole(playable(camps[id], river), hint=tell(hints["camp", id]))
        for id in river.errand.camps[: nights_of(river)]
    )


def rapids_in(river: River, tell: SlotFiller) -> dict[str, Rapid]:
    """table-big-water: by segment. With no errand there is none."""
    if river.errand is None:
        return {}
    hints = _dealt_hints(river)
    speaker = _of_the_mate(tell) if has_own_captain(river.errand) else tell
    filled = {}
    played = (it for it in river.big_water if it.segment in river.big_water_ids)
    for it in played:
        segment = river.by_id[it.segment]
        more = {"ahead": _ahead(river, segment), "hint": tell(hints["rapid", it.segment])}
        filled[it.segment] = speaker.whole(_playable_rapid(river, it), **more)
    return filled


def _playable_rapid(river: River, placed: BigWater) -> Rapid:
    """Ours, with the user's own words in the place of any part of it."""
    segment = river.by_id[placed.segment]
    own = {key: it for key, it in vars(placed.own).items() if it != getattr(Rapid, key)}
    # Our effects belong to our words.
    stale: dict[str, Any] = {"toll_costs": ()} if "toll" in own else {}
    rapid = replace(library_of(river).rapids.get(placed.scene, _PLAIN_RAPID), **stale | own)

    def playable_channel(way: Channel) -> Channel:
        reach = way.reach
        if reach:
            reach = replace(
                reach, gives=fitted(reach.gives or (Ruling(reach.text),), river, segment)
            )
        return replace(way, gives=fitted(way.gives, river, segment), reach=reach)

    toll = fitted(rapid.toll_costs or (Ruling(rapid.toll),), river)
    return replace(rapid, ways=tuple(map(playable_channel, rapid.ways)), toll_costs=toll)


def _dealt_hints(river: River) -> Mapping[tuple[str, str], str]:
    """Each scene that offers a hint has the one least often met on the routes that pass it. The
    obvious route is served first.
    """
    plot = plot_of(river.errand) if river.errand else None
    hints = plot.hints if plot and plot.hints else (content.load("race")["hint"],)
    obvious = obvious_route(river)
    offers = [it for it in _places(river, plot) if _offers_a_hint(it.scene)]
    offers.sort(key=lambda it: (it.segment not in obvious, it.segment.column))
    dealt: dict[tuple[str, str], str] = defaultdict(lambda: hints[0])
    for number, offer in enumerate(offers):
        met = [dealt[it.key] for it in offers[:number] if _share_a_route(river, it, offer)]
        dealt[offer.key] = min(hints, key=met.count)
    return dealt


def _places(river: River, plot: Plot | None) -> Iterator[_Place]:
    """Every route meets the brushes and the camps, as it does the first segment."""
    library = library_of(river)
    if errand := river.errand:
        start = river.segments[0]
        yield from (_Place(("brush", id), start, library.brushes[id]) for id in errand.brushes)
        yield from (_Place(("camp", id), start, library.camps[id]) for id in errand.camps)
    for stop in river.landings:
        scene = _scene(river, stop, _prize(stop, plot), 0)
        yield _Place(("landing", stop.segment), river.by_id[stop.segment], scene)
    for it in river.big_water:
        yield _Place(("rapid", it.segment), river.by_id[it.segment], _playable_rapid(river, it))


@lru_cache(maxsize=1_000)
def _offers_a_hint(scene: Hashable) -> bool:
    return any(map(_is_a_hint, parts_of(scene)))


def _is_a_hint(part: object) -> bool:
    return isinstance(part, Hint) or (isinstance(part, str) and "{hint}" in part)


def _share_a_route(river: River, *places: _Place) -> bool:
    upper, lower = sorted((it.segment for it in places), key=lambda segment: segment.column)
    return lower in (upper, *river.below(upper))


def landings_in(river: River, tell: SlotFiller) -> dict[str, FilledLanding]:
    """By segment, going downstream."""
    plot = plot_of(river.errand) if river.errand else None
    hints = _dealt_hints(river)
    landings = {landing.segment: landing for landing in river.landings}
    filled: dict[str, FilledLanding] = {}
    for segment in river.segments:
        if landing := landings.get(segment.id):
            prize = _prize(landing, plot)
            prizes_above = sum(stop.prize is not None for stop in filled.values())
            scene = _scene(river, landing, prize, prizes_above)
            more = {"ahead": _ahead(river, segment), "hint": tell(hints["landing", segment.id])}
            scene = _with_trace(river, scene, segment, prize)
            number = _prize_number(landing, plot) if plot else None
            prize_id = "" if prize is None else segment.id if number is None else str(number + 1)
            told = tell.whole(playable(scene, river, segment), **more)
            if has_own_captain(river.errand) and not landing.own.behind:
                told = replace(told, behind=_of_the_mate(tell)(scene.behind))
            filled[segment.id] = FilledLanding(landing.minutes, told, tell.whole(prize), prize_id)
    return filled


def _with_trace(river: River, scene: Scene, segment: Segment, prize: Prize | None) -> Scene:
    """contest-rival: what the captain has done at a prize's landing.

    Anywhere else it costs no time, so a user's words for it are only a part of the truth.
    """
    if prize and river.errand and river.rival is not None:
        texts = [it["text"] for it in library_of(river).traces.values()]
        traces = shuffled(texts, river.root, "traces")
        return replace(scene, behind=scene.behind or traces[segment.column % len(traces)])
    if scene.behind and scene.behind in typed_parts(river):
        scene = replace(scene, truth=f"{scene.truth} If they are behind: {scene.behind}".strip())
    return replace(scene, behind="")


def _prize_number(landing: Landing, plot: Plot) -> int | None:
    """Which of the plot's prizes a landing holds: by its scene, or else by its name."""
    names = [prize.name for prize in plot.prizes]
    if landing.prize and landing.scene in PRIZE_SCENES[: len(names)]:
        return PRIZE_SCENES.index(landing.scene)
    return names.index(landing.prize) if landing.prize in names else None


def _prize(landing: Landing, plot: Plot | None) -> Prize | None:
    number = _prize_number(landing, plot) if plot else None
    if plot and number is not None:
        return replace(plot.prizes[number], name=landing.prize)
    return Prize(landing.prize) if landing.prize else None


def _scene(river: River, landing: Landing, prize: Prize | None, prizes_above: int) -> Scene:
    """Ours, with the user's own words in the place of any part of it."""
    library = library_of(river)
    if landing.scene in library.landings:
        ours = library.landings[landing.scene].scene
    elif prize and prize.scene:
        ours = prize.scene
    elif prize and not landing.own.read_aloud:
        finds = list(library.finds.values())
        ours = finds[(Seeded(river.root, "finds").roll(len(finds)) + prizes_above) % len(finds)]
    else:
        ours = Scene("A landing")
    own = {part.name: words for part in fields(Scene) if (words := getattr(landing.own, part.name))}
    # Our effects belong to our words.
    stale: dict[str, Any] = {
        effects: ()
        for words, effects in (("gain", "gives"), ("sure", "sure_costs"))
        if words in own
    }
    return replace(ours, **stale | own)


def _ahead(river: River, here: Segment) -> str:
    """A pilot's word: what cannot be seen from the forks."""
    last = min(here.column + SIGHT_COLUMNS, len(river.columns))
    if last == here.column:
        if river.is_a_journey:
            return "The town is round the next bend."
        return "Armed strangers wait at the last narrows, just below."
    known = takewhile(lambda segment: segment.column <= last, river.below(here))
    news = [item for segment in known for item in _news(river, segment)]
    if not news:
        return (
            f"All the water is what it looks as far as column {last}, with no portage and no "
            "monster."
        )
    rest = (
        "" if len(news) > _PILOT_TELLS else f" The rest is what it looks, as far as column {last}."
    )
    return f"They learn that {listed(news[:_PILOT_TELLS])}.{rest}"


def _news(river: River, segment: Segment) -> Iterator[str]:
    if segment.looks or journey.must_portage(segment.water):
        truth = "a waterfall" if segment.water == "waterfall" else journey.water_name(segment.water)
        yield f"{segment.id} is {'really ' if segment.looks else ''}{truth}"
    if segment.monster:
        # A scene may show fewer than were rolled, so no number is given.
        kind = river.kinds[segment.monster.kind]
        is_alone = len(segment.monster.hit_points) == 1
        yield f"{segment.id} has signs of {river.foes(segment.monster) if is_alone else kind.many}"
