"""The battle map as it is printed and exported."""

import json
import re
from base64 import b64decode
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import product
from statistics import mean
from xml.etree import ElementTree

import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pdfs import page_texts, reader
from PIL import Image, ImageChops, ImageStat

from riverkit import make_pack, roll_river
from riverkit.api import battle
from riverkit.api.battle_picture import battle_map_png
from riverkit.base.printing import Printing
from riverkit.drawing.battle import pieces
from riverkit.drawing.battle.place import place
from riverkit.drawing.battle.shores import outlines
from riverkit.drawing.svg import svg
from riverkit.rapids.grid import (
    BANK,
    BOULDER,
    DROP,
    GENTLE,
    LEGEND,
    RAPIDS,
    ROUGH,
    TO_LEFT,
    TO_RIGHT,
    Grid,
)
from riverkit.rapids.site import Site, crews_in
from riverkit.rapids.spills import Crew
from riverkit.rapids.tuning import make_site
from riverkit.render.pdf.bind import pdf
from riverkit.render.pdf.png import page_pngs, pages_of
from riverkit.river.model import BattleMap
from riverkit.rules.boats import CANOE, RAFT, SITES
from riverkit.story.adventure import adventure_of
from riverkit.story.narrows import band
from riverkit.view.battlemap import FOES, PieceNames, battle_map, initial, pieces_for

POND = Grid(("######", "..~*|.", ".O~v~.", "######"))


def grids(most):
    rows = st.integers(3, most).map(
        lambda width: st.text(".~*|^vO###", min_size=width, max_size=width)
    )
    return rows.flatmap(lambda row: st.lists(row, min_size=3, max_size=most)).map(
        lambda it: Grid(tuple(it))
    )


@cache
def site_of(kind):
    return make_site("alder", kind=kind)


@cache
def printed(paper):
    return battle.print_battle_map(site_of("narrows"), "The Dart", Printing(paper)).files[
        "battlemap.pdf"
    ]


@cache
def adventure():
    river = roll_river(seed="alder", segments=3)
    return adventure_of(river)


def greys(sketch):
    (drawn,) = page_pngs(pages_of([sketch]), clear=True)
    picture = Image.open(BytesIO(drawn)).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("L")


@pytest.mark.parametrize("kind", SITES)
def test_each_square_shows_its_rule_in_black_and_white_with_little_ink(kind):
    grid = site_of(kind).grid
    size = 40
    picture = greys(place(grid, kind).inked(size, grid=False))

    def ink(mark):
        """The share of the middle of each such square that is inked."""
        boxes = [
            (x * size + 6, y * size + 6, x * size + 34, y * size + 34) for x, y in grid.find(mark)
        ]
        return [1 - ImageStat.Stat(picture.crop(box)).mean[0] / 255 for box in boxes]

    assert mean(ink(GENTLE)) < 0.04 < 0.09 < mean(ink(RAPIDS)) < 0.16
    assert all(share > 0.05 for share in ink(RAPIDS))
    assert all(share > 0.15 for share in ink(ROUGH) + ink(DROP))
    assert all(share > 0.1 for share in ink(TO_LEFT) + ink(TO_RIGHT))
    assert all(share > 0.25 for share in ink(BOULDER))
    assert ImageStat.Stat(picture).mean[0] > 0.85 * 255


@pytest.mark.parametrize("kind", SITES)
def test_in_colour_the_water_is_blue_and_the_land_is_not(kind):
    grid = site_of(kind).grid
    size = 20
    (drawn,) = page_pngs(
        pages_of([place(grid, kind).inked(size, colour=True, grid=False)]), clear=True
    )
    picture = Image.open(BytesIO(drawn))
    for x, y in grid.find(GENTLE, RAPIDS, BANK, BOULDER):
        middle = picture.crop((x * size + 3, y * size + 3, x * size + 17, y * size + 17))
        red, _, blue, *_ = ImageStat.Stat(middle).median
        assert (blue > red + 20) == (grid.at(x, y) in (GENTLE, RAPIDS)), (x, y)


