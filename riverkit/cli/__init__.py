"""The `riverkit` command. Whatever a user can mend ends here as one plain message."""

import gc
import io
import os
import signal
import sys
import warnings
from typing import NoReturn

from riverkit.base.errors import RiverkitError, RiverkitWarning

BAD_INPUT = 2
INTERRUPTED = 130
SIGNALLED = 128
_STOPPED = "stopped. No file was left half written."
_OBJECTS_BETWEEN_SWEEPS = 1_000_000


def main() -> NoReturn:
    """The command, in a process of its own."""
    # A pack is millions of small tuples, and no cycles to speak of. Looking for some took a tenth
    # of its time.
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    status = _status_of_a_run()
    # All is written and flushed. Python's own way out would free those tuples one by one.
    os._exit(status)


def _status_of_a_run() -> int:
    try:
        from riverkit.api import second_core

        with second_core.allowed():
            run()
    except KeyboardInterrupt:
        _complain(_STOPPED)
        return INTERRUPTED
    except SystemExit as ended:
        return int(ended.code or 0)
    return 0


def run() -> None:
    # These take a moment to import, and Ctrl-C may come meanwhile.
    import click

    from riverkit.cli.commands import riverkit
    from riverkit.cli.fight import fight_command
    from riverkit.files.disk import cause

    riverkit.add_command(fight_command)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A river file sent to a pipe must be UTF-8, whatever the console uses.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    # Being ended from outside unwinds as Ctrl-C does, so that nothing half written is left.
    for ending in (each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")):
        if signal.getsignal(ending) is signal.SIG_DFL:
            signal.signal(ending, lambda number, _: sys.exit(SIGNALLED + number))
    warnings.simplefilter("default", RiverkitWarning)
    warnings.showwarning = lambda message, *_, **__: click.echo(
        f"riverkit: warning: {message}", err=True
    )
    try:
        # On Windows, click would otherwise expand the * and ~ of a title or a hook.
        riverkit.main(prog_name="riverkit", standalone_mode=False, windows_expand_args=False)
    except RiverkitError as error:
        _stop(str(error), BAD_INPUT)
    except click.ClickException as error:
        _stop(f"{error.format_message()} For help, add --help.", BAD_INPUT)
    except click.Abort:
        _stop(_STOPPED, INTERRUPTED)
    except OSError as error:
        _stop(f"{error.filename or 'the output'}: {cause(error)}.", BAD_INPUT)


def _stop(message: str, status: int) -> None:
    _complain(message)
    sys.exit(status)


def _complain(message: str) -> None:
    print(f"riverkit: {message}", file=sys.stderr, flush=True)
