"""Firing: a whole broadside, or one weapon."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import ClassVar

from pyrules.encounter import display
from pyrules.encounter.action import Action, Option, Plan
from pyrules.encounter.harm import hurt
from pyrules.encounter.piece import Piece, Ref
from pyrules.encounter.play import Check, Play
from pyrules.encounter.rulesets.helm.acting import counted, note_hits
from pyrules.encounter.rulesets.helm.aiming import Gun, Sight, enemies_of, ready_gun
from pyrules.encounter.rulesets.helm.people import Character
from pyrules.encounter.rulesets.helm.salvo import Burst, salvo
from pyrules.encounter.rulesets.helm.settings import switches
from pyrules.encounter.rulesets.helm.units import HelmUnit
from pyrules.encounter.rulesets.helm.vehicles import Hull
from pyrules.encounter.rulesets.helm.weapons import OWN_WEAPON, HelmWeapon
from pyrules.encounter.rulesets.helm.wounds import cripple, stagger
from pyrules.encounter.state import Encounter
from pyrules.encounter.turns import require_turn
from pyrules.errors import Refusal
from pyrules.fields import Json, Record
from pyrules.rules.helm import Shot

# More than these are chosen from a list, not from buttons.
MOST_HULLS, MOST_RIDERS, MOST_WEAPONS = 6, 3, 8


def _could_be_shot(unit: HelmUnit, other: Piece) -> bool:
    if not isinstance(other, HelmUnit) or unit.id in (other.id, other.aboard):
        return False
    below = isinstance(other, Character) and other.station == "inside"
    return not below or other.aboard in (None, unit.aboard)


_TARGET = Ref("Target", _could_be_shot, nobody=None)


def fire_burst(play: Play, gun: Gun, burst: Burst, target: HelmUnit) -> list[Shot]:
    weapon, gunner = gun.weapon, gun.gunner
    play.change(gunner, acted=True)
    prompts = {
        "dodge": f"{target.name}: dodge {weapon.name}",
        "damage": f"{gunner.name}: damage of {weapon.name}",
    }
    prompt = f"{gunner.name}: {weapon.name} at {target.name}"
    shots = []
    for shot in burst.fire(partial(play.roll, prompt=prompt, prompts=prompts)):
        shots.append(shot)
        after: Json = {"fired": weapon.fired + 1, "jammed": shot.outcome == "mishap"}
        after["trained_on"] = tuple(dict.fromkeys((*weapon.trained_on, target.id)))
        # Ruling: a weapon that did not go off is still loaded.
        if shot.outcome not in ("mishap", "dud"):
            after["shots"] = weapon.shots and weapon.shots - 1
            if weapon.reload:
                after["ready_in"] = play.state.clock.round + 1 + weapon.reload
        weapon = play.change(weapon, **after)
        _tell_shot(play, shot, gun, target)
    return shots


def _tell_shot(play: Play, shot: Shot, gun: Gun, target: HelmUnit) -> None:
    if switches(play.state).gunnery == "hits":
        note_hits(play, "attack", "dodge")
    facts: Json = {"unit": gun.gunner, "weapon": gun.weapon, "target": target}
    if shot.outcome != "hit":
        play.tell(f"shot_{shot.outcome}", **facts)
        return
    terms = ["doubled"] if shot.catastrophic else []
    terms += [f"less {target.soak} armour"] if target.soak else []
    play.note_dice(", ".join(terms) or "direct")
    play.tell("shot_catastrophic" if shot.catastrophic else "shot_hit", **facts, damage=shot.damage)


def plan_salvo(sight: Sight, guns: list[Gun], most_shots: int | None = None) -> Plan:
    """Ruling: the shots land together, so each meets the target as it was before the first."""
    state, carrier, target = sight.state, sight.carrier, sight.target
    bursts = tuple(sight.burst(gun, most_shots or gun.weapon.burst) for gun in guns)
    count = sum(burst.shots for burst in bursts)
    dodge = f"dodge d{sight.dodge}" if sight.dodge else "no dodge"
    need = f"d{guns[0].sides}" if count == 1 else counted(count, "shot")
    check = Check(salvo.given(bursts=bursts), f"{carrier.name}: fire", need=f"{need}, {dodge}")

    def run(play: Play) -> None:
        fired = zip(guns, bursts, strict=True)
        shots = [shot for gun, burst in fired for shot in fire_burst(play, gun, burst, target)]
        if not any(shot.outcome == "hit" for shot in shots):
            return
        damage = sum(shot.damage for shot in shots)
        hurt(play, target, damage, "guns")
        if isinstance(target, Hull):
            for _ in range(sum(shot.catastrophic for shot in shots)):
                cripple(play, target)
        elif isinstance(target, Character) and isinstance(carrier, Hull) and damage:
            stagger(play, target)

    def marks() -> list[Json]:
        ends = (state.hull(carrier).box.centre, state.hull(target).box.centre)
        return [display.line(*ends, "bad", f"{sight.range} units", dashed=True)]

    names = ", ".join(f"{gun.weapon.name} (d{gun.sides})" for gun in guns[:MOST_WEAPONS])
    more = f" and {len(guns) - MOST_WEAPONS} more" if len(guns) > MOST_WEAPONS else ""
    return Plan(run, check, target, f"{names}{more}, against armour {target.soak}.", marks=marks)


class WeaponAction(Action):
    group = "Weapons"
    subject: ClassVar[type[Piece]] = HelmUnit
    effort: ClassVar[str | None] = "standard"

    def applies(self, state: Encounter, unit: HelmUnit) -> bool:
        return bool(unit.hp and state.carried(unit, HelmWeapon))

    def require(self, state: Encounter, unit: HelmUnit) -> None:
        require_turn(state, unit)
        self.guns(state, unit)

    def guns(self, state: Encounter, unit: HelmUnit) -> list[Gun]:
        found = [ready_gun(state, unit, weapon) for weapon in state.carried(unit, HelmWeapon)]
        guns = [gun for gun in found if isinstance(gun, Gun)]
        if not guns:
            reasons = list(dict.fromkeys(map(str, found)))
            raise Refusal(" ".join(reasons) if 0 < len(reasons) < 3 else "No weapon is ready.")
        return guns


class Broadside(WeaponAction):
    id = "fire"
    label = "Fire all that bears"
    inputs = Record({"target": _TARGET})

    def options(self, state: Encounter, unit: HelmUnit) -> Iterator[Option]:
        guns = self.guns(state, unit)

        def in_sights(target: HelmUnit) -> bool:
            try:
                return bool(Sight(state, unit, target).choose(guns))
            except Refusal:
                return False

        hulls, riders = enemies_of(state, unit)
        # With nothing to aim at, the nearest enemy shows why.
        for hull in list(islice(filter(in_sights, hulls), MOST_HULLS)) or hulls[:1]:
            yield Option(hull.name, {"target": hull}, target=hull)
        for rider in filter(in_sights, riders[:MOST_RIDERS]):
            yield Option(rider.name, {"target": rider}, "People", rider)

    def plan(self, state: Encounter, unit: HelmUnit, target: HelmUnit) -> Plan:
        sight = Sight(state, unit, target)
        return plan_salvo(sight, sight.choose(self.guns(state, unit)))


class FireOne(WeaponAction):
    id = "fire_one"
    label = "Fire one shot"
    inputs = Record(
        {
            "weapon": OWN_WEAPON,
            "target": _TARGET,
        }
    )
    asks = ("target",)

    def options(self, state: Encounter, unit: HelmUnit) -> Iterator[Option]:
        """On a ship of many guns, one button stands for all that would fire alike."""
        weapons = state.carried(unit, HelmWeapon)
        if len(weapons) > MOST_WEAPONS:
            alike = {
                (
                    gun.sides,
                    gun.weapon.skill,
                    gun.weapon.arc,
                    gun.weapon.range,
                    gun.weapon.damage,
                ): gun
                for gun in reversed(self.guns(state, unit))
            }
            weapons = [gun.weapon for gun in reversed(alike.values())]
        return (Option(weapon.name, {"weapon": weapon}) for weapon in weapons)

    def plan(self, state: Encounter, unit: HelmUnit, weapon: HelmWeapon, target: HelmUnit) -> Plan:
        gun = ready_gun(state, unit, weapon)
        if isinstance(gun, str):
            raise Refusal(gun)
        sight = Sight(state, unit, target)
        return plan_salvo(sight, sight.choose([gun]), most_shots=1)
