"""What happens by itself at the end of a turn: falling, sinking and running out of control."""

from pyrules.dice.chance import roll
from pyrules.encounter.geometry import SQUARE
from pyrules.encounter.play import Check, Play
from pyrules.encounter.rulesets.helm.impacts import (
    KINDS,
    collide,
    ground_check,
    hit_ground,
    kind_of_crash,
)
from pyrules.encounter.rulesets.helm.pursuit import in_chase
from pyrules.encounter.rulesets.helm.ramming import blow_of, charge, gets_clear, strike
from pyrules.encounter.rulesets.helm.units import HelmUnit
from pyrules.encounter.rulesets.helm.vehicles import TURNS_TO_SINK, Hull, Ship
from pyrules.encounter.space import nearest_room, run_straight
from pyrules.encounter.state import Encounter
from pyrules.encounter.travel import pass_through, travel
from pyrules.encounter.units import Placed
from pyrules.rules.helm import GRAVITY

# Ruling: the sides that a runaway's speed die loses each turn.
SLOWING = 10


def next_fall_speed(state: Encounter, unit: HelmUnit) -> int:
    """Ruling: one who can fly again sheds his top speed, and gravity adds nothing."""
    if isinstance(unit, Hull) and unit.can_fly and unit.fastest and unit.steerer(state):
        return max(0, unit.fall_speed - unit.fastest)
    return unit.fall_speed + GRAVITY


def drift_warning(state: Encounter, unit: HelmUnit) -> str | None:
    if unit.is_falling(state):
        speed = next_fall_speed(state, unit)
        if not speed:
            return None
        if speed >= unit.clearance(state):
            return f"{unit.name} will hit the ground at speed {speed}."
        return f"{unit.name} will fall {speed // SQUARE * SQUARE} units."
    if isinstance(unit, Hull) and unit.is_runaway:
        return f"{unit.name} will run straight on for d{unit.speed} units."
    if isinstance(unit, Hull) and unit.is_sinking and unit.sinking + 1 == TURNS_TO_SINK:
        return f"{unit.name} will go under."
    return None


def drift(play: Play, unit: HelmUnit) -> None:
    if unit.is_falling(play.state):
        _fall(play, unit)
    elif isinstance(unit, Hull) and unit.is_runaway:
        _run_away(play, unit)
    elif isinstance(unit, Hull) and unit.is_sinking:
        unit = play.change(unit, sinking=unit.sinking + 1, speed=0)
        play.tell("sunk" if unit.is_sunk else "sinks", unit=unit)
    elif unit.move_left is None and not in_chase(play.state, unit):
        play.change(unit, speed=0, fall_speed=0)


def _fall(play: Play, unit: HelmUnit) -> None:
    state, speed = play.state, next_fall_speed(play.state, unit)
    countered = speed < unit.fall_speed
    if speed >= unit.clearance(state):
        play.tell("falls_last", unit=unit, speed=speed)
        hit_ground(play, unit, ground_check(state, unit.but(speed=speed), flown=False))
        return
    # Ruling: heights are whole squares, and a faller slips past whatever is in its way.
    lower = unit.but(height=unit.height - speed // SQUARE * SQUARE)
    x, y = nearest_room(state, lower)
    play.change(unit, x=x, y=y, height=lower.height, fall_speed=speed, speed=0)
    kind = "pulls_out" if not speed else "slows_fall" if countered else "falls"
    play.tell(kind, unit=unit, speed=speed, height=lower.height)


def _run_away(play: Play, hull: Hull) -> None:
    rolled = play.roll(roll(1, hull.speed, "speed"), f"{hull.name}: speed, out of control")
    held = bool(play.state.grapples_on(hull))
    places, length, hit = run_straight(play.state, hull, hull.heading, 0 if held else rolled)
    travel(play, hull, places)
    play.tell("runs_away", unit=hull, distance=length)
    pass_through(play, places)
    if hit:
        _run_into(play, play.now(hull), hit)
    if not play.change(hull, speed=max(0, play.now(hull).speed - SLOWING)).speed:
        play.tell("comes_to_rest", unit=hull)


def _run_into(play: Play, hull: Hull, other: Placed) -> None:
    """Ruling: a runaway ship rams a person in its way, and crashes into all else."""
    if isinstance(hull, Ship) and isinstance(other, HelmUnit) and not isinstance(other, Hull):
        if other.hp and not gets_clear(play, other):
            attempt = charge.given(dodge=None, blow=blow_of(hull, other))
            strike(play, hull, other, Check(attempt, f"{hull.name}: damage to {other.name}"))
        return
    kind = kind_of_crash(hull, other)
    if isinstance(other, HelmUnit):
        choices = {kind: f"{KINDS[kind]}, by the headings"}
        choices |= {key: label for key, label in KINDS.items() if key != kind}
        kind = play.ask(f"How does {hull.name} strike {other.name}?", choices)
    collide(play, hull, other, kind)
