from collections import Counter
from fractions import Fraction

import pytest

from pyrules.dice.rolling import run
from pyrules.errors import Refusal
from tests.encounter.helm.fleet import duel


def man_of_war(**blue):
    """Ark has its pilot's d40, and guns with a d21 to a d25."""
    table = duel(blue=blue)
    for sides in range(21, 26):
        table.gun(f"Gun {sides}", "Ark", gunner=sides)
    return table


@pytest.mark.parametrize(
    ("size", "weapons"),
    [("man", 1), ("dragon", 2), ("giant", 3), ("great_giant", 4), ("titanic", 6)],
)
def test_the_size_of_a_target_limits_the_weapons_on_it(size, weapons):
    table = man_of_war(size=size)
    table.act("fire", "Ark", target="Bark", dice=[2] * weapons)
    assert len(table.log) == weapons


def test_a_broadside_takes_the_best_guns_and_is_undone_as_one():
    table = man_of_war()
    before = table.state
    table.act("fire", "Ark", target="Bark", dice=[20, 2, 15, 2, 20, 2, 10])
    assert [line["dice"][0]["sides"] for line in table.lines[:3]] == [40, 24, 25]
    assert table["Bark"].hp == 100 - 10 - 5
    table.fight.undo()
    assert table.state == before


def test_the_limit_holds_over_the_whole_turn_but_leaves_other_targets_free():
    table = man_of_war(size="dragon")
    table.ship("Cog", "Blue", y=40)
    table.act("fire_one", "Ark", weapon="Gun 21", target="Bark", dice=[2])
    table.act("fire", "Ark", target="Bark", dice=[2])
    with pytest.raises(Refusal, match="Only 2 weapons of Ark"):
        table.act("fire_one", "Ark", weapon="Gun 22", target="Bark")
    table.act("fire", "Ark", target="Cog", dice=[2, 2, 2])


def test_a_pilot_fires_only_one_of_his_fixed_weapons():
    table = duel()
    table.gun("Second", "Ark", fixed=True)
    table.act("fire", "Ark", target="Bark", dice=[2])
    with pytest.raises(Refusal, match="has acted"):
        table.act("fire_one", "Ark", weapon="Second", target="Bark")


class MoreFacesWanted(Exception):  # noqa: N818
    pass


def every_way(play, faces=(), chance=Fraction(1)):
    """Each result of `play(dice)` with its chance, by trying every face of every die."""
    left = list(faces)

    def dice(throw):
        if not left:
            raise MoreFacesWanted(throw.sides)
        return [left.pop(0)]

    try:
        yield play(dice), chance
    except MoreFacesWanted as wanted:
        (sides,) = wanted.args
        for face in range(1, sides + 1):
            yield from every_way(play, (*faces, face), chance / sides)


def assert_odds_are_those_of_the_roll(attempt):
    ways = list(every_way(lambda dice: run(attempt.chance, dice)))
    for field in attempt.rule.fields:
        expected = Counter()
        for result, chance in ways:
            expected[getattr(result, field)] += chance
        counted, total = attempt.weights(field)
        assert {value: Fraction(n, total) for value, n in counted.items()} == expected


def test_the_odds_of_a_broadside_are_those_of_every_way_its_dice_can_fall():
    red = {"pilot": {"gunner": 3}, "gun": {"rate": 3, "damage": 2}}
    table = duel(red, {"armor": 1, "pilot": {"helm": 3}}, gunnery="opposed")
    table.gun("Second", "Ark", gunner=2, damage=3)
    assert_odds_are_those_of_the_roll(table.plan("fire", "Ark", target="Bark").check.attempt)


def test_the_odds_of_a_ram_are_those_of_every_way_its_dice_can_fall():
    small = {"max_hp": 4, "armor": 1, "pilot": {"helm": 21}}
    table = duel(small | {"ram_bonus": 2}, small | {"max_hp": 3})
    table.act("speed", "Ark", sides=60, dice=[60])
    assert_odds_are_those_of_the_roll(table.plan("ram", "Ark", target="Bark").check.attempt)


def test_a_gunner_with_a_d1_always_jams():
    table = duel(red={"pilot": {"gunner": 1}, "gun": {"rate": 2}})
    assert_odds_are_those_of_the_roll(table.plan("fire", "Ark", target="Bark").check.attempt)
