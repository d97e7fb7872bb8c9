"""Ships, and the creatures that carry riders as ships do."""

from typing import ClassVar

from pyrules.encounter import display
from pyrules.encounter.display import allowance, badge, figure
from pyrules.encounter.rulesets.helm.people import Character
from pyrules.encounter.rulesets.helm.units import HelmUnit, hit_points, top_speed_field
from pyrules.encounter.rulesets.helm.weapons import HelmWeapon, die
from pyrules.encounter.space import run_straight
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import SHAPES, Vehicle
from pyrules.fields import Choice, Flag, Json, Whole
from pyrules.rules.helm import SIZE_LABELS
from pyrules.rules.helm_books import MOST_MONEY

MEDIUMS = {"air": "In the air", "water": "On water", "ground": "On the ground"}
_SURFACE_SHAPES = {
    "water": ("galleon", "sloop", "ironclad", "submarine", "kraken"),
    "ground": ("cart", "buggy", "tank", "walker", "drill", "monowheel", "locomotive"),
}
# Ruling: the turns that a disabled ship takes to go under.
TURNS_TO_SINK = 3


def _defence(label: str, default: int, hint: str = "") -> Whole:
    return Whole(label, default, low=0, section="Defence", hint=hint, secret=True)


class Hull(HelmUnit, Vehicle):
    """Anything that people can be aboard."""

    engine_name: ClassVar[str] = "engine"
    each_fight: ClassVar[tuple[str, ...]] = ("flightless",)

    size = Choice("Size", SIZE_LABELS, "giant")
    max_hp = hit_points("Hit points when whole", 100, 1)
    hp = hit_points("Hit points now", 100, 0)
    armor = _defence("Armour", 5)
    medium = Choice("It travels", MEDIUMS, "air", section="Movement")
    top_speed = top_speed_field(60)
    engine_crippled = Flag("Engine crippled", False, section="State")
    helm_crippled = Flag("Helm crippled", False, section="State")
    flightless = Flag("It cannot fly for now", False, section="State")
    sinking = Whole("Turns spent sinking", 0, low=0, high=TURNS_TO_SINK, section="State")
    purse = Whole("Purse", 0, low=0, high=MOST_MONEY, unit="GP", section="Books", secret=True)
    week = Whole("Week", 1, low=1, section="Books", secret=True)

    @property
    def soak(self) -> int:
        return self.armor

    @property
    def guard(self) -> int:
        return 0

    @property
    def fastest(self) -> int:
        """Ruling: a crippled engine gives half the top speed."""
        return self.top_speed // 2 if self.engine_crippled else self.top_speed

    @property
    def can_fly(self) -> bool:
        return self.medium == "air" and bool(self.hp) and not self.flightless

    @property
    def is_sinking(self) -> bool:
        return self.medium == "water" and not self.hp and self.sinking < TURNS_TO_SINK

    @property
    def is_sunk(self) -> bool:
        return self.medium == "water" and not self.hp and self.sinking == TURNS_TO_SINK

    @property
    def is_runaway(self) -> bool:
        return self.medium == "ground" and not self.hp and bool(self.speed)

    @classmethod
    def follows(cls, changed: str, values: Json) -> Json:
        if changed not in ("shape", "medium"):
            return super().follows(changed, values)
        usual = next(
            (m for m, shapes in _SURFACE_SHAPES.items() if values["shape"] in shapes), "air"
        )
        medium = usual if changed == "shape" else values["medium"]
        if medium == "air":
            return {"medium": medium}
        # The look that a new vehicle starts with would be absurd on the water or the ground.
        shape = _SURFACE_SHAPES[medium][0] if values["shape"] == "airship" else values["shape"]
        return {"medium": medium, "height": 0, "shape": shape}

    def is_adrift(self, state: Encounter) -> bool:
        return self.is_sinking or self.is_runaway or self.is_falling(state)

    def steerer(self, state: Encounter) -> "Character | Creature | None":
        """Whose Helm counts. A hired crewman has none."""
        pilot = state.maybe(self.pilot, Character)
        fit = pilot and pilot.hp and not pilot.stunned and pilot.hired != "crew"
        return pilot if fit else None

    def gunner_at(self, state: Encounter, weapon: HelmWeapon) -> "Character | Creature | None":
        gunner = state.maybe(self.pilot if weapon.fixed else weapon.gunner, Character)
        return gunner if gunner and gunner.hp and gunner.side == self.side else None

    def figures(self, state: Encounter) -> list[Json]:
        figures = [*super().figures(state), figure("Armour", self.armor)]
        if steerer := self.steerer(state):
            figures.append(figure("Helm", f"d{steerer.helm}"))
        speed = f"d{self.speed}" if self.speed else "0"
        figures.append(figure("Speed", f"{speed} of d{self.fastest}" if self.fastest else speed))
        if self.medium == "air" or self.height:
            figures.append(figure("Height", self.height))
        if weapons := state.carried(self, HelmWeapon):
            ready = sum(not w.trouble(state) and bool(self.gunner_at(state, w)) for w in weapons)
            figures.append(figure("Weapons ready", f"{ready if self.hp else 0}/{len(weapons)}"))
        return figures

    def budget(self, state: Encounter) -> list[Json]:
        crew = [p for p in state.carried(self, Character) if p.side == self.side and p.hp]
        actions = allowance("Crew actions", sum(p.can_act for p in crew), len(crew))
        return [*super().budget(state), *([actions] if crew else [])]

    def badges(self, state: Encounter) -> list[Json]:
        badges = super().badges(state)
        if self.is_sunk:
            badges.append(badge("wreck", "Sunk", "bad"))
        elif self.is_sinking:
            turns = TURNS_TO_SINK - self.sinking
            left = "its last turn" if turns == 1 else f"{turns} turns left"
            badges.append(badge("stall", f"Sinking: {left}", "bad"))
        elif self.is_runaway:
            badges.append(badge("spin", f"Out of control at d{self.speed}", "bad"))
        if self.hp:
            if self.engine_crippled:
                badges.append(badge("power", f"{self.engine_name.title()} crippled", "bad"))
            if self.helm_crippled:
                badges.append(badge("wrench", "Helm crippled", "bad"))
            if not self.steerer(state):
                badges.append(badge("note", "No pilot", "bad"))
            if self.medium == "air" and not self.clearance(state):
                badges.append(badge("ground", "Landed"))
        return badges

    def marks(self, state: Encounter) -> list[Json]:
        if not self.is_runaway:
            return super().marks(state)
        places = run_straight(state, self, self.heading, self.speed).places
        return [display.path([p.box.centre for p in (self, *places)], "bad")] if places else []


