"""What all manoeuvres share: a trained pilot in control, actions to spend, and a check to judge."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from pyrules.encounter.action import Action
from pyrules.encounter.d20.budget import begin_move_action, driver, require_effort, spend
from pyrules.encounter.d20.checks import d20_check
from pyrules.encounter.d20.falling import drop
from pyrules.encounter.d20.readied import follow_path
from pyrules.encounter.d20.stall import require_flying
from pyrules.encounter.events import Modifiers
from pyrules.encounter.piece import Piece
from pyrules.encounter.play import Check, Play
from pyrules.encounter.rulesets.machinery.course import Course
from pyrules.encounter.rulesets.machinery.pace import faster, pace_of
from pyrules.encounter.rulesets.machinery.pieces import Machine, MachineryPerson, switches
from pyrules.encounter.state import Encounter
from pyrules.encounter.travel import require_free
from pyrules.encounter.turns import require_turn
from pyrules.errors import Refusal
from pyrules.rules.machinery_tables import MISHAPS
from pyrules.rules.rule import Rule


def pilot_of(state: Encounter, machine: Machine) -> MachineryPerson:
    return state.get(driver(state, machine).id, MachineryPerson)


def require_pilot(state: Encounter, machine: Machine) -> MachineryPerson:
    require_turn(state, machine)
    pilot = pilot_of(state, machine)
    require_turn(state, pilot)
    machine.skill_of(pilot)
    return pilot


def require_control(state: Encounter, machine: Machine) -> MachineryPerson:
    pilot = require_pilot(state, machine)
    if machine.mishap:
        label = MISHAPS[machine.mishap].label
        raise Refusal(f"{machine.name} is in a {label} until its pilot regains control.")
    require_flying(machine)
    return pilot


def require_action(state: Encounter, machine: Machine, effort: str = "standard") -> None:
    """Ruling: a machine makes one manoeuvre a round, however many pilots it has."""
    require_effort(state, pilot_of(state, machine), effort)
    if machine.manoeuvred:
        raise Refusal(f"{machine.name} has made its manoeuvre for this round.")


def use_action(play: Play, machine: Machine, effort: str = "standard") -> None:
    """Ruling: a manoeuvre made at a standstill keeps the machine there for the round."""
    machine = play.now(machine)
    spend(play, pilot_of(play.state, machine), effort)
    play.change(machine, manoeuvred=True, committed=machine.committed or machine.pace == "stopped")


def require_mobile(state: Encounter, machine: Machine, *, with_manoeuvre: bool = False) -> None:
    """Ruling: all of a machine's move, in however many legs, is one move action of its pilot."""
    require_free(state, machine)
    if machine.halted:
        raise Refusal(f"The move of {machine.name} is over for this turn.")
    pilot = pilot_of(state, machine)
    if not machine.move_actions and pilot.actions_left < 1 + with_manoeuvre:
        raise Refusal(f"Driving takes a move action, and {pilot.name} has none to spare.")


def get_under_way(play: Play, machine: Machine) -> None:
    if not play.now(machine).move_actions:
        begin_move_action(play, machine, pilot_of(play.state, machine))


def pace_after(machine: Machine, end: Machine) -> str:
    """The pace that it has picked, or the faster one that it takes to get there."""
    if machine.committed or machine.mishap:
        return machine.pace
    return faster(machine.pace, pace_of(machine.speed, end.moved))


def go(play: Play, machine: Machine, places: Sequence[Machine]) -> bool:
    """Take a machine along a path that has been told of. False if it cannot go on after that."""
    if not places:
        return True
    machine, end = play.now(machine), places[-1]
    pace = pace_after(machine, end)
    play.change(machine, moved=end.moved, odd_diagonal=end.odd_diagonal, pace=pace)
    if follow_path(play, machine, places):
        drop(play, machine)
    machine = play.now(machine)
    return machine.height == end.height and not play.state.is_out(machine)


def drive(play: Play, course: Course, kind: str) -> bool:
    """Tell of a course, and follow it as far as it is clear."""
    machine, end = course.machine, course.end
    if course.steps:
        kind = kind if end.height == machine.height else f"{kind}_to_height"
        play.tell(kind, unit=machine, distance=course.length, height=end.height)
    return go(play, machine, course.places)


def halt(play: Play, machine: Machine) -> None:
    play.change(machine, halted=True, pace="stopped", boosted=False, drift_speed=0)


def skill_bonuses(state: Encounter, machine: Machine) -> Modifiers:
    return (machine.skill_of(pilot_of(state, machine)),)


def mishap_penalty(machine: Machine) -> Modifiers:
    mishap = MISHAPS.get(machine.mishap or "")
    return ((mishap.label, mishap.penalty),) if mishap else ()


def pilot_check(
    state: Encounter, machine: Machine, rule: Rule[Any], by_pace: Modifiers = (), /, **inputs: Any
) -> Check:
    prompt = f"{pilot_of(state, machine).name}: {rule.title}"
    bonuses = skill_bonuses(state, machine) + mishap_penalty(machine)
    return d20_check(rule, prompt, bonuses, by_pace, **inputs)


def pace_term(last: str, now: str, value: int) -> Modifiers:
    return ((f"pace ({last}, then {now})", value),)


class Verdict(NamedTuple):
    """A rule's result, with the mishap and the effect that stand once the GM has had his say."""

    result: Any
    mishap: str | None
    effect: str


def judge(play: Play, machine: Machine, check: Check) -> Verdict:
    """Roll a check. A miss is told here; a success is left for the caller to tell."""
    result = play.check(check)
    if result.success:
        return Verdict(result, None, "full")
    title = check.attempt.rule.title
    if play.tally and check.need.startswith("DC"):
        # A turn's button names the DC of its whole angle, but a miss may be measured from less.
        play.tally = play.tally._replace(need=f"DC {result.dc}")
    play.tell("missed", unit=machine, manoeuvre=title, dc=result.dc, by=result.dc - result.total)
    mishap = confirmed(play, machine, result.mishap)
    return Verdict(result, mishap, result.effect if mishap else "none")


def confirmed(play: Play, machine: Machine, mishap: str) -> str | None:
    """Ruling: where the GM waives a mishap, the manoeuvre simply fails."""
    if switches(play.state).mishaps == "always":
        return mishap
    label = MISHAPS[mishap].label
    choices = {"mishap": f"{label} happens", "waive": "No mishap"}
    if play.ask(f"Does {machine.name} have its mishap?", choices) == "mishap":
        return mishap
    play.tell("waived", unit=machine, mishap=label)
    return None


class Manoeuvre(Action):
    group = "Manoeuvres"
    subject: ClassVar[type[Piece]] = Machine
    effort = "standard"

    def require(self, state: Encounter, machine: Machine) -> None:
        require_control(state, machine)
        require_action(state, machine)
        require_free(state, machine)
