"""What it is worth to a unit to stand in a place: the shots that it has, will have and must face.

Worth is counted in rounds of the unit's own best fire. Damage to a unit is worth its firepower
over its hit points, which is what makes a side gang up on the weak and the dangerous.
"""

from __future__ import annotations

from math import fsum, isqrt
from typing import TYPE_CHECKING, NamedTuple

from pyrules.autopilot.errand import Errand
from pyrules.autopilot.guns import SECTORS_OFF, RangeTable, arc_of, sector
from pyrules.autopilot.turn import Turn
from pyrules.encounter.geometry import ARCS, SQUARE, Box, distance
from pyrules.encounter.state import Encounter
from pyrules.encounter.targets import is_sheltered
from pyrules.encounter.units import Person, Unit, Weapon
from pyrules.encounter.victory import fighters

if TYPE_CHECKING:
    from pyrules.autopilot.tactician import Tactician

# It places itself with regard to this many enemies, and shoots at one of this many.
MOST_FOES = 4
MOST_TARGETS = 6
# The range, in squares, at which firepower is compared.
USUAL_RANGE = 8
# What a shot next turn is worth beside one now.
PATIENCE = 0.4
MOST_FEARED = 1.5
# Wariness wears off, or two wary sides would circle each other for ever.
BOLD_BY_ROUND = 30
# A charge is scored like a gun in the nose that does best from the end of its run-up.
_CHARGE_AHEAD = tuple(min(n, 16 - n) for n in range(16))


class Gun(NamedTuple):
    """One weapon against one target. `slot` is its place among its owner's weapons."""

    slot: int
    sectors_off: tuple[int, ...]
    table: RangeTable
    next_turn: RangeTable
    arc_middle: int
    readiness: float = 1


class Foe(NamedTuple):
    unit: Unit
    box: Box
    heading: int
    stake: float
    guns: list[Gun]
    threats: list[Gun]


def enemies(state: Encounter, unit: Unit) -> list[Unit]:
    """Those who must be beaten and can be got at, nearest first."""
    here = state.hull(unit).box
    found = [
        (distance(here, state.hull(other).box), other.id, other)
        for side, units in fighters(state).items()
        if unit.side not in (side, "")
        for other in units
        if not (state.is_out(other) or is_sheltered(other, unit))
    ]
    return [other for _, _, other in sorted(found)]


def weapons_of(state: Encounter, unit: Unit) -> list[Weapon]:
    """Its own, and those that its crew carry."""
    crew = [p for p in state.carried(unit, Person) if p.hp and p.side == unit.side]
    return [weapon for carrier in (unit, *crew) for weapon in state.carried(carrier, Weapon)]


