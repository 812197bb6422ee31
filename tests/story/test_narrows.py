"""adventure-narrows: the foes fit the party, stand where they can, and every plan can be run from
its spread.
"""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache
from io import BytesIO
from itertools import chain, cycle, product
from math import dist
from random import Random

import pytest
from pypdf import PdfReader
from support import clean_line

from riverkit import content, load_river, roll_river, save_river
from riverkit.base.printing import Printing
from riverkit.base.text import words_of
from riverkit.dice import Seeded, Throw
from riverkit.drawing.battle.gm_overlay import marked_map
from riverkit.drawing.big_water import rapid_sketch
from riverkit.rapids.grid import BANK, BOULDER, Grid
from riverkit.rapids.motion import fits
from riverkit.render.pdf.bind import pdf
from riverkit.river.bestiary import MonsterKind
from riverkit.river.errand import FIGHTS, Landing, Later, Scene, Villain
from riverkit.river.model import BattleMap, River, Segment
from riverkit.river.party import PartyBoat
from riverkit.river.rapid import BigWater, Channel, Rapid
from riverkit.rules.boats import ROWBOAT, SITES
from riverkit.rules.effects import EDGES, Edge
from riverkit.rules.journey import Person
from riverkit.rules.level import Party
from riverkit.story.adventure import adventure_of
from riverkit.story.choose import errand_of, with_story_chosen
from riverkit.story.editions import EDITIONS, edition_for
from riverkit.story.narrows.band import hire
from riverkit.story.narrows.ground import LEFT, RIGHT, Focus, Ground
from riverkit.story.narrows.plans import plan_for, suited
from riverkit.view.document import Aloud, Card, Columns, Document, Heading, Para, Tally
from riverkit.view.gm.narrows import narrows

PLANS = content.load("narrows/plans")
RIVER = River((Segment("1A", 1, ("2A",)), Segment("2A", 1)), 120, seed="otter")
PINCH = """
    ############
    ......######
    .......#####
    ............
    ......O.....
    ............
    ........####
    ############
"""


@cache
def adventure(stats="classic", errand="gallows", level=5, seed="otter", **battle_map):
    told = errand and errand_of(errand)
    return adventure_of(
        replace(RIVER, seed=seed, level=level, errand=told, battle_map=BattleMap(**battle_map)),
        stats,
    )


def flat(blocks):
    for block in blocks:
        yield block
        if isinstance(block, Card | Columns):
            yield from flat(block.blocks)


def said_in(blocks):
    texts = (words_of(it.text) for it in flat(blocks) if isinstance(it, Aloud | Para | Heading))
    return "\n".join(texts).replace("\N{NO-BREAK SPACE}", " ")


def text_of(made):
    return said_in(narrows(made).blocks)


def cards_of(made):
    return {it.anchor: it for it in flat(narrows(made).blocks) if isinstance(it, Card)}


def band(stats, level, size=6):
    return hire(Party(level, size), edition_for(stats, level), Seeded("band"))


@pytest.mark.parametrize(
    ("stats", "level", "budget", "cost", "hirelings"),
    [
        ("5e", 1, 6 * 75, 100 + 8 * 25, 8),  # a thug and bandits
        ("5e", 5, 6 * 750, 1800 + 3 * 700 + 3 * 100, 6),  # a gladiator, veterans and scouts
        ("5e", 11, 6 * 2900, 3900 + 4 * 1800 + 4 * 700, 8),  # an assassin, gladiators and veterans
        ("5e", 17, 6 * 7200, 3900 + 6 * 1800 + 5 * 3900, 11),
        *(
            (stats, *figures)
            for stats in ("classic", "bx")
            for figures in (
                (1, 4, 1 + 6 / 2, 6),
                (5, 20, 5 + 7 * 2, 7),
                (11, 44, 10 + 6 * 5, 6),
                (17, 68, 15 + 6 * 8, 6),
            )
        ),
    ],
)
def test_the_band_for_a_party_of_six(stats, level, budget, cost, hirelings):
    hired = band(stats, level)
    assert (hired.budget, hired.cost, len(hired.foes) - 1) == (budget, cost, hirelings)


@pytest.mark.parametrize("stats", EDITIONS)
def test_no_party_meets_more_than_it_can_take(stats):
    for level in (1, 2, 3, 5, 8, 11, 17, 20):
        for size in (1, 2, 3, 4, 6, 36):
            hired = band(stats, level, size)
            assert hired.cost <= hired.budget
            assert 1 <= sum(foe.fights for foe in hired.foes) <= min(2 * size, 12)
            assert min(len(hired.of("bruiser")), len(hired.of("archer"))) >= 2
            if size <= 6:
                assert hired.cost > hired.budget / 4, "that would be an easy fight"


