"""What all stunts share: a pilot in control, and a move action to hang the stunt on."""

from typing import Any, ClassVar

from pyrules.encounter.action import Action
from pyrules.encounter.d20.budget import begin_move_action, driver
from pyrules.encounter.d20.checks import d20_check
from pyrules.encounter.d20.stall import require_flying
from pyrules.encounter.events import Modifiers
from pyrules.encounter.piece import Piece
from pyrules.encounter.play import Check, Play
from pyrules.encounter.rulesets.stunts.pieces import STUNTS_PER_ROUND, StuntsPerson, Vessel
from pyrules.encounter.state import Encounter
from pyrules.encounter.turns import require_turn
from pyrules.errors import Refusal
from pyrules.rules.rule import Rule


def pilot_of(state: Encounter, vessel: Vessel) -> StuntsPerson:
    return state.get(driver(state, vessel).id, StuntsPerson)


def require_control(state: Encounter, vessel: Vessel) -> StuntsPerson:
    require_turn(state, vessel)
    pilot = pilot_of(state, vessel)
    require_turn(state, pilot)
    if vessel.out_of_control:
        raise Refusal(f"{vessel.name} is out of control.")
    require_flying(vessel)
    return pilot


def require_stunt(vessel: Vessel, person: StuntsPerson) -> None:
    if not person.stunts_left:
        raise Refusal(f"Each move action allows one stunt, and {person.name} has none left.")
    if vessel.stunts >= STUNTS_PER_ROUND:
        raise Refusal(f"{vessel.name} has flown its two stunts for this round.")


def use_stunt(play: Play, vessel: Vessel, person: StuntsPerson, *, flown: bool = True) -> None:
    if person.stunts >= person.steering:
        begin_move_action(play, vessel, person)
    play.change(person, stunts=person.stunts + 1)
    play.change(vessel, stunts=vessel.stunts + flown)


def pilot_check(
    rule: Rule[Any], person: StuntsPerson, worked_out: Modifiers = (), /, **inputs: Any
) -> Check:
    prompt = f"{person.name}: {rule.title}"
    return d20_check(rule, prompt, (("Pilot", person.pilot_skill),), worked_out, **inputs)


def lose_control(play: Play, vessel: Vessel, dc: int) -> None:
    play.change(vessel, control_dc=dc, control_failures=0, dodge=0)
    play.tell("control_lost", unit=vessel, dc=dc)


class Stunt(Action):
    group = "Stunts"
    subject: ClassVar[type[Piece]] = Vessel
    effort = "stunt"

    def require(self, state: Encounter, vessel: Vessel) -> None:
        require_stunt(vessel, require_control(state, vessel))
