"""Helm: see to the ship, roll the largest safe speed die, then ram or move, and fire broadsides."""

from collections.abc import Iterator
from itertools import chain
from math import fsum
from typing import Any

from pyrules.autopilot import odds
from pyrules.autopilot.crew import hands, see_to_stations
from pyrules.autopilot.guns import RangeTable, range_table
from pyrules.autopilot.moves import Demands, Move, moves, purpose
from pyrules.autopilot.outlook import Outlook
from pyrules.autopilot.tactician import MOST_TRIES, Tactician
from pyrules.autopilot.turn import Turn
from pyrules.encounter.geometry import SQUARE, STEPS
from pyrules.encounter.open_sky import open_route
from pyrules.encounter.play import Check
from pyrules.encounter.rulesets.helm.aiming import Gun, Sight, gunner_of, ready_gun
from pyrules.encounter.rulesets.helm.course import Course, could_touch
from pyrules.encounter.rulesets.helm.low_flight import control_check
from pyrules.encounter.rulesets.helm.ramming import blow_of
from pyrules.encounter.rulesets.helm.salvo import Burst, salvo
from pyrules.encounter.rulesets.helm.units import HelmUnit
from pyrules.encounter.rulesets.helm.vehicles import Hull, Ship
from pyrules.encounter.rulesets.helm.weapons import HelmWeapon
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit
from pyrules.errors import Refusal

# The share of rams within reach that are reckoned to be tried and to connect.
RAMS_FEARED = 0.2


def unit_of(turn: Turn) -> HelmUnit:
    return turn.state.get(turn.unit.id, HelmUnit)


def _table(sight: Sight, gun: Gun) -> RangeTable | None:
    weapon, burst = gun.weapon, sight.burst(gun, gun.weapon.rate)

    def mean_at(squares: int) -> float:
        sight.range, sight.arcs = squares * SQUARE, {weapon.arc}
        return odds.harm_dealt(salvo.given(bursts=(burst,))) if sight.bears(weapon) else 0

    return range_table((burst, weapon.range), mean_at)


