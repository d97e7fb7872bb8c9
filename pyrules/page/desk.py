"""What one page has open."""

from pyrules.dice.rolling import Dice, random_dice
from pyrules.encounter.audience import GM
from pyrules.encounter.decide import Decision
from pyrules.encounter.history import Fight
from pyrules.encounter.state import Encounter
from pyrules.errors import Refusal
from pyrules.fields import Json
from pyrules.page.view import View


class Desk:
    def __init__(self, dice: Dice | None = None) -> None:
        self.dice = dice or random_dice()
        self._view: View | None = None

    @property
    def view(self) -> View:
        if self._view is None:
            raise Refusal("No encounter is open.")
        return self._view

    @property
    def fight(self) -> Fight:
        return self.view.fight

    @property
    def state(self) -> Encounter:
        return self.fight.state

    def open(self, fight: Fight) -> None:
        self._view = View(fight)

    def require_playable(self) -> None:
        if self.fight.audience != GM:
            raise Refusal("This is the players' view. It can be looked at, but not played.")

    def record(self, decision: Decision) -> None:
        self.require_playable()
        self.fight.record(decision)
        self.view.trails += decision.trails

    def news(self) -> Json:
        """What has changed since the last reply."""
        patch = self._view.patch() if self._view else None
        return {"view": patch} if patch else {}
