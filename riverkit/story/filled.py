"""A river's story and landings as they are told: every slot filled, in the pack's edition."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, replace
from itertools import takewhile
from typing import NamedTuple

from riverkit import content
from riverkit.base.words import listed
from riverkit.dice import Seeded
from riverkit.river.errand import Landing, Plot, Prize, Scene
from riverkit.river.model import River, Segment
from riverkit.rules import journey
from riverkit.story import library
from riverkit.story.choose import PRIZE_SCENES, plot_of
from riverkit.story.slots import SlotFiller

# A pilot knows so many columns, and tells so many things.
_PILOT_SEES, _PILOT_TELLS = 4, 4


class FilledLanding(NamedTuple):
    """A landing, ready to run."""

    minutes: int
    scene: Scene
    prize: Prize | None


class FilledPlot(NamedTuple):
    """`names` go by role. `carried` are the prizes that lie at no landing, which the captain has."""

    plot: Plot
    names: Mapping[str, str]
    carried: tuple[Prize, ...]


def filled_plot(river: River, tell: SlotFiller) -> FilledPlot | None:
    if river.errand is None:
        return None
    plot = plot_of(river.errand)
    placed = {_prize_number(landing, plot) for landing in river.landings}
    carried = tuple(prize for number, prize in enumerate(plot.prizes) if number not in placed)
    return FilledPlot(tell.whole(plot), river.errand.cast, tell.whole(carried))


def filled_landings(river: River, tell: SlotFiller) -> dict[str, FilledLanding]:
    """By segment, going downstream."""
    plot = plot_of(river.errand) if river.errand else None
    hints = plot.hints if plot and plot.hints else (content.load("race")["hint"],)
    landings, hinted = {landing.segment: landing for landing in river.landings}, 0
    filled: dict[str, FilledLanding] = {}
    for segment in river.segments:
        if landing := landings.get(segment.id):
            prize = _prize(landing, plot)
            scene = _scene(river, landing, prize, sum(stop.prize is not None for stop in filled.values()))
            more = {"ahead": _ahead(river, segment), "hint": tell(hints[hinted % len(hints)])}
            hinted += "{hint}" in scene.gain
            filled[segment.id] = FilledLanding(landing.minutes, tell.whole(scene, **more), tell.whole(prize))
    return filled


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
    if landing.scene in library.landings():
        ours = library.landings()[landing.scene].scene
    elif prize and prize.scene:
        ours = prize.scene
    elif prize and not landing.own.read_aloud:
        finds = list(content.load("finds").values())
        ours = library.scene(finds[(Seeded(river.root, "finds").roll(len(finds)) + prizes_above) % len(finds)])
    else:
        ours = Scene("A landing")
    own = {part.name: words for part in fields(Scene) if (words := getattr(landing.own, part.name))}
    return replace(ours, **own)


def _ahead(river: River, here: Segment) -> str:
    """A pilot's word: what cannot be seen from the forks."""
    last = min(here.column + _PILOT_SEES, len(river.columns))
    if last == here.column:
        return "Armed strangers wait at the last narrows, just below."
    known = takewhile(lambda segment: segment.column <= last, river.below(here))
    news = [item for segment in known for item in _news(river, segment)]
    if not news:
        return f"All the water is what it looks as far as column {last}, with no portage and no monster."
    rest = "" if len(news) > _PILOT_TELLS else f" The rest is what it looks, as far as column {last}."
    return f"They learn that {listed(news[:_PILOT_TELLS])}.{rest}"


def _news(river: River, segment: Segment) -> Iterator[str]:
    if segment.looks or journey.must_portage(segment.water):
        truth = "a waterfall" if segment.water == "waterfall" else journey.water_name(segment.water)
        yield f"{segment.id} is {'really ' if segment.looks else ''}{truth}"
    if segment.monster:
        yield f"{segment.id} has {river.foes(segment.monster)}"
