"""The plans for one leg of a move: in the open, past something, or into it."""

from pyrules.encounter import display
from pyrules.encounter.action import Plan
from pyrules.encounter.d20.stall import stall_warning
from pyrules.encounter.play import Play
from pyrules.encounter.rulesets.machinery.collisions import collision_check
from pyrules.encounter.rulesets.machinery.course import Course, owed_course
from pyrules.encounter.rulesets.machinery.manoeuvre import (
    drive,
    get_under_way,
    pace_after,
    require_mobile,
)
from pyrules.encounter.rulesets.machinery.mishaps import have_mishap, plough_into, run_on
from pyrules.encounter.rulesets.machinery.pace import pace_of
from pyrules.encounter.rulesets.machinery.passing import open_passage, passage, reacts_freely
from pyrules.encounter.rulesets.machinery.pieces import Machine
from pyrules.encounter.rulesets.machinery.terrain import Gap, Hazard
from pyrules.encounter.state import Encounter
from pyrules.encounter.travel import flight_warning, path_marks
from pyrules.fields import Json
from pyrules.rules.machinery_tables import JUMP_LANDING_DC


def course_marks(state: Encounter, course: Course, tone: str = "plain") -> list[Json]:
    marks = path_marks(state, course.machine, course.places, tone)
    if course.met and course.entry:
        marks.append(display.pin(course.at(course.entry).box.centre, "warn", course.met.name))
    return marks


def owed_warning(state: Encounter, machine: Machine) -> str | None:
    """Warn if the pace to which a machine is bound will take it into something, or stall it."""
    if machine.pace == "stopped":
        return stall_warning(state, machine)
    course = owed_course(state, machine)
    if course is None or course.met is None:
        return flight_warning(state, course.end) if course else None
    if open_passage(state, course):
        return None
    why = ", with no action left to get past it" if machine.manoeuvred else ""
    why = why if isinstance(course.met, Hazard | Gap) else ""
    return f"At {machine.pace} pace it must go on into {course.met.name}{why}."


def open_leg(state: Encounter, course: Course) -> Plan:
    machine, end = course.machine, course.end
    ahead = Course(state, end, machine.most)
    at_edge = ahead.met if not ahead.steps else None
    # A leg that ends in the open says what the pace is. One that ends at a check does not.
    pace = pace_after(machine, end)
    if not machine.committed and not isinstance(at_edge, Hazard | Gap):
        pace = pace_of(machine.speed, end.moved)

    def run(play: Play) -> None:
        get_under_way(play, machine)
        play.change(machine, pace=pace)
        drive(play, course, "moves")

    summary = f"{course.length} ft at {pace} pace"
    summary += f", to a height of {end.height} ft" if end.height != machine.height else ""
    summary += f", up to {at_edge.name}" if at_edge else ""
    return Plan(
        run,
        summary=f"{summary}.",
        warning=flight_warning(state, end) or owed_warning(state, end),
        marks=lambda: course_marks(state, course),
        headings=lambda: [machine.heading],
    )


def colliding_leg(state: Encounter, course: Course, why: str) -> Plan:
    """`why` it cannot get past instead."""
    machine, met = course.machine, course.met
    assert met is not None

    def run(play: Play) -> None:
        get_under_way(play, machine)
        play.change(machine, pace=machine.pace)
        if drive(play, course, "moves"):
            plough_into(play, course)
            if not play.now(machine).halted:
                run_on(play, machine, course.total, "moves")

    return Plan(
        run,
        collision_check(machine, met),
        machine,
        warning=f"{why}{machine.name} will hit {met.name}.",
        marks=lambda: course_marks(state, course, "bad"),
        headings=lambda: [machine.heading],
    )


def passing_leg(state: Encounter, course: Course, *, onward: bool) -> Plan:
    """Up to a hazard or a gap, and its check; then, if `onward`, the rest of the course."""
    machine, met, free = course.machine, course.met, reacts_freely(state)
    assert met is not None
    way = passage(state, course)
    require_mobile(state, machine, with_manoeuvre=not free)
    beyond = way.places[-1].but(
        manoeuvred=machine.manoeuvred or not free,
        committed=machine.committed or isinstance(met, Gap),
        pace=way.pace,
    )
    rest = Course(state, beyond, course.total if onward else 0)

    def run(play: Play) -> None:
        get_under_way(play, machine)
        play.change(machine, pace=machine.pace)
        if not drive(play, course, "moves"):
            return
        have_mishap(play, machine, way.run(play))
        now = play.now(machine)
        if onward and not now.halted and not play.state.is_out(now):
            drive(play, Course(play.state, now, course.total), "moves")

    stakes = "A miss by more than 5 hits it."
    if isinstance(met, Gap):
        stakes = f"A second check, at DC {JUMP_LANDING_DC}, keeps control on landing."
    ahead = f"{course.length} ft ahead" if course.steps else "directly ahead"
    return Plan(
        run,
        way.check,
        summary=f"{way.check.attempt.rule.title}: {met.name} is {ahead}. {stakes}",
        warning=flight_warning(state, rest.end) or owed_warning(state, rest.end),
        marks=lambda: path_marks(state, machine, [*course.places, *way.places, *rest.places]),
        headings=lambda: [machine.heading],
    )
