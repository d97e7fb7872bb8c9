"""Mangles stored data, and puts whatever still loads through its paces."""

import json
from contextlib import suppress
from copy import deepcopy

from pyrules.dice.rolling import random_dice
from pyrules.encounter.action import Command
from pyrules.encounter.audience import GM, PLAYERS
from pyrules.encounter.decide import decide
from pyrules.encounter.units import Placed
from pyrules.errors import RuleError
from pyrules.formats.link import read_link, write_link
from pyrules.formats.transcript import write_log
from pyrules.page.view import View
from tests.formats.fights import copy_of

ODD_VALUES = [
    *(None, True, False, 0, 1, 2, 3, 4, 5, -1, 45, 1000, 10**6, -(10**6), 10**40, 1.5, 1e999),
    *("", " ", "x", "{", "{0}", "\ud800", "d6", "1/0", "vehicle", "pending", "controls", "secret"),
    *([], [[]], [1], ["x"], {}, {"a": 1}, {"kind": "clock"}),
]


def _places(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key])


def mutated(document, rng):
    """Change a value or two in place: to an odd one, a nearby one, or one from elsewhere."""
    places = list(_places(document))
    for _ in range(rng.choice([1, 1, 2])):
        (holder, key), (source, other) = rng.choice(places), rng.choice(places)
        with suppress(LookupError):
            value, how = holder[key], rng.randrange(6)
            if how == 0:
                del holder[key]
            elif how == 1 and isinstance(holder, dict) and isinstance(other, str):
                holder[other] = deepcopy(source[other])
            elif how == 2:
                holder[key] = deepcopy(source[other])
            elif how == 3 or type(value) is not int:
                holder[key] = deepcopy(rng.choice(ODD_VALUES))
            else:
                holder[key] = value + rng.choice([-5, -1, 1, 5, 45, -value, 999 * value])
    return document


def show(fight, rng):
    view = View(fight)
    json.dumps(view.patch(), allow_nan=False)
    if placed := fight.state.every(Placed):
        view.selected = rng.choice(placed).id
        view.patch()


def exercise(fight, rng):
    """Raises if a fight that has loaded cannot be shown, sent, played or undone."""
    show(fight, rng)
    assert copy_of(fight).state == fight.state
    assert read_link(write_link(fight, audience=GM)).state == fight.state
    show(read_link(write_link(fight, audience=PLAYERS)), rng)
    write_log(fight, GM).encode()
    for future in list(fight.futures):
        with suppress(RuleError):
            fight.revisit(future.tip)
        View(fight).patch()
    with suppress(RuleError):
        fight.record(decide(fight.state, Command("end_turn"), random_dice(rng)))
    while fight.cursor:
        fight.undo()
    show(fight, rng)
    while fight.ahead:
        fight.redo()
    copy_of(fight)
