"""Steps and their events as JSON, each checked by itself."""

import re
from typing import Any

from pyrules.encounter.events import OPEN, SECRET, VEILED, Change, Event, Roll, Tally
from pyrules.encounter.history import Step
from pyrules.encounter.ruleset import RuleSet
from pyrules.errors import InputError
from pyrules.fields import Choice, Data, Field, Flag, Json, Many, Maybe, Record, Text, Whole
from pyrules.formats.limits import MOST_EVENTS, MOST_VALUES, Named, Plain, require_plain
from pyrules.formats.position import read_piece, without_defaults

SECRECY_NAMES = {OPEN: "open", VEILED: "veiled", SECRET: "secret"}
_SECRECIES = {name: secrecy for secrecy, name in SECRECY_NAMES.items()}
_HEX = re.compile("[0-9a-f]*")


class Code(Field[str]):
    def __init__(self, label: str, digits: int) -> None:
        super().__init__(label)
        self.digits = digits

    def read(self, value: object) -> str:
        if not (isinstance(value, str) and len(value) == self.digits and _HEX.fullmatch(value)):
            raise InputError(f"must be {self.digits} characters from 0-9 and a-f")
        return value


def step_number(label: str) -> Whole:
    return Whole(label, low=0, high=10**9)


def _amount(label: str) -> Whole:
    return Whole(label, low=-(10**15), high=10**15)


def _words(label: str) -> Text:
    return Text(label, "", longest=2000)


STAMP = Code("The name of a position", 8)
PIECE_ID = Whole("The id of a piece", low=0)
CHANGE = Record(
    {
        "piece": PIECE_ID,
        "before": Data("The fields as they were; null if the piece is new", None),
        "after": Data("The fields as they became; null if the piece is removed", None),
    },
    "A change to one piece",
)
ROLL = Record(
    {
        "label": _words("What it was for"),
        "count": _amount("How many dice"),
        "sides": _amount("Their sides"),
        "faces": Many(_amount("Each face, or only their sum"), most=MOST_EVENTS),
        "note": _words("A remark on them"),
    },
    "Dice as they fell",
)
TALLY = Record(
    {
        "modifiers": Many(Record({"label": _words("Its cause"), "value": _amount("Its size")}), ()),
        "total": _amount("The total"),
        "need": _words("What it had to reach"),
    },
    "How a check added up",
)
EVENT = Record(
    {
        "kind": Text("Picks the wording"),
        "facts": Named(Plain("What fills in the wording")),
        "about": Named(PIECE_ID),
        "changes": Many(CHANGE, (), most=MOST_VALUES),
        "rolls": Many(ROLL, (), most=MOST_EVENTS),
        "tally": Maybe(TALLY),
        "secrecy": Choice("Who may see it", {name: name for name in _SECRECIES}, "open"),
    },
    "Something that happened",
)
STEP = Record(
    {
        "number": step_number("Its place in the list"),
        "parent": step_number("The step before it"),
        "stamp": STAMP,
        "label": _words("The action"),
        "paused": Flag("Whether it ends on a question", False),
        "events": Many(EVENT, (), most=MOST_EVENTS),
    },
    "One action, or the part of one up to a question",
)


def write_step(rules: RuleSet, step: Step) -> Json:
    written: Json = {"number": step.number, "parent": step.parent, "stamp": step.stamp}
    events = [write_event(rules, event) for event in step.events]
    return written | _filled(label=step.label, paused=step.paused, events=events)


def write_event(rules: RuleSet, event: Event) -> Json:
    tally = event.tally and {
        "modifiers": [{"label": label, "value": value} for label, value in event.tally.modifiers],
        "total": event.tally.total,
        "need": event.tally.need,
    }
    return _filled(
        kind=event.kind,
        facts=event.facts,
        about=event.about,
        changes=[_write_change(rules, change) for change in event.changes],
        rolls=[write_roll(*roll) for roll in event.rolls],
        tally=tally,
        secrecy=event.secrecy and SECRECY_NAMES[event.secrecy],
    )


def write_roll(label: str, count: int, sides: int, faces: object, note: str = "") -> Json:
    return {"label": label, "count": count, "sides": sides, "faces": faces} | _filled(note=note)


def _filled(**values: object) -> Json:
    return {name: value for name, value in values.items() if value}


def _write_change(rules: RuleSet, change: Change) -> Json:
    piece, before, after = change
    if before is None and after:
        after = without_defaults(rules.kinds[after["kind"]], after)
    elif after is None and before:
        before = without_defaults(rules.kinds[before["kind"]], before)
    return {"piece": piece, "before": before, "after": after}


def read_step(rules: RuleSet, entry: object) -> Step:
    step = STEP.read(entry)
    if step["parent"] >= max(step["number"], 1):
        raise InputError("must be an earlier step", ("parent",))
    events: list[Event] = []
    try:
        for event in step["events"]:
            events.append(_event(rules, event))
    except InputError as error:
        raise error.under("events", len(events)) from None
    step["events"] = tuple(events)
    return Step(**step)


def _event(rules: RuleSet, event: Json) -> Event:
    kind, facts, tally = event["kind"], event["facts"], event["tally"]
    if kind not in rules.wording:
        raise InputError(f"is no event of {rules.title}", ("kind",))
    try:
        rules.wording[kind].text.format_map(facts)
    except KeyError as lacking:
        raise InputError("is missing", ("facts", lacking.args[0])) from None
    except (ValueError, TypeError):
        raise InputError("do not fit the wording of this event", ("facts",)) from None
    changes: list[Change] = []
    try:
        for change in event["changes"]:
            changes.append(_change(rules, **change))
    except InputError as error:
        raise error.under("changes", len(changes)) from None
    rolls = tuple(Roll(*roll.values()) for roll in event["rolls"])
    if tally:
        modifiers = tuple((each["label"], each["value"]) for each in tally["modifiers"])
        tally = Tally(modifiers, tally["total"], tally["need"])
    secrecy = _SECRECIES[event["secrecy"]]
    return Event(kind, facts, event["about"], tuple(changes), rolls, tally, secrecy)


def _change(rules: RuleSet, piece: int, before: object, after: object) -> Change:
    if before is None:
        return Change(piece, None, _whole_piece(rules, piece, after, "after"))
    if after is None:
        return Change(piece, _whole_piece(rules, piece, before, "before"), None)
    if not (isinstance(before, dict) and isinstance(after, dict) and before.keys() == after.keys()):
        raise InputError("must name the same fields before and after")
    if "id" in after or "kind" in after:
        raise InputError("must not change an id or a kind")
    return Change(piece, _with_tuples(before), _with_tuples(after))


def _whole_piece(rules: RuleSet, piece_id: int, entry: object, side: str) -> Json:
    try:
        piece = read_piece(rules, entry)
    except InputError as error:
        raise error.under(side) from None
    if piece.id != piece_id:
        raise InputError(f"must be {piece_id}", (side, "id"))
    return piece.to_json()


def _with_tuples(values: Json) -> Json:
    """A piece holds its lists as tuples."""
    return {name: _frozen(v) if type(v) is list else v for name, v in values.items()}


def _frozen(entries: list[Any]) -> tuple[Any, ...]:
    require_plain(entries)
    return tuple(_frozen(entry) if type(entry) is list else entry for entry in entries)
