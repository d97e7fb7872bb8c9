"""Log phrases for the d20 ground rules."""

from pyrules.encounter.wording import Phrase

D20_WORDING = {
    "moves": Phrase("{unit} moves {distance} ft."),
    "hit": Phrase("{unit} hits {target} with {weapon}.", "good"),
    "hit_hard": Phrase("{unit} hits {target} with {weapon}, against hardness {hardness}.", "good"),
    "miss": Phrase("{unit} misses {target} with {weapon}."),
    "readied": Phrase("{unit} readies {weapon} for {target}."),
    "falls": Phrase("{unit} falls {distance} ft.", "bad"),
    "wreck_falls": Phrase("The wreck of {unit} falls {distance} ft.", "bad"),
    "stalls": Phrase("{unit} is stalled, and falls {distance} ft to {height} ft.", "bad"),
    "stall_crash": Phrase("{unit} is stalled, and crashes after a fall of {distance} ft.", "bad"),
    "pulls_out": Phrase("{unit} pulls out of the stall.", "good"),
    "still_stalled": Phrase("{unit} fails to pull out of the stall.", "bad"),
    "control_regained": Phrase("{unit} regains control of {vehicle}.", "good"),
    "check_passed": Phrase("{unit} passes the {skill} check.", "good"),
    "check_failed": Phrase("{unit} fails the {skill} check.", "warn"),
    "broke_free": Phrase("{unit} breaks free of every grapple.", "good"),
    "still_held": Phrase("{unit} is still held.", "warn"),
}
