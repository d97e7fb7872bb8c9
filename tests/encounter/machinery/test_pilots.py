import pytest

from pyrules.errors import Refusal


@pytest.mark.parametrize(("action", "inputs"), [("move", {"feet": 5}), ("evasive", {})])
def test_nobody_drives_without_a_rank_in_disable_device(track, action, inputs):
    track.edit("Cart pilot", trained=False)
    with pytest.raises(Refusal, match="takes a rank in Disable Device"):
        track.act(action, "Cart", **inputs)


def test_a_simple_vehicle_needs_its_profession_and_uses_that_bonus(track):
    track.edit("Cart", profession="Sailor")
    with pytest.raises(Refusal, match=r"rank in Profession \(sailor\)"):
        track.act("evasive", "Cart")
    track.edit("Cart pilot", trained=False, profession="Profession (sailor)", profession_bonus=9)
    assert track.plan("evasive", "Cart").check.modifiers == (("Profession (sailor)", 9),)


def test_a_new_simple_vehicle_comes_with_a_pilot_of_its_profession(track):
    track.vehicle("Boat", profession="sailor", y=40)
    assert track["Boat pilot"].skill_for(track["Boat"]) is not None


def test_a_machine_with_nobody_at_the_controls_does_nothing(track):
    track.edit("Cart", pilot=None)
    with pytest.raises(Refusal, match="Nobody is at the controls"):
        track.act("barrel_roll", "Cart")


def test_a_manoeuvre_takes_the_standard_action_that_a_shot_needs(track):
    track.edit("Rival", x=30, y=20)
    track.act("barrel_roll", "Cart", dice=[10])
    assert track.log == ["Cart rolls once round, and comes out upright."]
    with pytest.raises(Refusal, match="no standard action left"):
        track.act("fire", "Cart", weapon="Cart gun", target="Rival")


def test_a_second_pilot_brings_no_second_manoeuvre(track):
    track.add("person", "Mate", side="Red", aboard="Cart", station="controls")
    track.act("evasive", "Cart", dice=[10])
    track.act("take_controls", "Mate")
    with pytest.raises(Refusal, match="has made its manoeuvre"):
        track.act("barrel_roll", "Cart")


def test_a_pilot_who_has_used_a_move_action_cannot_both_turn_and_move(track):
    track.act("secure", "Cart pilot")
    with pytest.raises(Refusal, match="Driving takes a move action"):
        track.act("turn", "Cart", degrees=45, direction="left")


@pytest.mark.parametrize(("face", "bonus"), [(7, 0), (8, 0), (9, 1), (20, 6)])
def test_evasive_action_adds_1_ac_per_2_points_over_12_until_its_next_turn(track, face, bonus):
    track.act("evasive", "Cart", dice=[face])
    track.act("end_turn")
    assert track.cart.armor_class == 12 + bonus
    track.skip_to("Cart")
    assert track.cart.armor_class == 12
