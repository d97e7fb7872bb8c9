"""The main journey, in each browser: start, play, share, reload."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table


@pytest.mark.firefox
def test_a_fight_is_played_shared_and_found_again_after_a_reload(new_page, site_url):
    table = Table.open(new_page(), site_url)
    at_first = table.survey()
    table.move("Kestrel", 6, -6)
    table.end_turn()
    position = table.survey()
    assert position != at_first

    table.button("Share").click()
    box = table.page.get_by_role("textbox", name="Encounter link")
    expect(box).not_to_have_value("")
    assert Table.open(new_page(), box.input_value()).survey() == position

    table = Table.open(table.page, site_url)
    assert table.survey() == position
    table.press("Undo")
    table.press("Undo")
    assert table.survey() == at_first
