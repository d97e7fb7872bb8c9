import pytest

from pyrules import rules
from pyrules.rules.words import words_of

ALL_RULES = [rule for family in rules.FAMILIES for rule in rules.of(family)]
TURN = {"rule": "stunts.hard_turn", "values": {"bonus": " +12 ", "degrees": 315}}
ATTACK = {"rule": "d20.attack", "values": {"bonus": "5", "ac": "15", "damage": "3d6+1"}}


def sample(field):
    if field["value"] is not None or field.get("optional"):
        return field["value"]
    return {"whole": "20", "dice": "2d6", "list": "12, 15"}[field["type"]]


def test_every_rule_can_be_rolled_from_its_own_form(page):
    forms = [form for family in page.ask("rolls.catalogue") for form in family["rules"]]
    assert [form["name"] for form in forms] == [rule.name for rule in ALL_RULES]
    for form in forms:
        asked = {"rule": form["name"], "values": {f["name"]: sample(f) for f in form["fields"]}}
        outlook = page.ask("rolls.odds", **asked)
        assert (outlook["problems"], outlook["missing"], outlook["refusal"]) == ({}, [], None)
        for _ in range(20):
            assert page.ask("rolls.roll", **asked)["result"]["verdict"]


@pytest.mark.parametrize("rule", ALL_RULES, ids=lambda rule: rule.name)
def test_every_field_of_a_result_has_its_words(rule):
    words = words_of(rule.name.partition(".")[0])
    unworded = [f for f in rule.fields if f not in words and f"{rule.name}.{f}" not in words]
    assert set(unworded) <= {rule.success and rule.success.field}


def test_the_odds_follow_the_numbers_as_typed(page):
    outlook = page.ask("rolls.odds", rule=TURN["rule"], values={"bonus": "+12", "degrees": "180°"})
    chances = [(chance["label"], chance["percent"]) for chance in outlook["chances"]]
    assert chances == [("Succeeds", "65%"), ("Loses control", "5%")]


def test_a_form_says_what_is_empty_wrong_or_forbidden(page):
    def landing(**values):
        return page.ask("rolls.odds", rule="stunts.landing", values=values)

    unready = landing(bonus="lots", moved=" ", hardness="")
    assert (list(unready["problems"]), unready["missing"]) == (["bonus"], ["moved"])
    assert "cannot take 10" in landing(bonus=5, moved=30, take_ten=True, in_combat=True)["refusal"]


def test_a_rule_without_dice_answers_at_once(page):
    values = {"crew": "3", "mates": "1", "weeks": "40"}
    outlook = page.ask("rolls.odds", rule="helm.payroll", values=values)
    assert outlook["result"]["verdict"] == "1,400 GP in wages"


@pytest.mark.parametrize(
    ("face", "words", "tone", "total"),
    [
        ("18", ["Fails", "Turns 270°"], "warn", "18 + 12 = 30, DC 35"),
        ("1", ["Fails", "Turns 90°", "Loses control"], "bad", "1 + 12 = 13, DC 35"),
    ],
)
def test_a_result_is_told_in_words_with_its_sum(page, face, words, tone, total):
    result = page.ask("rolls.roll", **TURN, answers=[face], typed=True)["result"]
    assert [result["verdict"], *result["details"]] == words
    assert (result["tone"], result["sum"]) == (tone, total)


def test_typed_dice_are_asked_for_only_as_they_are_needed(page):
    def roll(*answers):
        return page.ask("rolls.roll", **ATTACK, answers=answers, typed=True)

    assert roll()["question"]["sides"] == 20
    assert roll("9")["result"]["verdict"] == "Misses"
    assert (roll("10")["question"]["count"], roll("10")["question"]["sides"]) == (3, 6)
    assert roll("10", "4 2 6")["result"]["details"] == ["13 damage"]
    assert roll("10", "12")["result"]["details"] == ["13 damage"]
    assert page.refusal("rolls.roll", **ATTACK, answers=["21"]) == "A d20 has no face 21."


def test_a_throw_that_the_app_makes_stands_when_the_next_is_typed(page):
    ram = {"rule": "helm.ram", "values": {"max_hp": 1000, "target_max_hp": 37}, "typed": True}
    first = page.ask("rolls.roll", **ram, answers=[None])
    assert first["question"]["sides"] == 37
    dice = page.ask("rolls.roll", **ram, answers=[*first["answers"], "30"])["result"]["dice"]
    assert [roll["faces"] for roll in dice] == [[int(first["answers"][0])], [30]]


@pytest.mark.parametrize(
    ("rule", "values", "faces", "words"),
    [
        ("machinery.landing", {"bonus": 0}, ["14"], "Fails/Mishap: Spin/It comes off all the same"),
        ("machinery.landing", {"bonus": 0}, ["8"], "Fails/Mishap: Slide/It does not come off"),
        ("helm.gunnery", {"gunner": 40, "armor": 9}, ["30", "5"], "Hits/No damage"),
        ("helm.ground", {"max_hp": 40, "armor": 9}, ["5"], "No damage"),
    ],
)
def test_a_result_says_what_came_of_it(page, rule, values, faces, words):
    result = page.ask("rolls.roll", rule=rule, values=values, answers=faces)["result"]
    assert "/".join([result["verdict"], *result["details"]]) == words
