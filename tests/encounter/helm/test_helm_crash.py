import pytest

from tests.encounter.helm.fleet import duel

MISSES = [1] * 4


def touching(heading, red=None, blue=None, **settings):
    """Ark, at d60 and facing east, lies against Bark, at d30."""
    blue = {"x": 24, "heading": heading, "speed": 30, **(blue or {})}
    return duel({"speed": 60, **(red or {})}, blue, **settings)


@pytest.mark.parametrize(
    ("heading", "dice"),
    [
        (90, ["1d70", "1d40"]),
        (45, ["1d70", "1d40"]),
        (0, ["4d70", "4d40"]),
        (225, ["4d100", "4d100"]),
        (270, ["4d100", "4d100"]),
    ],
)
def test_the_headings_tell_a_sideswipe_a_crash_and_a_head_on_apart(heading, dice):
    table = touching(heading)
    table.act("accident", "Ark", target="Bark", dice=[1] * 2 * int(dice[0][0]))
    assert table.dice == dice


def test_meeting_something_at_rest_is_not_head_on():
    table = touching(270, blue={"speed": 0})
    table.act("accident", "Ark", target="Bark", dice=MISSES * 2)
    assert table.dice == ["4d70", "4d10"]


def test_the_gm_can_overrule_the_headings():
    table = touching(270)
    table.act("accident", "Ark", target="Bark", kind="sideswipe", dice=[1, 1])
    assert table.log[0] == "Ark sideswipes Bark."


def test_crash_damage_is_the_hits_scored_less_armour():
    table = touching(0)
    table.act("accident", "Ark", target="Bark", dice=[70, 20, 18, 4, *MISSES])
    assert (table.notes[0], table["Ark"].hp) == ("15 hits", 90)
    assert table.log[1] == "The impact on Ark comes to 10, after armour 5."


def test_the_guard_of_a_fitted_ram_counts_as_armour_only_head_on():
    for heading, hp in ((270, 97), (0, 93)):
        table = touching(heading, {"ram_guard": 4})
        table.act("accident", "Ark", target="Bark", dice=[70, 1, 1, 1, *MISSES])
        assert table["Ark"].hp == hp
        assert ("armour 5 and its ram's guard of 4" in table.log[1]) == (heading == 270)


def test_riders_take_their_share_by_where_they_are_and_how_they_are_secured():
    table = touching(0, {"max_hp": 200}, normal_damage="sum")
    table.hand("Deck", "Ark", station="deck", secured=True, max_hp=30)
    table.hand("Inside", "Ark")
    table.hand("Belted", "Ark", secured=True)
    table.hand("Seated", "Ark", secured=True, restraint="secured")
    table.act("accident", "Ark", target="Bark", dice=[70, 30, 4, 1, *MISSES])
    lost = {name: table[name].max_hp - table[name].hp for name in ("Deck", "Inside", "Belted")}
    assert lost == {"Deck": 20, "Inside": 10, "Belted": 5}
    assert (table["Ark"].hp, table["Seated"].hp) == (100, 18)


def test_a_pilot_who_steers_into_a_ship_gets_the_crash_that_the_button_named():
    table = duel(blue={"speed": 30})
    table.act("speed", "Ark", sides=50, dice=[50])
    assert table.buttons("crash", "Ark")["Bark"]["need"] == "Head-on, 4d90"
    table.act("crash", "Ark", target="Bark", dice=MISSES * 2)
    assert table.dice == ["4d90", "4d90"]
    assert (table["Ark"].x, table["Ark"].speed, table["Bark"].speed) == (26, 0, 0)


@pytest.mark.parametrize(
    ("switch", "flown", "called"),
    [("by_cause", "1d100", "4d70"), ("max_hp", "1d100", "1d100"), ("crash", "4d70", "4d70")],
)
def test_the_switch_says_which_dice_the_ground_rolls(switch, flown, called):
    table = duel(ground=switch, backdrop="ground")
    table.act("speed", "Ark", sides=60, dice=[60])
    assert table.plan("crash", "Ark").check.need == flown
    assert table.plan("accident", "Ark").check.need == called


def test_a_ship_flown_into_the_ground_takes_direct_damage_that_its_riders_share():
    table = duel()
    table.act("speed", "Ark", sides=60, dice=[60])
    table.act("crash", "Ark", dice=[65])
    assert (table["Ark"].hp, table["Ark"].height, table["Ark pilot"].hp) == (40, 0, 17)


def test_a_creature_always_takes_the_crash_dice_from_the_ground():
    table = duel(ground="max_hp")
    table.add("creature", "Wyrm", x=5, y=5, height=20, speed=40)
    assert table.plan("accident", "Wyrm").check.need == "4d50"
