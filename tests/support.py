"""Rivers and helpers that several test files share."""

import signal
import subprocess
import sys
import warnings
from contextlib import chdir, redirect_stderr, redirect_stdout
from dataclasses import is_dataclass, replace
from io import StringIO
from pathlib import Path
from unittest.mock import patch

from hypothesis import settings

from riverkit import cli
from riverkit.api import printer
from riverkit.base.text import Span, words_of
from riverkit.river import fair, roll
from riverkit.river.model import River
from riverkit.river.party import PartyBoat
from riverkit.story.adventure import adventure_of
from riverkit.view.chart import fishers_chart
from riverkit.view.gm.book import gm_book

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "docs" / "examples"
BROOK = (EXAMPLES / "brook.toml").read_text("utf-8")

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)


def wild(seed, columns=16, width=4, scores=(14, 14), **changes):
    """The first river of a seed, without the cost of its battle map."""
    segments = roll.finish(roll.draft(str(seed), 1, columns, width), str(seed), ())
    return replace(
        River(segments, 60 * columns, tuple(map(PartyBoat, scores)), seed=str(seed)), **changes
    )


def documents(river, printing):
    """By the name of each one's file, less its ending."""
    adventure = adventure_of(river, printing.stats)
    made = {"gm": gm_book(adventure, printing)} | printer.handouts(adventure)
    if adventure.tale:
        made["chart"] = fishers_chart(adventure)
    return {name.removesuffix(".pdf"): document for name, document in made.items()}


def clean_line(site):
    """The first boat's."""
    return site.clean_lines[site.crews[0].craft]


def command(*words, cwd):
    """The command, without the cost of starting Python again."""
    status = 0
    with (
        chdir(cwd),
        patch.object(sys, "argv", ["riverkit", *map(str, words)]),
        patch.object(signal, "signal"),
        warnings.catch_warnings(),
        redirect_stdout(StringIO()) as said,
        redirect_stderr(StringIO()) as complained,
    ):
        try:
            cli.run()
        except SystemExit as ended:
            status = ended.code
    return subprocess.CompletedProcess(words, status, said.getvalue(), complained.getvalue())


def command_in_a_process(*words, cwd, **options):
    arguments = [sys.executable, "-m", "riverkit", *map(str, words)]
    return subprocess.run(
        arguments, cwd=cwd, capture_output=True, encoding="utf-8", check=False, **options
    )


def small_map(squares=8):
    """For a river file. A full battle map is most of the cost of a small pack."""
    return "[battle_map]\nmap = '''\n" + f"{'~ ' * squares}\n" * 5 + "'''\n"


def snapshot(folder):
    return {
        str(path.relative_to(folder)): path.is_file() and path.read_bytes()
        for path in folder.rglob("*")
    }


def fair_river(seed):
    """A default river with no errand, and no battle map yet."""
    return fair.search(River((), 960, seed=str(seed)), 16, 4, "fair", fixed=False)


def texts_in(thing):
    """Every text in a document or in content. Stressed and linked words are joined up."""
    if isinstance(thing, str):
        yield thing
    elif isinstance(thing, tuple) and thing and isinstance(thing[0], Span):
        yield words_of(thing)
    elif isinstance(thing, list | tuple):
        for part in thing:
            yield from texts_in(part)
    elif isinstance(thing, dict) or is_dataclass(thing):
        yield from texts_in(list((thing if isinstance(thing, dict) else vars(thing)).values()))


def blocks_in(thing, kind=object):
    """Every block of a document, or those of one kind, however deep they lie."""
    if is_dataclass(thing):
        yield from [thing] if isinstance(thing, kind) else []
        thing = list(vars(thing).values())
    for part in thing if isinstance(thing, list | tuple) else ():
        yield from blocks_in(part, kind)
