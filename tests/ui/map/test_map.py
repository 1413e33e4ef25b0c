import math
import random
from fractions import Fraction
from itertools import combinations

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.playing import act
from tests.support.user import settle
from tracker import starter
from tracker.mapping import geometry
from tracker.model import limits
from tracker.model.events import Event
from tracker.model.places import Gazetteer, MapPicture, Place, Point
from tracker.rules.map import map_picture, places
from tracker.rules.story import events
from tracker.rules.travel import leg_editing, progress
from tracker.text import situation
from tracker.ui.binding import dialog


@pytest.fixture
def gm(demo):
    demo.tab("Map")
    demo.click("All")
    return demo


def place(user, name):
    return places.find(user.campaign.gazetteer, name)


def spot(user, name):
    return user.find("Map").to_screen(geometry.point(place(user, name))).toPoint()


def click(user, at):
    QTest.mouseClick(user.find("Map"), Qt.LeftButton, pos=spot(user, at) if isinstance(at, str) else at)
    settle()


def drag(user, start, end):
    chart = user.find("Map")
    QTest.mousePress(chart, Qt.LeftButton, pos=start)
    QTest.mouseMove(chart, end)
    chart.repaint()
    QTest.mouseRelease(chart, Qt.LeftButton, pos=end)
    settle()


def goal(user):
    return situation.destination(user.campaign, user.campaign.groups[0].journey)


@pytest.fixture
def offer(tmp_path, monkeypatch):
    """Has the file chooser answer with a new picture."""

    def offer(name="map.png"):
        image = QImage(400, 200, QImage.Format_RGB32)
        image.fill(Qt.red)
        assert image.save(str(tmp_path / name))
        monkeypatch.setattr(dialog, "choose_file", lambda *_: tmp_path / name)
        return tmp_path / name

    return offer


