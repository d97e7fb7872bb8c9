"""`pyrules show` and `pyrules link`."""

import json

import pytest

from pyrules.cli import main
from pyrules.formats.file import write_file
from pyrules.formats.link import read_link
from tests.formats import fights


@pytest.fixture
def fight():
    fight = fights.played()
    fights.edit(fight, fights.vehicles(fight)[0], name=fights.ODD_NAME, hp=3)
    return fight


@pytest.fixture
def run(fight, tmp_path, capsys):
    def run(command, *words, status=0):
        path = tmp_path / "fight.json"
        path.write_text(write_file(fight).text, encoding="utf-8")
        assert main([command, *(str(path) if word == "FILE" else word for word in words)]) == status
        return capsys.readouterr()

    return run


def test_show_prints_the_state_and_the_log(run, fight):
    shown = run("show", "FILE").out
    assert shown.startswith(f"{fight.state.settings.name}\nStunts, round ")
    assert f"\n{fights.ODD_NAME}: vehicle, " in shown
    assert "HP 3/" in shown
    assert "\n== Round 1 ==\n" in shown


def test_a_files_link_shows_the_same_position(run):
    link = run("link", "FILE", "--site", "https://example.org/play/#old").out.strip()
    assert link.startswith("https://example.org/play/#fight=")
    from_file, from_link = (json.loads(run("show", w, "--json").out) for w in ("FILE", f"<{link}>"))
    assert from_link["pieces"] == from_file["pieces"]
    assert from_link["log"] == from_file["log"][-8:]


def test_where_something_is_hidden_the_link_is_the_players_unless_asked(run, fight):
    fights.edit(fight, fights.vehicles(fight)[0], hidden=True)
    printed = run("link", "FILE")
    assert read_link(printed.out).audience == "players"
    assert "--gm" in printed.err
    assert read_link(run("link", "FILE", "--gm").out).state == fight.state
    assert fights.ODD_NAME not in run("show", "FILE", "--players").out


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("https://example.org/#fight=1-abc", "incomplete or damaged"),
        ("missing.json", "No such file"),
        (__file__, "cannot be opened. It is not JSON"),
    ],
    ids=["link", "no file", "wrong file"],
)
def test_a_fault_is_one_line(run, given, cause):
    (line,) = run("show", given, status=1).err.splitlines()
    assert cause in line
