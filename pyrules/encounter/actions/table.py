"""Actions of the whole table: passing the turn, and rolling free dice."""

from pyrules.dice.notation import DiceText, parse
from pyrules.encounter.action import Action, Plan
from pyrules.encounter.play import Play
from pyrules.encounter.state import Encounter
from pyrules.encounter.turns import order, pass_turn
from pyrules.errors import Refusal
from pyrules.fields import Record


class EndTurn(Action):
    id = "end_turn"
    label = "End turn"

    def plan(self, state: Encounter, unit: None) -> Plan:
        active = state.active
        if active is None and not order(state):
            raise Refusal("Nobody can take a turn. Add a vehicle or a person first.")

        def run(play: Play) -> None:
            if active:
                state.rules.end_turn(play, active)
            pass_turn(play)

        return Plan(run, warning=state.rules.end_turn_warning(state, active) if active else None)


class FreeRoll(Action):
    id = "roll"
    label = "Roll"
    by_gm = True
    inputs = Record({"expression": DiceText("Dice expression")})

    def plan(self, state: Encounter, unit: None, expression: str) -> Plan:
        def run(play: Play) -> None:
            total = play.roll(parse(expression), expression)
            play.tell("free_roll", expression=expression, total=total)

        return Plan(run)


ACTIONS = (EndTurn(), FreeRoll())
