"""Exact odds, as figures on a button and as charts."""

from typing import Any

from pyrules.dice import TooHeavy
from pyrules.dice.budget import INSTANT_STEPS
from pyrules.dice.counting import Weights
from pyrules.dice.percent import percent
from pyrules.encounter.play import Check
from pyrules.encounter.units import Unit
from pyrules.fields import Json
from pyrules.rules.rule import Attempt, Outcome

MOST_BARS = 24
# The fields that hold what a plan's target suffers.
HARM_TO_TARGET = ("damage", "damage_dealt")
ANGLES = ("turned", "veer")


def odds(label: str, ways: int, total: int) -> Json:
    return {"label": label, "percent": percent(ways, total), "share": ways / total}


def chance_of(attempt: Attempt[Any], outcome: Outcome | None) -> Json | None:
    """None where the count would hold up the page."""
    try:
        return outcome and odds(outcome.label, *attempt.probability(outcome, INSTANT_STEPS))
    except TooHeavy:
        return None


def headline(check: Check | None) -> Json:
    if check is None:
        return {"need": "", "success": None, "risk": None}
    attempt = check.attempt
    outcomes = check.outcomes or (attempt.rule.success, attempt.rule.worst)
    success, risk = (chance_of(attempt, outcome) for outcome in outcomes)
    if risk:
        # It is read after its figure: "5% loses control".
        risk["label"] = risk["label"][0].lower() + risk["label"][1:]
    return {"need": check.need, "success": success, "risk": risk}


def charts(attempt: Attempt[Any], target: Unit | None = None) -> list[Json]:
    found = []
    for field in attempt.rule.charted:
        title = field.replace("_", " ").capitalize()
        try:
            weights = attempt.weights(field, INSTANT_STEPS)
        except TooHeavy:
            found.append({"title": title, "notes": ["Too many dice to count at once."], "bars": []})
            continue
        drawn = chart(title, weights)
        if field in ANGLES:
            bars = [bar | {"label": f"{bar['label']}°"} for bar in drawn["bars"]]
            drawn |= {"notes": [], "bars": bars}
        if target and target.hp and field in HARM_TO_TARGET:
            enough = sum(ways for damage, ways in weights[0].items() if damage >= target.hp)
            drawn["notes"].append(f"Disables {target.name}: {percent(enough, weights[1])}")
        found.append(drawn)
    return found


def chart(title: str, weights: Weights) -> Json:
    ways, total = weights
    if any(type(value) is not int for value in ways):
        labels = {value: _words(value) for value in ways}
        bars = [odds(labels[value], count, total) for value, count in ways.items()]
        return {"title": title, "notes": [], "bars": bars}
    mean = sum(value * count for value, count in ways.items()) / total
    notes = [f"Mean {mean:,.1f}", f"From {min(ways):,} to {max(ways):,}"]
    return {"title": title, "notes": notes, "bars": _histogram(ways, total)}


def _words(value: object) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return "None" if value is None else str(value).replace("_", " ").capitalize()


def _histogram(ways: dict[int, int], total: int) -> list[Json]:
    """Many values share bars. A lowest value of 0, which is a miss, keeps one to itself."""
    values = sorted(ways)
    if len(values) <= MOST_BARS:
        return [odds(str(value), ways[value], total) for value in values]
    bars = [odds("0", ways[values.pop(0)], total)] if values[0] == 0 else []
    low, high = values[0], values[-1]
    width = (high - low) // MOST_BARS + 1
    sums = [0] * ((high - low) // width + 1)
    for value in values:
        sums[(value - low) // width] += ways[value]
    for index, count in enumerate(sums):
        first, last = low + index * width, min(high, low + (index + 1) * width - 1)
        bars.append(odds(str(first) if first == last else f"{first} to {last}", count, total))
    return bars
