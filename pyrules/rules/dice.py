"""A free roll of any dice expression."""

from typing import NamedTuple

from pyrules.dice.chance import Chance, certain
from pyrules.dice.notation import DiceText, parse
from pyrules.rules.rule import rule


class Rolled(NamedTuple):
    total: int = 0


@rule(
    "Dice",
    Rolled,
    {"expression": DiceText("Dice", hint="Such as 3d6+2, 4d6kh3 or 4d(50+10)")},
    name="dice",
    charted=("total",),
)
def dice(expression: str) -> Chance[Rolled]:
    return certain(Rolled()).fill(parse(expression), total=int)
