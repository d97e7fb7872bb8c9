"""Laying the GM's own map image on the grid. The image itself never comes to Python."""

from math import ceil

from pyrules.encounter.units import Placed
from pyrules.errors import InputError
from pyrules.fields import Choice, Flag, Json, Record, Whole
from pyrules.page.desk import Desk

_SCALES = {"across": "Squares across", "down": "Squares down", "pixels": "Pixels per square"}
_FIT = Record(
    {
        "by": Choice("Scale by", _SCALES, "across"),
        "scale": Whole("How many", 40, low=1, high=2000),
        "left": Whole(
            "Margin at the left", 0, low=0, unit="px", hint="Before its first grid line."
        ),
        "top": Whole("Margin at the top", 0, low=0, unit="px"),
        "resize": Flag("Fit the board to the map", True),
    }
)


def fields(desk: Desk) -> list[Json]:
    return _FIT.form()


def lay(desk: Desk, width: int, height: int, values: Json) -> Json:
    """Where an image of so many pixels lies, in squares, and what that changes of the board."""
    fit = _FIT.parse(values)
    for margin, size in (("left", width), ("top", height)):
        if fit[margin] >= size:
            raise InputError(f"must be less than the image's {size:,} px", (margin,))
    inner = {"across": width - fit["left"], "down": height - fit["top"]}
    square = inner[fit["by"]] / fit["scale"] if fit["by"] in inner else fit["scale"]
    # A sliver of a square at the far edge is no column.
    across, down = (ceil(pixels / square - 0.25) for pixels in inner.values())
    place = {"x": -fit["left"], "y": -fit["top"], "columns": width, "rows": height}
    return {
        "place": {name: pixels / square for name, pixels in place.items()},
        "note": f"{across:,} by {down:,} squares, at {square:,.4g} pixels to the square.",
        "board": _board_for(desk, across, down) if fit["resize"] else {},
    }


def _board_for(desk: Desk, across: int, down: int) -> Json:
    """The board never shrinks from under anyone: beyond its edge he would count as fled."""
    state, settings = desk.state, desk.state.settings
    boxes = [piece.box for piece in state.every(Placed) if piece.aboard is None]
    east = min(settings.columns, max((box.east for box in boxes), default=0))
    south = min(settings.rows, max((box.south for box in boxes), default=0))
    size = {"columns": max(across, east, 4), "rows": max(down, south, 4)}
    try:
        settings.record.some(size)
    except InputError:
        raise InputError("makes the map larger than a board can be", ("scale",)) from None
    return {name: value for name, value in size.items() if vars(settings)[name] != value}
