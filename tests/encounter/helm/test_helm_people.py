import pytest

from pyrules.errors import Refusal
from tests.encounter.helm.fleet import Fleet, duel


def with_lookout(**values):
    table = duel(red={"gun": {"rate": 2, "damage": 20}})
    table.hand("Lookout", "Bark", **{"station": "deck", "max_hp": 30, **values})
    return table


def test_a_cannon_fired_twice_hits_the_ship_less_armour_and_a_man_on_it_in_full():
    table = with_lookout()
    table.act("fire_one", "Ark", weapon="Ark gun", target="Bark", dice=[25, 2, 20])
    table.act("fire_one", "Ark", weapon="Ark gun", target="Lookout", dice=[25, 2, 20])
    assert list(table.question.choices.values()) == ["Stunned", "Knocked off", "Only hurt"]
    table.answer(choice="none")
    assert (table["Bark"].hp, table["Lookout"].hp) == (85, 10)


def test_a_stunned_person_loses_his_next_turn_and_no_more():
    table = with_lookout()
    table.act("fire", "Ark", target="Lookout", dice=[25, 2, 5, 2])
    table.answer(choice="stunned")
    table.act("end_turn")
    with pytest.raises(Refusal, match="is stunned"):
        table.act("station", "Lookout", station="inside")
    table.skip_to("Bark")
    table.act("station", "Lookout", station="inside")


def test_one_who_is_knocked_off_a_flyer_falls_on_turns_of_his_own():
    table = with_lookout()
    table.act("fire", "Ark", target="Lookout", dice=[25, 2, 5, 2])
    table.answer(choice="off")
    table.act("end_turn", dice=[1])
    table.skip_to("Lookout")
    table.act("end_turn")
    assert (table["Lookout"].aboard, table["Lookout"].height) == (None, 40)


def test_a_hull_shelters_those_inside_and_at_the_controls():
    table = with_lookout()
    assert list(table.buttons("fire", "Ark")) == ["Bark", "Lookout"]
    with pytest.raises(Refusal, match="sheltered"):
        table.act("fire", "Ark", target="Bark pilot")


def test_someone_who_is_strapped_down_cannot_dodge():
    assert "no dodge" in with_lookout(secured=True).buttons("fire", "Ark")["Lookout"]["need"]


def test_changing_straps_takes_an_action_and_seats_are_inside():
    table = duel()
    table.hand("Swab", "Ark", station="deck")
    with pytest.raises(Refusal, match="seats are inside"):
        table.act("secure", "Swab", how="secured")
    table.act("secure", "Ark pilot", how="secured")
    assert table["Ark pilot"].place(table.state) == "secured"
    with pytest.raises(Refusal, match="has acted"):
        table.act("secure", "Ark pilot", how="loose")


def dragon_fight(**values):
    table = Fleet()
    table.ship("Ark")
    table.add("creature", "Wyrm", side="Blue", x=30, y=20, heading=270, height=50, **values)
    table.hand("Rider", "Wyrm", station="controls", helm=25)
    return table.start("Ark")


def test_a_creature_in_full_control_has_its_current_sides_for_a_helm():
    table = dragon_fight(sides=55)
    assert table.buttons("fire", "Ark")["Wyrm"]["need"] == "d40, dodge d55"


def test_a_creature_that_is_not_in_control_has_only_its_riders_helm():
    table = dragon_fight(sides=55, in_control=False)
    assert table.buttons("fire", "Ark")["Wyrm"]["need"] == "d40, dodge d25"
    table.edit("Rider", hp=0)
    assert table.buttons("fire", "Ark")["Wyrm"]["need"] == "d40, no dodge"


def test_a_creature_flies_and_breathes_by_itself_with_its_rider_in_the_open():
    table = dragon_fight(sides=55)
    assert "Rider" in table.buttons("fire", "Ark")
    table.act("end_turn")
    table.act("speed", "Wyrm", sides=60, dice=[10])
    table.act("move", "Wyrm", x=28, y=20)
    table.act("fire", "Wyrm", target="Ark", dice=[30, 2, 55])
    assert (table["Ark"].hp, table["Rider"].acted) == (50, False)


def test_a_person_on_foot_walks_by_his_speed_die_and_fires_what_he_carries():
    table = Fleet()
    table.add("person", "Scout", side="Red", x=5, y=5)
    table.add("weapon", "Pistol", aboard="Scout")
    table.add("person", "Sentry", side="Blue", x=12, y=5)
    table.start("Scout")
    table.act("speed", "Scout", sides=20, dice=[10])
    table.act("move", "Scout", x=7, y=5)
    table.act("fire", "Scout", target="Sentry", dice=[15, 2, 8])
    assert (table["Sentry"].hp, table.question) == (12, None)
