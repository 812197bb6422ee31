"""What the pages say, read from their documents."""

from dataclasses import replace

import pytest
from support import BROOK, EXAMPLES, blocks_in, texts_in, wild
from test_odds import WORKED_CASE

import riverkit
from riverkit.api.printer import documents
from riverkit.base.printing import Printing
from riverkit.base.text import words_of
from riverkit.drawing.scene import Inset, Label
from riverkit.rapids import Grid
from riverkit.river.errand import Errand, Landing
from riverkit.river.model import BattleMap, Segment
from riverkit.river.party import PartyBoat
from riverkit.rules.journey import Person
from riverkit.story import choose, library
from riverkit.view.document import BoatCard, Card, Entry, Figure, Form, Masthead, Table

POND = BattleMap(grid=Grid.read("....\n.*..\n...."))
LANDINGS = (Landing("1A", prize="A stick"), Landing("3B", 30, "A boot"))
WORKED = replace(riverkit.read_river(WORKED_CASE), landings=LANDINGS)


def pack(river, **options):
    return documents(replace(river, battle_map=POND), Printing(**options))


def section(river, title, **options):
    (found,) = (it for it in pack(river, **options)["gm"].sections if it.title == title)
    return found


def said(thing):
    return " ".join(texts_in(thing))


def test_the_key_gives_each_line_by_looks_and_works_it_on_the_truth():
    """A boat of 14 is under 14 on 2d6 always, on 3d6 84%, on 4d6 44% and on 5d6 15% of the time."""
    beck = riverkit.load_river(EXAMPLES / "quarry.toml")
    first, rough, gentle = beck.segments
    river = replace(beck, segments=(first, replace(rough, looks=2), replace(gentle, water="waterfall")))
    rows = {it.id: list(map(words_of, it.cells)) for it in blocks_in(section(river, "The key"), Entry)}
    assert rows == {
        "1A": ["Type 3", "2d6 safe · 1h", "3d6 84% · 45m/1h30", "4d6 44% · 30m/1h30", "2A or 2B"],
        "2A": ["Type 4, looks 2", "–", "4d6 44% · 30m/1h", "5d6 15% · 15m/1h", "the narrows"],
        "2B": ["Waterfall", "–", "portage · 3h", "–", "the narrows"],
    }


def test_the_key_marks_the_obvious_route_and_keeps_a_forks_branches_together():
    entries = list(blocks_in(section(riverkit.read_river(BROOK), "The key"), Entry))
    assert [it.id for it in entries if it.shaded] == ["1A", "2B", "3A"]
    assert {it.id for it in entries if it.tied} <= {"2A"}


def test_a_card_shows_its_boats_score_and_its_chance_on_each_line():
    cards = list(blocks_in(pack(riverkit.read_river(BROOK))["players"], BoatCard))
    assert [(it.name, it.score) for it in cards] == [("Minnow", 15), ("Teal", 13)]
    # Under 13: 160 of the 216 throws of 3d6, 435 of the 1,296 of 4d6, and 762 of the 7,776 of 5d6.
    type_4 = [row[3] for row in cards[1].odds.rows]
    assert type_4 == ["3d6 74%", "4d6 34%", "5d6 10%"]


def test_the_briefing_gives_the_worked_cases_figures():
    river = replace(WORKED, landings=tuple(replace(it, minutes=15) for it in WORKED.landings))
    words = said(section(river, "Briefing"))
    assert "7% rowing plain and 32% with good lines" in words
    assert "would have 61%, or 95% with good lines." in words
    assert "95% with one and 56% with two." in words


@pytest.mark.parametrize(
    ("deadline", "verdict"), [(30, "all but hopeless"), (105, "all but won"), (85, "an easy race")]
)
def test_the_briefing_judges_the_river_as_it_stands(deadline, verdict):
    rolled = riverkit.roll_river("x", segments=2, errand="none").rolled
    beck = replace(riverkit.load_river(EXAMPLES / "quarry.toml"), deadline=deadline, rolled=rolled)
    calm = replace(beck, segments=(replace(beck.segments[0], next=()),), landings=())
    words = said(section(calm, "Briefing"))
    assert verdict in words
    assert "Rolled to be" not in words


def test_the_title_page_says_whom_and_which_story_it_is_for():
    river = choose.with_story_chosen(wild("x", 2, level=3, errand=Errand("gallows", "gallows-hart")))
    made = pack(river, stats="bx")
    (ours,), (theirs,) = (blocks_in(made[name], Masthead) for name in ("gm", "players"))
    assert ours.audience == "For 6 characters of level 3 · Basic and Expert"
    assert ours.alias == "or, The White Hart’s Ears"
    assert (theirs.audience, theirs.alias) == ("", "")


def test_a_landing_gives_its_own_minutes_and_the_story_says_where_each_prize_lies():
    cards = {it.anchor: said(it) for it in blocks_in(section(WORKED, "Scenes"), Card)}
    assert "Sure way, 15m." in cards["landing-1A"]
    assert "Sure way, 30m." in cards["landing-3B"]
    assert "Prize: a boot." in cards["landing-3B"]
    told = choose.with_story_chosen(replace(WORKED, errand=Errand("gallows", "gallows-beard")))
    assert "A stick. At 1A, on the obvious route." in said(section(told, "The story"))
    assert "A boot. At 3B, off the obvious route." in said(section(told, "The story"))


