"""The log of a fight, as much of it as an audience may read."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pyrules.encounter.audience import PLAYERS, Censor, has_secrets
from pyrules.encounter.events import Event
from pyrules.encounter.history import ROOT, Fight, Handover, Step


class Line(NamedTuple):
    """An event without its changes. `later` counts those that follow it in its step."""

    event: Event
    step: int
    later: int

    def follows(self, handover: Handover) -> bool:
        return (self.step, -self.later) > (handover.step, -handover.later)


def lines_back(fight: Fight, audience: str) -> Iterator[Line]:
    """From the latest to the first."""
    wording = fight.state.rules.wording
    censor = Censor(fight.state) if audience == PLAYERS != fight.audience else None
    for step in fight.steps_back():
        if censor:
            censor.recall(step.events)
        for later, event in enumerate(reversed(step.events)):
            shown = censor.event(event) if censor else event._replace(changes=())
            if shown and wording[event.kind].text:
                yield Line(shown, step.number, later)


def latest_lines(fight: Fight, audience: str, most: int) -> list[Line]:
    """Oldest first."""
    return list(islice(lines_back(fight, audience), most))[::-1]


def excerpt(fight: Fight, audience: str, lines: list[Line]) -> Fight:
    """A fight that starts at the present position, with `lines` as its prologue.

    Only if something had to be taken out of the position is it closed to play.
    """
    censored = audience == PLAYERS != fight.audience and has_secrets(fight.state)
    state = Censor(fight.state).position() if censored else fight.state
    root = Step(ROOT, ROOT, fight.stamp, "", tuple(line.event for line in lines))
    part = Fight(fight.id, state, {ROOT: root})
    part.audience = PLAYERS if censored else fight.audience
    part.handovers = [
        Handover(ROOT, handover.stamp, sum(line.follows(handover) for line in lines))
        for handover in fight.ancestry()
        if handover.stamp != fight.stamp
    ]
    return part