def test_those_beyond_the_budget_only_haul():
    made = adventure_of(replace(RIVER, level=1, boats=(PartyBoat(crew=(Person("Ann", 12, 12),)),)))
    assert [foe.label for foe in made.narrows.band.foes if foe.fights] == ["Captain"]
    assert "1, 2, 3 and 4 only work the trap" in text_of(made)
    assert "only work" not in text_of(adventure())


def test_fifth_edition_has_the_srds_hit_points():
    tallies = [
        list(it.hit_points) for it in flat(narrows(adventure("5e")).blocks) if isinstance(it, Tally)
    ]
    assert tallies == [[112], [58] * 3, [16] * 3]


def assert_well_placed(made):
    grid = made.site.grid
    places = made.narrows.places
    aboard = places.boat.squares() if places.boat else []
    posts = [post for post in places.foes.values() if post]
    marked = [*posts, *places.holds.values(), places.trap]
    assert len(set(marked)) == len(marked)
    assert all(0 <= x < grid.width and -1 <= y <= grid.height for x, y in marked)
    assert all(post in aboard or grid.at(*post) in (BANK, BOULDER) for post in posts)
    assert all(grid.at(*hold) == BANK for hold in places.holds.values())
    hulls = [body for body in (*places.starts, places.boat) if body]
    assert all(fits(grid, body) for body in hulls)
    covered = [square for body in hulls for square in body.squares()]
    assert len(set(covered)) == len(covered)
    assert places.foes["Captain"]


@pytest.mark.parametrize("site", SITES)
def test_every_plan_that_suits_a_site_can_be_run_there(site):
    ground = Ground(adventure(site=site).site.grid)
    printings = cycle((("classic", "cure"), ("bx", None), ("5e", "warning")))
    for plan, (stats, errand) in zip(suited(ground), printings, strict=False):
        made = adventure(stats, errand, site=site, plan=plan, grid=ground.grid)
        places = made.narrows.places
        text = text_of(made)
        assert made.narrows.plan == plan
        assert_well_placed(made)
        assert all(places.foes.values())
        assert list(places.holds) == ["X", "Y", "Z"]
        assert max(places.holds, key=places.holds.get) == "Z"
        assert all(ground.berth(hold, ROWBOAT) for hold in places.holds.values())
        assert places.starts[0] == clean_line(made.site).track[0]
        assert not re.search(r"[{}]|  | [.,;]|\.\.", text)


def test_every_way_of_saying_a_thing_is_whole():
    scene = content.load("narrows/scene")
    openings = product(scene["words"]["arrival"], chain(*scene["sights"].values()))
    longest_arrival = max(len(f"{arrival} {sight}".split()) for arrival, sight in openings)
    known = {"near", "far", "prize", "ringleader"}
    for entry in PLANS.values():
        assert len(entry["rounds"]) == 3
        assert set(entry["words"]) == {
            "aloud",
            "early",
            "unready",
            "tell",
            "trap",
            "through",
            "opening",
            "fails",
            "gives_up",
        }
        assert all(longest_arrival + len(text.split()) <= 50 for text in entry["words"]["aloud"])
        assert longest_arrival + len(entry["words"]["early"].split()) <= 50
        ways = [
            way
            for said in entry["words"].values()
            for way in ([said] if isinstance(said, str) else said)
        ]
        for text in (*ways, *entry["rounds"]):
            for stats in EDITIONS:
                assert "{" not in adventure(stats).tell(text, **dict.fromkeys(known, ""))


def test_the_seed_chooses_among_several_plans_for_each_site_and_none_is_unused():
    chosen = {}
    for site in SITES:
        ground = Ground(adventure(site=site).site.grid)
        chosen[site] = {
            plan_for(ground, BattleMap(site=site), str(seed)).name for seed in range(40)
        }
        assert len(chosen[site]) >= 4
    assert set().union(*chosen.values()) == set(PLANS)
    assert "castaway" not in chosen["gorge"]


