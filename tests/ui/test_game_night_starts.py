"""A game night starts by itself with the first play after a break."""

from datetime import timedelta

import pytest

from tests.support.playing import act, campaign_of, infected, person
from tests.support.prepared import on_the_road, prepared
from tracker import cli
from tracker.rules.story import leads, notes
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


@pytest.fixture
def next_week(start, wait):
    """The last game night broke off at an ambush, with a lead open."""
    user = start(act(prepared(on_the_road(), "Ambush", "mile 30"), leads.add, "A goblin"))
    user.press("F5")
    user.press("F5")
    wait(days=7)
    return restart(user, start)


def recap(user):
    user.click("Recap")
    text = user.reads("Preview")
    user.press("Esc")
    return text


def share_a_note(user):
    user.fill("Quick note", "It rained")
    user.click("Share")
    user.type(" frogs")
    return "It rained frogs"


def type_a_line(user):
    user.fill("Tell the players", "Arrows flew")
    return "Arrows flew"


def tick_the_scene(user):
    user.click("In the recap")
    return "Ambush"


def tick_a_lead(user):
    user.click("Share with the players: A goblin")
    user.click("Tick off: A goblin")
    return "A goblin"


def tell_after_a_lead(user):
    tick_a_lead(user)
    return type_a_line(user)


def tell_after_starting_by_hand(user):
    user.press("Ctrl+G")
    assert "The story so far" in user.labels()
    return type_a_line(user)


@pytest.mark.parametrize(
    "play", [share_a_note, type_a_line, tick_the_scene, tick_a_lead, tell_after_a_lead, tell_after_starting_by_hand]
)
def test_what_the_players_are_told_first_belongs_to_the_new_night(next_week, play):
    words = play(next_week)
    assert len(nights(next_week.campaign)) == 2 and "Ambush" in next_week.reads("Scene")
    next_week.click("Go on")
    assert len(nights(next_week.campaign)) == 2
    assert words in recap(next_week) and "set out" not in recap(next_week)


def test_a_line_that_is_deleted_again_starts_nothing_and_leaves_the_break(next_week):
    before = next_week.campaign
    next_week.fill("Tell the players", "A")
    next_week.press("Backspace")
    assert next_week.campaign == before
    next_week.click("Go on")
    assert len(nights(next_week.campaign)) == 2


def test_finishing_the_recap_days_later_starts_no_night(next_week):
    next_week.click("Recap")
    next_week.click("Tell: Ambush")
    assert "Ambush" in next_week.reads("Preview") and len(nights(next_week.campaign)) == 1
    next_week.press("Esc")
    next_week.click("Go on")
    assert len(nights(next_week.campaign)) == 2
