"""Fingers, keys, screen readers and screens of each size."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import violations
from tests.browser.table import PHONE, Table

SCREENS = [(320, 568), (390, 844), (844, 390), (768, 1024), (1024, 768), (1920, 1080), (3840, 2160)]
SMALL_TARGETS = """() => [...document.querySelectorAll("button, summary, input[type=text]")]
    .filter((control) => control.checkVisibility())
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.ariaLabel ?? control.textContent)"""
WIDTHS_ON_SCREEN = """(lines) => lines.map((line) =>
    parseFloat(getComputedStyle(line).strokeWidth) * line.getScreenCTM().a)"""
# A headless browser has no screen to keep awake.
RECORD_WAKE_LOCKS = """window.locks = [];
navigator.wakeLock.request = async (kind) => void locks.push(kind);"""
COUNT_SLIDES = """() => {
    const { animate } = Element.prototype;
    window.slides = 0;
    Element.prototype.animate = function (...how) { slides++; return animate.apply(this, how); };
}"""
FOCUSED_BUTTON = """() => {
    const button = document.querySelector("button:focus");
    return button?.ariaLabel ?? button?.textContent ?? "";
}"""


class Fingers:
    """Real touches, which Playwright itself offers only as taps."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)

    def touch(self, phase, *points):
        touches = [{"id": index, "x": x, "y": y} for index, (x, y) in enumerate(points)]
        self.session.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": touches})

    def slide(self, starts, ends):
        self.touch("touchStart", *starts)
        self.touch("touchMove", *ends)
        self.touch("touchEnd")


def test_a_turn_is_played_by_touch_on_a_phone(new_page, site_url):
    table = Table.open(new_page(**PHONE), site_url, "stunts")
    page, fingers = table.page, Fingers(table.page)
    x, y = table.place_of("Kestrel")

    left, top = table.on_screen((x, y))
    fingers.slide([(340, 140)], [(370, 160)])
    assert table.on_screen((x, y)) == (left + 30, top + 20)
    before = table.square_in_pixels()
    fingers.slide([(120, 240), (200, 240)], [(100, 240), (220, 240)])
    assert round(table.square_in_pixels() / before, 2) == 1.5

    fingers.slide([table.on_screen((x, y))], [table.on_screen((x + 6, y - 6))])
    expect(table.planned_move).to_contain_text("45 ft")
    table.painted(table.button("Go").tap)
    assert table.place_of("Kestrel") == (x + 6, y - 6)

    table.actions.get_by_role("button", name="Hard Turn").tap()
    turn = table.option("Hard Turn", "Left 90°")
    turn.scroll_into_view_if_needed()
    box = turn.bounding_box()
    fingers.touch("touchStart", (box["x"] + 20, box["y"] + 20))
    expect(page.get_by_role("region", name="Odds")).to_contain_text("+14 Pilot")
    fingers.touch("touchEnd")
    page.get_by_role("switch", name="My dice").tap()
    table.painted(turn.tap)
    table.painted(table.button("12", table.question).tap)
    expect(table.board).to_contain_text("DC 10")
    expect(table.actions.get_by_text("AC", exact=True)).to_be_in_viewport()
    table.button("Show everything").tap()
    expect(table.board).not_to_contain_text("DC 10")

    table.button("Log").tap()
    expect(table.log.get_by_text("DC 10")).to_have_count(1)
    table.painted(table.button("End turn").tap)
    expect(table.log).to_contain_text("Magpie's turn")


def test_a_turn_is_played_from_the_keyboard(page, site_url):
    table = Table.open(page, site_url, "stunts")
    keys = page.keyboard
    x, y = table.place_of("Kestrel")
    height = int(table.token("Kestrel").locator(".altitude").text_content().lstrip("↑"))

    for key in ["t", *["ArrowUp", "ArrowRight"] * 5, "s", "s"]:
        keys.press(key)
    expect(table.planned_move).to_contain_text(f"facing north-east, {height - 10} ft up")
    keys.press("]")
    expect(table.planned_move).to_contain_text("facing east")
    table.painted(keys.press, "Enter")
    assert table.place_of("Kestrel") == (x + 5, y - 5)

    def tab_to(name):
        for _ in range(30):
            if name in page.evaluate(FOCUSED_BUTTON):
                return
            keys.press("Tab")
        raise AssertionError(f"Tab does not reach {name}")

    keys.press("a")
    tab_to("Complex Stunt")
    keys.press("Enter")
    tab_to("DC 20")
    expect(page.get_by_role("region", name="Odds")).to_contain_text("+14 Pilot")
    table.painted(keys.press, "Enter")
    keys.type("1")
    table.painted(keys.press, "Enter")
    expect(table.log).to_contain_text("1 + 14 Pilot = 15, DC 20")
    expect(table.token("Kestrel").locator(".trouble")).to_contain_text("Out of control")

    table.painted(keys.down, "e")
    keys.down("e")  # Held, it repeats.
    keys.up("e")
    expect(table.actions.get_by_role("heading", level=2)).to_have_text("Magpie")
    table.painted(keys.press, "Control+z")
    expect(table.actions.get_by_role("heading", level=2)).to_have_text("Kestrel")
    keys.press("l")
    expect(table.dialog).to_contain_text(re.compile(r"Magpie, \d+ ft [a-z-]+ of Kestrel"))
    keys.press("Escape")
    expect(table.dialog).to_have_count(0)
    keys.press("?")
    expect(table.dialog).to_contain_text("End the turn")


