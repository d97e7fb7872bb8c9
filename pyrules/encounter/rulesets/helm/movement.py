"""Setting and rolling the speed die, then moving."""

from collections.abc import Iterator
from typing import ClassVar, NamedTuple

from pyrules.dice.chance import Chance, certain, roll
from pyrules.encounter.action import Action, Option, Plan
from pyrules.encounter.geometry import COMPASS, SQUARE
from pyrules.encounter.piece import Piece
from pyrules.encounter.play import Check, Play
from pyrules.encounter.rulesets.helm.course import Course, follow, require_rolled, require_under_way
from pyrules.encounter.rulesets.helm.low_flight import control_check, roll_control
from pyrules.encounter.rulesets.helm.units import FASTEST, HelmUnit
from pyrules.encounter.state import Encounter
from pyrules.encounter.travel import DESTINATION, flight_warning, path_marks
from pyrules.errors import Refusal
from pyrules.fields import Json, Record, Whole
from pyrules.rules.helm import safe_speed
from pyrules.rules.rule import rule

_SIDES = Whole("Sides", 20, low=1, high=FASTEST)


class Speed(NamedTuple):
    units_moved: int = 0


@rule("Speed Dice", Speed, {"sides": _SIDES}, charted=("units_moved",))
def speed_roll(sides: int) -> Chance[Speed]:
    """Ruling: speed dice is the size of one die, which is rolled for the units moved."""
    return certain(Speed()).fill(roll(1, sides, "speed"), units_moved=int)


class MoveAction(Action):
    group = "Move"
    subject: ClassVar[type[Piece]] = HelmUnit

    def applies(self, state: Encounter, unit: HelmUnit) -> bool:
        return unit.aboard is None and bool(unit.hp)


class RollSpeed(MoveAction):
    id = "speed"
    label = "Roll the speed die"
    inputs = Record({"sides": _SIDES})

    def applies(self, state: Encounter, unit: HelmUnit) -> bool:
        return super().applies(state, unit) and unit.move_left is None

    def require(self, state: Encounter, unit: HelmUnit) -> None:
        if unit.move_left is not None:
            raise Refusal(f"{unit.name} has rolled its speed die this turn.")
        require_under_way(state, unit)
        if not unit.fastest:
            raise Refusal(f"{unit.name} cannot move under its own power.")

    def options(self, state: Encounter, unit: HelmUnit) -> Iterator[Option]:
        """Top speed, half of it, and the most that needs no control roll at this height."""
        safe = min(unit.fastest, safe_speed(unit.clearance(state)))
        for sides in sorted({unit.fastest, unit.fastest // 2, safe} - {0}, reverse=True):
            yield Option(f"d{sides}", {"sides": sides})

    def plan(self, state: Encounter, unit: HelmUnit, sides: int) -> Plan:
        if sides > unit.fastest:
            raise Refusal(f"The top speed of {unit.name} is d{unit.fastest}.")

        check = Check(speed_roll.given(sides=sides), f"{unit.name}: speed", need=f"1 to {sides}")

        def run(play: Play) -> None:
            rolled = play.check(check).units_moved
            play.change(unit, speed=sides, move_left=rolled)
            play.tell("speed" if rolled >= SQUARE else "crawls", unit=unit, distance=rolled)

        low = control_check(state, unit.but(speed=sides))
        warning = low and f"This low, a move takes a control roll: {low.need}."
        return Plan(
            run, check, summary="It can then move as many units as it rolls.", warning=warning
        )


class RollOtherSpeed(RollSpeed):
    id = "speed_other"
    label = "Another speed die"
    asks = ("sides",)

    def options(self, state: Encounter, unit: HelmUnit) -> Iterator[Option]:
        yield Option("Roll")


class Move(MoveAction):
    id = "move"
    label = "Move"
    inputs = DESTINATION

    def applies(self, state: Encounter, unit: HelmUnit) -> bool:
        return super().applies(state, unit) and unit.move_left is not None

    def require(self, state: Encounter, unit: HelmUnit) -> None:
        require_rolled(state, unit)

    def options(self, state: Encounter, unit: HelmUnit) -> tuple[()]:
        return ()

    def aim(self, state: Encounter, unit: HelmUnit, height: int | None) -> Json:
        height = unit.height if height is None else height
        reach = [Course(state, unit, height - unit.height).squares("This move")]
        if not unit.can_fly:
            return {"reach": reach, "height": None}
        most = (unit.move_left or 0) // SQUARE * SQUARE
        limits = {"low": max(0, unit.height - most), "high": unit.height + most, "step": SQUARE}
        return {"reach": reach, "height": {"value": height, **limits}}

    def plan(
        self,
        state: Encounter,
        unit: HelmUnit,
        x: int,
        y: int,
        heading: int | None,
        height: int | None,
    ) -> Plan:
        course = Course(state, unit, 0 if height is None else height - unit.height)
        route = course.route_to(state, x, y, heading)
        last, cost = route.places[-1], course.cost(route)
        end = unit.but(x=x, y=y, heading=last.heading, height=last.height)
        left = (unit.move_left or 0) - cost
        was_up, is_up = unit.clearance(state), end.clearance(state)
        taking_off = bool(not was_up and is_up and unit.can_fly)
        # Ruling: taking off needs no roll, however low the first leg ends.
        check = None if taking_off else control_check(state, end)
        kind = "climbs" if end.height > unit.height else "dives"
        kind = "moves" if end.height == unit.height else kind
        kind = "takes_off" if taking_off else "lands" if was_up and not is_up else kind

        def run(play: Play) -> None:
            play.change(unit, move_left=left, odd_diagonal=route.odd_diagonal)
            facing = COMPASS[end.heading]
            follow(play, unit, route, kind, distance=cost, heading=facing, height=end.height)
            if check:
                roll_control(play, unit, check)

        risk = check and "Low and fast: a failed control roll is a crash."
        drop = f"It will fall {is_up} units." if is_up and not unit.can_fly else None
        at = f", at height {end.height}" if end.height else ""
        return Plan(
            run,
            check,
            summary=f"{cost} units, facing {COMPASS[end.heading]}{at}. {left} left.",
            warning=flight_warning(state, end) or risk or drop,
            marks=lambda: path_marks(state, unit, route.places, "warn" if check else "plain"),
            headings=lambda: sorted(course.arrivals(x, y)),
        )
