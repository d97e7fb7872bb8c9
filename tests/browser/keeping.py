"""Drives the parts of the page that save, open and share."""

from playwright.sync_api import expect

from tests.browser.table import Table

IN_DATABASE = """async (given) => {
    const done = (asked) => new Promise((resolve, reject) => {
        asked.onsuccess = () => resolve(asked.result);
        asked.onerror = () => reject(asked.error);
    });
    const db = await done(indexedDB.open("hard-turn"));
    db.onversionchange = () => db.close();
    %s
}"""


def in_database(page, script, given=None):
    """Run a script that has `db`, `done` to await a request, and `given`."""
    return page.evaluate(IN_DATABASE % script, given)


def roll(table, expression):
    box = table.page.get_by_role("textbox", name="Dice expression")
    box.fill(expression)
    table.painted(box.press, "Enter")


def saved(table):
    expect(table.page.get_by_text("Saved", exact=True)).to_be_attached()


def second_tab(table, url, *, closing_the_first=False):
    page = table.page.context.new_page()
    if closing_the_first:
        with table.page.expect_event("close"):
            table.page.close(run_before_unload=True)
    return Table.open(page, url)


def download(table, button):
    with table.page.expect_download() as started:
        table.button(button).click()
    return started.value.path().read_bytes()


def open_file(table, data, name="fight.json"):
    chosen = {"name": name, "mimeType": "application/json", "buffer": data}
    table.page.get_by_label("Open file", exact=True).set_input_files(chosen)


def link_of(table):
    table.button("Share").click()
    link = table.page.get_by_role("textbox", name="Encounter link").input_value()
    table.button("Close", table.dialog).click()
    return link


def encounters(table):
    """The names in the list, the latest first."""
    table.menu("Encounters")
    expect(table.dialog).to_contain_text("Open now")
    names = table.dialog.get_by_role("list", name="Kept in this browser").locator("b")
    found = names.all_inner_texts()
    table.button("Close", table.dialog).click()
    return found
