"""Bringing new things into an encounter: from a form, or as copies of a whole vehicle."""

from itertools import count

from pyrules.encounter.action import Action, Plan
from pyrules.encounter.actions.editing import fill_empty_seat, read_edits, spell_side
from pyrules.encounter.integrity import MOST_VEHICLES, check_piece, is_solid
from pyrules.encounter.piece import Piece
from pyrules.encounter.play import MOST_PIECES, Play
from pyrules.encounter.space import nearest_room
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Grapple, Person, Placed, Unit, Vehicle
from pyrules.errors import InputError, Refusal
from pyrules.fields import Choice, Data, Flag, Json, Many, Maybe, Record, Text, Whole


def addable_kind(state: Encounter, kind: object) -> type[Piece]:
    kinds = state.rules.kinds.values()
    parts = {part for cls in kinds for part in cls.part_kinds} | {"grapple"}
    return _one_of([cls for cls in kinds if cls.addable or cls.kind in parts], kind)


def _one_of(classes: list[type[Piece]], kind: object) -> type[Piece]:
    by_kind = {cls.kind: cls for cls in classes}
    try:
        return by_kind[Choice("Kind", dict.fromkeys(by_kind, "")).read(kind)]
    except InputError as error:
        raise error.under("kind") from None


def essentials_of(state: Encounter, cls: type[Piece]) -> Record:
    """The main figures of the parts that a new piece comes with, named as "kind.field"."""
    parts = [state.rules.kinds[part["kind"]] for part in cls(name="").starter_parts()]
    return Record({f"{p.kind}.{n}": p.record.fields[n] for p in parts for n in p.essentials})


def numbered(state: Encounter, name: str, *, always: bool = False) -> str:
    """A name that nothing on the board has yet."""
    taken = {piece.name for piece in state.every(Placed)}
    names = (f"{name[:74]} {number}" for number in count(1 if always else 2))
    return next(n for n in names if n not in taken) if always or name in taken else name


def bundle_of(state: Encounter, unit: Unit) -> list[Json]:
    """A unit with its crew and weapons, free of this encounter, for `muster` to bring back."""
    crew = [person for person in state.carried(unit, Person) if state.is_crew(person)]
    gear = [
        part
        for carrier in (unit, *crew)
        for part in state.carried(carrier, Piece)
        if not isinstance(part, Person | Grapple)
    ]
    pieces = [unit, *crew, *gear]
    ids = {piece.id for piece in pieces}
    return [
        piece.to_json()
        | {name: None for name in piece.refs if vars(piece)[name] not in ids}
        | {name: piece.record.defaults[name] for name in (*piece.each_round, *piece.each_fight)}
        for piece in pieces
    ]


def read_bundle(state: Encounter, bundle: object) -> list[Piece]:
    """Check a bundle: a unit first, then what is aboard it, with ids that only it uses."""
    pieces: list[Piece] = []
    kinds = state.rules.kinds.values()
    portable = [cls for cls in kinds if issubclass(cls, Unit) or "aboard" in cls.refs]
    for values in Many(Data("Piece"), fewest=1, most=MOST_PIECES).read(bundle):
        try:
            fields = dict(values) if isinstance(values, dict) else {}
            cls = _one_of(portable, fields.pop("kind", None))
            pieces.append(cls(**cls.record.read(fields)))
        except InputError as error:
            raise error.under(len(pieces)) from None
    alone = Encounter(state.rules, {piece.id: piece for piece in pieces})
    if len(alone.pieces) < len(pieces):
        raise InputError("two pieces have the same id")
    for index, piece in enumerate(pieces):
        try:
            if (piece.aboard is None) != (index == 0) or not isinstance(pieces[0], Unit):
                raise InputError("one unit must come first, and all else be aboard", ("aboard",))
            check_piece(alone, piece)
        except InputError as error:
            raise error.under(index) from None
    return pieces


