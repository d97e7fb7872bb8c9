"""Where a unit can get with the movement that it has rolled."""

from pyrules.encounter.geometry import COMPASS, SQUARE, Box, distance, grid_length
from pyrules.encounter.play import Play
from pyrules.encounter.reach import FREELY, LONGEST_LEG, Facing, Leg, Reach, Route
from pyrules.encounter.rulesets.helm.acting import steerer_of
from pyrules.encounter.rulesets.helm.pursuit import in_chase
from pyrules.encounter.rulesets.helm.units import HelmUnit
from pyrules.encounter.state import Encounter
from pyrules.encounter.travel import find_route, pass_through, require_free, travel
from pyrules.encounter.turns import require_turn
from pyrules.encounter.units import Placed
from pyrules.errors import Refusal


def require_under_way(state: Encounter, unit: HelmUnit) -> None:
    require_turn(state, unit)
    if in_chase(state, unit):
        raise Refusal(f"{unit.name} is in a chase, and moves on its track when the round ends.")
    if unit.is_falling(state):
        raise Refusal(f"{unit.name} is falling.")
    steerer_of(state, unit)
    require_free(state, unit)


def require_rolled(state: Encounter, unit: HelmUnit, least: int = SQUARE) -> int:
    """The movement that it has left."""
    require_under_way(state, unit)
    if unit.move_left is None:
        raise Refusal("Roll the speed die first.")
    if unit.move_left < max(1, least):
        raise Refusal(f"{unit.name} has no movement left this turn.")
    return unit.move_left


class Course(Reach):
    """Ruling: a unit moves in any direction, height included, and faces along its last step."""

    def __init__(self, state: Encounter, unit: HelmUnit, rise: int) -> None:
        left = unit.move_left or 0
        if rise and not unit.can_fly:
            raise Refusal(f"{unit.name} cannot fly.")
        if abs(rise) > left:
            way = "climb" if rise > 0 else "dive"
            raise Refusal(f"{unit.name} cannot {way} {abs(rise)} units with {left} of movement.")
        self.vertical = abs(rise) // SQUARE
        grounds = range(min(LONGEST_LEG, left // SQUARE), -1, -1)
        longest = next(ground for ground in grounds if grid_length(ground, self.vertical) <= left)
        super().__init__(state, unit, Leg(FREELY, longest, rise, odd_diagonal=unit.odd_diagonal))

    def cost(self, route: Route) -> int:
        return grid_length(route.spent, self.vertical)

    def arrivals(self, x: int, y: int) -> dict[int, tuple[int, Facing]]:
        """The cheapest way to come to a square by a step on each heading."""
        search, dx, dy = self._search, x - self.unit.x, y - self.unit.y
        square = 1 << search.bit(dx, dy)
        arrivals: dict[int, tuple[int, Facing]] = {}
        for cost, ends in reversed(search.ends.items()):
            if ends & square:
                stepped = (facing for facing, bits in search.arrived[cost].items() if bits & square)
                arrivals |= {facing[0]: (cost, facing) for facing in stepped}
        return arrivals

    def route_to(self, state: Encounter, x: int, y: int, heading: int | None) -> Route:
        route, _ = find_route(state, self, x, y, heading)
        if heading is None or not route.swung:
            return route
        arrival = self.arrivals(x, y).get(heading)
        if arrival is None:
            way = COMPASS[heading]
            raise Refusal(f"{self.unit.name} cannot arrive there by a step to the {way}.")
        return self.route(x, y, arrival)

    def route_beside(self, box: Box) -> Route | None:
        """The shortest way to a square that touches a box."""
        search, unit = self._search, self.unit
        west, east = box.west - unit.span - unit.x, box.east - unit.x
        north, south = box.north - unit.span - unit.y, box.south - unit.y
        far = self.leg.longest
        west, east, north, south = (
            max(west, -far),
            min(east, far),
            max(north, -far),
            min(south, far),
        )
        if west > east or north > south:
            return None
        row = (1 << east - west + 1) - 1
        around = sum(row << search.bit(west, dy) for dy in range(north, south + 1))
        reached = next((ends & around for ends in search.ends.values() if ends & around), 0)
        if not reached:
            return None
        middle = ((box.west + box.east - unit.span) / 2, (box.north + box.south - unit.span) / 2)
        corners = []
        while reached:
            bit = reached.bit_length() - 1
            reached ^= 1 << bit
            dy, dx = divmod(bit, search.width)
            corners.append((unit.x + dx - search.radius, unit.y + dy - search.radius))
        x, y = min(corners, key=lambda c: abs(c[0] - middle[0]) + abs(c[1] - middle[1]))
        return self.route(x, y, next(iter(self.endings(x, y).values())))


def could_touch(unit: HelmUnit, box: Box) -> bool:
    """A quick test, which may say yes where `approach` finds no way."""
    return distance(unit.box, box) <= (unit.move_left or 0) * 9 // 8 + 3 * SQUARE


def approach(state: Encounter, unit: HelmUnit, target: Placed) -> Route:
    """The shortest way to lie against something, at a height at which the two would meet."""
    own, box = unit.box, target.box
    rise = max(0, box.bottom - own.top + SQUARE) - max(0, own.bottom - box.top + SQUARE)
    within = could_touch(unit, box) and abs(rise) <= (unit.move_left or 0)
    route = Course(state, unit, rise).route_beside(box) if within else None
    if route is None:
        raise Refusal(f"{unit.name} cannot reach {target.name} with the movement that it has left.")
    return route


def follow(
    play: Play, unit: HelmUnit, route: Route, kind: str, **facts: Placed | str | int
) -> None:
    if route.places != [unit]:
        travel(play, unit, route.places)
    play.tell(kind, unit=unit, **facts)
    pass_through(play, route.places)
