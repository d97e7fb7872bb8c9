"""Print an encounter's state and log.

pyrules show fight.json
pyrules show 'https://example.org/hard-turn/#fight=…' --json
"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from pyrules.commands._encounter import add_encounter_argument, open_fight
from pyrules.commands._shared import add_json_argument
from pyrules.encounter.audience import GM, PLAYERS
from pyrules.encounter.geometry import COMPASS
from pyrules.encounter.history import Fight
from pyrules.encounter.piece import Piece
from pyrules.encounter.units import Placed, Unit
from pyrules.formats.excerpt import excerpt, latest_lines
from pyrules.formats.limits import MOST_EVENTS
from pyrules.formats.transcript import log_lines, one_line, write_log
from pyrules.page.scene import outcome
from pyrules.page.tokens import shows_figures


def add_arguments(parser: ArgumentParser) -> None:
    add_encounter_argument(parser)
    add_json_argument(parser)
    parser.add_argument("--players", action="store_true", help="leave out all that is hidden")


def run(args: Namespace) -> int:
    fight = open_fight(args.encounter)
    if args.players:
        fight = excerpt(fight, PLAYERS, latest_lines(fight, PLAYERS, MOST_EVENTS))
    state = fight.state
    if args.json:
        head = {"name": state.settings.name, "ruleset": state.rules.id, "audience": fight.audience}
        pieces = [piece.to_json() for piece in state.pieces.values()]
        print(json.dumps(head | {"pieces": pieces, "log": log_lines(fight, GM)}))
        return 0
    title, _, log = write_log(fight, GM).partition("\n")
    print(title, *map(one_line, _position(fight)), "", "Log", log, sep="\n", end="")
    return 0


def _position(fight: Fight) -> Iterator[str]:
    state = fight.state
    facts = [state.rules.title, f"round {state.clock.round}" if state.clock.round else "not begun"]
    facts += [f"{state.active.name}'s turn"] if state.active else []
    facts += ["the players' view"] if fight.audience == PLAYERS else []
    facts += [f"{state.pending.name} waits for an answer"] if state.pending else []
    yield ", ".join(facts)
    yield from filter(None, [outcome(state)])
    yield ""
    for piece in state.every(Placed):
        if piece.aboard is None:
            yield from _with_its_load(fight, piece)


def _with_its_load(fight: Fight, piece: Piece) -> Iterator[str]:
    yield _described(fight, piece)
    for part in fight.state.carried(piece, Piece):
        yield from (f"  {line}" for line in _with_its_load(fight, part))


def _described(fight: Fight, piece: Piece) -> str:
    state, facts = fight.state, [piece.label.lower()]
    if isinstance(piece, Placed) and piece.aboard is None:
        facts.append(f"at column {piece.x}, row {piece.y}")
    if isinstance(piece, Unit):
        facts.insert(1, piece.side or "neutral")
        if piece.aboard is None:
            facts.append(f"facing {COMPASS[piece.heading]}")
        if shows_figures(state, piece, fight.audience):
            facts += [f"{figure['label']} {figure['value']}" for figure in piece.figures(state)]
        facts += [badge["text"] for badge in piece.badges(state)]
    facts += ["hidden"] if piece.hidden else []
    return f"{piece.name}: {', '.join(facts)}"
