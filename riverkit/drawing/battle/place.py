"""The whole battle map, drawn from its squares alone, so that a hand-edited grid looks as well as a rolled one."""

from functools import lru_cache

from riverkit.drawing.battle import land, stones, structures, water
from riverkit.drawing.battle.pen import Drawing, Hand
from riverkit.drawing.battle.shores import shorelines
from riverkit.rapids.grid import BOULDER, Grid, Square
from riverkit.rapids.landmarks import landmarks
from riverkit.rules.boats import USUAL_SITE


@lru_cache(maxsize=16)
def place(grid: Grid, kind: str = USUAL_SITE) -> Drawing:
    drawing, hand = Drawing(grid.width, grid.height), Hand(str(grid), "drawing")
    found, shores, gorge = landmarks(grid, kind), shorelines(grid, hand), kind == "gorge"
    water.draw_river(drawing, grid, shores, hand)
    water.draw_hazards(drawing, grid, hand)
    land.draw_banks(drawing, grid, shores, hand, hatched=not gorge)
    built: set[Square] = set()
    if gorge:
        stones.draw_cliffs(drawing, grid, shores, hand)
    elif found.piers:
        built = structures.draw_road(drawing, grid, found.columns, hand)
    elif found.weir:
        built = structures.draw_weir(drawing, grid, found.weir, hand)
    elif found.islands:
        built = structures.draw_island(drawing, grid, max(found.islands, key=len), hand)
    else:
        built = structures.draw_towpath(drawing, grid, shores, hand)
    land.draw_growth(drawing, grid, shores, built, hand, firs=gorge)
    land.rule_banks(drawing, grid)
    structures.draw_piers(drawing, found.piers, hand)
    stones.draw_boulders(drawing, sorted(set(grid.find(BOULDER)).difference(*found.piers)), hand)
    return drawing
