"""All content is whole, and every plot and landing reads as if it were written in one piece."""

import re
import subprocess
import sys
import tomllib
import zipfile
from collections import Counter
from dataclasses import astuple, replace
from itertools import cycle

import pytest
from support import ROOT, documents, texts_in, wild

from riverkit import content
from riverkit.base.printing import Printing
from riverkit.drawing.big_water import DANGERS, MIDDLES
from riverkit.files.library import STOCK
from riverkit.files.schema import DECLARED
from riverkit.river.errand import CAST, INNOCENTS, MOODS, Errand, Landing
from riverkit.river.party import Setting
from riverkit.rules.adventure import ENDINGS
from riverkit.rules.contest import STEPS, SUSPECTS
from riverkit.rules.effects import Dice, Hint, Score, Sight
from riverkit.story import choose, library, slots
from riverkit.story.adventure import adventure_of
from riverkit.story.choose_fresh import parts_of
from riverkit.story.editions import EDITIONS, edition_for
from riverkit.story.filled import plot_in

SLIPS = {
    "an empty slot": r"[{}]",
    "two spaces, or one before a stop": r"  | [,.;:!?]",
    "two stops": r"(?<!\.)[.,;:][.,;:](?!\.)",
    "two articles": r"(?i)\b(?:an?|the) (?:an?|the)\b",
    "a doubled word": r"\b(?!had|that|very)([a-z]{2,}) \1\b",
    "the wrong article": (
        r"\b[Aa] (?!one|once|use|uni|ewe)[aeiou]|\b[Aa]n " r"(?!hour|honest|heir)[b-df-hj-np-tv-z]"
    ),
    "a small letter after a stop": r"(?<!\.\.)[.!?] [a-z]",
    "a straight quote": r"[\"']",
}
NOT_NAMES = {"Goody", "Monday", "Mr"}
SETTING = Setting("the Eel", "Oar End", "Ashby", "Go.")


def slips(*things):
    return [
        (name, text)
        for text in texts_in(things)
        for name, pattern in SLIPS.items()
        if re.search(pattern, text)
    ]


def test_the_check_for_slips_finds_each_kind():
    wrong = ["{x}", "so ,", "end..", "a the dog", "of of", "a egg", "Stop. then", "it's"]
    assert [name for name, _ in slips(wrong)] == list(SLIPS)


def test_there_is_enough_of_everything():
    for kind, fewest in (
        ("gallows", 7),
        ("cure", 5),
        ("warning", 5),
        ("feast", 3),
        ("campaign", 1),
    ):
        assert len(library.plots(kind)) >= fewest
    written = sum(len(content.load(f"landings/{it}")) for it in content.names_in("landings"))
    assert len(STOCK.landings) == written >= 48
    assert {it.kind for it in STOCK.landings.values()} == {
        "bargain",
        "rescue",
        "lie",
        "puzzle",
        "theft",
        "mercy",
        "wonder",
    }
    assert min(Counter(it.step for it in STOCK.brushes.values())[step] for step in STEPS) >= 8
    assert len(STOCK.camps) >= 12 <= len(STOCK.traces)
    assert {it.mood for it in STOCK.camps.values()} == set(MOODS)


def test_a_third_of_each_sort_of_scene_is_not_comic():
    sorts = (STOCK.brushes.values(), STOCK.camps.values(), map(library.plot, library.plots()))
    for moods in (
        *([it.mood for it in scenes] for scenes in sorts),
        [it["mood"] for it in STOCK.traces.values()],
    ):
        assert all(moods) and 3 * moods.count("comic") <= 2 * len(moods)


def test_every_way_of_a_brush_or_a_camp_has_its_effects():
    faces = [face for it in STOCK.brushes.values() for face in (it.behind, it.ahead)]
    for scene in (*faces, *STOCK.camps.values()):
        assert len(scene.read_aloud.split()) <= 50 and scene.truth
        for way in filter(None, (scene.quick, scene.attack, *scene.ways)):
            assert bool(way.fail) == bool(way.fails) == bool(re.search(r"\{(check|save)", way.text))
            assert way.fail or way.costs


@pytest.mark.parametrize("id", STOCK.rapids)
def test_a_rapid_is_whole_and_short(id):
    rapid = STOCK.rapids[id]
    assert rapid.mood and rapid.toll_costs
    assert set(rapid.countries) <= set(STOCK.countries)
    assert len(rapid.read_aloud.split()) <= 50
    assert [len(way.dangers) for way in rapid.ways] == [3, 3]
    assert rapid.ways[0].gives != rapid.ways[1].gives or rapid.ways[0].reach != rapid.ways[1].reach
    for way in rapid.ways:
        assert len(way.text.split()) <= 35 and (not way.reach or way.reach.gives)
        assert all(len(danger.text.split()) <= 20 for danger in way.dangers)


