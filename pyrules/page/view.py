"""The view of a fight, sent as what has changed since it was last sent."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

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

# Enough for what has been foreseen, and for an Undo and its Redo.
MOST_REMEMBERED = 6


class _Drawn(NamedTuple):
    tokens: dict[int, Json]
    panel: Json | None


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
        self._drawn: deque[tuple[object, _Drawn]] = deque(maxlen=MOST_REMEMBERED)

    def refresh(self) -> None:
        """Send the view with the next reply, though the position has not changed."""
        self._sent = None

    def prepare(self, state: Encounter) -> None:
        """Work out the dear parts of the view of a position that may come next."""
        self._draw(state, self._selection_in(state), waiting=False)

    def patch(self) -> Json | None:
        fight = self.fight
        self.selected = self._selection_in(fight.state)
        self._turn = self._whose_turn(fight.state)
        showing = (fight.cursor, fight.step_count, self.selected)
        if showing == self._sent:
            return None
        self._sent = showing
        waiting = interruption(fight.state)
        state = waiting.state if waiting else fight.state
        drawn = self._draw(state, self.selected, waiting=waiting is not None)
        before, self._tokens = self._tokens, drawn.tokens
        trails, self.trails = self.trails, []
        return {
            "fresh": before is None,
            "scene": scene(fight, state),
            "tokens": [t for key, t in self._tokens.items() if not before or before.get(key) != t],
            "gone": [key for key in before or () if key not in self._tokens],
            "log": self.log.patch(fight, state, waiting.events if waiting else ()),
            "panel": drawn.panel,
            "question": waiting and waiting.question.describe(),
            "trails": [{"unit": unit, "points": points} for unit, points in trails],
        }

    def _selection_in(self, state: Encounter) -> int | None:
        lasts = self._whose_turn(state) == self._turn and state.maybe(self.selected, Placed)
        return self.selected if lasts else None

    def _draw(self, state: Encounter, selected: int | None, *, waiting: bool) -> _Drawn:
        piece, audience = state.maybe(selected, Placed) or state.active, self.fight.audience
        key = (piece and piece.id, audience, waiting, state)
        for known, drawn in self._drawn:
            if known == key:
                return drawn
        playable = audience == GM and not waiting
        drawn = _Drawn(
            tokens(state, audience),
            panel(state, piece, audience, playable=playable) if piece else None,
        )
        self._drawn.append((key, drawn))
        return drawn

    @staticmethod
    def _whose_turn(state: Encounter) -> tuple[int, int | None]:
        return state.clock.round, state.clock.active
