"""Shake Loose."""

from pyrules.dice.percent import percent
from pyrules.encounter.aboard import step_off
from pyrules.encounter.action import Plan
from pyrules.encounter.d20.falling import drop
from pyrules.encounter.events import Modifiers, Tally
from pyrules.encounter.play import Check, Play
from pyrules.encounter.rulesets.stunts.pieces import StuntsPerson, StuntsSettings, Vessel
from pyrules.encounter.rulesets.stunts.stunt import Stunt, pilot_of, use_stunt
from pyrules.encounter.state import Encounter
from pyrules.errors import Refusal
from pyrules.rules import stunts


def unsecured(state: Encounter, vessel: Vessel) -> list[StuntsPerson]:
    aboard = state.carried(vessel, StuntsPerson)
    return [rider for rider in aboard if not rider.secured and rider.id != vessel.pilot]


def hold_of(state: Encounter, rider: StuntsPerson) -> Modifiers:
    """Balance for one who stands; Climb, with rope and hook, for one who holds on by any means."""
    if rider.grip == "standing" and not (rider.rope or rider.hook):
        return (("Balance", rider.balance),)
    settings = state.get(state.settings.id, StuntsSettings)
    rope, hook = rider.rope * settings.rope_bonus, rider.hook * settings.hook_bonus
    return (("Climb", rider.climb), ("rope", rope), ("hook", hook))


class ShakeLoose(Stunt):
    id = "shake_loose"
    label = "Shake Loose"

    def require(self, state: Encounter, vessel: Vessel) -> None:
        super().require(state, vessel)
        if not unsecured(state, vessel):
            raise Refusal(f"Nobody and nothing is loose aboard {vessel.name}.")

    def plan(self, state: Encounter, vessel: Vessel) -> Plan:
        pilot, riders = pilot_of(state, vessel), unsecured(state, vessel)
        holds = [hold_of(state, rider) for rider in riders]
        bonuses = tuple(sum(value for _, value in hold) for hold in holds)
        attempt = stunts.shake_loose.given(bonus=pilot.pilot_skill, riders=bonuses)
        skill = (("Pilot", pilot.pilot_skill),)
        check = Check(attempt, f"{pilot.name}: Shake Loose", skill, "opposed")
        prompts = {
            f"rider {number}": f"{rider.name}: {hold[0][0]}"
            for number, (rider, hold) in enumerate(zip(riders, holds, strict=True), 1)
        }

        def run(play: Play) -> None:
            use_stunt(play, vessel, pilot)
            result = play.check(check, prompts)
            play.rolls, rolls = play.rolls[:1], play.rolls[1:]
            play.tally = Tally(skill, result.dc, "")
            play.tell("shakes", unit=vessel, dc=result.dc)
            for rider, hold, bonus, roll, fell in zip(
                riders, holds, bonuses, rolls, result.falls, strict=True
            ):
                play.rolls = [roll._replace(label="check")]
                play.tally = Tally(hold, roll.faces[0] + bonus, f"DC {result.dc}")
                _shake(play, vessel, rider, fell=fell)

        each = (
            f"{rider.name} {_chance_of_falling(pilot, bonus)}"
            for rider, bonus in zip(riders, bonuses, strict=True)
        )
        return Plan(run, check, summary=f"Chance to fall: {', '.join(each)}.")


def _chance_of_falling(pilot: StuntsPerson, bonus: int) -> str:
    alone = stunts.shake_loose.given(bonus=pilot.pilot_skill, riders=(bonus,))
    return percent(*alone.probability(stunts.SOMEONE_FALLS))


def _shake(play: Play, vessel: Vessel, rider: StuntsPerson, *, fell: bool) -> None:
    if not fell:
        play.tell("holds_on" if rider.acts else "stays_put", unit=rider)
    elif rider.station == "outside":
        play.tell("shaken_off", unit=step_off(play, rider), vehicle=vessel)
        drop(play, rider)
    else:
        play.change(rider, prone=True)
        play.tell("knocked_prone" if rider.acts else "knocked_over", unit=rider)
