"""Starting a chase, running it on, and calling it off."""

from collections.abc import Iterator

from pyrules.encounter.action import Action, Option, Plan
from pyrules.encounter.geometry import distance
from pyrules.encounter.piece import Ref
from pyrules.encounter.play import Play
from pyrules.encounter.rulesets.helm.chase import can_run, chase_check, set_down
from pyrules.encounter.rulesets.helm.pursuit import Pursuit, running, stands_alone
from pyrules.encounter.rulesets.helm.units import HelmUnit
from pyrules.encounter.state import Encounter
from pyrules.encounter.turns import pass_turn
from pyrules.errors import Refusal
from pyrules.fields import Maybe, Record, Text, Whole
from pyrules.rules.helm import escape_distance

MOST_PURSUITS = 100

_GAP = Maybe(Whole("Gap", low=1, unit="units", hint="Empty for their range on the board."))

# A quarry, its pursuer and the gap between them.
Start = tuple[HelmUnit, HelmUnit, int]


def runners(state: Encounter) -> list[HelmUnit]:
    units = (unit for unit, _ in state.solids if isinstance(unit, HelmUnit))
    return [unit for unit in units if can_run(state, unit)]


def _start(quarry: HelmUnit, pursuer: HelmUnit, gap: int | None) -> Start:
    return quarry, pursuer, gap or max(1, distance(quarry.box, pursuer.box))


def _plan_start(state: Encounter, starts: list[Start]) -> Plan:
    under_way = {(p.quarry, p.pursuer): p for p in running(state)}
    if len(under_way.keys() | {(q.id, p.id) for q, p, _ in starts}) > MOST_PURSUITS:
        raise Refusal(f"A chase has {MOST_PURSUITS} pairs of quarry and pursuer at most.")
    for quarry, pursuer, _ in starts:
        if (pursuer.id, quarry.id) in under_way:
            raise Refusal(f"{quarry.name} is itself chasing {pursuer.name}.")

    def run(play: Play) -> None:
        pairs = {(quarry.id, pursuer.id) for quarry, pursuer, _ in starts}
        for old in state.every(Pursuit):
            if not under_way or (old.quarry, old.pursuer) in pairs:
                play.remove(old)
        for quarry, pursuer, gap in starts:
            for unit in map(play.now, (quarry, pursuer)):
                if play.state.has_fled(unit):
                    set_down(play, unit, unit.x, unit.y)
            ends = {"quarry": quarry.id, "pursuer": pursuer.id}
            play.add(Pursuit(id=play.state.free_id, name="Pursuit", gap=gap, **ends))
            escape = escape_distance(pursuer.fastest)
            play.tell("chase_starts", unit=quarry, pursuer=pursuer, gap=gap, escape=escape)
        if play.state.active is None:
            pass_turn(play)

    return Plan(run)


class SideFlees(Action):
    id = "chase"
    label = "Start a chase"
    by_gm = True
    inputs = Record({"side": Text("Side", longest=40, blank=False), "gap": _GAP})
    asks = ("gap",)

    def require(self, state: Encounter, unit: None) -> None:
        if len({runner.side for runner in runners(state)} - {""}) < 2:
            raise Refusal("A chase needs two sides that can move.")

    def options(self, state: Encounter, unit: None) -> Iterator[Option]:
        sides = dict.fromkeys(runner.side for runner in runners(state) if runner.side)
        return (Option(side, {"side": side}, "Who runs?") for side in sides)

    def plan(self, state: Encounter, unit: None, side: str, gap: int | None) -> Plan:
        able = runners(state)
        starts = [
            _start(quarry, pursuer, gap)
            for quarry in able
            if quarry.side == side
            for pursuer in able
            if pursuer.side not in (side, "")
        ]
        if not starts:
            raise Refusal(f"Nothing on the side of {side} can run.")
        close = [start for start in starts if start[2] < escape_distance(start[1].fastest)]
        if not close:
            raise Refusal("That is already past every pursuer's escape distance.")
        return _plan_start(state, close)


class OneFlees(Action):
    id = "chase_pair"
    label = "Set one pursuit"
    by_gm = True
    inputs = Record(
        {
            "quarry": Ref("Quarry", stands_alone, nobody=None),
            "pursuer": Ref("Pursuer", stands_alone, nobody=None),
            "gap": _GAP,
        }
    )
    asks = ("quarry", "pursuer", "gap")

    def plan(
        self, state: Encounter, unit: None, quarry: HelmUnit, pursuer: HelmUnit, gap: int | None
    ) -> Plan:
        if quarry.id == pursuer.id:
            raise Refusal(f"{quarry.name} cannot chase itself.")
        for runner in (quarry, pursuer):
            if not can_run(state, runner):
                raise Refusal(f"{runner.name} cannot move.")
        start, escape = _start(quarry, pursuer, gap), escape_distance(pursuer.fastest)
        if start[2] >= escape:
            raise Refusal(f"A gap of {start[2]:,} is past the escape distance of {escape:,}.")
        return _plan_start(state, [start])


class ChaseAction(Action):
    by_gm = True

    def require(self, state: Encounter, unit: None) -> None:
        if not running(state):
            raise Refusal("No chase is under way.")


class RunOn(ChaseAction):
    id = "chase_round"
    label = "Run on"

    def options(self, state: Encounter, unit: None) -> tuple[Option]:
        return (Option("End the round, and roll for speed"),)

    def plan(self, state: Encounter, unit: None) -> Plan:
        first, *others = running(state)

        def run(play: Play) -> None:
            """The end of the round's last turn moves the chase."""
            while play.state.clock.round == state.clock.round:
                if active := play.state.active:
                    state.rules.end_turn(play, active)
                pass_turn(play)
                if play.state.active is None:
                    return

        return Plan(run, None if others else chase_check(state, first))


class CallOff(ChaseAction):
    id = "chase_end"
    label = "Call off the chase"

    def plan(self, state: Encounter, unit: None) -> Plan:
        def run(play: Play) -> None:
            for pursuit in state.every(Pursuit):
                play.remove(pursuit)
            play.tell("chase_called_off")

        return Plan(run)


ACTIONS = (SideFlees(), OneFlees(), RunOn(), CallOff())
