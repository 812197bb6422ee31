"""Roll a river race, judge it, and print it. The book's "Python API" page says which names are public."""

from riverkit.api.checked import adventure_odds, best_play, route_odds, run
from riverkit.api.options import load_river, read_river, roll_river
from riverkit.api.pack import make_pack, save_river
from riverkit.api.playing import simulate
from riverkit.base.errors import RiverkitError
from riverkit.river.model import River

__all__ = [
    "River",
    "RiverkitError",
    "adventure_odds",
    "best_play",
    "load_river",
    "make_pack",
    "read_river",
    "roll_river",
    "route_odds",
    "run",
    "save_river",
    "simulate",
]
