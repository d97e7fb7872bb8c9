"""A file holds a whole fight, and whatever loads from one can be played, undone and shown."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.encounter.audience import GM
from pyrules.encounter.decide import Decision
from pyrules.encounter.events import Change, Event, apply
from pyrules.errors import InputError, Refusal, RuleError
from pyrules.formats.document import TooNew
from pyrules.formats.examples import example
from pyrules.formats.file import read_file, write_file
from pyrules.formats.link import read_link, write_link
from pyrules.page.desk import Desk
from tests.formats import fights
from tests.formats.fights import RULESETS, document_of, from_document, played
from tests.formats.mutation import exercise, mutated


@pytest.mark.parametrize("ruleset", RULESETS)
@settings(max_examples=8)
@given(seed=st.integers(0, 10**6), steps=st.integers(0, 50))
def test_any_encounter_survives_file_and_link_unchanged(ruleset, seed, steps):
    fight = fights.play(example(ruleset), steps, seed, undoing=True)
    fight.hand_over()
    fight.attachments = {"map": {"image": "data:,", "place": {"x": 0.5}}}
    assert vars(fights.copy_of(fight)) == vars(fight)
    assert read_link(write_link(fight, audience=GM)).state == fight.state


@given(name=st.text(min_size=1, max_size=80).filter(str.strip))
def test_any_name_survives_file_and_link(name):
    document = document_of(example("stunts"))
    document["pieces"][0]["name"] = document["pieces"][2]["name"] = name
    fight = from_document(document)
    assert fights.copy_of(fight).state.settings.name == name
    assert fights.vehicles(read_link(write_link(fight)))[0].name == name


def test_a_file_can_be_undone_to_its_start():
    fight = played()
    while fight.cursor:
        fight.undo()
    assert fight.state == example("stunts").state


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: ("\ufeff" + text).encode("utf-16-be"),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
        lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
    ],
    ids=[
        "byte-order mark",
        "CRLF",
        "UTF-16",
        "UTF-16 big-endian",
        "re-indented and reordered",
        "30.0",
    ],
)
def test_a_file_saved_again_by_an_editor_is_the_same_encounter(saved):
    fight = played()
    fights.edit(fight, fights.vehicles(fight)[0], name=fights.ODD_NAME)
    assert vars(read_file(saved(write_file(fight).text))) == vars(fight)


def test_a_file_without_an_id_is_known_again_by_its_position():
    bare = {k: v for k, v in document_of(played()).items() if k not in ("id", "history")}
    assert from_document(bare).id == from_document(bare).id
    first = from_document(bare).id
    bare["pieces"][0]["name"] = "Another"
    assert from_document(bare).id != first


REMOVED = object()


def changed(document, path, value):
    *way, last = path
    holder = document
    for key in way:
        holder = holder[key]
    if value is REMOVED:
        del holder[last]
    else:
        holder[last] = value
    return document


@pytest.fixture
def short():
    """Step 1 sets a vehicle's hit points, and step 2 moves it."""
    fight = example("stunts")
    vehicle = fights.edit(fight, fights.vehicles(fight)[0], hp=5)
    fights.edit(fight, vehicle, x=vehicle.x + 1)
    return document_of(fight)


