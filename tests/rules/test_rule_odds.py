"""Every rule's odds: against playing every face when small, and against icepool when large."""

import icepool
import pytest
from icepool import d

import pyrules
from pyrules import rules
from pyrules.dice.budget import INSTANT_STEPS
from pyrules.rules import d20, helm, rule, stunts
from tests.dice.faces import every_result, odds_of_die, tally

SMALL = {
    "dice": [{"expression": "3d4kh2-d3"}],
    "d20.check": [{"bonus": 3, "dc": 12}],
    "d20.attack": [{"bonus": 3, "ac": ac, "damage": "2d4-3", "hardness": 1} for ac in (0, 14, 40)],
    "d20.fall": [{"distance": 35, "hardness": 6}, {"distance": 5}],
    "stunts.hard_turn": [{"bonus": bonus, "degrees": 135} for bonus in (-4, 30)],
    "stunts.shake_loose": [{"bonus": 4, "riders": r} for r in ([], [40], [-40], [2, 2], [0, 9])],
    "stunts.landing": [
        {"bonus": 2, "moved": 20, "hardness": 4},
        {"bonus": 2, "moved": 20, "take_ten": True},
        {"bonus": 2, "moved": 20, "take_ten": True, "conditions": 5},
    ],
    "stunts.complex_stunt": [{"bonus": 20, "dodge": 5, "top_dc": 35}],
    "stunts.break_grapple": [{"bonus": 2, "grapples": [12, 17], "strength": 15}],
    "stunts.regain_control": [{"bonus": 2, "dc": 20, "failures": 3}],
    "stunts.take_off": [{"bonus": 1, "min_speed": 25, "hardness": 3}],
    "machinery.avoid_hazard": [{"bonus": 2, "size": "colossal"}],
    "machinery.double_move": [{"bonus": 2}],
    "machinery.roll": [{"bonus": -8}],
    "machinery.landing": [{"bonus": 0}],
    "machinery.take_off": [{"bonus": 20}],
    "machinery.evasive": [{"bonus": 4}],
    "machinery.turn": [{"bonus": 6, "degrees": 225, "reading": r} for r in ("earned", "declared")],
    "machinery.climb": [{"bonus": 9, "degrees": 135}],
    "machinery.jump": [{"bonus": 3, "last": "double"}, {"bonus": -30}],
    "machinery.ram": [{"bonus": 1, "ac": 14, "speed": 15, "target_speed": 5, "hardness": 4}],
    "machinery.overrun": [{"strength": 4, "resist": 2, "speed": 10, "hardness": 2}],
    "machinery.regain_control": [{"bonus": 3, "mishap": "skid"}],
    "machinery.drift": [{"mishap": m, "speed": 30} for m in ("spin", "slide", "skid", "wild_spin")],
    "machinery.collision": [{"speed": 30, "hardness": 10}],
    "helm.gunnery": [
        {"gunner": 26, "helm": 22, "damage": 6, "armor": 3},
        {"gunner": 8, "helm": 6, "reading": "opposed"},
        {"gunner": 20},
        {"gunner": 20, "helm": 1, "damage": 1},
    ],
    "helm.ram": [{"max_hp": 9, "target_max_hp": 7, "target_armor": 5, "ram_guard": 2}],
    "helm.dodge_ram": [{"helm": 31, "target_helm": 26}],
    "helm.ram_character": [{"max_hp": 5}],
    "helm.ground": [{"max_hp": 30, "armor": 5}],
    "helm.crash": [
        {"speed": 5},
        {"speed": 150, "sideswipe": True, "armor": 5},
        {"speed": 0, "reading": "sum", "armor": 9},
    ],
    "helm.disabled": [{"occupants": 0}, {"occupants": 3}],
    "helm.fly_low": [{"helm": 30, "speed": speed, "height": 10} for speed in (50, 140)],
    "helm.fall": [{"height": 45}],
    "helm.chase": [{"gap": 3, "speed": 30, "pursuer_speed": 6}],
    "helm.spell_repair": [{"count": 3, "sides": 12}],
    "helm.shipwright": [{"repair": 20}],
    "helm.gunner_sides": [{"xp": 300}],
    "helm.payroll": [{"crew": 2, "mates": 1, "weeks": 3}],
    "helm.treasure": [{"amount": 10, "shares": [1, 2]}],
}
EVERY_RULE = [found for family in rules.FAMILIES for found in rules.of(family)]


@pytest.mark.parametrize("tested", EVERY_RULE, ids=lambda tested: tested.name)
def test_the_odds_of_every_field_agree_with_playing_every_face(tested):
    for inputs in SMALL[tested.name]:
        results = list(every_result(tested.given(**inputs).chance))
        for field in tested.fields:
            if field in tested.lists:
                assert isinstance(getattr(results[0][0], field), tuple)
            else:
                assert pyrules.odds(tested.name, inputs, field) == tally(results, field), field


@pytest.mark.parametrize("tested", EVERY_RULE, ids=lambda tested: tested.name)
def test_what_a_button_shows_is_instant(tested):
    rule.forget_odds()
    attempt = tested.given(**SMALL[tested.name][0])
    for outcome in filter(None, (tested.success, tested.worst)):
        ways, total = attempt.probability(outcome, INSTANT_STEPS)
        assert 0 <= ways <= total
    assert set(tested.charted) <= set(tested.fields) - set(tested.lists)


def hits(face):
    return 0 if face <= 14 else (face - 10) // 5 if face <= 89 else face - 74


