"""A rule: a function from inputs to a chance, with what a form and a button need to know."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from pyrules.dice.budget import MOST_STEPS, Budget
from pyrules.dice.chance import Chance
from pyrules.dice.counting import Weights
from pyrules.errors import InputError
from pyrules.fields import Field, Record

R = TypeVar("R")

MOST_REMEMBERED_BYTES = 4_000_000


class Outcome(NamedTuple):
    """A result worth naming on a button: `field` has `value`."""

    label: str
    field: str
    value: object


SUCCESS = Outcome("Succeeds", "success", True)


class Rule(Generic[R]):
    """`fields` are those of the result; `lists` are the ones among them that have no odds."""

    def __init__(
        self,
        function: Callable[..., Chance[R]],
        name: str,
        title: str,
        inputs: Record,
        fields: tuple[str, ...],
        *,
        success: Outcome | None,
        worst: Outcome | None,
        charted: tuple[str, ...],
        lists: tuple[str, ...],
    ) -> None:
        self.function, self.name, self.title = function, name, title
        self.inputs, self.fields, self.lists = inputs, fields, lists
        self.success, self.worst, self.charted = success, worst, charted
        self._listed = [n for n, field in inputs.fields.items() if field.type_name == "list"]

    def __repr__(self) -> str:
        return f"<rule {self.name}>"

    def given(self, **inputs: Any) -> "Attempt[R]":
        """An attempt with inputs that the caller vouches for. `self.inputs` checks others."""
        complete = self.inputs.defaults | inputs
        for name in self.inputs.required:
            if name not in inputs:
                raise InputError("is missing", (name,))
        for name in self._listed:
            complete[name] = tuple(complete[name])
        return Attempt(self, complete)


class Attempt(Generic[R]):
    """A rule with its inputs. The roll and its odds both come from `chance`."""

    __slots__ = ("_key", "inputs", "rule")

    def __init__(self, rule: Rule[R], inputs: dict[str, Any]) -> None:
        self.rule, self.inputs = rule, inputs
        self._key = (rule, *inputs.values())

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Attempt) and self._key == other._key

    def __repr__(self) -> str:
        return f"<attempt at {self.rule.name} with {self.inputs}>"

    @property
    def chance(self) -> Chance[R]:
        """Raises Refusal if the rules forbid the attempt."""
        return self.rule.function(**self.inputs)

    def weights(self, field: str, budget: int = MOST_STEPS) -> Weights:
        """The ways to get each value of a field, and their total. Shared: do not change them.

        Raises TooHeavy if counting them takes more than `budget` steps.
        """
        key = (self._key, field)
        weights = _memory.known.get(key)
        if weights is None:
            weights = self.chance.weigh_field(field, Budget(budget))
            _memory.keep(key, weights)
        return weights

    def probability(self, outcome: Outcome, budget: int = MOST_STEPS) -> tuple[int, int]:
        ways, total = self.weights(outcome.field, budget)
        return ways.get(outcome.value, 0), total


RuleMaker = Callable[[Callable[..., Chance[R]]], Rule[R]]


def rule(
    title: str,
    result: type[R],
    inputs: Mapping[str, Field[Any]],
    *,
    name: str = "",
    success: Outcome | None = None,
    worst: Outcome | None = None,
    charted: tuple[str, ...] = (),
    lists: tuple[str, ...] = (),
) -> RuleMaker[R]:
    """Make a function a rule, named after its module and itself. `result` is its NamedTuple."""

    def make(function: Callable[..., Chance[R]]) -> Rule[R]:
        family = function.__module__.rpartition(".")[2]
        return Rule(
            function,
            name or f"{family}.{function.__name__}",
            title,
            Record(inputs, title),
            result._fields,  # type: ignore[attr-defined]
            success=success,
            worst=worst,
            charted=charted,
            lists=lists,
        )

    return make


class _Memory:
    """Odds already counted. When they outgrow their room they are all dropped."""

    def __init__(self) -> None:
        self.known: dict[object, Weights] = {}
        self.size = 0

    def keep(self, key: object, weights: Weights) -> None:
        ways, total = weights
        size = 600 + len(ways) * (100 + total.bit_length() // 8)
        if size > MOST_REMEMBERED_BYTES:
            return
        if self.size + size > MOST_REMEMBERED_BYTES:
            self.clear()
        self.known[key] = weights
        self.size += size

    def clear(self) -> None:
        self.known.clear()
        self.size = 0


_memory = _Memory()
forget_odds = _memory.clear
