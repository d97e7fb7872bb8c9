import pytest

from pyrules.errors import Refusal
from tests.encounter.machinery.track import Track

LEFT, RIGHT = 1, 2


def miss(by, *dice, switches=None, before=None, **cart):
    """Miss a Roll, which is DC 15, by so much."""
    track = Track(switches, skill=-10, **cart)
    if before:
        before(track)
    track.act("barrel_roll", "Cart", dice=[25 - by, *dice])
    return track


def test_a_spin_goes_straight_on_at_normal_speed_each_round():
    track = miss(5, pace="half")
    assert (track.place, track.cart.mishap) == ((32, 20), "spin")
    track.next_round()
    assert track.place == (32, 20)
    track.next_round()
    assert track.place == (44, 20)


def test_a_slide_goes_straight_on_at_half_speed_each_round():
    track = miss(6)
    track.next_round()
    track.next_round()
    assert (track.place, track.cart.mishap, track.cart.last_pace) == ((32, 20), "slide", "half")


def test_a_skid_slows_by_10_and_slips_each_round_until_it_stops():
    track = miss(11, LEFT, pace="half")
    assert track.place == (24, 19)
    track.next_round()
    track.next_round(dice=[RIGHT])
    assert track.place == (26, 20)
    track.next_round()
    assert (track.place, track.cart.mishap, track.cart.last_pace) == ((26, 20), None, "stopped")


def test_a_wild_spin_slows_by_10_and_goes_in_a_d8_direction():
    track = miss(16, 3)
    assert (track.place, track.cart.heading) == ((20, 30), 180)
    track.next_round()
    track.next_round(dice=[5])
    assert (track.place, track.cart.heading) == ((20, 22), 0)


@pytest.mark.parametrize("by", [11, 16])
def test_a_flyer_that_skids_or_spins_to_a_stop_keeps_its_height(by):
    air = miss(by, 1, flies=True, height=50, speed=20)
    air.next_round()
    air.next_round()
    assert (air.cart.height, air.cart.mishap) == (50, None)


def test_what_it_has_covered_counts_towards_the_first_forced_move():
    track = miss(5, before=lambda track: track.act("move", "Cart", feet=40))
    assert track.cart.moved == 60


@pytest.mark.parametrize(("by", "left"), [(5, "spin"), (6, "slide"), (11, None), (16, None)])
def test_no_mishap_moves_a_stopped_machine(by, left):
    track = miss(by, before=lambda track: track.act("pace", "Cart", pace="stopped"))
    track.next_round()
    track.next_round()
    assert (track.place, track.cart.mishap) == ((20, 20), left)


def test_a_skid_that_slips_into_a_wall_is_a_collision_and_is_over():
    track = miss(11, LEFT, *[2] * 5, before=lambda t: t.add("obstacle", "Wall", x=20, y=18))
    assert (track.place, track.cart.hp, track.cart.mishap) == ((20, 20), 90, None)


def test_a_spin_outlasts_a_collision_but_no_longer_moves_the_machine():
    track = miss(5, *[2] * 6, before=lambda track: track.ahead("obstacle", "Wall", 10))
    track.next_round()
    track.next_round()
    assert (track.place, track.cart.hp, track.cart.mishap) == ((22, 20), 88, "spin")


def test_one_roll_hurts_both_vehicles_and_only_the_harder_subtracts_hardness():
    track = miss(5, *[2] * 6, before=lambda track: track.edit("Rival", x=25, y=20, hardness=7))
    assert (track.cart.hp, track["Rival"].hp) == (88, 95)


def test_a_runaway_hits_a_person_in_its_way():
    track = miss(6, 3, 3, 3, before=lambda track: track.ahead("person", "Walker", 10))
    assert (track.cart.hp, track["Walker"].hp) == (96, 3)


def test_a_collision_mishap_hits_the_nearest_object_within_its_move():
    def build(track):
        track.add("obstacle", "Near", x=20, y=14)
        track.ahead("obstacle", "Far", 40)

    track = miss(21, *[1] * 6, before=build)
    assert "Cart hits Near at speed 60." in track.log
    assert (track.place, track.cart.hp, track.cart.mishap) == ((20, 16), 94, None)


def test_with_nothing_near_it_hits_the_ground_and_a_flyer_takes_its_fall_too():
    air = miss(21, *[1] * 6, *[2] * 5, flies=True, height=50)
    assert (air.cart.height, air.cart.landed, air.cart.hp) == (0, True, 100 - 6 - (10 - 5))


def test_a_machine_in_a_mishap_can_neither_be_driven_nor_turned():
    track = miss(5)
    track.next_round()
    for action, inputs in (("move", {"feet": 5}), ("turn", {"degrees": 45, "direction": "left"})):
        with pytest.raises(Refusal, match="in a Spin until its pilot regains control"):
            track.act(action, "Cart", **inputs)


@pytest.mark.parametrize(
    ("mishap", "needs"), [("spin", 7), ("slide", 9), ("skid", 11), ("wild_spin", 13)]
)
def test_regaining_control_is_dc_10_with_the_mishaps_penalty(track, mishap, needs):
    track.edit("Cart", mishap=mishap)
    track.act("regain_control", "Cart", dice=[needs - 1])
    assert track.cart.mishap == mishap
    track.fight.undo()
    track.act("regain_control", "Cart", dice=[needs])
    assert track.cart.mishap is None


def test_regaining_control_takes_a_full_round_so_not_that_of_the_mishap():
    with pytest.raises(Refusal, match="takes a full round"):
        miss(5).act("regain_control", "Cart")


def test_with_control_regained_it_may_drive_on_but_make_no_manoeuvre():
    track = Track(pace="double")
    track.edit("Cart", mishap="skid")
    track.act("regain_control", "Cart", dice=[20])
    with pytest.raises(Refusal, match="no standard action"):
        track.act("evasive", "Cart")
    assert track.labels("move") == ["30 ft", "60 ft"]


def test_the_board_shows_the_mishap_its_penalty_and_where_it_is_heading():
    track = miss(11, LEFT)
    track.ahead("obstacle", "Wall", 10, y=17)
    track.next_round()
    assert [badge["text"] for badge in track.cart.badges(track.state)] == ["Skid −6"]
    ends = {mark["points"][-1]: mark["label"] for mark in track.cart.marks(track.state)}
    assert ends == {(33, 19): "Collision", (39, 21): "Skid, 40 ft"}
    assert track.end_warning == "Cart will slip 5 ft to one side and skid 40 ft, perhaps into Wall."


@pytest.mark.parametrize(("choice", "mishap", "x"), [("mishap", "spin", 32), ("waive", None, 20)])
def test_the_gm_may_be_asked_to_confirm_each_mishap(choice, mishap, x):
    track = miss(5, switches={"mishaps": "confirmed"})
    track.answer(choice=choice)
    assert (track.cart.mishap, track.cart.x) == (mishap, x)
    assert any("rolls once round" in line for line in track.log) == bool(mishap)


def test_a_wreck_has_no_mishap_and_goes_nowhere():
    track = miss(5)
    track.act("hit_points", "Cart", amount="200", how="damage")
    assert (track.cart.mishap, track.cart.marks(track.state)) == (None, [])
