"""The autopilot and the fair-fight check, through the page."""

import json
import re

from playwright.sync_api import expect

from pyrules.cli import main
from pyrules.formats.document import position_document
from pyrules.formats.examples import example
from tests.browser.accessibility import violations
from tests.browser.table import Table


def test_a_turn_is_suggested_played_and_taken_back_and_a_side_is_handed_over(page, site_url):
    table = Table.open(page, site_url, "stunts")
    card, before = page.get_by_role("region", name="Suggested turn"), table.survey()
    table.button("Suggest a turn").click()
    expect(card).to_contain_text(re.compile(r"^Kestrel: .*\(\d+%\)"))
    expect(table.board.locator(".mark-ghost")).to_have_count(1)
    assert not violations(page)

    table.press("Play this turn")
    expect(table.log).to_contain_text("Magpie's turn")
    expect(card).to_be_hidden()
    assert table.survey() != before
    table.press("Undo")
    expect(table.button("Undo")).to_be_disabled()
    assert table.survey() == before

    table.menu("Autopilot")
    table.dialog.get_by_label("All of Corsairs").select_option("Cautious")
    expect(table.dialog.get_by_label("Shrike")).to_have_value("cautious")
    expect(table.dialog.get_by_label("Kestrel")).to_have_value("off")
    table.dialog.get_by_role("switch", name="Play their turns without asking").check()
    assert not violations(page)
    table.button("Done").click()

    # Two Corsairs come next, and then it waits for a player.
    table.move("Kestrel", 6, -6)
    table.end_turn()
    expect(table.log).to_contain_text("Dragonfly's turn")
    expect(card).to_be_hidden()
    table.press("Undo")
    expect(card).to_contain_text("Black Heron:")


def test_a_fight_is_played_out_as_on_the_command_line_and_replayed(
    page, site_url, tmp_path, capsys
):
    table = Table.open(page, site_url, "stunts")
    before = table.survey()
    table.menu("Is this fight fair?")
    expect(table.dialog).to_contain_text("These are the autopilot's results")
    expect(table.dialog).to_contain_text("Who is lost, and to what")

    # It goes on in the background.
    table.button("Close", table.dialog).click()
    table.select("Magpie")
    table.select("Kestrel")
    table.button("Show results").click()
    table.fill({"Fights": "many"})
    table.button("Play again").click()
    expect(table.dialog).to_contain_text("Must be a whole number")
    table.fill({"Fights": "100,000"})
    table.button("Play again").click()
    expect(table.dialog).to_contain_text(re.compile(r"\d of 100,000 fights"))
    table.button("Cancel").click()
    expect(table.dialog).to_contain_text("Stopped after")

    table.fill({"Fights": 8, "Seed": 7})
    table.button("Play again").click()
    expect(table.dialog).to_contain_text("Played 8 of 8 fights")
    assert not violations(page)
    file = tmp_path / "fight.json"
    file.write_text(json.dumps(position_document(example("stunts").state)))
    main(["simulate", str(file), "--fights", "8", "--seed", "7"])
    printed = capsys.readouterr().out
    for name, share in re.findall(r"^  (\w[\w ]*?) +(\d+%)", printed, re.MULTILINE):
        row = table.dialog.get_by_role("listitem").filter(has_text=name.removesuffix("s"))
        expect(row.locator("b")).to_have_text(share)
    expect(table.dialog).to_contain_text(re.search(r"Half are over.*?rounds\.", printed)[0])

    table.button("A win for Corsairs").click()
    replay = page.get_by_role("region", name="Replay")
    table.button("Pause", replay).click()
    while table.button("Next turn", replay).is_enabled():
        table.press("Next turn", replay)
    expect(replay).to_contain_text("Victory for Corsairs")
    assert not violations(page)
    table.press("Previous turn", replay)
    expect(replay).not_to_contain_text("Victory")
    table.press("End the replay")
    table.button("Close", table.dialog).click()
    assert table.survey() == before
    expect(table.button("Undo")).to_be_disabled()

    table.new_encounter()
    table.add("Vehicle", {"Name": "Alone", "Side": "Red"})
    table.menu("Is this fight fair?")
    expect(table.dialog.get_by_role("alert").first).to_contain_text("Only one side, Red, is in")
