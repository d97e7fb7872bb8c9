"""What is in the way, and where there is room."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from pyrules.encounter.geometry import SQUARE, STEPS, Box, step_halves
from pyrules.encounter.state import Encounter
from pyrules.encounter.terrain import Terrain
from pyrules.encounter.units import Placed, Unit


class Run(NamedTuple):
    """A straight line as far as it goes: the unit at each square, and what stopped it."""

    places: list[Unit]
    length: int
    hit: Placed | None


def keeps_out(solid: Placed, piece: Placed) -> bool:
    """Whether the two may not share room. Walls may cross each other."""
    return solid.id != piece.id and not (isinstance(piece, Terrain) and isinstance(solid, Terrain))


def occupant(state: Encounter, box: Box, but: Placed) -> Placed | None:
    return next((p for p, room in state.solids if box.overlaps(room) and keeps_out(p, but)), None)


def floor_under(state: Encounter, unit: Unit) -> int:
    """The height of the ground below it, or of the obstacle that it would come down on."""
    box = unit.box
    tops = (
        room.top
        for piece, room in state.solids
        if isinstance(piece, Terrain) and room.top <= box.bottom and room.covers(box)
    )
    return max(tops, default=0)


def run_straight(state: Encounter, unit: Unit, heading: int, length: int) -> Run:
    """Go `length` on a heading, or up to the first solid thing. The unit does not turn."""
    (dx, dy), cost = STEPS[heading], step_halves(heading)
    steps = (length // SQUARE * 2 + 1) // cost
    start = unit.box
    corners = zip(start, start.shifted(dx * steps, dy * steps), strict=True)
    swept = Box(*(pick(pair) for pick, pair in zip(_OUTER, corners, strict=True)))
    near = [(p, room) for p, room in state.solids if swept.overlaps(room) and p.id != unit.id]
    places: list[Unit] = []
    for step in range(1, steps + 1):
        box = start.shifted(dx * step, dy * step)
        for piece, room in near:
            if box.overlaps(room):
                return Run(places, (step - 1) * cost // 2 * SQUARE, piece)
        places.append(unit.but(x=box.west, y=box.north))
    return Run(places, steps * cost // 2 * SQUARE, None)


_OUTER = (min, min, max, max, min, max)


def nearest_room(state: Encounter, piece: Placed) -> tuple[int, int]:
    """The closest corner at which a piece touches nothing solid, at its present height."""
    box = piece.box
    rooms = [
        room
        for other, room in state.solids
        if keeps_out(other, piece) and room.bottom < box.top and box.bottom < room.top
    ]
    if not any(map(box.covers, rooms)):
        return box.west, box.north
    # The nearest free place touches an edge of something, or lies straight beside the start.
    xs = {0, *(r.east - box.west for r in rooms), *(r.west - box.east for r in rooms)}
    ys = {0, *(r.south - box.north for r in rooms), *(r.north - box.south for r in rooms)}
    free = (box.shifted(dx, dy) for dx, dy in _outwards(xs, ys))
    found = next(place for place in free if not any(map(place.covers, rooms)))
    return found.west, found.north


def _outwards(xs: set[int], ys: set[int]) -> Iterator[tuple[int, int]]:
    """Offsets by distance, a ring at a time, so that a crowded board is not sorted whole."""
    inner = -1
    for power in count(2):
        outer = 2**power
        ring = [
            (dx * dx + dy * dy, -dy, -dx)
            for dx in xs
            if abs(dx) <= outer
            for dy in ys
            if inner < dx * dx + dy * dy <= outer * outer
        ]
        yield from ((-dx, -dy) for _, dy, dx in sorted(ring))
        inner = outer * outer
