"""A crowded Stunts fight with a long history, made from the sample's vehicles."""

import random
from itertools import cycle, product

from pyrules.autopilot.pilot import play_turn
from pyrules.dice.rolling import random_dice
from pyrules.encounter.action import Command
from pyrules.encounter.actions.mustering import bundle_of
from pyrules.encounter.decide import decide
from pyrules.encounter.history import Fight
from pyrules.encounter.units import Vehicle
from pyrules.formats.examples import example
from pyrules.formats.file import write_file

VEHICLES = 100
EVENTS = 5000
SPACING = 11
# So that all of them are still flying at the end.
HIT_POINTS = 5000


def crowded_files() -> tuple[str, str]:
    """One position as two files: with the events that led to it, and with none."""
    fight, dice = example("stunts"), random_dice(random.Random(1))

    def command(action: str, unit: int | None, **inputs: object) -> None:
        fight.record(decide(fight.state, Command(action, unit, inputs), dice))

    command("edit", 0, values={"name": "Crowd", "columns": 12 * SPACING, "rows": 12 * SPACING})
    for vehicle in fight.state.every(Vehicle):
        command("edit", vehicle.id, values={"max_hp": HIT_POINTS, "hp": HIT_POINTS})
    bundles = cycle([bundle_of(fight.state, vehicle) for vehicle in fight.state.every(Vehicle)])
    places = product(range(SPACING, 11 * SPACING, SPACING), repeat=2)
    while len(fight.state.every(Vehicle)) < VEHICLES:
        x, y = next(places)
        command("muster", None, bundle=next(bundles), x=x, y=y)

    events = 0
    while events < EVENTS:
        turn = play_turn(fight.state, dice)
        fight.record(turn)
        events += len(turn.events)
    return write_file(fight).text, write_file(Fight.begin(fight.state)).text
