"""Vehicle combat under three homebrew rule sets: roll any rule, or ask for its exact odds."""

from pyrules.api import odds, resolve
from pyrules.dice import TooHeavy
from pyrules.errors import RuleError

__all__ = ["RuleError", "TooHeavy", "odds", "resolve"]
