"""Mishaps, and all other movement that the pilot does not choose."""

from pyrules.dice.percent import percent
from pyrules.encounter.geometry import COMPASS, turned
from pyrules.encounter.play import Play
from pyrules.encounter.rulesets.machinery.collisions import collide, crash, hit_hazard
from pyrules.encounter.rulesets.machinery.course import Course, things_in
from pyrules.encounter.rulesets.machinery.forecast import next_drift, next_speed, slipped
from pyrules.encounter.rulesets.machinery.manoeuvre import drive, go, halt, pace_after, pilot_of
from pyrules.encounter.rulesets.machinery.pace import pace_of
from pyrules.encounter.rulesets.machinery.passing import Passage, open_passage
from pyrules.encounter.rulesets.machinery.pieces import SLOWING, Machine
from pyrules.encounter.rulesets.machinery.terrain import Hazard
from pyrules.encounter.units import Placed
from pyrules.rules.machinery_tables import MISHAPS
from pyrules.rules.rule import SUCCESS


def have_mishap(
    play: Play, machine: Machine, mishap: str | None, *, past: Placed | None = None, feet: int = 0
) -> None:
    """A mishap and its first forced move, of at least `feet` if a manoeuvre is to be completed.

    Ruling: of two mishaps the worse one stands, and evasive action is lost with control.
    """
    machine = play.now(machine)
    if mishap is None or play.state.is_out(machine):
        return
    label, missed_by, penalty, _ = MISHAPS[mishap]
    if mishap == "collision":
        play.tell("collision_mishap", unit=machine)
        crash(play, machine)
    elif not machine.mishap or missed_by > MISHAPS[machine.mishap].missed_by:
        play.change(machine, mishap=mishap, drift_speed=machine.going, boosted=False, evasion=0)
        play.tell("mishap", unit=machine, mishap=label, penalty=-penalty)
        drift(play, machine, past, feet)


def drift(play: Play, machine: Machine, past: Placed | None = None, feet: int = 0) -> None:
    """One round's forced move. What the machine has covered this turn counts towards it."""
    machine = play.now(machine)
    label = MISHAPS[machine.mishap or ""].label
    if not next_speed(play.state, machine):
        halt(play, machine)
        if machine.mishap in SLOWING:
            play.reset(machine, "mishap")
            play.tell("comes_to_rest", unit=machine, mishap=label)
        return
    prompt = f"{machine.name}: {label}"
    ways = {
        "slip": f"{prompt} (1 left, 2 right)",
        "direction": f"{prompt} (1 straight ahead, then clockwise)",
    }
    result = play.roll(next_drift(machine).chance, prompt, ways)
    speed = max(result.speed, feet)
    machine = play.change(machine, drift_speed=speed, pace=pace_of(machine.speed, speed))
    if machine.mishap == "wild_spin":
        # Ruling: it ends up facing the way that it is flung.
        heading = turned(machine.heading, result.veer)
        play.change(machine, heading=heading, pitch=0)
        play.tell("veers", unit=machine, heading=COMPASS[heading], speed=speed)
    if result.slip is None or _slip(play, machine, result.slip, past):
        run_on(play, machine, speed, "drifts", past)
    play.change(machine, halted=True)


def _slip(play: Play, machine: Machine, way: str, past: Placed | None) -> bool:
    """Ruling: the slip comes first, and the rest of the skid follows from there."""
    aside = slipped(play.change(machine, pitch=0), way)
    play.tell("slips", unit=machine, way=way, speed=machine.drift_speed)
    things = things_in(play.state, machine, aside.box)
    if not things:
        return go(play, machine, [aside])
    if past and things[0][0].id == past.id:
        return True
    collide(play, machine, things[0][0], "mishap")
    return False


def run_on(play: Play, machine: Machine, total: int, kind: str, past: Placed | None = None) -> None:
    """Straight on to `total` feet for the turn. A pilot who can still react is asked to."""
    while True:
        course = Course(play.state, play.now(machine), total, past)
        if not drive(play, course, kind) or course.met is None:
            return
        course = Course(play.state, play.now(machine), total, past)
        way = open_passage(play.state, course)
        if way and _wants_to_try(play, course, way):
            have_mishap(play, machine, way.run(play))
        else:
            plough_into(play, course)
        if play.now(machine).halted or play.state.is_out(play.now(machine)):
            return


def plough_into(play: Play, course: Course) -> None:
    """Hit what a course meets, with the machine already at its edge."""
    machine, met = play.now(course.machine), course.met
    if course.entry is None:
        return
    inside = course.at(course.entry)
    play.change(machine, pace=pace_after(machine, inside))
    cause = "mishap" if machine.mishap else "crash"
    if not isinstance(met, Hazard):
        collide(play, machine, met, cause)
    elif hit_hazard(play, machine, met, cause):
        go(play, machine, [inside])


def _wants_to_try(play: Play, course: Course, way: Passage) -> bool:
    assert course.met is not None
    machine, attempt = course.machine, way.check.attempt
    odds = percent(*attempt.probability(SUCCESS))
    choices = {"try": f"{attempt.rule.title} · {way.check.need} · {odds}", "hit": "Let it hit"}
    pilot = pilot_of(play.state, machine)
    prompt = f"{machine.name} is carried up to {course.met.name}. What does {pilot.name} do?"
    return play.ask(prompt, choices) == "try"
