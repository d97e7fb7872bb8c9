"""Ordinary movement: picking a pace, and going straight on."""

from collections.abc import Iterator, Sequence

from pyrules.encounter.action import Action, Option, Plan
from pyrules.encounter.d20.stall import stall_warning
from pyrules.encounter.geometry import COMPASS, SQUARE
from pyrules.encounter.play import Play
from pyrules.encounter.reach import LONGEST_LEG
from pyrules.encounter.rulesets.machinery.course import Course, Step
from pyrules.encounter.rulesets.machinery.legs import (
    colliding_leg,
    course_marks,
    open_leg,
    passing_leg,
)
from pyrules.encounter.rulesets.machinery.manoeuvre import (
    pace_after,
    require_control,
    require_mobile,
)
from pyrules.encounter.rulesets.machinery.pace import ORDER, longest
from pyrules.encounter.rulesets.machinery.pieces import Machine
from pyrules.encounter.rulesets.machinery.terrain import Gap, Hazard
from pyrules.encounter.state import Encounter
from pyrules.encounter.travel import DESTINATION
from pyrules.errors import Refusal
from pyrules.fields import Choice, Flag, Json, Maybe, Record, Whole
from pyrules.rules.machinery_tables import PACES, jump_modifier, turn_modifier


class SetPace(Action):
    id = "pace"
    label = "Pace"
    group = "Move"
    subject = Machine
    inputs = Record({"pace": Choice("Pace", PACES)})

    def require(self, state: Encounter, machine: Machine) -> None:
        require_control(state, machine)
        require_mobile(state, machine)
        if machine.committed:
            raise Refusal(f"A check has bound {machine.name} to {machine.pace} pace this round.")

    def options(self, state: Encounter, machine: Machine) -> Iterator[Option]:
        for pace in ORDER[: ORDER.index(machine.top_pace) + 1]:
            yield Option(PACES[pace], {"pace": pace}, chosen=pace == machine.pace)

    def plan(self, state: Encounter, machine: Machine, pace: str) -> Plan:
        feet, last = longest(machine.speed, pace), machine.last_pace
        if pace == machine.pace:
            raise Refusal(f"That is the pace of {machine.name} already.")
        if pace == "double" and not machine.boosted:
            raise Refusal("Double pace starts with a Double Move.")
        if feet < machine.moved:
            raise Refusal(f"{machine.name} has already covered {machine.moved} ft.")

        def run(play: Play) -> None:
            play.change(machine, pace=pace)
            play.tell("pace", unit=machine, pace=pace)

        summary = f"Up to {feet} ft. Turns {turn_modifier(last, pace):+}"
        jumps = "" if machine.flies or not feet else f", jumps {jump_modifier(last, pace):+}"
        return Plan(
            run,
            summary=f"{summary}{jumps}.".replace("-", "−"),
            warning=None if feet else stall_warning(state, machine),
            marks=lambda: course_marks(state, Course(state, machine, feet)),
        )


def _squares(label: str, machine: Machine, steps: Sequence[Step]) -> Json:
    west, north = min(0, steps[-1].dx), min(0, steps[-1].dy)
    columns, bits = abs(steps[-1].dx) + 1, 0
    for step in steps:
        bits |= 1 << (step.dy - north) * columns + step.dx - west
    corner = {"x": machine.x + west, "y": machine.y + north}
    return {"label": label, "columns": columns, "bits": f"{bits:x}", **corner}


