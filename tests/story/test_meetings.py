"""Encounters: fitted to the party, whole as scenes, and steady under edits."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest
from page_text import text_of
from support import documents, wild

import riverkit
from riverkit import content
from riverkit.api.summary import odds_json
from riverkit.base.printing import Printing
from riverkit.dice import Scripted, Throw
from riverkit.river.bestiary import DEEP_TABLE, KINDS, STOCK_KINDS, MonsterKind
from riverkit.river.model import Monster, River, Segment
from riverkit.river.odds import knockout_risks
from riverkit.river.party import PartyBoat
from riverkit.rules import level
from riverkit.rules.journey import Person
from riverkit.rules.meeting import opening
from riverkit.story.choose import errand_of, with_story_chosen
from riverkit.story.choose_meetings import situation_names, situations, with_situations
from riverkit.story.editions import EDITIONS, edition_for
from riverkit.story.meetings import (
    deep_advice,
    meetings_of,
)
from riverkit.story.slots import SlotFiller, words_for

HERON = PartyBoat(
    crew=(Person("Ash", 15, 11), Person("Bo", 9, 14), Person("Old Wen", passenger=True))
)
DAB = PartyBoat(crew=(Person("Cass", 12, 12, hp=2), Person("Dun", 12, 12, hp=4)))
SHORT = River(
    (
        Segment("1A", 2, ("2A", "2B")),
        Segment("2A", 2, ("3A",), looks=4),
        Segment("2B", 3, ("3B", "3C")),
        Segment("3A", 3, ("4A",), monster=Monster("giant otter", (21, 17))),
        Segment("3B", 5, ("4A",)),
        Segment("3C", "waterfall", ("4B",)),
        Segment("4A", 4),
        Segment("4B", 1),
    ),
    225,
    (HERON, DAB),
    level=1,
)
# What one of each costs, written out afresh: Hit Dice, with two more for a stroke; and experience.
COSTS = {
    "giant beaver": (4, 50),
    "giant crab": (3, 25),
    "crocodile": (3, 100),
    "giant eagle": (4, 200),
    "giant otter": (5, 200),
    "roc": (18, 7200),
    "giant snapping turtle": (10, 450),
    "giant wasp": (6, 100),
    "water weird": (5, 1800),
}
XP_EACH = {1: 75, 5: 750, 11: 2900, 17: 7200}
RIVERS = [wild(seed) for seed in range(50)]


def met(river, stats="classic"):
    edition = edition_for(stats, river.level)
    return meetings_of(river, edition, SlotFiller(words_for(river), edition))


def lone(kind, number, scene="", **changes):
    segment = Segment("1A", 2, monster=Monster(kind.name, (7,) * number, scene))
    return River(
        (segment,), 60, monsters=() if kind is KINDS.get(kind.name) else (kind,), **changes
    )


def test_the_worked_case():
    figures = odds_json(SHORT, None)
    down = [(it["name"], it["hp"], round(it["chance"], 6)) for it in figures["obvious"]["down"]]
    assert down == [("Cass", 2, 0.530232), ("Dun", 4, 0.123702)]
    otters = {"segment": "3A", "kind": "giant otter", "number": 2}
    assert figures["encounters"] == [otters | {"fighting": 0, "rating": "not a fight"}]
    assert odds_json(SHORT, None, "5e")["encounters"] == [
        otters | {"fighting": 1, "rating": "fight"}
    ]


def test_the_pack_prints_the_worked_case():
    classic, fifth = (
        text_of(documents(SHORT, Printing(stats=stats))["gm"]) for stats in ("classic", "5e")
    )
    assert re.search(r"Cass\D+(2\D+)?53%", classic)
    assert re.search(r"Dun\D+(4\D+)?12%", classic)
    for wanted in ("Not a fight", "Getting away", "If the party stays"):
        assert wanted in classic
    assert "CR 1 (200 XP)" in fifth
    assert "If the party stays" not in fifth


def test_down_in_one_segment():
    """A boat of 12 capsizes in Type 2 one time in 36, and 1d4-1 is 2 or more half the time."""
    crew = (*DAB.crew, Person("Eve", 12, 12, hp=0), Person("Fay", 12, 12))
    river = River((Segment("1A", 2),), 60, (PartyBoat(crew=crew),))
    assert knockout_risks(river, ["1A"]) == [
        ("Cass", 2, Fraction(1, 72)),
        ("Dun", 4, 0),
        ("Eve", 0, 1),
    ]


@pytest.mark.parametrize("party_level", XP_EACH)
@pytest.mark.parametrize("stats", EDITIONS)
def test_no_fight_is_over_its_budget_and_all_else_has_a_way_out(stats, party_level):
    budget, most = (
        (6 * XP_EACH[party_level], 12) if stats.startswith("5e") else (4 * party_level, 1000)
    )
    for river in RIVERS:
        for id, meeting in met(replace(river, level=party_level), stats).items():
            monster = river.by_id[id].monster
            cost = COSTS[monster.kind][stats.startswith("5e")]
            number = len(monster.hit_points)
            assert meeting.fighting == min(budget // cost, number, most)
            assert (meeting.rating == "not a fight") == meeting.deadly == (cost > budget)
            assert (meeting.rating == "easy") == (4 * number * cost < budget)
            assert len(meeting.hit_points) in (
                (1, number) if meeting.deadly else (meeting.fighting,)
            )
            assert meeting.threat
            assert meeting.escape
            assert meeting.rest or meeting.fighting in (0, number)


@pytest.mark.parametrize(
    ("dice", "cost"),
    [
        ("1d4", Fraction(1, 2)),
        ("1d8-1", Fraction(1, 2)),
        ("1d8", 1),
        ("4d8+9", 4),
        ("5d10", 5),
        ("27", 6),
        ("1d31+44", 13),
        ("1", 0.5),
    ],
)
def test_what_hit_dice_cost(dice, cost):
    assert level.by_hit_dice(Throw.of(dice)).cost == cost
    assert level.by_hit_dice(Throw.of(dice), at_a_stroke=True).cost == cost + 2


@pytest.mark.parametrize("sides", [2, 4, 6, 8, 10, 12, 20])
def test_a_plus_is_ignored_on_every_real_die(sides):
    assert level.by_hit_dice(Throw(1, sides, 20)).cost == 1


def test_a_leader_takes_a_place_and_part_of_the_budget():
    party = level.Party(5, 4)
    bandit = level.by_challenge("1/8")
    assert party.can_take(bandit, beside=level.by_challenge("2")) == 7
    assert party.can_take(bandit, beside=level.by_challenge("7")) == 4
    assert party.can_take(bandit, beside=level.by_challenge("8")) == 0


@pytest.mark.parametrize("party_level", [0, 21])
def test_a_level_out_of_range_is_refused(party_level):
    with pytest.raises(riverkit.RiverkitError, match="from 1 to 20"):
        level.Party(party_level, 6).budget("XP")


def test_a_users_monster_goes_by_its_challenge_rating_in_fifth_edition():
    hag = MonsterKind("hag", hit_dice=Throw(7, 8))
    assert met(lone(hag, 9), "5e")["1A"].fighting == 2
    assert met(lone(replace(hag, cr="3"), 9), "5e")["1A"].fighting == 6
    assert met(lone(replace(hag, cr="3"), 9), "bx")["1A"].fighting == 2


@pytest.mark.parametrize(
    "kind",
    [*STOCK_KINDS.values(), MonsterKind("harpy"), MonsterKind("ogre", doing=("It fishes.",))],
    ids=lambda it: it.name,
)
def test_every_situation_reads_whole(kind):
    deck = situations(lone(kind, 1), kind)
    assert len(deck) >= (3 if kind.name == "ogre" else 6)
    assert (
        len({it.sign for it in deck.values()})
        == len({it.wants for it in deck.values()})
        == len(deck)
    )
    assert sum(it.fewest == 1 and not it.water for it in deck.values()) >= 2
    for name, situation in deck.items():
        for number, party_level in ((situation.fewest, 1), (30, 5)):
            river = lone(kind, number, name, level=party_level)
            assert situation_names(river) == {"1A": name}
            meeting = met(river)["1A"]
            assert not re.search("[{}]", text_of(meeting))
            assert len(meeting.read_aloud.split()) <= 50
            assert len(meeting.ways) >= 2
            assert all(
                bool(way.fail) == bool(re.search(r"check|save", way.text)) for way in meeting.ways
            )


def test_no_file_of_situations_goes_unused():
    files = {file.stem for file in (content.FOLDER / "meetings").glob("*.toml")}
    assert files == {name.replace(" ", "-") for name in STOCK_KINDS} | {"any", "own"}


def test_one_left_over_is_spoken_of_as_one():
    assert met(lone(KINDS["roc"], 2, "shadow"))["1A"].rest.startswith("One more wheels above")
    assert met(lone(KINDS["giant beaver"], 40, "toll-dam"))["1A"].rest.startswith(
        "35 more line the dam"
    )


def test_where_all_fight_the_scene_still_says_where_they_are():
    meeting = met(lone(KINDS["giant eagle"], 3, "hooded"))["1A"]
    assert meeting.fighting == 3
    assert meeting.rest == "All but one join in round 2."
    assert met(lone(KINDS["giant eagle"], 1, "hooded"))["1A"].rest == ""


def test_foes_that_were_all_read_aloud_are_not_said_to_be_out_of_sight():
    meeting = met(lone(MonsterKind("goblin"), 3, "tribute"))["1A"]
    assert (meeting.fighting, meeting.rest) == (3, "")


def test_breaking_off_goes_by_the_number_who_fight():
    ogres = lone(MonsterKind("ogre", hit_dice=Throw(4, 8)), 9, "tribute")
    assert met(replace(ogres, level=1))["1A"].breaks == "when it has the pie."
    assert met(ogres)["1A"].breaks == "when they have the pie."


@pytest.mark.parametrize(
    ("number", "wanted"),
    [(1, "comes a lone ogre."), (3, "come three ogres."), (40, "come a great many ogres.")],
)
def test_what_is_read_aloud_counts_in_words(number, wanted):
    assert wanted in met(lone(MonsterKind("ogre"), number, "tribute"))["1A"].read_aloud


def test_a_monster_that_climbs_aboard_is_neither_far_off_nor_surprised():
    for seed in range(12):
        meeting = met(lone(KINDS["giant otter"], 2, "the-present", seed=str(seed)))["1A"]
        assert meeting.place == "right at the boats."
        assert meeting.surprised != "foes"


@pytest.mark.parametrize(("below", "said"), [((1, "waterfall"), True), ((1, 3), False), ((), True)])
def test_a_price_in_hazard_rolls_is_not_free_where_none_is_left(below, said):
    waters = (4, *below)
    segments = [
        Segment(f"{column}A", water, (f"{column + 1}A",) if column < len(waters) else ())
        for column, water in enumerate(waters, 1)
    ]
    segments[0] = replace(segments[0], monster=Monster("giant otter", (7, 7), "mud-slide"))
    assert ("misses its first round" in met(River(tuple(segments), 60))["1A"].late_price) == said


def test_the_old_editions_are_told_what_a_water_weirds_grip_does():
    weird = lone(KINDS["water weird"], 1)
    assert "takes 1d10 damage each round" in text_of(met(weird, "bx")["1A"].figures)
    assert "dragged under" not in text_of(met(weird, "5e")["1A"].figures)


@pytest.mark.parametrize("kind", [MonsterKind("naiad"), KINDS["crocodile"]], ids=["own", "stock"])
def test_a_users_own_words_come_first_and_stay_as_typed(kind):
    meeting = met(
        lone(replace(kind, doing=("She counts {town} <b>coins</b>.",), way_past="Sing {heal}"), 1)
    )["1A"]
    assert not meeting.read_aloud
    assert meeting.doing == "She counts {town} <b>coins</b>."
    assert meeting.ways[0].text.startswith("Sing {heal}. If it needs a roll")
    assert len(meeting.ways) == 3


@pytest.mark.parametrize("errand", [None, "cure"])
def test_an_edit_to_one_segment_changes_no_other(errand):
    for river in RIVERS[:4]:
        river = with_story_chosen(replace(river, errand=errand and errand_of(errand)))
        before = met(river)
        for monster in (None, *(Monster(name, (5,) * 9) for name in KINDS)):
            edited = replace(
                river, segments=(replace(river.segments[0], monster=monster), *river.segments[1:])
            )
            after = met(with_story_chosen(edited))
            assert all(
                after[id]._replace(again="") == it._replace(again="")
                for id, it in before.items()
                if id != "1A"
            )


def test_situations_seldom_repeat_and_saved_ones_never_need_to():
    def repeats(river):
        drawn = Counter(
            (river.by_id[id].monster.kind, name) for id, name in situation_names(river).items()
        )
        return drawn.total() - len(drawn)

    assert sum(map(repeats, RIVERS)) < sum(len(situation_names(river)) for river in RIVERS) / 20
    assert sum(repeats(with_situations(river)) for river in RIVERS) == 0


def test_a_saved_situation_that_no_longer_suits_gives_way():
    assert situation_names(lone(KINDS["giant beaver"], 1, "lodge-war"))["1A"] in (
        "timber-taster",
        "last-leg",
    )


def test_a_peaceable_creature_is_hostile_for_a_reason():
    meetings = [met(lone(KINDS["giant beaver"], 4, seed=str(seed)))["1A"] for seed in range(20)]
    assert {(it.mood, it.roused) for it in meetings} == {
        ("hostile", "the lodge is near, so"),
        ("unsure", ""),
        ("willing", ""),
    }


def with_monsters(**kinds):
    monsters = {id.removeprefix("at_"): Monster(kind, (7, 7)) for id, kind in kinds.items()}
    return replace(
        SHORT, segments=tuple(replace(it, monster=monsters.get(it.id)) for it in SHORT.segments)
    )


def test_a_meeting_knows_only_of_one_that_the_party_can_have_had():
    meetings = met(
        with_monsters(
            at_2A="roc", at_2B="crocodile", at_3A="roc", at_3B="roc", at_4A="roc", at_4B="roc"
        )
    )
    said = {id: it.again.partition(": ") for id, it in meetings.items() if it.again}
    assert {id: it[0] for id, it in said.items()} == {
        "3A": "If they met those at 2A",
        "4A": "If they met those at 3B",
    }
    assert said["3A"][2] != said["4A"][2]


def test_each_person_counts_at_their_own_level():
    # Two thirds of 9 + 3 levels is 8 Hit Dice: two crabs, of 3 each. At level 3 alone it is 4: one
    # crab.
    boats = (PartyBoat(crew=(Person("Al", 12, 12, level=9), Person("Bo", 12, 12))),)
    assert met(lone(KINDS["giant crab"], 6, boats=boats, level=3))["1A"].fighting == 2


@pytest.mark.parametrize(
    ("party_level", "other", "table", "advised"),
    [
        (8, "giant crab", (), True),
        (7, "giant crab", (), False),
        (8, "roc", (), False),
        (8, "giant crab", DEEP_TABLE, False),
    ],
)
def test_the_deep_table_is_suggested_where_most_fights_are_easy(party_level, other, table, advised):
    river = replace(
        with_monsters(at_2A="giant crab", at_3A=other), boats=(PartyBoat(14),) * 2, monsters=table
    )
    assert bool(deep_advice(river, edition_for("bx", party_level))) == advised


@pytest.mark.parametrize(
    ("size", "own_levels", "shown"),
    [
        (5, (), "level 5"),
        (5, (9,), "levels 5 and 9"),
        (2, (9, 9), "level 9"),
        (4, (9, 3), "levels 3, 5 and 9"),
    ],
)
def test_a_party_shows_each_level_that_it_has(size, own_levels, shown):
    assert level.Party(5, size, own_levels).levels_text == shown


def with_own_situation(number, **keys):
    """Otters, in a scene of the user's own if it suits them."""
    own = replace(next(iter(situations(SHORT, KINDS["giant otter"]).values())), water="", **keys)
    content = replace(SHORT.content, meetings={"giant-otter": {"own": own}})
    return lone(KINDS["giant otter"], number, content=content)


