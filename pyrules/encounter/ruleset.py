"""What a rule set gives the core. Each is a folder in `rulesets/` that defines `RULES`."""

from collections.abc import Iterable, Mapping
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import ClassVar

from pyrules.encounter import rulesets, victory
from pyrules.encounter.action import Action
from pyrules.encounter.actions import COMMON_ACTIONS
from pyrules.encounter.piece import Piece
from pyrules.encounter.play import Play
from pyrules.encounter.state import Encounter
from pyrules.encounter.table import Clock, Pending, Settings
from pyrules.encounter.terrain import FinishZone, Obstacle
from pyrules.encounter.turns import require_turn
from pyrules.encounter.units import Grapple, Person, Unit, Vehicle, Weapon
from pyrules.encounter.wording import COMMON_WORDING, Phrase
from pyrules.errors import InputError, Refusal
from pyrules.fields import Json

COMMON_KINDS: tuple[type[Piece], ...] = (
    Settings,
    Clock,
    Pending,
    Vehicle,
    Person,
    Weapon,
    Grapple,
    Obstacle,
    FinishZone,
)


class RuleSet:
    id: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    length_unit: ClassVar[str] = "ft"
    initiative_die: ClassVar[int] = 20
    # What each effort is called. The common actions use these two.
    effort_names: ClassVar[Mapping[str, str]] = {"move": "", "standard": ""}

    def __init__(
        self,
        kinds: Iterable[type[Piece]],
        actions: Iterable[Action],
        wording: Mapping[str, Phrase],
    ) -> None:
        """A kind or an action takes the place of the common one of the same name."""
        self.kinds = {cls.kind: cls for cls in (*COMMON_KINDS, *kinds)}
        self.actions = {action.id: action for action in actions}
        for action in COMMON_ACTIONS:
            self.actions.setdefault(action.id, action)
        self.wording = {**COMMON_WORDING, **wording}

    def takes_turns(self, state: Encounter, unit: Unit) -> bool:
        if unit.surrendered or state.is_crew(unit) or state.has_fled(unit):
            return False
        if isinstance(unit, Person):
            return unit.acts and unit.hp > 0
        crew = (p for p in state.carried(unit, Person) if p.acts and p.hp and state.is_crew(p))
        return unit.hp > 0 or any(crew)

    def pilot_of(self, state: Encounter, vehicle: Vehicle) -> Unit:
        """Whoever spends actions to steer a vehicle."""
        pilot = state.maybe(vehicle.pilot, Person)
        if pilot is None:
            raise Refusal(f"Nobody is at the controls of {vehicle.name}.")
        if not pilot.hp:
            raise Refusal(f"Nobody is at the controls of {vehicle.name}: {pilot.name} is down.")
        return pilot

    def require_effort(self, state: Encounter, unit: Unit, effort: str) -> None:
        """Refuse unless the unit can now spend a "move" or a "standard" effort."""
        require_turn(state, unit)

    def spend(self, play: Play, unit: Unit, effort: str) -> None:
        """Use up an effort that `require_effort` has allowed."""

    def require_handover(self, state: Encounter, vehicle: Vehicle) -> None:
        """Refuse if the controls cannot simply be taken now."""

    def start_turn(self, play: Play, unit: Unit) -> None:
        """Let expire what lasted until this turn."""

    def end_turn(self, play: Play, unit: Unit) -> None:
        """Apply what the turn leaves behind: forced movement, a fall."""

    def end_turn_warning(self, state: Encounter, unit: Unit) -> str | None:
        return None

    def disabled(self, play: Play, unit: Unit, cause: str) -> None:
        """What follows when a unit drops to 0 HP."""

    def dropped(self, play: Play, unit: Unit) -> None:
        """A person has come off a vehicle, and is beside it at its height."""

    def edited(self, play: Play, before: Piece | None, after: Piece) -> None:
        """Bring what depends on it in line with a piece that the GM has added or changed."""

    def winner(self, state: Encounter) -> str | None:
        return victory.winner(state)

    def sheets(self, state: Encounter) -> list[Json]:
        """This rule set's extra pages: the `id`, `title` and `icon` of each."""
        return []

    def sheet(self, state: Encounter, sheet: str, audience: str) -> list[Json]:
        raise Refusal(f"{self.title} has no such sheet.")


def ruleset_names() -> list[str]:
    return sorted(module.name for module in iter_modules(rulesets.__path__))


@cache
def find_ruleset(name: str) -> RuleSet:
    """Import a rule set when it is first used, so that the others cost nothing."""
    if name not in ruleset_names():
        known = ", ".join(ruleset_names())
        raise InputError(f"must be one of {known}, not {name[:40]!r}", ("ruleset",))
    rules: RuleSet = import_module(f"{rulesets.__name__}.{name}").RULES
    return rules
