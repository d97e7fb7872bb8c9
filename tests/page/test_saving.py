"""What is stored after each action, and what a link or a file does to the fights already here."""

import json
from random import Random

import pytest

from pyrules.encounter.audience import GM
from pyrules.formats.examples import example
from pyrules.formats.file import read_file, write_file
from pyrules.formats.transcript import write_log
from pyrules.page.saver import read_stored
from tests.encounter.random_play import random_decision
from tests.formats import fights
from tests.page.device import Device


@pytest.fixture
def gm():
    device = Device(1)
    device.do("fights.example", ruleset="stunts")
    return device


@pytest.fixture
def player():
    return Device(2)


def edit(device, piece, **values):
    command = {"action": "edit", "unit": piece.id, "inputs": {"values": values}}
    return device.ask("play.act", command=command)


def log_of(device):
    return device.do("sharing.log", style="text", audience=GM)


def test_an_action_stores_one_step_and_only_the_pieces_that_it_changed(gm):
    vehicle = fights.vehicles(gm.end_turns(10).desk.fight)[0]
    save = edit(gm, vehicle, hp=1)["save"]
    assert [number for number, _ in save["steps"]] == [11]
    assert [piece for piece, _ in save["pieces"]] == [vehicle.id]
    assert "save" not in gm.ask("play.select", unit=vehicle.id)


def test_a_sample_is_not_kept_until_it_is_played(player):
    assert not player.ask("fights.example", ruleset="stunts")["save"]["keep"]
    assert player.roll()["save"]["keep"]
    assert player.ask("fights.new", ruleset="stunts")["save"]["keep"]


@pytest.mark.parametrize("ruleset", fights.RULESETS)
def test_a_reload_at_any_moment_loses_nothing_undo_included(ruleset):
    device, rng = Device(), Random(3)
    device.do("fights.example", ruleset=ruleset)
    twin = example(ruleset)
    for _ in range(50):
        if twin.cursor and rng.random() < 0.2:
            twin.undo()
            device.do("play.undo")
        else:
            decision = random_decision(device.state, rng)
            twin.record(decision)
            for number in device.desk.fight.ahead[-1:]:
                device.do("saves.steps", texts=[device.records[device.key]["steps"][number]])
            device.desk.record(decision)
            device.do("play.select", unit=None)
        device.reload()
        assert device.state == twin.state
    for future in list(twin.futures):
        twin.revisit(future.tip)
        device.do("play.revisit", future=future.tip)
        assert device.state == twin.state
    while device.desk.fight.cursor:
        device.do("play.undo")
    assert device.state == example(ruleset).state
    assert device.fetched


def test_damage_a_jammed_gun_and_a_lowered_dc_outlast_a_reload(gm, player):
    edit(gm, fights.vehicles(gm.desk.fight)[0], hp=7, control_dc=25, control_failures=2)
    player.do("fights.example", ruleset="helm")
    gun = next(piece for piece in player.state.pieces.values() if piece.kind == "weapon")
    edit(player, gun, jammed=True)
    gm.reload()
    player.reload()
    vehicle = fights.vehicles(gm.desk.fight)[0]
    assert (vehicle.hp, vehicle.regain_dc, player.state.pieces[gun.id].jammed) == (7, 23, True)


def test_a_long_fight_opens_from_its_latest_steps_and_its_file_still_has_them_all(gm):
    gm.end_turns(30).reload()
    assert len(gm.desk.fight.steps) < 10
    assert read_file(gm.file().encode()).step_count == 31


def test_play_by_post_carries_each_copy_forward_with_the_others_moves(gm, player):
    assert player.open_link(gm.end_turns(2).link())["relation"] == "new"
    for sender, receiver in [(player, gm), (gm, player)] * 3:
        sender.end_turns(2).roll()
        receiver.reload()
        assert receiver.open_link(sender.link())["relation"] == "later"
        assert receiver.state == sender.state
        assert log_of(receiver).splitlines()[-12:] == log_of(sender).splitlines()[-12:]
    assert len(gm.records) == len(player.records) == 1
    gm.do("play.undo")
    read_file(gm.file().encode())


def test_the_moves_received_can_be_undone(gm, player):
    player.open_link(gm.link())
    before = gm.state
    player.do(
        "play.act", command={"action": "remove", "inputs": {"pieces": [player.state.active.id]}}
    )
    gm.open_link(player.link())
    assert gm.state == player.state != before
    gm.do("play.undo")
    assert gm.state == before


def test_a_link_passed_round_three_tables_carries_the_first_forward(gm, player):
    third = Device(3)
    player.open_link(gm.link())
    player.roll("111")
    third.open_link(player.link())
    third.roll("222")
    assert gm.open_link(third.link())["relation"] == "later"
    assert log_of(gm) == log_of(gm).partition("  111")[0] + "  111 = 111\n  222 = 222\n"
    assert log_of(gm).count("Round 1") == 1


def test_opening_share_many_times_does_not_lose_the_thread(gm, player):
    player.open_link(gm.link())
    links = [player.end_turns().link() for _ in range(20)]
    assert gm.open_link(links[-1])["relation"] == "later"


def test_a_waiting_question_travels_with_the_link(gm, player):
    gm.do("play.act", command={"action": "roll", "inputs": {"expression": "d6"}}, typed=True)
    player.open_link(gm.link())
    player.do("play.answer", answer={"faces": "4"})
    assert gm.open_link(player.link())["relation"] == "later"
    assert log_of(gm).endswith("d6 = 4 (1d6: 4)\n")
    read_file(gm.file().encode())


