"""Helm between fights: a gunner's experience, wages and treasure."""

from bisect import bisect_left
from itertools import pairwise
from typing import Any, NamedTuple

from pyrules.dice.chance import Chance, certain
from pyrules.errors import InputError
from pyrules.fields import Flag, Many, Whole
from pyrules.rules.helm import LEAST_SIDES
from pyrules.rules.rule import rule

MOST_XP = MOST_MONEY = 1_000_000_000

# Ruling: the XP for a d20, a d30 and so on to a d100.
XP_TABLE = (0, 200, 675, 4_000, 11_000, 22_500, 60_000, 200_000, 1_000_000)

WEEKLY_WAGES = {"crew": 5, "mate": 20}
TREASURE_SHARES = {"crew": 1, "mate": 2}  # ruling


class XpTable(Many[int]):
    """The XP for a d20, a d30 and so on."""

    def __init__(self, label: str, **common: Any) -> None:
        entry = Whole(label, low=0, high=MOST_XP, hint="XP for a d20, a d30 and so on", **common)
        super().__init__(entry, XP_TABLE, fewest=1, most=100)

    def read(self, value: object) -> tuple[int, ...]:
        table = super().read(value)
        if any(later <= earlier for earlier, later in pairwise(table)):
            raise InputError("must rise from each entry to the next")
        return table


def sides_for(xp: int, table: tuple[int, ...]) -> int:
    """Ruling: between the table's entries the die grows evenly, a side at a time."""
    sides = LEAST_SIDES
    for start, end in pairwise(table):
        if xp > start:
            sides += 10 * (min(xp, end) - start) // (end - start)
    return sides


def xp_for(sides: int, table: tuple[int, ...]) -> int | None:
    """The least XP that gives such a die, or None if the table stops short of it."""
    least = bisect_left(range(table[-1] + 1), sides, key=lambda xp: sides_for(xp, table))
    return least if least <= table[-1] else None


def with_related_weapon(sides: int) -> int:
    return max(LEAST_SIDES, sides - 10)


class Skill(NamedTuple):
    sides: int


@rule(
    "Gunner's Die",
    Skill,
    {
        "xp": Whole("XP in the weapon", low=0, high=MOST_XP),
        "related": Flag("A related weapon", False, hint="10 fewer sides"),
        "table": XpTable("XP table"),
    },
    name="helm.gunner_sides",
)
def gunner_sides(xp: int, related: bool, table: tuple[int, ...]) -> Chance[Skill]:
    sides = sides_for(xp, table)
    return certain(Skill(with_related_weapon(sides) if related else sides))


class Payroll(NamedTuple):
    wages: int


@rule(
    "Payroll",
    Payroll,
    {
        "crew": Whole("Crew", low=0, hint="5 GP a week each"),
        "mates": Whole("First mates", low=0, hint="20 GP a week each"),
        "weeks": Whole("Weeks", low=0),
    },
    name="helm.payroll",
)
def payroll(crew: int, mates: int, weeks: int) -> Chance[Payroll]:
    return certain(Payroll((crew * WEEKLY_WAGES["crew"] + mates * WEEKLY_WAGES["mate"]) * weeks))


class Split(NamedTuple):
    cuts: tuple[int, ...]
    purse: int


def split_treasure(amount: int, shares: tuple[int, ...]) -> Split:
    """Ruling: every share is worth the same, and what will not divide stays in the purse."""
    per_share = amount // sum(shares) if any(shares) else 0
    cuts = tuple(per_share * held for held in shares)
    return Split(cuts, purse=amount - sum(cuts))


@rule(
    "Split Treasure",
    Split,
    {
        "amount": Whole("Treasure", low=0, high=MOST_MONEY, unit="GP"),
        "shares": Many(Whole("Shares", low=0, hint="Each person's: 1 for crew, 2 for a mate")),
    },
    lists=("cuts",),
    name="helm.treasure",
)
def treasure(amount: int, shares: tuple[int, ...]) -> Chance[Split]:
    return certain(split_treasure(amount, shares))
