"""table.html as a file, and the data that its race runs on."""

import json
import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from html.parser import HTMLParser
from itertools import accumulate, pairwise

import pytest
from support import wild
from tables import MARKUP, adventure, marked_up, page_of, short

from riverkit.base.printing import Printing
from riverkit.base.text import words_of
from riverkit.chance import percent
from riverkit.drawing.scene import Sketch, Stencil, circle, rectangle
from riverkit.drawing.svg import Shared, inline_svg
from riverkit.render.html.markup import worded
from riverkit.river.choices import Choices, OnTimeSolver
from riverkit.river.outcomes import by_line
from riverkit.river.party import PartyBoat
from riverkit.story.adventure import adventure_of
from riverkit.view.document import Aloud, Card, Columns, Key, Para
from riverkit.view.gm.book import gm_book
from riverkit.view.race import race


class Page(HTMLParser):
    def __init__(self, data):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(data.decode())

    def handle_starttag(self, name, attributes):
        self.elements.append((name, dict(attributes)))

    def handle_data(self, text):
        self.text += "" if self.cdata_elem in ("script", "style") else text

    def values(self, attribute):
        return [attributes[attribute] for _, attributes in self.elements if attribute in attributes]


def data_of(river):
    return json.loads(json.dumps(race(adventure_of(river))))


def looked_up(data, number, minutes):
    table = data["odds"]["tables"][number]
    rises = (rise for needed, rise in zip(accumulate(table[::2]), table[1::2], strict=True) if needed <= minutes)
    return data["odds"]["labels"][sum(rises)]


def words_in(blocks):
    for block in blocks:
        if isinstance(block, Para | Aloud):
            yield from words_of(block.text).splitlines()
        elif isinstance(block, Card | Columns):
            yield from words_in(block.blocks)
        elif isinstance(block, Key):
            yield from (words_of(text) for group in block.groups for it in group for text in (it.aloud, *it.notes))


def test_it_holds_the_whole_book():
    sections = gm_book(adventure_of(adventure()), Printing()).sections
    words = [text for section in sections for text in (section.title, *words_in(section.blocks))]
    text = Page(page_of(adventure())).text
    assert len(words) > 200
    assert [line for line in words if line not in text] == []


def test_it_is_small_and_always_the_same():
    assert len(page_of(adventure())) < 1_500_000
    assert page_of.__wrapped__(short()) == page_of(short())


@pytest.mark.parametrize("river", [adventure, short], ids=["errand", "none"])
def test_every_link_and_scene_leads_to_one_place_in_the_page(river):
    page, data = Page(page_of(river())), data_of(river())
    ids = Counter(page.values("id"))
    scenes = [data["narrows"], *(scene for segment in data["segments"].values() for scene in segment["scenes"])]
    wanted = {scene["anchor"] for scene in scenes} | {f"key-{id}" for id in data["segments"]} | {"swept"}
    wanted |= {anchor for anchors in (data["endings"] or {}).values() for anchor in anchors}
    wanted |= {link.removeprefix("#") for link in page.values("href") if link != "data:,"}
    assert wanted - ids.keys() == set()
    assert max(ids.values()) == 1
    assert not page.values("src")


def test_headings_skip_no_level_and_every_figure_has_words():
    names = [name for name, _ in Page(page_of(adventure())).elements]
    levels = [int(name[1]) for name in names if re.fullmatch(r"h\d", name)]
    assert (levels[0], levels.count(1)) == (1, 1)
    assert all(after <= before + 1 for before, after in pairwise(levels))
    assert names.count("figure") == names.count("figcaption") > 5


def test_a_users_markup_makes_no_element():
    page = Page(page_of(marked_up()))
    names = Counter(name for name, _ in page.elements)
    assert (names["img"], names["script"]) == (0, 3)
    assert page.text.count(MARKUP) > 5


@pytest.mark.parametrize(
    ("words", "written"),
    [
        ("מרים hangs at sunset.", "<p><bdi>מרים</bdi> hangs at sunset.</p>"),
        ("Half drowned: ليلى بنت عمر 3, דן 1", "<p>Half drowned: <bdi>ليلى بنت عمر</bdi> 3, <bdi>דן</bdi> 1</p>"),
        ("2A: הנהר שקט כאן.", '<p dir="rtl">2A: הנהר שקט כאן.</p>'),
        ("龍門鎮’s <gate>", "<p>龍門鎮’s &lt;gate&gt;</p>"),
    ],
)
def test_text_runs_the_way_of_most_of_its_letters(words, written):
    assert worded("p", words) == written


