"""tabletop.zip: its maps, handouts, tokens and creatures."""

import json
import re
from base64 import b64decode
from dataclasses import replace
from functools import cache
from io import BytesIO
from zipfile import ZipFile

import pytest
from pdfs import page_texts
from PIL import Image
from support import BROOK, command, small_map

from riverkit import make_pack, read_river, roll_river
from riverkit.api import tabletop
from riverkit.render.pdf.png import page_pngs
from riverkit.story.adventure import adventure_of
from riverkit.story.chart import chart_of
from riverkit.story.choose import errand_of

WIDOW = {
    "name": "the Widow Ash",
    "hit_dice": "45 (6d10+12)",
    "armor_class": "2 [17]",
    "attacks": "claw +5, 1d6",
}


@cache
def river(seed="table", **options):
    return roll_river(seed, segments=8, difficulty="wild", wetness="dry", **options)


def with_monsters(*names):
    """In its first segments, and no others."""
    own = roll_river("table", segments=4, difficulty="wild", wetness="dry", monsters=[WIDOW])
    [met] = [
        it.monster
        for it in read_river(BROOK).segments
        if it.monster and it.monster.kind == "giant crab"
    ]
    monsters = [replace(met, kind=name, scene="") for name in names] + [None] * len(own.segments)
    return replace(
        own, segments=tuple(replace(it, monster=monsters[n]) for n, it in enumerate(own.segments))
    )


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        assert {entry.date_time for entry in archive.infolist()} == {(2000, 1, 1, 0, 0, 0)}
        return {name: archive.read(name) for name in archive.namelist()}


@cache
def pack():
    files = make_pack(with_monsters("giant crab", "roc", "giant crab"), tabletop=True).files
    return files, unzipped(files["tabletop.zip"])


def drawn(river, name):
    return next(
        pages for pages in tabletop.pictures(adventure_of(river), {}) if name in pages.names
    )


def creatures(river, stats):
    files = unzipped(
        tabletop.zipped(adventure_of(river, stats), [tabletop.Pages(["map"], b"")], [[b""]])
    )
    return json.loads(files["creatures.json"])


def name_of(creature):
    return creature["Name"].rpartition(" (")[0]


