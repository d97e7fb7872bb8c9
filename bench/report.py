"""One line for each figure, with its target if it has one."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    def __str__(self) -> str:
        bounds = {"at most": self.at_most, "at least": self.at_least}
        target = "".join(f"{words} {n:g}" for words, n in bounds.items() if n is not None)
        verdict = target and f"{'MISSED' if self.missed else 'met'}: {target}"
        digits = 2 if abs(self.value) < 10 else 1
        figure = f"{self.name:<48}{self.value:>9.{digits}f} {self.unit:<11}"
        return f"{figure}{verdict:<22}{self.note}".rstrip()
