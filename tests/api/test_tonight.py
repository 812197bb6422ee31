"""The options that cut a river to one evening, one table and one villain."""

import re
import warnings
from types import SimpleNamespace

import pytest
from support import EXAMPLES, command

from riverkit import RiverkitError, read_river, roll_river, route_odds
from riverkit.api import commands, options, schema, summary
from riverkit.api.reroll import rerolled
from riverkit.base.errors import RiverkitWarning
from riverkit.files.write import river_text
from riverkit.river.allowance import allowance_for
from riverkit.river.errand import CastMember, Prize, Villain
from riverkit.river.odds import obvious_route
from riverkit.story import dealt
from riverkit.story.adventure import adventure_of
from riverkit.story.library import plot_of
from riverkit.story.pace import pace_of

pytestmark = pytest.mark.filterwarnings("error::riverkit.base.errors.RiverkitWarning")
HOOK = "The false queen is about to be crowned."
VEXA = Villain(
    "The crown, and then: more.", "Whispers.", ("Too slow.", "Join me, or not.", "Die."), "flier"
)


@pytest.fixture(autouse=True)
def no_battle_map(monkeypatch):
    """The search for a map is slow, and has no say in any of this."""
    monkeypatch.setattr(options, "site_of", lambda river: SimpleNamespace(grid=None))


def water(river):
    return river.deadline, [
        (it.id, it.water, it.looks, it.next, it.monster and it.monster.hit_points)
        for it in river.segments
    ]


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        (2, 2),
        ("2.5", 2.5),
        ("2,5", 2.5),
        ("2h30", 2.5),
        ("2:30", 2.5),
        ("3 Hours", 3),
        ("90m", 1.5),
    ],
)
def test_hours_are_read_as_people_type_them(typed, hours):
    assert schema.read_option(schema.HOURS, typed) == hours


@pytest.mark.parametrize("hours", ["2", "2h20", "3"])
def test_hours_choose_a_length_that_fits_and_are_saved(hours):
    river = roll_river("a", hours=hours)
    assert pace_of(river, fifth_edition=False).total <= river.hours * 60
    assert water(river) == water(roll_river("a", segments=len(river.columns)))
    assert read_river(river_text(river)) == river


def test_segments_and_days_overrule_hours():
    assert len(roll_river("a", hours=2, segments=12).columns) == 12
    trip = roll_river("a", hours=2, days="4 days", errand="journey")
    assert len(trip.columns) == 20
    assert "over the 2h that you asked for" in summary.headline(trip)[-1]


def test_days_are_a_deadline_in_days():
    race = roll_river("a", days=2, errand="none")
    assert (len(race.columns), race.deadline) == (32, 32 * 60)
    assert race == roll_river("a", deadline="2 days", errand="none")
    trip = roll_river("a", errand="journey")
    assert trip == roll_river("a", errand="journey", deadline="3 days")
    assert water(trip) == water(roll_river("a", segments=15, errand="none"))


def test_no_other_option_changes_the_water():
    usual = roll_river("a", segments=8)
    others = [{"gentle": True}, {"after": [usual]}, {"errand": "journey"}, {"layout": "sheet"}]
    for asked in others:
        assert water(roll_river("a", segments=8, **asked)) == water(usual)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"hours": 1}, "--hours: an evening is from 1.5 to 6 hours."),
        ({"hours": "all night"}, "not a length of time"),
        ({"days": 13}, "from 1 to 12"),
        ({"days": 2, "deadline": "16h"}, "--days: --deadline also says"),
        ({"errand": "journey", "deadline": "16h"}, "a journey has none"),
        ({"errand": "journey", "days": 2, "segments": 9}, "--segments also gives"),
        ({"errand": "journey", "rival": "1h"}, "--rival: on a journey there is no rival"),
        (
            {"errand": "journey", "cast": {"captain": "Ann"}},
            "--cast: on a journey there is no cast",
        ),
        ({"errand": "journey", "prizes": ["A key"]}, "--prize: on a journey there is no prize"),
        ({"errand": "cure", "gentle": True}, "Choose feast, campaign, journey or none."),
        ({"errand": "gallows-salt", "gentle": True}, "cannot be gentle"),
        ({"errand": "cure", "layout": "sheet"}, "one sheet holds only the bare race"),
        ({"errand": "none", "villain": ["want=gold"]}, "there is no villain to name"),
        ({"villain": ["Vexa"]}, "should be written like name=Vexa"),
        ({"villain": ["fights=nicely"]}, "brawler"),
        ({"villain": ["line=a"] * 4}, "a villain has 3"),
        ({"prizes": ["| shiny"]}, "a prize needs a name"),
        ({"after": ["nowhere"]}, "cannot read nowhere"),
    ],
)
def test_a_conflict_or_a_slip_is_told_plainly(asked, message):
    with pytest.raises(RiverkitError, match=re.escape(message)):
        roll_river("a", **asked)


