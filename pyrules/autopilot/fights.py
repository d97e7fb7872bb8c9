"""Playing a position out to its end, with the autopilot on every side."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from pyrules.autopilot.luck import seeded_dice
from pyrules.autopilot.pilot import play_turn, require_no_question
from pyrules.autopilot.sight import seen_by
from pyrules.autopilot.tactics import tactician_for
from pyrules.encounter.decide import Decision
from pyrules.encounter.state import Encounter
from pyrules.encounter.terrain import FinishZone
from pyrules.encounter.units import Unit, Vehicle
from pyrules.encounter.victory import fighters, sides_standing
from pyrules.errors import Refusal
from pyrules.fields import Record, Whole

MOST_FIGHTS = 1_000_000
TERMS = Record(
    {
        "fights": Whole("Fights", 100, low=1, high=MOST_FIGHTS),
        "rounds": Whole("Round limit", 50, low=1, high=1000, hint="Reaching it is a draw."),
        "seed": Whole(
            "Seed", 1, low=-(10**15), high=10**15, hint="The same seed, the same fights."
        ),
    }
)


class Result(NamedTuple):
    """`winner` is None for a draw. `losses` has the cause for each unit that ended up out."""

    number: int
    winner: str | None
    rounds: int
    losses: dict[int, str]


class Series(NamedTuple):
    """Fights from one position, numbered from 1. Each has its own dice, so any can be had alone."""

    start: Encounter
    seed: int
    rounds: int

    def turns(self, number: int) -> Iterator[Decision]:
        dice = seeded_dice(Random(self.seed % 2**64 * MOST_FIGHTS + number))
        state = self.start
        while state.clock.winner is None and self._round_of(state) <= self.rounds:
            decision = play_turn(state, dice)
            state = decision.state
            yield decision

    def play(self, number: int) -> Result:
        end, causes = self.start, {}
        for decision in self.turns(number):
            end = decision.state
            for event in decision.events:
                if event.kind == "disabled":
                    causes[event.about["unit"]] = event.facts["cause"]
        losses = {}
        for unit in contenders(self.start):
            after = end.maybe(unit.id, Unit)
            if after is None or not after.hp:
                losses[unit.id] = causes.get(unit.id, "crash")
            elif after.side != unit.side:
                losses[unit.id] = "captured"
            elif end.is_out(after):
                losses[unit.id] = "fled"
        rounds = min(self.rounds, self._round_of(end))
        return Result(number, end.clock.winner or None, rounds, losses)

    def _round_of(self, state: Encounter) -> int:
        return state.clock.round - max(1, self.start.clock.round) + 1


def contenders(state: Encounter) -> list[Unit]:
    return [u for units in fighters(state).values() for u in units if not state.is_out(u)]


def require_contest(state: Encounter) -> None:
    """Refuse, with the reason, a position that there is no point in playing out."""
    require_no_question(state)
    if state.clock.winner:
        raise Refusal(f"This fight is over: it went to {state.clock.winner}.")
    sides = sides_standing(state)
    if len(sides) < 2:
        left = f"Only one side, {sides[0]}, is" if sides else "No side is"
        raise Refusal(f"{left} in this fight. It takes two, so add a unit of another side.")
    units, tactician = contenders(state), tactician_for(state.rules.id)
    if state.every(FinishZone) and any(isinstance(unit, Vehicle) for unit in units):
        return
    pairs = [(unit, other) for unit in units for other in units if unit.side != other.side]
    able = ((unit, other) for unit, other in pairs if tactician.can_harm(state, unit, other))
    any_able = False
    for unit, other in able:
        any_able = True
        if other.id in seen_by(state, unit).pieces:
            return
    if any(unit.autopilot == "flee" for unit in units):
        return
    if any_able:
        raise Refusal("Nobody can harm anyone: all who could be hurt are hidden. Reveal one first.")
    raise Refusal(
        "Nobody can harm anyone: no weapon or ram here can damage an enemy, so no side could win."
    )
