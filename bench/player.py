"""Plays the open fight with a real mouse and keyboard, and reads the page's own timings."""

import random

from playwright.sync_api import Page

# Inputs that change the fight. The page also measures those that only select something.
TIMINGS = """() => {
    const counted = ["play.act", "play.answer", "play.undo", "play.redo"];
    const measures = performance.getEntriesByName("action");
    performance.clearMeasures("action");
    return measures.filter((m) => counted.includes(m.detail)).map((m) => m.duration);
}"""
# The middle of one of the elements that a selector finds; `pick` is from 0 to 1.
MIDDLE = """([selector, pick]) => {
    const found = document.querySelectorAll(selector);
    const element = found[Math.floor(pick * found.length)];
    element?.scrollIntoView({ block: "nearest" });
    const box = element?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
# Resolves once the last input has been painted; a refused one paints nothing.
PAINTED = """() => new Promise((resolve) => {
    const observer = new PerformanceObserver(() => { observer.disconnect(); resolve(); });
    observer.observe({ type: "measure", buffered: true });
    setTimeout(() => { observer.disconnect(); resolve(); }, 2000);
})"""
ARROWS = ("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight")
TURNS_BETWEEN_UNDOS = 3
UNDOS_AFTER_THE_END = 40


class Player:
    """Each turn: a move if one is found, some other action, and End turn. Now and then, Undo."""

    def __init__(self, page: Page, pause_ms: float) -> None:
        self.page = page
        self.pause_ms = pause_ms
        self.luck = random.Random(1)
        self.timings: list[float] = []
        self.turns = 0

    def play(self, inputs: int) -> list[float]:
        """At least so many inputs. Returns the milliseconds from each to its painted result."""
        start, idle = len(self.timings), 0
        while len(self.timings) < start + inputs:
            before = len(self.timings)
            self._turn()
            # A hurried click can miss, and open the help instead.
            idle = idle + 1 if len(self.timings) == before else 0
            if idle > 2:
                raise RuntimeError("The page takes no more input")
        return self.timings[start:]

    def _turn(self) -> None:
        # Before long everyone has been shot down or has strayed off the board.
        if self.page.get_by_role("region", name="Outcome").count():
            for _ in range(UNDOS_AFTER_THE_END):
                if self.page.get_by_role("button", name="Undo").is_enabled():
                    self._key("z")
        self._move()
        if self._click(".offer:not(.useless)[aria-expanded=false]"):
            self.press(".unfolded .option:enabled")
        if not self.press(".end-turn:enabled"):
            self._key("z")
        self.turns += 1
        if self.turns % TURNS_BETWEEN_UNDOS == 0:
            self._key("z")
            self._key("y")

    def _move(self) -> None:
        """Steps a planned move across the board until the page allows it."""
        arrows = self.luck.sample(ARROWS, 2)
        for step in range(12):
            self.page.keyboard.press(arrows[step % 3 // 2])
            if step % 3 == 2 and self.press("[aria-label='Planned move'] .primary:enabled"):
                return
        self.page.keyboard.press("Escape")

    def _click(self, selector: str) -> bool:
        self.page.wait_for_timeout(self.pause_ms)
        middle = self.page.evaluate(MIDDLE, [selector, self.luck.random()])
        if middle:
            # As a hand does, it arrives before it presses.
            self.page.mouse.move(*middle)
            self.page.wait_for_timeout(self.pause_ms)
            self.page.mouse.down()
            self.page.mouse.up()
        return bool(middle)

    def press(self, selector: str) -> bool:
        if pressed := self._click(selector):
            self._collect()
            self.press(".question-card .choice")
        return pressed

    def _key(self, key: str) -> None:
        self.page.wait_for_timeout(self.pause_ms)
        self.page.keyboard.press(key)
        self._collect()

    def _collect(self) -> None:
        self.page.evaluate(PAINTED)
        self.timings += self.page.evaluate(TIMINGS)
