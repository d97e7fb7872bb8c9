"""What every rule set on the d20 ground rules starts from."""

from collections.abc import Iterable, Mapping

from pyrules.encounter.action import Action
from pyrules.encounter.d20 import budget
from pyrules.encounter.d20.attacks import Fire, FireAtAnything, Ready, lower_readied
from pyrules.encounter.d20.checks import CallForCheck, Escape
from pyrules.encounter.d20.falling import drop, match_height, wreck
from pyrules.encounter.d20.pieces import D20Person, D20Unit, D20Vehicle, D20Weapon
from pyrules.encounter.d20.walking import Walk
from pyrules.encounter.d20.wording import D20_WORDING
from pyrules.encounter.piece import Piece
from pyrules.encounter.play import Play
from pyrules.encounter.ruleset import RuleSet
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit
from pyrules.encounter.wording import Phrase


class D20RuleSet(RuleSet):
    effort_names = budget.EFFORT_NAMES

    def __init__(
        self,
        kinds: Iterable[type[Piece]],
        actions: Iterable[Action],
        wording: Mapping[str, Phrase],
    ) -> None:
        super().__init__(
            (D20Vehicle, D20Person, D20Weapon, *kinds),
            (Walk(), Fire(), *actions, Ready(), FireAtAnything(), Escape(), CallForCheck()),
            {**D20_WORDING, **wording},
        )

    def require_effort(self, state: Encounter, unit: Unit, effort: str) -> None:
        budget.require_effort(state, unit, effort)

    def spend(self, play: Play, unit: Unit, effort: str) -> None:
        budget.spend(play, unit, effort)

    def start_turn(self, play: Play, unit: Unit) -> None:
        lower_readied(play, play.state.get(unit.id, D20Unit))

    def disabled(self, play: Play, unit: Unit, cause: str) -> None:
        if isinstance(unit, D20Vehicle):
            wreck(play, play.now(unit))

    def dropped(self, play: Play, unit: Unit) -> None:
        drop(play, unit)

    def edited(self, play: Play, before: Piece | None, after: Piece) -> None:
        if isinstance(after, D20Vehicle):
            match_height(play, after, before if isinstance(before, D20Unit) else None)
