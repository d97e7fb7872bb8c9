import pytest

from pyrules.errors import Refusal
from tests.encounter.helm.fleet import duel


def test_a_hit_that_is_not_dodged_does_its_face_less_armour():
    table = duel()
    table.act("fire", "Ark", target="Bark", dice=[25, 24, 20])
    assert table["Bark"].hp == 85
    assert table.notes == ["3 hits", "2 hits", "less 5 armour"]


def test_a_gunner_who_scores_no_hit_misses():
    table = duel()
    table.act("fire", "Ark", target="Bark", dice=[14])
    assert table.log == ["Ark pilot misses Bark with Ark gun."]


def test_a_dodge_needs_as_many_hits_as_the_shot():
    table = duel()
    table.act("fire", "Ark", target="Bark", dice=[29, 25])
    assert table.log == ["Bark dodges the shot from Ark gun."]


def test_with_opposed_faces_a_dodge_needs_the_same_face():
    table = duel(gunnery="opposed")
    table.act("fire", "Ark", target="Bark", dice=[9, 8, 20])
    assert table["Bark"].hp == 85


def test_a_weapon_with_a_die_of_its_own_does_not_use_the_gunners():
    table = duel(red={"gun": {"damage": 170}})
    table.act("fire", "Ark", target="Bark", dice=[25, 2, 50])
    assert table.dice == ["1d40", "1d40", "1d170"]


def test_a_1_to_hit_jams_the_weapon_until_an_action_clears_it():
    table = duel()
    table.act("fire", "Ark", target="Bark", dice=[1])
    table.skip_to("Ark")
    with pytest.raises(Refusal, match="is jammed"):
        table.act("fire", "Ark", target="Bark")
    table.act("clear_jam", "Ark", weapon="Ark gun")
    with pytest.raises(Refusal, match="has acted"):
        table.act("fire", "Ark", target="Bark")
    table.skip_to("Ark")
    table.act("fire", "Ark", target="Bark", dice=[2])


def test_an_idle_hand_clears_a_jam_so_that_the_gunner_can_fire():
    table = duel(red={"gun": {"jammed": True}})
    table.hand("Swab", "Ark")
    table.act("clear_jam", "Ark", weapon="Ark gun")
    assert table.log == ["Swab clears Ark gun."]
    table.act("fire", "Ark", target="Bark", dice=[2])


def test_a_1_for_damage_is_a_dud_that_leaves_the_weapon_loaded():
    table = duel(red={"gun": {"shots": 3, "reload": 2}})
    table.act("fire", "Ark", target="Bark", dice=[25, 1, 1])
    assert (table["Bark"].hp, table["Ark gun"].shots, table.question) == (100, 3, None)
    table.skip_to("Ark")
    table.act("fire", "Ark", target="Bark", dice=[2])


def catastrophe(choice):
    table = duel()
    table.act("fire", "Ark", target="Bark", dice=[25, 1, 20])
    labels = table.question.choices
    table.answer(choice=next(value for value, label in labels.items() if label == choice))
    return table


def test_a_1_to_dodge_doubles_the_damage_before_armour():
    assert catastrophe("Nothing")["Bark"].hp == 100 - (40 - 5)


def test_a_crippled_engine_halves_the_top_speed():
    table = catastrophe("The engine")
    table.act("end_turn")
    assert next(iter(table.buttons("speed", "Bark"))) == "d30"


def test_a_crippled_helm_neither_dodges_nor_rams():
    table = catastrophe("The helm")
    table.act("end_turn")
    table.act("speed", "Bark", sides=60, dice=[60])
    with pytest.raises(Refusal, match="crippled helm"):
        table.act("ram", "Bark", target="Ark")
    table.act("end_turn")
    table.act("fire", "Ark", target="Bark", dice=[25, 20])


def test_a_crippled_weapon_does_not_fire():
    table = catastrophe("Bark gun")
    table.act("end_turn")
    with pytest.raises(Refusal, match="Bark gun is crippled"):
        table.act("fire", "Bark", target="Ark")


def test_a_weapon_sits_out_its_turns_of_reloading():
    table = duel(red={"gun": {"reload": 1}})
    table.act("fire", "Ark", target="Bark", dice=[2])
    table.skip_to("Ark")
    with pytest.raises(Refusal, match="reloading until round 3"):
        table.act("fire", "Ark", target="Bark")
    table.skip_to("Ark")
    table.act("fire", "Ark", target="Bark", dice=[2])


def test_a_weapon_fires_its_rate_until_its_shots_run_out():
    table = duel(red={"gun": {"rate": 3, "shots": 4}})
    table.act("fire", "Ark", target="Bark", dice=[2, 2, 2])
    table.skip_to("Ark")
    table.act("fire", "Ark", target="Bark", dice=[2])
    table.skip_to("Ark")
    with pytest.raises(Refusal, match="no shots left"):
        table.act("fire", "Ark", target="Bark")


def test_a_jam_cuts_a_burst_short_even_if_it_is_cleared_at_once():
    table = duel(red={"gun": {"rate": 3}})
    table.hand("Swab", "Ark")
    table.act("fire", "Ark", target="Bark", dice=[2, 1])
    table.act("clear_jam", "Ark", weapon="Ark gun")
    with pytest.raises(Refusal, match="has fired"):
        table.act("fire", "Ark", target="Bark")


@pytest.mark.parametrize(
    ("gun", "reason"),
    [({"range": 30}, "out of range, 35 units"), ({"arc": "left"}, "outside the left arc")],
)
def test_a_weapon_with_a_range_or_an_arc_keeps_to_it(gun, reason):
    with pytest.raises(Refusal, match=reason):
        duel(red={"gun": gun}).act("fire", "Ark", target="Bark")


def test_an_unmanned_weapon_does_not_fire():
    with pytest.raises(Refusal, match="Nobody mans Ark gun"):
        duel(red={"gun": {"fixed": False}}).act("fire", "Ark", target="Bark")
