"""What an action is: who can take it, the ways to take it, and the plan for each."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, NamedTuple

from pyrules.encounter.piece import Piece, Ref
from pyrules.encounter.play import Check, Play
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit
from pyrules.errors import InputError, Refusal
from pyrules.fields import Json, Record


class Command(NamedTuple):
    """An action as plain data. Inputs name pieces by id."""

    action: str
    unit: int | None = None
    inputs: Mapping[str, Any] = {}


class Option(NamedTuple):
    """One button. Its inputs hold pieces, not their ids."""

    label: str = ""
    inputs: Mapping[str, Any] = {}
    row: str = ""
    target: Piece | None = None
    # In a row of settings, the one that is in force.
    chosen: bool = False


class Plan(NamedTuple):
    """A legal action, not yet taken. `run` rolls `check`, whose odds the page shows."""

    run: Callable[[Play], object]
    check: Check | None = None
    target: Unit | None = None
    summary: str = ""
    warning: str | None = None
    marks: Callable[[], list[Json]] = list
    headings: Callable[[], list[int]] = list


class Action:
    id: ClassVar[str]
    label: ClassVar[str]
    group: ClassVar[str] = ""
    # What it uses up: a key of the rule set's `effort_names`, or None if it is free.
    effort: ClassVar[str | None] = None
    # The class of piece that takes it. Without one it belongs to the table, and is on no panel.
    subject: ClassVar[type[Piece] | None] = None
    inputs: ClassVar[Record] = Record({})
    # The inputs that the user fills in. Options supply the others.
    asks: ClassVar[tuple[str, ...]] = ()
    # The GM's own hand: no player's move, and bound to no turn.
    by_gm: ClassVar[bool] = False
    listed: ClassVar[bool] = True

    def cost(self, state: Encounter) -> str:
        return state.rules.effort_names.get(self.effort or "", "")

    def applies(self, state: Encounter, unit: Any) -> bool:
        """Whether it is worth a place on this unit's panel, if only to say why it is refused."""
        return True

    def require(self, state: Encounter, unit: Any) -> None:
        """Raise Refusal if no option could be taken now."""

    def options(self, state: Encounter, unit: Any) -> Iterable[Option]:
        return (Option(),)

    def aim(self, state: Encounter, unit: Any, height: int | None) -> Json | None:
        """For an action that is aimed at a square: where it can go."""
        return None

    def plan(self, state: Encounter, unit: Any, *args: Any, **inputs: Any) -> Plan:
        """Raise Refusal if the rules forbid it. Called only after `require` has passed."""
        raise NotImplementedError

    def resolve(self, state: Encounter, unit: Piece | None, inputs: Json) -> Json:
        """Put pieces in the place of the ids among checked inputs."""
        resolved = dict(inputs)
        for name, value in inputs.items():
            field = self.inputs.fields[name]
            if isinstance(field, Ref) and value is not None:
                piece = state.pieces.get(value)
                if piece is None or not field.fits(unit, piece):
                    raise InputError("cannot be chosen for this", (name,))
                resolved[name] = piece
        return resolved

    def command(self, unit: Piece | None, inputs: Mapping[str, Any]) -> Command:
        ids = {name: v.id if isinstance(v, Piece) else v for name, v in inputs.items()}
        return Command(self.id, unit.id if unit else None, ids)


def find_action(state: Encounter, command: Command) -> tuple[Action, Piece | None]:
    action = state.rules.actions.get(command.action)
    if action is None:
        raise Refusal(f"{state.rules.title} has no action called {command.action[:40]!r}.")
    if action.subject is None:
        return action, None
    unit = state.get(command.unit, Piece)
    if not isinstance(unit, action.subject):
        raise Refusal(f"{action.label} is not something that {unit.name} can do.")
    return action, unit


def plan_for(state: Encounter, command: Command) -> Plan:
    action, unit = find_action(state, command)
    action.require(state, unit)
    if not action.applies(state, unit):
        raise Refusal(f"{action.label} does not apply{f' to {unit.name}' if unit else ''} now.")
    inputs = action.resolve(state, unit, action.inputs.parse(command.inputs))
    return lawful_plan(state, action, unit, inputs)


def lawful_plan(state: Encounter, action: Action, unit: Piece | None, inputs: Json) -> Plan:
    plan = action.plan(state, unit, **inputs)
    if plan.check:
        plan.check.attempt.chance  # noqa: B018 - the rule itself may refuse
    return plan


def suits(state: Encounter, action: Action, piece: Piece) -> bool:
    return isinstance(piece, action.subject or ()) and action.applies(state, piece)


def actions_of(state: Encounter, piece: Piece) -> list[Action]:
    actions = state.rules.actions.values()
    return [action for action in actions if action.listed and suits(state, action, piece)]
