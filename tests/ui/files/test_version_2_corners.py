"""Campaigns in which format version 2 recorded too little. tests/samples/play_version_2.py made them."""

import json
import lzma

import pytest

from tests.support import on_screen
from tests.support.mutating import SAMPLE_2
from tests.support.playing import place
from tracker.model.base import by_id
from tracker.rules import secrets
from tracker.rules.map import places
from tracker.rules.travel import legs
from tracker.storage import backups, codec, folders

RECORDED = json.loads(lzma.decompress(SAMPLE_2.with_name("corners-of-version-2.json.xz").read_bytes()))


@pytest.fixture
def opened(start, tmp_path):
    def opened(name):
        path = tmp_path / "old.json"
        path.write_text(RECORDED[name]["file"], "utf-8")
        (folder := folders.backups_of(path) / "mornings").mkdir(parents=True)
        for piece, data in RECORDED[name]["mornings"].items():
            (folder / piece).write_bytes(bytes.fromhex(data))
        user = start()
        user.window.files.open(path)
        return user

    return opened


def go_back(user, date):
    user.click_spot("Day ticker", date)
    user.pick("Go back to the morning of")


def test_going_back_brings_back_what_was_removed_and_not_what_took_its_id(opened):
    user = opened("reused")
    for date in (", 32 Jahrdrung", ", 31 Jahrdrung"):
        go_back(user, date)
        campaign = user.campaign
        gerta, goal = campaign.characters[0], legs.destination(campaign.groups[0].journey).place
        assert places.name_of(campaign.gazetteer, goal) == "Old Mill"
        assert by_id(campaign.rules.diseases, gerta.illnesses[0].disease).name == "Sniffles"
        assert by_id(campaign.rules.transports, gerta.mount).name == "Donkey"
        assert [each.name for each in campaign.gazetteer.places[-2:]] == ["Cult Lair", "Old Mill"]
        assert not [entry for entry in secrets.for_players(campaign).campaign.journal if entry.kind == "event"]
        assert codec.decode(codec.encode(campaign)) == campaign
    user.press("F9")
    assert "Cult Lair" not in on_screen.everything()


def test_restoring_a_backup_does_not_take_a_place_for_the_one_that_has_its_id_now(opened):
    user = opened("backed up")
    ford = place("Ford", user.campaign)
    backups.keep(user.window.controller.document.path, RECORDED["backed up"]["backup"].encode(), "closing")
    user.menu("File", "Restore")
    user.click_cell("Backups", [row[1] for row in user.rows("Backups")].index("on closing"), 0)
    user.click("Restore")
    campaign = user.campaign
    mill = by_id(campaign.gazetteer.places, place("Old Mill", campaign))
    assert mill.private and mill.id != ford
    assert [(event.name, event.private) for event in campaign.events] == [("The fair", True)]
    assert codec.decode(codec.encode(campaign)) == campaign


@pytest.fixture
def scouts(opened):
    user = opened("detour")
    user.choose("Group", "Scouts")
    return user


def test_a_camp_on_a_detour_is_routed_from_once_a_place_is_typed_in_from(scouts):
    scouts.fill("To", "Delberz", finish=True)
    assert "Type the nearest place in From" in on_screen.everything()
    scouts.fill("From", "Altdorf", finish=True)
    scouts.fill("To", "Delberz", finish=True)
    assert legs.length(scouts.campaign.group(2).journey) == 200


def test_it_is_also_routed_from_by_a_leg_that_leads_to_a_place(scouts):
    scouts.menu("Travel", "Add a Leg")
    scouts.fill("Where leg 1 leads", "Altdorf", finish=True)
    scouts.fill("To", "Delberz", finish=True)
    journey = scouts.campaign.group(2).journey
    assert (legs.length(journey), legs.destination(journey).place) == (20 + 200, place("Delberz"))


def test_going_to_such_a_camp_says_which_group_to_put_on_the_map(opened):
    user = opened("detour")
    user.fill("To", "Scouts", finish=True)
    assert "choose that group" in on_screen.everything()
    user.press("Esc")
    user.choose("Group", "Scouts")
    user.fill("From", "Altdorf", finish=True)
    user.choose("Group", "The party")
    user.fill("To", "Scouts", finish=True)
    assert legs.length(user.campaign.group(1).journey) == 200
