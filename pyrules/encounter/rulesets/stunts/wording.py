"""Log phrases for the Stunts rules."""

from pyrules.encounter.wording import Phrase

WORDING = {
    "heads": Phrase("{unit} moves {distance} ft, and faces {heading}."),
    "climbs": Phrase("{unit} moves {distance} ft, climbing to {height} ft, and faces {heading}."),
    "dives": Phrase("{unit} moves {distance} ft, diving to {height} ft, and faces {heading}."),
    "hard_turn": Phrase("Hard Turn: {unit} turns {turned}° {direction}.", "good"),
    "hard_turn_short": Phrase(
        "Hard Turn: {unit} turns {turned}° of {degrees}° {direction}.", "warn"
    ),
    "shakes": Phrase("Shake Loose: everyone loose aboard {unit} faces DC {dc}."),
    "holds_on": Phrase("{unit} holds on."),
    "shaken_off": Phrase("{unit} is shaken off {vehicle}.", "bad"),
    "knocked_prone": Phrase("{unit} is knocked prone.", "warn"),
    "knocked_over": Phrase("{unit} is knocked over.", "warn"),
    "stays_put": Phrase("{unit} stays put."),
    "complex_stunt": Phrase("Complex Stunt: {unit} has +{dodge} dodge, for AC {ac}.", "good"),
    "complex_stunt_failed": Phrase("Complex Stunt: {unit} botches it.", "warn"),
    "dodge_ends": Phrase("The dodge bonus of {unit} ends."),
    "lock_made": Phrase("{weapon} locks on {target}.", "good"),
    "lock_failed": Phrase("{weapon} fails to lock on {target}."),
    "lock_held": Phrase("{weapon} keeps its lock on {target}.", "warn"),
    "lock_lost": Phrase("{weapon} loses its lock on {target}.", "good"),
    "lock_out_of_reach": Phrase("{weapon} no longer bears on {target}: the lock is lost.", "good"),
    "control_lost": Phrase("{unit} is out of control. Regaining it takes DC {dc}.", "bad"),
    "control_not_regained": Phrase(
        "{unit} fails to regain control of {vehicle}. The DC is now {dc}.", "warn"
    ),
    "runs_away": Phrase("{unit} careers on for {distance} ft, out of control.", "warn"),
    "rams": Phrase("{unit} runs {distance} ft straight at {target}."),
    "collides": Phrase("{unit} collides with {target}, as a fall of {distance} ft.", "bad"),
    "lands": Phrase("{unit} lands safely.", "good"),
    "crash_lands": Phrase("{unit} crash-lands, as a fall of {fall} ft.", "bad"),
    "takes_off": Phrase("{unit} takes off after a run of {distance} ft.", "good"),
    "take_off_failed": Phrase("{unit} rolls {distance} ft, and stays on the ground.", "warn"),
    "take_off_crash": Phrase("{unit} crashes on take-off, as a fall of {distance} ft.", "bad"),
}
