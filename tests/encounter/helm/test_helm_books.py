import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules.encounter.actions.mustering import bundle_of
from pyrules.encounter.audience import PLAYERS
from pyrules.encounter.units import Person
from pyrules.errors import Refusal
from tests.encounter.helm.fleet import Fleet, duel


def in_port(**values):
    table = Fleet()
    table.ship("Ark", **{"purse": 100, **values})
    return table


def exported(table):
    (file,) = (block for block in table.sheet("books") if block["type"] == "download")
    return list(csv.reader(io.StringIO(file["text"].removeprefix("\ufeff"))))[1:]


def test_new_hands_man_the_free_guns_and_a_mate_takes_an_empty_helm():
    table = in_port(pilot={"station": "inside"})
    table.gun("Long", "Ark")
    table.act("hire", "Ark", rank="crew", count=2)
    table.act("hire", "Ark", rank="mate", name="Juno")
    assert table["Long"].gunner == table["Crewman 1"].id
    assert table["Ark"].pilot == table["Juno"].id
    assert (table["Crewman 2"].shares, table["Juno"].shares) == (1, 2)


def test_a_hired_crewman_cannot_pilot():
    table = duel()
    table.hand("Swab", "Ark", hired="crew", station="controls")
    with pytest.raises(Refusal, match="only a first mate"):
        table.act("take_controls", "Swab")


def test_a_crewman_earns_five_a_week_and_a_mate_twenty():
    table = in_port()
    table.act("hire", "Ark", rank="crew", count=2)
    table.act("hire", "Ark", rank="mate", name="Juno")
    table.act("weeks", "Ark", weeks=3)
    assert (table["Ark"].purse, table["Ark"].week) == (10, 4)
    assert [table[name].gold for name in ("Crewman 1", "Juno", "Ark pilot")] == [15, 60, 0]


def test_wages_that_the_purse_cannot_meet_are_refused():
    table = in_port()
    table.act("hire", "Ark", rank="mate")
    with pytest.raises(Refusal, match="come to 120 GP, and the purse holds only 100"):
        table.act("weeks", "Ark", weeks=6)


def test_a_dismissed_hand_leaves_his_gun_and_the_payroll():
    table = in_port()
    table.gun("Long", "Ark")
    table.act("hire", "Ark", rank="crew", name="Tam")
    table.act("dismiss", "Ark", person="Tam")
    table.act("weeks", "Ark")
    assert (table["Long"].gunner, table["Ark"].purse) == (None, 100)


def test_a_shipwright_heals_one_roll_a_day():
    table = in_port(hp=50)
    table.hand("Chips", "Ark", repair=37)
    table.act("shipwright", "Ark", dice=[21])
    assert (table.dice, table["Ark"].hp) == (["1d37"], 71)


def test_through_a_week_he_mends_the_hull_and_then_a_crippled_part_a_day():
    table = in_port(hp=50, engine_crippled=True, helm_crippled=True, gun={"crippled": True})
    table.hand("Chips", "Ark", repair=20)
    table.act("weeks", "Ark", dice=[10, 10, 10, 10, 20])
    ark = table["Ark"]
    assert (ark.hp, ark.engine_crippled, ark.helm_crippled) == (100, False, False)
    assert table["Ark gun"].crippled


@pytest.mark.parametrize("action", ["shipwright", "weeks"])
def test_no_time_passes_until_the_fight_is_over(action):
    table = duel(red={"hp": 50})
    table.hand("Chips", "Ark", repair=20)
    with pytest.raises(Refusal, match="until the fight is over"):
        table.act(action, "Ark")
    table.act("surrender", "Bark")
    assert table.plan(action, "Ark")


def test_treasure_is_split_by_shares_and_the_remainder_stays_in_the_purse():
    table = in_port(pilot={"shares": 4})
    table.act("hire", "Ark", rank="crew", name="Tam")
    table.act("hire", "Ark", rank="mate", name="Juno")
    table.act("split", "Ark", amount="1,000 GP")
    assert [table[name].gold for name in ("Ark pilot", "Tam", "Juno")] == [568, 142, 284]
    assert table["Ark"].purse == 106


@given(st.lists(st.integers(0, 9), max_size=5), st.integers(1, 10**8), st.booleans())
def test_money_is_conserved_in_every_split(shares, amount, from_purse):
    table = in_port(purse=10**8)
    for index, held in enumerate(shares):
        table.hand(f"Hand {index}", "Ark", shares=held)
    table.act("split", "Ark", amount=amount, from_purse=from_purse)
    money = table["Ark"].purse + sum(person.gold for person in table.state.every(Person))
    assert money == 10**8 + (0 if from_purse else amount)
    _, _, _, received, paid, purse, _ = exported(table)[-1]
    assert 10**8 + int(received) - int(paid) == int(purse) == table["Ark"].purse


def test_each_entry_can_be_undone():
    table = in_port()
    table.act("purse", "Ark", amount=30, out=True)
    before = table.state
    table.act("purse", "Ark", amount=5)
    table.fight.undo()
    assert table.state == before
    assert exported(table) == [["1", "Paid out", "", "0", "30", "70", "0"]]


def test_a_purse_that_is_changed_by_hand_gets_a_line_so_that_the_books_add_up():
    table = in_port()
    table.act("purse", "Ark", amount=30)
    table.edit("Ark", purse=50)
    assert exported(table)[-1] == ["1", "Corrected by the GM", "", "0", "80", "50", "0"]
    assert table["Ark"].purse == 50


def test_the_csv_keeps_what_was_typed_as_text():
    table = in_port()
    for words in ("=1+1", "@SUM(A1)", 'Þruma–Żółw, "飛龍" 🚀'):
        table.act("purse", "Ark", amount=1, what=words)
    assert [line[1] for line in exported(table)] == ["'=1+1", "'@SUM(A1)", 'Þruma–Żółw, "飛龍" 🚀']


def test_the_players_see_no_books_of_a_ship_whose_figures_are_hidden():
    table = duel(blue={"veiled": True})
    pages = table.state.rules.sheet(table.state, f"books/{table['Bark'].id}", PLAYERS)[0]
    assert [page["title"] for page in pages["pages"]] == ["Ark"]


def test_a_ship_goes_to_the_next_encounter_with_its_damage_crew_skills_purse_and_books():
    first = duel(red={"hp": 61, "purse": 100, "engine_crippled": True})
    first.gun("Long", "Ark", reload=3, shots=5)
    first.act("hire", "Ark", rank="crew", name="Tam")
    first.act("fire_one", "Ark", weapon="Ark gun", target="Bark", dice=[1])
    first.act("fire_one", "Ark", weapon="Long", target="Bark", dice=[2])
    first.act("award_xp", "Ark", xp=700, person="Tam")
    first.act("train", "Ark", person="Tam", xp=675, skill="Cannon")
    first.act("split", "Ark", amount=51)
    second = Fleet()
    second.ship("Cog", "Blue", x=40)
    second.act("muster", bundle=json.loads(json.dumps(bundle_of(first.state, first["Ark"]))))
    second.start("Ark")
    ark, tam = second["Ark"], second["Tam"]
    assert (ark.hp, ark.purse, ark.engine_crippled, tam.xp, tam.gold) == (61, 101, True, 25, 25)
    assert (second["Ark gun"].jammed, second["Long"].shots) == (True, 4)
    assert exported(second) == exported(first)
    assert second.buttons("fire", "Ark")["Cog"]["need"] == "d40, dodge d40"
