"""What the parts of a dice expression mean, and the limits on them."""

from collections.abc import Callable
from operator import add, mul, sub
from typing import NamedTuple

from pyrules.dice.chance import MOST_DICE, Chance, certain, roll
from pyrules.dice.pools import MOST_EXPLOSIONS, Combined, Pool
from pyrules.dice.rolling import Throw
from pyrules.errors import InputError

MOST_SIDES = 1_000_000
LARGEST_TOTAL = 10**15  # JavaScript holds whole numbers exactly up to about 9 * 10**15


class Term(NamedTuple):
    """Part of an expression, with bounds on its value and the most dice that it throws."""

    chance: Chance[int]
    low: int
    high: int
    dice: int


class Modifiers(NamedTuple):
    """What follows the dice. `select` is "kh", "kl", "dh" or "dl", of `selected` dice."""

    reroll: range = range(0)
    explode: bool = False
    select: str = ""
    selected: int = 0


def number(value: int) -> Term:
    return _checked(certain(value), value, value, 0)


def arithmetic(left: Term, sign: str, right: Term) -> Term:
    combine = _OPERATIONS[sign]
    if not left.dice and not right.dice:
        return number(combine(left.low, right.low))
    rights = {right.low, right.high}
    if sign == "/" and rights != {0}:
        rights = {n for n in (*rights, -1, 1) if n and right.low <= n <= right.high}
    ends = [combine(a, b) for a in (left.low, left.high) for b in rights]
    chance = Combined(left.chance, combine, right.chance)
    return _checked(chance, min(ends), max(ends), left.dice + right.dice)


def dice(count: Term, sides: Term, modifiers: Modifiers, label: str) -> Term:
    """Dice whose count and sides may themselves be rolled."""
    if sides.high > MOST_SIDES:
        raise InputError(f"a die has {MOST_SIDES:,} sides at most")
    thrown = _within_limit(count.dice + sides.dice + max(count.high, 0))
    chance = _pool(count.high, sides.high, modifiers, label)
    if count.dice or sides.dice:
        chance = count.chance.then(
            lambda n: sides.chance.then(lambda faces: _pool(n, faces, modifiers, label))
        )
    best_die = sides.high * (1 + MOST_EXPLOSIONS if modifiers.explode else 1)
    low, high = _kept(max(count.low, 0), modifiers), _kept(count.high, modifiers) * best_die
    return _checked(chance, low, high, thrown)


def _pool(count: int, sides: int, modifiers: Modifiers, label: str) -> Chance[int]:
    if count < 0:
        raise InputError(f"cannot roll a negative number of dice ({count})")
    if sides < 1:
        raise InputError(f"a die needs at least 1 side, not {sides}")
    if modifiers.explode and sides == 1:
        raise InputError("a d1 explodes on every roll, so it would never end")
    keep = _kept(count, modifiers)
    if not count or (keep == count and not (modifiers.reroll or modifiers.explode)):
        return roll(count, sides, label)
    return Pool(
        Throw(count, sides, label, False),
        reroll=modifiers.reroll,
        explode=modifiers.explode,
        keep=keep,
        lowest=modifiers.select in ("kl", "dh"),
    )


def _kept(count: int, modifiers: Modifiers) -> int:
    selected = min(modifiers.selected, count)
    return selected if modifiers.select.startswith("k") else count - selected


def _divide(dividend: int, divisor: int) -> int:
    if not divisor:
        raise InputError("cannot divide by zero")
    return dividend // divisor


def _within_limit(thrown: int) -> int:
    if thrown > MOST_DICE:
        raise InputError(f"a roll has {MOST_DICE:,} dice at most, and this one can take {thrown:,}")
    return thrown


def _checked(chance: Chance[int], low: int, high: int, thrown: int) -> Term:
    if max(high, -low) > LARGEST_TOTAL:
        raise InputError(f"the total can go past {LARGEST_TOTAL:,}")
    return Term(chance, low, high, _within_limit(thrown))


_OPERATIONS: dict[str, Callable[[int, int], int]] = {"+": add, "-": sub, "*": mul, "/": _divide}
