"""List the rules, or describe one.

pyrules rules
pyrules rules helm
pyrules rules helm.crash
"""

from argparse import ArgumentParser, Namespace
from typing import Any

from pyrules.commands._shared import shown
from pyrules.fields import REQUIRED, Choice, Field
from pyrules.rules import FAMILIES, find, of
from pyrules.rules.rule import Rule


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", help="a rule, or one of: " + ", ".join(FAMILIES))


def run(args: Namespace) -> int:
    if args.name is None:
        listed = [rule for family in FAMILIES for rule in of(family)]
    else:
        listed = of(args.name) if args.name in FAMILIES else [find(args.name)]
    print(_described(listed[0]) if len(listed) == 1 else "\n".join(map(_summary, listed)))
    return 0


def _summary(rule: Rule[Any]) -> str:
    return f"{rule.name:<26}{' '.join(_usage(*entry) for entry in rule.inputs.fields.items())}"


def _described(rule: Rule[Any]) -> str:
    lines = [f"{rule.name}: {rule.title}", "", "Inputs"]
    for name, field in rule.inputs.fields.items():
        choices = ", ".join(map(shown, field.choices)) if isinstance(field, Choice) else ""
        notes = ". ".join(filter(None, (field.label, field.hint, choices and f"One of {choices}")))
        lines.append(f"  {_usage(name, field):<20}  {notes}")
    return "\n".join([*lines, "", "Fields", "  " + ", ".join(rule.fields)])


def _usage(name: str, field: Field[Any]) -> str:
    return name if field.default is REQUIRED else f"[{name}={shown(field.default)}]"
