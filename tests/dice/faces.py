"""Helpers: fixed dice, and odds found the slow and obvious way."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pyrules
from pyrules.dice.rolling import run


class _OutOfFacesError(Exception):
    pass


def every_result(chance, thrown=()):
    """Each result with its probability, by playing every face of every die."""
    waiting = iter(thrown)

    def dice(throw):
        if faces := next(waiting, None):
            return faces
        raise _OutOfFacesError(throw)

    try:
        yield run(chance, dice), Fraction(1)
    except _OutOfFacesError as stop:
        (throw,) = stop.args
        for faces in product(range(1, throw.sides + 1), repeat=throw.count):
            for result, probability in every_result(chance, (*thrown, faces)):
                yield result, probability / throw.sides**throw.count


def tally(results, field):
    odds = Counter()
    for result, probability in results:
        odds[getattr(result, field)] += probability
    return dict(odds)


def odds_of_die(die):
    """An icepool die, in the form that `pyrules.odds` gives."""
    pairs = zip(die.outcomes(), die.probabilities(), strict=True)
    return {value: probability for value, probability in pairs if probability}


def gives(rule, inputs, dice, **expected):
    """Assert that these faces, all of them, give these fields."""
    result = pyrules.resolve(rule, inputs, dice)
    found = {name: result[name] for name in expected}
    assert repr(found) == repr(expected)  # unlike ==, tells True from 1
