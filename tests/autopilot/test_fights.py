"""Many fights in a row, from the library, the command line and the page's operations."""

import json
import os
import subprocess
import sys

import pytest

from pyrules.autopilot.fights import Series, require_contest
from pyrules.autopilot.tally import Tally, interval
from pyrules.bridge import respond
from pyrules.cli import main
from pyrules.errors import Refusal
from pyrules.formats.document import position_document
from pyrules.formats.examples import example
from pyrules.page.desk import Desk
from tests.encounter.kit import Table

every_ruleset = pytest.mark.parametrize("ruleset", ["stunts", "machinery", "helm"])


def saved(tmp_path, state):
    file = tmp_path / "fight.json"
    file.write_text(json.dumps(position_document(state)))
    return str(file)


def two_sides(ruleset, **values):
    table = Table(ruleset)
    table.vehicle("Hawk", **values)
    table.vehicle("Crow", "Blue", x=40, **values)
    return table


@every_ruleset
def test_a_seed_gives_the_same_result_for_any_jobs_and_any_hashing(ruleset, tmp_path, capsys):
    command = [
        "simulate",
        saved(tmp_path, example(ruleset).state),
        "--fights=9",
        "--seed=5",
        "--json",
    ]
    assert main(command) == 0
    printed = capsys.readouterr()
    other = subprocess.run(
        [sys.executable, "-m", "pyrules", *command, "--jobs=2"],
        env=os.environ | {"PYTHONHASHSEED": "7"},
        capture_output=True,
        check=True,
    )
    report = json.loads(printed.out)
    assert json.loads(other.stdout) == report
    assert report["fights"] == report["draws"] + sum(report["wins"].values()) == 9
    assert not printed.err


def test_another_seed_gives_other_fights():
    start = example("stunts").state
    assert list(Series(start, 1, 1).turns(1)) != list(Series(start, 2, 1).turns(1))
    assert list(Series(start, 1, 1).turns(1)) != list(Series(start, 1, 1).turns(2))


def test_a_fight_that_reaches_the_round_limit_is_a_draw():
    series = Series(two_sides("stunts", max_hp=5000, hp=5000).state, seed=1, rounds=2)
    tally = Tally(series)
    tally.add(series.play(1))
    report = tally.to_json()
    assert (report["draws"], report["wins"], report["rounds"]) == (
        1,
        {"Red": 0, "Blue": 0},
        {"2": 1},
    )


def test_each_loss_has_its_cause():
    table = two_sides("stunts", max_hp=5000, hp=5000)
    table.edit("Crow", autopilot="flee")
    table.vehicle("Rook", "Blue", x=24, hp=1, speed=0)
    table.vehicle("Lame", "Blue", x=70, y=50, hp=1, height=140)
    table.edit("Lame pilot", hp=0)
    result = Series(table.state, seed=1, rounds=50).play(1)
    losses = {table.state.pieces[unit].name: cause for unit, cause in result.losses.items()}
    assert losses.pop("Rook") in ("guns", "ram")
    assert (result.winner, losses) == ("Red", {"Crow": "fled", "Lame": "crash"})


def test_the_interval_is_wilsons():
    assert interval(50, 100) == (0.4038, 0.5962)
    assert interval(0, 10) == (0, 0.2775)


def test_one_side_gets_an_explanation(tmp_path, capsys):
    table = Table("stunts")
    table.vehicle("Hawk")
    assert main(["simulate", saved(tmp_path, table.state)]) == 1
    assert "Only one side, Red, is in this fight" in capsys.readouterr().err


@every_ruleset
def test_a_fight_in_which_nobody_can_be_harmed_gets_an_explanation(ruleset):
    table = two_sides(ruleset, **{"armor" if ruleset == "helm" else "hardness": 1000})
    if ruleset == "machinery":
        # Between equals hardness does not soften a ram.
        require_contest(table.state)
        table.edit("Hawk", speed=0)
        table.edit("Crow", speed=0)
    with pytest.raises(Refusal, match="Nobody can harm anyone"):
        require_contest(table.state)
    table.add("finish", "Line", x=60, y=5)
    require_contest(table.state)


def test_sides_that_cannot_see_each_other_get_an_explanation():
    with pytest.raises(Refusal, match="are hidden"):
        require_contest(two_sides("stunts", hidden=True).state)


@pytest.mark.parametrize("option", ["--fights=0", "--jobs=0", "--seed=x", "--rounds=5000"])
def test_a_bad_option_is_named(option, tmp_path, capsys):
    assert main(["simulate", saved(tmp_path, example("stunts").state), option]) == 1
    assert capsys.readouterr().err.startswith(f"pyrules: {option[2:].split('=')[0]}: must be")


def test_a_terminal_is_shown_the_progress(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main(["simulate", saved(tmp_path, example("stunts").state), "--fights=2", "--rounds=1"])
    printed = capsys.readouterr()
    assert "1 of 2 fights" in printed.err
    assert "These are the autopilot's results" in printed.out


def test_a_replay_ends_as_its_fight_did_and_leaves_the_encounter_alone():
    desk = Desk()

    def ask(op, **arguments):
        reply = respond(desk, json.loads(json.dumps({"op": op, **arguments})))
        assert "error" not in reply
        return reply

    ask("fights.example", ruleset="helm")
    fight, before = desk.fight, desk.state
    setup = ask("fair_fight.prepare", terms={"seed": "4"})["result"]
    del setup["fields"]
    ask("fair_fight.begin", **setup)
    figures = [ask("fair_fight.play")["result"] for _ in range(3)][-1]
    for outcome in (outcome for outcome in figures["outcomes"] if outcome["count"]):
        reply = ask("replay.watch", number=outcome["example"], **setup)
        while not reply["result"]["atEnd"]:
            reply = ask("replay.forward")
            assert "save" not in reply
        assert desk.state.clock.winner == outcome["side"]
    ask("replay.leave")
    assert (desk.fight, desk.state, fight.step_count) == (fight, before, 1)
