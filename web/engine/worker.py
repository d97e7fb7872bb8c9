"""What PyScript runs in the worker. It hands the page everything named in `__export__`."""

from pyrules.bridge import call

__export__ = [call.__name__]
