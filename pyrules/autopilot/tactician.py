"""What the tactics of all rule sets share: weighing up a turn, shooting, and moving to a square."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, ClassVar

from pyrules.autopilot import odds
from pyrules.autopilot.guns import range_table
from pyrules.autopilot.moves import Move, purpose
from pyrules.autopilot.outlook import Outlook, weapons_of
from pyrules.autopilot.turn import Turn
from pyrules.encounter.action import Plan
from pyrules.encounter.geometry import Box
from pyrules.encounter.play import Check
from pyrules.encounter.state import Encounter
from pyrules.encounter.terrain import Terrain
from pyrules.encounter.units import Person, Unit, Weapon

MOST_TARGETS = 6
# A move can be refused for something unseen. This many are tried.
MOST_TRIES = 12


class Tactician:
    """A module in `tactics/`, named after its rule set, has a `TACTICIAN`."""

    fire_action: ClassVar[str] = "fire"
    # How likely a weapon is to bear next turn, by the sectors that the target is outside its arc.
    turning: ClassVar[tuple[float, ...]] = (1, 0.9, 0.85, 0.8, 0.7, 0.6, 0.5, 0.45, 0.4)

    def play(self, turn: Turn) -> None:
        raise NotImplementedError

    def shot(self, state: Encounter, weapon: Any, target: Any, place: Unit) -> Check:
        """The check for a shot with the weapon's hull at `place`, whoever's turn it is."""
        raise NotImplementedError

    def stride(self, state: Encounter, unit: Any) -> int:
        """The squares that it covers in an ordinary move."""
        raise NotImplementedError

    def readiness(self, state: Encounter, weapon: Any, target: Unit) -> float:
        """1 if the weapon can fire this turn, 0 if not; between if it can get ready to."""
        return 1

    def can_ram(self, state: Encounter, unit: Any, target: Any) -> bool:
        """Whether running into the target could ever hurt it."""
        return False

    def can_harm(self, state: Encounter, unit: Unit, target: Unit) -> bool:
        hands = [p.id for p in state.carried(unit, Person) if p.hp and p.acts and state.is_crew(p)]
        for weapon in weapons_of(state, unit):
            # Someone aboard could man it.
            for gunner in (weapon.gunner, *hands):
                if range_table(state, self.shot, weapon.but(gunner=gunner), target):
                    return True
        return self.can_ram(state, unit, target)

    def walls(self, state: Encounter, unit: Unit) -> tuple[Box, ...]:
        """The terrain to steer clear of, at its height."""
        own = unit.box
        return tuple(
            box
            for piece, box in state.solids
            if isinstance(piece, Terrain) and own.bottom < box.top
        )

    def harm_worth(self, outlook: Outlook, check: Check, target: Unit) -> float:
        return odds.harm_dealt(check, target.hp) / target.hp * outlook.stake_of(target)

    def best_shot(self, outlook: Outlook, weapon: Weapon) -> tuple[float, Unit, Plan] | None:
        turn = outlook.turn
        weapon, carrier = turn.state.get(weapon.id, Weapon), turn.state.get(weapon.aboard, Unit)
        if not turn.allows(self.fire_action, carrier):
            return None
        best = None
        for enemy in outlook.enemies[:MOST_TARGETS]:
            target = turn.state.get(enemy.id, Unit)
            plan = turn.plan(self.fire_action, carrier, weapon=weapon, target=target)
            if plan and plan.check and target.hp:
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
        return outlook.turn.take(self.fire_action, carrier, reason, weapon=weapon, target=target)

    def fire_all(self, outlook: Outlook, weapons: list[Weapon]) -> None:
        """The best shots go first, since one person may have several weapons to choose from."""
        if len(weapons) > 1:
            hull = outlook.turn.state.hull(outlook.turn.unit)
            shots = outlook.at(hull.x, hull.y, hull.height).shots(hull.heading)
            weapons = sorted(weapons, key=lambda weapon: -shots[outlook.weapons.index(weapon)])
        for weapon in weapons:
            self.fire(outlook, weapon)

    def fire_before(
        self, outlook: Outlook, move: Move, barred: tuple[int, ...] = ()
    ) -> list[Weapon]:
        """Fire what has a better shot from here than after the move. Return the other weapons."""
        after = move.spot.shots(move.heading)
        return [
            weapon
            for slot, weapon in enumerate(outlook.weapons)
            if slot in barred
            or outlook.shots_here[slot] <= after[slot]
            or not self.fire(outlook, weapon)
        ]

    def go(self, outlook: Outlook, action_id: str, choices: Iterator[Move]) -> bool:
        """Make the first of these moves that is not refused."""
        turn = outlook.turn
        for move in islice(choices, MOST_TRIES):
            unit = turn.unit
            place = {"x": move.x, "y": move.y, "height": move.height, "heading": move.heading}
            if (move.x, move.y, move.height, move.heading) == (
                unit.x,
                unit.y,
                unit.height,
                unit.heading,
            ):
                return True
            if turn.take(action_id, unit, purpose(outlook, move), **place):
                return True
        return False
