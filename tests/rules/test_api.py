import doctest
import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pyrules
from pyrules import RuleError, fields, rules
from pyrules.dice.notation import DiceText
from pyrules.errors import Refusal
from pyrules.rules.helm_books import XpTable

ROOT = Path(__file__).parents[2]
TURN = {"bonus": 12, "degrees": 180}
EVERY_RULE = [found for family in rules.FAMILIES for found in rules.of(family)]


@pytest.mark.parametrize(
    ("rule", "inputs", "dice", "cause"),
    [
        ("stunts.loop", TURN, None, "Unknown rule 'stunts.loop'.*stunts.hard_turn"),
        ("rule", TURN, None, "Unknown rule"),
        (None, TURN, None, "named by text"),
        ("stunts.hard_turn", None, None, "inputs: must be a dict"),
        ("stunts.hard_turn", {"bonus": 1}, None, "degrees: is missing"),
        ("stunts.hard_turn", TURN | {"wind": 1}, None, "wind: is not known"),
        ("stunts.hard_turn", TURN | {"bonus": "12"}, None, "bonus: must be a whole number"),
        ("stunts.hard_turn", TURN | {"bonus": True}, None, "bonus: must be a whole number"),
        ("stunts.hard_turn", TURN | {"bonus": 1.0}, None, "bonus: must be a whole number"),
        ("stunts.hard_turn", TURN | {"bonus": 1_000_001}, None, "bonus: must be from"),
        ("stunts.hard_turn", TURN | {"degrees": 0}, None, "degrees: must be from 45 to 360"),
        ("stunts.hard_turn", TURN | {"degrees": 100}, None, "degrees: must be a multiple of 45"),
        ("stunts.shake_loose", {"bonus": 1, "riders": [1, None]}, None, r"riders\[1\]"),
        ("stunts.break_grapple", {"bonus": 1, "grapples": []}, None, "grapples: must have"),
        ("machinery.drift", {"mishap": "collision", "speed": 5}, None, "mishap: must be one of"),
        ("d20.attack", {"bonus": 1, "ac": 1, "damage": "d"}, [1], "damage: expected"),
        ("stunts.hard_turn", TURN, [], "too few faces.*1d20"),
        ("d20.fall", {"distance": 50}, [1, 2], "too few faces.*3d6"),
        ("stunts.hard_turn", TURN, [5, 5], "too many faces: 2 given, 1 used"),
        ("stunts.hard_turn", TURN, [21], "d20.*no face 21"),
        ("stunts.hard_turn", TURN, [0], "no face 0"),
        ("stunts.hard_turn", TURN, [True], r"dice\[0\]: must be a whole number"),
        ("stunts.hard_turn", TURN, "18", "dice: must be a list"),
    ],
)
def test_a_bad_request_raises_a_rule_error_that_names_the_cause(rule, inputs, dice, cause):
    with pytest.raises(RuleError, match=cause):
        pyrules.resolve(rule, inputs, dice)


@pytest.mark.parametrize("field", ["falls", "rolls", "luck", "count", "", None, ["fallen"]])
def test_odds_of_a_list_or_an_unknown_field_are_refused_with_the_choices(field):
    with pytest.raises(RuleError, match=r"no odds for.*fallen"):
        pyrules.odds("stunts.shake_loose", {"bonus": 1, "riders": [0] * 50}, field)


def test_changing_an_answer_does_not_change_the_next():
    pyrules.odds("stunts.hard_turn", TURN, "success").clear()
    assert len(pyrules.odds("stunts.hard_turn", TURN, "success")) == 2


def values_of(field):
    match field:
        case fields.Whole(low=low, high=high, step=step):
            usual = st.integers(max(low, -20) // step, min(high, 60 * step) // step)
            return usual.map(lambda steps: steps * step) | st.sampled_from([low, high])
        case fields.Flag():
            return st.booleans()
        case fields.Choice():
            return st.sampled_from(list(field.choices))
        case fields.Maybe():
            return st.none() | values_of(field.inner)
        case XpTable():
            return st.sets(values_of(field.inner), min_size=1).map(sorted)
        case fields.Many():
            return st.lists(values_of(field.inner), min_size=field.fewest, max_size=5)
        case DiceText():
            return st.sampled_from(["0", "2d6+1", "4d6kh3", "d4!-3"])
    raise TypeError(field)


@pytest.mark.parametrize("rule", EVERY_RULE, ids=lambda rule: rule.name)
@given(data=st.data())
def test_any_allowed_inputs_give_plain_data_that_its_own_faces_reproduce(rule, data):
    strategies = {name: values_of(field) for name, field in rule.inputs.fields.items()}
    inputs = data.draw(st.fixed_dictionaries(strategies))
    try:
        result = pyrules.resolve(rule.name, inputs)
    except Refusal:
        return
    assert json.loads(json.dumps(result)) == result
    assert all(value >= 0 for name, value in result.items() if name.startswith("damage"))
    faces = [face for roll in result["rolls"] for face in roll["faces"]]
    assert pyrules.resolve(rule.name, inputs, faces) == result


def test_a_roll_imports_only_its_own_rule_set_and_nothing_slow():
    script = "import sys, pyrules; pyrules.resolve('helm.ground', {'max_hp': 9}, [3])"
    script += "; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-S", "-c", script], cwd=ROOT, text=True)
    unwanted = {"fractions", "dataclasses", "inspect", "pathlib", "random", "pyrules.rules.d20"}
    assert "pyrules.rules.helm" in loaded.split()
    assert not unwanted & set(loaded.split())


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_python_examples_in_the_manual_are_true(page):
    text = (ROOT / page).read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {"__name__": "manual"}, page, None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(
        examples
    )
    assert attempted
    assert not failed


@pytest.mark.parametrize("rule", EVERY_RULE, ids=lambda rule: rule.name)
def test_the_manual_lists_each_rule_with_its_inputs_and_fields(rule):
    lines = (ROOT / "docs/api.md").read_text(encoding="utf-8").splitlines()
    (row,) = (line for line in lines if line.startswith(f"| `{rule.name}` |"))
    for name in {*rule.inputs.fields, *rule.fields} - {"total", "dc"}:
        assert f"`{name}`" in row or f"`{name}=" in row
