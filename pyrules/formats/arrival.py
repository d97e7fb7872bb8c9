"""What a link or a file means for the encounters that are already here."""

from pyrules.encounter.events import Change, Event
from pyrules.encounter.history import ROOT, Fight, Handover
from pyrules.encounter.state import Encounter


def is_same(known: Fight, arrival: Fight) -> bool:
    return known.stamp == arrival.stamp and known.state == arrival.state


def is_later(known: Fight, arrival: Fight) -> bool:
    if known.stamp == arrival.stamp or known.state.rules is not arrival.state.rules:
        return False
    for step in arrival.lineage():
        if step.stamp == known.stamp:
            return arrival.position_at(step.number) == known.state
    return any(handover.stamp == known.stamp for handover in arrival.ancestry())


def find_position(known: Fight, arrival: Fight) -> int | None:
    """The step after which the known fight stood as the arrival does. It needs every step."""
    for number in reversed(range(known.step_count)):
        if known.step(number).stamp == arrival.stamp and known.position_at(number) == arrival.state:
            return number
    return None


def brings_more_history(known: Fight, arrival: Fight) -> bool:
    """A file does, when the fight here began from a link."""
    first = arrival.steps[ROOT].stamp
    numbers = range(known.step_count)
    return arrival.step_count > 1 and all(known.step(n).stamp != first for n in numbers)


def carry_forward(known: Fight, arrival: Fight) -> None:
    """Add the arrival's own steps where it has them, and one step for the moves before those."""
    line = list(arrival.lineage())[::-1]
    start = next((i for i, step in enumerate(line) if step.stamp == known.stamp), None)
    if start is None:
        since = next(h for h in arrival.ancestry() if h.stamp == known.stamp)
        start = next((i for i, step in enumerate(line) if step.number == since.step), 0)
        _leap(known, arrival, since, line[start].number)
    for step in line[start + 1 :]:
        known.extend(step.label, step.events, step.stamp)
    known.hand_over(received=True)


def _leap(known: Fight, arrival: Fight, since: Handover, number: int) -> None:
    step = arrival.step(number)
    told = [event._replace(changes=()) for event in step.events[::-1][: since.later]][::-1]
    upkeep = Event("upkeep", {}, {}, _changes(known.state, arrival.position_at(number)))
    known.extend("The moves received", (upkeep, *told), step.stamp)
    held = {handover.stamp for handover in known.handovers}
    for handover in arrival.ancestry():
        if handover.step == number and handover.later < since.later and handover.stamp not in held:
            known.note(Handover(known.cursor, handover.stamp, handover.later))


def _changes(old: Encounter, new: Encounter) -> tuple[Change, ...]:
    changes = []
    for piece_id in old.pieces | new.pieces:
        before, after = old.pieces.get(piece_id), new.pieces.get(piece_id)
        if before and after and before.kind == after.kind:
            was, now = vars(before), vars(after)
            if names := [name for name in now if was[name] != now[name]]:
                changes.append(Change(piece_id, *({n: v[n] for n in names} for v in (was, now))))
            continue
        if before:
            changes.append(Change(piece_id, before.to_json(), None))
        if after:
            changes.append(Change(piece_id, None, after.to_json()))
    return tuple(changes)
