"""A position as a list of pieces. A field that is left out has its default."""

from pyrules.encounter.piece import Piece
from pyrules.encounter.play import MOST_PIECES
from pyrules.encounter.ruleset import RuleSet
from pyrules.encounter.state import Encounter
from pyrules.encounter.table import CLOCK, SETTINGS, Pending
from pyrules.errors import InputError
from pyrules.fields import Data, Json, Many
from pyrules.formats.limits import require_plain
from pyrules.formats.survey import Survey, Unsound

# A waiting action is a piece too, and may come on top of a full board.
PIECES = Many(Data("Pieces"), most=MOST_PIECES + 1)


def write_piece(piece: Piece) -> Json:
    return without_defaults(type(piece), vars(piece))


def without_defaults(cls: type[Piece], values: Json) -> Json:
    defaults = cls.record.defaults
    return {"kind": cls.kind} | {
        name: value for name, default in defaults.items() if (value := values[name]) != default
    }


def write_position(state: Encounter) -> list[Json]:
    return [write_piece(piece) for piece in state.pieces.values()]


def read_piece(rules: RuleSet, entry: object) -> Piece:
    """One piece, with each value checked by itself."""
    if not isinstance(entry, dict):
        raise InputError("must be an object with named fields")
    values = dict(entry)
    kind = values.pop("kind", None)
    if not isinstance(kind, str) or kind not in rules.kinds:
        raise InputError(f"must be one of {', '.join(rules.kinds)}", ("kind",))
    cls = rules.kinds[kind]
    piece = cls(**cls.record.read(values))
    if isinstance(piece, Pending):
        require_plain(values)
    return piece


def read_position(rules: RuleSet, entries: object) -> Encounter:
    pieces: dict[int, Piece] = {}
    try:
        for index, entry in enumerate(PIECES.read(entries)):
            try:
                piece = read_piece(rules, entry)
                if piece.id in pieces:
                    raise InputError(f"is also the id of {pieces[piece.id].name}", ("id",))
            except InputError as error:
                raise error.under(index) from None
            pieces[piece.id] = piece
        if SETTINGS not in pieces or CLOCK not in pieces:
            raise InputError(f"must have the settings (id {SETTINGS}) and the clock (id {CLOCK})")
        state = Encounter.of(rules, pieces.values())
        try:
            survey = Survey(state)
            survey.check()
            survey.check_pending()
        except Unsound as unsound:
            raise unsound.error.under(list(pieces).index(unsound.piece.id)) from None
    except InputError as error:
        raise error.under("pieces") from None
    return state
