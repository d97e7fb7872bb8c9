"""Readied shots, which go off in the middle of someone's move or turn."""

from collections.abc import Sequence

from pyrules.encounter.d20.pieces import D20Unit, D20Weapon
from pyrules.encounter.d20.shots import attack_check, shoot, shooter
from pyrules.encounter.play import Check, Play
from pyrules.encounter.state import Encounter
from pyrules.encounter.travel import pass_through, put, travel
from pyrules.encounter.units import Unit
from pyrules.errors import Refusal


def _watching(state: Encounter, mover: Unit) -> list[D20Weapon]:
    """Readied weapons that the mover carries, or that wait for it or for someone on it."""
    watching = []
    for weapon in state.every(D20Weapon):
        if weapon.readied is not None:
            ends = {state.hull(state.get(end, Unit)).id for end in (weapon.aboard, weapon.readied)}
            if mover.id in ends and len(ends) == 2:
                watching.append(weapon)
    return watching


def _shot_from(state: Encounter, weapon: D20Weapon, place: Unit) -> Check | None:
    target = state.get(weapon.readied, D20Unit)
    try:
        weapon.require_aim(target)
        return attack_check(state, weapon, target, place)
    except Refusal:
        return None


def follow_path(play: Play, unit: Unit, places: Sequence[Unit]) -> bool:
    """Take a unit through `places`, offering each readied shot where it first bears.

    Tell of the move before calling this. It returns False if the unit is shot down on the way.
    """
    watching = _watching(play.state, unit)
    for index, place in enumerate(places if watching else ()):
        for weapon in list(watching):
            if check := _shot_from(play.state, weapon, place):
                watching.remove(weapon)
                put(play, place)
                _offer(play, weapon, check)
                if not play.now(unit).hp:
                    pass_through(play, places[: index + 1])
                    return False
    travel(play, unit, places)
    pass_through(play, places)
    return True


def _offer(play: Play, weapon: D20Weapon, check: Check) -> None:
    gunner, target = shooter(play.state, weapon), play.state.get(weapon.readied, D20Unit)
    prompt = f"{weapon.name} bears on {target.name}. Does {gunner.name} take the readied shot?"
    if play.ask(prompt, {"fire": "Fire", "hold": "Hold fire"}) == "fire":
        play.change(weapon, readied=None)
        shoot(play, weapon, target, check)