def test_a_drawn_map_is_read_for_its_gap_and_its_rock():
    ground = Ground(Grid.read(PINCH))
    # Column 9 is the first that is three squares wide, and has more land above it than below.
    assert ground.focus("gap") == Focus(8, LEFT)
    assert ground.focus("rock") == Focus(6, LEFT, perches=((6, 4),))
    assert set(suited(ground)) == {"chain", "boarders", "ram", "castaway", "smoke"}
    places = adventure(grid=Grid.read(PINCH), plan="chain").narrows.places
    assert (places.trap, places.water, places.foes["Captain"]) == ((8, 2), range(8, 9), (9, 2))
    assert ground.edge(8, RIGHT) == (8, 6)


ODD_MAPS = [
    "...\n...\n...",
    "###\n###\n###",
    "OOO\nOOO\nOOO",
    "###\n#.#\n###",
    "#..\n#..\n#..",
    "vvv\n|||\n^^^",
]


def scribble(seed):
    dice = Random(seed)
    width = dice.randint(3, 26)
    height = dice.randint(3, 9)
    return "\n".join(
        "".join(dice.choices(".~*|^vO#", (9, 9, 1, 1, 1, 1, 2, 5), k=width)) for _ in range(height)
    )


@pytest.mark.parametrize(
    "drawn", [PINCH, *ODD_MAPS, "\n".join(["." * 60] * 3), *map(scribble, range(12))]
)
def test_any_drawn_map_gets_sensible_places(drawn):
    grid = Grid.read(drawn)
    for plan in suited(Ground(grid)):
        made = adventure("5e", level=17, grid=grid, plan=plan, fleet=("raft", "canoe"))
        assert_well_placed(made)
        assert "{" not in text_of(made)
        assert marked_map(made.site, made.narrows, 500, 256).height < 400


def test_a_second_boat_starts_clear_of_the_first_ones_line():
    # The only clean line rows from row 3 to row 2. Rows 4 and 5 keep out of its way, and row 5 is
    # the drier.
    drawn = Grid.read(
        "############\n...*........\n.........*..\n...*.....*..\n...*........\n############"
    )
    made = adventure(grid=drawn, plan="chain")
    assert [body.y + 1 for body in made.narrows.places.starts] == [3, 5]


def test_a_plan_that_the_map_cannot_hold_gives_way_and_says_so():
    made = adventure(grid=Grid.read(PINCH), plan="archers")
    assert made.narrows.plan != "archers"
    assert "This map has no place for the plan “archers”." in text_of(made)
    assert "has no place for" not in text_of(adventure(grid=Grid.read(PINCH)))


def test_the_plan_is_saved_only_with_an_errand():
    mapped = replace(RIVER, battle_map=BattleMap(grid=Grid.read(PINCH)))
    saved = with_story_chosen(replace(mapped, errand=errand_of("cure")))
    assert saved.battle_map.plan == adventure_of(mapped).narrows.plan
    assert adventure_of(replace(saved, seed="another")).narrows.plan == saved.battle_map.plan
    assert with_story_chosen(mapped).battle_map.plan == ""


def test_the_captain_is_the_errands_or_else_a_pirate():
    hired = adventure()
    pirates = adventure(errand=None)
    assert hired.narrows.captain.name == hired.river.errand.cast["captain"]
    assert hired.tale.plot.prizes[-1].carried in text_of(hired)
    assert pirates.narrows.captain.part.role == "the river pirate"
    assert "prize" not in text_of(pirates)
    assert "It takes 30 minutes, with no rings." in text_of(pirates)
    assert "That, or a lost boat, costs 15 minutes." in text_of(hired)


def test_a_map_edited_in_the_saved_file_is_kept_and_the_foes_move_to_suit_it(tmp_path):
    path = tmp_path / "river.toml"
    straight_reach = ["#" * 20, *["." * 20] * 6, "#" * 20]
    battle_map = BattleMap(grid=Grid.read("\n".join(straight_reach)), plan="chain")
    save_river(
        with_story_chosen(replace(RIVER, errand=errand_of("cure"), battle_map=battle_map)), path
    )
    # The first column of the middle stretch, where every column is as wide as the next.
    assert adventure_of(load_river(path)).narrows.places.trap == (8, 0)

    spit = "." * 12 + "##" + "." * 6
    path.write_text(path.read_text("utf-8").replace(" ".join("." * 20), " ".join(spit), 2), "utf-8")
    made = adventure_of(load_river(path))
    assert made.site.grid == Grid.read(
        "\n".join([straight_reach[0], spit, spit, *straight_reach[3:]])
    )
    assert made.narrows.places.trap == (12, 2)
    assert_well_placed(made)


