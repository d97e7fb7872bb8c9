"""Ram, and Overrun, which takes its place against a person."""

from collections.abc import Iterator

from pyrules.encounter import display
from pyrules.encounter.action import Option, Plan
from pyrules.encounter.events import Modifiers, Tally
from pyrules.encounter.geometry import STEPS, Box, turned
from pyrules.encounter.harm import hurt
from pyrules.encounter.piece import Ref
from pyrules.encounter.play import Check, Play
from pyrules.encounter.rulesets.machinery.collisions import note_impact
from pyrules.encounter.rulesets.machinery.course import Course, things_in
from pyrules.encounter.rulesets.machinery.manoeuvre import (
    Manoeuvre,
    get_under_way,
    go,
    halt,
    judge,
    pilot_check,
    require_mobile,
    use_action,
)
from pyrules.encounter.rulesets.machinery.mishaps import have_mishap
from pyrules.encounter.rulesets.machinery.pieces import Machine, MachineryPerson
from pyrules.encounter.rulesets.machinery.terrain import Hazard
from pyrules.encounter.state import Encounter
from pyrules.encounter.travel import path_marks, put
from pyrules.encounter.units import Unit
from pyrules.errors import Refusal
from pyrules.fields import Json, Record
from pyrules.rules import d20, machinery
from pyrules.rules.machinery_tables import STABILITY_BONUS


def _run_ups(state: Encounter, machine: Machine, swerves: tuple[int, ...]) -> dict[int, int]:
    """The units that its nose can touch along its course, with the squares of each run-up."""
    course, start = Course(state, machine, machine.most), machine.box
    west, north, east, south, bottom, top = course.swept
    around = Box(west - 1, north - 1, east + 1, south + 1, bottom, top)
    near = [
        (piece.id, box)
        for piece, box in state.solids
        if around.overlaps(box) and isinstance(piece, Unit) and piece.id != machine.id
    ]
    found: dict[int, int] = {}
    nudges = [STEPS[turned(machine.heading, swerve)] for swerve in swerves]
    for squares, step in enumerate([(0, 0, 0), *course.steps] if near else ()):
        for dx, dy in nudges:
            nose = start.shifted(step[0] + dx, step[1] + dy, step[2])
            for unit_id, box in near:
                if nose.overlaps(box):
                    found.setdefault(unit_id, squares)
    if isinstance(course.met, Unit):
        found.setdefault(course.met.id, len(course.steps))
    return found


class Charge(Manoeuvre):
    """Drive up to a target and make the check. The speed is all that it has covered this turn."""

    group = "Move"
    victim: type[Machine | MachineryPerson]
    swerves: tuple[int, ...]
    out_of_reach: str

    def targets(self, state: Encounter, machine: Machine) -> dict[int, int]:
        return {
            unit_id: squares
            for unit_id, squares in _run_ups(state, machine, self.swerves).items()
            if (unit := state.maybe(unit_id, self.victim))
            and (unit.hp or self.victim is not Machine)
        }

    def require(self, state: Encounter, machine: Machine) -> None:
        super().require(state, machine)
        require_mobile(state, machine, with_manoeuvre=True)
        if machine.committed and machine.pace == "stopped":
            raise Refusal(f"{machine.name} is bound to stay where it is this round.")
        if not self.targets(state, machine):
            raise Refusal(self.out_of_reach)

    def options(self, state: Encounter, machine: Machine) -> Iterator[Option]:
        for unit_id in self.targets(state, machine):
            target = state.get(unit_id, Unit)
            yield Option(target.name, {"target": target}, target=target)

    def run_up(self, state: Encounter, machine: Machine, target: Unit) -> list[Machine]:
        squares = self.targets(state, machine).get(target.id)
        if squares is None:
            raise Refusal(f"A straight move does not bring {machine.name} up to {target.name}.")
        return Course(state, machine, machine.most).places[:squares]


def _approach(play: Play, machine: Machine, target: Unit, places: list[Machine]) -> bool:
    get_under_way(play, machine)
    if places:
        play.tell("charges", unit=machine, target=target, distance=places[-1].moved - machine.moved)
    return go(play, machine, places)


def _stakes(speeds: int, own: int, theirs: int) -> tuple[str, str]:
    """The dice that each side stands to take: only the harder one subtracts its hardness."""
    dice = f"{speeds // 10}d6"
    return (f"{dice} − {own}" if own > theirs else dice), (
        f"{dice} − {theirs}" if theirs > own else dice
    )


def _shown(
    state: Encounter, machine: Machine, target: Unit, places: list[Machine], stakes: tuple[str, str]
) -> list[Json]:
    end = places[-1] if places else machine
    return [
        *path_marks(state, machine, places, "bad"),
        display.pin(end.box.centre, "warn", stakes[0]),
        display.pin(target.box.centre, "bad", stakes[1]),
    ]


def _speeds(check: Check) -> str:
    return "for speeds {speed} + {target_speed}".format_map(check.attempt.inputs)


def _summary(machine: Machine, target: Unit, speeds: Json, stakes: tuple[str, str]) -> str:
    return (
        f"Speeds {speeds['speed']} + {speeds['target_speed']}. One roll:"
        f" {target.name} takes {stakes[1]}, and {machine.name} takes {stakes[0]}."
    )


