"""Holy days where they are shown, and the other names that a typed date may use."""

import pytest
from msgspec.structs import replace

from tests.support.playing import act, campaign_of, person
from tracker.input import typed_dates
from tracker.model.base import UserError
from tracker.rules import calendar, clock
from tracker.text.calendar import dates, holy_days
from tracker.ui.widgets.pen import Pen

DATES = {
    "Witching Night": "Hexenstag 2523", "Year Blessing": "1 Nachexen 2522", "Start Growth": "Mitterfruhl 2522",
    "First Quaff": "33 Pflugzeit 2522", "First Day of Summer": "18 Sigmarzeit 2522", "Saga": "33 Vorgeheim 2522",
    "Day of Folly": "10 Sommerzeit 2522", "Sun Still": "Sonnstill 2522", "Day of Mystery": "Geheimnistag 2522",
    "Pie Week": "1 Erntezeit 2522", "Less Growth": "Mittherbst 2522", "Second Breech": "33 Brauzeit 2522",
    "World Still": "Mondstille 2522", "Keg End": "33 Vorhexen 2522",
}  # fmt: skip
ENGLISH = (
    "After-Witching, Year-Turn, Plough-Tide, Sigmar-Tide, Summer-Tide, Fore-Mystery, After-Mystery, Harvest-Tide, "
    "Brew-Month, Chill Month, Ulric-Tide, Fore-Witching"
)


@pytest.mark.parametrize(("name", "date"), DATES.items())
def test_a_holy_day_is_typed_by_its_name(name, date):
    day = typed_dates.read(name.upper(), calendar.START)
    assert (dates.plain(day), holy_days.name(day)) == (date, name)
    assert typed_dates.parse(f"{name} 2530") == day % calendar.YEAR + 2530 * calendar.YEAR


def test_a_night_is_an_evening_and_a_week_lasts_eight_days():
    mystery, pies = typed_dates.parse("Geheimnistag 2522"), typed_dates.parse("1 Erntezeit 2522")
    assert typed_dates.next_holy_day("Geheimnisnacht", mystery) == (mystery, True)
    assert typed_dates.next_holy_day("the Day of Mystery", mystery + 1) == (mystery + 400, False)
    assert typed_dates.next_holy_day("Hexensnacht", mystery) == (2523 * 400, True)
    assert [typed_dates.next_holy_day("pie week", pies + n).day - pies for n in (-1, 7, 8)] == [0, 7, 400]
    assert typed_dates.next_holy_day("Pie", pies) is None


def test_the_books_english_months_can_be_typed():
    months = [name for name, length in calendar.PARTS if length > 1]
    for english, month in zip(ENGLISH.split(", "), months, strict=True):
        for typed in (english, english.replace("-", " "), english.replace("-", "").lower()):
            assert dates.plain(typed_dates.parse(f"12th of {typed}, 2522")) == f"12 {month} 2522"


def test_holy_days_stop_nothing():
    campaign = campaign_of(person(), date="30 Nachgeheim 2522")
    assert act(campaign, clock.advance, 20, in_time=True).day == campaign.day + 20


def test_the_date_line_ticker_and_calendar_show_holy_days(start):
    user = start(campaign_of(person(), date="32 Nachgeheim 2522"))
    assert "Pie Week" not in user.labels()
    assert user.spot("Day ticker", "1 Erntezeit 2522\nPie Week (Halflings)")
    assert "Pie Week (Halflings)" in user.reads("Days in words")
    user.click("Next day")
    assert "Pie Week  ·  Morning" in user.labels()
    user.tab("Calendar")
    assert "Pie Week (Halflings)" in user.reads("Month")


@pytest.mark.parametrize(
    ("first", "heading"),
    [
        ("5 Jahrdrung 2522", "Jahrdrung"),
        ("30 Jahrdrung 2522", "Jahrdrung – Pflugzeit\n★ Mitterfruhl"),
        ("30 Vorgeheim 2522", "Vorgeheim – Nachgeheim\n★ Saga, Geheimnistag"),
    ],
)
def test_the_tickers_heading_has_the_months_and_then_one_name_for_each_star(first, heading):
    day = typed_dates.parse(first)
    assert holy_days.heading(range(day, day + 10)).replace("\xa0", " ") == heading


@pytest.mark.parametrize("words", [1, 2, 4, 20])
def test_long_names_of_holy_days_do_not_push_the_months_off_the_ticker(start, monkeypatch, words):
    drawn, paragraph = [], Pen.paragraph

    def record(pen, x, top, text, *rest):
        drawn.append((top, text))
        paragraph(pen, x, top, text, *rest)

    monkeypatch.setattr(Pen, "paragraph", record)
    monkeypatch.setattr(holy_days, "name", lambda day: "Blessing " * words + str(day % 3))
    start(replace(campaign_of(person()), day=typed_dates.parse("1 Nachexen 2522"))).window.grab()
    tops = [top for top, text in drawn if text.startswith("Vorhexen – Nachexen")]
    assert tops and min(tops) >= 0


def test_a_word_that_names_no_day_is_quoted_as_it_was_typed():
    with pytest.raises(UserError, match="called “Święto”"):
        typed_dates.parse("3 Święto 2522")