@cache
def rolled(seed="amber-pike-7", **options):
    return roll_river(seed, **options)


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(
    ("plan", "site", "stats", "level", "fleet"),
    [
        ("ram", "narrows", "5e", 17, ("raft", "rowboat", "canoe")),
        ("stones", "bridge", "5e24", 17, ("raft", "rowboat", "canoe")),
        ("boarders", "gorge", "classic", 5, ("rowboat",) * 6),
        ("smoke", "weir", "bx", 1, ("raft", "canoe", "canoe")),
    ],
)
def test_a_full_narrows_fits_a_spread(plan, site, stats, level, fleet, paper):
    asked = BattleMap(site=site, plan=plan, fleet=fleet, grid=adventure(site=site).site.grid)
    spread = narrows(adventure_of(replace(rolled(), level=level, battle_map=asked), stats))
    printed = pdf(Document("Narrows", [replace(spread, sheets=2)]), Printing(paper=paper))
    left, right = (page.extract_text() for page in PdfReader(BytesIO(printed)).pages)
    assert "Ahead: caught unready" in left
    assert "How it ends" in right


def test_only_a_river_with_a_rival_can_be_met_ahead():
    raced = adventure()
    alone = adventure_of(replace(adventure().river, rival=None))
    assert {"narrows-ahead", "narrows-behind", "narrows-plan"} <= cards_of(raced).keys()
    assert f"Round 3. {raced.narrows.captain.name}, till now in sight astern" in text_of(raced)
    for made in (alone, adventure(errand=None)):
        assert cards_of(made).keys() & {"narrows-ahead", "narrows-behind"} == {"narrows-behind"}
    assert ["worse of two rolls" in text_of(it) for it in (raced, alone)] == [True, False]
    assert ["Heaves." in text_of(it) for it in (alone, adventure(errand=None))] == [
        True,
        False,
    ]


def test_every_edge_is_explained():
    assert set(adventure().narrows.edges) == {*EDGES["narrows"], "note"}
    assert "☐" not in text_of(adventure(errand=None))


def test_what_a_users_landing_changes_is_printed_too():
    own = Scene(read_aloud="A ferry.", later=Later("narrows", "The ferryman cuts the chain."))
    made = adventure_of(replace(RIVER, landings=(Landing("1A", own=own),)))
    assert "☐ Word (1A)" in text_of(made)


GANGING_UP = re.compile(
    r"\b(archers|bruisers|boarders|foes|they|those in the ram)\b(?![^.]*\b(each|spread)\b)[^.]*"
    r"\b(shoot|attack|fall on|throw)\b[^.]*\b(whoever|anyone|someone|the nearest|the "
    r"thief|(leading|last) boat)\b",
    re.IGNORECASE,
)


def test_no_plan_sends_a_group_against_one_character():
    assert GANGING_UP.search("The archers shoot whoever rowed last.")
    assert GANGING_UP.search("The archers all shoot at the leading boat."), "which may be a canoe"
    assert not GANGING_UP.search(str(content.load("narrows/scene")))
    for entry in PLANS.values():
        assert not any(
            map(GANGING_UP.search, (*entry["rounds"], *map(str, entry["words"].values())))
        )
    assert "At most two attack one character." in said_in(
        cards_of(adventure())["narrows-plan"].blocks
    )


def test_the_page_says_whom_to_leave_out_for_each_character_fewer():
    # A captain of 5 Hit Dice, and seven hirelings of 2. Five characters have 16⅔ Hit Dice, four
    # 13⅓, and three 10.
    assert "With 5, leave out 4 and 7; with 4, also 3; with 3, also 2 and 6." in text_of(
        adventure()
    )


def test_the_band_is_fitted_to_the_party_even_if_the_map_seats_fewer():
    made = adventure_of(
        replace(RIVER, boats=(PartyBoat(14),) * 3, battle_map=BattleMap(fleet=("raft", "canoe")))
    )
    assert (made.site.people, made.narrows.band.budget) == (7, 9 * 5 * Fraction(2, 3))
    assert "Fewer than 9?" in text_of(made)
    assert ["Those with no seat" in text_of(it) for it in (made, adventure())] == [True, False]


