"""Prose, tables and monsters, as TOML. Adding to them takes no code."""

from functools import cache
from pathlib import Path
from typing import Any

from riverkit.base.data_files import read_toml

FOLDER = Path(__file__).parent


@cache
def load(name: str) -> dict[str, Any]:
    """One file, named as "monsters" or "folder/file". The result is shared, so it must not be
    changed.
    """
    return read_toml(FOLDER / f"{name}.toml")


@cache
def names() -> list[str]:
    return sorted(
        path.relative_to(FOLDER).with_suffix("").as_posix() for path in FOLDER.rglob("*.toml")
    )


@cache
def names_in(folder: str) -> list[str]:
    return sorted(path.stem for path in (FOLDER / folder).glob("*.toml"))
