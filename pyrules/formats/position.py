"""A position as a list of pieces."""

from pyrules.encounter.integrity import check_piece
from pyrules.encounter.piece import Piece
from pyrules.encounter.ruleset import RuleSet
from pyrules.encounter.state import Encounter
from pyrules.errors import InputError
from pyrules.fields import Json


def read_position(rules: RuleSet, entries: list[Json]) -> Encounter:
    pieces: list[Piece] = []
    for index, entry in enumerate(entries):
        values = dict(entry)
        cls = rules.kinds[values.pop("kind")]
        try:
            pieces.append(cls(**cls.record.read(values)))
        except InputError as error:
            raise error.under("pieces", index) from None
    state = Encounter.of(rules, pieces)
    for piece in pieces:
        check_piece(state, piece)
    return state
