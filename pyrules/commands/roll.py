"""Roll a dice expression.

pyrules roll 4d6kh3+2
"""

import json
from argparse import ArgumentParser, Namespace

from pyrules.api import resolve
from pyrules.commands._shared import add_dice_argument, add_json_argument, shown_roll, typed_faces


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("expression", nargs="+", help="such as 3d6+2 or '4d(50+10)'")
    add_dice_argument(parser)
    add_json_argument(parser)


def run(args: Namespace) -> int:
    result = resolve("dice", {"expression": " ".join(args.expression)}, typed_faces(args))
    if args.json:
        print(json.dumps(result))
        return 0
    for roll in result["rolls"]:
        print("Rolled", shown_roll(roll))
    print(result["total"])
    return 0
