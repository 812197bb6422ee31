"""contest-effects: every edge at the narrows that a river's scenes can give, and where."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from riverkit.river.errand import QuickWay, Scene
from riverkit.rules.effects import Edge, Effect
from riverkit.story.adventure import Adventure


class Won(NamedTuple):
    """`where` names the scene for a reader, and `anchor` is its card's."""

    edge: Edge
    where: str
    anchor: str


def edges_upriver(adventure: Adventure) -> list[Won]:
    """One that a scene can give in two ways is listed once."""
    found = (
        Won(effect, where, anchor)
        for where, anchor, effects in _scenes(adventure)
        for effect in effects
        if isinstance(effect, Edge) and effect.at == "narrows"
    )
    return list(dict.fromkeys(found))


def _scenes(adventure: Adventure) -> Iterator[tuple[str, str, list[Effect]]]:
    for id, landing in adventure.landings.items():
        yield id, f"landing-{id}", _of_scene(landing.scene)
    for id, met in adventure.meetings.items():
        yield id, f"encounter-{id}", [*_of_ways(met.ways), *met.escape_costs, *met.loot_gives]
    for number, it in enumerate(adventure.rival.brushes if adventure.rival else (), 1):
        yield f"Brush\N{NO-BREAK SPACE}{number}", f"brush-{number}-behind", _of_scene(it.brush.behind)
        yield f"Brush\N{NO-BREAK SPACE}{number}", f"brush-{number}-ahead", _of_scene(it.brush.ahead)
    for number, camp in enumerate(adventure.camps, 1):
        yield f"Camp\N{NO-BREAK SPACE}{number}", f"camp-{number}", _of_scene(camp)


def _of_scene(scene: Scene) -> list[Effect]:
    """What a user's landing says will come `later` is an edge in words alone."""
    later = [Edge(scene.later.at, "word", scene.later.text)] if scene.later else []
    return [*scene.gives, *scene.sure_costs, *_of_ways((scene.quick, *scene.ways, scene.attack)), *later]


def _of_ways(ways: Iterable[QuickWay | None]) -> list[Effect]:
    return [effect for way in ways if way for effect in (*way.costs, *way.gives, *way.fails)]
