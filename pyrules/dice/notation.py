"""Reads dice expressions such as `3d6+2`, `4d(50+10)` and `4d6kh3`."""

import re
from functools import lru_cache
from typing import Any

from pyrules.dice import terms
from pyrules.dice.chance import MOST_DICE, Chance
from pyrules.dice.terms import Modifiers, Term
from pyrules.errors import InputError
from pyrules.fields import LARGEST, REQUIRED, Text

LONGEST = 500
DEEPEST = 20

_LOOKALIKES = str.maketrans(
    "\u2212\u2013\u2014\u00d7\u00f7\u200b\u200e\u200f\u2060\ufeff", "---*/     "
)
_CHAT_COMMAND = re.compile(r"^\s*[/!]r(?:oll)?")
_TOKEN = re.compile(r"\[[^\[\]]*\]|(\d{1,3}(?:,\d{3})+(?!\d)|\d+|[kd][hl]|ro|<=|\S)")
_SELECTORS = {"k": "kh", "kh": "kh", "kl": "kl", "dh": "dh", "dl": "dl"}
_ADVICE = {
    "r": "dice tools disagree on a bare r; write ro, as in 2d6ro<3, to reroll faces under 3 once",
    ">": "dice tools disagree on > after dice; write 3d6! to explode, 2d6ro<3 to reroll low "
    "faces once, or 4d6kh3 to keep the highest",
    "x": "write * to multiply, or ! to explode",
    ".": "numbers must be whole; write /2 for a half",
    "[": "a label opens with [ and never closes",
    ")": "a bracket closes that was never opened",
}


@lru_cache(maxsize=256)
def parse(expression: str, label: str = "roll") -> Chance[int]:
    """The roll that an expression describes. Its throws carry `label`."""
    if len(expression) > LONGEST:
        raise InputError(f"must be at most {LONGEST} characters long")
    text = _CHAT_COMMAND.sub("", expression.translate(_LOOKALIKES).lower())
    return _Parser([token for token in _TOKEN.findall(text) if token], label).whole().chance


class DiceText(Text):
    """A dice expression, kept as it was written."""

    type_name = "dice"

    def __init__(self, label: str, default: str = REQUIRED, **common: Any) -> None:
        super().__init__(label, default, **{"longest": LONGEST, **common})

    def read(self, value: object) -> str:
        expression = super().read(value)
        parse(expression)
        return expression


class _Parser:
    """Recursive descent, with a method for each level of precedence."""

    def __init__(self, tokens: list[str], label: str) -> None:
        self.ahead = ["", *reversed(tokens)]
        self.label = label
        self.depth = 0

    def whole(self) -> Term:
        if not self.ahead[-1]:
            raise InputError("is empty; write dice such as 2d6+3")
        term = self.sum()
        if self.ahead[-1]:
            raise self.unexpected("+, -, * or /")
        return term

    def sum(self) -> Term:
        term = self.product()
        while sign := self.take("+", "-"):
            term = terms.arithmetic(term, sign, self.product())
        return term

    def product(self) -> Term:
        term = self.signed()
        while sign := self.take("*", "/"):
            term = terms.arithmetic(term, sign, self.signed())
        return term

    def signed(self) -> Term:
        negative = False
        while sign := self.take("+", "-"):
            negative ^= sign == "-"
        term = self.dice()
        return terms.arithmetic(terms.number(0), "-", term) if negative else term

    def dice(self) -> Term:
        count = terms.number(1) if self.ahead[-1] == "d" else self.atom("a number or dice")
        if not self.take("d"):
            return count
        sides = terms.number(100) if self.take("%") else self.atom("the number of sides")
        return terms.dice(count, sides, self.modifiers(), self.label)

    def modifiers(self) -> Modifiers:
        reroll = self.rerolled_faces() if self.take("ro") else range(0)
        explode = bool(self.take("!"))
        select = "" if explode else _SELECTORS.get(self.take(*_SELECTORS), "")
        selected = 0
        if select:
            selected = self.number("how many dice") if self.ahead[-1][:1].isdecimal() else 1
        if self.ahead[-1] in ("ro", "!", "d", *_SELECTORS):
            raise InputError("dice take ro first, then just one of !, kh, kl, dh and dl")
        return Modifiers(reroll, explode, select, selected)

    def rerolled_faces(self) -> range:
        comparison = self.take("<", "<=", "=")
        face = self.number("the faces to reroll, as in ro<3")
        if comparison.startswith("<"):
            return range(1, face + (comparison == "<="))
        return range(face, face + 1)

    def atom(self, wanted: str) -> Term:
        if not self.take("("):
            return terms.number(self.number(wanted))
        self.depth += 1
        if self.depth > DEEPEST:
            raise InputError(f"brackets go {DEEPEST} deep at most")
        term = self.sum()
        if not self.take(")"):
            raise self.unexpected("a closing bracket")
        self.depth -= 1
        return term

    def number(self, wanted: str) -> int:
        if not self.ahead[-1][:1].isdecimal():
            raise self.unexpected(wanted)
        value = int(self.ahead.pop().replace(",", ""))
        if value > LARGEST:
            limits = f"{MOST_DICE:,} dice, and numbers and sides up to {LARGEST:,}"
            raise InputError(f"a number is too large: a roll can have {limits}")
        return value

    def take(self, *tokens: str) -> str:
        return self.ahead.pop() if self.ahead[-1] in tokens else ""

    def unexpected(self, wanted: str) -> InputError:
        token = self.ahead[-1]
        if token in _ADVICE and not (token == ")" and self.depth):
            return InputError(_ADVICE[token])
        found = f"found {token[:20]!r}" if token else "the expression ends"
        return InputError(f"expected {wanted}, but {found}")
