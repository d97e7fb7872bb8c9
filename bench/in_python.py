"""Runs the benchmarks that need no browser."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator

from bench.report import Figure
from scripts.built_site import ROOT


def odds(*_: object) -> Iterator[Figure]:
    for command in ([sys.executable, "-m", "bench.odds"], ["node", "bench/odds_pyodide.mjs"]):
        done = subprocess.run(
            [*command, "--json"],
            cwd=ROOT,
            env=os.environ | {"PYTHON": sys.executable},
            stdout=subprocess.PIPE,
            check=False,
        )
        result = json.loads(done.stdout)
        name = f"Odds beside icepool, {result['runtime']}"
        yield Figure(f"{name}, mean", result["geometric_mean"], "times", at_least=10)
        yield Figure(f"{name}, least", result["least"], "times", at_least=1)
