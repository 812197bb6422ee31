"""The corners of a swimmer's turn that the book's examples leave out."""

import pytest

from riverkit import RiverkitError
from riverkit.dice import Scripted
from riverkit.rules.swimming import Enemy, Helper, Obstacle, Swimmer, take_turn


def test_whoever_is_dragged_under_cannot_resist():
    swimmer = Swimmer("Ida")
    take_turn(swimmer, 40, Scripted(19), against=15)
    assert (swimmer.under, swimmer.at) == (True, 40)


def test_in_slow_water_someone_under_acts_freely():
    story = take_turn(Swimmer("Ida", under=True), 20, Scripted(1), action="stabs")
    assert [event.text for event in story][1] == "Ida: stabs"


def test_what_is_soft_adrift_or_alongside_does_no_harm():
    things = [Obstacle("reeds", 5, solid=False), Obstacle("boat", 10, anchored=False), Obstacle("rock", 15, False)]
    swimmer = Swimmer("Ida")
    take_turn(swimmer, 30, Scripted(), obstacles=things)
    assert (swimmer.at, swimmer.damage) == (30, 0)


def test_a_rock_stops_the_drift_before_a_later_handhold_or_enemy():
    swimmer, root, pike = Swimmer("Ida"), Obstacle("root", 25), Enemy("pike", 15, 30)
    story = take_turn(swimmer, 30, Scripted(4), obstacles=[Obstacle("rock", 10)], grab_at=root, enemies=[pike])
    assert (swimmer.at, swimmer.damage, swimmer.holding) == (10, 4, None)
    assert [event.rule for event in story] == ["swim-drift", "swim-collision"]


def test_a_helper_in_the_water_does_not_stop_the_drift():
    swimmer = Swimmer("Ida", under=True)
    take_turn(swimmer, 50, Scripted(1, 10), helper=Helper(footing=False))
    assert (swimmer.under, swimmer.safe, swimmer.at) == (False, False, 50)


@pytest.mark.parametrize(
    "plan", [{"against": 16}, {"against": 8, "action": "waves"}, {"action": "x", "helper": Helper()}]
)
def test_a_turn_cannot_hold_more_than_its_actions(plan):
    with pytest.raises(RiverkitError):
        take_turn(Swimmer("Ida"), 20, Scripted(), **plan)
