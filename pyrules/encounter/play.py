"""One action in progress: the place where rules roll dice, ask questions and record events."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from pyrules.dice.chance import Chance
from pyrules.dice.rolling import Dice, Throw, run
from pyrules.encounter.audience import secrecy_of
from pyrules.encounter.display import Point
from pyrules.encounter.events import OPEN, Change, Event, Modifiers, Roll, Tally, changed
from pyrules.encounter.piece import Piece
from pyrules.encounter.questions import ChoiceWanted, DiceWanted, Question
from pyrules.encounter.state import Encounter
from pyrules.errors import Refusal
from pyrules.rules.rule import Attempt, Outcome

P = TypeVar("P", bound=Piece)
T = TypeVar("T")
Chooser = Callable[[Encounter, ChoiceWanted], str]

MOST_PIECES = 5000


class Check(NamedTuple):
    """A rule with its inputs. The odds on a button and the roll behind it both come from here."""

    attempt: Attempt[Any]
    prompt: str
    modifiers: Modifiers = ()
    need: str = ""
    # What its button shows, where that is not the rule's own success and worst result.
    outcomes: tuple[Outcome, Outcome] | None = None


class Paused(Exception):  # noqa: N818 - not an error
    def __init__(self, question: Question) -> None:
        self.question = question


class Play:
    """Changes and rolls gather until `tell` makes an event of them.

    An action that needs an answer is abandoned, and later run again from its start with all the
    answers so far. So rules are written straight through, and a pause is plain data.
    """

    def __init__(
        self,
        state: Encounter,
        dice: Dice | None,
        answers: Sequence[object] = (),
        chooser: Chooser | None = None,
    ) -> None:
        self.state = state
        self.answers = list(answers)
        self.events: list[Event] = []
        self.trails: list[tuple[int, Sequence[Point]]] = []
        self.rolls: list[Roll] = []
        self.tally: Tally | None = None
        self._dice = dice
        self._chooser = chooser
        self._answered = 0
        self._changes: list[Change] = []

    def now(self, piece: P) -> P:
        """The latest version of a piece."""
        return self.state.get(piece.id, type(piece))

    def change(self, piece: P, /, **values: Any) -> P:
        present = vars(self.state.pieces[piece.id])
        # Checked here, so that play can never reach a position that would not load again.
        after = piece.record.some({k: v for k, v in values.items() if present[k] != v})
        if after:
            self._record(Change(piece.id, {name: present[name] for name in after}, after))
        return self.now(piece)

    def reset(self, piece: P, *names: str) -> P:
        return self.change(piece, **{name: piece.record.defaults[name] for name in names})

    def add(self, piece: P) -> P:
        if len(self.state.pieces) >= MOST_PIECES:
            raise Refusal(f"An encounter holds {MOST_PIECES:,} pieces at most.")
        self._record(Change(piece.id, None, piece.to_json()))
        return piece

    def remove(self, piece: Piece) -> None:
        self._record(Change(piece.id, self.now(piece).to_json(), None))

    def roll(
        self,
        chance: Chance[T],
        prompt: str,
        prompts: Mapping[str, str] | None = None,
        terms: str = "",
    ) -> T:
        """`prompts` has better words, by the label of a throw, for dice that someone else rolls."""

        first = f"{prompt} ({terms})" if terms else prompt
        earlier, dice = len(self.rolls), self._dice

        def throw_dice(throw: Throw) -> Sequence[int]:
            words = first if len(self.rolls) == earlier else f"{prompt}: {throw.label}"
            question = DiceWanted((prompts or {}).get(throw.label, words), throw)
            faces = self._answer(question, (lambda: tuple(dice(throw))) if dice else None)
            self.rolls.append(Roll(throw.label, throw.count, throw.sides, faces))
            return self.rolls[-1].faces

        return run(chance, throw_dice)

    def check(self, check: Check, prompts: Mapping[str, str] | None = None) -> Any:
        # Whoever holds the die wants to know what to add, and what to reach.
        bonus = sum(value for _, value in check.modifiers)
        terms = ", ".join(filter(None, (f"{bonus:+}" if bonus else "", check.need)))
        result = self.roll(check.attempt.chance, check.prompt, prompts, terms)
        if check.modifiers:
            self.tally = Tally(check.modifiers, getattr(result, "total", 0), check.need)
        return result

    def note_dice(self, note: str, index: int = -1) -> None:
        """Say in the log what one of the rolls so far came to, such as "3 hits"."""
        self.rolls[index] = self.rolls[index]._replace(note=note)

    def ask(self, prompt: str, choices: dict[str, str]) -> str:
        question, chooser = ChoiceWanted(prompt, choices), self._chooser
        return str(
            self._answer(question, (lambda: chooser(self.state, question)) if chooser else None)
        )

    def tell(self, kind: str, /, **facts: Piece | str | int) -> None:
        """Close an event. A piece is recorded by name, and decides who may see the event."""
        about, secrecy = {}, OPEN
        for role, fact in facts.items():
            if isinstance(fact, Piece):
                about[role], facts[role] = fact.id, fact.name
                secrecy = max(secrecy, secrecy_of(self.state, fact))
        changes, rolls = tuple(self._changes), tuple(self.rolls)
        self.events.append(Event(kind, facts, about, changes, rolls, self.tally, secrecy))
        self._changes, self.rolls, self.tally = [], [], None

    def finish(self) -> None:
        if self._changes:
            self.tell("upkeep")

    def _record(self, change: Change) -> None:
        self._changes.append(change)
        self.state = changed(self.state, (change,))

    def _answer(self, question: Question, supply: Callable[[], object] | None) -> Any:
        if self._answered < len(self.answers):
            answer: object = question.read(self.answers[self._answered])
        elif supply is None:
            raise Paused(question)
        else:
            answer = supply()
            self.answers.append(list(answer) if isinstance(answer, tuple) else answer)
        self._answered += 1
        return answer