def test_it_shows_the_party_each_camp_and_the_credit(gm):
    told = gm.find("Map").accessibleDescription().splitlines()
    assert told[:2] == ["The party: Bögenhafen", "Night 1: near The Pouncing Pegasus, Reikland"]
    assert told[-1] == "Night 6: 8 miles past The Wagon and Mule, Reikland"
    assert "Courses and borders are estimates" in gm.find("Credits").text()
    QTest.mouseClick(gm.find("Credits"), Qt.LeftButton, pos=QPoint(20, gm.find("Credits").height() // 2))
    settle()
    assert "fan figures" in gm.labels() and "not an official map" in gm.labels()


def test_a_click_replans_a_journey_that_has_not_begun(gm):
    click(gm, "Nuln")
    assert goal(gm) == "Nuln"
    gm.click("Undo")
    assert goal(gm) == "Altdorf"


@pytest.mark.parametrize(
    "change",
    [
        progress.travel,
        lambda tx: leg_editing.edit_leg(tx, 1, 0, miles=Fraction(95)),
        lambda tx: leg_editing.add_leg(tx, 1),
        lambda tx: events.put_event(tx, Event(0, "Ambush", point=Point(tx.group(1).journey.legs[-1].end))),
    ],
)
def test_a_stray_click_spares_a_journey_begun_or_edited(gm, change):
    gm.window.controller.perform("Change", change)
    before = gm.campaign
    click(gm, "Nuln")
    assert gm.campaign is before
    assert "replaces the journey" in gm.labels()
    gm.click("Redirect here")
    assert goal(gm) == "Nuln"


def test_a_party_with_no_place_is_given_one(start):
    user = start(starter.new("Fresh"))
    user.tab("Map")
    click(user, "Nuln")
    assert "First say where the party is" in user.labels()
    user.click("The party is here")
    click(user, "Altdorf")
    assert user.campaign.groups[0].journey.legs[0].start == place(user, "Nuln").id


def test_dragging_pans_and_the_wheel_zooms_about_the_pointer(gm):
    before, was, chart = gm.campaign, spot(gm, "Nuln"), gm.find("Map")
    drag(gm, was, was + QPoint(40, -30))
    at, scale = spot(gm, "Nuln"), chart.scale
    assert (at - was - QPoint(40, -30)).manhattanLength() <= 2
    turn = QPointF(at), QPointF(at), QPoint(), QPoint(0, 120), Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False
    QApplication.sendEvent(chart, QWheelEvent(*turn))
    assert chart.scale > scale
    assert (spot(gm, "Nuln") - at).manhattanLength() <= 2
    assert gm.campaign is before


def test_a_place_is_added_named_moved_joined_and_removed(gm):
    before = gm.campaign.gazetteer
    gm.click("Add")
    click(gm, QPoint(40, 40))
    gm.type("<b>Hans</b> & Söhne")
    name = "<b>Hans</b> & Söhne"
    gm.click("Edit")
    drag(gm, QPoint(40, 40), QPoint(70, 90))
    assert (spot(gm, name) - QPoint(70, 90)).manhattanLength() <= 1
    gm.click("Join")
    drag(gm, spot(gm, name), spot(gm, "Nuln"))
    gm.press("Return")
    assert "Miles must be a number" in gm.labels()
    gm.fill("Miles", "12,5", finish=True)
    link = gm.campaign.gazetteer.links[-1]
    assert (link.a, link.b, link.miles) == (place(gm, name).id, place(gm, "Nuln").id, Fraction(25, 2))
    click(gm, name)
    gm.click("Remove place")
    assert gm.campaign.gazetteer == before


def test_every_field_of_a_link_can_be_edited(gm):
    gm.click("Party")
    click(gm, (spot(gm, "Bögenhafen") + spot(gm, "Altdorf")) / 2)
    index = gm.find("Map").chosen.link
    gm.choose("Kind of link", "River")
    assert gm.find("Message").text() == "A link of that kind joins those two places already."
    gm.choose("Kind of link", "Trail")
    gm.fill("Miles of link", "123")
    gm.click("Hampered")
    gm.fill("Link from", "nuln", finish=True)
    gm.fill("Link to", "helmgart", finish=True)
    link = gm.campaign.gazetteer.links[index]
    assert (link.kind, link.miles, link.hampered) == ("trail", 123, True)
    assert (link.a, link.b) == (place(gm, "Nuln").id, place(gm, "Helmgart").id)
    gm.click("Remove link")
    assert link not in gm.campaign.gazetteer.links


def test_undoing_the_chosen_place_away_lets_go_of_it(gm):
    gm.click("Add")
    click(gm, QPoint(40, 40))
    gm.click("Undo")
    with pytest.raises(LookupError):
        gm.find("Place name")


def test_the_keyboard_finds_chooses_and_moves(gm):
    gm.fill("Find a place", "nul", finish=True)
    gm.click("Go")
    for keys in ("+", "Left", "Right", "Return"):
        gm.press(keys)
    assert goal(gm) == "Nuln"
    was = place(gm, "Nuln")
    gm.click("Edit")
    gm.press("Shift+Up")
    assert place(gm, "Nuln").north > was.north


def test_names_never_overlap_at_any_zoom(start):
    dice = random.Random(1)
    places = tuple(Place(n, f"Dorf {n}", dice.uniform(0, 900), dice.uniform(0, 500)) for n in range(1, 401))
    user = start(replace(starter.new("Crowded"), gazetteer=Gazetteer(places)))
    user.tab("Map")
    chart = user.find("Map")
    for _ in range(6):
        for keys in ("+", "Left", "Down"):
            QTest.keySequence(chart, keys)
            chart.repaint()
            assert chart.labels
            assert not any(a.area.intersects(b.area) for a, b in combinations(chart.labels, 2))


def test_a_scaled_picture_suggests_miles(gm, offer):
    offer()
    gm.menu("Picture", "Lay a picture")
    click(gm, "Altdorf")
    click(gm, "Nuln")
    gm.fill("Miles", "100", finish=True)
    ends = [geometry.point(place(gm, name)) for name in ("Altdorf", "Nuln")]
    assert math.dist(*ends) == pytest.approx(100, abs=3)
    gm.click("Join")
    click(gm, "Altdorf")
    click(gm, "Nuln")
    assert gm.find("Miles").text() == str(round(math.dist(*ends)))


def test_the_picture_slides_under_the_places(gm, offer):
    offer()
    gm.menu("Picture", "Lay a picture")
    before = gm.campaign.gazetteer
    gm.menu("Picture", "Move it")
    drag(gm, QPoint(100, 100), QPoint(150, 100))
    after = gm.campaign.gazetteer
    assert after.picture.east == pytest.approx(before.picture.east + 50 / gm.find("Map").scale)
    assert after.places == before.places


def test_a_lost_picture_is_a_note_and_is_found_again(start, offer, tmp_path):
    lost = MapPicture(str(tmp_path / "gone.png"), -5, 7, 2.0, scaled=True)
    user = start(act(starter.sick_party(1), map_picture.set_picture, lost))
    user.tab("Map")
    assert "“gone.png” is no longer where it was" in user.labels()
    path = offer()
    user.click("Find the picture…")
    assert user.campaign.gazetteer.picture == replace(lost, path=str(path))
    assert user.find("Map").picture
    user.press("F9")
    assert not user.find("Map").picture


@pytest.mark.parametrize(("limit", "words"), [("IMAGE_BYTES", "too large"), ("IMAGE_PIXELS", "400 × 200"), ("", "PNG")])
def test_an_unfit_picture_is_refused(gm, offer, monkeypatch, limit, words):
    path = offer()
    if limit:
        monkeypatch.setattr(limits, limit, 100)
    else:
        path.write_text("not a picture")
    gm.menu("Picture", "Lay a picture")
    assert words in gm.find("Message").text()
    assert not gm.campaign.gazetteer.picture


def test_an_empty_map_says_what_to_do(start):
    user = start(replace(starter.new("Blank"), gazetteer=Gazetteer()), size=(1280, 640))
    user.tab("Map")
    assert "The map is empty" in user.labels()
    assert user.window.size().toTuple() == (1280, 640)
