import pytest

from pyrules.errors import Refusal
from tests.encounter.kit import Table


@pytest.fixture
def duel():
    """Two Medium hoverers. Hawk faces Crow, which is 40 ft north and 30 ft up."""
    table, hovering = Table(), {"size": "medium", "maneuverability": "perfect"}
    table.vehicle("Hawk", gun={"increment": 25, "bonus": 3}, **hovering)
    table.vehicle("Crow", "Blue", y=12, height=80, heading=180, gun={"increment": 25}, **hovering)
    return table


def fire(table, target="Crow", dice=()):
    table.act("fire", "Hawk", weapon="Hawk gun", target=target, dice=dice)


def test_40_ft_away_and_30_ft_up_is_50_ft_from_both_ends(duel):
    there = duel.start().plan("fire", "Hawk", weapon="Hawk gun", target="Crow")
    duel.act("end_turn")
    back = duel.plan("fire", "Crow", weapon="Crow gun", target="Hawk")
    assert there.check.modifiers[-1] == back.check.modifiers[-1] == ("range (50 ft)", -4)


def test_the_log_itemises_a_hit_and_hardness_comes_off_it(duel):
    fire(duel.start(), dice=[11, 6, 5, 4])
    assert duel.lines[0]["sum"] == "11 + 2 attack + 3 weapon \u2212 4 range (50 ft) = 12, AC 12"
    assert duel["Crow"].hp == 20


def test_a_weapon_reaches_ten_increments(duel):
    duel.edit("Hawk gun", increment=5)
    assert duel.start().plan("fire", "Hawk", weapon="Hawk gun", target="Crow").check
    duel.edit("Crow", y=11)
    with pytest.raises(Refusal, match="out of range"):
        fire(duel)


def test_a_target_must_be_in_the_arc(duel):
    duel.edit("Hawk", heading=90)
    with pytest.raises(Refusal, match="outside the front arc"):
        fire(duel.start())


def test_each_gunner_has_a_standard_action_of_his_own(duel):
    duel.add("person", "Tam", aboard="Hawk", side="Red")
    duel.add("weapon", "Turret", aboard="Hawk")
    fire(duel.start(), dice=[1])
    with pytest.raises(Refusal, match="no standard action"):
        fire(duel)
    with pytest.raises(Refusal, match="Nobody mans Turret"):
        duel.act("fire", "Hawk", weapon="Turret", target="Crow")
    duel.act("man", "Tam", weapon="Turret")
    duel.act("fire", "Hawk", weapon="Turret", target="Crow", dice=[1])
    assert duel.log == ["Hawk misses Crow with Turret."]


def test_a_hull_shelters_those_inside_but_not_those_on_deck(duel):
    duel.add("person", "Lookout", aboard="Crow", side="Blue", station="deck")
    with pytest.raises(Refusal, match="sheltered"):
        fire(duel.start(), "Crow pilot")
    fire(duel, "Lookout", dice=[20, 1, 1, 1])
    assert duel["Lookout"].hp == 9


def test_a_rider_can_attack_the_pilot_and_the_hull(duel):
    duel.add("person", "Gremlin", aboard="Hawk", side="Blue", station="outside")
    duel.add("weapon", "Spanner", aboard="Gremlin", melee=True, damage="20")
    duel.start("Gremlin").act("fire", "Gremlin", weapon="Spanner", target="Hawk pilot", dice=[20])
    duel.act("end_turn")
    with pytest.raises(Refusal, match="Hawk pilot is down"):
        duel.act("move", "Hawk", x=20, y=19)


def test_at_0_hp_a_flyer_falls_with_all_aboard_and_its_side_loses(duel):
    duel.edit("Crow", hp=1)
    fire(duel.start(), dice=[20, 2, 2, 2, *[1] * 8])
    assert (duel["Crow"].height, duel["Crow pilot"].hp) == (0, 4)
    assert duel.log[-1] == "Victory for Red."


def test_a_readied_shot_can_stop_a_target_in_the_middle_of_its_move(duel):
    duel.edit("Crow", x=34, hp=1, height=50)
    duel.start().act("ready", "Hawk", weapon="Hawk gun", target="Crow")
    duel.act("end_turn")
    duel.act("move", "Crow", x=24, y=12)
    duel.answer(choice="fire", dice=[20, 6, 6, 6, *[1] * 5])
    assert (duel["Crow"].hp, duel["Crow"].x, duel["Crow"].height) == (0, 28, 0)


def test_a_readied_shot_lapses_at_its_owners_next_turn(duel):
    duel.start().act("ready", "Hawk", weapon="Hawk gun", target="Crow")
    duel.skip_to("Hawk")
    assert duel["Hawk gun"].readied is None
