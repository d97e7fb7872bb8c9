"""Money: the purse, treasure, and the crew who are paid from them."""

from collections.abc import Iterator
from itertools import count as numbers
from typing import ClassVar

from pyrules.encounter.action import Action, Option, Plan
from pyrules.encounter.integrity import tidy
from pyrules.encounter.piece import Piece, Ref
from pyrules.encounter.play import Play
from pyrules.encounter.rulesets.helm.acting import counted
from pyrules.encounter.rulesets.helm.crew import crew_of
from pyrules.encounter.rulesets.helm.ledger import enter, require_funds
from pyrules.encounter.rulesets.helm.people import HIRES, Character
from pyrules.encounter.rulesets.helm.vehicles import Hull
from pyrules.encounter.rulesets.helm.weapons import HelmWeapon
from pyrules.encounter.state import Encounter
from pyrules.errors import Refusal
from pyrules.fields import Choice, Flag, Record, Text, Whole
from pyrules.rules import helm_books
from pyrules.rules.helm_books import MOST_MONEY, TREASURE_SHARES, WEEKLY_WAGES

MOST_HIRED_AT_ONCE = 200

_GP = Whole("Amount", 100, low=1, high=MOST_MONEY, unit="GP")


class BookAction(Action):
    group = "Books"
    subject: ClassVar[type[Piece]] = Hull
    by_gm = True
    listed = False


def is_crew_of(hull: Hull, other: Piece) -> bool:
    return isinstance(other, Character) and other.aboard == hull.id and other.side == hull.side


def pay(play: Play, person: Character, amount: int) -> None:
    gold = play.now(person).gold + amount
    if gold > MOST_MONEY:
        raise Refusal(f"{person.name} cannot hold more than {MOST_MONEY:,} GP.")
    play.change(person, gold=gold)


class Purse(BookAction):
    id = "purse"
    label = "Pay in or out"
    inputs = Record({"amount": _GP, "what": Text("For", ""), "out": Flag("Paid out", False)})
    asks = ("amount", "what")

    def options(self, state: Encounter, hull: Hull) -> tuple[Option, ...]:
        return Option("Into the purse", {"out": False}), Option("Out of the purse", {"out": True})

    def plan(self, state: Encounter, hull: Hull, amount: int, what: str, *, out: bool) -> Plan:
        if out:
            require_funds(hull, amount, "That takes")

        def run(play: Play) -> None:
            if out:
                enter(play, hull, what or "Paid out", paid=amount)
            else:
                enter(play, hull, what or "Paid in", received=amount)
            kind = "paid_out" if out else "paid_in"
            play.tell(kind, unit=hull, amount=f"{amount:,}", purse=f"{play.now(hull).purse:,}")

        return Plan(run)


class SplitTreasure(BookAction):
    id = "split"
    label = "Split treasure"
    inputs = Record({"amount": _GP, "from_purse": Flag("From the purse", False)})
    asks = ("amount",)

    def require(self, state: Encounter, hull: Hull) -> None:
        if not any(person.shares for person in crew_of(state, hull)):
            raise Refusal(f"Nobody aboard {hull.name} holds a share.")

    def options(self, state: Encounter, hull: Hull) -> tuple[Option, ...]:
        return Option("New treasure"), Option("From the purse", {"from_purse": True})

    def plan(self, state: Encounter, hull: Hull, amount: int, *, from_purse: bool) -> Plan:
        if from_purse:
            require_funds(hull, amount, "That takes")
        crew = crew_of(state, hull)
        shares = tuple(person.shares for person in crew)
        cuts, remainder = helm_books.split_treasure(amount, shares)
        each = sum(cuts) // sum(shares)

        def run(play: Play) -> None:
            for person, cut in zip(crew, cuts, strict=True):
                pay(play, person, cut)
            what = f"Treasure: {counted(sum(shares), 'share')} of {each:,} GP"
            enter(
                play, hull, what, "The crew", received=0 if from_purse else amount, paid=sum(cuts)
            )
            facts = {"amount": f"{amount:,}", "each": f"{each:,}", "remainder": f"{remainder:,}"}
            play.tell("split", unit=hull, **facts)

        return Plan(run)


class Hire(BookAction):
    id = "hire"
    label = "Hire"
    inputs = Record(
        {
            "rank": Choice("Rank", {rank: HIRES[rank] for rank in WEEKLY_WAGES}),
            "count": Whole("How many", 1, low=1, high=MOST_HIRED_AT_ONCE),
            "name": Text("Name", "", longest=70, hint="Empty to number them."),
        }
    )
    asks = ("count", "name")

    def options(self, state: Encounter, hull: Hull) -> Iterator[Option]:
        for rank, wage in WEEKLY_WAGES.items():
            yield Option(f"{HIRES[rank]}, {wage} GP a week", {"rank": rank})

    def plan(self, state: Encounter, hull: Hull, rank: str, count: int, name: str) -> Plan:
        def run(play: Play) -> None:
            taken = {person.name for person in state.every(Character)}
            numbered = (f"{name or HIRES[rank]} {number}" for number in numbers(1))
            free = (candidate for candidate in numbered if candidate not in taken)
            names = [name] if name and count == 1 else [next(free) for _ in range(count)]
            terms = {"hired": rank, "shares": TREASURE_SHARES[rank], "side": hull.side}
            hands = [
                play.add(Character(id=play.state.free_id, name=each, aboard=hull.id, **terms))
                for each in names
            ]
            who = names[0] if count == 1 else f"{count} hands"
            enter(play, hull, f"Hired as {HIRES[rank].lower()}", who)
            play.tell("hired", unit=hull, who=who, wage=WEEKLY_WAGES[rank])
            _take_posts(play, hull, hands)

        return Plan(run)


def _take_posts(play: Play, hull: Hull, hands: list[Character]) -> None:
    """A mate goes to an empty helm, and the rest to the weapons that nobody mans."""

    def is_vacant(holder: int | None) -> bool:
        person = play.state.maybe(holder, Character)
        return not (person and person.hp)

    seated = [p for p in play.state.carried(hull, Character) if p.station == "controls" and p.hp]
    unsteered = is_vacant(hull.pilot) and not hull.steerer(play.state)
    if hands[0].hired == "mate" and unsteered and len(seated) < hull.seats:
        mate, *hands = hands
        play.change(mate, station="controls")
        play.change(hull, pilot=mate.id)
        play.tell("takes_controls", unit=mate, vehicle=hull)
    weapons = [w for w in play.state.carried(hull, HelmWeapon) if w.crewed and is_vacant(w.gunner)]
    for hand, weapon in zip(hands, weapons, strict=False):
        play.change(weapon, gunner=hand.id)
        play.tell("mans", unit=hand, weapon=weapon)


def _is_hired(hull: Hull, other: Piece) -> bool:
    return is_crew_of(hull, other) and isinstance(other, Character) and other.hired != "none"


class Dismiss(BookAction):
    id = "dismiss"
    label = "Dismiss"
    inputs = Record({"person": Ref("Hired hand", _is_hired, nobody=None)})
    asks = ("person",)

    def plan(self, state: Encounter, hull: Hull, person: Character) -> Plan:
        def run(play: Play) -> None:
            enter(play, hull, f"Dismissed, with {person.gold:,} GP earned", person.name)
            play.tell("dismissed", unit=person, ship=hull)
            play.remove(person)
            tidy(play)

        return Plan(run)


ACTIONS = (SplitTreasure(), Purse(), Hire(), Dismiss())
