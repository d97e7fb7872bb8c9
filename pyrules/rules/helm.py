"""Helm: a skill is the size of a die, and a face scores hits."""

from bisect import bisect_left
from operator import sub
from typing import NamedTuple

from pyrules.dice.chance import MOST_DICE, Chance, Grades, certain, each, roll
from pyrules.dice.pools import Combined, Scored
from pyrules.fields import Choice, Flag, Maybe, Whole
from pyrules.rules.damage import Damage, less
from pyrules.rules.rule import Outcome, rule

# How many of one vehicle's weapons can bear on a target; None is any number.
# Ruling: the last two names.
WEAPONS_PER_SIZE = {"man": 1, "dragon": 2, "giant": 3, "great_giant": 4, "titanic": None}
SIZE_LABELS = {
    "man": "Man-sized or smaller",
    "dragon": "Dragon-sized",
    "giant": "Giant",
    "great_giant": "Great giant",
    "titanic": "Titanic",
}

# A rider takes the crash damage divided by this.
RIDER_SHARES = {"outside": 5, "inside": 10, "belted": 20, "secured": 50}

GUNNERY_READINGS = {"hits": "Compare hits", "opposed": "Compare faces"}
CRASH_READINGS = {"hits": "Count hits", "sum": "Add the faces"}

LEAST_SIDES = 20
GRAVITY = 10

_HELM = Whole("Helm", low=1, hint="Sides of the pilot's die")
_MAX_HP = Whole("Max HP", low=1)
_ARMOR = Whole("Armour", 0, low=0)
_TARGET_ARMOR = Whole("Target's armour", 0, low=0)
_SPEED = Whole("Speed dice", low=0, hint="Sides of the speed die")
_HEIGHT = Whole("Height", low=0, unit="units")


def hits(face: int) -> int:
    """What one die scores."""
    if face < 15:
        return 0
    if face < 90:
        return (face - 10) // 5
    return face - 74


def least_face(wanted_hits: int) -> int:
    """The lowest face that scores so many hits."""
    return bisect_left(range(wanted_hits + 90), wanted_hits, key=hits)


def rider_damage(damage: int, place: str) -> int:
    """Ruling: the share is of the damage after armour."""
    return damage // RIDER_SHARES[place]


class Shot(NamedTuple):
    outcome: str  # mishap, miss, dodged, dud or hit
    catastrophic: bool = False
    damage: int = 0


@rule(
    "Gunnery",
    Shot,
    {
        "gunner": Whole("Gunner", low=1, hint="Sides of the gunner's die"),
        "helm": Maybe(Whole("Target's Helm", low=1, hint="Leave empty if it cannot dodge")),
        "damage": Maybe(Whole("Damage die", low=1, hint="Leave empty for the gunner's die")),
        "armor": _TARGET_ARMOR,
        "reading": Choice("Reading", GUNNERY_READINGS, "hits"),
    },
    success=Outcome("Hits", "outcome", "hit"),
    worst=Outcome("Weapon mishap", "outcome", "mishap"),
    charted=("damage", "outcome"),
)
def gunnery(
    gunner: int, helm: int | None, damage: int | None, armor: int, reading: str
) -> Chance[Shot]:
    def strike(multiplier: int) -> Chance[Shot]:
        # Ruling: damage doubles before armour, and a dud stays a dud.
        return certain(Shot("hit")).fill(
            roll(1, damage or gunner, "damage"),
            outcome=Grades("dud", (2, "hit")),
            catastrophic=Grades(False, (2, multiplier > 1)),
            damage=lambda face: 0 if face == 1 else max(0, face * multiplier - armor),
        )

    def aim(face: int) -> str | int:
        """How the shot ends, or else the face that would dodge it."""
        if face == 1:
            return "mishap"
        if reading == "opposed":
            return face
        return least_face(hits(face)) if hits(face) else "miss"

    def dodge(aimed: str | int) -> str | Chance[str]:
        if isinstance(aimed, str):
            return aimed
        if helm is None:
            return "struck"
        return roll(1, helm, "dodge").then(Grades("fumbled", (2, "struck"), (aimed, "dodged")))

    def finish(stage: str) -> Chance[Shot]:
        if stage in ("struck", "fumbled"):
            return strike(multiplier=2 if stage == "fumbled" else 1)
        return certain(Shot(stage))

    return roll(1, gunner, "attack").then(aim).then(dodge).then(finish)