def test_a_sheet_is_a_bare_race_with_no_battle_map():
    river = roll_river("a", layout="sheet", hook=HOOK)
    assert (river.errand, river.big_water, river.battle_map.grid) == (None, (), None)


def test_a_gentle_river_is_a_feast_and_stays_gentle():
    text = river_text(roll_river("a", gentle=True, segments=8))
    assert (read_river(text).errand.kind, read_river(text).gentle) == ("feast", True)
    with pytest.raises(RiverkitError, match="a cure errand cannot be gentle"):
        rerolled(text, "r", errand="cure")
    grim = re.sub(r'(\[\[big_water\]\]\n.*\nscene = )".*"', r'\1"one-more-try"', text, count=1)
    with pytest.warns(RiverkitWarning, match="something grim in the rapid one-more-try"):
        read_river(grim)


def test_a_journey_speaks_of_daylight_and_not_of_being_on_time():
    river = roll_river("a", errand="journey")
    said = "\n".join([*summary.headline(river, fresh=True), *commands.odds_lines(river)])
    assert "3 days." in said and "Each day's light" in said
    assert not re.search(
        "(?i)on time|deadline|prize|rival", said + river_text(river).replace("deadline =", "")
    )


def test_a_race_can_be_rerolled_as_a_journey_and_back():
    race = river_text(roll_river("a", hook=HOOK, villain={"want": "gold"}))
    text, lines = rerolled(race, "r", errand="journey", seed="b")
    trip = read_river(text)
    assert (trip.is_a_journey, trip.errand.cast, trip.errand.villain) == (True, {}, None)
    assert '# want = "gold"' in text and "your villain" in " ".join(lines)
    assert read_river(rerolled(text, "r", errand="campaign", seed="c")[0]).errand.camps == ()


def test_after_takes_a_river_its_text_its_file_or_its_folder(tmp_path):
    first = roll_river("a", segments=8)
    (tmp_path / "river.toml").write_text(river_text(first), "utf-8")
    forms = (first, [river_text(first)], [tmp_path / "river.toml"], str(tmp_path))
    second, *others = (roll_river("a", segments=8, after=it) for it in forms)
    assert others == [second] * 3
    assert first.errand.plot in second.avoid and second.errand.plot != first.errand.plot


def test_a_later_reroll_avoids_what_the_roll_was_told_to():
    first = roll_river("a", segments=8)
    second = river_text(roll_river("b", segments=8, after=[first]))
    told_later = rerolled(
        river_text(roll_river("c", segments=8)), "r", errand="cure", after=[first]
    )
    for text in (second, told_later[0]):
        for seed in "123":
            river = read_river(rerolled(text, "r", errand="gallows", seed=seed)[0])
            assert river.avoid == dealt.to_avoid([first])
            assert {it.id for it in dealt.dealt_to(river)}.isdisjoint(river.avoid)


def test_one_warning_says_what_had_to_repeat():
    first = roll_river("a", segments=4, errand="cure-chest")
    with warnings.catch_warnings(record=True, action="always") as caught:
        roll_river("b", segments=4, errand="cure-chest", after=[first])
    assert ["the plot cure-chest" in str(it.message) for it in caught] == [True]


