"""The battle map as a picture. It imports no typesetting, so that painting can start sooner."""

from riverkit.base.printing import PIXELS_A_SQUARE
from riverkit.drawing.battle.place import place
from riverkit.drawing.scene import Sketch
from riverkit.rapids.site import Site
from riverkit.render.pdf.png import png


def battle_map_png(site: Site, *, grid: bool = True) -> bytes:
    """A whole number of pixels a square, so that a virtual tabletop's grid lines up."""
    return png(in_colour(site, grid=grid))


def in_colour(site: Site, *, grid: bool) -> Sketch:
    return place(site.grid, site.kind, site.cover).inked(PIXELS_A_SQUARE, colour=True, grid=grid)
