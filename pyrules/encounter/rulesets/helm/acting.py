"""Who steers, who may act, and with which die."""

from pyrules.encounter.play import Play
from pyrules.encounter.rulesets.helm.people import Character
from pyrules.encounter.rulesets.helm.units import HelmUnit
from pyrules.encounter.rulesets.helm.vehicles import Actor, Hull
from pyrules.encounter.state import Encounter
from pyrules.encounter.turns import require_turn
from pyrules.encounter.units import Unit
from pyrules.errors import Refusal
from pyrules.rules.helm import hits


def require_action(state: Encounter, unit: Unit) -> None:
    """Ruling: each person or creature has one action a turn. Steering does not use it."""
    require_turn(state, unit)
    if isinstance(unit, Actor) and not unit.can_act:
        raise Refusal(f"{unit.name} {'is stunned' if unit.stunned else 'has acted this turn'}.")


def steerer_of(state: Encounter, unit: HelmUnit) -> Actor:
    if not isinstance(unit, Hull):
        person = state.get(unit.id, Character)
        if person.stunned or person.prone:
            raise Refusal(f"{person.name} is {'stunned' if person.stunned else 'prone'}.")
        return person
    if steerer := unit.steerer(state):
        return steerer
    pilot = state.maybe(unit.pilot, Character)
    if pilot is None:
        raise Refusal(f"Nobody is in control of {unit.name}.")
    why = "is down" if not pilot.hp else "is stunned" if pilot.stunned else "is only a crewman"
    raise Refusal(f"Nobody is in control of {unit.name}: {pilot.name} {why}.")


def dodge_die(state: Encounter, unit: HelmUnit) -> int | None:
    """Ruling: what is held, falling, strapped down, senseless or unsteered cannot dodge."""
    if not unit.hp or unit.surrendered or state.grapples_on(unit) or unit.is_falling(state):
        return None
    if isinstance(unit, Hull):
        steerer = unit.steerer(state)
        return steerer.helm if steerer and unit.fastest and not unit.helm_crippled else None
    person = state.get(unit.id, Character)
    strapped = person.secured and person.aboard is not None
    return None if strapped or person.stunned or person.prone else person.dodge


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}" if number == 1 else f"{number:,} {thing}s"


def note_hits(play: Play, *labels: str) -> None:
    """Show beside these throws, of those not yet told of, the hits that they scored."""
    for index, roll in enumerate(play.rolls):
        if roll.label in labels:
            play.note_dice(counted(sum(map(hits, roll.faces)), "hit"), index)
