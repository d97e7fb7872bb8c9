"""People: their skills, their place aboard and their pay."""

from typing import ClassVar

from pyrules.encounter.display import allowance, badge, figure
from pyrules.encounter.rulesets.helm.settings import switches
from pyrules.encounter.rulesets.helm.units import HelmUnit, hit_points
from pyrules.encounter.rulesets.helm.weapons import GunnerSkill, HelmWeapon, die
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Person
from pyrules.fields import Choice, Flag, Json, Maybe, Whole
from pyrules.rules import helm_books
from pyrules.rules.helm import LEAST_SIDES
from pyrules.rules.helm_books import MOST_MONEY, MOST_XP

HIRES = {"none": "Not hired", "crew": "Crewman", "mate": "First mate"}
RESTRAINTS = {"belted": "Belted in", "secured": "Secured in a seat"}


class Character(HelmUnit, Person):
    part_kinds: ClassVar[tuple[str, ...]] = ("skill", "weapon")
    each_fight: ClassVar[tuple[str, ...]] = ("stunned",)
    essentials: ClassVar[tuple[str, ...]] = ("helm", "gunner")

    max_hp = hit_points("Hit points when whole", 20, 1)
    hp = hit_points("Hit points now", 20, 0)
    helm = die("Helm", LEAST_SIDES)
    gunner = die("Gunner", LEAST_SIDES, "With any weapon. A gunner skill can better it.")
    dodge = die("Dodge", LEAST_SIDES)
    repair = Maybe(die("Repair", LEAST_SIDES, "For a shipwright."))
    spell_dice = Whole(
        "Spell dice", 0, low=0, high=1000, section="Skills", hint="How many.", secret=True
    )
    spell_sides = die("Spell die", LEAST_SIDES)
    restraint = Choice("When secured", RESTRAINTS, "belted", section="Aboard")
    hired = Choice("Hired as", HIRES, "none", section="Books")
    shares = Whole("Shares of treasure", 1, low=0, high=1000, section="Books", secret=True)
    xp = Whole("XP to spend", 0, low=0, high=MOST_XP, section="Books", secret=True)
    gold = Whole("Own money", 0, low=0, high=MOST_MONEY, unit="GP", section="Books", secret=True)
    stunned = Flag("Stunned", False, section="State")

    @property
    def can_act(self) -> bool:
        return bool(self.hp) and not (self.acted or self.stunned or self.surrendered)

    @classmethod
    def follows(cls, changed: str, values: Json) -> Json:
        if changed == "hired" and values["hired"] in helm_books.TREASURE_SHARES:
            return {"shares": helm_books.TREASURE_SHARES[values["hired"]]}
        return super().follows(changed, values)

    def holds_reins(self, state: Encounter) -> bool:
        """Ruling: a creature's controls are in the open. Only a howdah is inside."""
        return self.station == "controls" and state.hull(self).kind == "creature"

    def place(self, state: Encounter) -> str:
        """What decides his share of a crash. Ruling: straps help only inside."""
        if self.station in ("deck", "outside") or self.holds_reins(state):
            return "outside"
        return self.restraint if self.secured else "inside"

    def skill_in(self, state: Encounter, name: str) -> GunnerSkill | None:
        skills, wanted = state.carried(self, GunnerSkill), name.casefold()
        return next((skill for skill in skills if skill.name.casefold() == wanted), None)

    def sides_with(self, state: Encounter, weapon: HelmWeapon) -> int:
        """His best die for a weapon: untrained, its own skill, or a related one."""
        best = self.gunner
        for skill in state.carried(self, GunnerSkill):
            name = skill.name.casefold()
            if name == weapon.skill.casefold():
                best = max(best, skill_sides(state, skill))
            elif any(name == other.casefold() for other in weapon.related):
                best = max(best, skill_sides(state, skill, related=True))
        return best

    def skills(self, state: Encounter) -> dict[str, int]:
        dice = {"Helm": self.helm, "Dodge": self.dodge, "Gunner": self.gunner}
        dice |= {s.name: skill_sides(state, s) for s in state.carried(self, GunnerSkill)}
        return dice | ({"Repair": self.repair} if self.repair else {})

    def figures(self, state: Encounter) -> list[Json]:
        figures = [figure(name, f"d{sides}") for name, sides in self.skills(state).items()]
        if self.aboard is None and self.height:
            figures.append(figure("Height", self.height))
        if self.spell_dice:
            figures.append(figure("Spells", f"{self.spell_dice}d{self.spell_sides}"))
        if self.xp:
            figures.append(figure("XP to spend", f"{self.xp:,}"))
        return [*super().figures(state), *figures]

    def budget(self, state: Encounter) -> list[Json]:
        return [*super().budget(state), allowance("Action", int(self.can_act), 1)]

    def badges(self, state: Encounter) -> list[Json]:
        badges = super().badges(state)
        if self.secured and self.aboard is not None:
            # It takes the place of the plain "Secured".
            badges[-1] = badge("rope", RESTRAINTS[self.restraint])
        if self.stunned and self.hp:
            badges.append(badge("spin", "Stunned", "warn"))
        return badges


def skill_sides(state: Encounter, skill: GunnerSkill, *, related: bool = False) -> int:
    sides = max(skill.sides, helm_books.sides_for(skill.xp, switches(state).xp_table))
    return helm_books.with_related_weapon(sides) if related else sides
