"""Nothing is lost: not by a reload, a closed tab, a second tab, full storage or a bad record."""

import json
import re

from playwright.sync_api import expect

from pyrules.formats.examples import example
from pyrules.formats.file import read_file, write_file
from tests.browser.accessibility import violations
from tests.browser.keeping import (
    download,
    encounters,
    in_database,
    open_file,
    roll,
    saved,
    second_tab,
)
from tests.browser.table import Table
from tests.formats import fights

SAMPLE = example("stunts").state.settings.name

# The page's writes queue behind this transaction until `window.holding` is cleared.
HOLD_THE_DATABASE = """
    const store = db.transaction("fights", "readwrite").objectStore("fights");
    window.holding = true;
    const again = () => { if (window.holding) store.count().onsuccess = again; };
    again();
"""
PUT_ALL = """
    for (const [name, entries] of Object.entries(given)) {
        const store = db.transaction(name, "readwrite").objectStore(name);
        await Promise.all(entries.map(([key, value]) => done(store.put(value, key ?? undefined))));
    }
"""
DROP_THE_CONNECTION = """() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return transaction.apply(this, given);
    };
}"""


def test_a_long_fight_resumes_at_the_bare_address_and_undoes_to_its_start(page, site_url):
    fight = example("stunts")
    for number in range(1, 161):
        fights.act(fight, "roll", expression=str(number))
    table = Table.open(page, site_url, "helm")
    assert page.url == site_url
    open_file(table, write_file(fight).text.encode("utf-16"))
    expect(table.log).to_contain_text("160 = 160")
    table.end_turn()
    position = table.survey()
    saved(table)

    page.route("**/*.wasm", lambda route: route.abort())
    page.evaluate("caches.keys().then((keys) => Promise.all(keys.map((k) => caches.delete(k))))")
    page.reload()
    expect(table.log).to_contain_text("160 = 160")  # painted without Python
    page.unroute("**/*.wasm")
    table = Table.open(page, site_url)
    assert table.survey() == position
    table.button("Undo").evaluate("(undo) => { for (let n = 0; n < 161; n++) undo.click(); }")
    expect(table.button("Undo")).to_be_disabled()
    expect(table.alert).to_have_count(0)
    table.button("Share").click()
    kept = read_file(download(table, "Save file"))
    assert (kept.state, len(kept.ahead)) == (example("stunts").state, 161)


def test_closing_the_tab_in_the_middle_of_an_action_or_of_its_write_loses_nothing(page, site_url):
    table = Table.open(page, site_url)
    table.use_own_dice()
    roll(table, "2d6+100")
    saved(table)
    table = second_tab(table, site_url, closing_the_first=True)
    expect(table.question).to_contain_text("2d6+100")

    in_database(table.page, HOLD_THE_DATABASE)
    table.type_dice("3 4")
    expect(table.page.get_by_text("Saving", exact=True)).to_be_visible()
    table = second_tab(table, site_url, closing_the_first=True)
    expect(table.log).to_contain_text("2d6+100 = 107")
    assert encounters(table) == [SAMPLE]


def test_two_tabs_follow_each_other_and_moves_made_at_once_are_both_kept(page, site_url):
    one = Table.open(page, site_url)
    roll(one, "101")
    saved(one)
    other = second_tab(one, site_url)
    roll(other, "202")
    expect(one.log).to_contain_text("202 = 202")

    in_database(page, HOLD_THE_DATABASE)
    roll(one, "303")
    roll(other, "404")
    page.evaluate("window.holding = false")
    expect(other.alert).to_contain_text("Both versions are kept")
    assert encounters(one) == [SAMPLE, SAMPLE]
    for table, own, foreign in ((one, "303", "404"), (other, "404", "303")):
        table.page.reload()
        expect(table.button("Undo")).to_be_enabled()
        expect(table.log).to_contain_text(re.compile(f"101 = 101.*202 = 202.*{own} = {own}"))
        expect(table.log).not_to_contain_text(foreign)


def test_full_storage_warns_and_stays_warning_while_play_and_files_go_on(page, site_url):
    table = Table.open(page, site_url)
    roll(table, "101")
    saved(table)
    page.evaluate(
        """() => {
            window.put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = function (...given) {
                if (this.name === "steps") throw new DOMException("", "QuotaExceededError");
                return put.apply(this, given);
            };
        }"""
    )
    roll(table, "202")
    expect(table.alert).to_contain_text("storage is full")
    roll(table, "303")
    expect(table.alert).to_contain_text("not saved")
    assert not violations(page)
    table.button("Share").click()
    assert read_file(download(table, "Save file")).step_count == 4
    table.button("Close").click()

    other = second_tab(table, site_url)
    expect(other.log).to_contain_text("101 = 101")
    expect(other.log).not_to_contain_text("202")
    page.evaluate("() => { IDBObjectStore.prototype.put = put; }")
    table.button("Try saving again").click()
    expect(table.alert).to_have_count(0)
    expect(other.log).to_contain_text("303 = 303")