def test_it_has_the_maps_each_handouts_pages_and_a_token_for_each_cut_out_and_kind_of_monster():
    printed, files = pack()
    tokens = [
        "boat-boat-1",
        "boat-boat-2",
        "boat-foes",
        "foe-captain",
        "monster-giant-crab",
        "monster-roc",
    ]
    tokens += [f"foe-{number}" for number in range(1, 12)] + [
        f"party-{letter}" for letter in "abcdef"
    ]
    traps = "chain grapnel rope flood smoke washing logs boom stone"
    tokens += [f"trap-{name}" for name in traps.split()]
    handouts = [
        f"handouts/{name}{f'-{page}' * (page > 1)}.png"
        for name in ("players", "chart")
        for page in range(1, len(page_texts(printed[f"{name}.pdf"])) + 1)
    ]
    maps = [
        "map.png",
        "the-river-dart-table.dd2vtt",
        "river-gm.png",
        "river-players.png",
    ]
    assert set(files) == {*maps, *handouts, *(f"tokens/{name}.png" for name in tokens)}
    for name in tokens:
        token = Image.open(BytesIO(files[f"tokens/{name}.png"]))
        side = 800 if name == "monster-roc" else 200
        assert token.size == (600 if name.startswith("boat") else side, side)
        assert (token.getpixel((0, 0))[3], token.getpixel((side // 2, side // 2))[3]) == (0, 255)
    # Letter paper, at 144 pixels an inch.
    assert Image.open(BytesIO(files["handouts/players.png"])).size == (1224, 1584)


def test_the_universal_vtt_file_holds_the_map_at_the_size_that_it_states():
    _, files = pack()
    scene = json.loads(files["the-river-dart-table.dd2vtt"])
    assert b64decode(scene["image"]) == files["map.png"]
    size = scene["resolution"]["map_size"]
    pixels = scene["resolution"]["pixels_per_grid"]
    assert Image.open(BytesIO(files["map.png"])).size == (size["x"] * pixels, size["y"] * pixels)


def test_the_same_river_gives_the_same_zip():
    printed, _ = pack()
    assert (
        tabletop.tabletop_zip(
            adventure_of(with_monsters("giant crab", "roc", "giant crab")), printed
        )
        == printed["tabletop.zip"]
    )


def test_tokens_of_one_name_get_files_of_their_own_inside_the_folder():
    boats = tuple(
        replace(boat, name=name)
        for boat, name in zip(river().boats, ("../Foes", "foes!"), strict=True)
    )
    names = drawn(replace(river(), boats=boats), "tokens/foe-captain").names
    assert [name for name in names if "boat" in name] == [
        f"tokens/boat-foes{end}" for end in ("", "-2", "-3")
    ]


def test_the_players_map_does_not_change_with_what_the_chart_leaves_out():
    known = chart_of(river(), adventure_of(river()).landings).truths
    tame = [replace(it, monster=None, name="Secret") for it in river().segments]
    # Nothing forks above the first segment, so its water has no bearing on what the fishers tell.
    assert "1A" not in known
    tame[0] = replace(tame[0], water=1 if tame[0].water != 1 else 2)
    other = replace(river(), segments=tuple(tame))
    assert drawn(other, "river-players").pdf == drawn(river(), "river-players").pdf
    assert drawn(other, "river-gm").pdf != drawn(river(), "river-gm").pdf


def test_with_no_errand_the_players_map_owes_nothing_to_the_seed():
    one, other = (river(seed, errand="none") for seed in ("table", "chair"))
    assert drawn(one, "river-players").pdf == drawn(other, "river-players").pdf


@pytest.mark.parametrize(
    ("stats", "scores"), [("5e", [13, 15, 11, 1, 9, 3]), ("5e24", [13, 13, 11, 1, 9, 3])]
)
def test_a_creature_has_the_figures_of_its_own_edition(stats, scores):
    [(key, crab), *_] = creatures(with_monsters("giant crab"), stats).items()
    assert key == f"Creatures.{crab['Id']}"
    assert re.fullmatch(r"Giant crab \(The River Dart, \w{8}\)", crab["Name"])
    assert list(crab["Abilities"].items()) == list(
        zip(("Str", "Dex", "Con", "Int", "Wis", "Cha"), scores, strict=True)
    )
    assert (crab["Challenge"], crab["Speed"]) == ("1/8", ["30 ft, swim 30 ft"])
    assert (crab["HP"], crab["AC"]) == ({"Value": 13, "Notes": "(3d8)"}, {"Value": 15, "Notes": ""})
    assert crab["Actions"][0]["Content"].startswith("claw +3, 1d6+1")
    assert "System Reference Document" in crab["Traits"][-1]["Content"]


def test_no_creature_shares_a_name_or_an_id_with_another_rivers_or_a_users():
    crabs = with_monsters("giant crab")
    packs = [
        creatures(crabs, "5e"),
        creatures(crabs, "5e24"),
        creatures(replace(crabs, seed="chair"), "5e"),
    ]
    every = [creature for it in packs for creature in it.values()]
    assert len({it["Name"] for it in every}) == len({it["Id"] for it in every}) == 12
    assert not {"Giant crab", "Archer"} & {it["Name"] for it in every}


@pytest.mark.parametrize("stats", ["classic", "5e"])
def test_a_token_is_as_many_squares_across_as_its_monster(stats):
    squares = {"giant crab": 1, "crocodile": 2, "hydra": 3, "roc": 4}
    own = with_monsters(*squares, "the Widow Ash")
    own = replace(own, monsters=(replace(own.monsters[0], size="huge"),))
    tokens = tabletop.pictures(adventure_of(own, stats), {})[0]
    painted = dict(zip(tokens.names, page_pngs(tokens.pdf, 0.1), strict=True))
    for name, across in (squares | {"the widow ash": 3}).items():
        token = Image.open(BytesIO(painted[f"tokens/monster-{name.replace(' ', '-')}"]))
        assert token.size == (10 * across, 10 * across)


def test_each_kind_is_listed_once_with_a_users_own_figures_and_then_the_foes_at_the_narrows():
    own = with_monsters("the Widow Ash", "roc", "roc")
    widow, roc, *foes = creatures(own, "5e24").values()
    assert (name_of(widow), widow["HP"]["Value"], widow["AC"]["Value"]) == ("The Widow Ash", 45, 17)
    assert {
        "Name": "Note",
        "Content": "Ability scores are set to 10. Any that were given are in the text.",
    } in widow["Traits"]
    # The 2024 roc has initiative +8, and Dexterity 10.
    assert (roc["HP"]["Value"], roc["InitiativeModifier"]) == (248, 8)
    narrows = adventure_of(own, "5e24").narrows
    assert {name_of(foe).lower(): foe["HP"]["Value"] for foe in foes} == {
        (narrows.captain.name if foe.role == "captain" else foe.role).lower(): foe.hit_points
        for foe in narrows.band.foes
    }


def test_a_zip_is_not_left_beside_a_book_whose_river_has_changed(tmp_path):
    brook = BROOK + small_map()
    (tmp_path / "brook.toml").write_text(brook, "utf-8")
    command("pack", "brook.toml", "--tabletop", cwd=tmp_path)
    assert (tmp_path / "tabletop.zip").exists()
    (tmp_path / "brook.toml").write_text(brook.replace("giant crab", "crocodile"), "utf-8")
    command("pack", "brook.toml", cwd=tmp_path)
    assert not (tmp_path / "tabletop.zip").exists()


def test_a_journey_has_no_battle_map_and_no_foes_to_track():
    adventure = adventure_of(replace(river(), errand=errand_of("journey"), landings=()), "5e")
    with ZipFile(BytesIO(tabletop.tabletop_zip(adventure, {}))) as archive:
        names = archive.namelist()
        assert b"Bruiser" not in archive.read("creatures.json")
    assert "river-gm.png" in names
    assert not [name for name in names if name == "map.png" or name.endswith(".dd2vtt")]
