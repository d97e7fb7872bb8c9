"""The control roll of a flyer that is low and fast."""

from pyrules.encounter.geometry import SQUARE
from pyrules.encounter.play import Check, Play
from pyrules.encounter.rulesets.helm.acting import note_hits
from pyrules.encounter.rulesets.helm.impacts import ground_check, hit_ground
from pyrules.encounter.rulesets.helm.units import HelmUnit
from pyrules.encounter.rulesets.helm.vehicles import Hull
from pyrules.encounter.state import Encounter
from pyrules.rules import helm


def control_check(state: Encounter, place: HelmUnit, *, swoop: bool = False) -> Check | None:
    """The roll for being in this place. Ruling: once a turn, and again for going lower still.

    Ruling: a `swoop` from the air on something at ground level is no landing, and is rolled for
    as flight one square up.
    """
    height = (place.clearance(state) or SQUARE * swoop) if place.can_fly else 0
    if not height or place.speed <= helm.safe_speed(height):
        return None
    if place.lowest_risked is not None and height >= place.lowest_risked:
        return None
    steerer = place.steerer(state) if isinstance(place, Hull) else None
    if steerer is None:
        return None
    attempt = helm.fly_low.given(helm=steerer.helm, speed=place.speed, height=height)
    (sides,) = attempt.weights("sides")[0]
    return Check(attempt, f"{steerer.name}: control, flying low", need=f"1 hit on d{sides}")


def roll_control(play: Play, unit: HelmUnit, check: Check) -> bool:
    """Whether it stays in the air."""
    height = check.attempt.inputs["height"]
    unit = play.change(unit, lowest_risked=height)
    kept: bool = play.check(check).success
    note_hits(play, "control")
    play.tell("keeps_control" if kept else "too_low", unit=unit, height=height, speed=unit.speed)
    if not kept:
        hit_ground(play, unit, ground_check(play.state, unit, flown=False), "mishap")
    return kept


def stays_aloft(play: Play, unit: HelmUnit, *, swoop: bool = False) -> bool:
    """Make the control roll for where the unit now is, if one is needed."""
    check = control_check(play.state, play.now(unit), swoop=swoop)
    return check is None or roll_control(play, unit, check)


def low_warning(state: Encounter, place: HelmUnit, *, swoop: bool) -> str | None:
    check = control_check(state, place, swoop=swoop)
    return check and f"It ends low and fast, and then takes a control roll: {check.need}."
