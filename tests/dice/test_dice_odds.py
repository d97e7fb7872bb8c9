from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d

import pyrules
from pyrules.dice.percent import percent
from pyrules.rules.dice import dice
from tests.dice.faces import every_result, odds_of_die, tally


def odds(expression):
    return pyrules.odds("dice", {"expression": expression}, "total")


def enumerated(expression):
    return tally(every_result(dice.given(expression=expression).chance), "total")


@pytest.mark.parametrize(
    "expression",
    [
        *("5", "3d1", "0d8+2", "3d6", "2d4-d6", "-2d3", "d4*d6", "(d6-3)/(2*d2-3)", "d6*1000+d4"),
        *("(d3-1)d(d3)", "(d3)d3kh2", "2d3!", "d2ro1!", "2d4ro<3", "2d3ro<9", "3d3ro2kl2"),
        *("2d12+d20", "2d12-d20"),
    ],
)
def test_odds_agree_with_playing_every_face(expression):
    assert odds(expression) == enumerated(expression)


@given(
    st.integers(0, 4),
    st.integers(1, 5),
    st.sampled_from(["kh", "kl", "dh", "dl"]),
    st.integers(0, 5),
)
def test_keeping_and_dropping_agree_with_playing_every_face(count, sides, selector, how_many):
    expression = f"{count}d{sides}{selector}{how_many}"
    assert odds(expression) == enumerated(expression)


@given(st.integers(1, 12), st.integers(1, 12))
def test_any_plain_pool_agrees_with_icepool(count, sides):
    assert odds(f"{count}d{sides}") == odds_of_die(count @ d(sides))


LARGE = {
    "100d6": lambda: 100 @ d(6),
    "4d1000": lambda: 4 @ d(1000),
    "20d6kh3": lambda: d(6).highest(20, 3),
    "12d20kl5": lambda: d(20).lowest(12, 5),
    "15d8dh2": lambda: d(8).lowest(15, 13),
    "4d6!": lambda: 4 @ d(6).explode(depth=20),
    "30d6ro<3": lambda: 30 @ d(6).reroll([1, 2], depth=1),
    "20d8-10d12+3": lambda: 20 @ d(8) - 10 @ d(12) + 3,
    "(2d6)d10": lambda: (2 @ d(6)) @ d(10),
    "10d6*3d4/5": lambda: (10 @ d(6)) * (3 @ d(4)) // 5,
}


@pytest.mark.parametrize("expression", LARGE)
def test_large_rolls_agree_with_icepool(expression):
    assert odds(expression) == odds_of_die(LARGE[expression]())


@pytest.mark.parametrize("expression", ["1000d6", "20d1000", "100d6kh50", "10d6!"])
def test_the_limit_of_work_lies_far_beyond_ordinary_rolls(expression):
    assert sum(odds(expression).values()) == 1


@pytest.mark.parametrize(
    "expression", ["1000d1000000", "1000d6kh999", "500d6!", "d9999*d9999", "(d100)d(d1000)"]
)
def test_past_the_limit_odds_are_refused_and_the_roll_still_works(expression):
    with pytest.raises(pyrules.TooHeavy, match="roll still works"):
        odds(expression)
    assert pyrules.resolve("dice", {"expression": expression})["total"] >= 1


@pytest.mark.parametrize(
    ("ways", "total", "text"),
    [
        (0, 20, "0%"),
        (20, 20, "100%"),
        (13, 20, "65%"),
        (1, 8, "13%"),
        (1, 100, "1%"),
        (99, 100, "99%"),
        (1, 101, "<1%"),
        (100, 101, ">99%"),
        (1, 6**1000, "<1%"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_chance_reads_as_a_whole_percentage(ways, total, text):
    assert percent(ways, total) == text


@given(st.fractions(0, 1).filter(lambda chance: chance not in (0, 1)))
def test_only_a_certainty_shows_as_0_or_100_percent(chance: Fraction):
    assert percent(*chance.as_integer_ratio()) not in ("0%", "100%")
