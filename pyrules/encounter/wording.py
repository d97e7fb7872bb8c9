"""Log lines, made from events. A rule set adds phrases for its own kinds of event."""

from collections.abc import Mapping
from typing import NamedTuple

from pyrules.encounter.events import Event, Roll, Tally
from pyrules.fields import Json


class Phrase(NamedTuple):
    """`text` is filled in with an event's facts. An empty one keeps the event out of the log."""

    text: str
    tone: str = "plain"
    level: str = "event"


COMMON_WORDING = {
    "upkeep": Phrase(""),
    "quoted": Phrase("{text}"),
    "round": Phrase("Round {round}", level="round"),
    "turn": Phrase("{unit}'s turn", level="turn"),
    "initiative": Phrase("{unit} has initiative {total}."),
    "tiebreak": Phrase("{unit} rolls {face} to break a tie."),
    "free_roll": Phrase("{expression} = {total}"),
    "gm_roll": Phrase("The GM rolls {expression} for {unit}: {total}."),
    "damage": Phrase("{unit} takes {damage} damage, and has {hp} of {max_hp} HP left.", "bad"),
    "unharmed": Phrase("{unit} takes no damage."),
    "healed": Phrase("{unit} regains {points} HP, and has {hp} of {max_hp}.", "good"),
    "disabled": Phrase("{unit} is disabled.", "bad"),
    "surrendered": Phrase("{unit} surrenders.", "warn"),
    "fled": Phrase("{unit} has fled past the edge of the board.", "warn"),
    "finish": Phrase("{unit} is first into the finish zone.", "good"),
    "victory": Phrase("Victory for {side}.", "good", "round"),
    "no_victor": Phrase("No side is left in the fight.", "warn", "round"),
    "station": Phrase("{unit} is now {station}."),
    "mans": Phrase("{unit} mans {weapon}."),
    "takes_controls": Phrase("{unit} is now the pilot of {vehicle}."),
    "captured": Phrase("{vehicle} now fights for {side}.", "warn"),
    "secures": Phrase("{unit} is now secured."),
    "unsecures": Phrase("{unit} is no longer secured."),
    "stands": Phrase("{unit} stands up."),
    "boards": Phrase("{unit} boards {vehicle}."),
    "leaves": Phrase("{unit} leaves {vehicle}."),
    "set_down": Phrase("{unit} is set down on the ground."),
    "grapples": Phrase("{unit} grapples {target}. Breaking free takes DC {dc}.", "warn"),
    "let_go": Phrase("{unit} lets go of {target}."),
    "condition_set": Phrase("The GM marks {unit} as {condition}."),
    "condition_cleared": Phrase("{unit} is no longer {condition}."),
    "added": Phrase("The GM adds {unit}."),
    "removed": Phrase("The GM removes {unit}."),
    "placed": Phrase("The GM moves {unit} by hand."),
    "edited": Phrase("The GM changes {unit}: {edits}."),
}


def _sum(tally: Tally) -> str:
    face = tally.total - sum(value for _, value in tally.modifiers)
    terms = "".join(
        f" {'+' if value > 0 else '−'} {abs(value)} {label}"
        for label, value in tally.modifiers
        if value
    )
    if not terms and not tally.need:
        return ""
    total = f"{face}{terms} = {tally.total}" if terms else str(face)
    return f"{total}, {tally.need}" if tally.need else total


def _dice(roll: Roll) -> Json:
    summed = f"sum of {roll.number}d{roll.sides}" if len(roll.faces) != roll.number else ""
    note = ", ".join(filter(None, (summed, roll.note)))
    return {"label": roll.label, "sides": roll.sides, "faces": roll.faces, "note": note}


def log_line(wording: Mapping[str, Phrase], event: Event) -> Json | None:
    phrase = wording[event.kind]
    if not phrase.text:
        return None
    return {
        "level": phrase.level,
        "tone": phrase.tone,
        "text": phrase.text.format_map(event.facts),
        "sum": _sum(event.tally) if event.tally else "",
        "dice": [_dice(roll) for roll in event.rolls],
    }
