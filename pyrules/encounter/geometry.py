"""Boxes, headings and distances. x runs east and y south, in squares; heights are lengths."""

from math import atan2, degrees, isqrt
from typing import NamedTuple

SQUARE = 5

STEPS = {
    0: (0, -1),
    45: (1, -1),
    90: (1, 0),
    135: (1, 1),
    180: (0, 1),
    225: (-1, 1),
    270: (-1, 0),
    315: (-1, -1),
}
COMPASS = {
    0: "north",
    45: "north-east",
    90: "east",
    135: "south-east",
    180: "south",
    225: "south-west",
    270: "west",
    315: "north-west",
}

# Each arc's middle, in degrees clockwise from the nose, and its width.
ARCS = {"front": (0, 90), "right": (90, 90), "rear": (180, 90), "left": (270, 90), "all": (0, 360)}
ARC_LABELS = {
    "front": "Front",
    "right": "Right",
    "rear": "Rear",
    "left": "Left",
    "all": "All round",
}


class Box(NamedTuple):
    """The room that something takes up. East, south and top are just outside it."""

    west: int
    north: int
    east: int
    south: int
    bottom: int
    top: int

    @property
    def centre(self) -> tuple[float, float]:
        return (self.west + self.east) / 2, (self.north + self.south) / 2

    def shifted(self, dx: int, dy: int, rise: int = 0) -> "Box":
        west, north, east, south, bottom, top = self
        return Box(west + dx, north + dy, east + dx, south + dy, bottom + rise, top + rise)

    def covers(self, other: "Box") -> bool:
        """Whether the footprints overlap, whatever the heights."""
        return (
            self.west < other.east
            and other.west < self.east
            and self.north < other.south
            and other.north < self.south
        )

    def overlaps(self, other: "Box") -> bool:
        return self.bottom < other.top and other.bottom < self.top and self.covers(other)


def turned(heading: int, degrees_right: int) -> int:
    return (heading + degrees_right) % 360


def angle_between(one: float, other: float) -> float:
    return abs((one - other + 180) % 360 - 180)


def distance(one: Box, other: Box) -> int:
    """The straight line between the two nearest squares, height included, rounded down."""
    across = max(0, one.west - other.east + 1, other.west - one.east + 1) * SQUARE
    along = max(0, one.north - other.south + 1, other.north - one.south + 1) * SQUARE
    up = max(0, one.bottom - other.top + SQUARE, other.bottom - one.top + SQUARE)
    return isqrt(across * across + along * along + up * up)


def bearing(origin: Box, target: Box) -> float | None:
    """Degrees clockwise from north, or None for something straight above or below."""
    east = target.west + target.east - origin.west - origin.east
    north = origin.north + origin.south - target.north - target.south
    return degrees(atan2(east, north)) % 360 if east or north else None


def nearest_heading(angle: float) -> int:
    return round(angle / 45) % 8 * 45


def in_arc(origin: Box, heading: int, arc: str, target: Box) -> bool:
    """Ruling: an arc's edges belong to it, and every arc holds what is straight above or below."""
    middle, width = ARCS[arc]
    angle = bearing(origin, target)
    return angle is None or angle_between(angle, heading + middle) <= width / 2 + 1e-9


def step_halves(heading: int) -> int:
    """A step's cost in half squares. Rounded down, diagonals then cost 5, 10, 5, 10."""
    return 3 if heading % 90 else 2


def grid_length(one_way: int, other_way: int) -> int:
    """The length of a slope or diagonal, given its two sides in squares."""
    return (max(one_way, other_way) + min(one_way, other_way) // 2) * SQUARE
