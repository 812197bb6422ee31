"""The printed pack, read back and held to its standard. What its pages say is in test_pages.py."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import chain, combinations, product

import pdfplumber
import pypdfium2
import pytest
from pdfs import letters, page_texts, reader, squeezed
from PIL import ImageOps
from support import BROOK, ROOT, blocks_in, documents, texts_in, wild

import riverkit
from riverkit.api.pack import render_documents
from riverkit.base.printing import PAPERS, Printing
from riverkit.drawing.scene import Sketch
from riverkit.game.course_of import course_of
from riverkit.rapids import Grid
from riverkit.render.pdf.bind import anchors_of, folded_order
from riverkit.render.pdf.bind import pdf as render
from riverkit.render.pdf.paginate import Leaf
from riverkit.render.pdf.sections import lay_out
from riverkit.river.errand import KINDS, Errand
from riverkit.river.model import BattleMap, Monster
from riverkit.river.party import PartyBoat, Setting
from riverkit.rules.journey import Person
from riverkit.story import choose
from riverkit.story.adventure import adventure_of
from riverkit.view.document import Document, Entry, Figure, OnScreen, Section
from riverkit.view.gm.briefing import titles

MARGIN = 10 / 25.4 * 72
NAMES = [
    "Žofie Řeháčková",
    "Nguyễn Thị Hường",
    "Ἀθηνᾶ Σοφία",
    "Ёжик Фёдор",
    "Bob <the Bold>",
    "R&D &amp;",
    '<img src="x">',
]
# A tiny battle map, where the battle map is not what is under test.
POND = BattleMap(grid=Grid.read("....\n.*..\n...."))


def worst_case():
    river = wild("worst")
    crews = [
        tuple(Person(NAMES[(boat + seat) % 7], 9 + boat, 12, hp=9) for seat in range(3))
        for boat in range(6)
    ]
    note = " ".join(f"word{number}" for number in range(200))
    first = replace(
        river.segments[0],
        monster=Monster("giant beaver", tuple(range(1, 41))),
        note=note,
        name=NAMES[4],
    )
    boats = tuple(PartyBoat(0, NAMES[boat], crew) for boat, crew in enumerate(crews))
    setting = Setting(NAMES[2], NAMES[1], NAMES[6], "\n".join(NAMES))
    return replace(
        river,
        segments=(first, *river.segments[1:]),
        boats=boats,
        title=NAMES[5] + NAMES[3],
        setting=setting,
    )


def at_the_limits():
    river = riverkit.load_river(ROOT / "tests" / "format-1.toml")
    name = "W" * 100
    kind = replace(river.monsters[0], plural=name, attacks="bite " * 200, doing=("lurk " * 200,))
    first = replace(
        river.segments[0],
        monster=Monster(kind.name, tuple(range(9500, 10_000))),
        note="x" * 10_000,
        name=name,
    )
    boats = (PartyBoat(0, name, (Person(name, 9, 9),) * 3),) * 12
    setting = Setting(name, name, name, "hurry " * 1600)
    return replace(
        river,
        segments=(first, *river.segments[1:]),
        boats=boats,
        title=name,
        setting=setting,
        monsters=(kind,),
    )


def told(river, kind="gallows"):
    return choose.with_story_chosen(replace(river, errand=Errand(kind), battle_map=POND))


CASES = {
    "default": (lambda: riverkit.roll_river("one"), Printing()),
    "a4": (
        lambda: riverkit.roll_river("two", craft="raft", errand="cure"),
        Printing("a4", stats="5e"),
    ),
    "crowded": (lambda: riverkit.roll_river("q83", errand="none"), Printing()),
    "booklet": (lambda: told(wild("three")), Printing(layout="booklet", stats="bx")),
    "a4 booklet": (lambda: wild("four", battle_map=POND), Printing("a4", "booklet", "5e")),
    "tiny": (
        lambda: replace(riverkit.read_river(BROOK), battle_map=POND),
        Printing(tactics="swim"),
    ),
    "worst": (lambda: told(worst_case(), "warning"), Printing()),
    "worst booklet": (lambda: told(worst_case()), Printing("a4", "booklet")),
    "uncapped": (lambda: told(wild("c", width=None)), Printing(tactics="grid")),
    "journey": (lambda: riverkit.roll_river("one", segments=15, errand="journey"), Printing()),
    "long": (lambda: told(wild("long", 50), "cure"), Printing("a4")),
    "limits": (at_the_limits, Printing(layout="booklet")),
}


def print_river(river, printing):
    return render_documents(adventure_of(river, printing.stats), printing)


@cache
def printed(case):
    make, printing = CASES[case]
    river = make()
    files = print_river(river, printing).files
    return river, printing, {name: data for name, data in files.items() if name.endswith(".pdf")}


def leaves(case):
    """The text of gm.pdf's pages in reading order, and the sheet that each is on."""
    _, printing, files = printed(case)
    if printing.layout == "pages":
        return list(enumerate(page_texts(files["gm.pdf"])))
    found = {}
    with pypdfium2.PdfDocument(files["gm.pdf"]) as document:
        for sheet, numbers in enumerate(folded_order(2 * len(document))):
            (width, height) = document[sheet].get_size()
            text = document[sheet].get_textpage()
            for side, number in enumerate(numbers):
                found[number] = (
                    sheet,
                    text.get_text_bounded(side * width / 2, 0, (side + 1) * width / 2, height),
                )
    return [found[number] for number in sorted(found)]


