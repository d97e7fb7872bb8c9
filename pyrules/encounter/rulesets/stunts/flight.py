"""Ordinary movement, by maneuverability."""

from math import ceil, radians, tan

from pyrules.encounter.action import Action, Plan
from pyrules.encounter.d20.budget import actions_needed, movement_left, pay_for_movement
from pyrules.encounter.d20.falling import drop
from pyrules.encounter.d20.readied import follow_path
from pyrules.encounter.d20.walking import reach_tiers
from pyrules.encounter.geometry import COMPASS, SQUARE, grid_length
from pyrules.encounter.play import Play
from pyrules.encounter.reach import FREELY, LONGEST_LEG, Leg, Reach, Route, Steering
from pyrules.encounter.rulesets.stunts.pieces import Vessel
from pyrules.encounter.rulesets.stunts.stunt import pilot_of, require_control
from pyrules.encounter.state import Encounter
from pyrules.encounter.travel import (
    DESTINATION,
    find_route,
    flight_warning,
    path_marks,
    require_free,
)
from pyrules.errors import Refusal
from pyrules.fields import Json


class Slope:
    """A change of height, and what it costs a leg. `ground` is always in squares."""

    def __init__(self, vessel: Vessel, rise: int) -> None:
        handling = vessel.handling
        self.vessel, self.rise = vessel, rise
        self.vertical = abs(rise) // SQUARE
        self.level_first = vessel.level_owed // SQUARE if rise > 0 else 0
        steepest = handling.climb_angle if rise > 0 else handling.dive_angle
        self.shortest = self.level_first + ceil(self.vertical / tan(radians(steepest)) - 1e-6)

    def lengths(self, ground: int) -> tuple[int, int]:
        """The feet flown on the slope, and on the level."""
        sloping = max(0, min(self.vertical, ground - self.level_first))
        return grid_length(self.vertical, sloping), (ground - sloping) * SQUARE

    def cost(self, ground: int) -> int:
        """A climb is flown at half speed by all but perfect flyers, and a dive at double."""
        sloping, level = self.lengths(ground)
        if self.rise > 0:
            return level + sloping * self.vessel.handling.climb_cost
        return level + ceil(sloping / 2 / SQUARE) * SQUARE

    def longest(self, feet: int) -> int:
        """The most ground that this much movement covers, or -1 if it cannot make the slope."""
        grounds = range(min(LONGEST_LEG, feet // SQUARE + self.vertical), self.shortest - 1, -1)
        return next((ground for ground in grounds if self.cost(ground) <= feet), -1)

    def level_owed_after(self, ground: int) -> int:
        level = self.lengths(ground)[1]
        owed = self.vessel.handling.level_between if self.rise < 0 else self.vessel.level_owed
        return max(0, owed - level)


def steering_of(vessel: Vessel) -> Steering:
    handling = vessel.handling
    if handling.turn == FREELY.turn:
        return FREELY
    after = handling.turn_after // SQUARE
    return Steering(handling.turn, after, handling.spot_turn, handling.most_in_square)


def reach_on(state: Encounter, slope: Slope, feet: int) -> Reach:
    vessel, longest = slope.vessel, slope.longest(feet)
    if slope.rise and not vessel.airborne:
        raise Refusal(f"{vessel.name} {'must take off first' if vessel.flies else 'cannot fly'}.")
    if slope.rise and vessel.height + slope.rise < SQUARE:
        raise Refusal(f"Coming down to the ground is a Landing, from {SQUARE * 2} ft or lower.")
    if longest < 0:
        way = "climb" if slope.rise > 0 else "dive"
        raise Refusal(
            f"{vessel.name} cannot {way} {abs(slope.rise)} ft with {feet} ft of movement."
        )
    # Turning on the spot covers no ground, so it takes a leg of its own where a slope needs ground.
    leg = Leg(
        steering_of(vessel)._replace(spot=0) if slope.shortest else steering_of(vessel),
        longest,
        slope.rise,
        slope.shortest,
        slope.level_first,
        vessel.straight,
        vessel.swung,
        vessel.odd_diagonal,
    )
    return Reach(state, vessel, leg)


def _furthest_height(vessel: Vessel, feet: int, step: int) -> int:
    rise = 0
    while vessel.height + rise + step >= SQUARE and abs(rise) < LONGEST_LEG * SQUARE:
        slope = Slope(vessel, rise + step)
        if slope.shortest > LONGEST_LEG or slope.cost(slope.shortest) > feet:
            break
        rise += step
    return vessel.height + rise


class Fly(Action):
    id = "move"
    label = "Move"
    group = "Move"
    subject = Vessel
    effort = "move"
    inputs = DESTINATION

    def require(self, state: Encounter, vessel: Vessel) -> None:
        pilot = require_control(state, vessel)
        require_free(state, vessel)
        if not movement_left(vessel, pilot)[1]:
            raise Refusal(f"{vessel.name} has no movement left this turn.")

    def options(self, state: Encounter, vessel: Vessel) -> tuple[()]:
        return ()

    def aim(self, state: Encounter, vessel: Vessel, height: int | None) -> Json:
        near, far = movement_left(vessel, pilot_of(state, vessel))
        height = vessel.height if height is None else height
        slope = Slope(vessel, height - vessel.height)
        tiers = reach_tiers(reach_on(state, slope, far), slope.longest(near), slope.longest(far))
        if not vessel.airborne:
            return {"reach": tiers, "height": None}
        low, high = (_furthest_height(vessel, far, step) for step in (-SQUARE, SQUARE))
        return {
            "reach": tiers,
            "height": {"value": height, "low": low, "high": high, "step": SQUARE},
        }

    def plan(
        self,
        state: Encounter,
        vessel: Vessel,
        x: int,
        y: int,
        heading: int | None,
        height: int | None,
    ) -> Plan:
        pilot = pilot_of(state, vessel)
        slope = Slope(vessel, 0 if height is None else height - vessel.height)
        reach = reach_on(state, slope, movement_left(vessel, pilot)[1])
        route, headings = find_route(state, reach, x, y, heading)
        cost, covered = slope.cost(route.spent), sum(slope.lengths(route.covered))
        end = route.places[-1]

        def run(play: Play) -> None:
            pay_for_movement(play, vessel, pilot, cost, covered)
            _remember(play, slope, route)
            kind = "climbs" if slope.rise > 0 else "dives" if slope.rise else "heads"
            facts: Json = {
                "distance": covered,
                "height": end.height,
                "heading": COMPASS[end.heading],
            }
            play.tell(kind, unit=vessel, **facts)
            if follow_path(play, vessel, route.places):
                drop(play, vessel)

        short = vessel.min_speed - vessel.moved - covered if vessel.airborne else 0
        stall = f"{short} ft short of its minimum move so far." if short > 0 else None
        return Plan(
            run,
            summary=_summary(vessel, route, cost),
            warning=flight_warning(state, end) or stall,
            marks=lambda: path_marks(state, vessel, route.places),
            headings=headings,
        )


def _remember(play: Play, slope: Slope, route: Route) -> None:
    play.change(
        slope.vessel,
        straight=route.straight,
        swung=route.swung,
        odd_diagonal=route.odd_diagonal,
        level_owed=slope.level_owed_after(route.covered),
    )


def _summary(vessel: Vessel, route: Route, cost: int) -> str:
    end, actions = route.places[-1], actions_needed(vessel, cost)
    height = f", {end.height} ft up" if vessel.airborne else ""
    uses = ("", " Uses a move action.", " Uses both move actions.")[actions]
    return f"{cost} ft of movement, facing {COMPASS[end.heading]}{height}.{uses}"
