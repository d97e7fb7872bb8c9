"""Turns that depend on a roll."""

from collections.abc import Iterable, Iterator
from typing import Any

from pyrules.dice.budget import INSTANT_STEPS, Budget
from pyrules.dice.percent import percent
from pyrules.encounter import display
from pyrules.encounter.action import Option
from pyrules.encounter.geometry import turned
from pyrules.encounter.play import Check
from pyrules.encounter.units import Unit
from pyrules.fields import Choice, Json, Record
from pyrules.rules.rule import Rule

SIGNS = {"left": -1, "right": 1}


def turn_inputs(rule: Rule[Any], directions: Iterable[str] = SIGNS) -> Record:
    direction = Choice("Direction", {way: way.title() for way in directions})
    return Record({"degrees": rule.inputs.fields["degrees"], "direction": direction})


def turn_options(angles: Iterable[int]) -> Iterator[Option]:
    for direction in SIGNS:
        for degrees in angles:
            inputs = {"degrees": degrees, "direction": direction}
            yield Option(f"{degrees}°", inputs, direction.title())


def sweep(unit: Unit, sign: int, degrees: int) -> list[Unit]:
    """The unit on each heading that a turn takes it through."""
    parts = range(45, degrees + 1, 45)
    return [unit.but(heading=turned(unit.heading, sign * part)) for part in parts]


def heading_fan(
    unit: Unit, check: Check, sign: int, wanted: int, *, with_totals: bool = False
) -> list[Json]:
    """Each heading at which a turn may end, with its chance and the totals that lead there."""
    results, ways_in_all = check.attempt.chance.weigh(Budget(INSTANT_STEPS))
    ways: dict[int, int] = {}
    totals: dict[int, set[int]] = {}
    for result, count in results.items():
        heading = turned(unit.heading, sign * result.turned)
        ways[heading] = ways.get(heading, 0) + count
        totals.setdefault(heading, set()).add(result.total)
    aim, rays = turned(unit.heading, sign * wanted), []
    for heading, count in ways.items():
        label, tone = percent(count, ways_in_all), "good" if heading == aim else "warn"
        label = f"{_spans(totals[heading])}: {label}" if with_totals else label
        rays.append(display.ray(unit.box.centre, heading, count / ways_in_all, tone, label))
    return rays


def _spans(numbers: set[int]) -> str:
    firsts = sorted(number for number in numbers if number - 1 not in numbers)
    lasts = sorted(number for number in numbers if number + 1 not in numbers)
    spans = (f"{a}" if a == b else f"{a} to {b}" for a, b in zip(firsts, lasts, strict=True))
    return ", ".join(spans).replace("-", "−")
