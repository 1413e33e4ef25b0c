"""Three groups, an illness and a busy day on a small screen."""

from fractions import Fraction

import pytest
from PySide6.QtWidgets import QStylePainter

from tests.support.playing import act, bound, campaign_of, infected, person, place
from tests.support.prepared import on_the_road, prepared, with_rider
from tracker.rules import clock
from tracker.rules.characters import groups
from tracker.rules.travel import progress
from tracker.ui.widgets.pen import Pen

SCOUTS = "Lorien and Hans, the forward scouts"
SENTENCE = "Outlaws sprang from behind an oak, and were driven off."


def three_groups(other="Durak Stonehand"):
    people = person("Pip Thistledown", M=4, T=25), person(other, M=3, T=45), person("Lorien", M=5)
    campaign = bound(campaign_of(*people, date="14 Erntezeit 2522"), "Altdorf", "Middenheim")
    campaign = bound(act(campaign, groups.split, SCOUTS, [3]), "Delberz", "Altdorf", group=2)
    campaign = act(act(campaign, groups.add_unnamed, "Witch hunters", place("Altdorf")), clock.advance, 1)
    return infected(bound(campaign, "Altdorf", "Middenheim", group=3), 1, "Green Pox")


def titles(user):
    return [column.title for column in user.find("Ways to go").rows.columns]


def busy(events):
    campaign = on_the_road()
    for number in range(events):
        campaign = prepared(campaign, f"Scene {number}", f"mile {1 + number / 2}", notes="Some notes.\n" * 8)
    return campaign


def scrolls(text):
    return text.verticalScrollBar().maximum() > 0


def test_three_ways_fit_and_no_count_runs_into_a_date(start):
    user = start(three_groups())
    table, meets = user.find("Ways to go"), titles(user).index("Meets")
    assert table.rowViewportPosition(2) + table.rowHeight(2) <= table.viewport().height()
    cell = table.rows.cells(0)[meets]
    assert cell.text == "Witch hunters, 17 Erntezeit (+1 more)"
    assert "17 Erntezeit" in cell.shown


def test_a_patient_goes_by_a_first_name_if_the_whole_does_not_fit_and_nobody_shares_it(start):
    assert "Pip" in titles(start(three_groups()))
    assert "Pip Thistledown" in titles(start(three_groups("Pip Stonehand")))
    alone = infected(on_the_road(person("Pip Thistledown", M=4, T=25)), 2, "Green Pox")
    assert "Pip Thistledown" in titles(start(alone, size=(1700, 690)))


def test_the_chooser_ends_a_long_name_with_an_ellipsis_and_lists_it_whole(start, monkeypatch):
    user, drawn = start(three_groups()), []
    user.choose("Group", SCOUTS)
    box = user.find("Group")
    monkeypatch.setattr(QStylePainter, "drawControl", lambda _, __, option: drawn.append(option.currentText))
    box.repaint()
    assert drawn[0].startswith("Lorien") and drawn[0].endswith("…")
    box.showPopup()
    assert box.view().viewport().width() >= box.fontMetrics().horizontalAdvance(SCOUTS)
    box.hidePopup()


def test_later_today_grows_into_spare_room_and_gives_it_back(start):
    user = start(busy(8))
    later = user.find("Later today")
    before = later.height()
    assert len(later.toPlainText().splitlines()) == 9 and not scrolls(later)
    user.press("F5")
    assert scrolls(later) and later.height() < before
    assert not scrolls(user.find("Report"))


@pytest.mark.parametrize("hours", [1, 2, 3, 4])
def test_a_name_on_the_road_is_nearest_to_its_own_marker(start, monkeypatch, hours):
    campaign = with_rider(on_the_road(), secret=False, start="Altdorf", goal="Middenheim")
    campaign = act(with_rider(campaign, False, "Pilgrims", "Altdorf", "Nuln"), progress.travel, Fraction(hours))
    strip, spans, draw = start(campaign).find("The road"), {}, Pen.text

    def record(pen, x, y, text, *rest, **named):
        spans[text] = x, x + draw(pen, x, y, text, *rest, **named)

    monkeypatch.setattr(Pen, "text", record)
    strip.repaint()
    xs = {each.mark.label: each.x for each in strip._markers if each.mark.kind in ("here", "group")}
    assert xs.keys() & spans.keys()
    for name in xs.keys() & spans.keys():
        away = {other: min(abs(x - edge) for edge in spans[name]) for other, x in xs.items()}
        assert away[name] < min(away.values()) + 2, name


def test_the_line_for_the_players_is_shown_whole_and_enter_adds_nothing(start):
    user = start(busy(1))
    user.press("F5")
    user.fill("Tell the players", SENTENCE, finish=True)
    field = user.find("Tell the players")
    assert field.toPlainText() == SENTENCE and not scrolls(field)
    assert field.width() > 0.85 * user.find("Scene").width()
    assert user.find("In the recap").isChecked()
    user.press("Ctrl+Z")
    assert field.toPlainText() != SENTENCE


def test_a_crowded_ticker_tells_what_is_coming_beside_yesterday(start):
    campaign = act(campaign_of(*map(person, "ABCD"), date="1 Nachexen 2522"), clock.advance, 3)
    for who in range(1, 5):
        campaign = infected(campaign, who, "Weevil Cough")
    user = start(prepared(campaign, "Rent", "tomorrow"))
    yesterday, coming = user.reads("Days in words").splitlines()
    assert yesterday.startswith("3 Nachexen") and coming.startswith("5 Nachexen: Rent")