EDIT = ("history", "steps", 1, "events", 0)
WRONG = [
    (("pieces", 2, "hp"), "lots", r"pieces\[2\]\.hp: must be a whole number, not 'lots'"),
    (("pieces", 2, "hp"), 9999, r"pieces\[2\]\.hp: must not be above the maximum"),
    (("pieces", 2, "heading"), 50, r"pieces\[2\]\.heading: must be one of 0, 45"),
    (("pieces", 2, "name"), REMOVED, r"pieces\[2\]\.name: is missing"),
    (("pieces", 2, "name"), "\ud83d", r"pieces\[2\]\.name: holds half of a character"),
    (("pieces", 2, "wings"), 2, r"pieces\[2\]\.wings: is not known here"),
    (("pieces", 2, "kind"), "zeppelin", r"pieces\[2\]\.kind: must be one of"),
    (("pieces", 2, "pilot"), 999, r"pieces\[2\]\.pilot: names nothing that fits"),
    (("pieces", 3, "id"), 3, r"pieces\[3\]\.id: is also the id of"),
    (("pieces", -1, "id"), 2, r"pieces\[\d+\]\.id: is kept for the pending"),
    (("pieces", 1), REMOVED, "pieces: must have the settings"),
    (("ruleset",), "chess", "ruleset: must be one of"),
    (("version",), REMOVED, "version: is missing"),
    (("history", "cursor"), 7, r"history\.cursor: names no step"),
    (("history", "ahead"), [1], r"history\.ahead: must lead on from the cursor"),
    (("history", "futures"), [{"tip": 9, "label": ""}], r"futures\[0\]\.tip: names no step"),
    (("history", "steps", 1, "parent"), 2, r"steps\[1\]\.parent: must be an earlier step"),
    (("history", "steps", 1, "paused"), True, r"steps\[1\]\.paused: must say whether"),
    ((*EDIT, "kind"), "explodes", r"steps\[1\]\.events\[0\]\.kind: is no event of Stunts"),
    ((*EDIT, "facts", "edits"), REMOVED, r"events\[0\]\.facts\.edits: is missing"),
    ((*EDIT, "changes", 0, "after", "hp"), 6, r"changes\[0\]: does not match the hp of"),
    ((*EDIT, "changes", 0, "before", "hp"), -1, r"changes\[0\]\.before\.hp: must be from 0"),
    ((*EDIT, "changes", 0, "before", "hp"), 9999, r"steps\[1\]: .*above the maximum"),
    ((*EDIT, "changes", 0, "piece"), 999, r"changes\[0\]: piece 999 is not there"),
]


@pytest.mark.parametrize(("path", "value", "message"), WRONG)
def test_a_wrong_or_missing_field_is_named_by_its_path(short, path, value, message):
    with pytest.raises(InputError, match=message):
        from_document(changed(short, path, value))


def test_solids_may_not_overlap_now_or_at_any_earlier_time(short):
    one, other = fights.vehicles(from_document(short))[:2]
    here, there = ({name: vars(v)[name] for name in ("x", "y", "height")} for v in (one, other))
    move = short["history"]["steps"][2]["events"][0]["changes"][0]
    move |= {"before": there, "after": here}
    with pytest.raises(InputError, match=rf"steps\[2\]: .* same place as {other.name}"):
        from_document(short)
    short["pieces"][2] |= there
    with pytest.raises(InputError, match=rf"pieces\[2\]: is in the same place as {other.name}"):
        from_document(short)


def test_a_waiting_action_must_still_have_something_to_ask(short):
    del short["history"]
    roll = {"kind": "pending", "id": 2, "name": "Roll", "action": "roll"}
    short["pieces"].append(roll | {"inputs": {"expression": "d6"}, "answers": []})
    assert from_document(short).state.pending
    short["pieces"][-1]["answers"] = [[4]]
    with pytest.raises(InputError, match=r"pieces\[\d+\]\.action: cannot go on"):
        from_document(short)


def test_a_file_from_a_newer_version_says_so_whatever_else_is_in_it(short):
    with pytest.raises(TooNew, match="newer version"):
        from_document({"wings": 2} | short | {"version": 2})


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not JSON"),
        (b'{"format": "hard-turn",\n "version": 1', "cut short: see line 2"),
        (b"\x89PNG\r\n", "not text"),
        (b"[1, 2]", "not a Hard Turn encounter"),
        (b"1" * 5000, "number that is too long"),
        (b'{"format": "hard-turn-backup"}', "is a backup"),
    ],
    ids=range(6),
)
def test_what_is_no_encounter_is_told_apart(data, message):
    with pytest.raises(InputError, match=message):
        read_file(data)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_mangled_file_is_refused_or_can_be_played(ruleset):
    rng, text = Random(1), write_file(fights.play(example(ruleset), 12, undoing=True)).text
    opened = 0
    for _ in range(100):
        try:
            fight = from_document(mutated(json.loads(text), rng))
        except RuleError:
            continue
        exercise(fight, rng)
        opened += 1
    assert 0 < opened < 100


def test_a_step_that_would_not_load_again_is_never_recorded():
    desk = Desk()
    desk.open(example("stunts"))
    vehicle = fights.vehicles(desk.fight)[0]
    events = (
        Event("upkeep", {}, {}, (Change(vehicle.id, {"pilot": vehicle.pilot}, {"pilot": 0}),)),
    )
    with pytest.raises(Refusal, match="pilot: names nothing that fits"):
        desk.record(Decision("A faulty rule", events, apply(desk.state, events)))
    assert desk.fight.step_count == 1
