import pytest
from hypothesis import given
from hypothesis import strategies as st

import pyrules
from pyrules.rules import helm, helm_books
from tests.dice.faces import gives

DUEL = {"gunner": 50, "helm": 30}


def test_a_face_scores_hits_by_the_chart():
    chart = {1: 0, 14: 0, 15: 1, 19: 1, 20: 2, 89: 15, 90: 16, 91: 17, 200: 126}
    assert {face: helm.hits(face) for face in chart} == chart


@given(st.integers(1, 500))
def test_the_least_face_for_some_hits_is_the_first_to_score_them(wanted):
    face = helm.least_face(wanted)
    assert helm.hits(face - 1) < wanted <= helm.hits(face)


def test_a_cannon_does_the_face_rolled_less_armour():
    inputs = {"gunner": 20, "helm": 20, "armor": 5}
    gives("helm.gunnery", inputs, [17, 9, 20], outcome="hit", catastrophic=False, damage=15)
    gives("helm.gunnery", inputs, [17, 9, 2], outcome="hit", damage=0)


def test_a_target_without_helm_cannot_dodge():
    gives("helm.gunnery", {"gunner": 20}, [17, 20], outcome="hit", damage=20)


def test_a_weapon_can_have_its_own_damage_die():
    gives("helm.gunnery", {"gunner": 20, "damage": 80}, [17, 80], damage=80)


def test_a_gunner_needs_a_hit_and_a_1_is_a_mishap():
    gives("helm.gunnery", DUEL, [14], outcome="miss", damage=0)
    gives("helm.gunnery", DUEL, [1], outcome="mishap")


def test_a_dodge_needs_as_many_hits_as_the_shot():
    gives("helm.gunnery", DUEL, [24, 20], outcome="dodged", damage=0)
    gives("helm.gunnery", DUEL, [24, 19, 7], outcome="hit", damage=7)


def test_the_opposed_reading_compares_faces():
    inputs = DUEL | {"reading": "opposed"}
    gives("helm.gunnery", inputs, [1], outcome="mishap")
    gives("helm.gunnery", inputs, [2, 2], outcome="dodged")
    gives("helm.gunnery", inputs, [2, 1, 7], catastrophic=True, damage=14)
    gives("helm.gunnery", inputs, [24, 23, 7], outcome="hit", damage=7)


def test_a_1_to_dodge_doubles_damage_before_armour():
    gives("helm.gunnery", DUEL | {"armor": 5}, [31, 1, 12], catastrophic=True, damage=19)


def test_a_1_for_damage_is_a_dud_even_after_a_1_to_dodge():
    gives("helm.gunnery", DUEL, [40, 1, 1], outcome="dud", catastrophic=False, damage=0)


def test_in_a_ram_each_ship_rolls_its_own_max_hp_against_the_others_armour():
    inputs = {"max_hp": 100, "target_max_hp": 40, "armor": 5, "target_armor": 8}
    gives("helm.ram", inputs, [100, 40], damage_dealt=92, damage_taken=35)
    inputs |= {"ram_bonus": 10, "ram_guard": 20}
    gives("helm.ram", inputs, [1, 24], damage_dealt=3, damage_taken=0)


@pytest.mark.parametrize(
    ("faces", "dodged"), [([3, 14], False), ([3, 15], True), ([20, 19], False), ([20, 20], True)]
)
def test_dodging_a_ram_needs_a_hit_and_no_fewer_than_the_rammer(faces, dodged):
    gives("helm.dodge_ram", {"helm": 20, "target_helm": 30}, faces, dodged=dodged)


def test_a_rammed_character_takes_four_dice_and_the_ground_does_one():
    gives("helm.ram_character", {"max_hp": 60}, [60, 1, 2, 3], damage=66)
    gives("helm.ground", {"max_hp": 60, "armor": 5}, [60], damage=55)


def test_each_crash_die_scores_its_own_hits():
    gives("helm.crash", {"speed": 10}, [20, 18, 4, 4], damage=3, outside=0)
    gives("helm.crash", {"speed": 10, "reading": "sum"}, [20, 18, 4, 4], damage=46, outside=9)


def test_a_head_on_adds_the_speeds_and_riders_take_shares_after_armour():
    inputs = {"speed": 60, "other_speed": 40, "armor": 5}
    shares = {"outside": 12, "inside": 6, "belted": 3, "secured": 1}
    gives("helm.crash", inputs, [110, 90, 89, 14], damage=62, **shares)


