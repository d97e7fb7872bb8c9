from itertools import combinations

import pytest

from pyrules.encounter.geometry import distance, in_arc
from pyrules.encounter.units import Person
from tests.setting_up.shelf import order, stock, units


@pytest.fixture
def fleet(page):
    page.ask("fights.new", ruleset="stunts")
    return stock(page, "stunts")


def deploy(page, *orders):
    page.ask("library.deploy", orders=orders)
    return units(page)


def resize(page, **size):
    page.ask("play.act", command={"action": "edit", "unit": 0, "inputs": {"values": size}})


def assert_well_placed(page):
    state = page.desk.state
    assert not any(one.covers(other) for (_, one), (_, other) in combinations(state.solids, 2))
    for box in (unit.box for unit in units(page).values()):
        assert 0 <= box.west < box.east <= state.settings.columns
        assert 0 <= box.north < box.south <= state.settings.rows


def test_copies_and_their_crews_are_numbered_across_both_sides(page, fleet):
    swift, midge = fleet["Swift"], fleet["Midge"]
    placed = deploy(page, order(swift, "Red", 2), order(midge, "Red"), order(swift, "Blue"))
    sides = {name: unit.side for name, unit in placed.items()}
    assert sides == {"Swift 1": "Red", "Swift 2": "Red", "Midge": "Red", "Swift 3": "Blue"}
    pilot = page.desk.state.get(placed["Swift 3"].pilot, Person)
    assert (pilot.name, pilot.side) == ("Swift pilot 3", "Blue")


def test_two_sides_line_up_apart_and_face_each_other(page, fleet):
    placed = deploy(page, order(fleet["Swift"], "Red", 3), order(fleet["Dowager"], "Blue", 2))
    reds, blues = ([u for u in placed.values() if u.side == side] for side in ("Red", "Blue"))
    assert [len({unit.x for unit in line}) for line in (reds, blues)] == [1, 1]
    for red in reds:
        for blue in blues:
            assert in_arc(red.box, red.heading, "front", blue.box)
            assert in_arc(blue.box, blue.heading, "front", red.box)
            assert 80 <= distance(red.box, blue.box) <= 130


def test_a_side_added_later_faces_the_first_and_reinforcements_join_their_own(page, fleet):
    deploy(page, order(fleet["Swift"], "Red"))
    deploy(page, order(fleet["Midge"], "Blue"))
    swift, midge, halo = deploy(page, order(fleet["Halo"], " red")).values()
    assert (swift.heading, midge.heading, halo.heading, halo.side) == (90, 270, 90, "Red")
    assert abs(halo.x - swift.x) + abs(halo.y - swift.y) <= 6


@pytest.mark.parametrize(("sides", "copies", "size"), [(2, 40, 80), (5, 3, 60), (2, 2, 14)])
def test_nobody_is_put_off_the_board_or_over_anyone(page, fleet, sides, copies, size):
    resize(page, columns=size, rows=size)
    placed = deploy(page, *(order(fleet["Swift"], f"Side {n}", copies) for n in range(sides)))
    assert len(placed) == sides * copies
    assert_well_placed(page)


def test_newcomers_keep_clear_of_a_fight_and_its_rocks(page, fleet):
    page.ask("fights.example", ruleset="stunts")
    deploy(page, order(fleet["Dowager"], "Corsairs", 3), order(fleet["Midge"], "Navy", 6))
    assert_well_placed(page)


def test_one_undo_takes_them_all_back(page, fleet):
    before = page.desk.state
    deploy(page, order(fleet["Swift"], "Red", 2), order(fleet["Halo"], "Blue"))
    page.ask("play.undo")
    assert page.desk.state == before


def test_what_cannot_all_be_added_adds_nothing(page, fleet):
    resize(page, columns=12, rows=12)
    crowd = [order(fleet["Midge"], "Red"), order(fleet["Dowager"], "Blue", 9)]
    assert "no room" in page.refusal("library.deploy", orders=crowd)
    stranger = [order(fleet["Midge"], "Red"), order(stock(page, "helm")["Curlew"], "Blue")]
    assert page.refusal("library.deploy", orders=stranger) == "Curlew belongs to Helm."
    assert units(page) == {}
