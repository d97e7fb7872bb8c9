"""Stands in for Pyodide's event loop, which needs the real asyncio."""

# A snapshot expects Python to hold this JavaScript function, as the real module does.
from pyodide_js._api import scheduleCallback  # type: ignore[import-not-found]  # noqa: F401


def _initialize_event_loop() -> None:
    """Pyodide calls this as it starts."""
