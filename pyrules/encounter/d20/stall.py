"""Falling short of the minimum move."""

from pyrules.encounter.action import Action, Plan
from pyrules.encounter.d20.budget import driver
from pyrules.encounter.d20.checks import d20_check
from pyrules.encounter.d20.falling import take_fall, touch_down
from pyrules.encounter.d20.pieces import D20Vehicle
from pyrules.encounter.play import Play
from pyrules.encounter.space import floor_under, nearest_room
from pyrules.encounter.state import Encounter
from pyrules.encounter.turns import require_turn
from pyrules.errors import Refusal
from pyrules.rules import d20


def coming_fall(state: Encounter, vehicle: D20Vehicle) -> int:
    """How far it falls if its turn ends now, unless the ground comes first."""
    if not vehicle.airborne or not vehicle.hp or state.grapples_on(vehicle):
        return 0
    if vehicle.stalled:
        return d20.STALL_LATER_FALL_FT
    return d20.STALL_FIRST_FALL_FT if vehicle.moved < vehicle.min_speed else 0


def hits_ground(state: Encounter, vehicle: D20Vehicle, distance: int) -> bool:
    return vehicle.height - distance <= floor_under(state, vehicle)


def stall_warning(state: Encounter, vehicle: D20Vehicle) -> str | None:
    distance = coming_fall(state, vehicle)
    if not distance:
        return None
    fall = "crash" if hits_ground(state, vehicle, distance) else f"fall {distance} ft"
    if vehicle.stalled:
        return f"{vehicle.name} is stalled, and will {fall}."
    short = vehicle.min_speed - vehicle.moved
    return f"{vehicle.name} must move {short} ft more, or stall and {fall}."


def require_flying(vehicle: D20Vehicle) -> None:
    if vehicle.stalled:
        raise Refusal(f"{vehicle.name} is stalled, and must pull out first.")


def fall_in_stall(play: Play, vehicle: D20Vehicle, distance: int) -> None:
    """Ruling: a falling vehicle tumbles past other units, and ends up beside any in its place."""
    if hits_ground(play.state, vehicle, distance):
        distance = touch_down(play, vehicle)
        play.change(vehicle, fallen=0, last_speed=0)
        play.tell("stall_crash", unit=vehicle, distance=vehicle.fallen + distance)
        take_fall(play, vehicle, vehicle.fallen + distance, "crash")
        return
    height = vehicle.height - distance
    x, y = nearest_room(play.state, vehicle.but(height=height))
    play.change(vehicle, x=x, y=y, height=height, fallen=vehicle.fallen + distance)
    play.tell("stalls", unit=vehicle, distance=distance, height=height)


class PullOut(Action):
    """Ruling: the pilot's skill stands in for the Reflex save, which takes no action."""

    id = "pull_out"
    label = "Pull out of the stall"
    group = "Move"
    subject = D20Vehicle

    def applies(self, state: Encounter, vehicle: D20Vehicle) -> bool:
        return vehicle.stalled

    def require(self, state: Encounter, vehicle: D20Vehicle) -> None:
        require_turn(state, vehicle)
        driver(state, vehicle)
        if vehicle.tried_pulling_out:
            raise Refusal("There is one attempt to pull out each round.")

    def plan(self, state: Encounter, vehicle: D20Vehicle) -> Plan:
        pilot = driver(state, vehicle)
        skill = (vehicle.skill_of(pilot),)
        check = d20_check(d20.check, f"{pilot.name}: pull out", skill, dc=d20.STALL_DC)

        def run(play: Play) -> None:
            pulled_out = play.check(check).success
            play.change(vehicle, tried_pulling_out=True, fallen=0 if pulled_out else vehicle.fallen)
            play.tell("pulls_out" if pulled_out else "still_stalled", unit=vehicle)

        return Plan(run, check)
