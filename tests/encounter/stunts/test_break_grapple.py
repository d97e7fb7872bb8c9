import pytest

from pyrules.errors import Refusal


@pytest.fixture
def held(sky):
    sky.edit("Hawk", strength=18)
    sky.add("grapple", "Beam", aboard="Hawk", holder="Crow", dc=15)
    sky.add("grapple", "Tentacle", aboard="Hawk", dc=24)
    return sky.start()


def test_one_roll_with_strength_frees_a_vessel_from_every_grapple(held):
    held.act("break_grapple", "Hawk", dice=[8])
    assert held.lines[0]["sum"] == "8 + 12 Pilot + 4 Strength = 24, DC 24"
    assert "Beam" not in held
    assert "Tentacle" not in held


def test_beating_only_the_weaker_grapple_frees_it_from_none(held):
    held.act("break_grapple", "Hawk", dice=[1])
    assert "Beam" in held
    assert not held["Hawk"].out_of_control


def test_a_held_vessel_neither_moves_nor_stalls(held):
    with pytest.raises(Refusal, match="held by Beam"):
        held.act("move", "Hawk", x=20, y=14)
    held.act("end_turn")
    assert held["Hawk"].height == 100


def test_a_holder_that_is_disabled_lets_go(held):
    held.act("hit_points", "Crow", amount="99", how="direct", dice=[1] * 10)
    assert "Beam" not in held
    assert "Tentacle" in held
