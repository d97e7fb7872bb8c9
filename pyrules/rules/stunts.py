"""Stunts: Pilot checks that ride on a vessel's move actions."""

from typing import NamedTuple

from pyrules.dice.chance import Chance, Grades, certain, each, roll
from pyrules.errors import Refusal
from pyrules.fields import Choice, Flag, Many, Maybe, Whole
from pyrules.rules.d20 import CHECK_DIE, HARDNESS, Check, ability_modifier, fall_dice, roll_check
from pyrules.rules.damage import less
from pyrules.rules.rule import SUCCESS, Outcome, rule

LANDING_DC = 10
TAKE_OFF_DC = 5
MOST_DODGE = 5
TOP_DCS = {30: "DC 30, by the formula", 35: "DC 35", 40: "DC 40"}

# Rulings: the text names these and gives no figures.
BAD_CONDITIONS = {"fog": 5, "wind": 5, "rain": 5, "poor_light": 5, "improper_zone": 5}
CLIMBING_GEAR = {"rope": 2, "hook": 2}

_PILOT = Whole("Pilot bonus", hint="All that is added to the d20")
_CONDITIONS = Whole(
    "Bad conditions", 0, low=0, hint="Added to the DC: 5 each for fog, wind, rain and the like"
)
_TAKE_TEN = Flag("Take 10", False)
_SPACE = Maybe(Whole("Clear space", low=0, unit="ft", hint="Leave empty if there is room enough"))

SOMEONE_FALLS = Outcome("Someone falls", "anyone_fell", True)
_LOSES_CONTROL = Outcome("Loses control", "out_of_control", True)
_CRASHES = Outcome("Crashes", "crashed", True)


class HardTurn(NamedTuple):
    total: int
    dc: int
    success: bool
    turned: int
    out_of_control: bool


@rule(
    "Hard Turn",
    HardTurn,
    {"bonus": _PILOT, "degrees": Whole("Angle", low=45, high=360, step=45, unit="°")},
    success=SUCCESS,
    worst=_LOSES_CONTROL,
    charted=("turned",),
)
def hard_turn(bonus: int, degrees: int) -> Chance[HardTurn]:
    dc = degrees // 45 * 5

    def turn(face: int) -> HardTurn:
        total = face + bonus
        # Ruling: a natural 1 always fails, so it turns at least 45° short.
        success = total >= dc and face != 1
        earned = max(total, 0) // 5 * 45
        turned = degrees if success else min(earned, degrees - 45)
        return HardTurn(total, dc, success, turned, out_of_control=face == 1)

    return CHECK_DIE.then(turn)


class ShakeLoose(NamedTuple):
    total: int
    dc: int
    falls: tuple[bool, ...] = ()
    fallen: int = 0
    anyone_fell: bool = False


@rule(
    "Shake Loose",
    ShakeLoose,
    {
        "bonus": _PILOT,
        "riders": Many(Whole("Riders", hint="Each unsecured rider's Balance or Climb bonus")),
    },
    success=SOMEONE_FALLS,
    charted=("fallen",),
    lists=("falls",),
)
def shake_loose(bonus: int, riders: tuple[int, ...]) -> Chance[ShakeLoose]:
    def shake(face: int) -> Chance[ShakeLoose]:
        dc = face + bonus

        def falls(rider_bonus: int, label: str) -> Chance[bool]:
            holds_on_from = dc - rider_bonus
            return roll(1, 20, label).then(Grades(True, (holds_on_from, False)))

        checks = each(riders, falls, "rider")
        return certain(ShakeLoose(dc, dc)).fill(checks, falls=tuple, fallen=sum, anyone_fell=any)

    return CHECK_DIE.then(shake)


class Runway(NamedTuple):
    """A landing or a take-off."""

    total: int
    dc: int
    success: bool
    crashed: bool
    damage: int = 0


def _require_space(space: int | None, min_speed: int) -> None:
    if space is not None and space < min_speed:
        raise Refusal(f"It needs {min_speed} ft of clear space, and has {space} ft.")


