"""What people aboard see to, under any rules: getting up, the controls, and unmanned weapons."""

from contextlib import suppress

from pyrules.autopilot.turn import Turn
from pyrules.encounter.aboard import at_controls
from pyrules.encounter.units import Person, Vehicle, Weapon
from pyrules.errors import Refusal


def hands(turn: Turn) -> list[Person]:
    """The people whose turn this is."""
    unit = turn.unit
    people = [unit] if isinstance(unit, Person) else turn.state.carried(unit, Person)
    return [p for p in people if p.hp and p.acts and p.side == unit.side and not p.surrendered]


def see_to_stations(turn: Turn) -> None:
    for person in hands(turn):
        if person.prone:
            turn.take("stand", person, f"{person.name} gets up")
    hull = turn.state.hull(turn.unit)
    if isinstance(hull, Vehicle) and hull.hp:
        _fill_the_controls(turn, hull)
        if hull.id == turn.unit.id:
            _man_the_weapons(turn, hull)


def _fill_the_controls(turn: Turn, vehicle: Vehicle) -> None:
    with suppress(Refusal):
        if not turn.state.rules.pilot_of(turn.state, vehicle).surrendered:
            return
    seated = at_controls(turn.state, vehicle)
    for person in sorted(hands(turn), key=lambda person: person not in seated):
        reason = f"{person.name} takes the controls"
        walks = person not in seated and turn.take("station", person, reason, station="controls")
        if turn.take("take_controls", person, reason) or walks:
            return


def _man_the_weapons(turn: Turn, vehicle: Vehicle) -> None:
    weapons = turn.state.carried(vehicle, Weapon)
    for weapon in weapons:
        gunner = turn.state.maybe(weapon.gunner, Person)
        if weapon.crewed and not (gunner and gunner.hp):
            busy = [turn.state.get(vehicle.id, Vehicle).pilot]
            busy += [other.gunner for other in turn.state.carried(vehicle, Weapon)]
            for person in hands(turn):
                reason = f"{person.name} mans {weapon.name}"
                if person.id not in busy and turn.take("man", person, reason, weapon=weapon):
                    break
