"""Finds and starts the browsers that the tests and benchmarks drive. Run it to install them."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Playwright, sync_playwright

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
        raise RuntimeError(missing(kind))
    options: dict[str, Any] = {"executable_path": path}
    if kind == "chromium":
        options["args"] = ["--disable-quic"]
    elif path != playwright.firefox.executable_path:
        # An ordinary Firefox lacks Playwright's patches, and is driven over WebDriver BiDi.
        options["channel"] = "moz-firefox"
    return options


def launch(playwright: Playwright, kind: str = "chromium") -> Browser:
    return playwright[kind].launch(**launch_options(playwright, kind))


def install(kind: str) -> None:
    """Debian's own package where we may install one, and Playwright's build elsewhere."""
    package = SYSTEM_NAMES[kind][0]
    print(f"Installing {kind} for the tests", flush=True)
    if may_install_debian_packages():
        subprocess.call(["apt-get", "update", "-qq"])
        subprocess.call(
            ["apt-get", "install", "-qq", "--yes", "--no-install-recommends", package],
            env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
        )
    else:
        subprocess.call([sys.executable, "-m", "playwright", "install", kind])


def may_install_debian_packages() -> bool:
    # Ubuntu's packages of both browsers are only stubs for snaps.
    return (
        shutil.which("apt-get") is not None
        and os.geteuid() == 0
        and platform.freedesktop_os_release()["ID"] == "debian"
    )


def main() -> None:
    with sync_playwright() as playwright:
        for kind in SYSTEM_NAMES:
            if find(playwright, kind) is None:
                install(kind)
            if find(playwright, kind) is None:
                sys.exit(missing(kind))


def missing(kind: str) -> str:
    return (
        f"The tests need {kind}. Install it (on Debian: apt-get install {SYSTEM_NAMES[kind][0]}), "
        f"or set HARD_TURN_{kind.upper()} to its executable."
    )


if __name__ == "__main__":
    main()
