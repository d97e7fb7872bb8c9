"""A few of the places where a move could end, spread over all that it can reach."""

from functools import lru_cache

from pyrules.autopilot.guns import SECTORS
from pyrules.encounter.open_sky import level, open_reach, rotated
from pyrules.encounter.reach import Leg

# Squares east and south of the start, and the headings that it can end on, the most natural first.
Stop = tuple[int, int, tuple[int, ...]]


def stops(leg: Leg, heading: int, least: int) -> tuple[Stop, ...]:
    """Those that take from `least` squares to the leg's longest, if nothing is in the way."""
    return _stops(level(leg), heading, max(least, leg.shortest), leg.longest)


@lru_cache(maxsize=1024)
def _stops(leg: Leg, heading: int, least: int, most: int) -> tuple[Stop, ...]:
    if twist := heading // 90 * 90:
        return tuple(
            (*rotated(dx, dy, twist), tuple((end + twist) % 360 for end in ends))
            for dx, dy, ends in _stops(leg, heading - twist, least, most)
        )
    reach = open_reach(leg, heading, most)

    def stop_at(dx: int, dy: int) -> Stop | None:
        endings = reach.endings(dx, dy)
        ends = tuple(end for end, (cost, _) in endings.items() if least <= cost // 2 <= most)
        return (dx, dy, ends) if ends else None

    found = [stop_at(0, 0)]
    for index, (east, south) in enumerate(SECTORS):
        line = [(round(east * n / 2), round(south * n / 2)) for n in range(1, most + 1)]
        found.append(next(filter(None, (stop_at(*square) for square in reversed(line))), None))
        # Shorter moves too: as short as can be along the headings, and halfway between them.
        shorter = line[most // 2 - 1 :] if index % 2 else line[most // 5 :]
        found.append(next(filter(None, (stop_at(*square) for square in shorter)), None))
    return tuple(dict.fromkeys(filter(None, found)))
