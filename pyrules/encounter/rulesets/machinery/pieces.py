"""Machines, their people and the switches, under the Machinery rules."""

from typing import ClassVar

from pyrules.encounter.d20.pieces import D20Person, D20Vehicle, modifier
from pyrules.encounter.display import allowance, badge, figure
from pyrules.encounter.geometry import SQUARE
from pyrules.encounter.rulesets.machinery.forecast import drift_marks
from pyrules.encounter.rulesets.machinery.pace import longest, shortest
from pyrules.encounter.state import Encounter
from pyrules.encounter.table import BACKDROPS, Settings
from pyrules.encounter.units import SHAPES
from pyrules.errors import Refusal
from pyrules.fields import Choice, Flag, Json, Maybe, Text, Whole
from pyrules.rules.machinery_tables import MISHAP_PENALTIES, MISHAPS, PACES, TURN_READINGS

REACTIONS = {"standard": "Take the standard action", "free": "Are free reactions"}
MISHAP_CALLS = {"always": "Always happen", "confirmed": "Wait for the GM's word"}
PITCHES = {
    90: "Straight up",
    45: "Climbing",
    0: "Level",
    -45: "Diving",
    -90: "Straight down",
}
# The mishaps that lose speed, and so come to an end by themselves.
SLOWING = ("skid", "wild_spin")


class MachinerySettings(Settings):
    backdrop = Choice("Backdrop", BACKDROPS, "ground", section="Board")
    reading = Choice(
        "A turn goes",
        TURN_READINGS,
        "earned",
        section="Switches",
        hint="Either any total of 10 turns some way, or the named angle's DC must be met.",
    )
    reactions = Choice(
        "Avoiding and jumping",
        REACTIONS,
        "standard",
        section="Switches",
        hint="As written, a pilot who has turned cannot also avoid a hazard that round.",
    )
    mishaps = Choice(
        "Mishaps",
        MISHAP_CALLS,
        "always",
        section="Switches",
        hint="If the GM waives one, the manoeuvre simply fails.",
    )


def switches(state: Encounter) -> MachinerySettings:
    return state.get(state.settings.id, MachinerySettings)


def _trade(profession: str) -> str:
    """People write "Sailor", "Profession (sailor)" and "Profession: Sailor" for one skill."""
    return profession.casefold().strip().removeprefix("profession").strip(" :()")


class MachineryPerson(D20Person):
    each_fight: ClassVar[tuple[str, ...]] = ("last_speed",)
    essentials: ClassVar[tuple[str, ...]] = ("disable_device",)

    disable_device = modifier("Disable Device", 8, hint="Ranks and all other modifiers.")
    trained = Flag("Has a rank in Disable Device", True, section="Skills")
    profession = Text(
        "Profession", "", longest=40, section="Skills", hint="For a simple vehicle: sailor, say."
    )
    profession_bonus = modifier("Profession bonus", 6)
    dexterity = Whole("Dexterity", 10, low=0, high=1000, section="Skills", secret=True)
    stable = Flag("Stable: a dwarf, or on more than two legs", False, section="Defence")
    last_speed = Whole("Distance covered last turn", 0, low=0, unit="ft", section="State")

    def skill_for(self, machine: "Machine") -> int | None:
        """The bonus with which this person drives a machine, or None without the rank."""
        if trade := _trade(machine.profession):
            return self.profession_bonus if _trade(self.profession) == trade else None
        return self.disable_device if self.trained else None

    def figures(self, state: Encounter) -> list[Json]:
        figures = super().figures(state)
        if self.trained:
            figures.append(figure("Disable Device", f"{self.disable_device:+}"))
        if trade := _trade(self.profession):
            figures.append(figure(f"Profession ({trade})", f"{self.profession_bonus:+}"))
        return figures


