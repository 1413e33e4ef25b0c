from fractions import Fraction

import pytest

from tests.support.playing import act, campaign_of, first, person, travelling
from tracker.input.typed_dates import parse
from tracker.model.base import UserError
from tracker.model.events import Event
from tracker.rules import calendar, clock, weather
from tracker.rules.story import event_days, events, lateness
from tracker.text.calendar import dates
from tracker.text.calendar.dates import write


def test_a_festival_has_no_weekday_and_does_not_move_the_week_on():
    last = parse("33 Jahrdrung 2522")
    assert [write(last + days) for days in range(3)] == [
        "Bezahltag, 33 Jahrdrung 2522",
        "Mitterfruhl 2522",
        "Konistag, 1 Pflugzeit 2522",
    ]


def test_the_week_runs_unbroken_across_years_and_every_date_reads_back():
    days = range(parse("Hexenstag 2521"), parse("Hexenstag 2524"))
    weekdays = [index for index in map(calendar.weekday, days) if index is not None]
    assert (len(days), len(weekdays)) == (1200, 3 * 394)
    assert weekdays == [(weekdays[0] + step) % 8 for step in range(len(weekdays))]
    assert [parse(write(each, 3), 3) for each in days] == list(days)


def test_the_gm_can_shift_the_weekday():
    assert write(calendar.START) == "Bezahltag, 1 Nachexen 2522"
    assert write(calendar.START, 1) == "Konistag, 1 Nachexen 2522"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Aubentag, 30 Jahrdrung 2522", "30 Jahrdrung 2522"),
        ("jahrdrung 30, 2522", "30 Jahrdrung 2522"),
        ("30TH JAHRDRUNG 2522 IC", "30 Jahrdrung 2522"),
        ("the 2nd of Pflugzeit, 2522 I.C.", "2 Pflugzeit 2522"),
        ("21st Nachhexen 2522IC", "21 Nachexen 2522"),
        ("Mitterfrühl 2522", "Mitterfruhl 2522"),
        ("Königstag 1 Pflugzeit 2522", "1 Pflugzeit 2522"),
        ("Konigstag, Pflugzeit 1st 2522", "1 Pflugzeit 2522"),
    ],
)
def test_typed_dates(typed, meant):
    assert dates.plain(parse(typed)) == meant


def test_the_year_may_be_left_out_where_one_is_understood():
    assert parse("3 Brauzeit", year=2523) == parse("3 Brauzeit 2523")
    assert parse("Sonnstill", year=2523) == parse("Sonnstill 2523")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Festag, 30 Jahrdrung 2522", "falls on Aubentag, not Festag"),
        ("Angestag, Mitterfruhl 2522", "no weekday, so it is not Angestag"),
        ("33 Nachexen 2522", "has 32 days"),
        ("33 Nachgeheim 2522", "has 32 days"),
        ("0 Jahrdrung 2522", "has 33 days"),
        ("30 January 2522", "January"),
        ("30 Jahrdrung", "a day and a year"),
        ("-3 Jahrdrung 2522", "not a date"),
        ("", "one month or festival"),
        ("1 Jahrdrung 10000", "ends with the year 9999"),
    ],
)
def test_dates_that_are_refused(typed, cause):
    with pytest.raises(UserError, match=cause):
        parse(typed)


@pytest.mark.parametrize(
    ("begins", "before", "season"),
    [
        ("17 Nachexen", "Winter", "Spring"),
        ("18 Sigmarzeit", "Spring", "Summer"),
        ("17 Nachgeheim", "Summer", "Autumn"),
        ("18 Kaldezeit", "Autumn", "Winter"),
    ],
)
def test_seasons(begins, before, season):
    start = parse(begins, year=2522)
    assert (dates.season(start - 1), dates.season(start)) == (before, season)


def test_moons():
    new_year = parse("Hexenstag 2522")
    assert [n for n in range(400) if dates.phase(calendar.mannslieb(new_year + n)) == "full"] == [*range(0, 400, 25)]
    for festival in (new_year, parse("Geheimnistag 2522")):
        assert {calendar.morrslieb(festival, seed) for seed in range(20)} == {0}
    assert len({calendar.morrslieb(new_year + 1, seed) for seed in range(20)}) > 5


def test_a_month_begins_with_the_festival_before_it():
    days = calendar.month(parse("9 Pflugzeit 2522"))
    assert (dates.short(days[0]), dates.short(days[-1])) == ("Mitterfruhl", "33 Pflugzeit")
    assert calendar.month(days[0]) == days


@pytest.mark.parametrize(
    ("begins", "repeat", "following"),
    [
        ("30 Jahrdrung", "week", ["5 Pflugzeit 2522", "13 Pflugzeit 2522"]),
        ("33 Vorgeheim", "month", ["32 Nachgeheim 2522", "33 Erntezeit 2522"]),
        ("Sonnstill", "year", ["Sonnstill 2523", "Sonnstill 2524"]),
        ("32 Jahrdrung", "days", ["Mitterfruhl 2522", "2 Pflugzeit 2522"]),
    ],
)
def test_repeating_events(begins, repeat, following):
    event = Event(1, "Market", parse(begins, year=2522), repeat, every=2)
    days = [each for each in range(event.day - 50, event.day + 801) if event_days.falls_on(event, each, 1)]
    assert days[0] == event.day
    assert [dates.plain(each) for each in days[1:3]] == following
    assert event_days.next_start(event, event.day + 1, 1) == days[1]


def test_an_advance_stops_on_the_morning_an_event_falls_due():
    start = campaign_of(person())
    campaign = act(act(start, events.put_event, Event(0, "The trial", start.day + 3)), clock.advance, 10)
    assert campaign.day == start.day + 3
    assert campaign.journal[len(campaign.journal) - 1].subject == "The trial"
    assert act(campaign, clock.advance, 10).day == start.day + 13


def test_a_deadline_is_met_by_arriving_on_the_day():
    start = campaign_of(person())
    campaign = act(start, events.put_event, Event(0, "The trial", start.day + 3, deadline=True))
    campaign = act(campaign, events.put_event, Event(0, "A fair", start.day + 1))
    assert lateness.missed(*first(travelling(campaign, 4 * 28))) == []
    halted = travelling(campaign, 28, percent_off=Fraction(100))
    for late in (travelling(campaign, 4 * 28 + 1), halted):
        assert [event.name for _, event in lateness.missed(*first(late))] == ["The trial"]
    assert lateness.missed(*first(act(halted, events.remove_event, 1))) == []


def test_a_weekly_event_cannot_start_on_a_festival():
    with pytest.raises(UserError, match="festival is in no week"):
        act(campaign_of(), events.put_event, Event(0, "Market", parse("Sonnstill 2522"), "week"))


def test_later_weather_is_laid_over_earlier():
    campaign = campaign_of()
    today = campaign.day
    for since, last, kind in ((0, 5, 2), (2, 3, 5), (5, 9, 0)):
        campaign = act(campaign, weather.set_weather, today + since, today + last, kind)
    found = [weather.on(campaign, today + n) for n in range(-1, 6)]
    assert [w and w.name for w in found] == [None, "Drizzle", "Drizzle", "Snow", "Snow", "Drizzle", None]
    with pytest.raises(UserError, match="before its first"):
        act(campaign, weather.set_weather, today + 1, today, 0)