def test_a_users_own_captain_has_their_own_figures_and_no_invented_traits():
    villain = MonsterKind(
        "captain", hit_dice=Throw(0, 1, 210), armor_class="-2", thac0="5", attacks="a scythe 3d10"
    )
    errand = replace(errand_of("campaign", {"captain": "Lord Malachar"}), captain=villain)
    made = adventure_of(replace(RIVER, errand=errand))
    card = cards_of(made)["narrows-captain"]
    text = text_of(made)
    assert (card.title, list(card.blocks[-1].hit_points)) == ("Lord Malachar", [210])
    assert "a scythe 3d10" in text
    assert "Lord Malachar alone is more than a fair fight" in text
    assert not re.search(r"wants:|  | [.,;]|\.\.", text)


def test_the_rams_berth_is_off_the_clean_line():
    # The left bank has more room, but the only way past the rough water hugs it.
    rows = ["#" * 20, "#" * 20, "." * 20, *["." * 6 + "*" * 10 + "." * 4] * 5, "#" * 20]
    made = adventure(grid=Grid.read("\n".join(rows)), plan="ram")
    assert {y for _, y in made.narrows.places.boat.squares()} == {7}
    assert "right bank" in made.narrows.words["aloud"]


def test_the_beaten_lose_a_prize_only_with_an_errand():
    hired = text_of(adventure())
    pirates = text_of(adventure(errand=None))
    assert "less their coin and latest prize." in hired
    assert "less their coin." in pirates
    assert "four prizes" not in hired, "a user may add a fifth"
    # Fifth level, at 150 gp a level.
    assert "A fitting promise, or 750 gp," in hired


def test_each_edition_is_told_the_terms_that_it_lacks():
    texts = [text_of(adventure(stats)) for stats in ("classic", "bx", "5e")]
    assert ["Prone is lying flat" in text for text in texts] == [True, True, False]


def count_of(section):
    """Every word and figure but those on the drawings."""
    blocks = list(flat(section.blocks))
    titles = [it.title for it in blocks if isinstance(it, Card)]
    tallies = [str(it.hit_points) for it in blocks if isinstance(it, Tally)]
    text = " ".join([section.title, section.intro, said_in(section.blocks), *titles, *tallies])
    return sum(bool(re.search(r"\w", word)) for word in text.split())


@cache
def sites_by_plan():
    grids = {site: adventure(site=site).site.grid for site in SITES}
    return {
        plan: BattleMap(site=site, plan=plan, grid=grid)
        for site, grid in grids.items()
        for plan in suited(Ground(grid))
    }


def with_plan(plan, stats="classic", **changes):
    return adventure_of(
        replace(adventure().river, battle_map=sites_by_plan()[plan], **changes), stats
    )


@pytest.mark.parametrize("plan", PLANS)
def test_the_narrows_is_a_thousand_words_at_most_with_no_squares_or_boat_rules(plan):
    # Eighth level has the longest stat blocks, and this plot the longest prize.
    river = replace(rolled(errand="feast-dragon"), level=8, battle_map=sites_by_plan()[plan])
    made = adventure_of(river, "5e")
    assert made.narrows.plan == plan
    # The map's legend has the other 35.
    assert count_of(narrows(made)) <= 965
    assert not re.search(r"†|\(\d+,\d\d?\)|column|forward-|pushes", text_of(made))


@pytest.mark.parametrize("plan", PLANS)
def test_every_plan_is_a_scene_too(plan):
    made = with_plan(plan)
    scene = made.narrows.as_scene
    (way,) = scene.ways
    text = said_in(cards_of(made)["narrows-scene"].blocks)
    assert scene.is_whole
    assert len(way.dangers) == 3
    assert all(it in text for it in (scene.hold, scene.hit, *(it.text for it in way.dangers)))
    assert "4d6" in text
    assert f"1. The trap. {way.dangers[0].text}" in text
    assert "A capsize costs 15 minutes." in text
    assert rapid_sketch(scene, "trees", "otter", 260).marks


def test_the_scenes_one_chance_is_fair_easy_or_hard():
    text = said_in(cards_of(adventure("5e"))["narrows-scene"].blocks)
    assert "one try at a DC 12 Dexterity (Sleight of Hand) check, or at the bargain." in text
    assert "With more edges than handicaps it is DC 10; with fewer, DC 15." in text


def test_a_pack_with_no_big_water_says_how_the_scene_is_rolled():
    how = "its score or 13, whichever is lower, plus 2 for each success"
    assert how in text_of(adventure(errand=None))
    assert how not in text_of(adventure_of(rolled()))
    bare = text_of(adventure_of(replace(rolled(), errand=None, landings=())))
    assert how in bare
    assert "Big water" not in bare


