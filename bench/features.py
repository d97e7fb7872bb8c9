"""Every other feature through each interface, on a small input and on a large one."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import Locator, Page, Playwright

import pyrules
from bench.device import settle
from bench.play import crowd_once, playing
from bench.report import Figure
from pyrules.dice.notation import parse
from pyrules.formats.examples import example
from pyrules.formats.file import write_file
from pyrules.rules.rule import forget_odds

NOTE_INPUTS = """for (const type of ["click", "input", "change"]) {
    addEventListener(type, (event) => { window.given = event.timeStamp; }, true);
}"""
# Sets `shown` to a promise of the time from the last input to the first frame with such an element.
WATCH_FOR = """(selector) => {
    window.shown = new Promise((resolve) => {
        const painted = () => resolve(performance.now() - given);
        const look = () =>
            document.querySelector(selector) ? setTimeout(painted) : requestAnimationFrame(look);
        requestAnimationFrame(look);
    });
}"""


def features(playwright: Playwright, runs: int) -> Iterator[Figure]:
    files = write_file(example("stunts")).text, crowd_once()[0]
    with playing(playwright) as one, playing(playwright) as other:
        small, large = dict(_in_the_page(one, "")), dict(_in_the_page(other, files[1]))
    for name, milliseconds in large.items():
        yield _pair(f"Page: {name}", small.get(name), milliseconds)
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, name) for name in ("small.json", "large.json")]
        for path, text in zip(paths, files, strict=True):
            path.write_text(text, encoding="utf-8")
        for command, inputs in {
            "roll": ("d20", "1000d1000"),
            "odds": ("dice expression=3d6", "dice expression=300d8"),
            "show": paths,
            "link": paths,
        }.items():
            words = (given.split() if isinstance(given, str) else [given] for given in inputs)
            works = (partial(_command_line, command, *each) for each in words)
            yield _pair(f"Command line: {command}", *(_timed(work, runs) for work in works))
    calls: dict[str, Callable[..., object]] = {"resolve": pyrules.resolve, "odds": _uncached_odds}
    for name, call in calls.items():
        asks = (partial(call, "dice", {"expression": dice}) for dice in ("3d6", "300d8"))
        yield _pair(f"API: {name}", *(_timed(ask, runs) for ask in asks))


def _pair(name: str, small: float | None, large: float) -> Figure:
    return Figure(name, large, "ms", note="" if small is None else f"small: {small:.3g} ms")


def _timed(work: Callable[[], object], runs: int = 1) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - start))
    return median(times)


def _command_line(*words: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "pyrules", *words], capture_output=True, check=True)


def _uncached_odds(rule: str, inputs: dict[str, object]) -> None:
    forget_odds()
    parse.cache_clear()
    pyrules.odds(rule, inputs, "total")


def _in_the_page(page: Page, file: str) -> Iterator[tuple[str, float]]:
    """Each is a first use, with its code still to be loaded."""

    def button(name: str) -> Locator:
        return page.get_by_role("button", name=name, exact=True)

    def until(selector: str, give: Callable[[], object]) -> float:
        settle(page)
        page.evaluate(WATCH_FOR, selector)
        give()
        return float(page.evaluate("shown"))

    def download(name: str) -> None:
        with page.expect_download():
            button(name).click()

    page.evaluate(NOTE_INPUTS)
    if file:
        chosen = {"name": "crowd.json", "mimeType": "application/json", "buffer": file.encode()}
        give = partial(page.get_by_label("Open file").set_input_files, chosen)  # type: ignore[arg-type]
        yield "open a file", until("[aria-label='Map with 100 units']", give)
    yield "Share, to the link", until("[aria-label='Encounter link']", button("Share").click)
    for name in ("Save file", "Download the log", "Download a picture"):
        settle(page)
        yield name, _timed(partial(download, name))
    page.keyboard.press("Escape")
    yield "Add, to the library", until(".library-card", button("Add").click)
    page.keyboard.press("Escape")
    yield "the editor", until("dialog .field", page.locator(".unit-head button").last.click)
    page.keyboard.press("Escape")
    yield "a suggested turn", until(".suggestion", button("Suggest a turn").click)
    fill = partial(page.get_by_label("Dice expression").fill, "100d8" if file else "3d6")
    yield "odds of typed dice", until(".dice-box .card", fill)
