"""The ram attack, on a ship or on a character."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from pyrules.dice.budget import Budget
from pyrules.dice.chance import Chance
from pyrules.dice.counting import Weights, mixed
from pyrules.dice.rolling import Dice
from pyrules.encounter.action import Option, Plan
from pyrules.encounter.geometry import bearing, distance, nearest_heading
from pyrules.encounter.piece import Ref
from pyrules.encounter.play import Check, Play
from pyrules.encounter.rulesets.helm.acting import dodge_die, note_hits, steerer_of
from pyrules.encounter.rulesets.helm.course import approach, could_touch, follow, require_rolled
from pyrules.encounter.rulesets.helm.impacts import batter
from pyrules.encounter.rulesets.helm.low_flight import low_warning, stays_aloft
from pyrules.encounter.rulesets.helm.movement import MoveAction
from pyrules.encounter.rulesets.helm.pursuit import in_chase, stands_alone
from pyrules.encounter.rulesets.helm.settings import switches
from pyrules.encounter.rulesets.helm.units import HelmUnit
from pyrules.encounter.rulesets.helm.vehicles import Ship
from pyrules.encounter.state import Encounter
from pyrules.encounter.travel import path_marks
from pyrules.errors import Refusal
from pyrules.fields import Data, Record
from pyrules.rules import helm
from pyrules.rules.rule import Attempt, Outcome, rule

MOST_TARGETS = 6


class Charge(NamedTuple):
    dodged: bool = False
    damage_dealt: int = 0
    damage_taken: int = 0


class _DodgeThenBlow(Chance[Charge]):
    """Each side's damage is counted by itself, never the two dice together."""

    def __init__(self, dodge: Attempt[helm.Dodge] | None, blow: Attempt[Any]) -> None:
        self.dodge, self.blow = dodge, blow

    def play(self, dice: Dice) -> Charge:
        if self.dodge and self.dodge.chance.play(dice).dodged:
            return Charge(dodged=True)
        return Charge(False, *self.blow.chance.play(dice))

    def weigh_field(self, field: str, budget: Budget) -> Weights:
        ways, total = self.dodge.weights("dodged", budget.left) if self.dodge else ({False: 1}, 1)
        if field == "dodged":
            return ways, total
        source = dict(zip(Charge._fields[1:], self.blow.rule.fields, strict=False)).get(field)
        damage = self.blow.weights(source, budget.left) if source else ({0: 1}, 1)
        dodges = {0: ways[True]} if True in ways else {}
        return mixed(dodges, [(ways[False], damage)], total, budget)


@rule(
    "Ram",
    Charge,
    {"dodge": Data("The dodge, if any"), "blow": Data("The damage")},
    success=Outcome("Connects", "dodged", False),
    charted=("damage_dealt", "damage_taken"),
)
def charge(dodge: Attempt[helm.Dodge] | None, blow: Attempt[Any]) -> Chance[Charge]:
    """The dodge and the damage as one roll, so that one button has the odds of both."""
    return _DodgeThenBlow(dodge, blow)


def blow_of(ship: Ship, target: HelmUnit) -> Attempt[Any]:
    """Ruling: a creature is a character, as a person is."""
    if not isinstance(target, Ship):
        return helm.ram_character.given(max_hp=ship.max_hp)
    return helm.ram.given(
        max_hp=ship.max_hp,
        target_max_hp=target.max_hp,
        armor=ship.armor,
        target_armor=target.armor,
        ram_bonus=ship.ram_bonus,
        ram_guard=ship.ram_guard,
    )


def gets_clear(play: Play, target: HelmUnit) -> bool:
    """The GM says whether a man-sized character can leave the area in time."""
    if isinstance(target, Ship) or target.size != "man":
        return False
    choices = {"yes": "Yes, in time", "no": "No: the ram goes ahead"}
    clear = play.ask(f"Can {target.name} get out of the area?", choices) == "yes"
    if clear:
        play.tell("gets_clear", unit=target)
    return clear


