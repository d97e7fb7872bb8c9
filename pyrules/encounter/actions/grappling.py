"""Taking hold of something, and letting go."""

from collections.abc import Iterator

from pyrules.encounter.action import Action, Option, Plan
from pyrules.encounter.harm import let_go
from pyrules.encounter.piece import Ref
from pyrules.encounter.play import Play
from pyrules.encounter.state import Encounter
from pyrules.encounter.turns import require_turn
from pyrules.encounter.units import Grapple, Person, Unit, Vehicle
from pyrules.errors import Refusal
from pyrules.fields import Record, Text, Whole


def _hand(state: Encounter, unit: Unit) -> Unit:
    return state.rules.pilot_of(state, unit) if isinstance(unit, Vehicle) else unit


def _within_grasp(unit: Unit, other: object) -> bool:
    if not isinstance(other, Unit) or other.id in (unit.id, unit.aboard):
        return False
    return other.aboard is None or other.aboard == unit.aboard


class TakeHold(Action):
    id = "grapple"
    label = "Grapple"
    group = "Crew"
    subject = Unit
    effort = "standard"
    inputs = Record(
        {
            "target": Ref("Target", _within_grasp, nobody=None),
            "dc": Whole("DC to break free", 15, low=0),
            "name": Text("With", "Grappling cable", blank=False),
        }
    )
    asks = ("target", "dc", "name")

    def applies(self, state: Encounter, unit: Unit) -> bool:
        return not isinstance(unit, Person) or unit.acts

    def require(self, state: Encounter, unit: Unit) -> None:
        require_turn(state, unit)
        state.rules.require_effort(state, _hand(state, unit), "standard")

    def plan(self, state: Encounter, unit: Unit, target: Unit, dc: int, name: str) -> Plan:
        # A crewman who reaches past his own hull makes the line fast to it.
        holder = state.hull(unit) if state.is_crew(unit) and target.aboard is None else unit

        def run(play: Play) -> None:
            state.rules.spend(play, _hand(state, unit), "standard")
            hold = {"name": name, "aboard": target.id, "holder": holder.id, "dc": dc}
            play.add(state.rules.kinds["grapple"](id=play.state.free_id, **hold))
            play.tell("grapples", unit=holder, target=target, dc=dc)

        return Plan(run)


class LetGo(Action):
    id = "let_go"
    label = "Let go"
    group = "Crew"
    subject = Unit
    inputs = Record(
        {"grapple": Ref("Grapple", lambda _, other: isinstance(other, Grapple), nobody=None)}
    )

    def applies(self, state: Encounter, unit: Unit) -> bool:
        return any(self.options(state, unit))

    def options(self, state: Encounter, unit: Unit) -> Iterator[Option]:
        for grapple in state.every(Grapple):
            if grapple.holder == unit.id:
                held = state.get(grapple.aboard, Unit)
                yield Option(held.name, {"grapple": grapple}, target=held)

    def plan(self, state: Encounter, unit: Unit, grapple: Grapple) -> Plan:
        if grapple.holder != unit.id:
            raise Refusal(f"{unit.name} does not hold {grapple.name}.")
        return Plan(lambda play: let_go(play, grapple, unit))


ACTIONS = (TakeHold(), LetGo())
