"""Python's start: when it fails, when it is cut short by a snapshot, and when its worker dies."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table

SNAPSHOT = """async () => {
    const cache = await caches.open("hard-turn:/hard-turn/:snapshot");
    const [key] = await cache.keys();
    return { cache, key, stored: key && (await cache.match(key)) };
}"""
# Each takes what SNAPSHOT gives, and the snapshot's bytes.
DAMAGE = {
    "one byte changed": """({ cache, key, stored }, bytes) => {
        bytes[bytes.length >> 1] ^= 1;
        return cache.put(key, new Response(bytes, stored));
    }""",
    "intact, but no snapshot": """async ({ cache, key }) => {
        const bytes = new Uint8Array([0, 0, 1, 0]);
        const digest = new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join("-");
        return cache.put(key, new Response(bytes, { headers: { "Snapshot-Digest": digest } }));
    }""",
    "from another version": """async ({ cache, key, stored }, bytes) => {
        await cache.delete(key);
        return cache.put("assets/library-older.bin", new Response(bytes, stored));
    }""",
}
WATCH_FOR_SNAPSHOT = """{
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (message, ...rest) {
        if (message?.wasm && !message.makeSnapshot) window.fromSnapshot = Boolean(message.snapshot);
        return post.call(this, message, ...rest);
    };
}"""
FORBID_STORAGE = """{
    const get = () => { throw new Error("Storage is forbidden"); };
    for (const name of ["caches", "indexedDB", "localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, { get });
    }
    Object.defineProperty(navigator, "serviceWorker", { get });
}"""
HURRY_THE_NEXT_INTERVAL = """() => {
    const unhurried = setInterval;
    window.setInterval = (tick) => {
        window.setInterval = unhurried;
        return setInterval(tick, 1);
    };
}"""


def roll(table, expression):
    box = table.page.get_by_role("textbox", name="Dice expression")
    box.fill(expression)
    table.painted(box.press, "Enter")
    return table.log.inner_text().rpartition(expression)[2]


def wait_for_snapshot(page):
    page.evaluate(f"""async () => {{
        for (let tries = 0; tries < 600; tries++) {{
            const {{ key }} = await ({SNAPSHOT})();
            if (key && !key.url.includes("older")) return;
            await new Promise((resolve) => setTimeout(resolve, 100));
        }}
        throw new Error("No snapshot was kept");
    }}""")


def test_a_return_visit_starts_from_a_snapshot_and_rolls_afresh(page, site_url):
    page.add_init_script(WATCH_FOR_SNAPSHOT)
    table = Table.open(page, site_url, "stunts")
    assert page.evaluate("fromSnapshot") is False
    with page.expect_worker():
        pass
    table.end_turn()  # while the snapshot is being made in that second worker
    wait_for_snapshot(page)

    rolls = set()
    for _ in range(2):
        table = Table.open(page, site_url)
        assert page.evaluate("fromSnapshot") is True
        rolls.add(roll(table, "12d1000"))
    assert len(rolls) == 2


def test_a_bad_snapshot_leads_to_an_ordinary_start_and_is_replaced(page, site_url):
    page.add_init_script(WATCH_FOR_SNAPSHOT)
    Table.open(page, site_url)
    for name, damage in DAMAGE.items():
        wait_for_snapshot(page)
        page.evaluate(f"""async () => {{
            const found = await ({SNAPSHOT})();
            await ({damage})(found, new Uint8Array(await found.stored.arrayBuffer()));
        }}""")
        table = Table.open(page, site_url)
        assert page.evaluate("fromSnapshot") is False, name
        expect(table.button("End turn")).to_be_enabled()


@pytest.mark.parametrize(
    ("part", "cause"),
    [("python-", "404 for python-"), ("runtime-", "could not start"), ("pyscript-", "PyScript")],
)
def test_a_missing_part_is_reported_over_the_board_and_trying_again_plays(page, host, part, cause):
    host.withheld = (f"assets/{part}",)
    page.goto(host.url)
    table = Table(page)
    expect(table.alert).to_contain_text(cause)
    expect(table.board.locator("[data-token]").first).to_be_visible()

    host.withheld = ()
    table.button("Try again").click()
    table.end_turn()
    expect(table.alert).to_have_count(0)


def test_a_browser_without_webassembly_is_told_so(page, site_url):
    page.add_init_script("delete window.WebAssembly")
    page.goto(site_url)
    expect(Table(page).alert).to_contain_text("WebAssembly")


def test_python_starts_where_storage_is_forbidden(new_page, site_url):
    page = new_page(service_workers="allow")
    page.add_init_script(FORBID_STORAGE)
    table = Table.open(page, site_url)
    table.end_turn()


def test_a_worker_that_stops_answering_is_replaced_and_the_fight_goes_on(page, site_url):
    table = Table.open(page, site_url)
    (worker, *_) = page.workers
    table.end_turn()
    position = table.survey()

    worker.evaluate("setTimeout(() => { for (;;); })")
    page.evaluate(HURRY_THE_NEXT_INTERVAL)
    table.button("End turn").click()
    expect(table.alert).to_contain_text("That last step was not made")
    assert table.survey() == position
    expect(table.button("Undo")).to_be_enabled()