class Helmsman(Tactician):
    # It can face any way after a step or two.
    turning = (1, 0.9, 0.9, 0.9, 0.85, 0.85, 0.8, 0.8, 0.8)

    def play(self, turn: Turn) -> None:
        see_to_stations(turn)
        if turn.state.is_out(turn.unit):
            return
        self.see_to_ship(turn)
        outlook = Outlook(turn, self)
        self.roll_speed(turn)
        if not self.ram(outlook) and turn.allows("move", turn.unit):
            ranked = self.ways_to_move(outlook)
            if best := next(ranked, None):
                if fsum(outlook.shots_here) > fsum(best.spot.shots(best.heading)):
                    self.fire(outlook)
                self.steer(outlook, chain([best], ranked))
        self.fire(outlook)
        self.attempt(turn, "spell_repair", turn.unit, "repairs by spell")

    def tables(
        self, state: Encounter, weapons: list[HelmWeapon], target: HelmUnit
    ) -> list[RangeTable | None]:
        tables: list[RangeTable | None] = []
        sight = None
        for weapon in weapons:
            carrier = state.get(weapon.aboard, HelmUnit)
            gunner = gunner_of(state, carrier, weapon)
            try:
                sight = (
                    sight if sight and sight.carrier is carrier else Sight(state, carrier, target)
                )
            except Refusal:
                sight = None
            if sight and gunner and not weapon.crippled and weapon.shots != 0:
                tables.append(_table(sight, Gun(weapon, gunner, gunner.sides_with(state, weapon))))
            else:
                tables.append(None)
        return tables

    def ram_table(self, state: Encounter, unit: HelmUnit, target: HelmUnit) -> RangeTable | None:
        """A creature has much to fear, and a ship from one that has less to lose."""
        if not isinstance(unit, Ship) or not isinstance(target, Hull):
            return None
        if isinstance(target, Ship) and unit.hp >= target.hp:
            return None
        harm, reach = (
            odds.harm_dealt(blow_of(unit, target), target.max_hp),
            unit.fastest + 2 * SQUARE,
        )
        return range_table(
            (harm, reach), lambda squares: RAMS_FEARED * harm * max(0, 1 - squares * SQUARE / reach)
        )

    def stride(self, state: Encounter, unit: HelmUnit) -> int:
        return unit.fastest // 2 // SQUARE

    def closings(self, stride: int) -> range:
        return range(0, 2 * stride + 1, stride // 8 + 1)

    def readiness(self, state: Encounter, weapon: HelmWeapon, target: Unit) -> float:
        return isinstance(ready_gun(state, state.get(weapon.aboard, HelmUnit), weapon), Gun)

    def can_ram(self, state: Encounter, unit: Unit, target: HelmUnit) -> bool:
        if not (isinstance(unit, Ship) and unit.fastest and unit.steerer(state)):
            return False
        meets = isinstance(target, Hull) and (unit.can_fly or target.height < unit.box.top)
        return meets and not unit.helm_crippled and odds.harm_dealt(blow_of(unit, target)) > 0

    def harm_worth(self, outlook: Outlook, check: Check, target: Unit) -> float:
        """Means add up, which spares counting the odds of each salvo as a whole."""
        bursts: tuple[Burst, ...] = check.attempt.inputs["bursts"]
        harm = fsum(odds.harm_dealt(burst.attempt, target.hp) * burst.shots for burst in bursts)
        return min(1, harm / target.hp) * outlook.stake_of(target)

    def see_to_ship(self, turn: Turn) -> None:
        if turn.state.grapples_on(turn.unit):
            self.attempt(turn, "escape", turn.unit, "tries to break free")
        for weapon in turn.state.every(HelmWeapon):
            carrier = turn.state.get(weapon.aboard, Unit) if weapon.jammed else None
            if carrier and carrier in (turn.unit, *hands(turn)):
                turn.take("clear_jam", carrier, f"clears {weapon.name}", weapon=weapon)

    def roll_speed(self, turn: Turn) -> None:
        for option in turn.options("speed", turn.unit):
            plan = turn.plan("speed", turn.unit, **option.inputs)
            if plan and not plan.warning:
                turn.take("speed", turn.unit, "", **option.inputs)
                return

    def ram(self, outlook: Outlook) -> bool:
        """A ram takes nobody's action, so the guns fire as well."""
        turn, ship, temperament = outlook.turn, unit_of(outlook.turn), outlook.temperament
        if not isinstance(ship, Ship) or temperament.flees or outlook.errand.reason:
            return False
        worths = []
        for foe in outlook.foes:
            target = foe.unit
            if isinstance(target, Hull) and could_touch(ship, foe.box):
                blow = blow_of(ship, target)
                gain = odds.harm_dealt(blow, target.hp) / target.hp * foe.stake
                loss = odds.harm_taken(blow, ship.hp) / ship.hp * outlook.stake
                worth = gain if outlook.charging else gain - loss * temperament.fragility
                worths.append((worth, target))
        worth, chosen = max(worths, key=lambda entry: entry[0], default=(0, None))
        if worth <= 0 or chosen is None or not turn.allows("ram", ship):
            return False
        plan = turn.plan("ram", ship, target=chosen)
        if plan is None:
            return False
        return turn.take("ram", ship, f"rams {chosen.name}{odds.quoted(plan.check)}", target=chosen)

    def ways_to_move(self, outlook: Outlook) -> Iterator[Move]:
        """It leaves out those that would take a control roll."""
        state, unit, quarry = outlook.turn.state, unit_of(outlook.turn), outlook.quarry
        gap = quarry.box.bottom - unit.height if quarry and not outlook.errand.reason else 0
        slack = (unit.span - 1) * SQUARE if outlook.charging else 30
        most = (unit.move_left or 0) // 2 // SQUARE * SQUARE
        rise = max(-most, min(most, gap)) if unit.can_fly and abs(gap) > slack else 0
        for climb in dict.fromkeys((rise, 0)):
            for move in moves(
                outlook, Course(state, unit, climb).leg, Demands(faces_last_step=True)
            ):
                end = unit.but(x=move.x, y=move.y, height=move.height)
                taking_off = not unit.clearance(state) and unit.can_fly
                if end.box == unit.box or taking_off or not control_check(state, end):
                    yield move

    def steer(self, outlook: Outlook, choices: Iterator[Move]) -> None:
        """To face another way than it came, it makes a leg of its last step."""
        turn, unit = outlook.turn, unit_of(outlook.turn)
        for move, _ in zip(choices, range(MOST_TRIES), strict=False):
            if (move.x, move.y, move.height) == (unit.x, unit.y, unit.height):
                return
            reason, (dx, dy) = purpose(outlook, move), STEPS[move.heading]
            leg = Course(turn.state, unit, move.height - unit.height).leg
            route = open_route(turn.state, unit, leg, move.x, move.y, move.heading)
            end: dict[str, Any] = {"x": move.x, "y": move.y, "height": move.height}
            if route and not route.swung:
                if turn.take("move", unit, reason, **end, heading=move.heading):
                    return
                continue
            before = unit.but(x=move.x - dx, y=move.y - dy, height=move.height)
            if before.clearance(turn.state) == unit.but(**end).clearance(turn.state) and turn.take(
                "move", unit, reason, x=before.x, y=before.y, height=move.height
            ):
                turn.take("move", unit, "", **end)
                return

    def fire(self, outlook: Outlook) -> None:
        turn = outlook.turn
        for carrier_id in dict.fromkeys(weapon.aboard for weapon in outlook.weapons):
            carrier = turn.state.get(carrier_id, Unit)
            targets = [enemy.id for enemy in outlook.targets()]
            while targets and turn.allows("fire", carrier):
                shots = []
                for target in (enemy for enemy in outlook.targets() if enemy.id in targets):
                    if (plan := turn.plan("fire", carrier, target=target)) and plan.check:
                        shots.append((self.harm_worth(outlook, plan.check, target), target, plan))
                worth, target, plan = max(shots, key=lambda s: s[0], default=(0, carrier, None))
                if not (worth and plan):
                    break
                turn.take(
                    "fire",
                    carrier,
                    f"fires on {target.name}{odds.quoted(plan.check)}",
                    target=target,
                )
                targets = [other.id for _, other, _ in shots if other.id != target.id]


TACTICIAN = Helmsman()
