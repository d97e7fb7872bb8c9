"""Initiative, rounds, and whose turn it is."""

from itertools import groupby

from pyrules.dice.chance import roll
from pyrules.encounter.events import Tally
from pyrules.encounter.play import Play
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit
from pyrules.errors import Refusal


def _score(unit: Unit) -> tuple[bool, int, int]:
    return unit.initiative is None, -(unit.initiative or 0), -unit.initiative_bonus


def order(state: Encounter) -> list[Unit]:
    """Those who take turns of their own, first to last."""
    units = [unit for unit in state.every(Unit) if state.rules.takes_turns(state, unit)]
    return sorted(units, key=lambda unit: (_score(unit), unit.tiebreak))


def has_turn(state: Encounter, unit: Unit) -> bool:
    active = state.clock.active
    return active == unit.id or (active == unit.aboard is not None and state.is_crew(unit))


def require_turn(state: Encounter, unit: Unit) -> None:
    if not unit.hp:
        raise Refusal(f"{unit.name} is disabled.")
    if unit.surrendered:
        raise Refusal(f"{unit.name} has surrendered.")
    if not state.clock.round:
        raise Refusal("Roll initiative first.")
    if not has_turn(state, unit):
        raise Refusal(f"It is not {unit.name}'s turn.")


def pass_turn(play: Play) -> None:
    """Going by who has not yet acted, not by position, means that no edit can skip a unit."""
    units, clock = order(play.state), play.state.clock
    if newcomers := [unit for unit in units if unit.initiative is None]:
        _roll_initiative(play, sorted(newcomers, key=lambda unit: unit.id))
        units = order(play.state)
    waiting = [unit for unit in units if unit.last_turn < clock.round]
    if units and not waiting:
        _begin_round(play)
        waiting = units
    if not waiting:
        play.change(clock, active=None)
        return
    play.change(clock, active=waiting[0].id)
    unit = play.change(waiting[0], last_turn=play.state.clock.round)
    play.tell("turn", unit=unit)
    play.state.rules.start_turn(play, unit)


def _begin_round(play: Play) -> None:
    for piece in list(play.state.pieces.values()):
        values, defaults = vars(piece), piece.record.defaults
        if any(values[name] != defaults[name] for name in piece.each_round):
            play.reset(piece, *piece.each_round)
    clock = play.change(play.state.clock, round=play.state.clock.round + 1)
    play.tell("round", round=clock.round)


def _roll_initiative(play: Play, newcomers: list[Unit]) -> None:
    for unit in newcomers:
        total = _initiative_die(play, f"{unit.name}: initiative") + unit.initiative_bonus
        play.change(unit, initiative=total)
        play.tally = Tally((("modifier", unit.initiative_bonus),), total, "")
        play.tell("initiative", unit=unit, total=total)
    for _, group in groupby(order(play.state), _score):
        tied = list(group)
        if len(tied) > 1 and any(unit.id == new.id for unit in tied for new in newcomers):
            for place, unit in enumerate(_roll_off(play, tied)):
                play.change(unit, tiebreak=place)


def _initiative_die(play: Play, prompt: str) -> int:
    return play.roll(roll(1, play.state.rules.initiative_die, "initiative"), prompt)


def _roll_off(play: Play, tied: list[Unit]) -> list[Unit]:
    if len(tied) == 1:
        return tied
    by_face: dict[int, list[Unit]] = {}
    for unit in tied:
        face = _initiative_die(play, f"{unit.name}: roll again to break a tie")
        play.tell("tiebreak", unit=unit, face=face)
        by_face.setdefault(face, []).append(unit)
    return [unit for face in sorted(by_face)[::-1] for unit in _roll_off(play, by_face[face])]
