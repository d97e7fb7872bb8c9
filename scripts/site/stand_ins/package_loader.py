"""Stands in for Pyodide's package installer. Only these names are used as it starts."""

import site
from collections import UserString

# A snapshot expects Python to hold this JavaScript object, as the real module does.
from pyodide_js import loadedPackages  # type: ignore[import-not-found]  # noqa: F401

# Not plain strings, because its JavaScript calls `__str__` on them.
SITE_PACKAGES = UserString(site.getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    """No package is ever installed."""
