"""The inns and villages on the strip, and the names of spots around the window."""

from fractions import Fraction
from itertools import pairwise

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.playing import bound, campaign_of, person
from tests.support.prepared import prepared
from tests.support.user import settle, spots
from tracker.model.places import Gazetteer, Link, Place
from tracker.rules.map import place_index, wayside
from tracker.rules.travel import legs
from tracker.ui.widgets.pen import Pen


def going(start, origin, goal):
    return start(bound(campaign_of(person(M=4), date="1 Nachexen 2522"), origin, goal))


@pytest.fixture
def user(start):
    return going(start, "Altdorf", "Middenheim")


@pytest.fixture
def drawn(monkeypatch):
    """Repaints a canvas, and gives each text on it with its left and right edges and its line."""
    texts, draw = [], Pen.text

    def text(pen, x, y, words, *arguments, **keywords):
        width = draw(pen, x, y, words, *arguments, **keywords)
        texts.append((y, x, x + width, words))
        return width

    def drawn(canvas):
        texts.clear()
        canvas.repaint()
        return sorted(texts)

    monkeypatch.setattr(Pen, "text", text)
    return drawn


def test_the_window_says_where_the_party_sleeps(user, drawn):
    assert "Tonight: near Seven Spokes, Reikland" in {words for *_, words in drawn(user.find("The road"))}
    assert "Tonight: near Seven Spokes, Reikland" in user.reads("Arrival")
    assert "Night: 6 miles past Hopsten, Middenland" in user.spot("Day ticker", "2 Nachexen: 28 miles")[1].explanation
    assert "near The Forest Hearth, Middenland" in user.spot("The road", "Night 3.")[1].explanation
    user.tab("Itinerary")
    nights = [row[4] for row in user.rows("Itinerary")[:3]]
    assert nights == ["near Seven Spokes, Reikland", "6 miles past Hopsten", "near The Forest Hearth, Middenland"]
    for _ in range(3):
        user.press("F5")
    assert "Morning  ·  near The Forest Hearth, Middenland" in user.labels()
    assert user.find("From").text() == "near The Forest Hearth"
    assert "Mile 87: The Forest Hearth (inn)." in user.reads("The road") and "Hopsten" not in user.reads("The road")


@pytest.mark.parametrize(
    ("origin", "goal", "towns"),
    [
        ("Bögenhafen", "Altdorf", {"Havelfurt", "Blutroch", "Festival Rest"}),
        ("Bögenhafen", "Bechafen", {"Altdorf", "Talabheim"}),
    ],
)
def test_names_never_overlap_and_every_place_is_told_of_somewhere(start, drawn, origin, goal, towns):
    user = going(start, origin, goal)
    strip = user.find("The road")
    texts = drawn(strip)
    assert towns < {words for *_, words in texts} and len(texts) >= 7
    assert all(left[2] + 6 < right[1] for left, right in pairwise(texts) if left[0] == right[0])
    told = "\n".join(spot.explanation for spot in spots(strip))
    along = wayside.along(user.campaign.gazetteer, user.campaign.groups[0].journey.legs)
    assert len(along) > 12 and all(each.name in told for _, each in along)


def test_pointing_names_a_place_that_has_no_room_and_a_name_can_be_clicked(user, drawn):
    strip, spot = user.spot("The road", "The Wolf's Head")
    assert not any("Wolf" in words for *_, words in drawn(strip))
    QTest.mouseMove(strip, QRect(*spot.area).center())
    assert any("Kutenholz (village) · The Wolf's Head (inn)" in words for *_, words in drawn(strip))
    y, left, *_ = next(text for text in drawn(strip) if text[-1] == "Delberz")
    QTest.mouseClick(strip, Qt.LeftButton, pos=QPoint(round((left + 2) * strip.scale), round(y * strip.scale)))
    settle()
    assert QApplication.activePopupWidget().actions()[0].text() == "Stop for the night at Delberz"


def test_a_place_joins_the_campaign_only_once_it_has_notes_which_stay_private(user):
    before = user.campaign
    for notes in ("", "Zzyzx"):
        assert user.campaign == before
        user.click_spot("The road", "Mile 87: The Forest Hearth")
        user.pick("Notes")
        user.fill("Notes on the place", notes)
        user.click("Close")
    assert "Zzyzx" in user.spot("The road", "Mile 87: The Forest Hearth (inn)")[1].explanation
    user.press("F9")
    assert "Zzyzx" not in user.spot("The road", "Mile 87: The Forest Hearth (inn)")[1].explanation
    user.click_spot("The road", "Mile 87: The Forest Hearth")
    with pytest.raises(AssertionError, match="is disabled"):
        user.pick("Notes")
    user.press("Esc")


def test_the_keyboard_pins_an_event_at_a_village(user):
    user.menu("Travel", "Pin an Event")
    assert user.reads("The road").startswith("Mile 7: Braunwurt (village).")
    user.press("Return")
    user.pick("Pin an event")
    assert user.find("When").text() == "at Braunwurt"
    user.type("Wolves")
    user.press("Return")
    assert "Mile 7: Wolves." in user.reads("The road")


def test_a_click_stops_there_for_the_night(user):
    before = user.campaign
    user.click_spot("The road", "Mile 87: The Forest Hearth")
    user.pick("Stop for the night at The Forest Hearth")
    user.click_spot("The road", "Mile 24: Frederheim")
    user.pick("Seven Spokes", "Stop for the night")
    assert user.find("Via").text() == "Seven Spokes: 1 night, The Forest Hearth: 1 night"
    assert legs.length(user.campaign.groups[0].journey) == 320 and "Tonight: Seven Spokes" in user.reads("Arrival")
    user.click_spot("The road", "Mile 87: The Forest Hearth")
    with pytest.raises(AssertionError, match="planned there already"):
        user.pick("Stop for the night")
    user.press("Esc")
    user.press("Ctrl+Z")
    user.press("Ctrl+Z")
    assert user.campaign == before


def test_a_journey_in_another_world_is_shown_without_reading_the_index(start):
    world = Gazetteer((Place(1, "Aa"), Place(2, "Bb")), (Link(1, 2, "road", Fraction(90)),))
    campaign = bound(replace(campaign_of(person(M=4)), gazetteer=world), "Aa", "Bb")
    place_index.by_name.cache_clear()
    user = start(replace(campaign, gazetteer=replace(world, credit="Not yet seen by any cache")))
    assert "Tonight: 28 miles past Aa" in user.reads("Arrival")
    assert not place_index.by_name.cache_info().currsize


@pytest.mark.parametrize("mile", [5, 20, 40, 60, 90, 130])
def test_the_label_for_tonight_is_at_its_camp_or_is_left_out(start, drawn, mile):
    campaign = bound(campaign_of(person(M=4), date="1 Nachexen 2522"), "Altdorf", "Middenheim")
    user = start(prepared(campaign, "Wolves", f"mile {mile}"))
    camp = QRect(*user.spot("The road", "Night 1.")[1].area).center().x()
    labels = [(left, right) for _, left, right, words in drawn(user.find("The road")) if words.startswith("Tonight")]
    assert all(left - 14 <= camp <= right + 14 for left, right in labels)
    assert labels or mile < 60
