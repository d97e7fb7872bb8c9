"""What the tactics of all rule sets share: what they tell an Outlook, and moving to a square."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, ClassVar

from pyrules.autopilot import odds
from pyrules.autopilot.guns import RangeTable
from pyrules.autopilot.moves import Move, purpose
from pyrules.autopilot.outlook import Outlook, weapons_of
from pyrules.autopilot.turn import Turn
from pyrules.autopilot.ways import Going
from pyrules.encounter.play import Check
from pyrules.encounter.state import Encounter
from pyrules.encounter.terrain import Terrain
from pyrules.encounter.units import Person, Unit

# A move can be refused for something unseen. This many are tried.
MOST_TRIES = 12


class Tactician:
    """A module in `tactics/`, named after its rule set, has a `TACTICIAN`."""

    # How likely a weapon is to bear next turn, by the sectors that the target is outside its arc.
    turning: ClassVar[tuple[float, ...]] = (1, 0.9, 0.85, 0.8, 0.7, 0.6, 0.5, 0.45, 0.4)

    def play(self, turn: Turn) -> None:
        raise NotImplementedError

    def tables(self, state: Encounter, weapons: list[Any], target: Any) -> list[RangeTable | None]:
        """What each of one unit's weapons does to a target, whoever's turn it is."""
        raise NotImplementedError

    def ram_table(self, state: Encounter, unit: Any, target: Any) -> RangeTable | None:
        """What the target has to fear from a ram, where that is reason to keep away."""
        return None

    def stride(self, state: Encounter, unit: Any) -> int:
        """The squares that it covers in an ordinary move."""
        raise NotImplementedError

    def closings(self, stride: int) -> range:
        """By how many squares a unit may have closed on its target when it next fires."""
        return range(stride // 2, stride // 2 + 1)

    def run_up(self, stride: int) -> int:
        """From how many squares away a ram is best begun."""
        return 0

    def readiness(self, state: Encounter, weapon: Any, target: Unit) -> float:
        """1 if the weapon can fire this turn, 0 if not; between if it can get ready to."""
        return 1

    def can_ram(self, state: Encounter, unit: Any, target: Any) -> bool:
        """Whether running into the target could ever hurt it."""
        return False

    def can_harm(self, state: Encounter, unit: Unit, target: Unit) -> bool:
        hands = [p.id for p in state.carried(unit, Person) if p.hp and p.acts and state.is_crew(p)]
        # Whoever is aboard could man a weapon.
        weapons = [w.but(gunner=g) for w in weapons_of(state, unit) for g in (w.gunner, *hands)]
        return any(self.tables(state, weapons, target)) or self.can_ram(state, unit, target)

    def going(self, state: Encounter, unit: Any) -> Going:
        """The terrain to steer clear of, at its height."""
        solids = (box for piece, box in state.solids if isinstance(piece, Terrain))
        return Going(tuple(box for box in solids if unit.height < box.top))

    def harm_worth(self, outlook: Outlook, check: Check, target: Unit) -> float:
        return odds.harm_dealt(check.attempt, target.hp) / target.hp * outlook.stake_of(target)

    def attempt(self, turn: Turn, action_id: str, unit: Unit, reason: str) -> bool:
        """Take whichever option of an action is likeliest to come off, if any can."""
        options = turn.options(action_id, unit)
        plans = [(turn.plan(action_id, unit, **option.inputs), option) for option in options]
        ways = [(odds.success(plan.check), plan, option) for plan, option in plans if plan]
        if not ways:
            return False
        _, plan, option = max(ways, key=lambda way: way[0])
        return turn.take(action_id, unit, reason + odds.quoted(plan.check), **option.inputs)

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
