import pytest

from pyrules.encounter.geometry import distance
from pyrules.errors import Refusal
from tests.encounter.helm.fleet import duel


def chase(gap=50, red=None, blue=None):
    """Ark runs at d60 from Bark at d40, so it escapes at 160."""
    table = duel(red, {"top_speed": 40, **(blue or {})})
    table.act("chase", side="Red", gap=gap)
    return table


def tracks(table):
    blocks = (block for block in table.sheet("chase") if block["type"] == "track")
    return {(b["ahead"]["name"], b["behind"]["name"]): (b["value"], b["status"]) for b in blocks}


def gaps(table):
    return [gap for gap, _ in tracks(table).values()]


def test_a_chase_starts_from_the_range_on_the_board():
    assert gaps(chase(gap=None)) == [35]


def test_the_gap_grows_by_the_quarrys_roll_and_shrinks_by_the_pursuers():
    table = chase()
    table.act("chase_round", dice=[31, 12])
    assert (table.dice, gaps(table), table.state.clock.round) == (["1d60", "1d40"], [69], 2)


def test_ending_the_rounds_last_turn_moves_the_chase_too():
    table = chase()
    table.act("end_turn")
    table.act("end_turn", dice=[5, 10])
    assert gaps(table) == [45]


def test_the_track_and_the_button_show_the_odds_of_the_round():
    table = chase(gap=150)
    assert tracks(table)["Ark", "Bark"][1] == "This round: escapes 51%"
    (run_on,) = (block for block in table.sheet("chase") if block.get("action") == "chase_round")
    assert run_on["offer"]["options"][0]["success"]["percent"] == "51%"


def test_at_four_times_the_pursuers_die_the_quarry_has_escaped():
    table = chase(gap=150)
    table.act("chase_round", dice=[11, 1])
    assert tracks(table)["Ark", "Bark"] == (160, "Escaped")
    assert table.state.has_fled(table["Ark"])


def test_at_a_gap_of_nothing_the_battle_goes_on_on_the_board():
    table = chase(gap=10, blue={"height": 90})
    table.act("chase_round", dice=[1, 30])
    assert tracks(table)["Ark", "Bark"] == (0, "Caught")
    assert distance(table["Ark"].box, table["Bark"].box) == 5
    table.act("speed", "Ark", sides=60, dice=[60])


def test_shots_are_fired_fore_and_aft_at_the_range_of_the_gap():
    table = chase(120, {"gun": {"arc": "rear"}}, {"gun": {"arc": "front", "range": 100}})
    table.act("fire", "Ark", target="Bark", dice=[25, 2, 20])
    table.act("end_turn")
    with pytest.raises(Refusal, match="120 units away"):
        table.act("fire", "Bark", target="Ark")
    table.act("end_turn", dice=[1, 21])
    table.act("end_turn")
    table.act("fire", "Bark", target="Ark", dice=[2])


def test_a_quarry_cannot_bring_a_front_gun_to_bear_or_move_on_the_board():
    table = chase(red={"gun": {"arc": "front"}})
    with pytest.raises(Refusal, match="front arc"):
        table.act("fire", "Ark", target="Bark")
    with pytest.raises(Refusal, match="in a chase"):
        table.act("speed", "Ark", sides=60)


def test_a_quarry_that_cannot_move_is_caught_and_such_a_pursuer_shaken_off():
    for pilot, outcome in (("Ark pilot", "Caught"), ("Bark pilot", "Escaped")):
        table = chase()
        table.edit(pilot, hp=0)
        table.act("chase_round")
        assert tracks(table)["Ark", "Bark"][1] == outcome


def test_a_quarry_that_runs_too_low_may_crash_and_be_caught():
    table = chase(red={"height": 5})
    table.act("chase_round", dice=[20, 20, 14, 1, 1, 1, 1])
    assert (tracks(table)["Ark", "Bark"][1], table["Ark"].height) == ("Caught", 0)


def two_pursuers():
    table = chase(gap=150)
    table.ship("Cog", "Blue", y=40, top_speed=50, initiative=1)
    table.act("chase_pair", quarry="Ark", pursuer="Cog", gap=20)
    return table


def test_a_quarry_rolls_once_and_must_shake_off_every_pursuer():
    table = two_pursuers()
    table.act("chase_round", dice=[30, 5, 10])
    assert gaps(table) == [175, 40]
    assert not table.state.has_fled(table["Ark"])
    table.act("chase_round", dice=[30, 10])


def test_the_other_pursuers_join_a_catch_from_as_far_behind_as_they_were():
    table = two_pursuers()
    table.act("chase_round", dice=[1, 31, 40])
    assert distance(table["Ark"].box, table["Bark"].box) == 120


def test_a_pursuer_stops_with_its_catch_and_the_other_quarry_gets_away():
    table = duel()
    table.ship("Cog", y=40, initiative=1)
    table.act("chase", side="Red", gap=10)
    table.act("chase_round", dice=[1, 20, 50])
    assert [table.state.has_fled(table[name]) for name in ("Ark", "Bark", "Cog")] == [0, 0, 1]


def test_a_ship_that_has_fled_the_board_can_be_chased():
    table = duel()
    table.edit("Ark", x=-10)
    table.act("chase", side="Red", gap=60)
    assert (table.state.clock.winner, table.state.has_fled(table["Ark"])) == (None, False)


def test_setting_a_pursuit_again_changes_its_gap():
    table = chase()
    table.act("chase_pair", quarry="Ark", pursuer="Bark", gap="70 units")
    assert gaps(table) == [70]


def test_a_chase_cannot_start_past_the_escape_distance():
    with pytest.raises(Refusal, match="escape distance of 240"):
        duel().act("chase_pair", quarry="Ark", pursuer="Bark", gap=240)


def test_a_chase_ends_when_it_is_called_off_or_one_of_the_two_is_removed():
    table = chase()
    table.act("chase_end")
    assert gaps(table) == []
    table.fight.undo()
    table.act("remove", pieces=[table["Bark"].id])
    assert gaps(table) == []
