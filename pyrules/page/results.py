"""A rule's bare result, in words. A field that has none is shown by its name."""

from collections.abc import Sequence
from typing import Any

from pyrules.dice.rolling import Throw
from pyrules.fields import Json
from pyrules.rules.rule import Outcome, Rule
from pyrules.rules.words import words_of

Thrown = Sequence[tuple[Throw, Sequence[int]]]


def in_words(rule: Rule[Any], result: Any, thrown: Thrown) -> Json:
    values: Json = result._asdict()
    if values.get("success"):
        values.pop("effect", None)
    decisive = rule.success.field if rule.success else ""
    names = sorted(values, key=lambda name: name != decisive)
    sentences = [said for name in names if (said := _say(rule, name, values[name]))]
    unhurt = not any(value for name, value in values.items() if name.startswith("damage"))
    if unhurt and (not sentences or sentences[0] == "Hits"):
        sentences.append("No damage")
    verdict, *details = sentences
    tone = "plain"
    if rule.success:
        tone = "good" if _came(rule.success, values) else "warn"
    return {
        "title": rule.title,
        "verdict": verdict,
        "details": details,
        "tone": "bad" if _came(rule.worst, values) else tone,
        "sum": _sum(values, thrown),
        "dice": [_drawn(throw, faces) for throw, faces in thrown],
    }


def _came(outcome: Outcome | None, values: Json) -> bool:
    return outcome is not None and values[outcome.field] == outcome.value


def _say(rule: Rule[Any], name: str, value: Any) -> str:
    known = words_of(rule.name.partition(".")[0])
    words = known.get(f"{rule.name}.{name}", known.get(name))
    if words is None:
        if rule.success and rule.success.field == name and isinstance(value, bool):
            return rule.success.label if value == rule.success.value else "Fails"
        shown = ("yes" if value else "no") if isinstance(value, bool) else value
        return "" if value is None else f"{name.replace('_', ' ').capitalize()}: {shown}"
    if callable(words):
        return words(value)
    pattern = words if isinstance(words, str) else words.get(value, words.get(..., ""))
    return pattern.format(value)


def _sum(values: Json, thrown: Thrown) -> str:
    """How a d20 check added up."""
    if "total" not in values or "dc" not in values:
        return ""
    total, need = values["total"], f"DC {values['dc']}"
    if not thrown or thrown[0][0][:2] != (1, 20):
        return f"Total {total}, {need}"
    face = thrown[0][1][0]
    return f"{face} {'−' if total < face else '+'} {abs(total - face)} = {total}, {need}".replace(
        "-", "−"
    )


def _drawn(throw: Throw, faces: Sequence[int]) -> Json:
    note = f"the sum of {throw.count} dice" if len(faces) < throw.count else ""
    return {"label": throw.label, "sides": throw.sides, "faces": list(faces), "note": note}
