"""The one building block of an encounter: an immutable record of flat, described values."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, Self

from pyrules.errors import InputError
from pyrules.fields import Field, Json, Record, Text, Whole

if TYPE_CHECKING:
    from pyrules.encounter.state import Encounter

_ID = Whole("Id", low=0, section=None)


class Ref(Field[int | None]):
    """The id of another piece, one that `fits`. A piece goes when what it `needs` goes."""

    type_name = "choice"

    def __init__(
        self,
        label: str,
        fits: Callable[[Any, Piece], bool],
        *,
        needs: bool = False,
        nobody: str | None = "Nobody",
        **common: Any,
    ) -> None:
        if nobody is None:
            super().__init__(label, **common)
        else:
            super().__init__(label, None, **common)
        self.fits, self.needs, self.nobody = fits, needs, nobody

    def read(self, value: object) -> int | None:
        if value is None and self.nobody is None:
            raise InputError("must be chosen")
        return None if value is None else _ID.read(value)

    def from_text(self, text: str) -> object:
        return _ID.from_text(text) if text else None


class Piece:
    """Subclasses declare their values as fields. `but` makes a changed copy."""

    kind: ClassVar[str]
    label: ClassVar[str]
    record: ClassVar[Record]
    refs: ClassVar[dict[str, Ref]]
    # Fields that return to their defaults when a round begins, and those that mean nothing in
    # another encounter. A subclass lists only its own.
    each_round: ClassVar[tuple[str, ...]] = ()
    each_fight: ClassVar[tuple[str, ...]] = ()
    # Fields worth asking for when one of these comes with something new, as a pilot does.
    essentials: ClassVar[tuple[str, ...]] = ()
    # Whether the GM can put one on the board, and the kinds that can be added aboard it.
    addable: ClassVar[bool] = False
    part_kinds: ClassVar[tuple[str, ...]] = ()

    _declared: ClassVar[dict[str, Field[Any]]] = {"id": _ID, "name": Text("Name", blank=False)}

    id: int
    name: str
    aboard: Any = None
    hidden: Any = False
    veiled: Any = False

    def __init_subclass__(cls) -> None:
        cls._declared = {name: f for name, f in vars(cls).items() if isinstance(f, Field)}
        fields: dict[str, Field[Any]] = {}
        for ancestor in reversed(cls.__mro__):
            fields |= vars(ancestor).get("_declared", {})
        for name in cls._declared:
            # A plain class attribute lets the interpreter specialise reads of the instance's value.
            setattr(cls, name, None)
        for listing in ("each_round", "each_fight", "essentials"):
            names = (name for base in cls.__mro__ for name in vars(base).get(listing, ()))
            setattr(cls, listing, tuple(dict.fromkeys(names)))
        cls.record = Record(fields)
        cls.refs = {name: field for name, field in fields.items() if isinstance(field, Ref)}

    def __init__(self, **values: Any) -> None:
        object.__setattr__(self, "__dict__", self.record.defaults | values)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A piece never changes. Use `but`.")

    def but(self, **changes: Any) -> Self:
        copy = object.__new__(type(self))
        object.__setattr__(copy, "__dict__", self.__dict__ | changes)
        return copy

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return self.id

    def __repr__(self) -> str:
        return f"{type(self).__name__}({vars(self)})"

    def to_json(self) -> Json:
        return {"kind": self.kind, **vars(self)}

    def check(self, state: Encounter) -> None:
        """Raise InputError if the values, each good alone, do not go together."""

    @classmethod
    def follows(cls, changed: str, values: Json) -> Json:
        """The values that an editor fills in after one field has changed."""
        return {}

    def note(self) -> str:
        """A remark for the editor to show."""
        return ""

    def starter_parts(self) -> list[Json]:
        """What a new one comes with, so that it can be played at once."""
        return []
