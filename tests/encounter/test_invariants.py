"""What holds over random legal fights, in every rule set."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.encounter.events import apply
from pyrules.encounter.history import ROOT
from pyrules.encounter.ruleset import ruleset_names
from pyrules.formats.examples import example
from pyrules.page.view import View
from tests.encounter.random_play import assert_sound, random_decision

STEPS = 120
pytestmark = pytest.mark.parametrize("ruleset", ruleset_names())
seeds = st.integers(0, 2**32)


@settings(max_examples=12)
@given(seed=seeds)
def test_whatever_is_offered_can_be_done_and_leaves_a_sound_position(ruleset, seed):
    fight, rng = example(ruleset), Random(seed)
    view = View(fight)
    for _ in range(STEPS):
        fight.record(random_decision(fight.state, rng))
        assert_sound(fight.state)
        assert json.dumps(view.patch())


@settings(max_examples=6)
@given(seed=seeds)
def test_replaying_the_events_gives_the_same_position(ruleset, seed):
    fight, rng = example(ruleset), Random(seed)
    start, events = fight.state, []
    for _ in range(STEPS):
        decision = random_decision(fight.state, rng)
        fight.record(decision)
        events += decision.events
    assert apply(start, events) == fight.state


@settings(max_examples=6)
@given(seed=seeds)
def test_undo_and_redo_restore_each_position_exactly(ruleset, seed):
    fight, rng = example(ruleset), Random(seed)
    positions = {ROOT: list(fight.state.pieces.items())}
    for _ in range(STEPS):
        fight.record(random_decision(fight.state, rng))
        positions[fight.cursor] = list(fight.state.pieces.items())
    while fight.cursor != ROOT:
        fight.undo()
        assert list(fight.state.pieces.items()) == positions[fight.cursor]
    while fight.ahead:
        fight.redo()
        assert list(fight.state.pieces.items()) == positions[fight.cursor]
    assert fight.cursor == STEPS


@settings(max_examples=6)
@given(seed=seeds)
def test_each_sum_in_the_log_starts_from_a_face_that_was_rolled(ruleset, seed):
    state, rng = example(ruleset).state, Random(seed)
    for _ in range(STEPS):
        decision = random_decision(state, rng)
        state = decision.state
        for event in decision.events:
            if event.tally and event.rolls:
                face = event.tally.total - sum(value for _, value in event.tally.modifiers)
                taking_ten = face == 10
                assert taking_ten or (face,) in [roll.faces for roll in event.rolls], event
