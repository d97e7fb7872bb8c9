"""Feeds the dice parser noise: `python -m tests.dice.fuzz_notation SECONDS [SEED]`.

Nothing but RuleError may be raised, and a roll must be among the values that its odds list.
"""

import sys
import time
from collections import Counter
from random import Random

from pyrules import RuleError
from pyrules.dice.budget import Budget
from pyrules.dice.notation import parse
from pyrules.dice.rolling import random_dice, run

PIECES = [
    *"dddd(())++--**//!!%<>=[],.rkxD \t\n\0−–×²٣İ\ud800\u200b🚀",
    *("kh", "kl", "dh", "dl", "ro", "ro<", "/r ", "[fire]", "d6", "1,000", "9" * 40),
]
NUMBERS = ["0", "1", "1", "2", "2", "3", "4", "6", "6", "20", "100", "1000", "1000000"]


def well_formed(rng, depth):
    def atom():
        nested = depth and rng.random() < 0.3
        return f"({well_formed(rng, depth - 1)})" if nested else rng.choice(NUMBERS)

    def term():
        if rng.random() < 0.3:
            return rng.choice(["", "-"]) + atom()
        reroll = rng.choice(["", "", "", "ro<3", "ro1", "ro<=9"])
        suffix = rng.choice(["", "", "", "!", *(s + rng.choice(NUMBERS) for s in ("kh", "dh"))])
        return f"{atom()}d{atom()}{reroll}{suffix}"

    return term() + "".join(rng.choice("+-*/") + term() for _ in range(rng.randrange(3)))


def expression(rng):
    if rng.random() < 0.2:
        return "".join(rng.choices(PIECES + NUMBERS, k=rng.randrange(12))) * rng.choice([1, 1, 90])
    text = well_formed(rng, rng.randrange(3))
    for _ in range(rng.choice([0, 0, 1, 3])):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(PIECES) + text[at + rng.randrange(2) :]
    return text


def try_one(text, rng):
    """How far the expression got."""
    reached = "refused"
    try:
        chance = parse(text)
        reached = "parsed"
        total = run(chance, random_dice(rng))
        reached = "rolled"
        ways, all_ways = chance.weigh(Budget(20_000))
    except RuleError:
        return reached
    except Exception as error:
        error.add_note(f"The expression was {text!r}")
        raise
    assert total in ways, text
    assert sum(ways.values()) == all_ways, text
    assert min(ways.values()) > 0, text
    return "counted"


def main(seconds, seed=0):
    rng, tally, slowest = Random(seed), Counter(), (0, "")
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        text, start = expression(rng), time.process_time()
        tally[try_one(text, rng)] += 1
        slowest = max(slowest, (time.process_time() - start, text))
    print(dict(tally), f"slowest: {slowest[0]:.3f} s for {slowest[1]!r}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
