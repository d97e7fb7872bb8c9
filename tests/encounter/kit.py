"""Set a position, act with fixed dice, and look at what happened. Pieces go by name."""

from pyrules.dice.rolling import TypedDice
from pyrules.encounter.action import Command, plan_for
from pyrules.encounter.decide import answer, decide, interruption
from pyrules.encounter.history import Fight
from pyrules.encounter.piece import Ref
from pyrules.encounter.ruleset import find_ruleset
from pyrules.encounter.state import Encounter
from pyrules.encounter.turns import order
from pyrules.encounter.wording import log_line


class Table:
    def __init__(self, ruleset="stunts", **settings):
        self.fight = Fight.begin(Encounter.empty(find_ruleset(ruleset), "Test"))
        self.lines = []
        if settings:
            self.edit("Test", **settings)

    @property
    def state(self):
        return self.fight.state

    @property
    def active(self):
        return self.state.active.name

    @property
    def question(self):
        waiting = interruption(self.state)
        return waiting and waiting.question

    @property
    def log(self):
        """The words of the latest action."""
        return [line["text"] for line in self.lines]

    @property
    def dice_notes(self):
        return [roll["note"] for line in self.lines for roll in line["dice"] if roll["note"]]

    def __getitem__(self, name):
        (piece,) = (piece for piece in self.state.pieces.values() if piece.name == name)
        return piece

    def __contains__(self, name):
        return any(piece.name == name for piece in self.state.pieces.values())

    def add(self, kind, name, **values):
        values = self._ids(self.state.rules.kinds[kind].record, values)
        self.act("add", kind=kind, values={"name": name, **values})

    def vehicle(self, name, side="Red", pilot=None, gun=None, **values):
        """A vehicle, with "NAME pilot" at the controls and "NAME gun" to fire."""
        self.add("vehicle", name, side=side, **{"x": 20, "y": 20, **values})
        self.edit("Gun", name=f"{name} gun", **(gun or {}))
        if pilot:
            self.edit(f"{name} pilot", **pilot)

    def edit(self, piece, /, **values):
        self.act("edit", piece, values=self._ids(self[piece].record, values))

    def start(self, *names):
        """Begin round 1 with these acting first, and the rest in the order they were added."""
        rest = [unit.name for unit in order(self.state) if unit.name not in names]
        for place, name in enumerate([*names, *rest]):
            self.edit(name, initiative=100 - place)
        self.act("end_turn")
        return self

    def command(self, action, unit=None, /, **inputs):
        inputs = self._ids(self.state.rules.actions[action].inputs, inputs)
        return Command(action, unit and self[unit].id, inputs)

    def plan(self, action, unit=None, /, **inputs):
        return plan_for(self.state, self.command(action, unit, **inputs))

    def act(self, action, unit=None, /, dice=(), **inputs):
        """Exactly these faces must be rolled. With `dice=None`, each roll is asked for."""
        command, faces = self.command(action, unit, **inputs), TypedDice(dice or ())
        self._record(decide(self.state, command, None if dice is None else faces), faces)

    def answer(self, dice=(), **reply):
        faces = TypedDice(dice)
        self._record(answer(self.state, reply, faces), faces)

    def skip_to(self, name):
        self.act("end_turn")
        while self.active != name:
            self.act("end_turn")

    def _record(self, decision, faces):
        faces.finish()
        self.fight.record(decision)
        lines = (log_line(self.state.rules.wording, event) for event in decision.events)
        self.lines = [line for line in lines if line]

    def _ids(self, record, values):
        return {
            name: self[value].id if value and isinstance(record.fields.get(name), Ref) else value
            for name, value in values.items()
        }
