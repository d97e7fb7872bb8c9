"""Finds and starts the browsers that the tests and benchmarks drive."""

import os
import shutil
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Playwright

SYSTEM_NAMES = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox-esr", "firefox"),
}


def find(playwright: Playwright, kind: str) -> str | None:
    """The one named by HARD_TURN_CHROMIUM or HARD_TURN_FIREFOX, Playwright's, or the system's."""
    if chosen := os.environ.get(f"HARD_TURN_{kind.upper()}"):
        return chosen
    if Path(own := playwright[kind].executable_path).exists():
        return own
    return next(filter(None, map(shutil.which, SYSTEM_NAMES[kind])), None)


def launch_options(playwright: Playwright, kind: str) -> dict[str, Any]:
    path = find(playwright, kind)
    if path is None:
        raise RuntimeError(f"Install {kind}, or name it in HARD_TURN_{kind.upper()}.")
    options: dict[str, Any] = {"executable_path": path}
    if kind == "chromium":
        options["args"] = ["--disable-quic"]
    elif path != playwright.firefox.executable_path:
        # An ordinary Firefox lacks Playwright's patches, and is driven over WebDriver BiDi.
        options["channel"] = "moz-firefox"
    return options


def launch(playwright: Playwright, kind: str = "chromium") -> Browser:
    return playwright[kind].launch(**launch_options(playwright, kind))
