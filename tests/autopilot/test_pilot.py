"""What the autopilot does with a turn, in every rule set."""

from random import Random

import pytest

from pyrules.autopilot.luck import hopeful_dice, seeded_dice
from pyrules.autopilot.pilot import play_turn, suggest
from pyrules.autopilot.tactics import improvise
from pyrules.encounter.events import revert
from pyrules.encounter.geometry import distance
from pyrules.errors import Refusal
from pyrules.formats.examples import example
from tests.encounter.kit import Table

RULESETS = ["stunts", "machinery", "helm"]
every_ruleset = pytest.mark.parametrize("ruleset", RULESETS)
GUNS = {"stunts": {}, "machinery": {}, "helm": {"range": 60, "arc": "front"}}
ALOFT = {
    "stunts": {"height": 50, "maneuverability": "good"},
    "machinery": {},
    "helm": {"height": 50},
}
SKILLED = {
    "stunts": {"pilot_skill": 12},
    "machinery": {"disable_device": 14},
    "helm": {"helm": 50},
}


def duel(ruleset, hawk=(), crow=()):
    """Hawk is to act, and faces north. Crow sits 30 squares to its east."""
    table, gun, pilot = Table(ruleset), GUNS[ruleset], SKILLED[ruleset]
    table.vehicle("Hawk", gun=gun, pilot=pilot, **ALOFT[ruleset] | {"y": 30} | dict(hawk))
    table.vehicle("Crow", "Blue", gun=gun, **ALOFT[ruleset] | {"x": 50, "y": 30} | dict(crow))
    return table.start("Hawk")


def fly(table, turns=1, dice=hopeful_dice, player=None):
    """Give Hawk some turns while all else stands still, and return the kinds of event."""
    kinds = []
    for _ in range(turns):
        decision = play_turn(table.state, dice, player)
        kinds += [event.kind for event in decision.events]
        table.fight.record(decision)
        if table.state.clock.winner is not None:
            break
        while table.active != "Hawk":
            table.act("end_turn")
    return kinds


def gap(table):
    return distance(table["Hawk"].box, table["Crow"].box)


@every_ruleset
@pytest.mark.parametrize("player", [None, improvise.TACTICIAN.play], ids=["tactics", "buttons"])
def test_it_closes_brings_its_gun_to_bear_and_wins_against_a_sitting_duck(ruleset, player):
    table = duel(ruleset, crow={"hp": 10})
    fly(table, 25, seeded_dice(Random(1)), player)
    assert table.state.clock.winner == "Red"
    assert table["Hawk"].hp


@every_ruleset
def test_told_to_flee_it_leaves_the_board(ruleset):
    table = duel(ruleset, {"autopilot": "flee"})
    assert "fled" in fly(table, 8)


@every_ruleset
def test_told_to_ram_it_rams(ruleset):
    table = duel(ruleset, {"autopilot": "ram"}, {"max_hp": 1000, "hp": 1000})
    assert "rams" in fly(table, 6)


@every_ruleset
def test_without_a_weapon_it_rams(ruleset):
    table = duel(ruleset)
    table.act("remove", pieces=[table["Hawk gun"].id])
    assert "rams" in fly(table, 6)


@every_ruleset
def test_a_cautious_pilot_keeps_further_from_a_big_gun_than_an_attacking_one(ruleset):
    def closest(temperament):
        table = duel(ruleset, {"autopilot": temperament}, {"max_hp": 200, "hp": 200})
        big = {"damage": 90} if ruleset == "helm" else {"damage": "5d6", "increment": 20}
        table.edit("Crow gun", arc="all", **big)
        table.edit("Hawk gun", **{"range": 100} if ruleset == "helm" else {"increment": 40})
        return sum(fly(table) and gap(table) for _ in range(6))

    assert closest("cautious") > closest("attack")


@every_ruleset
def test_it_goes_round_a_wall_to_the_finish(ruleset):
    table = duel(ruleset, {"heading": 90}, {"y": 55, "x": 5})
    table.add("obstacle", "Wall", x=32, y=15, columns=2, rows=32, top=500)
    table.add("finish", "Line", x=45, y=25, columns=2, rows=10)
    kinds = fly(table, 14)
    assert "finish" in kinds
    assert table["Hawk"].hp == table["Hawk"].max_hp


@pytest.mark.parametrize("handling", ["average", "poor", "clumsy"])
def test_a_flyer_neither_stalls_nor_leaves_a_small_board(handling):
    table = duel("stunts", {"maneuverability": handling}, {"x": 30, "max_hp": 999, "hp": 999})
    table.edit("Test", columns=40, rows=40)
    table.add("obstacle", "Spire", x=18, y=15, columns=5, rows=5, top=500)
    kinds = fly(table, 20, seeded_dice(Random(2)))
    assert not {"stalls", "stall_crash", "fled"} & set(kinds)