def test_a_rapid_may_name_every_picture_and_no_other():
    assert set(DECLARED["rapid.drawn"].offered) == set(MIDDLES)
    assert set(DECLARED["dangers.drawn"].offered) == set(DANGERS)


def test_every_country_has_rapids_of_its_own_and_a_journey_has_its_camps():
    homes = Counter(country for it in STOCK.rapids.values() for country in it.countries)
    assert min(homes[country] for country in STOCK.countries) >= 4
    assert sum(not it.countries for it in STOCK.rapids.values()) >= 20
    assert sum(bool(it.dark) for it in STOCK.camps.values()) >= 12


@pytest.mark.parametrize("name", library.plots())
def test_a_last_move_sets_two_things_against_each_other(name):
    move = library.plot(name).hearing.last_move
    assert len(move.read_aloud.split()) <= 50
    first, second = map(astuple, move.outcomes)
    assert all(first + second) and set(first).isdisjoint(second)


@pytest.mark.parametrize(("family", "other"), [("fifth", "revised"), ("old", "bx")])
def test_each_power_has_names_levels_and_an_answer_of_its_own(family, other):
    powers = content.load("powers")[family]
    assert len({it["label"] for it in powers}) == len({it["text"] for it in powers}) == len(powers)
    assert len(powers) >= 12 and slips([it["text"] for it in powers]) == []
    for power in powers:
        assert power.keys() <= {"label", "names", "text", "rival", other}
        assert set((power["names"] | power.get(other, {})).values()) <= set(range(1, 21))


def test_no_stock_change_to_a_boat_has_to_be_counted_over_several_rolls():
    stock = [dict(getattr(STOCK, sort)) for sort in vars(STOCK)]
    changes = [it for it in parts_of(*stock) if isinstance(it, Score | Dice)]
    assert len(changes) > 50 and [it for it in changes if it.rolls > 1] == []


def is_whole(scene):
    assert all(
        (
            scene.title,
            scene.afar,
            scene.read_aloud,
            scene.truth,
            scene.sure,
            scene.quick.name,
            scene.quick.text,
        )
    )
    assert len(scene.read_aloud.split()) <= 50
    assert scene.quick.fail or not re.search(r"\{(check|save)", scene.quick.text), (
        "a check must say what failure costs"
    )
    assert not re.search(
        r"(?i)\b(dawn|noon|midday|moonlight|morning sun)\b", scene.afar + scene.read_aloud
    )


@pytest.mark.parametrize("name", library.plots())
def test_a_plot_is_whole(name):
    plot = library.plot(name)
    assert name.startswith(f"{plot.kind}-")
    assert (len(plot.happened), len(plot.hints), len(plot.prizes)) == (5, 3, 4)
    assert (set(plot.cast), set(plot.endings)) == (set(CAST), set(ENDINGS))
    assert all(all(astuple(it)) for it in (*plot.cast.values(), *plot.endings.values()))
    assert all(
        len(text.split()) <= 50
        for text in (plot.hook, *(it.read_aloud for it in plot.endings.values()))
    )
    assert all(it.name and it.looks and it.worth for it in plot.prizes) and plot.prizes[3].carried
    for prize in plot.prizes[:3]:
        assert prize.rumour and prize.scene.behind
        is_whole(prize.scene)
    assert list(plot.captain_says) == list(STEPS)
    hearing = plot.hearing
    assert Counter(it.clears for it in plot.prizes) == dict.fromkeys(INNOCENTS, 2)
    assert sorted(number for it in hearing.obstacles for number in it.prizes) == [1, 2, 3, 4]
    assert (
        len({re.search(r"\{check (\w+) (fair|hard)", it.check)[1] for it in hearing.obstacles}) == 3
    )
    assert (
        hearing.nobody
        and hearing.opponent.admits
        and all(all(astuple(getattr(hearing, it))) for it in INNOCENTS)
    )


@pytest.mark.parametrize("name", library.plots())
def test_an_ending_names_only_people_whom_the_players_can_place(name):
    plot = library.plot(name)
    assert plot.letter.count("{suspects}") == 1 and "{judge}" in plot.letter
    assert [it for it in plot.endings.values() if "{captain}" in it.read_aloud] == []


@pytest.mark.parametrize("name", library.plots())
def test_no_prize_names_the_opponent(name):
    plot = library.plot(name)
    giveaways = ("{opponent}", plot.cast["opponent"].role.removeprefix("the "))
    assert [
        prize.name for prize in plot.prizes if any(it in prize.looks.lower() for it in giveaways)
    ] == []


