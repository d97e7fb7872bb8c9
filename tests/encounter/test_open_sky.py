"""The short cut through an empty sky never disagrees with the full search."""

from random import Random

from pyrules.encounter.geometry import STEPS
from pyrules.encounter.open_sky import open_route
from pyrules.encounter.reach import FREELY, Leg, Reach, Steering
from pyrules.encounter.space import occupant
from pyrules.formats.examples import example

STEERINGS = [FREELY, Steering(90, 1, 90, 360), Steering(45, 1, 45, 90), Steering(45, 2, 0, 45)]


def random_leg(rng):
    rise = rng.choice([0, 0, 10, -20, 45, -45])
    counts = [rng.randrange(3), rng.randrange(3), rng.randrange(3), rng.choice([0, 45])]
    return Leg(rng.choice(STEERINGS), rng.randrange(3, 15), rise, *counts, rng.random() < 0.5)


def test_an_open_route_is_clear_and_costs_what_the_search_finds():
    rng, state, found = Random(1), example("stunts").state, 0
    for _ in range(60):
        place = {"x": rng.randrange(25, 50), "y": rng.randrange(8, 35)}
        unit = state.active.but(heading=rng.choice(list(STEPS)), **place)
        if occupant(state, unit.box, unit):
            continue
        reach = Reach(state, unit, random_leg(rng))
        for _ in range(60):
            x, y = unit.x + rng.randrange(-9, 10), unit.y + rng.randrange(-9, 10)
            heading = rng.choice([None, *STEPS])
            if route := open_route(state, unit, reach.leg, x, y, heading):
                found += 1
                end = route.places[-1]
                assert (end.x, end.y, end.height) == (x, y, unit.height + reach.leg.rise)
                assert heading in (None, end.heading)
                assert not any(occupant(state, place.box, unit) for place in route.places)
                cost, _ = reach.endings(x, y)[end.heading]
                assert (route.spent, route.odd_diagonal) == (cost // 2, bool(cost % 2))
    assert found > 300
