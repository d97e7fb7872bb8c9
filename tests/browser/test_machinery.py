"""A run under the Machinery rules, set up and played through the page with physical dice."""

from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.table import Table


def lay_out_the_course(table):
    table.new_encounter("Machinery", "Test run")
    table.add("Gap", {"Name": "Chasm", "Column": 30, "Row": 7})
    table.add("Obstacle", {"Name": "Dam", "Look": "Wall", "Column": 54, "Row": 6, "Depth": 10})
    table.add("Vehicle", {"Name": "Rival", "Side": "Blue", "Column": 52, "Row": 24})
    table.edit("Rival", {"Initiative": 1})
    table.add("Vehicle", {"Name": "Cart", "Side": "Red", "Column": 2, "Row": 10, "Heading": "East"})
    table.edit("Cart", {"Initiative": 20})
    table.press("Roll initiative")


def next_round(table, *rolls):
    table.end_turn()
    table.type_dice(*rolls)
    table.end_turn()


def test_a_machine_jumps_a_gap_skids_into_a_wall_and_rams_another(page, site_url):
    table = Table.open(page, site_url, "machinery")
    expect(table.actions.get_by_role("heading", name="Brass Hare")).to_be_visible()
    lay_out_the_course(table)
    table.use_own_dice()

    table.act("Double Move")
    table.type_dice(10)
    table.act("Move", "120 ft")
    next_round(table)

    table.act("Jump", "Chasm")
    table.type_dice(5, 8, 1)
    expect(table.log).to_contain_text("5 + 8 Disable Device + 15 pace (double, then double) = 28")
    expect(table.log).to_contain_text("Cart clears Chasm.")
    expect(table.log).to_contain_text("Cart comes down badly, and misses by 14.")
    expect(table.log).to_contain_text("Cart slows to speed 110, and slips 5 ft to the left.")
    expect(table.actions).to_contain_text("Skid −6")
    next_round(table)

    expect(page.get_by_text("skid 100 ft, into Dam.")).to_be_visible()
    assert not violations(page)
    table.act("Regain Control")
    table.type_dice(7)
    expect(table.log).to_contain_text("Cart pilot fails to regain control of Cart.")
    next_round(table, 2, 12)
    expect(table.log).to_contain_text("Cart hits Dam at speed 100.")
    expect(table.log).to_contain_text("Cart takes 12 damage, and has 18 of 30 HP left.")
    expect(table.actions).not_to_contain_text("Skid")

    table.act("Turn", "Right 90°")
    table.type_dice(2)
    expect(table.log).to_contain_text("Cart turns 90° right, to face south.")
    table.act("Move", "30 ft")
    next_round(table)

    table.option("Ram", "Rival").hover()
    expect(page.get_by_text("Rival takes 3d6, and Cart takes 3d6.")).to_be_visible()
    table.act("Ram", "Rival")
    table.type_dice(4, "6 6 5")
    expect(table.log).to_contain_text("Rival takes 17 damage, and has 13 of 30 HP left.")
    expect(table.log).to_contain_text("Cart takes 17 damage, and has 1 of 30 HP left.")


def test_the_switches_change_how_a_turn_is_read_and_let_the_gm_waive_a_mishap(page, site_url):
    table = Table.open(page, site_url, "machinery")
    lay_out_the_course(table)
    table.change_settings(
        {
            "A turn goes": "The named angle or a mishap",
            "Avoiding and jumping": "Are free reactions",
            "Mishaps": "Wait for the GM's word",
        }
    )
    table.use_own_dice()
    table.edit("Cart", {"Column": 24})
    table.act("Turn", "Right 180°")
    table.type_dice(3)
    table.press("No mishap", table.question)
    expect(table.log).to_contain_text("Cart misses DC 20")
    expect(table.actions).not_to_contain_text("Skid")

    # The turn took the standard action, so only a free reaction can clear the gap.
    table.act("Jump", "Chasm")
    table.type_dice(20, 20)
    expect(table.log).to_contain_text("Cart clears Chasm.")
