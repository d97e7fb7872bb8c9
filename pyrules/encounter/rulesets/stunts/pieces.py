"""Vessels, their people and the weather, under the Stunts rules."""

from typing import ClassVar

from pyrules.encounter import display
from pyrules.encounter.d20.budget import movement_left
from pyrules.encounter.d20.checks import dc_of
from pyrules.encounter.d20.pieces import D20Person, D20Vehicle, D20Weapon, modifier, speed_field
from pyrules.encounter.display import allowance, badge, figure
from pyrules.encounter.piece import Ref
from pyrules.encounter.space import Run, run_straight
from pyrules.encounter.state import Encounter
from pyrules.encounter.table import Settings
from pyrules.encounter.units import Unit, is_unit
from pyrules.errors import Refusal
from pyrules.fields import Choice, Flag, Json, Maybe, Whole
from pyrules.rules import stunts
from pyrules.rules.d20 import MANEUVERABILITY, Maneuverability

STUNTS_PER_ROUND = 2
WEATHER = {"fog": "Fog", "wind": "Wind", "rain": "Rain", "poor_light": "Poor light"}


def _present(condition: str) -> Flag:
    return Flag(WEATHER[condition], False, section="Conditions for landing and take-off")


def _dc_for(condition: str) -> Whole:
    label, dc = condition.replace("_", " ").capitalize(), stunts.BAD_CONDITIONS[condition]
    return Whole(f"{label} adds", dc, low=0, high=100, section="Harder DCs in bad conditions")


def _bonus_for(gear: str) -> Whole:
    bonus = stunts.CLIMBING_GEAR[gear]
    return Whole(gear.title(), bonus, low=0, high=100, section="What gear adds to holding on")


class StuntsSettings(Settings):
    top_dc = Choice(
        "DC of a +5 Complex Stunt",
        stunts.TOP_DCS,
        30,
        section="Switches",
        hint="The rules give all three. The formula, 5 + 5 per point, makes it 30.",
    )
    fog = _present("fog")
    wind = _present("wind")
    rain = _present("rain")
    poor_light = _present("poor_light")
    fog_dc = _dc_for("fog")
    wind_dc = _dc_for("wind")
    rain_dc = _dc_for("rain")
    poor_light_dc = _dc_for("poor_light")
    improper_zone_dc = _dc_for("improper_zone")
    rope_bonus = _bonus_for("rope")
    hook_bonus = _bonus_for("hook")

    def conditions(self, *, improper: bool) -> dict[str, int]:
        values = vars(self)
        found = {label: values[f"{name}_dc"] for name, label in WEATHER.items() if values[name]}
        return found | ({"Improper zone": self.improper_zone_dc} if improper else {})


class StuntsPerson(D20Person):
    each_round: ClassVar[tuple[str, ...]] = ("stunts",)
    essentials: ClassVar[tuple[str, ...]] = ("pilot_skill",)

    pilot_skill = modifier("Pilot", 6)
    balance = modifier("Balance")
    climb = modifier("Climb")
    grip = Choice(
        "When shaken",
        {"standing": "Standing (Balance)", "holding": "Holding on (Climb)"},
        "standing",
        section="Aboard",
    )
    rope = Flag("Has a rope", False, section="Aboard")
    hook = Flag("Has a grappling hook", False, section="Aboard")
    stunts = Whole("Stunts tried", 0, low=0, section="This turn")

    @property
    def stunts_left(self) -> int:
        """One for each move action spent at the controls, and for each that still could be."""
        return max(0, self.steering - self.stunts) + self.actions_left

    def figures(self, state: Encounter) -> list[Json]:
        skills = {"Pilot": self.pilot_skill, "Balance": self.balance, "Climb": self.climb}
        return [*super().figures(state), *(figure(k, f"{v:+}") for k, v in skills.items())]


class Cargo(StuntsPerson):
    """Loose things are shaken off as people are."""

    kind = "cargo"
    label = "Cargo"
    acts = False
    part_kinds = ()

    # It does nothing of its own, so these are kept off its form.
    attack = modifier("Attack bonus", 2, section=None)
    pilot_skill = modifier("Pilot", 6, section=None)
    speed = speed_field(30, section=None)

    def figures(self, state: Encounter) -> list[Json]:
        return [f for f in super().figures(state) if f["label"] not in ("Speed", "Pilot")]

    def silhouette(self) -> str:
        return "crate"

    def budget(self, state: Encounter) -> list[Json]:
        return []


class StuntsWeapon(D20Weapon):
    each_fight: ClassVar[tuple[str, ...]] = ("lock",)

    needs_lock = Flag("It cannot fire without a lock", False)
    lock = Ref("Locked on", is_unit, section="State")

    def require_aim(self, target: Unit) -> None:
        if self.needs_lock and self.lock != target.id:
            raise Refusal(f"{self.name} needs a lock on {target.name} first.")


