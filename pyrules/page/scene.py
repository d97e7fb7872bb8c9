"""What the page shows of the fight as a whole."""

from pyrules.encounter import display
from pyrules.encounter.audience import GM
from pyrules.encounter.geometry import SQUARE
from pyrules.encounter.history import ROOT, Fight
from pyrules.encounter.state import Encounter
from pyrules.encounter.turns import order
from pyrules.encounter.units import Grapple, Unit
from pyrules.fields import Json

MOST_FUTURES_SHOWN = 30


def scene(fight: Fight, state: Encounter) -> Json:
    rules, settings, clock, active = state.rules, state.settings, state.clock, state.active
    units = state.every(Unit)
    return {
        "id": fight.id,
        "name": settings.name,
        "ruleset": rules.id,
        "rulesetTitle": rules.title,
        "audience": fight.audience,
        "lengthUnit": rules.length_unit,
        "square": SQUARE,
        "columns": settings.columns,
        "rows": settings.rows,
        "backdrop": settings.backdrop,
        "round": clock.round,
        "active": clock.active,
        "order": [
            {"id": unit.id, "initiative": unit.initiative, "name": unit.name, "side": unit.side}
            for unit in order(state)
        ],
        "sides": list(dict.fromkeys(unit.side for unit in units if unit.side)),
        "autopilot": fight.audience == GM and active is not None and active.autopilot != "off",
        "outcome": outcome(state),
        "endTurnWarning": rules.end_turn_warning(state, active) if active else None,
        "marks": [*_grapples(state), *(mark for unit in units for mark in unit.marks(state))],
        "addable": [{"kind": k, "label": c.label} for k, c in rules.kinds.items() if c.addable],
        "sheets": rules.sheets(state),
        "undo": _label(fight, fight.cursor) if fight.cursor != ROOT else None,
        "redo": _label(fight, fight.ahead[-1]) if fight.ahead else None,
        "futures": [
            {"id": tip, "label": label} for tip, label in fight.futures[-MOST_FUTURES_SHOWN:]
        ],
    }


def outcome(state: Encounter) -> str | None:
    winner = state.clock.winner
    if winner is None:
        return None
    return state.rules.wording["victory" if winner else "no_victor"].text.format(side=winner)


def _label(fight: Fight, number: int) -> str:
    return fight.steps[number].label if number in fight.steps else "An action"


def _grapples(state: Encounter) -> list[Json]:
    marks = []
    for grapple in state.every(Grapple):
        held = state.hull(state.get(grapple.aboard, Unit))
        holder = state.maybe(grapple.holder, Unit)
        if holder and state.hull(holder).id != held.id:
            ends = (state.hull(holder).box.centre, held.box.centre)
            marks.append(display.line(*ends, "warn", grapple.name))
    return marks