class Ram(Charge):
    """Ruling: the last square may be a 45° lunge. A hit ends the move, and a miss goes by."""

    id = "ram"
    label = "Ram"
    victim = Machine
    swerves = (0, -45, 45)
    out_of_reach = "No vehicle is in or next to its path, at its height and within its move."
    inputs = Record({"target": Ref("Target", lambda _, t: isinstance(t, Machine), nobody=None)})

    def plan(self, state: Encounter, machine: Machine, target: Machine) -> Plan:
        places = self.run_up(state, machine, target)
        speed = (places[-1] if places else machine).moved
        speeds = {"speed": speed, "target_speed": target.last_speed}
        hardness = {"hardness": machine.hardness, "target_hardness": target.hardness}
        ac = target.armor_class
        check = pilot_check(state, machine, machinery.ram, ac=ac, **speeds, **hardness)
        check = check._replace(need=f"AC {ac}")
        stakes = _stakes(speed + target.last_speed, machine.hardness, target.hardness)

        def run(play: Play) -> None:
            if not _approach(play, machine, target, places):
                return
            use_action(play, machine)
            result, mishap, _ = judge(play, machine, check)
            if result.success:
                halt(play, machine)
                note_impact(play, machine, target, _speeds(check))
                play.tell("rams", unit=machine, target=target)
                hurt(play, target, result.damage_dealt, "ram")
                hurt(play, machine, result.damage_taken, "ram")
            elif mishap:
                have_mishap(play, machine, mishap, past=target)
            else:
                halt(play, machine)

        return Plan(
            run,
            check,
            target,
            _summary(machine, target, speeds, stakes),
            marks=lambda: _shown(state, machine, target, places, stakes),
        )


def _resistance(person: MachineryPerson) -> Modifiers:
    ability = max(
        ("Strength", person.strength), ("Dexterity", person.dexterity), key=lambda a: a[1]
    )
    return (
        (ability[0], d20.ability_modifier(ability[1])),
        ("size", d20.SIZES[person.size].grapple),
        ("stable", STABILITY_BONUS * person.stable),
    )


def _way_out(state: Encounter, machine: Machine, person: MachineryPerson) -> Unit | None:
    """The nearest free place beside the machine's lane."""
    dx, dy = STEPS[machine.heading]
    lane = [machine.box.shifted(dx * n, dy * n) for n in range(2 * (machine.span + person.span))]
    for squares in range(1, machine.span + person.span + 1):
        for swerve in (90, -90):
            east, south = STEPS[turned(machine.heading, swerve)]
            place = person.but(x=person.x + east * squares, y=person.y + south * squares)
            things = (piece for piece, _ in things_in(state, person, place.box))
            if not any(map(place.box.covers, lane)) and all(isinstance(p, Hazard) for p in things):
                return place
    return None


class Overrun(Charge):
    """Ruling: one who steps aside costs the pilot no action; one knocked down is thrown aside."""

    id = "overrun"
    label = "Overrun"
    victim = MachineryPerson
    swerves = (0,)
    out_of_reach = "Nobody on foot is in its path, within its move."
    inputs = Record(
        {"target": Ref("Target", lambda _, t: isinstance(t, MachineryPerson), nobody=None)}
    )

    def applies(self, state: Encounter, machine: Machine) -> bool:
        return any(person.aboard is None for person in state.every(MachineryPerson))

    def plan(self, state: Encounter, machine: Machine, target: MachineryPerson) -> Plan:
        places = self.run_up(state, machine, target)
        end = places[-1] if places else machine
        speeds = {"speed": end.moved, "target_speed": target.last_speed}
        ours = (("Strength", machine.strength_modifier), ("size", d20.SIZES[machine.size].grapple))
        strength, resist = (sum(value for _, value in side) for side in (ours, _resistance(target)))
        attempt = machinery.overrun.given(
            strength=strength, resist=resist, hardness=machine.hardness, **speeds
        )
        need = f"against d20 {'−' if resist < 0 else '+'} {abs(resist)}"
        check = Check(attempt, f"{machine.name}: Overrun", ours, need)
        stakes = _stakes(end.moved + target.last_speed, machine.hardness, 0)

        def run(play: Play) -> None:
            if _approach(play, machine, target, places):
                _overrun(play, play.now(machine), play.now(target), check)

        return Plan(
            run,
            check,
            target,
            f"{_summary(machine, target, speeds, stakes)} {target.name} may step aside instead.",
            marks=lambda: _shown(state, machine, target, places, stakes),
        )


def _steps_aside(play: Play, machine: Machine, person: MachineryPerson) -> bool:
    if person.prone or not person.hp or play.state.grapples_on(person):
        return False
    prompt = f"{machine.name} bears down on {person.name}."
    return play.ask(prompt, {"aside": "Step aside", "stand": "Stand firm"}) == "aside"


def _overrun(play: Play, machine: Machine, person: MachineryPerson, check: Check) -> None:
    aside = _way_out(play.state, machine, person)
    if aside and _steps_aside(play, machine, person):
        put(play, aside)
        play.tell("steps_aside", unit=person, vehicle=machine)
        play.state.rules.dropped(play, aside)
        return
    use_action(play, machine)
    result = play.check(check, {"resistance": f"{person.name}: resist the overrun"})
    note_impact(play, machine, person, _speeds(check))
    play.tally = Tally(check.modifiers, result.total, f"against {result.resisted}")
    if result.knocked_down:
        play.change(person, prone=True)
        put(play, aside or person)
    if not (result.knocked_down and aside):
        halt(play, machine)
    play.tell("knocks_down" if result.knocked_down else "stopped_by", unit=machine, target=person)
    hurt(play, person, result.damage_dealt, "ram")
    hurt(play, machine, result.damage_taken, "ram")
    play.state.rules.dropped(play, person)
