"""The game master's book: big water, the screen, the legs, and the other kinds of evening."""

import re
from dataclasses import replace
from functools import cache

import pytest
from pdfs import page_texts
from support import blocks_in, texts_in, wild

import riverkit
from riverkit import content
from riverkit.base.printing import Printing
from riverkit.base.text import words_of
from riverkit.rapids import Grid
from riverkit.render.pdf.bind import pdf
from riverkit.river.errand import KINDS, Errand, Villain
from riverkit.river.model import BattleMap, Monster, Segment
from riverkit.river.party import PartyBoat
from riverkit.river.rapid import BigWater
from riverkit.story import library
from riverkit.story.adventure import adventure_of
from riverkit.story.choose import with_story_chosen
from riverkit.view.document import Card, Document, Entry, OnScreen
from riverkit.view.gm.book import gm_book

POND = BattleMap(grid=Grid.read("....\n.*..\n...."))
HART = Errand("gallows", "gallows-hart")
CURTSEYS = (BigWater("1A", "seven-curtseys"),)


def book(river, stats="classic"):
    return gm_book(adventure_of(replace(river, battle_map=POND), stats), Printing(stats=stats))


def said(thing):
    return " ".join(texts_in(thing))


def cards(river, stats="classic"):
    return {it.anchor: said(it) for it in blocks_in(book(river, stats), Card)}


def straight(*waters, **changes):
    segments = (
        Segment(f"{n}A", water, next=(f"{n + 1}A",) if n < len(waters) else ())
        for n, water in enumerate(waters, 1)
    )
    return replace(riverkit.River(tuple(segments), 360), **changes)


@cache
def rolled(**options):
    return riverkit.roll_river("one", **options)


def test_each_segment_gives_its_dice_and_minutes():
    """Big water adds 45 minutes to a capsize, where other water doubles."""
    river = straight(4, 4, 2, 1, "blocked", errand=HART, big_water=CURTSEYS)
    assert [words_of(it.roll) for it in blocks_in(book(river), Entry)] == [
        "4d6: 30m, capsized 1h15",
        "4d6: 30m, capsized 1h",
        "1h, no roll",
        "1h30",
        "3h on foot",
    ]
    (weak,) = blocks_in(book(straight(2, boats=(PartyBoat(12),))), Entry)
    assert words_of(weak.roll) == "2d6: 1h, capsized 2h"


def test_quiet_segments_share_one_description_unless_the_user_wrote_one():
    river = straight(1, 2, 3, 3)
    own = replace(river.segments[2], read_aloud="Herons.")
    river = replace(river, segments=(*river.segments[:2], own, river.segments[3]))
    assert [it.told for it in blocks_in(book(river), Entry)] == [False, True, False, True]


def test_big_water_has_its_ways_dangers_and_capsize():
    card = cards(straight(4, 1, errand=HART, big_water=CURTSEYS))["big-water-1A"]
    rapid = library.STOCK.rapids["seven-curtseys"]
    dangers = [danger.text for way in rapid.ways for danger in way.dangers]
    wanted = [rapid.title, *dangers, f"Hold: {rapid.hold}.", f"Hit: {rapid.hit}.", rapid.toll]
    assert [it for it in wanted if it not in card] == []


def test_a_way_says_that_its_die_is_for_this_roll():
    river = straight(4, 1, errand=HART, big_water=(BigWater("1A", "the-navel"),))
    assert "Every boat rolls one die more here." in cards(river)["big-water-1A"]


def test_the_capsize_has_the_editions_checks_and_damage():
    card = cards(straight(4, 1, errand=HART, big_water=CURTSEYS), "5e")["swept"]
    wanted = ("DC 12 Strength (Athletics)", "DC 10 Strength check", "2d6 in Type 4, 2d8 in Type 5")
    assert [it for it in wanted if it not in card.replace("\N{NO-BREAK SPACE}", " ")] == []
    assert "Toll:" not in card
    assert "Toll:" in cards(straight(3, 1))["swept"]


@pytest.mark.parametrize(
    ("stats", "level", "name", "printed"),
    [
        ("5e", 2, "misty step", False),
        ("5e", 3, "misty step", True),
        ("5e", 5, "Natural Explorer", True),
        ("5e24", 5, "Natural Explorer", False),
        ("classic", 7, "Lower water", True),
        ("bx", 7, "Lower water", False),
    ],
)
def test_powers_go_by_edition_and_level(stats, level, name, printed):
    assert (name in cards(straight(1, 1, errand=HART, level=level), stats)["powers"]) == printed


