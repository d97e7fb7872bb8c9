"""What version 1 wrote opens for ever. Never regenerate the files in `version_1/`."""

import json
from random import Random
from zlib import crc32

import pytest

from pyrules.encounter.audience import GM
from pyrules.encounter.ruleset import find_ruleset
from pyrules.formats.dictionary import DICTIONARY
from pyrules.formats.file import read_file
from pyrules.formats.link import read_link
from pyrules.formats.transcript import log_lines
from pyrules.page.saver import read_stored
from scripts import schema
from tests.formats.fights import VERSION_1
from tests.formats.mutation import exercise

RULESETS = ("stunts", "machinery", "helm")


def fixture(name):
    return (VERSION_1 / name).read_text(encoding="utf-8")


def as_json(value):
    return json.loads(json.dumps(value))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_link_a_file_and_a_browser_save_of_version_1_open_as_the_same_fight(ruleset):
    text = fixture(f"{ruleset}.file.json")
    from_file, from_link = read_file(text.encode()), read_link(fixture(f"{ruleset}.link.txt"))
    stores = json.loads(fixture(f"{ruleset}.save.json"))
    ((_, position),) = stores["positions"]
    pieces = [piece for _, piece in position["pieces"]]
    steps = [step for _, (_, step) in stores["steps"]]
    from_save = read_stored({"head": position["head"], "pieces": pieces, "steps": steps})

    for written in json.loads(text)["pieces"]:
        assert written.items() <= as_json(from_file.state.pieces[written["id"]].to_json()).items()
    assert from_link.state == from_save.state == from_file.state
    assert from_save.steps == from_file.steps
    assert log_lines(from_link, GM)[-8:] == log_lines(from_file, GM)[-8:]
    for fight in (from_file, from_link, from_save):
        exercise(fight, Random(1))


@pytest.mark.parametrize("ruleset", RULESETS)
def test_no_default_of_version_1_has_changed(ruleset):
    """A field that is left out means its default, so changing one would change stored fights."""
    kinds = find_ruleset(ruleset).kinds
    for kind, pinned in json.loads(fixture("defaults.json"))[ruleset].items():
        assert as_json({name: kinds[kind].record.defaults[name] for name in pinned}) == pinned


def test_the_dictionary_of_links_has_not_changed():
    assert f"{crc32(DICTIONARY):08x}" == "3e5f99ab"


def test_the_published_schema_is_in_step_with_the_fields():
    published = json.loads(schema.PATH.read_text(encoding="utf-8"))
    assert published == as_json(schema.schema()), "Run python -m scripts.schema"
