"""How the results of the Machinery rules are said."""

from pyrules.rules.machinery_tables import MISHAPS
from pyrules.rules.words import Words, unless_zero

WORDS: dict[str, Words] = {
    "full_dc": "",
    "reached": "",
    "struck": {True: "It hits the hazard", False: "It gets round"},
    "mishap": {name: f"Mishap: {title}" for name, (title, *_) in MISHAPS.items()},
    # All or nothing, unless another field says how much came off.
    "effect": {"full": "It comes off all the same", ...: "It does not come off"},
    **{
        f"machinery.{name}.effect": ""
        for name in ("turn", "climb", "evasive", "ram", "avoid_hazard")
    },
    "machinery.ram.success": {True: "Hits", False: "Misses"},
    "machinery.regain_control.mishap": unless_zero("The mishap goes on"),
    "machinery.regain_control.effect": "",
    "damage_to_object": unless_zero("{:,} damage to what it hits"),
    "ac_bonus": unless_zero("+{} AC"),
    "machinery.climb.turned": {0: "Stays level", ...: "Climbs or dives by {}°"},
    "cleared": {True: "Clears the gap", False: "Falls short"},
    "machinery.jump.success": {True: "Lands safely"},
    "landing_total": {None: "", ...: "The landing check made {}"},
    "resisted": "",
    "knocked_down": {True: "Knocks the person down", False: "The person stops the vehicle"},
    "machinery.drift.speed": {0: "Comes to a stop", ...: "Moves {:,} ft"},
    "slip": {None: "", ...: "Slips 5 ft to the {}"},
    "veer": unless_zero("Veers {}° clockwise"),
}
