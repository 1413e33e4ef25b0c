"""Deadlines and scenes on the command line."""

import json

import pytest

from tests.cli.test_commands import Shell
from tests.support.playing import bound, campaign_of, person
from tracker.storage.campaign_file import CampaignFile


@pytest.fixture
def shell(tmp_path, capsys):
    path = tmp_path / "ours.json"
    CampaignFile.create(path, bound(campaign_of(person(), date="1 Nachexen 2522"), "Altdorf", "Middenheim")).close()
    return Shell(path, capsys)


def listed(shell):
    return [(e["state"], e["date"] and e["date"].split()[1]) for e in json.loads(shell("status --json"))["events"]]


def test_a_scene_is_postponed_dropped_brought_back_and_told(shell, tmp_path):
    shell("event Murder --when 'in 2 days'", "event Toll --when 'at Nuln'")
    assert json.loads(shell("status --json"))["events"][1] == {
        "name": "Toll", "state": "waiting", "date": None, "evening": False, "leave_by": None,
    }  # fmt: skip
    assert shell("advance --days 9").endswith("It is now the morning of Angestag, 3 Nachexen 2522.\n")
    assert listed(shell)[0] == ("due", "3")
    for line, standing in (
        ("scene murder --postpone 2", ("waiting", "5")),
        ("scene murder --drop", ("dropped", None)),
        ("scene murder --undrop", ("waiting", "5")),
        ("advance --days 9", ("due", "5")),
        ("advance", ("happened", "5")),
    ):
        shell(line)
        assert listed(shell)[0] == standing
    recap = tmp_path / "recap.md"
    assert "told: “A body is found”" in shell("scene Murder --tell 'A body is found'")
    shell(f"export '{recap}'")
    assert "A body is found" in recap.read_text("utf-8") and "Murder" not in recap.read_text("utf-8")
    shell("scene Murder --hide", f"export '{recap}' --force")
    assert "body" not in recap.read_text("utf-8")


def test_a_deadline_with_a_place_is_met_there(shell):
    shell("event Letter --when 'in 20 days' --deadline --at Delberz")
    assert "in time for “Letter”" in shell("advance --days 10")


def test_what_cannot_be_done_is_refused(shell):
    shell("event Fair --when tomorrow", "event Twin --when 'in 5 days'", "event twin --when 'in 6 days'")
    shell.refuses("scene Twin --drop", "Several events")
    shell.refuses("scene Nothing --drop", "no event called")
    shell.refuses("scene Fair --postpone 0", "The days")
    shell.refuses("scene Fair --undrop", "not been dropped")
    shell.refuses("event Letter --when tomorrow --at Nuln", "only with --deadline")
    shell.refuses("event Letter --when 'at Nuln' --deadline", "needs a date")
