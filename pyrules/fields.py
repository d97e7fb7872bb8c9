"""Descriptions of values. One description checks stored data, reads typing and draws a form."""

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pyrules.errors import InputError

T = TypeVar("T")
Json = dict[str, Any]

LARGEST = 1_000_000
REQUIRED: Any = object()

_TYPED_WHOLE = re.compile(r"([+-]?)\s*(\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.0{1,2})?\s*(\D*)")
_UNIT_SPELLINGS = {
    "ft": ("feet", "foot", "'", "\u2032", "\u2019"),
    "°": ("deg", "degrees", "º"),
    "units": ("unit", "u"),
}
_TYPED_FLAGS = {"true": True, "yes": True, "on": True, "1": True}
_TYPED_FLAGS |= {"false": False, "no": False, "off": False, "0": False}


def _shown(value: object) -> str:
    if isinstance(value, dict | list | tuple):
        return "an object" if isinstance(value, dict) else "a list"
    if isinstance(value, int) and abs(value) >= 10**30:
        return "a number that long"
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:39]}…"


def _wrong(wanted: str, value: object) -> InputError:
    return InputError(f"must be {wanted}, not {_shown(value)}")


class Field(Generic[T]):
    """A labelled value. A `section` of None keeps it out of forms; `secret` marks a figure."""

    type_name = ""

    def __init__(
        self,
        label: str,
        default: T = REQUIRED,
        *,
        hint: str = "",
        section: str | None = "",
        secret: bool = False,
    ) -> None:
        self.label = label
        self.default = default
        self.hint = hint
        self.section = section
        self.secret = secret

    if TYPE_CHECKING:
        # On a piece of an encounter, a field stands for its value.
        def __get__(self, piece: object, owner: type) -> T: ...

    def read(self, value: object) -> T:
        """Check a value that a program or a file gave."""
        raise NotImplementedError

    def parse(self, value: object) -> T:
        """Check a value that a person may have typed."""
        return self.read(self.from_text(value.strip()) if isinstance(value, str) else value)

    def from_text(self, text: str) -> object:
        return text

    def describe(self) -> Json:
        """What a form needs in order to ask for the value."""
        return {
            "type": self.type_name,
            "label": self.label,
            "hint": self.hint,
            "section": self.section,
            "value": None if self.default is REQUIRED else self.default,
        }


class Whole(Field[int]):
    type_name = "whole"

    def __init__(
        self,
        label: str,
        default: int = REQUIRED,
        *,
        low: int = -LARGEST,
        high: int = LARGEST,
        step: int = 1,
        unit: str = "",
        **common: Any,
    ) -> None:
        super().__init__(label, default, **common)
        self.low, self.high, self.step, self.unit = low, high, step, unit

    def read(self, value: object) -> int:
        if type(value) is not int:
            raise _wrong("a whole number", value)
        if not self.low <= value <= self.high:
            raise _wrong(f"from {self.low:,} to {self.high:,}", value)
        if value % self.step:
            raise _wrong(f"a multiple of {self.step}", value)
        return value

    def from_text(self, text: str) -> object:
        match = _TYPED_WHOLE.fullmatch(text.replace("\u2212", "-").replace("\u2013", "-"))
        units = ("", self.unit.lower(), *_UNIT_SPELLINGS.get(self.unit, ()))
        if not match or match[3].lower().rstrip(".") not in units:
            raise _wrong(f"a whole number of {self.unit}" if self.unit else "a whole number", text)
        return int(match[1] + match[2].replace(",", ""))

    def describe(self) -> Json:
        limits = {"low": self.low, "high": self.high, "step": self.step, "unit": self.unit}
        return super().describe() | limits


class Flag(Field[bool]):
    type_name = "flag"

    def read(self, value: object) -> bool:
        if type(value) is not bool:
            raise _wrong("true or false", value)
        return value

    def from_text(self, text: str) -> object:
        return _TYPED_FLAGS.get(text.lower(), text)


class Text(Field[str]):
    type_name = "text"

    def __init__(
        self,
        label: str,
        default: str = REQUIRED,
        *,
        longest: int = 80,
        blank: bool = True,
        **common: Any,
    ) -> None:
        super().__init__(label, default, **common)
        self.longest, self.blank = longest, blank

    def read(self, value: object) -> str:
        if type(value) is not str:
            raise _wrong("text", value)
        if len(value) > self.longest:
            raise InputError(f"must be at most {self.longest:,} characters long")
        if not (self.blank or value.strip()):
            raise InputError("must not be empty")
        if not value.isascii() and any("\ud800" <= letter <= "\udfff" for letter in value):
            raise InputError("holds half of a character")
        return value