class Ship(Hull):
    shape = Choice("Look", SHAPES, "airship")
    ram_bonus = _defence("Fitted ram: bonus", 0, "Added to the damage of its rams.")
    ram_guard = _defence("Fitted ram: guard", 0, "Taken off what it suffers, ramming or head-on.")

    @property
    def guard(self) -> int:
        return self.ram_guard

    def figures(self, state: Encounter) -> list[Json]:
        fitted = self.ram_bonus or self.ram_guard
        ram = figure("Ram", f"+{self.ram_bonus}, guard {self.ram_guard}")
        return [*super().figures(state), *([ram] if fitted else [])]

    def starter_parts(self) -> list[Json]:
        pilot, gun = super().starter_parts()
        return [pilot | {"helm": 40, "gunner": 40}, gun | {"fixed": True}]


class Creature(Hull):
    kind = "creature"
    label = "Creature"
    engine_name = "wings"
    each_fight: ClassVar[tuple[str, ...]] = ("stunned", "in_control")

    shape = Choice("Look", SHAPES, "dragon")
    size = Choice("Size", SIZE_LABELS, "dragon")
    armor = _defence("Armour", 0)
    sides = die("Current sides", 40, "Its Helm, and its die with its own weapons.")
    in_control = Flag("In full control of itself", True, section="State")
    stunned = Flag("Stunned", False, section="State")

    @property
    def helm(self) -> int:
        return self.sides

    @property
    def can_act(self) -> bool:
        return bool(self.hp) and not (self.acted or self.stunned or self.surrendered)

    def steerer(self, state: Encounter) -> "Character | Creature | None":
        """Ruling: a rider at the reins steers a creature that is not in control of itself."""
        return self if self.in_control and not self.stunned else super().steerer(state)

    def gunner_at(self, state: Encounter, weapon: HelmWeapon) -> "Character | Creature | None":
        return self if weapon.fixed else super().gunner_at(state, weapon)

    def sides_with(self, state: Encounter, weapon: object) -> int:
        return self.sides

    def budget(self, state: Encounter) -> list[Json]:
        return [*super().budget(state), allowance("Action", int(self.can_act), 1)]

    def badges(self, state: Encounter) -> list[Json]:
        stunned = [badge("spin", "Stunned", "warn")] if self.stunned and self.hp else []
        return [*super().badges(state), *stunned]

    def starter_parts(self) -> list[Json]:
        breath = {"name": "Breath", "skill": "Breath", "arc": "front", "range": 60, "fixed": True}
        return [{"kind": "weapon", **breath}]


# Whoever has an action to spend, and dice to roll.
Actor = Character | Creature
