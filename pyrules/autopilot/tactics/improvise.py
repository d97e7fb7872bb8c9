"""Any rule set, played from its buttons alone: get moving, close on an enemy, and shoot.

What a button does is found by trying it on a copy of the position, with dice that favour it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pyrules.autopilot import odds
from pyrules.autopilot.crew import hands, see_to_stations
from pyrules.autopilot.guns import arc_of
from pyrules.autopilot.luck import hopeful_dice
from pyrules.autopilot.outlook import enemies, weapons_of
from pyrules.autopilot.tactician import MOST_TRIES, Tactician
from pyrules.autopilot.turn import Turn
from pyrules.encounter.action import Action, Option, Plan, actions_of
from pyrules.encounter.geometry import ARCS, angle_between, bearing, distance
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit, Vehicle
from pyrules.fields import Json

MOST_ATTACKS = 20
# From further off than this, it points its nose at an enemy, and not its guns.
FAR = 100
# It turns by a roll only with at least this chance.
FAIR_CHANCE = 0.6


class Button(NamedTuple):
    action: Action
    unit: Unit
    option: Option
    plan: Plan

    def press(self, turn: Turn) -> bool:
        words = " ".join(filter(None, (self.action.label, self.option.label)))
        reason = f"chooses {words}{odds.quoted(self.plan.check)}"
        return turn.take(self.action.id, self.unit, reason, **self.option.inputs)

    def rehearse(self, turn: Turn) -> Turn:
        trial = Turn(turn.state, turn.unit, hopeful_dice)
        self.press(trial)
        return trial

    @property
    def harm(self) -> float:
        """The share of its hit points that the target stands to lose."""
        check, target = self.plan.check, self.plan.target
        if not (check and target and target.hp):
            return 0
        return odds.harm_dealt(check.attempt, target.hp) / target.hp


def open_actions(turn: Turn, unit: Unit) -> list[Action]:
    """Those that a player could take now with one tap, or by aiming at a square."""
    actions = actions_of(turn.state, turn.state.pieces[unit.id])
    return [a for a in actions if not (a.by_gm or a.asks) and turn.allows(a.id, unit)]


def buttons(turn: Turn, unit: Unit, *, weapons: bool | None = None) -> Iterator[Button]:
    """With `weapons`, only those that are, or are not, in that group."""
    for action in open_actions(turn, unit):
        if weapons in (None, action.group == "Weapons"):
            for option in turn.options(action.id, unit):
                if plan := turn.plan(action.id, unit, **option.inputs):
                    yield Button(action, unit, option, plan)


def open_move(turn: Turn) -> tuple[Action, Json] | None:
    aims = ((a, a.aim(turn.state, turn.unit, None)) for a in open_actions(turn, turn.unit))
    return next(((action, aim) for action, aim in aims if aim), None)


def squares_of(reach: Json) -> list[tuple[int, int]]:
    bits = reversed(f"{int(reach['bits'], 16):b}")
    places = (divmod(index, reach["columns"]) for index, bit in enumerate(bits) if bit == "1")
    return [(reach["x"] + column, reach["y"] + row) for row, column in places]


def _askew(turn: Turn, place: Unit, foe: Unit) -> int:
    """The degrees by which a foe lies outside its first weapon's arc, or its way out is."""
    weapons = weapons_of(turn.state, turn.unit)
    middle, width = ARCS[arc_of(turn.state, weapons[0]) if weapons else "front"]
    if turn.temperament.flees:
        middle, width = ARCS["rear"]
    elif distance(place.box, foe.box) > FAR:
        middle, width = 0, 60
    elif width == 360:
        middle, width = ARCS["front"]
    off = angle_between(place.heading + middle, bearing(place.box, foe.box) or 0)
    return max(0, round(off - width / 2))


def _is_near(turn: Turn, foe: Unit) -> bool:
    return distance(turn.state.hull(turn.unit).box, foe.box) <= FAR


def _must_move(turn: Turn) -> bool:
    return turn.state.rules.end_turn_warning(turn.state, turn.unit) is not None


