"""Keeping, editing, exporting and importing the user's own vehicles."""

import json
from base64 import b64encode
from pathlib import Path

import pytest

from pyrules.encounter.units import Person
from tests.setting_up.shelf import order, stock, units

NAME = 'Þruma–Żółw 飛龍 🚀 {"kind":'


@pytest.fixture
def swift(page):
    page.ask("fights.new", ruleset="stunts")
    return stock(page, "stunts")["Swift"]


def edit(piece, **values):
    return {"action": "edit", "unit": piece, "inputs": {"values": values}}


def imported(page, data, entries=()):
    return page.reply("library.read_file", data=b64encode(data).decode(), entries=entries)


def test_a_ship_comes_to_the_next_encounter_with_its_damage_purse_and_crew(page):
    page.ask("fights.new", ruleset="helm")
    page.ask("library.deploy", orders=[order(stock(page, "helm")["Fair Wind"], "Red")])
    ship = units(page)["Fair Wind"]
    page.ask("play.act", command=edit(ship.id, hp=77, purse=1234, initiative=50))
    page.ask("play.act", command=edit(ship.pilot, xp=300))
    page.ask("play.act", command={"action": "weeks", "unit": ship.id, "inputs": {"weeks": 1}})
    kept = page.ask("library.keep", unit=ship.id, name=" Second Wind ")
    bench = page.ask("library.revise", entry=kept)
    assert bench["entry"] == kept
    assert "entry" in {piece["kind"] for piece in kept["bundle"]}
    assert "entry" not in {piece["kind"] for piece in bench["pieces"]}
    page.ask("fights.new", ruleset="helm")
    page.ask("library.deploy", orders=[order(kept, "Blue")])
    ship = units(page)["Second Wind"]
    captain = page.desk.state.get(ship.pilot, Person)
    assert (ship.hp, ship.purse, ship.initiative, captain.xp) == (77, 1234 - 30, None, 300)
    assert captain.side == "Blue"


def test_a_hostile_rider_is_not_kept_with_the_vehicle(page):
    page.ask("fights.example", ruleset="stunts")
    kept = page.ask("library.keep", unit=units(page)["Kestrel"].id, name="Kestrel")
    assert "Gremlin" not in json.dumps(kept)


def test_a_copy_is_edited_without_touching_the_fight(page, swift):
    before = page.desk.state
    hull = page.ask("library.revise", entry=swift)["form"]["piece"]
    gunner = {"action": "add", "inputs": {"kind": "person", "values": {}, "aboard": hull}}
    changes = [edit(hull, name=NAME, speed="80 ft"), gunner]
    bench = page.ask("library.revise", entry=swift, commands=changes, summary="Tuned")
    assert bench["form"]["kind"] == "person"
    (card,) = page.ask("library.cards", entries=[bench["entry"]])
    assert (card["name"], card["summary"], card["load"][0]) == (NAME, "Tuned", "Crew of 2")
    assert {"label": "Speed", "value": "80 ft"} in card["figures"]
    assert page.desk.state == before


def test_removing_the_pilot_leaves_the_controls_empty_and_the_gun_in_place(page, swift):
    remove = {"action": "remove", "inputs": {"pieces": [swift["bundle"][0]["pilot"]]}}
    bundle = page.ask("library.revise", entry=swift, commands=[remove])["entry"]["bundle"]
    assert [piece["kind"] for piece in bundle] == ["vehicle", "weapon"]
    assert bundle[0]["pilot"] is None


def test_an_edit_that_changes_nothing_is_no_fault_but_a_wrong_one_is(page, swift):
    hull = swift["bundle"][0]["id"]
    assert page.ask("library.revise", entry=swift, commands=[edit(hull)])["entry"] == swift
    assert "maximum" in page.refusal("library.revise", entry=swift, commands=[edit(hull, hp=999)])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_imports_unchanged_however_it_was_saved(page, swift, encoding):
    named = page.ask("library.revise", entry=swift, commands=[edit(3, name=NAME)])["entry"]
    own = [named, stock(page, "helm")["Sovereign"]]
    text = page.ask("library.export", entries=own)
    tidied = json.dumps(json.loads(text), indent=4, sort_keys=True).replace("\n", "\r\n")
    for saved in (text, tidied):
        result = imported(page, saved.encode(encoding))["result"]
        assert result == {"entries": own, "message": "Imported 2 vehicles for Helm and Stunts."}


def test_importing_again_adds_only_what_differs(page, swift):
    faster = page.ask("library.revise", entry=swift, commands=[edit(3, speed=90)])["entry"]
    data = page.ask("library.export", entries=[swift, faster]).encode()
    result = imported(page, data, [swift | {"id": "mine"}])["result"]
    assert result["entries"] == [faster]
    assert result["message"] == "Imported 1 vehicle for Stunts; you already had 1."


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-40], "is cut short"),
        (lambda text: "[" * 100_000, "nested too deeply"),
        (lambda text: "[]", "not a file of Hard Turn vehicles"),
        (lambda text: text.replace('"version":1', '"version":2'), "newer version"),
        (lambda text: text.replace('"hp":36', '"hp":"lots"'), "vehicles[0].bundle[0].hp: must be"),
        (lambda text: text.replace('"pilot":4', '"pilot":5'), "vehicles[0].bundle[0].pilot"),
        (lambda text: text.replace('"stunts",', '"chess",'), "vehicles[0].ruleset: must be one"),
        (lambda text: text.replace('"name":"Swift",', '"nom":"Swift",'), "bundle[0].nom"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(page, swift, damage, cause):
    data = damage(page.ask("library.export", entries=[swift])).encode()
    message = imported(page, data)["error"]["message"]
    assert message.startswith("Nothing was imported. ")
    assert cause in message


def test_a_stored_entry_that_cannot_be_read_does_not_hide_the_others(page, swift):
    entries = [swift | {"version": 99}, swift | {"bundle": None}, swift]
    newer, broken, sound = page.ask("library.cards", entries=entries)
    assert "newer version" in newer["problem"]
    assert (broken["name"], broken["problem"]) == ("Swift", "bundle: must be a list, not None")
    assert sound["shape"] == "biplane"


def test_the_file_in_the_manual_can_be_imported(page):
    manual = (Path(__file__).parents[2] / "docs" / "setting-up.md").read_text(encoding="utf-8")
    example = manual.split("```json")[1].split("```")[0]
    assert imported(page, example.encode())["result"]["entries"][0]["name"] == "Duckling"
