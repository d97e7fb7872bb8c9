"""How much stored data may hold, and JSON text read within those bounds."""

import json
from math import isfinite
from typing import Any

from pyrules.errors import InputError
from pyrules.fields import Field, Json, Text

MOST_EVENTS = 50_000
MOST_FILE_BYTES = 50_000_000
MOST_LINK_BYTES = 5_000_000
# A value takes far more memory than the two or three bytes that it can be written in.
MOST_VALUES = 4_000_000
# For a free-form value, and for a whole text.
DEEPEST = 12
DEEPEST_IN_A_FILE = 40

_AS_BRACKETS = bytes.maketrans(b"{}", b"[]")
_NOT_MARKS = bytes(set(range(256)) - set(b'"[]{}'))
_CHUNK = 2**16

ANY_TEXT = Text("Text", longest=MOST_FILE_BYTES)

compact = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def count_values(data: bytes) -> int:
    """At least as many as the text holds, found without parsing it."""
    return data.count(b",") + data.count(b"[") + data.count(b"{")


def share_of_a_file(text: str) -> float:
    data = text.encode()
    return max(len(data) / MOST_FILE_BYTES, count_values(data) / MOST_VALUES)


def parse_json(data: bytes) -> object:
    if len(data) > MOST_FILE_BYTES:
        raise InputError(f"It is larger than {MOST_FILE_BYTES // 10**6} MB, the most for a file.")
    if count_values(data) > MOST_VALUES:
        raise InputError(f"It holds more than {MOST_VALUES:,} values, the most for a file.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise InputError("It is not text in UTF-8 or UTF-16.") from None
    if _nests_too_deeply(text.encode()):
        raise InputError("It is nested too deeply.")
    try:
        return json.loads(text, parse_float=_number)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"It is not JSON, or is cut short: see {where}.") from None
    except ValueError:
        raise InputError("It holds a number that is too long.") from None


def _number(text: str) -> float:
    """JSON does not tell 30.0 from 30."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _nests_too_deeply(data: bytes) -> bool:
    """In a browser the parser would overflow the stack and end the worker, with no exception."""
    marks = data.replace(b"\\\\", b"").replace(b'\\"', b"").translate(_AS_BRACKETS, _NOT_MARKS)
    marks = marks.replace(b'""', b"")
    outside, quotes = [], 0
    for start in range(0, len(marks), _CHUNK):
        parts = marks[start : start + _CHUNK].split(b'"')
        outside.append(b"".join(parts[quotes % 2 :: 2]))
        quotes += len(parts) - 1
    brackets = b"".join(outside)[: 2 * MOST_VALUES]
    for _ in range(DEEPEST_IN_A_FILE):
        if brackets.count(b"[") <= DEEPEST_IN_A_FILE:
            return False
        brackets = brackets.replace(b"[]", b"")
    return True


def require_plain(value: object, depth: int = DEEPEST) -> None:
    """Refuse a free-form value that could be read but not written again."""
    if isinstance(value, str):
        ANY_TEXT.read(value)
    elif isinstance(value, float) and not isfinite(value):
        raise InputError("must be a finite number")
    elif isinstance(value, dict | list | tuple):
        if not depth:
            raise InputError("is nested too deeply")
        for entry in (*value, *value.values()) if isinstance(value, dict) else value:
            require_plain(entry, depth - 1)


class Named(Field[Json]):
    """An object whose names are free, and whose values are all of one field."""

    def __init__(self, inner: Field[Any]) -> None:
        super().__init__(inner.label, {}, hint=inner.hint)
        self.inner = inner

    def read(self, value: object) -> Json:
        if not isinstance(value, dict):
            raise InputError("must be an object with named fields")
        checked = {}
        for name, entry in value.items():
            try:
                checked[name if name.isascii() else ANY_TEXT.read(name)] = self.inner.read(entry)
            except InputError as error:
                raise error.under(name[:40]) from None
        return checked


class Plain(Field[object]):
    """Any JSON value that is safe to keep and write again."""

    def read(self, value: object) -> object:
        if type(value) is not int:
            require_plain(value)
        return value
