"""Events are facts: what was rolled, what came of it, and each value before and after.

Applying or reverting one consults no rule, so Undo is exact, needs no replay, and a later fix to
a rule never changes a stored fight.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pyrules.encounter.state import Encounter
from pyrules.fields import Json

Modifiers = tuple[tuple[str, int], ...]

# Who may see an event: everyone, everyone but without its figures, or the GM alone.
OPEN, VEILED, SECRET = 0, 1, 2


class Change(NamedTuple):
    """Some fields of one piece. A side that is None means that the piece is not there."""

    piece: int
    before: Json | None
    after: Json | None


class Roll(NamedTuple):
    """Dice as they fell. Where a player typed only their sum, `faces` holds just that."""

    label: str
    number: int
    sides: int
    faces: tuple[int, ...]
    note: str = ""


class Tally(NamedTuple):
    """How a check added up, and what it had to reach."""

    modifiers: Modifiers
    total: int
    need: str


class Event(NamedTuple):
    """`kind` picks its wording, which `facts` fill in. `about` says which facts name pieces."""

    kind: str
    facts: Json
    about: dict[str, int]
    changes: tuple[Change, ...] = ()
    rolls: tuple[Roll, ...] = ()
    tally: Tally | None = None
    secrecy: int = OPEN


def changed(state: Encounter, changes: Iterable[Change]) -> Encounter:
    pieces = dict(state.pieces)
    regrouped = added = False
    for piece_id, before, after in changes:
        if after is None:
            del pieces[piece_id]
            regrouped = True
        elif before is None:
            values = dict(after)
            pieces[piece_id] = state.rules.kinds[values.pop("kind")](**values)
            added = True
        else:
            pieces[piece_id] = pieces[piece_id].but(**after)
            regrouped = regrouped or "aboard" in after
    if added:
        return Encounter.of(state.rules, pieces.values())
    return Encounter(state.rules, pieces, None if regrouped else state.roster)


def apply(state: Encounter, events: Sequence[Event]) -> Encounter:
    return changed(state, (change for event in events for change in event.changes))


def revert(state: Encounter, events: Sequence[Event]) -> Encounter:
    forwards = [change for event in events for change in event.changes]
    return changed(state, (Change(piece, after, before) for piece, before, after in forwards[::-1]))
