"""What ships, creatures and people have in common under Helm."""

from typing import ClassVar

from pyrules.encounter import display
from pyrules.encounter.display import allowance, badge
from pyrules.encounter.geometry import ARCS, SQUARE, turned
from pyrules.encounter.rulesets.helm.pursuit import in_chase, running
from pyrules.encounter.rulesets.helm.weapons import HelmWeapon
from pyrules.encounter.space import floor_under
from pyrules.encounter.state import Encounter
from pyrules.encounter.units import Unit
from pyrules.fields import Choice, Flag, Json, Maybe, Whole
from pyrules.rules.helm import SIZE_LABELS, WEAPONS_PER_SIZE

# Ruling: the side of each size's footprint, in squares.
SPANS = {"man": 1, "dragon": 3, "giant": 4, "great_giant": 6, "titanic": 8}
FASTEST = 10_000
# How far the arc of a weapon without a range is drawn.
OPEN_RANGE = 60


def top_speed_field(default: int) -> Whole:
    hint = "The largest speed die that it can roll."
    limits: Json = {"low": 0, "high": FASTEST, "unit": "sides"}
    return Whole("Top speed", default, section="Movement", hint=hint, secret=True, **limits)


def hit_points(label: str, default: int, low: int) -> Whole:
    return Whole(label, default, low=low, section="Defence", secret=True)


class HelmUnit(Unit):
    each_round: ClassVar[tuple[str, ...]] = ("move_left", "odd_diagonal", "lowest_risked", "acted")
    each_fight: ClassVar[tuple[str, ...]] = ("speed", "fall_speed")

    size = Choice("Size", SIZE_LABELS, "man")
    top_speed = top_speed_field(20)
    height = Whole("Height", 0, low=0, step=5, unit="units", section="Place")
    speed = Whole("Speed dice now", 0, low=0, high=FASTEST, unit="sides", section="State")
    fall_speed = Whole("Falling speed", 0, low=0, unit="units", section="State")
    move_left = Maybe(
        Whole("Movement left", low=0, unit="units", section="This turn", hint="Empty until rolled.")
    )
    acted = Flag("Action used", False, section="This turn")
    odd_diagonal = Flag("The next diagonal costs double", False, section=None)
    lowest_risked = Maybe(Whole("Lowest height rolled for this turn", low=0, section=None))

    @property
    def span(self) -> int:
        return SPANS[self.size]

    @property
    def fastest(self) -> int:
        """The largest speed die that it can roll now."""
        return self.top_speed

    @property
    def can_fly(self) -> bool:
        return False

    def clearance(self, state: Encounter) -> int:
        """Its height above whatever lies below."""
        if not self.height or self.aboard is not None:
            return 0
        return self.height - floor_under(state, self)

    def is_falling(self, state: Encounter) -> bool:
        return bool((self.fall_speed or not self.can_fly) and self.clearance(state))

    def is_adrift(self, state: Encounter) -> bool:
        """Whether its turns must go on, even with nobody left to take them."""
        return self.is_falling(state)

    def subtitle(self) -> str:
        return f"{SIZE_LABELS[self.size].removesuffix(' or smaller')} {self.silhouette()}"

    def note(self) -> str:
        most = WEAPONS_PER_SIZE[self.size] or "any number"
        return (
            f"{self.span * SQUARE} units across. A vehicle can train {most} of its weapons on it."
        )

    def budget(self, state: Encounter) -> list[Json]:
        if self.aboard is not None or in_chase(state, self):
            return []
        if self.move_left is None:
            return [allowance("Speed roll", int(bool(self.hp)), 1)]
        return [allowance("Movement", self.move_left, max(self.speed, self.move_left, 1), "units")]

    def arcs(self, state: Encounter) -> list[Json]:
        if self.aboard is not None or in_chase(state, self):
            return []
        batteries: dict[tuple[str, int | None], list[str]] = {}
        for weapon in state.carried(self, HelmWeapon):
            batteries.setdefault((weapon.arc, weapon.range), []).append(weapon.name)
        return [
            display.arc(
                self.box.centre,
                turned(self.heading, ARCS[arc][0]),
                ARCS[arc][1],
                self.span / 2 + (OPEN_RANGE if reach is None else reach) / SQUARE,
                names[0] if len(names) == 1 else f"{len(names)} weapons",
            )
            for (arc, reach), names in batteries.items()
        ]

    def badges(self, state: Encounter) -> list[Json]:
        badges = super().badges(state)
        if self.is_falling(state):
            pace = f" at {self.fall_speed}" if self.fall_speed else ""
            badges.append(badge("stall", f"Falling{pace}", "bad"))
        if self.aboard is None:
            badges += self._chase_badges(state)
        if weapons := state.carried(self, HelmWeapon):
            for trouble, icon, tone, names in (
                ("jammed", "wrench", "warn", [w.name for w in weapons if w.jammed]),
                ("crippled", "wrench", "bad", [w.name for w in weapons if w.crippled]),
            ):
                if names:
                    which = names[0] if len(names) == 1 else f"{len(names)} weapons"
                    badges.append(badge(icon, f"{which} {trouble}", tone))
        return badges

    def _chase_badges(self, state: Encounter) -> list[Json]:
        pursuits = running(state)
        gaps = {
            "Chased, {:,} ahead": [p.gap for p in pursuits if p.quarry == self.id],
            "Chasing, {:,} behind": [p.gap for p in pursuits if p.pursuer == self.id],
        }
        return [badge("speed", words.format(min(own))) for words, own in gaps.items() if own]

    def marks(self, state: Encounter) -> list[Json]:
        """Tokens wait during a chase, so the board shows each quarry's lead over the nearest."""
        own = [pursuit for pursuit in running(state) if pursuit.quarry == self.id]
        if not own:
            return []
        nearest = min(own, key=lambda pursuit: pursuit.gap)
        ends = nearest.ends(state)[1].box.centre, self.box.centre
        return [display.line(*ends, "warn", f"Gap {nearest.gap:,}", dashed=True)]
