"""d20 checks with their modifiers itemised, and the ones that need no rule of their own."""

from typing import Any

from pyrules.encounter.action import Action, Plan
from pyrules.encounter.actions.referee import RefereeAction
from pyrules.encounter.d20.budget import require_effort, spend
from pyrules.encounter.d20.pieces import D20Person
from pyrules.encounter.events import Modifiers
from pyrules.encounter.play import Check, Play
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit
from pyrules.fields import Record, Text, Whole
from pyrules.rules import d20
from pyrules.rules.rule import Attempt, Rule


def d20_check(
    rule: Rule[Any],
    prompt: str,
    bonuses: Modifiers,
    worked_out: Modifiers = (),
    /,
    **inputs: Any,
) -> Check:
    """`bonuses` add up to the rule's bonus. `worked_out` shows those that the rule adds itself."""
    attempt = rule.given(bonus=sum(value for _, value in bonuses), **inputs)
    return Check(attempt, prompt, bonuses + worked_out, f"DC {dc_of(attempt)}")


def dc_of(attempt: Attempt[Any]) -> int:
    return int(min(attempt.weights("dc")[0]))


def note_natural(play: Play, *faces: int) -> None:
    """Point out the d20 just rolled if it shows a face that overrules the total."""
    if play.rolls and play.rolls[0].sides == 20 and (face := play.rolls[0].faces[0]) in faces:
        play.note_dice(f"natural {face}", 0)


class CallForCheck(RefereeAction):
    id = "check"
    label = "Call for a check"
    inputs = Record(
        {
            "skill": Text("Check", "Balance", longest=40, blank=False),
            "bonus": Whole("Bonus", 0, low=-1000, high=1000),
            "dc": Whole("DC", 15, low=-1000, high=1000),
        }
    )
    asks = ("skill", "bonus", "dc")

    def plan(self, state: Encounter, unit: Unit, skill: str, bonus: int, dc: int) -> Plan:
        check = d20_check(d20.check, f"{unit.name}: {skill}", ((skill, bonus),), dc=dc)

        def run(play: Play) -> None:
            passed = play.check(check).success
            play.tell("check_passed" if passed else "check_failed", unit=unit, skill=skill)

        return Plan(run, check)


class Escape(Action):
    """Ruling: a person breaks free with Strength and size, against the highest DC."""

    id = "escape"
    label = "Break free"
    group = "Crew"
    subject = D20Person
    effort = "standard"

    def applies(self, state: Encounter, person: D20Person) -> bool:
        return person.acts and bool(state.grapples_on(person))

    def require(self, state: Encounter, person: D20Person) -> None:
        require_effort(state, person, "standard")

    def plan(self, state: Encounter, person: D20Person) -> Plan:
        grapples = state.grapples_on(person)
        bonuses = (("Strength", person.strength_modifier), ("size", d20.SIZES[person.size].grapple))
        dc = max(grapple.dc for grapple in grapples)
        check = d20_check(d20.check, f"{person.name}: break free", bonuses, dc=dc)

        def run(play: Play) -> None:
            spend(play, person, "standard")
            settle_grapples(play, person, freed=play.check(check).success)

        return Plan(run, check)


def settle_grapples(play: Play, unit: Unit, *, freed: bool) -> None:
    for grapple in play.state.grapples_on(unit) if freed else ():
        play.remove(grapple)
    play.tell("broke_free" if freed else "still_held", unit=unit)
