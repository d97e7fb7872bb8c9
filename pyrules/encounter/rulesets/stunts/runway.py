"""Landing and Taking Off."""

from collections.abc import Iterator

from pyrules.encounter.action import Option, Plan
from pyrules.encounter.d20.budget import movement_left, pay_for_movement
from pyrules.encounter.d20.checks import note_natural
from pyrules.encounter.d20.falling import drop, note_fall, touch_down
from pyrules.encounter.d20.readied import follow_path
from pyrules.encounter.geometry import SQUARE
from pyrules.encounter.harm import hurt
from pyrules.encounter.play import Play
from pyrules.encounter.rulesets.stunts.pieces import StuntsSettings, Vessel
from pyrules.encounter.rulesets.stunts.stunt import Stunt, pilot_check, pilot_of, use_stunt
from pyrules.encounter.space import floor_under, occupant, run_straight
from pyrules.encounter.state import Encounter
from pyrules.encounter.travel import path_marks, require_free
from pyrules.encounter.victory import in_combat
from pyrules.errors import Refusal
from pyrules.fields import Flag, Record
from pyrules.rules import stunts

# Ruling: the last of the descent is part of the landing.
APPROACH_HEIGHT = 10


def clear_ahead(state: Encounter, grounded: Vessel) -> int | None:
    """The length of open ground ahead, or None if there is room enough."""
    run = run_straight(state, grounded, grounded.heading, grounded.min_speed + 2 * SQUARE)
    return run.length if run.hit else None


class RunwayStunt(Stunt):
    inputs = Record({"improper": Flag("Improper zone", False), "take_ten": Flag("Take 10", False)})
    asks = ("improper",)

    def require(self, state: Encounter, vessel: Vessel) -> None:
        super().require(state, vessel)
        require_free(state, vessel)

    def options(self, state: Encounter, vessel: Vessel) -> Iterator[Option]:
        yield Option("Roll", {"take_ten": False})
        yield Option("Take 10", {"take_ten": True})

    def conditions(self, state: Encounter, *, improper: bool) -> tuple[int, str]:
        found = state.get(state.settings.id, StuntsSettings).conditions(improper=improper)
        words = ", ".join(f"{label} +{dc}" for label, dc in found.items())
        return sum(found.values()), f"Added to the DC: {words}." if found else ""


class Landing(RunwayStunt):
    id = "landing"
    label = "Landing"

    def applies(self, state: Encounter, vessel: Vessel) -> bool:
        return vessel.airborne

    def require(self, state: Encounter, vessel: Vessel) -> None:
        super().require(state, vessel)
        floor = floor_under(state, vessel)
        if vessel.height - floor > APPROACH_HEIGHT:
            raise Refusal(f"Come down to {floor + APPROACH_HEIGHT} ft or lower first.")
        if other := occupant(state, vessel.but(height=floor).box, vessel):
            raise Refusal(f"{other.name} is on the ground below.")

    def plan(self, state: Encounter, vessel: Vessel, *, improper: bool, take_ten: bool) -> Plan:
        pilot = pilot_of(state, vessel)
        conditions, summary = self.conditions(state, improper=improper)
        check = pilot_check(
            stunts.landing,
            pilot,
            moved=vessel.moved,
            conditions=conditions,
            hardness=vessel.hardness,
            take_ten=take_ten,
            in_combat=in_combat(state),
            min_speed=vessel.min_speed,
            space=clear_ahead(state, vessel.but(height=floor_under(state, vessel))),
        )

        def run(play: Play) -> None:
            use_stunt(play, vessel, pilot)
            result = play.check(check)
            note_fall(play, vessel)
            touch_down(play, vessel)
            play.reset(vessel, "level_owed")
            play.tell("crash_lands" if result.crashed else "lands", unit=vessel, fall=vessel.moved)
            if result.crashed:
                hurt(play, vessel, result.damage, "crash")

        return Plan(run, check, vessel, summary)


class TakeOff(RunwayStunt):
    id = "take_off"
    label = "Take Off"

    def applies(self, state: Encounter, vessel: Vessel) -> bool:
        return vessel.flies and vessel.landed

    def plan(self, state: Encounter, vessel: Vessel, *, improper: bool, take_ten: bool) -> Plan:
        pilot, needed = pilot_of(state, vessel), vessel.min_speed
        conditions, summary = self.conditions(state, improper=improper)
        check = pilot_check(
            stunts.take_off,
            pilot,
            min_speed=needed,
            conditions=conditions,
            hardness=vessel.hardness,
            take_ten=take_ten,
            powered=vessel.powered,
            space=clear_ahead(state, vessel),
        )
        if movement_left(vessel, pilot)[1] < needed:
            raise Refusal(f"The take-off run needs {needed} ft of movement.")
        runway = run_straight(state, vessel, vessel.heading, needed).places
        end = runway[-1] if runway else vessel
        aloft = end.but(height=end.height + SQUARE)
        if other := occupant(state, aloft.box, vessel):
            raise Refusal(f"{other.name} is in the way overhead.")

        def run(play: Play) -> None:
            use_stunt(play, vessel, pilot)
            result = play.check(check)
            note_natural(play, 1)
            note_fall(play, vessel)
            pay_for_movement(play, vessel, pilot, needed, needed)
            play.change(vessel, landed=not result.success, fallen=0)
            kind = "takes_off" if result.success else "take_off_failed"
            play.tell("take_off_crash" if result.crashed else kind, unit=vessel, distance=needed)
            if follow_path(play, vessel, [*runway, aloft] if result.success else runway):
                if result.crashed:
                    hurt(play, vessel, result.damage, "crash")
                drop(play, vessel)

        return Plan(
            run, check, vessel, summary, marks=lambda: path_marks(state, vessel, [*runway, aloft])
        )
