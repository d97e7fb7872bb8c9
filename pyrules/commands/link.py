"""Print the link to an encounter.

Where anything is hidden it is the players' link, which can be viewed but not played.

pyrules link fight.json --site https://example.org/hard-turn/
"""

import sys
from argparse import ArgumentParser, Namespace

from pyrules.commands._encounter import add_encounter_argument, open_fight
from pyrules.commands.serve import DEFAULT_PORT
from pyrules.encounter.audience import GM, PLAYERS, has_secrets
from pyrules.formats.link import CHAT_LENGTH, write_link

SERVED_HERE = f"http://127.0.0.1:{DEFAULT_PORT}/"


def add_arguments(parser: ArgumentParser) -> None:
    add_encounter_argument(parser)
    parser.add_argument("--site", default=SERVED_HERE, metavar="URL", help="default: %(default)s")
    parser.add_argument("--gm", action="store_true", help="include what is hidden from the players")


def run(args: Namespace) -> int:
    fight = open_fight(args.encounter)
    link = write_link(fight, args.site, GM if args.gm else PLAYERS)
    print(link)
    if fight.audience == GM and has_secrets(fight.state) and not args.gm:
        print(
            "This is the players' link. Add --gm for one with all that is hidden.", file=sys.stderr
        )
    if fight.attachments:
        print("A link leaves out the map image.", file=sys.stderr)
    if len(link) > CHAT_LENGTH:
        print(f"At {len(link):,} characters it is too long for a chat message.", file=sys.stderr)
    return 0
