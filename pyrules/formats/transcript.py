"""The log as plain text, Markdown or BBCode. Whatever a user typed stays text in each."""

import re
from collections.abc import Callable
from typing import NamedTuple

from pyrules.encounter.history import Fight
from pyrules.encounter.wording import log_line
from pyrules.fields import Json
from pyrules.formats.excerpt import lines_back

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
_MARKDOWN = re.compile(r"[\\`*_\[\]<>&~|#@$]|^[-+=]|(?<=\d)[.)](?= )|:(?=\S)|(?<=www)\.")


class Style(NamedTuple):
    escape: Callable[[str], str]
    # By the level of a line.
    shapes: dict[str, str]


def one_line(text: str) -> str:
    """No name can start a line of its own, or steer a terminal."""
    return _CONTROLS.sub(" ", text)


def _markdown(text: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", text.strip())


def _bbcode(text: str) -> str:
    # Forums share no escape. An empty tag straight after a bracket keeps it from opening another.
    return text.replace("[", "[[i][/i]")


def _shapes(title: str, round_: str, turn: str, event: str) -> dict[str, str]:
    return {"title": title, "round": round_, "turn": turn, "event": event}


STYLES = {
    "text": Style(str, _shapes("{}", "\n== {} ==", "{}", "  {}")),
    "markdown": Style(_markdown, _shapes("# {}", "\n## {}", "\n**{}**\n", "- {}")),
    "bbcode": Style(
        _bbcode,
        _shapes("[b][u]{}[/u][/b]", "\n[b][u]{}[/u][/b]", "[b]{}[/b]", "{}"),
    ),
}


def log_lines(fight: Fight, audience: str) -> list[Json]:
    wording = fight.state.rules.wording
    lines = (log_line(wording, line.event) for line in lines_back(fight, audience))
    return [line for line in lines if line][::-1]


def write_log(fight: Fight, audience: str, style: str = "text") -> str:
    escape, shapes = STYLES[style]
    lines = [("title", fight.state.settings.name)]
    lines += [(line["level"], _in_words(line)) for line in log_lines(fight, audience)]
    return "".join(shapes[level].format(escape(one_line(text))) + "\n" for level, text in lines)


def _in_words(line: Json) -> str:
    workings = [*map(_dice, line["dice"]), *filter(None, [line["sum"]])]
    return f"{line['text']} ({'; '.join(workings)})" if workings else str(line["text"])


def _dice(roll: Json) -> str:
    faces, note = " ".join(map(str, roll["faces"])), roll["note"]
    if note.startswith("sum of"):
        thrown, _, note = note.partition(", ")
    else:
        thrown = f"{len(roll['faces'])}d{roll['sides']}"
    return f"{thrown}: {faces}, {note}" if note else f"{thrown}: {faces}"
