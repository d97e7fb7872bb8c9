"""What a check is likely to come to, from the same odds that its button shows."""

from functools import lru_cache
from random import Random
from typing import Any

from pyrules.autopilot.luck import seeded_dice
from pyrules.dice import TooHeavy
from pyrules.dice.budget import INSTANT_STEPS
from pyrules.dice.counting import Weights
from pyrules.dice.percent import percent
from pyrules.encounter.play import Check
from pyrules.rules.rule import Attempt, Outcome

# Odds that are too heavy to count at once are estimated from this many rolls.
TRIALS = 20
UNLIMITED = 10**12


def weights(attempt: Attempt[Any], field: str) -> Weights:
    try:
        return attempt.weights(field, INSTANT_STEPS)
    except TooHeavy:
        dice = seeded_dice(Random(0))
        ways: dict[Any, int] = {}
        for _ in range(TRIALS):
            value = getattr(attempt.chance.play(dice), field)
            ways[value] = ways.get(value, 0) + 1
        return ways, TRIALS


def chances(check: Check, field: str) -> list[tuple[Any, float]]:
    ways, total = weights(check.attempt, field)
    return [(value, count / total) for value, count in ways.items()]


def _ways(check: Check | None, outcome: Outcome | None, otherwise: int) -> tuple[int, int]:
    if check is None or outcome is None:
        return otherwise, 1
    ways, total = weights(check.attempt, outcome.field)
    return ways.get(outcome.value, 0), total


def success(check: Check | None) -> float:
    ways, total = _ways(check, check and check.attempt.rule.success, 1)
    return ways / total


def disaster(check: Check | None) -> float:
    """The chance of the rule's worst result."""
    ways, total = _ways(check, check and check.attempt.rule.worst, 0)
    return ways / total


def quoted(check: Check | None) -> str:
    """The chance of success, to follow the words for an action."""
    outcome = check and check.attempt.rule.success
    return f" ({percent(*_ways(check, outcome, 1))})" if outcome else ""


def harm_dealt(attempt: Attempt[Any], most: int = UNLIMITED) -> float:
    """The mean damage to a plan's target, of which no more than `most` counts."""
    field = "damage_dealt" if "damage_dealt" in attempt.rule.fields else "damage"
    return _mean(attempt, field, most)


def harm_taken(attempt: Attempt[Any], most: int = UNLIMITED) -> float:
    return _mean(attempt, "damage_taken", most)


@lru_cache(maxsize=4096)
def _mean(attempt: Attempt[Any], field: str, most: int) -> float:
    if field not in attempt.rule.fields:
        return 0
    ways, total = weights(attempt, field)
    points: int = sum(min(value, most) * count for value, count in ways.items())
    return points / total
