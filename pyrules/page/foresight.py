"""Work done while the user is still deciding. It rolls no dice, and changes nothing."""

from collections import deque
from contextlib import suppress

from pyrules.dice.rolling import Dice
from pyrules.encounter.action import Command
from pyrules.encounter.decide import Decision, decide
from pyrules.encounter.state import Encounter
from pyrules.errors import RuleError

# End turn, and the move that is being planned.
MOST_FORESEEN = 2


class Foresight:
    def __init__(self) -> None:
        self._foreseen: deque[tuple[Encounter, Command, Decision]] = deque(maxlen=MOST_FORESEEN)

    def foresee(self, state: Encounter, command: Command) -> Encounter | None:
        """Where a command would lead, if no roll, choice or refusal stands in its way."""
        with suppress(RuleError):
            decision = self.decide(state, command, None)
            if not decision.state.pending:
                if all(known is not decision for *_, known in self._foreseen):
                    self._foreseen.append((state, command, decision))
                return decision.state
        return None

    def decide(self, state: Encounter, command: Command, dice: Dice | None) -> Decision:
        for start, foreseen, decision in self._foreseen:
            if start is state and foreseen == command:
                return decision
        return decide(state, command, dice)
