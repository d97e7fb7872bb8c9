"""How the results of the Helm rules are said."""

from pyrules.rules.words import Words, listed, unless_zero

WORDS: dict[str, Words] = {
    "outcome": {
        "mishap": "Weapon mishap",
        "miss": "Misses",
        "dodged": "The target dodges",
        "dud": "A dud",
        "hit": "Hits",
        "escaped": "Escapes",
        "caught": "Caught",
        "running": "The chase goes on",
    },
    "catastrophic": {True: "Catastrophic"},
    "dodged": {True: "The target dodges", False: "The ram connects"},
    "outside": unless_zero("{:,} to each rider outside"),
    "inside": unless_zero("{:,} to each inside"),
    "belted": unless_zero("{:,} to each belted in"),
    "secured": unless_zero("{:,} to each secured"),
    "injuries": lambda injuries: f"Injuries: {listed(injuries)}",
    "roll_needed": {False: "No roll is needed"},
    "helm.fly_low.sides": "",
    "helm.fly_low.success": {True: "Keeps control", False: "Crashes"},
    "turns": {0: "Already on the ground", 1: "Lands in 1 turn", ...: "Lands in {:,} turns"},
    "impact_speed": unless_zero("Hits at speed {:,}"),
    "gap": "The gap is {:,} units",
    "escape_distance": "It takes {:,} to escape",
    "healed": "Heals {:,} HP",
    "sides": "Rolls a d{}",
    "wages": "{:,} GP in wages",
    "cuts": lambda cuts: f"Cuts, in GP: {listed(cuts)}",
    "purse": "{:,} GP stays in the purse",
}
