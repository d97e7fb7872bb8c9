import pytest

from pyrules.errors import Refusal


def test_the_dodge_bonus_raises_ac_until_the_pilots_next_turn(sky):
    sky.start().act("complex_stunt", "Hawk", dodge=3, dice=[8])
    sky.act("move", "Hawk", x=20, y=14)
    sky.act("end_turn")
    assert sky.plan("fire", "Crow", weapon="Crow gun", target="Hawk").check.need == "AC 15"
    sky.act("end_turn")
    assert sky["Hawk"].armor_class == 12


def test_of_two_stunts_only_the_better_counts(sky):
    sky.start().act("complex_stunt", "Hawk", dodge=3, dice=[8])
    sky.act("complex_stunt", "Hawk", dodge=1, dice=[8])
    assert sky["Hawk"].dodge == 3


def test_a_failure_loses_control_and_any_dodge_bonus(sky):
    sky.start().act("complex_stunt", "Hawk", dodge=2, dice=[8])
    sky.act("complex_stunt", "Hawk", dodge=5, dice=[8])
    assert (sky["Hawk"].control_dc, sky["Hawk"].armor_class) == (30, 12)


def test_the_dc_of_plus_5_is_a_setting(sky):
    sky.edit("Test", top_dc=40)
    assert sky.start().plan("complex_stunt", "Hawk", dodge=5).check.need == "DC 40"


def test_a_weapon_that_needs_a_lock_cannot_fire_until_an_attack_roll_makes_one(sky):
    sky.edit("Crow gun", needs_lock=True)
    with pytest.raises(Refusal, match="needs a lock"):
        sky.start("Crow").act("fire", "Crow", weapon="Crow gun", target="Hawk")
    sky.act("lock", "Crow", weapon="Crow gun", target="Hawk", dice=[15])
    assert (sky["Crow gun"].lock, sky["Hawk"].hp) == (sky["Hawk"].id, 30)


@pytest.mark.parametrize(
    ("dodge", "face", "kept"), [(0, 13, True), (0, 12, False), (2, 14, False), (2, 15, True)]
)
def test_any_success_makes_each_lock_roll_again_against_the_new_ac(sky, dodge, face, kept):
    sky.edit("Crow gun", needs_lock=True, lock="Hawk")
    sky.start().act("complex_stunt", "Hawk", dodge=dodge, dice=[10, face])
    assert (sky["Crow gun"].lock is not None) == kept


def test_a_failed_stunt_leaves_locks_alone(sky):
    sky.edit("Crow gun", needs_lock=True, lock="Hawk")
    sky.start().act("complex_stunt", "Hawk", dodge=5, dice=[2])
    assert sky["Crow gun"].lock == sky["Hawk"].id
