"""A key or an option is declared once, and all else follows."""

import inspect
import json
from dataclasses import dataclass

import pytest

import riverkit
from riverkit.api import schema as options
from riverkit.files import schema, syntax, values, write
from riverkit.files.fields import Field, KeyTable, filled
from riverkit.files.sections import Mistakes, Section


def test_a_public_function_takes_every_declared_option_with_its_default():
    rolling, printing = (inspect.signature(it).parameters for it in (riverkit.roll_river, riverkit.make_pack))
    assert {it.name: it.default for it in options.ROLLING} == {
        it.name: rolling[it.name].default for it in options.ROLLING
    }
    # A print option that is left out is the river file's.
    assert {printing[it.name].default for it in options.PRINTING} == {None}


def test_a_form_can_be_built_from_json():
    rolling = json.loads(json.dumps({option.name: option.described() for option in options.ROLLING}))
    assert (rolling["craft"]["default"], sorted(rolling["craft"]["choices"])) == (
        "rowboat",
        ["canoe", "raft", "rowboat"],
    )
    assert (rolling["boats"]["repeats"], rolling["boats"]["range"]) == (True, [3, 30])


def test_a_bad_option_says_which_it_is():
    with pytest.raises(riverkit.RiverkitError, match=r'^--boat: "99"') as error:
        riverkit.roll_river(boats=[99])
    assert (error.value.option, error.value.message) == ("boats", '"99" is not a whole number from 3 to 30.')


@dataclass
class Stop:
    minutes: int = 15


@dataclass
class Tale:
    stops: tuple[Stop, ...] = ()


@dataclass
class Book:
    level: int = 5
    tale: Tale | None = None
    errand, monsters, segments = None, (), ()


STOPS = KeyTable(
    "stops", (Field("minutes", "", values.score, "", default=15, always=True),), model=Stop, noun="stop", most=2
)
TALE = KeyTable("tale", (STOPS,), model=Tale, since=3)
BOOK = KeyTable("", (Field("level", "", values.score, "", default=5, since=2), TALE))


@pytest.mark.parametrize(
    ("book", "written"),
    [
        (Book(), "format = 1"),
        (Book(7), "format = 2 level = 7"),
        (Book(5, Tale((Stop(), Stop(9)))), "format = 3 [[tale.stops]] minutes = 15 [[tale.stops]] minutes = 9"),
    ],
)
def test_nested_tables_come_back_and_only_new_keys_raise_the_format(book, written, monkeypatch):
    monkeypatch.setattr(schema, "RIVER", BOOK)
    text = write.river_text(book)
    assert text[text.index("format =") :].split() == written.split()
    assert filled(Book, Section(syntax.parse(text, ""), BOOK, Mistakes(text, "")).values()) == book
