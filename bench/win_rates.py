"""The autopilot against two plain players, in mirrored fights."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from playwright.sync_api import Playwright

from bench.report import Figure
from bench.setups import DESIGNS, SIDES, mirrored
from pyrules.autopilot.luck import seeded_dice
from pyrules.autopilot.pilot import Player, play_turn
from pyrules.autopilot.tactics import improvise
from pyrules.autopilot.tally import interval
from pyrules.autopilot.turn import Turn

# The tactics were tuned on seeds below this one. Keep it so.
FIRST_SEED = 1_000_000
SETUPS = 150
MOST_ROUNDS = 50
MOST_ACTIONS = 6


def random_player(rng: Random) -> Player:
    """It takes any action on its vehicle's panel, End turn too, but none that is warned of."""

    def play(turn: Turn) -> None:
        for _ in range(MOST_ACTIONS):
            ways: dict[str, list[dict[str, object]]] = {}
            for button in improvise.buttons(turn, turn.unit):
                if not button.plan.warning:
                    ways.setdefault(button.action.id, []).append(dict(button.option.inputs))
            if move := improvise.open_move(turn):
                action, squares = move[0].id, improvise.squares_of(move[1]["reach"][-1])
                for x, y in rng.sample(squares, min(4, len(squares))):
                    if (plan := turn.plan(action, turn.unit, x=x, y=y)) and not plan.warning:
                        ways.setdefault(action, []).append({"x": x, "y": y})
            stopping = (
                [] if ways and turn.state.rules.end_turn_warning(turn.state, turn.unit) else [""]
            )
            if not (chosen := rng.choice([*ways, *stopping])):
                return
            turn.take(chosen, turn.unit, **rng.choice(ways[chosen]))

    return play


def close_and_shoot(rng: Random) -> Player:
    """It recovers, turns to and closes on the nearest enemy, and takes the best shot on offer."""
    return improvise.TACTICIAN.play


OPPONENTS = {"a random player": (random_player, 90), "close-and-shoot": (close_and_shoot, 60)}


def contest(ruleset: str, opponent: str, seeds: range) -> Counter[str]:
    """Each set-up is played twice, with the sides changed over."""
    results = Counter[str]()
    for seed in seeds:
        for ours in SIDES[:2]:
            rng, state = Random(f"{seed} {ours}"), mirrored(ruleset, seed)
            dice, theirs = seeded_dice(rng), OPPONENTS[opponent][0](rng)
            while state.clock.winner is None and state.clock.round <= MOST_ROUNDS:
                is_ours = state.active and state.active.side == ours
                state = play_turn(state, dice, None if is_ours else theirs).state
            winner = state.clock.winner
            results["won" if winner == ours else "lost" if winner else "drawn"] += 1
    return results


def win_rates(playwright: Playwright, runs: int) -> Iterator[Figure]:
    """A draw counts as a fight that was not won."""
    for ruleset in DESIGNS:
        for opponent, (_, target) in OPPONENTS.items():
            results = contest(ruleset, opponent, range(FIRST_SEED, FIRST_SEED + SETUPS))
            won, fights = results["won"], results.total()
            low, high = interval(won, fights)
            note = f"{low:.0%} to {high:.0%}; {results['drawn']} of {fights} drawn"
            name = f"{ruleset.title()}: wins against {opponent}"
            yield Figure(name, 100 * won / fights, "%", at_least=target, note=note)
