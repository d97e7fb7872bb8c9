"""The two lines of text inside a link, and the way back from them to an ordinary document.

Pieces of one kind make a table, with a column for each field that any of them has changed. So
a field is named once, like values stand together, and nothing depends on the order of fields.
The first line is JSON, with all the words. The second has the columns of numbers and flags.
"""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import Any

from pyrules.encounter.events import Event
from pyrules.encounter.history import MOST_HANDOVERS, ROOT, Fight
from pyrules.encounter.play import MOST_PIECES
from pyrules.errors import InputError
from pyrules.fields import Json
from pyrules.formats.document import FORMAT, VERSION
from pyrules.formats.limits import MOST_EVENTS, compact, parse_json
from pyrules.formats.position import write_position
from pyrules.formats.steps import SECRECY_NAMES, write_roll

# Far more than any rule set needs. A short column stands for many values, so there must be a bound.
MOST_TABLES = MOST_COLUMNS = 100
# In the second line, this stands for the next column of the first.
_WORDS = "w"
_CELLS = {"": None, "t": True, "f": False}


def pack(fight: Fight) -> tuple[bytes, bytes]:
    """Of the history, only the prologue is packed."""
    pieces = write_position(fight.state)
    headings, words, numbers = [], [], []
    for kind in dict.fromkeys(piece["kind"] for piece in pieces):
        rows = [piece for piece in pieces if piece["kind"] == kind]
        fields = fight.state.rules.kinds[kind].record.fields
        used = [name for name in fields if name != "id" and any(name in row for row in rows)]
        headings.append(" ".join([kind, *used]))
        ids = [0, *(row["id"] for row in rows)]
        numbers.append(",".join(str(later - earlier) for earlier, later in pairwise(ids)))
        for column in (_column(rows, name) for name in used):
            if all(isinstance(value, int | None) for value in column):
                numbers.append(",".join(map(_cell, column)))
            else:
                numbers.append(_WORDS)
                words.append(column)
    names = {piece["id"]: piece["name"] for piece in pieces}
    first = [
        fight.state.rules.id,
        fight.audience,
        headings,
        words,
        [_pack_event(event, names) for event in fight.steps[ROOT].events],
    ]
    codes = [fight.id, fight.stamp, *(f"{h.stamp}{h.later}" for h in fight.handovers)]
    return f"{compact(first)}\n".encode(), ";".join([",".join(codes), *numbers]).encode()


def _column(rows: list[Json], name: str) -> list[Any]:
    """None is the default. The last value stands for all the rows that remain."""
    column = [row.get(name) for row in rows]
    while len(column) > 1 and column[-1] == column[-2]:
        column.pop()
    return column


def _cell(value: int | None) -> str:
    return next((cell for cell, meant in _CELLS.items() if meant is value), str(value))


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


def unpack(data: bytes) -> Json:
    """Only the layout is checked here. The gate checks the document."""
    first, _, second = data.partition(b"\n")
    parsed: Any = parse_json(first)
    try:
        ruleset, audience, headings, words, events = parsed
        if len(events) > MOST_EVENTS:
            raise InputError(f"This link holds more than {MOST_EVENTS:,} events, the limit.")
        codes, *numbers = second.decode().split(";", MOST_TABLES * MOST_COLUMNS)
        fight_id, stamp, *earlier = codes.split(",", MOST_HANDOVERS + 1)
        pieces = _pieces(headings[:MOST_TABLES], iter(words), iter(numbers))
        names = {piece["id"]: piece.get("name") for piece in pieces}
        events = [_unpack_event(names, *event) for event in events]
        history = {
            "cursor": ROOT,
            "handovers": [{"step": ROOT, "stamp": h[:8], "later": int(h[8:])} for h in earlier],
            "steps": [{"number": ROOT, "parent": ROOT, "stamp": stamp, "events": events}],
        }
    except InputError:
        raise
    except (TypeError, ValueError, LookupError, AttributeError, StopIteration):
        raise InputError("This link holds no encounter.") from None
    head = {"format": FORMAT, "version": VERSION, "ruleset": ruleset, "audience": audience}
    return head | {"id": fight_id, "pieces": pieces, "history": history}


def _pieces(headings: list[str], words: Iterator[Any], numbers: Iterator[str]) -> list[Json]:
    pieces: list[Json] = []
    for heading in headings:
        kind, *fields = heading.split(" ", MOST_COLUMNS)
        gaps = next(numbers)
        if len(pieces) + gaps.count(",") > MOST_PIECES:
            raise InputError(f"This link holds more than {MOST_PIECES:,} pieces, the limit.")
        rows: list[Json] = [{"kind": kind, "id": i} for i in accumulate(map(int, gaps.split(",")))]
        for name in fields:
            cells = next(numbers).split(",", len(rows) - 1)
            column = next(words) if cells == [_WORDS] else list(map(_value, cells))
            for index, row in enumerate(rows):
                if (value := column[min(index, len(column) - 1)]) is not None:
                    row[name] = value
        pieces += rows
    return pieces


def _value(cell: str) -> int | None:
    return _CELLS[cell] if cell in _CELLS else int(cell)


def _unpack_event(
    names: dict[int, Any],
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
