"""What leaves the page: links, files, logs and the players' view."""

from itertools import groupby
from zlib import crc32

from pyrules.encounter.audience import GM, PLAYERS, has_secrets
from pyrules.encounter.events import Change, changed
from pyrules.encounter.history import ROOT, Fight, Step
from pyrules.errors import Refusal
from pyrules.fields import Json
from pyrules.formats.excerpt import excerpt, latest_lines
from pyrules.formats.file import write_file
from pyrules.formats.limits import MOST_EVENTS, share_of_a_file
from pyrules.formats.link import CHAT_LENGTH, write_link
from pyrules.formats.transcript import write_log
from pyrules.page.desk import Desk
from pyrules.page.log import PAGE
from pyrules.page.saver import read_stored
from pyrules.page.view import View


def link(desk: Desk, site: str, audience: str = PLAYERS) -> Json:
    fight = desk.own_fight
    hides = fight.audience == GM and has_secrets(fight.state)
    try:
        text, refusal = write_link(fight, site, audience), None
    except Refusal as refused:
        text, refusal = "", str(refused)
    fight.hand_over()
    return {
        "link": text,
        "refusal": refusal,
        "fitsChat": 0 < len(text) <= CHAT_LENGTH,
        "hides": hides or any(e.secrecy for step in fight.lineage() for e in step.events),
        "playable": fight.audience == GM and not (hides and audience == PLAYERS),
    }


def file(desk: Desk, attachments: Json, audience: str = GM) -> Json:
    fight = shared = desk.own_fight
    if audience == PLAYERS:
        shared = excerpt(fight, PLAYERS, latest_lines(fight, PLAYERS, MOST_EVENTS))
    written = _file(shared, attachments)
    fight.hand_over()
    return written


def stored_file(desk: Desk, stored: Json, attachments: Json) -> Json:
    return _file(read_stored(stored), attachments)


def _file(fight: Fight, attachments: Json) -> Json:
    fight.attachments = attachments
    text, left_out = write_file(fight)
    return {"text": text, "leftOut": left_out, "share": share_of_a_file(text)}


def log(desk: Desk, style: str, audience: str = PLAYERS) -> str:
    return write_log(desk.own_fight, audience, style)


def picture(desk: Desk, audience: str = PLAYERS) -> Json | None:
    """A whole view, to be drawn away from the board."""
    return View(_onlookers(desk.own_fight, audience)).patch()


def screen(desk: Desk, *, fresh: bool = False, trails: list[Json] | None = None) -> Json | None:
    """What has changed in the players' window. `trails` are those of the GM's latest view."""
    shown = _onlookers(desk.own_fight, PLAYERS)
    if fresh or desk.screen is None:
        desk.screen = View(shown)
    view = desk.screen
    view.fight = shown
    view.trails = [
        (t["unit"], t["points"]) for t in trails or () if t["unit"] in shown.state.pieces
    ]
    view.refresh()
    return view.patch()


def _onlookers(fight: Fight, audience: str) -> Fight:
    """The fight with no way to act in it, and its latest lines in steps named by what they say."""
    lines = latest_lines(fight, audience, PAGE)
    shown = excerpt(fight, audience, [])
    if pending := shown.state.pending:
        shown.state = changed(shown.state, [Change(pending.id, pending.to_json(), None)])
    shown.audience = PLAYERS
    for number, group in groupby(lines, lambda line: line.step):
        events = tuple(line.event for line in group)
        stamp = f"{crc32(repr(events).encode()):08x}"
        shown.steps[number] = Step(number, shown.cursor if number else ROOT, stamp, "", events)
        shown.cursor = number
    return shown
