"""Whether a position makes sense, kept up through changes at the cost of the changes alone."""

from collections.abc import Iterator

from pyrules.encounter.decide import interruption
from pyrules.encounter.events import Change
from pyrules.encounter.geometry import Box
from pyrules.encounter.integrity import MOST_VEHICLES, broken_refs, is_solid
from pyrules.encounter.piece import Piece
from pyrules.encounter.play import MOST_PIECES
from pyrules.encounter.state import Encounter
from pyrules.encounter.table import CLOCK, PENDING, SETTINGS
from pyrules.encounter.terrain import Terrain
from pyrules.encounter.units import Placed, Vehicle
from pyrules.errors import InputError, RuleError

_FIXED_KINDS = {SETTINGS: "settings", CLOCK: "clock", PENDING: "pending"}
_FIXED_IDS = {kind: piece_id for piece_id, kind in _FIXED_KINDS.items()}
_CELL = 16
_Cell = tuple[int, int] | None


class Unsound(InputError):  # noqa: N818 - reads as what it is
    """`error` has its path from the piece at fault."""

    def __init__(self, piece: Piece, problem: str, *path: str | int) -> None:
        self.piece, self.error = piece, InputError(problem, path)
        super().__init__(f"would leave a fault in {piece.name} ({self.error})")


class Solids:
    """Solid pieces by the part of the board that they touch. The very large lie under None."""

    def __init__(self) -> None:
        self.boxes: dict[int, Box] = {}
        self._cells: dict[_Cell, set[int]] = {}

    def put(self, piece_id: int, box: Box | None) -> bool:
        """Return whether it now takes up room that it did not."""
        old = self.boxes.get(piece_id)
        if old == box:
            return False
        if old:
            del self.boxes[piece_id]
            for cell in _cells_of(old):
                self._cells[cell].discard(piece_id)
        if box:
            self.boxes[piece_id] = box
            for cell in _cells_of(box):
                self._cells.setdefault(cell, set()).add(piece_id)
        return box is not None

    def touching(self, box: Box) -> Iterator[int]:
        cells = _cells_of(box)
        near = [self._cells.get(cell, ()) for cell in (*cells, None)]
        for others in [self.boxes] if cells == [None] else near:
            yield from (other for other in others if box.overlaps(self.boxes[other]))


def _cells_of(box: Box) -> list[_Cell]:
    columns = range(box.west // _CELL, (box.east - 1) // _CELL + 1)
    rows = range(box.north // _CELL, (box.south - 1) // _CELL + 1)
    if len(columns) * len(rows) > _CELL:
        return [None]
    return [(column, row) for column in columns for row in rows]


class Survey:
    """Works on a private copy of a position, which unlike any other it changes in place."""

    def __init__(self, state: Encounter) -> None:
        self._state = Encounter(state.rules, {})
        self._pieces = self._state.pieces
        self._units, self._walls = Solids(), Solids()
        self._referrers: dict[int, set[int]] = {}
        self._vehicles = 0
        self._touched: set[int] = set()
        self._moved: set[int] = set()
        for piece in state.pieces.values():
            self._put(piece.id, None, piece)

    @property
    def paused(self) -> bool:
        return PENDING in self._pieces

    def trust(self) -> None:
        """Take the position as it now stands to be sound."""
        self._touched, self._moved = set(), set()

    def change(self, change: Change) -> None:
        """Make a change, if it starts from what is there."""
        piece_id, before, after = change
        old = self._pieces.get(piece_id)
        if (old is None) != (before is None):
            raise InputError(f"piece {piece_id} is {'already' if old else 'not'} there")
        if old and before:
            present = vars(old)
            for name, value in before.items():
                found = old.kind if name == "kind" else present.get(name)
                if found != value:
                    raise InputError(
                        f"does not match the {name[:40]} of {old.name}. If that was changed by"
                        ' hand, remove "history" to open the file as edited.'
                    )
        if after is None:
            if piece_id in (SETTINGS, CLOCK):
                raise InputError("removes the settings or the clock")
            new = None
        elif old:
            # To Python, true equals 1, so a match alone does not make a value good.
            old.record.some(before)
            new = old.but(**old.record.some(after))
        else:
            values = dict(after)
            new = self._state.rules.kinds[values.pop("kind")](**values)
        self._put(piece_id, old, new)

    def check(self) -> None:
        """Check all that has changed since the last check, and all that refers to it."""
        state, pieces, moved = self._state, self._pieces, self._moved
        ids = self._touched.union(*(self._referrers.get(i, ()) for i in self._touched))
        touched = [pieces[piece_id] for piece_id in sorted(ids) if piece_id in pieces]
        self.trust()
        for piece in touched:
            self._check_place_in_list(piece)
        for piece in touched:
            for name in broken_refs(state, piece):
                raise Unsound(piece, "names nothing that fits there", name)
        for piece in touched:
            try:
                piece.check(state)
            except InputError as error:
                raise Unsound(piece, error.problem, *error.path) from None
            if piece.id in moved and is_solid(piece):
                self._check_room(piece)

    def check_pending(self) -> None:
        if self.paused:
            try:
                interruption(Encounter.of(self._state.rules, self._pieces.values()))
            except RuleError as error:
                raise Unsound(self._pieces[PENDING], f"cannot go on ({error})", "action") from None

    def _check_place_in_list(self, piece: Piece) -> None:
        if _FIXED_KINDS.get(piece.id, piece.kind) != piece.kind:
            raise Unsound(piece, f"is kept for the {_FIXED_KINDS[piece.id]}", "id")
        if _FIXED_IDS.get(piece.kind, piece.id) != piece.id:
            raise Unsound(piece, f"must be {_FIXED_IDS[piece.kind]}", "id")
        if self._vehicles > MOST_VEHICLES and isinstance(piece, Vehicle):
            raise Unsound(piece, f"is one of more than {MOST_VEHICLES} vehicles, the limit")
        if len(self._pieces) - self.paused > MOST_PIECES:
            raise Unsound(piece, f"is one of more than {MOST_PIECES:,} pieces, the limit")

    def _check_room(self, piece: Piece) -> None:
        box = self._solids_like(piece).boxes[piece.id]
        # No wall `keeps_out` another, and a file may pile up thousands, so they are not searched.
        for solids in (self._units,) if isinstance(piece, Terrain) else (self._units, self._walls):
            for other in solids.touching(box):
                if other != piece.id:
                    raise Unsound(piece, f"is in the same place as {self._pieces[other].name}")

    def _solids_like(self, piece: Piece | None) -> Solids:
        return self._walls if isinstance(piece, Terrain) else self._units

    def _put(self, piece_id: int, old: Piece | None, new: Piece | None) -> None:
        roster = self._state.roster
        vars(self._state).pop("solids", None)
        if old is None or new is None:
            roster.by_class.clear()
            self._vehicles += isinstance(new, Vehicle) - isinstance(old, Vehicle)
        left, boarded = old and old.aboard, new and new.aboard
        if left != boarded:
            if old and left is not None:
                roster.by_carrier[old.aboard].remove(piece_id)
            if new and boarded is not None:
                roster.by_carrier.setdefault(new.aboard, []).append(piece_id)
        if new is None:
            del self._pieces[piece_id]
        else:
            self._pieces[piece_id] = new
            for name in new.refs:
                if (other := vars(new)[name]) is not None:
                    self._referrers.setdefault(other, set()).add(piece_id)
        box = new.box if isinstance(new, Placed) and is_solid(new) else None
        if self._solids_like(new or old).put(piece_id, box):
            self._moved.add(piece_id)
        self._touched.add(piece_id)
