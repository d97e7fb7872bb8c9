"""Falling short of the minimum move."""

from pyrules.encounter.action import Action, Plan
from pyrules.encounter.d20.checks import d20_check
from pyrules.encounter.d20.falling import take_fall, touch_down
from pyrules.encounter.play import Play
from pyrules.encounter.rulesets.stunts.pieces import Vessel
from pyrules.encounter.rulesets.stunts.stunt import pilot_of
from pyrules.encounter.space import floor_under, nearest_room
from pyrules.encounter.state import Encounter
from pyrules.encounter.turns import require_turn
from pyrules.errors import Refusal
from pyrules.rules import d20


def coming_fall(state: Encounter, vessel: Vessel) -> int:
    """How far it falls if its turn ends now, unless the ground comes first."""
    if not vessel.airborne or not vessel.hp or state.grapples_on(vessel):
        return 0
    if vessel.stalled:
        return d20.STALL_LATER_FALL_FT
    return d20.STALL_FIRST_FALL_FT if vessel.moved < vessel.min_speed else 0


def hits_ground(state: Encounter, vessel: Vessel, distance: int) -> bool:
    return vessel.height - distance <= floor_under(state, vessel)


def fall_in_stall(play: Play, vessel: Vessel, distance: int) -> None:
    """Ruling: a falling vessel tumbles past other units, and ends up beside any in its place."""
    if hits_ground(play.state, vessel, distance):
        distance = touch_down(play, vessel)
        play.change(vessel, fallen=0, last_speed=0)
        play.tell("stall_crash", unit=vessel, distance=vessel.fallen + distance)
        take_fall(play, vessel, vessel.fallen + distance, "crash")
        return
    height = vessel.height - distance
    x, y = nearest_room(play.state, vessel.but(height=height))
    play.change(vessel, x=x, y=y, height=height, fallen=vessel.fallen + distance)
    play.tell("stalls", unit=vessel, distance=distance, height=height)


class PullOut(Action):
    """Ruling: the pilot's skill stands in for the Reflex save, which takes no action."""

    id = "pull_out"
    label = "Pull out of the stall"
    group = "Move"
    subject = Vessel

    def applies(self, state: Encounter, vessel: Vessel) -> bool:
        return vessel.stalled

    def require(self, state: Encounter, vessel: Vessel) -> None:
        require_turn(state, vessel)
        pilot_of(state, vessel)
        if vessel.tried_pulling_out:
            raise Refusal("There is one attempt to pull out each round.")

    def plan(self, state: Encounter, vessel: Vessel) -> Plan:
        pilot = pilot_of(state, vessel)
        skill = (("Pilot", pilot.pilot_skill),)
        check = d20_check(d20.check, f"{pilot.name}: pull out", skill, dc=d20.STALL_DC)

        def run(play: Play) -> None:
            pulled_out = play.check(check).success
            play.change(vessel, tried_pulling_out=True, fallen=0 if pulled_out else vessel.fallen)
            play.tell("pulls_out" if pulled_out else "still_stalled", unit=vessel)

        return Plan(run, check)
