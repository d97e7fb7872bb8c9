import pytest

import pyrules
from pyrules.errors import Refusal
from tests.dice.faces import gives


def test_a_hard_turn_is_dc_5_per_45_degrees():
    for degrees, dc in zip(range(45, 361, 45), range(5, 41, 5), strict=True):
        inputs = {"bonus": dc - 10, "degrees": degrees}
        gives("stunts.hard_turn", inputs, [10], dc=dc, success=True, turned=degrees)


def test_a_failed_hard_turn_goes_as_far_as_its_total_and_keeps_control():
    inputs = {"bonus": 12, "degrees": 315}
    gives("stunts.hard_turn", inputs, [18], dc=35, success=False, turned=270, out_of_control=False)
    gives("stunts.hard_turn", inputs | {"bonus": -9}, [2], turned=0)


def test_a_natural_20_can_fail_a_hard_turn():
    gives("stunts.hard_turn", {"bonus": 3, "degrees": 360}, [20], success=False, turned=180)


def test_a_natural_1_on_a_hard_turn_loses_control_and_falls_short():
    inputs = {"bonus": 20, "degrees": 90}
    gives("stunts.hard_turn", inputs, [1], success=False, turned=45, out_of_control=True)


def test_a_rider_who_meets_the_pilots_total_holds_on():
    inputs = {"bonus": 19, "riders": [8, 16]}
    gives("stunts.shake_loose", inputs, [17, 20, 20], dc=36, falls=[True, False], fallen=1)


def test_shaking_an_empty_vessel_drops_nobody():
    inputs = {"bonus": 5, "riders": []}
    gives("stunts.shake_loose", inputs, [9], falls=[], fallen=0, anyone_fell=False)


def test_a_failed_landing_is_a_fall_of_the_distance_moved():
    inputs = {"bonus": 2, "moved": 30, "hardness": 5}
    gives("stunts.landing", inputs, [7, 6, 2, 3], success=False, crashed=True, damage=6)
    gives("stunts.landing", inputs, [8], dc=10, success=True, crashed=False, damage=0)


def test_taking_10_can_fail_in_bad_weather_and_a_hoverer_is_unhurt():
    inputs = {"bonus": 2, "moved": 0, "conditions": 5, "take_ten": True}
    gives("stunts.landing", inputs, [], total=12, dc=15, crashed=True, damage=0)


def test_a_landing_with_just_enough_room_and_speed_survives_a_natural_1():
    inputs = {"bonus": 9, "moved": 30, "min_speed": 30, "space": 30, "in_combat": True}
    gives("stunts.landing", inputs, [1], success=True)


@pytest.mark.parametrize(
    ("rule", "inputs", "reason"),
    [
        ("stunts.landing", {"moved": 30, "min_speed": 30, "space": 25}, "space"),
        ("stunts.landing", {"moved": 25, "min_speed": 30}, "move at least 30"),
        ("stunts.landing", {"moved": 0, "take_ten": True, "in_combat": True}, "combat"),
        ("stunts.take_off", {"min_speed": 30, "space": 0}, "space"),
        ("stunts.take_off", {"min_speed": 0, "powered": False}, "power"),
    ],
)
def test_a_forbidden_stunt_is_refused_for_the_roll_and_its_odds_alike(rule, inputs, reason):
    with pytest.raises(Refusal, match=reason):
        pyrules.resolve(rule, {"bonus": 5, **inputs})
    with pytest.raises(Refusal, match=reason):
        pyrules.odds(rule, {"bonus": 5, **inputs}, "success")


def test_a_complex_stunt_is_dc_5_and_5_more_per_point_of_dodge():
    gives("stunts.complex_stunt", {"bonus": 4, "dodge": 1}, [6], dc=10, success=True, dodge_bonus=1)
    gives("stunts.complex_stunt", {"bonus": 20, "dodge": 5}, [10], dc=30, dodge_bonus=5)


def test_even_the_easiest_complex_stunt_makes_locks_roll_again():
    inputs = {"bonus": 0, "dodge": 0}
    gives("stunts.complex_stunt", inputs, [5], dc=5, dodge_bonus=0, recheck_locks=True)


def test_the_top_dc_switch_changes_only_the_hardest_stunt():
    inputs = {"bonus": 20, "dodge": 5, "top_dc": 40}
    gives("stunts.complex_stunt", inputs, [19], dc=40, success=False, out_of_control=True)
    gives("stunts.complex_stunt", inputs | {"dodge": 4}, [19], dc=25, out_of_control=False)


def test_a_failed_complex_stunt_gains_nothing():
    gives(
        "stunts.complex_stunt", {"bonus": 0, "dodge": 2}, [14], dodge_bonus=0, recheck_locks=False
    )


def test_one_roll_with_strength_must_beat_the_hardest_grapple():
    inputs = {"bonus": 6, "strength": 18, "grapples": [15, 24]}
    gives("stunts.break_grapple", inputs, [13], total=23, dc=24, success=False)
    gives("stunts.break_grapple", inputs, [14], success=True)


def test_a_weak_vessel_takes_no_penalty_against_a_grapple():
    gives("stunts.break_grapple", {"bonus": 6, "strength": 3, "grapples": [15]}, [9], total=15)


def test_each_failed_attempt_lowers_the_dc_to_regain_control_but_not_below_0():
    inputs = {"bonus": 18, "dc": 40, "failures": 3}
    gives("stunts.regain_control", inputs, [19], dc=37, success=True)
    gives("stunts.regain_control", inputs | {"failures": 50}, [1], dc=0)


def test_a_natural_1_on_take_off_crashes_however_good_the_pilot():
    inputs = {"bonus": 9, "min_speed": 25}
    gives("stunts.take_off", inputs, [1, 4, 4], success=False, crashed=True, damage=8)


def test_any_other_failed_take_off_just_stays_on_the_ground():
    inputs = {"bonus": 0, "min_speed": 25, "conditions": 5}
    gives("stunts.take_off", inputs, [9], dc=10, success=False, crashed=False, damage=0)
    gives("stunts.take_off", inputs | {"take_ten": True}, [], total=10, success=True)
