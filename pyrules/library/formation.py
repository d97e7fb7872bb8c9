"""Where newcomers go: each side together, line abreast, facing the nearest enemy."""

from collections.abc import Mapping, Sequence
from math import dist, isqrt
from typing import NamedTuple

from pyrules.encounter.geometry import STEPS, Box, bearing, nearest_heading
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit
from pyrules.errors import Refusal

Square = tuple[int, int]

# In squares: between two sides, and between two neighbours in a line.
FRONT_GAP = 24
ELBOW_ROOM = 3
# A line grows sideways rather than backwards, and backwards rather than towards the enemy.
COST_BEHIND, COST_AHEAD = 3, 6


class Post(NamedTuple):
    x: int
    y: int
    heading: int


def posts(state: Encounter, spans: Mapping[str, Sequence[int]]) -> dict[str, list[Post]]:
    """A place for each newcomer, given their widths in squares by side."""
    homes = _homes(state, list(spans))
    taken = [box for _, box in state.solids]
    found = {}
    for side, widths in spans.items():
        home = homes[side]
        enemies = [square for other, square in homes.items() if other not in (side, "")]
        enemy = min(enemies, key=lambda square: dist(home, square), default=_middle(state))
        angle = bearing(_box(home, 1), _box(enemy, 1))
        heading = 90 if angle is None else nearest_heading(angle)
        found[side] = _line_up(state, widths, home, heading, taken)
    return found


def _middle(state: Encounter) -> Square:
    return state.settings.columns // 2, state.settings.rows // 2


def _mean(points: Sequence[tuple[float, float]]) -> Square:
    xs, ys = zip(*points, strict=True)
    return int(sum(xs) / len(xs)), int(sum(ys) / len(ys))


def _box(centre: Square, span: int) -> Box:
    west, north = centre[0] - span // 2, centre[1] - span // 2
    return Box(west, north, west + span, north + span, 0, 0)


def _homes(state: Encounter, newcomers: list[str]) -> dict[str, Square]:
    """A side already there is where its units are. A new one takes up a place across from them."""
    present: dict[str, list[tuple[float, float]]] = {}
    for unit in state.every(Unit):
        if unit.aboard is None and not state.is_out(unit):
            present.setdefault(unit.side, []).append(unit.box.centre)
    homes = {side: _mean(centres) for side, centres in present.items()}
    for side in newcomers:
        if side not in homes:
            homes[side] = _new_home(state, list(homes.values()))
    return homes


def _new_home(state: Encounter, others: list[Square]) -> Square:
    columns, rows, middle = state.settings.columns, state.settings.rows, _middle(state)

    def on_board(x: int, y: int) -> Square:
        edge_x, edge_y = min(6, columns // 5), min(6, rows // 5)
        return max(edge_x, min(x, columns - 1 - edge_x)), max(edge_y, min(y, rows - 1 - edge_y))

    if not others:
        return on_board(middle[0] - FRONT_GAP // 2, middle[1])
    x, y = _mean(others)
    ring = [on_board(x + dx * FRONT_GAP, y + dy * FRONT_GAP) for dx, dy in STEPS.values()]

    def fault(square: Square) -> tuple[float, float]:
        clearance = min(FRONT_GAP, *(dist(square, other) for other in others))
        return -clearance, dist(square, middle)

    return min(ring, key=fault)


def _line_up(
    state: Encounter, spans: Sequence[int], home: Square, heading: int, taken: list[Box]
) -> list[Post]:
    """Adds each place that it gives out to `taken`. Nothing is put over or under anything."""
    columns, rows = state.settings.columns, state.settings.rows
    (dx, dy), pitch = STEPS[heading], max(spans) + ELBOW_ROOM

    def cost(step: Square) -> tuple[int, int]:
        ahead, across = step[0] * dx + step[1] * dy, step[1] * dx - step[0] * dy
        return abs(across) + abs(ahead) * (COST_AHEAD if ahead > 0 else COST_BEHIND), -across

    reach = 8 + isqrt(len(taken) + len(spans))
    steps = sorted(((i, j) for i in range(-reach, reach) for j in range(-reach, reach)), key=cost)
    centres = ((home[0] + i * pitch, home[1] + j * pitch) for i, j in steps)
    found = []
    for span in spans:
        for centre in centres:
            box, elbows = _box(centre, span), _box(centre, span + 2)
            inside = min(box.west, box.north, columns - box.east, rows - box.south) >= 0
            if inside and not any(map(elbows.covers, taken)):
                taken.append(box)
                found.append(Post(box.west, box.north, heading))
                break
        else:
            raise Refusal("The board has no room for so many. Make it larger in the settings.")
    return found
