import pytest

from pyrules.errors import Refusal
from tests.encounter.machinery.track import Track


def climb(air, face, degrees, direction="climb", *dice):
    air.act("climb", "Cart", dice=[face, *dice], degrees=degrees, direction=direction)


@pytest.mark.parametrize(
    ("face", "degrees", "x", "height", "heading"),
    [(10, 45, 26, 80, 90), (20, 90, 20, 110, 90), (19, 90, 26, 80, 90)],
)
def test_a_climb_makes_half_or_all_of_the_move_vertical(air, face, degrees, x, height, heading):
    climb(air, face, degrees)
    air.act("move", "Cart", feet=60)
    assert (air.cart.x, air.cart.height, air.cart.heading) == (x, height, heading)


def test_an_immelmann_climbs_half_the_move_and_reverses_the_heading():
    air = Track(skill=15, flies=True, height=50)
    climb(air, 20, 180)
    air.act("move", "Cart", feet=60)
    assert (air.cart.x, air.cart.height, air.cart.heading) == (14, 80, 270)


def test_a_dive_levels_out_just_above_the_ground(air):
    climb(air, 20, 90, "dive")
    air.act("move", "Cart", feet=60)
    assert (air.cart.x, air.cart.height, air.cart.airborne) == (23, 5, True)


def test_the_next_rounds_move_is_level_again(air):
    climb(air, 10, 45)
    air.act("move", "Cart", feet=60)
    air.next_round()
    air.act("move", "Cart", feet=60)
    assert air.cart.height == 80


@pytest.mark.parametrize("values", [{}, {"flies": True, "climbs": False, "height": 50}])
def test_only_certain_flying_machines_climb(values):
    with pytest.raises(Refusal, match="Only certain flying machines"):
        climb(Track(**values), 20, 45)


@pytest.mark.parametrize("action", ["landing", "take_off"])
def test_a_ground_vehicle_neither_lands_nor_takes_off(track, action):
    with pytest.raises(Refusal, match="Only flyers"):
        track.act(action, "Cart")


def test_a_flyer_passes_over_gaps_and_low_hazards_and_never_jumps(air):
    air.ahead("gap", "Chasm", 5)
    air.ahead("hazard", "Crates", 25)
    with pytest.raises(Refusal, match="Only ground vehicles jump"):
        air.act("jump", "Cart")
    air.act("move", "Cart", feet=60)
    assert (air.place, air.cart.hp) == ((32, 20), 100)


def test_a_landing_is_dc_15_from_low_enough_and_ends_the_move(air):
    with pytest.raises(Refusal, match="Dive to 30 ft or lower"):
        air.act("landing", "Cart")
    air.edit("Cart", height=30)
    air.act("landing", "Cart", dice=[10])
    assert (air.cart.height, air.cart.landed, air.cart.mishap) == (0, True, None)
    with pytest.raises(Refusal, match="is over"):
        air.act("move", "Cart", feet=5)


@pytest.mark.parametrize(("face", "height", "x"), [(9, 0, 32), (4, 30, 26)])
def test_a_spin_lands_and_runs_on_but_a_slide_stays_in_the_air(face, height, x):
    air = Track(flies=True, height=30)
    air.act("landing", "Cart", dice=[face])
    assert (air.cart.height, air.cart.x) == (height, x)


def test_where_there_is_a_strip_only_it_is_flat():
    air = Track(flies=True, height=30)
    air.ahead("strip", "Field", 20)
    with pytest.raises(Refusal, match="needs a flat surface"):
        air.act("landing", "Cart")
    air.act("move", "Cart", feet=40)
    air.act("landing", "Cart", dice=[10])
    assert air.cart.landed


def test_nobody_lands_in_a_gap():
    air = Track(flies=True, height=30)
    air.add("gap", "Chasm", x=20, y=20)
    with pytest.raises(Refusal, match="Chasm is there"):
        air.act("landing", "Cart")


def test_taking_off_is_dc_10_and_the_rest_of_the_move_climbs():
    air = Track(flies=True)
    air.act("take_off", "Cart", dice=[5])
    air.act("move", "Cart", feet=50)
    assert (air.cart.airborne, air.cart.x, air.cart.height) == (True, 25, 30)


def test_a_slide_on_taking_off_stays_on_the_ground():
    air = Track(skill=0, flies=True)
    air.act("take_off", "Cart", dice=[4])
    assert (air.cart.landed, air.cart.x) == (True, 26)


def test_a_flyer_that_does_not_move_stalls_unless_it_hovers(air):
    assert air.end_warning == "Cart must move 5 ft more, or stall and crash."
    air.edit("Cart", hovers=True)
    air.next_round()
    air.edit("Cart", hovers=False)
    air.next_round(dice=[2] * 5)
    assert (air.cart.height, air.cart.hp) == (0, 95)


def test_a_stalled_flyer_pulls_out_with_its_pilots_skill(air):
    air.edit("Cart", height=400)
    air.next_round()
    with pytest.raises(Refusal, match="must pull out first"):
        air.act("move", "Cart", feet=5)
    air.act("pull_out", "Cart", dice=[15])
    air.act("move", "Cart", feet=60)
    assert (air.cart.height, air.cart.stalled) == (250, False)
