"""A fight: the present position, and the tree of steps that led to it and away from it.

The present position is the checkpoint. Steps can be reverted as well as applied, so opening a
fight or undoing an action touches only the steps nearby, and the rest can stay in storage.
"""

from collections.abc import Iterator
from os import urandom
from typing import NamedTuple
from zlib import crc32

from pyrules.encounter.audience import GM
from pyrules.encounter.decide import Decision
from pyrules.encounter.events import Event, apply, revert
from pyrules.encounter.state import Encounter
from pyrules.errors import Refusal

ROOT = 0


class Step(NamedTuple):
    """One action, or the part of one up to a pause. `stamp` names the position after it."""

    number: int
    parent: int
    stamp: str
    label: str
    events: tuple[Event, ...]
    paused: bool = False


class Future(NamedTuple):
    """A line of play that was undone and left. `tip` is its last step."""

    tip: int
    label: str


class StepNotLoaded(LookupError):  # noqa: N818 - a request to storage, not a fault
    def __init__(self, number: int) -> None:
        self.number = number


def new_id() -> str:
    return urandom(6).hex()


class Fight:
    """`steps` holds those that are loaded. `ahead` is the Redo stack, with the next step last."""

    def __init__(self, fight_id: str, state: Encounter, steps: dict[int, Step]) -> None:
        self.id = fight_id
        self.state = state
        self.steps = steps
        self.audience = GM
        self.cursor = ROOT
        self.step_count = 1
        self.ahead: list[int] = []
        self.futures: list[Future] = []

    @classmethod
    def begin(cls, state: Encounter, prologue: tuple[Event, ...] = ()) -> "Fight":
        """`prologue` is shown in the log, but has already happened and cannot be undone."""
        fight_id = new_id()
        return cls(fight_id, state, {ROOT: Step(ROOT, ROOT, fight_id[:8], "", prologue)})

    def step(self, number: int) -> Step:
        if number not in self.steps:
            raise StepNotLoaded(number)
        return self.steps[number]

    def lineage(self) -> Iterator[Step]:
        """The loaded steps behind the present position, latest first."""
        number = self.cursor
        while step := self.steps.get(number):
            yield step
            if number == ROOT:
                return
            number = step.parent

    def record(self, decision: Decision) -> None:
        parent = self.step(self.cursor)
        stamp = f"{crc32(f'{parent.stamp}{decision.events}'.encode()):08x}"
        paused = decision.state.pending is not None
        step = Step(self.step_count, self.cursor, stamp, decision.label, decision.events, paused)
        if self.ahead:
            self._leave_future(self.ahead[0], self.ahead[-1])
        self.steps[step.number] = step
        self.step_count += 1
        self.state, self.cursor, self.ahead = decision.state, step.number, []

    def undo(self) -> None:
        """Take back a whole action, with all its pauses."""
        if self.cursor == ROOT:
            raise Refusal("There is nothing to undo.")
        undone = [self.step(self.cursor)]
        while (parent := self.step(undone[-1].parent)).paused and parent.number != ROOT:
            undone.append(parent)
        self._move(undone, [])
        self.ahead += [step.number for step in undone]

    def redo(self) -> None:
        if not self.ahead:
            raise Refusal("There is nothing to redo.")
        redone = []
        for number in reversed(self.ahead):
            redone.append(self.step(number))
            if not redone[-1].paused:
                break
        self._move([], redone)
        del self.ahead[-len(redone) :]

    def revisit(self, tip: int) -> None:
        """Go to the end of a future that was left. The present line becomes one in its turn."""
        if tip not in (future.tip for future in self.futures):
            raise Refusal("That line of play is not in this encounter.")
        back: list[Step] = []
        forth: list[Step] = []
        here, there = self.cursor, tip
        while here != there:
            if here > there:
                back.append(self.step(here))
                here = back[-1].parent
            else:
                forth.append(self.step(there))
                there = forth[-1].parent
        left = [*self.ahead, *(step.number for step in back)]
        if left:
            self._leave_future(left[0], left[-1])
        self.futures = [future for future in self.futures if future.tip != tip]
        self._move(back, forth[::-1])
        self.ahead = []

    def _leave_future(self, tip: int, first: int) -> None:
        label = f"{self.step(first).label}, undone in round {self.state.clock.round}"
        self.futures.append(Future(tip, label))

    def _move(self, back: list[Step], forth: list[Step]) -> None:
        for step in back:
            self.state, self.cursor = revert(self.state, step.events), step.parent
        for step in forth:
            self.state, self.cursor = apply(self.state, step.events), step.number
