"""People on foot."""

from pyrules.encounter.action import Action, Plan
from pyrules.encounter.d20.budget import movement_left, pay_for_movement
from pyrules.encounter.d20.falling import drop
from pyrules.encounter.d20.pieces import D20Person
from pyrules.encounter.d20.readied import follow_path
from pyrules.encounter.geometry import SQUARE
from pyrules.encounter.play import Play
from pyrules.encounter.reach import FREELY, Leg, Reach
from pyrules.encounter.state import Encounter
from pyrules.encounter.travel import (
    DESTINATION,
    find_route,
    flight_warning,
    path_marks,
    require_free,
)
from pyrules.encounter.turns import require_turn
from pyrules.errors import Refusal
from pyrules.fields import Json


def reach_tiers(reach: Reach, near: int, far: int) -> list[Json]:
    """`near` and `far` are in squares, for this move action and for all that are left."""
    tiers = [reach.squares("This move", near)]
    return [*tiers, reach.squares("With another move action")] if far > near else tiers


class Walk(Action):
    id = "walk"
    label = "Move"
    group = "Move"
    subject = D20Person
    effort = "move"
    inputs = DESTINATION

    def applies(self, state: Encounter, person: D20Person) -> bool:
        return person.acts and person.aboard is None

    def require(self, state: Encounter, person: D20Person) -> None:
        require_turn(state, person)
        require_free(state, person)
        if person.prone:
            raise Refusal(f"{person.name} must stand up first.")
        if not movement_left(person, person)[1]:
            raise Refusal(f"{person.name} has no movement left this turn.")

    def options(self, state: Encounter, person: D20Person) -> tuple[()]:
        return ()

    def ground(self, state: Encounter, person: D20Person) -> Encounter:
        """The board in which to look for a way. A rule set may put more in the way."""
        return state

    def reach(self, state: Encounter, person: D20Person) -> Reach:
        longest = movement_left(person, person)[1] // SQUARE
        return Reach(state, person, Leg(FREELY, longest, odd_diagonal=person.odd_diagonal))

    def aim(self, state: Encounter, person: D20Person, height: int | None) -> Json:
        near, far = (feet // SQUARE for feet in movement_left(person, person))
        reach = self.reach(self.ground(state, person), person)
        return {"reach": reach_tiers(reach, near, far), "height": None}

    def plan(
        self,
        state: Encounter,
        person: D20Person,
        x: int,
        y: int,
        heading: int | None,
        height: int | None,
    ) -> Plan:
        if height not in (None, person.height):
            raise Refusal(f"{person.name} cannot fly.")
        ground = self.ground(state, person)
        route, headings = find_route(ground, self.reach(ground, person), x, y, heading)
        feet = route.spent * SQUARE

        def run(play: Play) -> None:
            pay_for_movement(play, person, person, feet, feet)
            play.change(person, odd_diagonal=route.odd_diagonal)
            play.tell("moves", unit=person, distance=feet)
            if follow_path(play, person, route.places):
                drop(play, person)

        return Plan(
            run,
            summary=f"{feet} ft",
            warning=flight_warning(state, route.places[-1]),
            marks=lambda: path_marks(state, person, route.places),
            headings=headings,
        )
