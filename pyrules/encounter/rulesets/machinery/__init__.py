"""Machinery: inventions that go straight on unless their pilot makes a check."""

from pyrules.encounter.d20.ruleset import D20RuleSet
from pyrules.encounter.d20.stall import PullOut, coming_fall, fall_in_stall, stall_warning
from pyrules.encounter.piece import Piece
from pyrules.encounter.play import Play
from pyrules.encounter.rulesets.machinery.avoiding import AvoidHazard, Jump
from pyrules.encounter.rulesets.machinery.course import owed_course
from pyrules.encounter.rulesets.machinery.driving import Drive, SetPace
from pyrules.encounter.rulesets.machinery.forecast import drift_warning
from pyrules.encounter.rulesets.machinery.handling import DoubleMove, Evasive, RegainControl, Roll
from pyrules.encounter.rulesets.machinery.manoeuvre import halt
from pyrules.encounter.rulesets.machinery.mishaps import drift, run_on
from pyrules.encounter.rulesets.machinery.on_foot import WalkRoundGaps
from pyrules.encounter.rulesets.machinery.pace import pace_of
from pyrules.encounter.rulesets.machinery.pieces import (
    SLOWING,
    Machine,
    MachineryPerson,
    MachinerySettings,
)
from pyrules.encounter.rulesets.machinery.ramming import Overrun, Ram
from pyrules.encounter.rulesets.machinery.runway import Landing, TakeOff
from pyrules.encounter.rulesets.machinery.steering import Climb, Turn
from pyrules.encounter.rulesets.machinery.terrain import Gap, Hazard, Strip
from pyrules.encounter.rulesets.machinery.wording import WORDING
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit


class Machinery(D20RuleSet):
    id = "machinery"
    title = "Machinery"
    summary = "d20 races and brawls: every turn, jump and ram is a check, and a miss is a mishap."

    def start_turn(self, play: Play, unit: Unit) -> None:
        super().start_turn(play, unit)
        if not isinstance(unit, Machine):
            return
        # A machine keeps its pace until the pilot picks another, but is ready to set off.
        setting_off = unit.pace == "stopped" and unit.hp and unit.speed and not unit.mishap
        play.change(unit, last_pace=unit.pace, pace="half" if setting_off else unit.pace)
        if unit.evasion:
            play.reset(unit, "evasion")
            play.tell("evasion_ends", unit=unit)

    def end_turn(self, play: Play, unit: Unit) -> None:
        if isinstance(unit, Machine) and not play.state.is_out(unit):
            _finish_move(play, unit)
        if isinstance(unit, Machine | MachineryPerson):
            play.change(unit, last_speed=play.now(unit).moved)

    def end_turn_warning(self, state: Encounter, unit: Unit) -> str | None:
        if not isinstance(unit, Machine) or state.is_out(unit):
            return None
        if unit.mishap or unit.halted:
            return _forced_warning(state, unit)
        if course := owed_course(state, unit):
            into = f", into {course.met.name}" if course.met else ""
            feet = course.total - unit.moved
            return f"To keep its {unit.pace} pace, {unit.name} will go on for {feet} ft{into}."
        stopping = not unit.moved and "stopped" not in (unit.pace, unit.last_pace)
        stop = f"{unit.name} has not moved, and will come to a stop." if stopping else None
        return stall_warning(state, unit) or stop

    def disabled(self, play: Play, unit: Unit, cause: str) -> None:
        if isinstance(unit, Machine):
            halt(play, unit)
            play.reset(unit, "mishap", "evasion")
        super().disabled(play, unit, cause)

    def edited(self, play: Play, before: Piece | None, after: Piece) -> None:
        super().edited(play, before, after)
        if isinstance(after, Machine) and not after.mishap:
            play.change(after, drift_speed=0, boosted=after.boosted or after.pace == "double")


def _forced_warning(state: Encounter, machine: Machine) -> str | None:
    if machine.halted:
        return stall_warning(state, machine)
    if warning := drift_warning(state, machine):
        return warning
    return (
        None if machine.mishap in SLOWING and not machine.stalled else stall_warning(state, machine)
    )


def _finish_move(play: Play, machine: Machine) -> None:
    """Make what movement is forced on it, and let its pace be the one that it has kept."""
    if machine.mishap and not machine.halted:
        drift(play, machine)
    elif course := owed_course(play.state, machine):
        run_on(play, machine, course.total, "keeps_pace")
    machine = play.now(machine)
    if not machine.halted and not (machine.committed and machine.moved):
        machine = play.change(machine, pace=pace_of(machine.speed, machine.moved))
    play.change(machine, boosted=machine.boosted and machine.pace == "double", pitch=0)
    if distance := coming_fall(play.state, play.now(machine)):
        halt(play, machine)
        fall_in_stall(play, machine, distance)


RULES = Machinery(
    (MachinerySettings, Machine, MachineryPerson, Hazard, Gap, Strip),
    (
        WalkRoundGaps(),
        PullOut(),
        RegainControl(),
        SetPace(),
        Turn(),
        Climb(),
        Drive(),
        AvoidHazard(),
        Jump(),
        Ram(),
        Overrun(),
        DoubleMove(),
        Evasive(),
        Roll(),
        Landing(),
        TakeOff(),
    ),
    WORDING,
)
