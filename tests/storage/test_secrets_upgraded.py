"""What was kept from the players in an earlier format stays so."""

import json

import pytest
from msgspec.structs import replace

from tests.support.locations import SAMPLES
from tests.support.playing import act
from tracker.rules import secrets
from tracker.rules.characters import party
from tracker.rules.story import events
from tracker.storage import codec


def old_file(version):
    return json.loads((SAMPLES / f"version-{version}.json").read_text("utf-8"))


def opened(file):
    return codec.decode(json.dumps(file).encode())


def told(campaign, kind):
    return [entry.subject for entry in secrets.for_players(campaign).campaign.journal if entry.kind == kind]


def test_a_group_of_none_but_hidden_characters_stays_secret_even_once_it_is_gone():
    file = old_file(2)
    file["groups"].append({"id": 90, "name": "Spies"})
    file["characters"].append({"id": 90, "name": "Spy", "group": 90, "hidden": True})
    file["journal"].append({"day": file["day"], "kind": "arrival", "subject": "The lair", "group": 90})
    campaign = opened(file)
    for each in (campaign, act(campaign, party.remove, 90)):
        assert "Spies" not in [group.name for group in secrets.for_players(each).campaign.every_group]
        assert "The lair" not in told(each, "arrival")


@pytest.mark.parametrize(
    ("version", "entry", "secret", "at_first", "after_the_tick_changes"),
    [
        (1, {"subject": "Fair"}, False, True, False),
        (1, {"subject": "Fair", "private": True}, True, False, True),
        (1, {"subject": "Plot", "private": True}, True, False, False),
        (2, {"subject": "Fair", "id": 90}, False, True, False),
        (2, {"subject": "Fair", "id": 90}, True, False, True),
        (2, {"subject": "Fair", "id": 90, "private": True}, True, False, True),
        (2, {"subject": "Fair", "id": 90, "private": True}, False, False, False),
        # The id has gone to another event since, or to none.
        (2, {"subject": "Plot", "id": 90, "private": True}, True, False, False),
        (2, {"subject": "Feast", "id": 90}, True, True, True),
        (2, {"subject": "Feast", "id": 91}, True, True, True),
    ],
)
def test_an_old_entry_follows_only_its_own_event(version, entry, secret, at_first, after_the_tick_changes):
    file = old_file(version)
    file["events"] = [{"id": 90, "name": "Fair", "day": file["day"] - 1, "secret": secret}]
    file["journal"] = [{"day": file["day"] - 1, "kind": "event"} | entry]
    campaign = opened(file)
    changed = act(campaign, events.put_event, replace(campaign.events[0], private=not secret))
    for each, expected in ((campaign, at_first), (changed, after_the_tick_changes)):
        assert told(each, "event") == [entry["subject"]] * expected
