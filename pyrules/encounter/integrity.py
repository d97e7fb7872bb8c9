"""What must hold of every position, whether it was played, edited or loaded."""

from pyrules.encounter.piece import Piece
from pyrules.encounter.play import Play
from pyrules.encounter.space import occupant
from pyrules.encounter.state import Encounter
from pyrules.encounter.terrain import Terrain
from pyrules.encounter.units import Placed
from pyrules.errors import InputError, Refusal

MOST_VEHICLES = 500


def broken_refs(state: Encounter, piece: Piece) -> list[str]:
    values = vars(piece)
    return [
        name
        for name, ref in piece.refs.items()
        if values[name] is not None
        and not ((other := state.pieces.get(values[name])) and ref.fits(piece, other))
    ]


def check_piece(state: Encounter, piece: Piece) -> None:
    for name in broken_refs(state, piece):
        raise InputError("names nothing that fits there", (name,))
    piece.check(state)


def is_solid(piece: Piece) -> bool:
    if isinstance(piece, Terrain):
        return piece.solid
    return isinstance(piece, Placed) and piece.aboard is None


def require_room(state: Encounter, piece: Placed) -> None:
    if is_solid(piece) and (other := occupant(state, piece.box, piece)):
        raise Refusal(f"{piece.name} and {other.name} would be in the same place.")


def tidy(play: Play) -> None:
    """Clear references that no longer hold, and remove what cannot exist without them."""
    removed = True
    while removed:
        removed = False
        for piece in list(play.state.pieces.values()):
            broken = broken_refs(play.state, piece) if piece.refs else ()
            if any(piece.refs[name].needs for name in broken):
                play.remove(piece)
                removed = True
            elif broken:
                play.change(piece, **dict.fromkeys(broken))
