"""Where faces come from: the machine's randomness, or dice that someone rolled on the table."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from pyrules.errors import InputError

if TYPE_CHECKING:
    from random import Random

    from pyrules.dice.chance import Chance

T = TypeVar("T")


class Throw(NamedTuple):
    """Dice thrown together. If `sum_only`, their sum alone may stand in for the faces."""

    count: int  # type: ignore[assignment]  # hides tuple.count
    sides: int
    label: str
    sum_only: bool


Dice = Callable[[Throw], Sequence[int]]


def run(chance: "Chance[T]", dice: Dice) -> T:
    """Play a chance out, asking `dice` for each throw as it comes."""
    return chance.play(dice)


def random_dice(rng: "Random | None" = None) -> Dice:
    """Fair dice. The default has no state, which a memory snapshot would freeze."""
    if rng is None:
        from random import SystemRandom

        rng = SystemRandom()
    below = rng.randrange
    return lambda throw: [below(throw.sides) + 1 for _ in range(throw.count)]


class TypedDice:
    """The faces of physical dice, handed out in order. Call `finish` after the roll."""

    def __init__(self, faces: Sequence[int]) -> None:
        self.faces = faces
        self.used = 0

    def __call__(self, throw: Throw) -> Sequence[int]:
        taken = self.faces[self.used : self.used + throw.count]
        if len(taken) < throw.count:
            wanted = f"{throw.count - len(taken)}d{throw.sides} ({throw.label})"
            raise InputError(f"too few faces: still to roll is {wanted}", ("dice",))
        for index, face in enumerate(taken, self.used):
            if not 1 <= face <= throw.sides:
                problem = f"a d{throw.sides} ({throw.label}) has no face {face}"
                raise InputError(problem, ("dice", index))
        self.used += throw.count
        return taken

    def finish(self) -> None:
        if self.used < len(self.faces):
            raise InputError(
                f"too many faces: {len(self.faces)} given, {self.used} used", ("dice",)
            )
