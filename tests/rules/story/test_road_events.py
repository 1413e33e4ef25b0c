"""Events and deadlines on the road, rolled weather, and the travel log."""

from fractions import Fraction as F
from itertools import groupby
from statistics import mean

import pytest
from msgspec.structs import replace

from tests.support.looking import logged, story
from tests.support.playing import act, arrived, bound, campaign_of, first, person, place, travelling
from tracker.input import route_fields, typed_dates, when
from tracker.model.base import UserError
from tracker.model.events import Event
from tracker.model.journal import Chunk, Journal
from tracker.rules import calendar, clock, house_rules, secrets, weather
from tracker.rules.characters import groups
from tracker.rules.map import gazetteer
from tracker.rules.story import date_correction, event_days, lateness, notes, road_events, schedule
from tracker.rules.travel import forecast, leg_editing, log, planning
from tracker.rules.travel.log import Trip
from tracker.text import situation
from tracker.text.calendar import event_times
from tracker.text.travel import journeys


def on_the_road(via=""):
    """M 4 from Altdorf on 1 Nachexen: in Delberz on the 8th, and in Middenheim on the 12th."""
    return bound(campaign_of(person(), date="1 Nachexen 2522"), "Altdorf", "Middenheim", via)


def with_event(campaign, due, at="", **fields):
    return act(campaign, when.put_event, Event(0, "Trial", deadline=bool(at), **fields), due, at)


def test_a_spot_keeps_its_proportion_when_the_leg_changes_length():
    campaign = act(with_event(on_the_road(), "mile 50"), leg_editing.edit_leg, 0, miles=F(100))
    assert when.typed(*first(campaign), campaign.events[0]) == "mile 25"
    assert act(campaign, clock.advance, 9).groups[0].journey.done == 25


def test_an_event_is_off_the_route_until_a_route_passes_it_again():
    campaign = act(with_event(on_the_road(), "mile 50"), route_fields.set_goal, "Nuln")
    assert road_events.on_route(campaign, campaign.groups[0].journey) == []
    assert (
        event_times.describe(*first(campaign), *road_events.waiting(campaign))
        == "Between Altdorf and Delberz · off the route"
    )
    back = bound(act(campaign, planning.abandon), "Delberz", "Altdorf")
    assert event_times.describe(*first(back), back.events[0]) == "Mile 150, Hopsten · 6 Nachexen"


def test_an_event_waits_for_the_first_open_group():
    campaign = with_event(on_the_road(), "mile 50")
    for name, movement, secret in (("Spies", 9, True), ("Scouts", 8, False)):
        campaign = act(campaign, groups.add_unnamed, name, place("Altdorf"), movement, 0, secret)
        campaign = bound(campaign, "", "Delberz", group=campaign.groups[-1].id)
    assert [(entry.group, entry.day) for entry in logged(arrived(campaign), "event")] == [(3, campaign.day)]


@pytest.mark.parametrize(
    ("due", "at", "met"),
    [("8 Nachexen", "Delberz", True), ("7 Nachexen", "Delberz", False), ("20 Nachexen", "Nuln", False),
     ("5 Nachexen", "Altdorf", True), ("20 Nachexen", "Middenheim", True)],
)  # fmt: skip
def test_a_deadline_with_a_place_is_met_once_the_group_has_been_there(due, at, met):
    start = with_event(on_the_road(), due, at)
    assert journeys.warnings(*first(start)) == ([] if met else [f"Misses “Trial” ({due})."])
    end = act(arrived(start), clock.advance, 20)
    assert len(logged(end, "deadline_met")) == met


def test_a_deadline_that_has_been_met_warns_no_more_but_is_announced():
    beyond = act(with_event(on_the_road(), "10 Nachexen", "Delberz"), clock.advance, 8)
    assert (journeys.warnings(*first(beyond)), situation.soon(beyond)) == ([], [("Trial", "tomorrow")])
    assert [(entry.subject, entry.passed) for entry in logged(arrived(beyond), "event")] == [("Trial", True)]


@pytest.mark.parametrize(("nights", "met"), [(1, 1), (3, 2)])
def test_a_repeating_deadline_is_met_again_only_by_being_there_again(nights, met):
    start = with_event(on_the_road(f"Delberz:{nights}"), "9 Nachexen", "Delberz", repeat="week")
    there = act(start, clock.advance, 30)
    assert len(lateness.missed(*first(there))) == 2 - met
    assert len(logged(arrived(there), "deadline_met")) == met


def test_an_event_of_several_days_is_due_on_each_and_stops_an_advance_once():
    start = with_event(campaign_of(), "in 2 days", days=3)
    assert [bool(schedule.due(start, start.day + n)) for n in range(6)] == [False, False, True, True, True, False]
    begun = act(start, clock.advance, 9)
    assert (begun.day, act(begun, clock.advance, 9).day) == (start.day + 2, start.day + 11)


@pytest.mark.parametrize("moon", ["mannslieb", "morrslieb"])
def test_an_event_may_repeat_at_either_moons_full(moon):
    campaign = with_event(campaign_of(), "tomorrow", repeat=moon)
    full = [
        day
        for day in range(campaign.day + 1, campaign.day + 400)
        if f"{moon} full" in situation.moons(campaign, day).lower()
    ]
    for day in full:
        campaign = act(campaign, clock.advance, 400)
        assert campaign.day == day
    assert len(full) > 5


