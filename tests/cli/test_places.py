"""Where the commands read and write, and what they will not replace."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from contextlib import chdir
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image
from support import BROOK, small_map, snapshot

from riverkit import RiverkitError, load_river
from riverkit.api.pack import print_pack
from riverkit.cli import commands
from riverkit.cli.commands import riverkit
from riverkit.files import disk

PRINTED = {}


def said(typed):
    return CliRunner().invoke(riverkit, typed, catch_exceptions=False).output


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("printed")
    (folder / "a.toml").write_text(BROOK + '[errand]\nkind = "cure"\n' + small_map(8), "utf-8")
    (folder / "my b.toml").write_text(BROOK.replace("Hob's", "Nob's") + small_map(9), "utf-8")
    with chdir(folder):
        said("pack a.toml --tabletop")
    return folder


@pytest.fixture
def here(printed, tmp_path, monkeypatch):
    """These tests are of where a pack goes, so the same order is printed only once."""

    def remembered(order, progress):
        key = order.river_file, order.printing, order.adventure.river
        if key not in PRINTED:
            PRINTED[key] = print_pack(order, progress)
        return PRINTED[key]

    monkeypatch.setattr(commands, "print_pack", remembered)
    with chdir(shutil.copytree(printed, tmp_path / "here")):
        yield Path()


def test_a_second_river_is_printed_into_a_folder_of_its_own(here):
    before = snapshot(here)
    assert "is from a.toml, so this one goes in my b" in said("pack 'my b.toml'")
    assert before.items() < snapshot(here).items()
    assert (here / "my b" / "gm.pdf").is_file()
    assert said("odds 'my b'").startswith("Nob's Brook")


@pytest.mark.parametrize("typed", ["pack 'my b.toml' -o .", "pack --segments 2 -o ."])
def test_another_rivers_pack_is_not_replaced_unasked(typed, here):
    before = snapshot(here)
    with pytest.raises(RiverkitError, match=r"printed from a\.toml.*--force"):
        said(typed)
    assert snapshot(here) == before


PACK = ("gm.pdf", "players.pdf", "battlemap.pdf", "chart.pdf", "table.html", "battlemap.png")


@pytest.mark.parametrize("name", [*PACK, "tabletop.zip"])
@pytest.mark.parametrize("folder", [".", "d"], ids=["in its own pack", "alone"])
def test_a_file_of_the_users_is_not_replaced_unasked(name, folder, here):
    (here / "d").mkdir()
    (here / folder / name).write_text("MINE")
    before = snapshot(here)
    with pytest.raises(RiverkitError, match=rf"{name}.*--force"):
        said("pack a.toml --tabletop" if folder == "." else "pack a.toml --tabletop -o d")
    assert snapshot(here) == before


def test_a_printed_file_that_was_worked_on_is_neither_replaced_nor_removed(here):
    with (here / "players.pdf").open("ab") as noted:
        noted.write(b"% a note\n%%EOF\n")
    Image.open("battlemap.png").rotate(180).save("battlemap.png")
    with zipfile.ZipFile("tabletop.zip", "a") as archive:
        archive.writestr("my token.png", "MINE")
    with pytest.raises(RiverkitError, match=r"replace players\.pdf and battlemap\.png,"):
        said("pack a.toml --paper a4")
    said("pack a.toml --paper a4 --force")
    assert "my token.png" in zipfile.ZipFile("tabletop.zip").namelist()


@pytest.mark.parametrize(
    ("old", "new"), [(b"</main>", b"<p>Mine</main>"), (b"<!doc", b"Mine<!doc")]
)
def test_a_page_that_was_edited_is_not_replaced(old, new, here):
    page = here / "table.html"
    page.write_bytes(page.read_bytes().replace(old, new, 1))
    with pytest.raises(RiverkitError, match=r"replace table\.html,"):
        said("pack a.toml --tabletop")
    assert b"Mine" in page.read_bytes()


def test_a_page_from_an_earlier_release_has_no_checksum_and_is_replaced(here):
    page = here / "table.html"
    printed = page.read_bytes()
    earlier, stamps = re.subn(rb"<!-- riverkit checksum \w+ -->", b"", printed)
    page.write_bytes(earlier)
    said("pack a.toml --tabletop")
    assert (stamps, page.read_bytes()) == (1, printed)


def test_every_file_of_a_rivers_own_pack_is_replaced(here):
    before = snapshot(here)
    river = here / "a.toml"
    river.write_text(river.read_text("utf-8").replace("Hob", "Bob").replace("~ \n", "~ ~\n"))
    said("pack a.toml --tabletop")
    after = snapshot(here)
    assert [name for name in after if after[name] == before[name]] == ["my b.toml"]


def test_a_river_of_the_same_name_in_the_folder_below_keeps_its_pack(here):
    shutil.copytree(here, here / "my b")
    (here / "my b" / "my b.toml").write_text((here / "a.toml").read_text("utf-8"), "utf-8")
    said("pack 'my b/my b.toml' --force")
    with pytest.raises(RiverkitError, match="another river's"):
        said("pack 'my b.toml'")


def test_a_battle_map_replaces_only_itself(here):
    with pytest.raises(RiverkitError, match=r"gm\.pdf is already there.*--force"):
        said("rapids --seed x -o gm.pdf")
    said("rapids --seed x -o gm.pdf --force")
    assert "Wrote gm.pdf" in said("rapids --seed x -o gm.pdf")


@pytest.mark.parametrize(("owner", "step"), [(commands, "order_for"), (os, "fsync")])
def test_of_two_packs_beside_two_river_files_one_is_refused(owner, step, here, monkeypatch):
    for name in (*PACK, "tabletop.zip"):
        (here / name).unlink()
    real = getattr(owner, step)
    first = {}

    def overtaken(*arguments, **options):
        monkeypatch.setattr(owner, step, real)
        said("pack 'my b.toml'")
        first.update({name: it for name, it in snapshot(here).items() if name[0] != "."})
        return real(*arguments, **options)

    monkeypatch.setattr(owner, step, overtaken)
    with pytest.raises(RiverkitError, match=r"gm\.pdf is"):
        said("pack a.toml")
    assert snapshot(here) == first


def test_force_replaces_it_and_leaves_nothing_stale(here):
    said("pack 'my b.toml' --force")
    assert {path.name for path in here.iterdir()} & {"chart.pdf", "tabletop.zip", "my b"} == set()


def test_an_edited_river_replaces_its_own_pack(here):
    told = said("reroll a.toml --errand warning")
    assert told.endswith("Print again with: riverkit pack a.toml\n")
    before = snapshot(here)
    said("pack a --level 2")
    after = snapshot(here)
    assert (after.keys(), after["a.toml"]) == (before.keys() - {"tabletop.zip"}, before["a.toml"])
    assert after["gm.pdf"] != before["gm.pdf"]


def test_a_name_with_a_space_is_quoted_for_printing_again(here):
    assert 'riverkit pack "my b.toml"' in said("reroll 'my b.toml' 2A")


def test_a_folder_stands_for_its_river_file(here):
    said("roll --seed x --segments 2 -o new/")
    assert load_river("new/river.toml").seed == "x"
    assert said("odds new") == said("odds new/river.toml")
    assert "[[segments]]" in said("roll --seed x --segments 2 -o -")
    assert not Path("-").exists()


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("pack gm.pdf", "Give the river file instead, such as a.toml"),
        ("roll -o mine.pdf", "riverkit pack"),
        ("pack a.toml -o out.pdf", "give a folder"),
        ("pack --boat 14 12", "use quotes"),
        ("pack a.toml --errand cure", "riverkit reroll a.toml --errand"),
        ("pack --errand cur", 'Did you mean "cure"'),
        ("pack --errand lost.toml", "cannot read lost.toml"),
        ("pack --hook Go --cast judge=Ann", "no cast"),
        ("pack --cast Ann", "at_stake=Ann"),
        ("reroll a.toml", "Name segments"),
        ("run a.toml --line 2B", "3B=careful"),
        ("run a.toml --line best --line 2B=bold", "no other"),
        ("run a.toml --line 2B=careful --line 2b=bold", "twice"),
        ("odds a.toml --level 0", "--level: .*1 to 20"),
    ],
)
def test_a_slip_is_told_what_to_type(typed, message, here):
    with pytest.raises(RiverkitError, match=message):
        said(typed)


def test_of_two_packs_written_at_once_the_later_changes_nothing(tmp_path, monkeypatch):
    river = tmp_path / "river.toml"
    book = tmp_path / "gm.pdf"
    fsync = os.fsync

    def overtaken(file):
        monkeypatch.setattr(os, "fsync", fsync)
        disk.write_all({book: b"first", river: b"first"}, guarded=river)

    monkeypatch.setattr(os, "fsync", overtaken)
    with pytest.raises(RiverkitError, match="already there"):
        disk.write_all({book: b"second", river: b"second"}, guarded=river)
    assert snapshot(tmp_path) == {"gm.pdf": b"first", "river.toml": b"first"}


def test_files_are_staged_in_their_own_folder_and_so_take_its_permissions(tmp_path, monkeypatch):
    seen = []
    monkeypatch.setattr(
        os, "fsync", lambda _: seen.extend(path.is_file() for path in tmp_path.iterdir())
    )
    disk.write_all({tmp_path / "gm.pdf": b"new"})
    assert seen == [True]


def test_being_ended_while_writing_leaves_nothing_behind(tmp_path):
    script = (
        "import os, signal, riverkit.cli as c; os.fsync = lambda _: "
        "signal.raise_signal(signal.SIGTERM); c.main()"
    )
    ended = subprocess.run(
        [sys.executable, "-c", script, "roll", "--segments", "2", "-o", "new/"],
        cwd=tmp_path,
        check=False,
    )
    assert (ended.returncode, snapshot(tmp_path)) == (143, {})


def test_on_windows_a_star_in_a_title_is_not_expanded(tmp_path):
    (tmp_path / "decoy").touch()
    as_windows = "click.core.os = types.SimpleNamespace(**vars(os) | {'name': 'nt'})"
    script = f"import os, types, click, riverkit.cli as c; {as_windows}; c.main()"
    typed = [sys.executable, "-c", script, "roll", "--segments", "2", "--title", "*"]
    assert (
        b'title = "*"'
        in subprocess.run(typed, cwd=tmp_path, capture_output=True, check=True).stdout
    )
