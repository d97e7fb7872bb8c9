"""The view of a fight, sent as what has changed since it was last sent."""

from collections.abc import Sequence

from pyrules.encounter.audience import GM
from pyrules.encounter.decide import interruption
from pyrules.encounter.display import Point
from pyrules.encounter.history import Fight
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Placed
from pyrules.fields import Json
from pyrules.page.log import Log
from pyrules.page.panel import panel
from pyrules.page.scene import scene
from pyrules.page.tokens import tokens


class View:
    def __init__(self, fight: Fight) -> None:
        self.fight = fight
        self.log = Log()
        self.trails: list[tuple[int, Sequence[Point]]] = []
        # None follows whoever's turn it is.
        self.selected: int | None = None
        self._tokens: dict[int, Json] | None = None
        self._turn = self._whose_turn(fight.state)
        self._sent: object = None

    def refresh(self) -> None:
        """Send the view with the next reply, though the position has not changed."""
        self._sent = None

    def patch(self) -> Json | None:
        fight = self.fight
        turn = self._whose_turn(fight.state)
        if turn != self._turn or not fight.state.maybe(self.selected, Placed):
            self._turn, self.selected = turn, None
        showing = (fight.cursor, fight.step_count, self.selected)
        if showing == self._sent:
            return None
        self._sent = showing
        waiting = interruption(fight.state)
        state = waiting.state if waiting else fight.state
        selected = state.maybe(self.selected, Placed) or state.active
        playable = fight.audience == GM and not waiting
        before, self._tokens = self._tokens, tokens(state, fight.audience)
        trails, self.trails = self.trails, []
        return {
            "fresh": before is None,
            "scene": scene(fight, state),
            "tokens": [t for key, t in self._tokens.items() if not before or before.get(key) != t],
            "gone": [key for key in before or () if key not in self._tokens],
            "log": self.log.patch(fight, state, waiting.events if waiting else ()),
            "panel": selected and panel(state, selected, fight.audience, playable=playable),
            "question": waiting and waiting.question.describe(),
            "trails": [{"unit": unit, "points": points} for unit, points in trails],
        }

    @staticmethod
    def _whose_turn(state: Encounter) -> tuple[int, int | None]:
        return state.clock.round, state.clock.active
