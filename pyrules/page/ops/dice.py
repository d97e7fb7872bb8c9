"""The free dice box."""

from pyrules.dice.budget import INSTANT_STEPS
from pyrules.fields import Json
from pyrules.page.desk import Desk
from pyrules.page.odds import chart
from pyrules.rules import find


def odds(desk: Desk, expression: str) -> Json:
    rule = find("dice")
    attempt = rule.given(**rule.inputs.parse({"expression": expression}))
    return chart(expression.strip(), attempt.weights("total", INSTANT_STEPS))