class Improviser(Tactician):
    def play(self, turn: Turn) -> None:
        see_to_stations(turn)
        foes = enemies(turn.state, turn.unit)
        foe = turn.state.hull(foes[0] if foes else turn.unit)
        if not open_move(turn):
            self.get_moving(turn, foe)
        ways = self.ways_to_move(turn, foe)
        # The shot waits only if the move will leave the foe in its sights, or it is far off.
        if (not ways or ways[0][1]) and _is_near(turn, foe):
            self.attack(turn)
        if foes and all(end.heading == turn.unit.heading for *_, end in ways):
            self.turn_towards(turn, foe)
        self.approach(turn, foe)
        self.attack(turn)
        for button in buttons(turn, turn.unit, weapons=True):
            # What is left readies a weapon in some way: a lock, or a jam to clear.
            if not button.harm:
                button.press(turn)

    def can_harm(self, state: Encounter, unit: Unit, target: Unit) -> bool:
        return isinstance(unit, Vehicle) or bool(weapons_of(state, unit))

    def get_moving(self, turn: Turn, foe: Unit) -> None:
        for button in buttons(turn, turn.unit, weapons=False):
            harmless = button.action.group != "Crew" and not (button.harm or button.plan.warning)
            trial = button.rehearse(turn) if harmless else turn
            # It is blocked by the foe, as like as not, and should not turn its back.
            turns_away = trial.unit.heading != turn.unit.heading and _is_near(turn, foe)
            if harmless and not turns_away and open_move(trial):
                button.press(turn)
                return

    def ways_to_move(self, turn: Turn, foe: Unit) -> list[tuple[bool, int, int, Unit]]:
        """Best first: with no warning from the rules, then facing the foe, then near it."""
        if not (move := open_move(turn)):
            return []
        (action, aim), unit, flees = move, turn.unit, turn.temperament.flees
        idle = flees or not weapons_of(turn.state, unit)
        squares = squares_of(
            aim["reach"][-1 if idle or len(squares_of(aim["reach"][0])) < MOST_TRIES else 0]
        )
        places = [unit.but(x=x, y=y) for x, y in squares]
        places.sort(key=lambda place: distance(place.box, foe.box), reverse=flees)
        ways = []
        for rank, place in enumerate(
            places[:MOST_TRIES] + places[MOST_TRIES :: len(places) // MOST_TRIES + 1]
        ):
            if plan := turn.plan(action.id, unit, x=place.x, y=place.y):
                warned = plan.warning is not None and not (flees and turn.state.has_fled(place))
                for end in (place.but(heading=heading) for heading in plan.headings()):
                    ways.append((warned, _askew(turn, end, foe), rank, end))
        return sorted(ways, key=lambda way: way[:3])

    def turn_towards(self, turn: Turn, foe: Unit) -> None:
        best, least = None, _askew(turn, turn.unit, foe)
        for button in buttons(turn, turn.unit, weapons=False) if least else ():
            check, safe = button.plan.check, not (button.harm or button.plan.warning)
            if check and safe and odds.success(check) >= FAIR_CHANCE:
                askew = _askew(turn, button.rehearse(turn).unit, foe)
                if askew < least:
                    best, least = button, askew
        if best:
            best.press(turn)

    def approach(self, turn: Turn, foe: Unit) -> None:
        move, unit = open_move(turn), turn.unit
        reason = "patrols" if foe.id == unit.id else f"closes on {foe.name}"
        reason = "flees" if turn.temperament.flees else reason
        for warned, _, _, end in self.ways_to_move(turn, foe)[:MOST_TRIES]:
            if warned and not _must_move(turn):
                return
            if move and turn.take(move[0].id, unit, reason, x=end.x, y=end.y, heading=end.heading):
                return

    def attack(self, turn: Turn) -> None:
        foes = {enemy.id for enemy in enemies(turn.state, turn.unit)}
        for unit in {person.id: person for person in (turn.unit, *hands(turn))}.values():
            for _ in range(MOST_ATTACKS):
                shots = buttons(turn, unit, weapons=True)
                aimed = [b for b in shots if b.harm and b.plan.target and b.plan.target.id in foes]
                if not (aimed and max(aimed, key=lambda button: button.harm).press(turn)):
                    break


TACTICIAN = Improviser()