def test_on_every_screen_the_board_is_largest_and_the_controls_fit(page, site_url):
    table = Table.open(page, site_url, "stunts")
    table.unfold("Hard Turn")
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        board, actions = table.board.bounding_box(), table.actions.bounding_box()
        assert board["width"] * board["height"] > actions["width"] * actions["height"]
        for name in ("Undo", "Menu", "End turn"):
            expect(table.button(name)).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.getElementById('app').scrollWidth") == width
        assert page.evaluate(SMALL_TARGETS) == []


@pytest.mark.firefox
def test_the_wheel_zooms_the_board_while_its_lines_stay_thin(page, site_url):
    table = Table.open(page, site_url, "stunts")
    lines = table.board.locator(".reach .edge, .mark-line > path, .disc, .terrain .base")
    scale = table.square_in_pixels()
    page.mouse.move(*table.on_screen(table.place_of("Kestrel")))
    page.mouse.wheel(0, -400)
    page.wait_for_function(
        f"() => document.querySelector('.squares').getScreenCTM().a > {scale + 1}"
    )
    widths = lines.evaluate_all(WIDTHS_ON_SCREEN)
    assert min(widths) > 0.9
    assert max(widths) < 3


def test_the_chosen_theme_and_keeping_awake_outlast_a_reload(new_page, site_url):
    page = new_page(color_scheme="light")
    page.add_init_script(RECORD_WAKE_LOCKS)
    table = Table.open(page, site_url)
    assert page.evaluate("locks") == []
    table.button("Menu").click()
    page.get_by_role("switch", name="Dark theme").check()
    page.get_by_role("switch", name="Keep the screen awake").check()
    page.reload()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    assert page.evaluate("locks") == ["screen"]


def test_axe_finds_nothing_in_play_or_in_any_of_the_pages_own_dialogs(page, site_url):
    table = Table.open(page, site_url, "stunts")
    x, y = table.place_of("Kestrel")
    table.act("Shake Loose")
    table.press("Undo")
    table.use_own_dice()
    table.tap((x + 4, y - 4))
    expect(table.planned_move).to_be_visible()
    table.option("Hard Turn", "Left 180°").hover()
    expect(page.get_by_role("region", name="Odds")).to_be_visible()
    assert not violations(page)

    table.act("Hard Turn", "Left 180°")
    table.question.get_by_role("textbox").fill("99")
    table.button("Enter").click()
    expect(table.alert).to_be_visible()
    table.button("Menu").click()
    assert not violations(page)
    page.keyboard.press("Escape")
    table.type_dice(20)
    table.press("Undo")
    table.tap(table.place_of("Magpie"))
    expect(page.get_by_role("region", name="Target")).to_be_visible()
    page.get_by_role("textbox", name="Dice expression").fill("3d6")
    assert not violations(page)

    def check_dialog():
        expect(table.dialog).to_be_visible()
        assert not violations(page)
        table.button("Close", table.dialog).click()

    for entry in (
        "New encounter",
        "Encounter settings",
        "Undone lines of play",
        "Board as a list",
        "Keyboard shortcuts",
    ):
        table.menu(entry)
        check_dialog()
    for name in ("Add", "Edit Kestrel"):
        table.button(name).click()
        check_dialog()

    page.set_viewport_size(PHONE["viewport"])
    assert not violations(page)


@pytest.mark.parametrize(("motion", "slides"), [("no-preference", 1), ("reduce", 0)])
def test_a_move_slides_unless_the_device_asks_for_less_motion(new_page, site_url, motion, slides):
    table = Table.open(new_page(reduced_motion=motion), site_url, "stunts")
    table.page.evaluate(COUNT_SLIDES)
    table.move("Kestrel", 5, -5)
    assert table.page.evaluate("slides") == slides
