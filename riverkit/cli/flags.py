"""Flags, made from the declared options. All arrive as typed, and `riverkit.api` reads them."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click

from riverkit.api.schema import flag
from riverkit.base import Progress, silent
from riverkit.base.data_files import read_toml
from riverkit.files.fields import Field

F = TypeVar("F", bound=Callable[..., Any])


def of(*options: Field) -> Callable[[F], F]:
    """Give a command these flags, in this order."""

    def decorate(command: F) -> F:
        for option in reversed(options):
            help = (
                f"{option.help} [default: {option.default_text}]"
                if option.default_text
                else option.help
            )
            takes: dict[str, Any] = {"metavar": option.metavar, "multiple": option.repeats}
            if option.default is False:
                takes = {"is_flag": True, "default": None}
            command = click.option(flag(option), option.name, help=help, **takes)(command)
        return command

    return decorate


class WithHeadings(click.Command):
    """A command with so many options that its help sorts them."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        headings = read_toml(Path(__file__).with_name("headings.toml"))
        rows = {it.name: row for it in self.get_params(ctx) if (row := it.get_help_record(ctx))}
        for heading, names in (*headings.items(), ("Other options", list(rows))):
            if section := [rows.pop(name) for name in names if name in rows]:
                with formatter.section(heading):
                    formatter.write_dl(section)


_PROGRESS_WIDTH = 32
force = click.option("--force", is_flag=True, help="Replace whatever files are in the way.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")


def given(options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value not in (None, ())}


@contextmanager
def progress_line() -> Iterator[Progress]:
    """One line that rewrites itself, on a terminal only. Whichever process wrote it last, it is
    wiped at the end.
    """
    if not sys.stderr.isatty():
        yield silent
        return
    shown = ""

    def show(task: str, share: float) -> None:
        nonlocal shown
        if (line := f"{task}... {share:.0%}" if share else f"{task}...") != shown:
            click.echo(f"\r{line:<{_PROGRESS_WIDTH}}", err=True, nl=False)
            shown = line

    try:
        yield show
    finally:
        click.echo(f"\r{'':<{_PROGRESS_WIDTH}}\r", err=True, nl=False)
