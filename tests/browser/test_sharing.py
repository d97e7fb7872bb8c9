"""Links, files and the players' screen, between real browsers."""

import json
import struct

from playwright.sync_api import expect

from pyrules.formats.examples import example
from pyrules.formats.file import read_file, write_file
from pyrules.formats.limits import MOST_FILE_BYTES
from pyrules.formats.link import read_link, seal, write_link
from tests.browser.accessibility import violations
from tests.browser.keeping import download, encounters, link_of, open_file, roll
from tests.browser.table import Table
from tests.formats import fights

SAMPLE = example("stunts").state.settings.name

DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.json"));
    const options = { dataTransfer, bubbles: true, cancelable: true };
    document.querySelector("main").dispatchEvent(new DragEvent("drop", options));
}"""
OVERHEAR = """{
    window.overheard = [];
    const post = BroadcastChannel.prototype.postMessage;
    BroadcastChannel.prototype.postMessage = function (message) {
        if (this.name.includes("screen")) top.overheard.push(JSON.stringify(message));
        post.call(this, message);
    };
    const serialize = XMLSerializer.prototype.serializeToString;
    XMLSerializer.prototype.serializeToString = function (node) {
        return (top.drawn = serialize.call(this, node));
    };
}"""


def test_play_by_post_between_two_browsers(new_page, site_url):
    gm = Table.open(new_page(permissions=["clipboard-read", "clipboard-write"]), site_url)
    gm.end_turn()
    gm.button("Share").click()
    gm.button("Copy link").click()
    gm.button("QR code").click()
    expect(gm.page.get_by_role("img", name="QR code of the link")).to_be_visible()
    assert not violations(gm.page)
    first = gm.page.evaluate("navigator.clipboard.readText()")
    gm.button("Close").click()

    player = Table.open(new_page(), f"{first}).")
    assert player.survey() == gm.survey()
    assert player.page.url == site_url
    roll(player, "202")
    player.end_turn()
    gm.page.goto(link_of(player))  # into the address bar of the open page
    expect(gm.log).to_contain_text("202 = 202")
    assert gm.survey() == player.survey()
    assert encounters(gm) == [SAMPLE]

    player.page.goto(first)
    expect(player.page.get_by_text("You have played on")).to_be_visible()
    expect(player.log).to_contain_text("202 = 202")
    player.press("Go to the link's position")
    expect(player.log).not_to_contain_text("202 = 202")
    assert encounters(player) == [SAMPLE]

    roll(player, "303")
    gm.page.goto(link_of(player))
    expect(gm.page.get_by_text("Both are kept")).to_be_visible()
    gm.page.goto(write_link(example("helm"), site_url))
    expect(gm.page.get_by_role("heading", level=1)).not_to_have_text(SAMPLE)
    assert encounters(gm)[1:] == [SAMPLE, SAMPLE]


def test_bad_links_and_files_are_refused_and_the_fight_goes_on(page, site_url, tmp_path):
    link = write_link(example("helm"), site_url)
    table = Table.open(page, link[:-40])
    expect(table.alert).to_contain_text("This link is incomplete or damaged")
    roll(table, "101")
    for fragment, cause in [
        (seal(b"", version=2), "newer version"),
        (seal(bytes(10**8)), "more than 5 MB"),
        (seal(b"[" * 10**6), "nested too deeply"),
    ]:
        page.goto(f"{site_url}#{fragment}")
        expect(table.alert).to_contain_text(cause)
    document = fights.document_of(example("helm"))
    document["pieces"][2]["hp"] = "lots"
    for data, cause in [
        (json.dumps(document).encode("utf-8-sig"), "pieces[2].hp: must be a whole number"),
        (b'{"a":' * 10**6, "nested too deeply"),
        (b"", "not JSON"),
    ]:
        open_file(table, data)
        expect(table.alert).to_contain_text(cause)
    huge = tmp_path / "huge.json"
    with huge.open("wb") as file:
        file.truncate(MOST_FILE_BYTES + 1)
    page.get_by_label("Open file").set_input_files(huge)
    expect(table.alert).to_contain_text("huge.json cannot be opened. It is larger than 50 MB")
    table.press("Undo")
    assert encounters(table) == [SAMPLE]


def test_a_dropped_file_opens_with_its_names_as_text_and_its_map_stays_out_of_links(page, site_url):
    fight = example("stunts")
    for vehicle, name in zip(
        fights.vehicles(fight), (fights.ODD_NAME, *fights.MARKUP), strict=False
    ):
        fights.edit(fight, vehicle, name=name)
    fight.attachments = {"map": {"image": "stands in for a picture"}}
    table = Table.open(page, site_url)
    page.evaluate(DROP, write_file(fight).text)
    for name in (fights.ODD_NAME, *fights.MARKUP):
        expect(table.log).to_contain_text(name)
        expect(table.board).to_contain_text(name[:12])
    expect(page.locator("main img")).to_have_count(0)

    table = Table.open(page, site_url)
    table.button("Share").click()
    expect(table.dialog).to_contain_text("It leaves out the map image")
    kept = read_file(download(table, "Save file"))
    assert (kept.steps, kept.attachments) == (fight.steps, fight.attachments)
    table.fill({"Format of the log": "Markdown"})
    assert r"\*x\*" in download(table, "Download the log").decode()
    table.button("Close").click()

    open_file(table, write_file(fights.squadron(fight, 400)).text.encode())
    expect(table.board).to_contain_text("Wing 399")
    table.button("Share").click()
    expect(table.dialog).to_contain_text("too long for a chat message")
    assert len(fights.vehicles(read_file(download(table, "File to send")))) == 406


def test_a_hidden_vehicle_is_in_nothing_that_the_players_get(page, site_url):
    fight = example("stunts")
    seen = fights.vehicles(fight)[1].name
    fights.edit(fight, fight.state.active, name="Wraith", hidden=True)
    page.context.add_init_script(OVERHEAR)
    table = Table.open(page, site_url)
    open_file(table, write_file(fight).text.encode())
    expect(table.board).to_contain_text("Wraith")
    with page.context.expect_page() as opened:
        table.menu("Players' screen")
    screen = Table(opened.value)
    expect(screen.board).to_contain_text(seen)

    table.act("Attack")
    roll(table, "202")
    expect(screen.log).to_contain_text("202 = 202")
    assert not violations(screen.page)
    screen.page.reload()
    expect(screen.log).to_contain_text("202 = 202")
    assert not screen.page.workers
    assert "Wraith" not in screen.page.content()

    table.button("Share").click()
    link = page.get_by_role("textbox", name="Encounter link").input_value()
    assert read_link(link).audience == "players"
    assert "Wraith" not in download(table, "Download the log").decode()
    assert b"Wraith" not in download(table, "File to send")
    picture = download(table, "Download a picture")
    assert (picture[1:4], struct.unpack(">2I", picture[16:24])) == (b"PNG", (2100, 1440))
    for made in (page.evaluate("drawn"), page.evaluate("overheard.join()")):
        assert seen in made
        assert "Wraith" not in made
    assert not violations(page)
    page.get_by_role("radio", name="For a GM").check()
    expect(table.dialog).to_contain_text("can take a turn")
    assert "Wraith" in download(table, "Download the log").decode()

    page.goto(link)
    expect(page.get_by_role("banner")).to_contain_text("This is the players' view")
    expect(table.board).not_to_contain_text("Wraith")
    expect(table.page.get_by_role("button", name="End turn", disabled=False)).to_have_count(0)
    table.button("Back to it").click()
    expect(table.board).to_contain_text("Wraith")

    page.reload()
    expect(table.button("Undo")).to_be_enabled()
    roll(table, "303")
    expect(screen.log).to_contain_text("303 = 303")
