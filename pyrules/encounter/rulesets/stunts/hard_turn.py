"""Hard Turn."""

from collections.abc import Iterator

from pyrules.encounter.action import Option, Plan
from pyrules.encounter.d20.readied import follow_path
from pyrules.encounter.d20.turning import SIGNS, heading_fan
from pyrules.encounter.geometry import turned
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
from pyrules.fields import Choice, Record
from pyrules.rules import stunts


class HardTurn(Stunt):
    id = "hard_turn"
    label = "Hard Turn"
    inputs = Record(
        {
            "degrees": stunts.hard_turn.inputs.fields["degrees"],
            "direction": Choice("Direction", {way: way.title() for way in SIGNS}),
        }
    )

    def options(self, state: Encounter, vessel: Vessel) -> Iterator[Option]:
        for direction in SIGNS:
            for degrees in range(45, 361, 45):
                inputs = {"degrees": degrees, "direction": direction}
                yield Option(f"{degrees}°", inputs, direction.title())

    def plan(self, state: Encounter, vessel: Vessel, degrees: int, direction: str) -> Plan:
        pilot, sign = pilot_of(state, vessel), SIGNS[direction]
        check = pilot_check(stunts.hard_turn, pilot, degrees=degrees)

        def run(play: Play) -> None:
            use_stunt(play, vessel, pilot)
            result = play.check(check)
            kind = "hard_turn" if result.success else "hard_turn_short"
            play.tell(kind, unit=vessel, direction=direction, turned=result.turned, degrees=degrees)
            sweep = [
                vessel.but(heading=turned(vessel.heading, sign * swept))
                for swept in range(45, result.turned + 1, 45)
            ]
            if follow_path(play, vessel, sweep) and result.out_of_control:
                lose_control(play, vessel, result.dc)

        return Plan(run, check, marks=lambda: heading_fan(vessel, check, sign, degrees))
