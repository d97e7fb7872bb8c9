"""Have the autopilot play an encounter many times, to see whether it is fair.

pyrules simulate ambush.json --fights 1000 --seed 7 --jobs 2
"""

import json
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections import deque
from collections.abc import Iterator
from functools import cache
from multiprocessing import Pool
from multiprocessing.pool import AsyncResult

from pyrules.autopilot.fights import TERMS, Result, Series, require_contest
from pyrules.autopilot.luck import fresh_seed
from pyrules.autopilot.tally import CAUSES, Tally, interval
from pyrules.commands._encounter import add_encounter_argument, open_fight
from pyrules.commands._shared import add_json_argument
from pyrules.dice.percent import percent
from pyrules.encounter.audience import GM
from pyrules.errors import Refusal
from pyrules.fields import Record, Whole
from pyrules.formats.document import position_document, read_fight

OPTIONS = Record({**TERMS.fields, "jobs": Whole("Jobs", 1, low=1, high=61)})
BATCH = 4
BAR = 30


def add_arguments(parser: ArgumentParser) -> None:
    defaults = OPTIONS.defaults
    add_encounter_argument(parser)
    parser.add_argument("--fights", metavar="N", help=f"how many (default {defaults['fights']})")
    parser.add_argument("--seed", metavar="S", help="the same seed gives the same result")
    parser.add_argument("--jobs", metavar="J", help="processes to share the work (default 1)")
    parser.add_argument(
        "--rounds", metavar="R", help=f"a longer fight is a draw (default {defaults['rounds']})"
    )
    add_json_argument(parser)


def run(args: Namespace) -> int:
    given = {name: vars(args)[name] for name in OPTIONS.fields if vars(args)[name] is not None}
    options = OPTIONS.parse({"seed": fresh_seed()} | given)
    fight = open_fight(args.encounter)
    if fight.audience != GM:
        raise Refusal("This is the players' copy, which lacks the GM's figures. Use the GM's own.")
    require_contest(fight.state)
    series, fights = Series(fight.state, options["seed"], options["rounds"]), options["fights"]
    tally = Tally(series)
    try:
        for result in _results(series, fights, options["jobs"]):
            tally.add(result)
            filled = tally.fights * BAR // fights
            _show_progress(f"[{'#' * filled:<{BAR}}] {tally.fights:,} of {fights:,} fights")
    finally:
        _show_progress("")
    print(json.dumps(tally.to_json()) if args.json else "\n".join(_lines(tally)))
    return 0


def _show_progress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:<{BAR + 34}}\r", end="", file=sys.stderr, flush=True)


def _results(series: Series, fights: int, jobs: int) -> Iterator[Result]:
    numbers = range(1, fights + 1)
    if jobs == 1:
        yield from map(series.play, numbers)
        return
    terms = (json.dumps(position_document(series.start)), series.seed, series.rounds)
    # Ctrl+C is for the main process, which then ends the others.
    with Pool(min(jobs, fights), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        # Only a few batches wait at a time, so that memory does not grow with their number.
        waiting: deque[AsyncResult[list[Result]]] = deque()
        for first in range(0, fights, BATCH):
            waiting.append(pool.apply_async(_play, (terms, numbers[first : first + BATCH])))
            if len(waiting) > 8 * jobs:
                yield from waiting.popleft().get()
        for batch in waiting:
            yield from batch.get()


@cache
def _series(document: str, seed: int, rounds: int) -> Series:
    return Series(read_fight(json.loads(document)).state, seed, rounds)


def _play(terms: tuple[str, int, int], numbers: range) -> list[Result]:
    return list(map(_series(*terms).play, numbers))


def _lines(tally: Tally) -> Iterator[str]:
    report, fights = tally.to_json(), tally.fights
    outcomes = [*report["wins"].items(), ("Draws", report["draws"])]
    width = max(len(name) for name in (*dict(outcomes), *(unit.name for unit in tally.units)))
    yield f"{tally.series.start.settings.name}: {fights:,} fights, seed {report['seed']}"
    yield "These are the autopilot's results. People will play it differently."
    yield "\nWins, with 95% confidence intervals"
    for name, count in outcomes:
        low, high = interval(count, fights)
        yield f"  {name:<{width}} {percent(count, fights):>5}  ({low:.0%} to {high:.0%})"
    yield f"\n{tally.spread()} One still open after {report['round_limit']} is a draw."
    yield "\nLost, and to what"
    for row in report["losses"]:
        causes = sorted(row["causes"].items(), key=lambda cause: -cause[1])
        words = ", ".join(f"{CAUSES.get(c, c).lower()} {percent(n, fights)}" for c, n in causes)
        lost = percent(sum(row["causes"].values()), fights)
        yield f"  {row['unit']:<{width}} {lost:>5}  {words}".rstrip()
