"""How the fields of a result are said. A family of rules may add a module of its own name."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

# A pattern for any value, or one for each value worth a word ("" for the rest), or a function.
# The key ... stands for any other value.
Words = str | Mapping[object, str] | Callable[[Any], str]


def listed(values: Sequence[int]) -> str:
    return ", ".join(f"{value:,}" for value in values) or "none"


def unless_zero(pattern: str) -> Words:
    return {0: "", None: "", ...: pattern}


# By "rule.field", or else by the field alone. What is left unsaid shows in the sum, or another
# field says the same.
_COMMON: dict[str, Words] = {
    "total": "",
    "dc": "",
    "hit": {True: "Hits", False: "Misses"},
    "damage": unless_zero("{:,} damage"),
    "damage_dealt": unless_zero("Deals {:,} damage"),
    "damage_taken": unless_zero("Takes {:,} damage"),
    "turned": {0: "Does not turn", ...: "Turns {}°"},
    "dice.total": "{:,}",
}


@cache
def words_of(family: str) -> dict[str, Words]:
    module = f"{__name__}.{family}"
    own: dict[str, Words] = import_module(module).WORDS if find_spec(module) else {}
    return _COMMON | own