class Outlook:
    def __init__(self, turn: Turn, tactician: Tactician) -> None:
        state, unit = turn.state, turn.unit
        self.turn, self.temperament, self._tactician = turn, turn.temperament, tactician
        self.hull = state.hull(unit)
        self.stride = max(1, tactician.stride(state, self.hull))
        self.weapons = weapons_of(state, unit)
        self.enemies = enemies(state, unit)
        near = [enemy for enemy in self.enemies if enemy.aboard != unit.id][:MOST_FOES]
        foes = [self._size_up(enemy) for enemy in near]
        firepower = max((_firepower(foe.guns) for foe in foes), default=0)
        self.charging = bool(foes) and not self.temperament.flees
        self.charging &= self.temperament.rams or not any(foe.guns for foe in foes)

        # Stakes are scaled so that a round of fire at the best target is worth 1.
        shots = [_firepower(foe.guns) * foe.stake / _bulk(foe.unit) for foe in foes]
        charges = [foe.stake / 4 for foe in foes] if self.charging else []
        scale = 1 / (max([*shots, *charges], default=0) or 1)
        self.foes = [foe._replace(stake=foe.stake * scale) for foe in foes]
        self._per_point = [foe.stake / _bulk(foe.unit) for foe in self.foes]
        self.stake, self._least_stake = (firepower + 2) * scale, 2 * scale
        friends = [u for u in fighters(state).get(unit.side, ()) if not state.is_out(u)]
        # Enemies share out their fire, but not evenly: the one that is easiest to hit gets more.
        self._exposure = self.stake / _bulk(unit) * 2 / (1 + max(1, len(friends)))
        # Against hopeless odds, to hang back is no better than to fight.
        feared = fsum(_firepower(foe.threats) for foe in foes) * self._exposure
        self._exposure *= MOST_FEARED / max(MOST_FEARED, feared)
        self._run_up = tactician.run_up(self.stride)
        self.wariness = self.temperament.wariness * max(0, 1 - state.clock.round / BOLD_BY_ROUND)
        self._turning = tactician.turning
        self._idle = [0.0] * len(self.weapons)
        self.shots_here = self._idle
        here = self.at(self.hull.x, self.hull.y, self.hull.height)
        self.shots_here = here.shots(self.hull.heading)
        self.quarry = here.quarry
        self.errand = Errand(self, tactician.going(state, self.hull))

    def targets(self) -> list[Unit]:
        """The nearest enemies as they are now. One may have gone out of sight meanwhile."""
        now = (self.turn.state.maybe(enemy.id, Unit) for enemy in self.enemies[:MOST_TARGETS])
        return [enemy for enemy in now if enemy and enemy.hp]

    def stake_of(self, enemy: Unit) -> float:
        """What it is worth to put an enemy out of the fight."""
        return next((f.stake for f in self.foes if f.unit.id == enemy.id), self._least_stake)

    def at(self, x: int, y: int, height: int) -> Spot:
        span = self.hull.span
        east, south, top = x + span - 1, y + span - 1, height + (span - 1) * SQUARE
        turning, stride, charging = self._turning, self.stride, self.charging
        spot, best, danger = Spot(self), -1e9, 0.0
        for foe, per_point in zip(self.foes, self._per_point, strict=True):
            west, north, beyond_east, beyond_south, bottom, above = foe.box
            across = max(0, x - beyond_east + 1, west - east)
            along = max(0, y - beyond_south + 1, north - south)
            up = max(0, height - above + SQUARE, bottom - top) // SQUARE
            squares = isqrt(across * across + along * along + up * up)
            toward = sector(west + beyond_east - 2 * x - span, north + beyond_south - 2 * y - span)
            back = (toward + 8 - foe.heading * 2 // 45) % 16
            for gun in foe.threats:
                danger += gun.next_turn[squares] * turning[gun.sectors_off[back]]

            lure, middle = -self.temperament.eagerness * squares / stride, 0
            aims, promise = [], 0.0
            for slot, sectors_off, table, next_turn, arc_middle, readiness in foe.guns:
                later = next_turn[squares] * per_point * PATIENCE
                aims.append((slot, sectors_off, table[squares] * per_point * readiness, later))
                if later > promise:
                    middle = arc_middle
                promise += later
            if charging:
                later = foe.stake / 4 * stride / (stride + abs(squares - self._run_up) + 2 * up)
                lure -= max(0, self._run_up - squares) / stride * foe.stake / 4
                aims.append((0, _CHARGE_AHEAD, 0.0, later))
                promise, middle = promise + later, 0
            spot.sights.append((toward, lure, aims))
            if lure + promise > best:
                best, spot.quarry = lure + promise, foe
                spot.aim = ((toward + 1) // 2 * 45 - middle) % 360
        spot.danger = danger * self._exposure
        return spot

    def _size_up(self, enemy: Unit) -> Foe:
        state, tactician, hull = self.turn.state, self._tactician, self.turn.state.hull(enemy)
        guns = [
            gun._replace(readiness=tactician.readiness(state, self.weapons[gun.slot], enemy))
            for gun in self._guns(self.weapons, enemy, self.stride)
        ]
        threats = self._guns(
            weapons_of(state, enemy), self.turn.unit, tactician.stride(state, hull)
        )
        stake = _firepower(threats) + 2
        if ram := tactician.ram_table(state, enemy, self.turn.unit):
            threats.append(Gun(0, SECTORS_OFF["all"], ram, ram, 0))
        return Foe(enemy, hull.box, hull.heading, stake, guns, threats)

    def _guns(self, weapons: list[Weapon], target: Unit, stride: int) -> list[Gun]:
        state, guns = self.turn.state, []
        tables = self._tactician.tables(state, weapons, target)
        for slot, (weapon, table) in enumerate(zip(weapons, tables, strict=True)):
            if table:
                arc = arc_of(state, weapon)
                guns.append(
                    Gun(
                        slot,
                        SECTORS_OFF[arc],
                        table,
                        table.after(self._tactician.closings(stride)),
                        ARCS[arc][0],
                    )
                )
        return guns


class Spot:
    """One square, weighed up. `aim` is the heading that brings most to bear on `quarry`."""

    __slots__ = ("_outlook", "aim", "danger", "quarry", "sights")

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self.sights: list[tuple[int, float, list[tuple[int, tuple[int, ...], float, float]]]] = []
        self.quarry: Foe | None = None
        self.aim = outlook.hull.heading
        self.danger = 0.0

    def shots(self, heading: int) -> list[float]:
        """The worth of each weapon's best shot from here."""
        shots, nose = self._outlook._idle[:], heading * 2 // 45
        for toward, _, aims in self.sights:
            for slot, sectors_off, now, _ in aims:
                if now and not sectors_off[toward - nose] and now > shots[slot]:
                    shots[slot] = now
        return shots

    def worth(self, heading: int, barred: tuple[int, ...] = ()) -> float:
        """The weapons in `barred` cannot be fired this turn. Others may fire before the move."""
        outlook = self._outlook
        shots, turning, nose = outlook.shots_here[:], outlook._turning, heading * 2 // 45
        prospect = -1e9 if self.sights else 0.0
        for toward, lure, aims in self.sights:
            off_nose = toward - nose
            promise = lure - _CHARGE_AHEAD[off_nose] * outlook.temperament.eagerness / 16
            for slot, sectors_off, now, later in aims:
                off = sectors_off[off_nose]
                promise += later * turning[off]
                if now and not off and now > shots[slot]:
                    shots[slot] = now
            if promise > prospect:
                prospect = promise
        for slot in barred:
            shots[slot] = 0
        if outlook.temperament.flees:
            prospect = 0
        return fsum(shots) + prospect - self.danger * outlook.wariness


def _firepower(guns: list[Gun]) -> float:
    return fsum(gun.table[USUAL_RANGE] or gun.table[1] / 2 for gun in guns)


def _bulk(unit: Unit) -> int:
    """Its hit points, and a few more for the damage that a last blow wastes."""
    return unit.hp + 5
