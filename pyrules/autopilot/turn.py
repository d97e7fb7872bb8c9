"""One unit's turn in the autopilot's hands: what it sees, what it has done, and why."""

from typing import Any

from pyrules.autopilot.sight import seen_by
from pyrules.autopilot.temperament import temperament_of
from pyrules.dice.rolling import Dice
from pyrules.encounter.action import Command, Option, Plan, lawful_plan, suits
from pyrules.encounter.audience import has_secrets
from pyrules.encounter.decide import Decision, decide
from pyrules.encounter.display import Point
from pyrules.encounter.piece import Piece
from pyrules.encounter.questions import ChoiceWanted
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit
from pyrules.errors import Refusal

END_TURN = Command("end_turn")


def usual_choice(state: Encounter, question: ChoiceWanted) -> str:
    return next(iter(question.choices))


def merged(label: str, decisions: list[Decision]) -> Decision:
    """Several decisions in a row as one, which one Undo takes back."""
    events = tuple(event for decision in decisions for event in decision.events)
    trails: dict[int, list[Point]] = {}
    for decision in decisions:
        for unit, points in decision.trails:
            trails.setdefault(unit, []).extend(points)
    return Decision(label, events, decisions[-1].state, list(trails.items()))


class Turn:
    """Tactics read `state` and plan against it. Only `take` meets the whole truth."""

    def __init__(self, state: Encounter, unit: Unit, dice: Dice) -> None:
        self.temperament = temperament_of(unit)
        self.decisions: list[Decision] = []
        self.commands: list[Command] = []
        self.reasons: list[str] = []
        self._unit_id, self._dice = unit.id, dice
        self._has_secrets = has_secrets(state)
        self._winner = state.clock.winner
        self._arrive_at(state)

    @property
    def over(self) -> bool:
        """Whether the turn has passed, or has just settled the fight."""
        clock = self._truth.clock
        return clock.active != self._unit_id or clock.winner not in (None, self._winner)

    def options(self, action_id: str, unit: Piece) -> list[Option]:
        action = self.state.rules.actions[action_id]
        if not self.allows(action_id, unit):
            return []
        return list(action.options(self.state, self.state.pieces[unit.id]))

    def allows(self, action_id: str, unit: Piece) -> bool:
        action, unit = self.state.rules.actions[action_id], self.state.pieces[unit.id]
        if not suits(self.state, action, unit):
            return False
        try:
            action.require(self.state, unit)
        except Refusal:
            return False
        return True

    def plan(self, action_id: str, unit: Piece, /, **inputs: Any) -> Plan | None:
        """For an action that `allows` has passed. None if these inputs are refused."""
        action, unit = self.state.rules.actions[action_id], self.state.pieces[unit.id]
        try:
            return lawful_plan(self.state, action, unit, action.inputs.defaults | inputs)
        except Refusal:
            return None

    def take(self, action_id: str, unit: Piece, reason: str = "", /, **inputs: Any) -> bool:
        """False if it is refused, as it may be for a cause that this side cannot see."""
        if self.over:
            return False
        try:
            self._decide(self.state.rules.actions[action_id].command(unit, inputs))
        except Refusal:
            return False
        if reason and reason not in self.reasons:
            self.reasons.append(reason)
        return True

    def finish(self) -> Decision:
        """End the turn, and return all of it."""
        if not self.over:
            self._decide(END_TURN)
        return merged("Autopilot turn", self.decisions)

    def _decide(self, command: Command) -> None:
        decision = decide(self._truth, command, self._dice, usual_choice)
        self.commands.append(command)
        self.decisions.append(decision)
        self._arrive_at(decision.state)

    def _arrive_at(self, state: Encounter) -> None:
        self._truth = state
        self.unit = state.get(self._unit_id, Unit)
        self.state = seen_by(state, self.unit) if self._has_secrets else state
