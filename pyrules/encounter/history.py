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
from pyrules.fields import Json

ROOT = 0
MOST_HANDOVERS = 8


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


class Handover(NamedTuple):
    """A position that was sent or received, and so one that another copy may stand at.

    It lies within `step`, with `later` of that step's events still to come.
    """

    step: int
    stamp: str
    later: int = 0
    received: bool = False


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
        self.handovers: list[Handover] = []
        self.attachments: Json = {}

    @classmethod
    def begin(
        cls, state: Encounter, prologue: tuple[Event, ...] = (), fight_id: str = ""
    ) -> "Fight":
        """`prologue` is shown in the log, but has already happened and cannot be undone."""
        fight_id = fight_id or new_id()
        return cls(fight_id, state, {ROOT: Step(ROOT, ROOT, fight_id[:8], "", prologue)})

    @property
    def stamp(self) -> str:
        return self.step(self.cursor).stamp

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

    def steps_back(self) -> Iterator[Step]:
        """All steps behind the present position, latest first, loaded or not."""
        step = self.step(self.cursor)
        yield step
        while step.number != ROOT:
            step = self.step(step.parent)
            yield step

    def record(self, decision: Decision) -> None:
        stamp = f"{crc32(f'{self.stamp}{decision.events}'.encode()):08x}"
        self.extend(decision.label, decision.events, stamp, decision.state)

    def extend(
        self, label: str, events: tuple[Event, ...], stamp: str, state: Encounter | None = None
    ) -> None:
        """`state` is where the events lead, if that is known already."""
        state = state or apply(self.state, events)
        step = Step(self.step_count, self.cursor, stamp, label, events, state.pending is not None)
        if self.ahead:
            self._leave_future(self.ahead[0], self.ahead[-1])
            self.handovers = self.ancestry()
        self.steps[step.number] = step
        self.step_count += 1
        self.state, self.cursor, self.ahead = state, step.number, []

    def ancestry(self) -> list[Handover]:
        """The handovers at or behind the present position, oldest first."""
        return [handover for handover in self.handovers if handover.step <= self.cursor]

    def hand_over(self, *, received: bool = False) -> None:
        self.note(Handover(self.cursor, self.stamp, 0, received))

    def note(self, handover: Handover) -> None:
        """The latest one received is always kept: whoever sent it is waiting there."""
        known = [h for h in self.handovers if h.stamp == handover.stamp]
        if known and (known[0].received or not handover.received):
            return
        kept = [h for h in self.handovers if h not in known] + [handover]
        kept.sort(key=lambda h: (h.step, -h.later))
        if len(kept) > MOST_HANDOVERS:
            waiting = [h for h in kept if h.received][-1:]
            kept.remove(next(h for h in kept if h not in waiting))
        self.handovers = kept

    def undo(self) -> None:
        """Take back a whole action, with all its pauses."""
        if self.cursor == ROOT:
            raise Refusal("There is nothing to undo.")
        undone = [self.step(self.cursor)]
        while (parent := self.step(undone[-1].parent)).paused and parent.number != ROOT:
            undone.append(parent)
        self.state, self.cursor = self._after(undone, []), parent.number
        self.ahead += [step.number for step in undone]

    def redo(self) -> None:
        if not self.ahead:
            raise Refusal("There is nothing to redo.")
        redone = []
        for number in reversed(self.ahead):
            redone.append(self.step(number))
            if not redone[-1].paused:
                break
        self.state, self.cursor = self._after([], redone), redone[-1].number
        del self.ahead[-len(redone) :]

    def revisit(self, tip: int) -> None:
        """Go to the end of a future that was left. The present line becomes one in its turn."""
        if tip not in (future.tip for future in self.futures):
            raise Refusal("That line of play is not in this encounter.")
        self.go_to(tip)

    def go_to(self, number: int) -> None:
        back, forth = self._way_to(number)
        state = self._after(back, forth)
        fork = back[-1].parent if back else self.cursor
        left = [*self.ahead, *(step.number for step in back)]
        if left:
            self._leave_future(left[0], left[-1])
        self.futures = [future for future in self.futures if future.tip != number]
        self.handovers = [handover for handover in self.handovers if handover.step <= fork]
        self.state, self.cursor, self.ahead = state, number, []

    def position_at(self, number: int) -> Encounter:
        return self._after(*self._way_to(number))

    def _way_to(self, number: int) -> tuple[list[Step], list[Step]]:
        """The steps to take back, and then those to take."""
        back: list[Step] = []
        forth: list[Step] = []
        here, there = self.cursor, self.step(number).number
        while here != there:
            if here > there:
                back.append(self.step(here))
                here = back[-1].parent
            else:
                forth.append(self.step(there))
                there = forth[-1].parent
        return back, forth[::-1]

    def _leave_future(self, tip: int, first: int) -> None:
        label = f"{self.step(first).label}, undone in round {self.state.clock.round}"
        self.futures.append(Future(tip, label))

    def _after(self, back: list[Step], forth: list[Step]) -> Encounter:
        state = revert(self.state, [event for step in reversed(back) for event in step.events])
        return apply(state, [event for step in forth for event in step.events])
