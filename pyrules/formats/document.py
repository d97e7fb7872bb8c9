"""The one gate. Files, links, samples and browser saves all become a fight here, or not at all."""

from itertools import pairwise
from zlib import adler32, crc32

from pyrules.encounter.audience import GM, PLAYERS
from pyrules.encounter.events import Event
from pyrules.encounter.history import MOST_HANDOVERS, ROOT, Fight, Future, Handover, Step
from pyrules.encounter.play import Play
from pyrules.encounter.ruleset import RuleSet, find_ruleset
from pyrules.encounter.state import Encounter
from pyrules.encounter.turns import order
from pyrules.errors import InputError, RuleError
from pyrules.fields import Choice, Data, Flag, Json, Many, Maybe, Record, Text, Whole
from pyrules.formats.limits import MOST_EVENTS, Named, Plain, compact
from pyrules.formats.position import read_position, write_position
from pyrules.formats.retrace import retrace
from pyrules.formats.steps import STAMP, Code, read_step, step_number

FORMAT = "hard-turn"
BACKUP_FORMAT = "hard-turn-backup"
VERSION = 1
_OTHER_FILES = {
    BACKUP_FORMAT: "It is a backup of many encounters. Open it in the page.",
    "hard-turn-vehicles": "It is a file of vehicles. Import it from Add, under Your own.",
}

FUTURE = Record(
    {"tip": step_number("Its last step"), "label": Text("Its name", longest=2100)},
    "A line of play that was undone and left",
)
HANDOVER = Record(
    {
        "step": step_number("The step that holds it"),
        "stamp": STAMP,
        "later": Whole("How many of that step's events came after it", 0, low=0),
        "received": Flag("Whether it came from someone else", False),
    },
    "A position that was sent or received",
)
HISTORY = Record(
    {
        "cursor": step_number("The step that led to the present position"),
        "length": Maybe(step_number("How many steps there are")),
        "ahead": Many(step_number("What Redo would take, the next step last"), (), most=10**9),
        "futures": Many(FUTURE, (), most=10**9),
        "handovers": Many(HANDOVER, (), most=MOST_HANDOVERS),
        "steps": Many(Data("Steps"), fewest=1, most=10**9),
    },
    "How the position came about. Without it, the fight starts here",
)
DOCUMENT = Record(
    {
        "$schema": Text("For editors; Hard Turn ignores it", "", longest=2000),
        "format": Choice("What kind of file this is", {FORMAT: FORMAT}),
        "version": Whole("The version of the format", low=1, high=VERSION),
        "ruleset": Text("The rule set"),
        "id": Maybe(Code("Names the encounter in all its links and files", 12)),
        "audience": Choice("Whom it was made for", {GM: "GM", PLAYERS: "Players"}, GM),
        "pieces": Data("The present position"),
        "history": Maybe(HISTORY),
        "attachments": Named(Plain("What the page keeps beside the fight, such as a map")),
    }
)


class TooNew(RuleError):  # noqa: N818 - reads as what it is
    def __init__(self) -> None:
        super().__init__(
            "This was made by a newer version of Hard Turn. Reload the page, or update, to open it."
        )


def require_known_version(document: object) -> None:
    version = document.get("version") if isinstance(document, dict) else None
    if type(version) is int and version > VERSION:
        raise TooNew


def write_head(fight: Fight) -> Json:
    """All of a fight's document but its pieces, steps and attachments."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "ruleset": fight.state.rules.id,
        "id": fight.id,
        "audience": fight.audience,
        "history": {
            "cursor": fight.cursor,
            "length": fight.step_count,
            "ahead": fight.ahead,
            "futures": [future._asdict() for future in fight.futures],
            "handovers": [handover._asdict() for handover in fight.handovers],
        },
    }


def position_document(state: Encounter) -> Json:
    head = {"format": FORMAT, "version": VERSION, "ruleset": state.rules.id}
    return head | {"pieces": write_position(state)}


def read_fight(document: object, *, from_storage: bool = False) -> Fight:
    """Storage gives only the steps near the present, and has no limit on their number."""
    if not isinstance(document, dict) or not {"format", "pieces"} & document.keys():
        raise InputError("It is not a Hard Turn encounter.")
    for other, what in _OTHER_FILES.items():
        if document.get("format") == other:
            raise InputError(what)
    if document.get("format") == FORMAT:
        require_known_version(document)
    read = DOCUMENT.read(document)
    rules, history = find_ruleset(read["ruleset"]), read["history"]
    if history and not from_storage:
        _require_few_enough(history["steps"])
    state = read_position(rules, read["pieces"])
    fight = Fight.begin(state, () if history else _opening(state), read["id"] or _id_from(state))
    fight.audience, fight.attachments = read["audience"], read["attachments"]
    if history:
        try:
            fight.steps = read_steps(rules, history["steps"])
            _read_history(fight, history, whole=not from_storage)
            retrace(fight)
        except InputError as error:
            raise error.under("history") from None
    return fight


def read_steps(rules: RuleSet, entries: list[object]) -> dict[int, Step]:
    steps: dict[int, Step] = {}
    for index, entry in enumerate(entries):
        try:
            step = read_step(rules, entry)
            if step.number in steps:
                raise InputError("is also the number of an earlier step", ("number",))
            if step.number == ROOT and any(event.changes for event in step.events):
                raise InputError("must change nothing in the first step", ("events",))
        except InputError as error:
            raise error.under("steps", index) from None
        steps[step.number] = step
    return steps


def _opening(state: Encounter) -> tuple[Event, ...]:
    """The first lines of the log of a fight that is under way but has no history."""
    play = Play(state, None)
    if state.clock.round:
        for unit in order(state):
            if unit.initiative is not None:
                play.tell("initiative", unit=unit, total=unit.initiative)
        play.tell("round", round=state.clock.round)
        if state.active:
            play.tell("turn", unit=state.active)
    return tuple(play.events)


def _id_from(state: Encounter) -> str:
    """So that a file without an id is still known when it is opened again."""
    data = compact(position_document(state)).encode()
    return f"{crc32(data):08x}{adler32(data) & 0xFFFF:04x}"


def _require_few_enough(steps: list[object]) -> None:
    lists = (step.get("events") if isinstance(step, dict) else None for step in steps)
    events = sum(len(events) for events in lists if isinstance(events, list))
    if max(events, len(steps) - 1) > MOST_EVENTS:
        raise InputError(f"holds more than {MOST_EVENTS:,} events, the limit", ("history",))


def _read_history(fight: Fight, history: Json, *, whole: bool) -> None:
    steps = fight.steps
    count = history["length"] or len(steps)
    if whole and count != len(steps):
        raise InputError(f"must be {len(steps):,}, the number of steps", ("length",))
    for index, number in enumerate(steps):
        if number >= count or (whole and number != index):
            raise InputError(f"must be {index:,}", ("steps", index, "number"))
    fight.cursor, fight.step_count, fight.ahead = history["cursor"], count, list(history["ahead"])
    fight.futures = [Future(**future) for future in history["futures"]]
    fight.handovers = [Handover(**handover) for handover in history["handovers"]]
    if fight.cursor not in steps:
        raise InputError("names no step", ("cursor",))
    for number, parent in pairwise([*fight.ahead, fight.cursor]):
        if not parent < number < count or (number in steps and steps[number].parent != parent):
            raise InputError("must lead on from the cursor, step by step", ("ahead",))
    for name, field in (("futures", "tip"), ("handovers", "step")):
        for index, entry in enumerate(history[name]):
            if entry[field] >= count:
                raise InputError("names no step", (name, index, field))
