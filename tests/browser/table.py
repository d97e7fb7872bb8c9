"""Drives the page as someone at the table does: by what its controls are called."""

import re

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

ON_SCREEN = """(squares, [x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(squares.getScreenCTM());
    return [point.x, point.y];
}"""
STANDING = """(token) => {
    const { e, f } = new DOMMatrix(token.style.transform);
    return [e, f];
}"""
ACTIONS_PAINTED = "performance.getEntriesByName('action').length"


class Table:
    """Each method that changes the fight returns once the change has been painted."""

    def __init__(self, page):
        self.page = page
        self.board = page.get_by_role("region", name="Board", exact=True)
        self.actions = page.get_by_role("region", name="Actions")
        self.question = page.get_by_role("region", name="Question")
        self.planned_move = page.get_by_role("region", name="Planned move")
        self.log = page.get_by_role("log")
        self.alert = page.get_by_role("alert")
        self.dialog = page.get_by_role("dialog").last

    @classmethod
    def open(cls, page, url, example=None):
        page.goto(f"{url}#example={example}" if example else url)
        page.wait_for_function("() => performance.getEntriesByName('rules-ready').length > 0")
        return cls(page)

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def painted(self, do, *arguments):
        """Give an input that changes the view, and wait until that has been drawn."""
        before = self.page.evaluate(ACTIONS_PAINTED)
        do(*arguments)
        self.page.wait_for_function(f"() => {ACTIONS_PAINTED} > {before}")

    def press(self, name, within=None):
        """Press a button that changes the view."""
        self.painted(self.button(name, within).click)

    def menu(self, entry):
        self.button("Menu").click()
        self.button(entry, self.page.get_by_role("navigation", name="Menu")).click()

    # Setting up

    def new_encounter(self, rules="Stunts", name="Test flight"):
        self.menu("New encounter")
        self.fill({"Name": name})
        self.press(re.compile(f"^{rules} "), self.dialog)

    def fill(self, values, within=None):
        """Fill in fields by their labels: text, a choice's label, or True or False."""
        for label, value in values.items():
            field = (within or self.dialog).get_by_label(label, exact=True)
            if isinstance(value, bool):
                field.set_checked(value)
            elif field.evaluate("(field) => field.tagName") == "SELECT":
                field.select_option(label=value)
            else:
                field.fill(str(value))

    def add(self, kind, values):
        self.button("Add").click()
        self.button(kind, self.dialog.get_by_role("group", name="Make your own")).click()
        expect(self.dialog).to_have_accessible_name(re.compile("^New "))
        self.fill(values)
        self.press("Add", self.dialog)

    def edit(self, name, values):
        """Change the figures of the piece that is selected."""
        self.button(f"Edit {name}").click()
        self.fill(values)
        self.press("Save", self.dialog)

    def change_settings(self, values):
        self.menu("Encounter settings")
        self.fill(values)
        self.press("Save", self.dialog)

    # The board. Places are in squares, and the middle of the first square is (0.5, 0.5).

    def token(self, name):
        label = self.page.locator(
            ".plate .label", has_text=re.compile(f"^{re.escape(name)}([↑↓]\\d+)?$")
        )
        return self.board.locator("[data-token]").filter(has=label)

    def place_of(self, name):
        return tuple(self.token(name).evaluate(STANDING))

    def on_screen(self, place):
        return tuple(self.board.locator(".squares").evaluate(ON_SCREEN, list(place)))

    def square_in_pixels(self):
        return self.on_screen((1, 0))[0] - self.on_screen((0, 0))[0]

    def tap(self, place):
        self.page.mouse.click(*self.on_screen(place))

    def drag(self, start, end):
        self.page.mouse.move(*self.on_screen(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.on_screen(end), steps=3)
        self.page.mouse.up()

    def move(self, name, dx, dy):
        """Move the unit whose turn it is by so many squares east and south."""
        x, y = self.place_of(name)
        self.tap((x + dx, y + dy))
        self.press("Go")

    def survey(self):
        """The board in words, a sentence for each piece."""
        self.menu("Board as a list")
        expect(self.dialog).to_have_accessible_name("Board as a list")
        sentences = self.dialog.get_by_role("listitem").all_inner_texts()
        self.button("Close", self.dialog).click()
        return sentences

    # Playing

    def select(self, name):
        self.press(name, self.page.get_by_role("navigation", name="Turn order"))

    def unfold(self, action):
        """Open an action in the panel, and return the group of its fields and options."""
        group = self.actions.get_by_role("group", name=action, exact=True)
        if group.count():
            return group
        name = self.page.get_by_text(action, exact=True)
        offer = self.actions.locator(".offer").filter(has=name)
        if offer.count() == 0:
            self.actions.get_by_role("button", name="More actions", expanded=False).click()
        offer.click()
        return group

    def option(self, action, words=""):
        """The first of an action's buttons with these words in its name."""
        return self.unfold(action).get_by_role("button", name=words).first

    def act(self, action, words=""):
        self.painted(self.option(action, words).click)

    def use_own_dice(self):
        self.page.get_by_role("switch", name="My dice").check()

    def type_dice(self, *rolls):
        """Answer the questions for dice in turn, such as with `18, "4 2"`."""
        for faces in rolls:
            box = self.question.get_by_role("textbox")
            box.fill(str(faces))
            self.painted(box.press, "Enter")

    def end_turn(self):
        self.press("End turn")
