"""`riverkit fight`: two pages that need no river, and replace nothing but themselves."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from pypdf import PdfReader
from support import command

from riverkit import RiverkitError, make_fight
from riverkit.api.fight import roll_fight
from riverkit.render.pdf.bind import pdf
from riverkit.view.fight import fight_sheet

OF_A_RACE = r"(?i)\b(race|town|clock|heaves?|prizes?|minutes|sunset|hearing|Dartbridge)\b|[{}†]"
HARPY = {"name": "Vex", "hit_dice": "7d8", "armor_class": 5, "attacks": "two claws 1d6"}


def pages(printed):
    return [" ".join(it.extract_text().split()) for it in PdfReader(BytesIO(printed)).pages]


def sheet(**options):
    adventure, printing = roll_fight("alder", site="weir", **options)
    return pages(pdf(fight_sheet(adventure), printing))


@pytest.mark.parametrize(
    ("options", "notice"),
    [
        ({}, "OSRIC"),
        ({"stats": "bx", "paper": "a4", "level": 1, "boats": [12]}, "Old-School Essentials"),
        ({"stats": "5e", "level": 8, "craft": ["raft", "rowboat", "canoe"]}, "SRD 5.1"),
        ({"stats": "5e24", "level": 20, "paper": "a4", "country": "fen"}, "SRD 5.2.1"),
    ],
    ids=str,
)
def test_it_is_two_pages_with_the_foes_the_boat_rules_and_no_race(options, notice):
    front, back = sheet(**options)
    assert "Their plan" in front
    assert all(words in back for words in ("the river pirate", "Boats on the grid", notice))
    assert not re.findall(OF_A_RACE, front + back)


@pytest.mark.parametrize("special", ["", "Sings, and all who hear must swim to her. " * 23])
def test_a_users_captain_leads_in_place_of_the_pirate(special):
    front, back = sheet(captain={"captain": HARPY | {"special": special}}, stats="5e", level=8)
    text = f"{front} {back}"
    assert "Within 2 squares of Vex" in text
    assert "two claws 1d6" in text
    assert not re.findall(f"{OF_A_RACE}|pirate", text)


def test_an_old_edition_is_told_how_a_check_is_rolled():
    assert sheet(stats="bx")[1].count("A check is a d20 at or under the ability") == 1


def test_the_tabletop_files_have_no_river():
    files = make_fight("alder", site="weir", stats="5e", tabletop=True).files
    assert list(files) == ["gm.pdf", "battlemap.pdf", "battlemap.png", "tabletop.zip"]
    names = ZipFile(BytesIO(files["tabletop.zip"])).namelist()
    assert {"map.png", "creatures.json", "tokens/trap-chain.png"} <= set(names)
    assert not re.findall("river-|handouts|monster", str(names))


def test_an_option_that_it_lacks_is_named():
    with pytest.raises(RiverkitError, match="no option errand"):
        make_fight("alder", errand="cure")


def test_it_replaces_only_its_own_files(tmp_path):
    def fight(*options):
        return command("fight", "-o", ".", *options, cwd=tmp_path)

    def files():
        return {it.name: it.read_bytes() for it in tmp_path.iterdir()}

    assert fight("--seed", "a/b").returncode == 0
    first = files()
    assert sorted(first) == ["battlemap.pdf", "battlemap.png", "gm.pdf"]
    assert "--force" in fight("--seed", "another").stderr
    assert files() == first
    assert fight("--seed", "a/b", "--level", "3").returncode == 0
    assert files()["gm.pdf"] != first["gm.pdf"]
    (tmp_path / "battlemap.png").write_text("my own")
    assert "may be your own work" in fight("--seed", "a/b").stderr
    assert files()["battlemap.png"] == b"my own"


def test_a_villain_has_their_own_words_and_way_of_fighting():
    villain = {"name": "Vex", "want": "Silence.", "manner": "Whispers.", "fights": "flier"}
    text = " ".join(sheet(villain=villain))
    assert all(it in text for it in ("Vex wants: Silence.", "Whispers.", "Starts 30 ft above C."))


@pytest.mark.parametrize("options", [{}, {"stats": "5e", "captain": {"captain": HARPY}}], ids=str)
def test_in_a_gentle_fight_nobody_dies(options):
    text = " ".join(sheet(gentle=True, **options))
    assert "A beaten foe gives up or runs." in text
    assert not re.findall(r"(?i)\b(dead|death|dies|dying|drown)", text)


def test_the_front_names_the_boats_and_the_loot_and_the_back_has_the_title_once():
    adventure, printing = roll_fight("rainy-ferry-58", stats="5e24", level=6)
    front, back = pages(pdf(fight_sheet(adventure), printing))
    assert "in 2 rowboats" in front
    assert "The cup. A prince’s christening cup" in front
    assert back.count(adventure.river.title) == 1
    assert back.replace("\N{NO-BREAK SPACE}", " ").count("300 gp") == 1
