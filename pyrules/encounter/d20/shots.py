"""One attack with one weapon: who makes it, whether it bears, and what it does."""

from pyrules.encounter.d20.checks import note_natural
from pyrules.encounter.d20.pieces import D20Person, D20Unit, D20Vehicle, D20Weapon
from pyrules.encounter.geometry import SQUARE, distance, in_arc
from pyrules.encounter.harm import hurt
from pyrules.encounter.play import Check, Play
from pyrules.encounter.state import Encounter
from pyrules.encounter.targets import is_sheltered
from pyrules.encounter.units import Unit
from pyrules.errors import Refusal
from pyrules.rules import d20


def shooter(state: Encounter, weapon: D20Weapon) -> D20Person:
    carrier = state.get(weapon.aboard, D20Unit)
    if not isinstance(carrier, D20Vehicle):
        return state.get(carrier.id, D20Person)
    if not carrier.hp:
        raise Refusal(f"{carrier.name} is disabled.")
    if weapon.fixed:
        return state.get(state.rules.pilot_of(state, carrier).id, D20Person)
    gunner = state.maybe(weapon.gunner, D20Person)
    if gunner is None or not gunner.hp:
        raise Refusal(f"Nobody mans {weapon.name}.")
    return gunner


def require_exposed(state: Encounter, carrier: Unit, target: Unit) -> None:
    if not target.hp:
        raise Refusal(f"{target.name} is already disabled.")
    if carrier.id in (target.id, target.aboard):
        raise Refusal(f"{carrier.name} cannot turn its weapons on itself.")
    if is_sheltered(target, carrier):
        raise Refusal(f"{target.name} is sheltered inside {state.hull(target).name}.")


def attack_check(
    state: Encounter,
    weapon: D20Weapon,
    target: D20Unit,
    moved: Unit | None = None,
    damage: str | None = None,
) -> Check:
    """`moved` is either hull at some place along its path, to be used in place of the present."""
    carrier, gunner = state.get(weapon.aboard, D20Unit), shooter(state, weapon)
    require_exposed(state, carrier, target)
    origin, mark = (
        moved if moved and moved.id == hull.id else hull
        for hull in (state.hull(carrier), state.hull(target))
    )
    origin_box, mark_box = origin.box, mark.box
    feet = distance(origin_box, mark_box)
    if weapon.melee:
        penalty = 0 if feet < 2 * SQUARE else None
    else:
        penalty = d20.range_penalty(feet, weapon.increment)
    if penalty is None:
        raise Refusal(f"{target.name} is out of range, {feet} ft away.")
    mounted = isinstance(carrier, D20Vehicle)
    if mounted and not in_arc(origin_box, origin.heading, weapon.arc, mark_box):
        raise Refusal(f"{target.name} is outside the {weapon.arc} arc.")
    modifiers = (
        ("attack", gunner.attack),
        ("weapon", weapon.bonus),
        ("size", d20.SIZES[carrier.size].ac),
        (f"range ({feet} ft)", penalty),
    )
    attempt = d20.attack.given(
        bonus=sum(value for _, value in modifiers),
        ac=target.armor_class,
        damage=weapon.damage if damage is None else damage,
        hardness=target.hardness,
    )
    prompt = f"{gunner.name}: {weapon.name} at {target.name}"
    return Check(attempt, prompt, modifiers, f"AC {target.armor_class}")


def shoot(play: Play, weapon: D20Weapon, target: D20Unit, check: Check) -> None:
    carrier = play.state.get(weapon.aboard, Unit)
    result = play.check(check)
    note_natural(play, 1, 20)
    facts = {"unit": carrier, "weapon": weapon, "target": target}
    if not result.hit:
        play.tell("miss", **facts)
        return
    play.tell("hit_hard" if target.hardness else "hit", **facts, hardness=target.hardness)
    hurt(play, target, result.damage, "guns")
