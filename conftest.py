"""Every example and generated table in the book and the README is a test."""

import gc
import shutil
import tempfile
from contextlib import chdir
from difflib import unified_diff

import pytest
from generated import DOCS, MARKED, fresh
from sybil import Region, Sybil
from sybil.parsers.markdown import PythonCodeBlockParser


def generated_blocks(document):
    def compare(example):
        name, text = example.parsed
        changes = unified_diff(
            text.splitlines(), fresh(name).splitlines(), "the book", "the engine", lineterm=""
        )
        if report := "\n".join(changes):
            return f"{name} is stale. If the engine is right, run: make refresh\n{report}"
        return None

    for block in MARKED.finditer(document.text):
        yield Region(block.start(), block.end(), (block["name"], block["text"]), compare)


@pytest.fixture(scope="module")
def among_the_example_files():
    with (
        tempfile.TemporaryDirectory() as folder,
        chdir(shutil.copytree(DOCS / "examples", folder, dirs_exist_ok=True)),
    ):
        yield


BOOK = Sybil(
    parsers=[PythonCodeBlockParser(), generated_blocks],
    patterns=["*.md"],
    fixtures=["among_the_example_files"],
)
pytest_collect_file = BOOK.pytest()


@pytest.fixture(autouse=True)
def garbage_is_collected_between_tests():
    """A pack is millions of small tuples, which Python would search for cycles again and again."""
    gc.disable()
    yield
    gc.collect(0)
    gc.freeze()
