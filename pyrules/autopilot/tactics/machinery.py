"""Machinery: weigh each use of the pilot's one manoeuvre, with the straight run that follows it."""

from collections.abc import Iterator
from math import fsum

from pyrules.autopilot import odds
from pyrules.autopilot.moves import Move, purpose
from pyrules.autopilot.outlook import Outlook
from pyrules.autopilot.tactics.d20 import SPARED_PER_POINT, Choice, D20Tactician
from pyrules.autopilot.tactics.machinery_runs import Runs, machine_of
from pyrules.autopilot.turn import Turn
from pyrules.autopilot.ways import Going
from pyrules.encounter.d20.turning import SIGNS
from pyrules.encounter.geometry import SQUARE, turned
from pyrules.encounter.play import Check
from pyrules.encounter.rulesets.machinery.collisions import collision_check
from pyrules.encounter.rulesets.machinery.course import Course
from pyrules.encounter.rulesets.machinery.pace import ORDER
from pyrules.encounter.rulesets.machinery.passing import open_passage
from pyrules.encounter.rulesets.machinery.pieces import Machine, MachineryPerson
from pyrules.encounter.rulesets.machinery.steering import SLOPES, Steer
from pyrules.encounter.rulesets.machinery.terrain import Gap, Hazard
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit, Weapon
from pyrules.rules import machinery

# What a mishap is reckoned to cost: the next turn's action, and a run in the wrong direction.
MISHAP = 1.0


