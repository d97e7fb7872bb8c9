"""The position as one side knows it."""

from pyrules.encounter.audience import secrecy_of
from pyrules.encounter.events import OPEN, SECRET
from pyrules.encounter.integrity import tidy
from pyrules.encounter.piece import Piece
from pyrules.encounter.play import Play
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit


def has_secrets(state: Encounter) -> bool:
    return any(piece.hidden or piece.veiled for piece in state.pieces.values())


def seen_by(state: Encounter, viewer: Unit) -> Encounter:
    """Without what is hidden from the viewer's side, and with guesses for veiled figures."""
    units = state.every(Unit)
    own = {u.id for u in units if u.id == viewer.id or (u.side and u.side == viewer.side)}
    # Nobody overlooks the hull that he stands on.
    hulls = {unit.aboard for unit in units if unit.id in own}
    pieces = []
    for piece in state.pieces.values():
        owner = piece.id if isinstance(piece, Unit) else piece.aboard
        secrecy = OPEN if owner in own else secrecy_of(state, piece)
        if secrecy == OPEN:
            pieces.append(piece)
        elif secrecy != SECRET or piece.id in hulls:
            pieces.append(_guessed(piece))
    play = Play(Encounter.of(state.rules, pieces), None)
    if len(pieces) < len(state.pieces):
        tidy(play)
    return play.state


def _guessed(piece: Piece) -> Piece:
    """Each secret figure is taken to be what a new piece has. A wreck is still seen for one."""
    guesses = {name: field.default for name, field in piece.record.fields.items() if field.secret}
    if isinstance(piece, Unit) and not piece.hp:
        guesses["hp"] = 0
    return piece.but(**guesses)
