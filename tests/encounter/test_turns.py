import pytest

from pyrules.encounter.turns import order
from pyrules.errors import Refusal
from tests.encounter.kit import Table


def names(table):
    return [unit.name for unit in order(table.state)]


def test_initiative_goes_by_total_then_by_modifier(field):
    field.edit("Birch", initiative_bonus=3)
    field.act("end_turn", dice=[10, 7, 11])
    assert names(field) == ["Cedar", "Birch", "Ash"]
    assert (field.active, field.state.clock.round) == ("Cedar", 1)


def test_a_full_tie_is_rolled_again_until_it_breaks(field):
    field.act("end_turn", dice=[10, 10, 10, 4, 9, 4, 2, 3])
    assert names(field) == ["Birch", "Cedar", "Ash"]


def test_removing_a_tied_vehicle_on_its_own_turn_skips_nobody(field):
    field.act("end_turn", dice=[10, 10, 10, 3, 2, 1])
    field.act("end_turn")
    field.act("remove", pieces=[field["Birch"].id])
    assert (field.active, field.state.clock.round) == ("Cedar", 1)


def test_changing_initiative_in_mid_round_neither_skips_nor_repeats_a_turn(field):
    field.start().act("end_turn")
    field.edit("Ash", initiative=1)
    field.edit("Cedar", initiative=200)
    field.act("end_turn")
    assert (field.active, field.state.clock.round) == ("Cedar", 1)
    field.act("end_turn")
    assert (field.active, field.state.clock.round) == ("Cedar", 2)


def test_a_newcomer_rolls_initiative_when_the_turn_ends(field):
    field.start().add("person", "Scout", side="Red")
    field.act("end_turn", dice=[12])
    assert field["Scout"].initiative == 12


def test_crew_act_with_their_vehicle_and_a_hostile_rider_by_himself(field):
    field.add("person", "Mate", aboard="Ash", side="Red")
    field.add("person", "Stowaway", aboard="Ash", side="Blue")
    field.start().act("secure", "Mate")
    with pytest.raises(Refusal, match="not Stowaway's turn"):
        field.act("secure", "Stowaway")
    assert names(field) == ["Ash", "Birch", "Cedar", "Stowaway"]


def test_nobody_acts_before_initiative_or_out_of_turn(field):
    with pytest.raises(Refusal, match="Roll initiative first"):
        field.act("move", "Birch", x=20, y=19)
    with pytest.raises(Refusal, match="not Birch's turn"):
        field.start().act("move", "Birch", x=20, y=19)


def test_an_empty_board_has_no_turn_to_pass():
    with pytest.raises(Refusal, match="Add a vehicle"):
        Table().act("end_turn")
