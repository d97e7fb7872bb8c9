"""Hitting things, on purpose or not."""

from collections.abc import Iterator

from pyrules.encounter.action import Action, Option, Plan
from pyrules.encounter.d20.budget import movement_left, pay_for_movement
from pyrules.encounter.d20.falling import drop, fall_check, take_fall
from pyrules.encounter.d20.readied import follow_path
from pyrules.encounter.geometry import SQUARE
from pyrules.encounter.play import Play
from pyrules.encounter.rulesets.stunts.pieces import Vessel
from pyrules.encounter.rulesets.stunts.stunt import pilot_of, require_control
from pyrules.encounter.space import Run, run_straight
from pyrules.encounter.state import Encounter
from pyrules.encounter.travel import path_marks, require_free
from pyrules.encounter.units import Placed, Unit
from pyrules.errors import Refusal


def collide(play: Play, vessel: Vessel, other: Placed, cause: str) -> None:
    """Ruling: each takes a fall of the distance that the mover has covered this turn."""
    distance = play.now(vessel).moved
    play.tell("collides", unit=vessel, target=other, distance=distance)
    for unit in (other, vessel):
        if isinstance(unit, Unit):
            take_fall(play, unit, distance, cause)


class Ram(Action):
    id = "ram"
    label = "Ram"
    group = "Move"
    subject = Vessel
    effort = "move"

    def ahead(self, state: Encounter, vessel: Vessel) -> Run:
        feet = movement_left(vessel, pilot_of(state, vessel))[1]
        return run_straight(state, vessel, vessel.heading, feet)

    def require(self, state: Encounter, vessel: Vessel) -> None:
        require_control(state, vessel)
        require_free(state, vessel)
        if self.ahead(state, vessel).hit is None:
            raise Refusal("Nothing lies straight ahead, at this height and within its move.")

    def options(self, state: Encounter, vessel: Vessel) -> Iterator[Option]:
        if hit := self.ahead(state, vessel).hit:
            yield Option(hit.name, target=hit)

    def plan(self, state: Encounter, vessel: Vessel) -> Plan:
        pilot, (places, length, hit) = pilot_of(state, vessel), self.ahead(state, vessel)
        assert hit is not None
        target, distance = hit if isinstance(hit, Unit) else None, vessel.moved + length

        def run(play: Play) -> None:
            pay_for_movement(play, vessel, pilot, length + SQUARE, length)
            # The impact ends the move action, and one ram is all that a turn's run-up is good for.
            stopped = play.change(vessel, move_actions=2, spent=2 * vessel.speed)
            play.tell("rams", unit=vessel, target=hit, distance=length)
            if follow_path(play, stopped, places):
                collide(play, stopped, hit, "ram")
                drop(play, stopped)

        return Plan(
            run,
            fall_check(target or vessel, distance),
            target,
            f"Each takes a fall of {distance} ft. It ends the move.",
            marks=lambda: path_marks(state, vessel, places, "bad"),
        )