def test_a_monthly_event_skips_festivals():
    event = Event(1, "Rent", typed_dates.parse("1 Jahrdrung 2522"), "month")
    days = [day for day in range(event.day, event.day + calendar.YEAR) if event_days.falls_on(event, day, 1)]
    assert [calendar.date(day).number for day in days] == [1] * 12


def test_a_deadline_needs_a_date():
    with pytest.raises(UserError, match="needs a date"):
        with_event(on_the_road(), "mile 50", "Delberz")


def rolled(seed=1):
    return act(campaign_of(person(), date="Hexenstag 2522", seed=seed), weather.set_rolled, True)


@pytest.mark.parametrize(("season", "least", "most"), [("summer", 1, 10), ("winter", 20, 30)])
def test_what_the_starting_weather_table_costs_on_average(season, least, most):
    years = [rolled(seed) for seed in range(30)]
    days = [day for day in range(years[0].day, years[0].day + calendar.YEAR) if calendar.season(day) == season]
    assert least < mean(weather.on(campaign, day).percent_off for campaign in years for day in days) < most


def test_rolled_weather_comes_in_spells_and_outlasts_a_corrected_date():
    start = rolled()
    days = range(start.day + 10, start.day + 400)
    year = [weather.on(start, day) for day in days]
    assert 3 < mean(len(list(spell)) for _, spell in groupby(year)) < 9
    for later in (act(start, clock.advance, 9), act(start, date_correction.correct, start.day - 50)):
        assert [weather.on(later, day) for day in days] == year
    assert weather.on(act(start, weather.set_rolled, False), start.day) is None


def test_the_gms_weather_wins_and_players_know_only_todays():
    start = travelling(rolled(), 280)
    campaign = act(start, weather.set_weather, start.day + 1, start.day + 2, 6)
    assert [weather.on(campaign, start.day + n).name for n in (1, 2)] == ["Blizzard"] * 2
    known = secrets.for_players(campaign).campaign
    assert [weather.on(known, start.day + n) for n in range(4)] == [weather.on(start, start.day), None, None, None]
    assert forecast.arrival(*first(known)) < forecast.arrival(*first(campaign)) == arrived(campaign).day


@pytest.mark.parametrize(("current", "miles"), [(0, 32), (1, 24), (3, 16)])
def test_the_current_is_a_setting_and_never_takes_more_than_half(current, miles):
    campaign = bound(act(campaign_of(person()), house_rules.configure, current=F(current)), "Kemperbad", "Nuln", by=5)
    assert act(campaign, clock.next_day).groups[0].journey.done == miles


def test_the_journal_records_the_means_and_the_weather():
    start = bound(campaign_of(person()), "Altdorf", "Carroburg", by=4)
    campaign = act(act(start, weather.set_weather, start.day, start.day, 2), clock.next_day)
    assert story(campaign, start) == [
        "The party sets out from Altdorf for Carroburg: 90 miles to go.",
        "The party travels 36 miles by Coach. Weather: Drizzle.",
    ]


def test_the_log_lists_each_journey_with_its_days_and_miles():
    start = on_the_road("Delberz:2")
    campaign = act(bound(arrived(start), "", "Salzenmund"), clock.advance, 3)
    campaign = act(bound(act(campaign, planning.abandon), "", "Middenheim"), clock.rest)
    campaign = act(act(campaign, clock.next_day), clock.rest)
    day, travels = start.day, log.of(*first(campaign))
    assert list(travels.trips) == [
        Trip("Altdorf", "Middenheim", day, day + 13, 13, 320, arrived=True),
        Trip("Middenheim", "Salzenmund", day + 14, day + 16, 2, 56),
        Trip("", "Middenheim", day + 17, day + 19, 1, 28, under_way=True),
    ]
    assert ([trip.rest_days for trip in travels.trips], travels[2:]) == ([1, 1, 1], (16, 404))


def test_the_log_follows_a_renamed_place_and_counts_a_date_once():
    start = on_the_road()
    campaign = act(act(act(start, clock.advance, 3), date_correction.correct, start.day + 1), clock.advance, 3)
    travels = log.of(*first(act(campaign, gazetteer.edit_place, place("Altdorf"), name="The Capital")))
    assert (travels.visits[0].name, travels.travel_days, travels.miles) == ("The Capital", 4, 168)


def test_the_log_of_a_long_journal_does_not_depend_on_its_chunks():
    campaign = act(on_the_road(), notes.write, "Off we go", False, None)
    for goal in ("Nuln", "Middenheim") * 8:
        campaign = arrived(bound(campaign, "", goal, "Carroburg:1"))
        campaign = act(campaign, date_correction.correct, campaign.day - 9)
        whole = replace(campaign, journal=Journal((Chunk(tuple(campaign.journal)),)))
        assert log.of(*first(campaign)) == log.of(*first(whole))
    assert len(campaign.journal.chunks) > 2
    assert log.of(*first(campaign)).travel_days == len({entry.day for entry in logged(campaign, "travel")})