class Ram(NamedTuple):
    damage_dealt: int = 0
    damage_taken: int = 0


@rule(
    "Ram",
    Ram,
    {
        "max_hp": _MAX_HP,
        "target_max_hp": Whole("Target's max HP", low=1),
        "armor": _ARMOR,
        "target_armor": _TARGET_ARMOR,
        "ram_bonus": Whole("Ram's bonus", 0, low=0, hint="A fitted ram adds this to its damage"),
        "ram_guard": Whole("Ram's guard", 0, low=0, hint="A fitted ram stops this much damage"),
    },
    charted=("damage_dealt", "damage_taken"),
)
def ram(
    max_hp: int, target_max_hp: int, armor: int, target_armor: int, ram_bonus: int, ram_guard: int
) -> Chance[Ram]:
    """Ruling: this damage is direct, and replaces the crash dice."""
    return (
        certain(Ram())
        .fill(roll(1, max_hp, "damage dealt"), damage_dealt=less(target_armor - ram_bonus))
        .fill(roll(1, target_max_hp, "damage taken"), damage_taken=less(armor + ram_guard))
    )


class Dodge(NamedTuple):
    dodged: bool = False


@rule(
    "Dodge a Ram",
    Dodge,
    {"helm": Whole("Rammer's Helm", low=1), "target_helm": Whole("Target's Helm", low=1)},
    success=Outcome("The ram connects", "dodged", False),
)
def dodge_ram(helm: int, target_helm: int) -> Chance[Dodge]:
    def dodge(rammer_hits: int) -> Chance[Dodge]:
        needed = least_face(max(1, rammer_hits))
        return roll(1, target_helm, "dodge").then(Grades(Dodge(False), (needed, Dodge(True))))

    return roll(1, helm, "ram").then(hits).then(dodge)


@rule("Ram a Character", Damage, {"max_hp": Whole("Ship's max HP", low=1)}, charted=("damage",))
def ram_character(max_hp: int) -> Chance[Damage]:
    return certain(Damage()).fill(roll(4, max_hp, "damage"), damage=int)


@rule("Hit the Ground", Damage, {"max_hp": _MAX_HP, "armor": _ARMOR}, charted=("damage",))
def ground(max_hp: int, armor: int) -> Chance[Damage]:
    return certain(Damage()).fill(roll(1, max_hp, "damage"), damage=less(armor))


class Crash(NamedTuple):
    damage: int = 0
    outside: int = 0
    inside: int = 0
    belted: int = 0
    secured: int = 0


@rule(
    "Crash",
    Crash,
    {
        "speed": _SPEED,
        "other_speed": Whole("Other's speed dice", 0, low=0, hint="Only in a head-on crash"),
        "sideswipe": Flag("Sideswipe", False),
        "armor": _ARMOR,
        "reading": Choice("Reading", CRASH_READINGS, "hits"),
    },
    charted=("damage",),
)
def crash(speed: int, other_speed: int, sideswipe: bool, armor: int, reading: str) -> Chance[Crash]:
    count, sides = 1 if sideswipe else 4, speed + other_speed + 10
    # Ruling: normal damage is the hits scored.
    dice = (
        Scored(count, sides, "damage", hits) if reading == "hits" else roll(count, sides, "damage")
    )
    damage = less(armor)
    return certain(Crash()).fill(
        dice,
        damage=damage,
        outside=lambda rolled: rider_damage(damage(rolled), "outside"),
        inside=lambda rolled: rider_damage(damage(rolled), "inside"),
        belted=lambda rolled: rider_damage(damage(rolled), "belted"),
        secured=lambda rolled: rider_damage(damage(rolled), "secured"),
    )


