"""Measures Hard Turn against its targets: python3 scripts/dev.py bench [part ...]"""

import argparse
import os
import platform
import sys
from collections.abc import Callable, Iterator

from playwright.sync_api import Playwright, sync_playwright

from bench import autopilot, broadside, features, in_python, play, saves, startup, win_rates
from bench.report import Figure

PARTS: dict[str, Callable[[Playwright, int], Iterator[Figure]]] = {
    "startup": startup.startup,
    "throttled": startup.throttled,
    "actions": play.actions,
    "crowd": play.crowd,
    "panning": play.panning,
    "memory": play.memory,
    "saves": saves.saves,
    "formats": saves.formats,
    "odds": in_python.odds,
    "broadside": broadside.broadside,
    "features": features.features,
    "autopilot": autopilot.autopilot,
    "win_rates": win_rates.win_rates,
}
# Each plays fights for many minutes.
ONLY_BY_NAME = {"autopilot", "win_rates"}


def main() -> int:
    parser = argparse.ArgumentParser(prog="dev.py bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(PARTS)}")
    parser.add_argument("--runs", type=int, default=5, help="for each median of a start-up")
    args = parser.parse_args()
    if unknown := [name for name in args.parts if name not in PARTS]:
        parser.error(f"no part is named {unknown[0]} (known: {', '.join(PARTS)})")
    if args.runs < 1:
        parser.error("--runs must be 1 or more")
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    missed = 0
    with sync_playwright() as playwright:
        for name in args.parts or [name for name in PARTS if name not in ONLY_BY_NAME]:
            print(f"\n{name}", flush=True)
            for figure in PARTS[name](playwright, args.runs):
                print(f"  {figure}", flush=True)
                missed += figure.missed
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
