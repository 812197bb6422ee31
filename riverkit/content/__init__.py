"""Prose, tables and monsters, as TOML. Adding to them takes no code."""

from functools import cache
from pathlib import Path
from typing import Any

import tomli

FOLDER = Path(__file__).parent


def read(file: Path) -> dict[str, Any]:
    """One of riverkit's own files. tomli is tomllib compiled, and three times as fast."""
    return tomli.loads(file.read_text("utf-8"))


@cache
def load(name: str) -> dict[str, Any]:
    """One file, named as "monsters" or "folder/file". The result is shared, so it must not be
    changed.
    """
    return read(FOLDER / f"{name}.toml")


@cache
def names() -> list[str]:
    return sorted(
        path.relative_to(FOLDER).with_suffix("").as_posix() for path in FOLDER.rglob("*.toml")
    )


@cache
def names_in(folder: str) -> list[str]:
    return sorted(path.stem for path in (FOLDER / folder).glob("*.toml"))