def test_a_villain_is_the_same_by_options_by_a_table_and_by_a_file():
    pairs = [
        "name=Vexa",
        "Pronoun = she/her",
        f"want={VEXA.want}",
        "manner: Whispers.",
        "fights=flyer",
    ]
    pairs += [f"line={it}" for it in VEXA.lines]
    table = vars(VEXA) | {"name": "Vexa", "pronoun": "she"}
    crown = {"name": "The crown", "looks": "Iron.", "use": "Ends the war."}
    rivers = [
        roll_river("a", segments=16, hook=HOOK, **asked)
        for asked in (
            {"villain": pairs, "prizes": ["The crown | Iron. | Ends the war."]},
            {"villain": table, "prizes": [crown]},
            {"captain": table | {"prizes": [crown]}},
            {"captain": {"villain": table}, "prizes": [crown]},
        )
    ]
    river = rivers[0]
    assert rivers == [river] * 4 and read_river(river_text(river)) == river
    assert (river.errand.kind, river.errand.villain, river.errand.captain) == (
        "campaign",
        VEXA,
        None,
    )
    plot = plot_of(river.errand)
    assert plot.cast["captain"] == CastMember("", VEXA.want, "Whispers.")
    assert plot.prizes[0] == Prize("The crown", "Iron.", "Ends the war.")
    adventure = adventure_of(river)
    assert [it.says for it in adventure.rival.brushes] == [f"“{it}”" for it in VEXA.lines]
    assert all(it.by_the_mate for it in adventure.rival.brushes)
    assert adventure.tell("{captain} lifts {captain.his} staff.") == "Vexa lifts her staff."


def test_a_captains_file_may_have_figures_beside_the_words_and_nothing_is_invented():
    errand = roll_river("a", segments=4, captain='name = "Vexa"\nhp = 40\nwant = "Gold."\n').errand
    assert (errand.kind, errand.cast["captain"], errand.captain.name) == ("gallows", "Vexa", "Vexa")
    assert plot_of(errand).cast["captain"] == CastMember("", "Gold.")
    assert plot_of(errand).captain_says == {}
    with pytest.raises(RiverkitError, match='Did you mean "manner"'):
        roll_river("a", captain='want = "Gold."\nmaner = "Sly."\n')


def test_a_villain_adds_to_what_the_users_own_errand_says_of_its_captain():
    geese = EXAMPLES / "errand.toml"
    before = plot_of(roll_river("a", segments=4, errand=geese).errand).cast["captain"]
    errand = roll_river("a", segments=4, errand=geese, villain={"want": "Gold"}).errand
    assert plot_of(errand).cast["captain"] == CastMember(before.role, "Gold.", before.manner)
    assert before.manner


def test_a_users_only_prize_is_on_the_obvious_route():
    for seed in range(12):
        river = roll_river(str(seed), hook=HOOK, prizes=["A true name"], segments=9)
        (landing,) = (it for it in river.landings if it.prize == "A true name")
        assert river.by_id[landing.segment] in obvious_route(river)


def test_odds_give_the_packs_own_allowance():
    river = roll_river("a", errand="none")
    shifts = [-4, -3, -2, -1, 1, 2, 3, 4]
    expected = [{"shift": it, "minutes": allowance_for(river, it)} for it in shifts]
    assert commands.odds_json(river, boats=[18])["allowance"] == expected
    assert expected[2]["minutes"] < 0 < expected[5]["minutes"]
    assert f"{expected[5]['minutes']:+} at +2" in "\n".join(commands.odds_lines(river))


@pytest.mark.parametrize("name", ["pack", "roll"])
def test_the_help_leads_with_the_few_options_that_matter(name, tmp_path):
    said = command(name, "--help", cwd=tmp_path).stdout
    flags = re.findall(r"(?m)^  (--[a-z]+)", said)
    first = ["--errand", *(["--stats"] if name == "pack" else []), "--level", "--hours", "--party"]
    assert flags[: len(first)] == first
    assert set(map(schema.flag, schema.ROLLING)) <= set(flags)


def test_two_hours_are_spent_on_a_river_that_forks():
    river = roll_river("pale-salmon-37", hours=2)
    assert any(len(segment.next) > 1 for segment in river.segments)


@pytest.mark.parametrize("seed", ["wet-stoat-88", "evening-5", "evening-7"])
def test_two_hours_go_to_big_water_sooner_than_to_the_grid(seed):
    """Each also has a very short river with no big water, which the grid would fill out."""
    river = roll_river(seed, hours=2)
    assert river.big_water_ids & set(route_odds(river).route)
    for fifth_edition in (False, True):
        assert 80 <= pace_of(river, fifth_edition=fifth_edition).total <= 120


def test_a_bare_race_has_more_columns_to_the_hour_for_it_has_fewer_scenes():
    river = roll_river("a", hours=4, errand="none")
    assert len(river.columns) > 16
    assert 180 <= pace_of(river, fifth_edition=False).total <= 240
