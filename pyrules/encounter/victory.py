"""Who has won."""

from pyrules.encounter.play import Play
from pyrules.encounter.state import Encounter
from pyrules.encounter.terrain import FinishZone
from pyrules.encounter.units import Person, Unit

NOBODY = ""


def fighters(state: Encounter) -> dict[str, list[Unit]]:
    """Each side's units. Ruling: a crew is in or out of the fight with its vehicle."""
    sides: dict[str, list[Unit]] = {}
    for unit in state.every(Unit):
        if not isinstance(unit, Person) or (unit.acts and not state.is_crew(unit)):
            sides.setdefault(unit.side, []).append(unit)
    sides.pop("", None)
    return sides


def sides_standing(state: Encounter) -> list[str]:
    return [side for side, units in fighters(state).items() if not all(map(state.is_out, units))]


def in_combat(state: Encounter) -> bool:
    return len(sides_standing(state)) > 1


def winner(state: Encounter) -> str | None:
    """The winning side, NOBODY when all are out, or None while the fight is open."""
    if state.clock.finisher is not None:
        return state.clock.finisher
    if not state.clock.round:
        return None
    standing = sides_standing(state)
    if len(standing) > 1:
        return None
    # A lone side has beaten nobody, unless it did before its beaten enemies were cleared away.
    if len(fighters(state)) < 2:
        return state.clock.winner
    return standing[0] if standing else NOBODY


def cross_finish(play: Play, unit: Unit) -> None:
    """Call with each place that a unit passes through."""
    state = play.state
    in_race = state.clock.finisher is None and unit.side and unit.hp
    if in_race and any(zone.box.covers(unit.box) for zone in state.every(FinishZone)):
        play.change(state.clock, finisher=unit.side)
        play.tell("finish", unit=unit)


def announce_result(play: Play) -> None:
    side = play.state.rules.winner(play.state)
    if side != play.state.clock.winner:
        play.change(play.state.clock, winner=side)
        if side is not None:
            play.tell("victory" if side else "no_victor", side=side)
