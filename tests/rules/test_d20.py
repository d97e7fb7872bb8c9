import pytest

from pyrules.rules import d20
from tests.dice.faces import gives

CANNON = {"bonus": 5, "ac": 15, "damage": "2d6+1"}


def test_meeting_the_dc_succeeds():
    gives("d20.check", {"bonus": 3, "dc": 15}, [12], total=15, dc=15, success=True)
    gives("d20.check", {"bonus": 3, "dc": 15}, [11], success=False)


def test_a_natural_1_or_20_is_nothing_special_on_a_check():
    gives("d20.check", {"bonus": 14, "dc": 15}, [1], success=True)
    gives("d20.check", {"bonus": 0, "dc": 21}, [20], success=False)


def test_damage_is_rolled_only_on_a_hit():
    gives("d20.attack", CANNON, [10, 3, 4], total=15, dc=15, hit=True, damage=8)
    gives("d20.attack", CANNON, [9], hit=False, damage=0)


def test_a_natural_1_misses_and_a_natural_20_hits_for_ordinary_damage():
    gives("d20.attack", CANNON | {"bonus": 99}, [1], hit=False)
    gives("d20.attack", CANNON | {"ac": 99}, [20, 3, 4], hit=True, damage=8)


def test_hardness_comes_off_a_hit_but_damage_is_never_negative():
    gives("d20.attack", CANNON | {"hardness": 5}, [10, 3, 4], damage=3)
    gives("d20.attack", CANNON | {"hardness": 9}, [10, 3, 4], hit=True, damage=0)
    gives("d20.attack", CANNON | {"damage": "d4-9"}, [10, 1], damage=0)


def test_an_attack_can_do_no_damage_as_a_lock_does():
    gives("d20.attack", CANNON | {"damage": "0"}, [10], hit=True, damage=0)


@pytest.mark.parametrize(("distance", "dice"), [(9, 0), (10, 1), (39, 3), (200, 20), (9000, 20)])
def test_a_fall_is_a_d6_per_full_10_ft_up_to_twenty(distance, dice):
    gives("d20.fall", {"distance": distance}, [2] * dice, damage=2 * dice)


@pytest.mark.parametrize(
    ("distance", "penalty"),
    [(0, 0), (49.9, 0), (50, -2), (149, -4), (500, -20), (500.1, None)],
)
def test_range_costs_2_per_full_increment_and_ends_at_ten(distance, penalty):
    assert d20.range_penalty(distance, 50) == penalty


def test_a_weapon_without_a_range_increment_reaches_only_what_it_touches():
    assert [d20.range_penalty(distance, 0) for distance in (0, 5)] == [0, None]
