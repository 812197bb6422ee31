import json
import os
import re
import shutil
import signal
import subprocess
import sys
from dataclasses import replace
from functools import partial

import pytest
from PIL import Image
from support import BROOK, EXAMPLES, ROOT, command, command_in_a_process, snapshot

import riverkit
from riverkit.base.printing import Printing

FILES = ["battlemap.pdf", "battlemap.png", "gm.pdf", "players.pdf", "river.toml", "table.html"]


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(EXAMPLES, tmp_path / "work")


@pytest.fixture
def enter(folder):
    return partial(command, cwd=folder)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("pack --difficulty fare", 'Did you mean "fair"?'),
        ("pack --sed 1", "--seed"),
        ("pak", "pack"),
        ("pack --segments 201", "2 to 200"),
        ("pack --width wide", '"none"'),
        ("pack --boat ,", "nothing is given"),
        ("reroll brook.toml ,", "nothing is given"),
        ("pack --boat 2", "3 to 30"),
        ("pack --boat 14 --party party.toml", "one of them"),
        ("pack --party monsters.toml", "no boats in it. It looks like a table of monsters"),
        ("pack --monsters errand.toml", "It looks like an errand"),
        ("pack --errand party.toml", "It looks like a party"),
        ("pack --errand brook.toml", "there is no errand in it"),
        (
            "pack errand.toml",
            "no segments in it. It looks like an errand, which goes after --errand",
        ),
        ("odds party.toml", "It looks like a party, which goes after --party"),
        ("reroll brook.toml cure", "put --errand before it"),
        ("reroll brook.toml errand.toml", "put --errand before it"),
        ("pack --deadline 16", "hours or minutes"),
        ("pack --paper a5", "letter or a4"),
        ("pack missing.toml", "cannot read missing.toml"),
        ("pack .", "Name the river file: brook.toml"),
        ("pack brook.toml --seed 3", "--seed cannot apply"),
        ("pack brook.toml -o party.toml", "party.toml"),
        ("roll -o brook.toml", "--force"),
        ("reroll brook.toml 2A 9Z", 'no segment "9Z"'),
        ("odds brook.toml --route 1A,3A", "1A leads to 2A or 2B"),
        ("run brook.toml --route 1A,2A", "stops at 2A"),
        ("rapids -o map.jpg", ".pdf, .png or .svg"),
        ("rapids --acrobatics lots", "--acrobatics"),
    ],
)
def test_bad_input_gets_one_plain_message_and_writes_nothing(typed, message, folder, enter):
    before = snapshot(folder)
    result = enter(*typed.split())
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr
    assert snapshot(folder) == before


def test_options_may_be_typed_loosely(enter):
    clean = enter(
        "roll", "--seed", "x", "--boat", 15, "--boat", 12, "--difficulty", "wild", "--width", "none"
    )
    loose = enter(
        "ROLL", "--Seed", " x", "--boat", "15, 12", "--difficulty", " Wild ", "--width", "None"
    )
    assert loose.stdout == clean.stdout
    assert riverkit.read_river(clean.stdout).scores == (15, 12)


def test_a_file_is_found_whatever_ending_windows_hid(folder, enter):
    (folder / "party.toml").rename(folder / "party.toml.txt")
    rolled = enter(
        "roll",
        "--segments",
        2,
        "--party",
        "party.toml",
        "--errand",
        "errand",
        "--monsters",
        "monsters",
    )
    river = riverkit.read_river(rolled.stdout)
    assert (river.scores, river.errand.kind, river.monsters[0].name) == (
        (17, 12),
        "debt",
        "river pirate",
    )


def test_a_tilde_in_an_output_is_the_home_folder(folder, enter, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder / "home"))
    enter("roll", "--seed", "x", "--segments", 2, "-o", "~/new/")
    assert riverkit.load_river(folder / "home" / "new" / "river.toml").seed == "x"


def test_an_edited_river_is_never_replaced_without_force(folder, enter):
    roll = ("pack", "--seed", "x", "--segments", 3, "-o", "out")
    saved = folder / "out" / "river.toml"
    saved.parent.mkdir()
    saved.write_text(enter("roll", *roll[1:-2]).stdout + "# mine\n", "utf-8")
    before = snapshot(folder)
    assert enter(*roll).returncode == 2
    assert enter("pack", "brook.toml", "-o", "out").returncode == 2
    assert snapshot(folder) == before
    assert enter(*roll, "--force").returncode == 0
    assert "# mine" not in saved.read_text("utf-8")


