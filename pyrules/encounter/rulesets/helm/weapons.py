"""Weapons, and what a gunner has learnt of each."""

from typing import ClassVar

from pyrules.encounter.geometry import ARC_LABELS
from pyrules.encounter.piece import Piece, Ref
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Person, Weapon
from pyrules.fields import Choice, Flag, Many, Maybe, Text, Whole
from pyrules.rules.helm import LEAST_SIDES
from pyrules.rules.helm_books import MOST_XP

MOST_RATE = 20


def die(label: str, default: int, hint: str = "", section: str = "Skills") -> Whole:
    """A die is given by its sides."""
    return Whole(label, default, low=1, unit="sides", section=section, hint=hint, secret=True)


class HelmWeapon(Weapon):
    each_round: ClassVar[tuple[str, ...]] = ("fired", "trained_on")
    each_fight: ClassVar[tuple[str, ...]] = ("ready_in",)
    essentials: ClassVar[tuple[str, ...]] = ("damage",)

    skill = Text("Gunner skill", "Cannon", longest=40, blank=False, hint="The skill that fires it.")
    related = Many(
        Text("Related skills", longest=40, blank=False, hint="They fire it with 10 fewer sides."),
        (),
        most=20,
    )
    damage = Maybe(die("Damage die", 20, "Empty for the gunner's own die.", ""))
    range = Maybe(Whole("Range", low=0, unit="units", hint="Empty for any.", secret=True))
    arc = Choice("Arc", ARC_LABELS, "all")
    fixed = Flag("Fixed: the pilot, or the creature itself, fires it", False)
    rate = Whole("Shots a turn", 1, low=1, high=MOST_RATE, section="Loading", secret=True)
    reload = Whole(
        "Turns to reload or recharge", 0, low=0, high=1000, section="Loading", secret=True
    )
    shots = Maybe(Whole("Shots left", low=0, section="Loading", hint="Empty for any.", secret=True))
    jammed = Flag("Jammed", False, section="State")
    crippled = Flag("Crippled", False, section="State")
    ready_in = Whole("Loaded again in round", 0, low=0, section="State", secret=True)
    fired = Whole("Shots tried", 0, low=0, high=MOST_RATE, section="This turn")
    trained_on = Many(Whole("Targets this turn", low=0, section=None), (), most=MOST_RATE)

    @property
    def crewed(self) -> bool:
        return not self.fixed

    @property
    def burst(self) -> int:
        """The shots that it can still try this turn."""
        left = max(0, self.rate - self.fired)
        return left if self.shots is None else min(left, self.shots)

    def is_reloading(self, state: Encounter) -> bool:
        return not self.fired and state.clock.round < self.ready_in

    def trouble(self, state: Encounter) -> str | None:
        """What keeps it from firing, whoever mans it."""
        if self.crippled:
            return "is crippled"
        if self.jammed:
            return "is jammed"
        if self.shots == 0:
            return "has no shots left"
        if self.is_reloading(state):
            return f"is reloading until round {self.ready_in}"
        return None if self.burst else "has fired this turn"


OWN_WEAPON = Ref(
    "Weapon", lambda unit, w: isinstance(w, HelmWeapon) and w.aboard == unit.id, nobody=None
)


class GunnerSkill(Piece):
    """A person's skill with one kind of weapon. Its name is that weapon's `skill`."""

    kind = "skill"
    label = "Gunner skill"

    aboard = Ref(
        "Gunner", lambda _, other: isinstance(other, Person), needs=True, nobody=None, section=None
    )
    sides = die("Die, at the least", LEAST_SIDES, "XP can raise it.", "")
    xp = Whole("XP spent on it", 0, low=0, high=MOST_XP, secret=True)

    def note(self) -> str:
        return "Name it as the weapon's gunner skill is named, such as Cannon."
