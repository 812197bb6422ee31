"""tabletop.zip. Its pictures are given as pages of PDFs, which the command and the browser each
paint their own way.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from colorsys import hsv_to_rgb
from itertools import chain, count
from typing import NamedTuple

from riverkit.api.battle import party_on_map, scene_of
from riverkit.api.battle_picture import in_colour
from riverkit.base.printing import BATTLE_MAP_PDF, CHART_PDF, PIXELS_A_SQUARE, PLAYERS_PDF
from riverkit.base.words import capital, file_stem, plain
from riverkit.drawing import charts, typefaces
from riverkit.drawing.battle import pieces
from riverkit.drawing.battle.pen import INCH
from riverkit.drawing.rivermap import sheets
from riverkit.drawing.scene import CENTRE, Sketch, circle
from riverkit.render.pdf.png import page_pngs, pages_of
from riverkit.render.vtt import archive, creature_entry, tracker_file
from riverkit.river.bestiary import SQUARES_ACROSS, MonsterKind
from riverkit.story.adventure import Adventure
from riverkit.story.editions import Edition, edition_for
from riverkit.story.editions.fifth import Fifth
from riverkit.view.battlemap import pieces_for
from riverkit.view.chart import fishers_chart
from riverkit.view.document import Figure

# In points: room for sixteen columns in one strip.
_WIDTH = 1000
_HEIGHT = 760
_MARGIN = 16


class Pages(NamedTuple):
    """A PDF, to be painted at `scale` pixels a point. Pages past the last of the `names` are
    numbered after it.
    """

    names: list[str]
    pdf: bytes
    scale: float = 2
    clear: bool = False


def battle_pictures(adventure: Adventure, printed: Mapping[str, bytes]) -> list[Pages]:
    """A pack with no battle map has only its tokens."""
    tokens = _tokens(adventure)
    # Players zoom in on tokens more than on the map.
    wanted = [Pages(list(tokens), pages_of(tokens.values()), clear=True)]
    if BATTLE_MAP_PDF not in printed:
        return wanted
    return [Pages(["map"], pages_of([in_colour(adventure.site, grid=False)]), scale=1), *wanted]


def pictures(adventure: Adventure, printed: Mapping[str, bytes]) -> list[Pages]:
    whole = sheets.map_sheets(sheets.survey(adventure), _WIDTH, _HEIGHT)
    handouts = (name for name in (PLAYERS_PDF, CHART_PDF) if name in printed)
    return [
        *battle_pictures(adventure, printed),
        Pages(["river-gm"], pages_of(whole, _MARGIN), scale=3),
        Pages(["river-players"], pages_of(_players_map(adventure), _MARGIN), scale=3),
        *(Pages([f"handouts/{name.removesuffix('.pdf')}"], printed[name]) for name in handouts),
    ]


def tabletop_zip(adventure: Adventure, printed: Mapping[str, bytes]) -> bytes:
    return painted_zip(adventure, pictures(adventure, printed))


def painted_zip(adventure: Adventure, wanted: list[Pages]) -> bytes:
    return zipped(adventure, wanted, (page_pngs(it.pdf, it.scale, clear=it.clear) for it in wanted))


def zipped(adventure: Adventure, wanted: Iterable[Pages], pngs: Iterable[Iterable[bytes]]) -> bytes:
    files: dict[str, bytes] = {}
    for pages, made in zip(wanted, pngs, strict=True):
        names = chain(pages.names, (f"{pages.names[-1]}-{number}" for number in count(2)))
        files |= {f"{name}.png": bytes(png) for name, png in zip(names, made, strict=False)}
    # Foundry names a map's picture after its file, so each river's must have a name of its own.
    stem = file_stem(adventure.river.title, adventure.river.seed)
    if "map.png" in files:
        files[f"{stem}.dd2vtt"] = scene_of(adventure.site, files["map.png"])
    if isinstance(adventure.edition, Fifth):
        files["creatures.json"] = tracker_file(adventure.river.title, stem, _creatures(adventure))
    return archive(files)


def _players_map(adventure: Adventure) -> list[Sketch]:
    """The chart's own drawing. With no chart, they know only how long the river is."""
    if not adventure.tale:
        strips = list(charts.blank_map(adventure.brief.columns, _WIDTH))
        return [_stacked(strips[first : first + 4]) for first in range(0, len(strips), 4)]
    return next(
        it for it in fishers_chart(adventure).sections[0].blocks if isinstance(it, Figure)
    ).strips(_WIDTH)


