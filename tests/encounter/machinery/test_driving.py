import pytest

from pyrules.errors import Refusal
from tests.encounter.machinery.track import Track


def test_a_machine_moves_straight_on_in_legs_for_one_move_action(track):
    track.act("move", "Cart", feet=20)
    track.act("move", "Cart", x=32, y=20)
    assert (track.place, track.cart.moved) == ((32, 20), 60)
    assert track["Cart pilot"].has_standard
    with pytest.raises(Refusal, match="no movement left"):
        track.act("move", "Cart", feet=5)


@pytest.mark.parametrize(
    "aim", [{"x": 24, "y": 21}, {"x": 18, "y": 20}, {"feet": 5, "heading": 45}]
)
def test_there_is_no_way_to_steer_without_a_turn(track, aim):
    with pytest.raises(Refusal, match="Only a Turn"):
        track.act("move", "Cart", **aim)


def test_diagonals_cost_5_and_10_by_turns_across_legs():
    track = Track(heading=45)
    track.act("move", "Cart", feet=5)
    track.act("move", "Cart", x=22, y=18)
    assert track.cart.moved == 15


def test_the_buttons_are_half_pace_and_full_pace_and_stop_short_of_a_wall(track):
    assert track.labels("move") == ["30 ft", "60 ft"]
    track.ahead("obstacle", "Wall", 40)
    assert track.labels("move") == ["30 ft", "40 ft, up to Wall"]
    with pytest.raises(Refusal, match="Wall is in the way"):
        track.act("move", "Cart", feet=45)


@pytest.mark.parametrize(
    ("feet", "pace"), [(0, "stopped"), (5, "half"), (30, "half"), (35, "full")]
)
def test_what_it_covered_is_remembered_as_last_rounds_pace(track, feet, pace):
    if feet:
        track.act("move", "Cart", feet=feet)
    track.next_round()
    assert (track.cart.last_pace, track.cart.last_speed) == (pace, feet)


def test_ending_a_turn_without_moving_is_warned_of(track):
    assert track.end_warning == "Cart has not moved, and will come to a stop."


def test_a_pace_cannot_be_slower_than_what_has_been_covered(track):
    track.act("move", "Cart", feet=35)
    with pytest.raises(Refusal, match="already covered 35 ft"):
        track.act("pace", "Cart", pace="half")


def test_double_pace_starts_with_a_double_move_and_lasts_until_it_slows(track):
    with pytest.raises(Refusal, match="starts with a Double Move"):
        track.act("pace", "Cart", pace="double")
    track.act("double_move", "Cart", dice=[10])
    track.act("move", "Cart", feet=120)
    track.next_round()
    track.act("move", "Cart", feet=120)
    assert track["Cart pilot"].has_standard
    track.next_round()
    track.act("move", "Cart", feet=60)
    track.next_round()
    with pytest.raises(Refusal, match="60 ft of movement left"):
        track.act("move", "Cart", feet=65)


def test_a_spin_completes_the_double_move_and_goes_on_at_normal_speed(track):
    track.act("double_move", "Cart", dice=[9])
    assert track.place == (44, 20)
    track.next_round()
    track.next_round()
    assert track.place == (56, 20)


def test_half_of_a_double_move_is_no_double_move(track):
    track.act("double_move", "Cart", dice=[4])
    assert (track.cart.mishap, track.cart.moved) == ("slide", 30)


def test_a_machine_that_runs_through_the_finish_zone_wins(track):
    track.ahead("finish", "Line", 10)
    track.act("move", "Cart", feet=60)
    assert track.state.clock.winner == "Red"


def test_a_person_on_foot_cannot_walk_across_a_gap(track):
    track.add("gap", "Chasm", x=42, y=0, rows=60)
    track.add("person", "Walker", x=40, y=40)
    track.edit("Walker", initiative=1)
    track.skip_to("Walker")
    with pytest.raises(Refusal, match="cannot get there"):
        track.act("walk", "Walker", x=45, y=40)
    track.act("walk", "Walker", x=41, y=40)
    assert track["Walker"].x == 41
