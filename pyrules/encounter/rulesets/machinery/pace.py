"""Paces as distances. Ruling: each pace reaches from just past the one below up to its own."""

from pyrules.encounter.geometry import SQUARE
from pyrules.rules.machinery_tables import PACES

ORDER = tuple(PACES)


def longest(speed: int, pace: str) -> int:
    half = min(speed, max(SQUARE, speed // 2 // SQUARE * SQUARE))
    return {"stopped": 0, "half": half, "full": speed, "double": 2 * speed}[pace]


def shortest(speed: int, pace: str) -> int:
    if pace == "stopped":
        return 0
    return min(longest(speed, pace), longest(speed, ORDER[ORDER.index(pace) - 1]) + SQUARE)


def pace_of(speed: int, feet: int) -> str:
    return next((pace for pace in ORDER if feet <= longest(speed, pace)), "double")


def faster(one: str, other: str) -> str:
    return max(one, other, key=ORDER.index)
