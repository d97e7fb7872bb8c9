"""What one page has open."""

from pyrules.dice.rolling import Dice, random_dice
from pyrules.encounter.audience import GM, PLAYERS
from pyrules.encounter.decide import Decision
from pyrules.encounter.history import Fight
from pyrules.encounter.state import Encounter
from pyrules.errors import Refusal
from pyrules.fields import Json
from pyrules.formats.retrace import Guard
from pyrules.page.foresight import Foresight
from pyrules.page.saver import Saver
from pyrules.page.view import View


class Desk:
    def __init__(self, dice: Dice | None = None) -> None:
        self.dice = dice or random_dice()
        # The players' window, and what has been read from a link or a file but not yet placed.
        self.screen: View | None = None
        self.arrivals: list[Fight] = []
        self.foresight = Foresight()
        self._view: View | None = None
        self._saver: Saver | None = None
        self._guard = Guard()

    @property
    def view(self) -> View:
        if self._view is None:
            raise Refusal("No encounter is open.")
        return self._view

    @property
    def fight(self) -> Fight:
        """The one on show."""
        return self.view.fight

    @property
    def own_fight(self) -> Fight:
        """The one that is saved and shared, even while another is visited."""
        return self._saver.fight if self._saver else self.fight

    @property
    def state(self) -> Encounter:
        return self.fight.state

    def open(self, fight: Fight, saver: Saver | None = None) -> None:
        view = View(fight)
        self._view, self._saver, self.screen = view, saver or Saver(fight), None

    def visit(self, fight: Fight) -> None:
        """Show a replay in place of the open fight. It is never stored, and cannot be played."""
        fight.audience = PLAYERS
        self._view = View(fight)

    def come_back(self) -> None:
        if self.fight is not self.own_fight:
            self._view = View(self.own_fight)

    def require_playable(self) -> None:
        if self.fight is not self.own_fight:
            raise Refusal("This is a replay. It can be looked at, but not played.")
        if self.fight.audience != GM:
            raise Refusal("This is the players' view. It can be looked at, but not played.")

    def record(self, decision: Decision) -> None:
        self.require_playable()
        self._guard.check(self.state, decision)
        self.fight.record(decision)
        self.view.trails += decision.trails

    def news(self) -> Json:
        """What has changed since the last reply."""
        view = self._view.patch() if self._view else None
        save = self._saver.news() if self._saver else None
        return {name: part for name, part in (("view", view), ("save", save)) if part}
