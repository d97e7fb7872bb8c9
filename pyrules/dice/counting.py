"""Exact arithmetic on distributions, in whole numbers of ways.

Adding independent rolls multiplies polynomials. A polynomial is packed into one big integer,
a coefficient to a slot, so that the interpreter's own multiplication does the work.
"""

from collections.abc import Callable, Sequence
from math import comb, lcm, prod
from operator import add
from typing import Any

from pyrules.dice.budget import Budget

# The ways to get each possible value, and the sum of all those ways.
Weights = tuple[dict[Any, int], int]


def mapped(weights: Weights, change: Callable[[Any], Any], budget: Budget) -> Weights:
    ways, total = weights
    budget.spend(len(ways) * _step(total.bit_length()))
    merged: dict[Any, int] = {}
    for value, count in zip(map(change, ways), ways.values(), strict=True):
        merged[value] = merged[value] + count if value in merged else count
    return merged, total


def mixed(
    settled: dict[Any, int], branches: Sequence[tuple[int, Weights]], total: int, budget: Budget
) -> Weights:
    """Of `total` ways, some end in `settled` values, and each branch's go on to another roll."""
    if not branches:
        return settled, total
    if not settled and len(branches) == 1:
        return branches[0][1]
    common = lcm(*[branch_total for _, (_, branch_total) in branches])
    budget.spend(sum(len(ways) for _, (ways, _) in branches) * _step(common.bit_length()) / 2)
    merged = {value: count * common for value, count in settled.items()}
    for share, (ways, branch_total) in branches:
        scale = share * (common // branch_total)
        for value, count in ways.items():
            merged[value] = merged.get(value, 0) + count * scale
    return merged, total * common


def paired(
    left: Weights, right: Weights, combine: Callable[[int, int], int], budget: Budget
) -> Weights:
    """Any function of two independent rolls, pair by pair."""
    budget.spend(_pairing_cost(left, right))
    merged: dict[int, int] = {}
    for first, first_count in left[0].items():
        for second, second_count in right[0].items():
            value = combine(first, second)
            merged[value] = merged.get(value, 0) + first_count * second_count
    return merged, left[1] * right[1]


def added(left: Weights, right: Weights, budget: Budget) -> Weights:
    """The sum of two independent rolls. Few or scattered values are not worth packing."""
    terms = [(left, 1), (right, 1)]
    if _pairing_cost(left, right) < _packing_cost(terms):
        return paired(left, right, add, budget)
    return summed(terms, budget)


def summed(terms: Sequence[tuple[Weights, int]], budget: Budget) -> Weights:
    """The sum of independent rolls, each made a number of times."""
    budget.spend(_packing_cost(terms))
    total = prod(term_total**times for (_, term_total), times in terms)
    width = _width(total)
    packed, lowest = 1, 0
    for (ways, _), times in terms:
        low = min(ways)
        packed *= _pack(ways, low, width) ** times
        lowest += low * times
    return _unpack(packed, lowest, width), total


def plain_pool(count: int, sides: int, budget: Budget) -> Weights:
    """The sum of fair dice, in one pass and so faster than a packed power.

    The ways are the coefficients of ((1 - x^sides) / (1 - x))^count. Differentiating that
    gives each coefficient from three earlier ones, and the second half mirrors the first.
    """
    length = count * (sides - 1) + 1
    budget.spend(length * _step(count * sides.bit_length()))
    if count == 1:
        return dict.fromkeys(range(1, sides + 1), 1), sides
    ways = [1]
    top = count * sides
    for n in range(1, (length + 1) // 2):
        scaled = (n - 1 + count) * ways[-1]
        back = n - sides
        if back >= 0:
            scaled += (back - top) * ways[back]
        if back > 0:
            scaled += (length - back) * ways[back - 1]
        ways.append(scaled // n)
    ways += reversed(ways[: length // 2])
    return dict(enumerate(ways, count)), sides**count


def highest(die: Weights, count: int, keep: int, budget: Budget) -> Weights:
    """The sum of the `keep` highest of `count` dice, where 0 < keep <= count.

    Faces are dealt from the top down. `dealt[n]` packs the sums with n dice dealt so far. Once
    enough are dealt the sum is settled, and the other dice only need to be no higher.
    """
    ways, die_total = die
    low = min(ways)
    slots = keep * (max(ways) - low) + 1
    bits = count * die_total.bit_length()
    budget.spend(len(ways) * keep * (keep + 3) / 2 * (1 + (slots + 8) * bits / 30_000) + slots)
    total = die_total**count
    width = _width(total)
    dealt = [1] + [0] * (keep - 1)
    settled, lower = 0, die_total
    for face in sorted(ways, reverse=True):
        weight, shift = ways[face], (face - low) * width * 8
        lower -= weight
        lower_powers = [lower ** (count - n) for n in range(keep)]
        after = [0] * keep
        for before, sums in enumerate(dealt):
            enough = (weight + lower) ** (count - before)
            for more in range(keep - before):
                choices = comb(count - before, more) * weight**more
                after[before + more] += sums * choices << shift * more
                enough -= choices * lower_powers[before + more]
            settled += sums * enough << shift * (keep - before)
        dealt = after
    return _unpack(settled, low * keep, width), total


def _step(bits: int) -> float:
    """The cost of handling one value, which grows with the length of its count."""
    return 0.5 + bits / 500


def _pairing_cost(left: Weights, right: Weights) -> float:
    bits = left[1].bit_length() + right[1].bit_length()
    return len(left[0]) * len(right[0]) * (0.3 + bits / 1000 + (bits / 2000) ** 2)


def _packing_cost(terms: Sequence[tuple[Weights, int]]) -> float:
    slots = 1 + sum((max(ways) - min(ways)) * times for (ways, _), times in terms)
    bits = 8 + sum(total.bit_length() * times for (_, total), times in terms)
    return float(5 + slots + (slots * bits) ** 1.585 / 50_000)  # Karatsuba's exponent


def _width(total: int) -> int:
    return (total.bit_length() + 7) // 8


def _pack(ways: dict[int, int], low: int, width: int) -> int:
    slots = [ways.get(value, 0).to_bytes(width, "little") for value in range(low, max(ways) + 1)]
    return int.from_bytes(b"".join(slots), "little")


def _unpack(packed: int, low: int, width: int) -> dict[int, int]:
    data = packed.to_bytes(_width(packed), "little")
    read = int.from_bytes
    counts = [read(data[start : start + width], "little") for start in range(0, len(data), width)]
    return {value: count for value, count in enumerate(counts, low) if count}
