"""Landing and Take Off."""

from pyrules.encounter.action import Plan
from pyrules.encounter.d20.falling import touch_down
from pyrules.encounter.geometry import SQUARE
from pyrules.encounter.play import Play
from pyrules.encounter.rulesets.machinery.course import Course, hull_of, things_in
from pyrules.encounter.rulesets.machinery.legs import course_marks
from pyrules.encounter.rulesets.machinery.manoeuvre import (
    Manoeuvre,
    get_under_way,
    go,
    halt,
    judge,
    pilot_check,
    require_mobile,
    use_action,
)
from pyrules.encounter.rulesets.machinery.mishaps import have_mishap
from pyrules.encounter.rulesets.machinery.pace import faster, longest
from pyrules.encounter.rulesets.machinery.pieces import Machine
from pyrules.encounter.rulesets.machinery.terrain import Gap, Hazard, Strip
from pyrules.encounter.space import floor_under, occupant
from pyrules.encounter.state import Encounter
from pyrules.errors import Refusal
from pyrules.rules import machinery


def require_flat(state: Encounter, machine: Machine, title: str) -> None:
    """Ruling: on a board with landing strips only they are flat; on any other, all clear ground."""
    box, strips = machine.box, state.every(Strip)
    if strips and not any(strip.box.covers(box) for strip in strips):
        raise Refusal(
            f"{title} needs a flat surface, and {machine.name} is not at a landing strip."
        )
    for rough in (*state.every(Gap), *state.every(Hazard)):
        if rough.box.covers(box):
            raise Refusal(f"{title} needs a flat surface, and {rough.name} is there.")


def _require_flyer(machine: Machine) -> None:
    if not machine.flies:
        raise Refusal(f"Only flyers land and take off, and {machine.name} cannot fly.")


class Landing(Manoeuvre):
    """Ruling: it comes straight down. One that can dive must be within half its speed."""

    id = "landing"
    label = "Landing"

    def applies(self, state: Encounter, machine: Machine) -> bool:
        return machine.airborne

    def require(self, state: Encounter, machine: Machine) -> None:
        _require_flyer(machine)
        if not machine.airborne:
            raise Refusal(f"{machine.name} is already on the ground.")
        super().require(state, machine)
        require_flat(state, machine, self.label)
        floor = floor_under(state, machine)
        ceiling = floor + max(SQUARE, longest(machine.speed, "half"))
        if machine.climbs and machine.height > ceiling:
            raise Refusal(f"Dive to {ceiling} ft or lower first.")
        below = things_in(state, machine, hull_of(machine.box, machine.but(height=floor).box))
        if below:
            raise Refusal(f"{below[0][0].name} is in the way below.")

    def plan(self, state: Encounter, machine: Machine) -> Plan:
        check = pilot_check(state, machine, machinery.landing)

        def run(play: Play) -> None:
            use_action(play, machine)
            _, mishap, effect = judge(play, machine, check)
            if effect == "full":
                touch_down(play, machine)
                play.reset(machine, "pitch")
                if not mishap:
                    halt(play, machine)
                play.tell("lands", unit=machine)
            have_mishap(play, machine, mishap)

        return Plan(run, check, summary="It comes down where it is, and its move ends.")


class TakeOff(Manoeuvre):
    """Ruling: it lifts 5 ft, and the rest of this round's move is a climb at 45°."""

    id = "take_off"
    label = "Take Off"

    def applies(self, state: Encounter, machine: Machine) -> bool:
        return machine.flies and machine.landed

    def require(self, state: Encounter, machine: Machine) -> None:
        _require_flyer(machine)
        if machine.airborne:
            raise Refusal(f"{machine.name} is already in the air.")
        super().require(state, machine)
        require_mobile(state, machine, with_manoeuvre=True)
        require_flat(state, machine, self.label)
        if machine.moved + SQUARE > machine.most:
            raise Refusal(f"{machine.name} has no movement left to take off with.")
        if other := occupant(state, machine.box.shifted(0, 0, SQUARE), machine):
            raise Refusal(f"{other.name} is in the way overhead.")

    def plan(self, state: Encounter, machine: Machine) -> Plan:
        check = pilot_check(state, machine, machinery.take_off)
        flying = {"landed": False, "pitch": 45, "fallen": 0}
        aloft = machine.but(height=machine.height + SQUARE, moved=machine.moved + SQUARE, **flying)

        def run(play: Play) -> None:
            play.change(machine, pace=faster(machine.pace, "half"))
            get_under_way(play, machine)
            use_action(play, machine)
            _, mishap, effect = judge(play, machine, check)
            if effect == "full":
                play.change(machine, **flying)
                play.tell("takes_off", unit=machine)
                go(play, machine, [aloft])
            have_mishap(play, machine, mishap)

        return Plan(
            run,
            check,
            summary="It lifts off, and half of its move this round is upwards.",
            marks=lambda: course_marks(state, Course(state, aloft, machine.most)),
        )
