"""Whom a unit might attack."""

from pyrules.encounter.geometry import distance
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Person, Unit


def is_sheltered(target: Unit, attacker: Unit) -> bool:
    """Ruling: a hull shelters those inside it from all but those aboard."""
    inside = isinstance(target, Person) and target.station in ("controls", "inside")
    return inside and target.aboard not in (None, attacker.aboard)


def enemies_near(state: Encounter, unit: Unit) -> list[Unit]:
    """Enemies that are still in the fight and open to attack, nearest first."""
    here = state.hull(unit).box
    ranges = {
        hull.id: distance(here, box)
        for hull, box in state.solids
        if isinstance(hull, Unit) and not state.has_fled(hull)
    }
    found = []
    for other in state.every(Unit):
        if other.side in (unit.side, "") or not other.hp or other.surrendered:
            continue
        hull_id = other.id if other.aboard is None else other.aboard
        if hull_id in ranges and hull_id != unit.id and not is_sheltered(other, unit):
            found.append((ranges[hull_id], other.aboard != unit.aboard, other.id, other))
    return [entry[-1] for entry in sorted(found)]
