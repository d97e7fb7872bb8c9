"""The parts of a sheet. `web/features/sheets/blocks.js` has their types."""

from collections.abc import Sequence

from pyrules.encounter.piece import Piece
from pyrules.fields import Json

Cell = str | int


def heading(words: str) -> Json:
    return {"type": "heading", "text": words}


def text(words: str) -> Json:
    return {"type": "text", "text": words}


def table(title: str, columns: Sequence[str], rows: Sequence[Sequence[Cell]]) -> Json:
    return {"type": "table", "title": title, "columns": columns, "rows": rows}


def offer(action: str, unit: Piece | None = None, *, folded: bool = True, **inputs: object) -> Json:
    shown = {"type": "offer", "folded": folded}
    return shown | {"action": action, "unit": unit and unit.id, "inputs": inputs}
