"""What `odds`, `run` and `reroll` do, from options as typed to lines of text, for the command and the site alike."""

from dataclasses import replace
from typing import Any

from riverkit import content
from riverkit.api import schema, summary
from riverkit.api.options import at_level, errand_from, read_seed
from riverkit.base.words import listed, plain
from riverkit.chance import percent
from riverkit.dice import Seeded
from riverkit.files import edit
from riverkit.files.fields import Field
from riverkit.files.read import read_river
from riverkit.game.run import run
from riverkit.river import odds, roll
from riverkit.river.bestiary import KINDS
from riverkit.river.errand import Errand, Scene
from riverkit.river.model import River, Segment
from riverkit.river.party import PartyBoat
from riverkit.rules.journey import Stretch
from riverkit.story.choose import with_new_errand, with_scenes_rematched, with_story_chosen
from riverkit.story.editions import edition_for
from riverkit.story.library import plot_of
from riverkit.story.meetings import fit_of


def table_lines(river: River) -> list[str]:
    """A user's monsters take the place of the usual table, so say what it now is, and how each was read."""
    rolled = [kind for kind in river.monsters if kind.weight]
    if not rolled:
        return []
    shares = sum(kind.weight for kind in rolled)
    lines = ["Your monsters replace the usual table. It is now:"]
    for kind in rolled:
        chance = f"{kind.weight} in {shares}" if len(rolled) > 1 else "every time"
        lines.append(f"  {chance}: {kind.many}, {kind.number} appearing, of {kind.hit_dice} hp")
    if all(kind.name in KINDS for kind in rolled):
        lines.append("To change a monster's figures and keep the usual table, give it weight = 0.")
    return lines


def _route(river: River, typed: object) -> list[str] | None:
    def read(value: object) -> list[str]:
        return [segment.id for segment in river.route(schema.ROUTE.read(value))]

    ids: list[str] | None = schema.read_option(replace(schema.ROUTE, read=read), typed)
    return ids


def _ids(river: River, option: Field, typed: object) -> list[str]:
    """Segments of this river, each once."""

    def read(value: object) -> list[str]:
        return list(dict.fromkeys(river.segment(id).id for id in option.read(value)))

    return list(schema.read_option(replace(option, read=read), typed))


def _tried(river: River, typed: dict[str, Any]) -> tuple[River, odds.RouteOdds | None]:
    asked = schema.read_options(schema.ODDS, typed)
    boats = tuple(map(PartyBoat, asked["boats"])) or river.boats
    river = replace(at_level(river, asked["level"]), deadline=asked["deadline"] or river.deadline, boats=boats)
    ids = _route(river, typed.get("route"))
    return river, odds.route_odds(river, ids) if ids else None


def odds_json(river: River, **typed: Any) -> dict[str, object]:
    return summary.odds_json(*_tried(river, typed), schema.read_option(schema.EDITION, typed.get("stats")))


def odds_lines(river: River, **typed: Any) -> list[str]:
    river, given = _tried(river, typed)
    lines = summary.headline(river) + summary.route_lines(river, "Obvious route", odds.route_odds(river))
    lines += summary.route_lines(river, "Your route", given) if given else []
    return lines + summary.choice_lines(river) + _encounter_lines(river, typed.get("stats"))


def _encounter_lines(river: River, stats: object) -> list[str]:
    edition = edition_for(schema.read_option(schema.EDITION, stats), river.level)
    lines = [
        f"  {segment.id}: {river.foes(monster)} ({fit_of(river, monster, edition)})"
        for segment in river.segments
        if (monster := segment.monster)
    ]
    return [f"Encounters, at level {river.level}:", *lines] if lines else []


def run_lines(river: River, **typed: Any) -> list[str]:
    seed, asked = read_seed(typed.get("seed")), schema.read_options(schema.RUN, typed)
    route, walk = _route(river, typed.get("route")), _ids(river, schema.WALK, typed.get("walk"))
    told = run(
        river,
        Seeded(plain(seed), "run"),
        route,
        walk=walk,
        mishaps=asked["aftermath"],
        lines=asked["lines"],
        stops=asked["stops"],
    )
    return [f"{river.title} (seed of this run: {seed})", *str(told).splitlines()]


