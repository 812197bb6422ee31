"""The tables that the book and the booklet both print, worked out from the engine."""

from collections.abc import Iterable
from typing import NamedTuple


class Chart(NamedTuple):
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


def chart(head: Iterable[object], rows: Iterable[Iterable[object]]) -> Chart:
    return Chart(tuple(map(str, head)), tuple(tuple(map(str, row)) for row in rows))