@rule(
    "Landing",
    Runway,
    {
        "bonus": _PILOT,
        "moved": Whole("Moved this round", low=0, unit="ft", hint="A crash is a fall this far"),
        "conditions": _CONDITIONS,
        "hardness": HARDNESS,
        "take_ten": _TAKE_TEN,
        "in_combat": Flag("In combat", False),
        "min_speed": Whole("Minimum move", 0, low=0, unit="ft", hint="0 if it hovers"),
        "space": _SPACE,
    },
    success=Outcome("Lands", "success", True),
    charted=("damage",),
)
def landing(
    bonus: int,
    moved: int,
    conditions: int,
    hardness: int,
    take_ten: bool,
    in_combat: bool,
    min_speed: int,
    space: int | None,
) -> Chance[Runway]:
    _require_space(space, min_speed)
    if moved < min_speed:
        raise Refusal(f"It must move at least {min_speed} ft to land, and has moved {moved} ft.")
    if take_ten and in_combat:
        raise Refusal("A pilot cannot take 10 on a landing in combat.")
    dc = LANDING_DC + conditions

    def land(face: int) -> Runway:
        total = face + bonus
        return Runway(total, dc, success=total >= dc, crashed=total < dc)

    die = certain(10) if take_ten else CHECK_DIE
    return die.then(land).fill(fall_dice(moved), when="crashed", damage=less(hardness))


class ComplexStunt(NamedTuple):
    total: int
    dc: int
    success: bool
    dodge_bonus: int
    out_of_control: bool
    recheck_locks: bool


@rule(
    "Complex Stunt",
    ComplexStunt,
    {
        "bonus": _PILOT,
        "dodge": Whole("Dodge bonus", low=0, high=MOST_DODGE, hint="Named before the roll"),
        "top_dc": Choice("DC for +5", TOP_DCS, 30, hint="The text gives all three"),
    },
    success=SUCCESS,
    worst=_LOSES_CONTROL,
)
def complex_stunt(bonus: int, dodge: int, top_dc: int) -> Chance[ComplexStunt]:
    dc = top_dc if dodge == MOST_DODGE else 5 + 5 * dodge

    def perform(face: int) -> ComplexStunt:
        total = face + bonus
        if total >= dc:
            return ComplexStunt(total, dc, True, dodge, out_of_control=False, recheck_locks=True)
        return ComplexStunt(total, dc, False, 0, out_of_control=True, recheck_locks=False)

    return CHECK_DIE.then(perform)


def strength_bonus(strength: int) -> int:
    """Ruling: a Strength penalty is not a bonus, and counts as 0."""
    return max(0, ability_modifier(strength))


@rule(
    "Break a Grapple",
    Check,
    {
        "bonus": _PILOT,
        "grapples": Many(Whole("Grapples", hint="The DC of each"), fewest=1),
        "strength": Whole("Vessel's Strength", 10, low=0, hint="The score, not the modifier"),
    },
    success=Outcome("Breaks free", "success", True),
)
def break_grapple(bonus: int, grapples: tuple[int, ...], strength: int) -> Chance[Check]:
    return roll_check(bonus + strength_bonus(strength), dc=max(grapples))


@rule(
    "Regain Control",
    Check,
    {
        "bonus": _PILOT,
        "dc": Whole("DC that was failed", low=0),
        "failures": Whole("Failed attempts since", 0, low=0, hint="By anyone; each takes 1 off"),
    },
    success=Outcome("Regains control", "success", True),
)
def regain_control(bonus: int, dc: int, failures: int) -> Chance[Check]:
    return roll_check(bonus, dc=max(0, dc - failures))


@rule(
    "Take Off",
    Runway,
    {
        "bonus": _PILOT,
        "min_speed": Whole("Minimum move", low=0, unit="ft", hint="0 if it hovers"),
        "conditions": _CONDITIONS,
        "hardness": HARDNESS,
        "take_ten": _TAKE_TEN,
        "powered": Flag("Fully powered", True),
        "space": _SPACE,
    },
    success=Outcome("Takes off", "success", True),
    worst=_CRASHES,
    charted=("damage",),
)
def take_off(
    bonus: int,
    min_speed: int,
    conditions: int,
    hardness: int,
    take_ten: bool,
    powered: bool,
    space: int | None,
) -> Chance[Runway]:
    if not powered:
        raise Refusal("A vessel needs full power to take off.")
    _require_space(space, min_speed)
    dc = TAKE_OFF_DC + conditions

    def lift(face: int) -> Runway:
        total = face + bonus
        return Runway(total, dc, success=total >= dc and face != 1, crashed=face == 1)

    die = certain(10) if take_ten else CHECK_DIE
    # Ruling: the crash is a fall as long as the run.
    return die.then(lift).fill(fall_dice(min_speed), when="crashed", damage=less(hardness))