@pytest.mark.parametrize(
    ("format", "extra"),
    [(1, []), (2, ["chart.pdf"]), (3, ["chart.pdf", "tabletop.zip"]), (4, ["chart.pdf"])],
)
def test_a_file_of_each_format_prints_and_only_an_errand_has_a_chart(format, extra, folder, enter):
    kept = ROOT / "tests" / f"format-{format}.toml"
    told = enter("pack", kept, "--layout", "booklet", "-o", "out")
    assert (told.returncode, sorted(snapshot(folder / "out"))) == (0, sorted(FILES + extra))
    # The first has two Acrobatics bonuses for six people.
    assert told.stderr.count("\n") == told.stderr.count("Acrobatics") == (format == 1)
    assert "flipping on the short edge" in told.stdout
    river = riverkit.load_river(kept)
    copy = folder / "out" / "river.toml"
    assert riverkit.load_river(copy) == replace(
        river, printing=replace(river.printing, layout="booklet")
    )
    assert copy.read_text("utf-8").startswith(kept.read_text("utf-8").partition("format =")[0])


def test_a_packs_file_remembers_how_it_was_printed_and_options_override_it(folder, enter):
    roll = ("pack", "--seed", "x", "--segments", 2, "--errand", "none", "-o", "out")
    assert enter(*roll).returncode == enter(*roll, "--stats", "5e", "--paper", "A4").returncode == 0
    printed = snapshot(folder / "out")
    enter("pack", "out")
    assert snapshot(folder / "out") == printed
    enter("pack", "out", "--paper", "letter", "-o", "again")
    assert riverkit.load_river(folder / "again" / "river.toml").printing == Printing(stats="5e")


def test_a_pack_may_go_into_a_folder_named_like_a_river_file(folder, enter):
    told = enter("pack", "brook.toml", "-o", "name.toml")
    assert ("will be a folder" in told.stderr, sorted(snapshot(folder / "name.toml"))) == (
        True,
        FILES,
    )


@pytest.mark.parametrize("name", ["brook", "errand.toml", "party.toml", "monsters.toml"])
def test_check_passes_a_sound_file_and_lists_the_faults_of_another(name, folder, enter):
    before = snapshot(folder)
    sound = enter("check", name)
    assert (sound.returncode, sound.stdout, snapshot(folder)) == (0, "", before)
    file = folder / f"{name.removesuffix('.toml')}.toml"
    file.write_text("odd = 1\nodder = 2\n" + file.read_text("utf-8"), "utf-8")
    faulty = enter("check", name)
    assert (faulty.returncode, re.findall(r"\.toml, line (\d)", faulty.stderr)) == (2, ["1", "2"])