@pytest.mark.parametrize(("number", "suits"), [(2, False), (3, True), (4, True)])
def test_a_scene_needs_its_fewest_creatures_and_no_more(number, suits):
    assert (situation_names(with_own_situation(number, fewest=3))["1A"] == "own") == suits


def test_a_meeting_with_no_loot_has_nothing_worth_taking():
    meeting = met(with_own_situation(3, fewest=1, loot="", loot_gives=()))["1A"]
    assert (meeting.loot, meeting.loot_gives) == ("", ())


@pytest.mark.parametrize(
    ("number", "fewest", "rest"),
    [
        (1, 1, ""),
        (2, 1, "All but one join in round 2."),
        (2, 2, ""),
        (4, 2, ""),
        (5, 1, "One more waits."),
        (6, 1, "2 more wait."),
    ],
)
def test_the_rest_are_those_beyond_the_four_otters_that_fight(number, fewest, rest):
    river = with_own_situation(number, fewest=fewest, read_aloud="A splash.", rest="{waits/wait}.")
    assert met(river)["1A"].rest == rest


@pytest.mark.parametrize(
    ("dice", "rating"), [(4, "easy"), (5, "fight"), (20, "fight"), (21, "not a fight")]
)
def test_easy_is_under_a_quarter_of_the_budget_and_a_fight_may_take_it_all(dice, rating):
    assert level.Party(5, 6).meet(1, level.by_hit_dice(Throw(dice, 8))).rating == rating


@pytest.mark.parametrize(
    ("total", "mood"), [(5, "hostile"), (6, "unsure"), (8, "unsure"), (9, "willing")]
)
def test_the_edges_of_each_mood(total, mood):
    assert opening(Scripted(1, 6, 1, 4, total - 4)).mood == mood


def test_a_heading_counts_those_in_the_scene_and_only_they_have_hit_points():
    """Four otters fight. A situation that needs five shows all six, and says how many fight."""
    few, all_six = (
        met(with_own_situation(6, fewest=it, read_aloud="{foes}.", rest="{waits/wait}."))["1A"]
        for it in (1, 5)
    )
    assert (few.foes, few.read_aloud) == ("4 giant otters", "Four giant otters.")
    assert (all_six.foes, all_six.rest) == ("6 giant otters", "Only 4 fight. The other 2 wait.")
    assert len(few.hit_points) == len(all_six.hit_points) == 4
