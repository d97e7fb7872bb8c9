"""The GM's hand on what is already there: changing, moving and removing it."""

from pyrules.encounter.aboard import come_down, step_off
from pyrules.encounter.action import Action, Plan
from pyrules.encounter.harm import disable
from pyrules.encounter.integrity import check_piece, require_room, tidy
from pyrules.encounter.piece import Piece, Ref
from pyrules.encounter.play import MOST_PIECES, Play
from pyrules.encounter.state import Encounter
from pyrules.encounter.table import FIRST_FREE_ID
from pyrules.encounter.turns import pass_turn
from pyrules.encounter.units import Person, Placed, Unit, Vehicle
from pyrules.errors import InputError, Refusal
from pyrules.fields import Choice, Data, Json, Many, Maybe, Record, Whole

IDS = Many(Whole("Piece", low=FIRST_FREE_ID), fewest=1, most=MOST_PIECES)


def read_edits(cls: type[Piece], values: object) -> Json:
    """Values as typed into a form. Fields that no form shows are the engine's own."""
    edits = cls.record.some(values, typed=True)
    for name in edits:
        if cls.record.fields[name].section is None and name != "aboard":
            raise InputError("cannot be set by hand", (name,))
    return edits


def spell_side(state: Encounter, side: str) -> str:
    """Someone who types "red" means the side called "Red"."""
    known = (unit.side for unit in state.every(Unit))
    return next((name for name in known if name.casefold() == side.casefold()), side)


def fill_empty_seat(play: Play, person: Piece) -> None:
    vehicle = play.state.maybe(person.aboard, Vehicle)
    if vehicle and vehicle.pilot is None and isinstance(person, Person):
        seated = person.acts and person.station == "controls"
        if seated and play.state.is_crew(person):
            play.change(vehicle, pilot=person.id)


def _shown(state: Encounter, piece: Piece, name: str) -> str:
    field, value = piece.record.fields[name], vars(piece)[name]
    field = field.inner if isinstance(field, Maybe) else field
    if isinstance(field, Choice) and value is not None:
        return field.choices[value]
    if isinstance(field, Ref) and value is not None:
        return state.pieces[value].name
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = ", ".join(map(str, value)) if isinstance(value, tuple) else value
    return "none" if text in (None, "") else str(text)


class Edit(Action):
    id = "edit"
    label = "Edit"
    subject = Piece
    by_gm = True
    listed = False
    inputs = Record({"values": Data("Values")})

    def plan(self, state: Encounter, piece: Piece, values: object) -> Plan:
        edits = read_edits(type(piece), values)
        if piece.id != state.settings.id and piece.id < FIRST_FREE_ID:
            raise Refusal("That cannot be edited.")
        if "side" in edits and edits["side"].casefold() != vars(piece)["side"].casefold():
            edits["side"] = spell_side(state, edits["side"])
        edits = {name: value for name, value in edits.items() if vars(piece)[name] != value}
        if not edits:
            return Plan(lambda _: None)
        edited = piece.but(**edits)
        check_piece(state, edited)
        return Plan(lambda play: self._run(play, piece, edited, edits))

    def _run(self, play: Play, piece: Piece, edited: Piece, edits: Json) -> None:
        state = play.state
        if isinstance(piece, Person) and piece.aboard is not None and edited.aboard is None:
            come_down(play, step_off(play, piece))
        play.change(piece, **edits)
        if isinstance(piece, Vehicle) and "side" in edits:
            for person in filter(state.is_crew, state.carried(piece, Person)):
                play.change(person, side=edits["side"])
        tidy(play)
        fill_empty_seat(play, edited)
        state.rules.edited(play, piece, play.now(piece))
        if isinstance(piece, Placed):
            require_room(play.state, play.now(piece))
        self._tell(play, state, piece, edited, edits)
        if isinstance(piece, Unit) and piece.hp and edits.get("hp") == 0:
            disable(play, play.now(piece), "gm")

    def _tell(self, play: Play, state: Encounter, old: Piece, new: Piece, edits: Json) -> None:
        fields = old.record.fields
        words = (
            f"{fields[name].label} {_shown(state, old, name)} → {_shown(state, new, name)}"
            for name in edits
        )
        # Every piece that the words name has a say in who may read them.
        named = {
            f"{when}_{name}": state.pieces[vars(version)[name]]
            for when, version in (("old", old), ("new", new))
            for name in edits
            if name in old.refs and vars(version)[name] is not None
        }
        play.tell("edited", unit=new, was=old, edits="; ".join(words), **named)


class Place(Action):
    id = "place"
    label = "Move by hand"
    by_gm = True
    inputs = Record({"units": IDS, "dx": Whole("Across"), "dy": Whole("Down")})

    def plan(self, state: Encounter, unit: None, units: tuple[int, ...], dx: int, dy: int) -> Plan:
        pieces = [state.get(piece_id, Placed) for piece_id in dict.fromkeys(units)]
        pieces = [piece for piece in pieces if piece.aboard is None]
        if not pieces or not (dx or dy):
            raise Refusal("Nothing was moved.")

        def run(play: Play) -> None:
            for piece in pieces:
                play.change(piece, x=piece.x + dx, y=piece.y + dy)
                play.tell("placed", unit=piece)
            for piece in pieces:
                state.rules.edited(play, piece, play.now(piece))
                require_room(play.state, play.now(piece))

        return Plan(run)


class Remove(Action):
    id = "remove"
    label = "Remove"
    by_gm = True
    inputs = Record({"pieces": IDS})

    def plan(self, state: Encounter, unit: None, pieces: tuple[int, ...]) -> Plan:
        doomed = {piece_id: state.get(piece_id, Piece) for piece_id in pieces}

        def run(play: Play) -> None:
            for piece in doomed.values():
                if piece.id in play.state.pieces:
                    _remove(play, play.now(piece))
            if state.clock.active is not None and play.state.clock.active is None:
                pass_turn(play)

        return Plan(run)


def _remove(play: Play, piece: Piece) -> None:
    """A vehicle's crew go with it. Anyone else aboard is set down unharmed."""
    aboard = play.state.carried(piece, Person)
    crew = [person for person in aboard if play.state.is_crew(person)]
    riders = [step_off(play, person) for person in aboard if person not in crew]
    play.tell("removed", unit=piece)
    for gone in (*crew, piece):
        play.remove(gone)
    tidy(play)
    for rider in riders:
        come_down(play, rider)
        play.tell("set_down", unit=rider)


ACTIONS = (Edit(), Place(), Remove())
