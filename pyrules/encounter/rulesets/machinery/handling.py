"""Double Move, Evasive Action, Roll and Regain Control."""

from pyrules.encounter.action import Plan
from pyrules.encounter.d20.checks import d20_check
from pyrules.encounter.play import Play
from pyrules.encounter.rulesets.machinery.course import Course
from pyrules.encounter.rulesets.machinery.legs import course_marks
from pyrules.encounter.rulesets.machinery.manoeuvre import (
    Manoeuvre,
    get_under_way,
    judge,
    mishap_penalty,
    pilot_check,
    pilot_of,
    require_action,
    require_mobile,
    require_pilot,
    skill_bonuses,
    use_action,
)
from pyrules.encounter.rulesets.machinery.mishaps import have_mishap
from pyrules.encounter.rulesets.machinery.pace import longest
from pyrules.encounter.rulesets.machinery.passing import open_passage
from pyrules.encounter.rulesets.machinery.pieces import Machine
from pyrules.encounter.state import Encounter
from pyrules.errors import Refusal
from pyrules.rules import machinery
from pyrules.rules.machinery_tables import EVASIVE_DC


class DoubleMove(Manoeuvre):
    id = "double_move"
    label = "Double Move"

    def require(self, state: Encounter, machine: Machine) -> None:
        super().require(state, machine)
        require_mobile(state, machine, with_manoeuvre=True)
        if machine.boosted:
            raise Refusal(f"{machine.name} keeps its double pace without a check, until it slows.")
        if machine.committed:
            raise Refusal(f"A check has bound {machine.name} to {machine.pace} pace this round.")

    def plan(self, state: Encounter, machine: Machine) -> Plan:
        check = pilot_check(state, machine, machinery.double_move)
        feet = longest(machine.speed, "double")
        course = Course(state, machine.but(manoeuvred=True, pace="double"), feet)

        def run(play: Play) -> None:
            play.change(machine, pace="full")
            get_under_way(play, machine)
            use_action(play, machine)
            _, mishap, effect = judge(play, machine, check)
            if effect == "full":
                play.change(machine, pace="double", boosted=True)
                play.tell("doubles", unit=machine, distance=feet)
            have_mishap(play, machine, mishap, feet=feet if effect == "full" else 0)

        warning = None
        if course.met and not open_passage(state, course):
            warning = f"{course.met.name} is {course.length} ft ahead, with no way past this round."
        return Plan(
            run,
            check,
            summary=f"Up to {feet} ft, this round and each round until it slows.",
            warning=warning,
            marks=lambda: course_marks(state, course),
        )


class Evasive(Manoeuvre):
    id = "evasive"
    label = "Evasive Action"

    def plan(self, state: Encounter, machine: Machine) -> Plan:
        check = pilot_check(state, machine, machinery.evasive)

        def run(play: Play) -> None:
            use_action(play, machine)
            result, mishap, _ = judge(play, machine, check)
            if result.success:
                weaving = play.change(machine, evasion=result.ac_bonus)
                play.tell("evades", unit=machine, bonus=result.ac_bonus, ac=weaving.armor_class)
            have_mishap(play, machine, mishap)

        summary = f"+1 AC for each 2 points over {EVASIVE_DC}, until its next turn."
        return Plan(run, check, summary=summary)


class Roll(Manoeuvre):
    id = "barrel_roll"
    label = "Roll"

    def plan(self, state: Encounter, machine: Machine) -> Plan:
        check = pilot_check(state, machine, machinery.roll)

        def run(play: Play) -> None:
            use_action(play, machine)
            _, mishap, effect = judge(play, machine, check)
            if effect == "full":
                play.tell("rolls_over", unit=machine)
            have_mishap(play, machine, mishap)

        return Plan(run, check, summary="Once round sideways, to end as it began.")


class RegainControl(Manoeuvre):
    """Ruling: the full round includes the machine's move, so on a success it may drive on."""

    id = "regain_control"
    label = "Regain Control"
    group = "Move"
    effort = "full"

    def applies(self, state: Encounter, machine: Machine) -> bool:
        return machine.mishap is not None

    def require(self, state: Encounter, machine: Machine) -> None:
        require_pilot(state, machine)
        if machine.mishap is None:
            raise Refusal(f"{machine.name} is under control.")
        require_action(state, machine, "full")

    def plan(self, state: Encounter, machine: Machine) -> Plan:
        pilot, rule = pilot_of(state, machine), machinery.regain_control
        skill, penalty = skill_bonuses(state, machine), mishap_penalty(machine)
        check = d20_check(
            rule, f"{pilot.name}: {rule.title}", skill, penalty, mishap=machine.mishap
        )

        def run(play: Play) -> None:
            use_action(play, machine, "full")
            regained = play.check(check).success
            if regained:
                play.reset(machine, "mishap", "drift_speed", "committed", "boosted")
                pace = "half" if machine.pace in ("stopped", "half") else "full"
                play.change(machine, move_actions=1, pace=pace)
            kind = "control_regained" if regained else "control_not_regained"
            play.tell(kind, unit=pilot, vehicle=machine)

        return Plan(run, check, summary="On a success it may still move straight on this round.")
