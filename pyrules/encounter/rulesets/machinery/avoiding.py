"""Avoid a Hazard and Jump. Each drives up to the thing first, so that it takes one tap."""

from collections.abc import Iterator
from typing import ClassVar

from pyrules.encounter.action import Option, Plan
from pyrules.encounter.rulesets.machinery.course import Course
from pyrules.encounter.rulesets.machinery.legs import passing_leg
from pyrules.encounter.rulesets.machinery.manoeuvre import (
    Manoeuvre,
    require_action,
    require_control,
    require_mobile,
)
from pyrules.encounter.rulesets.machinery.passing import reacts_freely
from pyrules.encounter.rulesets.machinery.pieces import Machine
from pyrules.encounter.rulesets.machinery.terrain import Gap, Hazard
from pyrules.encounter.state import Encounter
from pyrules.encounter.terrain import Terrain
from pyrules.errors import Refusal


class GetPast(Manoeuvre):
    group = "Move"
    meets: ClassVar[type[Terrain]]

    def cost(self, state: Encounter) -> str:
        return "free reaction" if reacts_freely(state) else "standard action"

    def applies(self, state: Encounter, machine: Machine) -> bool:
        return bool(state.every(self.meets))

    def require(self, state: Encounter, machine: Machine) -> None:
        require_control(state, machine)
        if not reacts_freely(state):
            require_action(state, machine)
        require_mobile(state, machine, with_manoeuvre=not reacts_freely(state))
        if not isinstance(Course(state, machine, machine.most).met, self.meets):
            raise Refusal(f"No {self.meets.label.lower()} is next in its path, within its move.")

    def options(self, state: Encounter, machine: Machine) -> Iterator[Option]:
        if met := Course(state, machine, machine.most).met:
            yield Option(met.name, target=met)

    def plan(self, state: Encounter, machine: Machine) -> Plan:
        return passing_leg(state, Course(state, machine, machine.most), onward=False)


class AvoidHazard(GetPast):
    id = "avoid_hazard"
    label = "Avoid a Hazard"
    meets = Hazard


class Jump(GetPast):
    id = "jump"
    label = "Jump"
    meets = Gap

    def applies(self, state: Encounter, machine: Machine) -> bool:
        return not machine.flies and super().applies(state, machine)

    def require(self, state: Encounter, machine: Machine) -> None:
        if machine.flies:
            raise Refusal(f"Only ground vehicles jump, and {machine.name} is a flyer.")
        if machine.pace == "stopped" and not machine.mishap and state.clock.active == machine.id:
            raise Refusal("A stopped vehicle cannot jump.")
        super().require(state, machine)
