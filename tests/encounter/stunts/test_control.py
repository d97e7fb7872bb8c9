import pytest

from pyrules.errors import Refusal


@pytest.fixture
def spinning(sky):
    sky.add("person", "Mate", aboard="Hawk", side="Red", station="controls", pilot_skill=10)
    sky.edit("Hawk", last_speed=50)
    sky.start().act("complex_stunt", "Hawk", dodge=5, dice=[2])
    return sky


def test_each_failure_by_anyone_lowers_the_dc_and_whoever_succeeds_is_the_pilot(spinning):
    spinning.act("regain_control", "Hawk", person="Hawk pilot", dice=[17])
    spinning.act("regain_control", "Hawk", person="Mate", dice=[18])
    assert spinning["Hawk"].regain_dc == 28
    spinning.act("regain_control", "Hawk", person="Mate", dice=[18])
    assert not spinning["Hawk"].out_of_control
    assert spinning["Hawk"].pilot == spinning["Mate"].id


def test_control_is_regained_only_from_a_pilots_station(spinning):
    spinning.edit("Mate", station="deck")
    with pytest.raises(Refusal, match="not at a pilot's station"):
        spinning.act("regain_control", "Hawk", person="Mate")


def test_the_controls_cannot_simply_be_taken_while_out_of_control(spinning):
    with pytest.raises(Refusal, match="whoever regains it"):
        spinning.act("take_controls", "Mate")


def test_out_of_control_allows_no_move_and_no_other_stunt(spinning):
    with pytest.raises(Refusal, match="out of control"):
        spinning.act("move", "Hawk", x=20, y=19)
    with pytest.raises(Refusal, match="out of control"):
        spinning.act("hard_turn", "Hawk", degrees=45, direction="left")


def test_it_holds_heading_height_and_last_speed_round_after_round(spinning):
    spinning.skip_to("Hawk")
    assert (spinning["Hawk"].y, spinning["Hawk"].height) == (10, 100)
    spinning.skip_to("Hawk")
    assert (spinning["Hawk"].y, spinning["Hawk"].heading) == (0, 0)


def test_it_hits_what_lies_in_its_way_and_each_takes_a_fall_of_the_distance(spinning):
    spinning.edit("Crow", y=12)
    assert "into Crow" in spinning.plan("end_turn").warning
    spinning.act("end_turn", dice=[6, 6, 6, 4, 4, 4])
    assert (spinning["Hawk"].y, spinning["Crow"].hp, spinning["Hawk"].hp) == (14, 17, 23)


def test_a_boarder_who_regains_control_takes_the_vessel_for_his_side(spinning):
    spinning.edit("Mate", side="Blue", initiative=1)
    spinning.skip_to("Mate")
    spinning.act("regain_control", "Mate", person="Mate", dice=[20])
    assert spinning["Hawk"].side == "Blue"
    assert not spinning.state.is_crew(spinning["Hawk pilot"])


def test_a_deliberate_ram_is_a_collision_too(sky):
    sky.edit("Crow", y=14)
    sky.start().act("ram", "Hawk", dice=[6, 6, 5, 1])
    assert (sky["Hawk"].y, sky["Crow"].hp, sky["Hawk"].hp) == (16, 23, 29)
    with pytest.raises(Refusal):
        sky.act("ram", "Hawk")


def test_a_new_pilot_with_actions_left_is_told_that_the_vessel_is_out_of_stunts(spinning):
    spinning.act("regain_control", "Hawk", person="Mate", dice=[20])
    with pytest.raises(Refusal, match="Hawk has flown its two stunts"):
        spinning.act("hard_turn", "Hawk", degrees=45, direction="left")
