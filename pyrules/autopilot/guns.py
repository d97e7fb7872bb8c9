"""What a weapon does to a target at each range, found by asking the rules for the shot."""

from collections.abc import Callable
from typing import Any

from pyrules.autopilot.odds import harm_dealt
from pyrules.encounter.geometry import ARCS, Box, in_arc
from pyrules.encounter.play import Check
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Person, Unit, Weapon
from pyrules.errors import Refusal

# The check for a shot, with the weapon's hull at a given place. It may raise Refusal.
Shot = Callable[[Encounter, Any, Any, Unit], Check]

MOST_TABLES = 600

# Bearings fall into sixteen sectors: the eight headings, and the wedges between them.
SECTORS = (
    *((0, -2), (1, -2), (2, -2), (2, -1), (2, 0), (2, 1), (2, 2), (1, 2)),
    *((0, 2), (-1, 2), (-2, 2), (-2, 1), (-2, 0), (-2, -1), (-2, -2), (-1, -2)),
)


def sector(east: int, south: int) -> int:
    across, down = abs(east), abs(south)
    part = 0 if not across else 4 if not down else 1 if across < down else 2 + (across > down)
    if south > 0:
        part = 8 - part
    return part if east >= 0 else -part % 16


def _sectors_off(arc: str) -> tuple[int, ...]:
    here = Box(0, 0, 1, 1, 0, 1)
    held = [n for n, step in enumerate(SECTORS) if in_arc(here, 0, arc, here.shifted(*step))]
    return tuple(min(min((n - h) % 16, (h - n) % 16) for h in held) for n in range(16))


# For each arc and each sector clockwise from the nose: how many sectors it lies outside the arc.
SECTORS_OFF = {arc: _sectors_off(arc) for arc in ARCS}


def arc_of(state: Encounter, weapon: Weapon) -> str:
    """A person turns as he pleases."""
    carrier = state.get(weapon.aboard, Unit)
    return "all" if isinstance(carrier, Person) else vars(weapon).get("arc") or "all"


class RangeTable(dict[int, float]):
    """Mean damage by range in squares. Each entry is worked out when it is first wanted."""

    def __init__(self, check_at: Callable[[int], Check | None]) -> None:
        self._check_at = check_at

    def __missing__(self, squares: int) -> float:
        check = self._check_at(squares)
        self[squares] = mean = harm_dealt(check) if check else 0
        return mean


_tables: dict[object, RangeTable] = {}


def range_table(state: Encounter, shot: Shot, weapon: Weapon, target: Unit) -> RangeTable | None:
    """None if it could not hurt the target even from the next square."""
    hull, mark = state.hull(state.get(weapon.aboard, Unit)), state.hull(target)
    heading = -ARCS[arc_of(state, weapon)][0] % 360

    def check_at(squares: int) -> Check | None:
        x, y = mark.x + (mark.span - hull.span) // 2, mark.y + mark.span + max(0, squares - 1)
        try:
            return shot(
                state, weapon, target, hull.but(x=x, y=y, height=mark.height, heading=heading)
            )
        except Refusal:
            return None

    closest = check_at(1)
    if closest is None:
        return None
    # The key holds all that the entries depend on, so it does not matter which fight made them.
    key = (closest.attempt, hull.span, mark.span, *vars(weapon).values())
    table = _tables.get(key)
    if table is None:
        if len(_tables) >= MOST_TABLES:
            _tables.clear()
        table = _tables[key] = RangeTable(check_at)
    return table if table[1] else None
