"""Moving a unit along a path, for every kind of movement."""

from collections.abc import Callable, Sequence

from pyrules.encounter import display
from pyrules.encounter.open_sky import open_route
from pyrules.encounter.play import Play
from pyrules.encounter.reach import Reach, Route
from pyrules.encounter.space import occupant
from pyrules.encounter.state import Encounter
from pyrules.encounter.terrain import FinishZone
from pyrules.encounter.units import HEADINGS, Unit
from pyrules.encounter.victory import cross_finish
from pyrules.errors import Refusal
from pyrules.fields import Choice, Json, Maybe, Record, Whole

# The inputs of an action that is aimed at a square.
DESTINATION = Record(
    {
        "x": Whole("Column"),
        "y": Whole("Row"),
        "heading": Maybe(Choice("Heading", HEADINGS)),
        "height": Maybe(Whole("Height", low=0, step=5)),
    }
)


def require_free(state: Encounter, unit: Unit) -> None:
    if grapples := state.grapples_on(unit):
        raise Refusal(f"{unit.name} is held by {grapples[0].name} and cannot move.")


def find_route(
    state: Encounter, reach: Reach, x: int, y: int, heading: int | None
) -> tuple[Route, Callable[[], list[int]]]:
    """The way to a square, and a way to list the headings that a leg could end on there."""
    route = open_route(state, reach.unit, reach.leg, x, y, heading)
    route = route or _searched_route(state, reach, x, y, heading)
    if route.places == [reach.unit]:
        raise Refusal(f"{reach.unit.name} is already there.")
    return route, lambda: sorted(reach.endings(x, y))


def _searched_route(state: Encounter, reach: Reach, x: int, y: int, heading: int | None) -> Route:
    unit, endings = reach.unit, reach.endings(x, y)
    if not endings:
        there = unit.but(x=x, y=y, height=unit.height + reach.leg.rise)
        if other := occupant(state, there.box, unit):
            raise Refusal(f"{other.name} is in that place.")
        raise Refusal(f"{unit.name} cannot get there with the movement and turns that it has left.")
    if heading is not None and heading not in endings:
        raise Refusal(f"{unit.name} cannot turn to face {HEADINGS[heading].lower()} there.")
    return reach.route(x, y, next(iter(endings.values())) if heading is None else endings[heading])


def path_marks(
    state: Encounter, unit: Unit, places: Sequence[Unit], tone: str = "plain"
) -> list[Json]:
    """The path, the unit at its end, and its weapons' arcs from there."""
    end = places[-1] if places else unit
    return [
        *end.arcs(state),
        display.path([place.box.centre for place in (unit, *places)], tone),
        display.ghost(unit.id, end.x, end.y, end.heading, end.height),
    ]


def flight_warning(state: Encounter, end: Unit) -> str | None:
    return f"This leaves the board: {end.name} will have fled." if state.has_fled(end) else None


def put(play: Play, place: Unit) -> None:
    play.change(place, x=place.x, y=place.y, heading=place.heading, height=place.height)


def travel(play: Play, unit: Unit, places: Sequence[Unit]) -> None:
    """Take a unit to the last of `places`. Tell of the move, then call `pass_through`."""
    if places:
        play.trails.append((unit.id, [place.box.centre for place in (unit, *places)]))
        put(play, places[-1])


def pass_through(play: Play, places: Sequence[Unit]) -> None:
    """What follows from having been in these places."""
    if not places:
        return
    if play.state.every(FinishZone):
        for place in places:
            cross_finish(play, place)
    if play.state.has_fled(places[-1]):
        play.tell("fled", unit=places[-1])