class Driver(D20Tactician):
    # A turn takes the action that a shot would.
    turning = (1, 0.55, 0.5, 0.45, 0.4, 0.35, 0.3, 0.25, 0.2)

    def drive(self, turn: Turn) -> None:
        self.attempt(turn, "pull_out", turn.unit, "tries to pull out of the stall")
        self.attempt(turn, "regain_control", turn.unit, "tries to regain control")
        outlook = Outlook(turn, self)
        own = self.weapons_fired_by(outlook, machine_of(turn).pilot)
        runs, weapons = Runs(outlook, own), outlook.weapons
        if turn.allows("pace", turn.unit) or turn.allows("move", turn.unit):
            choice = max(self.choices(runs), key=lambda choice: choice.worth)
            if choice.action:
                weapons = self.manoeuvre(runs, choice)
            weapons = self.run(runs, weapons)
        self.fire_all(outlook, weapons)
        self.evade(runs)

    def can_ram(self, state: Encounter, unit: Unit, target: Unit) -> bool:
        if not (isinstance(unit, Machine) and isinstance(target, Machine) and unit.speed):
            return False
        speeds = {"speed": unit.speed, "target_speed": target.speed}
        hardness = {"hardness": unit.hardness, "target_hardness": target.hardness}
        blow = machinery.ram.given(
            bonus=self.skill(state, unit), ac=target.ac, **speeds, **hardness
        )
        return unit.pilot is not None and odds.harm_dealt(blow) > 0

    def skill(self, state: Encounter, machine: Machine) -> int:
        pilot = state.maybe(machine.pilot, MachineryPerson)
        return (pilot and pilot.skill_for(machine)) or 0

    def going(self, state: Encounter, unit: Unit) -> Going:
        """A hazard or a gap is as bad as a detour that grows with the odds of coming to grief."""
        walls = super().going(state, unit).walls
        if not isinstance(unit, Machine):
            return Going(walls)
        rough, bonus = [], self.skill(state, unit)
        for hazard in state.every(Hazard):
            if unit.height < hazard.top:
                swerve = Check(machinery.avoid_hazard.given(bonus=bonus, size=hazard.size), "")
                rough.append((hazard.box, 2 if odds.success(swerve) > 0.85 else 4))
        for gap in state.every(Gap) if not unit.height else ():
            chance = odds.success(Check(machinery.jump.given(bonus=bonus, dc=gap.dc), ""))
            rough.append((gap.box, 2 if chance > 0.7 else 6 if chance > 0.3 else 20))
        return Going(walls, tuple(rough))

    def mishap_cost(self, runs: Runs, check: Check) -> float:
        outlook, machine = runs.outlook, machine_of(runs.outlook.turn)
        lost_turn = MISHAP * (max(1, outlook.temperament.haste / 3) if outlook.errand.reason else 1)
        cost = (1 - odds.success(check)) * lost_turn
        if crash := odds.disaster(check):
            harm = odds.harm_dealt(collision_check(machine.but(pace="full"), None).attempt)
            cost += crash * runs.loss(harm)
        return cost * outlook.temperament.prudence

    def choices(self, runs: Runs) -> Iterator[Choice]:
        turn, machine = runs.outlook.turn, machine_of(runs.outlook.turn)
        straight = runs.best(machine, may_fire=True)
        yield Choice(straight.worth)
        if turn.allows("evasive", machine):
            if not runs.needs_no_turn(straight):
                yield from self.turns(runs)
            yield from self.slopes(runs)
            yield from self.passages(runs)
            yield from self.rams(runs)
            yield from self.bursts(runs)

    def paces(self, machine: Machine) -> list[Machine]:
        """The machine as a check would bind it to each pace."""
        paces = ORDER[: ORDER.index(machine.top_pace) + 1]
        return [machine.but(pace=pace, committed=True) for pace in paces]

    def turns(self, runs: Runs) -> Iterator[Choice]:
        turn, machine = runs.outlook.turn, machine_of(runs.outlook.turn)
        steer = turn.state.rules.actions["turn"]
        if not (isinstance(steer, Steer) and turn.allows("turn", machine)):
            return
        # On an errand, it turns on the spot only when it is boxed in.
        hurries = runs.outlook.errand.way and len(runs.course(machine, machine.heading).steps) > 2
        for bound in self.paces(machine)[bool(hurries) :]:
            checks: dict[int, Check] = {}
            for direction, degrees in runs.turns_worth_trying():
                if degrees not in checks:
                    checks[degrees] = steer.check(turn.state, bound, machinery.turn, degrees)
                check, sign = checks[degrees], SIGNS[direction]
                mean = fsum(
                    chance * runs.best(bound, turned(machine.heading, sign * made)).worth
                    for made, chance in odds.chances(check, "turned")
                )
                inputs = {"degrees": degrees, "direction": direction}
                worth = mean - self.mishap_cost(runs, check)
                yield Choice(worth, "turn", f"turns {degrees}° {direction}", inputs, bound.pace)

    def slopes(self, runs: Runs) -> Iterator[Choice]:
        """Towards its quarry's height, or off the ground."""
        outlook, machine = runs.outlook, machine_of(runs.outlook.turn)
        turn, quarry = outlook.turn, outlook.quarry
        gap = quarry.box.bottom - machine.height if quarry else 0
        if turn.allows("take_off", machine) and (plan := turn.plan("take_off", machine)):
            aloft = machine.but(
                landed=False, pitch=45, height=machine.height + SQUARE, moved=SQUARE
            )
            if plan.check:
                worth = runs.best(aloft).worth + 0.5 - self.mishap_cost(runs, plan.check)
                yield Choice(worth, "take_off", "takes off")
        if abs(gap) >= machine.span * SQUARE and turn.allows("climb", machine):
            inputs = {"degrees": 45, "direction": "climb" if gap > 0 else "dive"}
            if (plan := turn.plan("climb", machine, **inputs)) and plan.check:
                bound = machine.but(committed=True, pitch=45 * SLOPES[str(inputs["direction"])])
                worth = runs.best(bound).worth - self.mishap_cost(runs, plan.check)
                yield Choice(worth, "climb", f"{inputs['direction']}s", inputs)

    def passages(self, runs: Runs) -> Iterator[Choice]:
        turn, machine = runs.outlook.turn, machine_of(runs.outlook.turn)
        met = runs.course(machine, machine.heading).met
        if not isinstance(met, Gap | Hazard):
            return
        action, verb = (
            ("jump", "jumps") if isinstance(met, Gap) else ("avoid_hazard", "swerves round")
        )
        stay = runs.best(machine).worth
        for bound in self.paces(machine)[-2:]:
            paced = machine.but(pace=bound.pace)
            if way := open_passage(turn.state, Course(turn.state, paced, paced.most)):
                pace = way.check.attempt.inputs.get("now")
                beyond = way.places[-1].but(committed=bool(pace), pace=pace or bound.pace)
                chance = odds.success(way.check)
                worth = chance * runs.best(beyond).worth + (1 - chance) * stay
                worth -= self.mishap_cost(runs, way.check)
                yield Choice(worth, action, f"{verb} {met.name}", {}, bound.pace)

    def rams(self, runs: Runs) -> Iterator[Choice]:
        outlook, machine = runs.outlook, machine_of(runs.outlook.turn)
        turn, temperament = outlook.turn, outlook.temperament
        if temperament.flees or not runs.passes_a_foe():
            return
        for option in turn.options("ram", machine):
            target = option.inputs["target"]
            plan = turn.plan("ram", machine, target=target) if target in outlook.enemies else None
            if plan and plan.check:
                gain = self.harm_worth(outlook, plan.check, target)
                loss = runs.loss(odds.harm_taken(plan.check.attempt, machine.hp))
                loss = loss * temperament.fragility + self.mishap_cost(runs, plan.check)
                worth = runs.stop(machine, may_fire=False).worth + gain - loss
                if outlook.charging and gain:
                    worth = runs.best(machine, may_fire=True).worth + gain
                yield Choice(worth, "ram", f"rams {target.name}", {"target": target})

    def bursts(self, runs: Runs) -> Iterator[Choice]:
        outlook, machine = runs.outlook, machine_of(runs.outlook.turn)
        turn = outlook.turn
        if runs.course(machine, machine.heading).met or not turn.allows("double_move", machine):
            return
        far_off = outlook.errand.way or max(outlook.shots_here, default=0) < 0.4
        if far_off and (plan := turn.plan("double_move", machine)) and plan.check:
            chance, surge = odds.success(plan.check), machine.but(pace="double", boosted=True)
            worth = chance * runs.best(surge).worth + (1 - chance) * runs.best(machine).worth
            worth -= self.mishap_cost(runs, plan.check) * (1 + bool(plan.warning))
            yield Choice(worth, "double_move", "makes a Double Move")

    def manoeuvre(self, runs: Runs, choice: Choice) -> list[Weapon]:
        """Return the weapons that have yet to fire."""
        outlook, machine = runs.outlook, machine_of(runs.outlook.turn)
        turn = outlook.turn
        # Where it will end up is in doubt, so gunners who have a shot take it now.
        weapons = [
            weapon
            for slot, weapon in enumerate(outlook.weapons)
            if slot in runs.own or not outlook.shots_here[slot] or not self.fire(outlook, weapon)
        ]
        if choice.pace not in ("", machine.pace):
            turn.take("pace", machine, "", pace=choice.pace)
        plan = (
            turn.plan(choice.action, machine, **choice.inputs)
            if turn.allows(choice.action, machine)
            else None
        )
        if plan:
            turn.take(
                choice.action, machine, choice.reason + odds.quoted(plan.check), **choice.inputs
            )
        runs.forget()
        return weapons

    def run(self, runs: Runs, weapons: list[Weapon]) -> list[Weapon]:
        """Make the rest of the move. Return the weapons that have yet to fire."""
        outlook, machine = runs.outlook, machine_of(runs.outlook.turn)
        turn = outlook.turn
        if not turn.allows("move", machine):
            return weapons
        best = runs.best(machine, may_fire=not machine.manoeuvred)
        move = Move(best.worth, best.end.x, best.end.y, best.end.height, machine.heading, best.spot)
        waiting = self.fire_before(outlook, move, weapons)
        # A shorter run may get by where the whole is refused for something unseen.
        for feet in range(best.end.moved - machine.moved, 0, -2 * SQUARE):
            if turn.take("move", machine, purpose(outlook, move), feet=feet):
                break
        return waiting

    def evade(self, runs: Runs) -> None:
        """With an action to spare."""
        outlook, machine = runs.outlook, machine_of(runs.outlook.turn)
        turn = outlook.turn
        plan = turn.plan("evasive", machine) if turn.allows("evasive", machine) else None
        if plan and plan.check:
            points = fsum(bonus * chance for bonus, chance in odds.chances(plan.check, "ac_bonus"))
            danger = outlook.at(machine.x, machine.y, machine.height).danger
            if danger * SPARED_PER_POINT * points > self.mishap_cost(runs, plan.check):
                turn.take("evasive", machine, f"takes evasive action{odds.quoted(plan.check)}")


TACTICIAN = Driver()
