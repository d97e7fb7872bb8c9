"""Stands in for asyncio, which Pyodide imports as it starts. The page's Python never awaits."""

from typing import NoReturn


def _absent(*_: object, **__: object) -> NoReturn:
    raise NotImplementedError("asyncio is left out of the page's library")


class Future:
    __init__ = _absent


def __getattr__(name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)
    return _absent
