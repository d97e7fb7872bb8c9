"""The pieces that stand for the table itself: its settings, its clock and a waiting action."""

from pyrules.encounter.piece import Piece, Ref
from pyrules.encounter.units import Unit
from pyrules.fields import Choice, Data, Flag, Many, Maybe, Text, Whole

SETTINGS, CLOCK, PENDING = 0, 1, 2
FIRST_FREE_ID = 3

BACKDROPS = {"sky": "Sky", "sea": "Sea", "ground": "Ground"}


class Settings(Piece):
    kind = "settings"
    label = "Encounter"

    columns = Whole("Width", 80, low=4, high=2000, unit="squares", section="Board")
    rows = Whole("Depth", 60, low=4, high=2000, unit="squares", section="Board")
    backdrop = Choice("Backdrop", BACKDROPS, "sky", section="Board")


class Clock(Piece):
    kind = "clock"
    label = "Clock"

    round = Whole("Round", 0, low=0)
    active = Ref("Whose turn", lambda _, other: isinstance(other, Unit))
    # The first side into a finish zone.
    finisher = Maybe(Text("Finisher"))
    # The result last announced: a side, or "" when nobody is left.
    winner = Maybe(Text("Winner"))


class Pending(Piece):
    """An action that waits for dice or a choice, with all that it has been given so far."""

    kind = "pending"
    label = "Waiting action"

    action = Text("Action")
    unit = Maybe(Whole("Unit", low=0))
    inputs = Data("Inputs")
    answers = Many(Data("Answer"), most=100_000)
    typed = Flag("Physical dice", False)
