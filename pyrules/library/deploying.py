"""Bringing several designs into an encounter as one step, which one Undo takes back."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pyrules.dice.rolling import Dice
from pyrules.encounter.action import Command
from pyrules.encounter.actions.editing import spell_side
from pyrules.encounter.decide import Decision, decide
from pyrules.encounter.events import Event
from pyrules.encounter.integrity import MOST_VEHICLES
from pyrules.encounter.state import Encounter
from pyrules.errors import Refusal
from pyrules.library.designs import Design
from pyrules.library.formation import posts


class Order(NamedTuple):
    design: Design
    side: str
    copies: int


def deploy(state: Encounter, orders: Sequence[Order], dice: Dice) -> Decision:
    if sum(order.copies for order in orders) > MOST_VEHICLES:
        raise Refusal(f"An encounter holds {MOST_VEHICLES} vehicles at most.")
    by_side: dict[str, list[Design]] = {}
    for design, side, copies in orders:
        if design.state.rules is not state.rules:
            raise Refusal(f"{design.unit.name} belongs to {design.state.rules.title}.")
        by_side.setdefault(spell_side(state, side.strip()), []).extend([design] * copies)
    names = Counter(design.unit.name for designs in by_side.values() for design in designs)
    places = posts(state, {side: [d.unit.span for d in by_side[side]] for side in by_side})
    events: list[Event] = []
    for side, designs in by_side.items():
        for design, post in zip(designs, places[side], strict=True):
            inputs = {"bundle": design.to_json()["bundle"], "side": side, **post._asdict()}
            inputs["numbered"] = names[design.unit.name] > 1
            decision = decide(state, Command("muster", None, inputs), dice)
            events += decision.events
            state = decision.state
    return Decision("Add", tuple(events), state)
