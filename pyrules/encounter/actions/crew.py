"""What a person can do on and around a vehicle."""

from collections.abc import Iterator
from typing import ClassVar

from pyrules.encounter.aboard import at_controls, become_pilot, leave_post, step_off
from pyrules.encounter.action import Action, Option, Plan
from pyrules.encounter.geometry import SQUARE, distance
from pyrules.encounter.integrity import tidy
from pyrules.encounter.piece import Piece, Ref
from pyrules.encounter.play import Play
from pyrules.encounter.space import floor_under
from pyrules.encounter.state import Encounter
from pyrules.encounter.travel import require_free
from pyrules.encounter.turns import require_turn
from pyrules.encounter.units import STATIONS, Grapple, Person, Unit, Vehicle, Weapon
from pyrules.errors import Refusal
from pyrules.fields import Choice, Record


class CrewAction(Action):
    group = "Crew"
    subject: ClassVar[type[Piece]] = Person
    effort: ClassVar[str | None] = "move"

    def applies(self, state: Encounter, person: Person) -> bool:
        return person.acts and person.aboard is not None

    def require(self, state: Encounter, person: Person) -> None:
        state.rules.require_effort(state, person, "move")


def require_mobile(state: Encounter, person: Person) -> None:
    """Ruling: changing station includes undoing one's straps, but not getting up."""
    state.rules.require_effort(state, person, "move")
    require_free(state, person)
    if person.prone:
        raise Refusal(f"{person.name} must stand up first.")


class ChangeStation(CrewAction):
    id = "station"
    label = "Change station"
    inputs = Record({"station": Choice("Station", STATIONS)})

    def require(self, state: Encounter, person: Person) -> None:
        require_mobile(state, person)

    def options(self, state: Encounter, person: Person) -> Iterator[Option]:
        return (Option(v, {"station": k}) for k, v in STATIONS.items() if k != person.station)

    def plan(self, state: Encounter, person: Person, station: str) -> Plan:
        if station == person.station:
            raise Refusal(f"{person.name} is already there.")
        vehicle = state.get(person.aboard, Vehicle)
        if station == "controls" and len(at_controls(state, vehicle)) >= vehicle.seats:
            raise Refusal(f"Every pilot's station of {vehicle.name} is taken.")

        def run(play: Play) -> None:
            state.rules.spend(play, person, "move")
            leave_post(play, person)
            play.change(person, station=station, secured=False)
            play.tell("station", unit=person, station=STATIONS[station].lower())

        return Plan(run)


class TakeControls(CrewAction):
    id = "take_controls"
    label = "Take the controls"
    effort = None

    def applies(self, state: Encounter, person: Person) -> bool:
        vehicle = state.maybe(person.aboard, Vehicle)
        seated = person.acts and person.station == "controls"
        return vehicle is not None and seated and vehicle.pilot != person.id

    def require(self, state: Encounter, person: Person) -> None:
        require_turn(state, person)

    def plan(self, state: Encounter, person: Person) -> Plan:
        vehicle = state.get(person.aboard, Vehicle)
        state.rules.require_handover(state, vehicle)
        pilot = state.maybe(vehicle.pilot, Person)
        if pilot and pilot.hp and not pilot.surrendered and pilot.side != person.side:
            raise Refusal(f"{pilot.name} will not give up the controls.")
        return Plan(lambda play: become_pilot(play, person, vehicle))


class ManWeapon(CrewAction):
    id = "man"
    label = "Man a weapon"
    inputs = Record(
        {
            "weapon": Ref(
                "Weapon", lambda p, w: isinstance(w, Weapon) and w.aboard == p.aboard, nobody=None
            )
        }
    )

    def applies(self, state: Encounter, person: Person) -> bool:
        return super().applies(state, person) and any(self.options(state, person))

    def require(self, state: Encounter, person: Person) -> None:
        require_mobile(state, person)

    def options(self, state: Encounter, person: Person) -> Iterator[Option]:
        weapons = state.carried(state.hull(person), Weapon)
        return (
            Option(w.name, {"weapon": w}) for w in weapons if w.gunner != person.id and w.crewed
        )

    def plan(self, state: Encounter, person: Person, weapon: Weapon) -> Plan:
        gunner = state.maybe(weapon.gunner, Person)
        if not weapon.crewed:
            raise Refusal(f"{weapon.name} is fired from the pilot's station.")
        if gunner and gunner.hp:
            raise Refusal(f"{gunner.name} mans {weapon.name}.")

        def run(play: Play) -> None:
            state.rules.spend(play, person, "move")
            leave_post(play, person)
            station = "deck" if person.station in ("deck", "outside") else "inside"
            play.change(person, station=station, secured=False)
            play.change(weapon, gunner=person.id)
            play.tell("mans", unit=person, weapon=weapon)

        return Plan(run)


