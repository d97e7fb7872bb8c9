"""Time between fights: wages, and the shipwright's work."""

from pyrules.encounter.action import Option, Plan
from pyrules.encounter.harm import heal
from pyrules.encounter.play import Check, Play
from pyrules.encounter.rulesets.helm.acting import counted
from pyrules.encounter.rulesets.helm.books import BookAction, pay
from pyrules.encounter.rulesets.helm.crew import crew_of, require_repairable
from pyrules.encounter.rulesets.helm.ledger import enter, require_funds
from pyrules.encounter.rulesets.helm.people import Character
from pyrules.encounter.rulesets.helm.vehicles import Hull, Ship
from pyrules.encounter.rulesets.helm.weapons import HelmWeapon
from pyrules.encounter.state import Encounter
from pyrules.encounter.victory import in_combat
from pyrules.errors import Refusal
from pyrules.fields import Record, Whole
from pyrules.rules import helm, helm_books
from pyrules.rules.rule import Attempt

DAYS_IN_A_WEEK = 7
MOST_WEEKS = 104


def require_peace(state: Encounter, hull: Hull) -> None:
    if state.clock.round and in_combat(state) and not state.has_fled(hull):
        raise Refusal("That must wait until the fight is over.")
    if hull.is_adrift(state):
        raise Refusal(f"{hull.name} is still falling, sinking or out of control.")


def payroll_of(state: Encounter, hull: Hull, weeks: int) -> tuple[Attempt[helm_books.Payroll], int]:
    ranks = [person.hired for person in crew_of(state, hull)]
    attempt = helm_books.payroll.given(
        crew=ranks.count("crew"), mates=ranks.count("mate"), weeks=weeks
    )
    (wages,) = attempt.weights("wages")[0]
    return attempt, wages


def shipwright_of(state: Encounter, hull: Hull) -> Character | None:
    if not isinstance(hull, Ship) or hull.is_sunk:
        return None
    able = [person for person in crew_of(state, hull) if person.repair and person.hp]
    return max(able, key=lambda person: person.repair or 0, default=None)


def _broken_parts(state: Encounter, hull: Hull) -> list[tuple[Hull | HelmWeapon, str, str]]:
    """Each as the piece, its field that says so, and its name."""
    parts: list[tuple[Hull | HelmWeapon, str, str]] = [
        (hull, f"{system}_crippled", f"the {system}")
        for system in ("engine", "helm")
        if vars(hull)[f"{system}_crippled"]
    ]
    return parts + [(w, "crippled", w.name) for w in state.carried(hull, HelmWeapon) if w.crippled]


def _repair_check(wright: Character) -> Check:
    attempt = helm.shipwright.given(repair=wright.repair)
    return Check(attempt, f"{wright.name}: a day's repairs", need=f"d{wright.repair}")


def work(play: Play, hull: Hull, wright: Character, days: int) -> None:
    """Ruling: the hull comes first. After that, a day mends one crippled part."""
    check, hull = _repair_check(wright), play.now(hull)
    healed = worked = 0
    while worked < days and hull.hp + healed < hull.max_hp:
        healed += play.check(check).healed
        worked += 1
    if worked:
        faces = tuple(roll.faces[0] for roll in play.rolls[-worked:])
        play.rolls[-worked:] = [play.rolls[-1]._replace(number=worked, faces=faces)]
        play.tell("works", unit=wright, ship=hull, days=counted(worked, "day"))
        heal(play, hull, healed)
        what = f"Repairs: {play.now(hull).hp - hull.hp:,} HP in {counted(worked, 'day')}"
        enter(play, hull, what, wright.name)
    for piece, field, name in _broken_parts(play.state, hull)[: days - worked]:
        play.change(piece, **{field: False})
        enter(play, hull, f"Repairs: {name}", wright.name)
        play.tell("mends", unit=wright, part=name if piece.id == hull.id else piece)


class DaysWork(BookAction):
    id = "shipwright"
    label = "A day's repairs"

    def require(self, state: Encounter, hull: Hull) -> None:
        require_repairable(hull)
        require_peace(state, hull)
        if hull.hp == hull.max_hp and not _broken_parts(state, hull):
            raise Refusal(f"{hull.name} needs no repair.")

    def plan(self, state: Encounter, hull: Hull) -> Plan:
        wright = shipwright_of(state, hull)
        if wright is None:
            raise Refusal(f"{hull.name} has no shipwright: give someone aboard a Repair die.")
        check = _repair_check(wright) if hull.hp < hull.max_hp else None
        return Plan(lambda play: work(play, hull, wright, 1), check)


class PassWeeks(BookAction):
    id = "weeks"
    label = "Pass weeks"
    inputs = Record({"weeks": Whole("Weeks", 1, low=1, high=MOST_WEEKS, unit="weeks")})
    asks = ("weeks",)

    def require(self, state: Encounter, hull: Hull) -> None:
        require_peace(state, hull)

    def options(self, state: Encounter, hull: Hull) -> tuple[Option]:
        return (Option("Pay wages and repair" if shipwright_of(state, hull) else "Pay wages"),)

    def plan(self, state: Encounter, hull: Hull, weeks: int) -> Plan:
        attempt, wages = payroll_of(state, hull, weeks)
        time = counted(weeks, "week")
        require_funds(hull, wages, f"Wages for {time} come to")

        def run(play: Play) -> None:
            for person in crew_of(state, hull):
                pay(play, person, helm_books.WEEKLY_WAGES.get(person.hired, 0) * weeks)
            enter(play, hull, f"Wages for {time}", "Hired crew", paid=wages)
            purse = play.now(hull).purse
            play.tell("weeks_pass", unit=hull, time=time, wages=f"{wages:,}", purse=f"{purse:,}")
            if wright := shipwright_of(state, hull):
                work(play, hull, wright, weeks * DAYS_IN_A_WEEK)
            for weapon in state.carried(hull, HelmWeapon):
                play.reset(weapon, "jammed", "ready_in")
            play.change(hull, week=hull.week + weeks)

        return Plan(run, Check(attempt, "Wages", need=f"{wages:,} GP"))


ACTIONS = (PassWeeks(), DaysWork())