def strike(play: Play, ship: Ship, target: HelmUnit, check: Check) -> None:
    prompts = {
        "dodge": f"{target.name}: dodge the ram",
        "damage dealt": f"{ship.name}: damage to {target.name}",
        "damage taken": f"{target.name}: damage to {ship.name}",
    }
    result: Charge = play.check(check, prompts)
    note_hits(play, "ram", "dodge")
    if result.dodged:
        play.tell("ram_dodged", unit=target, ship=ship)
    elif isinstance(target, Ship):
        for index, label, terms in (
            (-2, "dealt", {"ram": ship.ram_bonus, "armour": -target.armor}),
            (-1, "taken", {"armour": -ship.armor, "ram": -ship.ram_guard}),
        ):
            words = (f"{'+' if n > 0 else '−'} {abs(n)} {name}" for name, n in terms.items() if n)
            play.note_dice(" ".join(words) or f"all of it {label}", index)
        facts = {"dealt": result.damage_dealt, "taken": result.damage_taken}
        play.tell("rammed", unit=ship, target=target, **facts)
        batter(play, target, result.damage_dealt, "ram")
        batter(play, ship, result.damage_taken, "ram")
    else:
        play.tell("run_down", unit=ship, target=target, dealt=result.damage_dealt)
        batter(play, target, result.damage_dealt, "ram")


def within_reach(state: Encounter, unit: HelmUnit) -> list[HelmUnit]:
    """The units that it might still touch this turn: enemies first, then the nearest."""
    own = unit.box
    near = [
        (other.side in (unit.side, ""), distance(own, box), other.id, other)
        for other, box in state.solids
        if isinstance(other, HelmUnit) and other.id != unit.id and could_touch(unit, box)
    ]
    others = (entry[-1] for entry in sorted(near))
    return [o for o in others if not (state.is_out(o) or in_chase(state, o))][:MOST_TARGETS]


class Ram(MoveAction):
    id = "ram"
    label = "Ram"
    subject = Ship
    inputs = Record(
        {"target": Ref("Target", lambda u, t: stands_alone(u, t) and t.id != u.id, nobody=None)}
    )

    def require(self, state: Encounter, ship: Ship) -> None:
        require_rolled(state, ship, 1)
        if ship.helm_crippled:
            raise Refusal(f"{ship.name} cannot aim a ram with a crippled helm.")

    def options(self, state: Encounter, ship: Ship) -> Iterator[Option]:
        for target in within_reach(state, ship):
            if target.side != ship.side:
                yield Option(target.name, {"target": target}, target=target)

    def plan(self, state: Encounter, ship: Ship, target: HelmUnit) -> Plan:
        if in_chase(state, target):
            raise Refusal(f"{target.name} is away in a chase.")
        route, pilot = approach(state, ship, target), steerer_of(state, ship)
        end, swoop = route.places[-1], bool(ship.clearance(state))
        facing = nearest_heading(bearing(end.box, target.box) or 0)
        route = route._replace(places=[*route.places[:-1], end.but(heading=facing)])
        sides = dodge_die(state, target) if switches(state).dodge_rams else None
        dodge = helm.dodge_ram.given(helm=pilot.helm, target_helm=sides) if sides else None
        check = Check(
            charge.given(dodge=dodge, blow=blow_of(ship, target)),
            f"{pilot.name if dodge else ship.name}: ram {target.name}",
            need=f"d{pilot.helm} against d{sides}" if dodge else "No dodge",
        )

        def run(play: Play) -> None:
            play.change(ship, move_left=0)
            follow(play, ship, route, "rams", target=target)
            if not gets_clear(play, target):
                strike(play, ship, target, check)
            stays_aloft(play, ship, swoop=swoop)

        summary = f"It does 4d{ship.max_hp}, direct."
        if isinstance(target, Ship):
            summary = f"It does 1d{ship.max_hp} and takes 1d{target.max_hp}, less armour."
        return Plan(
            run,
            check,
            target,
            f"{summary} It ends the move.",
            low_warning(state, ship.but(x=end.x, y=end.y, height=end.height), swoop=swoop),
            marks=lambda: path_marks(state, ship, route.places, "bad"),
        )
