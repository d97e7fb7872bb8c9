"""At each limit all works; past it comes a quick refusal; and our own exports stay within."""

import json
import tracemalloc

import pytest

from pyrules.encounter.events import Event
from pyrules.encounter.integrity import MOST_VEHICLES
from pyrules.errors import InputError, Refusal
from pyrules.formats import limits
from pyrules.formats.examples import example
from pyrules.formats.file import read_file, write_file
from pyrules.formats.limits import MOST_EVENTS, MOST_FILE_BYTES, MOST_LINK_BYTES, MOST_VALUES
from pyrules.formats.link import read_link, seal, unseal, write_link
from tests.formats import fights

ROLL = Event("free_roll", {"expression": "1", "total": 1}, {})


def with_events(count):
    fight = example("stunts")
    left = count - len(fight.steps[0].events)
    while left:
        fight.extend("Roll", (ROLL,) * min(left, 100), f"{left:08x}")
        left -= min(left, 100)
    return fight


def peak_memory_of_refusing(read, data, message):
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=message):
            read(data)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_the_most_vehicles_go_through_file_and_link_and_one_more_is_refused():
    sample = example("stunts")
    room = MOST_VEHICLES - len(fights.vehicles(sample))
    full = fights.squadron(sample, room)
    assert fights.copy_of(full).state == read_link(write_link(full)).state == full.state
    with pytest.raises(InputError, match="more than 500 vehicles"):
        fights.squadron(sample, room + 1)


def test_the_most_events_go_through_a_file_and_one_more_is_refused():
    fight = with_events(MOST_EVENTS)
    text, left_out = write_file(fight)
    assert not left_out
    assert read_file(text.encode()).steps == fight.steps
    document = json.loads(text)
    document["history"]["steps"][1]["events"].append({"kind": "upkeep"})
    with pytest.raises(InputError, match="more than 50,000 events"):
        fights.from_document(document)


def test_a_fight_plays_on_past_the_most_events_and_its_file_keeps_the_latest():
    fight = with_events(MOST_EVENTS)
    before = fight.state
    fights.act(fight, "end_turn")
    text, left_out = write_file(fight)
    opened = read_file(text.encode())
    assert 0 < left_out < 200
    assert (opened.id, opened.stamp, opened.state) == (fight.id, fight.stamp, fight.state)
    opened.undo()
    assert opened.state == before


@pytest.mark.parametrize(("limit", "value"), [("MOST_FILE_BYTES", 12_000), ("MOST_VALUES", 1000)])
def test_a_file_that_would_be_too_large_loses_its_oldest_steps_instead(monkeypatch, limit, value):
    fight = fights.played()
    monkeypatch.setattr(limits, limit, value)
    text, left_out = write_file(fight)
    opened = read_file(text.encode())
    assert left_out
    assert opened.state == fight.state
    assert opened.steps[opened.cursor].events == fight.steps[fight.cursor].events


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (lambda: b" " * (MOST_FILE_BYTES + 1), "larger than 50 MB"),
        (lambda: b"[" + b"[]," * MOST_VALUES, "more than 4,000,000 values"),
        (lambda: b"[" * 1_000_000, "nested too deeply"),
        (lambda: b'["\\"]",' * 100 + b"0" + b"]" * 100, "nested too deeply"),
        (lambda: ('["\u225d",' * 100 + "0" + "]" * 100).encode("utf-16"), "nested too deeply"),
    ],
)
def test_a_file_past_a_limit_is_refused_in_little_memory(data, message):
    assert peak_memory_of_refusing(read_file, data(), message) < 20_000_000


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (lambda: bytes(20 * MOST_LINK_BYTES), "more than 5 MB"),
        (lambda: b"[" * 1_000_000, "nested too deeply"),
        (lambda: b'["stunts","gm",["vehicle"],[],[]]\n0,0;' + b"1," * 10**6, "5,000 pieces"),
    ],
)
def test_a_link_past_a_limit_is_refused_in_little_memory(data, message):
    assert peak_memory_of_refusing(read_link, seal(data()), message) < 20_000_000


def test_a_link_that_inflates_to_exactly_its_limit_opens():
    fight = example("stunts")
    data = unseal(write_link(fight))
    assert read_link(seal(data.rjust(MOST_LINK_BYTES))).state == fight.state
    with pytest.raises(InputError, match="more than 5 MB"):
        read_link(seal(data.rjust(MOST_LINK_BYTES + 1)))


def test_no_link_is_made_that_would_not_open(monkeypatch):
    monkeypatch.setattr("pyrules.formats.link.MOST_LINK_BYTES", 500)
    with pytest.raises(Refusal, match="too large for a link"):
        write_link(example("stunts"))


def test_an_attachment_may_not_nest_without_end():
    document = fights.document_of(example("stunts"))
    document["attachments"] = {"map": json.loads("[" * 20 + "]" * 20)}
    with pytest.raises(InputError, match=r"attachments\.map: is nested too deeply"):
        fights.from_document(document)


def test_brackets_and_quotes_in_text_are_no_nesting():
    value = ["[" * 99, "\\", '\\"{' * 99, "[" * 100_000]
    assert limits.parse_json(json.dumps(value).encode()) == value
