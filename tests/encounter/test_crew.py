import pytest

from pyrules.errors import Refusal


def test_a_person_walks_up_boards_and_is_carried_along(field):
    field.add("person", "Scout", side="Red", x=10, y=26)
    field.start("Scout").act("walk", "Scout", x=10, y=22)
    field.act("board", "Scout", vehicle="Ash")
    field.skip_to("Ash")
    field.act("move", "Ash", x=10, y=12)
    assert field.state.hull(field["Scout"]).y == 12


def test_boarding_needs_the_next_square_or_a_grapple(field):
    with pytest.raises(Refusal, match="next to"):
        field.start().act("board", "Ash pilot", vehicle="Birch")
    field.act("grapple", "Ash", target="Birch", dc=18)
    field.act("board", "Ash pilot", vehicle="Birch")
    assert (field["Ash pilot"].station, field["Ash"].pilot) == ("outside", None)


def test_a_grapple_holds_until_its_holder_lets_go(field):
    field.start().act("grapple", "Ash pilot", target="Birch", dc=18, name="Chain")
    assert field["Chain"].holder == field["Ash"].id
    field.act("let_go", "Ash", grapple="Chain")
    assert "Chain" not in field


def test_a_held_person_can_break_free(field):
    field.add("person", "Scout", side="Red", strength=14)
    field.add("grapple", "Net", aboard="Scout", dc=12)
    field.start("Scout").act("escape", "Scout", dice=[10])
    assert "Net" not in field


def test_one_who_leaves_a_flyer_falls(field):
    field.edit("Ash", flies=True, height=30)
    assert field.start().plan("leave", "Ash pilot").warning == "It is 30 ft to the ground."
    field.act("leave", "Ash pilot", dice=[1, 2, 3])
    assert (field["Ash pilot"].height, field["Ash pilot"].hp) == (0, 6)


def test_a_second_person_reaches_the_controls_and_takes_them(field):
    field.add("person", "Mate", aboard="Ash", side="Red")
    field.edit("Ash pilot", hp=0)
    field.start().act("station", "Mate", station="controls")
    field.act("take_controls", "Mate")
    field.act("move", "Ash", x=10, y=8)
    assert field["Mate"].actions_left == 0


def test_there_are_only_so_many_pilots_stations(field):
    field.edit("Ash", seats=1)
    field.add("person", "Mate", aboard="Ash", side="Red")
    with pytest.raises(Refusal, match="taken"):
        field.start().act("station", "Mate", station="controls")


def test_one_who_is_prone_must_stand_before_changing_station(field):
    field.add("person", "Mate", aboard="Ash", side="Red", prone=True)
    with pytest.raises(Refusal, match="stand up"):
        field.start().act("station", "Mate", station="deck")
    field.act("stand", "Mate")
    field.act("station", "Mate", station="deck")
    with pytest.raises(Refusal, match="no move action"):
        field.act("secure", "Mate")
