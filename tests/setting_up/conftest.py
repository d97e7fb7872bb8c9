import json
from random import Random

import pytest

from pyrules.bridge import respond
from pyrules.dice.rolling import random_dice
from pyrules.page.desk import Desk


class Page:
    """Asks as the page does, in JSON, and gives back the result."""

    def __init__(self):
        self.desk = Desk(random_dice(Random(1)))

    def reply(self, op, **arguments):
        request = json.loads(json.dumps({"op": op, **arguments}))
        return json.loads(json.dumps(respond(self.desk, request)))

    def ask(self, op, **arguments):
        reply = self.reply(op, **arguments)
        assert "error" not in reply, reply["error"]
        return reply["result"]

    def refusal(self, op, **arguments):
        return self.reply(op, **arguments)["error"]["message"]


@pytest.fixture
def page():
    return Page()
