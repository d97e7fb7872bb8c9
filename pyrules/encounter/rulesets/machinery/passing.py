"""Getting past a hazard or over a gap, whether the pilot planned to or was carried up to it."""

from collections.abc import Callable
from typing import NamedTuple

from pyrules.encounter.events import Tally
from pyrules.encounter.play import Check, Play
from pyrules.encounter.rulesets.machinery.collisions import collide, hit_hazard
from pyrules.encounter.rulesets.machinery.course import Course, gap_boxes
from pyrules.encounter.rulesets.machinery.manoeuvre import (
    confirmed,
    go,
    halt,
    judge,
    pace_after,
    pace_term,
    pilot_check,
    pilot_of,
    require_action,
    require_pilot,
    use_action,
)
from pyrules.encounter.rulesets.machinery.pieces import Machine, switches
from pyrules.encounter.rulesets.machinery.terrain import Gap, Hazard
from pyrules.encounter.space import occupant
from pyrules.encounter.state import Encounter
from pyrules.errors import Refusal
from pyrules.rules import machinery
from pyrules.rules.machinery_tables import JUMP_LANDING_DC, jump_modifier, turn_modifier
from pyrules.rules.rule import SUCCESS, Outcome

_HITS_IT = Outcome("Hits it", "struck", True)


class Passage(NamedTuple):
    """The check for what a course meets, and the way beyond it.

    `run` is called with the machine at the edge, and returns the mishap that is still to come.
    """

    check: Check
    places: list[Machine]
    pace: str
    run: Callable[[Play], str | None]


def reacts_freely(state: Encounter) -> bool:
    return switches(state).reactions == "free"


def passage(state: Encounter, course: Course) -> Passage:
    """Raises Refusal if the pilot cannot try to get past what the course meets."""
    machine, met = course.machine, course.met
    if not isinstance(met, Hazard | Gap):
        raise Refusal("Only a hazard can be avoided, and only a gap can be jumped.")
    require_pilot(state, machine)
    if machine.mishap == "wild_spin":
        raise Refusal(f"{machine.name} cannot be steered in a Wild Spin.")
    if not reacts_freely(state):
        require_action(state, machine)
    return _swerve(state, course, met) if isinstance(met, Hazard) else _leap(state, course, met)


def open_passage(state: Encounter, course: Course) -> Passage | None:
    try:
        return passage(state, course)
    except Refusal:
        return None


def _react(play: Play, machine: Machine) -> None:
    if not reacts_freely(play.state):
        use_action(play, machine)


def way_through(state: Encounter, course: Course, hazard: Hazard) -> list[Machine]:
    """Into a hazard's squares and out of them, as far as the move goes."""
    assert course.entry is not None
    places = [course.at(course.entry)]
    for place in Course(state, places[0], course.total).places:
        if not places[-1].box.overlaps(hazard.box):
            break
        places.append(place)
    return places


def _swerve(state: Encounter, course: Course, hazard: Hazard) -> Passage:
    machine, places = course.machine, way_through(state, course, hazard)
    check = pilot_check(state, machine, machinery.avoid_hazard, size=hazard.size)
    check = check._replace(outcomes=(SUCCESS, _HITS_IT))
    pace = pace_after(machine, places[0])

    def run(play: Play) -> str | None:
        play.change(machine, pace=pace)
        _react(play, machine)
        _, mishap, effect = judge(play, machine, check)
        if mishap == "collision":
            play.tell("collision_mishap", unit=machine)
            collide(play, machine, hazard, "mishap")
            return None
        if effect == "full":
            play.tell("avoids", unit=machine, target=hazard)
        elif not hit_hazard(play, machine, hazard, "mishap"):
            return mishap
        go(play, machine, places[:1] if mishap else places)
        return mishap

    return Passage(check, places, pace, run)


def _flight(state: Encounter, course: Course, gap: Gap) -> tuple[list[Machine], int]:
    """The way over a gap and any that adjoin it, and the highest of their DCs.

    Ruling: a leap is at most as long as the pace, and is finished even if the move runs out.
    """
    assert course.entry is not None
    edge, gaps, dc = course.end, gap_boxes(state), gap.dc
    going = edge.but(pace=pace_after(course.machine, course.at(course.entry))).going
    leap, places = Course(state, edge, edge.moved + going), []
    for step in leap.unhindered:
        places.append(place := leap.at(step))
        if other := occupant(state, place.box, place):
            raise Refusal(f"{other.name} is in the way of the jump.")
        below = [state.get(piece.id, Gap).dc for piece, box in gaps if place.box.overlaps(box)]
        if not below:
            return places, dc
        dc = max(dc, *below)
    raise Refusal(f"From here, {gap.name} is too wide for a leap of {going} ft.")


def _leap(state: Encounter, course: Course, gap: Gap) -> Passage:
    machine = course.machine
    if machine.flies:
        raise Refusal(f"Only ground vehicles jump, and {machine.name} is a flyer.")
    assert course.entry is not None
    places, dc = _flight(state, course, gap)
    last, now = machine.last_pace, pace_after(machine, course.at(course.entry))
    run_up = pace_term(last, now, jump_modifier(last, now))
    check = pilot_check(state, machine, machinery.jump, run_up, dc=dc, last=last, now=now)
    on_landing = check.modifiers[:-1] + pace_term(last, now, turn_modifier(last, now))
    landing_prompt = f"{pilot_of(state, machine).name}: keep control on landing"

    def run(play: Play) -> str | None:
        _react(play, machine)
        play.change(machine, pace=now, committed=True)
        result = play.check(check, {"landing": landing_prompt})
        # Each of the two checks gets a line of its own in the log.
        play.rolls, landing = play.rolls[:1], play.rolls[1:]
        play.tell("clears" if result.cleared else "falls_short", unit=machine, target=gap)
        if not result.cleared:
            if confirmed(play, machine, "collision"):
                collide(play, machine, gap, "mishap")
            halt(play, machine)
            return None
        dc, total = JUMP_LANDING_DC, result.landing_total
        play.rolls, play.tally = landing, Tally(on_landing, total, f"DC {dc}")
        if result.success:
            play.tell("lands_jump", unit=machine)
        else:
            play.tell("lands_jump_badly", unit=machine, by=dc - total)
        if not go(play, machine, places) or result.success:
            return None
        return confirmed(play, machine, result.mishap)

    return Passage(check, places, now, run)
