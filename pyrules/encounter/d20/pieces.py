"""Units and weapons with d20 figures."""

from typing import ClassVar

from pyrules.dice.notation import DiceText
from pyrules.encounter.display import allowance, arc, badge, figure
from pyrules.encounter.geometry import ARC_LABELS, ARCS, SQUARE, turned
from pyrules.encounter.piece import Ref
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Person, Unit, Vehicle, Weapon, is_unit
from pyrules.fields import Choice, Flag, Json, Whole
from pyrules.rules.d20 import SIZES, ability_modifier

SIZE_LABELS = {size: size.title() for size in SIZES}
# Ruling: whatever is smaller than a square still takes up one.
SPANS = {name: max(1, int(size.space_ft) // SQUARE) for name, size in SIZES.items()}

MOVES_PER_TURN = 2


def modifier(label: str, default: int = 0, section: str | None = "Skills", hint: str = "") -> Whole:
    return Whole(label, default, low=-1000, high=1000, section=section, hint=hint, secret=True)


def speed_field(default: int, section: str | None = "Movement") -> Whole:
    return Whole(
        "Speed", default, low=0, high=2000, step=5, unit="ft", section=section, secret=True
    )


class D20Unit(Unit):
    each_round: ClassVar[tuple[str, ...]] = ("move_actions", "spent", "moved", "odd_diagonal")

    size = Choice("Size", SIZE_LABELS, "medium")
    ac = Whole("AC", 10, low=-1000, high=1000, section="Defence", hint="With size.", secret=True)
    hardness = Whole("Hardness", 0, low=0, section="Defence", secret=True)
    speed = speed_field(30)
    strength = Whole("Strength", 10, low=0, high=1000, section="Skills", secret=True)
    move_actions = Whole("Move actions begun", 0, low=0, high=MOVES_PER_TURN, section="This turn")
    spent = Whole("Movement spent", 0, low=0, unit="ft", section="This turn")
    moved = Whole("Distance covered", 0, low=0, unit="ft", section="This turn")
    odd_diagonal = Flag("The next diagonal costs 10 ft", False, section=None)

    @property
    def span(self) -> int:
        return SPANS[self.size]

    @property
    def soak(self) -> int:
        return self.hardness

    @property
    def armor_class(self) -> int:
        """With whatever bonus it has for now."""
        return self.ac

    @property
    def strength_modifier(self) -> int:
        return ability_modifier(self.strength)

    @classmethod
    def follows(cls, changed: str, values: Json) -> Json:
        if changed == "size":
            return {"ac": 10 + SIZES[values["size"]].ac}
        return super().follows(changed, values)

    def note(self) -> str:
        size = SIZES[self.size]
        return (
            f"{self.size.title()}: {self.span * SQUARE} ft across, {size.ac:+} to AC and attacks,"
            f" {size.grapple:+} to overrun and grapple."
        )

    def subtitle(self) -> str:
        return f"{self.size.title()} {self.silhouette()}"

    def figures(self, state: Encounter) -> list[Json]:
        figures = [*super().figures(state), figure("AC", self.armor_class)]
        if self.hardness:
            figures.append(figure("Hardness", self.hardness))
        return [*figures, figure("Speed", f"{self.speed} ft")]

    def arcs(self, state: Encounter) -> list[Json]:
        centre, margin = self.box.centre, self.span / 2
        return [
            arc(
                centre,
                turned(self.heading, ARCS[weapon.arc][0]),
                ARCS[weapon.arc][1],
                margin + weapon.increment / SQUARE,
                weapon.name,
            )
            for weapon in state.carried(self, D20Weapon)
            if self.aboard is None and not weapon.melee
        ]

    def badges(self, state: Encounter) -> list[Json]:
        readied = [w for w in state.carried(self, D20Weapon) if w.readied is not None]
        return [*super().badges(state), *(badge("eye", f"{w.name} readied") for w in readied)]


class D20Person(D20Unit, Person):
    each_round: ClassVar[tuple[str, ...]] = ("moves", "standard", "steering")
    essentials: ClassVar[tuple[str, ...]] = ("attack",)

    attack = modifier("Attack bonus", 2)
    moves = Whole("Move actions used", 0, low=0, high=MOVES_PER_TURN, section="This turn")
    standard = Flag("Standard action used", False, section="This turn")
    steering = Whole("Move actions spent steering", 0, low=0, section=None)

    @property
    def actions_left(self) -> int:
        """A turn is a standard action and a move, or two moves."""
        return max(0, MOVES_PER_TURN - self.moves - self.standard)

    @property
    def has_standard(self) -> bool:
        return bool(self.actions_left) and not self.standard

    def budget(self, state: Encounter) -> list[Json]:
        return [
            allowance("Move actions", self.actions_left, MOVES_PER_TURN),
            allowance("Standard action", int(self.has_standard), 1),
        ]


class D20Vehicle(D20Unit, Vehicle):
    each_round: ClassVar[tuple[str, ...]] = ("tried_pulling_out",)
    each_fight: ClassVar[tuple[str, ...]] = ("last_speed", "fallen")

    size = Choice("Size", SIZE_LABELS, "large")
    ac = Whole("AC", 12, low=-1000, high=1000, section="Defence", hint="With size.", secret=True)
    hardness = Whole("Hardness", 5, low=0, section="Defence", secret=True)
    speed = speed_field(60)
    flies = Flag("It can fly", True, section="Movement")
    landed = Flag("On the ground", False, section="State")
    last_speed = Whole("Distance covered last turn", 0, low=0, unit="ft", section="State")
    fallen = Whole("Fallen in a stall", 0, low=0, unit="ft", section="State", hint="0: no stall.")
    tried_pulling_out = Flag("Tried to pull out", False, section="This turn")

    @property
    def airborne(self) -> bool:
        return self.flies and not self.landed

    @property
    def min_speed(self) -> int:
        """What it must cover each turn in the air, or stall."""
        return 0

    @property
    def stalled(self) -> bool:
        return self.airborne and self.fallen > 0

    def skill_of(self, pilot: D20Person) -> tuple[str, int]:
        """The skill that steers it, and a pilot's bonus. Raises Refusal if he cannot try."""
        raise NotImplementedError

    def figures(self, state: Encounter) -> list[Json]:
        height = [figure("Height", f"{self.height} ft")] if self.flies or self.height else []
        return [*super().figures(state), *height]

    def budget(self, state: Encounter) -> list[Json]:
        pilot = state.maybe(self.pilot, D20Person)
        return pilot.budget(state) if pilot and pilot.hp else []

    def badges(self, state: Encounter) -> list[Json]:
        badges = super().badges(state)
        if self.hp:
            if self.flies and self.landed:
                badges.append(badge("ground", "Landed"))
            if self.stalled:
                badges.append(badge("stall", "Stalled", "bad"))
            pilot = state.maybe(self.pilot, Person)
            if not (pilot and pilot.hp):
                badges.append(badge("note", "No pilot", "bad"))
        return badges

    def starter_parts(self) -> list[Json]:
        pilot, gun = super().starter_parts()
        return [pilot, gun | {"fixed": True, "arc": "front"}]


class D20Weapon(Weapon):
    each_fight: ClassVar[tuple[str, ...]] = ("readied",)
    essentials: ClassVar[tuple[str, ...]] = ("damage", "increment")

    damage = DiceText("Damage", "3d6", secret=True)
    bonus = modifier("Bonus to hit", section="", hint="On top of the gunner's attack bonus.")
    increment = Whole("Range increment", 60, low=5, step=5, unit="ft", secret=True)
    arc = Choice("Arc", ARC_LABELS, "all")
    fixed = Flag("Fixed: the pilot fires it", False)
    melee = Flag("Melee: it reaches the next square only", False)
    readied = Ref("Readied for", is_unit, section="State")

    @property
    def crewed(self) -> bool:
        return not self.fixed

    def require_aim(self, target: Unit) -> None:
        """Refuse a target that it cannot fire at, even in arc and range."""
