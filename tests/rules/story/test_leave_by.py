"""The last morning to set out for a deadline, and when a plan is late."""

import random

import pytest

from tests.support.playing import act, arrived, bound, campaign_of, first, person, place
from tests.support.prepared import prepared
from tracker.rules import clock, weather
from tracker.rules.actions import transact
from tracker.rules.story import lateness, leave_by
from tracker.rules.travel import forecast, planning, ways
from tracker.text import status
from tracker.text.calendar import dates, leaving

TOWN = act(campaign_of(person(M=4), date="1 Nachexen 2522"), planning.locate, place("Middenheim"))
TRIAL = prepared(TOWN, "The trial", "30 Nachexen", "Altdorf", deadline=True, private=True)


def told(campaign):
    return status.data(campaign)["events"][0]["leave_by"]


def stopped_on(campaign, **options):
    return dates.short(act(campaign, clock.advance, 25, **options).day)


def test_from_middenheim_the_party_leaves_by_the_19th_for_the_30th():
    assert told(TRIAL) == "Angestag, 19 Nachexen 2522"
    assert leaving.lines(TRIAL) == ["Leave by 19 Nachexen for Altdorf: The trial, 30 Nachexen"]
    last = act(TRIAL, clock.advance, 18)
    assert leaving.lines(last) == ["Leave today for Altdorf: The trial, 30 Nachexen"]
    assert not lateness.missed(*first(last))
    late = act(last, clock.advance, 1)
    assert (told(late), leaving.lines(late), len(lateness.missed(*first(late)))) == (None, [], 1)


def test_stop_in_time_stops_once_on_that_morning():
    assert stopped_on(TRIAL, in_time=True) == "19 Nachexen"
    assert stopped_on(TRIAL) == "26 Nachexen"
    assert act(act(TRIAL, clock.advance, 18), clock.advance, 5, in_time=True).day == TRIAL.day + 23


def test_a_plan_that_is_in_time_stops_nothing_unless_the_party_rests():
    planned = bound(TRIAL, "", "Altdorf")
    assert leaving.lines(planned) == []
    assert told(planned) == told(TRIAL)
    assert stopped_on(planned, resting=True, in_time=True) == "19 Nachexen"
    assert stopped_on(act(planned, planning.adjust, rest_days=18), in_time=True) == "26 Nachexen"
    assert stopped_on(act(planned, planning.adjust, rest_days=19), in_time=True) == "19 Nachexen"


def test_a_private_deadline_does_not_stop_the_players():
    assert stopped_on(TRIAL, in_time=True, for_players=True) == "26 Nachexen"
    shared = prepared(TOWN, "The trial", "30 Nachexen", "Altdorf", deadline=True, private=False)
    outcome = transact(shared, lambda tx: clock.advance(tx, 25, for_players=True, in_time=True))
    assert outcome.campaign.day == TOWN.day + 18


def test_a_side_trip_is_late_only_if_it_ends_after_leave_by():
    trip = bound(TRIAL, "", "Delberz")
    assert leaving.lines(trip) == ["Leave Delberz by 23 Nachexen for Altdorf: The trial, 30 Nachexen"]
    assert not any(lateness.is_late(trip, way.applied(trip.groups[0])) for way in ways.compare(*first(trip)))
    spare = TOWN.day + 22 - forecast.arrival(*first(trip)) - 1
    for rest, late in ((spare, False), (spare + 1, True)):
        assert lateness.is_late(*first(act(trip, planning.adjust, rest_days=rest))) == late


def test_there_is_no_leaving_for_the_place_where_the_party_is():
    there = act(TRIAL, planning.locate, place("Altdorf"))
    assert (told(there), leaving.lines(there), stopped_on(there, resting=True, in_time=True)) == (
        None,
        [],
        "26 Nachexen",
    )


@pytest.mark.parametrize("seed", range(12))
def test_leaving_on_the_day_is_in_time_and_a_day_later_is_not(seed):
    rng = random.Random(seed)
    start, side, goal = rng.sample(["Altdorf", "Delberz", "Middenheim", "Bögenhafen", "Carroburg"], 3)
    campaign = campaign_of(person(M=rng.randint(3, 6), T=90), date="1 Nachexen 2522", seed=seed)
    campaign = act(campaign, planning.locate, place(start))
    campaign = act(campaign, weather.set_rolled, bool(seed % 3))
    campaign = prepared(campaign, "The trial", f"in {rng.randint(70, 90)} days", goal, deadline=True)
    if seed % 2 and lateness.unplanned_deadlines(*first(trip := bound(campaign, "", side)))[place(goal)]:
        campaign = trip
    (last,) = leave_by.coming(campaign)
    waiting = act(campaign := arrived(campaign), clock.advance, last.due - campaign.day, in_time=True)
    assert waiting.day == last.day
    assert arrived(bound(waiting, "", goal)).day <= last.due
    assert arrived(bound(act(waiting, clock.advance, 1), "", goal)).day > last.due
