"""The two public functions. They check all that they are given."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from pyrules import rules
from pyrules.dice.rolling import Throw, TypedDice, random_dice, run
from pyrules.errors import InputError, RuleError
from pyrules.fields import Json, Many, Whole
from pyrules.rules.rule import Attempt

if TYPE_CHECKING:
    from fractions import Fraction

# Wide enough for any die, and for 1,000 dice that all explode: each throw checks its own faces.
FACES = Many(Whole("Dice", low=-(10**9), high=10**9), most=25_000)


def resolve(rule: str, inputs: Mapping[str, Any], dice: Sequence[int] | None = None) -> Json:
    """Apply a rule, with the faces of physical `dice` or else with random ones.

    The result is plain JSON data: the rule's fields, and the dice thrown under "rolls".
    """
    chance = _attempt(rule, inputs).chance
    try:
        source = random_dice() if dice is None else TypedDice(FACES.read(dice))
    except InputError as error:
        raise error.under("dice") from None
    rolls = []

    def recorded(throw: Throw) -> Sequence[int]:
        faces = source(throw)
        rolls.append({"label": throw.label, "sides": throw.sides, "faces": list(faces)})
        return faces

    result = run(chance, recorded)._asdict()
    if isinstance(source, TypedDice):
        source.finish()
    plain = {name: list(v) if isinstance(v, tuple) else v for name, v in result.items()}
    return plain | {"rolls": rolls}


def odds(rule: str, inputs: Mapping[str, Any], field: str) -> "dict[Any, Fraction]":
    """The exact chance of each possible value of one field of a rule's result, in order."""
    from fractions import Fraction  # slow to import, and the page never needs it

    attempt = _attempt(rule, inputs)
    countable = [name for name in attempt.rule.fields if name not in attempt.rule.lists]
    if field not in countable:
        asked = repr(field[:40]) if isinstance(field, str) else "that field"
        raise RuleError(f"{rule} has no odds for {asked} (it has for: {', '.join(countable)}).")
    ways, total = attempt.weights(field)
    values = [None] if None in ways else []
    values += sorted(ways.keys() - {None})
    chances = {count: Fraction(count, total) for count in set(ways.values())}
    return {value: chances[ways[value]] for value in values}


def _attempt(name: str, inputs: Mapping[str, Any]) -> Attempt[Any]:
    rule = rules.find(name)
    if not isinstance(inputs, Mapping):
        raise InputError("must be a dict of names and values", ("inputs",))
    return rule.given(**rule.inputs.read(dict(inputs)))