def test_each_ending_stands_under_its_own_heading():
    river = choose.with_story_chosen(wild("x", 2, errand=Errand("gallows", "gallows-hart")))
    cards = {it.title: said(it) for it in blocks_in(section(river, "Endings"), Card)}
    assert len(cards) == 6
    assert "Somebody starts to laugh" in cards["Late, with three or more"]
    assert "There is a terrible silence" in cards["On time, with three or more"]


def test_a_short_river_claims_nothing_of_days_or_dawn():
    for errand in (None, Errand("gallows"), Errand("cure"), Errand("warning")):
        river = choose.with_story_chosen(wild("x", 2, errand=errand))
        words = said([section(river, "Briefing"), pack(river)["players"]]).lower()
        assert [claim for claim in ("dawn", "days by road", "takes days") if claim in words] == []


def test_the_log_gives_a_command_that_can_be_pasted():
    log = section(WORKED, "The log", paper="a4", layout="booklet", source="my $5 river.toml")
    assert "flipping on the short edge" in said(log)
    assert "riverkit pack 'my $5 river.toml' --level 5 --paper a4 --layout booklet" in said(log)


def test_only_the_chosen_rules_are_printed():
    titles = [it.title for it in pack(riverkit.read_river(BROOK), tactics="swim")["gm"].sections]
    assert ("Swimmers" in titles, "Boats on the grid" in titles, "The story" in titles) == (True, False, False)


def straight_river(*waters, **changes):
    last = len(waters)
    segments = (Segment(f"{n}A", water, next=(f"{n + 1}A",) if n < last else ()) for n, water in enumerate(waters, 1))
    return replace(riverkit.River(tuple(segments), 360), **changes)


def test_the_logs_pace_allows_for_a_portage_and_its_hit_points_are_the_partys():
    crew = (Person("Ada", 14, 9, hp=7), Person("Bo", 14, 9))
    river = straight_river("blocked", 1, 1, boats=(PartyBoat(0, "Eel", crew),))
    way, people, _ = blocks_in(section(river, "The log"), Form)
    assert [row[-1] for row in way.rows] == ["3h", "4h30", "6h"]
    assert [row[:3] for row in people.rows] == [("Eel", "Ada", "7"), ("Eel", "Bo", "")]


def test_the_briefing_says_what_capsizes_will_cost_and_warns_a_frail_party():
    """A boat of 14 fails Type 5 85% of the time: 3.4 capsizes in four tries, at 1.5 damage each."""
    briefings = [section(straight_river(5, 5, 5, 5, level=level), "Briefing") for level in (1, 5)]
    assert next(blocks_in(briefings[0], Table)).rows[0] == ("Boat 1", "14", "about 3", "about 5")
    assert ["Capsizes will hurt" in said(it) for it in briefings] == [True, False]


def test_the_briefing_warns_of_deception_on_the_obvious_route_and_of_forks_with_no_way_by_water():
    beck = riverkit.load_river(EXAMPLES / "quarry.toml")
    first, left, right = beck.segments

    def warned(one, other):
        return said(section(replace(beck, segments=(first, replace(left, **one), replace(right, **other))), "Briefing"))

    assert "obvious route: 2A is really Type 1." in warned({"water": 1, "looks": 5}, {"water": 3, "looks": 1})
    assert "after 1A, 2A and 2B are both portages" in warned({"water": "blocked"}, {"water": "waterfall"})
    assert "both portages" not in warned({"water": "blocked"}, {})


def test_the_key_shows_a_landing_from_afar_and_says_which_monsters_are_not_a_fight():
    def entries(level):
        river = replace(WORKED, level=level, landings=(Landing("2A", scene="stranded-sturgeon"),))
        return {it.id: it for it in blocks_in(section(river, "The key"), Entry)}

    assert entries(1)["2A"].aloud.endswith(library.STOCK.landings["stranded-sturgeon"].scene.afar)
    assert [said(entries(level)["3A"].notes) for level in (1, 5)] == [
        "Not a fight: 2 giant otters.",
        "Monster: 2 giant otters.",
    ]


def test_what_a_landing_changes_is_printed_again_where_it_happens():
    river = replace(WORKED, errand=Errand("gallows"), landings=(Landing("2A", scene="stranded-sturgeon"),))
    assert ["sturgeon" in said(section(river, title)) for title in ("The last narrows", "Endings")] == [True, False]


def labels(sketch):
    for mark in sketch.marks:
        yield from labels(mark.sketch) if isinstance(mark, Inset) else [mark] if isinstance(mark, Label) else []


def test_the_map_shows_the_true_water_and_the_chart_only_what_the_fishers_know():
    river = choose.with_story_chosen(straight_river(2, 3, 4, 5, errand=Errand("gallows")))
    river = replace(river, segments=tuple(replace(it, looks=1) for it in river.segments))
    (drawn,) = section(river, "The map").blocks[0].draw(536, 660)
    assert [it.text for it in labels(drawn) if it.size == 9.5 and it.text.isdigit()][:4] == ["2", "3", "4", "5"]
    (chart,) = next(blocks_in(pack(river)["chart"], Figure)).strips(730)
    assert len([it.text for it in labels(chart) if it.text.isdigit()]) == 1
