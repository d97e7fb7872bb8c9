"""The straight line that a machine follows, and the first thing that it meets there."""

from __future__ import annotations

from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from pyrules.encounter.geometry import SQUARE, STEPS, Box
from pyrules.encounter.rulesets.machinery.terrain import Gap, Hazard

if TYPE_CHECKING:
    from pyrules.encounter.rulesets.machinery.pieces import Machine
    from pyrules.encounter.state import Encounter
    from pyrules.encounter.units import Placed, Unit


class Step(NamedTuple):
    """One square of a move, counted from where the course began."""

    dx: int
    dy: int
    rise: int
    feet: int
    odd_diagonal: bool


@lru_cache(maxsize=256)
def _steps(heading: int, pitch: int, feet: int, depth: int, *, odd: bool) -> tuple[Step, ...]:
    """Ruling: a dive levels out once it has lost `depth`, just above the ground."""
    (east, south), steps = STEPS[heading], list[Step]()
    dx = dy = rise = covered = 0
    while True:
        slope = 0 if pitch < 0 and -rise >= depth else pitch
        if abs(slope) == 90:
            across, up = 0, SQUARE
        else:
            across = 2 * SQUARE if east and south and odd else SQUARE
            up = across if slope else 0
            dx, dy, odd = dx + east, dy + south, odd ^ bool(east and south)
        up = min(up, depth + rise) if slope < 0 else up
        rise += up if slope > 0 else -up
        covered += across + up
        if covered > feet:
            return tuple(steps)
        steps.append(Step(dx, dy, rise, covered, odd))


def hull_of(one: Box, other: Box) -> Box:
    """The smallest box that holds both."""
    return Box(
        min(one.west, other.west),
        min(one.north, other.north),
        max(one.east, other.east),
        max(one.south, other.south),
        min(one.bottom, other.bottom),
        max(one.top, other.top),
    )


def gap_boxes(state: Encounter) -> list[tuple[Placed, Box]]:
    """A gap catches whatever is in the lowest 5 ft, which no flyer in the air is."""
    return [(gap, gap.box._replace(top=SQUARE)) for gap in state.every(Gap)]


def things_in(state: Encounter, unit: Unit, room: Box) -> list[tuple[Placed, Box]]:
    """All that a unit could meet there, the worst first. It is past what it already stands in."""
    here = unit.box
    solids = [(p, box) for p, box in state.solids if room.overlaps(box) and p.id != unit.id]
    hazards = [(hazard, hazard.box) for hazard in state.every(Hazard)]
    loose = [
        (piece, box)
        for piece, box in (*gap_boxes(state), *hazards)
        if room.overlaps(box) and not here.overlaps(box)
    ]
    return solids + sorted(loose, key=lambda entry: _gravity(entry[0]))


def _gravity(piece: Placed) -> tuple[bool, int]:
    return isinstance(piece, Hazard), -piece.dc if isinstance(piece, Gap | Hazard) else 0


class Course:
    """Straight on, until the machine has covered `total` feet this turn or meets something.

    `entry` is the step that would take it into what it has `met`. It slips by `past` untouched.
    """

    def __init__(
        self, state: Encounter, machine: Machine, total: int, past: Placed | None = None
    ) -> None:
        self.machine, self.total = machine, total
        self.met: Placed | None = None
        self.entry: Step | None = None
        pitch = machine.pitch if machine.airborne else 0
        depth = max(0, machine.height - SQUARE) if pitch < 0 else 0
        self.steps = self.unhindered = _steps(
            machine.heading, pitch, total - machine.moved, depth, odd=machine.odd_diagonal
        )
        self.swept = start = machine.box
        if self.steps:
            self.swept = hull_of(start, start.shifted(*self.steps[-1][:3]))
            if near := things_in(state, machine, self.swept):
                self._stop_at(near, start, past)

    def _stop_at(self, near: list[tuple[Placed, Box]], start: Box, past: Placed | None) -> None:
        clear, beside = [], False
        for step in self.unhindered:
            box = start.shifted(step.dx, step.dy, step.rise)
            touched = [piece for piece, room in near if box.overlaps(room)]
            others = [piece for piece in touched if past is None or piece.id != past.id]
            if others:
                # With no room to get by, it stays short of both.
                if not beside and others == touched:
                    self.met, self.entry = others[0], step
                break
            beside = bool(touched)
            if not beside:
                clear.append(step)
        self.steps = tuple(clear)

    def at(self, step: Step) -> Machine:
        machine = self.machine
        return machine.but(
            x=machine.x + step.dx,
            y=machine.y + step.dy,
            height=machine.height + step.rise,
            moved=machine.moved + step.feet,
            odd_diagonal=step.odd_diagonal,
        )

    @property
    def length(self) -> int:
        return self.steps[-1].feet if self.steps else 0

    @cached_property
    def places(self) -> list[Machine]:
        return [self.at(step) for step in self.steps]

    @property
    def end(self) -> Machine:
        return self.at(self.steps[-1]) if self.steps else self.machine


def owed_course(state: Encounter, machine: Machine) -> Course | None:
    """What a machine that is bound to its pace has yet to cover."""
    if machine.moved >= machine.least or not machine.hp or state.grapples_on(machine):
        return None
    whole = Course(state, machine, machine.most)
    totals = (machine.moved + step.feet for step in whole.unhindered)
    enough = next((total for total in totals if total >= machine.least), machine.most)
    return Course(state, machine, enough) if whole.unhindered else None
