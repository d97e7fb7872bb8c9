"""What stands on the board."""

from pyrules.encounter.audience import GM, secrecy_of
from pyrules.encounter.piece import Piece
from pyrules.encounter.state import Encounter
from pyrules.encounter.terrain import Terrain
from pyrules.encounter.units import Person, Placed, Unit
from pyrules.fields import Json


def shows_figures(state: Encounter, piece: Piece, audience: str) -> bool:
    return audience == GM or not secrecy_of(state, piece)


def tokens(state: Encounter, audience: str) -> dict[int, Json]:
    on_board = (piece for piece in state.every(Placed) if piece.aboard is None)
    return {piece.id: _token(state, piece, audience) for piece in on_board}


def _token(state: Encounter, piece: Placed, audience: str) -> Json:
    box = piece.box
    token: Json = {
        "id": piece.id,
        "layer": piece.layer,
        "shape": piece.silhouette(),
        "name": piece.name,
        "side": "",
        "x": piece.x,
        "y": piece.y,
        "columns": box.east - box.west,
        "rows": box.south - box.north,
        "heading": None,
        "height": box.top,
        "health": None,
        "out": False,
        "hidden": piece.hidden,
        "caption": piece.caption() if isinstance(piece, Terrain) else "",
        "badges": [],
        "riders": [],
    }
    if isinstance(piece, Unit):
        figures = shows_figures(state, piece, audience)
        token |= {
            "side": piece.side,
            "heading": piece.heading,
            "height": piece.height,
            "health": (piece.hp, piece.max_hp) if figures else None,
            "out": state.is_out(piece),
            "badges": piece.badges(state),
            "riders": [
                {"id": person.id, "name": person.name, "side": person.side}
                for person in state.carried(piece, Person)
                if person.station == "outside" or person.side != piece.side
            ],
        }
    return token
