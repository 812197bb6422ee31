"""The handouts, and big water and camps on the maps."""

from dataclasses import replace
from functools import cache
from itertools import combinations

import pytest
from pdfs import page_texts, squeezed
from support import documents

import riverkit
from riverkit.base.printing import Printing
from riverkit.drawing import typefaces
from riverkit.drawing.rivermap import sheets
from riverkit.drawing.scene import Inset, Label
from riverkit.render.pdf.bind import pdf
from riverkit.river.legs import legs_of
from riverkit.story.adventure import adventure_of


@cache
def rolled(seed, **options):
    return riverkit.roll_river(str(seed), **options)


def printed(river, name):
    return squeezed(" ".join(page_texts(pdf(documents(river, Printing())[name], Printing()))))


def links_in(sketch):
    inner = (links_in(mark.sketch) for mark in sketch.marks if isinstance(mark, Inset))
    return {anchor for _, anchor in sketch.links}.union(*inner)


def map_links(river):
    return links_in(sheets.whole_map(sheets.survey(adventure_of(river)))[0])


def labels_in(sketch):
    """A panel's insets are not moved."""
    for mark in sketch.marks:
        if isinstance(mark, Inset):
            yield from labels_in(mark.sketch)
        elif isinstance(mark, Label):
            width = typefaces.width(mark.text, mark.font, mark.size)
            yield mark.x + (0.5 - mark.align) * width, mark.y, width, mark.text


@pytest.mark.parametrize("width", [536, 334])
def test_no_name_of_big_water_hides_another_label_on_a_legs_strip(width):
    river = rolled(1)
    seen = sheets.survey(adventure_of(river))
    for strip in (it for leg in legs_of(river) for it in sheets.strips(seen, leg, width)):
        for (ax, ay, a_width, a), (bx, by, b_width, b) in combinations(labels_in(strip), 2):
            assert abs(ay - by) > 6 or abs(ax - bx) > (a_width + b_width) / 2, (a, b)


def test_the_players_have_the_rules_of_big_water_and_no_percentages():
    words = printed(rolled(7), "players")
    assert squeezed("Start at your score or 13, whichever is lower, and add 2") in words
    assert "Acted" in words
    assert "%" not in words
    assert "†" not in words


def test_a_boats_card_is_the_same_whatever_its_score():
    river = rolled(7, errand="none")
    stronger = replace(river, boats=tuple(replace(boat, score=17) for boat in river.boats))
    assert printed(stronger, "players") == printed(river, "players")


def test_a_bare_race_says_nothing_of_big_water_or_heaves():
    words = printed(rolled(7, errand="none"), "players").lower()
    assert not [it for it in ("bigwater", "heave", "acted", "prize") if it in words]


def test_a_journey_has_a_clock_for_each_day_and_nobody_to_beat():
    river = rolled(3, errand="journey", segments=15)
    words = printed(river, "players")
    assert words.count("Dusk") == 3
    both = (words + printed(river, "chart")).lower()
    assert not [it for it in ("sunset", "ontime", "enemy", "prize", "narrows", "?") if it in both]
    assert {"camp-1", "camp-2"} == {it for it in map_links(river) if it.startswith("camp")}
    assert "narrows" not in map_links(river)


def test_only_a_narrows_on_the_grid_has_a_battle_map():
    assert "battlemap" in documents(rolled(7), Printing())
    assert "battlemap" not in documents(replace(rolled(7), hours=2), Printing())
    journey = riverkit.make_pack(rolled(3, errand="journey", segments=5))
    assert not [name for name in journey.files if name.startswith("battlemap")]


def test_the_map_links_to_all_big_water_and_the_chart_names_none_that_looks_calmer():
    river = rolled(7)
    rapids = adventure_of(river).rapids
    hidden, *plain = rapids
    looks = {hidden: 2} | dict.fromkeys(plain)
    segments = (replace(it, looks=looks.get(it.id, it.looks)) for it in river.segments)
    river = replace(river, segments=tuple(segments))
    assert {f"big-water-{id}" for id in rapids} <= map_links(river)
    chart = printed(river, "chart")
    assert [id for id, rapid in rapids.items() if squeezed(rapid.title) in chart] == plain
