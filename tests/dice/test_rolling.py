import random
from collections import Counter
from typing import NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules.dice.budget import Budget
from pyrules.dice.chance import Grades, certain, each, roll
from pyrules.dice.notation import parse
from pyrules.dice.rolling import Throw, random_dice, run
from pyrules.rules import helm, stunts


def throws_of(chance, face=1):
    asked = []
    run(chance, lambda throw: asked.append(throw) or [face] * throw.count)
    return asked


def test_no_dice_ask_for_nothing():
    assert throws_of(roll(0, 6, "damage")) == []


def test_a_sum_may_stand_in_for_the_faces_where_only_the_sum_matters():
    assert throws_of(parse("8d6+1", "damage")) == [Throw(8, 6, "damage", sum_only=True)]
    assert run(parse("8d6+1"), lambda throw: [29]) == 30


def test_each_face_is_needed_where_dice_are_dropped_or_scored():
    assert throws_of(parse("4d6kh3")) == [Throw(4, 6, "roll", sum_only=False)]
    assert throws_of(helm.crash.given(speed=27).chance) == [Throw(4, 37, "damage", sum_only=False)]


def test_each_rider_is_asked_for_by_number():
    throws = throws_of(stunts.shake_loose.given(bonus=0, riders=[3, 3]).chance)
    assert [throw.label for throw in throws] == ["check", "rider 1", "rider 2"]


def test_dice_can_pause_a_roll_by_raising():
    def waiting(throw):
        raise InterruptedError(throw.label)

    with pytest.raises(InterruptedError, match="rider 1"):
        run(each([0], lambda _, label: roll(1, 20, label), "rider"), waiting)


def test_random_dice_show_every_face_about_equally():
    faces = Counter(random_dice(random.Random(1))(Throw(6000, 6, "", True)))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())


def test_default_dice_do_not_repeat_when_the_interpreters_state_does():
    state = random.getstate()
    first = random_dice()(Throw(40, 20, "", True))
    random.setstate(state)
    assert random_dice()(Throw(40, 20, "", True)) != first


@given(st.integers(1, 9), st.lists(st.tuples(st.integers(-2, 12), st.sampled_from("abc"))))
def test_grades_counted_by_row_agree_with_grading_each_face(sides, rows):
    grades = Grades("low", *rows)
    by_face = Counter(map(grades, range(1, sides + 1)))
    assert roll(1, sides, "").then(grades).weigh(Budget()) == (by_face, sides)


class Blow(NamedTuple):
    hit: bool
    damage: int = 0


def test_a_stage_can_build_on_a_filled_result():
    blow = roll(1, 2, "").then(lambda face: Blow(face == 2))
    blow = blow.fill(roll(1, 3, ""), when="hit", damage=int)
    assert blow.then(lambda b: b.hit and b.damage < 3).weigh(Budget()) == ({True: 2, False: 4}, 6)


def test_any_function_of_several_rolls_can_be_counted():
    rolls = each([2, 3], lambda sides, label: roll(1, sides, label), "die")
    best = certain(Blow(True)).fill(rolls, damage=max)
    assert best.weigh_field("damage", Budget()) == ({1: 1, 2: 3, 3: 2}, 6)