class Secure(CrewAction):
    id = "secure"
    label = "Straps"

    def options(self, state: Encounter, person: Person) -> tuple[Option]:
        return (Option("Unfasten" if person.secured else "Fasten"),)

    def plan(self, state: Encounter, person: Person) -> Plan:
        def run(play: Play) -> None:
            state.rules.spend(play, person, "move")
            play.change(person, secured=not person.secured)
            play.tell("unsecures" if person.secured else "secures", unit=person)

        return Plan(run)


class StandUp(CrewAction):
    id = "stand"
    label = "Stand up"

    def applies(self, state: Encounter, person: Person) -> bool:
        return person.acts and person.prone

    def plan(self, state: Encounter, person: Person) -> Plan:
        def run(play: Play) -> None:
            state.rules.spend(play, person, "move")
            play.change(person, prone=False)
            play.tell("stands", unit=person)

        return Plan(run)


def _can_cross(state: Encounter, hull: Unit, vehicle: Vehicle) -> bool:
    """Ruling: one boards from the next square, or along a grapple between the two."""
    ends = {hull.id, vehicle.id}
    tied = any({grapple.holder, grapple.aboard} == ends for grapple in state.every(Grapple))
    return hull.id != vehicle.id and (tied or distance(hull.box, vehicle.box) < 2 * SQUARE)


class Board(CrewAction):
    id = "board"
    label = "Board"
    inputs = Record({"vehicle": Ref("Vehicle", lambda _, v: isinstance(v, Vehicle), nobody=None)})

    def applies(self, state: Encounter, person: Person) -> bool:
        return person.acts

    def require(self, state: Encounter, person: Person) -> None:
        require_mobile(state, person)
        if not any(self.options(state, person)):
            raise Refusal(f"No vehicle is next to {person.name}, or tied on by a grapple.")

    def options(self, state: Encounter, person: Person) -> Iterator[Option]:
        hull = state.hull(person)
        near = (vehicle for vehicle in state.every(Vehicle) if _can_cross(state, hull, vehicle))
        return (Option(vehicle.name, {"vehicle": vehicle}, target=vehicle) for vehicle in near)

    def plan(self, state: Encounter, person: Person, vehicle: Vehicle) -> Plan:
        if not _can_cross(state, state.hull(person), vehicle):
            raise Refusal(f"{vehicle.name} is not next to {person.name}.")

        def run(play: Play) -> None:
            state.rules.spend(play, person, "move")
            station = "deck" if vehicle.side == person.side else "outside"
            play.change(person, aboard=vehicle.id, station=station, secured=False)
            play.reset(person, "x", "y", "height", "heading")
            tidy(play)
            play.tell("boards", unit=person, vehicle=vehicle)

        return Plan(run)


class Leave(CrewAction):
    id = "leave"
    label = "Leave the vehicle"

    def require(self, state: Encounter, person: Person) -> None:
        require_mobile(state, person)

    def plan(self, state: Encounter, person: Person) -> Plan:
        hull = state.hull(person)
        drop = hull.height - floor_under(state, hull)

        def run(play: Play) -> None:
            state.rules.spend(play, person, "move")
            outside = step_off(play, person)
            play.tell("leaves", unit=outside, vehicle=hull)
            state.rules.dropped(play, outside)

        warning = f"It is {drop} {state.rules.length_unit} to the ground." if drop else None
        return Plan(run, warning=warning)


class Surrender(Action):
    id = "surrender"
    label = "Surrender"
    group = "GM"
    subject = Unit
    by_gm = True

    def applies(self, state: Encounter, unit: Unit) -> bool:
        return bool(unit.hp and unit.side) and not unit.surrendered

    def plan(self, state: Encounter, unit: Unit) -> Plan:
        def run(play: Play) -> None:
            play.change(unit, surrendered=True)
            play.tell("surrendered", unit=unit)

        return Plan(run)


ACTIONS = (
    StandUp(),
    TakeControls(),
    ChangeStation(),
    ManWeapon(),
    Secure(),
    Board(),
    Leave(),
    Surrender(),
)
