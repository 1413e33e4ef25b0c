"""Conditions and tasks on the command line."""

import json

import pytest

from tests.cli.test_commands import Shell
from tests.support.playing import campaign_of, person
from tracker.storage.campaign_file import CampaignFile


@pytest.fixture
def shell(tmp_path, capsys):
    path = tmp_path / "ours.json"
    CampaignFile.create(path, campaign_of(person(), date="1 Nachexen 2522")).close()
    return Shell(path, capsys)


def test_a_disabled_leg_changes_the_arrival(shell):
    shell("journey --miles 100", "condition gerta 'disabled leg'")
    status = json.loads(shell("status --json"))
    assert status["characters"][0]["conditions"] == ["Disabled leg"]
    assert status["journey"]["arrives"].endswith("13 Nachexen 2522")
    assert "Gerta (M 1, Disabled leg)" in shell("status")


def test_a_task_stops_an_advance_on_the_morning_after_it_ends(shell):
    assert "begins Studying, for 7 days" in shell("condition Gerta Studying --days 1d10 --rolls 7")
    printed = shell("advance --days 30")
    assert "Gerta finishes Studying." in printed
    assert printed.endswith(" 8 Nachexen 2522.\n")