def test_a_sideswipe_is_one_die():
    gives("helm.crash", {"speed": 30, "sideswipe": True}, [40], damage=6)


def test_each_occupant_of_a_disabled_vehicle_rolls_a_d10():
    gives("helm.disabled", {"occupants": 3}, [10, 1, 4], injuries=[10, 1, 4], total=15)
    gives("helm.disabled", {"occupants": 0}, [], injuries=[], total=0)


def test_flying_low_needs_a_hit_only_above_five_times_the_height():
    inputs = {"helm": 40, "speed": 50, "height": 10}
    gives("helm.fly_low", inputs, [], roll_needed=False, success=True)
    gives("helm.fly_low", inputs | {"speed": 51}, [15], roll_needed=True, sides=40, success=True)


@pytest.mark.parametrize(
    ("skill", "speed", "sides"), [(40, 109, 40), (40, 135, 37), (40, 900, 20), (16, 900, 16)]
)
def test_low_flight_loses_a_side_per_10_over_ten_times_the_height(skill, speed, sides):
    inputs = {"helm": skill, "speed": speed, "height": 10}
    gives("helm.fly_low", inputs, [14], sides=sides, success=False)


@pytest.mark.parametrize(
    ("height", "speed", "turns", "impact"),
    [(100, 0, 4, 40), (101, 0, 5, 50), (1, 0, 1, 10), (0, 0, 0, 0), (70, 20, 2, 40)],
)
def test_a_fall_gains_10_speed_and_then_drops_that_far(height, speed, turns, impact):
    gives("helm.fall", {"height": height, "speed": speed}, [], turns=turns, impact_speed=impact)


def test_a_chase_ends_at_four_times_the_pursuers_speed_dice_or_at_0():
    inputs = {"gap": 110, "speed": 50, "pursuer_speed": 30}
    gives("helm.chase", inputs, [22, 12], gap=120, escape_distance=120, outcome="escaped")
    gives("helm.chase", inputs, [21, 12], gap=119, outcome="running")
    gives("helm.chase", inputs | {"gap": 10}, [2, 12], gap=0, outcome="caught")
    gives("helm.chase", inputs | {"gap": 10}, [2, 30], gap=0, outcome="caught")


def test_a_spell_heals_1_per_full_10_and_a_shipwright_his_whole_roll():
    gives("helm.spell_repair", {"count": 2, "sides": 40}, [33, 26], healed=5)
    gives("helm.shipwright", {"repair": 40}, [33], healed=33)


def test_a_gunners_die_grows_a_side_at_a_time_up_to_d100():
    table = {0: 20, 19: 20, 70: 23, 200: 30, 674: 39, 4000: 50, 999_999: 99, 10**9: 100}
    for xp, sides in table.items():
        gives("helm.gunner_sides", {"xp": xp}, [], sides=sides)


def test_a_related_weapon_has_10_fewer_sides_but_at_least_20():
    gives("helm.gunner_sides", {"xp": 4000, "related": True}, [], sides=40)
    gives("helm.gunner_sides", {"xp": 70, "related": True}, [], sides=20)


def test_the_gm_can_give_another_xp_table_if_it_rises():
    gives("helm.gunner_sides", {"xp": 150, "table": [0, 100, 200]}, [], sides=35)
    with pytest.raises(pyrules.RuleError, match="table: must rise"):
        pyrules.resolve("helm.gunner_sides", {"xp": 150, "table": [0, 100, 100]})


def test_crew_cost_5_a_week_and_mates_20():
    gives("helm.payroll", {"crew": 6, "mates": 1, "weeks": 3}, [], wages=150)


def test_what_will_not_divide_into_shares_stays_in_the_purse():
    gives("helm.treasure", {"amount": 103, "shares": [1, 1, 2]}, [], cuts=[25, 25, 50], purse=3)
    gives("helm.treasure", {"amount": 103, "shares": [0]}, [], cuts=[0], purse=103)


@given(st.integers(0, 10**9), st.lists(st.integers(0, 20), max_size=30))
def test_splitting_treasure_neither_makes_nor_loses_money(amount, shares):
    cuts, purse = helm_books.split_treasure(amount, tuple(shares))
    assert sum(cuts) + purse == amount
    assert 0 <= purse < (sum(shares) or amount + 1)