def teller(stats, pronoun=""):
    errand = Errand(
        "any", "", dict(zip(CAST, "TUVWXYZ", strict=True)), dict.fromkeys(CAST, pronoun)
    )
    words = slots.words_for(wild("x", 2, setting=SETTING, errand=errand))
    return slots.SlotFiller(words | {"suspects": "Al, Bo and Cy"}, edition_for(stats))


WITH_A_CAST = {name: library.plot(name) for name in STOCK.errands} | {
    sort: dict(getattr(STOCK, sort)) for sort in ("brushes", "camps", "traces", "finds", "rapids")
}


@pytest.mark.parametrize("name", WITH_A_CAST)
def test_a_story_reads_well_with_any_cast_in_any_edition(name):
    for stats, pronoun in zip(cycle(EDITIONS), ("he", "she", "they", "")):
        assert slips(teller(stats, pronoun).whole(WITH_A_CAST[name])) == []


def test_verbs_agree_with_they_in_all_content():
    written = "\n".join(texts_in([content.load(name) for name in content.names()]))
    clauses = [teller("bx", "they")(it) for it in re.findall(r"\{\w+\.he\}[^.,;:!?”\n]*", written)]
    singular = (
        r"(?:^[Tt]hey|\band|\bbut) "
        r"(?!\w*(?:ss|us)\b)(?:[a-z]+s|isn’t|wasn’t|hasn’t|doesn’t)\b|^[Tt]hey’s"
    )
    assert len(clauses) > 20 and [it for it in clauses if re.search(singular, it)] == []


@pytest.mark.parametrize(
    "pair",
    [
        "is/are",
        "was/were",
        "has/have",
        "does/do",
        "goes/go",
        "says/say",
        "carries/carry",
        "dies/die",
        "watches/watch",
        "fixes/fix",
        "passes/pass",
        "rises/rise",
        "doesn’t/don’t",
        "went/went",
        "will/will",
    ],
)
def test_a_verb_agrees_with_they(pair):
    one, many = pair.split("/")
    said = [
        teller("bx", it)(f"{{judge.he}} {one}, {{judge.he}} never {one}") for it in ("they", "she")
    ]
    assert said == [f"They {many}, they never {many}", f"She {one}, she never {one}"]


@pytest.mark.parametrize(
    ("stats", "errand"),
    list(zip(("classic", "bx", "5e"), (Errand("gallows"), Errand("cure"), None), strict=True)),
)
def test_every_landing_reads_well(stats, errand):
    river = wild("every", 30, setting=SETTING)
    landings = [
        Landing(it.id, scene=id)
        for it, id in zip(river.segments[: len(STOCK.landings)], STOCK.landings, strict=True)
    ]
    finds = [Landing(it.id, prize="A key") for it in river.segments[-len(content.load("finds")) :]]
    stops = adventure_of(
        replace(river, errand=errand, landings=(*landings, *finds)), stats
    ).landings
    assert len({stop.scene.title for stop in stops.values()}) == len(landings) + len(finds)
    assert slips([stop.scene for stop in stops.values()]) == []


@pytest.mark.parametrize("id", STOCK.landings)
def test_a_landing_is_whole(id):
    stock = STOCK.landings[id]
    is_whole(stock.scene)
    assert stock.scene.gain and stock.minutes in (15, 30)
    assert set(stock.countries) <= set(STOCK.countries) and stock.water in (
        "",
        "calm",
        "rough",
        "portage",
    )
    assert stock.scene.gives and bool(stock.scene.quick.fail) == bool(stock.scene.quick.fails)
    assert (Hint() in stock.scene.gives, Sight() in stock.scene.gives) == (
        stock.boon == "hint",
        stock.boon == "pilot",
    )


@pytest.mark.parametrize("name", STOCK.countries)
def test_a_country_has_words_for_every_water(name):
    country = content.load(f"countries/{name}")
    assert set(country["places"]) == set(country["waters"]) == {*"12345", "blocked", "waterfall"}
    decks = [
        country["owners"],
        country["banks"],
        *country["places"].values(),
        *country["waters"].values(),
    ]
    assert all(len(deck) == len(set(deck)) >= 8 for deck in decks)
    assert min(len(country["waters"][water]) for water in "12345") >= 64, (
        "so that a day's river repeats no line"
    )
    assert slips(country) == []


