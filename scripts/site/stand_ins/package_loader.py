"""Stands in for Pyodide's package installer. Only these names are used as it starts."""

import site
from collections import UserString

# Not plain strings, because its JavaScript calls `__str__` on them.
SITE_PACKAGES = UserString(site.getsitepackages()[0])
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    """No package is ever installed."""
