"""What the GM hides is in nothing that is made for the players."""

import json
import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.encounter.audience import GM, PLAYERS
from pyrules.encounter.units import Person, Unit
from pyrules.fields import REQUIRED
from pyrules.formats.examples import example
from pyrules.formats.file import read_file, write_file
from pyrules.formats.link import read_link, unseal, write_link
from pyrules.formats.transcript import STYLES, write_log
from pyrules.page.desk import Desk
from pyrules.page.ops import sharing
from pyrules.page.view import View
from tests.encounter.helm.fleet import duel
from tests.encounter.kit import Table
from tests.formats import fights
from tests.formats.fights import RULESETS
from tests.formats.mutation import show


def all_for_the_players(fight):
    desk = Desk()
    desk.open(fight)
    return "\n".join(
        [
            unseal(sharing.link(desk, "")["link"]).decode(),
            sharing.file(desk, {}, PLAYERS)["text"],
            json.dumps([sharing.screen(desk), sharing.picture(desk)], ensure_ascii=False),
            *(sharing.log(desk, style) for style in STYLES),
        ]
    )


def players_copy(fight):
    return read_link(write_link(fight))


@pytest.fixture
def ambush():
    """Wraith is hidden, has figures like no other, and is about to act."""
    table = Table()
    table.vehicle("Ash", "Red", x=20, y=10, flies=False)
    figures = {"max_hp": 7717, "hp": 7717, "ac": 773, "x": 20, "y": 17, "flies": False}
    table.vehicle("Wraith", "Unseen", pilot={"attack": 771}, hidden=True, **figures)
    return table.start("Wraith")


def test_a_hidden_vehicle_moves_and_fires_and_only_the_damage_is_told(ambush):
    ambush.act("move", "Wraith", x=20, y=15)
    ambush.act("fire", "Wraith", weapon="Wraith gun", target="Ash", dice=[12, 6, 6, 6])
    told = all_for_the_players(ambush.fight)
    assert "Ash takes 13 damage" in told
    for secret in ("Wraith", "Unseen", "7717", '"ac":773', "771 attack"):
        assert secret not in told
    copy = players_copy(ambush.fight)
    assert [unit.name for unit in copy.state.every(Unit)] == ["Ash", "Ash pilot"]
    assert copy.state.clock.active is None


def test_a_players_copy_has_no_offers_or_odds(ambush):
    view = View(players_copy(ambush.fight))
    view.selected = ambush["Ash"].id
    assert view.patch()["panel"]["offers"] == []


def test_locks_grapples_and_edits_do_not_point_at_what_is_hidden(ambush):
    ambush.edit("Ash gun", lock="Wraith", readied="Wraith")
    ambush.add("grapple", "Spectral claw", aboard="Ash", holder="Wraith")
    told = all_for_the_players(ambush.fight)
    assert "Wraith" not in told
    assert "Spectral" not in told
    gun = players_copy(ambush.fight).state.pieces[ambush["Ash gun"].id]
    assert (gun.lock, gun.readied) == (None, None)


def test_a_hidden_side_is_not_named_when_it_wins(ambush):
    ambush.edit("Ash", surrendered=True)
    assert ambush.state.clock.winner == "Unseen"
    assert "Unseen" not in all_for_the_players(ambush.fight)


def test_a_hidden_units_waiting_action_is_left_out(ambush):
    ambush.act("fire", "Wraith", weapon="Wraith gun", target="Ash", dice=None)
    told = all_for_the_players(ambush.fight)
    assert "Wraith" not in told
    assert "pending" not in told


def test_hiding_a_vehicle_takes_its_earlier_lines_away_even_once_it_is_removed():
    table = Table()
    table.vehicle("Wraith")
    assert "Wraith" in all_for_the_players(table.fight)
    table.edit("Wraith", hidden=True)
    assert "Wraith" not in all_for_the_players(table.fight)
    table.act("remove", pieces=[table["Wraith"].id])
    assert "Wraith" not in all_for_the_players(table.fight)


def test_once_nothing_is_hidden_the_link_can_be_played_but_keeps_the_old_secrets(ambush):
    ambush.act("move", "Wraith", x=20, y=15)
    ambush.edit("Wraith", hidden=False)
    copy = players_copy(ambush.fight)
    assert (copy.audience, copy.state) == (GM, ambush.state)
    assert "moves" not in write_log(copy, GM)


def test_a_gms_link_keeps_its_secrets_secret_on_the_next_device(ambush):
    ambush.act("move", "Wraith", x=20, y=15)
    copy = read_link(write_link(ambush.fight, audience=GM))
    assert "Wraith moves" in write_log(copy, GM)
    assert "Wraith" not in all_for_the_players(copy)


