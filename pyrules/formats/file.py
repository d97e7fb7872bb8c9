"""An encounter's file: JSON with a piece or a step on each line."""

from collections.abc import Iterable
from typing import NamedTuple

from pyrules.encounter.history import ROOT, Fight, Step
from pyrules.formats import limits
from pyrules.formats.document import read_fight, write_head
from pyrules.formats.limits import compact, parse_json, share_of_a_file
from pyrules.formats.position import write_position
from pyrules.formats.steps import write_step

# A little is kept back, so that any file also fits inside a backup.
_ROOM = 0.999


class File(NamedTuple):
    text: str
    # The events that had to be left out for the file to open again.
    left_out: int


def read_file(data: bytes) -> Fight:
    return read_fight(parse_json(data))


def write_file(fight: Fight) -> File:
    """Past the limits, the undone lines of play are left out, and then the oldest steps."""
    events = _events_in(map(fight.step, range(fight.step_count)))
    if max(events, fight.step_count - 1) <= limits.MOST_EVENTS:
        text = _text(fight)
        if share_of_a_file(text) <= _ROOM:
            return File(text, 0)
    shorter = _latest_part(fight)
    return File(_text(shorter), events - _events_in(shorter.steps.values()))


def _events_in(steps: Iterable[Step]) -> int:
    return sum(len(step.events) for step in steps)


def _text(fight: Fight) -> str:
    rules, head = fight.state.rules, write_head(fight)
    history = [f'"{name}": {compact(value)}' for name, value in head.pop("history").items()]
    steps = (compact(write_step(rules, fight.steps[n])) for n in range(fight.step_count))
    history.append(_block('"steps": [', steps, "]", 2))
    parts = [f'"{name}": {compact(value)}' for name, value in head.items()]
    parts.append(_block('"pieces": [', map(compact, write_position(fight.state)), "]", 1))
    parts.append(_block('"history": {', history, "}", 1))
    if fight.attachments:
        parts.append(f'"attachments": {compact(fight.attachments)}')
    return _block("{", parts, "}", 0) + "\n"


def _block(opening: str, lines: Iterable[str], closing: str, depth: int) -> str:
    margin = "\n" + "  " * depth
    return f"{opening}{margin}  " + f",{margin}  ".join(lines) + margin + closing


def _latest_part(fight: Fight) -> Fight:
    room = _ROOM - share_of_a_file(_text(as_one_line(fight, [fight.step(fight.cursor)])))
    events = limits.MOST_EVENTS
    kept = []
    for step in fight.lineage():
        kept.append(step)
        room -= share_of_a_file(f",\n      {compact(write_step(fight.state.rules, step))}")
        events -= max(1, len(step.events))
        if room < 0 or events < 0:
            break
    return as_one_line(fight, kept[::-1])


def as_one_line(fight: Fight, line: list[Step]) -> Fight:
    """The fight as one line of steps. The first of them only names the position to start from."""
    steps = {n: step._replace(number=n, parent=max(n - 1, ROOT)) for n, step in enumerate(line)}
    steps[ROOT] = Step(ROOT, ROOT, line[0].stamp, "", ())
    numbers = {step.number: n for n, step in enumerate(line)}
    shorter = Fight(fight.id, fight.state, steps)
    shorter.audience, shorter.attachments = fight.audience, fight.attachments
    shorter.cursor, shorter.step_count = len(line) - 1, len(line)
    shorter.handovers = [h._replace(step=numbers.get(h.step, ROOT)) for h in fight.ancestry()]
    return shorter
