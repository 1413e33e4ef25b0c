"""Tables, labels, cards and the ticker: what they show, and what can be copied from them."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QFontMetrics, QGuiApplication, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from tests.support.playing import act, campaign_of, infected, person
from tests.support.user import settle
from tracker.rules.health import healing
from tracker.rules.story import notes
from tracker.text.journal import entries
from tracker.ui.shell.date_line import DateLine
from tracker.ui.travel.headline import Headline
from tracker.ui.widgets import theme


def copied(user):
    user.press("Ctrl+C")
    return QGuiApplication.clipboard().text()


def with_notes(count):
    def write(tx):
        for number in range(count):
            notes.write(tx, f"Note {number}." + " And more." * (number % 4 * 10))

    return act(campaign_of(person()), write)


def test_the_selected_journal_rows_are_copied_whole_with_their_dates(start):
    long = "The miller did it. " * 40 + "The end."
    user = start(act(act(campaign_of(person()), notes.write, "A crow"), notes.write, long))
    user.tab("Journal")
    user.click_cell("Journal", 1, 1)
    user.click_cell("Journal", 2, 1, Qt.ShiftModifier)
    date = "Aubentag, 30 Jahrdrung 2522"
    assert copied(user) == f"{date}\tA crow\tprivate\n{date}\t{long}\tprivate"


def test_a_way_is_copied_without_its_button(demo):
    demo.click_cell("Ways to go", 2, 0)
    assert copied(demo) == "River boat\t135 mi\t5 days\tMitterfruhl\t16\t100%"


def test_the_report_is_selected_and_copied(demo):
    demo.find("Report").setFocus()
    demo.press("Ctrl+A")
    assert copied(demo).startswith("The party is in Bögenhafen.\nBound for Altdorf")


def test_the_journal_words_only_the_rows_near_the_screen(start, monkeypatch):
    user, worded, word = start(with_notes(2000)), [], entries.word
    monkeypatch.setattr(entries, "word", lambda entry, names: worded.append(entry) or word(entry, names))
    user.tab("Journal")
    user.find("Journal").setFocus()
    for key in ("Up", "PgUp", "Home", "Ctrl+A", "x"):
        user.press(key)
    assert 0 < len(worded) < 100


def test_the_journals_last_row_is_whole_at_any_size(start):
    user = start(with_notes(200))
    user.tab("Journal")
    journal = user.find("Journal")
    for size in ((1366, 690), (1150, 600), (1700, 900)):
        user.window.resize(*size)
        settle()
        assert journal.viewport().rect().contains(journal.visualRect(journal.model().index(200, 1))), size
        assert journal.rowHeight(200) > journal.rowHeight(197)


def test_a_key_deletes_no_journal_entry_that_was_not_chosen(start):
    user = start(with_notes(200))
    user.tab("Journal")
    user.find("Journal").setFocus()
    user.press("Del")
    assert len(user.campaign.journal) == 201
    for key in ("End", "Del", "Del"):
        user.press(key)
    assert len(user.campaign.journal) == 200


def test_the_itinerarys_places_and_pace_wrap_and_are_not_cut(demo):
    demo.tab("Itinerary")
    table, metrics = demo.find("Itinerary"), QFontMetrics(theme.font("body"))
    for number, row in enumerate(demo.rows("Itinerary", on_screen=True)):
        for column in (4, 5):
            needed = metrics.boundingRect(0, 0, table.columnWidth(column) - 8, 0, Qt.TextWordWrap, row[column])
            assert table.rowHeight(number) >= needed.height() and table.columnWidth(column) > needed.width()
            assert table.rows.cells(number)[column].shown == row[column]


def test_the_journals_dates_are_not_cut(demo):
    tab, column, face = "Journal", 0, "strong"
    demo.tab(tab)
    widest = max(QFontMetrics(theme.font(face)).horizontalAdvance(row[column]) for row in demo.rows(tab))
    assert demo.find(tab).columnWidth(column) >= widest + 10


@pytest.mark.parametrize("lost", [1, 99])
def test_a_hurt_character_is_not_called_healthy(start, lost):
    campaign = campaign_of(person(), person("Ulla"))
    user = start(act(campaign, healing.damage, 1, lost))
    assert "Healthy" not in user.reads("Gerta")
    assert "Healthy" in user.reads("Ulla")


@pytest.mark.parametrize(("toughness", "ending"), [(0, "does not survive"), (20, "over, if alive")])
def test_no_lane_promises_recovery_to_a_character_who_may_die_first(start, toughness, ending):
    campaign = infected(infected(campaign_of(person(T=toughness, fate=0)), 1, "Neiglish Rot"), 1, "Kruts")
    ticker = start(campaign).find("Day ticker")
    assert [lane.after() for lane in ticker.lanes] == [ending] * 2


def test_every_event_of_a_day_is_named_in_the_ticker_and_the_calendar(start):
    user, names = start(campaign_of(person())), [f"The ransom of hostage {n}" for n in range(6)]
    user.tab("Calendar")

    def add(some):
        for name in some:
            user.click("Add event…")
            user.type(name)
            user.press("Return")

    add(names[:2])
    assert [lane.title for lane in user.find("Day ticker").lanes] == names[:2]
    assert f"30 Jahrdrung: {names[1]}" in user.reads("Month")
    add(names[2:])
    assert user.reads("Day ticker").splitlines()[-1] == "3 more events: 30 Jahrdrung 3 due"
    assert user.spot("Day ticker", names[5])[1].explanation.splitlines() == names[3:]


def test_a_trackpads_small_scrolls_add_up_to_a_day(demo):
    ticker, at = demo.find("Day ticker"), QPointF(300, 20)
    firsts = []
    for _ in range(8):
        turn = QWheelEvent(at, at, QPoint(), QPoint(-30, 2), Qt.NoButton, Qt.NoModifier, Qt.ScrollUpdate, False)
        QApplication.sendEvent(ticker, turn)
        firsts.append(ticker.first)
    assert firsts == [0, 0, 0, 1, 1, 1, 1, 2]


def test_the_date_line_and_the_headline_are_labels(demo, qtbot):
    date, headline = DateLine(demo.window.controller), Headline(demo.window.controller)
    for widget in (date, headline):
        qtbot.addWidget(widget)
        widget.refresh()
    texts = [label.text() for widget in (date, headline) for label in widget.findChildren(QLabel)]
    assert "Arrives Angestag, 2 Pflugzeit" in texts
    assert any(text.startswith("Morning  ·  Bögenhafen") for text in texts)
    assert date.findChild(QPushButton).text() == "Aubentag, 30 Jahrdrung 2522"
    QTest.mouseClick(date.findChild(QPushButton), Qt.LeftButton)
    assert "date" in demo.dialog.windowTitle().lower()
