"""Any rule set, played from its buttons alone: get moving, close on an enemy, and shoot."""

from collections.abc import Iterator

from pyrules.autopilot import odds
from pyrules.autopilot.crew import hands, see_to_stations
from pyrules.autopilot.outlook import enemies, weapons_of
from pyrules.autopilot.tactician import MOST_TRIES, Tactician
from pyrules.autopilot.turn import Turn
from pyrules.encounter.action import Action, Option, Plan, actions_of
from pyrules.encounter.geometry import angle_between, bearing, distance
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit, Vehicle
from pyrules.fields import Json

MOST_ACTIONS = 20


def open_actions(turn: Turn, unit: Unit) -> list[Action]:
    """Those that a player could take now with one tap, or by aiming at a square."""
    actions = actions_of(turn.state, turn.state.pieces[unit.id])
    return [a for a in actions if not (a.by_gm or a.asks) and turn.allows(a.id, unit)]


def open_plans(turn: Turn, unit: Unit) -> Iterator[tuple[Action, Option, Plan]]:
    for action in open_actions(turn, unit):
        for option in turn.options(action.id, unit):
            if plan := turn.plan(action.id, unit, **option.inputs):
                yield action, option, plan


def squares_of(reach: Json) -> list[tuple[int, int]]:
    bits = reversed(f"{int(reach['bits'], 16):b}")
    places = (divmod(index, reach["columns"]) for index, bit in enumerate(bits) if bit == "1")
    return [(reach["x"] + column, reach["y"] + row) for row, column in places]


class Improviser(Tactician):
    def play(self, turn: Turn) -> None:
        see_to_stations(turn)
        if not self.approach(turn) and self.recover(turn):
            self.approach(turn)
        for unit in dict.fromkeys([turn.unit, *hands(turn)]):
            for _ in range(MOST_ACTIONS):
                if not self.attack(turn, unit):
                    break

    def can_harm(self, state: Encounter, unit: Unit, target: Unit) -> bool:
        return isinstance(unit, Vehicle) or bool(weapons_of(state, unit))

    def recover(self, turn: Turn) -> bool:
        """When it cannot move, the first roll on offer that hurts nobody is likely the cure."""
        for action, option, plan in open_plans(turn, turn.unit):
            if plan.check and option.target is None and not odds.harm_dealt(plan.check.attempt):
                reason = f"tries {action.label}{odds.quoted(plan.check)}"
                return turn.take(action.id, turn.unit, reason, **option.inputs)
        return False

    def attack(self, turn: Turn, unit: Unit) -> bool:
        foes = {enemy.id for enemy in enemies(turn.state, turn.unit)}
        best, most = None, 0.0
        for action, option, plan in open_plans(turn, unit):
            # A plan that draws a path is a charge, which hurts both.
            shot = plan.check and not any(mark["type"] == "path" for mark in plan.marks())
            if shot and plan.check and plan.target and plan.target.id in foes:
                share = odds.harm_dealt(plan.check.attempt, plan.target.hp) / plan.target.hp
                if share > most:
                    reason = f"attacks {plan.target.name}{odds.quoted(plan.check)}"
                    best, most = (action.id, reason, option.inputs), share
        return best is not None and turn.take(best[0], unit, best[1], **best[2])

    def approach(self, turn: Turn) -> bool:
        """False if no move is on offer. Moves that the rules warn of come last."""
        state, unit = turn.state, turn.unit
        aims = ((action, action.aim(state, unit, None)) for action in open_actions(turn, unit))
        action, aim = next(((action, aim) for action, aim in aims if aim), (None, None))
        if action is None or aim is None:
            return False
        foes, flees = enemies(state, unit), turn.temperament.flees
        foe = state.hull(foes[0] if foes else unit)
        places = [unit.but(x=x, y=y) for x, y in squares_of(aim["reach"][-1 if flees else 0])]
        places = [place for place in places if flees or not state.has_fled(place)]
        sign, mark = -1 if flees else 1, foe.box
        places.sort(key=lambda place: sign * distance(place.box, mark))
        ways = []
        for rank, place in enumerate(places[:MOST_TRIES] + places[MOST_TRIES::MOST_TRIES]):
            if plan := turn.plan(action.id, unit, x=place.x, y=place.y):
                toward = bearing(place.box, mark) or 0
                off = {h: round(sign * angle_between(h, toward)) for h in plan.headings()}
                heading = min(off, key=off.__getitem__, default=None)
                warned = not flees and plan.warning is not None
                askew = min(off.values(), default=0) > 45
                ways.append(
                    ((warned, askew, rank), {"x": place.x, "y": place.y, "heading": heading})
                )
        reason = "flees" if flees else f"closes on {foe.name}" if foes else "patrols"
        ways.sort(key=lambda way: way[0])
        for _, inputs in ways:
            if turn.take(action.id, unit, reason, **inputs):
                break
        return True


TACTICIAN = Improviser()
