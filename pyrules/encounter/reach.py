"""Where one leg of a move can end, and the way there.

The squares around the mover are the bits of one integer, so a step in a direction is one shift
for all of them at once. Costs are in half squares: 2 for a straight step, 3 for a diagonal.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from pyrules.encounter.geometry import (
    SQUARE,
    STEPS,
    Box,
    angle_between,
    bearing,
    step_halves,
    turned,
)
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit
from pyrules.fields import Json

# A longer move takes more legs. This bounds the work for one.
LONGEST_LEG = 60

# A heading, and the squares flown since the last turn.
Facing = tuple[int, int]
# A cost, and the way that the unit then faces.
Ending = tuple[int, Facing]


class Steering(NamedTuple):
    """`turn` degrees after each `after` squares; `spot` more for a square; `most` in one square."""

    turn: int
    after: int
    spot: int
    most: int


FREELY = Steering(360, 0, 0, 360)


class Leg(NamedTuple):
    """A search: how the unit may steer, how far it may go, and the height to reach.

    Height changes by a square per square once `level_first` squares are flown, and any that is
    left changes in the last square. `shortest` keeps a slope from being too steep.
    """

    steering: Steering
    longest: int
    rise: int = 0
    shortest: int = 0
    level_first: int = 0
    straight: int = 0
    swung: int = 0
    odd_diagonal: bool = False

    def risen(self, squares: int) -> int:
        gained = min(abs(self.rise), max(0, squares - self.level_first) * SQUARE)
        return gained if self.rise > 0 else -gained


class Route(NamedTuple):
    """The unit at each square and after its last turn; then the counts that the next leg needs."""

    places: list[Unit]
    spent: int
    covered: int
    straight: int
    swung: int
    odd_diagonal: bool


@cache
def _pivots(steering: Steering, facing: Facing, swung: int) -> tuple[tuple[int, Facing], ...]:
    """Each turn that one square allows, gentlest first: its cost, and the facing after it."""
    heading, earned = facing[0], facing[1] >= steering.after
    pivots = [(0, facing)]
    for degrees in (45, -45, 90, -90, 135, -135, 180):
        unpaid = max(0, abs(degrees) - (steering.turn if earned else 0))
        if swung + abs(degrees) <= steering.most and (steering.spot or not unpaid):
            cost = 2 * -(-unpaid // steering.spot) if unpaid else 0
            pivots.append((cost, (turned(heading, degrees), 0)))
    return tuple(pivots)


@cache
def _stride(after: int, facing: Facing, odd: int) -> tuple[int, Facing]:
    """The cost of a step ahead, and the facing after it. `odd` is 1 after an odd diagonal."""
    heading, straight = facing
    halves = step_halves(heading)
    return halves, (heading, min(after, straight + (odd + halves) // 2))


class _Search:
    """For each cost, the squares first arrived at, and those faced from after turning."""

    def __init__(self, leg: Leg, heading: int, own: Box, solids: tuple[Box, ...]) -> None:
        self.leg, self.own = leg, own
        self.radius = leg.longest + 1
        self.width = 2 * self.radius + 1
        self.shifts = {h: dy * self.width + dx for h, (dx, dy) in STEPS.items()}
        self.first, self.last = int(leg.odd_diagonal), 2 * leg.longest + 1
        self.arrived: defaultdict[int, dict[Facing, int]] = defaultdict(dict)
        self.faced: defaultdict[int, dict[Facing, int]] = defaultdict(dict)
        self.ends: dict[int, int] = {}
        self._free: dict[tuple[int, int], int] = {}
        column = ((1 << self.width**2) - 1) // ((1 << self.width) - 1)
        self._solids = [(solid, self._corners_touching(solid, column)) for solid in solids]
        start = (heading, min(leg.straight, leg.steering.after))
        self.arrived[self.first][start] = 1 << self.bit(0, 0)
        seen: dict[Facing, int] = {}
        for cost in range(self.first, self.last + 1):
            self._turn(cost)
            self._step(cost, seen)

    def bit(self, dx: int, dy: int) -> int:
        return (dy + self.radius) * self.width + dx + self.radius

    def swung_at(self, cost: int) -> int:
        return self.leg.swung if cost == self.first else 0

    def _turn(self, cost: int) -> None:
        arrived, steering, swung = self.arrived[cost], self.leg.steering, self.swung_at(cost)
        if steering == FREELY:
            anywhere = 0
            for squares in arrived.values():
                anywhere |= squares
            self.faced[cost] = {(heading, 0): anywhere for heading in STEPS if anywhere}
            return
        for arrival, squares in arrived.items():
            for extra, facing in _pivots(steering, arrival, swung):
                faced = self.faced[cost + extra]
                faced[facing] = faced.get(facing, 0) | squares

    def _step(self, cost: int, seen: dict[Facing, int]) -> None:
        leg, reached, after, odd = self.leg, 0, self.leg.steering.after, cost % 2
        free = {
            halves: self._free_between(*[leg.risen((cost + halves) // 2)] * 2)
            for halves in (2, 3)
            if cost + halves <= self.last
        }
        for facing, squares in self.faced[cost].items():
            reached |= squares
            known = seen.get(facing, 0)
            seen[facing] = now_known = known | squares
            halves, onward = _stride(after, facing, odd)
            if halves in free and (new := now_known ^ known):
                shift = self.shifts[facing[0]]
                new = (new << shift if shift > 0 else new >> -shift) & free[halves]
                arrived = self.arrived[cost + halves]
                arrived[onward] = arrived.get(onward, 0) | new
        if cost // 2 >= leg.shortest:
            heights = sorted((leg.risen(cost // 2), leg.rise))
            self.ends[cost] = reached & self._free_between(*heights)

    def _free_between(self, low: int, high: int) -> int:
        if (low, high) not in self._free:
            blocked = 0
            for solid, corners in self._solids:
                if solid.bottom < self.own.top + high and self.own.bottom + low < solid.top:
                    blocked |= corners
            # Not `~blocked`: Python copies a negative integer each time that it masks with one.
            self._free[low, high] = blocked ^ ((1 << self.width**2) - 1)
        return self._free[low, high]

    def _corners_touching(self, solid: Box, column: int) -> int:
        west = max(-self.radius, solid.west - self.own.east + 1)
        north = max(-self.radius, solid.north - self.own.south + 1)
        across = min(self.radius + 1, solid.east) - west
        down = min(self.radius + 1, solid.south) - north
        rows = column & ((1 << self.width * down) - 1)
        return (rows * ((1 << across) - 1)) << self.bit(west, north)


_search = lru_cache(maxsize=32)(_Search)


class Reach:
    """Without a `state` the sky is empty. Nothing is searched until a question needs it."""

    def __init__(self, state: Encounter | None, unit: Unit, leg: Leg) -> None:
        self.state, self.unit = state, unit
        self.leg = leg if leg.longest <= LONGEST_LEG else leg._replace(longest=LONGEST_LEG)

    @cached_property
    def _search(self) -> _Search:
        unit, leg = self.unit, self.leg
        own = unit.box.shifted(-unit.x, -unit.y, -unit.height)
        far = leg.longest + 1
        low, high = min(0, leg.rise), own.top + max(0, leg.rise)
        around = Box(-far, -far, own.east + far, own.south + far, low, high)
        around = around.shifted(unit.x, unit.y, unit.height)
        solids = tuple(
            box.shifted(-unit.x, -unit.y, -unit.height)
            for piece, box in (self.state.solids if self.state else ())
            if around.overlaps(box) and piece.id != unit.id
        )
        return _search(leg, unit.heading, own, solids)

    def squares(self, label: str, within: int = LONGEST_LEG) -> Json:
        search, bits = self._search, 0
        for cost, ends in search.ends.items():
            if cost // 2 <= within:
                bits |= ends
        corner = {"x": self.unit.x - search.radius, "y": self.unit.y - search.radius}
        return {"label": label, "columns": search.width, "bits": f"{bits:x}", **corner}

    def endings(self, x: int, y: int) -> dict[int, Ending]:
        """The cheapest way to end in a square on each heading, the most natural one first."""
        endings: dict[int, Ending] = {}
        for cost, facing in self.ways_to(x, y):
            endings.setdefault(facing[0], (cost, facing))
        return endings

    def ways_to(self, x: int, y: int) -> Iterator[Ending]:
        """Every way to end in a square: the cheapest first, and of those the most natural."""
        dx, dy = x - self.unit.x, y - self.unit.y
        if max(abs(dx), abs(dy)) > self.leg.longest:
            return
        search, course = self._search, _course(dx, dy, self.unit.heading)
        square = 1 << search.bit(dx, dy)
        for cost, ends in search.ends.items():
            if ends & square:
                faced = [facing for facing, bits in search.faced[cost].items() if bits & square]
                arrivals = {h for (h, _), bits in search.arrived[cost].items() if bits & square}
                faced.sort(key=lambda f: (f[0] not in arrivals, angle_between(f[0], course), -f[1]))
                yield from ((cost, facing) for facing in faced)

    def headings_within(self, least: int, most: int) -> Callable[[int, int], list[int]]:
        """For any square, the headings whose cheapest way spends from `least` to `most` squares."""
        search = self._search
        sooner, within = dict.fromkeys(STEPS, 0), dict.fromkeys(STEPS, 0)
        for cost, ends in search.ends.items():
            if cost // 2 <= most:
                masks = sooner if cost // 2 < least else within
                for (heading, _), bits in search.faced[cost].items():
                    masks[heading] |= bits & ends
        wanted = [(heading, within[heading] & ~sooner[heading]) for heading in STEPS]

        def headings(x: int, y: int) -> list[int]:
            square = 1 << search.bit(x - self.unit.x, y - self.unit.y)
            return [heading for heading, bits in wanted if bits & square]

        return headings

    def route(self, x: int, y: int, ending: Ending) -> Route:
        """Trace an ending back to the start, keeping straight wherever that is as cheap."""
        search, unit, leg = self._search, self.unit, self.leg
        cost, facing = ending
        spent, straight = cost, facing[1]
        places = [unit.but(x=x, y=y, heading=facing[0], height=unit.height + leg.rise)]
        swung, covered = None, search.first
        while True:
            square = 1 << search.bit(x - unit.x, y - unit.y)
            cost, arrival, degrees = self._turn_before(cost, facing, square)
            if swung is None:
                swung = degrees + search.swung_at(cost)
            if cost == search.first:
                break
            heading = arrival[0]
            height = unit.height + leg.risen(cost // 2)
            places.append(unit.but(x=x, y=y, heading=heading, height=height))
            x, y = x - STEPS[heading][0], y - STEPS[heading][1]
            cost, covered = cost - step_halves(heading), covered + step_halves(heading)
            square = 1 << search.bit(x - unit.x, y - unit.y)
            facing = max(
                earlier
                for earlier, bits in search.faced[cost].items()
                if _stride(leg.steering.after, earlier, cost % 2)[1] == arrival and bits & square
            )
        return Route(places[::-1], spent // 2, covered // 2, straight, swung, bool(spent % 2))

    def _turn_before(self, cost: int, facing: Facing, square: int) -> tuple[int, Facing, int]:
        search, ways = self._search, []
        for earlier in range(cost, max(search.first, cost - 8) - 1, -2):
            ways += [
                (int(angle_between(arrival[0], facing[0])), earlier, arrival)
                for arrival, bits in search.arrived[earlier].items()
                if bits & square
                and (cost - earlier, facing)
                in _pivots(self.leg.steering, arrival, search.swung_at(earlier))
            ]
        degrees, earlier, arrival = min(ways)
        return earlier, arrival, degrees


def _course(dx: int, dy: int, otherwise: int) -> float:
    angle = bearing(Box(0, 0, 1, 1, 0, 0), Box(dx, dy, dx + 1, dy + 1, 0, 0))
    return otherwise if angle is None else angle
