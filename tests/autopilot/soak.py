"""Many fights over random set-ups, with the invariants checked after each turn.

Too long for the test suite: python -m tests.autopilot.soak [FIGHTS [FIRST_SEED]]
"""

import json
import sys
import traceback
from collections import Counter
from random import Random

from bench.setups import DESIGNS, wild
from pyrules.autopilot.luck import seeded_dice
from pyrules.autopilot.pilot import play_turn
from pyrules.encounter.events import apply, revert
from pyrules.encounter.victory import sides_standing
from pyrules.encounter.wording import log_line
from pyrules.formats.document import position_document, read_fight
from tests.encounter.random_play import assert_sound

MOST_ROUNDS = 20


def soak(seed):
    """Play one fight, and say how it ended."""
    ruleset = list(DESIGNS)[seed % len(DESIGNS)]
    state, dice = wild(ruleset, seed), seeded_dice(Random(seed))
    assert_sound(state)

    taken = set()
    while state.clock.winner is None and state.clock.round <= MOST_ROUNDS:
        turn = (state.clock.round, state.clock.active)
        assert turn not in taken, "The fight is stuck."
        taken.add(turn)
        decision = play_turn(state, dice)
        assert_sound(decision.state)
        assert decision.state.pending is None
        assert apply(state, decision.events) == decision.state
        assert revert(decision.state, decision.events) == state
        for event in decision.events:
            log_line(state.rules.wording, event)
        state = decision.state
    assert state.clock.winner is not None or len(sides_standing(state)) > 1
    assert read_fight(json.loads(json.dumps(position_document(state)))).state == state
    return f"{ruleset} {'won' if state.clock.winner else 'drawn'}"


def main(fights=10_000, first=0):
    endings = Counter()
    for seed in range(first, first + fights):
        try:
            endings[soak(seed)] += 1
        except Exception:  # noqa: BLE001 - each is reported, and the soak goes on
            endings["faults"] += 1
            print(f"Seed {seed}: {traceback.format_exc(-3)}", flush=True)
        if endings.total() % 500 == 0 or endings.total() == fights:
            print(endings.total(), dict(sorted(endings.items())), flush=True)
    return int(endings["faults"] > 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
