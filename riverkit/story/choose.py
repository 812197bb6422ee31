"""adventure-errand: make a story's choices from the seed. They are saved in the river, so that they stay made."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from riverkit import content
from riverkit.base.errors import RiverkitError
from riverkit.base.words import quoted, suggestion
from riverkit.dice import Seeded, pick
from riverkit.river.errand import INNOCENTS, KINDS, OWN_PLOT, ROLES, Brush, Errand, Landing, Plot, Scene
from riverkit.river.model import River, Segment, position
from riverkit.river.placing import place_others, place_prizes
from riverkit.rules import adventure, contest
from riverkit.story import library
from riverkit.story.library import plot_of
from riverkit.story.meetings import with_situations
from riverkit.story.narrows.plans import with_plan

# Beyond this, a country would run out of scenes.
_MOST_LANDINGS = 24
# On a longer journey the camps come round again.
_MOST_CAMPS = 12
# So few columns from the town, a better boat or a pilot is no use.
_LAST_REACH = 3
PRIZE_SCENES = tuple(f"prize-{number}" for number in range(1, adventure.PRIZES_ON_THE_RIVER + 1))


def errand_of(asked: str | Plot, cast: Mapping[str, str] | None = None) -> Errand:
    """From a kind, the name of one plot, or the user's own."""
    if isinstance(asked, Plot):
        return Errand(asked.kind, OWN_PLOT, cast or {}, own=asked)
    if asked not in (*KINDS, *library.plots()):
        raise RiverkitError(f"there is no errand {quoted(asked)}. {suggestion(asked, (*KINDS, 'none'))}")
    return Errand(asked.partition("-")[0], asked if "-" in asked else "", cast or {})


def with_new_errand(river: River, errand: Errand | None, seed: str = "") -> River:
    """The same river with a new story, or with none. Landings that the user wrote stay. `seed` varies the story."""
    kept = tuple(
        replace(it, scene="") if it.scene in PRIZE_SCENES else it for it in river.landings if it.own != Scene()
    )
    if errand is None:
        return replace(river, errand=None, landings=kept)
    bare = replace(river, errand=errand, landings=(), country=country_of(river), seed=seed or river.seed)
    if river.errand and not errand.plot:
        others = [name for name in library.plots(errand.kind) if name != river.errand.plot]
        bare = replace(bare, errand=replace(errand, plot=pick(Seeded(bare.root, "plot"), others)))
    told = with_story_chosen(bare, kept)
    return replace(told, seed=river.seed)


def with_story_chosen(river: River, kept: Sequence[Landing] | None = None) -> River:
    """Fill in whatever a river leaves to its seed. One that riverkit saved comes back as it is."""
    if errand := river.errand:
        untold = kept is not None or not errand.plot or len(errand.cast) < len(ROLES)
        name = OWN_PLOT if errand.own else errand.plot or pick(Seeded(river.root, "plot"), library.plots(errand.kind))
        errand = replace(errand, plot=name)
        errand = _with_contest(river, replace(errand, cast=_cast(river, errand.cast, plot_of(errand).cast)))
        river = with_situations(replace(river, errand=errand, country=country_of(river)))
        river = replace(river, battle_map=with_plan(river.battle_map, river.root))
        if untold and not river.landings:
            river = replace(river, landings=_landings(river, plot_of(errand), kept or ()))
    return _with_scenes(river)


def with_scenes_rematched(river: River) -> River:
    """After a reroll: a landing whose scene no longer suits its water gets another."""
    stock, country = library.landings(), country_of(river)

    def suited(landing: Landing) -> Landing:
        if landing.scene in stock and not stock[landing.scene].suits(country, river.by_id[landing.segment].water):
            return landing if landing.own != Scene() else replace(landing, scene="")
        return landing

    river = with_situations(river) if river.errand else river
    return _with_scenes(replace(river, landings=tuple(map(suited, river.landings))))


def country_of(river: River) -> str:
    return river.country or pick(Seeded(river.root, "country"), library.countries())


