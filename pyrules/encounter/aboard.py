"""Getting on, off and around a vehicle, whoever or whatever brings it about."""

from pyrules.encounter.integrity import tidy
from pyrules.encounter.play import Play
from pyrules.encounter.space import floor_under, nearest_room
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import STATIONS, Person, Unit, Vehicle, Weapon


def roles(state: Encounter, hull: Unit) -> dict[int | None, str]:
    """What each person aboard is doing, by id."""
    found: dict[int | None, str] = {p.id: STATIONS[p.station] for p in state.carried(hull, Person)}
    found |= {weapon.gunner: f"Mans {weapon.name}" for weapon in state.carried(hull, Weapon)}
    if isinstance(hull, Vehicle):
        found[hull.pilot] = "Pilot"
    return found


def at_controls(state: Encounter, vehicle: Vehicle) -> list[Person]:
    return [
        p for p in state.carried(vehicle, Person) if p.station == "controls" and p.hp and p.acts
    ]


def leave_post(play: Play, person: Person) -> None:
    """Give up the controls and any weapon."""
    vehicle = play.state.get(person.aboard, Vehicle)
    if vehicle.pilot == person.id:
        play.change(vehicle, pilot=None)
    for weapon in play.state.carried(vehicle, Weapon):
        if weapon.gunner == person.id:
            play.change(weapon, gunner=None)


def become_pilot(play: Play, person: Person, vehicle: Vehicle) -> None:
    """Ruling: a vehicle fights for the side of whoever takes its controls."""
    play.change(vehicle, pilot=person.id)
    play.tell("takes_controls", unit=person, vehicle=vehicle)
    if person.side != vehicle.side:
        play.change(vehicle, side=person.side)
        play.tell("captured", vehicle=vehicle, side=person.side or "no side")


def step_off(play: Play, person: Person) -> Person:
    """Put a person beside his vehicle, at its height. What he stands on is not yet settled."""
    hull = play.state.hull(person)
    beside = person.but(x=hull.x, y=hull.y + hull.span - 1, height=hull.height)
    x, y = nearest_room(play.state, beside)
    # What was hidden with its vehicle must not be given away by leaving it.
    secrets = {"hidden": person.hidden or hull.hidden, "veiled": person.veiled or hull.veiled}
    place = {"x": x, "y": y, "height": hull.height, "heading": hull.heading}
    person = play.change(person, aboard=None, secured=False, **place, **secrets)
    tidy(play)
    return person


def come_down(play: Play, unit: Unit) -> int:
    """Bring a unit straight down, beside whatever is there. Return the distance."""
    unit = play.now(unit)
    landed = unit
    while True:
        x, y = nearest_room(
            play.state, landed := landed.but(height=floor_under(play.state, landed))
        )
        landed = landed.but(x=x, y=y)
        if landed.height == floor_under(play.state, landed):
            play.change(unit, x=x, y=y, height=landed.height)
            return unit.height - landed.height
