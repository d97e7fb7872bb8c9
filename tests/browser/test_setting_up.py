"""The library and the map image, through the page."""

import re
import struct
import zlib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.table import PHONE, Table

COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => { taps += 1 }, true)"
MARKUP = "<b>Þ 飛龍<br>"


def card(table, name, shelf="Ready-made vehicles"):
    cards = table.dialog.get_by_role("region", name=shelf)
    return cards.get_by_role("button", name=re.compile(f"^{re.escape(name)} "))


@pytest.fixture
def upload(tmp_path):
    def give(table, label, name, data):
        (tmp_path / name).write_bytes(data)
        table.dialog.get_by_label(label).set_input_files(tmp_path / name)

    return give


def png(width, height):
    def chunk(kind, data):
        return struct.pack(f">I{len(data) + 4}sI", len(data), kind + data, zlib.crc32(kind + data))

    head = struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0)
    rows = zlib.compress((b"\0" + b"\x0f" * -(-width // 8)) * height)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", head) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")


def test_from_a_new_encounter_to_the_first_roll_takes_at_most_twelve_taps(new_page, site_url):
    page = new_page(**PHONE)
    table = Table.open(page, site_url, "machinery")
    page.evaluate(COUNT_TAPS)
    table.menu("New encounter")
    table.press(re.compile("^Stunts "), table.dialog)
    table.button("Choose vehicles").tap()
    card(table, "Swift").tap()
    card(table, "Swift").tap()
    table.button("Blue", table.dialog).tap()
    card(table, "Midge").tap()
    card(table, "Dowager").tap()
    assert not violations(page)
    table.press("Add 4 vehicles")
    table.press("Roll initiative")
    for name in ("Swift 1", "Swift 2", "Midge", "Dowager"):
        expect(table.token(name)).to_be_in_viewport()
        expect(page.locator("[role=log]")).to_contain_text(re.compile(f"{name}[^.]*initiative"))
    assert 0 < page.evaluate("taps") <= 12


def test_own_vehicles_are_edited_kept_updated_and_carried_to_another_device(
    new_page, site_url, upload
):
    page = new_page()
    table = Table.open(page, site_url, "stunts")
    table.new_encounter("Helm")
    table.button("Choose vehicles").click()
    table.fill({"Search the library": "STERN chaser"})
    expect(table.dialog.get_by_role("listitem")).to_have_count(1)
    table.button("Edit a copy of Curlew").click()
    table.fill({"Name": MARKUP, "Hit points when whole": 90})
    expect(table.dialog.get_by_label("Hit points now")).to_have_value("90")
    table.button("Add weapon").click()
    expect(table.dialog.get_by_label("Name", exact=True)).to_have_value("Weapon")
    table.fill({"Name": "Swivel", "Damage die": "many"})
    table.button("Keep as my own").click()
    expect(table.alert).to_contain_text("whole number")
    assert not violations(page)
    table.fill({"Damage die": 37})
    table.button("Keep as my own").click()
    own = card(table, MARKUP, "Your vehicles")
    expect(own).to_contain_text("Stern chaser · Swivel")
    own.click()
    table.press("Add 1 vehicle")

    table.edit(MARKUP, {"Hit points now": 41})
    table.menu("Keep a vehicle")
    expect(table.dialog.get_by_role("region", name="Already in")).to_contain_text("90/90")
    assert not violations(page)
    table.button(f"Update {MARKUP}").click()
    expect(page.get_by_role("dialog")).to_have_count(0)

    page.reload()
    table.button("Add").click()
    expect(own).to_contain_text("41/90")
    table.button(f"Delete {MARKUP}").click()
    expect(own).to_have_count(0)
    table.button("Bring it back").click()
    expect(own).to_have_count(1)
    with page.expect_download() as download:
        table.button("Export").click()
    exported = Path(download.value.path()).read_bytes()

    other = Table.open(new_page(), site_url, "helm")
    other.button("Add").click()
    upload(other, "Import vehicles", "cut.json", exported[:-30])
    expect(other.alert).to_contain_text("Nothing was imported")
    expect(card(other, MARKUP, "Your vehicles")).to_have_count(0)
    upload(other, "Import vehicles", "whole.json", exported)
    expect(card(other, MARKUP, "Your vehicles")).to_contain_text("41/90")
    upload(other, "Import vehicles", "whole.json", exported)
    expect(other.dialog).to_contain_text("you already had 1")
    expect(card(other, MARKUP, "Your vehicles")).to_have_count(1)


def test_a_map_is_scaled_to_the_grid_and_a_bad_image_changes_nothing(page, site_url, upload):
    table = Table.open(page, site_url, "stunts")
    table.new_encounter()
    image = table.board.locator("image")
    table.menu("Map image")
    upload(table, "Map file", "Harbour 30x20.png", png(2100, 1400))
    expect(table.dialog).to_contain_text("30 by 20 squares, at 70 pixels to the square")
    table.fill({"Scale by": "Pixels per square", "How many": 50})
    expect(table.dialog).to_contain_text("42 by 28 squares")
    assert not violations(page)
    table.button("Use this map").click()
    expect(image).to_have_attribute("width", "42")
    expect(table.board.locator(".backdrop")).to_have_attribute("height", "28")

    table.menu("Map image")
    for name, data, complaint in (
        ("notes.png", b"Not a picture", "notes.png is damaged, or is not a PNG"),
        ("cut.png", png(2100, 1400)[:200], "cut.png is damaged"),
        ("heavy.png", bytes(25_000_001), "25 MB at most"),
        ("vast.png", png(9000, 9000), "9000 by 9000 pixels"),
    ):
        upload(table, "Map file", name, data)
        expect(table.alert).to_contain_text(complaint)
        expect(table.dialog).to_contain_text("42 by 28 squares")

    page.reload()
    expect(image).to_have_attribute("width", "42")
    table.button("Share").click()
    expect(table.dialog).to_contain_text("It leaves out the map image")
    with page.expect_popup() as screen:
        table.button("Players' screen").click()
    expect(screen.value.locator("image")).to_have_attribute("width", "42")
    screen.value.close()
    page.keyboard.press("Escape")
    table.menu("Map image")
    table.button("Remove", table.dialog).click()
    table.button("Play without a map").click()
    expect(image).to_have_count(0)
