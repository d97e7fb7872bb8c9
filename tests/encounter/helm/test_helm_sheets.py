"""Random play that also presses the buttons of the chase and the books."""

import json
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.dice.rolling import random_dice
from pyrules.encounter.action import Command
from pyrules.encounter.decide import decide
from pyrules.encounter.history import ROOT
from pyrules.formats.examples import example
from pyrules.page.desk import Desk
from pyrules.page.ops.play import sheet
from tests.encounter.random_play import assert_sound, random_decision


def commands_on(blocks):
    for offer in (block["offer"] for block in blocks if block["type"] == "offer"):
        fields = {field["name"]: field["value"] for field in offer["fields"]}
        for option in offer["options"]:
            if not option["refusal"]:
                yield Command(offer["action"], offer["unit"], fields | option["inputs"])


@settings(max_examples=8)
@given(seed=st.integers(0, 2**32))
def test_whatever_a_sheet_offers_can_be_done_and_undone(seed):
    desk, rng = Desk(), Random(seed)
    desk.open(example("helm"))
    start = desk.state
    for _ in range(80):
        blocks = sheet(desk, rng.choice(["chase", "chase", "books"]))
        assert json.dumps(blocks)
        commands = list(commands_on(blocks))
        if commands and rng.random() < 0.6:
            desk.record(decide(desk.state, rng.choice(commands), random_dice(rng)))
        else:
            desk.record(random_decision(desk.state, rng))
        assert_sound(desk.state)
    while desk.fight.cursor != ROOT:
        desk.fight.undo()
    assert desk.state == start
