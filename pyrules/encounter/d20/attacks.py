"""The actions that use a weapon."""

from collections.abc import Iterator
from typing import ClassVar

from pyrules.encounter import display
from pyrules.encounter.action import Action, Option, Plan
from pyrules.encounter.d20.budget import require_effort, spend
from pyrules.encounter.d20.pieces import D20Person, D20Unit, D20Weapon
from pyrules.encounter.d20.shots import attack_check, require_exposed, shoot, shooter
from pyrules.encounter.piece import Piece, Ref
from pyrules.encounter.play import Check, Play
from pyrules.encounter.state import Encounter
from pyrules.encounter.targets import enemies_near
from pyrules.encounter.turns import require_turn
from pyrules.encounter.units import Person
from pyrules.errors import Refusal
from pyrules.fields import Json, Record

# More targets than this are chosen from a list, not from buttons.
MOST_BUTTONS = 6


class WeaponAction(Action):
    group = "Weapons"
    subject: ClassVar[type[Piece]] = D20Unit
    effort: ClassVar[str | None] = "standard"
    inputs = Record(
        {
            "weapon": Ref(
                "Weapon", lambda u, w: isinstance(w, D20Weapon) and w.aboard == u.id, nobody=None
            ),
            "target": Ref(
                "Target",
                lambda u, t: isinstance(t, D20Unit) and u.id not in (t.id, t.aboard),
                nobody=None,
            ),
        }
    )

    def weapons(self, state: Encounter, unit: D20Unit) -> list[D20Weapon]:
        return state.carried(unit, D20Weapon)

    def applies(self, state: Encounter, unit: D20Unit) -> bool:
        return bool(self.weapons(state, unit))

    def require(self, state: Encounter, unit: D20Unit) -> None:
        require_turn(state, unit)

    def options(self, state: Encounter, unit: D20Unit) -> Iterator[Option]:
        """A button for each weapon, where the target is a field; or for each target in reach."""
        weapons = self.weapons(state, unit)
        if "target" in self.asks:
            yield from (Option(weapon.name, {"weapon": weapon}) for weapon in weapons)
            return
        enemies = [state.get(enemy.id, D20Unit) for enemy in enemies_near(state, unit)]
        for weapon in weapons:
            bearing = (enemy for enemy in enemies if self._allows(state, unit, weapon, enemy))
            targets = [enemy for enemy, _ in zip(bearing, range(MOST_BUTTONS), strict=False)]
            # With nothing to aim at, the nearest enemy shows why.
            for target in targets or enemies[:1]:
                inputs = {"weapon": weapon, "target": target}
                yield Option(target.name, inputs, weapon.name, target)

    def _allows(self, state: Encounter, unit: D20Unit, weapon: D20Weapon, target: D20Unit) -> bool:
        try:
            self.plan(state, unit, weapon, target)
        except Refusal:
            return False
        return True


def ready_shooter(state: Encounter, weapon: D20Weapon) -> D20Person:
    gunner = shooter(state, weapon)
    require_effort(state, gunner, "standard")
    return gunner


def line_of_fire(state: Encounter, unit: D20Unit, target: D20Unit, check: Check) -> list[Json]:
    ends = (state.hull(unit).box.centre, state.hull(target).box.centre)
    return [display.line(*ends, "bad", check.need, dashed=True)]


class Fire(WeaponAction):
    id = "fire"
    label = "Attack"

    def plan(self, state: Encounter, unit: D20Unit, weapon: D20Weapon, target: D20Unit) -> Plan:
        gunner = ready_shooter(state, weapon)
        check = attack_check(state, weapon, target)
        weapon.require_aim(target)

        def run(play: Play) -> None:
            spend(play, gunner, "standard")
            shoot(play, weapon, target, check)

        summary = f"{weapon.name} does {weapon.damage}, less hardness {target.hardness}."
        return Plan(
            run, check, target, summary, marks=lambda: line_of_fire(state, unit, target, check)
        )


class FireAtAnything(Fire):
    id = "fire_at"
    label = "Attack something else"
    asks = ("target",)


class Ready(WeaponAction):
    id = "ready"
    label = "Ready a shot"
    asks = ("target",)

    def plan(self, state: Encounter, unit: D20Unit, weapon: D20Weapon, target: D20Unit) -> Plan:
        gunner = ready_shooter(state, weapon)
        require_exposed(state, unit, target)
        weapon.require_aim(target)

        def run(play: Play) -> None:
            spend(play, gunner, "standard")
            play.change(weapon, readied=target.id)
            play.tell("readied", unit=gunner, weapon=weapon, target=target)

        return Plan(run, summary=f"It can fire when a move or a turn brings {target.name} to bear.")


def lower_readied(play: Play, unit: D20Unit) -> None:
    """A readied shot lasts until its owner's next turn."""
    crew = filter(play.state.is_crew, play.state.carried(unit, Person))
    for carrier in (unit, *crew):
        for weapon in play.state.carried(carrier, D20Weapon):
            play.change(weapon, readied=None)
