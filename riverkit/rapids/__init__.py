"""The battle map, and the rounds that are played on it."""

from riverkit.rapids.encounter import Boat, Character, Encounter
from riverkit.rapids.grid import Grid
from riverkit.rapids.turns import play_round, take_turn

__all__ = ["Boat", "Character", "Encounter", "Grid", "play_round", "take_turn"]
