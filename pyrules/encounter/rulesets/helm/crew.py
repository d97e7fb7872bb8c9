"""What the crew do besides firing: jams, spells, straps and the helm."""

from collections.abc import Iterator

from pyrules.encounter.action import Action, Option, Plan
from pyrules.encounter.actions import crew
from pyrules.encounter.harm import heal
from pyrules.encounter.piece import Ref
from pyrules.encounter.play import Check, Play
from pyrules.encounter.rulesets.helm.acting import require_action
from pyrules.encounter.rulesets.helm.aiming import gunner_of
from pyrules.encounter.rulesets.helm.people import RESTRAINTS, Character
from pyrules.encounter.rulesets.helm.pursuit import in_chase
from pyrules.encounter.rulesets.helm.units import HelmUnit
from pyrules.encounter.rulesets.helm.vehicles import Actor, Hull, Ship
from pyrules.encounter.rulesets.helm.weapons import OWN_WEAPON, HelmWeapon
from pyrules.encounter.state import Encounter
from pyrules.encounter.turns import has_turn
from pyrules.encounter.units import Person, Vehicle
from pyrules.errors import Refusal
from pyrules.fields import Choice, Record
from pyrules.rules import helm

MOST_BUTTONS = 6


def crew_of(state: Encounter, hull: HelmUnit) -> list[Character]:
    return [person for person in state.carried(hull, Character) if person.side == hull.side]


def _require_crews_turn(state: Encounter, unit: HelmUnit) -> None:
    """Unlike the hull's own turn, this goes on after the hull is disabled."""
    if not has_turn(state, unit):
        raise Refusal(
            f"It is not {unit.name}'s turn." if state.clock.round else "Roll initiative first."
        )


class ClearJam(Action):
    id = "clear_jam"
    label = "Clear a jam"
    group = "Weapons"
    subject = HelmUnit
    effort = "standard"
    inputs = Record({"weapon": OWN_WEAPON})

    def applies(self, state: Encounter, unit: HelmUnit) -> bool:
        return bool(unit.hp) and any(self.options(state, unit))

    def require(self, state: Encounter, unit: HelmUnit) -> None:
        _require_crews_turn(state, unit)

    def options(self, state: Encounter, unit: HelmUnit) -> Iterator[Option]:
        jammed = [weapon for weapon in state.carried(unit, HelmWeapon) if weapon.jammed]
        return (Option(weapon.name, {"weapon": weapon}) for weapon in jammed[:MOST_BUTTONS])

    def _hand(self, state: Encounter, unit: HelmUnit, weapon: HelmWeapon) -> Actor:
        """Someone with no post, so that the gunner can fire; else the gunner; else anyone."""
        gunner = gunner_of(state, unit, weapon)
        posted = {other.gunner for other in state.carried(unit, HelmWeapon)}
        hands: list[Actor] = [person for person in crew_of(state, unit) if person.can_act]
        hands += [gunner] if gunner and gunner.can_act else []
        if not hands:
            raise Refusal(f"Nobody has an action left to clear {weapon.name}.")

        def needed(hand: Actor) -> tuple[bool, bool]:
            busy = hand.id in posted or not isinstance(hand, Character)
            if isinstance(hand, Character):
                busy = busy or hand.station == "controls" or bool(hand.spell_dice)
            return busy, hand != gunner

        return min(hands, key=needed)

    def plan(self, state: Encounter, unit: HelmUnit, weapon: HelmWeapon) -> Plan:
        if not weapon.jammed:
            raise Refusal(f"{weapon.name} is not jammed.")
        hand = self._hand(state, unit, weapon)

        def run(play: Play) -> None:
            play.change(hand, acted=True)
            # The mishap has cost the weapon the rest of that turn's shots.
            play.change(weapon, jammed=False, fired=weapon.fired and weapon.rate)
            play.tell("jam_cleared", unit=hand, weapon=weapon)

        return Plan(run, summary=f"It takes the action of {hand.name}.")


