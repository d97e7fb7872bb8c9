"""Vehicles, people and what they carry, as far as every rule set agrees on them."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from pyrules.encounter.display import badge, figure
from pyrules.encounter.geometry import COMPASS, SQUARE, Box
from pyrules.encounter.piece import Piece, Ref
from pyrules.errors import InputError
from pyrules.fields import Choice, Flag, Json, Many, Maybe, Text, Whole

if TYPE_CHECKING:
    from pyrules.encounter.state import Encounter

_SHAPES = """biplane interceptor bomber gunship gyrocopter skiff airship saucer glider ornithopter
    balloon rocket dragon griffon galleon sloop ironclad submarine cart buggy tank walker drill
    monowheel locomotive kraken"""
SHAPES = {shape: shape.title() for shape in _SHAPES.split()}
HEADINGS = {heading: name.capitalize() for heading, name in COMPASS.items()}
STATIONS = {
    "controls": "At the controls",
    "inside": "Inside",
    "deck": "On deck",
    "outside": "On the outside",
}
TEMPERAMENTS = {
    "off": "Off",
    "attack": "Attack",
    "cautious": "Cautious",
    "ram": "Ram",
    "flee": "Flee",
}


class Placed(Piece):
    layer: ClassVar[str]

    x = Whole("Column", 0, section="Place")
    y = Whole("Row", 0, section="Place")
    hidden = Flag("Hidden from the players", False, section="Secrets")

    @property
    def box(self) -> Box:
        raise NotImplementedError

    def silhouette(self) -> str:
        raise NotImplementedError


class Unit(Placed):
    """A vehicle, a creature or a person."""

    layer = "unit"
    addable = True
    each_fight: ClassVar[tuple[str, ...]] = ("initiative", "tiebreak", "last_turn", "surrendered")

    side = Text("Side", "", longest=40, hint="Leave it empty for a bystander.")
    max_hp = Whole("Hit points when whole", 30, low=1, section="Defence", secret=True)
    hp = Whole("Hit points now", 30, low=0, section="Defence", secret=True)
    heading = Choice("Heading", HEADINGS, 0, section="Place")
    height = Whole("Height", 0, low=0, step=5, unit="ft", section="Place")
    initiative = Maybe(Whole("Initiative", section="State", hint="Empty until it is rolled."))
    initiative_bonus = Whole(
        "Initiative modifier", 0, low=-1000, high=1000, section="Skills", secret=True
    )
    tiebreak = Whole("Place among equals", 0, low=0, section=None)
    last_turn = Whole("Round of its latest turn", 0, low=0, section=None)
    conditions = Many(Text("Conditions", longest=40, blank=False, section="State"), (), most=20)
    surrendered = Flag("Surrendered", False, section="State")
    autopilot = Choice("Autopilot", TEMPERAMENTS, "off", section="State", secret=True)
    veiled = Flag("Figures hidden from the players", False, section="Secrets")

    @property
    def span(self) -> int:
        """The side of its footprint, in squares."""
        return 1

    @property
    def box(self) -> Box:
        span, x, y, height = self.span, self.x, self.y, self.height
        return Box(x, y, x + span, y + span, height, height + span * SQUARE)

    @property
    def soak(self) -> int:
        """What comes off each hit: hardness or armour."""
        return 0

    def check(self, state: Encounter) -> None:
        if self.hp > self.max_hp:
            raise InputError(f"must not be above the maximum of {self.max_hp:,}", ("hp",))

    @classmethod
    def follows(cls, changed: str, values: Json) -> Json:
        return {"hp": values["max_hp"]} if changed == "max_hp" else {}

    def subtitle(self) -> str:
        return self.label

    def figures(self, state: Encounter) -> list[Json]:
        return [figure("HP", f"{self.hp}/{self.max_hp}")]

    def budget(self, state: Encounter) -> list[Json]:
        """What it has left to spend this turn."""
        return []

    def arcs(self, state: Encounter) -> list[Json]:
        """Where its weapons reach from where it stands."""
        return []

    def marks(self, state: Encounter) -> list[Json]:
        """What is drawn on the board for it at all times."""
        return []

    def badges(self, state: Encounter) -> list[Json]:
        badges = [badge("note", condition) for condition in self.conditions]
        if grapples := state.grapples_on(self):
            dcs = ", ".join(str(grapple.dc) for grapple in grapples)
            badges.append(badge("hook", f"Held, DC {dcs}", "warn"))
        if not self.hp:
            badges.append(badge("wreck", "Disabled", "bad"))
        elif self.surrendered:
            badges.append(badge("flag", "Surrendered", "warn"))
        elif state.has_fled(self):
            badges.append(badge("flag", "Fled", "warn"))
        return badges


def _sits_at_controls(vehicle: Vehicle, other: Piece) -> bool:
    return isinstance(other, Person) and other.aboard == vehicle.id and other.station == "controls"


class Vehicle(Unit):
    kind = "vehicle"
    label = "Vehicle"
    part_kinds: ClassVar[tuple[str, ...]] = ("person", "weapon")

    shape = Choice("Look", SHAPES, "biplane")
    pilot = Ref("Pilot", _sits_at_controls, section="Crew")
    seats = Whole("Pilots' stations", 2, low=1, high=20, section="Crew")

    def silhouette(self) -> str:
        return self.shape

    def starter_parts(self) -> list[Json]:
        pilot = {"name": f"{self.name[:70]} pilot", "station": "controls", "secured": True}
        return [{"kind": "person", "side": self.side, **pilot}, {"kind": "weapon", "name": "Gun"}]


class Person(Unit):
    kind = "person"
    label = "Person"
    part_kinds: ClassVar[tuple[str, ...]] = ("weapon",)
    # False for cargo, which rides like a person but does nothing.
    acts: ClassVar[bool] = True

    max_hp = Whole("Hit points when whole", 12, low=1, section="Defence", secret=True)
    hp = Whole("Hit points now", 12, low=0, section="Defence", secret=True)
    aboard = Ref(
        "Aboard", lambda _, other: isinstance(other, Vehicle), nobody="On foot", section="Aboard"
    )
    station = Choice("Station", STATIONS, "inside", section="Aboard")
    secured = Flag("Secured", False, section="Aboard")
    prone = Flag("Prone", False, section="State")

    def silhouette(self) -> str:
        return "person"

    def badges(self, state: Encounter) -> list[Json]:
        badges = super().badges(state)
        if self.prone:
            badges.append(badge("prone", "Prone", "warn"))
        if self.secured and self.aboard is not None:
            badges.append(badge("rope", "Secured"))
        return badges


def _shares_its_hull(weapon: Weapon, other: Piece) -> bool:
    return isinstance(other, Person) and other.acts and other.aboard == weapon.aboard


def is_unit(_: object, other: Piece) -> bool:
    return isinstance(other, Unit)


class Weapon(Piece):
    """Mounted on a vehicle, or carried by a person."""

    kind = "weapon"
    label = "Weapon"

    aboard = Ref("Carried by", is_unit, needs=True, nobody=None, section=None)
    gunner = Ref("Manned by", _shares_its_hull)

    @property
    def crewed(self) -> bool:
        """Whether it has a station of its own, which someone can man."""
        return True


class Grapple(Piece):
    """A hold on a unit: a cable, a beam, a tentacle. Its holder need not be on the board."""

    kind = "grapple"
    label = "Grapple"

    aboard = Ref("Holds", is_unit, needs=True, nobody=None, section=None)
    holder = Ref(
        "Held by",
        lambda grapple, other: isinstance(other, Unit) and other.id != grapple.aboard,
        needs=True,
        nobody="Something off the board",
    )
    dc = Whole("DC to break free", 15, low=0)
