"""The position: every piece by its id, and questions about how they relate."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar, cast

from pyrules.encounter.geometry import Box, distance
from pyrules.encounter.piece import Piece
from pyrules.encounter.table import (
    CLOCK,
    FIRST_FREE_ID,
    PENDING,
    SETTINGS,
    Clock,
    Pending,
    Settings,
)
from pyrules.encounter.terrain import Terrain
from pyrules.encounter.units import Grapple, Person, Placed, Unit
from pyrules.errors import Refusal

if TYPE_CHECKING:
    from pyrules.encounter.ruleset import RuleSet

P = TypeVar("P", bound=Piece)


class Roster:
    """Which ids are of which class and aboard what. It outlasts changes to other fields."""

    def __init__(self, pieces: dict[int, Piece]) -> None:
        self.by_class: dict[type, list[int]] = {}
        self.by_carrier: dict[int, list[int]] = {}
        for piece in pieces.values():
            if piece.aboard is not None:
                self.by_carrier.setdefault(piece.aboard, []).append(piece.id)


class Encounter:
    """Immutable. `pieces` is in order of id, so that equal positions play alike."""

    def __init__(
        self, rules: RuleSet, pieces: dict[int, Piece], roster: Roster | None = None
    ) -> None:
        self.rules = rules
        self.pieces = pieces
        self.roster = roster or Roster(pieces)

    @classmethod
    def of(cls, rules: RuleSet, pieces: Iterable[Piece]) -> Encounter:
        return cls(rules, {piece.id: piece for piece in sorted(pieces, key=lambda p: p.id)})

    @classmethod
    def empty(cls, rules: RuleSet, name: str) -> Encounter:
        settings = rules.kinds["settings"](id=SETTINGS, name=name)
        return cls.of(rules, [settings, rules.kinds["clock"](id=CLOCK, name="Clock")])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Encounter) and (self.rules, self.pieces) == (
            other.rules,
            other.pieces,
        )

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        return f"Encounter({self.rules.id}, {list(self.pieces.values())})"

    @property
    def settings(self) -> Settings:
        return cast("Settings", self.pieces[SETTINGS])

    @property
    def clock(self) -> Clock:
        return cast("Clock", self.pieces[CLOCK])

    @property
    def pending(self) -> Pending | None:
        return cast("Pending | None", self.pieces.get(PENDING))

    @property
    def active(self) -> Unit | None:
        return self.maybe(self.clock.active, Unit)

    @property
    def free_id(self) -> int:
        return max(FIRST_FREE_ID, next(reversed(self.pieces)) + 1)

    def maybe(self, piece_id: int | None, cls: type[P]) -> P | None:
        piece = None if piece_id is None else self.pieces.get(piece_id)
        return piece if isinstance(piece, cls) else None

    def get(self, piece_id: int | None, cls: type[P]) -> P:
        piece = self.maybe(piece_id, cls)
        if piece is None:
            raise Refusal("That is not in this encounter.")
        return piece

    def every(self, cls: type[P]) -> list[P]:
        pieces: dict[int, Any] = self.pieces
        ids = self.roster.by_class.get(cls)
        if ids is None:
            ids = [piece.id for piece in pieces.values() if isinstance(piece, cls)]
            self.roster.by_class[cls] = ids
        return [pieces[piece_id] for piece_id in ids]

    def carried(self, carrier: Piece, cls: type[P]) -> list[P]:
        """The people, weapons or grapples that are directly on something."""
        pieces = self.pieces
        ids = self.roster.by_carrier.get(carrier.id, ())
        return [piece for piece_id in ids if isinstance(piece := pieces[piece_id], cls)]

    def load_of(self, carrier: Piece) -> list[Piece]:
        """All that is on something, and on those in turn."""
        direct = self.carried(carrier, Piece)
        return direct + [part for piece in direct for part in self.load_of(piece)]

    def grapples_on(self, unit: Unit) -> list[Grapple]:
        return self.carried(unit, Grapple)

    def hull(self, unit: Unit) -> Unit:
        """What stands on the board for a unit: its vehicle, or itself."""
        return unit if unit.aboard is None else cast("Unit", self.pieces[unit.aboard])

    def is_crew(self, unit: Unit) -> bool:
        """Ruling: whoever is aboard a vehicle of his own side acts on its initiative."""
        return (
            isinstance(unit, Person)
            and unit.aboard is not None
            and (self.hull(unit).side == unit.side)
        )

    def has_fled(self, unit: Unit) -> bool:
        hull, settings = self.hull(unit), self.settings
        return not (-hull.span < hull.x < settings.columns and -hull.span < hull.y < settings.rows)

    def is_out(self, unit: Unit) -> bool:
        return not unit.hp or unit.surrendered or self.has_fled(unit)

    def ranges_from(self, unit: Unit) -> dict[int, int]:
        """The distance from a unit's hull to each solid thing, by id."""
        here = self.hull(unit).box
        if here not in self._ranges:
            self._ranges[here] = {piece.id: distance(here, box) for piece, box in self.solids}
        return self._ranges[here]

    @cached_property
    def _ranges(self) -> dict[Box, dict[int, int]]:
        return {}

    @cached_property
    def solids(self) -> list[tuple[Placed, Box]]:
        return [
            (piece, piece.box)
            for piece in self.every(Placed)
            if (piece.solid if isinstance(piece, Terrain) else piece.aboard is None)
        ]