def overlaps(found):
    """Letters on different baselines whose ink collides, and letters set on top of one another."""
    cells = defaultdict(list)
    for letter in found:
        left, bottom, right, top = letter.box
        for cell in product(
            {int(left // 16), int(right // 16)}, {int(bottom // 12), int(top // 12)}
        ):
            cells[cell].append(letter)

    def collide(a, b):
        if abs(a.y - b.y) <= 0.1 and abs(a.x - b.x) >= 1:
            return False
        across = min(a.box[2], b.box[2]) - max(a.box[0], b.box[0])
        down = min(a.box[3], b.box[3]) - max(a.box[1], b.box[1])
        return across > 0.5 and down > 0.8

    return [pair for near in cells.values() for pair in combinations(near, 2) if collide(*pair)]


def test_the_check_for_overlaps_finds_one():
    sketch = Sketch(100, 40)
    sketch.text(0, 10, "Clear of it")
    sketch.text(0, 20, "Over")
    sketch.text(3, 23, "Under")
    data = render(
        Document("", [Section("", [Figure("", lambda _: sketch)], titled=False)]), Printing()
    )
    assert {
        letter.text for pair in overlaps(letters(pypdfium2.PdfDocument(data)[0])) for letter in pair
    } >= set("OU")


@pytest.mark.parametrize("case", CASES)
def test_the_standard(case):
    _, printing, files = printed(case)
    for name, data in files.items():
        landscape = name in ("battlemap.pdf", "chart.pdf") or (
            name == "gm.pdf" and printing.layout == "booklet"
        )
        with pypdfium2.PdfDocument(data) as document:
            for number, page in enumerate(document, 1):
                where = f"{name}, page {number}"
                found = letters(page)
                (width, height) = page.get_size()
                assert (width, height) == pytest.approx(
                    PAPERS[printing.paper][:: -1 if landscape else 1]
                )
                assert len(found) > 30, where
                assert min(letter.size for letter in found) >= 6.99, where
                assert not overlaps(found), where
                left, top, right, bottom = ImageOps.invert(
                    page.render(grayscale=True).to_pil()
                ).getbbox()
                assert min(left, top, width - right, height - bottom) >= MARGIN - 1, where
                assert bottom > height / 3, where
        for font in (
            font for page in reader(data).pages for font in page["/Resources"]["/Font"].values()
        ):
            assert "/FontFile2" in font.get_object()["/FontDescriptor"]


@pytest.mark.parametrize("case", ["default", "crowded", "booklet"])
def test_body_text_is_nine_points_and_no_heading_is_stranded(case):
    with pypdfium2.PdfDocument(printed(case)[2]["gm.pdf"]) as document:
        for page in document:
            found = letters(page)
            middle = page.get_width() / 2
            assert all(it.size >= 8.99 for it in found if it.font.endswith("Serif4-Regular"))
            for half in (
                [it for it in found if it.x < middle],
                [it for it in found if it.x >= middle],
            ):
                assert "Display" not in min(half, key=lambda it: it.y).font


@pytest.mark.parametrize("case", CASES)
def test_no_text_is_lost(case):
    river, printing, _ = printed(case)
    pages = [text for _, text in leaves(case)]
    whole = squeezed("".join(pages))
    maps = squeezed("".join(text for text in pages if "The map" in text[:200]))
    assert [segment.id for segment in river.segments if segment.id not in maps] == []
    book = documents(river, printing)["gm"]
    unprinted = {it.alt for it in blocks_in(book) if hasattr(it, "alt")}
    unprinted |= {it.aloud for it in blocks_in(book, Entry) if it.told}
    unprinted |= {text for it in blocks_in(book, OnScreen) for text in texts_in(it.blocks)}
    said = [
        squeezed(text) for text in texts_in(book.sections) if " " in text and text not in unprinted
    ]
    # A long text may be broken by a running head, so it is looked for by its two ends.
    words = re.sub(r"\(p\.\d+\)", "", whole)
    assert [text for text in said if text[:12] not in words or text[-12:] not in words] == []
    if case == "limits":
        shown = adventure_of(river).meetings[river.segments[0].id].hit_points
        assert len(shown) > 100 and [hp for hp in shown if str(hp) not in whole] == []
        assert (whole.count("x") >= 10_000, whole.count("hurry")) == (True, 1600)


@pytest.mark.parametrize("case", ["default", "a4 booklet", "uncapped"])
def test_links_and_bookmarks_land_on_their_pages(case):
    river, _, files = printed(case)
    pdf = reader(files["gm.pdf"])
    texts = page_texts(files["gm.pdf"])
    assert pdf.metadata.title == " · ".join(titles(adventure_of(river)))
    marks = [
        mark for entry in pdf.outline for mark in (entry if isinstance(entry, list) else [entry])
    ]
    scenes = [mark for mark in marks if re.match(r"\d+[A-Z]+: ", mark.title)]
    assert len(scenes) == len(river.landings) + len(river.big_water) + sum(
        bool(segment.monster) for segment in river.segments
    )
    for mark in marks[1:]:
        assert squeezed(mark.title) in squeezed(texts[pdf.get_destination_page_number(mark)])
    sheets = {page.indirect_reference.idnum: number for number, page in enumerate(pdf.pages)}
    links = [link.get_object()["/Dest"] for page in pdf.pages for link in page.get("/Annots", [])]
    targets = [(sheets[link[0].idnum], link[2], link[3]) for link in links]
    for mark in scenes:
        assert targets.count((pdf.get_destination_page_number(mark), mark.left, mark.top)) >= 1, (
            "from the map"
        )


@pytest.mark.parametrize("case", ["booklet", "a4 booklet", "worst booklet"])
def test_a_booklet_folds_into_order_with_each_reference_on_one_spread(case):
    assert folded_order(8) == [(8, 1), (2, 7), (6, 3), (4, 5)]
    heads = [
        re.match(r"((?:Leg \d+: columns \d+–\d+|\D)*)(\d+)", text) for _, text in leaves(case)[1:]
    ]
    assert [int(head[2]) for head in heads] == list(range(2, len(heads) + 2))
    first, *rest = (number for number, head in enumerate(heads, 2) if "Round by round" in head[0])
    assert (first % 2, rest) == (0, [first + 1])


def laid_out(river, printing):
    """The book's pages, and the number of the page that each anchor is on."""
    fold = printing.layout == "booklet"
    leaf = Leaf.of(printing.paper, fold=fold, sideways=False)
    pages = lay_out(documents(river, printing)["gm"], leaf, fold=fold)
    return pages, dict(anchors_of(pages))


@pytest.mark.parametrize("number", [0, 1, 2, 8, 11, 24, 25, 70])
def test_a_default_book_keeps_to_its_pages_and_opens_at_the_narrows_and_the_hearing(number):
    """The higher seeds are some of the widest rivers, with the most monsters."""
    river = riverkit.roll_river(f"q{number}", errand=KINDS[number % 3])
    printing = Printing(
        ("letter", "a4")[number % 5 == 1], stats=("classic", "bx", "5e", "5e24")[number % 4]
    )
    pages, on = laid_out(river, printing)
    assert len(pages) <= 22
    assert [on[it] for it in ("briefing", "story", "map", "screen", "leg-1")] == [2, 3, 4, 5, 6]
    assert (on["narrows"] % 2, on["hearing"], on["ending-late_most"]) == (
        0,
        on["narrows"] + 2,
        on["narrows"] + 3,
    )
    assert len(laid_out(choose.with_new_errand(river, None), printing)[0]) <= 16


@pytest.mark.parametrize("case", ["default", "a4", "booklet", "worst", "uncapped"])
def test_no_route_turns_a_page_back(case):
    """Every route is a chain of steps from one segment to the next, so it is enough that no step
    goes back.
    """
    river, printing, _ = printed(case)
    _, on = laid_out(river, printing)
    course = course_of(adventure_of(river, printing.stats))
    town = [
        "narrows",
        "hearing",
        "suspect-opponent",
        "obstacle-1",
        "obstacle-3",
        "hearing-name",
        "accused-nobody",
        "last-move",
    ]
    assert on["screen"] < on[f"key-{course.start}"]
    for id, reach in course.segments.items():
        faces = [
            [f"{it}-ahead", f"{it}-behind"] if it.startswith("brush") else [it]
            for it in reach.scenes
        ]
        here = [
            f"key-{id}",
            *filter(None, [reach.rapid]),
            *chain(*faces),
            *([f"fork-{id}"] if len(reach.next) > 1 else []),
        ]
        for onward in [[f"key-{it}"] for it in reach.next] or [[*town, "ending-on_time_none"]]:
            turned = [on[anchor] for anchor in here + onward]
            assert turned == sorted(turned), here + onward


def test_a_default_chart_is_one_sheet():
    assert [
        len(page_texts(printed(case)[2]["chart.pdf"])) for case in ("default", "a4", "booklet")
    ] == [1, 1, 1]


def test_a_printed_page_number_is_the_page_of_its_scene():
    pages = page_texts(printed("default")[2]["gm.pdf"])
    cited = re.findall(r"At (\w+)\s\(p\.\s(\d+)\)", pages[2])
    assert len(cited) == 3
    assert all(f"{id}: " in pages[int(number) - 1] for id, number in cited)


def test_the_legs_shade_the_obvious_route():
    with pdfplumber.open(BytesIO(printed("tiny")[2]["gm.pdf"])) as pdf:
        white = [
            it
            for it in pdf.pages[4].chars
            if set(it["non_stroking_color"]) == {1} and it["x0"] < 70
        ]
    assert "".join(it["text"] for it in white) == "1A2B3A"


def test_a_long_place_name_is_whole_on_the_map():
    hamlet = "Nether Saint Swithun by the Lower Eel Traps"
    river = wild("x", 4, battle_map=POND, setting=Setting(hamlet=hamlet, hook="Go."))
    pages = page_texts(print_river(river, Printing()).files["gm.pdf"])
    assert [squeezed(hamlet) in squeezed(page) for page in (pages[2], pages[4])] == [True, True]


def test_names_in_any_alphabet_or_full_of_markup_print_as_typed():
    files = printed("worst")[2]
    for file, name in product(("gm.pdf", "players.pdf"), NAMES):
        assert squeezed(name) in squeezed("".join(page_texts(files[file])))


def test_a_letter_that_the_fonts_lack_is_named():
    pack = print_river(wild("x", 2, title="The 河 Dart", battle_map=POND), Printing())
    assert "河 (U+6CB3" in pack.warnings[0]
    assert "The ? Dart" in page_texts(pack.files["gm.pdf"])[0]
    assert not print_river(replace(worst_case(), battle_map=POND), Printing()).warnings


def test_with_no_errand_the_handout_is_the_same_for_any_seed():
    one, other = (
        print_river(wild(seed, battle_map=POND), Printing()).files for seed in ("heron", "otter")
    )
    assert one["players.pdf"] == other["players.pdf"]
    assert one["gm.pdf"] != other["gm.pdf"]
