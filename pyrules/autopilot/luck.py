"""Dice that can be rolled again the same way."""

from collections.abc import Sequence
from random import Random, SystemRandom

from pyrules.dice.rolling import Dice, Throw


def seeded_dice(rng: Random) -> Dice:
    """`random()` is the one method whose sequence Python promises never to change."""
    fraction = rng.random
    return lambda throw: [int(fraction() * throw.sides) + 1 for _ in range(throw.count)]


def hopeful_dice(throw: Throw) -> Sequence[int]:
    """For showing what is intended: a check comes off, and every other roll is middling."""
    return [throw.sides if throw.label == "check" else throw.sides // 2 + 1] * throw.count


def fresh_seed() -> int:
    """Short enough to type again."""
    return SystemRandom().randrange(1_000_000)