@pytest.mark.parametrize(("mark", "way"), [(TO_LEFT, -1), (TO_RIGHT, 1)])
def test_a_cross_currents_arrowhead_is_on_the_side_that_it_shoves_towards(mark, way):
    black = greys(place(Grid((mark,))).inked(100)).point(lambda grey: 255 * (grey < 30))
    upper, lower = (ImageStat.Stat(black.crop((0, top, 100, top + 50))).sum[0] for top in (0, 50))
    assert (lower - upper) * way > 0


@settings(max_examples=60, derandomize=True, deadline=None)
@given(grids(8))
def test_outlines_enclose_exactly_their_squares(grid):
    rings = outlines(grid, grid.find(BANK), runs_on=False)
    # The shoelace formula, in which a hole counts against its patch.
    area = (
        sum(
            (a.conjugate() * b).imag
            for ring in rings
            for a, b in zip(ring, [*ring[1:], ring[0]], strict=True)
        )
        / 2
    )
    assert area == len(grid.find(BANK))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    grids(9) | st.sampled_from(list(LEGEND)).map(lambda mark: Grid((mark * 4,) * 3)),
    st.sampled_from(list(SITES)),
)
def test_any_grid_is_drawn_as_any_kind_of_site(grid, kind):
    text = battle.battle_map_svg(Site(grid, kind=kind))
    picture = ElementTree.fromstring(text)
    assert (int(picture.get("width")), int(picture.get("height"))) == (
        100 * grid.width,
        100 * grid.height,
    )
    assert not re.search("nan|inf", text)


def test_a_tile_shows_all_that_the_whole_map_has_there():
    drawing = place(site_of("weir").grid, "weir")
    whole = greys(drawing.inked(25))
    for x, y in ((0, 0), (10, 6), (20, 17)):
        tile = greys(drawing.inked(25, window=(x, y, 10, 5)))
        part = whole.crop((25 * x, 25 * y, 25 * x + 250, 25 * y + 125))
        assert ImageChops.difference(tile, part).crop((1, 1, 249, 124)).getextrema()[1] < 60, (x, y)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_tiles_cover_the_map_and_name_their_neighbours(paper):
    first, *tiles, last = page_texts(printed(paper))
    assert "coin" in first and "Captain" in last
    covered = []
    labels = ["".join(label) for label in product("ABCD", "123")]
    for label, text in zip(labels, tiles, strict=True):
        x0, x1, y0, y1 = map(
            int, re.search(r"Columns (\d+)-(\d+), rows (\d+)-(\d+)", text).groups()
        )
        covered += product(range(x0, x1 + 1), range(y0, y1 + 1))
        beside = {
            it
            for it in labels
            if abs(ord(it[0]) - ord(label[0])) + abs(int(it[1]) - int(label[1])) == 1
        }
        assert set(re.findall(r"joins (\w\d)", text)) == beside
    assert sorted(covered) == list(product(range(1, 31), range(1, 23)))


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_tiles_squares_are_an_inch_and_the_one_sheets_over_7_mm(paper):
    still = Site(Grid(("." * 30,) * 22))
    with pypdfium2.PdfDocument(
        battle.print_battle_map(still, "", Printing(paper)).files["battlemap.pdf"]
    ) as document:
        # Each page, squeezed to one row of pixels, is darkest where lines run down it.
        for page, lines, least, most in ((0, 31, 7 / 25.4, 1), (5, 11, 0.998, 1.002)):
            picture = document[page].render(scale=2, grayscale=True).to_pil()
            row = picture.crop((80, 260, picture.width, 900)).resize(
                (picture.width - 80, 1), Image.Resampling.BOX
            )
            found = [line.start() for line in re.finditer(b"[\0-\xd8]+", row.tobytes())][
                : lines - 2
            ]
            assert least <= (found[-1] - found[0]) / (lines - 3) / 144 <= most


def test_it_holds_nothing_secret_and_no_editions_terms():
    text = " ".join(page_texts(printed("letter"))).lower()
    assert not re.search(
        r"clean|overboard|game master|ambush|\bdc\b|acrobatics|athletics|initiative", text
    )