def test_with_storage_forbidden_every_fight_stays_in_the_list_and_in_a_backup(page, site_url):
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException(''); }")
    table = Table.open(page, site_url)
    roll(table, "101")
    expect(table.alert).to_contain_text("does not let the page store anything")
    table.new_encounter(name="Second")
    assert encounters(table) == ["Second", SAMPLE]
    table.menu("Encounters")
    assert len(json.loads(download(table, "Back up everything"))["encounters"]) == 2
    expect(table.dialog).to_contain_text("This backup is incomplete")
    expect(table.dialog).to_contain_text("No backup yet")
    table.dialog.get_by_role("button", name=re.compile(f"^{SAMPLE}")).click()
    expect(table.log).to_contain_text("101 = 101")
    table.press("Undo")


def test_a_dropped_connection_is_renewed_and_erased_storage_is_filled_again(page, site_url):
    table = Table.open(page, site_url)
    roll(table, "99")
    saved(table)
    page.evaluate(DROP_THE_CONNECTION)
    roll(table, "101")
    saved(table)
    in_database(page, "await done(indexedDB.deleteDatabase((db.close(), db.name)))")
    roll(table, "202")
    saved(table)
    table = Table.open(page, site_url)
    expect(table.log).to_contain_text(re.compile("101 = 101.*202 = 202"))


def test_the_list_renames_copies_deletes_and_backs_up_and_a_restore_only_adds(new_page, site_url):
    table = Table.open(new_page(), site_url)
    roll(table, "101")
    table.new_encounter(name=fights.MARKUP[0])
    in_database(
        table.page,
        """const vehicles = db.transaction("vehicles", "readwrite").objectStore("vehicles");
        await done(vehicles.put({ id: "mine", ruleset: "helm", name: "Osprey" }));""",
    )
    table.menu("Encounters")
    expect(table.dialog).to_contain_text("No backup yet")
    table.button(f"Rename {SAMPLE}").click()
    table.fill({"New name": fights.ODD_NAME})
    table.button("Rename").click()
    table.button(f"Copy {fights.ODD_NAME}").click()
    expect(table.dialog).to_contain_text("(copy)")
    table.button(f"Delete {fights.MARKUP[0]}").click()
    table.dialog.get_by_text("Deleted (1)").click()
    expect(table.page).to_have_title(re.compile(r"\(copy\)"))
    assert not violations(table.page)
    backup = download(table, "Back up everything")
    expect(table.dialog).to_contain_text("Last backup: just now")
    table.button("Undelete").click()
    expect(table.button(f"Delete {fights.MARKUP[0]}")).to_be_visible()

    other = Table.open(new_page(), site_url)
    roll(other, "202")
    open_file(other, backup)
    expect(other.page.get_by_text("added 3 encounters and 1 vehicle")).to_be_visible()
    open_file(other, backup)
    expect(other.page.get_by_text("added 0 encounters and 0 vehicles")).to_be_visible()
    assert set(encounters(other)) == {SAMPLE, fights.ODD_NAME, f"{fights.ODD_NAME} (copy)"}
    expect(other.log).to_contain_text("202 = 202")


def test_an_unreadable_record_is_kept_and_offered_and_the_rest_still_open(page, site_url):
    table = Table.open(page, site_url)
    roll(table, "101")
    table.new_encounter(name="Damaged")
    saved(table)
    in_database(
        page,
        """const { key } = JSON.parse(localStorage["hard-turn:last"]);
        const positions = db.transaction("positions", "readwrite").objectStore("positions");
        const position = await done(positions.get(key));
        position.pieces[1][1] = '{"kind": "clock", "id": 1, "na';
        await done(positions.put(position, key));""",
    )
    table = Table.open(page, site_url)
    expect(table.alert).to_contain_text("“Damaged” could not be read")
    assert json.loads(download(table, "Download it"))["pieces"][0]["name"] == "Damaged"
    table.menu("Encounters")
    table.dialog.get_by_role("button", name=re.compile(f"^{SAMPLE}")).last.click()
    expect(table.log).to_contain_text("101 = 101")
    assert "Damaged" in encounters(table)


def test_the_browser_saves_of_version_1_still_open(page, site_url):
    table = Table.open(page, site_url)
    assert encounters(table) == [SAMPLE]
    for path in sorted(fights.VERSION_1.glob("*.save.json")):
        stores = json.loads(path.read_text(encoding="utf-8"))
        in_database(page, PUT_ALL, stores)
        table.menu("Encounters")
        name = stores["fights"][0][1]["about"]["name"]
        table.dialog.get_by_role("button", name=re.compile(f"^{name}")).click()
        expect(page.get_by_role("heading", level=1)).to_have_text(name)
        table.press("Undo")
    assert len(encounters(table)) == 4
