from tests.encounter.helm.fleet import duel


def low(height, sides, **settings):
    table = duel(red={"height": height, "top_speed": 300}, **settings)
    table.act("speed", "Ark", sides=sides, dice=[sides])
    return table


def test_no_roll_is_needed_up_to_five_times_the_height():
    assert low(10, 50).plan("move", "Ark", x=20, y=18).check is None


def test_above_that_the_move_takes_a_control_roll_that_needs_one_hit():
    table = low(10, 51)
    table.act("move", "Ark", x=20, y=18, dice=[15])
    assert (table.notes, table["Ark"].height) == (["1 hit"], 10)


def test_the_die_loses_a_side_for_each_ten_past_ten_times_the_height():
    assert low(10, 150).plan("move", "Ark", x=20, y=18).check.need == "1 hit on d35"
    assert low(5, 300).plan("move", "Ark", x=20, y=18).check.need == "1 hit on d20"


def test_a_failed_roll_is_a_crash_that_ends_the_move_on_the_ground():
    table = low(10, 60)
    table.act("move", "Ark", x=20, y=18, dice=[14, 70, 70, 20, 1])
    assert table.dice == ["1d40", "4d70"]
    ark = table["Ark"]
    assert (ark.hp, ark.height, ark.move_left, ark.speed) == (100 - (26 - 5), 0, 0, 0)


def test_the_roll_is_made_once_a_turn_unless_the_flyer_goes_lower():
    table = low(10, 60)
    table.act("move", "Ark", x=20, y=18, dice=[15])
    table.act("move", "Ark", x=20, y=16)
    table.act("move", "Ark", x=20, y=14, height=5, dice=[15])
    table.skip_to("Ark")
    table.act("speed", "Ark", sides=60, dice=[60])
    assert table.plan("move", "Ark", x=20, y=12).check


def test_height_is_counted_from_the_rock_below():
    table = low(50, 60)
    table.add("obstacle", "Rock", x=20, y=10, columns=4, rows=4, top=45)
    assert table.plan("move", "Ark", x=20, y=12).check


def test_the_speed_dice_on_offer_include_the_fastest_that_is_safe():
    table = duel(red={"height": 10, "top_speed": 80})
    warned = {die: bool(b["warning"]) for die, b in table.buttons("speed", "Ark").items()}
    assert warned == {"d80": True, "d50": False, "d40": False}


def test_a_ram_that_ends_low_takes_the_control_roll_afterwards():
    table = low(10, 60)
    table.edit("Bark", height=10)
    table.act("ram", "Ark", target="Bark", dice=[3, 15, 15])
    assert table.log[-1] == "Ark keeps control at d60, 10 units up."


def test_a_ram_from_the_air_on_a_man_on_the_ground_is_not_a_landing():
    table = low(10, 60, dodge_rams=False)
    table.add("person", "Walker", side="Blue", x=16, y=20)
    assert "1 hit on d39" in table.plan("ram", "Ark", target="Walker").warning
    table.act("ram", "Ark", target="Walker")
    table.answer(choice="yes", dice=[14, 70, 70, 20, 1])
    assert (table.dice[-2:], table["Ark"].hp) == (["1d39", "4d70"], 100 - (26 - 5))


def test_a_flyer_that_rams_along_the_ground_needs_no_control_roll():
    table = low(0, 60)
    table.add("person", "Walker", side="Blue", x=16, y=20)
    assert table.plan("ram", "Ark", target="Walker").warning is None
