"""The GM's calls: damage, healing and named conditions."""

from collections.abc import Iterator
from typing import ClassVar

from pyrules.dice.notation import DiceText, parse
from pyrules.encounter.action import Action, Option, Plan
from pyrules.encounter.harm import heal, hurt
from pyrules.encounter.piece import Piece
from pyrules.encounter.play import Play
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit
from pyrules.errors import Refusal
from pyrules.fields import Choice, Record, Text


class RefereeAction(Action):
    group = "GM"
    subject: ClassVar[type[Piece]] = Unit
    by_gm = True


HARMS = {"damage": "Damage", "direct": "Damage past its defences", "heal": "Heal"}


class ChangeHitPoints(RefereeAction):
    id = "hit_points"
    label = "Hit points"
    inputs = Record({"amount": DiceText("Amount or dice", "1d6"), "how": Choice("How", HARMS)})
    asks = ("amount",)

    def options(self, state: Encounter, unit: Unit) -> Iterator[Option]:
        return (Option(v, {"how": k}) for k, v in HARMS.items() if k != "direct" or unit.soak)

    def plan(self, state: Encounter, unit: Unit, amount: str, how: str) -> Plan:
        if how != "heal" and not unit.hp:
            raise Refusal(f"{unit.name} is already disabled.")

        def run(play: Play) -> None:
            points = max(0, play.roll(parse(amount), f"{unit.name}: {amount}"))
            play.tell("gm_roll", unit=unit, expression=amount, total=points)
            if how == "heal":
                heal(play, unit, points)
            else:
                hurt(play, unit, max(0, points - (unit.soak if how == "damage" else 0)), "gm")

        return Plan(run)


class SetCondition(RefereeAction):
    id = "set_condition"
    label = "Set a condition"
    inputs = Record({"condition": Text("Condition", "on fire", longest=40, blank=False)})
    asks = ("condition",)

    def plan(self, state: Encounter, unit: Unit, condition: str) -> Plan:
        if condition in unit.conditions:
            raise Refusal(f"{unit.name} is already {condition}.")

        def run(play: Play) -> None:
            play.change(unit, conditions=(*unit.conditions, condition))
            play.tell("condition_set", unit=unit, condition=condition)

        return Plan(run)


class ClearCondition(RefereeAction):
    id = "clear_condition"
    label = "Clear a condition"
    inputs = Record({"condition": Text("Condition")})

    def applies(self, state: Encounter, unit: Unit) -> bool:
        return bool(unit.conditions)

    def options(self, state: Encounter, unit: Unit) -> Iterator[Option]:
        return (Option(condition, {"condition": condition}) for condition in unit.conditions)

    def plan(self, state: Encounter, unit: Unit, condition: str) -> Plan:
        if condition not in unit.conditions:
            raise Refusal(f"{unit.name} is not {condition}.")

        def run(play: Play) -> None:
            play.change(unit, conditions=tuple(c for c in unit.conditions if c != condition))
            play.tell("condition_cleared", unit=unit, condition=condition)

        return Plan(run)


ACTIONS = (ChangeHitPoints(), SetCondition(), ClearCondition())
