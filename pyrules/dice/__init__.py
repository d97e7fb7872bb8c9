"""Dice: their notation, rolling them, and their exact odds."""

from pyrules.dice.budget import TooHeavy

__all__ = ["TooHeavy"]