def test_a_leg_prints_a_kinds_figures_once_and_points_forward_to_them():
    river = straight(1, 1, 1)
    crabs = (replace(it, monster=Monster("giant crab", (9, 9))) for it in river.segments)
    met = blocks_in(book(replace(river, segments=tuple(crabs))), Card)
    instead = [
        [words_of(it.instead[0].text) for it in blocks_in(card, OnScreen)]
        for card in met
        if card.anchor.startswith("encounter")
    ]
    assert instead == [["Figures: at 3A."], ["Figures: at 3A."], []]


def test_a_leg_ends_with_the_games_own_allowance():
    adventure = adventure_of(replace(rolled(), battle_map=POND))
    allowances = {shift: dict.fromkeys((4, 8, 12, 16), 0) for shift in adventure.allowances}
    allowances[-4][4] = -30
    allowances[3][4] = allowances[4][4] = 15
    vars(adventure)["allowances"] = allowances
    lines = [it for it in texts_in(gm_book(adventure, Printing())) if it.startswith("Allowance")]
    assert lines == ["Allowance, for boats of 10: −30m; 17–18: +15m."]


def test_the_briefing_names_each_grim_scene_and_its_sentence_is_on_its_card():
    adventure = adventure_of(replace(rolled(), battle_map=POND))
    made = gm_book(adventure, Printing())
    grim = {id: it.scene for id, it in adventure.landings.items() if it.scene.grim}
    on_cards = {it.anchor: said(it) for it in blocks_in(made, Card)}
    assert grim
    for id, scene in grim.items():
        assert f"{scene.title} ({id})" in said(made.sections[1])
        assert f"Gentler: {scene.grim}" in on_cards[f"landing-{id}"]


@pytest.mark.parametrize("plot", library.plots())
def test_what_must_be_read_first_is_two_pages_and_1200_words(plot):
    river = with_story_chosen(wild("x", 4, errand=Errand(plot.split("-")[0], plot)))
    pages = page_texts(pdf(Document("", book(river).sections[1:3]), Printing()))
    # A whole river has a longer list of grim scenes, and its legs in the contents.
    assert len(pages) == 2 and len(" ".join(pages).split()) <= 1200 - 90


@pytest.mark.parametrize("kind", KINDS)
def test_a_book_has_a_last_move_and_no_daggers(kind):
    made = book(with_story_chosen(wild("x", 4, errand=Errand(kind))))
    assert "last-move" in [it.anchor for it in blocks_in(made, Card)]
    assert "†" not in said(made)


def test_the_bare_race_has_none_of_the_house_rules_words():
    words = said([it for it in book(straight(4, 5, 3)).sections if it.anchor != "narrows"])
    assert not re.findall(r"(?i)\bheaves?\b|\bprizes?\b|big.water", words)


def test_a_journey_has_days_and_camps_and_nobody_to_beat():
    made = book(rolled(errand="journey", segments=15))
    anchors = [it.anchor for it in blocks_in(made, Card) if re.match("camp|ending", it.anchor)]
    assert anchors == [
        *("camp-1", "camp-1-dark", "camp-2", "camp-2-dark"),
        *("ending-on_time_none", "ending-late_none"),
    ]
    assert [it.title[:5] for it in made.sections if it.elastic] == ["Day 1", "Day 2", "Day 3"]
    standing = said([it for it in made.sections if not it.elastic])
    assert not re.findall(r"(?i)sunset|on time|captain|prize|narrows|brush", standing)


@pytest.mark.parametrize("stats", ["classic", "bx", "5e", "5e24"])
def test_a_gentle_packs_standing_words_have_no_death(stats):
    made = book(straight(4, 1, errand=Errand("feast"), big_water=CURTSEYS, gentle=True), stats)
    words = said([it for it in made.sections if it.anchor in ("screen", "rounds", "journey")])
    assert "give up or run" in words
    assert not re.findall(r"(?i)\b(?:dead|death|dies|dying|kills?|slain)\b|or die\b", words)
    assert "enemy" not in said(content.load("pages")["cover"])


def test_a_users_villain_has_a_last_scene_of_their_own_words():
    villain = Villain("The crown.", "Whispers.", ("One.", "Two.", "Three."))
    errand = Errand("campaign", cast={"captain": "Maur"}, named=("captain",), villain=villain)
    found = cards(with_story_chosen(wild("x", 4, errand=errand)))
    wanted = ("Wants: The crown.", "Manner: Whispers.", *villain.lines)
    assert [it for it in wanted if it not in found["villain"]] == []
    assert "villain" not in cards(with_story_chosen(wild("x", 4, errand=Errand("campaign"))))
