"""Turn, and Climb or Dive. Both come at the start of the move, and count on the pace."""

from collections.abc import Iterator
from typing import Any

from pyrules.encounter.action import Option, Plan
from pyrules.encounter.d20.readied import follow_path
from pyrules.encounter.d20.turning import SIGNS, heading_fan, sweep, turn_inputs, turn_options
from pyrules.encounter.geometry import COMPASS, SQUARE, turned
from pyrules.encounter.play import Check, Play
from pyrules.encounter.rulesets.machinery.course import Course
from pyrules.encounter.rulesets.machinery.legs import course_marks, owed_warning
from pyrules.encounter.rulesets.machinery.manoeuvre import (
    Manoeuvre,
    get_under_way,
    judge,
    pace_term,
    pilot_check,
    require_mobile,
    use_action,
)
from pyrules.encounter.rulesets.machinery.mishaps import have_mishap
from pyrules.encounter.rulesets.machinery.pieces import Machine, switches
from pyrules.encounter.state import Encounter
from pyrules.errors import Refusal
from pyrules.fields import Json
from pyrules.rules import machinery
from pyrules.rules.machinery_tables import turn_modifier
from pyrules.rules.rule import Outcome, Rule

SLOPES = {"climb": 1, "dive": -1}
# A button gives the DC and the chance of its own angle, though a lower total may be no miss.
_WHOLE_ANGLE = Outcome("Gets the whole angle", "reached", True)
_ANY_MISHAP = Outcome("Mishap", "success", False)


class Steer(Manoeuvre):
    group = "Move"

    def require(self, state: Encounter, machine: Machine) -> None:
        super().require(state, machine)
        if machine.moved or machine.halted:
            raise Refusal(
                f"A {self.label} comes at the start of the move, never within or after it."
            )
        if machine.pace != "stopped":
            require_mobile(state, machine, with_manoeuvre=True)

    def check(self, state: Encounter, machine: Machine, rule: Rule[Any], degrees: int) -> Check:
        last, now = machine.last_pace, machine.pace
        by_pace = pace_term(last, now, turn_modifier(last, now))
        inputs = {"degrees": degrees, "last": last, "now": now, "reading": switches(state).reading}
        check = pilot_check(state, machine, rule, by_pace, **inputs)
        whole = min(check.attempt.weights("full_dc")[0])
        worst = (
            machinery.COLLIDES if check.attempt.probability(machinery.COLLIDES)[0] else _ANY_MISHAP
        )
        return check._replace(need=f"DC {whole}", outcomes=(_WHOLE_ANGLE, worst))


def bind_to_pace(play: Play, machine: Machine) -> None:
    if play.change(machine, committed=True).pace != "stopped":
        get_under_way(play, machine)
    use_action(play, machine)


def _bound(machine: Machine, **changes: Any) -> Machine:
    return machine.but(committed=True, manoeuvred=True, **changes)


def _ahead(state: Encounter, machine: Machine) -> list[Json]:
    return course_marks(state, Course(state, machine, machine.most))


class Turn(Steer):
    id = "turn"
    label = "Turn"
    inputs = turn_inputs(machinery.turn)

    def options(self, state: Encounter, machine: Machine) -> Iterator[Option]:
        """Between 180° and 360°, turning the other way is easier and ends the same."""
        yield from turn_options((45, 90, 135, 180))
        yield Option("360°", {"degrees": 360, "direction": "right"}, "Full circle")

    def plan(self, state: Encounter, machine: Machine, degrees: int, direction: str) -> Plan:
        sign, check = SIGNS[direction], self.check(state, machine, machinery.turn, degrees)
        wanted = _bound(machine, heading=turned(machine.heading, sign * degrees))

        def run(play: Play) -> None:
            bind_to_pace(play, machine)
            result, mishap, effect = judge(play, machine, check)
            swept = 0 if effect == "none" else result.turned
            headings = sweep(machine, sign, swept)
            if headings:
                facts: Json = {"turned": swept, "degrees": degrees, "direction": direction}
                kind = "turns" if swept == degrees else "turns_short"
                play.tell(kind, unit=machine, heading=COMPASS[headings[-1].heading], **facts)
            follow_path(play, machine, headings)
            have_mishap(play, machine, mishap)

        return Plan(
            run,
            check,
            summary=f"To face {COMPASS[wanted.heading]}. {_binding(machine)}",
            warning=owed_warning(state, wanted),
            marks=lambda: [
                *_ahead(state, wanted),
                *heading_fan(machine, check, sign, degrees, with_totals=True),
            ],
        )


def _binding(machine: Machine) -> str:
    if machine.pace == "stopped":
        return "It then stays where it is this round."
    bound = _bound(machine)
    return f"It must then cover {bound.least} to {bound.most} ft, at {machine.pace} pace."


def _pitched(machine: Machine, sign: int, degrees: int) -> Json:
    """Ruling: past the vertical, half of the move is vertical and the heading reverses."""
    if degrees > 90:
        return {"pitch": sign * 45, "heading": turned(machine.heading, 180)}
    return {"pitch": sign * degrees, "heading": machine.heading}


class Climb(Steer):
    id = "climb"
    label = "Climb or Dive"
    inputs = turn_inputs(machinery.climb, SLOPES)

    def applies(self, state: Encounter, machine: Machine) -> bool:
        return machine.airborne

    def require(self, state: Encounter, machine: Machine) -> None:
        if not (machine.flies and machine.climbs):
            raise Refusal(
                f"Only certain flying machines climb and dive, and {machine.name} cannot."
            )
        if not machine.airborne:
            raise Refusal(f"{machine.name} must take off first.")
        super().require(state, machine)
        if machine.pace == "stopped":
            raise Refusal("A climb or a dive is part of a move: pick a pace first.")

    def options(self, state: Encounter, machine: Machine) -> Iterator[Option]:
        for direction in SLOPES:
            for degrees in (45, 90, 180):
                label = "Immelmann" if (direction, degrees) == ("climb", 180) else f"{degrees}°"
                yield Option(label, {"degrees": degrees, "direction": direction}, direction.title())

    def plan(self, state: Encounter, machine: Machine, degrees: int, direction: str) -> Plan:
        sign = SLOPES[direction]
        if sign < 0 and machine.height <= SQUARE:
            raise Refusal(f"{machine.name} can come no lower, except by a Landing.")
        check = self.check(state, machine, machinery.climb, degrees)
        wanted = _bound(machine, **_pitched(machine, sign, degrees))

        def run(play: Play) -> None:
            bind_to_pace(play, machine)
            result, mishap, effect = judge(play, machine, check)
            if effect != "none" and result.turned:
                now = play.change(machine, **_pitched(machine, sign, result.turned))
                kind = "loops" if result.turned > 90 else "pitches"
                facts: Json = {"degrees": result.turned, "heading": COMPASS[now.heading]}
                play.tell(kind, unit=machine, way=direction, **facts)
            have_mishap(play, machine, mishap)

        share = "All" if degrees == 90 else "Half"
        reverses = ", and the heading reverses" if degrees > 90 else ""
        return Plan(
            run,
            check,
            summary=f"{share} of the move is vertical{reverses}. {_binding(machine)}",
            warning=owed_warning(state, wanted),
            marks=lambda: _ahead(state, wanted),
        )
