"""One pursuer on the tail of one quarry."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from pyrules.encounter.piece import Piece, Ref
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit
from pyrules.errors import InputError
from pyrules.fields import Choice, Whole

if TYPE_CHECKING:
    from pyrules.encounter.rulesets.helm.units import HelmUnit

OUTCOMES = {"running": "Running", "escaped": "Escaped", "caught": "Caught", "ended": "Broken off"}


def stands_alone(_: object, other: Piece) -> bool:
    return isinstance(other, Unit) and other.aboard is None


class Pursuit(Piece):
    kind = "pursuit"
    label = "Pursuit"

    quarry = Ref("Quarry", stands_alone, needs=True, nobody=None, section=None)
    pursuer = Ref("Pursuer", stands_alone, needs=True, nobody=None, section=None)
    gap = Whole("Gap", 0, low=0, unit="units")
    outcome = Choice("Outcome", OUTCOMES, "running", section=None)

    def ends(self, state: Encounter) -> tuple[HelmUnit, HelmUnit]:
        ends = state.get(self.quarry, Unit), state.get(self.pursuer, Unit)
        return cast("tuple[HelmUnit, HelmUnit]", ends)

    def check(self, state: Encounter) -> None:
        if self.quarry == self.pursuer:
            raise InputError("must not be the quarry itself", ("pursuer",))


def running(state: Encounter) -> list[Pursuit]:
    return [pursuit for pursuit in state.every(Pursuit) if pursuit.outcome == "running"]


def in_chase(state: Encounter, hull: Unit) -> bool:
    return any(hull.id in (pursuit.quarry, pursuit.pursuer) for pursuit in running(state))
