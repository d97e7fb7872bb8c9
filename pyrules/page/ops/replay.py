"""Watching one simulated fight on the board, a turn at a time. The open fight is not touched."""

from pyrules.autopilot.fights import TERMS, Series
from pyrules.encounter.history import ROOT, Fight
from pyrules.errors import InputError, Refusal
from pyrules.fields import Json, Whole
from pyrules.formats.document import read_fight
from pyrules.page.desk import Desk


class Replay:
    """Turns are played as they are asked for, one ahead, so that the last is known for the last."""

    def __init__(self, series: Series, number: int) -> None:
        self.fight, self.number = Fight.begin(series.start), number
        self._turns = series.turns(number)
        self._next = next(self._turns, None)

    def forward(self, desk: Desk) -> None:
        if self.fight.ahead:
            self.fight.redo()
        elif self._next:
            self.fight.record(self._next)
            desk.view.trails += self._next.trails
            self._next = next(self._turns, None)

    def place(self) -> Json:
        over = not (self.fight.ahead or self._next)
        return {"number": self.number, "atStart": self.fight.cursor == ROOT, "atEnd": over}


_showing: list[Replay] = []


def _replay(desk: Desk) -> Replay:
    if not _showing or _showing[0].fight is not desk.fight:
        raise Refusal("No replay is on the board.")
    return _showing[0]


def watch(desk: Desk, position: Json, terms: Json, number: object) -> Json:
    terms = TERMS.read(terms)
    try:
        chosen = Whole("Fight", low=1, high=terms["fights"]).parse(number)
    except InputError as error:
        raise error.under("number") from None
    _showing[:] = [
        Replay(Series(read_fight(position).state, terms["seed"], terms["rounds"]), chosen)
    ]
    desk.visit(_showing[0].fight)
    return _showing[0].place()


def forward(desk: Desk) -> Json:
    _replay(desk).forward(desk)
    return _replay(desk).place()


def back(desk: Desk) -> Json:
    if _replay(desk).fight.cursor != ROOT:
        desk.fight.undo()
    return _replay(desk).place()


def leave(desk: Desk) -> None:
    _showing.clear()
    desk.come_back()
