"""What each temperament cares about. A weight of 1 is worth one round of its own best fire."""

from typing import NamedTuple

from pyrules.encounter.units import Unit


class Temperament(NamedTuple):
    # How much it minds coming under fire, and a manoeuvre that goes wrong.
    wariness: float
    prudence: float
    # How much it minds the damage that its own ram does to it.
    fragility: float
    # The pull of one full move towards the enemy, and towards a finish zone or a way out.
    eagerness: float
    haste: float
    rams: bool = False
    flees: bool = False


TEMPERAMENTS = {
    "attack": Temperament(wariness=0.5, prudence=1, fragility=1.3, eagerness=0.1, haste=2.5),
    "cautious": Temperament(wariness=1.5, prudence=3, fragility=5, eagerness=0.06, haste=2.5),
    "ram": Temperament(0.1, prudence=0.7, fragility=0.1, eagerness=0.3, haste=0.6, rams=True),
    "flee": Temperament(0.5, prudence=1, fragility=5, eagerness=0, haste=4, flees=True),
}


def temperament_of(unit: Unit) -> Temperament:
    """A unit that has not been given one attacks."""
    return TEMPERAMENTS.get(unit.autopilot, TEMPERAMENTS["attack"])
