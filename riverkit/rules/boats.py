"""Boats on the battle grid: each rule by itself. `riverkit.rapids` plays them out on a map."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from riverkit.base.events import Event, check
from riverkit.chance import chance_to_fail
from riverkit.dice import Dice

# boats-site
SQUARE_FEET = 5
RIVER_FEET = 100
NARROWS_FEET = 60
DEPTH_FEET = 20

# boats-sites: each kind, and what it is called.
SITES = {
    "narrows": "the narrows",
    "island": "the island",
    "weir": "the broken weir",
    "bridge": "the ruined bridge",
    "gorge": "the gorge",
}
USUAL_SITE = "narrows"
GORGE_FEET = 40

# boats-craft
Direction = Literal["forward", "forward-left", "forward-right", "left", "right"]
_DOWNSTREAM: tuple[Direction, ...] = ("forward", "forward-left", "forward-right")


@dataclass(frozen=True)
class Craft:
    """boats-craft: `width` and `length` are in squares, and `stroke` is the action that moves it
    one.
    """

    name: str
    hit_points: int
    holds: int
    stroke: Literal["move", "standard"]
    directions: tuple[Direction, ...]
    to_right: int
    width: int
    length: int

    def __str__(self) -> str:
        return (
            f"{self.name}: {self.hit_points} hp, holds {self.holds}, {self.width} by "
            f"{self.length}, "
            f"{self.stroke} action to row, {self.to_right} to right"
        )


CANOE = Craft(
    "canoe", 30, 1, "move", (*_DOWNSTREAM, "left", "right"), to_right=1, width=1, length=1
)
ROWBOAT = Craft("rowboat", 50, 3, "move", _DOWNSTREAM, to_right=2, width=1, length=3)
RAFT = Craft("raft", 150, 6, "standard", _DOWNSTREAM, to_right=3, width=2, length=3)
CRAFT = {craft.name: craft for craft in (CANOE, ROWBOAT, RAFT)}


def strokes(craft: Craft, rowers: int = 1) -> int:
    """boats-rowing: squares a round. A standard action may be spent as a second move."""
    return rowers * (2 if craft.stroke == "move" else 1)


# boats-current
PUSH_INITIATIVES = (25, 15)
GENTLE_PUSH = 3
RAPIDS_PUSH = 5


def push(*, rapids: bool) -> int:
    """boats-current: squares that one push carries a boat or a swimmer."""
    return RAPIDS_PUSH if rapids else GENTLE_PUSH


# boats-cross-current, boats-stuck
CROSS_CURRENT_SQUARES = 1
SHOVE_SQUARES = 1

# boats-rough, boats-kayak, boats-drop, boats-flip
ROUGH_DC = 12
DROP_DC = 17
DROP_FEET = 10
SAVE_DC = 10
KAYAK_SAVE_BONUS = 2

Fate = Literal["steady", "prone", "flipped", "overboard"]


def _save_bonus(craft: Craft) -> int:
    return KAYAK_SAVE_BONUS if craft == CANOE else 0


def keep_seat(acrobatics: int, craft: Craft, dice: Dice, *, drop: bool = False) -> Event[Fate]:
    """boats-rough, boats-drop, boats-kayak: one person's check and, if it fails, their saving
    throw.
    """
    rule, dc = ("boats-drop", DROP_DC) if drop else ("boats-rough", ROUGH_DC)
    balance = check(rule, "Acrobatics", acrobatics, dc, dice, "steady", "slips")
    if balance.value:
        return Event(rule, balance.text, "steady", balance.rolls)
    saved: Fate = "flipped" if craft == CANOE else "prone"
    save = check(rule, "save", _save_bonus(craft), SAVE_DC, dice, saved, "overboard")
    fate: Fate = saved if save.value else "overboard"
    rule = "boats-kayak" if craft == CANOE else rule
    return Event(rule, f"{balance}; {save}", fate, balance.rolls + save.rolls)


def chance_to_slip(acrobatics: int, *, drop: bool = False) -> Fraction:
    """boats-how-much: the chance that the Acrobatics check fails."""
    return chance_to_fail(acrobatics, DROP_DC if drop else ROUGH_DC)


def chance_overboard(acrobatics: int, craft: Craft, *, drop: bool = False) -> Fraction:
    """boats-how-much: the chance that the check and the save both fail, on one square."""
    return chance_to_slip(acrobatics, drop=drop) * chance_to_fail(_save_bonus(craft), SAVE_DC)


def stay_upright(dice: Dice) -> Event[bool]:
    """boats-flip: the boat's own saving throw, at a drop or a barrier with all aboard prone."""
    return check("boats-flip", "save", 0, SAVE_DC, dice, "stays upright", "flips")


CHANCE_TO_FLIP = chance_to_fail(0, SAVE_DC)

# boats-righting, boats-stuck
RIGHTING_DC = 12
CLIMB_DC = 12
SHOVE_DC = 12


def heave(athletics: int, dice: Dice) -> Event[bool]:
    """boats-righting: one try, as a standard action. The craft says how many successes it takes."""
    return check("boats-righting", "Athletics", athletics, RIGHTING_DC, dice, "a success", "no use")


def climb_in(athletics: int, dice: Dice) -> Event[bool]:
    """boats-righting: a move action."""
    return check(
        "boats-righting", "Athletics", athletics, CLIMB_DC, dice, "climbs in", "slides back"
    )


def shove_off(athletics: int, dice: Dice) -> Event[bool]:
    """boats-stuck: a standard action."""
    return check("boats-stuck", "Athletics", athletics, SHOVE_DC, dice, "shoves off", "still stuck")


# boats-swim
SWIM_DC = 10
RAPIDS_SWIM_DC = 20
BESIDE_BOAT_BONUS = 2
GOES_UNDER_BY = 5
WALKING_SQUARES = 6

Swim = Literal["in control", "drifting", "going under"]


def swim(
    athletics: int, dice: Dice, *, rapids: bool = False, beside_boat: bool = False
) -> Event[Swim]:
    """boats-swim: one check a turn."""
    dc = RAPIDS_SWIM_DC if rapids else SWIM_DC
    bonus = athletics + (BESIDE_BOAT_BONUS if beside_boat else 0)
    tried = check("boats-swim", "Athletics", bonus, dc, dice, "passed", "failed")
    (roll,) = tried.rolls
    state: Swim = "going under" if dc - roll.total >= GOES_UNDER_BY else "drifting"
    if tried.value:
        state = "in control"
    return Event("boats-swim", f"{tried}: {state}", state, tried.rolls)


def swim_squares(speed: int = WALKING_SQUARES) -> int:
    """boats-swim: a swimmer in control makes half speed."""
    return speed // 2


# boats-damage
ROUGH_DAMAGE = 5
BARRIER_DAMAGE = 10

# boats-how-much: the share of a drifting party that goes overboard, in percent, ends included.
WETNESS = {"dry": (5, 15), "splashy": (20, 40), "soaked": (50, 80)}
