"""Log phrases for the Machinery rules."""

from pyrules.encounter.wording import Phrase

WORDING = {
    "pace": Phrase("{unit} sets its pace: {pace}."),
    "moves_to_height": Phrase("{unit} moves {distance} ft, to a height of {height} ft."),
    "keeps_pace": Phrase("{unit} goes on for {distance} ft, to keep its pace."),
    "keeps_pace_to_height": Phrase("{unit} goes on for {distance} ft, to a height of {height} ft."),
    "missed": Phrase("{manoeuvre}: {unit} misses DC {dc} by {by}.", "warn"),
    "waived": Phrase("The GM spares {unit} the {mishap}."),
    "turns": Phrase("{unit} turns {turned}° {direction}, to face {heading}.", "good"),
    "turns_short": Phrase(
        "{unit} turns {turned}° of {degrees}° {direction}, to face {heading}.", "warn"
    ),
    "pitches": Phrase("{unit} goes into a {way} at {degrees}°.", "good"),
    "loops": Phrase("{unit} loops through {degrees}° in a {way}, and faces {heading}.", "good"),
    "doubles": Phrase("{unit} surges to double pace: {distance} ft a round.", "good"),
    "evades": Phrase("{unit} weaves for +{bonus} AC, which makes {ac}.", "good"),
    "evasion_ends": Phrase("The evasive action of {unit} ends."),
    "rolls_over": Phrase("{unit} rolls once round, and comes out upright.", "good"),
    "avoids": Phrase("{unit} swerves round {target}.", "good"),
    "clears": Phrase("{unit} clears {target}.", "good"),
    "falls_short": Phrase("{unit} fails to clear {target}.", "bad"),
    "lands_jump": Phrase("{unit} comes down under control.", "good"),
    "lands_jump_badly": Phrase("{unit} comes down badly, and misses by {by}.", "warn"),
    "charges": Phrase("{unit} runs {distance} ft at {target}."),
    "rams": Phrase("{unit} rams {target}.", "good"),
    "steps_aside": Phrase("{unit} steps out of the way of {vehicle}."),
    "knocks_down": Phrase("{unit} knocks {target} down.", "good"),
    "stopped_by": Phrase("{target} stands firm, and {unit} is stopped.", "warn"),
    "lands": Phrase("{unit} lands.", "good"),
    "takes_off": Phrase("{unit} takes off.", "good"),
    "mishap": Phrase(
        "Mishap: {unit} goes into a {mishap}, with −{penalty} on checks until control is regained.",
        "bad",
    ),
    "collision_mishap": Phrase("Mishap: {unit} is out of hand, and crashes.", "bad"),
    "drifts": Phrase("{unit} goes on for {distance} ft, out of control.", "warn"),
    "drifts_to_height": Phrase(
        "{unit} goes on for {distance} ft, out of control, to a height of {height} ft.", "warn"
    ),
    "slips": Phrase("{unit} slows to speed {speed}, and slips 5 ft to the {way}.", "warn"),
    "veers": Phrase("{unit} slows to speed {speed}, and is flung {heading}.", "warn"),
    "comes_to_rest": Phrase("{unit} is at rest, and its {mishap} is over."),
    "mishap_over": Phrase("That ends the {mishap} of {unit}."),
    "collides": Phrase("{unit} hits {target} at speed {speed}.", "bad"),
    "hits_gap": Phrase("{unit} slams into the edge of {target} at speed {speed}.", "bad"),
    "hits_ground": Phrase("{unit} hits the ground at speed {speed}.", "bad"),
    "control_not_regained": Phrase("{unit} fails to regain control of {vehicle}.", "warn"),
}
