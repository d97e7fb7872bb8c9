"""From a command to its events: at once, or after pauses for dice and choices."""

from collections.abc import Sequence
from typing import NamedTuple

from pyrules.dice.rolling import Dice
from pyrules.encounter.action import Command, plan_for
from pyrules.encounter.display import Point
from pyrules.encounter.events import Change, Event, apply
from pyrules.encounter.play import Chooser, Paused, Play
from pyrules.encounter.questions import ChoiceWanted, DiceWanted, Question
from pyrules.encounter.state import Encounter
from pyrules.encounter.table import PENDING, Pending
from pyrules.encounter.victory import announce_result
from pyrules.errors import InputError, Refusal
from pyrules.fields import Json


class Decision(NamedTuple):
    """`events` lead to `state`. If that has a pending action, nothing else has changed yet."""

    label: str
    events: tuple[Event, ...]
    state: Encounter
    trails: Sequence[tuple[int, Sequence[Point]]] = ()


class Interruption(NamedTuple):
    """How far a pending action has come, for the table to look at while it answers."""

    question: Question
    state: Encounter
    events: tuple[Event, ...]


def decide(
    state: Encounter, command: Command, dice: Dice | None, chooser: Chooser | None = None
) -> Decision:
    """Without `dice` each roll is asked for; without a `chooser`, each choice."""
    if state.pending:
        raise Refusal("Answer the open question first, or undo the action that asks it.")
    return _attempt(state, command, Play(state, dice, (), chooser), typed=dice is None)


def interruption(state: Encounter) -> Interruption | None:
    if state.pending is None:
        return None
    before, command, _ = _without_pending(state, state.pending)
    play = Play(before, None, state.pending.answers)
    try:
        plan_for(before, command).run(play)
    except Paused as paused:
        return Interruption(paused.question, play.state, tuple(play.events))
    raise Refusal("The waiting action has nothing left to ask.")


def answer(state: Encounter, reply: Json, dice: Dice) -> Decision:
    """`reply` has a `choice`, typed `faces`, or `auto` for the app to roll "one" or the "rest"."""
    pending, interrupted = state.pending, interruption(state)
    if pending is None or interrupted is None:
        raise Refusal("No question is waiting for an answer.")
    given = _read_reply(interrupted.question, reply, dice)
    typed = pending.typed and reply.get("auto") != "rest"
    before, command, resumed = _without_pending(state, pending)
    play = Play(before, None if typed else dice, (*pending.answers, given))
    decision = _attempt(before, command, play, typed=typed)
    return decision._replace(events=(resumed, *decision.events))


def _read_reply(question: Question, reply: Json, dice: Dice) -> object:
    if isinstance(question, ChoiceWanted):
        return question.read(reply.get("choice"))
    if reply.get("auto"):
        return list(dice(question.throw))
    try:
        return list(DiceWanted.read(question, reply.get("faces", "")))
    except InputError as error:
        raise InputError(error.problem, ("faces",)) from None


def _attempt(state: Encounter, command: Command, play: Play, *, typed: bool) -> Decision:
    plan = plan_for(state, command)
    label = state.rules.actions[command.action].label
    try:
        plan.run(play)
    except Paused:
        pending = Pending(
            id=PENDING,
            name=label,
            action=command.action,
            unit=command.unit,
            inputs=dict(command.inputs),
            answers=tuple(play.answers),
            typed=typed,
        )
        events = (Event("upkeep", {}, {}, (Change(PENDING, None, pending.to_json()),)),)
        return Decision(label, events, apply(state, events))
    announce_result(play)
    play.finish()
    return Decision(label, tuple(play.events), play.state, play.trails)


def _without_pending(state: Encounter, pending: Pending) -> tuple[Encounter, Command, Event]:
    resumed = Event("upkeep", {}, {}, (Change(PENDING, pending.to_json(), None),))
    return apply(state, (resumed,)), Command(pending.action, pending.unit, pending.inputs), resumed