def test_there_is_a_cut_out_for_each_boat_and_person_however_many():
    crews = (Crew(RAFT, (5,) * 2),) * 9 + (Crew(CANOE, (5,)),) * 3
    party = PieceNames(
        [f"Ark{number}" for number in range(12)],
        ["<Bo> & Co", *(f"Ann{number}" for number in range(20))],
    )
    words = " ".join(page_texts(pdf(battle_map(Site(POND, crews), "", party), Printing("a4")))[2:])
    assert all(name in words for name in (*party.boats, *party.people))


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_raft_with_two_canoes_is_named_rightly_and_its_cut_outs_take_one_sheet(paper):
    site = Site(Grid(("." * 30,) * 22), crews_in([RAFT, CANOE, CANOE], [5] * 6))
    pages = page_texts(battle.print_battle_map(site, "", Printing(paper)).files["battlemap.pdf"])
    assert "A raft is 3 by 2. A canoe is 1 by 1." in " ".join(pages[0].split())
    assert len(pages) == 1 + 12 + 1
    assert re.findall(r"Raft(?: \d)?|Canoe \d|C\d", pages[-1]) == [
        "Raft",
        "Canoe 1",
        "Canoe 2",
        "C1",
        "C2",
    ]


def test_there_is_a_counter_for_as_many_foes_as_any_band_has():
    assert len(FOES) == 1 + band.MOST


def test_the_tiles_share_one_copy_of_the_map():
    tiles = reader(printed("letter")).pages[1:-1]
    assert (
        len({form.idnum for tile in tiles for form in tile["/Resources"]["/XObject"].values()}) == 1
    )


def test_universal_vtt_has_the_keys_that_importers_read_and_a_picture_with_no_grid():
    still = Site(Grid(("......",) * 4))
    scene = json.loads(battle.battle_map_vtt(still))
    picture = Image.open(BytesIO(b64decode(scene.pop("image"), validate=True)))
    assert scene == {
        "format": 0.3,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": 6, "y": 4},
            "pixels_per_grid": 100,
        },
        "line_of_sight": [],
        "objects_line_of_sight": [],
        "portals": [],
        "lights": [],
        "environment": {"baked_lighting": False, "ambient_light": "ffffffff"},
    }
    assert (picture.format, picture.size) == ("PNG", (600, 400))

    def contrast(image):
        """Between the first grid line and the water beside it."""
        on, off = (
            ImageStat.Stat(image.convert("L").crop((x, 0, x + 2, 400))).mean[0] for x in (99, 94)
        )
        return off - on

    assert abs(contrast(picture)) < 5 < contrast(Image.open(BytesIO(battle_map_png(still))))


def test_a_packs_picture_is_of_the_map_as_it_was_edited():
    river = replace(adventure().river, battle_map=BattleMap(grid=POND))
    assert make_pack(river).files["battlemap.png"] == battle_map_png(
        Site(POND, cover=adventure().country.cover)
    )


@pytest.mark.parametrize(
    ("name", "letter"),
    [
        ("Sir Kay", "K"),
        ("the Ox", "O"),
        ("Dr. émile", "É"),
        ("“Red” Mary", "R"),
        ("The Captain", "C"),
        ("?", "?"),
    ],
)
def test_a_token_has_the_letter_of_the_name_itself(name, letter):
    assert initial(name) == letter


def test_no_two_pieces_are_alike_and_nobody_lacks_one():
    party = PieceNames(("Tub", "Tub"), ("Kay", "Kay", "Sir Kay", "Bob", "A"), size=9)
    named = pieces_for(site_of("narrows"), party, pieces.BLACK)
    assert [name for name, _ in named.boats] == ["Tub", "Tub 2", "Foes"]
    assert [name for name, _ in named.party] == [*party.people, *"CDEF"]
    drawn = [svg(piece, "") for group in named for _, piece in group]
    assert len(set(drawn)) == len(drawn)
