"""A game night starts by itself with the first play after a break."""

from datetime import timedelta

import pytest

from tests.support.playing import campaign_of, infected, person
from tracker import cli
from tracker.rules.story import notes
from tracker.storage import campaign_file, last_played
from tracker.storage.campaign_file import CampaignFile
from tracker.text.journal.chronicle import game_nights

TOWN = infected(campaign_of(person(T=90)), 1, "Neiglish Rot")


@pytest.fixture
def wait(monkeypatch, no_break):
    """Lets real time pass."""
    monkeypatch.setattr(last_played, "read", no_break)

    def pass_time(**span):
        later = last_played.now() + timedelta(**span)
        monkeypatch.setattr(last_played, "now", lambda: later)

    return pass_time


def nights(campaign):
    return [(entry.day - TOWN.day, entry.text) for entry in campaign.journal if entry.kind == "game_night"]


def restart(user, start):
    user.window.files.release()
    user.window.hide()
    return start()


def test_play_starts_one_after_eight_hours_and_preparation_neither_starts_nor_delays_it(start, wait):
    user = start(TOWN)
    user.press("F5")
    wait(hours=7, minutes=59)
    user = restart(user, start)
    user.press("F5")
    wait(hours=7)
    user.window.controller.apply("Note", notes.write, "The miller lies")
    wait(hours=1)
    user.window.controller.apply("Note", notes.write, "So does his wife")
    assert nights(user.campaign) == [(0, "2026-10-03")]
    before = len(user.campaign.journal)
    user.press("F5")
    assert nights(user.campaign) == [(0, "2026-10-03"), (2, "2026-10-04")]
    assert list(next(game_nights(user.campaign.journal))) == list(user.campaign.journal)[before:]


def test_undo_takes_it_back_and_rolling_again_keeps_it(start, wait):
    user = start(TOWN)
    user.press("F5")
    user.press("Ctrl+Z")
    assert user.campaign == TOWN
    user = restart(user, start)
    user.press("F5")
    document = user.window.files.document
    step = document.done[-1]
    document.apply("Again", step.attempt.rerolling(step.outcome.rolls, "step"))
    assert nights(user.campaign) == nights(document.mornings[0].dawn.load()) == [(0, "2026-10-03")]


def test_one_started_by_hand_is_not_started_again(start, wait):
    user = start(TOWN)
    user.press("Ctrl+G")
    user.press("F5")
    assert len(nights(user.campaign)) == 1


def test_the_command_line_starts_one_too(tmp_path, wait):
    path = tmp_path / "ours.json"
    CampaignFile.create(path, TOWN).close()
    for hours, *command in (
        (0, "event", "Fair", "--when", "in 9 days"),
        (9, "advance"),
        (7, "advance"),
        (24, "advance"),
    ):
        wait(hours=hours)
        assert cli.main([command[0], str(path), *command[1:]]) == 0
    assert nights(campaign_file.read(path)) == [(0, "2026-10-04"), (2, "2026-10-05")]
