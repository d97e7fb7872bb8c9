import pytest

from pyrules.errors import InputError, Refusal
from tests.encounter.helm.fleet import Fleet, duel


def test_initiative_is_a_d100():
    table = Fleet()
    table.ship("Ark")
    table.act("end_turn", dice=[73])
    assert table.dice == ["1d100"]


def test_a_speed_die_of_any_size_is_rolled_for_the_units_moved():
    table = duel()
    table.act("speed_other", "Ark", sides="37", dice=[23])
    table.act("move", "Ark", x=20, y=16)
    assert (table["Ark"].speed, table["Ark"].move_left) == (37, 3)
    with pytest.raises(Refusal, match="no movement left"):
        table.act("move", "Ark", x=20, y=15)


def test_the_speed_die_comes_first_and_only_once():
    table = duel()
    with pytest.raises(Refusal, match="speed die first"):
        table.act("move", "Ark", x=20, y=19)
    table.act("speed", "Ark", sides=60, dice=[2])
    with pytest.raises(Refusal, match="has rolled"):
        table.act("speed", "Ark", sides=60)


def test_a_die_above_the_top_speed_or_without_sides_is_refused():
    table = duel()
    with pytest.raises(Refusal, match="top speed of Ark is d60"):
        table.act("speed", "Ark", sides=61)
    with pytest.raises(InputError, match="from 1"):
        table.act("speed", "Ark", sides=0)


def test_a_ship_moves_in_any_direction_and_faces_along_its_last_step():
    table = duel()
    table.act("speed", "Ark", sides=60, dice=[60])
    table.act("move", "Ark", x=16, y=20)
    assert (table["Ark"].heading, table["Ark"].move_left) == (270, 40)
    table.act("move", "Ark", x=12, y=20, heading=0)
    assert (table["Ark"].heading, table["Ark"].move_left) == (0, 15)


def test_a_heading_that_no_last_step_could_give_is_refused():
    table = duel()
    table.act("speed", "Ark", sides=60, dice=[10])
    with pytest.raises(Refusal, match="step to the east"):
        table.act("move", "Ark", x=18, y=20, heading=90)


def test_turning_on_the_spot_takes_a_step_out_and_a_step_back():
    table = duel()
    table.act("speed", "Ark", sides=60, dice=[12])
    table.act("move", "Ark", x=20, y=20, heading=0)
    assert (table["Ark"].heading, table["Ark"].move_left) == (0, 2)


def test_a_climb_counts_as_a_diagonal_does():
    table = duel()
    table.act("speed", "Ark", sides=60, dice=[40])
    table.act("move", "Ark", x=20, y=16, height=70)
    assert (table["Ark"].height, table["Ark"].move_left) == (70, 10)


def test_taking_off_and_landing_need_no_roll():
    table = duel(red={"height": 0})
    table.act("speed", "Ark", sides=60, dice=[60])
    table.act("move", "Ark", x=20, y=17, height=5)
    assert "takes off" in table.log[0]
    table.act("move", "Ark", x=20, y=14, height=0)
    assert table.log == ["Ark moves 15 units, and lands."]


def test_a_ship_on_the_water_cannot_climb():
    table = duel(red={"height": 0, "medium": "water"})
    table.act("speed", "Ark", sides=60, dice=[60])
    with pytest.raises(Refusal, match="cannot fly"):
        table.act("move", "Ark", x=20, y=17, height=5)


def test_a_ship_that_does_not_roll_is_at_rest():
    table = duel(red={"speed": 60})
    table.act("end_turn")
    assert (table["Ark"].speed, table["Ark"].height) == (0, 50)


def test_a_ship_with_nobody_at_the_helm_does_not_move():
    table = duel()
    table.edit("Ark pilot", hp=0)
    with pytest.raises(Refusal, match="Ark pilot is down"):
        table.act("speed", "Ark", sides=60)


def test_steering_leaves_the_pilot_his_action():
    table = duel()
    table.act("speed", "Ark", sides=60, dice=[60])
    table.act("move", "Ark", x=20, y=18)
    table.act("fire", "Ark", target="Bark", dice=[2])
    with pytest.raises(Refusal, match="has acted"):
        table.act("station", "Ark pilot", station="deck")


def test_a_held_ship_breaks_free_when_its_helm_die_shows_the_dc():
    table = duel()
    table.add("grapple", "Cable", aboard="Ark", dc=25)
    with pytest.raises(Refusal, match="held by Cable"):
        table.act("speed", "Ark", sides=60)
    assert table.buttons("escape", "Ark")[""]["success"]["percent"] == "40%"
    table.act("escape", "Ark", dice=[25])
    assert "Cable" not in table


def test_the_gm_can_call_for_any_dice_against_any_number_of_hits():
    table = duel()
    table.act("check", "Ark", count=4, sides=20, needed=3, dice=[20, 18, 4, 4])
    assert table.notes == ["3 hits"]
    assert table.log == ["Ark makes the Helm roll, which needed 3 hits."]


def test_a_called_roll_uses_the_units_own_die_for_the_skill():
    table = duel()
    table.hand("Mott", "Ark", repair=35)
    table.act("check", "Ark", dice=[40])
    assert table.dice == ["1d40"]
    table.act("check", "Mott", skill="repair", dice=[35])
    assert table.dice == ["1d35"]
    with pytest.raises(Refusal, match="Mott has no die for Cooking"):
        table.act("check", "Mott", skill="Cooking")
