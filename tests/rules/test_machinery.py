import pytest
from hypothesis import given
from hypothesis import strategies as st

import pyrules
from pyrules.errors import Refusal
from tests.dice.faces import gives

LEVEL = {"last": "full", "now": "half"}  # paces that add nothing to a turn
RAM = {"bonus": 8, "ac": 14, "speed": 30, "target_speed": 30}


@pytest.mark.parametrize(
    ("missed_by", "mishap", "effect"),
    [
        ((0, -9), None, "full"),
        ((1, 5), "spin", "full"),
        ((6, 10), "slide", "half"),
        ((11, 15), "skid", "none"),
        ((16, 20), "wild_spin", "none"),
        ((21, 99), "collision", "none"),
    ],
)
def test_the_margin_of_a_miss_picks_the_mishap(missed_by, mishap, effect):
    for margin in missed_by:
        inputs = {"bonus": 5 - margin}
        gives("machinery.roll", inputs, [10], success=not mishap, mishap=mishap, effect=effect)


def test_a_slide_reports_half_even_for_an_all_or_nothing_manoeuvre():
    gives("machinery.roll", {"bonus": 2}, [5], success=False, mishap="slide", effect="half")


def test_each_plain_manoeuvre_has_its_dc():
    for name, dc in {"double_move": 15, "roll": 15, "landing": 15, "take_off": 10}.items():
        gives(f"machinery.{name}", {"bonus": 0}, [dc], dc=dc, success=True)


def test_bigger_hazards_are_harder_to_avoid():
    sizes = "fine diminutive tiny small medium large huge gargantuan colossal"
    for size, dc in zip(sizes.split(), [0, 1, 2, 3, 12, 15, 20, 25, 30], strict=True):
        gives("machinery.avoid_hazard", {"bonus": 0, "size": size}, [10], dc=dc)
    inputs = {"bonus": 2, "size": "huge"}
    gives("machinery.avoid_hazard", inputs, [2], mishap="wild_spin", effect="none")


@pytest.mark.parametrize(("face", "ac_bonus"), [(1, 0), (5, 0), (6, 0), (7, 1), (10, 2)])
def test_evasive_action_gives_1_ac_per_full_2_over_12(face, ac_bonus):
    gives("machinery.evasive", {"bonus": 7}, [face], ac_bonus=ac_bonus, success=face >= 5)


@pytest.mark.parametrize(
    ("last", "now", "turn", "jump"),
    [
        ("half", "half", +5, -10),
        ("half", "full", 0, -5),
        ("half", "double", -10, 0),
        ("full", "half", 0, -5),
        ("full", "full", -5, 0),
        ("full", "double", -15, +5),
        ("double", "half", -5, +5),
        ("double", "full", -10, +10),
        ("double", "double", -20, +15),
        ("stopped", "full", 0, -5),
    ],
)
def test_pace_hinders_turning_and_helps_jumping(last, now, turn, jump):
    inputs = {"bonus": 20, "last": last, "now": now}
    gives("machinery.turn", inputs | {"degrees": 45}, [10], total=30 + turn)
    gives("machinery.climb", inputs | {"degrees": 45}, [10], total=30 + turn)
    gives("machinery.jump", inputs, [10, 10], total=30 + jump, landing_total=30 + turn)


def test_a_stopped_vehicle_turns_as_at_half_pace_but_cannot_jump():
    inputs = {"bonus": 0, "last": "stopped", "now": "stopped"}
    gives("machinery.turn", inputs | {"degrees": 45}, [10], total=15)
    with pytest.raises(Refusal, match="stopped"):
        pyrules.resolve("machinery.jump", inputs)


def test_an_earned_turn_goes_as_far_as_the_total_reaches():
    inputs = {"bonus": 7, "degrees": 180, "last": "half", "now": "half"}
    gives("machinery.turn", inputs, [5], total=17, success=True, mishap=None, turned=90)
    gives("machinery.turn", inputs, [20], total=32, turned=180, dc=10, full_dc=20)


def test_a_declared_turn_must_reach_the_dc_of_its_angle():
    inputs = {"bonus": 7, "degrees": 180, "last": "half", "now": "half", "reading": "declared"}
    gives("machinery.turn", inputs, [5], dc=20, success=False, mishap="spin", turned=180)


def test_a_slide_halves_a_turn_rounding_down_to_45_degrees():
    gives("machinery.turn", LEVEL | {"bonus": 1, "degrees": 90}, [2], mishap="slide", turned=45)
    gives("machinery.turn", LEVEL | {"bonus": 1, "degrees": 45}, [2], mishap="slide", turned=0)
    declared = LEVEL | {"bonus": 10, "degrees": 315, "reading": "declared"}
    gives("machinery.turn", declared, [12], mishap="slide", turned=135)


def test_a_missed_earned_turn_is_45_degrees_at_most():
    inputs = LEVEL | {"bonus": 4, "degrees": 180}
    gives("machinery.turn", inputs, [5], total=9, mishap="spin", turned=45)


@given(st.integers(-15, 25), st.sampled_from(range(45, 361, 45)))
def test_a_better_roll_never_turns_less(bonus, degrees):
    inputs = {"bonus": bonus, "degrees": degrees}
    turns = [pyrules.resolve("machinery.turn", inputs, [face])["turned"] for face in range(1, 21)]
    assert turns == sorted(turns)
    assert turns[-1] <= degrees


