"""What the rule sets on the d20 ground rules share: shots, and people on their own."""

from itertools import chain
from typing import Any, NamedTuple

from pyrules.autopilot import odds
from pyrules.autopilot.crew import hands, see_to_stations
from pyrules.autopilot.guns import RangeTable, range_table
from pyrules.autopilot.moves import Demands, Move, moves
from pyrules.autopilot.outlook import Outlook
from pyrules.autopilot.tactician import Tactician
from pyrules.autopilot.turn import Turn
from pyrules.encounter.action import Plan
from pyrules.encounter.d20.budget import movement_left
from pyrules.encounter.d20.pieces import D20Person, D20Unit, D20Weapon
from pyrules.encounter.d20.shots import attack_check, shooter
from pyrules.encounter.geometry import ARCS, SQUARE
from pyrules.encounter.play import Check
from pyrules.encounter.reach import FREELY, LONGEST_LEG, Leg
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit, Weapon
from pyrules.errors import Refusal

# The share of incoming fire that a point of AC is reckoned to turn aside.
SPARED_PER_POINT = 0.09


class Choice(NamedTuple):
    """A rolled action, or none, and any pace to set before it."""

    worth: float
    action: str = ""
    reason: str = ""
    inputs: dict[str, Any] = {}  # noqa: RUF012 - never changed
    pace: str = ""


def _table(state: Encounter, weapon: D20Weapon, target: D20Unit) -> RangeTable | None:
    """The rules are asked for the shot from due south, with the weapon turned to bear."""
    hull, mark = state.hull(state.get(weapon.aboard, Unit)), state.hull(target)
    x, y = mark.x + (mark.span - hull.span) // 2, mark.y + mark.span - 1
    heading = -ARCS[weapon.arc][0] % 360

    def check_at(squares: int) -> Check | None:
        place = hull.but(x=x, y=y + max(1, squares), height=mark.height, heading=heading)
        try:
            return attack_check(state, weapon, target, place)
        except Refusal:
            return None

    def mean_at(squares: int) -> float:
        check = check_at(squares)
        return odds.harm_dealt(check.attempt) if check else 0

    closest = check_at(1)
    # Aboard the same hull, the range is always nil.
    reach = (weapon.increment, weapon.melee, hull.id == mark.id)
    return closest and range_table((closest.attempt, reach), mean_at)


class D20Tactician(Tactician):
    def play(self, turn: Turn) -> None:
        see_to_stations(turn)
        for person in hands(turn):
            if turn.state.grapples_on(person):
                self.attempt(turn, "escape", person, f"{person.name} struggles to break free")
        if isinstance(turn.unit, D20Person):
            if turn.unit.side or turn.temperament.flees:
                self.play_person(turn, turn.unit)
        elif turn.unit.hp:
            self.drive(turn)

    def drive(self, turn: Turn) -> None:
        raise NotImplementedError

    def tables(
        self, state: Encounter, weapons: list[D20Weapon], target: D20Unit
    ) -> list[RangeTable | None]:
        return [_table(state, weapon, target) for weapon in weapons]

    def stride(self, state: Encounter, unit: D20Unit) -> int:
        return unit.speed // SQUARE

    def run_up(self, stride: int) -> int:
        return stride * 2 // 3

    def readiness(self, state: Encounter, weapon: D20Weapon, target: Unit) -> float:
        if not shooter(state, weapon).has_standard:
            return 0
        try:
            weapon.require_aim(target)
        except Refusal:
            return 0.5
        return 1

    def best_shot(self, outlook: Outlook, weapon: Weapon) -> tuple[float, Unit, Plan] | None:
        turn = outlook.turn
        weapon, carrier = turn.state.get(weapon.id, Weapon), turn.state.get(weapon.aboard, Unit)
        if not turn.allows("fire", carrier):
            return None
        best = None
        for target in outlook.targets():
            plan = turn.plan("fire", carrier, weapon=weapon, target=target)
            if plan and plan.check:
                worth = self.harm_worth(outlook, plan.check, target)
                if worth > (best[0] if best else 0):
                    best = worth, target, plan
        return best

    def fire(self, outlook: Outlook, weapon: Weapon) -> bool:
        best = self.best_shot(outlook, weapon)
        if best is None:
            return False
        _, target, plan = best
        carrier = outlook.turn.state.get(weapon.aboard, Unit)
        reason = f"attacks {target.name} with {weapon.name}{odds.quoted(plan.check)}"
        return outlook.turn.take("fire", carrier, reason, weapon=weapon, target=target)

    def fire_all(self, outlook: Outlook, weapons: list[Weapon]) -> None:
        """The best shots go first, since one person may have several weapons to choose from."""
        if len(weapons) > 1:
            hull = outlook.turn.state.hull(outlook.turn.unit)
            shots = outlook.at(hull.x, hull.y, hull.height).shots(hull.heading)
            weapons = sorted(weapons, key=lambda weapon: -shots[outlook.weapons.index(weapon)])
        for weapon in weapons:
            self.fire(outlook, weapon)

    def fire_before(
        self, outlook: Outlook, move: Move, weapons: list[Weapon], barred: tuple[int, ...] = ()
    ) -> list[Weapon]:
        """Fire those that have a better shot from here than after the move. Return the others."""
        after = move.spot.shots(move.heading)
        slots = zip(map(outlook.weapons.index, weapons), weapons, strict=True)
        return [
            weapon
            for slot, weapon in slots
            if slot in barred
            or outlook.shots_here[slot] <= after[slot]
            or not self.fire(outlook, weapon)
        ]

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
                weapons = self.fire_before(outlook, best, weapons, barred)
                self.go(outlook, "walk", chain([best], ranked))
        self.fire_all(outlook, weapons)
