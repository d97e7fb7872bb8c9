"""Help and quick rolls, through the page."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.table import PHONE, Table


def test_an_action_a_switch_and_a_whole_rule_set_are_explained(page, site_url):
    table = Table.open(page, site_url, "stunts")
    table.button("How it works", table.unfold("Hard Turn")).click()
    expect(table.dialog).to_have_accessible_name("Hard Turn")
    expect(table.dialog.get_by_role("table")).to_contain_text(re.compile(r"315°\s*35"))
    expect(table.dialog.get_by_role("blockquote")).to_contain_text("Our ruling: a natural 1")
    assert not violations(page)

    table.button("Rules reference", table.dialog).click()
    expect(table.dialog.get_by_role("heading", name="Hard Turn")).to_be_in_viewport()
    table.button("Helm", table.dialog).click()
    table.dialog.locator(".prose").get_by_role("button", name="fall").first.click()
    expect(table.dialog.get_by_role("heading", name="Falling")).to_be_focused()
    assert not violations(page)
    page.emulate_media(media="print")
    expect(table.board).to_be_hidden()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.locator(".reference-sheet h3")).to_have_text("Helm")
    expect(page.locator(".reference-sheet")).to_be_visible()
    page.emulate_media(media="screen")
    table.button("Close", table.dialog).click()
    expect(page.locator(".reference-sheet")).to_have_count(0)

    table.menu("Encounter settings")
    switches = table.dialog.get_by_role("region", name="What the switches mean")
    switches.locator("summary").click()
    expect(switches.get_by_text("35").first).to_be_visible()
    assert not violations(page)


def test_quick_rolls_on_a_phone_show_odds_take_dice_and_remember(new_page, site_url):
    page = new_page(**PHONE)
    table = Table.open(page, f"{site_url}#rolls")
    odds = table.dialog.get_by_role("region", name="Odds")
    result = table.dialog.get_by_role("status", name="Result")
    expect(odds).to_contain_text("Fill in “Pilot bonus”")
    table.fill({"Pilot bonus": "twelve"})
    expect(table.dialog.get_by_label("Pilot bonus")).to_have_accessible_description(
        re.compile("Must be a whole number")
    )
    table.fill({"Pilot bonus": "+12", "Angle": "180°"})
    table.button("Roll · 65%").tap()
    expect(result).to_contain_text(re.compile(r"\d+ \+ 12 = \d+, DC 20"))

    table.fill({"Rule": "Landing", "Moved this round": "30 ft"})
    expect(table.dialog.get_by_label("Pilot bonus")).to_have_value("+12")
    table.fill({"Bad conditions": 10})
    table.button("Type my dice").tap()
    table.fill({"Check: d20": 21})
    table.button("Enter").tap()
    expect(table.dialog).to_contain_text("A d20 has no face 21")
    table.fill({"Check: d20": 3})
    table.button("Enter").tap()
    table.fill({"Damage: 3d6": "4 2 6"})
    assert not violations(page)
    table.button("Enter").tap()
    expect(result).to_contain_text("Crashes. 12 damage.")
    expect(result).to_contain_text("3 + 12 = 15, DC 20")
    assert not violations(page)

    page.reload()
    expect(table.dialog.get_by_label("Moved this round")).to_have_value("30 ft")
    table.button("Close", table.dialog).tap()
    expect(page).not_to_have_url(re.compile("#rolls"))
