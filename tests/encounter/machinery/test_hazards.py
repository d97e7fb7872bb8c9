import pytest


@pytest.fixture
def crates(track):
    """Large, so DC 15, and 20 ft ahead."""
    track.ahead("hazard", "Crates", 20)
    return track


def test_avoiding_drives_up_to_the_hazard_and_comes_out_beyond_it(crates):
    crates.act("avoid_hazard", "Cart", dice=[10])
    assert (crates.place, crates.cart.hp) == ((28, 20), 100)
    assert not crates["Cart pilot"].has_standard


def test_the_dc_goes_by_the_hazards_size(crates):
    crates.edit("Crates", size="gargantuan")
    assert crates.plan("avoid_hazard", "Cart").check.need == "DC 25"


def test_a_move_aimed_past_a_hazard_makes_the_check_and_goes_on(crates):
    assert crates.plan("move", "Cart", x=32, y=20).check.need == "DC 15"
    crates.act("move", "Cart", dice=[10], x=32, y=20)
    assert (crates.place, crates.cart.hp) == ((32, 20), 100)


def test_a_spin_still_gets_round(crates):
    crates.act("avoid_hazard", "Cart", dice=[5])
    assert (crates.place, crates.cart.hp, crates.cart.mishap) == ((32, 20), 100, "spin")


def test_a_machine_that_does_not_avoid_a_hazard_hits_it_and_has_its_mishap_too(crates):
    crates.act("avoid_hazard", "Cart", dice=[4, *[2] * 6])
    assert (crates.cart.hp, crates.cart.mishap, crates.cart.moved) == (88, "slide", 30)


def test_a_collision_mishap_hits_the_hazard_once_and_stops_there(crates):
    crates.edit("Crates", size="colossal")
    crates.act("avoid_hazard", "Cart", dice=[1, *[2] * 6])
    assert (crates.place, crates.cart.hp, crates.cart.mishap) == ((24, 20), 88, None)


def test_with_no_action_left_the_path_is_warned_of_and_hits(crates):
    crates.act("evasive", "Cart", dice=[10])
    assert crates.plan("move", "Cart", feet=60).warning == (
        "Cart pilot has no standard action left this turn. Cart will hit Crates."
    )
    crates.act("move", "Cart", dice=[1] * 6, feet=60)
    assert (crates.place, crates.cart.hp) == ((32, 20), 94)


def test_a_pilot_may_choose_to_hit_it_and_keep_his_action(crates):
    crates.edit("Crates", hardness=0)
    assert crates.labels("move") == ["20 ft, up to Crates", "Hit Crates"]
    crates.act("move", "Cart", dice=[1] * 6, feet=60, through=True)
    assert (crates.cart.hp, crates["Cart pilot"].has_standard) == (99, True)


def test_as_free_reactions_there_is_a_check_for_each_hazard_even_after_a_manoeuvre(crates):
    crates.edit("Test", reactions="free")
    crates.ahead("hazard", "Barrels", 45)
    crates.act("evasive", "Cart", dice=[10])
    assert crates.offer("avoid_hazard")["cost"] == "free reaction"
    crates.act("avoid_hazard", "Cart", dice=[10])
    crates.act("avoid_hazard", "Cart", dice=[10])
    assert (crates.place, crates.cart.hp) == ((32, 20), 100)


def test_of_hazards_met_together_the_largest_counts(crates):
    crates.ahead("hazard", "Boulder", 20, y=21, size="huge")
    assert crates.labels("avoid_hazard") == ["Boulder"]


def test_a_pilot_carried_up_to_a_hazard_may_try_at_the_mishaps_penalty(crates):
    crates.edit("Cart", mishap="spin")
    crates.act("end_turn")
    assert crates.question.choices["try"] == "Avoid a Hazard · DC 15 · 45%"
    crates.answer(choice="try", dice=[12])
    assert (crates.place, crates.cart.hp) == ((32, 20), 100)


def test_of_two_mishaps_the_worse_stands(crates):
    crates.edit("Cart", mishap="spin")
    crates.act("end_turn")
    crates.answer(choice="try", dice=[6, *[1] * 6])
    assert (crates.cart.mishap, crates.cart.moved) == ("slide", 30)


def test_the_button_gives_the_chance_of_hitting_the_hazard(crates):
    # At +5 against DC 15, a 1 to 4 misses by more than 5.
    (option,) = crates.offer("avoid_hazard")["options"]
    assert (option["risk"]["label"], option["risk"]["percent"]) == ("hits it", "20%")


def test_the_log_names_a_collision_mishap_at_a_hazard(crates):
    crates.edit("Crates", size="colossal")
    crates.act("avoid_hazard", "Cart", dice=[1, *[2] * 6])
    assert "Mishap: Cart is out of hand, and crashes." in crates.log
    assert crates.dice_notes == ["12 in all, no hardness comes off"]
