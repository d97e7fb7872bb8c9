"""Hard Turn."""

from collections.abc import Iterator

from pyrules.encounter.action import Option, Plan
from pyrules.encounter.d20.checks import note_natural
from pyrules.encounter.d20.readied import follow_path
from pyrules.encounter.d20.turning import SIGNS, heading_fan, sweep, turn_inputs, turn_options
from pyrules.encounter.play import Play
from pyrules.encounter.rulesets.stunts.pieces import Vessel
from pyrules.encounter.rulesets.stunts.stunt import (
    Stunt,
    lose_control,
    pilot_check,
    pilot_of,
    use_stunt,
)
from pyrules.encounter.state import Encounter
from pyrules.rules import stunts


class HardTurn(Stunt):
    id = "hard_turn"
    label = "Hard Turn"
    inputs = turn_inputs(stunts.hard_turn)

    def options(self, state: Encounter, vessel: Vessel) -> Iterator[Option]:
        return turn_options(range(45, 361, 45))

    def plan(self, state: Encounter, vessel: Vessel, degrees: int, direction: str) -> Plan:
        pilot, sign = pilot_of(state, vessel), SIGNS[direction]
        check = pilot_check(stunts.hard_turn, pilot, degrees=degrees)

        def run(play: Play) -> None:
            use_stunt(play, vessel, pilot)
            result = play.check(check)
            note_natural(play, 1)
            kind = "hard_turn" if result.success else "hard_turn_short"
            play.tell(kind, unit=vessel, direction=direction, turned=result.turned, degrees=degrees)
            headings = sweep(vessel, sign, result.turned)
            if follow_path(play, vessel, headings) and result.out_of_control:
                lose_control(play, vessel, result.dc)

        return Plan(run, check, marks=lambda: heading_fan(vessel, check, sign, degrees))