def test_turning_flat_out_can_end_in_a_collision():
    inputs = {"bonus": 5, "degrees": 45, "last": "double", "now": "double"}
    gives("machinery.turn", inputs, [4], total=-11, mishap="collision", turned=0)


@pytest.mark.parametrize(
    ("rule", "dcs"), [("turn", [10, 15, 20, 20, 30, 30, 30, 30]), ("climb", [10, 20, 30, 30])]
)
def test_an_unlisted_angle_takes_the_next_dc_up(rule, dcs):
    for steps, dc in enumerate(dcs, 1):
        inputs = LEVEL | {"bonus": dc - 10, "degrees": 45 * steps}
        gives(f"machinery.{rule}", inputs, [10], full_dc=dc, turned=45 * steps)


def test_speed_that_clears_a_jump_can_ruin_its_landing():
    inputs = {"bonus": 6, "dc": 25, "last": "double", "now": "double"}
    gives("machinery.jump", inputs, [4, 12], cleared=True, success=False, mishap="skid")


def test_a_jump_needs_both_checks_and_falling_short_is_a_collision():
    gives("machinery.jump", {"bonus": 5}, [10, 10], cleared=True, success=True, mishap=None)
    gives("machinery.jump", {"bonus": 5}, [9], cleared=False, success=False, mishap="collision")


def test_a_ram_between_equals_hurts_both_with_a_d6_per_10_ft_of_their_speeds():
    inputs = RAM | {"hardness": 5, "target_hardness": 5}
    dice = [6, 1, 2, 3, 4, 5, 6]
    gives("machinery.ram", inputs, dice, success=True, damage_dealt=21, damage_taken=21)


def test_only_the_harder_vehicle_subtracts_its_hardness():
    inputs = RAM | {"target_speed": 0, "hardness": 10, "target_hardness": 5}
    gives("machinery.ram", inputs, [15, 6, 6, 1], damage_dealt=13, damage_taken=3)
    inputs |= {"target_hardness": 11}
    gives("machinery.ram", inputs, [15, 6, 6, 1], damage_dealt=2, damage_taken=13)


def test_a_ram_at_rest_rolls_no_damage():
    inputs = RAM | {"speed": 0, "target_speed": 0}
    gives("machinery.ram", inputs, [15], success=True, damage_dealt=0, damage_taken=0)


def test_a_missed_ram_has_its_mishap_and_no_effect():
    gives("machinery.ram", RAM, [5], success=False, mishap="spin", effect="none", damage_dealt=0)


@pytest.mark.parametrize(
    ("strength", "resist", "faces", "knocked_down"),
    [
        (4, 2, [8, 10], True),
        (4, 2, [7, 10], False),
        (2, 4, [10, 8], False),
        (3, 3, [9, 9], False),
        (3, 3, [10, 9], True),
    ],
)
def test_a_tied_overrun_goes_to_the_higher_modifier_then_the_person(
    strength, resist, faces, knocked_down
):
    inputs = {"strength": strength, "resist": resist, "speed": 0}
    gives("machinery.overrun", inputs, faces, knocked_down=knocked_down)


def test_an_overrun_does_ram_damage_whoever_wins():
    inputs = {"strength": 0, "resist": 0, "speed": 15, "target_speed": 5, "hardness": 5}
    for faces in ([1, 20], [20, 1]):
        gives("machinery.overrun", inputs, [*faces, 4, 4], damage_dealt=8, damage_taken=3)


@pytest.mark.parametrize(
    ("mishap", "penalty"), [("spin", 2), ("slide", 4), ("skid", 6), ("wild_spin", 8)]
)
def test_regaining_control_takes_the_penalty_and_a_failure_keeps_the_mishap(mishap, penalty):
    rule, inputs = "machinery.regain_control", {"bonus": 5, "mishap": mishap}
    gives(rule, inputs, [4 + penalty], total=9, success=False, mishap=mishap, effect="none")
    gives(rule, inputs, [5 + penalty], success=True, mishap=None, effect="full")


@pytest.mark.parametrize(
    ("mishap", "dice", "speed", "slip", "veer"),
    [
        ("spin", [], 45, None, 0),
        ("slide", [], 22, None, 0),
        ("skid", [1], 35, "left", 0),
        ("skid", [2], 35, "right", 0),
        ("wild_spin", [1], 35, None, 0),
        ("wild_spin", [8], 35, None, 315),
    ],
)
def test_each_mishap_drifts_in_its_own_way(mishap, dice, speed, slip, veer):
    inputs = {"mishap": mishap, "speed": 45}
    gives("machinery.drift", inputs, dice, speed=speed, slip=slip, veer=veer)


def test_a_skid_slows_to_a_stop_and_no_further():
    gives("machinery.drift", {"mishap": "skid", "speed": 5}, [1], speed=0)


def test_hardness_helps_in_a_collision_only_if_it_beats_stone():
    gives("machinery.collision", {"speed": 25, "hardness": 8}, [6, 6], damage=12)
    gives("machinery.collision", {"speed": 25, "hardness": 9}, [6, 6], damage=3)


def test_a_ram_of_more_than_a_thousand_dice_is_refused():
    with pytest.raises(Refusal, match="1,000 dice"):
        pyrules.resolve("machinery.ram", RAM | {"speed": 9980})
