"""A vessel out of control: regaining it, and where it goes meanwhile."""

from collections.abc import Iterator

from pyrules.encounter.aboard import at_controls, become_pilot
from pyrules.encounter.action import Action, Option, Plan
from pyrules.encounter.d20.falling import drop
from pyrules.encounter.d20.readied import follow_path
from pyrules.encounter.piece import Ref
from pyrules.encounter.play import Play
from pyrules.encounter.rulesets.stunts.collisions import collide
from pyrules.encounter.rulesets.stunts.pieces import StuntsPerson, Vessel
from pyrules.encounter.rulesets.stunts.stunt import pilot_check, require_stunt, use_stunt
from pyrules.encounter.space import Run
from pyrules.encounter.state import Encounter
from pyrules.encounter.turns import require_turn
from pyrules.encounter.units import Unit
from pyrules.errors import Refusal
from pyrules.fields import Record
from pyrules.rules import stunts


def _is_or_carries(unit: Unit, person: object) -> bool:
    return isinstance(person, StuntsPerson) and unit.id in (person.id, person.aboard)


class RegainControl(Action):
    """Offered on the vessel and on each person aboard, since a boarder has a turn of his own."""

    id = "regain_control"
    label = "Regain Control"
    group = "Stunts"
    subject = Unit
    effort = "stunt"
    inputs = Record({"person": Ref("Who tries", _is_or_carries, nobody=None)})

    def applies(self, state: Encounter, unit: Unit) -> bool:
        vessel = state.hull(unit)
        return isinstance(vessel, Vessel) and vessel.out_of_control and vessel.hp > 0

    def require(self, state: Encounter, unit: Unit) -> None:
        require_turn(state, unit)
        if isinstance(unit, Vessel) and not at_controls(state, unit):
            raise Refusal(f"Nobody is at the controls of {unit.name}.")

    def options(self, state: Encounter, unit: Unit) -> Iterator[Option]:
        people = at_controls(state, unit) if isinstance(unit, Vessel) else [unit]
        return (Option(person.name, {"person": person}) for person in people)

    def plan(self, state: Encounter, unit: Unit, person: StuntsPerson) -> Plan:
        vessel = state.get(person.aboard, Vessel)
        if person not in at_controls(state, vessel):
            raise Refusal(f"{person.name} is not at a pilot's station.")
        require_turn(state, person)
        require_stunt(vessel, person)
        inputs = {"dc": vessel.control_dc, "failures": vessel.control_failures}
        check = pilot_check(stunts.regain_control, person, **inputs)

        def run(play: Play) -> None:
            regained = play.check(check).success
            # A failed attempt uses up the person's stunt, but leaves another free to try.
            use_stunt(play, vessel, person, flown=regained)
            if not regained:
                dc = play.change(vessel, control_failures=vessel.control_failures + 1).regain_dc
                play.tell("control_not_regained", unit=person, vehicle=vessel, dc=dc)
                return
            play.reset(vessel, "control_dc", "control_failures")
            play.tell("control_regained", unit=person, vehicle=vessel)
            if vessel.pilot != person.id:
                become_pilot(play, person, vessel)

        return Plan(run, check)


def run_away(play: Play, vessel: Vessel, run: Run) -> None:
    """Ruling: it holds its heading, height and speed, and hits what lies in its way."""
    speed = vessel.runaway_speed
    vessel = play.change(
        vessel, moved=vessel.moved + run.length, last_speed=0 if run.hit else speed
    )
    if run.length:
        play.reset(vessel, "straight", "level_owed")
        play.tell("runs_away", unit=vessel, distance=run.length)
    if follow_path(play, vessel, run.places):
        if run.hit:
            collide(play, vessel, run.hit, "crash")
        drop(play, vessel)
