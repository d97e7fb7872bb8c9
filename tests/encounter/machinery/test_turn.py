import pytest

from pyrules.errors import Refusal
from pyrules.page.odds import headline
from tests.encounter.machinery.track import Track


def turn(track, face, degrees=90, *dice):
    track.act("turn", "Cart", dice=[face, *dice], degrees=degrees, direction="right")
    return track.cart.heading - 90


@pytest.mark.parametrize(("face", "turned"), [(10, 45), (14, 45), (15, 90), (20, 180)])
def test_a_turn_goes_as_far_as_its_total_earns(track, face, turned):
    assert turn(track, face, 180) == turned
    assert track.cart.mishap is None


def test_a_turn_goes_no_further_than_the_pilot_wants(track):
    assert turn(track, 20, 45) == 45


def test_a_declared_turn_must_reach_its_own_dc():
    track = Track({"reading": "declared"})
    assert turn(track, 14, 180) == 90
    assert track.cart.mishap == "slide"


@pytest.mark.parametrize(
    ("last", "now", "modifier"),
    [("half", "half", 5), ("full", "half", 0), ("double", "half", -5), ("double", "full", -10)],
)
def test_the_paces_of_both_rounds_modify_a_turn(last, now, modifier):
    track = Track(pace=last)
    if now != last:
        track.act("pace", "Cart", pace=now)
    check = track.plan("turn", "Cart", degrees=45, direction="left").check
    assert check.modifiers == (("Disable Device", 5), (f"pace ({last}, then {now})", modifier))
    assert min(check.attempt.weights("total")[0]) == 1 + 5 + modifier


def test_the_log_shows_the_sum_with_the_pace(track):
    turn(track, 15)
    assert track.lines[0]["sum"] == "15 + 5 Disable Device − 5 pace (full, then full) = 15, DC 15"


def test_a_turn_comes_only_at_the_start_of_the_move(track):
    track.act("move", "Cart", feet=5)
    with pytest.raises(Refusal, match="start of the move"):
        turn(track, 20)


def test_a_turn_at_half_pace_cannot_be_followed_by_a_full_move(track):
    track.act("pace", "Cart", pace="half")
    turn(track, 10)
    with pytest.raises(Refusal, match="bound Cart to half pace"):
        track.act("pace", "Cart", pace="full")
    with pytest.raises(Refusal, match="30 ft of movement left"):
        track.act("move", "Cart", feet=35)


def test_a_machine_that_turned_at_full_pace_is_carried_on_to_keep_it(track):
    turn(track, 15)
    assert track.end_warning == "To keep its full pace, Cart will go on for 35 ft."
    track.next_round()
    assert (track.place, track.cart.last_pace) == ((20, 27), "full")


def test_a_stopped_machine_turns_on_the_spot_and_stays_there(track):
    track.act("pace", "Cart", pace="stopped")
    assert turn(track, 10) == 90
    with pytest.raises(Refusal, match="no movement left"):
        track.act("move", "Cart", feet=5)


def test_a_turn_towards_a_hazard_warns_that_no_action_will_be_left(track):
    track.add("hazard", "Crates", x=20, y=25)
    plan = track.plan("turn", "Cart", degrees=90, direction="right")
    assert (
        plan.warning
        == "At full pace it must go on into Crates, with no action left to get past it."
    )
    track.edit("Test", reactions="free")
    assert track.plan("turn", "Cart", degrees=90, direction="right").warning is None


def test_the_fan_shows_where_each_total_points_the_machine(track):
    plan = track.plan("turn", "Cart", degrees=180, direction="left")
    fan = {mark["heading"]: mark["label"] for mark in plan.marks() if mark["type"] == "ray"}
    assert fan == {45: "1 to 14: 70%", 0: "15 to 19: 25%", 270: "20: 5%"}


def test_a_button_gives_the_chance_of_its_whole_angle_and_of_a_mishap(track):
    shown = headline(track.plan("turn", "Cart", degrees=90, direction="left").check)
    assert (shown["need"], shown["success"]["percent"]) == ("DC 15", "30%")
    assert (shown["risk"]["label"], shown["risk"]["percent"]) == ("mishap", "45%")


def test_a_readied_gun_is_offered_its_shot_as_the_turn_sweeps_by(track):
    track.edit("Rival", x=20, y=30)
    track.edit("Cart gun", readied="Rival")
    track.act("turn", "Cart", dice=[20], degrees=180, direction="right")
    assert "readied shot" in track.question.prompt


def test_a_missed_turn_is_logged_against_the_dc_that_it_is_measured_from(track):
    track.act("turn", "Cart", dice=[3], degrees=180, direction="left")
    assert track.lines[0]["sum"].endswith("= 3, DC 10")
