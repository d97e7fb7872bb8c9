"""The d20 ground rules that Stunts and Machinery both assume."""

from typing import NamedTuple

from pyrules.dice.chance import Chance, certain, roll
from pyrules.dice.notation import DiceText, parse
from pyrules.fields import Whole
from pyrules.rules.damage import Damage, less
from pyrules.rules.rule import SUCCESS, Outcome, rule


class Size(NamedTuple):
    space_ft: float
    ac: int  # and attack
    grapple: int  # and overrun


SIZES = {
    "fine": Size(0.5, +8, -16),
    "diminutive": Size(1, +4, -12),
    "tiny": Size(2.5, +2, -8),
    "small": Size(5, +1, -4),
    "medium": Size(5, 0, 0),
    "large": Size(10, -1, +4),
    "huge": Size(15, -2, +8),
    "gargantuan": Size(20, -4, +12),
    "colossal": Size(30, -8, +16),
}


class Maneuverability(NamedTuple):
    """Angles are in degrees and distances in feet. A turn of 360 or a slope of 90 is any."""

    hovers: bool  # or else must move half its speed
    turn: int
    turn_after: int
    spot_turn: int  # bought for 5 ft of movement
    most_in_square: int
    climb_angle: int
    climb_cost: int
    dive_angle: int
    level_between: int


MANEUVERABILITY = {
    "perfect": Maneuverability(True, 360, 0, 360, 360, 90, 1, 90, 0),
    "good": Maneuverability(True, 90, 5, 90, 360, 90, 2, 90, 0),
    "average": Maneuverability(False, 45, 5, 45, 90, 60, 2, 90, 5),
    "poor": Maneuverability(False, 45, 5, 0, 45, 45, 2, 45, 10),
    "clumsy": Maneuverability(False, 45, 10, 0, 45, 45, 2, 45, 20),
}

MOST_RANGE_INCREMENTS = 10
MOST_FALL_DICE = 20
STALL_DC = 20
STALL_FIRST_FALL_FT = 150
STALL_LATER_FALL_FT = 300

CHECK_DIE = roll(1, 20, "check")

BONUS = Whole("Bonus", hint="All that is added to the d20")
HARDNESS = Whole("Hardness", 0, low=0, hint="Comes off the damage")


def ability_modifier(score: int) -> int:
    return (score - 10) // 2


def range_penalty(distance: float, increment: int) -> int | None:
    """What range adds to an attack, or None if the target is out of reach."""
    if distance > increment * MOST_RANGE_INCREMENTS:
        return None
    return -2 * int(distance // increment) if increment else 0


def fall_dice(distance: int) -> Chance[int]:
    return roll(min(distance // 10, MOST_FALL_DICE), 6, "damage")


class Check(NamedTuple):
    total: int
    dc: int
    success: bool


def roll_check(bonus: int, dc: int) -> Chance[Check]:
    """Ruling: meeting a DC beats it. A natural 1 or 20 is nothing special."""
    return CHECK_DIE.then(lambda face: Check(face + bonus, dc, face + bonus >= dc))


@rule("Check", Check, {"bonus": BONUS, "dc": Whole("DC")}, success=SUCCESS)
def check(bonus: int, dc: int) -> Chance[Check]:
    return roll_check(bonus, dc)


class Attack(NamedTuple):
    total: int
    dc: int
    hit: bool
    damage: int = 0


@rule(
    "Attack",
    Attack,
    {
        "bonus": Whole("Attack bonus", hint="With size and range"),
        "ac": Whole("Target's AC"),
        "damage": DiceText("Damage", hint="Such as 3d6+2"),
        "hardness": Whole("Target's hardness", 0, low=0),
    },
    success=Outcome("Hits", "hit", True),
    charted=("damage",),
)
def attack(bonus: int, ac: int, damage: str, hardness: int) -> Chance[Attack]:
    """Ruling: vehicle weapons do full damage to objects, and no hit is critical."""

    def aim(face: int) -> Attack:
        total = face + bonus
        return Attack(total, ac, hit=face == 20 or (face != 1 and total >= ac))

    aimed = roll(1, 20, "attack").then(aim)
    return aimed.fill(parse(damage, "damage"), when="hit", damage=less(hardness))


@rule(
    "Fall",
    Damage,
    {"distance": Whole("Distance", low=0, unit="ft"), "hardness": HARDNESS},
    charted=("damage",),
)
def fall(distance: int, hardness: int) -> Chance[Damage]:
    return certain(Damage()).fill(fall_dice(distance), damage=less(hardness))