def test_the_same_link_after_more_play_makes_no_duplicate_and_no_reset(gm, player):
    link = gm.link()
    player.open_link(link)
    assert player.open_link(link)["relation"] == "same"
    latest = player.end_turns(9).state
    placed = player.open_link(link)
    assert (placed["relation"], len(player.records), player.state) == ("earlier", 1, latest)
    player.do("saves.go_to", step=placed["other"])
    assert player.state == gm.state
    player.do("play.revisit", future=player.desk.fight.futures[0].tip)
    assert player.state == latest


def test_a_link_that_has_diverged_is_kept_beside_once(gm, player):
    player.open_link(gm.link())
    own_key, own = gm.key, gm.end_turns(1).state
    link = player.end_turns(3).link()
    assert gm.open_link(link)["relation"] == "beside"
    assert gm.open_link(link)["relation"] == "same"
    assert len(gm.records) == 2
    assert read_stored(gm.stored(own_key)).state == own


def test_a_reply_to_a_move_since_undone_has_diverged(gm, player):
    player.open_link(gm.end_turns().link())
    gm.do("play.undo")
    gm.roll()
    assert gm.open_link(player.end_turns().link())["relation"] == "beside"


def test_a_players_link_never_replaces_the_gms_fight_and_cannot_be_played(gm):
    edit(gm, fights.vehicles(gm.desk.fight)[1], hidden=True)
    own_key, own, link = gm.key, gm.state, gm.link()
    assert gm.open_link(link)["relation"] == "new"
    assert "players' view" in gm.roll()["error"]["message"]
    assert read_stored(gm.stored(own_key)).state == own


def test_each_new_players_link_carries_their_view_forward(gm, player):
    edit(gm, fights.vehicles(gm.desk.fight)[1], hidden=True)
    player.open_link(gm.link())
    assert player.open_link(gm.end_turns(2).link())["relation"] == "later"
    assert player.state.clock == gm.state.clock
    assert player.desk.fight.audience == "players"


def test_a_later_file_adds_its_steps_one_by_one(gm, player):
    player.open_file(gm.end_turns().file())
    assert gm.open_file(player.end_turns(3).file())["relation"] == "later"
    assert gm.desk.fight.step_count == 5
    assert gm.state == player.state


def test_an_earlier_file_is_shown_and_the_later_play_stays_within_reach(gm):
    text, saved = gm.end_turns().file(), gm.state
    latest = gm.end_turns(8).state
    placed = gm.open_file(text)
    assert (gm.state, len(gm.records)) == (saved, 1)
    gm.do("saves.go_to", step=placed["other"])
    assert gm.state == latest


def test_a_file_edited_by_hand_is_not_taken_for_the_fight_that_it_came_from(gm):
    document = json.loads(gm.end_turns().file())
    document["pieces"][0]["name"] = "By hand"
    assert gm.open_file(json.dumps(document))["relation"] == "beside"
    assert gm.state.settings.name == "By hand"


def test_a_file_brings_its_history_to_someone_who_had_only_the_link(gm, player):
    player.open_link(gm.end_turns(3).link())
    player.open_file(gm.file())
    assert player.desk.fight.step_count == 4


def test_a_copy_is_an_encounter_of_its_own(gm):
    copy = gm.end_turns(2).do("saves.copied", stored=gm.stored(gm.key, whole=True))
    assert copy["about"]["id"] != gm.desk.fight.id
    assert copy["about"]["name"] == f"{gm.state.settings.name} (copy)"


def test_a_stored_fight_from_a_newer_version_says_so(gm):
    stored = gm.stored(gm.key) | {"head": '{"format": "hard-turn", "version": 2}'}
    assert "newer version" in gm.ask("saves.open", key="k", stored=stored)["error"]["message"]


def test_one_bad_encounter_in_a_backup_does_not_hold_back_the_rest(player):
    good = json.loads(write_file(fights.played()).text)
    encounters = [{"encounter": good | {"ruleset": "chess"}}, {"encounter": good, "deleted": True}]
    head = {"format": "hard-turn-backup", "version": 1, "vehicles": [{"id": "a", "name": "Ash"}]}
    backup = player.open_file(json.dumps(head | {"encounters": encounters}))["backup"]
    assert [fight["deleted"] for fight in backup["fights"]] == [True]
    assert backup["vehicles"] == head["vehicles"]
    assert backup["faults"][0].startswith("Encounter 1: ruleset: must be one of")


def test_a_replay_is_never_stored_or_shared(gm):
    gm.desk.visit(fights.played())
    assert "save" not in gm.ask("play.select", unit=None)
    assert "replay" in gm.roll()["error"]["message"]
    assert log_of(gm) == write_log(example("stunts"), GM)


def test_a_fight_can_be_renamed_while_it_waits_for_dice(gm):
    gm.do("play.act", command={"action": "roll", "inputs": {"expression": "d6"}}, typed=True)
    copy = gm.do("saves.copied", stored=gm.stored(gm.key, whole=True))
    pieces, steps = ([text for _, text in copy[part]] for part in ("pieces", "steps"))
    state = read_stored({"head": copy["head"], "pieces": pieces, "steps": steps}).state
    assert state.pending
    assert state.settings.name.endswith("(copy)")
