import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from pyrules.cli import main

ROOT = Path(__file__).parents[1]
COMMAND = [sys.executable, "-m", "pyrules"]
MANUAL = (ROOT / "docs/api.md").read_text(encoding="utf-8")


@pytest.fixture
def printed(capsys):
    def run(line):
        assert main(shlex.split(line)) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize(("line", "output"), re.findall(r"\$ pyrules (.*)\n([^$`]*)", MANUAL))
def test_the_commands_in_the_manual_print_what_it_shows(printed, line, output):
    assert printed(line) == output


def test_numbers_are_read_as_people_type_them(printed):
    line = "resolve stunts.landing 'bonus= +5 ' 'moved=30 ft' conditions=1,000 take_ten=yes"
    result = json.loads(printed(f"{line} --dice 1,2,3 --json"))
    assert (result["total"], result["dc"], result["damage"]) == (15, 1010, 6)
    assert "total: 8\n" in printed("resolve d20.check bonus=−2 dc=5 --dice 10")


def test_lists_are_typed_with_commas_and_options_may_come_anywhere(printed):
    result = printed("resolve --json stunts.shake_loose bonus=0 --dice 10,9,12 riders=1,-3")
    assert json.loads(result)["falls"] == [False, True]


@pytest.mark.parametrize("expression", ["3d1 - 7", "3d1−7", "-4d1", "-d1 -3", "/r 3d1-7"])
def test_roll_ends_with_the_total(printed, expression):
    assert printed(f"roll {expression}").splitlines()[-1] == "-4"


def test_odds_as_json_are_exact_even_with_thousands_of_digits(printed):
    rows = json.loads(printed("odds dice expression=1000d200ro1kh1 --json"))
    assert len(rows[0]["fraction"]) > 4300
    assert sum(row["probability"] for row in rows) == pytest.approx(1)


def test_the_odds_table_never_rounds_a_chance_to_a_certainty(printed):
    table = printed("odds dice expression=300d2kh1")
    assert re.findall(r"\S+%", table) == ["<1%", ">99%"]


def test_help_lists_the_commands_and_rules_lists_the_rules(printed):
    assert {"odds", "resolve", "roll", "rules"} <= set(printed("--help").split())
    assert "machinery.turn" in printed("rules")
    assert "machinery.turn" not in printed("rules helm")
    assert "One of earned, declared" in printed("rules machinery.turn")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fly", "unknown command 'fly'"),
        ("resolve", "required: rule"),
        ("resolve d20.fall distance=10 --loud", "--loud"),
        ("resolve d20.drop", "Unknown rule"),
        ("resolve d20.fall 30", "name=value"),
        ("resolve d20.fall distance=10 distance=20", "distance: is given twice"),
        ("resolve d20.fall distance=1,5", "distance: must be a whole number"),
        ("resolve d20.fall 'distance=30 m'", "distance: must be a whole number of ft"),
        ("resolve d20.fall 'a\nb=1'", "is not known"),
        ("resolve d20.fall distance=10 --dice six", "dice: must be a whole number"),
        ("resolve d20.fall distance=10 --dice 7", "no face 7"),
        ("resolve d20.fall distance=10 --dice ''", "too few faces"),
        ("resolve stunts.take_off bonus=1 min_speed=0 powered=no", "full power"),
        ("odds d20.fall distance=10 --field luck", "no odds for 'luck'"),
        ("odds dice expression=1000d1000", "too many outcomes"),
        ("roll 5d1!", "never end"),
        ("roll 99999999d6", "1,000 dice"),
        ("rules chess", "Unknown rule"),
    ],
)
def test_a_mistake_prints_its_cause_in_one_line_and_fails(capsys, line, cause):
    assert main(shlex.split(line)) != 0
    out, err = capsys.readouterr()
    assert out == ""
    assert cause in err
    assert err.count("\n") == 1


def test_a_terminal_without_unicode_still_gets_the_table():
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    command = [*COMMAND, "odds", "dice", "expression=d2"]
    assert b"50%" in subprocess.check_output(command, cwd=ROOT, env=ascii_only)


def test_a_reader_that_stops_early_causes_no_traceback():
    command = [*COMMAND, "odds", "dice", "expression=4d3000"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        run.stdout.readline()
        run.stdout.close()
        assert run.stderr.read() == b""