class Injuries(NamedTuple):
    injuries: tuple[int, ...] = ()
    total: int = 0


@rule(
    "Vehicle Disabled",
    Injuries,
    {"occupants": Whole("Occupants", low=0, high=MOST_DICE)},
    charted=("total",),
    lists=("injuries",),
)
def disabled(occupants: int) -> Chance[Injuries]:
    injuries = each([10] * occupants, lambda sides, label: roll(1, sides, label), "occupant")
    return certain(Injuries()).fill(injuries, injuries=tuple, total=sum)


def safe_speed(height: int) -> int:
    """The largest speed die that needs no control roll."""
    return height * 5


class LowFlight(NamedTuple):
    roll_needed: bool
    sides: int
    success: bool = True


@rule(
    "Fly Low",
    LowFlight,
    {"helm": _HELM, "speed": _SPEED, "height": _HEIGHT},
    success=Outcome("Keeps control", "success", True),
)
def fly_low(helm: int, speed: int, height: int) -> Chance[LowFlight]:
    penalty = max(0, speed - height * 10) // 10
    sides = max(helm - penalty, min(helm, LEAST_SIDES))
    flight = certain(LowFlight(roll_needed=speed > safe_speed(height), sides=sides))
    one_hit = Grades(False, (least_face(1), True))
    return flight.fill(roll(1, sides, "control"), when="roll_needed", success=one_hit)


class Fall(NamedTuple):
    turns: int
    impact_speed: int


@rule(
    "Fall",
    Fall,
    {"height": _HEIGHT, "speed": Whole("Falling speed", 0, low=0, hint="If already falling")},
)
def fall(height: int, speed: int) -> Chance[Fall]:
    turns = 0
    while height > 0:
        speed += GRAVITY
        height -= speed
        turns += 1
    return certain(Fall(turns, speed))


class Chase(NamedTuple):
    gap: int
    escape_distance: int
    outcome: str  # escaped, caught or running


def escape_distance(pursuer_speed: int) -> int:
    return 4 * pursuer_speed


@rule(
    "Chase",
    Chase,
    {
        "gap": Whole("Gap", low=0, unit="units"),
        "speed": Whole("Quarry's speed dice", low=1),
        "pursuer_speed": Whole("Pursuer's speed dice", low=1),
    },
    success=Outcome("Escapes", "outcome", "escaped"),
    worst=Outcome("Caught", "outcome", "caught"),
    charted=("gap",),
)
def chase(gap: int, speed: int, pursuer_speed: int) -> Chance[Chase]:
    escape = escape_distance(pursuer_speed)

    def outcome(gained: int) -> str:
        if gap + gained >= escape:
            return "escaped"
        return "caught" if gap + gained <= 0 else "running"

    return certain(Chase(gap, escape, "running")).fill(
        Combined(roll(1, speed, "quarry"), sub, roll(1, pursuer_speed, "pursuer")),
        gap=lambda gained: max(0, gap + gained),
        outcome=outcome,
    )


class Repair(NamedTuple):
    healed: int = 0


@rule(
    "Repair by Spell",
    Repair,
    {"count": Whole("Caster's dice", low=1, high=MOST_DICE), "sides": Whole("Sides", low=1)},
    charted=("healed",),
)
def spell_repair(count: int, sides: int) -> Chance[Repair]:
    return certain(Repair()).fill(roll(count, sides, "repair"), healed=lambda total: total // 10)


@rule(
    "Shipwright's Repair",
    Repair,
    {"repair": Whole("Repair", low=1, hint="Sides of the shipwright's die")},
    charted=("healed",),
)
def shipwright(repair: int) -> Chance[Repair]:
    """Ruling: a day's work heals one roll."""
    return certain(Repair()).fill(roll(1, repair, "repair"), healed=int)
