"""What a long history costs: at start-up, in a file and in a link."""

import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median

from playwright.sync_api import Page, Playwright

from bench.device import marked, settle
from bench.play import playing
from bench.report import Figure
from pyrules.autopilot.pilot import play_turn
from pyrules.dice.rolling import random_dice
from pyrules.encounter.action import Command
from pyrules.encounter.decide import decide
from pyrules.encounter.history import Fight
from pyrules.encounter.ruleset import ruleset_names
from pyrules.encounter.table import SETTINGS
from pyrules.encounter.units import Vehicle
from pyrules.formats.examples import example
from pyrules.formats.file import read_file, write_file
from pyrules.formats.limits import MOST_EVENTS, MOST_LINK_BYTES, MOST_VALUES
from pyrules.formats.link import CHAT_LENGTH, seal, write_link

LONG_FIGHT = 5000
SITE = "https://a-game-master.github.io/hard-turn/"
NOTE_WHEN_GIVEN = """for (const type of ["change", "hashchange"]) {
    addEventListener(type, (event) => { window.given = event.timeStamp; }, true);
}"""
UNTIL_ALERT = """(cause) => new Promise((resolve) => {
    const look = () => {
        const said = document.querySelector("[role=alert]")?.textContent.includes(cause);
        said ? resolve(performance.now() - given) : setTimeout(look, 5);
    };
    look();
})"""


def fight_of(events: int) -> Fight:
    """The Stunts sample, with damage rolled and healed until it has at most so many events."""
    fight, dice = example("stunts"), random_dice(Random(1))
    name = Command("edit", SETTINGS, {"values": {"name": "Crowd of events"}})
    fight.record(decide(fight.state, name, dice))
    vehicles = fight.state.every(Vehicle)
    left = events - sum(len(step.events) for step in fight.steps.values())
    while left > 4:
        vehicle = vehicles[left % len(vehicles)].id
        hurt = fight.state.get(vehicle, Vehicle).hp < fight.state.get(vehicle, Vehicle).max_hp
        inputs = {"amount": "3d6", "how": "heal"} if hurt else {"amount": "2d6+6", "how": "damage"}
        decision = decide(fight.state, Command("hit_points", vehicle, inputs), dice)
        fight.record(decision)
        left -= len(decision.events)
    return fight


def saves(playwright: Playwright, runs: int) -> Iterator[Figure]:
    long, short = (write_file(fight_of(events)).text for events in (LONG_FIGHT, 0))
    with playing(playwright, file=long) as one, playing(playwright, file=short) as other:
        times = [[_resume(page) for page in (one, other)] for _ in range(runs)]
        slow, quick = (median(column) for column in zip(*times, strict=True))
        note = f"{slow:.0f} ms, without them {quick:.0f} ms"
        yield Figure("Start-up added by 5,000 events", slow - quick, "ms", 300, note=note)
        yield from _refusals(other)


def _resume(page: Page) -> float:
    page.get_by_text("Saved", exact=True).wait_for()
    settle(page)
    page.reload(wait_until="commit")
    return marked(page, "rules-ready")


def _refusals(page: Page) -> Iterator[Figure]:
    page.evaluate(NOTE_WHEN_GIVEN)
    page.evaluate("(to) => { location.hash = to; }", seal(bytes(100 * MOST_LINK_BYTES)))
    yield Figure("Refusing a link of 500 MB", page.evaluate(UNTIL_ALERT, "5 MB"), "ms", 1000)
    files = {
        "too many events": (write_file(fight_of(MOST_EVENTS)).text, "50,000 events"),
        "too many values": ("[" + "[]," * MOST_VALUES, "values"),
        "endless nesting": ("[" * 10**6, "nested"),
    }
    for name, (text, cause) in files.items():
        data = text.replace('"events":[', '"events":[{},{},{},{},{},', 1).encode()
        chosen = {"name": "past.json", "mimeType": "application/json", "buffer": data}
        page.get_by_label("Open file").set_input_files(chosen)  # type: ignore[arg-type]
        yield Figure(f"Refusing a file: {name}", page.evaluate(UNTIL_ALERT, cause), "ms", 1000)


def formats(*_: object) -> Iterator[Figure]:
    """In CPython: links, and files of a long fight and of ten times that."""
    for ruleset in ruleset_names():
        yield Figure(f"A link, {ruleset}", _longest_link(ruleset), "characters", CHAT_LENGTH)
    fights = [fight_of(LONG_FIGHT), fight_of(10 * LONG_FIGHT)]
    files = [write_file(fight).text.encode() for fight in fights]
    yield Figure("A file of 50,000 events", len(files[1]) / 1e6, "MB")
    works: dict[str, list[Callable[[], object]]] = {
        "Writing": [partial(write_file, fight) for fight in fights],
        "Reading": [partial(read_file, data) for data in files],
    }
    for name, pair in works.items():
        for what, measure, unit in (("time", _seconds, "s"), ("memory", _megabytes, "MB")):
            small, large = map(measure, pair)
            note = f"{small:.2f} {unit}, then {large:.2f} {unit}"
            yield Figure(f"{name} ten times the events, {what}", large / small, "times", note=note)


def _longest_link(ruleset: str) -> int:
    """Of those after each of the autopilot's turns, for ten rounds, as in play by post."""
    fight, dice, longest = example(ruleset), random_dice(Random(1)), 0
    while fight.state.clock.round <= 10 and fight.state.clock.winner is None:
        fight.hand_over(received=True)
        fight.record(play_turn(fight.state, dice))
        longest = max(longest, len(write_link(fight, SITE)))
    return longest


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def _megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6
