from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pyrules
from pyrules import RuleError
from pyrules.dice.notation import DiceText, parse
from pyrules.errors import InputError
from tests.dice import fuzz_notation


def total(expression, dice=None):
    return pyrules.resolve("dice", {"expression": expression}, dice)["total"]


@pytest.mark.parametrize(
    ("expression", "faces", "expected"),
    [
        ("d20", [17], 17),
        ("3d6+2", [1, 2, 6], 11),
        ("d%", [100], 100),
        ("2*(1d8-1)", [5], 8),
        ("2*1d8-1", [5], 9),
        ("10-d4-d6", [4, 6], 0),
        ("4d6/2", [1, 2, 2, 2], 3),
        ("(d4-4)/2", [1], -2),
        ("-d4/2", [1], -1),
        ("d6--1", [3], 4),
        ("0d8+2", [], 2),
        ("0d8!+0d6kh1", [], 0),
        ("7", [], 7),
        ("(60/10)d6", [1, 2, 3, 4, 5, 6], 21),
        ("4d(50+10)", [60, 60, 1, 1], 122),
        ("(d4)d(d8)", [2, 5, 5, 4], 9),
        ("4d6kh3", [1, 4, 5, 6], 15),
        ("4d6k3", [6, 5, 4, 1], 15),
        ("2d20kl1", [19, 3], 3),
        ("2d20kh+1", [19, 3], 20),
        ("4d6dl1", [3, 1, 1, 6], 10),
        ("4d6dh1", [3, 1, 1, 6], 5),
        ("2d6kh5", [3, 4], 7),
        ("2d6dl5", [3, 4], 0),
        ("2d6!", [6, 6, 1, 2], 15),
        ("d6!", [6] * 21, 126),
        ("2d6ro<3", [2, 1, 3], 4),
        ("2d6ro<=3", [3, 5, 4], 9),
        ("2d6ro1", [2, 1, 6], 8),
        ("3d6ro<2kh1", [1, 5, 2, 3], 5),
        ("d6ro1!", [1, 6, 1], 7),
    ],
)
def test_an_expression_uses_its_faces_left_to_right(expression, faces, expected):
    assert total(expression, faces) == expected


@pytest.mark.parametrize(
    "typed",
    [
        "2D6-1",
        " 2 d 6 - 1\n",
        "2d6−1",
        "2d6–1",
        "2d6\u00a0-\u200b1",
        "2d6×1-1",
        "2d6[fire]-1[a (cold) d20 + 3]",
        "/r 2d6-1",
        "/roll 2d6-1",
        " /ROLL2d6-1",
        "!r 2d6-1",
        "+2d6+999-1,000",
    ],
)
def test_dice_as_people_type_and_paste_them_mean_the_same(typed):
    assert total(typed, [3, 5]) == 7


def test_a_pasted_unicode_minus_subtracts():
    assert total("3d1−7") == -4


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("", "empty"),
        ("/r [fire]", "empty"),
        ("5d1!", "never end"),
        ("99999999d6", "1,000 dice"),
        ("1001d6", "1,000 dice"),
        ("600d6+401d4", "1,000 dice"),
        ("(d1000*2)d6", "1,000 dice"),
        ("d1000001", "1,000,000"),
        ("d(1000*1001)", "1,000,000 sides"),
        ("1000000*1000000*d1000000", "total can go past"),
        ("1+" * 250 + "1", "500 characters"),
        ("(" * 21 + "1" + ")" * 21, "20 deep"),
        ("d0", "at least 1 side"),
        ("2d", "number of sides"),
        ("(1-2)d6", "negative"),
        ("d6/0", "zero"),
        ("6/(2-2)", "zero"),
        ("2d6r1", "ro<3"),
        ("2d6r<3", "ro<3"),
        ("5d10>7", "disagree on >"),
        ("3d6!>4", "disagree on >"),
        ("2d6ro>3", "disagree on >"),
        ("4d6!kh3", "just one of"),
        ("4d6d1", "dl"),
        ("d6x10", r"write \*"),
        ("1.5*d6", "whole"),
        ("1d20 5", "found '5'"),
        ("1,5d6", "found ','"),
        ("2(d6)", r"found '\('"),
        ("(d6", "closing bracket"),
        ("d6)", "never opened"),
        ("d6[fire", "never closes"),
        ("d6+", "ends"),
        ("d²", "found '²'"),
    ],
)
def test_a_bad_expression_is_refused_with_its_cause_before_any_die_is_thrown(expression, cause):
    with pytest.raises(InputError, match=cause):
        parse(expression)


@pytest.mark.parametrize(
    "expression",
    ["1000d1", "d1000000", "(" * 20 + "1" + ")" * 20, "-" * 498 + "d1", "+".join(["d1"] * 167)],
)
def test_an_expression_at_a_limit_still_rolls(expression):
    assert total(expression) >= 1


@pytest.mark.parametrize(
    ("expression", "cause"),
    [("6/(d2-1)", "zero"), ("(d2-2)d6", "negative"), ("d(d2-1)", "side"), ("d(d2)!", "never end")],
)
def test_a_fault_that_depends_on_a_die_is_refused_when_that_face_comes_up(expression, cause):
    with pytest.raises(RuleError, match=cause):
        total(expression, [1])
    with pytest.raises(RuleError, match=cause):
        pyrules.odds("dice", {"expression": expression}, "total")


def test_a_dice_field_keeps_good_text_and_refuses_bad():
    field = DiceText("Damage")
    assert field.parse(" 2D6 + 1 ") == "2D6 + 1"
    assert field.describe()["type"] == "dice"
    with pytest.raises(InputError, match="side"):
        field.read("2d0")


@given(st.text() | st.text("0123456789dkhlro!<>=%+-*/()[], "))
def test_any_text_is_rolled_or_refused(text):
    assert fuzz_notation.try_one(text, Random(0)) in {"refused", "parsed", "rolled", "counted"}


def test_generated_expressions_only_roll_totals_that_their_odds_list():
    rng = Random(0)
    reached = [fuzz_notation.try_one(fuzz_notation.expression(rng), rng) for _ in range(1000)]
    assert reached.count("counted") > 100
