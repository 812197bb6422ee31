"""All that is worked out from a river, once, for every document to draw on."""

import glob
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import filterfalse

from riverkit.base.words import listed, plain
from riverkit.files.slots import SLOT
from riverkit.rapids.site import Site
from riverkit.river import allowance, odds
from riverkit.river.battle import site_of
from riverkit.river.errand import Country, Scene
from riverkit.river.legs import daylights
from riverkit.river.model import River
from riverkit.river.odds import KnockoutRisk, RouteOdds
from riverkit.river.party import PlayerFacts
from riverkit.river.rapid import Rapid
from riverkit.rules import journey
from riverkit.rules.effects import Effects
from riverkit.rules.table import SHIFTS
from riverkit.story import filled
from riverkit.story.choose import country_words, with_story_chosen
from riverkit.story.consequences import is_for_the_narrows, worded, words_in
from riverkit.story.describe import SegmentWords, describe
from riverkit.story.editions import Edition, edition_for
from riverkit.story.filled import FilledLanding, FilledPlot, Rival
from riverkit.story.library import bare_race
from riverkit.story.meetings import Meeting, deep_advice, meetings_of
from riverkit.story.narrows.scene import Narrows, narrows_of
from riverkit.story.pace import Pace, pace_of
from riverkit.story.slots import SlotFiller, words_for


@dataclass(frozen=True, eq=False)
class Adventure:
    """`words`, `meetings`, `landings` and `rapids` go by segment.

    `typed_effects` are the words of the user's own effects, with * for a slot that a scene fills.
    """

    river: River
    edition: Edition
    obvious: RouteOdds
    country: Country
    words: dict[str, SegmentWords]
    meetings: dict[str, Meeting]
    warnings: dict[str, list[str]]
    tell: SlotFiller
    tale: FilledPlot | None
    landings: dict[str, FilledLanding]
    rapids: dict[str, Rapid]
    brief: PlayerFacts
    down: list[KnockoutRisk]
    typed_effects: tuple[str, ...]
    rival: Rival | None = None
    camps: tuple[Scene, ...] = ()
    own_narrows: Narrows | None = None

    @cached_property
    def site(self) -> Site:
        return replace(site_of(self.river), cover=self.country.cover)

    @cached_property
    def narrows(self) -> Narrows:
        """It takes a search for a battle map, which a journey or one sheet never needs."""
        tale = None if self.river.is_a_journey else self.tale
        return self.own_narrows or narrows_of(self.river, self.site, self.tell, tale)

    @property
    def daylights(self) -> tuple[int, ...]:
        return self.brief.daylights

    @cached_property
    def allowances(self) -> dict[int, dict[int, int]]:
        """For boats so much stronger or weaker, the minutes at the end of each leg's column."""
        return {shift: allowance.by_column(self.river, shift) for shift in SHIFTS}

    @cached_property
    def pace(self) -> Pace:
        return pace_of(self.river, fifth_edition=self.edition.is_fifth)

    @property
    def has_a_grid(self) -> bool:
        """Whether the narrows is to be played on the battle map."""
        return self.river.has_narrows and not self.pace.narrows_as_a_scene

    def worded(self, effects: Effects) -> str:
        return worded(effects, self.edition)

    def to_mark(self, effects: Effects, fiction: str) -> str:
        """What follows a scene's `fiction` in the book, which explains the narrows' edges itself.

        The words of our own rulings and edges only restate it, but a user's may say more.
        """
        sentences = [self.worded(tuple(filterfalse(is_for_the_narrows, effects)))]
        for words in words_in(effects):
            typed = any(fnmatchcase(words, pattern) for pattern in self.typed_effects)
            if typed and plain(words).rstrip(".") not in plain(fiction):
                sentences.append(words)
        return " ".join(filter(None, sentences))


def adventure_of(river: River, stats: str = "classic") -> Adventure:
    river = with_story_chosen(river)
    edition = edition_for(stats, river.level)
    obvious = odds.route_odds(river)
    words = describe(river)
    tell = SlotFiller(words_for(river), edition)
    tell = tell.knowing(hook=tell(river.setting.hook))
    tale = filled.plot_in(river, tell)
    landings = filled.landings_in(river, tell)
    down = odds.knockout_risks(river, obvious.route)
    meetings = meetings_of(river, edition, tell)
    return Adventure(
        river=river,
        edition=edition,
        obvious=obvious,
        country=country_words(river),
        words=words,
        meetings=meetings,
        warnings=_warnings(river, obvious, meetings, down, edition),
        tell=tell,
        tale=tale,
        landings=landings,
        rapids=filled.rapids_in(river, tell),
        down=down,
        brief=_brief(river, tell, tale, landings),
        typed_effects=tuple(
            SLOT.sub("*", glob.escape(tell(words))) for words in words_in(filled.typed_parts(river))
        ),
        rival=filled.rival_in(river, tell),
        camps=filled.camps_in(river, tell),
    )


def _brief(
    river: River, tell: SlotFiller, tale: FilledPlot | None, landings: Mapping[str, FilledLanding]
) -> PlayerFacts:
    """A user's own hook is read aloud in place of ours. With no errand, it is the players' letter
    too.
    """
    own = tell.words["hook"]
    bare = bare_race(river)
    hook = own or (tale.plot.hook if tale else tell(bare["hook"]))
    letter = tale.plot.letter if tale else own or tell(bare["letter"])
    at_landings = sum(stop.prize is not None for stop in landings.values())
    carried = tale.carried if tale else ()
    return PlayerFacts(
        river.title,
        river.setting,
        river.boats,
        len(river.columns),
        river.deadline,
        hook,
        letter,
        at_landings + len(carried),
        charted=tale is not None,
        rival=river.has_rival,
        suspects=len(tale.suspects) if tale else 0,
        daylights=daylights(river),
    )


def _warnings(
    river: River,
    obvious: RouteOdds,
    meetings: Mapping[str, Meeting],
    down: Sequence[KnockoutRisk],
    edition: Edition,
) -> dict[str, list[str]]:
    """What a game master should know before play, under its heading. The obvious route's come
    first.
    """
    segments = sorted(river.segments, key=lambda segment: segment.id not in obvious.route)
    walked = {it.id for it in segments if journey.must_portage(it.water)}
    closed = (it for it in segments if len(it.next) > 1 and walked.issuperset(it.next))
    # Where nobody's hit points are known, a typical character's must serve.
    typical = edition.typical_hit_points
    frail = not down and 2 * max(obvious.damage_per_person) >= typical
    healing = f"a typical character has {typical} hit points, so give them healing potions"
    found = {
        "Likely to be half drowned": [it.name for it in down if it.warned],
        "Too strong to fight": [
            f"{met.foes} at {id}" for id, met in meetings.items() if met.deadly
        ],
        "Too easy": deep_advice(river, edition),
        "Closed forks": [f"after {it.id}, {listed(it.next)} are both portages" for it in closed],
        "Capsizes will hurt": [healing] if frail else [],
    }
    return {heading: items for heading, items in found.items() if items}
