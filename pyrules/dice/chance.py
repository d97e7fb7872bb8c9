"""A value that dice decide, written as stages: a roll, then a plain function of it.

The same stages are played with real or typed dice (`play`) and counted for exact odds (`weigh`).
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from operator import attrgetter
from typing import Any, Generic, TypeVar, overload

from pyrules.dice.budget import Budget
from pyrules.dice.counting import Weights, mapped, mixed, plain_pool, summed
from pyrules.dice.rolling import Dice, Throw
from pyrules.errors import Refusal

T = TypeVar("T")
U = TypeVar("U")
Item = TypeVar("Item", bound=Hashable)

MOST_DICE = 1000


class Chance(Generic[T]):
    __slots__ = ()

    def play(self, dice: Dice) -> T:
        raise NotImplementedError

    def weigh(self, budget: Budget) -> Weights:
        """The ways to get each value. The caller must not change them."""
        raise NotImplementedError

    def weigh_field(self, field: str, budget: Budget) -> Weights:
        """The same for one field of the value, which may need fewer of the dice."""
        return self.weigh_through(attrgetter(field), budget)

    def weigh_through(self, change: Callable[[T], Any], budget: Budget) -> Weights:
        """The same for a plain function of the value."""
        return mapped(self.weigh(budget), change, budget)

    @overload
    def then(self, step: Callable[[T], "Chance[U]"]) -> "Chance[U]": ...
    @overload
    def then(self, step: Callable[[T], "U | Chance[U]"]) -> "Chance[U]": ...
    def then(self, step: Callable[[T], Any]) -> "Chance[Any]":
        """Go on to a step, which gives a value or a further roll."""
        return _Then(self, step)

    def fill(
        self, source: "Chance[U]", /, *, when: str = "", **fields: Callable[[U], Any]
    ) -> "Chance[T]":
        """Roll `source` and set these fields of the result from it, if the field `when` is true.

        The odds of any other field then never look at `source`.
        """
        return _Filled(self, source, when, fields)


class Grades(Generic[T]):
    """A table from the lowest face of each grade to its value; the last row reached counts.

    As a step after one die, it is counted row by row however many sides the die has.
    """

    __slots__ = ("rows",)

    def __init__(self, lowest: T, *rows: tuple[int, T]) -> None:
        self.rows = (*reversed(rows), (1, lowest))

    def __call__(self, face: int) -> T:
        return next(value for least, value in self.rows if face >= least)

    def on_die(self, sides: int) -> Weights:
        ways: dict[T, int] = {}
        top = sides
        for least, value in self.rows:
            faces = top - max(least, 1) + 1
            if faces > 0:
                ways[value] = ways.get(value, 0) + faces
                top -= faces
        return ways, sides


def certain(value: T) -> Chance[T]:
    return _Certain(value)


def roll(count: int, sides: int, label: str) -> Chance[int]:
    """The sum of some dice."""
    if count > MOST_DICE:
        raise Refusal(f"A roll has {MOST_DICE:,} dice at most, and this one needs {count:,}.")
    return _Roll(Throw(count, sides, label, True)) if count else _Certain(0)


def each(
    items: Sequence[Item], make: Callable[[Item, str], Chance[T]], label: str
) -> Chance[tuple[T, ...]]:
    """A roll for every item in turn: `make(item, "label 1")`, and so on.

    Filling a field with the built-in `sum` or `any` of them is counted without listing them all.
    """
    return _Each(items, make, label)


class _Certain(Chance[T]):
    __slots__ = ("value",)

    def __init__(self, value: T) -> None:
        self.value = value

    def play(self, dice: Dice) -> T:
        return self.value

    def weigh(self, budget: Budget) -> Weights:
        return {self.value: 1}, 1


class _Roll(Chance[int]):
    __slots__ = ("throw",)

    def __init__(self, throw: Throw) -> None:
        self.throw = throw

    def play(self, dice: Dice) -> int:
        return sum(dice(self.throw))

    def weigh(self, budget: Budget) -> Weights:
        return plain_pool(self.throw.count, self.throw.sides, budget)

    def weigh_through(self, change: Callable[[int], Any], budget: Budget) -> Weights:
        if isinstance(change, Grades) and self.throw.count == 1:
            budget.spend(len(change.rows))
            return change.on_die(self.throw.sides)
        return super().weigh_through(change, budget)


class _Then(Chance[T]):
    __slots__ = ("source", "step")

    def __init__(self, source: Chance[Any], step: Callable[[Any], T | Chance[T]]) -> None:
        self.source, self.step = source, step

    def play(self, dice: Dice) -> T:
        value = self.step(self.source.play(dice))
        return value.play(dice) if isinstance(value, Chance) else value

    def weigh(self, budget: Budget) -> Weights:
        return self.weigh_field("", budget)

    def weigh_field(self, field: str, budget: Budget) -> Weights:
        ways, total = self.source.weigh_through(self.step, budget)
        budget.spend(sum(10 if isinstance(value, Chance) else 1 for value in ways))
        settled: dict[Any, int] = {}
        branches = []
        for value, count in ways.items():
            if isinstance(value, Chance):
                further = value.weigh_field(field, budget) if field else value.weigh(budget)
                branches.append((count, further))
            else:
                key = getattr(value, field) if field else value
                settled[key] = settled.get(key, 0) + count
        return mixed(settled, branches, total, budget)


class _Filled(Chance[T]):
    __slots__ = ("base", "fields", "source", "when")

    def __init__(
        self,
        base: Chance[T],
        source: Chance[Any],
        when: str,
        fields: Mapping[str, Callable[[Any], Any]],
    ) -> None:
        self.base, self.source, self.when, self.fields = base, source, when, fields

    def _applies(self, result: object) -> bool:
        return not self.when or getattr(result, self.when)

    def _filled(self, result: Any, rolled: object) -> Any:
        return result._replace(**{name: read(rolled) for name, read in self.fields.items()})

    def play(self, dice: Dice) -> T:
        result = self.base.play(dice)
        return self._filled(result, self.source.play(dice)) if self._applies(result) else result

    def weigh(self, budget: Budget) -> Weights:
        def finish(result: T) -> Any:
            if not self._applies(result):
                return result
            return self.source.then(lambda rolled: self._filled(result, rolled))

        return self.base.then(finish).weigh(budget)

    def weigh_field(self, field: str, budget: Budget) -> Weights:
        if field not in self.fields:
            return self.base.weigh_field(field, budget)
        if not self.when:
            return self.source.weigh_through(self.fields[field], budget)
        results, total = self.base.weigh(budget)
        settled: dict[Any, int] = {}
        for result, count in results.items():
            if not self._applies(result):
                key = getattr(result, field)
                settled[key] = settled.get(key, 0) + count
        rolled = total - sum(settled.values())
        if not rolled:
            return settled, total
        further = self.source.weigh_through(self.fields[field], budget)
        return mixed(settled, [(rolled, further)], total, budget)


class _Each(Chance[tuple[T, ...]]):
    __slots__ = ("items", "label", "make")

    def __init__(
        self, items: Sequence[Item], make: Callable[[Item, str], Chance[T]], label: str
    ) -> None:
        self.items, self.make, self.label = items, make, label

    def play(self, dice: Dice) -> tuple[T, ...]:
        numbered = enumerate(self.items, 1)
        return tuple(self.make(item, f"{self.label} {n}").play(dice) for n, item in numbered)

    def weigh(self, budget: Budget) -> Weights:
        lists: dict[tuple[T, ...], int] = {(): 1}
        total = 1
        for item in self.items:
            ways, item_total = self.make(item, self.label).weigh(budget)
            budget.spend(len(lists) * len(ways) * 4)
            lists = {(*old, new): a * b for old, a in lists.items() for new, b in ways.items()}
            total *= item_total
        return lists, total

    def weigh_through(self, change: Callable[[tuple[T, ...]], Any], budget: Budget) -> Weights:
        if change not in (sum, any):
            return super().weigh_through(change, budget)
        times: dict[Any, int] = {}
        for item in self.items:
            times[item] = times.get(item, 0) + 1
        terms = [(self.make(item, self.label).weigh(budget), n) for item, n in times.items()]
        if change is sum:
            return summed(terms, budget)
        none = total = 1
        for (ways, item_total), n in terms:
            none *= sum(count for value, count in ways.items() if not value) ** n
            total *= item_total**n
        either = {False: none, True: total - none}
        return {value: count for value, count in either.items() if count}, total
