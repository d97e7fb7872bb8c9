"""Skill rolls that no rule names: the GM's call for one, and breaking a hold."""

from typing import NamedTuple

from pyrules.dice.chance import MOST_DICE, Chance, Grades, certain, roll
from pyrules.dice.pools import Scored
from pyrules.encounter.action import Action, Plan
from pyrules.encounter.actions.referee import RefereeAction
from pyrules.encounter.play import Check, Play
from pyrules.encounter.rulesets.helm.acting import counted, note_hits, require_action, steerer_of
from pyrules.encounter.rulesets.helm.people import Character
from pyrules.encounter.rulesets.helm.units import HelmUnit
from pyrules.encounter.rulesets.helm.vehicles import Actor, Creature, Hull
from pyrules.encounter.state import Encounter
from pyrules.encounter.turns import require_turn
from pyrules.encounter.units import Unit
from pyrules.errors import Refusal
from pyrules.fields import Maybe, Record, Text, Whole
from pyrules.rules.helm import hits
from pyrules.rules.rule import SUCCESS, rule

_ROLL = {
    "count": Whole("Dice", 1, low=1, high=MOST_DICE),
    "sides": Whole("Sides", 20, low=1, unit="sides"),
    "needed": Whole("Hits needed", 1, low=1),
}


class Result(NamedTuple):
    success: bool = False


@rule("Skill Roll", Result, _ROLL, success=SUCCESS)
def skill_roll(count: int, sides: int, needed: int) -> Chance[Result]:
    scored = Scored(count, sides, "skill", hits)
    return certain(Result()).fill(scored, success=lambda total: total >= needed)


@rule("Break Free", Result, {"sides": _ROLL["sides"], "dc": Whole("DC")}, success=SUCCESS)
def break_free(sides: int, dc: int) -> Chance[Result]:
    return certain(Result()).fill(roll(1, sides, "skill"), success=Grades(False, (dc, True)))


def own_die(state: Encounter, unit: Unit, skill: str) -> int:
    """Its die for a skill. A vehicle's skills are those of whoever steers it."""
    roller = steerer_of(state, unit) if isinstance(unit, Hull) else state.get(unit.id, Character)
    if isinstance(roller, Creature):
        return roller.sides
    dice = {name.casefold(): sides for name, sides in roller.skills(state).items()}
    if skill.casefold() not in dice:
        raise Refusal(f"{roller.name} has no die for {skill}: give its sides.")
    return dice[skill.casefold()]


class CallForRoll(RefereeAction):
    id = "check"
    label = "Call for a roll"
    inputs = Record(
        {
            "skill": Text("Skill", "Helm", longest=40, blank=False),
            **_ROLL,
            "sides": Maybe(Whole("Sides", low=1, hint="Empty for its own die.")),
        }
    )
    asks = ("skill", "count", "sides", "needed")

    def plan(
        self, state: Encounter, unit: Unit, skill: str, count: int, sides: int | None, needed: int
    ) -> Plan:
        sides, need = sides or own_die(state, unit, skill), counted(needed, "hit")
        attempt = skill_roll.given(count=count, sides=sides, needed=needed)
        check = Check(attempt, f"{unit.name}: {skill}", need=f"{need} on {count}d{sides}")

        def run(play: Play) -> None:
            passed = play.check(check).success
            note_hits(play, "skill")
            play.tell("roll_made" if passed else "roll_failed", unit=unit, skill=skill, need=need)

        return Plan(run, check)


class BreakFree(Action):
    """Ruling: a vehicle's Helm die, or a person's Dodge die, must show the highest DC."""

    id = "escape"
    label = "Break free"
    group = "Move"
    subject = HelmUnit
    effort = "standard"

    def _roller(self, state: Encounter, unit: HelmUnit) -> Actor:
        return unit if isinstance(unit, Character) else steerer_of(state, unit)

    def applies(self, state: Encounter, unit: HelmUnit) -> bool:
        return bool(state.grapples_on(unit))

    def require(self, state: Encounter, unit: HelmUnit) -> None:
        require_turn(state, unit)
        require_action(state, self._roller(state, unit))

    def plan(self, state: Encounter, unit: HelmUnit) -> Plan:
        roller, grapples = self._roller(state, unit), state.grapples_on(unit)
        sides = unit.dodge if isinstance(unit, Character) else roller.helm
        dc = max(grapple.dc for grapple in grapples)
        attempt = break_free.given(sides=sides, dc=dc)
        check = Check(attempt, f"{roller.name}: break free", need=f"{dc} on d{sides}")

        def run(play: Play) -> None:
            play.change(roller, acted=True)
            freed = play.check(check).success
            for grapple in grapples if freed else ():
                play.remove(grapple)
            play.tell("broke_free" if freed else "still_held", unit=unit)

        return Plan(run, check)
