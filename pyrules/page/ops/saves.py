"""Fights in the browser's storage. `stored` is a record's head, pieces and some of its steps."""

from pyrules.encounter.decide import Decision
from pyrules.encounter.history import Fight, new_id
from pyrules.encounter.play import Play
from pyrules.fields import Json
from pyrules.formats.file import as_one_line
from pyrules.page.desk import Desk
from pyrules.page.saver import Saver, load_steps, read_stored


def open(desk: Desk, key: str, stored: Json) -> None:
    fight = read_stored(stored)
    desk.open(fight, Saver(fight, key, keep=False))


def steps(desk: Desk, texts: list[str]) -> None:
    """Take the steps that storage was asked for."""
    load_steps(desk.own_fight, texts)


def go_to(desk: Desk, step: int) -> None:
    desk.come_back()
    desk.fight.go_to(step)


def salvage(desk: Desk) -> None:
    """The open fight's record has vanished. Make a new one from all that is still in memory."""
    fight = desk.own_fight
    if len(fight.steps) < fight.step_count:
        fight = as_one_line(fight, list(fight.lineage())[::-1])
    desk.open(fight)


def renamed(desk: Desk, key: str, stored: Json, name: str) -> Json | None:
    """What to store for a fight that is not open."""
    fight = read_stored(stored)
    saver = Saver(fight, key)
    _rename(fight, name)
    return saver.news()


def copied(desk: Desk, stored: Json) -> Json | None:
    """A copy is another encounter: its links do not carry the original forward."""
    fight = read_stored(stored)
    fight.id, fight.handovers = new_id(), []
    _rename(fight, f"{fight.state.settings.name[:73]} (copy)")
    return Saver(fight).news()


def _rename(fight: Fight, name: str) -> None:
    """Unlike the GM's edits, this can be done while an action waits."""
    play, old = Play(fight.state, None), fight.state.settings
    new = play.change(old, name=name.strip())
    play.tell("edited", unit=new, edits=f"Name {old.name} → {new.name}")
    fight.record(Decision("Rename", tuple(play.events), play.state))
