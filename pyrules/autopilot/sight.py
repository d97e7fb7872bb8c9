"""The position as one side knows it."""

from pyrules.encounter.audience import Censor
from pyrules.encounter.piece import Piece
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit


def seen_by(state: Encounter, viewer: Unit) -> Encounter:
    """What the players would be shown, were this side theirs and had it no secrets from them.

    So it lacks whatever is hidden, and has a new piece's figures in place of veiled ones.
    """
    units = state.every(Unit)
    own = {u.id for u in units if u.id == viewer.id or (u.side and u.side == viewer.side)}
    # Nobody overlooks the hull that he stands on.
    own |= {unit.aboard for unit in units if unit.id in own and unit.aboard is not None}

    def unmasked(piece: Piece) -> Piece:
        is_own = piece.id in own or (piece.aboard in own and not isinstance(piece, Unit))
        secret = piece.hidden or piece.veiled
        return piece.but(hidden=False, veiled=False) if is_own and secret else piece

    pieces = {piece.id: unmasked(piece) for piece in state.pieces.values()}
    return Censor(Encounter(state.rules, pieces, state.roster)).position()
