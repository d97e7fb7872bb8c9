"""Whether a history fits its position: every step is taken, and every position checked."""

from pyrules.encounter.decide import Decision
from pyrules.encounter.events import Change
from pyrules.encounter.history import ROOT, Fight, Step
from pyrules.encounter.state import Encounter
from pyrules.errors import InputError, Refusal
from pyrules.formats.survey import Survey


def retrace(fight: Fight) -> None:
    """Walk back from the present through the loaded steps, and down each branch on the way."""
    children: dict[int, list[Step]] = {}
    for step in fight.steps.values():
        if step.number != ROOT:
            children.setdefault(step.parent, []).append(step)
    # Undo and Redo pass over the other pauses.
    stops = {ROOT, *fight.ahead[:1], *(future.tip for future in fight.futures)}
    survey = Survey(fight.state)
    survey.trust()
    came_from = None
    for step in fight.lineage():
        _check_pause(survey, step, stops)
        branches = [child for child in children.get(step.number, ()) if child is not came_from]
        to_do = [(child, True) for child in branches]
        while to_do:
            branch, forwards = to_do.pop()
            _take(survey, branch, forwards=forwards)
            if forwards:
                _check_pause(survey, branch, stops)
                to_do += [(branch, False), *((c, True) for c in children.get(branch.number, ()))]
        if step.number != ROOT:
            _take(survey, step, forwards=False)
        came_from = step


def _check_pause(survey: Survey, step: Step, stops: set[int]) -> None:
    if step.number != ROOT and step.paused != survey.paused:
        raise InputError("must say whether an action waits", ("steps", step.number, "paused"))
    if step.number in stops:
        try:
            survey.check_pending()
        except InputError as error:
            raise error.under("steps", step.number) from None


def _take(survey: Survey, step: Step, *, forwards: bool) -> None:
    changes = [
        (event_index, index, change)
        for event_index, event in enumerate(step.events)
        for index, change in enumerate(event.changes)
    ]
    for event_index, index, change in changes if forwards else reversed(changes):
        try:
            survey.change(change if forwards else Change(change.piece, change.after, change.before))
        except InputError as error:
            side = ("after" if forwards else "before",) if error.path else ()
            within = error.under("events", event_index, "changes", index, *side)
            raise within.under("steps", step.number) from None
    try:
        survey.check()
    except InputError as error:
        raise error.under("steps", step.number) from None


class Guard:
    """Holds each new step to the gate's standard, so that whatever is played loads again."""

    def __init__(self) -> None:
        self._last: tuple[Encounter, Survey] | None = None

    def check(self, state: Encounter, decision: Decision) -> None:
        last, self._last = self._last, None
        survey = last[1] if last and last[0] is state else Survey(state)
        survey.trust()
        try:
            for event in decision.events:
                for change in event.changes:
                    survey.change(change)
            survey.check()
        except InputError as error:
            raise Refusal(f"That cannot be done: it {error}.") from None
        self._last = decision.state, survey
