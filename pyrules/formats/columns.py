"""The short JSON inside a link, and the way back from it to an ordinary document.

Pieces of one kind make a table, with a column for each field that any of them has changed. So
a field is named once, like values stand together, and nothing depends on the order of fields.
"""

from typing import Any

from pyrules.encounter.events import Event
from pyrules.encounter.history import MOST_HANDOVERS, ROOT, Fight
from pyrules.encounter.play import MOST_PIECES
from pyrules.errors import InputError
from pyrules.fields import Json
from pyrules.formats.document import FORMAT, VERSION
from pyrules.formats.limits import MOST_EVENTS
from pyrules.formats.position import write_position
from pyrules.formats.steps import SECRECY_NAMES, write_roll

# Far more than any piece has. A short column stands for many values, so there must be a bound.
MOST_COLUMNS = 200


def pack(fight: Fight) -> list[object]:
    """Of the history, only the prologue is packed."""
    pieces = write_position(fight.state)
    names = {piece["id"]: piece["name"] for piece in pieces}
    return [
        fight.state.rules.id,
        fight.audience,
        "".join([fight.id, fight.stamp, *(handover.stamp for handover in fight.handovers)]),
        [handover.later for handover in fight.handovers],
        _tables(fight, pieces),
        [_pack_event(event, names) for event in fight.steps[ROOT].events],
    ]


def _tables(fight: Fight, pieces: list[Json]) -> Json:
    tables = {}
    for kind in dict.fromkeys(piece["kind"] for piece in pieces):
        rows = [vars(fight.state.pieces[p["id"]]) for p in pieces if p["kind"] == kind]
        used = {name for piece in pieces if piece["kind"] == kind for name in piece}
        fields = fight.state.rules.kinds[kind].record.fields
        tables[kind] = {name: _column(rows, name) for name in fields if name in used}
    return tables


def _column(rows: list[Json], name: str) -> list[object]:
    """Its last value stands for all the rows that remain."""
    column = [row[name] for row in rows]
    while len(column) > 1 and column[-1] == column[-2]:
        column.pop()
    return column


def _pack_event(event: Event, names: dict[int, str]) -> list[object]:
    facts = {
        role: fact
        for role, fact in event.facts.items()
        if role not in event.about or names.get(event.about[role]) != fact
    }
    rolls = [roll if roll.note else roll[:4] for roll in event.rolls]
    parts: list[object] = [event.kind, event.about, facts, rolls, event.tally, event.secrecy]
    while not parts[-1]:
        parts.pop()
    return parts


def unpack(packed: Any) -> Json:
    """Only the layout is checked here. The gate checks the document."""
    try:
        ruleset, audience, codes, laters, tables, events = packed
        pieces = _pieces(tables)
        if len(events) > MOST_EVENTS:
            raise InputError(f"This link holds more than {MOST_EVENTS:,} events, the limit.")
        names = {piece["id"]: piece["name"] for piece in pieces}
        root = {"number": ROOT, "parent": ROOT, "stamp": codes[12:20]}
        root["events"] = [_unpack_event(names, *event) for event in events]
        handovers = [
            {"step": ROOT, "stamp": codes[20 + 8 * index :][:8], "later": later}
            for index, later in enumerate(laters[:MOST_HANDOVERS])
        ]
        head = {"format": FORMAT, "version": VERSION, "ruleset": ruleset, "audience": audience}
        history = {"cursor": ROOT, "handovers": handovers, "steps": [root]}
        return head | {"id": codes[:12], "pieces": pieces, "history": history}
    except InputError:
        raise
    except (TypeError, ValueError, LookupError, AttributeError):
        raise InputError("This link holds no encounter.") from None


def _pieces(tables: Json) -> list[Json]:
    if sum(len(table["id"]) for table in tables.values()) > MOST_PIECES + 1:
        raise InputError(f"This link holds more than {MOST_PIECES:,} pieces, the limit.")
    if any(len(table) > MOST_COLUMNS for table in tables.values()):
        raise ValueError
    return [
        {"kind": kind} | {name: cells[min(row, len(cells) - 1)] for name, cells in table.items()}
        for kind, table in tables.items()
        for row in range(len(table["id"]))
    ]


def _unpack_event(
    names: dict[int, str],
    kind: str,
    about: Any = None,
    facts: Any = None,
    rolls: Any = (),
    tally: Any = None,
    secrecy: int = 0,
) -> Json:
    about = about or {}
    if tally:
        modifiers, total, need = tally
        modifiers = [{"label": label, "value": value} for label, value in modifiers]
        tally = {"modifiers": modifiers, "total": total, "need": need}
    return {
        "kind": kind,
        "about": about,
        "facts": {role: names[i] for role, i in about.items() if i in names} | (facts or {}),
        "rolls": [write_roll(*roll) for roll in rolls],
        "tally": tally,
        "secrecy": SECRECY_NAMES[secrecy],
    }
