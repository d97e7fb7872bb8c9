"""Opening a link or a file: first it is read, then it is placed among the stored fights."""

from binascii import a2b_base64

from pyrules.encounter.history import Fight, StepNotLoaded
from pyrules.errors import RuleError
from pyrules.fields import Json
from pyrules.formats import arrival as lineage
from pyrules.formats.backup import is_backup, read_backup
from pyrules.formats.document import read_fight
from pyrules.formats.limits import parse_json
from pyrules.formats.link import read_link
from pyrules.page.desk import Desk
from pyrules.page.saver import Saver, read_stored


def link(desk: Desk, text: str) -> Json:
    desk.arrivals = [read_link(text)]
    return _identity(desk.arrivals[0])


def file(desk: Desk, base64: str) -> Json:
    """A backup is checked whole, and gives what to store for each of its fights."""
    document = parse_json(a2b_base64(base64))
    if is_backup(document):
        backup = read_backup(document)
        fights = [{"save": Saver(f).news(), "deleted": deleted} for f, deleted in backup.fights]
        return {"backup": {"fights": fights, "vehicles": backup.vehicles, "faults": backup.faults}}
    desk.arrivals = [read_fight(document)]
    return _identity(desk.arrivals[0])


def _identity(fight: Fight) -> Json:
    return {"id": fight.id, "audience": fight.audience}


def place(desk: Desk, relatives: list[Json], *, from_file: bool = False) -> Json:
    """`relatives` are the stored fights of the same id and audience, each a `key` and `stored`.

    The relation "unsure" asks for them again with all their steps.
    """
    (arrival,) = desk.arrivals
    known = {}
    for relative in relatives:
        try:
            known[relative["key"]] = read_stored(relative["stored"])
        except RuleError:
            continue  # It is left as it is, and the arrival is kept beside it.
    try:
        placed = _place(desk, known, arrival, from_file=from_file)
    except StepNotLoaded:
        return {"relation": "unsure"}
    desk.arrivals = []
    return placed


def _place(desk: Desk, known: dict[str, Fight], arrival: Fight, *, from_file: bool) -> Json:
    for key, fight in known.items():
        if lineage.is_same(fight, arrival) and not lineage.brings_more_history(fight, arrival):
            _reopen(desk, key, fight, arrival)
            return {"relation": "same"}
    for key, fight in known.items():
        if lineage.is_later(fight, arrival):
            _reopen(desk, key, fight, arrival)
            lineage.carry_forward(fight, arrival)
            return {"relation": "later"}
    for key, fight in known.items():
        step = lineage.find_position(fight, arrival)
        if step is not None and not lineage.brings_more_history(fight, arrival):
            _reopen(desk, key, fight, arrival)
            # Someone who picks a file wants to see it. A link is often clicked again by chance.
            if not from_file:
                return {"relation": "earlier", "other": step}
            latest = fight.cursor
            fight.go_to(step)
            return {"relation": "returned", "other": latest}
    arrival.hand_over(received=True)
    desk.open(arrival)
    return {"relation": "beside" if known else "new"}


def _reopen(desk: Desk, key: str, fight: Fight, arrival: Fight) -> None:
    fight.attachments = arrival.attachments
    desk.open(fight, Saver(fight, key, keep=False))
