from fractions import Fraction

import pytest
from msgspec.structs import replace

from tests.support import on_screen
from tests.support.playing import act, campaign_of, person
from tests.support.prepared import on_the_road, prepared
from tracker import starter
from tracker.input import typed_dates
from tracker.model import limits
from tracker.model.events import Event
from tracker.model.journal import Entry
from tracker.rules import house_rules, weather
from tracker.rules.story import events
from tracker.text.calendar import dates, months


@pytest.fixture
def gm(demo):
    demo.tab("Calendar")
    return demo


def on_calendar(start, campaign):
    user = start(campaign)
    user.tab("Calendar")
    return user


def go(user, date):
    user.fill("Go to date", date, finish=True)
    return user.reads("Selected day")


def square(user, date):
    return user.spot("Month", date)[1]


def test_days_stand_under_their_weekdays_and_a_festival_under_none(gm):
    gm.click("Next month")
    assert gm.find("Month shown").text() == "Pflugzeit 2522"
    columns = {}
    festival = square(gm, "Mitterfruhl 2522")
    for spot in gm.find("Month").spots[1:]:
        columns.setdefault(spot.area[0], set()).add(spot.explanation.split(",")[0])
        assert spot.area[1] > festival.area[1]
    assert [columns[x] for x in sorted(columns)] == [{name} for name in dates.WEEKDAYS]
    assert len(gm.find("Month").spots) == 34


def test_the_past_is_told_and_the_future_foreseen(gm):
    gm.click_spot("Month", "28 Jahrdrung")
    assert "Gerta catches Neiglish Rot, for 30 days." in gm.reads("Selected day")
    assert "Durak is over Weevil Cough" in go(gm, "33 Jahrdrung")
    assert "Gerta rolls a mutation" in go(gm, "Mitterfruhl")
    assert "due to arrive in Altdorf" in go(gm, "2 Pflugzeit")
    assert "Summer begins" in go(gm, "18 Sigmarzeit")
    assert "Mannslieb full, Morrslieb full" in go(gm, "Hexenstag 2523")
    gm.click("Today")
    assert gm.reads("Selected day").startswith("Today · Clear")


def test_a_recovery_comes_on_the_day_shown(gm):
    go(gm, "33 Jahrdrung")
    gm.click("Advance to it")
    assert dates.short(gm.campaign.day) == "33 Jahrdrung"
    assert not gm.campaign.characters[1].illnesses
    assert not gm.find("Advance to it").isEnabled()
    gm.press("Ctrl+Z")
    assert gm.reads("Month").startswith("Aubentag, 30 Jahrdrung 2522 (today)")


def test_the_keyboard_walks_days_and_months(gm):
    gm.find("Month").setFocus()
    for key, date in (("Down", "4 Pflugzeit"), ("Left", "3 Pflugzeit"), ("PgUp", "3 Jahrdrung"), ("Home", "30 Jahr")):
        gm.press(key)
        assert f", {date}" in gm.reads("Month")
    gm.press("Return")
    assert gm.find("When").text() == "30 Jahrdrung 2522"


def test_the_calendar_has_two_ends_and_refuses_a_bad_date(gm):
    for date, button, key in (("Hexenstag 0", "Previous month", "PgUp"), ("33 Vorhexen 9999", "Next month", "PgDown")):
        go(gm, date)
        gm.press(key)
        assert date in gm.reads("Month")
        assert not gm.find(button).isEnabled()
    assert "at most" in gm.find("Advance to it").toolTip()
    go(gm, "34 Jahrdrung")
    assert "has 33 days" in gm.find("Message").text()


def test_an_event_is_added_edited_and_removed(gm):
    go(gm, "32 Jahrdrung")
    gm.click("Add event…")
    gm.fill("Event", "<b>Hans</b> & Söhne")
    gm.choose("Repeats", "Every so many")
    gm.fill("Days between", "3")
    gm.click("Deadline")
    gm.click("Add")
    assert "<b>Hans</b> & Söhne · deadline · missed on the present plan · every 3 days" in go(gm, "1 Pflugzeit")
    gm.click_spot("Selected day", "Edit")
    gm.fill("Event", "Ransom", finish=True)
    assert gm.campaign.events == (Event(1, "Ransom", typed_dates.parse("32 Jahrdrung 2522"), "days", 3, deadline=True),)
    gm.click("Advance to it")
    assert dates.short(gm.campaign.day) == "32 Jahrdrung"
    gm.click_spot("Selected day", "Remove")
    assert not gm.campaign.events


@pytest.mark.parametrize(
    ("name", "date", "problem"),
    [(" ", "1 Pflugzeit", "needs a name"), ("x" * (limits.NAME + 1), "1 Pflugzeit", "at most 200"),
     ("Fair", "soon", "not a date"), ("Fair", "Sonnstill", "festival")],
)  # fmt: skip
def test_a_wrong_event_is_explained(demo, name, date, problem):
    demo.menu("Day", "Add an Event")
    demo.find("Event").setText(name)
    demo.find("When").setText(date)
    demo.choose("Repeats", "Every week")
    demo.click("Add")
    assert problem in demo.find("Problem").text()
    assert not demo.campaign.events


def test_weather_is_set_for_a_run_and_removed_from_a_day(gm):
    gm.menu("Day", "Set the Weather")
    gm.choose("Weather", "Drizzle: −10% (the book’s)")
    gm.choose("Weather", "Snow: −50% (our estimate)")
    gm.fill("Days", "0", finish=True)
    assert "Days must be" in gm.find("Problem").text()
    gm.fill("Days", "3", finish=True)
    assert "Snow (−50%)" in go(gm, "31 Jahrdrung")
    gm.menu("This day", "Weather for several days")
    gm.choose("Weather", "None")
    gm.click("Set")
    assert ["Snow" in square(gm, f"{n} Jahrdrung").explanation for n in range(30, 34)] == [True, False, True, False]


