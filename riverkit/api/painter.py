"""The battle map's picture is the slowest file of a pack, so the second core paints it."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from importlib import import_module

from riverkit.api import second_core
from riverkit.rapids.site import Site

# It starts on a site's picture, and gives a function to call, once, for the PNG.
Painter = Callable[[Site], Callable[[], bytes]]


def painter() -> AbstractContextManager[Painter]:
    """Enter it before the river is rolled, and its slow imports are done by the time that is."""
    return second_core.standing_by(_paint, _get_ready)


def _get_ready() -> None:
    for module in ("riverkit.api.battle_picture", "pypdfium2", "PIL.PngImagePlugin"):
        import_module(module)


def _paint(site: Site) -> bytes:
    from riverkit.api.battle_picture import battle_map_png

    return battle_map_png(site)