class Choice(Field[T]):
    """One of a few values, each with its label."""

    type_name = "choice"

    def __init__(
        self, label: str, choices: Mapping[T, str], default: T = REQUIRED, **common: Any
    ) -> None:
        super().__init__(label, default, **common)
        self.choices = choices

    def read(self, value: object) -> T:
        for choice in self.choices:
            if type(choice) is type(value) and choice == value:
                return choice
        raise _wrong("one of " + ", ".join(map(str, self.choices)), value)

    def from_text(self, text: str) -> object:
        typed = text.lower()
        for choice, label in self.choices.items():
            if typed in (str(choice).lower(), label.lower()):
                return choice
        return text

    def describe(self) -> Json:
        choices = [{"value": value, "label": label} for value, label in self.choices.items()]
        return super().describe() | {"choices": choices}


class Maybe(Field[T | None]):
    """Another field, or nothing. An empty box means nothing."""

    def __init__(self, inner: Field[T]) -> None:
        super().__init__(
            inner.label, None, hint=inner.hint, section=inner.section, secret=inner.secret
        )
        self.inner = inner

    def read(self, value: object) -> T | None:
        return None if value is None else self.inner.read(value)

    def from_text(self, text: str) -> object:
        return None if text.lower() in ("", "none", "null") else self.inner.from_text(text)

    def describe(self) -> Json:
        return self.inner.describe() | {"value": None, "optional": True}


class Many(Field[tuple[T, ...]]):
    """A list of another field's values, typed with commas between them."""

    type_name = "list"

    def __init__(
        self,
        inner: Field[T],
        default: tuple[T, ...] = REQUIRED,
        *,
        fewest: int = 0,
        most: int = 1000,
    ) -> None:
        super().__init__(
            inner.label, default, hint=inner.hint, section=inner.section, secret=inner.secret
        )
        self.inner, self.fewest, self.most = inner, fewest, most

    def read(self, value: object) -> tuple[T, ...]:
        if not isinstance(value, list | tuple):
            raise _wrong("a list", value)
        if not self.fewest <= len(value) <= self.most:
            raise InputError(f"must have from {self.fewest} to {self.most:,} entries")
        entries: list[T] = []
        try:
            for entry in value:
                entries.append(self.inner.read(entry))
        except InputError as error:
            raise error.under(len(entries)) from None
        return tuple(entries)

    def from_text(self, text: str) -> object:
        if isinstance(self.inner, Whole):
            if re.search(r"\d,0\d\d", text):
                raise InputError("has commas between its entries, so write 1000 and not 1,000")
            text = text.removeprefix("[").removesuffix("]")
        entries = (entry.strip() for entry in text.split(","))
        return [self.inner.from_text(entry) for entry in entries if entry]


class Record(Field[Json]):
    """An object with named fields. Those left out take their defaults."""

    def __init__(self, fields: Mapping[str, Field[Any]], label: str = "", **common: Any) -> None:
        super().__init__(label, **common)
        self.fields = fields
        self.defaults = {name: field.default for name, field in fields.items()}
        self.required = [name for name, default in self.defaults.items() if default is REQUIRED]

    if TYPE_CHECKING:
        # A record describes its owner, and is no value of it.
        def __get__(self, owner: object, cls: type) -> "Record": ...  # type: ignore[override]

    def read(self, value: object) -> Json:
        return self._complete(self.some(value))

    def parse(self, value: object) -> Json:
        return self._complete(self.some(value, typed=True))

    def some(self, value: object, *, typed: bool = False) -> Json:
        """Check the entries that are there, and add none."""
        if not isinstance(value, dict):
            raise _wrong("an object with named fields", value)
        checked = {}
        for name, entry in value.items():
            field = self.fields.get(name)
            if field is None:
                known = ", ".join(self.fields) or "none"
                raise InputError(f"is not known here (known: {known})", (str(name)[:40],))
            try:
                checked[name] = field.parse(entry) if typed else field.read(entry)
            except InputError as error:
                raise error.under(name) from None
        return checked

    def form(self) -> list[Json]:
        return [field.describe() | {"name": name} for name, field in self.fields.items()]

    def _complete(self, checked: Json) -> Json:
        for name in self.required:
            if name not in checked:
                raise InputError("is missing", (name,))
        return self.defaults | checked


class Data(Field[Any]):
    """Any JSON value. Whoever uses it checks it."""

    def read(self, value: object) -> Any:
        return value