def shared_names(scenes, others):
    """A name is a word that has a capital in mid-sentence or before another, and is nowhere in
    small letters.
    """
    texts = {id: "\n".join(texts_in(scene)) for id, scene in (scenes | others).items()}
    everything = "\n".join(texts.values())
    names = set(re.findall(r"(?<=[a-z,] )[A-Z][a-z]+|[A-Z][a-z]+(?= [A-Z][a-z])", everything))
    names -= {word.title() for word in re.findall(r"\b[a-z]+", everything)} | NOT_NAMES
    used = {id: names & set(re.findall(r"\w+", text)) for id, text in texts.items()}
    uses = Counter(name for found in used.values() for name in found)
    return {name for id in scenes for name in used[id] if uses[name] > 1}


def test_the_check_for_shared_names_finds_one():
    scenes = {"forge": "Big Annis is big, and so is Tom.", "hives": "They rob Annis of a Big Hive."}
    assert shared_names(scenes, {}) == {"Annis"}


def test_no_two_scenes_have_a_person_of_the_same_name():
    scenes = {name: library.plot(name) for name in STOCK.errands} | {
        **STOCK.finds,
        **STOCK.brushes,
        **STOCK.camps,
    }
    scenes |= {id: stock.scene for id, stock in STOCK.landings.items()}
    files = [
        f"{folder}/{name}"
        for folder in ("meetings", "narrows")
        for name in content.names_in(folder)
    ]
    assert shared_names(scenes, {file: content.load(file) for file in files}) == set()


def test_nobody_in_a_scene_shares_a_name_with_the_cast():
    names = {name for listed in content.load("names").values() for name in listed}
    files = [path for path in content.FOLDER.rglob("*.toml") if path.name != "names.toml"]
    assert {
        word for path in files for word in re.findall(r"\w+", path.read_text("utf-8"))
    } & names == set()


@pytest.mark.parametrize(
    ("name", "pronoun", "told"),
    [
        ("Hugh", "", "He took his hat. The Eel took him."),
        ("Hugh", "she", "She took her hat. The Eel took her."),
        ("{town}", "", "{town} took {town}’s hat. The Eel took {town}."),
    ],
)
def test_pronouns_and_capitals_agree_and_a_name_is_never_a_slot(name, pronoun, told):
    tell = slots.SlotFiller(
        slots.person("judge", name, pronoun) | {"river": "the Eel", "town": "Ashby"},
        edition_for("bx"),
    )
    assert tell("{judge.he} took {judge.his} hat. {river} took {judge.him}.") == told


@pytest.mark.parametrize("name", library.plots())
def test_nothing_secret_is_in_a_handout(name):
    river = choose.with_story_chosen(wild("hush-hush", errand=Errand(name.split("-")[0], name)))
    adventure = adventure_of(river)
    made = documents(river, Printing())
    plot = adventure.tale.plot
    secrets = [river.seed, river.errand.cast["captain"], plot.title, *plot.happened]
    secrets += [prize.name for prize in plot.prizes] + [
        stop.scene.title for stop in adventure.landings.values()
    ]
    secrets += [meeting.foes for meeting in adventure.meetings.values()]
    assert all(secret in " ".join(texts_in(made["gm"])) for secret in secrets)
    for handout in ("players", "chart", "battlemap"):
        said = " ".join(texts_in(made[handout]))
        assert [secret for secret in secrets if secret in said] == []
        # Whatever is said of one suspect, by name or by trade, is said as often of the others.
        for words in (
            [river.errand.cast[it] for it in SUSPECTS],
            [plot.cast[it].role for it in SUSPECTS],
        ):
            assert len({len(re.findall(rf"(?i)\b{it}\b", said)) for it in words}) == 1
    assert not re.search(r"\b\d+[A-D]\b", " ".join(texts_in(made["players"])))


def test_the_culprits_place_among_the_suspects_tells_nothing():
    rivers = (choose.with_story_chosen(wild(seed, 2, errand=Errand("cure"))) for seed in range(150))
    tales = (
        plot_in(river, slots.SlotFiller(slots.words_for(river), edition_for("bx")))
        for river in rivers
    )
    places = Counter(
        sorted(SUSPECTS, key=lambda role: it.plot.letter.index(it.names[role])).index("opponent")
        for it in tales
    )
    assert min(places[place] for place in range(3)) >= 35


def test_a_built_wheel_holds_every_file_of_the_package(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
    )
    (wheel,) = tmp_path.glob("*.whl")
    files = (path for path in (ROOT / "riverkit").rglob("*.*") if "__pycache__" not in path.parts)
    assert {path.relative_to(ROOT).as_posix() for path in files} <= set(
        zipfile.ZipFile(wheel).namelist()
    )


def test_stock_content_is_read_alike_by_the_browsers_reader():
    for name in content.names():
        assert content.load(name) == tomllib.loads(
            (content.FOLDER / f"{name}.toml").read_text("utf-8")
        ), name
