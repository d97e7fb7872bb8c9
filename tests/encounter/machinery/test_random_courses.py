"""The sample's pilots are good and its canyon is roomy. These courses are cramped and odd."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from pyrules.encounter.wording import log_line
from tests.encounter.kit import Table
from tests.encounter.random_play import assert_sound, random_decision


def random_course(rng):
    table = Table(
        "machinery",
        rows=64,
        reading=rng.choice(["earned", "declared"]),
        reactions=rng.choice(["standard", "free"]),
        mishaps=rng.choice(["always", "confirmed"]),
    )

    def somewhere():
        return {"x": rng.randint(28, 46), "y": rng.randint(20, 38)}

    for number in range(8):
        kind = rng.choice(["obstacle", "hazard", "hazard", "gap", "gap", "strip"])
        table.add(kind, f"Thing {number}", **somewhere(), columns=rng.randint(1, 4))
    for number in range(4):
        table.vehicle(
            f"Machine {number}",
            ("Red", "Blue")[number % 2],
            pilot={"disable_device": rng.randrange(-7, 16, 2)},
            size=rng.choice(["small", "large", "huge"]),
            speed=rng.choice([0, 5, 25, 30, 45, 60]),
            pace=rng.choice(["stopped", "full", "double"]),
            heading=rng.randrange(0, 360, 45),
            flies=rng.random() < 0.5,
            hovers=rng.random() < 0.5,
            height=rng.choice([0, 5, 20]),
            max_hp=200,
            **somewhere(),
        )
    for number in range(3):
        table.add("person", f"Walker {number}", max_hp=50, **somewhere())
    return table.start().state


def play_at_random(seed, steps):
    rng = Random(seed)
    state = random_course(rng)
    for _ in range(steps):
        decision = random_decision(state, rng)
        state = decision.state
        assert_sound(state)
        for event in decision.events:
            log_line(state.rules.wording, event)


@settings(max_examples=10)
@given(seed=st.integers(0, 2**32))
def test_whatever_is_offered_on_a_cramped_course_leaves_a_sound_position(seed):
    play_at_random(seed, 100)
