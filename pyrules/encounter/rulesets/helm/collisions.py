"""Crashes that a pilot seeks, and those that the GM calls."""

from collections.abc import Iterator

from pyrules.encounter.action import Action, Option, Plan
from pyrules.encounter.actions.referee import RefereeAction
from pyrules.encounter.geometry import SQUARE, distance
from pyrules.encounter.piece import Piece, Ref
from pyrules.encounter.play import Play
from pyrules.encounter.rulesets.helm.course import approach, follow, require_rolled
from pyrules.encounter.rulesets.helm.impacts import (
    KINDS,
    collide,
    crash_check,
    ground_check,
    hit_ground,
    kind_of_crash,
)
from pyrules.encounter.rulesets.helm.low_flight import stays_aloft
from pyrules.encounter.rulesets.helm.pursuit import in_chase
from pyrules.encounter.rulesets.helm.ramming import within_reach
from pyrules.encounter.rulesets.helm.vehicles import Hull
from pyrules.encounter.state import Encounter
from pyrules.encounter.terrain import Obstacle
from pyrules.encounter.travel import path_marks
from pyrules.encounter.units import Placed
from pyrules.errors import Refusal
from pyrules.fields import Choice, Record


def _is_hard(unit: Hull, other: Piece) -> bool:
    return isinstance(other, Hull | Obstacle) and other.id != unit.id


_INPUTS = Record(
    {
        "target": Ref("Target", _is_hard, nobody="The ground"),
        "kind": Choice("Count it as", {"headings": "The headings say", **KINDS}, "headings"),
    }
)


def _into_ground(state: Encounter, hull: Hull, *, flown: bool) -> Plan:
    if not hull.clearance(state):
        raise Refusal(f"{hull.name} is not in the air.")
    check = ground_check(state, hull, flown=flown)
    summary = f"It takes {check.need}, less armour, and its riders take their shares."
    return Plan(lambda play: hit_ground(play, hull, check), check, hull, summary)


class CrashInto(Action):
    id = "crash"
    label = "Crash or sideswipe"
    group = "Move"
    subject = Hull
    inputs = _INPUTS
    asks = ("kind",)

    def applies(self, state: Encounter, hull: Hull) -> bool:
        return bool(hull.hp and hull.move_left) and any(self.options(state, hull))

    def require(self, state: Encounter, hull: Hull) -> None:
        require_rolled(state, hull, 1)

    def options(self, state: Encounter, hull: Hull) -> Iterator[Option]:
        for other in within_reach(state, hull):
            if isinstance(other, Hull) and other.side != hull.side:
                yield Option(other.name, {"target": other}, target=other)
        if 0 < hull.clearance(state) <= (hull.move_left or 0):
            yield Option("The ground", {"target": None})

    def plan(self, state: Encounter, hull: Hull, target: Placed | None, kind: str) -> Plan:
        if target is None:
            if hull.clearance(state) > (hull.move_left or 0):
                raise Refusal(f"{hull.name} cannot reach the ground this turn.")
            return _into_ground(state, hull, flown=True)
        if isinstance(target, Hull) and in_chase(state, target):
            raise Refusal(f"{target.name} is away in a chase.")
        route = approach(state, hull, target)
        if kind == "headings":
            kind = kind_of_crash(hull.but(heading=route.places[-1].heading), target)
        check = crash_check(state, hull, kind, target)

        def run(play: Play) -> None:
            play.change(hull, move_left=0)
            follow(play, hull, route, "closes", target=target)
            collide(play, hull, target, kind)
            stays_aloft(play, hull, swoop=bool(hull.clearance(state)))

        summary = f"It takes {check.need}"
        if isinstance(target, Hull):
            summary += f", and {target.name} {crash_check(state, target, kind, hull).need}"
        return Plan(
            run,
            check._replace(need=f"{KINDS[kind]}, {check.need}"),
            hull,
            f"{summary}, less armour. It ends the move.",
            marks=lambda: path_marks(state, hull, route.places, "bad"),
        )


class CallCrash(RefereeAction):
    id = "accident"
    label = "Call a crash"
    subject = Hull
    inputs = _INPUTS
    asks = ("kind",)

    def applies(self, state: Encounter, hull: Hull) -> bool:
        return any(self.options(state, hull))

    def options(self, state: Encounter, hull: Hull) -> Iterator[Option]:
        own = hull.box
        for other, box in state.solids:
            if _is_hard(hull, other) and distance(own, box) < 2 * SQUARE:
                yield Option(other.name, {"target": other}, target=other)
        if hull.clearance(state):
            yield Option("The ground", {"target": None})

    def plan(self, state: Encounter, hull: Hull, target: Placed | None, kind: str) -> Plan:
        if target is None:
            return _into_ground(state, hull, flown=False)
        kind = kind_of_crash(hull, target) if kind == "headings" else kind
        check = crash_check(state, hull, kind, target)
        return Plan(
            lambda play: collide(play, hull, target, kind),
            check._replace(need=f"{KINDS[kind]}, {check.need}"),
            hull,
        )
