"""What the rule sets on the d20 ground rules share: shots, and people on their own."""

from itertools import chain

from pyrules.autopilot import odds
from pyrules.autopilot.crew import hands, see_to_stations
from pyrules.autopilot.moves import Demands, moves
from pyrules.autopilot.outlook import Outlook
from pyrules.autopilot.tactician import Tactician
from pyrules.autopilot.turn import Turn
from pyrules.encounter.d20.budget import movement_left
from pyrules.encounter.d20.pieces import D20Person, D20Unit, D20Weapon
from pyrules.encounter.d20.shots import attack_check, shooter
from pyrules.encounter.geometry import SQUARE
from pyrules.encounter.play import Check
from pyrules.encounter.reach import FREELY, LONGEST_LEG, Leg
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit
from pyrules.errors import Refusal


class D20Tactician(Tactician):
    def play(self, turn: Turn) -> None:
        see_to_stations(turn)
        for person in hands(turn):
            if turn.state.grapples_on(person):
                self.attempt(turn, "escape", person, f"{person.name} struggles to break free")
        if isinstance(turn.unit, D20Person):
            self.play_person(turn, turn.unit)
        elif turn.unit.hp:
            self.drive(turn)

    def drive(self, turn: Turn) -> None:
        raise NotImplementedError

    def shot(self, state: Encounter, weapon: D20Weapon, target: D20Unit, place: Unit) -> Check:
        return attack_check(state, weapon, target, place)

    def stride(self, state: Encounter, unit: D20Unit) -> int:
        return unit.speed // SQUARE

    def readiness(self, state: Encounter, weapon: D20Weapon, target: Unit) -> float:
        if not shooter(state, weapon).has_standard:
            return 0
        try:
            weapon.require_aim(target)
        except Refusal:
            return 0.5
        return 1

    def attempt(self, turn: Turn, action_id: str, unit: Unit, reason: str) -> bool:
        """Take whichever option of an action is likeliest to come off, if any can."""
        options = turn.options(action_id, unit)
        plans = [(turn.plan(action_id, unit, **option.inputs), option) for option in options]
        ways = [(odds.success(plan.check), plan, option) for plan, option in plans if plan]
        if not ways:
            return False
        _, plan, option = max(ways, key=lambda way: way[0])
        return turn.take(action_id, unit, reason + odds.quoted(plan.check), **option.inputs)

    def weapons_fired_by(self, outlook: Outlook, person: int | None) -> tuple[int, ...]:
        """Their slots. To use one takes the action that a longer move or a manoeuvre would."""
        state, slots = outlook.turn.state, []
        for slot, weapon in enumerate(outlook.weapons):
            try:
                if shooter(state, state.get(weapon.id, D20Weapon)).id == person:
                    slots.append(slot)
            except Refusal:
                continue
        return tuple(slots)

    def play_person(self, turn: Turn, person: D20Person) -> None:
        outlook = Outlook(turn, self)
        weapons = outlook.weapons
        if turn.allows("walk", person):
            everything = tuple(range(len(weapons)))
            choices = []
            for feet, barred in zip(movement_left(person, person), ((), everything), strict=True):
                leg = Leg(
                    FREELY, min(LONGEST_LEG, feet // SQUARE), odd_diagonal=person.odd_diagonal
                )
                ranked = moves(outlook, leg, Demands(barred=barred))
                if best := next(ranked, None):
                    choices.append((best, ranked, barred))
            if choices:
                best, ranked, barred = max(choices, key=lambda choice: choice[0].worth)
                weapons = self.fire_before(outlook, best, barred)
                self.go(outlook, "walk", chain([best], ranked))
        self.fire_all(outlook, weapons)
