"""The position that the Machinery tests start from."""

from pyrules.encounter.action import find_action
from pyrules.page.offers import offer
from tests.encounter.kit import Table


class Track(Table):
    """Cart, 2 squares wide, faces east from (20, 20) at full pace, with speed 60 and skill +5.

    It has 100 HP and hardness 5. Rival is parked far away.
    """

    def __init__(self, switches=None, skill=5, **cart):
        super().__init__("machinery", columns=200, **(switches or {}))
        cart = {"heading": 90, "pace": "full", "max_hp": 100} | cart
        self.vehicle("Cart", pilot={"disable_device": skill}, **cart)
        self.vehicle("Rival", "Blue", x=2, y=50, max_hp=100)
        self.start("Cart")

    @property
    def cart(self):
        return self["Cart"]

    @property
    def place(self):
        return self.cart.x, self.cart.y

    def ahead(self, kind, name, feet, **values):
        """Put something in Cart's lane, with so many clear feet before it."""
        self.add(kind, name, **{"x": self.cart.x + 2 + feet // 5, "y": 20} | values)

    def next_round(self, dice=()):
        """`dice` are for what ending Cart's turn brings about."""
        self.act("end_turn", dice=dice)
        log = self.lines
        while self.active != "Cart":
            self.act("end_turn")
        self.lines = log

    def offer(self, action, unit="Cart"):
        return offer(self.state, *find_action(self.state, self.command(action, unit)), {})

    def labels(self, action):
        return [option["label"] for option in self.offer(action)["options"]]

    @property
    def end_warning(self):
        return self.plan("end_turn").warning