def test_a_drawing_is_written_in_tenths_of_a_point_each_step_from_the_last():
    inner, outer = Sketch(), Sketch(40, 30)
    inner.shape(rectangle(1, 2, 3, 1) + circle(5, 5, 1)[:2])
    inner.link((1, 2, 3, 1), "there")
    outer.inset(inner, 10, 5, scale=2)
    drawn = inline_svg(outer)
    assert 'd="m20 40l60 0l0 20l-60 0zm100 60c0 11-9 20-20 20"' in drawn
    assert '<a href="#there" tabindex="-1"><rect x="120" y="90" width="60" height="20"' in drawn


def test_a_page_writes_a_stencil_once_at_each_size():
    stencil, sketch, shared = Stencil(), Sketch(40, 30), Shared()
    stencil.shape(rectangle(1, 2, 3, 1))
    sketch.inset(stencil)
    first = inline_svg(sketch, shared)
    sketch.inset(stencil, scale=2)
    second = inline_svg(sketch, shared)
    assert re.findall(r'id="\w+"|<use[^>]*>|<path', first) == ['id="d0"', "<path"]
    assert re.findall(r'id="\w+"|<use[^>]*>|<path', second) == ['<use href="#d0"/>', 'id="d1"', "<path"]


def test_a_river_of_sixty_columns_is_still_small():
    assert len(page_of(wild("long", 60))) < 1_500_000


@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize("river", [short(), wild("odds", 6, scores=(12, 17), fight_minutes=10)], ids=["short", "wild"])
def test_each_table_of_odds_is_the_engines_at_every_time(river, exact, monkeypatch):
    monkeypatch.setattr("riverkit.river.choices.quick_to_be_exact", lambda _: exact)
    data, chances = data_of(river), OnTimeSolver(river, Choices(exact=True))
    for id, segment in data["segments"].items():
        may = {line.name: outcomes for line, outcomes in by_line(river, river.by_id[id]).items()}
        for left in range(-20, 700, 5):
            assert looked_up(data, segment["entering"], left) == percent(chances.entering(id, left))
            assert looked_up(data, segment["leaving"], left) == percent(chances.leaving(id, left))
            for passage in (it for it in segment["passages"] if it["dice"]):
                it = may[passage["name"]]
                dry, wet = (chances.leaving(id, left - minutes) for minutes in (it.dry_minutes, it.wet_minutes))
                assert looked_up(data, passage["odds"], left) == percent(wet + it.dry_chance * (dry - wet))


def test_the_last_segments_odds_by_hand():
    # Type 4 takes 30 minutes if both boats roll under on 4d6: 721 of 1296 ways for 15, and 310 for 12.
    data = data_of(short())
    plain = next(it for it in data["segments"]["4A"]["passages"] if it["name"] == "plain")
    both = percent(Fraction(721 * 310, 1296**2))
    assert [looked_up(data, plain["odds"], left) for left in (29, 30, 59, 60)] == ["0%", both, both, "100%"]


def test_the_passages_go_by_looks_and_work_on_the_truth():
    segments = data_of(short())["segments"]
    offered = {
        id: [(it["name"], it["dice"], it["dry"], it["wet"]) for it in segments[id]["passages"]] for id in segments
    }
    walk = ("walk", "", 180, 180)
    assert offered["2A"] == [("careful", "1d6", 75, 135), ("plain", "2d6", 60, 120), ("bold", "3d6", 45, 120), walk]
    assert offered["3A"][1] == ("plain", "3d6", 45, 90), "the otters' quarter hour belongs to their scene"
    assert offered["3C"] == [walk]
    assert offered["4B"] == [("plain", "", 90, 90), walk]


def test_a_score_for_whoever_is_still_up():
    heron, dab = (boat["scores"] for boat in data_of(short())["boats"])
    assert [heron[down] for down in ("000", "100", "010", "110")] == [15, 14, 15, None]
    assert dab == {"00": 12, "01": 12, "10": 12, "11": None}


def test_any_edit_to_a_river_changes_its_saved_game():
    river = short()
    noted = replace(river, segments=(replace(river.segments[0], note="Reeds."), *river.segments[1:]))
    edits = [river, noted, replace(river, deadline=240), replace(river, boats=(PartyBoat(14),))]
    assert len({data_of(edit)["key"] for edit in edits}) == len(edits)
    assert race(adventure_of(river, "5e"))["key"] == data_of(river)["key"]
