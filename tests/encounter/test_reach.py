"""The bit-parallel search, against a plain one."""

from heapq import heappop, heappush

from hypothesis import given
from hypothesis import strategies as st

from pyrules.encounter.geometry import STEPS, angle_between
from pyrules.encounter.reach import Leg, Reach
from pyrules.encounter.rulesets.stunts.flight import steering_of
from pyrules.rules.d20 import MANEUVERABILITY
from tests.encounter.kit import Table
from tests.encounter.random_play import squares_of


def plain_search(unit, steering, longest, solids):
    """The cheapest cost, in squares, of each (x, y, heading)."""
    costs, done = {}, set()
    queue = [(0, unit.x, unit.y, unit.heading, steering.after)]
    while queue:
        halves, x, y, heading, straight = heappop(queue)
        if (x, y, heading, straight) in done:
            continue
        done.add((x, y, heading, straight))
        for facing, (dx, dy) in STEPS.items():
            swing = angle_between(heading, facing)
            paid, allowed = halves, steering.turn if straight >= steering.after else 0
            while allowed < swing and steering.spot:
                paid, allowed = paid + 2, allowed + steering.spot
            if swing > min(allowed, steering.most) or paid // 2 > longest:
                continue
            costs[x, y, facing] = min(paid // 2, costs.get((x, y, facing), longest))
            onward = paid + (3 if dx and dy else 2)
            box = unit.but(x=x + dx, y=y + dy).box
            if onward // 2 <= longest and not any(map(box.overlaps, solids)):
                run = (0 if swing else straight) + onward // 2 - paid // 2
                heappush(queue, (onward, x + dx, y + dy, facing, min(run, steering.after)))
    return costs


@given(
    st.sampled_from(list(MANEUVERABILITY)),
    st.sampled_from(list(STEPS)),
    st.sampled_from(["medium", "large", "huge"]),
    st.integers(0, 7),
    st.lists(st.tuples(st.integers(12, 28), st.integers(12, 28)), max_size=6),
)
def test_every_ending_and_its_cost_match_a_plain_search(handling, heading, size, longest, rocks):
    table = Table()
    table.vehicle("Hawk", maneuverability=handling, heading=heading, size=size)
    for x, y in rocks:
        table.add("obstacle", "Rock", x=x, y=y)
    hawk, solids = table["Hawk"], [box for piece, box in table.state.solids if piece.name == "Rock"]
    reach = Reach(table.state, hawk, Leg(steering_of(hawk), longest, straight=2))
    found = {}
    for x, y in squares_of(reach.squares("")):
        for facing, ending in reach.endings(x, y).items():
            route = reach.route(x, y, ending)
            assert not any(place.box.overlaps(s) for place in route.places for s in solids)
            found[x, y, facing] = route.spent
    assert found == plain_search(hawk, steering_of(hawk), longest, solids)
