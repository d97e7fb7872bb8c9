"""A Stunts fight, set up and played with a mouse."""

import re

from playwright.sync_api import expect

from tests.browser.table import Table

MARKUP = "<img src=x onerror=alert(1)>"
FOREIGN = "Þruma–Żółw 飛龍 🚀"


def test_a_fight_is_built_from_an_empty_board_played_to_a_kill_and_shared(new_page, site_url):
    table = Table.open(new_page(), site_url)
    table.new_encounter("Stunts", "Duel at dawn")
    expect(table.board.locator("[data-token]")).to_have_count(0)
    table.add("Vehicle", {"Name": "Wasp", "Column": 30, "Row": 28, "Heading": "East"})
    table.add("Vehicle", {"Name": "Moth", "Column": 38, "Row": 22, "Hit points when whole": 20})
    table.painted(table.drag, table.place_of("Moth"), (45, 29))
    assert table.place_of("Moth") == (45, 29)

    table.button("Edit Moth").click()
    table.button("Gun", table.dialog).click()
    expect(table.dialog).to_have_accessible_name("Gun")
    table.press("Remove", table.dialog)
    expect(table.dialog).to_have_accessible_name("Moth")
    expect(table.button("Gun", table.dialog)).to_have_count(0)
    table.button("Close", table.dialog).click()

    table.use_own_dice()
    table.press("Roll initiative")
    table.type_dice(18, 3)
    expect(table.page.get_by_role("button", name="End turn")).to_have_accessible_description(
        re.compile("stall")
    )
    table.move("Wasp", 6, 0)
    table.tap(table.place_of("Moth"))
    target = table.page.get_by_role("region", name="Target")
    table.painted(target.get_by_role("button", name="Attack: Gun").click)
    table.painted(table.button("17", table.question).click)
    table.type_dice("6 5 6")
    table.end_turn()

    expect(table.actions).to_contain_text("8/20")
    table.act("Hard Turn", "Left 180°")
    table.type_dice(5)
    expect(table.log).to_contain_text("5 + 6 Pilot = 11, DC 20")
    table.move("Moth", -3, -6)
    table.end_turn()

    table.act("Hard Turn", "Left 45°")
    table.type_dice(10)
    table.act("Attack", "Moth")
    table.type_dice(20, 15)
    while table.question.is_visible():
        table.press("Roll all the rest")
    expect(table.page.get_by_role("region", name="Outcome")).to_contain_text("Red")
    position = table.survey()
    assert "0 of 20 HP" in position[1]

    table.button("Share").click()
    link = table.page.get_by_role("textbox", name="Encounter link")
    expect(link).to_have_value(re.compile("#."))
    elsewhere = Table.open(new_page(), link.input_value())
    expect(elsewhere.page.get_by_role("heading", level=1)).to_have_text("Duel at dawn")
    assert elsewhere.survey() == position
    for name in ("Wasp", "Moth"):
        assert elsewhere.place_of(name) == table.place_of(name)


def test_odds_come_before_a_roll_and_undo_loses_no_line_of_play(page, site_url):
    table = Table.open(page, site_url, "stunts")
    turn = table.option("Hard Turn", "Left 180°")
    expect(turn).to_have_accessible_name(re.compile("^Hard Turn Left 180° · DC 20 · 75% · 5% "))
    turn.hover()
    expect(page.get_by_role("region", name="Odds")).to_contain_text("+14 Pilot")
    expect(table.board.locator(".mark-ray")).to_have_text(["25%", "75%"])

    table.use_own_dice()
    table.act("Hard Turn", "Left 180°")
    faces = table.question.get_by_role("textbox")
    faces.fill("21")
    faces.press("Enter")
    expect(table.alert).to_contain_text("21")
    table.type_dice(6)
    expect(table.alert).to_have_count(0)
    expect(table.log).to_contain_text("6 + 14 Pilot = 20, DC 20")

    table.press("Undo")
    expect(table.log).not_to_contain_text("DC 20")
    table.press("Redo")
    expect(table.log).to_contain_text("DC 20")
    table.press("Undo")
    page.get_by_role("switch", name="My dice").uncheck()
    dice = page.get_by_role("textbox", name="Dice expression")
    dice.fill("2d6")
    expect(page.get_by_role("figure", name="2d6")).to_contain_text("likeliest 7 (17%)")
    dice.fill("5d1!")
    dice.press("Enter")
    expect(table.alert).to_be_visible()
    dice.fill("3d1−7")
    table.painted(dice.press, "Enter")
    expect(table.log).to_contain_text(re.compile("[−-]4"))

    table.menu("Undone lines of play")
    table.painted(table.dialog.get_by_role("button", name="Hard Turn").click)
    expect(table.log).to_contain_text("6 + 14 Pilot = 20, DC 20")


def test_names_stay_text_and_numbers_are_read_as_they_are_typed(page, site_url):
    table = Table.open(page, site_url, "stunts")
    table.button("Edit Kestrel").click()
    table.fill({"Name": MARKUP, "Side": FOREIGN, "Speed": "6o"})
    speed = table.dialog.get_by_label("Speed", exact=True)
    expect(speed).to_have_accessible_description(re.compile("whole number"))
    table.button("Save", table.dialog).click()
    expect(table.alert).to_contain_text("whole number")
    expect(speed).to_be_focused()

    table.fill({"Speed": "30 ft", "Hit points when whole": "1,000", "AC": "−2", "Hardness": " +5 "})
    table.press("Save", table.dialog)
    expect(table.actions.get_by_role("heading", level=2)).to_have_text(MARKUP)
    for text in (FOREIGN, "Speed30 ft", re.compile("/1,?000"), re.compile("AC[−-]2"), "Hardness5"):
        expect(table.actions).to_contain_text(text)
    expect(table.log).to_contain_text(MARKUP)
    assert table.survey()[0].startswith(f"{MARKUP}, {FOREIGN}")
    expect(page.locator("main img")).to_have_count(0)


def test_the_gm_measures_and_shifts_several_things_at_once(page, site_url):
    table = Table.open(page, site_url, "stunts")
    names = ("Kestrel", "Dragonfly", "Magpie")
    (x, y), (other_x, other_y), magpie = before = [table.place_of(name) for name in names]

    table.button("Ruler").click()
    table.drag((x + 3, y - 3), (x + 3, y - 10))
    expect(table.board.locator(".mark-pin")).to_have_text(re.compile(r"^3[05] ft"))

    table.button("Arrange").click()
    table.drag((min(x, other_x) - 3, y - 3), (max(x, other_x) + 2, other_y + 3))
    expect(table.board).to_contain_text("2 picked")
    table.painted(table.drag, (x, y), (x + 2, y - 1))
    after = [(x + 2, y - 1), (other_x + 2, other_y - 1), magpie]
    assert [table.place_of(name) for name in names] == after

    table.press("Remove")
    expect(table.token("Kestrel")).to_have_count(0)
    table.press("Undo")
    table.press("Undo")
    assert [table.place_of(name) for name in names] == before
