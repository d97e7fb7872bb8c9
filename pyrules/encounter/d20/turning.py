"""Turns that depend on a roll."""

from pyrules.dice.percent import percent
from pyrules.encounter import display
from pyrules.encounter.geometry import turned
from pyrules.encounter.play import Check
from pyrules.encounter.units import Unit
from pyrules.fields import Json

SIGNS = {"left": -1, "right": 1}


def heading_fan(unit: Unit, check: Check, sign: int, wanted: int) -> list[Json]:
    """Each heading at which a turn may end, with its chance."""
    weights, total = check.attempt.weights("turned")
    by_heading: dict[int, int] = {}
    for degrees, ways in weights.items():
        heading = turned(unit.heading, sign * degrees)
        by_heading[heading] = by_heading.get(heading, 0) + ways
    aim = turned(unit.heading, sign * wanted)
    return [
        display.ray(
            unit.box.centre, h, w / total, "good" if h == aim else "warn", percent(w, total)
        )
        for h, w in by_heading.items()
    ]
