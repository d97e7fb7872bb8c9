"""Remakes docs/screenshot.png by playing a little of the Stunts sample with fixed dice.

Run it from the project's folder: python -m scripts.screenshot
"""

from playwright.sync_api import Page, sync_playwright

from scripts import browsers
from scripts.built_site import ROOT, build_if_stale, hosted

PICTURE = ROOT / "docs" / "screenshot.png"


def play(page: Page) -> None:
    def press(name: str) -> None:
        page.get_by_role("button", name=name).first.click()

    def roll(faces: str, dice: str) -> None:
        page.get_by_role("textbox", name=dice).fill(faces)
        page.keyboard.press("Enter")

    own_dice = page.get_by_role("switch", name="My dice")
    own_dice.check()
    press("Shake Loose")
    press("Shake Loose ·")
    roll("6", "Faces of d20")
    page.get_by_role("region", name="Question").get_by_text("Gremlin").wait_for()
    roll("20", "Faces of d20")
    press("Attack")
    press("Magpie ·")
    roll("15", "Faces of d20")
    roll("11", "d6")
    own_dice.uncheck()
    page.get_by_role("button", name="Complex Stunt").wait_for(state="detached")
    for key in ["ArrowUp", "ArrowRight"] * 4 + ["ArrowRight"] * 2:
        page.keyboard.press(key)
    page.get_by_role("button", name="Go", exact=True).click()
    page.get_by_role("log").get_by_text("Kestrel moves").wait_for()
    press("End turn")
    page.get_by_role("heading", name="Magpie").wait_for()
    press("Hard Turn")
    page.get_by_role("button", name="Hard Turn Left 225°").hover()
    page.get_by_role("region", name="Odds").wait_for()


def main() -> None:
    with sync_playwright() as playwright, hosted(build_if_stale()) as host:
        page = browsers.launch(playwright).new_page(
            viewport={"width": 1560, "height": 860}, color_scheme="dark", reduced_motion="reduce"
        )
        page.goto(f"{host.url}#example=stunts")
        play(page)
        page.screenshot(path=PICTURE)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    main()
