"""What the GM lays out for machines to meet. Walls and finish zones are the common ones."""

from pyrules.encounter.d20.pieces import SIZE_LABELS, SPANS
from pyrules.encounter.geometry import SQUARE
from pyrules.encounter.terrain import Terrain
from pyrules.fields import Choice, Json, Whole
from pyrules.rules.machinery_tables import HAZARD_DCS, LEAST_JUMP_DC, STONE_HARDNESS


class Hazard(Terrain):
    """Ruling: it is not solid. A machine swerves round it within its squares, or hits it."""

    kind = "hazard"
    label = "Hazard"

    size = Choice("Size", SIZE_LABELS, "large", hint="It sets the DC to avoid the hazard.")
    top = Whole("Height of its top", 10, low=5, step=5, unit="ft")
    hardness = Whole("Hardness", STONE_HARDNESS, low=0, hint="Stone is 8, and wood is 5.")

    @property
    def dc(self) -> int:
        return HAZARD_DCS[self.size]

    @classmethod
    def follows(cls, changed: str, values: Json) -> Json:
        span = SPANS[values["size"]]
        return {"columns": span, "rows": span, "top": span * SQUARE} if changed == "size" else {}

    def top_height(self) -> int:
        return self.top

    def caption(self) -> str:
        return f"{self.name}, DC {self.dc}"

    def note(self) -> str:
        return f"Avoiding a {self.size} hazard takes DC {self.dc}."


class Gap(Terrain):
    kind = "gap"
    label = "Gap"

    rows = Whole("Depth", 8, low=1, high=2000, unit="squares")
    dc = Whole(
        "DC to jump it", LEAST_JUMP_DC, low=LEAST_JUMP_DC, high=1000, hint="15 to 25, or more."
    )

    def caption(self) -> str:
        return f"{self.name}, DC {self.dc}"


class Strip(Terrain):
    kind = "strip"
    label = "Landing strip"

    columns = Whole("Width", 12, low=1, high=2000, unit="squares")
    rows = Whole("Depth", 4, low=1, high=2000, unit="squares")

    def note(self) -> str:
        return "Once the board has a strip, flyers land and take off only on strips."
