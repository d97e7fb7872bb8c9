"""The log as plain text, Markdown and BBCode."""

import re

import pytest

from pyrules.encounter.audience import GM
from pyrules.encounter.events import Event, Roll
from pyrules.formats.link import read_link, write_link
from pyrules.formats.transcript import STYLES, write_log
from tests.encounter.kit import Table
from tests.formats.fights import MARKUP, ODD_NAME, copy_of


def duel(name):
    table = Table()
    table.vehicle("Ash", x=10, flies=False)
    table.vehicle("Birch", "Blue", x=30, flies=False)
    table.edit("Ash", name=name)
    table.start(name)
    table.act("roll", expression="2d6+1", dice=[3, 4])
    return table.fight


def test_the_text_has_rounds_turns_dice_and_results():
    assert write_log(duel("Oak"), GM).endswith(
        "\n== Round 1 ==\nOak's turn\n  2d6+1 = 8 (2d6: 3 4)\n"
    )


@pytest.mark.parametrize("style", STYLES)
def test_a_name_in_any_script_is_unchanged_through_link_file_and_log(style):
    for fight in (copy_of(duel(ODD_NAME)), read_link(write_link(duel(ODD_NAME)))):
        assert f"{ODD_NAME}'s turn" in write_log(fight, GM, style)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("<img src=x>", r"\<img src=x\>"),
        ("[b](x)", r"\[b\](x)"),
        ("*x* _y_ `z`", r"\*x\* \_y\_ \`z\`"),
        ("=1+1", r"\=1+1"),
        ("1. # @everyone", r"1\. \# \@everyone"),
    ],
)
def test_markdown_escapes_a_name(name, written):
    assert f"**{written}'s turn**" in write_log(duel(name), GM, "markdown")


@pytest.mark.parametrize("name", [*MARKUP, "[/b][url=x]y[/url]"])
def test_a_name_opens_no_tag_in_bbcode(name):
    (line,) = (s for s in write_log(duel(name), GM, "bbcode").splitlines() if "'s turn" in s)
    tag = r"\[/?[a-z]+(?:=[^\]]*)?\]"
    assert [found for found in re.findall(tag, line) if found[-2] != "i"] == ["[b]", "[/b]"]
    assert re.sub(tag, "", line) == f"{name}'s turn"


@pytest.mark.parametrize("style", STYLES)
def test_a_name_cannot_start_a_line_of_its_own(style):
    assert "Oak Round 9" in write_log(duel("Oak\nRound 9"), GM, style)


def test_a_note_follows_its_dice_and_a_typed_sum_says_so():
    fight = duel("Oak")
    rolls = (Roll("", 1, 20, (1,), "natural 1"), Roll("", 3, 6, (11,), "less 5"))
    fight.extend("", (Event("free_roll", {"expression": "x", "total": 0}, {}, (), rolls),), "0" * 8)
    assert write_log(fight, GM).endswith("(1d20: 1, natural 1; sum of 3d6: 11, less 5)\n")
