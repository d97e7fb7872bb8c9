"""Where a mishap will take a machine next, for the board and for the End turn button."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from pyrules.encounter import display
from pyrules.encounter.geometry import SQUARE, STEPS, turned
from pyrules.encounter.rulesets.machinery.course import Course
from pyrules.rules import machinery
from pyrules.rules.machinery_tables import MISHAPS

if TYPE_CHECKING:
    from pyrules.encounter.rulesets.machinery.pieces import Machine
    from pyrules.encounter.state import Encounter
    from pyrules.fields import Json
    from pyrules.rules.rule import Attempt

SLIPS = {"left": -90, "right": 90}


def next_drift(machine: Machine) -> Attempt[Any]:
    steady = machine.mishap in ("spin", "slide")
    speed = machine.speed if steady else machine.going
    return machinery.drift.given(mishap=machine.mishap, speed=speed)


def next_speed(state: Encounter, machine: Machine) -> int:
    """No mishap moves a machine that is stopped, or one that is held."""
    if not machine.going or not machine.hp or machine.stalled or state.grapples_on(machine):
        return 0
    return int(min(next_drift(machine).weights("speed")[0]))


def slipped(machine: Machine, way: str) -> Machine:
    dx, dy = STEPS[turned(machine.heading, SLIPS[way])]
    return machine.but(x=machine.x + dx, y=machine.y + dy)


def _coming_courses(state: Encounter, machine: Machine) -> list[Course]:
    """Each line that its next forced move may follow."""
    speed = next_speed(state, machine)
    if not speed:
        return []
    if machine.halted or state.clock.active != machine.id:
        machine = machine.but(moved=0, odd_diagonal=False, pitch=0)
    starts = [machine]
    if machine.mishap == "skid":
        starts = [slipped(machine, way) for way in SLIPS]
    elif machine.mishap == "wild_spin":
        starts = [machine.but(heading=heading) for heading in STEPS]
    return [Course(state, start, speed) for start in starts]


def drift_marks(state: Encounter, machine: Machine) -> list[Json]:
    courses, marks = _coming_courses(state, machine), []
    first_clear = next((course for course in courses if not course.met), None)
    for course in courses:
        points = [place.box.centre for place in (machine, course.machine, course.end)]
        label = "Collision" if course.met else ""
        if course is first_clear:
            label = f"{MISHAPS[machine.mishap or ''].label}, {course.total} ft"
        marks.append(
            display.path(list(dict.fromkeys(points)), "bad" if course.met else "warn", label)
        )
    return marks


def drift_warning(state: Encounter, machine: Machine) -> str | None:
    courses = _coming_courses(state, machine)
    if not courses:
        return None
    feet = max(0, courses[0].total - machine.moved)
    how = {
        "skid": f"slip {SQUARE} ft to one side and skid {feet} ft",
        "wild_spin": f"spin {feet} ft in a random direction",
    }.get(machine.mishap or "", f"go straight on for {feet} ft")
    names = " or ".join(dict.fromkeys(course.met.name for course in courses if course.met))
    surely = all(course.met for course in courses)
    into = f", {'into' if surely else 'perhaps into'} {names}" if names else ""
    return f"{machine.name} will {how}{into}."
