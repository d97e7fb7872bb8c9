"""How fast the autopilot plays the samples, in the page and on the command line."""

import re
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, Playwright

import pyrules
from bench.device import marked, new_device, settle, wait_until_kept
from bench.report import Figure
from pyrules.autopilot.fights import TERMS, Series
from pyrules.encounter.ruleset import ruleset_names
from pyrules.formats.examples import example
from scripts.built_site import build_if_stale, hosted

FIGHTS = TERMS.defaults["fights"]
MANY_FIGHTS = 800

WHEN_SHOWN = """words => new Promise((resolve) => {
    const look = () => document.body.textContent.includes(words) && resolve(performance.now());
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(look).observe(document.body, changes);
    look();
})"""
# A child's own peak. The one that `wait4` gives starts at this process's size.
WITH_MEMORY_REPORT = """import sys, pyrules.cli
status = pyrules.cli.main()
print(open("/proc/self/status").read(), file=sys.stderr)
sys.exit(status)"""
ACTIONS = "performance.getEntriesByName('action')"


def autopilot(playwright: Playwright, runs: int) -> Iterator[Figure]:
    with hosted(build_if_stale()) as host:
        for ruleset in ruleset_names():
            with new_device(playwright) as page:
                page.goto(f"{host.url}#example={ruleset}")
                marked(page, "rules-ready")
                wait_until_kept(page)
                settle(page)
                yield from in_the_page(page, ruleset)
    yield from on_the_command_line()


def in_the_page(page: Page, ruleset: str) -> Iterator[Figure]:
    """From the press of the button, with the worker's start and all its cold caches."""
    page.get_by_role("button", name="Menu").click()
    start = page.evaluate("performance.now()")
    page.get_by_role("button", name="Is this fight fair?").click()
    first = page.evaluate(WHEN_SHOWN, "Chance to win")
    seed = int(page.get_by_label("Seed").input_value())
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    order = page.get_by_role("navigation", name="Turn order").get_by_role("button")
    for tap in range(1, 8):
        order.nth(tap % 2).click()
        page.wait_for_function(f"() => {ACTIONS}.length >= {tap}")
    taps = page.evaluate(f"{ACTIONS}.map((action) => action.duration)")
    end = page.evaluate(WHEN_SHOWN, "Played out")

    series = Series(example(ruleset).state, seed, TERMS.defaults["rounds"])
    turns = sum(1 for number in range(2, FIGHTS + 1) for _ in series.turns(number))
    title = ruleset.title()
    yield Figure(f"{title}: first figures", (first - start) / 1000, "s", 4)
    yield Figure(f"{title}: {FIGHTS} fights", (end - start) / 1000, "s", 30)
    yield Figure(f"{title}: a turn", (end - first) / turns, "ms", 5, note=f"{turns:,} turns")
    yield Figure(f"{title}: selecting a unit meanwhile", median(taps), "ms", 50)


def on_the_command_line() -> Iterator[Figure]:
    one, two = simulate(MANY_FIGHTS, jobs=1), simulate(MANY_FIGHTS, jobs=2)
    if one.report != two.report:
        raise RuntimeError("One job and two gave different results")
    note = f"{MANY_FIGHTS} fights in {one.seconds:.1f} s and {two.seconds:.1f} s"
    yield Figure("Two jobs, against one", one.seconds / two.seconds, "times", None, 1.7, note)
    fewer = simulate(MANY_FIGHTS // 4, jobs=1)
    note = f"{one.peak_memory / 1e6:.0f} MB"
    name = f"Peak memory of {MANY_FIGHTS} fights, against {MANY_FIGHTS // 4}"
    yield Figure(name, one.peak_memory / fewer.peak_memory, "times", 1.2, note=note)


class Run(NamedTuple):
    seconds: float
    peak_memory: int
    report: bytes


def simulate(fights: int, jobs: int) -> Run:
    sample = Path(pyrules.__file__).parent / "examples" / "stunts.json"
    options = [f"--fights={fights}", "--seed=1", f"--jobs={jobs}", "--json"]
    command = [sys.executable, "-c", WITH_MEMORY_REPORT, "simulate", str(sample), *options]
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, check=True)
    (kibibytes,) = re.findall(rb"VmHWM:\s*(\d+)", done.stderr)
    return Run(time.perf_counter() - start, int(kibibytes) * 1024, done.stdout)
