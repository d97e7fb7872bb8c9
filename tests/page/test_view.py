"""What the page is sent, through its own door."""

import json
from random import Random

import pytest

from pyrules.bridge import respond
from pyrules.dice.rolling import random_dice
from pyrules.encounter.history import Fight
from pyrules.formats.examples import example
from pyrules.page.desk import Desk


@pytest.fixture
def ask():
    desk = Desk(random_dice(Random(1)))
    return lambda op, **arguments: json.loads(json.dumps(respond(desk, {"op": op, **arguments})))


@pytest.fixture
def view(ask):
    return ask("fights.example", ruleset="stunts")["view"]


def offer(view, label):
    return next(offer for offer in view["panel"]["offers"] if offer["label"] == label)


def command(offer, option):
    return {"action": offer["action"], "unit": offer["unit"], "inputs": option["inputs"]}


def test_the_sample_opens_with_a_vehicle_ready_to_act(view):
    assert view["fresh"]
    assert view["panel"]["id"] == view["scene"]["active"]
    assert sum(token["layer"] == "unit" for token in view["tokens"]) == 6
    assert offer(view, "Move")["aim"]["reach"]


def test_after_an_action_only_what_changed_is_sent(ask, view):
    turn = offer(view, "Hard Turn")
    patch = ask("play.act", command=command(turn, turn["options"][1]))["view"]
    assert [token["id"] for token in patch["tokens"]] == [view["panel"]["id"]]
    assert "view" not in ask("play.preview", command=command(turn, turn["options"][1]))


def test_the_odds_on_each_button_are_those_of_the_roll_then_made(ask, view):
    for label, word in (("Hard Turn", "good"), ("Complex Stunt", "good"), ("Attack", "good")):
        shown = offer(view, label)
        for option in (option for option in shown["options"] if option["success"]):
            successes = 0
            for face in range(1, 21):
                ask("play.act", command=command(shown, option), typed=True)
                reply = ask("play.answer", answer={"faces": str(face)})
                if reply["view"]["question"]:
                    reply = ask("play.answer", answer={"auto": "rest"})
                successes += reply["view"]["log"]["lines"][0]["tone"] == word
                ask("play.undo")
            assert successes / 20 == option["success"]["share"], (label, option["label"])


def test_a_preview_has_the_modifiers_the_damage_chart_and_the_chance_to_disable(ask, view):
    attack = offer(view, "Attack")
    preview = ask("play.preview", command=command(attack, attack["options"][0]))["result"]
    assert "attack" in [modifier["label"] for modifier in preview["modifiers"]]
    (chart,) = preview["charts"]
    assert sum(bar["share"] for bar in chart["bars"]) == pytest.approx(1)
    assert [note.split()[0] for note in chart["notes"]] == ["Mean", "From", "Disables"]


def test_a_refusal_gives_its_reason_and_changes_nothing(ask, view):
    reply = ask("play.act", command={"action": "landing", "unit": view["panel"]["id"]})
    assert reply == {"error": {"message": offer(view, "Landing")["refusal"]}}


def test_a_form_names_each_wrong_field_and_fills_in_what_follows_from_size(ask, view):
    values = {"size": "colossal", "speed": "fast", "hardness": "-1"}
    checked = ask("forms.check", kind="vehicle", values=values, changed="size")["result"]
    assert set(checked["problems"]) == {"speed", "hardness"}
    assert checked["follows"] == {"ac": 2}


def test_every_form_can_be_sent_back_as_it_came(ask, view):
    for addable in view["scene"]["addable"]:
        form = ask("forms.form", kind=addable["kind"])["result"]
        inputs = {"kind": form["kind"], "values": {f["name"]: f["value"] for f in form["fields"]}}
        reply = ask("play.act", command={"action": "add", "inputs": inputs})
        assert reply["view"]["panel"]["id"] == reply["result"]


def test_the_log_keeps_its_length_until_older_lines_are_asked_for(ask, view):
    roll = {"action": "roll", "inputs": {"expression": "d6"}}
    for _ in range(100):
        log = ask("play.act", command=roll)["view"]["log"]
    assert (len(log["keys"]), len(log["lines"]), log["more"]) == (60, 1, True)
    log = ask("play.older")["view"]["log"]
    assert len(log["keys"]) >= 100
    assert not log["more"]


def test_free_dice_too_heavy_to_count_can_still_be_rolled(ask, view):
    assert "error" in ask("dice.odds", expression="1000d1000000")
    reply = ask("play.act", command={"action": "roll", "inputs": {"expression": "1000d1000000"}})
    assert len(reply["view"]["log"]["lines"][0]["dice"][0]["faces"]) == 1000


def test_an_edit_that_changes_nothing_is_no_error_and_no_step(ask, view):
    edit = {"action": "edit", "unit": view["panel"]["id"], "inputs": {"values": {"size": "Huge"}}}
    assert ask("play.act", command=edit) == {"result": None}


@pytest.mark.parametrize("ruleset", ["stunts", "machinery", "helm"])
def test_foreseeing_changes_no_reply_and_rolls_no_die(ruleset):
    plain, foreseeing = (Desk(random_dice(Random(2))) for _ in range(2))
    for desk in (plain, foreseeing):
        desk.open(Fight.begin(example(ruleset).state, fight_id="0123456789ab"))
        shown = desk.news()["view"]
    luck = Random(3)
    for _ in range(60):
        offers = shown["panel"]["offers"] if shown["panel"] else []
        commands = [command(o, option) for o in offers for option in o["options"]]
        likely = [*luck.sample(commands, min(1, len(commands))), {"action": "end_turn"}]
        for guess in likely:
            respond(foreseeing, {"op": "play.foresee", "command": guess})
        requests = [{"op": "play.act", "command": guess} for guess in likely]
        request = luck.choice([*requests, *requests, {"op": "play.undo"}, {"op": "play.redo"}])
        plain.view._drawn.clear()
        expected, reply = respond(plain, request), respond(foreseeing, request)
        assert reply == expected
        shown = expected.get("view", shown)
    assert plain.fight.step_count > 10


def test_a_list_of_targets_names_each_side_and_starts_with_an_enemy(view):
    (target,) = offer(view, "Ready a shot")["fields"]
    sides = [choice["side"] for choice in target["choices"]]
    assert sides[0] != view["panel"]["side"]
    assert set(sides) == set(view["scene"]["sides"])


def test_a_foreseen_command_is_not_worked_out_again(ask, view, monkeypatch):
    end_turn = {"action": "end_turn"}
    assert ask("play.foresee", command=end_turn) == {"result": None}
    monkeypatch.delattr("pyrules.page.foresight.decide")
    monkeypatch.delattr("pyrules.page.view.panel")
    assert ask("play.act", command=end_turn)["view"]["panel"]["id"] != view["panel"]["id"]
    assert ask("play.undo")["view"]["panel"] == view["panel"]
