"""The rules: numbers and dice in, an outcome out. Each module here is a family of them."""

import sys
from typing import Any

from pyrules.errors import RuleError
from pyrules.rules.rule import Rule

FAMILIES = ("dice", "d20", "stunts", "machinery", "helm")

_loaded: dict[str, dict[str, Rule[Any]]] = {}


def of(family: str) -> list[Rule[Any]]:
    """A family's rules, in the order written. Its module is imported on first use."""
    if family not in FAMILIES:
        raise RuleError(f"Unknown family of rules {family[:40]!r} (known: {', '.join(FAMILIES)}).")
    return list(_by_name(family).values())


def find(name: str) -> Rule[Any]:
    """The rule with a name such as "stunts.hard_turn"."""
    if not isinstance(name, str):
        raise RuleError('A rule is named by text, such as "stunts.hard_turn".')
    family = name.partition(".")[0]
    if family not in FAMILIES:
        starts = ", ".join(FAMILIES)
        raise RuleError(f"Unknown rule {name[:40]!r} (names start with one of: {starts}).")
    rules = _by_name(family)
    if name not in rules:
        raise RuleError(f"Unknown rule {name[:40]!r} (known: {', '.join(rules)}).")
    return rules[name]


def _by_name(family: str) -> dict[str, Rule[Any]]:
    if family not in _loaded:
        module = f"{__name__}.{family}"
        __import__(module)
        found = [value for value in vars(sys.modules[module]).values() if isinstance(value, Rule)]
        _loaded[family] = {r.name: r for r in found if r.name.partition(".")[0] == family}
    return _loaded[family]
