"""Machinery: Disable Device checks to drive an invention, and the mishaps that follow a miss."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pyrules.dice.chance import Chance, certain
from pyrules.dice.chance import roll as throw  # here, a roll is a manoeuvre
from pyrules.errors import Refusal
from pyrules.fields import Choice, Whole
from pyrules.rules.d20 import CHECK_DIE
from pyrules.rules.damage import less
from pyrules.rules.machinery_tables import (
    CLIMB_DCS,
    EVASIVE_DC,
    HAZARD_DCS,
    JUMP_LANDING_DC,
    LEAST_JUMP_DC,
    MISHAP_PENALTIES,
    MISHAPS,
    PACES,
    REGAIN_CONTROL_DC,
    STONE_HARDNESS,
    TURN_DCS,
    TURN_READINGS,
    jump_modifier,
    mishap_for,
    turn_modifier,
)
from pyrules.rules.rule import SUCCESS, Outcome, RuleMaker, rule

_SKILL = Whole("Skill bonus", hint="Disable Device, or Profession for a simple vehicle")
_LAST = Choice("Pace last round", PACES, "full")
_NOW = Choice("Pace this round", PACES, "full")
_READING = Choice("Reading", TURN_READINGS, "earned")
_SPEED = Whole("Speed", low=0, unit="ft", hint="The distance covered on its latest turn")
_HARDNESS = Whole("Hardness", 0, low=0, hint="Only the harder of the two subtracts it")
_MISHAP = Choice("Mishap", {name: MISHAPS[name].label for name in MISHAP_PENALTIES})

COLLIDES = Outcome("Collision", "mishap", "collision")


class Manoeuvre(NamedTuple):
    total: int
    dc: int
    success: bool
    mishap: str | None
    effect: str


def _judged(total: int, dc: int) -> Manoeuvre:
    mishap = mishap_for(dc - total)
    return Manoeuvre(total, dc, not mishap, mishap, MISHAPS[mishap].effect if mishap else "full")


def _check(bonus: int, dc: int) -> Chance[Manoeuvre]:
    return CHECK_DIE.then(lambda face: _judged(face + bonus, dc))


def _manoeuvre(title: str) -> RuleMaker[Manoeuvre]:
    fields = {"bonus": _SKILL}
    return rule(title, Manoeuvre, fields, success=SUCCESS, worst=COLLIDES, charted=("mishap",))


class Swerve(NamedTuple):
    total: int
    dc: int
    success: bool
    mishap: str | None
    effect: str
    struck: bool


@rule(
    "Avoid a Hazard",
    Swerve,
    {"bonus": _SKILL, "size": Choice("Hazard's size", {s: s.title() for s in HAZARD_DCS})},
    success=SUCCESS,
    worst=COLLIDES,
    charted=("mishap",),
)
def avoid_hazard(bonus: int, size: str) -> Chance[Swerve]:
    """Ruling: a Spin still gets round, and any worse miss strikes the hazard."""

    def swerve(check: Manoeuvre) -> Swerve:
        return Swerve(*check, struck=check.effect != "full")

    return _check(bonus, HAZARD_DCS[size]).then(swerve)


@_manoeuvre("Double Move")
def double_move(bonus: int) -> Chance[Manoeuvre]:
    return _check(bonus, dc=15)


@_manoeuvre("Roll")
def roll(bonus: int) -> Chance[Manoeuvre]:
    return _check(bonus, dc=15)


@_manoeuvre("Landing")
def landing(bonus: int) -> Chance[Manoeuvre]:
    return _check(bonus, dc=15)


@_manoeuvre("Take Off")
def take_off(bonus: int) -> Chance[Manoeuvre]:
    return _check(bonus, dc=10)


class Evasive(NamedTuple):
    total: int
    dc: int
    success: bool
    mishap: str | None
    effect: str
    ac_bonus: int


@rule(
    "Evasive Action",
    Evasive,
    {"bonus": _SKILL},
    success=SUCCESS,
    worst=COLLIDES,
    charted=("ac_bonus", "mishap"),
)
def evasive(bonus: int) -> Chance[Evasive]:
    def weave(check: Manoeuvre) -> Evasive:
        return Evasive(*check, ac_bonus=max(0, check.total - EVASIVE_DC) // 2)

    return _check(bonus, EVASIVE_DC).then(weave)


class Turn(NamedTuple):
    """`dc` avoids a mishap, and `full_dc` gets the whole of the named angle if `reached`."""

    total: int
    dc: int
    success: bool
    mishap: str | None
    effect: str
    turned: int
    full_dc: int
    reached: bool


def angle_dc(dcs: Mapping[int, int], degrees: int) -> int:
    """Ruling: an unlisted angle takes the next DC up."""
    return min(dc for angle, dc in dcs.items() if angle >= degrees)


def _steer(dcs: Mapping[int, int], bonus: int, degrees: int, reading: str) -> Chance[Turn]:
    full_dc = angle_dc(dcs, degrees)

    def steer(check: Manoeuvre) -> Turn:
        turned = {"full": degrees, "half": degrees // 90 * 45, "none": 0}[check.effect]
        if reading == "earned":
            # A miss turns 45° at most, so that it never beats a success.
            earned = max([angle for angle, dc in dcs.items() if check.total >= dc], default=45)
            turned = min(turned, earned)
        return Turn(*check, turned, full_dc, check.total >= full_dc)

    return _check(bonus, dcs[45] if reading == "earned" else full_dc).then(steer)


def _steering(title: str, most: int) -> RuleMaker[Turn]:
    angle = Whole("Angle", low=45, high=most, step=45, unit="°")
    return rule(
        title,
        Turn,
        {"bonus": _SKILL, "degrees": angle, "last": _LAST, "now": _NOW, "reading": _READING},
        success=SUCCESS,
        worst=COLLIDES,
        charted=("turned", "mishap"),
    )


@_steering("Turn", most=360)
def turn(bonus: int, degrees: int, last: str, now: str, reading: str) -> Chance[Turn]:
    return _steer(TURN_DCS, bonus + turn_modifier(last, now), degrees, reading)


@_steering("Climb or Dive", most=180)
def climb(bonus: int, degrees: int, last: str, now: str, reading: str) -> Chance[Turn]:
    """Ruling: it works as a turn does, pace modifiers included."""
    return _steer(CLIMB_DCS, bonus + turn_modifier(last, now), degrees, reading)


class Jump(NamedTuple):
    """`total` and `dc` are those of clearing the obstacle."""

    total: int
    dc: int
    cleared: bool
    success: bool
    mishap: str | None
    landing_total: int | None


@rule(
    "Jump",
    Jump,
    {
        "bonus": _SKILL,
        "dc": Whole("DC", LEAST_JUMP_DC, low=LEAST_JUMP_DC, hint="15 to 25, or more"),
        "last": _LAST,
        "now": _NOW,
    },
    success=Outcome("Clears and lands", "success", True),
    worst=COLLIDES,
    charted=("mishap",),
)
def jump(bonus: int, dc: int, last: str, now: str) -> Chance[Jump]:
    if now == "stopped":
        raise Refusal("A stopped vehicle cannot jump.")

    def leap(face: int) -> Jump:
        total = face + bonus + jump_modifier(last, now)
        # Ruling: falling short is a collision. If it clears, the landing decides instead.
        return Jump(total, dc, total >= dc, success=False, mishap="collision", landing_total=None)

    def land(face: int) -> Manoeuvre:
        return _judged(face + bonus + turn_modifier(last, now), JUMP_LANDING_DC)

    return CHECK_DIE.then(leap).fill(
        throw(1, 20, "landing").then(land),
        when="cleared",
        success=lambda landed: landed.success,
        mishap=lambda landed: landed.mishap,
        landing_total=lambda landed: landed.total,
    )


def _impact_dice(combined_speed: int) -> Chance[int]:
    """The text's example divides by 2, but its rule and its answer both divide by 10."""
    return throw(combined_speed // 10, 6, "damage")


def _suffered(hardness: int, against: int) -> Callable[[int], int]:
    """Only the harder of the two subtracts its hardness."""
    return less(hardness if hardness > against else 0)


class Ram(NamedTuple):
    total: int
    dc: int
    success: bool
    mishap: str | None
    effect: str
    damage_dealt: int = 0
    damage_taken: int = 0


@rule(
    "Ram",
    Ram,
    {
        "bonus": _SKILL,
        "ac": Whole("Target's AC"),
        "speed": _SPEED,
        "target_speed": Whole("Target's speed", low=0, unit="ft"),
        "hardness": _HARDNESS,
        "target_hardness": Whole("Target's hardness", 0, low=0),
    },
    success=Outcome("Hits", "success", True),
    worst=COLLIDES,
    charted=("damage_dealt", "damage_taken", "mishap"),
)
def ram(
    bonus: int, ac: int, speed: int, target_speed: int, hardness: int, target_hardness: int
) -> Chance[Ram]:
    def charge(face: int) -> Ram:
        total = face + bonus
        # Ruling: a miss has its mishap, and none of the ram happens.
        return Ram(
            total, ac, total >= ac, mishap_for(ac - total), "full" if total >= ac else "none"
        )

    return CHECK_DIE.then(charge).fill(
        _impact_dice(speed + target_speed),
        when="success",
        damage_dealt=_suffered(target_hardness, against=hardness),
        damage_taken=_suffered(hardness, against=target_hardness),
    )


class Overrun(NamedTuple):
    """`resisted` is the person's total, and `dc` the least total that overcomes it."""

    total: int
    dc: int
    resisted: int
    knocked_down: bool
    damage_dealt: int = 0
    damage_taken: int = 0


@rule(
    "Overrun",
    Overrun,
    {
        "strength": Whole("Vehicle's modifier", hint="Strength and size"),
        "resist": Whole("Person's modifier", hint="Strength or Dexterity, size, and +4 if stable"),
        "speed": _SPEED,
        "target_speed": Whole("Person's speed", 0, low=0, unit="ft"),
        "hardness": _HARDNESS,
    },
    success=Outcome("Knocks down", "knocked_down", True),
    charted=("damage_dealt", "damage_taken"),
)
def overrun(
    strength: int, resist: int, speed: int, target_speed: int, hardness: int
) -> Chance[Overrun]:
    def oppose(vehicle_face: int, person_face: int) -> Overrun:
        total, resisted = vehicle_face + strength, person_face + resist
        # A tie goes to the higher modifier, then (ruling) to the person.
        dc = resisted if strength > resist else resisted + 1
        return Overrun(total, dc, resisted, knocked_down=total >= dc)

    person = throw(1, 20, "resistance")
    opposed = CHECK_DIE.then(lambda ours: person.then(lambda theirs: oppose(ours, theirs)))
    # Ruling: ram damage follows either way, and a person has no hardness.
    return opposed.fill(
        _impact_dice(speed + target_speed),
        damage_dealt=_suffered(0, against=hardness),
        damage_taken=_suffered(hardness, against=0),
    )


@rule(
    "Regain Control",
    Manoeuvre,
    {"bonus": _SKILL, "mishap": _MISHAP},
    success=Outcome("Regains control", "success", True),
)
def regain_control(bonus: int, mishap: str) -> Chance[Manoeuvre]:
    def recover(check: Manoeuvre) -> Manoeuvre:
        # Ruling: a failure keeps the same mishap.
        return check if check.success else check._replace(mishap=mishap, effect="none")

    return _check(bonus + MISHAP_PENALTIES[mishap], REGAIN_CONTROL_DC).then(recover)


class Drift(NamedTuple):
    speed: int
    slip: str | None = None
    veer: int = 0  # degrees clockwise


@rule(
    "Drift",
    Drift,
    {
        "mishap": _MISHAP,
        "speed": Whole(
            "Speed", low=0, unit="ft", hint="Normal speed in a spin or slide, or else the current"
        ),
    },
)
def drift(mishap: str, speed: int) -> Chance[Drift]:
    """One round of a mishap."""
    if mishap == "spin":
        return certain(Drift(speed))
    if mishap == "slide":
        return certain(Drift(speed // 2))
    slower = max(0, speed - 10)
    if mishap == "skid":
        return throw(1, 2, "slip").then(lambda face: Drift(slower, ("left", "right")[face - 1]))
    return throw(1, 8, "direction").then(lambda face: Drift(slower, veer=(face - 1) * 45))


class Collision(NamedTuple):
    """`damage` is the vehicle's own, and `damage_to_object` comes from the same roll."""

    damage: int = 0
    damage_to_object: int = 0


@rule(
    "Collision",
    Collision,
    {
        "speed": _SPEED,
        "hardness": _HARDNESS,
        "object_hardness": Whole("Object's hardness", STONE_HARDNESS, low=0, hint="Stone is 8"),
    },
    charted=("damage",),
)
def collision(speed: int, hardness: int, object_hardness: int) -> Chance[Collision]:
    """Ruling: a ram against something at rest."""
    return certain(Collision()).fill(
        _impact_dice(speed),
        damage=_suffered(hardness, against=object_hardness),
        damage_to_object=_suffered(object_hardness, against=hardness),
    )
