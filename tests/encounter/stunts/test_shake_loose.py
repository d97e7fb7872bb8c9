import pytest

from pyrules.errors import Refusal


def rider(sky, name, kind="person", **values):
    sky.add(kind, name, **{"aboard": "Hawk", "side": "Blue", "max_hp": 50, **values})


def test_a_gremlin_on_the_wing_falls_from_the_vessels_height(sky):
    rider(sky, "Gremlin", station="outside", balance=8)
    sky.start().act("shake_loose", "Hawk", dice=[17, 20, *[2] * 10])
    gremlin = sky["Gremlin"]
    assert (gremlin.aboard, gremlin.height, gremlin.hp) == (None, 0, 30)
    assert sky.lines[1]["sum"] == "20 + 8 Balance = 28, DC 29"


def test_rope_and_hook_make_it_a_climb_check_with_their_bonuses(sky):
    sky.edit("Test", hook_bonus=3)
    rider(sky, "Pirate", station="outside", balance=-5, climb=4, rope=True, hook=True)
    sky.start().act("shake_loose", "Hawk", dice=[10, 13])
    assert sky.lines[1]["sum"] == "13 + 4 Climb + 2 rope + 3 hook = 22, DC 22"
    assert sky["Pirate"].aboard == sky["Hawk"].id


@pytest.mark.parametrize("station", ["inside", "deck"])
def test_one_who_fails_inside_or_on_deck_is_knocked_prone_even_if_crew(sky, station):
    rider(sky, "Cook", station=station, side="Red")
    sky.start().act("shake_loose", "Hawk", dice=[10, 5])
    assert (sky["Cook"].prone, sky["Cook"].aboard) == (True, sky["Hawk"].id)


def test_loose_cargo_is_shaken_off_too(sky):
    rider(sky, "Keg", "cargo", station="outside", side="")
    sky.start().act("shake_loose", "Hawk", dice=[10, 5, *[1] * 10])
    assert sky["Keg"].aboard is None


def test_the_secured_are_not_shaken(sky):
    rider(sky, "Passenger", secured=True)
    with pytest.raises(Refusal, match="nothing is loose"):
        sky.start().act("shake_loose", "Hawk")


def test_a_natural_1_on_shake_loose_has_no_penalty(sky):
    rider(sky, "Gremlin", station="outside")
    sky.start().act("shake_loose", "Hawk", dice=[1, 20])
    assert not sky["Hawk"].out_of_control


def test_typed_dice_ask_each_rider_by_name(sky):
    rider(sky, "Gremlin", station="outside")
    sky.start().act("shake_loose", "Hawk", dice=None)
    sky.answer(faces="10")
    assert sky.question.prompt == "Gremlin: Balance"


def test_each_rider_has_his_own_chance_and_cargo_is_knocked_over(sky):
    sky.add("person", "Imp", aboard="Hawk", station="outside", balance=12)
    sky.add("cargo", "Keg", aboard="Hawk", balance=-8)
    assert sky.start().plan("shake_loose", "Hawk").summary == "Chance to fall: Imp 48%, Keg 100%."
    sky.act("shake_loose", "Hawk", dice=[10, 10, 20])
    assert sky.log[1:] == ["Imp holds on.", "Keg is knocked over."]
