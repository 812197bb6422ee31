"""The battle map's files."""

from riverkit.api.battle_picture import battle_map_png, in_colour
from riverkit.base.printing import BATTLE_MAP_PDF, PIXELS_A_SQUARE, Pack, Printing
from riverkit.drawing import typefaces
from riverkit.drawing.svg import svg
from riverkit.rapids.site import Site
from riverkit.render.pdf.bind import pdf
from riverkit.render.vtt import universal_vtt
from riverkit.river.battle import fleet_names, party_size
from riverkit.story.adventure import Adventure
from riverkit.view.battlemap import PieceNames, battle_map


def print_battle_map(site: Site, title: str, printing: Printing) -> Pack:
    return Pack(
        {BATTLE_MAP_PDF: pdf(battle_map(site, title, PieceNames()), printing)},
        typefaces.warnings_for(title),
    )


def battle_map_svg(site: Site) -> str:
    return svg(in_colour(site, grid=True), "Battle map")


def battle_map_vtt(site: Site) -> bytes:
    return scene_of(site, battle_map_png(site, grid=False))


def scene_of(site: Site, picture: bytes) -> bytes:
    return universal_vtt(picture, site.grid.width, site.grid.height, PIXELS_A_SQUARE)


def party_on_map(adventure: Adventure) -> PieceNames:
    river = adventure.river
    people = [person.name for boat in river.boats for person in boat.crew]
    return PieceNames(fleet_names(river.battle_map, river.boats), people, party_size(river.boats))
