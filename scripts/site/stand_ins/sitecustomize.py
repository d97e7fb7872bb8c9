"""Python runs this before Pyodide's own imports. It takes needless work out of them."""

import gc
import zipimport

# Imports make no garbage worth looking for. The worker turns collection on again after them.
gc.disable()


def _filename(self: zipimport.zipimporter, fullname: str) -> str:
    """zipimport would load a module's code to learn this, and then load it again to run it."""
    ending = "/__init__.pyc" if self.is_package(fullname) else ".pyc"
    return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


zipimport.zipimporter.get_filename = _filename  # type: ignore[method-assign]
