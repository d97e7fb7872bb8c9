"""The lines of a ship's books."""

from pyrules.encounter.piece import Piece, Ref
from pyrules.encounter.play import Play
from pyrules.encounter.rulesets.helm.vehicles import Hull
from pyrules.encounter.units import Person
from pyrules.errors import Refusal
from pyrules.fields import Flag, Text, Whole
from pyrules.rules.helm_books import MOST_MONEY


def _amount(label: str) -> Whole:
    return Whole(label, 0, low=0, high=MOST_MONEY, secret=True)


class Entry(Piece):
    kind = "entry"
    label = "Entry in the books"

    aboard = Ref(
        "Ship", lambda _, other: isinstance(other, Hull), needs=True, nobody=None, section=None
    )
    week = Whole("Week", 1, low=1, secret=True)
    what = Text("Entry", "", longest=200, secret=True)
    who = Text("Who", "", secret=True)
    hidden = Flag("About a hand who was kept from the players", False, section=None)
    received = _amount("GP in")
    paid = _amount("GP out")
    purse = _amount("Purse")
    xp = Whole("XP", 0, low=-MOST_MONEY, high=MOST_MONEY, secret=True)


def require_funds(hull: Hull, amount: int, what: str) -> None:
    if amount > hull.purse:
        raise Refusal(f"{what} {amount:,} GP, and the purse holds only {hull.purse:,}.")


def enter(
    play: Play,
    hull: Hull,
    what: str,
    who: str = "",
    *,
    received: int = 0,
    paid: int = 0,
    xp: int = 0,
) -> None:
    """Write a line, and move its money."""
    hull = play.now(hull)
    purse = hull.purse + received - paid
    if purse > MOST_MONEY:
        raise Refusal(f"A purse holds {MOST_MONEY:,} GP at most.")
    play.change(hull, purse=purse)
    line = {"what": what, "who": who, "received": received, "paid": paid, "xp": xp}
    # The line must stay secret after he has left the ship.
    named = (person for person in play.state.carried(hull, Person) if person.name == who)
    line["hidden"] = any(person.hidden or person.veiled for person in named)
    place = {"id": play.state.free_id, "name": "Entry", "aboard": hull.id}
    play.add(Entry(**Entry.record.read({**place, "week": hull.week, "purse": purse, **line})))


def reconcile(play: Play, hull: Hull) -> None:
    """A purse that the GM has changed by hand gets a line too, so that the books add up."""
    entries = play.state.carried(hull, Entry)
    if entries and (change := hull.purse - entries[-1].purse):
        play.change(hull, purse=entries[-1].purse)
        enter(play, hull, "Corrected by the GM", received=max(0, change), paid=max(0, -change))