def _stacked(strips: list[Sketch]) -> Sketch:
    sheet = Sketch(_WIDTH)
    for strip in strips:
        sheet.stack(strip, _MARGIN)
    return sheet


def _tokens(adventure: Adventure) -> dict[str, Sketch]:
    """By file name. Two that would share a name are told apart by a number."""
    tokens: dict[str, Sketch] = {}
    kinds = _met(adventure)
    monsters = [
        (it.one, _monster(it, place / len(kinds), adventure.edition))
        for place, it in enumerate(kinds)
    ]
    groups = (*pieces_for(adventure.site, party_on_map(adventure), pieces.COLOUR), monsters)
    for prefix, group in zip(("boat", "party", "foe", "trap", "monster"), groups, strict=True):
        for name, piece in group:
            stem = "-".join([f"tokens/{prefix}", *re.findall(r"[^\W_]+", plain(name)[:30])])
            choices = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
            unused = next(file for file in choices if file not in tokens)
            tokens[unused] = pieces.scaled(piece, PIXELS_A_SQUARE)
    return tokens


def _met(adventure: Adventure) -> list[MonsterKind]:
    river = adventure.river
    return list(dict.fromkeys(river.kinds[it.monster.kind] for it in river.segments if it.monster))


def _monster(kind: MonsterKind, hue: float, edition: Edition) -> Sketch:
    """A foe's token in a colour and size of its own, with its initials over its name."""
    ink = hsv_to_rgb((hue + 0.25) % 1, 0.7, 0.45)
    words = kind.one.removeprefix("the ").split()
    middle = INCH / 2
    token = pieces.foe("", pieces.COLOUR._replace(foe=ink))
    token.shape(circle(middle, middle, 26), None, pieces.COLOUR.face)
    initials = words[0][0].upper() + words[-1][0].upper() if words[1:] else capital(words[0][:2])
    token.text(middle, 35, initials, typefaces.DISPLAY, 22, CENTRE, ink)
    for y, room, line in (
        (45, 47, " ".join(words[:-1]) or words[0]),
        (54, 35, words[-1] if words[1:] else ""),
    ):
        fitting = typefaces.shortened(line, typefaces.BOLD, 7.5, room)
        token.text(middle, y, fitting, typefaces.BOLD, 7.5, CENTRE)
    # The old editions have no sizes in squares, and borrow fifth edition's.
    block = edition.creature(kind).block or edition_for("5e").creature(kind).block
    size = kind.size or (block.size.lower() if block else "medium")
    return pieces.scaled(token, INCH * SQUARES_ACROSS[size])


def _creatures(adventure: Adventure) -> Iterator[dict[str, object]]:
    """The monsters, and the foes at the narrows, with the figures that the book prints."""
    edition = adventure.edition
    narrows = adventure.narrows
    named = [(kind.one, kind, edition.creature(kind)) for kind in _met(adventure)]
    ranks = narrows.band.ranks if adventure.river.has_narrows else {}
    for role, rank in ranks.items():
        named.append((narrows.captain.name if role == "captain" else role, *rank))
    for name, kind, creature in named:
        hit_points = creature.hit_points or kind.usual_hit_points
        scores = creature.block.scores if creature.block else ()
        yield creature_entry(capital(name), creature.lines, hit_points, scores, edition.notices)
