"""Rolls in which each die matters, and arithmetic between rolls."""

from collections.abc import Callable
from operator import add, neg, sub

from pyrules.dice.budget import Budget
from pyrules.dice.chance import Chance, roll
from pyrules.dice.counting import Weights, added, highest, mapped, paired, plain_pool, summed
from pyrules.dice.rolling import Dice, Throw

MOST_EXPLOSIONS = 20


class Scored(Chance[int]):
    """The sum of what each die scores by itself."""

    def __init__(self, count: int, sides: int, label: str, score: Callable[[int], int]) -> None:
        self.throw, self.score = Throw(count, sides, label, False), score

    def play(self, dice: Dice) -> int:
        return sum(map(self.score, dice(self.throw)))

    def weigh(self, budget: Budget) -> Weights:
        die = mapped(plain_pool(1, self.throw.sides, budget), self.score, budget)
        return summed([(die, self.throw.count)], budget)


class Pool(Chance[int]):
    """The sum of dice that may be rerolled once, may explode, and may not all be kept."""

    def __init__(
        self,
        throw: Throw,
        *,
        reroll: range = range(0),
        explode: bool = False,
        keep: int,
        lowest: bool = False,
    ) -> None:
        self.throw, self.reroll, self.explode = throw, reroll, explode
        self.keep, self.lowest = keep, lowest

    def play(self, dice: Dice) -> int:
        if self.reroll or self.explode:
            values = [self._play_one(dice) for _ in range(self.throw.count)]
        else:
            values = list(dice(self.throw))
        return sum(sorted(values, reverse=not self.lowest)[: self.keep])

    def _play_one(self, dice: Dice) -> int:
        sides, label = self.throw.sides, self.throw.label
        face = roll(1, sides, label).play(dice)
        if face in self.reroll:
            face = roll(1, sides, "reroll").play(dice)
        value = face
        for _ in range(MOST_EXPLOSIONS if self.explode else 0):
            if face < sides:
                break
            face = roll(1, sides, "extra roll").play(dice)
            value += face
        return value

    def weigh(self, budget: Budget) -> Weights:
        if not self.keep:
            return {0: 1}, 1
        die, count = self._weigh_one(budget), self.throw.count
        if self.keep == count:
            return summed([(die, count)], budget)
        if not self.lowest:
            return highest(die, count, self.keep, budget)
        return mapped(highest(mapped(die, neg, budget), count, self.keep, budget), neg, budget)

    def _weigh_one(self, budget: Budget) -> Weights:
        sides = self.throw.sides
        ways, total = plain_pool(1, sides, budget)
        if self.reroll:
            again = sum(face in self.reroll for face in ways)
            ways = {face: again + (0 if face in self.reroll else sides) for face in ways}
            total *= sides
        if self.explode:
            budget.spend(sides * MOST_EXPLOSIONS)
            scale = sides**MOST_EXPLOSIONS
            ways = {face: count * scale for face, count in ways.items()}
            total *= scale
            for top in range(sides, sides * (MOST_EXPLOSIONS + 1), sides):
                ways |= dict.fromkeys(range(top + 1, top + sides + 1), ways.pop(top) // sides)
        return ways, total


class Combined(Chance[int]):
    """Arithmetic on two independent rolls, the left one made first."""

    def __init__(
        self, left: Chance[int], combine: Callable[[int, int], int], right: Chance[int]
    ) -> None:
        self.left, self.combine, self.right = left, combine, right

    def play(self, dice: Dice) -> int:
        return self.combine(self.left.play(dice), self.right.play(dice))

    def weigh(self, budget: Budget) -> Weights:
        left, right = self.left.weigh(budget), self.right.weigh(budget)
        if self.combine is add:
            return added(left, right, budget)
        if self.combine is sub:
            return added(left, mapped(right, neg, budget), budget)
        return paired(left, right, self.combine, budget)
