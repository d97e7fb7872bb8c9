"""What the players may know."""

from pyrules.encounter.events import OPEN, SECRET, VEILED, Event
from pyrules.encounter.piece import Piece
from pyrules.encounter.state import Encounter

GM, PLAYERS = "gm", "players"


def secrecy_of(state: Encounter, piece: Piece | None) -> int:
    """Whatever is aboard something is at least as secret as it is."""
    secrecy = OPEN
    while piece is not None:
        if piece.hidden:
            return SECRET
        if piece.veiled:
            secrecy = VEILED
        piece = state.pieces.get(piece.aboard)
    return secrecy


def secrecy_now(state: Encounter, event: Event) -> int:
    """An event stays as secret as it was, and grows more so if its subject is hidden later."""
    subjects = (secrecy_of(state, state.pieces.get(piece)) for piece in event.about.values())
    return max(event.secrecy, *subjects, OPEN)
