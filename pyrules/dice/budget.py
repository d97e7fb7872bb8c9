"""A limit on the work of counting odds. A step is about a microsecond on a desktop."""

from pyrules.errors import RuleError

MOST_STEPS = 1_000_000
INSTANT_STEPS = 5_000


class TooHeavy(RuleError):  # noqa: N818 - reads as the answer that it is
    """The exact odds would take too long. The roll itself still works."""


class Budget:
    """Work is paid for before it is done, so a refusal comes early."""

    def __init__(self, steps: int = MOST_STEPS) -> None:
        self.left = steps

    def spend(self, steps: float) -> None:
        self.left -= int(steps) + 1
        if self.left < 0:
            raise TooHeavy("There are too many outcomes to count exactly. The roll still works.")
