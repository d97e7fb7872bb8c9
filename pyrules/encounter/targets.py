"""Whom a unit might attack."""

from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Person, Unit


def is_sheltered(target: Unit, attacker: Unit) -> bool:
    """Ruling: a hull shelters those inside it from all but those aboard."""
    inside = isinstance(target, Person) and target.station in ("controls", "inside")
    return inside and target.aboard not in (None, attacker.aboard)


def enemies_near(state: Encounter, unit: Unit) -> list[Unit]:
    """Enemies that are still in the fight and open to attack, nearest first."""
    ranges = state.ranges_from(unit)
    found = []
    for other in state.every(Unit):
        if other.side in (unit.side, "") or not other.hp or other.surrendered:
            continue
        hull_id = other.id if other.aboard is None else other.aboard
        if hull_id != unit.id and not is_sheltered(other, unit) and not state.has_fled(other):
            found.append((ranges[hull_id], other.aboard != unit.aboard, other.id, other))
    return [entry[-1] for entry in sorted(found)]
