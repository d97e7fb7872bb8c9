import pytest

from pyrules.errors import Refusal


def test_a_hard_turn_that_falls_short_turns_as_far_as_the_total_reaches(sky):
    sky.start().act("hard_turn", "Hawk", degrees=315, direction="right", dice=[18])
    assert sky["Hawk"].heading == 270
    assert sky.lines[0]["sum"] == "18 + 12 Pilot = 30, DC 35"
    assert sky.log == ["Hard Turn: Hawk turns 270° of 315° right."]


def test_a_right_turn_of_90_from_315_ends_on_45(sky):
    sky.edit("Hawk", heading=315)
    sky.start().act("hard_turn", "Hawk", degrees=90, direction="right", dice=[10])
    assert sky["Hawk"].heading == 45


def test_a_natural_1_on_a_hard_turn_loses_control_at_its_dc(sky):
    sky.start().act("hard_turn", "Hawk", degrees=90, direction="left", dice=[1])
    assert (sky["Hawk"].heading, sky["Hawk"].control_dc) == (315, 10)


def test_a_hard_turn_spends_none_of_the_ordinary_turns_or_movement(sky):
    sky.start().act("hard_turn", "Hawk", degrees=90, direction="right", dice=[10])
    sky.act("move", "Hawk", x=21, y=21)
    assert (sky["Hawk"].heading, sky["Hawk"].spent) == (135, 5)


def test_each_move_action_allows_one_stunt(sky):
    sky.start()
    for _ in range(2):
        sky.act("hard_turn", "Hawk", degrees=45, direction="left", dice=[10])
    with pytest.raises(Refusal, match="one stunt"):
        sky.act("hard_turn", "Hawk", degrees=45, direction="left")


def test_a_pilot_who_fires_has_only_one_stunt(sky):
    sky.start().act("hard_turn", "Hawk", degrees=180, direction="left", dice=[10])
    sky.act("fire", "Hawk", weapon="Hawk gun", target="Crow", dice=[1])
    with pytest.raises(Refusal, match="one stunt"):
        sky.act("complex_stunt", "Hawk", dodge=0)


def test_a_stunt_can_ride_on_a_move_already_begun(sky):
    sky.start().act("move", "Hawk", x=20, y=14)
    sky.act("hard_turn", "Hawk", degrees=180, direction="left", dice=[10])
    assert sky["Hawk pilot"].has_standard


def test_a_vessel_with_nobody_at_the_controls_cannot_try_a_stunt(sky):
    sky.edit("Hawk pilot", station="deck")
    before = sky.start().state
    with pytest.raises(Refusal, match="Nobody is at the controls of Hawk"):
        sky.act("hard_turn", "Hawk", degrees=45, direction="left")
    assert sky.state == before


def test_the_preview_fans_out_the_headings_with_their_chances(sky):
    marks = sky.start().plan("hard_turn", "Hawk", degrees=180, direction="right").marks()
    assert {mark["heading"]: mark["label"] for mark in marks} == {90: "10%", 135: "25%", 180: "65%"}


def test_a_readied_gun_fires_as_a_360_sweeps_it_across_the_pursuer(sky):
    sky.edit("Hawk pilot", pilot_skill=25)
    sky.start().act("ready", "Hawk", weapon="Hawk gun", target="Crow")
    sky.act("hard_turn", "Hawk", degrees=360, direction="left", dice=[15])
    assert "readied shot" in sky.question.prompt
    sky.answer(choice="fire", dice=[19, 6, 6, 6])
    assert (sky["Crow"].hp, sky["Hawk"].heading, sky["Hawk gun"].readied) == (17, 0, None)


def test_a_turn_that_stops_short_of_the_target_offers_no_readied_shot(sky):
    sky.start().act("ready", "Hawk", weapon="Hawk gun", target="Crow")
    sky.act("hard_turn", "Hawk", degrees=360, direction="left", dice=[2])
    assert sky.question is None
    assert sky["Hawk gun"].readied == sky["Crow"].id