def _bring_in(play: Play, piece: Piece) -> Piece:
    state = play.state
    if isinstance(piece, Vehicle) and len(state.every(Vehicle)) >= MOST_VEHICLES:
        raise Refusal(f"An encounter holds {MOST_VEHICLES} vehicles at most.")
    if isinstance(piece, Placed) and is_solid(piece):
        x, y = nearest_room(state, piece)
        piece = piece.but(x=x, y=y)
    return play.add(piece)


class Add(Action):
    id = "add"
    label = "Add"
    by_gm = True
    inputs = Record(
        {"kind": Text("Kind"), "values": Data("Values"), "aboard": Maybe(Whole("Aboard"))}
    )

    def plan(
        self, state: Encounter, unit: None, kind: str, values: object, aboard: int | None
    ) -> Plan:
        cls = addable_kind(state, kind)
        given: Json = {"name": cls.label} | ({} if aboard is None else {"aboard": aboard})
        essentials, for_parts = essentials_of(state, cls), {}
        if isinstance(values, dict):
            for_parts = {name: v for name, v in values.items() if name in essentials.fields}
            values = {name: v for name, v in values.items() if name not in for_parts}
        given |= read_edits(cls, values)
        for_parts = essentials.some(for_parts, typed=True)
        if "side" in given:
            given["side"] = spell_side(state, given["side"])
        if "max_hp" in given:
            given.setdefault("hp", given["max_hp"])
        piece = cls(**cls.record.read(given | {"id": state.free_id}))
        check_piece(state, piece)

        def run(play: Play) -> None:
            added = _bring_in(play, piece)
            fill_empty_seat(play, added)
            for part in added.starter_parts():
                part_class = state.rules.kinds[part.pop("kind")]
                for name in part_class.essentials:
                    if (key := f"{part_class.kind}.{name}") in for_parts:
                        part[name] = for_parts[key]
                new = part_class(id=play.state.free_id, aboard=added.id, **part)
                fill_empty_seat(play, play.add(new))
            state.rules.edited(play, None, play.now(added))
            play.tell("added", unit=added)

        return Plan(run)


class Muster(Action):
    id = "muster"
    label = "Add"
    by_gm = True
    inputs = Record(
        {
            "bundle": Data("Vehicle"),
            "copies": Whole("How many", 1, low=1, high=MOST_VEHICLES),
            "numbered": Flag("Number it, even if it is the only one", False),
            "side": Maybe(Text("Side", longest=40)),
            "x": Whole("Column", 0),
            "y": Whole("Row", 0),
            "heading": Maybe(Whole("Heading", low=0, high=315, step=45)),
        }
    )

    def plan(
        self, state: Encounter, unit: None, bundle: object, copies: int, **place: int | str | None
    ) -> Plan:
        pieces = read_bundle(state, bundle)
        side, numbering = place.pop("side"), bool(place.pop("numbered")) or copies > 1
        side = spell_side(state, str(vars(pieces[0])["side"] if side is None else side))
        given = {name: value for name, value in place.items() if value is not None}
        pieces[0] = pieces[0].but(**given)

        def run(play: Play) -> None:
            for _ in range(copies):
                self._copy(play, pieces, side, numbering=numbering)

        return Plan(run)

    def _copy(self, play: Play, pieces: list[Piece], side: str, *, numbering: bool) -> None:
        ids = {piece.id: play.state.free_id + index for index, piece in enumerate(pieces)}
        name = numbered(play.state, pieces[0].name, always=numbering)
        number = name.removeprefix(pieces[0].name[:74]) if name != pieces[0].name else ""
        copies = []
        for piece in pieces:
            changes: Json = {ref: ids.get(vars(piece)[ref]) for ref in piece.refs}
            if isinstance(piece, Unit):
                changes |= {"side": side, "name": piece.name[: 80 - len(number)] + number}
            copies.append(piece.but(id=ids[piece.id], **changes))
        _bring_in(play, copies[0].but(name=name))
        for part in copies[1:]:
            play.add(part)
        play.state.rules.edited(play, None, play.now(copies[0]))
        play.tell("added", unit=play.now(copies[0]))


ACTIONS = (Add(), Muster())
