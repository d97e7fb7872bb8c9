"""A table for Helm, with ships that are quick to set up."""

from pyrules.page.desk import Desk
from pyrules.page.offers import offer
from pyrules.page.ops.play import sheet
from tests.encounter.kit import Table


class Fleet(Table):
    def __init__(self, **settings):
        super().__init__("helm", **settings)

    def ship(self, name, side="Red", **values):
        """A giant flyer of 100 HP and armour 5. Its pilot has a d40 for the helm and the gun."""
        self.vehicle(name, side, **{"height": 50, "heading": 90, **values})

    def hand(self, name, ship, **values):
        self.add("person", name, aboard=ship, **{"side": self[ship].side, **values})

    def gun(self, name, ship, gunner=None, **values):
        """A weapon, with "NAME crew" to fire it with a die of `gunner` sides."""
        if gunner:
            self.hand(f"{name} crew", ship, gunner=gunner)
            values["gunner"] = f"{name} crew"
        self.add("weapon", name, aboard=ship, **values)

    def disable(self, name, dice=()):
        self.act("hit_points", name, amount="1000", how="direct", dice=dice)

    def buttons(self, action, unit):
        shown = offer(self.state, self.state.rules.actions[action], self[unit], {})
        return {option["label"]: option for option in shown["options"]}

    def sheet(self, name):
        desk = Desk()
        desk.open(self.fight)
        return sheet(desk, name)

    @property
    def notes(self):
        """What the log says beside each die of the latest action."""
        return [roll["note"] for line in self.lines for roll in line["dice"]]

    @property
    def dice(self):
        """The dice of the latest action, such as "4d60"."""
        rolls = (roll for line in self.lines for roll in line["dice"])
        return [f"{len(roll['faces'])}d{roll['sides']}" for roll in rolls]


def duel(red=None, blue=None, **settings):
    """Ark faces east and Bark faces west, 35 units apart at the same height. Ark acts first."""
    table = Fleet(**settings)
    table.ship("Ark", **red or {})
    table.ship("Bark", "Blue", **{"x": 30, "heading": 270, **(blue or {})})
    return table.start("Ark", "Bark")
