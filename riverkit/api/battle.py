"""The battle map's files. The PNG renderer is compiled code, so it is imported only where it is used."""

import re
from collections.abc import Mapping
from itertools import count

from riverkit.base.printing import BATTLE_MAP_PDF, PIXELS_A_SQUARE, Pack, Printing
from riverkit.base.words import plain
from riverkit.drawing import typefaces
from riverkit.drawing.battle import pieces
from riverkit.drawing.battle.place import place
from riverkit.drawing.scene import Sketch
from riverkit.drawing.svg import svg
from riverkit.rapids.site import Site
from riverkit.render.pdf import pdf
from riverkit.render.vtt import archive, universal_vtt
from riverkit.river.battle import fleet_names
from riverkit.story.adventure import Adventure
from riverkit.view.battlemap import Party, battle_map, pieces_for
from riverkit.view.document import Document

_MAP = "map.png"
# Players zoom in on tokens more than on the map.
_TOKEN_PIXELS = 2 * PIXELS_A_SQUARE


def battle_document(adventure: Adventure) -> Document:
    return battle_map(adventure.site, adventure.river.title, _party(adventure))


def print_battle_map(site: Site, title: str, printing: Printing) -> Pack:
    return Pack({BATTLE_MAP_PDF: pdf(battle_map(site, title, Party()), printing)}, typefaces.warnings_for(title))


def battle_map_svg(site: Site) -> str:
    return svg(in_colour(site, grid=True), "Battle map")


def battle_map_png(site: Site, *, grid: bool = True) -> bytes:
    """A whole number of pixels a square, so that a virtual tabletop's grid lines up."""
    from riverkit.render.pdf.png import png

    return png(in_colour(site, grid=grid))


def battle_map_vtt(site: Site) -> bytes:
    return _scene(site, battle_map_png(site, grid=False))


def tabletop_svgs(adventure: Adventure) -> dict[str, str]:
    """What a browser must turn into PNGs, under the same names, for `tabletop_zip`."""
    pictures = {_MAP: in_colour(adventure.site, grid=False)} | _tokens(adventure)
    return {name: svg(sketch, name, clear=True) for name, sketch in pictures.items()}


def tabletop_pngs(adventure: Adventure) -> dict[str, bytes]:
    from riverkit.render.pdf.png import clear_pngs

    tokens = _tokens(adventure)
    drawn = dict(zip(tokens, clear_pngs(tokens.values()), strict=True))
    return {_MAP: battle_map_png(adventure.site, grid=False)} | drawn


def tabletop_zip(site: Site, pngs: Mapping[str, bytes]) -> bytes:
    return archive({**pngs, "map.dd2vtt": _scene(site, pngs[_MAP])})


def in_colour(site: Site, *, grid: bool) -> Sketch:
    return place(site.grid, site.kind).inked(PIXELS_A_SQUARE, colour=True, grid=grid)


def _scene(site: Site, picture: bytes) -> bytes:
    return universal_vtt(picture, site.grid.width, site.grid.height, PIXELS_A_SQUARE)


def _party(adventure: Adventure) -> Party:
    river = adventure.river
    people = [person.name for boat in river.boats for person in boat.crew]
    return Party(fleet_names(river.battle_map, river.boats), people)


def _tokens(adventure: Adventure) -> dict[str, Sketch]:
    """By file name. Two that would share a name are told apart by a number."""
    tokens: dict[str, Sketch] = {}
    groups = pieces_for(adventure.site, _party(adventure), pieces.COLOUR)
    for kind, group in zip(("boat", "party", "foe"), groups, strict=True):
        for name, piece in group:
            stem = "-".join([f"tokens/{kind}", *re.findall(r"[^\W_]+", plain(name)[:30])])
            choices = (f"{stem}-{number}.png" if number > 1 else f"{stem}.png" for number in count(1))
            tokens[next(file for file in choices if file not in tokens)] = pieces.scaled(piece, _TOKEN_PIXELS)
    return tokens
