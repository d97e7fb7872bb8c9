"""Stands in for Pyodide's event loop, which needs the real asyncio."""


def _initialize_event_loop() -> None:
    """Pyodide calls this as it starts."""
