"""Fights to store and send."""

import json
from functools import cache
from pathlib import Path
from random import Random

from pyrules.dice.rolling import random_dice
from pyrules.encounter.action import Command
from pyrules.encounter.decide import decide
from pyrules.encounter.history import Fight
from pyrules.encounter.ruleset import ruleset_names
from pyrules.encounter.units import Vehicle
from pyrules.formats.examples import example
from pyrules.formats.file import read_file, write_file
from tests.encounter.random_play import random_decision

VERSION_1 = Path(__file__).parent / "version_1"
RULESETS = ruleset_names()
ODD_NAME = "Þruma–Żółw 飛龍 🚀"
MARKUP = ("<img src=x onerror=alert(1)>", "[b]x[/b]", "*x*", "=1+1")


def play(fight, steps, seed=0, *, undoing=False):
    rng = Random(seed)
    for _ in range(steps):
        if undoing and fight.cursor and rng.random() < 0.15:
            fight.undo()
        else:
            fight.record(random_decision(fight.state, rng))
    return fight


def finish_action(fight):
    while fight.state.pending:
        play(fight, 1)
    return fight


def act(fight, action, unit=None, **inputs):
    command = Command(action, unit and unit.id, inputs)
    fight.record(decide(fight.state, command, random_dice(Random(fight.step_count))))


def edit(fight, piece, **values):
    act(fight, "edit", piece, values=values)
    return fight.state.pieces[piece.id]


def vehicles(fight):
    return fight.state.every(Vehicle)


def document_of(fight):
    return json.loads(write_file(fight).text)


def from_document(document):
    return read_file(json.dumps(document).encode())


def copy_of(fight):
    return read_file(write_file(fight).text.encode())


@cache
def _played_text(ruleset):
    return write_file(finish_action(play(example(ruleset), 40, undoing=True))).text


def played(ruleset="stunts"):
    """A sample, some forty actions and undos later."""
    return read_file(_played_text(ruleset).encode())


def free_rolls(fight, count):
    for _ in range(count):
        act(fight, "roll", expression="d20")
    return fight


def squadron(fight: Fight, count: int) -> Fight:
    """Add bare vehicles in rows, out of everyone's way, by way of a file."""
    document = document_of(Fight.begin(fight.state))
    first = fight.state.free_id
    document["pieces"] += [
        {
            "kind": "vehicle",
            "id": first + n,
            "name": f"Wing {n}",
            "x": n % 25 * 12,
            "y": 99 + n // 25 * 12,
        }
        for n in range(count)
    ]
    return from_document(document)
