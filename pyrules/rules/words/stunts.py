"""How the results of the Stunts rules are said."""

from collections.abc import Sequence

from pyrules.rules.words import Words, listed, unless_zero


def _who_falls(falls: Sequence[bool]) -> str:
    riders = [number for number, fell in enumerate(falls, 1) if fell]
    if len(riders) > 1:
        return f"Riders {listed(riders[:-1])} and {riders[-1]} fall"
    return f"Rider {riders[0]} falls" if riders else "Everyone holds on"


WORDS: dict[str, Words] = {
    "fallen": "",
    "anyone_fell": "",
    "out_of_control": {True: "Loses control"},
    "crashed": {True: "Crashes"},
    "falls": _who_falls,
    "dodge_bonus": unless_zero("+{} dodge bonus to AC"),
    "recheck_locks": {True: "Every lock on it must be rolled again"},
}
