"""The built site in a real browser: Chromium, and Firefox too for a test marked `firefox`.

Any uncaught error, breach of the security policy or request to another origin fails the test.
"""

import functools
import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts import browsers
from scripts.built_site import build_if_stale, hosted

TIMEOUT_MS = 30_000
# Keeping the site for use offline takes time, so only the tests of that allow it.
DEVICE = {"viewport": {"width": 1280, "height": 800}, "service_workers": "block"}
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) => {
    reportError(new Error(`The policy's ${event.violatedDirective} blocked ${event.blockedURI}`));
})"""

expect.set_options(timeout=TIMEOUT_MS)


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("firefox"):
        metafunc.parametrize("browser", ["chromium", "firefox"], indirect=True)


@pytest.fixture(scope="session")
def site_folder():
    return build_if_stale()


@pytest.fixture(scope="session")
def site_url(site_folder):
    with hosted(site_folder) as shared:
        yield shared.url


@pytest.fixture
def host(site_folder):
    """A host of this test's own, which it may break or update."""
    with hosted(site_folder) as own:
        yield own


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture(scope="session")
def launch_once(playwright):
    return functools.cache(functools.partial(browsers.launch, playwright))


@pytest.fixture
def browser(request, launch_once):
    return launch_once(getattr(request, "param", os.environ.get("HARD_TURN_BROWSER", "chromium")))


@pytest.fixture
def new_page(browser):
    """Opens a blank page in a new context, as on another device. Takes `new_context`'s options."""
    contexts, faults = [], []

    def check_origin(request):
        address = urlsplit(request.url)
        if address.scheme not in ("blob", "data", "about") and address.hostname != "127.0.0.1":
            faults.append(f"A request left the site: {request.url}")

    def open_page(**options):
        context = browser.new_context(**DEVICE | options)
        contexts.append(context)
        context.set_default_timeout(TIMEOUT_MS)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("request", check_origin)
        context.on("weberror", lambda fault: faults.append(fault.error.stack or str(fault.error)))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)


@pytest.fixture
def page(new_page):
    return new_page()
