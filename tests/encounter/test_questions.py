import pytest

from pyrules.errors import InputError, Refusal


@pytest.fixture
def asking(field):
    field.edit("Ash", heading=90)
    field.start().act("fire", "Ash", weapon="Ash gun", target="Birch", dice=None)
    return field


@pytest.mark.parametrize("typed", ["6 5 4", "6,5,4", " 6 + 5 + 4 ", "15"])
def test_typed_dice_are_asked_for_one_roll_at_a_time_as_faces_or_their_sum(asking, typed):
    assert asking.question.throw[:2] == (1, 20)
    asking.answer(faces="19")
    assert asking.question.throw[:2] == (3, 6)
    assert asking["Birch"].hp == 30
    asking.answer(faces=typed)
    assert asking["Birch"].hp == 20


@pytest.mark.parametrize(
    ("typed", "cause"), [("21", "no face 21"), ("3 4", "one face"), ("x", "whole number")]
)
def test_a_wrong_answer_is_refused_and_the_question_stands(asking, typed, cause):
    before = asking.state
    with pytest.raises(InputError, match=cause):
        asking.answer(faces=typed)
    assert asking.state == before


def test_the_question_says_what_to_add_and_what_to_reach(asking):
    assert asking.question.prompt == "Ash pilot: Ash gun at Birch (+1, AC 12)"


def test_the_app_can_roll_one_roll_or_all_the_rest(asking):
    asking.answer(auto="one", dice=[19])
    asking.answer(auto="rest", dice=[2, 2, 2])
    assert asking["Birch"].hp == 29


def test_nothing_else_can_be_done_while_a_question_is_open(asking):
    with pytest.raises(Refusal, match="Answer the open question"):
        asking.act("end_turn")


def test_one_undo_takes_back_an_action_with_all_its_answers(asking):
    asking.answer(faces="19")
    asking.answer(faces="15")
    asking.fight.undo()
    assert (asking.question, asking["Birch"].hp) == (None, 30)
    asking.fight.redo()
    assert (asking.question, asking["Birch"].hp) == (None, 20)


def test_the_0_of_a_physical_d10_is_a_10(field):
    field.act("roll", expression="2d10", dice=None)
    field.answer(faces="0 3")
    assert field.log == ["2d10 = 13"]
