"""Awarding XP, and spending it on a weapon."""

from collections.abc import Iterator

from pyrules.encounter.action import Option, Plan
from pyrules.encounter.piece import Ref
from pyrules.encounter.play import Check, Play
from pyrules.encounter.rulesets.helm.aiming import gunner_of
from pyrules.encounter.rulesets.helm.books import BookAction, is_crew_of
from pyrules.encounter.rulesets.helm.crew import crew_of
from pyrules.encounter.rulesets.helm.ledger import enter
from pyrules.encounter.rulesets.helm.people import Character
from pyrules.encounter.rulesets.helm.settings import switches
from pyrules.encounter.rulesets.helm.vehicles import Hull
from pyrules.encounter.rulesets.helm.weapons import GunnerSkill, HelmWeapon
from pyrules.encounter.state import Encounter
from pyrules.errors import Refusal
from pyrules.fields import Flag, Maybe, Record, Text, Whole
from pyrules.rules import helm_books
from pyrules.rules.helm_books import MOST_XP


class AwardXp(BookAction):
    id = "award_xp"
    label = "Award XP"
    inputs = Record(
        {
            "xp": Whole("XP each", 100, low=1, high=MOST_XP, unit="XP"),
            "person": Ref("To", is_crew_of, nobody="Everyone aboard"),
            "gunners": Flag("Only to gunners", False),
        }
    )
    asks = ("xp", "person")

    def options(self, state: Encounter, hull: Hull) -> tuple[Option, ...]:
        return Option("Award"), Option("Only to those at a weapon", {"gunners": True})

    def plan(
        self, state: Encounter, hull: Hull, xp: int, person: Character | None, *, gunners: bool
    ) -> Plan:
        earners = [person] if person else crew_of(state, hull)
        if gunners:
            posted = [gunner_of(state, hull, w) for w in state.carried(hull, HelmWeapon)]
            ids = {gunner.id for gunner in posted if gunner}
            earners = [earner for earner in earners if earner.id in ids]
        if not earners:
            raise Refusal(f"{person.name} mans no weapon." if person else "Nobody would get it.")
        if full := [earner for earner in earners if earner.xp + xp > MOST_XP]:
            raise Refusal(f"{full[0].name} cannot hold more than {MOST_XP:,} XP.")
        who = "Each gunner" if gunners else "Everyone aboard"

        def run(play: Play) -> None:
            for earner in earners:
                play.change(earner, xp=earner.xp + xp)
            enter(play, hull, "XP awarded", person.name if person else who, xp=xp)
            if person:
                play.tell("earns_xp", unit=person, xp=f"{xp:,}")
            else:
                play.tell("gunners_earn_xp" if gunners else "all_earn_xp", unit=hull, xp=f"{xp:,}")

        return Plan(run)


def weapon_skills(state: Encounter, hull: Hull) -> list[str]:
    """The skills of the weapons that its crew could fire, each spelt once."""
    carriers = [hull, *crew_of(state, hull)]
    weapons = (weapon for carrier in carriers for weapon in state.carried(carrier, HelmWeapon))
    names: dict[str, str] = {}
    for weapon in weapons:
        if weapon.crewed or state.pieces[weapon.aboard or 0].kind != "creature":
            names.setdefault(weapon.skill.casefold(), weapon.skill)
    return list(names.values())


class Train(BookAction):
    id = "train"
    label = "Spend XP"
    inputs = Record(
        {
            "person": Ref("Gunner", is_crew_of, nobody=None),
            "xp": Maybe(Whole("XP", low=1, high=MOST_XP, unit="XP", hint="Empty for all of it.")),
            "skill": Text("Weapon", longest=40, blank=False),
        }
    )
    asks = ("person", "xp")

    def options(self, state: Encounter, hull: Hull) -> Iterator[Option]:
        return (Option(name, {"skill": name}, "On") for name in weapon_skills(state, hull))

    def plan(
        self, state: Encounter, hull: Hull, person: Character, xp: int | None, skill: str
    ) -> Plan:
        if (xp or 1) > person.xp:
            has = f"only {person.xp:,}" if person.xp else "no"
            raise Refusal(f"{person.name} has {has} XP to spend.")
        table, known = switches(state).xp_table, person.skill_in(state, skill)
        # Ruling: a die that was set by hand stands for the XP that it would have cost.
        by_hand = max(person.gunner, known.sides if known else 0)
        worth = helm_books.xp_for(by_hand, table)
        spent = max(table[-1] if worth is None else worth, known.xp if known else 0)
        before, room = max(by_hand, helm_books.sides_for(spent, table)), table[-1] - spent
        if room <= 0:
            raise Refusal(f"{person.name} has d{before} with {skill}, and the table ends there.")
        if xp and xp > room:
            raise Refusal(f"Another {room:,} XP takes {person.name} to the end of the table.")
        cost = xp or min(person.xp, room)
        attempt = helm_books.gunner_sides.given(xp=spent + cost, table=table)
        (after,) = attempt.weights("sides")[0]

        def run(play: Play) -> None:
            play.change(person, xp=person.xp - cost)
            learnt = known or play.add(
                GunnerSkill(id=play.state.free_id, name=skill, aboard=person.id)
            )
            play.change(learnt, xp=spent + cost)
            enter(play, hull, f"{learnt.name}: d{before} to d{after}", person.name, xp=-cost)
            play.tell("trains", unit=person, xp=f"{cost:,}", skill=learnt.name, sides=after)

        return Plan(run, Check(attempt, skill, need=f"d{before} to d{after}, {cost:,} XP"))


ACTIONS = (AwardXp(), Train())
