"""Work done on a second core. Only the command allows it: a library must not fork its caller."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Thread
from typing import TypeVar

from riverkit.base.errors import RiverkitError

T = TypeVar("T")

_ALLOWED = ContextVar("a second core is allowed", default=False)


@contextmanager
def allowed() -> Iterator[None]:
    """Forking is safe only on Linux, and starting a fresh Python costs more than it would save."""
    can_fork = sys.platform == "linux" and hasattr(os, "memfd_create")
    before = _ALLOWED.set(can_fork and len(os.sched_getaffinity(0)) > 1)
    try:
        yield
    finally:
        _ALLOWED.reset(before)


@contextmanager
def beside(work: Callable[[], T]) -> Iterator[Callable[[], T]]:
    """Gives a function to call, once, for the result. With no second core, that is `work`."""
    if not _ALLOWED.get():
        yield work
        return
    # A browser's Python has no processes.
    import multiprocessing

    def end_with_the_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    def in_the_child() -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        Thread(target=end_with_the_parent, daemon=True).start()
        try:
            pickle.dump(_outcome(work), answer)
            answer.flush()
        except Exception:
            sys.exit(1)

    def result() -> T:
        """What the child could not finish is done again here, where its traceback can be seen."""
        child.join()
        if child.exitcode != 0:
            return work()
        answer.seek(0)
        outcome: T | RiverkitError = pickle.load(answer)
        if isinstance(outcome, RiverkitError):
            raise outcome
        return outcome

    # A pipe would keep the child, and its memory, until the result is asked for.
    with os.fdopen(os.memfd_create("answer"), "w+b") as answer:
        child = multiprocessing.get_context("fork").Process(target=in_the_child)
        child.start()
        try:
            yield result
        finally:
            child.kill()
            child.join()


def _outcome(work: Callable[[], T]) -> T | RiverkitError:
    """A user's mistake may have taken a long search to find, so it is passed on."""
    try:
        return work()
    except RiverkitError as error:
        return RiverkitError(str(error))