def test_an_edited_percentage_is_not_called_the_books(start):
    campaign = campaign_of()
    user = start(act(campaign, house_rules.put_weather, replace(campaign.rules.weather[1], percent_off=Fraction(15))))
    user.menu("Day", "Set the Weather")
    assert user.find("Weather").itemText(1) == "Drizzle: −15% (your figure)"


def test_hiding_secrets_hides_them_here_and_loses_none(start):
    campaign = starter.sick_party(seed=1)
    campaign = act(campaign, events.put_event, Event(0, "Ambush", campaign.day + 1, private=True))
    user = on_calendar(start, act(campaign, weather.set_weather, campaign.day + 1, campaign.day + 2, 5))
    user.press("F9")
    square(user, "30 Jahrdrung")
    month = "\n".join(spot.explanation for spot in user.find("Month").spots)
    assert "Durak catches Weevil Cough." in month
    assert not [word for word in ("Ambush", "Neiglish", "Snow", "is over") if word in month]
    assert "mutation" not in go(user, "Mitterfruhl")
    user.click("Add event…")
    user.fill("Event", "Fair", finish=True)
    assert [event.name for event in user.campaign.events] == ["Ambush", "Fair"]


def test_a_redraw_reads_only_the_journals_new_entries(start, monkeypatch):
    campaign = campaign_of(person())
    old = [Entry(campaign.day - 5000 + n, "rest", group=campaign.groups[0].id) for n in range(5000)]
    notes = [Entry(campaign.day - 1, "note", text=f"Note {n}") for n in range(70)]
    campaign = replace(campaign, journal=campaign.journal.extended(notes[:1] + old + notes[1:]))
    read, span = [], months._span
    monkeypatch.setattr(months, "_span", lambda chunk: read.append(len(chunk)) or span(chunk))
    user = on_calendar(start, campaign)
    told = go(user, "29 Jahrdrung").splitlines()
    assert told[1:3] == ["Note 0", "The party rests."]
    assert told[-1] == "And 11 more, in the journal."
    read.clear()
    user.menu("Pass days", "Rest")
    assert len(read) == 1


def test_a_renamed_weather_still_says_whose_figure_it_has(gm):
    gm.menu("Rules", "Kinds of Weather")
    gm.fill("Name of weather 2", "Mizzle", finish=True)
    assert "the book’s" in gm.labels().splitlines()
    gm.click("Close")
    gm.menu("Day", "Set the Weather")
    assert gm.find("Weather").itemText(1) == "Mizzle: −10% (the book’s)"


def test_a_festival_shows_with_the_months_on_both_sides(gm):
    gm.click_spot("Month", "Mitterfruhl 2522")
    assert gm.find("Month shown").text() == "Jahrdrung 2522"
    assert square(gm, "Mitterfruhl 2522").area[1] > square(gm, "33 Jahrdrung").area[1]
    gm.press("F5")
    assert gm.find("Month shown").text() == "Jahrdrung 2522"
    go(gm, "5 Vorgeheim")
    assert square(gm, "Sonnstill").area[1] < square(gm, "Geheimnistag").area[1]
    gm.click("Next month")
    assert gm.find("Month shown").text() == "Nachgeheim 2522"


def test_events_on_the_road_are_found_on_their_day_off_the_route_and_once_they_have_happened(start):
    user = on_calendar(start, prepared(prepared(on_the_road(), "Duel", "at Nuln", notes="Sabres"), "Ambush", "mile 50"))
    assert "Ambush · Mile 50, Hopsten" in go(user, "3 Nachexen")
    for _ in range(3):
        user.press("F5")
    assert "due now" in go(user, "3 Nachexen")
    user.press("F5")
    assert "happened on 3 Nachexen" in go(user, "3 Nachexen")
    user.click("All events")
    assert [row[:2] for row in user.rows("Prepared events")] == [
        ["Duel", "At Nuln · off the route · private"],
        ["Ambush", "Between Altdorf and Delberz · happened on 3 Nachexen · private"],
    ]
    user.fill("Find an event", "sabre")
    assert len(user.rows("Prepared events")) == 1
    user.click_spot("Prepared events", "Edit “Duel”")
    user.fill("When", "mile 70", finish=True)
    assert user.rows("Prepared events")[0][1].startswith("Mile 70")
    user.press("F9")
    assert not [word for word in ("Duel", "Ambush", "sabre") if word in on_screen.everything()]
    user.press("F9")
    user.click_spot("Prepared events", "Remove “Duel”")
    assert [event.name for event in user.campaign.events] == ["Ambush"]


def test_deadlines_say_whether_they_are_met(start):
    campaign = prepared(on_the_road(), "Trial", "5 Nachexen", "Delberz", deadline=True)
    user = on_calendar(start, prepared(campaign, "Ransom", "12 Nachexen", "Delberz", deadline=True))
    assert "Trial · deadline to reach Delberz · missed on the present plan" in go(user, "5 Nachexen")
    assert "Ransom · deadline to reach Delberz · on course" in go(user, "12 Nachexen")
    for _ in range(2):
        user.click("Advance to it")
    assert "Ransom · deadline to reach Delberz · met" in user.reads("Selected day")
    assert "Trial · deadline to reach Delberz · missed ·" in go(user, "5 Nachexen")


@pytest.mark.parametrize(("day", "words"), [(2, "Yesterday"), (3, "Today"), (4, "Tomorrow"), (5, "In 2 days")])
def test_the_selected_day_says_how_far_away_it_is(start, day, words):
    user = on_calendar(start, campaign_of(person(), date="3 Nachexen 2522"))
    assert words in go(user, f"{day} Nachexen 2522")
