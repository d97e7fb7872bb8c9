"""The vehicles that come with the app."""

from random import Random

import pytest

from pyrules.encounter.action import actions_of
from pyrules.encounter.units import Weapon
from pyrules.page.offers import offer
from tests.encounter.random_play import assert_sound, random_decision
from tests.setting_up.shelf import order, stock, units

pytestmark = pytest.mark.parametrize("ruleset", ["stunts", "machinery", "helm"])


def test_there_are_at_least_eight_and_no_two_look_alike(page, ruleset):
    entries = list(stock(page, ruleset).values())
    cards = page.ask("library.cards", entries=entries)
    assert len({card["shape"] for card in cards}) == len(cards) >= 8
    assert all(card["summary"] for card in cards)


def test_each_arrives_untroubled_with_every_weapon_manned(page, ruleset):
    page.ask("fights.new", ruleset=ruleset)
    page.ask("library.deploy", orders=[order(e, "Red") for e in stock(page, ruleset).values()])
    state = page.desk.state
    for unit in units(page).values():
        assert [badge for badge in unit.badges(state) if badge["tone"] in ("warn", "bad")] == []
        assert all(gun.gunner or not gun.crewed for gun in state.carried(unit, Weapon))


def test_each_can_move_on_its_first_turn_and_fight_its_twin(page, ruleset):
    for name, entry in stock(page, ruleset).items():
        page.ask("fights.new", ruleset=ruleset)
        page.ask("library.deploy", orders=[order(entry, "Red"), order(entry, "Blue")])
        page.ask("play.act", command={"action": "end_turn"})
        state, rng = page.desk.state, Random(name)
        moves = [action for action in actions_of(state, state.active) if action.group == "Move"]
        assert any(not offer(state, move, state.active, {})["refusal"] for move in moves), name
        for _ in range(20):
            state = random_decision(state, rng).state
            assert_sound(state)
