import pytest

from pyrules.errors import Refusal
from tests.encounter.random_play import squares_of


def flying(sky, maneuverability, **values):
    sky.edit("Hawk", maneuverability=maneuverability, initiative=0, **values)
    return sky.start("Hawk")


def squares_in_reach(sky, height):
    aim = sky.state.rules.actions["move"].aim(sky.state, sky["Hawk"], height)
    return squares_of(aim["reach"][-1])


def test_a_move_is_committed_in_legs_and_a_second_move_action_doubles_it(sky):
    sky.start().act("move", "Hawk", x=20, y=15)
    sky.act("move", "Hawk", x=20, y=8)
    assert sky["Hawk pilot"].has_standard
    sky.act("move", "Hawk", x=20, y=-1)
    assert (sky["Hawk"].moved, sky["Hawk pilot"].actions_left) == (105, 0)


def test_diagonals_cost_5_10_5_10_across_legs(sky):
    flying(sky, "average", heading=135)
    spent = []
    for step in range(1, 5):
        sky.act("move", "Hawk", x=20 + step, y=20 + step)
        spent.append(sky["Hawk"].spent)
    assert spent == [5, 15, 20, 30]


@pytest.mark.parametrize(
    ("maneuverability", "heading", "cost"),
    [
        ("perfect", 180, 0),
        ("good", 90, 0),
        ("good", 180, 5),
        ("average", 45, 0),
        ("average", 90, 5),
        ("poor", 45, 0),
        ("clumsy", 315, 0),
    ],
)
def test_a_turn_within_one_square_costs_what_the_table_says(sky, maneuverability, heading, cost):
    flying(sky, maneuverability).act("move", "Hawk", x=20, y=20, heading=heading)
    assert (sky["Hawk"].spent, sky["Hawk"].moved) == (cost, 0)


@pytest.mark.parametrize(("maneuverability", "heading"), [("average", 135), ("poor", 90)])
def test_a_sharper_turn_than_one_square_allows_takes_room(sky, maneuverability, heading):
    with pytest.raises(Refusal, match="cannot turn to face"):
        flying(sky, maneuverability, speed=10).act("move", "Hawk", x=20, y=20, heading=heading)


def test_ending_a_leg_earns_no_extra_turn(sky):
    flying(sky, "clumsy", speed=10).act("move", "Hawk", x=21, y=19, heading=45)
    assert sky.plan("move", "Hawk", x=22, y=18).headings() == [0, 45, 90]
    with pytest.raises(Refusal, match="cannot turn to face"):
        sky.act("move", "Hawk", x=21, y=19, heading=90)


@pytest.mark.parametrize(
    ("maneuverability", "height", "cost"),
    [("average", 120, 60), ("perfect", 120, 30), ("average", 80, 15)],
)
def test_a_climb_is_at_half_speed_and_a_dive_at_double(sky, maneuverability, height, cost):
    flying(sky, maneuverability).act("move", "Hawk", x=20, y=16, height=height)
    assert (sky["Hawk"].spent, sky["Hawk"].moved) == (cost, 30)


@pytest.mark.parametrize(
    ("maneuverability", "rise", "ground"),
    [("good", 30, 0), ("average", 30, 4), ("poor", 30, 6), ("average", -30, 0), ("clumsy", -30, 6)],
)
def test_a_slope_is_no_steeper_than_maneuverability_allows(sky, maneuverability, rise, ground):
    flying(sky, maneuverability).act("move", "Hawk", x=20, y=20 - ground, height=100 + rise)
    steepest = sky["Hawk"].moved
    assert steepest == abs(rise) + ground // 2 * 5
    sky.fight.undo()
    # A nearer square is reached only by going round, never by a steeper line.
    for x, y in squares_in_reach(sky, 100 + rise):
        if max(abs(x - 20), abs(y - 20)) < ground:
            sky.act("move", "Hawk", x=x, y=y, height=100 + rise)
            assert sky["Hawk"].moved >= steepest
            sky.fight.undo()


def test_a_climb_after_a_dive_needs_level_flight_between(sky):
    flying(sky, "poor", speed=20).act("move", "Hawk", x=20, y=18, height=90)
    squares = squares_in_reach(sky, 95)
    assert [(20, y) in squares for y in (17, 16, 15)] == [False, False, True]


def test_units_pass_each_other_only_at_different_heights(sky):
    sky.edit("Crow", y=16)
    with pytest.raises(Refusal, match="Crow is in that place"):
        sky.start().act("move", "Hawk", x=20, y=16)
    sky.edit("Crow", height=110)
    sky.act("move", "Hawk", x=20, y=16)
    assert sky["Hawk"].spent == 20


def test_a_path_goes_round_an_obstacle(sky):
    sky.add("obstacle", "Spire", x=20, y=14, top=200)
    sky.start().act("move", "Hawk", x=20, y=8)
    assert sky["Hawk"].spent > 60


def test_a_flyer_short_of_its_minimum_move_falls_150_then_300_until_it_pulls_out(sky):
    flying(sky, "average", height=1000).act("move", "Hawk", x=20, y=15)
    assert sky.plan("end_turn").warning == "Hawk must move 5 ft more, or stall and fall 150 ft."
    sky.skip_to("Hawk")
    assert sky["Hawk"].height == 850
    sky.act("pull_out", "Hawk", dice=[7])
    with pytest.raises(Refusal, match="one attempt"):
        sky.act("pull_out", "Hawk")
    sky.skip_to("Hawk")
    assert sky["Hawk"].height == 550
    sky.act("pull_out", "Hawk", dice=[8])
    sky.act("move", "Hawk", x=20, y=9)
    sky.skip_to("Hawk")
    assert sky["Hawk"].height == 550


def test_a_stall_that_reaches_the_ground_is_a_fall(sky):
    sky.start().act("end_turn", dice=[2] * 10)
    assert (sky["Hawk"].height, sky["Hawk"].landed, sky["Hawk"].hp) == (0, True, 15)


def test_a_hovering_vessel_never_stalls(sky):
    flying(sky, "good").act("end_turn")
    assert sky["Hawk"].height == 100


def test_a_speed_lowered_in_mid_turn_leaves_the_second_move_action_whole(sky):
    sky.start().act("move", "Hawk", x=20, y=8)
    sky.edit("Hawk", speed=20)
    assert sky.plan("move", "Hawk", x=20, y=6).summary.endswith("Uses a move action.")
    sky.act("move", "Hawk", x=20, y=6)
    sky.act("move", "Hawk", x=20, y=4)
    with pytest.raises(Refusal, match="no movement left"):
        sky.act("move", "Hawk", x=20, y=3)
