"""Where a unit wants to get to, and what it must not run into on the way."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from pyrules.autopilot.ways import Going, Way, crosses, find_way, ways_out
from pyrules.encounter.geometry import SQUARE, STEPS, Box, distance, step_halves
from pyrules.encounter.terrain import FinishZone

if TYPE_CHECKING:
    from pyrules.autopilot.outlook import Outlook

ARRIVAL = 50.0
# To stand still is worse than to gain nothing, or it might never get round a corner.
DAWDLING = 0.5
# No move gains or loses more than this. The map of a large board can exaggerate beside a wall.
MOST_STRIDES = 4
# A way to an enemy leads to the block of this many squares that he is in, so that it is reused.
BLOCK = 6


class Errand:
    """A finish zone comes first, as it wins the fight; then a way out; then a way round a wall."""

    def __init__(self, outlook: Outlook, going: Going) -> None:
        state, hull, temperament = outlook.turn.state, outlook.hull, outlook.temperament
        walls = [*going.walls, *(box for box, _ in going.rough)]
        self.walls, self._hull, self._stride = going.walls, hull, outlook.stride
        self._columns, self._rows = state.settings.columns, state.settings.rows
        racing = state.clock.finisher is None and hull.side
        goals = tuple(zone.box for zone in state.every(FinishZone) if racing)
        # Zones that it could not get near this turn or next need no closer look.
        self._zones = tuple(
            z
            for z in goals
            if distance(hull.box._replace(bottom=0), z) < 3 * SQUARE * (outlook.stride + 4)
        )
        self._leaving = temperament.flees and not goals
        self._haste, self.reason = temperament.haste, ""
        if goals:
            self.reason = "races for the finish"
        elif self._leaving:
            goals, self.reason = ways_out(self._columns, self._rows, hull.span), "flees"
        elif (foe := outlook.quarry) and walls and not any(outlook.shots_here):
            line = ((hull.x, hull.y), (foe.box.west, foe.box.north))
            in_range = any(gun.table[distance(hull.box, foe.box) // SQUARE] for gun in foe.guns)
            if not in_range and any(crosses(wall, hull.span, *line) for wall in walls):
                x, y = foe.box.west // BLOCK * BLOCK, foe.box.north // BLOCK * BLOCK
                goals = (Box(x, y, x + BLOCK, y + BLOCK, 0, 0),)
        self.way: Way | None = None
        if goals:
            self.way = find_way(self._columns, self._rows, hull.span, going, goals)
            self._to_go = self.way.squares_from(hull.x, hull.y)

    def beware_of(self, boxes: Iterable[Box]) -> None:
        """Keep room ahead from these too, though they are no reason to go a long way round."""
        self.walls = (*self.walls, *boxes)

    def progress(self, x: int, y: int) -> float:
        """The worth of having come to a square."""
        span, start = self._hull.span, (self._hull.x, self._hull.y)
        if self._zones and any(crosses(zone, span, start, (x, y)) for zone in self._zones):
            return ARRIVAL
        if not (-span < x < self._columns and -span < y < self._rows):
            return ARRIVAL if self._leaving else -ARRIVAL
        if self.way is None:
            return 0
        if (x, y) == start:
            return -DAWDLING * self._haste
        gain = (self._to_go - self.way.squares_from(x, y)) / self._stride
        return self._haste * max(-MOST_STRIDES, min(MOST_STRIDES, gain))

    def bearing(self, x: int, y: int, heading: int) -> float:
        """The worth of pointing the right way from there."""
        if self.way is None:
            return 0
        dx, dy = STEPS[heading]
        gain = self.way.squares_from(x, y) - self.way.squares_from(x + 2 * dx, y + 2 * dy)
        return self._haste * max(-1, min(1, gain / step_halves(heading))) / 3

    def crowding(self, x: int, y: int, heading: int, squares: int) -> float:
        """How much of the room that it needs ahead is taken by a wall or the edge, from 0 to 1."""
        (dx, dy), span, room = STEPS[heading], self._hull.span, squares
        if not squares or any(
            crosses(zone, span, (x, y), (x + dx * squares, y + dy * squares))
            for zone in self._zones
        ):
            return 0
        if not self._leaving:
            across = self._columns - 1 - x if dx > 0 else x + span - 1 if dx else room
            along = self._rows - 1 - y if dy > 0 else y + span - 1 if dy else room
            room = max(0, min(room, across, along))
        far_x, far_y = x + dx * room, y + dy * room
        west, east = (x, far_x + span) if dx > 0 else (far_x, x + span)
        north, south = (y, far_y + span) if dy > 0 else (far_y, y + span)
        for wall in self.walls:
            if wall[0] < east and west < wall[2] and wall[1] < south and north < wall[3]:
                while room and crosses(wall, span, (x, y), (x + dx * room, y + dy * room)):
                    room -= 1
        return 1 - room / squares
