"""Correcting the date in mid-journey changes no count of days, and no order in which things are told."""

import random
import re
from fractions import Fraction

import pytest

from tests.support.playing import act, arrived, bound, campaign_of, first, person, place
from tracker.exporting import chronicle_text
from tracker.model.distances import MILES
from tracker.model.events import Event
from tracker.rules import clock, secrets, weather
from tracker.rules.story import date_correction, events, notes
from tracker.rules.travel import legs, log, planning
from tracker.text.journal import chronicle
from tracker.text.journal.chronicle import Scope
from tracker.text.travel import map_words, road_marks, travel_log


def setting_out():
    return bound(campaign_of(person(M=4, T=99), date="1 Nachexen 2522"), "Altdorf", "Middenheim", "Delberz: 3")


def corrected(campaign, days):
    return act(campaign, date_correction.correct, campaign.day + days)


def told(campaign, players=True, **scope):
    return chronicle_text.plain(chronicle.tell(secrets.view_for(campaign, players), Scope(**scope)))


def in_order(text, *phrases):
    return re.search(".*".join(phrases), " ".join(text.split()))


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.parametrize("players", [False, True])
def test_the_log_counts_the_days_that_were_played(seed, players):
    rng, plain, campaign = random.Random(seed), setting_out(), setting_out()
    direction = rng.choice([-1, 1])
    while plain.groups[0].journey:
        if rng.random() < 0.3:
            campaign = corrected(campaign, direction * rng.choice([40, 400, 1 if direction > 0 else 90]))
        step = rng.choice([clock.next_day] * 3 + [clock.rest])
        if rng.random() < 0.1:
            plain, campaign = (act(c, weather.set_weather, c.day, c.day, 6) for c in (plain, campaign))
        plain, campaign = act(plain, step), act(campaign, step)
        expected, found = (log.of(*first(secrets.view_for(c, players).campaign)) for c in (plain, campaign))
        assert travel_log.totals(found, MILES) == travel_log.totals(expected, MILES)
        assert all(trip.last - trip.first + 1 >= trip.travel_days + trip.rest_days for trip in found.trips)
        assert all(v.arrived <= v.left for v in found.visits if v.arrived and v.left)


@pytest.mark.parametrize("days", [400, 3, -3, -400])
@pytest.mark.parametrize("played", [2, 9, 12])
def test_the_recap_tells_the_journey_in_order(days, played):
    campaign = start = setting_out()
    while campaign.day < start.day + played:
        campaign = act(campaign, clock.next_day)
    campaign = act(corrected(act(campaign, notes.write, "Before", True, None), days), notes.write, "Since", True, None)
    campaign = arrived(campaign)
    recap = told(campaign)
    assert in_order(recap, "sets? out from Altdorf", "reached Delberz", "moved on", "arrive[sd] in Middenheim")
    assert in_order(recap, "sets? out from Altdorf", "arrive[sd] in Middenheim", "Altdorf to Middenheim")
    if abs(days) == 400:
        assert in_order(recap, "sets? out", "Before", "Since", "arrive[sd] in")
        assert "after 3 nights in Delberz" in recap and "13 travel days, 2 rest days" in recap
    for players, in_full in ((False, False), (False, True), (True, True)):
        assert in_order(told(campaign, players, in_full=in_full), "sets? out from Altdorf", "arrive[sd] in Middenheim")


def test_a_day_with_no_hours_on_the_road_is_a_rest_day():
    idle = act(act(setting_out(), clock.next_day), planning.adjust_today, hours=Fraction(0))
    assert log.of(*first(act(idle, clock.advance, 2))).trips[0].rest_days == 1


def test_a_back_dated_note_is_told_on_its_day_before_the_date_was_put_back():
    start = setting_out()
    campaign = arrived(corrected(act(start, clock.advance, 4), -400))
    campaign = act(campaign, notes.write, "A toll", True, start.day + 1)
    assert in_order(told(campaign), "sets? out", "A toll", "reached Delberz")


def test_a_places_latest_visit_is_the_one_made_last():
    campaign = arrived(bound(corrected(arrived(setting_out()), -400), "", "Altdorf"))
    assert in_order(map_words.visits(campaign, place("Delberz")), "passed on .* 2521", "left on .* 2522")


@pytest.mark.parametrize("days", [400, -400])
def test_the_strip_keeps_an_event_that_has_happened(days):
    start = setting_out()
    point = legs.point(legs.position_after(start.groups[0].journey, Fraction(10)))
    campaign = corrected(act(act(start, events.put_event, Event(0, "Toll", point=point)), clock.next_day), days)
    assert "past event" in [mark.kind for mark in road_marks.marks(*first(campaign))]
