"""People on foot, on a board with gaps."""

from pyrules.encounter.d20.pieces import D20Person
from pyrules.encounter.d20.walking import Walk
from pyrules.encounter.geometry import SQUARE
from pyrules.encounter.rulesets.machinery.terrain import Gap
from pyrules.encounter.state import Encounter
from pyrules.encounter.terrain import Obstacle


class WalkRoundGaps(Walk):
    """Ruling: a person picks a way through any hazard, but cannot walk across a gap."""

    def ground(self, state: Encounter, person: D20Person) -> Encounter:
        fences = {
            gap.id: Obstacle(top=SQUARE, **{name: vars(gap)[name] for name in _OUTLINE})
            for gap in state.every(Gap)
            if not gap.box.covers(person.box)
        }
        return Encounter(state.rules, state.pieces | fences) if fences else state


_OUTLINE = ("id", "name", "x", "y", "columns", "rows")
