"""Helm through the page: a battle, a chase, and a ship's life between encounters."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.table import PHONE, Table


def open_sheet(table, title):
    table.button(title).click()
    expect(table.dialog).to_have_accessible_name(title)


def on_sheet(table, action, values, button):
    """Unfold an action of the open sheet, fill it in and press one of its buttons."""
    form = table.dialog.get_by_role("group", name=action, exact=True)
    if not form.count():
        table.button(action, table.dialog).click()
    table.fill(values, form)
    table.painted(form.get_by_role("button", name=button).first.click)


def test_a_ship_is_shot_until_it_is_disabled_and_falls_to_the_ground(page, site_url):
    table = Table.open(page, site_url, "helm")
    table.select("Iron Tithe")
    table.edit("Iron Tithe", {"Hit points now": 60, "Armour": 8, "Height": 30})
    table.select("Halcyon")
    table.use_own_dice()

    table.fill({"Sides": 37}, table.unfold("Another speed die"))
    table.act("Another speed die", "Roll")
    table.type_dice(33)
    start = table.place_of("Halcyon")
    table.move("Halcyon", 6, 0)
    assert table.place_of("Halcyon") == (start[0] + 6, start[1])

    table.act("Fire all that bears", "Iron Tithe · 3 shots")
    table.type_dice(1, 30, 1, 30, 20, 16, 28)
    expect(table.log).to_contain_text("Long Tom jams")
    expect(table.log).to_contain_text("catastrophic, for 52")
    expect(table.log).to_contain_text("attack d40 · 4 hits")
    expect(table.log).to_contain_text("less 8 armour")
    expect(table.question).to_contain_text("injury")
    table.press("Roll all the rest")
    expect(table.log).to_contain_text("Iron Tithe starts to fall.")
    table.act("Clear a jam", "Long Tom")
    expect(table.log).to_contain_text("Old Marrow clears Long Tom.")

    for _ in range(3):
        table.end_turn()
    expect(table.log).to_contain_text("Iron Tithe falls at speed 10, to height 20.")
    for _ in range(6):
        table.end_turn()
    table.type_dice("30 20 18 4")
    expect(table.log).to_contain_text("damage 4d30 · 7 hits")
    expect(table.log).to_contain_text("Iron Tithe hits the ground.")


def test_a_chase_ends_in_an_escape_or_in_a_catch(new_page, site_url):
    page = new_page(**PHONE)
    table = Table.open(page, site_url, "helm")
    table.use_own_dice()
    table.menu("Chase")
    pair = {"Quarry": "Halcyon", "Pursuer": "Carrion", "Gap": "30 units"}
    on_sheet(table, "Set one pursuit", pair, "Set one pursuit")
    track = table.dialog.get_by_role("region", name="Carrion, behind Halcyon")
    expect(track).to_contain_text("Gap 30, escape at")
    assert not violations(page)

    def run_on(*faces):
        table.painted(table.dialog.get_by_role("button", name="roll for speed").click)
        table.type_dice(*faces)

    on_sheet(table, "Fire all that bears", {}, "Carrion")
    table.type_dice(2, 2)
    expect(table.dialog.get_by_role("status", name="Latest")).to_contain_text("misses Carrion")
    run_on(1, 31)
    expect(track).to_contain_text("Caught")
    expect(table.dialog).to_contain_text("The chase is over.")

    table.press("Undo", table.dialog)
    expect(track).to_contain_text("Gap 30")
    on_sheet(table, "Set one pursuit", pair | {"Gap": 150}, "Set one pursuit")
    run_on(50, 1)
    run_on(50, 1)
    expect(track).to_contain_text("Escaped")
    table.button("Close", table.dialog).click()
    assert any(line.startswith("Halcyon") and "Fled" in line for line in table.survey())

    table.menu("Books")
    crew = table.dialog.get_by_role("region", name="Crew")
    assert crew.evaluate("(table) => table.scrollWidth <= table.clientWidth")
    expect(table.dialog.get_by_role("status", name="Latest")).to_contain_text("Last step")
    assert not violations(page)


def test_a_gunners_new_die_and_the_ships_books_go_on_to_a_second_encounter(page, site_url):
    table = Table.open(page, site_url, "helm")
    table.edit("Halcyon", {"Hit points now": 77})
    open_sheet(table, "Books")
    on_sheet(table, "Award XP", {"XP each": "5,500", "To": "Master Gunner Brask"}, "Award")
    table.button("Spend XP", table.dialog).click()
    table.fill({"XP": 7001})
    expect(table.dialog).to_contain_text("Master Gunner Brask has only 7,000 XP to spend.")
    on_sheet(table, "Spend XP", {"XP": 7000}, "d50 to d60")
    on_sheet(table, "Hire", {"Name": "=1+1"}, "First mate")
    on_sheet(table, "Split treasure", {"Amount": 100}, "New treasure")
    expect(table.dialog).to_contain_text("402 GP")
    assert not violations(page)
    with page.expect_download() as download:
        table.dialog.get_by_role("link", name="Export as CSV").click()
    lines = Path(download.value.path()).read_text(encoding="utf-8-sig").splitlines()
    assert lines[3] == "1,Hired as first mate,'=1+1,0,0,400,0"
    table.button("Close", table.dialog).click()

    table.menu("Keep a vehicle")
    table.button("Keep", table.dialog).click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    table.new_encounter("Helm", "The next voyage")
    table.button("Add").click()
    own = table.dialog.get_by_role("region", name="Your vehicles")
    own.get_by_role("button", name="Halcyon").first.click()
    table.press("Add 1 vehicle")

    open_sheet(table, "Books")
    expect(table.dialog.get_by_role("row", name="Brask Long Tom")).to_contain_text("Cannon d60")
    expect(table.dialog).to_contain_text("77/")
    on_sheet(table, "Pass weeks", {"Weeks": 2}, "Pay wages and repair · 100 GP")
    expect(table.dialog.get_by_role("region", name="Entries")).to_contain_text("Repairs")
    expect(table.dialog).to_contain_text("302 GP")


def test_a_sideswipe_sends_a_cart_running_away_and_a_shipwright_mends_it(page, site_url):
    table = Table.open(page, site_url, "helm")
    table.new_encounter("Helm", "The road")
    table.change_settings({"Normal damage": "Add the faces", "A ram can be dodged": False})
    cart = {"It travels": "On the ground", "Height": 0, "Heading": "East", "Column": 14}
    table.add("Vehicle", {"Name": "Dray", "Side": "Blue", "Row": 15, "Hit points now": 20} | cart)
    table.edit("Dray", {"Initiative": 90})
    table.add("Vehicle", {"Name": "Coach", "Side": "Red", "Row": 10} | cart)
    table.edit("Coach", {"Initiative": 1})
    table.press("Roll initiative")
    table.use_own_dice()
    table.act("Roll the speed die", "d30")
    table.type_dice(15)
    table.end_turn()

    table.act("Roll the speed die", "d60")
    table.type_dice(35)
    expect(table.option("Ram", "Dray")).to_contain_text("100%")
    table.fill({"Count it as": "Sideswipe"}, table.unfold("Crash or sideswipe"))
    table.act("Crash or sideswipe", "Sideswipe, 1d70")
    table.type_dice(12, 28, 3)
    expect(table.log).to_contain_text("Coach takes 7 damage")
    expect(table.log).to_contain_text("Dray pilot, belted in, takes 1/20 of 23.")
    table.button("Play on").click()
    table.end_turn()
    table.end_turn()
    table.type_dice(20)
    expect(table.log).to_contain_text("Dray runs on out of control for 20 units.")

    table.painted(table.actions.get_by_role("button", name="Coach pilot").click)
    table.edit("Coach pilot", {"Repair": 20})
    open_sheet(table, "Books")
    on_sheet(table, "A day's repairs", {}, "d20")
    table.type_dice(4)
    expect(table.dialog).to_contain_text("97/100")
