import pytest

from pyrules.errors import Refusal


@pytest.fixture
def approach(sky):
    sky.edit("Hawk", height=10)
    sky.start().act("move", "Hawk", x=20, y=14)
    return sky


@pytest.fixture
def parked(sky):
    sky.edit("Hawk", height=0)
    return sky.start()


def test_a_landing_puts_the_vessel_on_the_ground_where_it_cannot_stall(approach):
    approach.act("landing", "Hawk", dice=[1])
    approach.skip_to("Hawk")
    approach.skip_to("Hawk")
    assert (approach["Hawk"].landed, approach["Hawk"].height, approach["Hawk"].hp) == (True, 0, 30)


def test_bad_conditions_raise_the_dc_and_a_failure_is_a_fall_of_the_distance_moved(approach):
    approach.edit("Test", fog=True, wind=True, wind_dc=2)
    assert approach.plan("landing", "Hawk", improper=True).check.need == "DC 22"
    approach.act("landing", "Hawk", improper=True, dice=[9, 6, 2, 3])
    assert (approach["Hawk"].landed, approach["Hawk"].hp) == (True, 24)


def test_a_pilot_can_take_10_on_a_landing_only_outside_combat(approach):
    with pytest.raises(Refusal, match="in combat"):
        approach.act("landing", "Hawk", take_ten=True)
    approach.act("surrender", "Crow")
    approach.act("landing", "Hawk", take_ten=True)
    assert approach["Hawk"].landed


def test_a_landing_needs_space_equal_to_the_minimum_move(approach):
    approach.add("obstacle", "Barn", x=20, y=7, top=10)
    with pytest.raises(Refusal, match="30 ft of clear space, and has 25 ft"):
        approach.act("landing", "Hawk")


def test_a_landing_needs_the_minimum_move_first(sky):
    sky.edit("Hawk", height=10)
    with pytest.raises(Refusal, match="at least 30 ft"):
        sky.start().act("landing", "Hawk")


def test_a_landing_starts_near_the_ground(sky):
    with pytest.raises(Refusal, match="Come down to 10 ft"):
        sky.start().act("landing", "Hawk")


def test_a_hovering_vessel_needs_no_space_and_its_crash_does_nothing(sky):
    sky.edit("Crow", height=5)
    sky.add("obstacle", "Barn", x=20, y=38)
    sky.start("Crow").act("landing", "Crow", dice=[1])
    assert (sky["Crow"].landed, sky["Crow"].hp) == (True, 30)


def test_a_vessel_can_land_on_top_of_an_obstacle(sky):
    sky.add("obstacle", "Mesa", x=15, y=35, columns=10, rows=10, top=95)
    sky.start("Crow").act("landing", "Crow", dice=[15])
    assert (sky["Crow"].landed, sky["Crow"].height) == (True, 95)


def test_a_take_off_runs_the_minimum_move_and_taking_10_is_allowed_in_combat(parked):
    parked.act("take_off", "Hawk", take_ten=True)
    parked.act("end_turn")
    assert (parked["Hawk"].airborne, parked["Hawk"].y, parked["Hawk"].height) == (True, 14, 5)


def test_a_failed_take_off_rolls_down_the_runway_and_stays_on_the_ground(parked):
    parked.edit("Test", rain=True, poor_light=True)
    parked.act("take_off", "Hawk", dice=[2])
    assert (parked["Hawk"].landed, parked["Hawk"].y, parked["Hawk"].hp) == (True, 14, 30)


def test_a_natural_1_on_take_off_crashes(parked):
    parked.act("take_off", "Hawk", dice=[1, 4, 4, 4])
    assert (parked["Hawk"].landed, parked["Hawk"].hp) == (True, 23)


def test_a_take_off_needs_full_power(parked):
    parked.edit("Hawk", powered=False)
    with pytest.raises(Refusal, match="full power"):
        parked.act("take_off", "Hawk")


def test_a_take_off_needs_space(parked):
    parked.add("obstacle", "Barn", x=20, y=15)
    with pytest.raises(Refusal, match="clear space"):
        parked.act("take_off", "Hawk")


def test_the_log_explains_a_crash_on_a_total_that_beat_the_dc(parked):
    parked.act("take_off", "Hawk", dice=[1, 3, 2, 2])
    assert parked.dice_notes == ["natural 1", "7 in all, less hardness 5"]
    assert parked["Hawk"].hp == 28


def test_a_typed_sum_is_not_added_up_again_in_the_log(parked):
    parked.act("take_off", "Hawk", dice=None)
    parked.answer(faces="1")
    parked.answer(faces="7")
    assert parked.dice_notes == ["natural 1", "sum of 3d6, less hardness 5"]
