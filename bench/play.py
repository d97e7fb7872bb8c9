"""The page in play: latency, frame rate and memory."""

import functools
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Page, Playwright

from bench.crowd import EVENTS, VEHICLES, crowded_files
from bench.device import joined_late, marked, new_device, processes, settle, wait_until_kept
from bench.player import Player
from bench.report import Figure
from pyrules.encounter.ruleset import ruleset_names
from scripts.built_site import build_if_stale, hosted

INPUTS = 100
PAUSE_MS = 100
MEMORY_INPUTS = 2000
REST_SECONDS = 15
DRAG_FRAMES = 180

# The least that a page can do: one button, and a worker that answers at once.
BARE_PAGE = """<button>Press</button><p></p><script>
    const echo = new Blob(["onmessage = ({ data }) => postMessage(data)"]);
    const worker = new Worker(URL.createObjectURL(echo));
    document.querySelector("button").onclick = (event) => worker.postMessage(event.timeStamp);
    worker.onmessage = ({ data: start }) => {
        document.querySelector("p").textContent = start;
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => performance.measure("action", { start, detail: "play.act" });
        requestAnimationFrame(() => port2.postMessage(null));
    };
</script>"""
# One move of the mouse in every frame, round a circle. Resolves with the frames a second.
DRAG = """async ([x, y, frames]) => {
    const target = document.elementFromPoint(x, y);
    const start = await new Promise(requestAnimationFrame);
    let now = start;
    for (let frame = 1; frame <= frames; frame++) {
        const clientX = x + 90 * Math.sin(frame / 15);
        const clientY = y + 90 - 90 * Math.cos(frame / 15);
        const held = { clientX, clientY, bubbles: true, view: window, buttons: 1 };
        target.dispatchEvent(new PointerEvent("pointermove", { ...held, pointerType: "mouse" }));
        target.dispatchEvent(new MouseEvent("mousemove", held));
        now = await new Promise(requestAnimationFrame);
    }
    return (1000 * frames) / (now - start);
}"""
# A point where the board shows a unit, or else nothing at all.
GRIP = """(onUnit) => {
    const { x, y, width, height } = document.querySelector(".board").getBoundingClientRect();
    for (let down = height / 4; down < height * 0.7; down += 7) {
        for (let across = width / 4; across < width * 0.75; across += 7) {
            const point = [x + across, y + down];
            const found = document.elementFromPoint(...point);
            if (onUnit ? found.closest(".unit") : !found.closest("[data-token]")) return point;
        }
    }
}"""

crowd_once = functools.cache(crowded_files)


@contextmanager
def playing(playwright: Playwright, example: str = "stunts", file: str = "") -> Iterator[Page]:
    """A first visit, once the work that follows it in the background is over."""
    with hosted(build_if_stale(), like_pages=True) as host, new_device(playwright) as page:
        page.goto(f"{host.url}#example={example}")
        marked(page, "rules-ready")
        wait_until_kept(page)
        if file:
            page.get_by_label("Open file").set_input_files(
                {"name": "crowd.json", "mimeType": "application/json", "buffer": file.encode()}
            )
            page.wait_for_function("() => document.title.startsWith('Crowd')")
        settle(page)
        yield page


def actions(playwright: Playwright, _runs: int) -> Iterator[Figure]:
    yield Figure("Input to paint on a bare page, median", _bare_page(playwright), "ms")
    for ruleset in ruleset_names():
        with playing(playwright, ruleset) as page:
            times = Player(page, PAUSE_MS).play(INPUTS)
        yield Figure(f"Input to paint, {ruleset}, median", median(times), "ms", 16)
        yield Figure(f"Input to paint, {ruleset}, 95th", quantiles(times, n=20)[-1], "ms", 33)


def _bare_page(playwright: Playwright) -> float:
    with new_device(playwright) as page:
        page.set_content(BARE_PAGE)
        player = Player(page, PAUSE_MS)
        for _ in range(INPUTS // 2):
            player.press("button")
    return median(player.timings)


def crowd(playwright: Playwright, _runs: int) -> Iterator[Figure]:
    long, short = crowd_once()
    with playing(playwright, file=long) as one, playing(playwright, file=short) as other:
        players = [Player(one, PAUSE_MS), Player(other, PAUSE_MS)]
        for player in players * 5:
            player.play(INPUTS // 5)
    with_history, without = (median(player.timings) for player in players)
    yield Figure(f"Input to paint, {VEHICLES} vehicles, {EVENTS} events", with_history, "ms", 50)
    note = f"{without:.1f} ms without"
    yield Figure("The same, against no history", with_history / without, "times", note=note)


def panning(playwright: Playwright, runs: int) -> Iterator[Figure]:
    with playing(playwright, file=crowd_once()[0]) as page:
        page.keyboard.press("f")
        for name, on_unit in (("Panning", False), ("Dragging", True)):
            if on_unit:
                page.keyboard.press("m")
            rate = median(drag(page, on_unit) for _ in range(runs))
            # A display's 60 is a shade under, so whole frames are compared.
            yield Figure(f"{name}, {VEHICLES} vehicles", round(rate), "frames/s", at_least=60)


def drag(page: Page, on_unit: bool) -> float:
    settle(page)
    x, y = page.evaluate(GRIP, on_unit)
    page.mouse.move(x, y)
    page.mouse.down()
    at_rest = page.locator(".board").screenshot()
    rate = float(page.evaluate(DRAG, [x, y, DRAG_FRAMES]))
    if page.locator(".board").screenshot() == at_rest:
        raise RuntimeError("The drag moved nothing")
    page.mouse.move(x, y)
    page.mouse.up()
    return rate


def memory(playwright: Playwright, _runs: int) -> Iterator[Figure]:
    with hosted(build_if_stale(), like_pages=True) as host, joined_late(playwright, host) as page:
        page.set_viewport_size({"width": 1366, "height": 768})
        wait_until_kept(page)
        player = Player(page, pause_ms=0)
        player.play(INPUTS)
        yield Figure(f"Memory of the tab after {INPUTS} inputs", tab_megabytes(page), "MB", 200)
        player.play(MEMORY_INPUTS // 2 - len(player.timings))
        half_way, made = tab_megabytes(page, collect=True), len(player.timings)
        player.play(MEMORY_INPUTS - made)
        yield Figure(f"The same after {MEMORY_INPUTS}", tab_megabytes(page), "MB", 200)
        page.wait_for_timeout(REST_SECONDS * 1000)
        yield Figure(f"The same, {REST_SECONDS} s later", tab_megabytes(page), "MB", 200)
        kept = tab_megabytes(page, collect=True)
        each = 1000 * (kept - half_way) / (len(player.timings) - made)
        yield Figure("Growth in the second half, history included", each, "kB/input")


def tab_megabytes(page: Page, collect: bool = False) -> float:
    """The private memory of the largest renderer, as Chromium's task manager counts it on Linux."""
    if collect:
        page.request_gc()
    settle(page)
    renderers = (process["id"] for process in processes(page) if process["type"] == "renderer")
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in renderers)
    private = (re.findall(r"(?:RssAnon|VmSwap):\s*(\d+)", status) for status in statuses)
    return max(sum(map(int, kibibytes)) for kibibytes in private) * 1024 / 1e6
