"""Work done on a second core. Only the command allows it: a library must not fork its caller."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from threading import Thread
from typing import TypeVar

T = TypeVar("T")

_ALLOWED = ContextVar("a second core is allowed", default=False)


@contextmanager
def allowed() -> Iterator[None]:
    """Forking is safe only on Linux, and starting a fresh Python costs more than it would save."""
    before = _ALLOWED.set(sys.platform == "linux")
    try:
        yield
    finally:
        _ALLOWED.reset(before)


@contextmanager
def beside(work: Callable[[], T]) -> Iterator[Callable[[], T]]:
    """Start the `work` now. Gives a function to call, once, for its result."""
    with standing_by(work) as start:
        yield start()


@contextmanager
def standing_by(
    work: Callable[..., T], get_ready: Callable[[], object] = bytes
) -> Iterator[Callable[..., Callable[[], T]]]:
    """As `beside`, for `work` whose arguments are not yet known. Gives the function that starts it.

    Meanwhile the second core can `get_ready`. With none, all is done when the result is asked for.
    """
    if not _ALLOWED.get():
        yield lambda *arguments: partial(work, *arguments)
        return
    # A browser's Python has no processes.
    import multiprocessing

    ours, theirs = multiprocessing.Pipe()

    def end_with_the_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    def in_the_child() -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        Thread(target=end_with_the_parent, daemon=True).start()
        with suppress(Exception):
            get_ready()
            theirs.send(work(*theirs.recv()))

    def start(*arguments: object) -> Callable[[], T]:
        with suppress(OSError):
            ours.send(arguments)
        return partial(_result, ours.recv, partial(work, *arguments))

    child = multiprocessing.get_context("fork").Process(target=in_the_child)
    child.start()
    theirs.close()
    try:
        yield start
    finally:
        child.kill()
        child.join()
        ours.close()


def _result(receive: Callable[[], T], work: Callable[[], T]) -> T:
    """What the child could not finish is done again here, where its error can be seen."""
    with suppress(EOFError, OSError):
        return receive()
    return work()