class Vessel(D20Vehicle):
    part_kinds = ("person", "weapon", "cargo", "grapple")
    each_round: ClassVar[tuple[str, ...]] = ("stunts", "swung")
    each_fight: ClassVar[tuple[str, ...]] = ("dodge", "control_dc", "control_failures")

    height = Whole("Height", 50, low=0, step=5, unit="ft", section="Place")
    maneuverability = Choice(
        "Maneuverability",
        {name: name.title() for name in MANEUVERABILITY},
        "average",
        section="Movement",
        secret=True,
    )
    powered = Flag("Fully powered", True, section="State")
    dodge = Whole("Dodge bonus", 0, low=0, high=100, section="State", secret=True)
    control_dc = Maybe(Whole("Out of control at DC", low=0, section="State", secret=True))
    control_failures = Whole("Failed attempts to regain control", 0, low=0, section="State")
    stunts = Whole("Stunts flown", 0, low=0, high=STUNTS_PER_ROUND, section="This turn")
    straight = Whole("Squares since its last turn", 2, low=0, section=None)
    swung = Whole("Degrees turned in this square", 0, low=0, section=None)
    level_owed = Whole("Level flight owed before a climb", 0, low=0, section=None)

    @property
    def handling(self) -> Maneuverability:
        return MANEUVERABILITY[self.maneuverability]

    @property
    def min_speed(self) -> int:
        return 0 if self.handling.hovers or not self.flies else self.speed // 2

    @property
    def armor_class(self) -> int:
        return self.ac + (0 if self.out_of_control else self.dodge)

    @property
    def out_of_control(self) -> bool:
        return self.control_dc is not None

    @property
    def regain_dc(self) -> int:
        inputs = {"dc": self.control_dc, "failures": self.control_failures}
        return dc_of(stunts.regain_control.given(bonus=0, **inputs))

    @property
    def runaway_speed(self) -> int:
        """Ruling: its last speed, which for a flyer is never under its minimum."""
        return max(self.last_speed, self.moved, self.min_speed if self.airborne else 0)

    def skill_of(self, pilot: D20Person) -> tuple[str, int]:
        assert isinstance(pilot, StuntsPerson)
        return "Pilot", pilot.pilot_skill

    def runaway(self, state: Encounter) -> Run | None:
        """The forced movement that it has yet to make this round, or will make in the next."""
        if not self.out_of_control or self.stalled or not self.hp or state.grapples_on(self):
            return None
        covered = self.moved if state.clock.active == self.id else 0
        return run_straight(state, self, self.heading, self.runaway_speed - covered)

    def subtitle(self) -> str:
        return f"{super().subtitle()}, {self.maneuverability} maneuverability"

    def figures(self, state: Encounter) -> list[Json]:
        pilot = state.maybe(self.pilot, StuntsPerson)
        skill = [figure("Pilot", f"{pilot.pilot_skill:+}")] if pilot else []
        return [*super().figures(state), *skill]

    def budget(self, state: Encounter) -> list[Json]:
        pilot = state.maybe(self.pilot, StuntsPerson)
        if not (pilot and pilot.hp and self.hp):
            return []
        stunts_left = min(pilot.stunts_left, STUNTS_PER_ROUND - self.stunts)
        return [
            *super().budget(state),
            allowance("Stunts", stunts_left, STUNTS_PER_ROUND),
            allowance("Movement", movement_left(self, pilot)[1], 2 * self.speed, "ft"),
        ]

    def badges(self, state: Encounter) -> list[Json]:
        badges = super().badges(state)
        if not self.hp:
            return badges
        if self.out_of_control:
            badges.append(badge("spin", f"Out of control, DC {self.regain_dc}", "bad"))
        elif self.dodge:
            badges.append(badge("shield", f"Dodge +{self.dodge}", "good"))
        if not self.powered:
            badges.append(badge("power", "Not fully powered", "warn"))
        return badges

    def marks(self, state: Encounter) -> list[Json]:
        marks = []
        for weapon in state.carried(self, StuntsWeapon) if self.hp else ():
            target = state.maybe(weapon.lock, Unit)
            if target and target.hp:
                ends = (self.box.centre, state.hull(target).box.centre)
                marks.append(display.line(*ends, "bad", "Lock", dashed=True))
        if (run := self.runaway(state)) and run.places:
            points = [self.box.centre, run.places[-1].box.centre]
            marks.append(display.path(points, "bad", "Collision" if run.hit else "Out of control"))
        return marks
