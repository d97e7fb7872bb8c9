"""What the commands that take a rule have in common."""

import json
from argparse import ArgumentParser, Namespace
from typing import Any

from pyrules.api import FACES
from pyrules.errors import InputError
from pyrules.fields import Json
from pyrules.rules import find
from pyrules.rules.rule import Rule


def add_rule_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("rule", help="such as stunts.hard_turn; `pyrules rules` lists them")
    parser.add_argument("inputs", nargs="*", default=[], metavar="name=value", help="its inputs")
    add_json_argument(parser)


def add_json_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_dice_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--dice", metavar="18,4", help="the faces of physical dice, in order")


def rule_and_inputs(args: Namespace) -> tuple[Rule[Any], Json]:
    rule = find(args.rule)
    typed: dict[str, str] = {}
    for word in args.inputs:
        name, equals, value = word.partition("=")
        if not (name and equals):
            raise InputError(f"write each input as name=value, not {word[:40]!r}")
        if name in typed:
            raise InputError("is given twice", (name[:40],))
        typed[name] = value
    return rule, rule.inputs.parse(typed)


def shown(value: object) -> str:
    """A value as it would be typed."""
    if isinstance(value, list | tuple):
        return ",".join(map(shown, value))
    return "none" if value is None else value if isinstance(value, str) else json.dumps(value)


def shown_roll(roll: Json) -> str:
    return f"{len(roll['faces'])}d{roll['sides']} {roll['faces']}"


def typed_faces(args: Namespace) -> tuple[int, ...] | None:
    try:
        return None if args.dice is None else FACES.parse(args.dice)
    except InputError as error:
        raise error.under("dice") from None