def rerolled(text: str, source: str, **typed: Any) -> tuple[str, list[str]]:
    """The river file's new text, and what changed."""
    before, seed = read_river(text, source), read_seed(typed.get("seed"))
    chosen = _ids(before, schema.IDS, typed.get("ids"))
    asked = schema.read_option(schema.ERRAND, typed.get("errand"))
    if not (chosen or asked):
        message = "nothing is given to roll again. Name segments, such as 2A 3B, or an errand, such as --errand cure."
        raise schema.OptionError("ids", message, message)
    after, lines = before, [f"Rerolled in {source} (seed: {seed})"]
    if chosen:
        after = with_scenes_rematched(roll.reroll(before, chosen, seed))
        recast = [landing for landing in after.landings if landing not in before.landings]
        text = edit.with_scenes(edit.with_segments(text, [after.by_id[id] for id in chosen]), recast)
        lines += _new_water(before, after, chosen)
        lines += [f"The landing at {landing.segment} has a new scene, to suit its water." for landing in recast]
    if asked:
        after = replace(_retold(after, errand_from(asked), seed), segments=after.segments)
        lines += _new_story(after)
    # A story that was left to the seed would shift with the water, so that too is written down.
    unedited = read_river(text, source)
    if (unedited.errand, unedited.landings) != (after.errand, after.landings):
        text = edit.with_story(text, unedited, after)
    return text, lines + (_new_odds(before, after) if chosen else []) + summary.choice_lines(after)


def _retold(river: River, errand: Errand | None, seed: str) -> River:
    """Names that the user chose stay with their roles, and every name stays if their own errand is only revised."""
    if errand and (old := river.errand):
        ours = {name for names in content.load("names").values() for name in names}
        kept = {role: name for role, name in old.cast.items() if name not in ours or (old.own and errand.own)}
        pronouns = {role: it for role, it in old.pronouns.items() if role in kept and role not in errand.cast}
        errand = replace(errand, cast={**kept, **errand.cast}, pronouns={**pronouns, **errand.pronouns})
    return with_story_chosen(with_new_errand(river, errand, seed))


def _new_story(river: River) -> list[str]:
    own = [landing.segment for landing in river.landings if landing.own != Scene()]
    kept = [f"Landings in your own words are kept: {listed(own)}. Check that they still fit."] if own else []
    if river.errand is None:
        return ["  The river now has no errand.", *kept]
    if river.setting.hook:
        kept.append("Your own hook is kept, and is read aloud in place of the errand's. Delete it if it does not fit.")
    return [
        f"  Errand: {plot_of(river.errand).title} ({river.errand.kind}), with {listed(river.errand.cast.values())}",
        f"  Landings: {', '.join(it.segment + ' (prize)' * bool(it.prize) for it in river.landings)}",
        *kept,
    ]


def _new_water(before: River, after: River, chosen: list[str]) -> list[str]:
    def told(segment: Segment) -> str:
        foes = f", with {before.foes(segment.monster)}" if segment.monster else ""
        return f"{Stretch(segment.water, segment.looks)}{foes}"

    written = {landing.segment for landing in after.landings if landing.own != Scene()}
    lines = [f"  {id}: {told(before.by_id[id])} -> {told(after.by_id[id])}" for id in chosen]
    if own := [id for id in chosen if after.by_id[id].name or after.by_id[id].read_aloud or id in written]:
        lines.append(f"Your own words for {listed(own)} are kept. Check that they still fit.")
    return lines + table_lines(after)


def _new_odds(before: River, after: River) -> list[str]:
    was, now = (percent(odds.route_odds(river).on_time) for river in (before, after))
    return [
        f"On time by the obvious route: {was} -> {now}",
        f"On time with best play: {percent(odds.best_play(before))} -> {percent(odds.best_play(after))}",
    ]
