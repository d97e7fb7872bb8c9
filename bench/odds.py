"""Times heavy odds through `pyrules.odds` beside icepool: `python -m bench.odds [--json]`.

Both sides start with empty caches and end with a dict of exact fractions, which must be equal.
Runs are interleaved and the medians reported. `node bench/odds_pyodide.mjs` runs it in Pyodide.
"""

import argparse
import gc
import json
import sys
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from statistics import geometric_mean, median
from time import perf_counter
from typing import Any, NamedTuple

import icepool
from icepool import Die, d

import pyrules
from pyrules.dice.notation import parse
from pyrules.rules.rule import forget_odds

TARGET = 10
RIDERS = [0, 2, 3, 5, 6, 8, 9, 11, 12, 14]


def hits(face: int) -> int:
    return 0 if face < 15 else (face - 10) // 5 if face < 90 else face - 74


def gunnery() -> Die:
    """In stages. Mapping over all three dice at once is shorter, and far slower."""
    damage = d(100).map(lambda face: 0 if face == 1 else max(0, face - 5))
    doubled = d(100).map(lambda face: 0 if face == 1 else max(0, 2 * face - 5))

    def dodge(scored: int, face: int) -> str:
        return "none" if not scored or hits(face) >= scored else "double" if face == 1 else "hit"

    stage = icepool.map(dodge, d(100).map(hits), d(80))
    return stage.map({"none": 0, "hit": damage, "double": doubled})


def shake_loose() -> Die:
    return (d(20) + 8).map(lambda dc: sum(d(20) + bonus < dc for bonus in RIDERS))


class Query(NamedTuple):
    name: str
    rule: str
    inputs: dict[str, Any]
    field: str
    rival: Callable[[], Die]


QUERIES = [
    Query(
        "ram, 24d6",
        "machinery.ram",
        {"bonus": 8, "ac": 14, "speed": 120, "target_speed": 120, "target_hardness": 10},
        "damage_dealt",
        lambda: (d(20) + 8 >= 14).if_else((24 @ d(6) - 10).clip(0), 0),
    ),
    Query(
        "fall, 20d6",
        "d20.fall",
        {"distance": 200, "hardness": 5},
        "damage",
        lambda: (20 @ d(6) - 5).clip(0),
    ),
    Query("4d300", "helm.ram_character", {"max_hp": 300}, "damage", lambda: 4 @ d(300)),
    Query(
        "head-on crash, hits on 4d210",
        "helm.crash",
        {"speed": 120, "other_speed": 80, "armor": 5},
        "damage",
        lambda: (4 @ d(210).map(hits) - 5).clip(0),
    ),
    Query(
        "gunnery, d100 against d80",
        "helm.gunnery",
        {"gunner": 100, "helm": 80, "armor": 5},
        "damage",
        gunnery,
    ),
    Query(
        "ten riders", "stunts.shake_loose", {"bonus": 8, "riders": RIDERS}, "fallen", shake_loose
    ),
    Query("40d6", "dice", {"expression": "40d6"}, "total", lambda: 40 @ d(6)),
    Query(
        "repair, 40d20",
        "helm.spell_repair",
        {"count": 40, "sides": 20},
        "healed",
        lambda: (40 @ d(20)) // 10,
    ),
    Query("20d6kh3", "dice", {"expression": "20d6kh3"}, "total", lambda: d(6).highest(20, 3)),
]


def cache_clearers() -> list[Callable[[], None]]:
    """icepool keeps its sums on cached dice, and its pools' work on shared evaluators.

    Its table of binomial coefficients stays warm, which is in its favour.
    """
    clearers = [forget_odds, parse.cache_clear]
    for thing in gc.get_objects():
        if isinstance(thing, type(parse)) and thing.__module__.startswith("icepool"):
            clearers.append(thing.cache_clear)
        elif isinstance(thing, icepool.MultisetEvaluator) and hasattr(thing, "_cache"):
            clearers.append(thing._cache.clear)
    return clearers


def rival_odds(query: Query) -> dict[Any, Fraction]:
    die = query.rival()
    return dict(zip(die.outcomes(), die.probabilities(), strict=True))


def measure(query: Query, runs: int) -> dict[str, Any]:
    sides = {
        "pyrules_ms": partial(pyrules.odds, query.rule, query.inputs, query.field),
        "icepool_ms": partial(rival_odds, query),
    }
    ours, theirs = (side() for side in sides.values())
    if ours != theirs:
        raise SystemExit(f"{query.name}: the two answers differ")
    clearers = cache_clearers()
    times: dict[str, list[float]] = {name: [] for name in sides}
    for _ in range(runs):
        for name, side in sides.items():
            for clear in clearers:
                clear()
            start = perf_counter()
            side()
            times[name].append((perf_counter() - start) * 1000)
    medians = {name: median(taken) for name, taken in times.items()}
    return {"name": query.name, **medians, "ratio": medians["icepool_ms"] / medians["pyrules_ms"]}


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args(argv)
    rows = [measure(query, args.runs) for query in QUERIES]
    ratios = [row["ratio"] for row in rows]
    mean, least = geometric_mean(ratios), min(ratios)
    met = mean >= TARGET and least >= 1
    runtime = f"{'Pyodide' if sys.platform == 'emscripten' else 'CPython'} {sys.version.split()[0]}"
    if args.json:
        summary = {"geometric_mean": mean, "least": least, "target_met": met}
        print(json.dumps({"runtime": runtime, "queries": rows, **summary}))
    else:
        print(f"Odds on {runtime}, beside icepool {icepool.__version__}; medians of {args.runs}")
        print(f"{'':30}{'pyrules ms':>12}{'icepool ms':>12}{'ratio':>8}")
        for row in rows:
            print("{name:30}{pyrules_ms:12.3f}{icepool_ms:12.3f}{ratio:8.1f}".format(**row))
        verdict = f"target of {TARGET} and 1 {'met' if met else 'MISSED'}"
        print(f"Geometric mean {mean:.1f}, least {least:.1f}: {verdict}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
