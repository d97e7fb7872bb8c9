import pytest

from pyrules.errors import Refusal
from tests.encounter.helm.fleet import duel


def test_each_occupant_of_a_disabled_ship_takes_his_own_d10():
    table = duel(blue={"hp": 10})
    table.hand("Swab", "Bark")
    table.act("fire", "Ark", target="Bark", dice=[25, 2, 20, 3, 10])
    assert (table["Bark pilot"].hp, table["Swab"].hp) == (17, 10)
    assert table.log[-2:] == ["Bark starts to fall.", "Victory for Red."]


def test_a_fall_gains_ten_a_turn_and_ends_in_a_crash_at_that_speed():
    table = duel(red={"height": 60})
    table.disable("Ark", [1])
    heights = []
    for _ in range(2):
        table.skip_to("Ark")
        heights.append(table["Ark"].height)
    assert heights == [50, 30]
    assert "hit the ground at speed 30" in table.plan("end_turn").warning
    table.act("end_turn", dice=[40, 40, 40, 40])
    assert table.dice == ["4d40"]
    assert (table["Ark"].height, table["Ark pilot"].hp) == (0, 19)


def test_a_wreck_with_nobody_left_aboard_falls_all_the_same():
    table = duel(red={"height": 30, "pilot": {"hp": 1}})
    table.disable("Ark", [1])
    table.skip_to("Ark")
    table.act("end_turn", dice=[1] * 4)
    table.act("end_turn")
    assert (table["Ark"].height, table.active) == (0, "Bark")


def test_one_who_can_fly_again_sheds_his_top_speed_each_turn():
    table = duel(red={"height": 200, "fall_speed": 50, "top_speed": 30})
    with pytest.raises(Refusal, match="is falling"):
        table.act("speed", "Ark", sides=30)
    table.skip_to("Ark")
    assert (table["Ark"].fall_speed, table["Ark"].height) == (20, 180)
    table.skip_to("Ark")
    assert (table["Ark"].fall_speed, table["Ark"].height) == (0, 180)
    table.act("speed", "Ark", sides=30, dice=[30])


def test_a_spell_heals_one_point_for_each_ten_and_can_save_a_falling_ship():
    table = duel()
    table.hand("Witch", "Ark", spell_dice=3, spell_sides=30)
    table.disable("Ark", [1, 1])
    table.skip_to("Ark")
    table.act("spell_repair", "Ark", caster="Witch", dice=[30, 8, 1])
    assert table["Ark"].hp == 3
    with pytest.raises(Refusal, match="has acted"):
        table.act("spell_repair", "Ark", caster="Witch")
    table.act("end_turn")
    assert table.log[0] == "Ark pulls out of its fall at height 40."


def test_a_spell_does_not_go_above_the_maximum():
    table = duel(red={"hp": 99})
    table.hand("Witch", "Ark", spell_dice=1, spell_sides=90)
    table.act("spell_repair", "Ark", caster="Witch", dice=[90])
    assert table["Ark"].hp == 100


def test_a_faller_slips_past_a_ship_below():
    table = duel(red={"height": 70}, blue={"x": 20})
    table.disable("Ark", [1])
    table.act("end_turn")
    assert not table["Ark"].box.overlaps(table["Bark"].box)


def test_a_ship_goes_under_in_three_turns_and_is_then_past_repair():
    table = duel(red={"medium": "water", "height": 0})
    table.hand("Witch", "Ark", spell_dice=3)
    table.disable("Ark", [1, 1])
    for _ in range(2):
        table.skip_to("Ark")
    assert table.plan("spell_repair", "Ark", caster="Witch")
    table.skip_to("Ark")
    with pytest.raises(Refusal, match="has sunk"):
        table.act("spell_repair", "Ark", caster="Witch")


def runaway(speed):
    table = duel(red={"medium": "ground", "height": 0, "speed": speed})
    table.disable("Ark", [1])
    return table


def test_a_ground_vehicle_runs_straight_on_and_slows_to_rest():
    table = runaway(20)
    table.act("end_turn", dice=[20])
    table.skip_to("Ark")
    table.act("end_turn", dice=[10])
    assert (table["Ark"].x, table["Ark"].speed) == (26, 0)
    assert "Ark comes to rest." in table.log


def test_a_runaway_crashes_into_a_wall():
    table = runaway(40)
    table.add("obstacle", "Wall", x=27, y=20, top=10)
    table.act("end_turn", dice=[40, 1, 1, 1, 1])
    assert (table.dice[1], table["Ark"].x, table["Ark"].speed) == ("4d50", 23, 0)


def test_the_gm_may_overrule_how_a_runaway_strikes_a_vehicle():
    table = runaway(40)
    table.edit("Bark", height=0, speed=20)
    table.act("end_turn", dice=[40])
    assert next(iter(table.question.choices)) == "head_on"
    table.answer(choice="sideswipe", dice=[1, 1])
    assert "Ark sideswipes Bark." in table.log


def test_a_runaway_runs_down_a_man_who_cannot_get_clear():
    table = runaway(40)
    table.add("person", "Sentry", x=26, y=21, initiative=1)
    table.act("end_turn", dice=[40])
    table.answer(choice="no", dice=[1, 2, 3, 4])
    assert table["Sentry"].hp == 10
