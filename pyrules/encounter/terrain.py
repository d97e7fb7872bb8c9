"""Fixed things on the board."""

from typing import ClassVar

from pyrules.encounter.geometry import Box
from pyrules.encounter.units import Placed
from pyrules.fields import Choice, Whole


class Terrain(Placed):
    layer = "terrain"
    addable = True
    solid: ClassVar[bool] = False

    columns = Whole("Width", 2, low=1, high=2000, unit="squares")
    rows = Whole("Depth", 2, low=1, high=2000, unit="squares")

    @property
    def box(self) -> Box:
        return Box(self.x, self.y, self.x + self.columns, self.y + self.rows, 0, self.top_height())

    def top_height(self) -> int:
        return 0

    def silhouette(self) -> str:
        return self.kind

    def caption(self) -> str:
        return ""


class Obstacle(Terrain):
    kind = "obstacle"
    label = "Obstacle"
    solid = True

    shape = Choice("Look", {"rock": "Rock", "wall": "Wall"}, "rock")
    top = Whole("Height of its top", 100, low=5, step=5, unit="ft")

    def top_height(self) -> int:
        return self.top

    def silhouette(self) -> str:
        return self.shape


class FinishZone(Terrain):
    kind = "finish"
    label = "Finish zone"
