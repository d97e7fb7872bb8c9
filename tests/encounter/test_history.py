import pytest

from pyrules.encounter.history import StepNotLoaded


def test_acting_after_an_undo_keeps_the_abandoned_future_within_reach(field):
    field.start().act("move", "Ash", x=10, y=15)
    field.act("end_turn")
    abandoned = field.state
    field.fight.undo()
    field.fight.undo()
    field.act("move", "Ash", x=10, y=18)
    other = field.state
    field.fight.revisit(field.fight.futures[0].tip)
    assert field.state == abandoned
    field.fight.revisit(field.fight.futures[0].tip)
    assert field.state == other


def test_an_undo_that_needs_an_unloaded_step_asks_for_it_and_changes_nothing(field):
    before = field.start().state
    missing = field.fight.steps.pop(field.fight.cursor)
    with pytest.raises(StepNotLoaded):
        field.fight.undo()
    assert (field.state, field.fight.cursor) == (before, missing.number)
