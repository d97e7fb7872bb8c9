"""The manual's fourth rule set, run as it is printed there."""

import re
import sys
from pathlib import Path

import pytest

from pyrules.bridge import respond
from pyrules.encounter import rulesets
from pyrules.encounter.ruleset import find_ruleset
from pyrules.page.desk import Desk

MANUAL = Path(__file__).parents[2] / "docs" / "your-own-rules.md"


@pytest.fixture
def ask(tmp_path, monkeypatch):
    (source,) = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    (tmp_path / "joust").mkdir()
    (tmp_path / "joust" / "__init__.py").write_text(source, "utf-8")
    monkeypatch.setattr(rulesets, "__path__", [*rulesets.__path__, str(tmp_path)])
    desk = Desk()

    def request(op, **arguments):
        reply = respond(desk, {"op": op, **arguments})
        assert "error" not in reply, reply
        return reply

    yield request
    find_ruleset.cache_clear()
    sys.modules.pop("pyrules.encounter.rulesets.joust", None)


def test_a_fourth_rule_set_plays_to_a_win_with_no_change_to_the_core(ask):
    def act(action, unit=None, **inputs):
        return ask(
            "play.act", command={"action": action, "unit": unit, "inputs": inputs}, typed=True
        )

    assert "Joust" in [entry["title"] for entry in ask("fights.rulesets")["result"]]
    ask("fights.new", ruleset="joust")
    red = act("add", kind="vehicle", values={"side": "Red", "x": 5, "initiative": 2})["result"]
    act("add", kind="vehicle", values={"side": "Blue", "x": 12, "initiative": 1, "max_hp": 20})
    act("end_turn")
    offers = act("drive", red, x=10, y=0)["view"]["panel"]["offers"]
    (option,) = next(offer for offer in offers if offer["label"] == "Strike")["options"]
    assert option["success"]["percent"] == "58%"
    act("strike", red, **option["inputs"])
    assert (
        ask("play.answer", answer={"faces": "6 4"})["view"]["scene"]["outcome"]
        == "Victory for Red."
    )
    assert ask("play.undo")["view"]["scene"]["outcome"] is None
