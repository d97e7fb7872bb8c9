"""A round of a chase, and how one ends."""

from pyrules.dice.chance import roll
from pyrules.dice.rolling import TypedDice, run
from pyrules.encounter.geometry import SQUARE
from pyrules.encounter.play import Check, Play
from pyrules.encounter.rulesets.helm.low_flight import stays_aloft
from pyrules.encounter.rulesets.helm.pursuit import Pursuit, in_chase, running
from pyrules.encounter.rulesets.helm.units import HelmUnit
from pyrules.encounter.rulesets.helm.vehicles import Hull
from pyrules.encounter.space import nearest_room
from pyrules.encounter.state import Encounter
from pyrules.encounter.turns import order
from pyrules.rules import helm

EAST = 90


def can_run(state: Encounter, unit: HelmUnit) -> bool:
    if not (unit.hp and unit.fastest) or unit.surrendered or state.grapples_on(unit):
        return False
    return not unit.is_falling(state) and (not isinstance(unit, Hull) or bool(unit.steerer(state)))


def chase_check(state: Encounter, pursuit: Pursuit) -> Check | None:
    """The next round of one pursuit, if both can run. Ruling: they do so at top speed."""
    quarry, pursuer = pursuit.ends(state)
    if not (can_run(state, quarry) and can_run(state, pursuer)):
        return None
    attempt = helm.chase.given(gap=pursuit.gap, speed=quarry.fastest, pursuer_speed=pursuer.fastest)
    return Check(attempt, "Chase", need=f"{quarry.name} escapes")


def is_last_turn(state: Encounter) -> bool:
    return all(unit.last_turn >= state.clock.round for unit in order(state))


def run_round(play: Play) -> None:
    """Everyone rolls once, and that roll counts in each pursuit that he is part of."""
    state, pursuits = play.state, running(play.state)
    rolled: dict[int, int] = {}
    for pursuit in pursuits:
        if check := chase_check(state, pursuit):
            faces = [_speed_roll(play, unit, rolled) for unit in pursuit.ends(state)]
            result = run(check.attempt.chance, TypedDice(faces))
            _record(play, pursuit, result.outcome, result.gap)
        else:
            _fall_out(play, pursuit, [u.id for u in pursuit.ends(state) if not can_run(state, u)])
    _conclude(play, pursuits)
    for unit_id in rolled:
        _risk_the_ground(play, play.state.get(unit_id, HelmUnit))


def _speed_roll(play: Play, unit: HelmUnit, rolled: dict[int, int]) -> int:
    if unit.id not in rolled:
        rolled[unit.id] = play.roll(roll(1, unit.fastest, "speed"), f"{unit.name}: speed")
        play.change(unit, speed=unit.fastest)
        play.tell("runs", unit=unit, distance=rolled[unit.id])
    return rolled[unit.id]


def _risk_the_ground(play: Play, unit: HelmUnit) -> None:
    if in_chase(play.state, unit) and not stays_aloft(play, unit):
        own = [p for p in running(play.state) if unit.id in (p.quarry, p.pursuer)]
        for pursuit in own:
            _fall_out(play, pursuit, [unit.id])
        _conclude(play, own)


def _fall_out(play: Play, pursuit: Pursuit, stopped: list[int]) -> None:
    """Ruling: a quarry that stops is caught, and a pursuer that stops is shaken off."""
    if len(stopped) > 1:
        _record(play, pursuit, "ended", pursuit.gap)
    elif pursuit.quarry in stopped:
        _record(play, pursuit, "caught", 0)
    else:
        _record(play, pursuit, "escaped", pursuit.gap)


def _record(play: Play, pursuit: Pursuit, outcome: str, gap: int) -> None:
    quarry, pursuer = pursuit.ends(play.state)
    play.change(pursuit, outcome=outcome, gap=gap)
    escape = helm.escape_distance(pursuer.fastest)
    play.tell(f"chase_{outcome}", unit=quarry, pursuer=pursuer, gap=gap, escape=escape)


def _conclude(play: Play, pursuits: list[Pursuit]) -> None:
    """Ruling: a pursuer stops with its catch, and so gives up any other quarry."""
    catches = [p for p in map(play.now, pursuits) if p.outcome == "caught"]
    caught = list(dict.fromkeys(catch.quarry for catch in catches))
    halted = {*caught, *(catch.pursuer for catch in catches)}
    joining, moved = list(catches), list(pursuits)
    for pursuit in running(play.state):
        if {pursuit.quarry, pursuit.pursuer} & halted:
            moved.append(play.change(pursuit, outcome="ended"))
            if pursuit.quarry in halted and pursuit.pursuer not in halted:
                joining.append(pursuit)
    for quarry_id in caught:
        quarry, settings = play.state.get(quarry_id, HelmUnit), play.state.settings
        set_down(play, quarry, settings.columns // 2, (settings.rows - quarry.span) // 2)
    for pursuit in joining:
        _come_up(play, pursuit)
    for quarry_id in caught:
        play.tell("battle_joined", unit=play.state.get(quarry_id, HelmUnit))
    stays = halted | {pursuit.pursuer for pursuit in joining}
    for quarry_id in dict.fromkeys(p.quarry for p in moved if p.quarry not in stays):
        _get_away(play, play.state.get(quarry_id, HelmUnit))


def _come_up(play: Play, pursuit: Pursuit) -> None:
    """A pursuer joins the battle as far astern as it was, unless it is chasing another."""
    quarry, pursuer = pursuit.ends(play.state)
    if in_chase(play.state, pursuer):
        return
    if pursuer.can_fly and quarry.height:
        pursuer = pursuer.but(height=quarry.height)
    astern = pursuer.span + max(0, pursuit.gap // SQUARE - 1)
    set_down(play, pursuer, quarry.x - astern, quarry.y + (quarry.span - pursuer.span) // 2)


def set_down(play: Play, unit: HelmUnit, x: int, y: int) -> None:
    """Put a unit on the board near a square, facing the way that a chase runs."""
    settings = play.state.settings
    x, y = max(0, min(x, settings.columns - unit.span)), max(0, min(y, settings.rows - unit.span))
    x, y = nearest_room(play.state, unit.but(x=x, y=y))
    play.change(unit, x=x, y=y, heading=EAST, height=unit.height)


def _get_away(play: Play, quarry: HelmUnit) -> None:
    state = play.state
    if can_run(state, quarry) and not (in_chase(state, quarry) or state.has_fled(quarry)):
        beyond = max(state.settings.columns, *(box.east for _, box in state.solids))
        play.change(quarry, x=beyond, heading=EAST)
        play.tell("gets_away", unit=quarry)
