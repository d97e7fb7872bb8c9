"""The autopilot's two jobs: to play the present turn, or to say how it would."""

from collections.abc import Callable
from typing import NamedTuple

from pyrules.autopilot.luck import hopeful_dice
from pyrules.autopilot.sight import seen_by
from pyrules.autopilot.tactics import tactician_for
from pyrules.autopilot.turn import END_TURN, Turn, usual_choice
from pyrules.dice.rolling import Dice
from pyrules.encounter import display
from pyrules.encounter.action import plan_for
from pyrules.encounter.decide import Decision, decide
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit
from pyrules.errors import Refusal
from pyrules.fields import Json

Player = Callable[[Turn], None]


class Suggestion(NamedTuple):
    reason: str
    marks: list[Json]


def require_no_question(state: Encounter) -> None:
    if state.pending:
        raise Refusal("Answer the open question first, or undo the action that asks it.")


def play_turn(state: Encounter, dice: Dice, player: Player | None = None) -> Decision:
    """Whoever's turn it is, up to the start of the next. With no turn begun, it begins one."""
    require_no_question(state)
    if state.active is None:
        return decide(state, END_TURN, dice, usual_choice)
    turn = Turn(state, state.active, dice)
    (player or tactician_for(state.rules.id).play)(turn)
    return turn.finish()


def suggest(state: Encounter) -> Suggestion:
    """The turn as it would go if its checks came off."""
    require_no_question(state)
    unit = state.active
    if unit is None:
        raise Refusal("It is nobody's turn yet. Roll initiative first.")
    before = seen_by(state, unit)
    turn = Turn(before, unit, hopeful_dice)
    tactician_for(state.rules.id).play(turn)
    marks: list[Json] = []
    for command, decision in zip(turn.commands, turn.decisions, strict=True):
        marks += [m for m in plan_for(before, command).marks() if m["type"] in ("path", "line")]
        before = decision.state
    end = before.get(unit.id, Unit)
    if end.aboard is None and (end.box, end.heading) != (unit.box, unit.heading):
        marks.append(display.ghost(end.id, end.x, end.y, end.heading, end.height))
    return Suggestion(f"{unit.name}: {_sentence(turn.reasons)}.", marks)


def _sentence(reasons: list[str]) -> str:
    if len(reasons) < 2:
        return reasons[0] if reasons else "has nothing better to do than wait"
    return f"{', '.join(reasons[:-1])}, then {reasons[-1]}"
