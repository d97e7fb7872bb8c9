"""Tactics that are particular to a rule set, in a module of its name that defines `TACTICIAN`."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from pyrules.autopilot.tactician import Tactician


@cache
def tactician_for(ruleset: str) -> Tactician:
    """A rule set that has no module here is played by what its buttons say."""
    has_own = any(module.name == ruleset for module in iter_modules(__path__))
    module = import_module(f"{__name__}.{ruleset if has_own else 'improvise'}")
    tactician: Tactician = module.TACTICIAN
    return tactician
