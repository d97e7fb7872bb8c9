"""Apply a rule, with random dice or your own.

pyrules resolve stunts.hard_turn bonus=12 degrees=315 --dice 18
"""

import json
from argparse import ArgumentParser, Namespace

from pyrules.api import resolve
from pyrules.commands._shared import (
    add_dice_argument,
    add_rule_arguments,
    rule_and_inputs,
    shown,
    shown_roll,
    typed_faces,
)


def add_arguments(parser: ArgumentParser) -> None:
    add_rule_arguments(parser)
    add_dice_argument(parser)


def run(args: Namespace) -> int:
    rule, inputs = rule_and_inputs(args)
    result = resolve(rule.name, inputs, typed_faces(args))
    if args.json:
        print(json.dumps(result))
        return 0
    for roll in result.pop("rolls"):
        print(f"Rolled {shown_roll(roll)} ({roll['label']})")
    for name, value in result.items():
        print(f"{name}: {shown(value)}")
    return 0
