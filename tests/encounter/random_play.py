"""A player who takes any legal action that the page would offer, and what must hold throughout."""

from itertools import combinations

from pyrules.dice.rolling import random_dice
from pyrules.encounter.action import Command, actions_of
from pyrules.encounter.decide import answer, decide, interruption
from pyrules.encounter.integrity import check_piece
from pyrules.encounter.questions import ChoiceWanted
from pyrules.encounter.units import Person, Unit
from pyrules.page.offers import offer


def squares_of(reach):
    bits, columns = int(reach["bits"], 16), reach["columns"]
    set_bits = (index for index in range(bits.bit_length()) if bits >> index & 1)
    return [(reach["x"] + index % columns, reach["y"] + index // columns) for index in set_bits]


def _aimed(state, action, unit, shown, rng):
    inputs = {}
    if heights := shown["aim"]["height"]:
        spread = range(heights["low"], heights["high"] + 1, heights["step"])
        inputs["height"] = rng.choice([heights["value"], rng.choice(spread)])
        shown = offer(state, action, unit, inputs)
    tiers = shown["aim"]["reach"] if shown["aim"] else []
    squares = [s for s in squares_of(tiers[-1]) if s != (unit.x, unit.y)] if tiers else []
    return [dict(zip("xy", rng.choice(squares), strict=True)) | inputs] if squares else []


def offered_commands(state, unit, rng):
    """One command for each action that the unit's panel shows as possible."""
    for action in actions_of(state, unit):
        if action.by_gm and rng.random() < 0.9:
            continue
        shown = offer(state, action, unit, {})
        ways = [option["inputs"] for option in shown["options"] if not option["refusal"]]
        if shown["aim"]:
            ways += _aimed(state, action, unit, shown, rng)
        if ways:
            fields = {field["name"]: field["value"] for field in shown["fields"]}
            command = Command(action.id, unit.id, fields | rng.choice(ways))
            yield from [command] * (4 if shown["aim"] else 1)


def random_decision(state, rng):
    dice = random_dice(rng)
    if waiting := interruption(state):
        if isinstance(waiting.question, ChoiceWanted):
            return answer(state, {"choice": rng.choice(list(waiting.question.choices))}, dice)
        return answer(state, {"auto": rng.choice(["one", "rest"])}, dice)
    commands = [Command("end_turn")] if state.active else []
    if state.active:
        crew = state.carried(state.active, Person)
        actor = rng.choice(crew) if crew and rng.random() < 0.15 else state.active
        commands += offered_commands(state, actor, rng)
    else:
        # With nobody left to act, the GM can still bring someone back.
        unit = rng.choice(state.every(Unit))
        commands.append(Command("hit_points", unit.id, {"amount": "5", "how": "heal"}))
    return decide(state, rng.choice(commands), None if rng.random() < 0.15 else dice)


def assert_sound(state):
    for piece in state.pieces.values():
        assert piece.record.read(dict(vars(piece))) == vars(piece)
        check_piece(state, piece)
    for (one, box), (other, room) in combinations(state.solids, 2):
        if "unit" in (one.layer, other.layer):
            assert not box.overlaps(room), f"{one.name} and {other.name} share a place"
