import pytest

from pyrules.errors import Refusal
from tests.encounter.machinery.track import Track


@pytest.fixture
def chasm(track):
    """DC 15, 10 ft across and 20 ft ahead."""
    track.ahead("gap", "Chasm", 20)
    return track


def test_a_jump_takes_two_checks_each_with_its_own_sum(chasm):
    chasm.act("jump", "Cart", dice=[10, 10])
    assert (chasm.place, chasm.cart.mishap) == ((28, 20), None)
    assert [line["sum"] for line in chasm.lines[1:]] == [
        "10 + 5 Disable Device = 15, DC 15",
        "10 + 5 Disable Device − 5 pace (full, then full) = 10, DC 10",
    ]


def test_the_button_shows_the_chance_of_passing_both(chasm):
    (button,) = chasm.offer("jump")["options"]
    assert (button["need"], button["success"]["share"]) == ("DC 15", 11 * 11 / 400)


def test_physical_dice_are_asked_for_one_check_at_a_time(chasm):
    chasm.act("jump", "Cart", dice=None)
    chasm.answer(faces="10")
    assert chasm.question.prompt == "Cart pilot: keep control on landing"


def test_falling_short_is_a_collision_on_the_near_side(chasm):
    chasm.act("jump", "Cart", dice=[9, *[3] * 6])
    assert (chasm.place, chasm.cart.hp, chasm.cart.pace) == ((24, 20), 82, "stopped")


def test_a_bad_landing_is_a_mishap_on_the_far_side(chasm):
    chasm.act("jump", "Cart", dice=[10, 9])
    assert (chasm.place, chasm.cart.mishap) == ((32, 20), "spin")


def test_speed_helps_the_jump_and_hinders_the_landing():
    track = Track(pace="double")
    track.ahead("gap", "Chasm", 20, dc=21)
    track.act("jump", "Cart", dice=[1, 20])
    assert track.cart.mishap == "spin"
    assert "Cart clears Chasm." in track.log


def test_a_jump_binds_the_machine_to_its_pace():
    track = Track(pace="double", skill=15)
    track.ahead("gap", "Chasm", 0)
    track.act("jump", "Cart", dice=[1, 20])
    assert track.end_warning == "To keep its double pace, Cart will go on for 45 ft."


def test_a_move_aimed_past_the_gap_jumps_at_the_pace_of_the_whole_leg():
    track = Track(pace="half")
    track.ahead("gap", "Chasm", 0)
    assert track.plan("move", "Cart", feet=30).check.modifiers[-1][1] == -10
    assert track.plan("move", "Cart", feet=60).check.modifiers[-1][1] == -5
    track.act("move", "Cart", dice=[15, 5], feet=60)
    assert track.place == (32, 20)


def test_a_stopped_vehicle_cannot_jump(chasm):
    chasm.act("pace", "Cart", pace="stopped")
    with pytest.raises(Refusal, match="stopped vehicle cannot jump"):
        chasm.act("jump", "Cart")


def test_a_leap_is_finished_even_if_the_move_runs_out(track):
    track.ahead("gap", "Chasm", 55)
    track.act("jump", "Cart", dice=[10, 10])
    assert track.place == (35, 20)


def test_a_leap_needs_a_clear_way_and_pace_enough(chasm):
    chasm.edit("Rival", x=29, y=20)
    with pytest.raises(Refusal, match="Rival is in the way of the jump"):
        chasm.act("jump", "Cart")
    chasm.edit("Rival", y=50)
    chasm.edit("Chasm", columns=11)
    with pytest.raises(Refusal, match="too wide for a leap of 60 ft"):
        chasm.act("jump", "Cart")


def test_gaps_that_adjoin_are_one_jump_at_the_highest_dc(chasm):
    chasm.ahead("gap", "Crevasse", 30, dc=24)
    assert chasm.plan("jump", "Cart").check.need == "DC 24"


def test_driving_into_a_gap_with_no_action_left_is_a_collision(chasm):
    chasm.act("evasive", "Cart", dice=[10])
    chasm.act("move", "Cart", dice=[1] * 6, feet=60)
    assert (chasm.place, chasm.cart.hp) == ((24, 20), 94)
