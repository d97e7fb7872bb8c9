import pytest

from pyrules.errors import Refusal
from tests.encounter.helm.fleet import duel


def under_way(red=None, blue=None, rolled=60, **settings):
    table = duel(red, blue, **settings)
    table.act("speed", "Ark", sides=60, dice=[rolled])
    return table


def test_each_ship_does_a_die_of_its_own_max_hp_less_the_others_armour():
    table = under_way({"max_hp": 170}, {"armor": 8})
    table.act("ram", "Ark", target="Bark", dice=[20, 19, 48, 25])
    assert table.dice == ["1d40", "1d40", "1d170", "1d100"]
    assert (table["Ark"].hp, table["Bark"].hp) == (150, 60)
    assert (table["Ark"].x, table["Ark"].move_left) == (26, 0)


def test_a_fitted_ram_adds_its_bonus_and_takes_off_its_guard():
    table = under_way({"ram_bonus": 10, "ram_guard": 15}, {"ram_bonus": 50, "ram_guard": 50})
    table.act("ram", "Ark", target="Bark", dice=[20, 2, 30, 30])
    assert (table["Ark"].hp, table["Bark"].hp) == (90, 65)
    assert table.notes[2:] == ["+ 10 ram − 5 armour", "− 5 armour − 15 ram"]


def test_a_target_dodges_with_a_hit_and_no_fewer_than_the_rammer():
    table = under_way()
    table.act("ram", "Ark", target="Bark", dice=[3, 15])
    assert table.log[-1] == "Bark dodges the ram of Ark."


def test_with_the_switch_off_contact_is_enough():
    table = under_way(dodge_rams=False)
    table.act("ram", "Ark", target="Bark", dice=[30, 5])
    assert (table["Ark"].hp, table["Bark"].hp) == (100, 75)


def test_a_ram_needs_the_movement_to_come_alongside():
    with pytest.raises(Refusal, match="cannot reach Bark"):
        under_way(rolled=29).act("ram", "Ark", target="Bark")
    assert under_way(rolled=30).plan("ram", "Ark", target="Bark")


def test_a_flyer_climbs_to_ram_and_a_boat_cannot():
    table = under_way(blue={"height": 90})
    table.act("ram", "Ark", target="Bark", dice=[3, 15])
    assert table["Ark"].height == 75
    with pytest.raises(Refusal, match="cannot fly"):
        under_way({"medium": "water", "height": 0}).act("ram", "Ark", target="Bark")


def test_a_creature_takes_four_dice_and_its_rider_a_fifth():
    table = under_way(dodge_rams=False)
    table.add("creature", "Wyrm", side="Blue", x=20, y=12, height=50, armor=9)
    table.hand("Rider", "Wyrm", station="outside")
    table.act("ram", "Ark", target="Wyrm", dice=[10, 10, 10, 20])
    assert table.dice == ["4d100"]
    assert (table["Wyrm"].hp, table["Rider"].hp, table["Ark"].hp) == (50, 10, 100)


@pytest.mark.parametrize(("clear", "dice", "hp"), [("yes", [], 20), ("no", [2, 2, 1, 2, 3, 4], 10)])
def test_the_gm_says_whether_a_man_can_get_out_of_the_way(clear, dice, hp):
    table = under_way({"medium": "ground", "height": 0})
    table.add("person", "Sentry", side="Blue", x=20, y=14)
    table.act("ram", "Ark", target="Sentry")
    table.answer(choice=clear, dice=dice)
    assert table["Sentry"].hp == hp