def shot(gunner, dodger, damage, reading):
    def stage(aim, dodge):
        score = hits if reading == "hits" else int
        if aim == 1 or not score(aim) or score(dodge) >= score(aim):
            return 0
        return 2 if dodge == 1 else 1

    times = icepool.map(stage, d(gunner), d(dodger))
    return icepool.map(lambda n, face: 0 if face == 1 else max(0, n * face - 5), times, d(damage))


def fallen(riders):
    return (d(20) + 8).map(lambda dc: sum(d(20) + bonus < dc for bonus in riders))


FIFTY = [n % 23 - 4 for n in range(50)]
BIG_RAM = {"bonus": 8, "ac": 14, "speed": 200, "target_speed": 120, "hardness": 10}
BIG_GUN = {"gunner": 150, "helm": 120, "damage": 200, "armor": 5}
LARGE = [
    (
        "d20.attack damage",
        {"bonus": 30, "ac": 10, "damage": "30d8+4", "hardness": 90},
        lambda: (d(20) > 1).if_else((30 @ d(8) - 86).clip(0), 0),
    ),
    ("d20.fall damage", {"distance": 900, "hardness": 40}, lambda: (20 @ d(6) - 40).clip(0)),
    ("stunts.shake_loose fallen", {"bonus": 8, "riders": FIFTY}, lambda: fallen(FIFTY)),
    (
        "stunts.shake_loose anyone_fell",
        {"bonus": 8, "riders": [15, 20, 25] * 9},
        lambda: fallen([15, 20, 25] * 9) > 0,
    ),
    (
        "stunts.landing damage",
        {"bonus": 3, "moved": 180},
        lambda: (d(20) + 3 < 10).if_else(18 @ d(6), 0),
    ),
    (
        "stunts.take_off damage",
        {"bonus": 3, "min_speed": 150},
        lambda: (d(20) < 2).if_else(15 @ d(6), 0),
    ),
    (
        "machinery.ram damage_taken",
        BIG_RAM,
        lambda: (d(20) + 8 >= 14).if_else(32 @ d(6) - 10, 0),
    ),
    (
        "machinery.overrun damage_dealt",
        {"strength": 8, "resist": 2, "speed": 240, "hardness": 5},
        lambda: 24 @ d(6),
    ),
    (
        "machinery.collision damage",
        {"speed": 400, "hardness": 60},
        lambda: (40 @ d(6) - 60).clip(0),
    ),
    ("helm.gunnery damage", BIG_GUN, lambda: shot(150, 120, 200, "hits")),
    ("helm.gunnery damage", BIG_GUN | {"reading": "opposed"}, lambda: shot(150, 120, 200, "faces")),
    (
        "helm.ram damage_taken",
        {"max_hp": 5000, "target_max_hp": 3000, "armor": 20},
        lambda: (d(3000) - 20).clip(0),
    ),
    (
        "helm.dodge_ram dodged",
        {"helm": 200, "target_helm": 150},
        lambda: d(150).map(hits) >= d(200).map(hits).clip(1),
    ),
    ("helm.ram_character damage", {"max_hp": 300}, lambda: 4 @ d(300)),
    ("helm.ground damage", {"max_hp": 2000, "armor": 15}, lambda: (d(2000) - 15).clip(0)),
    (
        "helm.crash inside",
        {"speed": 200, "other_speed": 90, "armor": 5},
        lambda: (4 @ d(300).map(hits) - 5).clip(0) // 10,
    ),
    ("helm.disabled total", {"occupants": 50}, lambda: 50 @ d(10)),
    ("helm.fly_low success", {"helm": 500, "speed": 900, "height": 10}, lambda: d(420) >= 15),
    (
        "helm.chase gap",
        {"gap": 100, "speed": 300, "pursuer_speed": 250},
        lambda: (100 + d(300) - d(250)).clip(0),
    ),
    ("helm.spell_repair healed", {"count": 40, "sides": 20}, lambda: 40 @ d(20) // 10),
    ("helm.shipwright healed", {"repair": 900}, lambda: d(900)),
]


@pytest.mark.parametrize(("asked", "inputs", "oracle"), LARGE, ids=[row[0] for row in LARGE])
def test_large_odds_agree_with_icepool(asked, inputs, oracle):
    name, field = asked.split()
    assert pyrules.odds(name, inputs, field) == odds_of_die(oracle())


def test_the_chance_to_hit_never_looks_at_the_damage_dice():
    attack = d20.attack.given(bonus=5, ac=15, damage="1000d1000")
    assert attack.probability(d20.attack.success, INSTANT_STEPS) == (11, 20)
    with pytest.raises(pyrules.TooHeavy):
        attack.weights("damage")
    ways, total = helm.gunnery.given(gunner=20, damage=10**6).weights("outcome", INSTANT_STEPS)
    assert ways["dud"] * 20 * 10**6 == 6 * total


def test_a_smaller_budget_refuses_what_the_full_one_counts():
    rule.forget_odds()
    attempt = helm.ram_character.given(max_hp=5000)
    with pytest.raises(pyrules.TooHeavy):
        attempt.weights("damage", INSTANT_STEPS)
    assert attempt.weights("damage")[1] == 5000**4


def test_equal_attempts_share_their_odds():
    first = stunts.shake_loose.given(riders=[1, 2], bonus=3)
    second = stunts.shake_loose.given(bonus=3, riders=(1, 2))
    assert {first} == {second} != {stunts.shake_loose.given(bonus=4, riders=(1, 2))}
    rule.forget_odds()
    assert first.weights("fallen") is second.weights("fallen")


def test_remembered_odds_do_not_pile_up():
    first = helm.shipwright.given(repair=5000).weights("healed")
    for sides in range(5001, 5011):
        helm.shipwright.given(repair=sides).weights("healed")
    assert helm.shipwright.given(repair=5000).weights("healed") is not first
