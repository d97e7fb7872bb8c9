"""Show the exact odds of one field of a rule's result.

pyrules odds stunts.hard_turn bonus=12 degrees=315 --field turned
"""

import json
from argparse import ArgumentParser, Namespace
from decimal import Decimal
from fractions import Fraction
from typing import Any

from pyrules.api import odds
from pyrules.commands._shared import add_rule_arguments, rule_and_inputs, shown
from pyrules.dice.percent import percent
from pyrules.rules.rule import Rule

LONGEST_BAR = 40
LONGEST_FRACTION = 10**9


def add_arguments(parser: ArgumentParser) -> None:
    add_rule_arguments(parser)
    parser.add_argument("--field", help="such as damage; by default, the rule's main one")


def run(args: Namespace) -> int:
    rule, inputs = rule_and_inputs(args)
    field = _main_field(rule) if args.field is None else args.field
    chances = odds(rule.name, inputs, field)
    print(_as_json(chances) if args.json else _as_table(field, chances))
    return 0


def _main_field(rule: Rule[Any]) -> str:
    if rule.success:
        return rule.success.field
    return next(name for name in (*rule.charted, *rule.fields) if name not in rule.lists)


def _exact(chance: Fraction) -> str:
    """Through Decimal, because `str` refuses the thousands of digits that a big pool has."""
    return f"{Decimal(chance.numerator)}/{Decimal(chance.denominator)}"


def _as_json(chances: dict[Any, Fraction]) -> str:
    rows = [
        {"value": v, "fraction": _exact(p), "probability": float(p)} for v, p in chances.items()
    ]
    return json.dumps(rows)


def _as_table(field: str, chances: dict[Any, Fraction]) -> str:
    likeliest = float(max(chances.values()))
    readable = all(chance.denominator < LONGEST_FRACTION for chance in chances.values())
    rows = [(field, "chance", "", "")]
    for value, chance in chances.items():
        bar = "█" * round(LONGEST_BAR * float(chance) / likeliest)
        exact = _exact(chance) if readable else ""
        rows.append((shown(value), percent(*chance.as_integer_ratio()), exact, bar))
    first, _, third, _ = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = [f"{a:>{first}}  {b:>6}  {c:<{third}}  {bar}".rstrip() for a, b, c, bar in rows]
    if all(type(value) is int for value in chances):
        lines.append(f"mean {sum(value * float(p) for value, p in chances.items()):z.2f}")
    return "\n".join(lines)
