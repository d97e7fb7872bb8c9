"""The tables of the Machinery rules: mishaps, paces and DCs."""

from collections.abc import Mapping
from typing import NamedTuple


class Mishap(NamedTuple):
    label: str
    missed_by: int  # at least
    penalty: int
    effect: str  # how much of the manoeuvre still happens


# Ruling: the text names two mishaps Spin; the worse one is our Wild Spin.
MISHAPS = {
    "spin": Mishap("Spin", 1, -2, "full"),
    "slide": Mishap("Slide", 6, -4, "half"),
    "skid": Mishap("Skid", 11, -6, "none"),
    "wild_spin": Mishap("Wild Spin", 16, -8, "none"),
    "collision": Mishap("Collision", 21, 0, "none"),
}
MISHAP_PENALTIES = {name: row.penalty for name, row in MISHAPS.items() if name != "collision"}

PACES = {"stopped": "Stopped", "half": "Half", "full": "Full", "double": "Double"}

# By last round's pace, then this round's. Ruling: the text leaves out half to full, half to
# double, full to full and full to double; they follow from adding a row to a column.
TURN_MODIFIERS = {
    "half": {"half": +5, "full": 0, "double": -10},
    "full": {"half": 0, "full": -5, "double": -15},
    "double": {"half": -5, "full": -10, "double": -20},
}
JUMP_MODIFIERS = {
    "half": {"half": -10, "full": -5, "double": 0},
    "full": {"half": -5, "full": 0, "double": +5},
    "double": {"half": +5, "full": +10, "double": +15},
}

HAZARD_DCS = {
    "fine": 0,
    "diminutive": 1,  # ruling
    "tiny": 2,  # ruling
    "small": 3,
    "medium": 12,
    "large": 15,
    "huge": 20,
    "gargantuan": 25,
    "colossal": 30,
}
TURN_DCS = {45: 10, 90: 15, 180: 20, 360: 30}
CLIMB_DCS = {45: 10, 90: 20, 180: 30}
TURN_READINGS = {"earned": "As far as the total earns", "declared": "The named angle or a mishap"}
EVASIVE_DC = 12
LEAST_JUMP_DC = 15
JUMP_LANDING_DC = 10
REGAIN_CONTROL_DC = 10
STONE_HARDNESS = 8
STABILITY_BONUS = 4


def turn_modifier(last: str, now: str) -> int:
    return _by_pace(TURN_MODIFIERS, last, now)


def jump_modifier(last: str, now: str) -> int:
    return _by_pace(JUMP_MODIFIERS, last, now)


def _by_pace(table: Mapping[str, Mapping[str, int]], last: str, now: str) -> int:
    """Ruling: stopped counts as half."""
    return table["half" if last == "stopped" else last]["half" if now == "stopped" else now]


def mishap_for(missed_by: int) -> str | None:
    for name in reversed(MISHAPS):
        if missed_by >= MISHAPS[name].missed_by:
            return name
    return None