def test_ctrl_c_while_the_engine_is_being_imported(tmp_path):
    start = (
        "import runpy, signal, sys; signal.signal(2, signal.default_int_handler); "
        "sys.addaudithook(lambda event, about: about[:1] == ('riverkit.files',) and "
        "signal.raise_signal(2)); "
        "runpy.run_module('riverkit')"
    )
    told = subprocess.run(
        [sys.executable, "-c", start], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert (told.returncode, told.stderr) == (
        130,
        "riverkit: stopped. No file was left half written.\n",
    )


def test_a_hand_written_file_prints_the_same_every_time(folder):
    for out, extra in (
        ("one", {"PYTHONHASHSEED": "1"}),
        ("two", {"PYTHONHASHSEED": "2", "SOURCE_DATE_EPOCH": "9"}),
    ):
        command_in_a_process("pack", "brook.toml", "-o", out, cwd=folder, env=os.environ | extra)
    assert sorted(snapshot(folder / "one")) == FILES
    assert snapshot(folder / "one") == snapshot(folder / "two")
    assert (folder / "one" / "river.toml").read_text("utf-8") == BROOK


def test_reroll_keeps_a_byte_order_mark(folder, enter):
    (folder / "brook.toml").write_text(BROOK, "utf-8-sig")
    assert "->" in enter("reroll", "brook.toml", "2a,2b", "--seed", "x").stdout
    assert (folder / "brook.toml").read_bytes().startswith(b"\xef\xbb\xbf# A very")


def test_odds_as_json(enter):
    typed = "odds brook.toml --json --route 1a,2a,3a --deadline 3h --boat 13"
    figures = json.loads(enter(*typed.split()).stdout)
    dry = 435 / 1296  # 4d6 under 13
    assert (figures["deadline"], figures["boats"], figures["best"]) == (180, [13], {"on_time": dry})
    assert figures["given"].keys() == figures["obvious"].keys()
    assert figures["given"] == {
        "route": ["1A", "2A", "3A"],
        "on_time": dry,
        "mean_minutes": pytest.approx(210 - 30 * dry),
        "capsizes": pytest.approx(1 - dry),
        "damage_per_person": [pytest.approx(1.5 * (1 - dry))],
        "down": [],
        "arrival": {"180": dry, "210": pytest.approx(1 - dry)},
    }


def test_rapids_gives_the_same_figures_in_every_format(folder, enter):
    told = [
        enter("rapids", "--seed", "x", "--json", "-o", f"m.{it}").stdout
        for it in ("PDF", "png", "svg")
    ]
    assert len(set(told)) == 1
    figures = json.loads(told[0])
    assert (figures["columns"], figures["rows"], figures["pixels_per_square"]) == (30, 22, 100)
    assert figures["overboard"]["steering"] < 1.2 <= figures["overboard"]["drifting"] <= 2.4
    with Image.open(folder / "m.png") as picture:
        assert picture.size == (3000, 2200)
    assert (folder / "m.PDF").read_bytes().startswith(b"%PDF")
    assert 'width="3000" height="2200"' in (folder / "m.svg").read_text("utf-8")


@pytest.mark.parametrize("typed", ["--help", "roll --segments 3", "odds brook.toml"])
def test_quick_commands_never_import_reportlab(typed, folder):
    listing_imports = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    result = command_in_a_process(*typed.split(), cwd=folder, env=listing_imports)
    assert result.returncode == 0
    assert "click" in result.stderr
    assert "reportlab" not in result.stderr


def test_a_terminal_sees_progress_and_ctrl_c_stops_plainly(tmp_path):
    ours, theirs = pytest.importorskip("pty").openpty()
    with subprocess.Popen(
        [sys.executable, "-m", "riverkit", "pack", "--seed", "alder", "--segments", "40"],
        cwd=tmp_path,
        stderr=theirs,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        os.close(theirs)
        shown = b""
        while b"Setting the pages" not in shown:
            shown += os.read(ours, 200)
        process.send_signal(signal.SIGINT)
        while b"stopped" not in shown:
            shown += os.read(ours, 200)
    os.close(ours)
    assert (process.returncode, b"Rolling rivers" in shown, b"Traceback" in shown) == (
        130,
        True,
        False,
    )
    assert not snapshot(tmp_path)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout(source, tmp_path):
    copy = tmp_path / "source"
    target = tmp_path / "installed"
    work = tmp_path / "work"
    shutil.copytree(
        ROOT,
        copy,
        ignore=shutil.ignore_patterns(".*", "docs", "site", "node_modules", "__pycache__"),
    )
    pip = [sys.executable, "-m", "pip", "-qq"]
    offline = ["--no-deps", "--no-build-isolation"]
    if source == "wheel":
        subprocess.run([*pip, "wheel", *offline, "-w", tmp_path, copy], check=True)
        (wanted,) = tmp_path.glob("*.whl")
    else:
        git = [
            "git",
            "-C",
            copy,
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.org",
            "-c",
            "commit.gpgsign=false",
        ]
        for words in (["init", "-q"], ["add", "."], ["commit", "-qm", "test"]):
            subprocess.run([*git, *words], check=True)
        wanted = f"git+{copy.as_uri()}"
    subprocess.run(
        [*pip, "install", *offline, "--no-compile", "--target", target, wanted], check=True
    )
    work.mkdir()
    outside = {
        "cwd": work,
        "env": os.environ | {"PYTHONPATH": str(target)},
        "check": True,
        "capture_output": True,
    }
    assert (
        str(target).encode()
        in subprocess.run(
            [sys.executable, "-c", "import riverkit; print(riverkit)"], **outside
        ).stdout
    )
    subprocess.run([target / "bin" / "riverkit", "pack"], **outside)
    (pack,) = work.iterdir()
    first = snapshot(pack)
    assert sorted(first) == sorted([*FILES, "chart.pdf"])
    if source == "wheel":
        subprocess.run(
            [target / "bin" / "riverkit", "pack", pack / "river.toml", "-o", "again"], **outside
        )
        assert snapshot(work / "again") == first
