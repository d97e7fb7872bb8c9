"""Choosing where to end a move that is aimed at a square."""

from collections.abc import Iterator, Mapping
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from pyrules.autopilot.outlook import Outlook, Spot
from pyrules.autopilot.stops import stepped_stops, stops
from pyrules.encounter.geometry import angle_between
from pyrules.encounter.open_sky import open_route
from pyrules.encounter.reach import Leg

# What it costs to end a move with no room at all ahead.
CORNERED = 3


class Move(NamedTuple):
    worth: float
    x: int
    y: int
    height: int
    heading: int
    spot: Spot


class Demands(NamedTuple):
    """It must cover `least` squares, and have `room` ahead. `barred` weapons cannot fire.

    `swings` has the turns that can be rolled for afterwards: by degrees, their chance and cost.
    """

    least: int = 0
    room: int = 0
    barred: tuple[int, ...] = ()
    swings: Mapping[float, tuple[float, float]] = {}
    faces_last_step: bool = False


def moves(outlook: Outlook, leg: Leg, demands: Demands) -> Iterator[Move]:
    """Moves with a clear route, best first. The dearer tests are made only on those asked for."""
    state, errand = outlook.turn.state, outlook.errand
    unit = state.hull(outlook.turn.unit)
    height, (least, room, barred, swings, stepped) = unit.height + leg.rise, demands
    queue: list[tuple[float, int, bool, int, int, int, Spot]] = []
    ends = stepped_stops(leg, unit.heading) if stepped else stops(leg, unit.heading, least)
    for dx, dy, headings in ends:
        x, y = unit.x + dx, unit.y + dy
        spot, progress = outlook.at(x, y, height), errand.progress(x, y)
        aim = spot.aim
        nearest = aim if aim in headings else min(headings, key=lambda h: angle_between(h, aim))
        wanted = headings if errand.way else dict.fromkeys((nearest, headings[0]))
        for heading in wanted:
            worth = spot.worth(heading, barred)
            if heading == nearest and (swing := swings.get(angle_between(heading, aim))):
                chance, cost = swing
                worth += max(0, chance * (spot.worth(aim, barred) - worth) - cost)
            if errand.way:
                worth += errand.bearing(x, y, heading)
            queue.append((-worth - progress, len(queue), False, x, y, heading, spot))
    heapify(queue)
    while queue:
        loss, rank, tested, x, y, heading, spot = heappop(queue)
        if not tested and (crowding := errand.crowding(x, y, heading, room)):
            heappush(queue, (loss + CORNERED * crowding, rank, True, x, y, heading, spot))
        elif (route := open_route(state, unit, leg, x, y, heading)) and route.covered >= least:
            yield Move(-loss, x, y, height, heading, spot)


def purpose(outlook: Outlook, move: Move) -> str:
    """Why it goes there, in a few words."""
    quarry = move.spot.quarry
    if outlook.errand.reason or quarry is None:
        return outlook.errand.reason or "patrols, with no enemy in sight"
    name = quarry.unit.name
    if outlook.charging:
        return f"lines up on {name}"
    before, after = (
        max(outlook.shots_here, default=0),
        max(move.spot.shots(move.heading), default=0),
    )
    if after > before:
        return "moves for a better shot" if before else "brings its guns to bear"
    hull, (x, y) = outlook.hull, quarry.box[:2]
    if abs(move.x - x) + abs(move.y - y) < abs(hull.x - x) + abs(hull.y - y):
        return f"closes on {name}"
    return f"keeps clear of {name}" if before else f"comes round on {name}"
