import pytest

from pyrules.encounter.actions.mustering import bundle_of
from pyrules.errors import InputError, Refusal


def test_the_log_says_what_the_gm_changed(field):
    field.edit("Ash", ac=15, size="huge")
    assert field.log == ["The GM changes Ash: AC 12 → 15; Size Large → Huge."]


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [("ac", " +5 ", 5), ("ac", "\u22122", -2), ("max_hp", "1,000", 1000), ("speed", "30 ft", 30)],
)
def test_numbers_are_read_as_people_type_them(field, name, typed, meant):
    field.edit("Ash", **{name: typed})
    assert getattr(field["Ash"], name) == meant


@pytest.mark.parametrize("typed", ["1,5", "1.000", "30 m", "", "3 0", "fast"])
def test_an_ambiguous_number_is_refused_at_its_field(field, typed):
    with pytest.raises(InputError) as refused:
        field.edit("Ash", speed=typed)
    assert refused.value.path == ("speed",)


def test_a_side_is_the_same_side_in_any_letter_case(field):
    field.add("person", "Scout", side=" red ")
    assert field["Scout"].side == "Red"


def test_the_crew_changes_sides_with_its_vehicle(field):
    field.edit("Ash", side="Blue")
    assert field["Ash pilot"].side == "Blue"


def test_something_new_is_put_in_the_nearest_free_place(field):
    field.vehicle("Elm", x=10, flies=False)
    assert (field["Elm"].x, field["Elm"].y) == (10, 22)


def test_nothing_can_be_moved_into_something_solid(field):
    with pytest.raises(Refusal, match="same place"):
        field.act("place", units=[field["Ash"].id], dx=9, dy=0)
    field.act("place", units=[field["Ash"].id, field["Birch"].id], dx=10, dy=3)
    assert (field["Ash"].x, field["Birch"].x) == (20, 30)


def test_removing_a_hull_sets_its_riders_down_and_leaves_nothing_dangling(field):
    field.edit("Ash", flies=True, height=200)
    field.add("person", "Gremlin", aboard="Ash", side="Blue", station="outside")
    field.add("grapple", "Chain", aboard="Birch", holder="Ash")
    field.edit("Birch gun", lock="Ash")
    field.act("remove", pieces=[field["Ash"].id])
    gremlin = field["Gremlin"]
    assert (gremlin.aboard, gremlin.height, gremlin.hp) == (None, 0, 12)
    assert field["Birch gun"].lock is None
    assert not any(name in field for name in ("Ash pilot", "Ash gun", "Chain"))


def test_the_gm_can_call_for_any_check(field):
    field.act("check", "Ash pilot", skill="Spot", bonus=4, dc=15, dice=[11])
    assert field.log == ["Ash pilot passes the Spot check."]


def test_healing_stops_at_the_maximum(field):
    field.act("hit_points", "Ash", amount="2d6", how="damage", dice=[6, 3])
    assert field["Ash"].hp == 26
    field.act("hit_points", "Ash", amount="10", how="heal")
    assert field["Ash"].hp == 30


def test_a_named_condition_is_set_and_cleared(field):
    field.act("set_condition", "Ash", condition="on fire")
    assert field["Ash"].conditions == ("on fire",)
    field.act("clear_condition", "Ash", condition="on fire")
    assert field["Ash"].conditions == ()


def test_copies_of_a_vehicle_are_numbered_and_have_crews_of_their_own(field):
    field.act("muster", bundle=bundle_of(field.state, field["Ash"]), copies=2, side="Blue")
    assert field["Ash 2"].pilot == field["Ash pilot 2"].id
    assert field["Ash pilot 1"].side == "Blue"


def test_a_condition_typed_in_brackets_keeps_them(field):
    field.edit("Ash", conditions="[b], on fire, [c]")
    assert field["Ash"].conditions == ("[b]", "on fire", "[c]")