class Machine(D20Vehicle):
    each_round: ClassVar[tuple[str, ...]] = ("committed", "manoeuvred", "halted", "pitch")
    each_fight: ClassVar[tuple[str, ...]] = (
        "pace",
        "last_pace",
        "boosted",
        "mishap",
        "drift_speed",
        "evasion",
    )

    shape = Choice("Look", SHAPES, "buggy")
    strength = Whole("Strength", 20, low=0, high=1000, section="Skills", secret=True)
    profession = Text(
        "Profession that drives it",
        "",
        longest=40,
        section="Skills",
        hint="For a simple vehicle: sailor, say. Leave it empty for Disable Device.",
    )
    flies = Flag("It can fly", False, section="Movement")
    climbs = Flag("In flight it can climb and dive", True, section="Movement")
    hovers = Flag("In flight it can hover", False, section="Movement")
    pace = Choice("Pace", PACES, "stopped", section="State")
    last_pace = Choice("Pace the round before", PACES, "stopped", section="State")
    boosted = Flag("A Double Move is in force", False, section="State")
    mishap = Maybe(
        Choice("Mishap", {name: MISHAPS[name].label for name in MISHAP_PENALTIES}, section="State")
    )
    drift_speed = Whole("Speed in its mishap", 0, low=0, high=4000, unit="ft", section="State")
    evasion = Whole("AC from evasive action", 0, low=0, section="State", secret=True)
    committed = Flag("Bound to its pace", False, section="This turn")
    manoeuvred = Flag("Manoeuvre made", False, section="This turn")
    halted = Flag("Its move is over", False, section="This turn")
    pitch = Choice("Slope of its move", PITCHES, 0, section="This turn")

    @property
    def armor_class(self) -> int:
        return self.ac + self.evasion

    @property
    def min_speed(self) -> int:
        """Ruling: maneuverability does not apply, so any pace but stopped keeps a flyer up."""
        spared = self.hovers or (self.halted and not self.mishap)
        return SQUARE if self.flies and not spared else 0

    def skill_of(self, pilot: D20Person) -> tuple[str, int]:
        bonus = pilot.skill_for(self) if isinstance(pilot, MachineryPerson) else None
        if bonus is None:
            raise Refusal(
                f"Driving {self.name} takes a rank in {self.skill_name}, and {pilot.name} has none."
            )
        return self.skill_name, bonus

    @property
    def skill_name(self) -> str:
        trade = _trade(self.profession)
        return f"Profession ({trade})" if trade else "Disable Device"

    @property
    def top_pace(self) -> str:
        """The fastest pace open to it this turn."""
        if self.committed:
            return self.pace
        return "double" if self.boosted else "full"

    @property
    def most(self) -> int:
        """The most that it can cover this turn."""
        return self.moved if self.halted else max(self.moved, longest(self.speed, self.top_pace))

    @property
    def least(self) -> int:
        """Ruling: once a check has counted on its pace, a machine must keep to that pace."""
        return shortest(self.speed, self.pace) if self.committed and not self.halted else 0

    @property
    def going(self) -> int:
        """How fast it is going at this moment, in feet a round."""
        if self.pace == "stopped":
            return 0
        return (self.mishap and self.drift_speed) or longest(self.speed, self.pace)

    def figures(self, state: Encounter) -> list[Json]:
        figures = super().figures(state)
        pilot = state.maybe(self.pilot, MachineryPerson)
        if pilot and (bonus := pilot.skill_for(self)) is not None:
            figures.append(figure(self.skill_name, f"{bonus:+}"))
        figures.append(figure("Pace", PACES[self.pace]))
        if state.clock.active == self.id:
            figures.append(figure("Last round", PACES[self.last_pace]))
        return figures

    def budget(self, state: Encounter) -> list[Json]:
        actions = super().budget(state)
        if not actions or not self.hp or self.mishap:
            return actions
        whole = max(self.moved, longest(self.speed, self.top_pace))
        return [*actions, allowance("Movement", self.most - self.moved, whole, "ft")]

    def badges(self, state: Encounter) -> list[Json]:
        badges = super().badges(state)
        if not self.hp:
            return badges
        if self.mishap:
            label, _, penalty, _ = MISHAPS[self.mishap]
            badges.append(badge("spin", f"{label} −{-penalty}", "bad"))
        elif self.pace == "double":
            badges.append(badge("speed", "Double pace"))
        if self.evasion:
            badges.append(badge("shield", f"Evasive +{self.evasion}", "good"))
        pilot = state.maybe(self.pilot, MachineryPerson)
        if pilot and pilot.hp and pilot.skill_for(self) is None:
            badges.append(badge("wrench", "Untrained pilot", "bad"))
        return badges

    def marks(self, state: Encounter) -> list[Json]:
        return drift_marks(state, self) if self.mishap else []

    def starter_parts(self) -> list[Json]:
        pilot, gun = super().starter_parts()
        return [pilot | {"profession": self.profession}, gun]
