"""What a weapon does to a target at each range, found by asking the rules for the shot."""

from collections.abc import Callable
from math import fsum

from pyrules.encounter.geometry import ARCS, Box, in_arc
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Person, Unit, Weapon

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

    def __init__(self, mean_at: Callable[[int], float]) -> None:
        self._mean_at = mean_at
        self._after: dict[range, RangeTable] = {}

    def __missing__(self, squares: int) -> float:
        self[squares] = mean = self._mean_at(squares)
        return mean

    def after(self, closings: range) -> "RangeTable":
        """The same, once the range has been closed by one of these, each as likely."""
        if closings not in self._after:
            self._after[closings] = RangeTable(
                lambda squares: fsum(self[max(1, squares - n)] for n in closings) / len(closings)
            )
        return self._after[closings]


_tables: dict[object, RangeTable] = {}


def range_table(key: object, mean_at: Callable[[int], float]) -> RangeTable | None:
    """None if it does no harm even from the next square.

    `key` must hold all that the entries depend on, so that it cannot matter which fight made them.
    """
    table = _tables.get(key)
    if table is None:
        if len(_tables) >= MOST_TABLES:
            _tables.clear()
        table = _tables[key] = RangeTable(mean_at)
    return table if table[1] else None
