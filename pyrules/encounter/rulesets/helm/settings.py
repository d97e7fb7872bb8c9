"""The switches of a Helm encounter, and its terrain."""

from typing import cast

from pyrules.encounter.state import Encounter
from pyrules.encounter.table import Settings
from pyrules.encounter.terrain import Obstacle
from pyrules.fields import Choice, Flag, Whole
from pyrules.rules.helm import CRASH_READINGS, GUNNERY_READINGS
from pyrules.rules.helm_books import XpTable

GROUND_READINGS = {
    "by_cause": "1d(max HP) if flown into, else crash dice",
    "max_hp": "Always 1d(max HP)",
    "crash": "Always crash dice",
}


class HelmSettings(Settings):
    gunnery = Choice("Hitting and dodging", GUNNERY_READINGS, "hits", section="Switches")
    dodge_rams = Flag("A ram can be dodged", True, section="Switches")
    normal_damage = Choice("Normal damage", CRASH_READINGS, "hits", section="Switches")
    ground = Choice("The ground's damage", GROUND_READINGS, "by_cause", section="Switches")
    xp_table = XpTable("Gunners' XP table", section="Switches")


def switches(state: Encounter) -> HelmSettings:
    return cast("HelmSettings", state.settings)


class HelmObstacle(Obstacle):
    top = Whole("Height of its top", 100, low=5, step=5, unit="units")