class Drive(Action):
    """A leg is given in `feet`, or by its last square. One past a hazard or gap makes its check."""

    id = "move"
    label = "Move"
    group = "Move"
    subject = Machine
    effort = "move"
    inputs = Record(
        {
            **DESTINATION.fields,
            "x": Maybe(Whole("Column")),
            "y": Maybe(Whole("Row")),
            "feet": Maybe(Whole("Distance", low=SQUARE, unit="ft")),
            "through": Flag("Hit what is in the way", False),
        }
    )

    def require(self, state: Encounter, machine: Machine) -> None:
        require_control(state, machine)
        require_mobile(state, machine)
        course = Course(state, machine, machine.most)
        if not course.unhindered:
            raise Refusal(f"{machine.name} has no movement left at this pace.")
        if course.met and not course.steps and not isinstance(course.met, Hazard | Gap):
            raise Refusal(f"{course.met.name} is directly ahead.")

    def options(self, state: Encounter, machine: Machine) -> Iterator[Option]:
        course, offered = Course(state, machine, machine.most), 0
        paces = [machine.pace] if machine.committed else ORDER[1:]
        for pace in paces:
            left = longest(machine.speed, pace) - machine.moved
            feet = max((step.feet for step in course.unhindered if step.feet <= left), default=0)
            if offered < feet <= course.length:
                offered = feet
                yield Option(f"{feet} ft", {"feet": feet})
        if course.met and course.length > offered:
            label = f"{course.length} ft, up to {course.met.name}"
            yield Option(label, {"feet": course.length})
        if isinstance(course.met, Hazard) and course.entry:
            feet = max(course.entry.feet, longest(machine.speed, machine.pace) - machine.moved)
            yield Option(f"Hit {course.met.name}", {"feet": feet, "through": True})

    def aim(self, state: Encounter, machine: Machine, height: int | None) -> Json | None:
        steps = [step for step in self._aimable(state, machine) if step.dx or step.dy]
        tiers, shown = [], 0
        for pace in [machine.pace] if machine.committed else ORDER[1:]:
            left = longest(machine.speed, pace) - machine.moved
            within = [step for step in steps[:LONGEST_LEG] if step.feet <= left]
            if len(within) > shown:
                shown = len(within)
                tiers.append(_squares(f"{PACES[pace]} pace", machine, within))
        return {"reach": tiers, "height": None} if tiers else None

    def _aimable(self, state: Encounter, machine: Machine) -> Sequence[Step]:
        """One may aim beyond a hazard or a gap, but not beyond anything solid."""
        course = Course(state, machine, machine.most)
        return course.unhindered if isinstance(course.met, Hazard | Gap) else course.steps

    def _feet_to(self, state: Encounter, machine: Machine, x: int | None, y: int | None) -> int:
        if x is None or y is None:
            raise Refusal("Give a distance, or a square to move to.")
        course, offset = Course(state, machine, machine.most), (x - machine.x, y - machine.y)
        step = next((step for step in course.unhindered if step[:2] == offset), None)
        if step is None:
            raise Refusal(
                f"{machine.name} goes straight {COMPASS[machine.heading]}, for"
                f" {machine.most - machine.moved} ft at most. Only a Turn changes its heading."
            )
        if course.met and step not in self._aimable(state, machine):
            raise Refusal(f"{course.met.name} is in the way.")
        return step.feet

    def plan(
        self,
        state: Encounter,
        machine: Machine,
        *,
        x: int | None = None,
        y: int | None = None,
        heading: int | None = None,
        height: int | None = None,
        feet: int | None = None,
        through: bool = False,
    ) -> Plan:
        if heading not in (None, machine.heading):
            raise Refusal("Only a Turn, at the start of the move, changes a machine's heading.")
        total = machine.moved + (feet or self._feet_to(state, machine, x, y))
        if total > machine.most:
            raise Refusal(f"{machine.name} has {machine.most - machine.moved} ft of movement left.")
        course = Course(state, machine, total)
        if height not in (None, machine.height, course.end.height):
            raise Refusal("Only a Climb or Dive, at the start of the move, changes its height.")
        if not course.unhindered:
            raise Refusal("That is less than the next square costs.")
        if course.met is None:
            return open_leg(state, course)
        if not through and not isinstance(course.met, Hazard | Gap):
            raise Refusal(f"{course.met.name} is in the way.")
        # It comes up to the thing at the pace that the whole leg takes.
        paced = machine.but(pace=pace_after(machine, course.at(course.unhindered[-1])))
        course = Course(state, paced, total)
        if through:
            return colliding_leg(state, course, "")
        try:
            return passing_leg(state, course, onward=True)
        except Refusal as refusal:
            return colliding_leg(state, course, f"{refusal} ")
