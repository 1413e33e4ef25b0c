"""Orders of commands that a GM may well try."""

import json

import pytest

from tracker.cli import main
from tracker.paths import DATA


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, *arguments, status=0):
        assert main([command, str(tmp_path / "c.json"), *arguments]) == status
        return "".join(capsys.readouterr())

    run("new", "--party", str(DATA / "party.csv"), "--seed", "1", "--date", "30 Vorhexen 2522")
    return run


def journey(run):
    return json.loads(run("status", "--json"))["journey"]


def test_a_stop_for_fate_says_to_give_that_nights_dice_again(run):
    run("infect", "Pip", "green pox")
    said = run("advance", "--days", "9", "--rolls", "99,99,99,99,98")
    assert "--rolls 98" in said
    assert "Ignored" not in said


def test_a_date_with_no_year_is_the_next_such_day(run):
    assert "3 Nachexen 2523" in run("event", "Feast", "--when", "3 Nachexen")
    assert "Feast" in run("status")
    assert "Due today: Feast" in run("advance", "--days", "20")
    assert "already past" in run("event", "Old", "--when", "1 Nachexen 2522")


@pytest.mark.parametrize("first", [None, "Middenheim", "Altdorf"])
def test_a_place_joined_to_one_of_the_index_is_as_far_whatever_was_planned_before(run, first):
    if first:
        run("journey", "--from", first, "--to", "Untergard")
    run("place", "Camp", "--miles", "3", "--from", "Untergard")
    run("journey", "--from", "Altdorf", "--to", "Camp")
    assert journey(run)["miles_left"] == 288


def test_correcting_an_estimate_corrects_the_journey_and_its_spots(run):
    run("journey", "--from", "Untergard", "--to", "Middenheim")
    run("event", "Ambush", "--when", "mile 57")
    run("place", "Untergard", "--miles", "60", "--from", "Middenheim")
    assert journey(run)["miles_left"] == 60
    assert "Mile 36" in run("status")


def test_a_wait_on_the_evening_of_an_arrival_is_a_whole_day(run):
    run("journey", "--miles", "5")
    run("advance")
    days = []
    for wait in ("0", "1"):
        run("journey", "--miles", "5", "--wait", wait)
        days.append(journey(run)["days_left"])
    assert days == [2, 3]


def test_someone_left_at_an_unnamed_start_cannot_join_those_on_the_road(run):
    run("group", "Sick", "Pip")
    run("journey", "--miles", "100")
    run("advance")
    assert "Pip is not" in run("group", "The party", "Pip", status=1)
