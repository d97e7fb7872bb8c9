import pytest

from pyrules.errors import Refusal
from tests.encounter.helm.fleet import duel


@pytest.fixture
def table():
    table = duel()
    table.gun("Long", "Ark", gunner=20)
    table.hand("Swab", "Ark")
    return table


def die(table, weapon="Long"):
    return table.plan("fire_one", "Ark", weapon=weapon, target="Bark").check.need.split(",")[0]


def train(table, xp, person="Long crew"):
    table.act("award_xp", "Ark", xp=xp, person=person)
    table.act("train", "Ark", person=person, skill="Cannon")


def test_xp_goes_to_one_person_to_the_gunners_or_to_everyone(table):
    table.act("award_xp", "Ark", xp=1, person="Swab")
    table.act("award_xp", "Ark", xp=10, gunners=True)
    table.act("award_xp", "Ark", xp="1,000")
    earned = [table[name].xp for name in ("Swab", "Long crew", "Ark pilot", "Bark pilot")]
    assert earned == [1001, 1010, 1010, 0]


def test_spent_xp_adds_up_and_grows_the_die_a_side_at_a_time(table):
    train(table, 119)
    assert die(table) == "d25"
    train(table, 81)
    assert (die(table), table["Long crew"].xp) == ("d30", 0)


def test_the_skill_holds_for_its_own_weapon_and_at_a_penalty_for_a_related_one(table):
    train(table, 4000)
    assert die(table) == "d50"
    table.edit("Long", skill="Tank cannon", related="cannon")
    assert die(table) == "d40"
    table.edit("Long", skill="Graser", related="")
    assert die(table) == "d20"


def test_xp_that_a_gunner_lacks_is_refused(table):
    table.act("award_xp", "Ark", xp=100)
    with pytest.raises(Refusal, match="Long crew has only 100 XP"):
        table.act("train", "Ark", person="Long crew", xp=101, skill="Cannon")


def test_a_die_that_was_set_by_hand_goes_on_from_the_xp_that_it_stands_for(table):
    train(table, 4000 - 675, "Ark pilot")
    assert die(table, "Ark gun") == "d50"


def test_no_xp_is_lost_past_the_end_of_the_table(table):
    train(table, 1_000_500)
    assert (die(table), table["Long crew"].xp) == ("d100", 500)
    with pytest.raises(Refusal, match="table ends there"):
        table.act("train", "Ark", person="Long crew", skill="Cannon")


def test_the_gm_can_edit_the_table(table):
    train(table, 200)
    table.edit("Test", xp_table="0, 100, 200")
    assert die(table) == "d40"
