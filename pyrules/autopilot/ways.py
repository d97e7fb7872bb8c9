"""How far it is to a goal from anywhere on the board, going around walls."""

from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from pyrules.encounter.geometry import STEPS, Box, step_halves

# A larger board is mapped in cells of several squares.
MOST_CELLS_ACROSS = 96
# Walls are dear rather than closed, so that a goal which is walled in still draws a unit near.
WALL_COST = 200


class Going(NamedTuple):
    """What lies in a unit's way. A square of `rough` ground is as bad as so many clear ones."""

    walls: tuple[Box, ...]
    rough: tuple[tuple[Box, int], ...] = ()


class Way:
    """For the north-west corner of a unit `span` squares across."""

    def __init__(
        self, columns: int, rows: int, span: int, going: Going, goals: tuple[Box, ...]
    ) -> None:
        self._span, self._cell = span, -(-max(columns, rows) // MOST_CELLS_ACROSS)
        # The map has a margin, as a unit has not left the board until all of it has.
        self._columns = (columns + span) // self._cell + 1
        self._rows = (rows + span) // self._cell + 1
        # Cells are numbered by rows. A border of them, with no dearness, is never entered.
        self._width = width = self._columns + 2
        dearness = [0] * (width * (self._rows + 2))
        whole = Box(-2 * span, -2 * span, 2 * columns + span, 2 * rows + span, 0, 0)
        for box, cost in ((whole, 1), *going.rough, *((wall, WALL_COST) for wall in going.walls)):
            for cell in self._cells(box):
                dearness[cell] = cost
        self._halves = halves = [0] * len(dearness)
        queue = sorted((0, cell) for goal in goals for cell in self._cells(goal))
        best = dict.fromkeys((cell for _, cell in queue), 0)
        steps = [(dy * width + dx, step_halves(heading)) for heading, (dx, dy) in STEPS.items()]
        while queue:
            so_far, cell = heappop(queue)
            if so_far == best[cell]:
                halves[cell] = so_far
                for shift, length in steps:
                    near = cell + shift
                    further = so_far + length * dearness[near]
                    if dearness[near] and further < best.get(near, further + 1):
                        best[near] = further
                        heappush(queue, (further, near))

    def squares_from(self, x: int, y: int) -> float:
        column = min(max(0, (x + self._span) // self._cell), self._columns - 1)
        row = min(max(0, (y + self._span) // self._cell), self._rows - 1)
        return self._halves[(row + 1) * self._width + column + 1] * self._cell / 2

    def _cells(self, box: Box) -> list[int]:
        """Those from which the unit would touch the box."""
        columns, rows = (
            range(
                max(0, (low + 1) // self._cell),
                min(most, (high + self._span - 1) // self._cell + 1),
            )
            for low, high, most in (
                (box.west, box.east, self._columns),
                (box.north, box.south, self._rows),
            )
        )
        return [(row + 1) * self._width + column + 1 for row in rows for column in columns]


find_way = lru_cache(maxsize=24)(Way)


def ways_out(columns: int, rows: int, span: int) -> tuple[Box, ...]:
    """Strips around the board, which a unit touches once it is wholly outside."""
    far = 1 - span
    return (
        Box(-2 * span, -span, far, rows + span, 0, 0),
        Box(-span, -2 * span, columns + span, far, 0, 0),
        Box(columns - far, -span, columns + 2 * span, rows + span, 0, 0),
        Box(-span, rows - far, columns + span, rows + 2 * span, 0, 0),
    )


def crosses(box: Box, span: int, start: tuple[int, int], end: tuple[int, int]) -> bool:
    """Whether a unit touches a box on the straight line between two corners."""
    enter, leave = 0.0, 1.0
    for low, high, begin, finish in (
        (box.west - span + 0.5, box.east - 0.5, start[0], end[0]),
        (box.north - span + 0.5, box.south - 0.5, start[1], end[1]),
    ):
        if begin != finish:
            one, other = (low - begin) / (finish - begin), (high - begin) / (finish - begin)
            enter, leave = max(enter, min(one, other)), min(leave, max(one, other))
        elif not low < begin < high:
            return False
    return enter <= leave
