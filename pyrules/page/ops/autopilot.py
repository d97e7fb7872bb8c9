"""Handing units to the autopilot, and having it suggest or play a turn."""

from pyrules.autopilot import pilot
from pyrules.autopilot.turn import merged
from pyrules.encounter.action import Command
from pyrules.encounter.decide import Decision, decide
from pyrules.encounter.turns import order
from pyrules.encounter.units import TEMPERAMENTS, Unit
from pyrules.fields import Json
from pyrules.page.desk import Desk

CHOICES = [{"value": value, "label": label} for value, label in TEMPERAMENTS.items()]


def roster(desk: Desk) -> Json:
    """Those who take turns, by side."""
    desk.require_playable()
    sides: dict[str, list[Json]] = {}
    for unit in sorted(order(desk.state), key=lambda unit: unit.id):
        entry = {"id": unit.id, "name": unit.name, "temperament": unit.autopilot}
        sides.setdefault(unit.side, []).append(entry)
    return {
        "choices": CHOICES,
        "sides": [{"side": s, "units": units} for s, units in sides.items()],
    }


def assign(desk: Desk, units: list[int], temperament: str) -> None:
    state = desk.state
    edits: list[Decision] = []
    for unit in units:
        if state.get(unit, Unit).autopilot != temperament:
            command = Command("edit", unit, {"values": {"autopilot": temperament}})
            edits.append(decide(state, command, desk.dice))
            state = edits[-1].state
    if edits:
        desk.record(merged("Autopilot setting", edits))


def suggest(desk: Desk) -> Json:
    desk.require_playable()
    suggestion, unit = pilot.suggest(desk.state), desk.state.get(desk.state.clock.active, Unit)
    return suggestion._asdict() | {
        "unit": unit.id,
        "temperament": unit.autopilot,
        "choices": CHOICES,
    }


def play(desk: Desk) -> None:
    desk.require_playable()
    desk.record(pilot.play_turn(desk.state, desk.dice))