def test_a_veiled_vehicle_is_seen_without_its_figures(ambush):
    ambush.edit("Wraith", hidden=False, veiled=True)
    ambush.act("fire", "Wraith", weapon="Wraith gun", target="Ash", dice=[12, 6, 6, 6])
    ambush.edit("Wraith", hp=7716)
    told = all_for_the_players(ambush.fight)
    assert "hits Ash with Wraith gun" in told
    for secret in ("7717", "7716", '"ac":773', "771 attack", '"attack":771'):
        assert secret not in told
    tokens = {t["name"]: t for t in View(players_copy(ambush.fight)).patch()["tokens"]}
    assert (tokens["Wraith"]["health"], tokens["Ash"]["health"]) == (None, (17, 30))


def test_a_veiled_pilots_skill_is_not_told_by_his_vehicles_rolls():
    table = Table()
    table.vehicle("Ash", pilot={"pilot_skill": 771, "veiled": True})
    table.start().act("complex_stunt", "Ash", dodge=1, dice=[10])
    assert "771 Pilot" in write_log(table.fight, GM)
    assert "771 Pilot" not in all_for_the_players(table.fight)


@pytest.mark.parametrize("ruleset", RULESETS)
@settings(max_examples=8)
@given(seed=st.integers(0, 10**6))
def test_whatever_is_played_nothing_hidden_reaches_the_players(ruleset, seed):
    fight, rng = example(ruleset), Random(seed)
    hidden, veiled = rng.sample(fights.vehicles(fight), 2)
    fights.edit(fight, veiled, veiled=True)
    fights.edit(fight, hidden, hidden=True)
    for piece in (hidden, *fight.state.load_of(hidden)):
        fights.edit(fight, piece, name=f"Wraith {piece.id}")
    fights.play(fight, 50, seed)
    copy, state = players_copy(fight), fight.state
    seen = {piece.name for piece in copy.state.pieces.values()}
    still_hidden = [p for p in (hidden, *state.load_of(hidden)) if not isinstance(p, Person)]
    assert not any(piece.id in copy.state.pieces for piece in still_hidden)
    told = all_for_the_players(fight)
    for name in {f"Wraith {n}" for n in state.pieces} - seen:
        assert not any(name + end in told for end in (" ", '"', ".", "'", ","))
    shown = copy.state.pieces[veiled.id]
    assert shown.box == state.pieces[veiled.id].box
    for piece in (shown, *copy.state.load_of(shown)):
        for name, field in piece.record.fields.items():
            if field.secret:
                assert vars(piece)[name] in (field.default, *([0] if name == "hp" else []))
    show(copy, rng)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_secret_figure_has_a_default_to_stand_in_for_it(ruleset):
    for cls in example(ruleset).state.rules.kinds.values():
        assert all(f.default is not REQUIRED for f in cls.record.fields.values() if f.secret)


def test_the_players_file_opens_as_their_view(ambush):
    desk = Desk()
    desk.open(ambush.fight)
    assert read_file(sharing.file(desk, {}, PLAYERS)["text"].encode()).audience == PLAYERS


def test_what_anyone_can_see_of_a_veiled_vehicle_is_still_told():
    table = Table()
    table.vehicle("Ash", veiled=True)
    table.start().act("move", "Ash", x=20, y=14)
    table.edit("Ash", control_dc=77)
    copy = players_copy(table.fight)
    assert "Ash moves 30 ft, and faces north." in write_log(copy, GM)
    (token,) = View(copy).patch()["tokens"]
    assert [badge["text"] for badge in token["badges"]] == ["Out of control"]


def test_a_hidden_pilot_is_replaced_by_a_nameless_one():
    table = Table()
    table.vehicle("Ash", pilot={"name": "Wraith", "hidden": True})
    assert "Wraith" not in all_for_the_players(table.fight)
    (token,) = View(players_copy(table.fight)).patch()["tokens"]
    assert token["badges"] == []


def test_a_hidden_newcomer_does_not_hide_the_lines_of_whoever_had_its_id():
    table = Table()
    table.vehicle("Scout")
    scout = table["Scout"].id
    table.act("remove", pieces=[scout])
    table.vehicle("Wraith", hidden=True)
    assert table["Wraith"].id == scout
    told = all_for_the_players(table.fight)
    assert "The GM adds Scout" in told
    assert "Wraith" not in told


def test_a_ships_books_do_not_name_a_hidden_hand():
    table = duel()
    table.hand("Spy", "Ark", hidden=True)
    table.act("award_xp", "Ark", xp=100, person="Spy")
    assert "Spy" not in all_for_the_players(table.fight)


def test_a_ships_books_do_not_tell_a_veiled_hands_figures():
    table = duel()
    table.hand("Spy", "Ark", veiled=True)
    table.act("award_xp", "Ark", xp=77177, person="Spy")
    assert "77177" in write_file(table.fight).text
    assert not re.search("77,?177", all_for_the_players(table.fight))


def test_a_hidden_hand_stays_out_of_the_books_once_he_is_dismissed():
    table = duel()
    table.hand("Spy", "Ark", hidden=True, hired="crew")
    table.act("award_xp", "Ark", xp=100, person="Spy")
    table.act("dismiss", "Ark", person="Spy")
    assert "Spy" not in all_for_the_players(table.fight)
