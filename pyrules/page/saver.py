"""What the browser stores of a fight, sent as what has changed since it was last sent.

A stored fight is its document in parts, each as JSON text: the head, each piece and each step.
"""

from pyrules.encounter.history import Fight
from pyrules.encounter.piece import Piece
from pyrules.errors import InputError
from pyrules.fields import Data, Json, Many, Record
from pyrules.formats.document import read_fight, read_steps, require_known_version, write_head
from pyrules.formats.limits import ANY_TEXT, compact, parse_json
from pyrules.formats.position import write_piece
from pyrules.formats.steps import write_step

_TEXTS = Many(ANY_TEXT, most=10**9)
_STORED = Record({"head": ANY_TEXT, "pieces": Data("Pieces"), "steps": Data("Steps")})


def read_stored(stored: object) -> Fight:
    parts = _STORED.read(stored)
    head = parse_json(parts["head"].encode())
    require_known_version(head)
    if isinstance(head, dict) and isinstance(head.get("history"), dict):
        head["pieces"] = _parsed(parts["pieces"])
        head["history"]["steps"] = _parsed(parts["steps"])
        return read_fight(head, from_storage=True)
    raise InputError("It is not a Hard Turn encounter.")


def load_steps(fight: Fight, texts: object) -> None:
    steps = read_steps(fight.state.rules, _parsed(texts))
    fight.steps = {n: step for n, step in steps.items() if n < fight.step_count} | fight.steps


def _parsed(texts: object) -> list[object]:
    return [parse_json(text.encode()) for text in _TEXTS.read(texts)]


class Saver:
    def __init__(self, fight: Fight, key: str | None = None, *, keep: bool = True) -> None:
        """`key` names the record that it was read from. Without `keep`, only a change is stored."""
        self.fight = fight
        self._opening: Json | None = {"key": key, "attachments": fight.attachments}
        self._step_count = fight.step_count if key else 0
        self._pieces: dict[int, Piece] = {}
        self._sent = None if keep else self._summary()

    def news(self) -> Json | None:
        fight, summary = self.fight, self._summary()
        if summary == self._sent and not self._opening:
            return None
        state, before = fight.state, self._pieces
        numbers = range(self._step_count, fight.step_count)
        save = {
            "opening": self._opening,
            "keep": summary != self._sent,
            "about": {
                "id": fight.id,
                "audience": fight.audience,
                "stamp": fight.stamp,
                "name": state.settings.name,
                "ruleset": state.rules.title,
                "round": state.clock.round,
                "cursor": fight.cursor,
                "length": fight.step_count,
            },
            "head": compact(write_head(fight)),
            "pieces": [
                (piece.id, compact(write_piece(piece)))
                for piece in state.pieces.values()
                if before.get(piece.id) is not piece
            ],
            "gone": list(before.keys() - state.pieces.keys()),
            "steps": [(n, compact(write_step(state.rules, fight.steps[n]))) for n in numbers],
        }
        self._opening, self._sent = None, summary
        self._pieces, self._step_count = state.pieces, fight.step_count
        return save

    def _summary(self) -> object:
        fight = self.fight
        return fight.cursor, fight.step_count, len(fight.ahead), tuple(fight.handovers)
