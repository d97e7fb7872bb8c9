"""Stunts: d20 dogfights, in which each move action allows one stunt."""

from pyrules.encounter.d20.budget import EFFORT_NAMES
from pyrules.encounter.d20.ruleset import D20RuleSet
from pyrules.encounter.d20.stall import PullOut, coming_fall, fall_in_stall, stall_warning
from pyrules.encounter.play import Play
from pyrules.encounter.rulesets.stunts.break_grapple import BreakGrapple
from pyrules.encounter.rulesets.stunts.collisions import Ram
from pyrules.encounter.rulesets.stunts.complex_stunt import ComplexStunt, LockOn
from pyrules.encounter.rulesets.stunts.control import RegainControl, run_away
from pyrules.encounter.rulesets.stunts.flight import Fly
from pyrules.encounter.rulesets.stunts.hard_turn import HardTurn
from pyrules.encounter.rulesets.stunts.pieces import (
    Cargo,
    StuntsPerson,
    StuntsSettings,
    StuntsWeapon,
    Vessel,
)
from pyrules.encounter.rulesets.stunts.runway import Landing, TakeOff
from pyrules.encounter.rulesets.stunts.shake_loose import ShakeLoose
from pyrules.encounter.rulesets.stunts.wording import WORDING
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit, Vehicle
from pyrules.errors import Refusal


class Stunts(D20RuleSet):
    id = "stunts"
    title = "Stunts"
    summary = "d20 dogfights: fly by maneuverability, and risk a stunt with each move."
    effort_names = EFFORT_NAMES | {"stunt": "one per move action"}

    def require_handover(self, state: Encounter, vehicle: Vehicle) -> None:
        if isinstance(vehicle, Vessel) and vehicle.out_of_control:
            raise Refusal(f"{vehicle.name} is out of control: whoever regains it is the pilot.")

    def start_turn(self, play: Play, unit: Unit) -> None:
        super().start_turn(play, unit)
        if isinstance(unit, Vessel) and unit.dodge:
            play.change(unit, dodge=0)
            play.tell("dodge_ends", unit=unit)

    def end_turn(self, play: Play, unit: Unit) -> None:
        if not isinstance(unit, Vessel):
            return
        if run := unit.runaway(play.state):
            run_away(play, unit, run)
            return
        play.change(unit, last_speed=unit.moved)
        if distance := coming_fall(play.state, unit):
            fall_in_stall(play, unit, distance)

    def end_turn_warning(self, state: Encounter, unit: Unit) -> str | None:
        if not isinstance(unit, Vessel):
            return None
        if run := unit.runaway(state):
            into = f", into {run.hit.name}" if run.hit else ""
            moves = run.length or run.hit
            return f"{unit.name} will career on for {run.length} ft{into}." if moves else None
        return stall_warning(state, unit)


RULES = Stunts(
    (StuntsSettings, Vessel, StuntsPerson, Cargo, StuntsWeapon),
    (
        PullOut(),
        Fly(),
        Ram(),
        LockOn(),
        RegainControl(),
        BreakGrapple(),
        HardTurn(),
        ComplexStunt(),
        ShakeLoose(),
        Landing(),
        TakeOff(),
    ),
    WORDING,
)
