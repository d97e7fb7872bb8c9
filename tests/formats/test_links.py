"""A link is short, opens however it was pasted, and never opens as another fight."""

import string
import textwrap
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pyrules.encounter.audience import GM
from pyrules.errors import InputError
from pyrules.formats.document import TooNew
from pyrules.formats.examples import example
from pyrules.formats.link import CHAT_LENGTH, read_link, seal, unseal, write_link
from pyrules.formats.transcript import log_lines
from tests.formats import fights
from tests.formats.fights import RULESETS, played

SITE = "https://a-game-master.github.io/hard-turn/"
DAMAGED = "This link is incomplete or damaged"


@pytest.fixture(scope="module")
def link():
    return write_link(played(), SITE)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_six_vehicles_ten_rounds_in_fit_in_a_chat_message(ruleset):
    fight = example(ruleset)
    assert len(fights.vehicles(fight)) >= 6
    for seed in range(200):
        if fight.state.clock.round > 10:
            break
        fights.finish_action(fights.play(fight, 2, seed))
        fights.act(fight, "end_turn")
        fight.hand_over(received=seed == 0)
    assert fight.state.clock.round > 10
    link = write_link(fight, SITE)
    assert len(link) <= CHAT_LENGTH
    assert link[-1].isalnum()
    assert len(log_lines(read_link(link), GM)) >= 8


def test_a_link_does_not_grow_with_the_history():
    fight = fights.free_rolls(example("stunts"), 20)
    before = len(write_link(fight))
    assert len(write_link(fights.free_rolls(fight, 1000))) <= before + 20


def test_a_link_carries_the_latest_lines_with_their_dice(link):
    lines = log_lines(read_link(link), GM)
    assert lines == log_lines(played(), GM)[-len(lines) :]
    assert any(line["dice"] for line in lines)


def test_a_link_carries_all_the_moves_since_the_one_that_was_received():
    fight = example("stunts")
    fight.hand_over(received=True)
    assert len(log_lines(read_link(write_link(fights.free_rolls(fight, 25))), GM)) == 25


@pytest.mark.parametrize(
    "pasted",
    [
        lambda link: f"<{link}>",
        lambda link: f"{link}.",
        lambda link: f"({link}).",
        lambda link: f"Your move: [the fight]({link})",
        lambda link: "\r\n".join(textwrap.wrap(link, 76)),
        lambda link: "\n> ".join(textwrap.wrap(link, 60)),
        lambda link: quote(link, safe=""),
        lambda link: quote(quote(link, safe=""), safe=""),
        lambda link: quote("\n".join(textwrap.wrap(f"<{link}>", 76)), safe="/:#="),
        lambda link: quote(f"{link[:99]}\u200b{link[99:]}”", safe="/:#="),
        lambda link: link[link.index("#") :],
    ],
)
def test_a_link_opens_as_chat_and_mail_leave_it(link, pasted):
    assert read_link(pasted(link)).state == played().state


def test_a_link_cut_short_anywhere_is_refused(link):
    for length in range(len(link)):
        with pytest.raises(InputError, match=DAMAGED):
            read_link(link[:length])


def test_a_link_with_any_one_character_changed_is_refused(link):
    for index in range(link.index("#") + 1, len(link)):
        other = "2" if link[index] != "2" else "B"
        with pytest.raises(InputError, match=DAMAGED):
            read_link(link[:index] + other + link[index + 1 :])


@given(start=st.integers(0, 1200), cut=st.integers(0, 5), put=st.text(string.printable, max_size=5))
def test_any_altered_link_is_refused_or_is_the_same_fight(link, start, cut, put):
    try:
        fight = read_link(link[:start] + put + link[start + cut :])
    except InputError:
        return
    assert vars(fight) == vars(read_link(link))


def test_a_link_from_a_newer_version_says_so():
    with pytest.raises(TooNew, match="newer version"):
        read_link(seal(b"anything at all", version=2))


def test_a_link_passes_the_same_gate_as_a_file(link):
    with pytest.raises(InputError, match=r"pieces\[\d+\]\.station: must be one of"):
        read_link(seal(unseal(link).replace(b'"controls"', b'"galley"')))


def test_a_link_names_its_fields_so_that_a_later_release_may_add_or_reorder_them(link, monkeypatch):
    record = played().state.rules.kinds["vehicle"].record
    fields = dict(reversed(record.fields.items())) | {"wings": record.fields["seats"]}
    expected = [vars(vehicle) | {"wings": 2} for vehicle in fights.vehicles(played())]
    monkeypatch.setattr(record, "fields", fields)
    monkeypatch.setattr(record, "defaults", {name: f.default for name, f in fields.items()})
    assert [vars(vehicle) for vehicle in fights.vehicles(read_link(link))] == expected
