"""A checksum of all that happens in some seeded fights, to compare one Python with another."""

from zlib import crc32

from bench.setups import DESIGNS, wild
from pyrules.autopilot.fights import Series
from pyrules.formats.examples import example


def digest():
    starts = [example(ruleset).state for ruleset in DESIGNS]
    starts += [wild(ruleset, seed) for ruleset in DESIGNS for seed in range(2)]
    turns = (turn for start in starts for turn in Series(start, seed=11, rounds=8).turns(1))
    return crc32(repr([turn.events for turn in turns]).encode())
