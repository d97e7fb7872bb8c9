"""Break a Grapple."""

from pyrules.encounter.action import Plan
from pyrules.encounter.d20.checks import settle_grapples
from pyrules.encounter.play import Play
from pyrules.encounter.rulesets.stunts.pieces import Vessel
from pyrules.encounter.rulesets.stunts.stunt import Stunt, pilot_check, pilot_of, use_stunt
from pyrules.encounter.state import Encounter
from pyrules.rules import stunts


class BreakGrapple(Stunt):
    id = "break_grapple"
    label = "Break a Grapple"

    def applies(self, state: Encounter, vessel: Vessel) -> bool:
        return bool(state.grapples_on(vessel))

    def plan(self, state: Encounter, vessel: Vessel) -> Plan:
        pilot, grapples = pilot_of(state, vessel), state.grapples_on(vessel)
        check = pilot_check(
            stunts.break_grapple,
            pilot,
            (("Strength", stunts.strength_bonus(vessel.strength)),),
            grapples=tuple(grapple.dc for grapple in grapples),
            strength=vessel.strength,
        )

        def run(play: Play) -> None:
            use_stunt(play, vessel, pilot)
            settle_grapples(play, vessel, freed=play.check(check).success)

        return Plan(run, check, summary=", ".join(f"{g.name}, DC {g.dc}" for g in grapples))
