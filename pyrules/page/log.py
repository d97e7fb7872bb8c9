"""The part of the log that is on show."""

from collections.abc import Sequence

from pyrules.encounter.events import Event
from pyrules.encounter.history import ROOT, Fight
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit
from pyrules.encounter.wording import log_line
from pyrules.fields import Json

PAGE = 60


def _lines(state: Encounter, name: str, events: Sequence[Event]) -> list[Json]:
    lines = []
    for index, event in enumerate(events):
        if line := log_line(state.rules.wording, event):
            unit = state.maybe(event.about.get("unit"), Unit)
            lines.append(line | {"key": f"{name}.{index}", "side": unit.side if unit else ""})
    return lines


class Log:
    def __init__(self) -> None:
        self.length = PAGE
        # Whether the loaded steps were too few to fill it.
        self.ran_out = False
        self._by_step: dict[str, list[Json]] = {}
        self._sent: set[str] = set()

    def patch(self, fight: Fight, state: Encounter, under_way: Sequence[Event]) -> Json:
        """`under_way` are the events so far of an action that waits for an answer."""
        lines = _lines(state, f"pending-{fight.cursor}", under_way)
        by_step, whole = {}, False
        for step in fight.lineage():
            if len(lines) >= self.length:
                break
            name = f"{step.number}-{step.stamp}"
            by_step[name] = self._by_step.get(name) or _lines(state, name, step.events)
            lines = by_step[name] + lines
            whole = step.number == ROOT
        self.ran_out = not whole and len(lines) < self.length
        keys = [line["key"] for line in lines]
        new = [line for line in lines if line["key"] not in self._sent]
        self._by_step, self._sent = by_step, set(keys)
        return {"keys": keys, "lines": new, "more": not whole}
