"""Machinery: how far to go along each straight line, and what that is worth."""

from typing import NamedTuple

from pyrules.autopilot import odds
from pyrules.autopilot.outlook import Outlook, Spot
from pyrules.autopilot.turn import Turn
from pyrules.autopilot.ways import crosses
from pyrules.encounter.geometry import SQUARE, STEPS
from pyrules.encounter.rulesets.machinery.collisions import collision_check
from pyrules.encounter.rulesets.machinery.course import Course
from pyrules.encounter.rulesets.machinery.pace import longest
from pyrules.encounter.rulesets.machinery.pieces import Machine

# What it is reckoned to cost to face a wall at close quarters, and to fall out of the air.
BOXED_IN = 0.4
STALL = 3
# What it is worth to a rammer to have a foe in its lane, with room to get up speed.
LINED_UP = 0.3


class Run(NamedTuple):
    worth: float
    end: Machine
    spot: Spot


def machine_of(turn: Turn) -> Machine:
    return turn.state.get(turn.unit.id, Machine)


class Runs:
    """`own` are the pilot's weapons, which a manoeuvre keeps him from firing."""

    def __init__(self, outlook: Outlook, own: tuple[int, ...]) -> None:
        self.outlook, self.own = outlook, own
        self._courses: dict[object, Course] = {}
        self._runs: dict[object, Run] = {}
        self._spots: dict[tuple[int, int, int], Spot] = {}
        self._turns: list[tuple[str, int]] = []

    def forget(self) -> None:
        """Call it when the position has changed."""
        self._courses, self._runs = {}, {}

    def loss(self, harm: float) -> float:
        return min(1, harm / self.outlook.turn.unit.hp) * self.outlook.stake

    def course(self, machine: Machine, heading: int) -> Course:
        """As far as any pace could take it."""
        key = (heading, machine.moved, machine.pitch, machine.boosted)
        if key not in self._courses:
            feet = longest(machine.speed, "double" if machine.boosted else "full")
            self._courses[key] = Course(self.outlook.turn.state, machine.but(heading=heading), feet)
        return self._courses[key]

    def best(self, machine: Machine, heading: int | None = None, *, may_fire: bool = False) -> Run:
        """The best place to stop, of those that its pace allows."""
        heading = machine.heading if heading is None else heading
        least, most = machine.least, machine.most
        key = (heading, machine.moved, machine.pitch, least, most, may_fire)
        if key not in self._runs:
            course = self.course(machine, heading)
            steps = [step for step in course.steps if least <= machine.moved + step.feet <= most]
            picks = steps[:: -max(3, len(steps) // 4)]
            ends = [course.at(step) for step in dict.fromkeys([*picks, *steps[:1]])]
            if least <= machine.moved:
                ends.append(course.machine)
            runs = [self.stop(end, may_fire=may_fire) for end in ends]
            self._runs[key] = (
                max(runs, key=lambda run: run.worth) if runs else self._crash(machine, course)
            )
        return self._runs[key]

    def stop(self, end: Machine, *, may_fire: bool) -> Run:
        outlook, errand = self.outlook, self.outlook.errand
        x, y, heading, place = end.x, end.y, end.heading, (end.x, end.y, end.height)
        spot = self._spots.get(place) or self._spots.setdefault(place, outlook.at(*place))
        worth = spot.worth(heading, () if may_fire else self.own)
        worth += errand.progress(x, y) + errand.bearing(x, y, heading)
        if outlook.charging and self._in_lane(end, outlook.stride):
            worth += LINED_UP
        must_fly_on = end.airborne and not end.hovers
        if must_fly_on or errand.way:
            worth -= BOXED_IN * errand.crowding(x, y, heading, outlook.stride // 2)
        return Run(worth - STALL * (must_fly_on and not end.moved), end, spot)

    def _in_lane(self, end: Machine, squares: int) -> bool:
        dx, dy = STEPS[end.heading]
        line = [(end.x + dx * n, end.y + dy * n) for n in (3 + end.span, squares)]
        return any(crosses(foe.box, end.span, line[0], line[1]) for foe in self.outlook.foes)

    def _crash(self, machine: Machine, course: Course) -> Run:
        """Its pace binds it to go on into something."""
        run = self.stop(course.end, may_fire=False)
        harm = odds.harm_dealt(collision_check(machine, course.met).attempt) if course.met else 0
        return run._replace(worth=run.worth - self.loss(harm) - 1 - STALL * machine.airborne)

    def needs_no_turn(self, straight: Run) -> bool:
        """Whether going straight on does so well that turns are not worth weighing."""
        outlook, end = self.outlook, straight.end
        if outlook.errand.way:
            gain = outlook.errand.progress(end.x, end.y) / outlook.temperament.haste
            return gain * outlook.stride * SQUARE > 0.9 * machine_of(outlook.turn).most
        shots = straight.spot.shots(end.heading)
        return any(shots[slot] > 0.6 for slot in self.own) and end.moved > 0

    def turns_worth_trying(self) -> list[tuple[str, int]]:
        """Those towards where it wants to face, and the gentle ones that get round things."""
        if not self._turns:
            outlook, machine = self.outlook, machine_of(self.outlook.turn)
            x, y, errand = machine.x, machine.y, outlook.errand
            aim = outlook.at(x, y, machine.height).aim
            if errand.way:
                aim = max(STEPS, key=lambda heading: errand.bearing(x, y, heading))
            rights = [(aim - machine.heading) % 360, 45, 315]
            if (
                errand.crowding(x, y, machine.heading, 3)
                or len(self.course(machine, machine.heading).steps) < 2
            ):
                rights += [90, 270, 180]
            self._turns = [
                ("right", right) if right <= 180 else ("left", 360 - right)
                for right in dict.fromkeys(rights)
                if right
            ]
        return self._turns

    def passes_a_foe(self) -> bool:
        """A quick test for whether a ram could be on."""
        machine = machine_of(self.outlook.turn)
        end = self.course(machine, machine.heading).end
        line = ((machine.x - 1, machine.y - 1), (end.x - 1, end.y - 1))
        return any(crosses(foe.box, machine.span + 2, *line) for foe in self.outlook.foes)
