"""Routes with nothing in the way. They are found once, and then serve anywhere on any board.

No way around an obstacle is cheaper than the way through an empty sky. So where that way happens
to be clear it is the answer, and the search among the obstacles can be left out.
"""

from functools import lru_cache

from pyrules.encounter.geometry import SQUARE, Box, grid_length
from pyrules.encounter.reach import LONGEST_LEG, Leg, Reach, Route
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit

# Searches come in sizes that are multiples of this, in squares, so that many routes share one.
_SIZE_STEP = 12

# Squares east and south of the start, the heading there, and the squares spent so far.
Mark = tuple[int, int, int, int]


def level(leg: Leg) -> Leg:
    """All of a leg that matters in an empty sky, but for its length."""
    straight = min(leg.straight, leg.steering.after)
    return Leg(leg.steering, 0, 0, 0, 0, straight, leg.swung, leg.odd_diagonal)


def rotated(dx: int, dy: int, degrees: int) -> tuple[int, int]:
    """An offset turned clockwise by a multiple of 90°."""
    return ((dx, dy), (-dy, dx), (-dx, -dy), (dy, -dx))[degrees // 90 % 4]


def open_reach(leg: Leg, heading: int, squares: int) -> Reach:
    """At least this far from square 0, 0. `leg` is one that `level` made."""
    return _open_reach(leg, heading, -(-squares // _SIZE_STEP) * _SIZE_STEP)


@lru_cache(maxsize=48)
def _open_reach(leg: Leg, heading: int, squares: int) -> Reach:
    # It climbs all the way, so that the height of each place tells what was spent to get there.
    climbing = leg._replace(longest=squares, rise=LONGEST_LEG * SQUARE)
    return Reach(None, Unit(id=0, name="", heading=heading), climbing)


@lru_cache(maxsize=4096)
def _open_route(
    leg: Leg, heading: int, dx: int, dy: int, end: int | None
) -> tuple[tuple[Mark, ...], Route] | None:
    reach = open_reach(leg, heading, grid_length(abs(dx), abs(dy)) // SQUARE + _SIZE_STEP // 2)
    ending = next((way for way in reach.ways_to(dx, dy) if end in (None, way[1][0])), None)
    if ending is None:
        return None
    route = reach.route(dx, dy, ending)
    marks = tuple((p.x, p.y, p.heading, p.height // SQUARE) for p in route.places)
    return marks, route._replace(places=[])


def open_route(
    state: Encounter, unit: Unit, leg: Leg, x: int, y: int, heading: int | None
) -> Route | None:
    """The cheapest route to a square, or None if it takes a search to say whether there is one."""
    if max(abs(x - unit.x), abs(y - unit.y)) > leg.longest:
        return None
    # The grid looks the same after a quarter turn, so only two headings need searches.
    twist = unit.heading // 90 * 90
    end = None if heading is None else (heading - twist) % 360
    offset = rotated(x - unit.x, y - unit.y, -twist)
    found = _open_route(level(leg), unit.heading - twist, *offset, end)
    if found is None or not leg.shortest <= found[1].spent <= leg.longest:
        return None
    marks, route = found
    (east_x, east_y), (south_x, south_y) = rotated(1, 0, twist), rotated(0, 1, twist)
    places = [
        unit.but(
            x=unit.x + dx * east_x + dy * south_x,
            y=unit.y + dx * east_y + dy * south_y,
            heading=(facing + twist) % 360,
            height=unit.height + (leg.risen(spent) if leg.rise else 0),
        )
        for dx, dy, facing, spent in marks
    ]
    if leg.rise:
        places[-1] = places[-1].but(height=unit.height + leg.rise)
    last_rise = leg.rise - leg.risen(route.spent)
    return Route(places, *route[1:]) if _is_clear(state, unit, places, last_rise) else None


def _is_clear(state: Encounter, unit: Unit, places: list[Unit], last_rise: int) -> bool:
    """`last_rise` is the change of height that is made within the last square."""
    span, end = unit.span, places[-1].box
    xs, ys = [place.x for place in places], [place.y for place in places]
    low, high = sorted((unit.height, end.bottom))
    swept = Box(min(xs), min(ys), max(xs) + span, max(ys) + span, low, high + span * SQUARE)
    near = [box for piece, box in state.solids if swept.overlaps(box) and piece.id != unit.id]
    if not near:
        return True
    shaft = Box(*end[:4], end.bottom - max(0, last_rise), end.top - min(0, last_rise))
    rooms = [shaft, *(place.box for place in places)]
    return not any(room.overlaps(box) for box in near for room in rooms)
