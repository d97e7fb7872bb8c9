"""Fuzzes a loader for as long as asked: python -m tests.formats.fuzz_loaders file|link SECONDS"""

import json
import sys
import time
import traceback
from collections import Counter
from random import Random

from pyrules.encounter.audience import GM
from pyrules.errors import RuleError
from pyrules.formats.examples import example
from pyrules.formats.file import read_file, write_file
from pyrules.formats.link import read_link, seal, unseal, write_link
from tests.formats import fights
from tests.formats.mutation import ODD_VALUES, exercise, mutated

TRIES_ON_EACH_FIGHT = 200


def spliced(data, rng):
    start = rng.randrange(len(data))
    other = rng.randrange(len(data))
    filling = rng.choice([b"", rng.randbytes(1), data[other : other + rng.randrange(1, 9)]])
    return data[:start] + filling + data[start + rng.randrange(3) :]


def bad_file(text, rng):
    if rng.random() < 0.2:
        return spliced(text.encode(), rng)
    document = json.loads(text)
    if rng.random() < 0.5:
        # Without a history to contradict them, far more positions get through.
        del document["history"]
    return json.dumps(mutated(document, rng)).encode()


def bad_link(link, rng):
    """Most are sealed afresh, or they would never get past the checksum."""
    how = rng.randrange(10)
    if how == 0:
        return spliced(link.encode(), rng).decode("latin-1")
    words, _, numbers = unseal(link).partition(b"\n")
    if how < 5:
        words = json.dumps(mutated(json.loads(words), rng)).encode()
    elif how < 7:
        numbers = spliced(numbers, rng)
    else:
        cells = numbers.split(b",")
        cells[rng.randrange(len(cells))] = ascii(rng.choice(ODD_VALUES[3:15])).encode()
        numbers = b",".join(cells)
    return seal(words + b"\n" + numbers)


LOADERS = {
    "file": (lambda fight: write_file(fight).text, bad_file, read_file),
    "link": (lambda fight: write_link(fight, audience=GM), bad_link, read_link),
}


def fuzz(loader, seconds, seed):
    write, spoil, read = LOADERS[loader]
    rng, counts, faults = Random(seed), Counter(), set()
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        fight = example(rng.choice(fights.RULESETS))
        if rng.random() < 0.3:
            fights.edit(
                fight,
                rng.choice(fights.vehicles(fight)),
                **{rng.choice(["hidden", "veiled"]): True},
            )
        good = write(fights.play(fight, rng.randrange(40), rng.random(), undoing=True))
        for _ in range(TRIES_ON_EACH_FIGHT):
            bad, loaded = spoil(good, rng), None
            try:
                loaded = read(bad)
                exercise(loaded, rng)
                counts["opened"] += 1
            except Exception as error:  # noqa: BLE001 - finding these is the point
                if loaded is None and isinstance(error, RuleError):
                    counts["refused"] += 1
                    continue
                counts["faults"] += 1
                where = str(traceback.extract_tb(error.__traceback__)[-2:])
                if where not in faults:
                    faults.add(where)
                    traceback.print_exc(limit=-6)
    return counts


if __name__ == "__main__":
    seed = int(sys.argv[3]) if len(sys.argv) > 3 else time.time_ns()
    counts = fuzz(sys.argv[1], float(sys.argv[2]), seed)
    print(f"seed {seed}: {dict(counts)}")
    sys.exit(bool(counts["faults"]))
