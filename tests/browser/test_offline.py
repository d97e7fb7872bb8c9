"""After one visit the page needs no network, and a new version waits until it is accepted."""

import base64
import hashlib
import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect

from scripts.browsers import launch_options
from scripts.built_site import hosted
from tests.browser.table import Table

VERSION = "document.documentElement.dataset.version ?? 'first'"
CHECK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") {
        await new Promise((resolve) => (worker.onstatechange = resolve));
    }
    return worker?.state ?? "redundant";
}"""


def open_and_keep(page, url):
    table = Table.open(page, url)
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    return table


def next_version(site, folder):
    """A copy of the site whose page has changed, and whose service worker lists that page."""
    shutil.copytree(site, folder)
    old = (site / "index.html").read_bytes()
    new = old.replace(b"<html", b'<html data-version="second"')
    (folder / "index.html").write_bytes(new)
    worker = (site / "service-worker.js").read_text()
    for fingerprint in (
        lambda page: hashlib.md5(page).hexdigest(),
        lambda page: base64.b64encode(hashlib.sha256(page).digest()).decode(),
    ):
        assert fingerprint(old) in worker
        worker = worker.replace(fingerprint(old), fingerprint(new))
    (folder / "service-worker.js").write_text(worker)
    return folder


@pytest.mark.firefox
def test_after_one_visit_every_rule_set_plays_with_the_site_gone(new_page, site_folder):
    page = new_page(service_workers="allow")
    with hosted(site_folder) as host:
        open_and_keep(page, host.url)
        # Open connections outlive the host, so they must have nothing to give.
        host.withheld = ("",)
    for example in ("machinery", "helm"):
        page.goto("about:blank")
        table = Table.open(page, host.url, example)
        table.end_turn()
        assert table.survey()
    assert all(name.startswith("hard-turn") for name in page.evaluate("caches.keys()"))
    assert all("/hard-turn/" in name for name in page.evaluate("caches.keys()"))


def test_it_can_be_installed_and_no_large_file_is_fetched_twice(playwright, site_folder, tmp_path):
    # A profile on disk: a private one has too small a cache, and cannot install anything.
    options = launch_options(playwright, "chromium")
    with (
        hosted(site_folder, like_pages=True) as host,
        playwright.chromium.launch_persistent_context(tmp_path, **options) as device,
    ):
        page = device.pages[0]
        open_and_keep(page, host.url)
        verdict = device.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert verdict["installabilityErrors"] == []
    downloads = Counter(name for name, _ in host.sent if name.startswith("assets/"))
    assert set(downloads.values()) == {1}


def test_an_update_waits_until_accepted_then_takes_every_tab(new_page, host, site_folder, tmp_path):
    page = new_page(service_workers="allow")
    table = open_and_keep(page, host.url)
    table.end_turn()
    position = table.survey()
    expect(table.button("Update now")).to_have_count(0)

    # Half deployed: the new worker beside the old page.
    host.folder = next_version(site_folder, tmp_path / "half")
    shutil.copy(site_folder / "index.html", host.folder)
    assert page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    expect(table.button("Update now")).to_have_count(0)

    host.folder = next_version(site_folder, tmp_path / "whole")
    assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
    expect(table.button("Update now")).to_be_visible()
    table = Table.open(page, host.url)
    other = Table.open(page.context.new_page(), host.url)
    assert page.evaluate(VERSION) == other.page.evaluate(VERSION) == "first"

    table.button("Update now").click()
    for tab in (other, table):
        expect(tab.page.locator("html")).to_have_attribute("data-version", "second")
        expect(tab.button("Update now")).to_have_count(0)
    other.page.close()
    assert Table.open(page, host.url).survey() == position
