"""A few of the places where a move could end, spread over all that it can reach."""

from collections.abc import Iterable
from functools import lru_cache

from pyrules.autopilot.guns import SECTORS, sector
from pyrules.encounter.geometry import STEPS, angle_between, step_halves
from pyrules.encounter.open_sky import level, open_reach, rotated
from pyrules.encounter.reach import FREELY, Leg

# Squares east and south of the start, and the headings that it can end on, the most natural first.
Stop = tuple[int, int, tuple[int, ...]]


def stops(leg: Leg, heading: int, least: int) -> tuple[Stop, ...]:
    """Those that take from `least` squares to the leg's longest, if nothing is in the way."""
    if leg.steering == FREELY:
        return _free_stops(heading, max(least, leg.shortest), leg.longest - leg.odd_diagonal, False)
    return _stops(level(leg), heading, max(least, leg.shortest), leg.longest)


def stepped_stops(leg: Leg, heading: int) -> tuple[Stop, ...]:
    """For a unit that turns freely, but ends up facing along its last step."""
    return _free_stops(heading, 0, leg.longest - leg.odd_diagonal, True)


def _nearest_first(headings: Iterable[int], toward: int) -> tuple[int, ...]:
    return tuple(sorted(headings, key=lambda heading: angle_between(heading, toward * 22.5)))


def _halves(dx: int, dy: int) -> int:
    """The length of the shortest way to an offset, in half squares."""
    diagonal, straight = sorted((abs(dx), abs(dy)))
    return diagonal * step_halves(45) + (straight - diagonal) * step_halves(0)


@lru_cache(maxsize=1024)
def _free_stops(heading: int, least: int, most: int, stepped: bool) -> tuple[Stop, ...]:
    found: dict[tuple[int, int], tuple[int, ...]] = {}
    if not least:
        found[0, 0] = (heading,) if stepped else tuple(dict.fromkeys((heading, *STEPS)))
    for index, (east, south) in enumerate(SECTORS):
        for squares in (
            (most, max(least, most // 2)) if index % 2 else (most, max(least, most // 4, 1))
        ):
            share = 2 * squares / _halves(east, south)
            dx, dy = int(east * share), int(south * share)
            ends: Iterable[int] = _nearest_first(STEPS, index)
            if stepped:
                ends = [
                    end
                    for end in ends
                    if (_halves(dx - STEPS[end][0], dy - STEPS[end][1]) + step_halves(end)) // 2
                    <= most
                ]
            if ends and (dx or dy) and squares <= most:
                found[dx, dy] = tuple(ends)
    return tuple((*offset, ends) for offset, ends in found.items())


@lru_cache(maxsize=1024)
def _stops(leg: Leg, heading: int, least: int, most: int) -> tuple[Stop, ...]:
    if twist := heading // 90 * 90:
        return tuple(
            (*rotated(dx, dy, twist), tuple((end + twist) % 360 for end in ends))
            for dx, dy, ends in _stops(leg, heading - twist, least, most)
        )
    headings = open_reach(leg, heading, most).headings_within(least, most)

    def stop_at(dx: int, dy: int) -> Stop | None:
        ends = headings(dx, dy)
        return (dx, dy, _nearest_first(ends, sector(dx, dy))) if ends else None

    found = [stop_at(0, 0)]
    for index, (east, south) in enumerate(SECTORS):
        line = [(round(east * n / 2), round(south * n / 2)) for n in range(1, most + 1)]
        found.append(next(filter(None, (stop_at(*square) for square in reversed(line))), None))
        # Shorter moves too: as short as can be along the headings, and halfway between them.
        shorter = line[most // 2 - 1 :] if index % 2 else line[most // 5 :]
        found.append(next(filter(None, (stop_at(*square) for square in shorter)), None))
    return tuple(dict.fromkeys(filter(None, found)))
