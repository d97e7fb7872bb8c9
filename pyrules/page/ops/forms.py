"""Editors for pieces, made from their fields."""

from pyrules.encounter.actions.mustering import addable_kind, essentials_of, numbered
from pyrules.encounter.piece import Piece, Ref
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit
from pyrules.errors import InputError
from pyrules.fields import Json, Record
from pyrules.page.desk import Desk
from pyrules.page.offers import choices_for

ESSENTIALS = "Its pilot and gun"
FIRST_SECTIONS = ("", "Aboard", "Defence", "Movement", ESSENTIALS, "Skills")
LAST_SECTIONS = ("Crew", "Place", "Secrets", "State", "This turn")
# These describe a fight in progress, and would only clutter the form of something new.
IN_PLAY_SECTIONS = ("Crew", "State", "This turn")
FIRST_SIDES = ("Red", "Blue")


def form(desk: Desk, piece: int | None = None, kind: str = "", aboard: int | None = None) -> Json:
    desk.require_playable()
    state = desk.state
    shown = _draft(state, kind, aboard) if piece is None else state.get(piece, Piece)
    skipped = (None, *(IN_PLAY_SECTIONS if piece is None else ()))
    fields = [
        field.describe()
        | {"name": name, "value": vars(shown)[name]}
        | ({"choices": choices_for(state, field, shown)} if isinstance(field, Ref) else {})
        for name, field in shown.record.fields.items()
        if field.section not in skipped
    ]
    if piece is None:
        fields += _essentials(state, shown)
    parts = [_parts(state, shown, kind) for kind in shown.part_kinds]
    return {
        "piece": piece,
        "kind": shown.kind,
        "title": f"New {shown.label.lower()}" if piece is None else shown.name,
        "fields": sorted(fields, key=lambda field: _place_of(field["section"])),
        "parts": parts,
    }


def check(desk: Desk, kind: str, values: Json, changed: str = "") -> Json:
    cls = desk.state.rules.kinds[kind]
    read: Json = {}
    problems = {}
    record = Record({**cls.record.fields, **essentials_of(desk.state, cls).fields})
    for name, value in values.items():
        try:
            read |= record.some({name: value}, typed=True)
        except InputError as error:
            problems[name] = error.problem
    follows = cls.follows(changed, cls.record.defaults | read) if changed in read else {}
    draft = cls(**read | follows)
    if not problems:
        try:
            draft.check(desk.state)
        except InputError as error:
            problems[str(error.path[0])] = error.problem
    return {"problems": problems, "follows": follows, "note": draft.note()}


def _essentials(state: Encounter, draft: Piece) -> list[Json]:
    starting = {f"{p['kind']}.{name}": v for p in draft.starter_parts() for name, v in p.items()}
    return [
        field | {"section": ESSENTIALS, "value": starting.get(field["name"], field["value"])}
        for field in essentials_of(state, type(draft)).form()
    ]


def _place_of(section: str) -> tuple[int, str]:
    if section in FIRST_SECTIONS:
        return FIRST_SECTIONS.index(section) - len(FIRST_SECTIONS), ""
    return (LAST_SECTIONS.index(section) + 1, "") if section in LAST_SECTIONS else (0, section)


def _parts(state: Encounter, carrier: Piece, kind: str) -> Json:
    pieces = [piece for piece in state.carried(carrier, Piece) if piece.kind == kind]
    listed = [{"id": piece.id, "name": piece.name} for piece in pieces]
    return {"kind": kind, "label": state.rules.kinds[kind].label, "pieces": listed}


def _draft(state: Encounter, kind: str, aboard: int | None) -> Piece:
    cls, settings = addable_kind(state, kind), state.settings
    guesses: Json = {"x": settings.columns // 2, "y": settings.rows // 2, "aboard": aboard}
    carrier = state.maybe(aboard, Unit)
    guesses["side"] = carrier.side if carrier else _smallest_side(state)
    known = {name: value for name, value in guesses.items() if name in cls.record.fields}
    return cls(id=state.free_id, name=numbered(state, cls.label), **known)


def _smallest_side(state: Encounter) -> str:
    sides = [unit.side for unit in state.every(Unit) if unit.side and unit.aboard is None]
    if len(set(sides)) < len(FIRST_SIDES):
        return next(side for side in FIRST_SIDES if side not in sides)
    return min(sides, key=sides.count)