def _with_contest(river: River, errand: Errand) -> Errand:
    """contest-brush, contest-days: draw what is not yet drawn. Moods vary, and none repeats while others are left."""
    days = contest.days(river.deadline)
    steps = contest.brush_steps(len(contest.brush_columns(len(river.columns), days)) if river.rival is not None else 0)
    brushes, camps = list(errand.brushes), list(errand.camps)
    for step in steps[len(brushes) :] if library.names_in("brushes") else ():
        brushes.append(_least_stale(river, library.brushes(), brushes, step))
    while len(camps) < min(days - 1, _MOST_CAMPS):
        camps.append(_least_stale(river, library.camps(), camps))
    return replace(errand, brushes=tuple(brushes), camps=tuple(camps))


def _least_stale(river: River, deck: Mapping[str, Brush | Scene], dealt: Sequence[str], step: str = "") -> str:
    moods = [deck[id].mood for id in dealt]
    suiting = (id for id, it in deck.items() if not isinstance(it, Brush) or it.step == step)
    return min(
        suiting,
        key=lambda id: (dealt.count(id), moods.count(deck[id].mood) > 0, Seeded(river.root, "deal", id).fraction()),
    )


def _cast(river: River, given: Mapping[str, str], roles: Collection[str]) -> dict[str, str]:
    """No two start with the same letter, and none has the name of someone in the party or in the plots."""
    names = [name for listed in content.load("names").values() for name in listed]
    party = {person.name for boat in river.boats for person in boat.crew}
    cast = dict(given)
    wanted = [role for role in (*ROLES, *INNOCENTS) if role in roles]
    for role in wanted:
        initials = {name[:1] for name in cast.values()}
        free = [name for name in names if name[0] not in initials and name not in party]
        cast.setdefault(role, pick(Seeded(river.root, "cast", role), free))
    return {role: cast[role] for role in wanted}


def _landings(river: River, plot: Plot, kept: Sequence[Landing]) -> tuple[Landing, ...]:
    prizes = place_prizes(river)
    most = min(adventure.landings_for(len(river.columns)), _MOST_LANDINGS)
    # The minutes are left for the scene to say.
    placed = {id: Landing(id, minutes=0) for id in place_others(river, prizes, most)}
    for (id, minutes), prize, scene in zip(prizes.items(), plot.prizes[:-1], PRIZE_SCENES, strict=False):
        placed[id] = Landing(id, minutes, prize.name, scene)
    placed |= {landing.segment: landing for landing in kept}
    return tuple(placed[id] for id in sorted(placed, key=position))


def _with_scenes(river: River) -> River:
    """Deal a scene to each landing that has neither one nor words of its own."""
    landings = list(river.landings)
    for place, landing in enumerate(landings):
        if not (landing.scene or landing.prize or landing.own.read_aloud):
            id = _freshest(river, river.by_id[landing.segment], [it.scene for it in landings])
            landings[place] = replace(landing, scene=id, minutes=landing.minutes or library.landings()[id].minutes)
    return replace(river, landings=tuple(landings))


def _freshest(river: River, segment: Segment, dealt: Sequence[str]) -> str:
    """A scene that suits the place, and repeats the kinds and boons of the others as little as can be."""
    stock, country, dice = library.landings(), country_of(river), Seeded(river.root, "scene", segment.id)
    used = [stock[id] for id in dealt if id in stock]
    pointless = {"hint"} if river.errand is None else set()
    if segment.column > len(river.columns) - _LAST_REACH:
        pointless |= {"pilot", "boat"}

    def staleness(id: str) -> float:
        it = stock[id]
        repeats = sum((other.kind == it.kind) + (other.boon == it.boon) for other in used)
        local_colour = 0.35 if it.countries else 0
        return 100 * dealt.count(id) + 50 * (it.boon in pointless) + repeats - local_colour + dice.roll(100) / 70

    return min((id for id, it in stock.items() if it.suits(country, segment.water)), key=staleness)
