import pytest

from pyrules.errors import Refusal


@pytest.fixture
def rival(track):
    """AC 12 and 30 ft ahead, having moved 30 ft on its latest turn."""
    track.edit("Rival", x=28, y=20, last_speed=30)
    return track


def test_two_moves_of_30_ft_make_6d6_for_both(rival):
    rival.act("ram", "Cart", dice=[7, 1, 2, 3, 4, 5, 6], target="Rival")
    assert (rival.place, rival.cart.hp, rival["Rival"].hp) == ((26, 20), 79, 79)
    with pytest.raises(Refusal, match="is over"):
        rival.act("move", "Cart", feet=5)


def test_the_dice_for_both_sides_are_shown_and_only_the_harder_subtracts(rival):
    rival.edit("Rival", hardness=8)
    plan = rival.plan("ram", "Cart", target="Rival")
    assert plan.summary == "Speeds 30 + 30. One roll: Rival takes 6d6 − 8, and Cart takes 6d6."
    rival.act("ram", "Cart", dice=[7, *[3] * 6], target="Rival")
    assert (rival.cart.hp, rival["Rival"].hp) == (82, 90)


def test_the_dc_is_the_targets_ac_with_its_evasive_action(rival):
    rival.edit("Rival", evasion=3)
    assert rival.plan("ram", "Cart", target="Rival").check.need == "AC 15"


def test_a_miss_has_its_mishap_and_goes_by_without_damage(rival):
    rival.act("ram", "Cart", dice=[6], target="Rival")
    assert (rival.place, rival.cart.mishap) == ((32, 20), "spin")
    assert rival.cart.hp == rival["Rival"].hp == 100


def test_a_miss_with_too_little_left_to_get_by_stays_short(rival):
    rival.edit("Rival", x=32)
    rival.act("ram", "Cart", dice=[6], target="Rival")
    assert (rival.place, rival.cart.hp) == ((30, 20), 100)


@pytest.mark.parametrize(
    ("x", "y", "reaches"), [(34, 20, True), (35, 20, False), (28, 22, True), (28, 23, False)]
)
def test_it_reaches_what_is_in_or_next_to_its_path_within_its_move(rival, x, y, reaches):
    rival.edit("Rival", x=x, y=y)
    assert rival.labels("ram") == (["Rival"] if reaches else [])


def test_a_flyer_overhead_cannot_be_rammed(rival):
    rival.edit("Rival", flies=True, height=10)
    with pytest.raises(Refusal, match="at its height"):
        rival.act("ram", "Cart", target="Rival")


@pytest.fixture
def walker(track):
    """20 ft ahead. Cart has +9 against him: +5 for Strength, and +4 for its size."""
    track.ahead("person", "Walker", 20, max_hp=30, dexterity=14)
    return track


def test_a_person_may_step_aside_unharmed_at_no_cost_to_the_pilot(walker):
    walker.act("overrun", "Cart", target="Walker")
    walker.answer(choice="aside")
    assert (walker["Walker"].y, walker["Walker"].hp) == (19, 30)
    assert walker["Cart pilot"].has_standard
    walker.act("move", "Cart", feet=40)
    assert walker.place == (32, 20)


def test_a_person_who_loses_is_knocked_prone_and_the_machine_drives_on(walker):
    walker.act("overrun", "Cart", target="Walker")
    walker.answer(choice="stand", dice=[3, 10, 4, 4])
    assert (walker["Walker"].prone, walker["Walker"].hp, walker.cart.hp) == (True, 22, 97)
    assert walker.lines[1]["sum"] == "3 + 5 Strength + 4 size = 12, against 12"
    walker.act("move", "Cart", feet=40)


def test_a_stable_person_who_wins_stops_the_machine_and_is_still_hurt(walker):
    walker.edit("Walker", stable=True)
    walker.act("overrun", "Cart", target="Walker")
    walker.answer(choice="stand", dice=[6, 10, 4, 4])
    assert (walker["Walker"].prone, walker["Walker"].hp, walker.cart.halted) == (False, 22, True)


def test_someone_prone_cannot_step_aside(walker):
    walker.edit("Walker", prone=True)
    walker.act("overrun", "Cart", dice=[20, 1, 1, 1], target="Walker")
    assert walker["Walker"].hp == 28


def test_a_persons_own_move_adds_to_the_dice(walker):
    walker.edit("Walker", initiative=1)
    walker.skip_to("Walker")
    walker.act("walk", "Walker", x=30, y=20)
    walker.skip_to("Cart")
    assert walker.plan("overrun", "Cart", target="Walker").summary.startswith("Speeds 40 + 20.")


@pytest.mark.parametrize(
    ("hardness", "words"),
    [
        (2, "less hardness 5 for Cart"),
        (5, "no hardness comes off"),
        (8, "less hardness 8 for Rival"),
    ],
)
def test_the_log_says_where_the_damage_came_from(rival, hardness, words):
    rival.edit("Rival", hardness=hardness)
    rival.act("ram", "Cart", dice=[7, *[3] * 6], target="Rival")
    assert rival.dice_notes == [f"18 in all, for speeds 30 + 30, {words}"]
