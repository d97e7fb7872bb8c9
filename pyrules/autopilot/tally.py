"""What many fights add up to. Only counts are kept, and their order makes no difference."""

from collections import Counter
from math import sqrt

from pyrules.autopilot.fights import Result, Series, contenders
from pyrules.fields import Json

CAUSES = {
    "guns": "Guns",
    "ram": "Rams",
    "crash": "Crashes",
    "mishap": "Mishaps",
    "captured": "Captured",
    "fled": "Fled",
}
Z_95 = 1.959964


def interval(count: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest near 0% and 100%."""
    if not total:
        return 0, 1
    square = Z_95 * Z_95
    middle = (count + square / 2) / (total + square)
    half = Z_95 * sqrt(count * (total - count) / total + square / 4) / (total + square)
    return max(0, round(middle - half, 4)), min(1, round(middle + half, 4))


class Tally:
    def __init__(self, series: Series) -> None:
        self.series, self.fights = series, 0
        self.units = contenders(series.start)
        self._wins = Counter[str | None]()
        self._rounds = Counter[int]()
        self._losses = Counter[tuple[int, str]]()
        self._first: dict[str | None, int] = {}

    def add(self, result: Result) -> None:
        self.fights += 1
        self._wins[result.winner] += 1
        self._rounds[result.rounds] += 1
        self._losses.update(result.losses.items())
        self._first[result.winner] = min(
            result.number, self._first.get(result.winner, result.number)
        )

    def to_json(self) -> Json:
        sides = list(dict.fromkeys(unit.side for unit in self.units))
        sides += sorted(side for side in self._wins if side and side not in sides)
        return {
            "fights": self.fights,
            "draws": self._wins[None],
            "wins": {side: self._wins[side] for side in sides},
            "intervals": {side: list(interval(self._wins[side], self.fights)) for side in sides},
            "rounds": {str(rounds): count for rounds, count in sorted(self._rounds.items())},
            "losses": [
                {"unit": unit.name, "side": unit.side, "causes": self._causes(unit.id)}
                for unit in self.units
            ],
            "seed": self.series.seed,
            "round_limit": self.series.rounds,
        }

    def first_won_by(self, side: str | None) -> int | None:
        """The number of the first such fight. None asks for a draw."""
        return self._first.get(side)

    def round_at(self, percentile: int) -> int:
        """The length that this many in a hundred fights stay within."""
        so_far = 0
        for rounds, count in sorted(self._rounds.items()):
            so_far += count
            if so_far * 100 >= percentile * self.fights:
                return rounds
        return 0

    def spread(self) -> str:
        low, middle, high = (self.round_at(percentile) for percentile in (10, 50, 90))
        return f"Half are over by round {middle}; eight in ten last {low} to {high} rounds."

    def _causes(self, unit: int) -> dict[str, int]:
        return {c: count for (lost, c), count in sorted(self._losses.items()) if lost == unit}
