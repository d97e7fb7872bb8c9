"""Which weapons can be brought to bear on a target, and with which dice."""

from typing import NamedTuple

from pyrules.encounter.geometry import ARC_LABELS, distance, in_arc
from pyrules.encounter.rulesets.helm.acting import counted, dodge_die
from pyrules.encounter.rulesets.helm.people import Character
from pyrules.encounter.rulesets.helm.pursuit import running
from pyrules.encounter.rulesets.helm.salvo import Burst
from pyrules.encounter.rulesets.helm.settings import switches
from pyrules.encounter.rulesets.helm.units import HelmUnit
from pyrules.encounter.rulesets.helm.vehicles import Actor, Hull
from pyrules.encounter.rulesets.helm.weapons import HelmWeapon
from pyrules.encounter.state import Encounter
from pyrules.encounter.targets import is_sheltered
from pyrules.errors import Refusal
from pyrules.rules import helm

# People are looked for on this many of the nearest hulls.
NEAREST = 8


class Gun(NamedTuple):
    """A weapon that is ready, with whoever fires it and his die."""

    weapon: HelmWeapon
    gunner: Actor
    sides: int

    @property
    def punch(self) -> int:
        return self.sides * (self.weapon.damage or self.sides) * self.weapon.burst


def gunner_of(state: Encounter, carrier: HelmUnit, weapon: HelmWeapon) -> Actor | None:
    if isinstance(carrier, Hull):
        return carrier.gunner_at(state, weapon)
    return state.get(carrier.id, Character)


def ready_gun(state: Encounter, carrier: HelmUnit, weapon: HelmWeapon) -> Gun | str:
    """Or else the reason that it cannot fire."""
    if trouble := weapon.trouble(state):
        return f"{weapon.name} {trouble}."
    gunner = gunner_of(state, carrier, weapon)
    if gunner is None:
        return f"Nobody mans {weapon.name}."
    # One action fires all of a weapon's shots for the turn, at one target or several.
    if gunner.stunned or not (gunner.can_act or weapon.fired):
        return f"{gunner.name} {'is stunned' if gunner.stunned else 'has acted this turn'}."
    return Gun(weapon, gunner, gunner.sides_with(state, weapon))


def is_exposed(state: Encounter, target: HelmUnit, attacker: HelmUnit) -> bool:
    at_reins = isinstance(target, Character) and target.holds_reins(state)
    return at_reins or not is_sheltered(target, attacker)


class Sight:
    """A target as one unit's weapons see it. Raises Refusal if none of them could fire at it."""

    def __init__(self, state: Encounter, carrier: HelmUnit, target: HelmUnit) -> None:
        if not target.hp:
            raise Refusal(f"{target.name} is already disabled.")
        if carrier.id in (target.id, target.aboard):
            raise Refusal(f"{carrier.name} cannot turn its weapons on itself.")
        if not is_exposed(state, target, carrier):
            raise Refusal(f"{target.name} is sheltered inside {state.hull(target).name}.")
        self.state, self.carrier, self.target = state, carrier, target
        self.range, self.arcs = self._lie()
        self.dodge = dodge_die(state, target)
        self.limit = helm.WEAPONS_PER_SIZE[target.size]

    def _lie(self) -> tuple[int, set[str]]:
        """Ruling: in a chase the range is the gap, with the quarry dead ahead of its pursuer."""
        state, mounted = self.state, isinstance(self.carrier, Hull)
        own, other = state.hull(self.carrier), state.hull(self.target)
        for pursuit in (pursuits := running(state)):
            if {pursuit.quarry, pursuit.pursuer} == {own.id, other.id}:
                facing = {"all", "rear" if pursuit.quarry == own.id else "front"}
                return pursuit.gap, facing if mounted else set(ARC_LABELS)
        if own.id != other.id and any({p.quarry, p.pursuer} & {own.id, other.id} for p in pursuits):
            raise Refusal(f"The chase has parted {own.name} from {other.name}.")
        here, there = own.box, other.box
        arcs = {arc for arc in ARC_LABELS if not mounted or in_arc(here, own.heading, arc, there)}
        return distance(here, there), arcs

    def bears(self, weapon: HelmWeapon) -> bool:
        return weapon.arc in self.arcs and (weapon.range is None or self.range <= weapon.range)

    def why_not(self, weapon: HelmWeapon) -> str:
        if weapon.range is not None and self.range > weapon.range:
            return f"{self.target.name} is out of range, {self.range} units away."
        return f"{self.target.name} is outside the {weapon.arc} arc."

    def choose(self, guns: list[Gun]) -> list[Gun]:
        """The best of the guns that bear, one to a gunner, as many as the target's size allows."""
        bearing = [gun for gun in guns if self.bears(gun.weapon)]
        if not bearing:
            reasons = {self.why_not(gun.weapon) for gun in guns}
            anyway = f"No weapon that is ready bears on {self.target.name}."
            raise Refusal(reasons.pop() if len(reasons) == 1 else anyway)
        weapons, target = self.state.carried(self.carrier, HelmWeapon), self.target
        room = (self.limit or len(weapons)) - sum(target.id in w.trained_on for w in weapons)
        chosen: dict[int, Gun] = {}
        for gun in sorted(bearing, key=lambda gun: -gun.punch):
            new = target.id not in gun.weapon.trained_on
            if gun.gunner.id not in chosen and (room > 0 or not new):
                chosen[gun.gunner.id] = gun
                room -= new
        if not chosen:
            most = counted(self.limit or 0, "weapon")
            raise Refusal(f"Only {most} of {self.carrier.name} can be trained on {target.name}.")
        return sorted(chosen.values(), key=lambda gun: gun.weapon.id)

    def burst(self, gun: Gun, shots: int) -> Burst:
        attempt = helm.gunnery.given(
            gunner=gun.sides,
            helm=self.dodge,
            damage=gun.weapon.damage,
            armor=self.target.soak,
            reading=switches(self.state).gunnery,
        )
        return Burst(attempt, shots)


def enemies_of(state: Encounter, unit: HelmUnit) -> tuple[list[HelmUnit], list[HelmUnit]]:
    """The enemies on the board, and those in the open aboard something; the nearest first."""
    own = state.hull(unit)
    ranges = state.ranges_from(unit)
    ranked = sorted(
        (ranges[hull.id], hull.id, hull)
        for hull, _ in state.solids
        if isinstance(hull, HelmUnit) and hull.id != unit.id and not state.has_fled(hull)
    )

    def hostile(other: HelmUnit) -> bool:
        return other.side not in (unit.side, "") and bool(other.hp) and not other.surrendered

    hulls = [hull for _, _, hull in ranked if hostile(hull)]
    riders: list[HelmUnit] = [
        rider
        for _, _, hull in ranked[:NEAREST]
        for rider in state.carried(hull, Character)
        if hostile(rider)
        and is_exposed(state, rider, unit)
        and (hostile(hull) or hull.id == own.id or not state.is_crew(rider))
    ]
    return hulls, riders
