"""A browser as a visitor has it: its own profile on disk, and at first nothing in its caches."""

import os
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Playwright

from scripts.browsers import launch_options
from scripts.built_site import Host

PATIENCE_MS = 180_000
SETTLE_MS = 500
IDLE_CPU_SECONDS = 0.03
SLICE_SECONDS = 0.005

ON_ITS_OWN = """--headless --no-first-run --disable-quic --disable-background-networking
    --disable-component-update --disable-sync --remote-debugging-port=0 --window-size=1366,768"""

WHEN_MARKED = """name => new Promise((resolve) => {
    new PerformanceObserver(() => {
        const [mark] = performance.getEntriesByName(name);
        if (mark) resolve(mark.startTime);
    }).observe({ type: "mark", buffered: true });
    setTimeout(resolve, %d, null);
})"""
KEPT_FOR_NEXT_VISIT = """async () => {
    await navigator.serviceWorker.ready;
    const name = (await caches.keys()).find((key) => key.endsWith("snapshot"));
    return Boolean(name) && (await (await caches.open(name)).keys()).length > 0;
}"""


@contextmanager
def new_device(playwright: Playwright) -> Iterator[Page]:
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile,
            viewport={"width": 1366, "height": 768},
            **launch_options(playwright, "chromium"),
        )
        try:
            context.set_default_timeout(PATIENCE_MS)
            page = context.pages[0]
            settle(page)
            yield page
        finally:
            context.close()


@contextmanager
def joined_late(playwright: Playwright, host: Host) -> Iterator[Page]:
    """A first visit that Playwright joins late, lest the tab keep its downloads for it."""
    chromium = launch_options(playwright, "chromium")["executable_path"]
    options = ON_ITS_OWN.split() + ["--no-sandbox"] * (os.geteuid() == 0)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [chromium, *options, f"--user-data-dir={profile}", host.url]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            try:
                deadline = time.monotonic() + 60
                # The page asks for this when its rules are ready.
                while not any(path.endswith("service-worker.js") for path, _ in host.sent):
                    if time.monotonic() > deadline:
                        raise RuntimeError(f"{host.url} did not start")
                    time.sleep(0.1)
                port = Path(profile, "DevToolsActivePort").read_text().split()[0]
                browser = playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{port}")
                yield browser.contexts[0].pages[0]
            finally:
                process.terminate()


def marked(page: Page, name: str) -> float:
    """Wait for one of the page's marks. Milliseconds from the start of navigation."""
    when = page.evaluate(WHEN_MARKED % PATIENCE_MS, name)
    if when is None:
        raise RuntimeError(f"{page.url} never reached {name}")
    return float(when)


def wait_until_kept(page: Page) -> None:
    """Until the work that follows a first visit is over: the offline copy and the snapshot."""
    deadline = time.monotonic() + 60
    while not page.evaluate(KEPT_FOR_NEXT_VISIT):
        if time.monotonic() > deadline:
            raise RuntimeError("The page kept no snapshot")
        page.wait_for_timeout(250)


def settle(page: Page) -> None:
    """Wait until the browser has finished what it was doing, such as starting; 10 s at most."""
    before = 0.0
    for _ in range(20):
        used = sum(process["cpuTime"] for process in processes(page))
        if used - before < IDLE_CPU_SECONDS:
            return
        before = used
        page.wait_for_timeout(SETTLE_MS)


def processes(page: Page) -> list[dict[str, Any]]:
    """Those of this page's browser, each with its `type`, `id` and `cpuTime`."""
    assert page.context.browser
    session = page.context.browser.new_browser_cdp_session()
    found: list[dict[str, Any]] = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    return found


@contextmanager
def slowed(page: Page, times: int) -> Iterator[None]:
    """Let the browser run for one slice of time in every `times`.

    Chromium's own CPU throttling spares workers, which would favour us over the stock page.
    """
    if times == 1:
        yield
        return
    (group,) = (process["id"] for process in processes(page) if process["type"] == "browser")
    done = threading.Event()

    def interrupt() -> None:
        while not done.wait(SLICE_SECONDS):
            os.killpg(group, signal.SIGSTOP)
            time.sleep(SLICE_SECONDS * (times - 1))
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=interrupt)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
