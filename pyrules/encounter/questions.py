"""What an action can stop to ask, and how the answers are read."""

import re
from typing import NamedTuple

from pyrules.dice.rolling import Throw
from pyrules.errors import InputError
from pyrules.fields import Choice, Json, Many, Whole


class DiceWanted(NamedTuple):
    prompt: str
    throw: Throw

    def read(self, answer: object) -> tuple[int, ...]:
        """Each die's face, or their sum where only that matters."""
        count, sides = self.throw.count, self.throw.sides
        if isinstance(answer, str):
            answer = _typed_numbers(answer, sides)
        faces = Many(Whole("Face")).read(answer)
        if len(faces) == 1 and count > 1 and self.throw.sum_only:
            if not count <= faces[0] <= count * sides:
                raise InputError(f"{count}d{sides} add up to between {count} and {count * sides}.")
        elif len(faces) != count:
            wanted = f"{count} faces, or their sum" if self.throw.sum_only else f"{count} faces"
            raise InputError(f"Give {wanted if count > 1 else 'one face'}, not {len(faces)}.")
        elif wrong := [face for face in faces if not 1 <= face <= sides]:
            raise InputError(f"A d{sides} has no face {wrong[0]}.")
        return faces

    def describe(self) -> Json:
        count, sides, _, sum_only = self.throw
        dice = {"count": count, "sides": sides, "sumAllowed": sum_only and count > 1}
        return {"type": "dice", "prompt": self.prompt, **dice}


class ChoiceWanted(NamedTuple):
    """The first choice is the one that a player would usually make."""

    prompt: str
    choices: dict[str, str]

    def read(self, answer: object) -> str:
        return Choice(self.prompt, self.choices).read(answer)

    def describe(self) -> Json:
        choices = [{"value": value, "label": label} for value, label in self.choices.items()]
        return {"type": "choice", "prompt": self.prompt, "choices": choices}


Question = DiceWanted | ChoiceWanted


def _typed_numbers(text: str, sides: int) -> list[object]:
    words = [word for word in re.split(r"[\s,;+]+", text) if word]
    # Physical d10s and percentile dice show their top face as 0 and 00.
    top_face = {10: "0", 100: "00"}.get(sides)
    return [sides if word == top_face else Whole("Face").from_text(word) for word in words]
