"""Quick rolls: any rule by itself, with no board. Nothing here touches the open fight."""

from collections.abc import Sequence
from typing import Any

from pyrules import rules
from pyrules.dice.rolling import Dice, Throw, run
from pyrules.encounter.play import Paused
from pyrules.encounter.questions import DiceWanted
from pyrules.errors import InputError, RuleError
from pyrules.fields import REQUIRED, Field, Json, Whole
from pyrules.page.desk import Desk
from pyrules.page.odds import chance_of, charts
from pyrules.page.results import in_words
from pyrules.rules.rule import Attempt, Rule

# A number with no more values than this is picked from a list.
MOST_CHOICES = 8


def catalogue(desk: Desk) -> list[Json]:
    """Each family of rules, with a form for each rule."""
    return [
        {
            "id": family,
            "title": family.title() if family.isalpha() else family,
            "rules": [_form(rule) for rule in rules.of(family)],
        }
        for family in rules.FAMILIES
    ]


def odds(desk: Desk, rule: str, values: Json) -> Json:
    """What can be said of a form as it stands. A rule that needs no dice has its result."""
    found = rules.find(rule)
    given, problems = _filled_in(found, values), {}
    for name, value in given.items():
        try:
            found.inputs.some({name: value}, typed=True)
        except InputError as error:
            problems[name] = error.problem
    missing = [name for name in found.inputs.required if name not in given]
    shown: Json = {"problems": problems, "missing": missing, "refusal": None}
    shown |= {"chances": [], "charts": [], "result": None}
    if problems or missing:
        return shown
    attempt = _attempt(found, values)
    try:
        if result := _play(attempt, (), None).get("result"):
            return shown | {"result": result}
        chances = (chance_of(attempt, outcome) for outcome in (found.success, found.worst))
        return shown | {"chances": [c for c in chances if c], "charts": charts(attempt)}
    except RuleError as error:
        return shown | {"refusal": str(error)}


def roll(
    desk: Desk, rule: str, values: Json, answers: Sequence[str | None] = (), *, typed: bool = False
) -> Json:
    """The `result`, or with `typed` dice the next `question`, and the `answers` so far.

    An answer is the faces as typed, or None to have that one throw rolled.
    """
    attempt, given = _attempt(rules.find(rule), values), list(answers)
    if given and given[-1] is None:
        asked = _play(attempt, given[:-1], None)["question"]
        faces = desk.dice(Throw(asked["count"], asked["sides"], "", sum_only=False))
        given[-1] = " ".join(map(str, faces))
    return _play(attempt, given, None if typed else desk.dice) | {"answers": given}


def _play(attempt: Attempt[Any], answers: Sequence[object], dice: Dice | None) -> Json:
    thrown: list[tuple[Throw, Sequence[int]]] = []

    def throw_dice(throw: Throw) -> Sequence[int]:
        question = DiceWanted(throw.label.capitalize(), throw)
        if len(thrown) < len(answers):
            thrown.append((throw, question.read(answers[len(thrown)])))
        elif dice:
            thrown.append((throw, dice(throw)))
        else:
            raise Paused(question)
        return thrown[-1][1]

    try:
        return {"result": in_words(attempt.rule, run(attempt.chance, throw_dice), thrown)}
    except Paused as paused:
        return {"question": paused.question.describe()}


def _filled_in(rule: Rule[Any], values: Json) -> Json:
    """An empty box stands for the input's default."""
    known = {name: values.get(name) for name in rule.inputs.fields}
    return {name: v for name, v in known.items() if v is not None and str(v).strip()}


def _attempt(rule: Rule[Any], values: Json) -> Attempt[Any]:
    return rule.given(**rule.inputs.parse(_filled_in(rule, values)))


def _form(rule: Rule[Any]) -> Json:
    fields = [_describe(field) | {"name": name} for name, field in rule.inputs.fields.items()]
    return {"name": rule.name, "title": rule.title, "fields": fields}


def _describe(field: Field[Any]) -> Json:
    shown: Json = field.describe() | {"section": ""}
    if isinstance(field, Whole):
        values = range(field.low, field.high + 1, field.step)
        if len(values) <= MOST_CHOICES:
            choices = [{"value": value, "label": f"{value}{field.unit}"} for value in values]
            shown |= {"type": "choice", "choices": choices}
    if field.default is REQUIRED and "choices" in shown:
        shown["value"] = shown["choices"][0]["value"]
    return shown
