"""A rule's bare result, in words. A field that has none here is shown by its name."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pyrules.dice.rolling import Throw
from pyrules.fields import Json
from pyrules.rules.rule import Outcome, Rule

# A pattern for any value, or one for each value worth a word ("" for the rest), or a function.
Words = str | Mapping[object, str] | Callable[[Any], str]
Thrown = Sequence[tuple[Throw, Sequence[int]]]


def _listed(values: Sequence[int]) -> str:
    return ", ".join(f"{value:,}" for value in values) or "none"


def _who_falls(falls: Sequence[bool]) -> str:
    riders = [number for number, fell in enumerate(falls, 1) if fell]
    if len(riders) > 1:
        return f"Riders {_listed(riders[:-1])} and {riders[-1]} fall"
    return f"Rider {riders[0]} falls" if riders else "Everyone holds on"


def _unless_zero(pattern: str) -> Words:
    return {0: "", None: "", ...: pattern}


_MISHAPS = ("spin", "slide", "skid", "wild_spin", "collision")
# These show in the sum, or another field says the same.
_UNSAID = "total dc full_dc reached fallen anyone_fell".split()  # noqa: SIM905

# By "rule.field", or else by the field alone. The key ... stands for any other value.
WORDS: dict[str, Words] = {
    **dict.fromkeys(_UNSAID, ""),
    "hit": {True: "Hits", False: "Misses"},
    "damage": _unless_zero("{:,} damage"),
    "damage_dealt": _unless_zero("Deals {:,} damage"),
    "damage_taken": _unless_zero("Takes {:,} damage"),
    "turned": {0: "Does not turn", ...: "Turns {}°"},
    "dice.total": "{:,}",
    # Stunts
    "out_of_control": {True: "Loses control"},
    "crashed": {True: "Crashes"},
    "falls": _who_falls,
    "dodge_bonus": _unless_zero("+{} dodge bonus to AC"),
    "recheck_locks": {True: "Every lock on it must be rolled again"},
    # Machinery
    "mishap": {name: f"Mishap: {name.replace('_', ' ').title()}" for name in _MISHAPS},
    # All or nothing, unless another field says how much came off.
    "effect": {"full": "It comes off all the same", ...: "It does not come off"},
    **{f"machinery.{name}.effect": "" for name in ("turn", "climb", "evasive", "ram")},
    "machinery.ram.success": {True: "Hits", False: "Misses"},
    "machinery.regain_control.mishap": _unless_zero("The mishap goes on"),
    "machinery.regain_control.effect": "",
    "damage_to_object": _unless_zero("{:,} damage to what it hits"),
    "ac_bonus": _unless_zero("+{} AC"),
    "machinery.climb.turned": {0: "Stays level", ...: "Climbs or dives by {}°"},
    "cleared": {True: "Clears the gap", False: "Falls short"},
    "machinery.jump.success": {True: "Lands safely"},
    "landing_total": {None: "", ...: "The landing check made {}"},
    "resisted": "",
    "knocked_down": {True: "Knocks the person down", False: "The person stops the vehicle"},
    "machinery.drift.speed": {0: "Comes to a stop", ...: "Moves {:,} ft"},
    "slip": {None: "", ...: "Slips 5 ft to the {}"},
    "veer": _unless_zero("Veers {}° clockwise"),
    # Helm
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
    "outside": _unless_zero("{:,} to each rider outside"),
    "inside": _unless_zero("{:,} to each inside"),
    "belted": _unless_zero("{:,} to each belted in"),
    "secured": _unless_zero("{:,} to each secured"),
    "injuries": lambda injuries: f"Injuries: {_listed(injuries)}",
    "roll_needed": {False: "No roll is needed"},
    "helm.fly_low.sides": "",
    "helm.fly_low.success": {True: "Keeps control", False: "Crashes"},
    "turns": {0: "Already on the ground", 1: "Lands in 1 turn", ...: "Lands in {:,} turns"},
    "impact_speed": _unless_zero("Hits at speed {:,}"),
    "gap": "The gap is {:,} units",
    "escape_distance": "It takes {:,} to escape",
    "healed": "Heals {:,} HP",
    "sides": "Rolls a d{}",
    "wages": "{:,} GP in wages",
    "cuts": lambda cuts: f"Cuts, in GP: {_listed(cuts)}",
    "purse": "{:,} GP stays in the purse",
}


def in_words(rule: Rule[Any], result: Any, thrown: Thrown) -> Json:
    values: Json = result._asdict()
    if values.get("success"):
        values.pop("effect", None)
    decisive = rule.success.field if rule.success else ""
    names = sorted(values, key=lambda name: name != decisive)
    sentences = [said for name in names if (said := _say(rule, name, values[name]))]
    unhurt = not any(value for name, value in values.items() if name.startswith("damage"))
    if unhurt and (not sentences or sentences[0] == "Hits"):
        sentences.append("No damage")
    verdict, *details = sentences
    tone = "plain"
    if rule.success:
        tone = "good" if _came(rule.success, values) else "warn"
    return {
        "title": rule.title,
        "verdict": verdict,
        "details": details,
        "tone": "bad" if _came(rule.worst, values) else tone,
        "sum": _sum(values, thrown),
        "dice": [_drawn(throw, faces) for throw, faces in thrown],
    }


def _came(outcome: Outcome | None, values: Json) -> bool:
    return outcome is not None and values[outcome.field] == outcome.value


def _say(rule: Rule[Any], name: str, value: Any) -> str:
    words = WORDS.get(f"{rule.name}.{name}", WORDS.get(name))
    if words is None:
        if rule.success and rule.success.field == name and isinstance(value, bool):
            return rule.success.label if value == rule.success.value else "Fails"
        shown = ("yes" if value else "no") if isinstance(value, bool) else value
        return "" if value is None else f"{name.replace('_', ' ').capitalize()}: {shown}"
    if callable(words):
        return words(value)
    pattern = words if isinstance(words, str) else words.get(value, words.get(..., ""))
    return pattern.format(value)


def _sum(values: Json, thrown: Thrown) -> str:
    """How a d20 check added up."""
    if "total" not in values or "dc" not in values:
        return ""
    total, need = values["total"], f"DC {values['dc']}"
    if not thrown or thrown[0][0][:2] != (1, 20):
        return f"Total {total}, {need}"
    face = thrown[0][1][0]
    return f"{face} {'−' if total < face else '+'} {abs(total - face)} = {total}, {need}".replace(
        "-", "−"
    )


def _drawn(throw: Throw, faces: Sequence[int]) -> Json:
    note = f"the sum of {throw.count} dice" if len(faces) < throw.count else ""
    return {"label": throw.label, "sides": throw.sides, "faces": list(faces), "note": note}
