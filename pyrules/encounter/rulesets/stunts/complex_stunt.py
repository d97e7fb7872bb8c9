"""Complex Stunt, and the targeting locks that it shakes."""

from collections.abc import Iterator

from pyrules.encounter.action import Option, Plan
from pyrules.encounter.d20.attacks import WeaponAction, line_of_fire, ready_shooter
from pyrules.encounter.d20.budget import spend
from pyrules.encounter.d20.checks import note_natural
from pyrules.encounter.d20.pieces import D20Unit, D20Weapon
from pyrules.encounter.d20.shots import attack_check, shooter
from pyrules.encounter.play import Check, Play
from pyrules.encounter.rulesets.stunts.pieces import StuntsSettings, StuntsWeapon, Vessel
from pyrules.encounter.rulesets.stunts.stunt import (
    Stunt,
    lose_control,
    pilot_check,
    pilot_of,
    use_stunt,
)
from pyrules.encounter.state import Encounter
from pyrules.errors import Refusal
from pyrules.fields import Record
from pyrules.rules import stunts


def lock_check(state: Encounter, weapon: D20Weapon, target: D20Unit, aim: str) -> Check:
    """Ruling: a lock is an attack roll that does no damage."""
    prompt = f"{shooter(state, weapon).name}: {aim} the lock of {weapon.name} on {target.name}"
    return attack_check(state, weapon, target, damage="0")._replace(prompt=prompt)


def _roll_lock(play: Play, check: Check) -> bool:
    locked: bool = play.check(check).hit
    note_natural(play, 1, 20)
    return locked


class LockOn(WeaponAction):
    id = "lock"
    label = "Lock on"

    def weapons(self, state: Encounter, unit: D20Unit) -> list[D20Weapon]:
        return [weapon for weapon in state.carried(unit, StuntsWeapon) if weapon.needs_lock]

    def plan(self, state: Encounter, unit: D20Unit, weapon: StuntsWeapon, target: D20Unit) -> Plan:
        if weapon.lock == target.id:
            raise Refusal(f"{weapon.name} is already locked on {target.name}.")
        gunner, check = ready_shooter(state, weapon), lock_check(state, weapon, target, "make")

        def run(play: Play) -> None:
            spend(play, gunner, "standard")
            locked = _roll_lock(play, check)
            play.change(weapon, lock=target.id if locked else None)
            play.tell("lock_made" if locked else "lock_failed", weapon=weapon, target=target)

        return Plan(run, check, marks=lambda: line_of_fire(state, unit, target, check))


def _recheck_locks(play: Play, vessel: Vessel) -> None:
    for weapon in play.state.every(StuntsWeapon):
        if weapon.lock == vessel.id:
            try:
                check = lock_check(play.state, weapon, vessel, "keep")
            except Refusal:
                # Ruling: a weapon that could not make the lock now cannot keep it.
                kind = "lock_out_of_reach"
            else:
                kind = "lock_held" if _roll_lock(play, check) else "lock_lost"
            if kind != "lock_held":
                play.change(weapon, lock=None)
            play.tell(kind, weapon=weapon, target=vessel)


class ComplexStunt(Stunt):
    id = "complex_stunt"
    label = "Complex Stunt"
    inputs = Record({"dodge": stunts.complex_stunt.inputs.fields["dodge"]})

    def options(self, state: Encounter, vessel: Vessel) -> Iterator[Option]:
        return (Option(f"+{dodge} AC", {"dodge": dodge}) for dodge in range(stunts.MOST_DODGE + 1))

    def plan(self, state: Encounter, vessel: Vessel, dodge: int) -> Plan:
        pilot, settings = pilot_of(state, vessel), state.get(state.settings.id, StuntsSettings)
        check = pilot_check(stunts.complex_stunt, pilot, dodge=dodge, top_dc=settings.top_dc)

        def run(play: Play) -> None:
            use_stunt(play, vessel, pilot)
            result = play.check(check)
            # Ruling: of two stunts in a turn, only the better counts.
            dodging = play.change(vessel, dodge=max(vessel.dodge, result.dodge_bonus))
            kind = "complex_stunt" if result.success else "complex_stunt_failed"
            play.tell(kind, unit=vessel, dodge=dodging.dodge, ac=dodging.armor_class)
            if result.recheck_locks:
                _recheck_locks(play, dodging)
            if result.out_of_control:
                lose_control(play, vessel, result.dc)

        return Plan(run, check)
