"""The rules: numbers and dice in, an outcome out. They come in families."""

from importlib import import_module
from typing import Any

from pyrules.errors import RuleError
from pyrules.rules.rule import Rule

# The modules here that hold each family.
FAMILIES = {
    "dice": ("dice",),
    "d20": ("d20",),
    "stunts": ("stunts",),
    "machinery": ("machinery",),
    "helm": ("helm", "helm_books"),
}

_loaded: dict[str, dict[str, Rule[Any]]] = {}


def of(family: str) -> list[Rule[Any]]:
    """A family's rules, in the order written. They are imported on first use."""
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
        modules = [import_module(f"{__name__}.{name}") for name in FAMILIES[family]]
        found = [v for module in modules for v in vars(module).values() if isinstance(v, Rule)]
        _loaded[family] = {r.name: r for r in found if r.name.partition(".")[0] == family}
    return _loaded[family]
