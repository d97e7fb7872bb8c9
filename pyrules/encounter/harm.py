"""Damage, healing, and being put out of the fight."""

from pyrules.encounter.play import Play
from pyrules.encounter.units import Grapple, Unit


def hurt(play: Play, unit: Unit, damage: int, cause: str) -> None:
    """`cause` is one of guns, ram, crash, mishap and gm. Hardness has come off already."""
    unit = play.now(unit)
    if not unit.hp:
        return
    if not damage:
        play.tell("unharmed", unit=unit)
        return
    unit = play.change(unit, hp=max(0, unit.hp - damage))
    play.tell("damage", unit=unit, damage=damage, hp=unit.hp, max_hp=unit.max_hp, cause=cause)
    if not unit.hp:
        disable(play, unit, cause)


def disable(play: Play, unit: Unit, cause: str) -> None:
    play.tell("disabled", unit=unit, cause=cause)
    for grapple in play.state.every(Grapple):
        if grapple.holder == unit.id:
            let_go(play, grapple, unit)
    play.state.rules.disabled(play, unit, cause)


def heal(play: Play, unit: Unit, points: int) -> None:
    before = play.now(unit)
    unit = play.change(unit, hp=min(unit.max_hp, before.hp + points))
    play.tell("healed", unit=unit, points=unit.hp - before.hp, hp=unit.hp, max_hp=unit.max_hp)


def let_go(play: Play, grapple: Grapple, holder: Unit) -> None:
    held = play.state.get(grapple.aboard, Unit)
    play.remove(grapple)
    play.tell("let_go", unit=holder, target=held)