class RepairBySpell(Action):
    id = "spell_repair"
    label = "Repair by spell"
    group = "Repairs"
    subject = Ship
    effort = "standard"
    inputs = Record(
        {
            "caster": Ref(
                "Caster", lambda s, p: isinstance(p, Character) and p.aboard == s.id, nobody=None
            )
        }
    )

    def applies(self, state: Encounter, ship: Ship) -> bool:
        return any(self.options(state, ship))

    def require(self, state: Encounter, ship: Ship) -> None:
        _require_crews_turn(state, ship)
        require_repairable(ship)
        if ship.hp == ship.max_hp:
            raise Refusal(f"{ship.name} is undamaged.")

    def options(self, state: Encounter, ship: Ship) -> Iterator[Option]:
        casters = [person for person in crew_of(state, ship) if person.spell_dice and person.hp]
        casters.sort(key=lambda caster: not caster.can_act)
        return (Option(caster.name, {"caster": caster}) for caster in casters[:MOST_BUTTONS])

    def plan(self, state: Encounter, ship: Ship, caster: Character) -> Plan:
        require_action(state, caster)
        if not caster.spell_dice:
            raise Refusal(f"{caster.name} has no spell dice.")
        check = Check(
            helm.spell_repair.given(count=caster.spell_dice, sides=caster.spell_sides),
            f"{caster.name}: repair {ship.name}",
            need=f"{caster.spell_dice}d{caster.spell_sides}",
        )

        def run(play: Play) -> None:
            play.change(caster, acted=True)
            healed = play.check(check).healed
            play.note_dice(f"{sum(play.rolls[-1].faces)} in all, 1 HP per 10")
            play.tell("casts", unit=caster, ship=ship)
            heal(play, ship, healed)

        return Plan(run, check, summary="It mends 1 HP for each full 10 rolled.")


def require_repairable(ship: Hull) -> None:
    if ship.is_sunk:
        raise Refusal(f"{ship.name} has sunk, and is past repair.")


class Straps(crew.CrewAction):
    id = "secure"
    label = "Straps"
    inputs = Record({"how": Choice("How", {**RESTRAINTS, "loose": "Unfasten"})})

    def options(self, state: Encounter, person: Character) -> Iterator[Option]:
        labels = {"belted": "Belt in", "secured": "Secure in a seat", "loose": "Unfasten"}
        now = person.restraint if person.secured else "loose"
        return (Option(label, {"how": how}) for how, label in labels.items() if how != now)

    def plan(self, state: Encounter, person: Character, how: str) -> Plan:
        if how == (person.restraint if person.secured else "loose"):
            raise Refusal(f"That would change nothing for {person.name}.")
        if how == "secured" and person.station in ("deck", "outside"):
            raise Refusal("The seats are inside.")

        def run(play: Play) -> None:
            play.change(person, acted=True, secured=how != "loose")
            if how == "loose":
                play.tell("unsecures", unit=person)
            else:
                play.change(person, restraint=how)
                play.tell("station", unit=person, station=RESTRAINTS[how].lower())

        return Plan(run)


class TakeTheHelm(crew.TakeControls):
    def plan(self, state: Encounter, person: Person) -> Plan:
        if isinstance(person, Character) and person.hired == "crew":
            raise Refusal(f"{person.name} is a hired crewman: only a first mate can pilot.")
        return super().plan(state, person)


class BoardAlongside(crew.Board):
    def plan(self, state: Encounter, person: Person, vehicle: Vehicle) -> Plan:
        if in_chase(state, state.hull(person)) or in_chase(state, vehicle):
            raise Refusal("Nobody can board until the chase ends in a catch.")
        boarding = super().plan(state, person, vehicle)

        def run(play: Play) -> None:
            play.change(person, speed=0, fall_speed=0)
            boarding.run(play)

        return boarding._replace(run=run)