def test_a_flyer_with_its_nose_to_a_wall_turns_hard_and_flies_on():
    table = duel("stunts", {"maneuverability": "clumsy"})
    table.add("obstacle", "Wall", x=5, y=28, columns=30, rows=2, top=500)
    kinds = fly(table)
    assert "hard_turn" in kinds
    assert "stall_crash" not in kinds


def test_a_better_pilot_dares_a_bigger_dodge():
    def dodge(skill):
        table = duel("stunts", {"heading": 90}, {"x": 36, "heading": 270})
        table.edit("Hawk pilot", pilot_skill=skill)
        return play_turn(table.state, hopeful_dice).state.pieces[table["Hawk"].id].dodge

    assert dodge(-2) == 0 < dodge(14) < dodge(30) == 5


@pytest.mark.parametrize("ruleset", ["stunts", "helm"])
def test_it_breaks_a_grapple(ruleset):
    table = duel(ruleset)
    table.add("grapple", "Cable", aboard="Hawk", dc=10)
    assert "broke_free" in fly(table)


@pytest.mark.parametrize(
    ("ruleset", "piece", "trouble", "cure"),
    [
        ("stunts", "Hawk", {"control_dc": 15}, "control_regained"),
        ("stunts", "Hawk", {"fallen": 150, "maneuverability": "poor"}, "pulls_out"),
        ("stunts", "Hawk", {"landed": True}, "takes_off"),
        ("machinery", "Hawk", {"mishap": "spin"}, "control_regained"),
        ("helm", "Hawk gun", {"jammed": True}, "jam_cleared"),
    ],
)
def test_it_gets_out_of_trouble(ruleset, piece, trouble, cure):
    table = duel(ruleset)
    table.edit(piece, **trouble)
    assert cure in fly(table)


def test_a_passenger_takes_the_place_of_a_fallen_pilot():
    table = duel("stunts")
    table.add("person", "Mate", side="Red", aboard="Hawk")
    table.edit("Hawk pilot", hp=0)
    fly(table)
    assert table["Hawk"].pilot == table["Mate"].id


def test_a_low_helm_flyer_rolls_a_die_that_needs_no_control_roll():
    table = duel("helm", {"height": 5}, {"height": 5})
    assert not {"keeps_control", "too_low"} & set(fly(table, 3))
    assert gap(table) < 130


@every_ruleset
def test_where_a_hidden_enemy_is_makes_no_difference(ruleset):
    def turn(x, y):
        table = duel(ruleset)
        table.vehicle("Ghost", "Blue", hidden=True, x=x, y=y, initiative=1, **ALOFT[ruleset])
        return suggest(table.state), fly(table), table["Hawk"]

    assert turn(12, 24) == turn(70, 50)


@every_ruleset
def test_veiled_figures_make_no_difference(ruleset):
    def suggested(hp, veiled):
        table = duel(
            ruleset,
            {"heading": 90, "autopilot": "cautious"},
            {"x": 30, "y": 27, "hp": 25, "veiled": veiled},
        )
        twin = {"x": 30, "y": 33, "max_hp": 900, "hp": hp, "veiled": veiled, "initiative": 1}
        table.vehicle("Rook", "Blue", gun=GUNS[ruleset], **twin, **ALOFT[ruleset])
        return suggest(table.state)

    assert suggested(5, veiled=False) != suggested(900, veiled=False)
    assert suggested(5, veiled=True) == suggested(900, veiled=True)


@every_ruleset
def test_it_goes_another_way_when_something_hidden_blocks_its_move(ruleset):
    table = duel(ruleset, {"heading": 90})
    (ghost,) = (mark for mark in suggest(table.state).marks if mark["type"] == "ghost")
    there = ALOFT[ruleset] | {name: ghost[name] for name in ("x", "y", "height")}
    table.vehicle("Ghost", "Blue", hidden=True, initiative=1, **there)
    kinds = fly(table)
    assert (table["Hawk"].x, table["Hawk"].y) not in [(20, 30), (ghost["x"], ghost["y"])]
    assert "stall_crash" not in kinds


@every_ruleset
def test_a_played_turn_is_one_step_that_passes_the_turn_on(ruleset):
    before = example(ruleset).state
    decision = play_turn(before, seeded_dice(Random(3)))
    assert decision.state.clock.active != before.clock.active
    assert revert(decision.state, decision.events) == before


def test_it_waits_for_an_open_question():
    table = duel("stunts")
    table.act("complex_stunt", "Hawk", dice=None, dodge=1)
    with pytest.raises(Refusal, match="Answer the open question"):
        play_turn(table.state, hopeful_dice)
