"""The odds of several weapons' shots at one target."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from pyrules.dice.budget import Budget
from pyrules.dice.chance import Chance
from pyrules.dice.counting import Weights, added, mixed, summed
from pyrules.dice.rolling import Dice
from pyrules.fields import Data
from pyrules.rules.helm import Shot
from pyrules.rules.rule import Attempt, Outcome, rule


class Burst(NamedTuple):
    """One weapon's shots. A mishap cuts them short."""

    attempt: Attempt[Shot]
    shots: int

    def fire(self, roll: Callable[[Chance[Shot]], Shot]) -> Iterator[Shot]:
        for _ in range(self.shots):
            shot = roll(self.attempt.chance)
            yield shot
            if shot.outcome == "mishap":
                return

    def ways_without(self, outcome: str, budget: Budget) -> tuple[int, int]:
        ways, total = self.attempt.weights("outcome", budget.left)
        stops = 0 if outcome == "mishap" else ways.get("mishap", 0)
        goes_on = total - ways.get(outcome, 0) - stops
        without = 1
        for earlier in range(self.shots):
            without = stops * total**earlier + goes_on * without
        return without, total**self.shots

    def damage(self, budget: Budget) -> Weights:
        weights = ways, total = self.attempt.weights("damage", budget.left)
        outcomes, all_outcomes = self.attempt.weights("outcome", budget.left)
        # On a common total, so that the mishaps can be taken out of the shots that do nothing.
        stops, both = outcomes["mishap"] * total, total * all_outcomes
        going = {damage: count * all_outcomes for damage, count in ways.items()}
        going[0] -= stops
        going = {damage: count for damage, count in going.items() if count}
        for _ in range(self.shots - 1 if going else 0):
            further = added((going, both - stops), weights, budget)
            weights = mixed({0: stops}, [(both - stops, further)], both, budget)
        return weights


class Salvo(NamedTuple):
    hit: bool
    mishap: bool
    damage: int


class _Bursts(Chance[Salvo]):
    """Like bursts are counted once, from the remembered odds of a single shot."""

    def __init__(self, bursts: tuple[Burst, ...]) -> None:
        self.bursts = bursts

    def play(self, dice: Dice) -> Salvo:
        shots = [shot for b in self.bursts for shot in b.fire(lambda chance: chance.play(dice))]
        outcomes = {shot.outcome for shot in shots}
        return Salvo("hit" in outcomes, "mishap" in outcomes, sum(shot.damage for shot in shots))

    def weigh_field(self, field: str, budget: Budget) -> Weights:
        alike = Counter(self.bursts).items()
        if field == "damage":
            return summed([(burst.damage(budget), times) for burst, times in alike], budget)
        without = total = 1
        for burst, times in alike:
            ways, all_ways = burst.ways_without(field, budget)
            without, total = without * ways**times, total * all_ways**times
        either = {False: without, True: total - without}
        return {value: ways for value, ways in either.items() if ways}, total


@rule(
    "Salvo",
    Salvo,
    {"bursts": Data("Each weapon's shots")},
    success=Outcome("At least one hit", "hit", True),
    worst=Outcome("A weapon jams", "mishap", True),
    charted=("damage",),
)
def salvo(bursts: tuple[Burst, ...]) -> Chance[Salvo]:
    return _Bursts(bursts)
