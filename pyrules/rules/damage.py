"""What damage has in common in every rule set."""

from collections.abc import Callable
from typing import NamedTuple


class Damage(NamedTuple):
    damage: int = 0


def less(protection: int) -> Callable[[int], int]:
    """Takes hardness or armour off damage, which is never below 0."""
    return lambda damage: damage - protection if damage > protection else 0
