"""What a crash does: to a hull, to those aboard, and on the ground."""

from pyrules.encounter.aboard import come_down
from pyrules.encounter.geometry import angle_between
from pyrules.encounter.harm import hurt
from pyrules.encounter.play import Check, Play
from pyrules.encounter.rulesets.helm.acting import note_hits
from pyrules.encounter.rulesets.helm.people import Character
from pyrules.encounter.rulesets.helm.settings import switches
from pyrules.encounter.rulesets.helm.units import HelmUnit
from pyrules.encounter.rulesets.helm.vehicles import Hull, Ship
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Placed
from pyrules.rules import helm

KINDS = {"crash": "Crash", "sideswipe": "Sideswipe", "head_on": "Head-on"}
PLACES = {
    "outside": "out in the open",
    "inside": "inside",
    "belted": "belted in",
    "secured": "secured in a seat",
}


def kind_of_crash(unit: HelmUnit, other: Placed) -> str:
    """Ruling: headings within 45° of each other sideswipe; of opposite, they meet head-on."""
    if not isinstance(other, HelmUnit):
        return "crash"
    angle = angle_between(unit.heading, other.heading)
    if angle >= 135 and unit.speed and other.speed:
        return "head_on"
    return "sideswipe" if angle <= 45 else "crash"


def batter(play: Play, unit: HelmUnit, damage: int, cause: str) -> None:
    """Hurt a unit, and each rider by his share."""
    for rider in play.state.carried(unit, Character):
        place = rider.place(play.state)
        if rider.hp and (share := helm.rider_damage(damage, place)):
            fraction = f"1/{helm.RIDER_SHARES[place]} of {damage}"
            play.tell("rider_share", unit=rider, place=PLACES[place], share=fraction)
            hurt(play, rider, share, cause)
    hurt(play, unit, damage, cause)


def crash_check(
    state: Encounter, unit: HelmUnit, kind: str = "crash", other: Placed | None = None
) -> Check:
    head_on = kind == "head_on"
    other_speed = other.speed if head_on and isinstance(other, HelmUnit) else 0
    attempt = helm.crash.given(
        speed=unit.speed,
        other_speed=other_speed,
        sideswipe=kind == "sideswipe",
        armor=unit.soak + (unit.guard if head_on and isinstance(unit, Hull) else 0),
        reading=switches(state).normal_damage,
    )
    dice = f"{1 if kind == 'sideswipe' else 4}d{unit.speed + other_speed + 10}"
    return Check(attempt, f"{unit.name}: {KINDS[kind].lower()} damage", need=dice)


def ground_check(state: Encounter, unit: HelmUnit, *, flown: bool) -> Check:
    """`flown` is for a vehicle that is flown into the ground, not one that falls or slips."""
    reading = switches(state).ground
    if isinstance(unit, Ship) and (reading == "max_hp" or (flown and reading == "by_cause")):
        attempt = helm.ground.given(max_hp=unit.max_hp, armor=unit.armor)
        return Check(attempt, f"{unit.name}: the ground's damage", need=f"1d{unit.max_hp}")
    return crash_check(state, unit)


def roll_impact(play: Play, unit: HelmUnit, check: Check) -> int:
    damage: int = play.check(check).damage
    inputs = check.attempt.inputs
    if inputs.get("reading") == "hits":
        note_hits(play, "damage")
    guard = inputs["armor"] - unit.soak
    armor = f"{unit.soak} and its ram's guard of {guard}" if guard else unit.soak
    play.tell("impact", unit=unit, dice=check.need, armor=armor, damage=damage)
    return damage


def collide(play: Play, unit: HelmUnit, other: Placed, kind: str) -> None:
    """Each rolls its own crash dice. Ruling: all but a sideswipe stops the mover dead."""
    unit, other = play.now(unit), play.now(other)
    play.tell(kind, unit=unit, target=other)
    struck = [(unit, other), *([(other, unit)] if isinstance(other, HelmUnit) else [])]
    checks = [(one, crash_check(play.state, one, kind, against)) for one, against in struck]
    for one, _ in {"sideswipe": [], "crash": struck[:1], "head_on": struck}[kind]:
        play.change(one, speed=0)
    for one, check in checks:
        batter(play, one, roll_impact(play, one, check), "crash")


def hit_ground(play: Play, unit: HelmUnit, check: Check, cause: str = "crash") -> None:
    come_down(play, unit)
    play.change(unit, speed=0, fall_speed=0, move_left=None if unit.move_left is None else 0)
    play.tell("hits_ground", unit=unit)
    batter(play, unit, roll_impact(play, unit, check), cause)