def test_a_short_evening_has_the_scene_and_the_foes_but_no_grid():
    made = adventure_of(replace(rolled(), hours=2))
    assert made.pace.narrows_as_a_scene
    names = ("start", "ahead", "behind", "scene", "attack", "captain", "bruiser", "archer")
    assert list(cards_of(made)) == [f"narrows-{name}" for name in names]
    assert "squares" not in text_of(made)
    for said in ("The bargain.", "costs only the prize", "30 ft off", "Hirelings give up"):
        assert said in text_of(made)


def test_one_success_wins_all_that_the_captain_holds():
    several = "One success wins every prize here."
    assert len(adventure().narrows.captain.prizes) > 1
    assert several in text_of(adventure())
    assert several not in text_of(adventure(errand=None))


@pytest.mark.parametrize("plan", [name for name in PLANS if "worked_by" in PLANS[name]])
def test_whoever_works_the_trap_starts_beside_it(plan):
    fight = with_plan(plan).narrows
    worker = fight.band.of(PLANS[plan]["worked_by"])[0]
    assert dist(fight.places.foes[worker.label], fight.places.trap) < 2


def test_the_logs_are_a_pile_at_the_trap_and_bar_no_water():
    places = with_plan("timber").narrows.places
    assert places.drawn_at == places.trap
    assert not places.water


@pytest.mark.parametrize("name", EDGES["narrows"])
def test_an_edge_that_the_river_can_give_is_a_tick_box(name):
    scene = Scene(gives=(Edge("narrows", name, "A sow charges."),))
    made = adventure_of(replace(RIVER, landings=(Landing("1A", own=scene),)))
    group = "Handicaps" if name in ("alert", "more", "trouble") else "Edges"
    assert f"{group}. ☐ {made.narrows.edges[name]['label'].rstrip(':,')}" in text_of(made)
    assert "A sow charges" not in text_of(made)


def test_an_edge_that_is_won_in_big_water_is_a_tick_box_too():
    way = Channel("Left", "", (), gives=(Edge("narrows", "help", "A sow charges."),))
    rapid = BigWater("1A", own=Rapid("The Sty", "Pigs.", ways=(way,), toll="A boot."))
    segments = (Segment("1A", 4, ("2A",)), Segment("2A", 1))
    made = adventure_of(replace(adventure().river, segments=segments, big_water=(rapid,)))
    assert "☐ Help (1A)" in text_of(made)


def villain_in(plan, fights):
    errand = replace(errand_of("campaign", {"captain": "Vex"}), villain=Villain(fights=fights))
    return with_plan(plan, errand=errand, landings=())


@pytest.mark.parametrize(("plan", "fights"), list(zip(PLANS, cycle(("", *FIGHTS)), strict=False)))
def test_a_users_villain_fights_their_own_way_and_the_mate_works_the_plan(plan, fights):
    made = villain_in(plan, fights)
    written = content.load("narrows/villains")[fights or "unknown"]
    text = text_of(made)
    assert "Vex" not in " ".join(made.narrows.rounds)
    assert "The mate" in " ".join(made.narrows.rounds)
    assert all(words in text for words in written.values())
    assert PLANS[plan]["words"]["opening"] not in text


def test_nothing_says_how_a_users_prize_is_carried():
    river = rolled(errand="gallows-cheese", prizes=(*"ABC", "The drowned fleet"))
    text = text_of(adventure_of(river))
    assert "The drowned fleet." in text
    assert "belt" not in text
    assert "or another that suits it" in text
    assert "belt" in text_of(adventure(errand="gallows-cheese"))


def test_nothing_is_hung_on_a_users_villain():
    errand = replace(errand_of("gallows-cheese"), villain=Villain(fights="flier"))
    assert "belt" not in text_of(adventure_of(replace(RIVER, errand=errand)))


def test_only_the_old_editions_roll_morale():
    texts = [text_of(adventure(stats)) for stats in ("classic", "bx", "5e")]
    assert ["over their morale" in text for text in texts] == [True, True, False]


def test_gentle_foes_give_up_and_no_word_at_the_narrows_is_grim():
    gentle = adventure_of(replace(adventure().river, gentle=True))
    assert ["A beaten foe gives up" in text_of(it) for it in (gentle, adventure())] == [True, False]
    for name in ("plans", "scene", "pirates", "villains"):
        written = str(content.load(f"narrows/{name}"))
        assert not re.findall(r"(?i)\b(dead|death|dies?|drown|kill|corpse|grave|blood)", written)
