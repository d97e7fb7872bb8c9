"""A turn's actions, and the movement that move actions buy."""

from pyrules.encounter.d20.pieces import MOVES_PER_TURN, D20Person, D20Unit
from pyrules.encounter.play import Play
from pyrules.encounter.state import Encounter
from pyrules.encounter.turns import require_turn
from pyrules.encounter.units import Unit, Vehicle
from pyrules.errors import Refusal

EFFORT_NAMES = {"move": "move action", "standard": "standard action", "full": "full-round action"}


def require_effort(state: Encounter, unit: Unit, effort: str) -> None:
    person = state.get(unit.id, D20Person)
    require_turn(state, person)
    if effort == "full" and person.actions_left < MOVES_PER_TURN:
        raise Refusal(f"That takes a full round, and {person.name} has already acted.")
    if not (person.has_standard if effort == "standard" else person.actions_left):
        raise Refusal(f"{person.name} has no {EFFORT_NAMES[effort]} left this turn.")


def spend(play: Play, unit: Unit, effort: str) -> None:
    person = play.state.get(unit.id, D20Person)
    moves, standard = effort != "standard", effort != "move"
    play.change(person, moves=person.moves + moves, standard=person.standard or standard)


def driver(state: Encounter, unit: Unit) -> D20Person:
    """Whose actions move a unit: its pilot's, or a person's own."""
    person = state.rules.pilot_of(state, unit) if isinstance(unit, Vehicle) else unit
    return state.get(person.id, D20Person)


def _spent(unit: D20Unit) -> int:
    """A speed that is lowered in mid-turn leaves no debt on the next move action."""
    return min(unit.spent, unit.speed * unit.move_actions)


def movement_left(unit: D20Unit, person: D20Person) -> tuple[int, int]:
    """Feet left in the move action under way or next begun, and in all that could be begun."""
    begun = unit.speed * unit.move_actions - _spent(unit)
    spare = min(person.actions_left, MOVES_PER_TURN - unit.move_actions)
    return begun or unit.speed * min(1, spare), begun + unit.speed * spare


def begin_move_action(play: Play, unit: D20Unit, person: D20Person) -> None:
    spend(play, person, "move")
    play.change(unit, move_actions=min(MOVES_PER_TURN, play.now(unit).move_actions + 1))
    if unit.id != person.id:
        play.change(person, steering=play.now(person).steering + 1)


def actions_needed(unit: D20Unit, cost: int) -> int:
    """How many more move actions it takes to spend this much movement."""
    return max(0, -(-(_spent(unit) + cost) // unit.speed) - unit.move_actions) if cost else 0


def pay_for_movement(play: Play, unit: D20Unit, person: D20Person, cost: int, covered: int) -> None:
    unit = play.now(unit)
    for _ in range(actions_needed(unit, cost)):
        begin_move_action(play, unit, person)
    play.change(unit, spent=_spent(unit) + cost, moved=unit.moved + covered)
