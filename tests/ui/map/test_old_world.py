"""The map of the Old World: when it is drawn, what is on it, and what the players' map keeps from them."""

import json
import lzma
import math
import os
import random
import subprocess
import sys
from fractions import Fraction
from itertools import combinations, pairwise

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from tests.support.locations import ROOT
from tests.support.on_screen import painted_by
from tests.support.playing import act, place
from tests.ui.map.test_map import click, drag, goal, offer  # noqa: F401
from tests.ui.map.test_map_road import bound_for, find, in_altdorf, on_map  # noqa: F401
from tracker import starter
from tracker.mapping import geometry, paper
from tracker.mapping.scene import scene_of
from tracker.model.events import Event
from tracker.model.journey import Position
from tracker.model.places import Gazetteer, Link, Place, Point
from tracker.rules import clock, secrets
from tracker.rules.map import atlas, gazetteer, map_editing, old_world, places, wayside
from tracker.rules.story import events
from tracker.rules.travel import planning
from tracker.storage import codec
from tracker.ui.binding import dialog
from tracker.ui.map.view import MapView
from tracker.ui.players.board import Board
from tracker.ui.widgets import theme

# ruff: noqa: F811
ZOOMS = (0.27, 0.7, 1.6, 3.6, 8)


def names(view):
    view.repaint()
    return {label.text for label in view.labels}


def look(user, x, y, scale):
    view = user.find("Map")
    view.look_at(QPointF(x, y), scale)
    view.repaint()
    return view


def label_of(view, name):
    return next(label for label in view.labels if label.text == name)


def shown(campaign):
    return old_world.is_shown(campaign.gazetteer)


def schematic():
    campaign = bound_for("Middenheim")
    moved = tuple(replace(p, east=p.east * 1.2, north=p.north * 0.8) for p in campaign.gazetteer.places)
    return act(campaign, gazetteer.change, places=moved)


def test_more_of_the_index_appears_closer_in_and_no_names_overlap(on_map):
    gm, kinds = on_map(bound_for("Middenheim")), []
    for scale in ZOOMS:
        view = look(gm, -40, 40, scale)
        kinds.append({label.site.kind for label in view.labels if label.site and not label.site.place})
        for _ in range(4):
            view.pan(QPointF(70, -45))
            view.repaint()
            assert not any(a.area.intersects(b.area) for a, b in combinations(view.labels, 2))
            assert len({label.site for label in view.labels if label.site}) == sum(bool(e.site) for e in view.labels)
    assert kinds[0] <= {"city"} and "town" in kinds[2] and "village" not in kinds[2] and len(kinds[4]) > 2
    assert {"Talabecland", "The Drakwald"} <= names(look(gm, 150, -30, 0.9))


def test_a_click_on_a_place_of_the_index_goes_there_in_one_step(on_map):
    gm = on_map(in_altdorf())
    before = gm.campaign
    for name in ("Grosslin", "Blutroch"):
        view = look(gm, -40, 50, 8)
        click(gm, label_of(view, name).area.center())
        assert goal(gm) == name == gm.find("Place name").text()
        gm.click("Undo")
        assert gm.campaign == before


def test_in_mid_journey_a_click_copies_nothing_until_the_gm_redirects(on_map):
    gm = on_map(act(bound_for("Middenheim"), clock.next_day))
    before = gm.campaign
    click(gm, label_of(look(gm, -40, 50, 8), "Grosslin").area.center())
    assert gm.campaign is before and "town · Reikland" in gm.labels()
    gm.click("Redirect here")
    assert goal(gm) == "Grosslin"


def test_a_place_of_the_index_is_added_for_its_notes_and_then_drawn_once(on_map):
    gm = on_map(in_altdorf())
    gm.click("Edit")
    view = look(gm, -40, 50, 8)
    click(gm, label_of(view, "Blutroch").area.center())
    gm.click("Add to my map")
    gm.fill("Place name", "Redrock", finish=True)
    assert "Redrock" in names(view) and "Blutroch" not in names(view)


def test_a_wayside_place_slides_along_its_road(on_map):
    inn = wayside.fixed_id("The War Mask")
    gm = on_map(act(act(in_altdorf(), gazetteer.join, inn), planning.head_for, Position(inn)))
    gm.click("Edit")
    view, [before] = look(gm, -60, 60, 8), wayside.points(gm.campaign.gazetteer, inn)
    start = view.to_screen(view.scene.land.sites[inn].at).toPoint()
    drag(gm, start, start + QPoint(60, -50))
    [after] = wayside.points(gm.campaign.gazetteer, inn)
    assert after.ground == before.ground and after.share < before.share
    assert goal(gm) == "The War Mask" and view.overlay.goal == view.scene.land.sites[inn].at
    assert geometry.course(view.scene.land.way(after.ground)).nearest(*view.scene.land.sites[inn].at)[0] < 0.01


def test_groups_camps_events_and_the_trail_lie_along_the_course():
    campaign = bound_for("Middenheim")
    ground = campaign.groups[0].journey.legs[0].ground
    campaign = act(
        act(campaign, clock.advance, 3), events.put_event, Event(0, "Toll", point=Point(0, ground, Fraction(2, 3)))
    )
    drawn = scene_of(secrets.View(campaign), None).overlay
    road = [c.line for c in atlas.outline().courses if c.kind == "road" and "Delberz" in (c.start, c.end)]
    spots = [pin.at for pin in (*drawn.groups, *drawn.camps, *drawn.pins)] + [site.at for site in drawn.wayside]
    spots += [at for course in (*drawn.behind, *drawn.routes[0].ahead) for at in course.outline]
    straight = [
        geometry.course(geometry.GroundLine((ax, -ay), (bx, -by), "road"))
        for line in road
        for (ax, ay), (bx, by) in pairwise(line)
    ]
    assert drawn.camps and drawn.pins and drawn.behind and drawn.wayside
    assert max(min(piece.nearest(*at)[0] for piece in straight) for at in spots) < 2


def test_moved_renamed_and_removed_towns_leave_the_old_world_and_its_courses():
    campaign = act(in_altdorf(), gazetteer.edit_place, place("Nuln"), east=200.0, north=-300.0)
    campaign = act(campaign, gazetteer.edit_place, place("Kemperbad"), name="Camperbath")
    campaign = act(campaign, gazetteer.remove_place, place("Praag"))
    land = geometry.land(campaign.gazetteer)
    assert land.old_world and land.sites[place("Kemperbad")].kind == "city"
    for link, course in zip(land.links, land.courses, strict=True):
        ends = [at for end in link.key[:2] for at in land.sites[end].at]
        assert [*course.points[0], *course.points[-1]] == pytest.approx(ends)
        assert all(course.may_cross(x - 0.1, y - 0.1, x + 0.1, y + 0.1) for x, y in course.points)
        assert course.way.shape or {link.a, link.b} != {place("Nuln"), place("Kemperbad")}


def test_another_world_shows_none_of_it_even_with_a_borrowed_name(on_map):
    own = tuple(Place(n, name, 40.0 * n - 40, 0) for n, name in enumerate(("Altdorf", "Bree", "Weathertop"), 1))
    world = Gazetteer(own, (Link(1, 2, "road", Fraction(40)),))
    gm = on_map(act(replace(starter.new("Elsewhere"), gazetteer=world), gazetteer.resolve, "Nuln"))
    for scale in ZOOMS:
        assert names(look(gm, 30, 0, scale)) <= {"Altdorf", "Bree", "Weathertop", "Nuln"}
    assert "Credits" not in gm.labels() and "schematic" not in gm.labels()


def test_a_picture_takes_its_place(on_map, offer):
    gm = on_map(in_altdorf())
    offer()
    gm.menu("Picture", "Lay a picture")
    assert names(look(gm, 0, 0, 3.6)) <= {each.name for each in gm.campaign.gazetteer.places}
    gm.menu("Picture", "Remove it")
    assert "Reikland" in names(look(gm, -40, 60, 2))


def test_a_schematic_map_moves_onto_the_old_world_when_asked(on_map):
    gm = on_map(act(schematic(), gazetteer.add_place, "The tower", 5, 5))
    before = gm.campaign
    assert not shown(before)
    gm.click("Show the Old World")
    assert shown(gm.campaign) and gm.campaign.gazetteer.places[:-1] == starter.empire().places
    assert geometry.point(places.find(gm.campaign.gazetteer, "The tower")) == (5, -5)
    assert (gm.campaign.groups, gm.campaign.gazetteer.links) == (before.groups, before.gazetteer.links)


def test_a_campaign_played_in_version_1_keeps_its_own_positions_until_then():
    played = json.loads(lzma.decompress((ROOT / "tests/samples/played-in-version-1.json.xz").read_bytes()))
    campaign = codec.decode(played[1]["file"].encode())
    assert not shown(campaign) and not shown(act(campaign, starter.add_missing_links))
    assert shown(act(campaign, old_world.align))


def test_the_players_keep_the_old_world_when_they_know_one_town():
    others = {each.id for each in starter.empire().places} - {place("Altdorf")}
    assert shown(secrets.for_players(act(in_altdorf(), map_editing.set_known, others, False)).campaign)


@pytest.mark.parametrize("fit", ["All", "Party", "by hand"])
def test_it_refits_when_it_fills_the_window(on_map, fit):
    gm = on_map(bound_for("Nuln"))
    view = look(gm, 0, 0, 2)
    if fit != "by hand":
        gm.click(fit)
    scale, middle = view.scale, view.in_sight.center()
    gm.press("F11")
    assert view.scale > 1.4 * scale and math.dist(view.in_sight.center().toTuple(), middle.toTuple()) < 3 / scale
    gm.press("F11")
    assert view.scale == pytest.approx(scale, rel=0.01)


def players_maps(campaign):
    """The players' window, their map at each zoom, and their map on paper."""
    view, board, chart = secrets.for_players(campaign), Board(), MapView()
    board.resize(960, 540)
    board.show_view(view, None)
    board.grab()
    found = [board.chart.grab().toImage()]
    chart.resize(420, 320)
    chart.show_campaign(view)
    chart.fit_all()
    found.append(chart.grab().toImage())
    for scale in ZOOMS[2:]:
        chart.look_at(QPointF(5, -50), scale)
        found.append(chart.grab().toImage())
    page, scene = QImage(420, 320, QImage.Format_RGB32), scene_of(view, None)
    page.fill(Qt.white)
    with QPainter(page) as painter:
        paper.paint(painter, QRectF(page.rect()), scene, scene.journey())
    return [*found, page]


@pytest.mark.parametrize("seed", range(3))
def test_the_players_map_is_the_same_with_and_without_a_private_place(demo, seed):
    dice = random.Random(seed)
    campaign = act(bound_for("Middenheim"), clock.advance, dice.randrange(1, 6))
    route = campaign.groups[0].journey.legs

    def add(tx, east, north, **more):
        number = gazetteer.add_place(tx, f"Lair {dice.random()}", east, north)
        gazetteer.edit_place(tx, number, **more)
        return number

    def hide_things(tx):
        far = add(tx, dice.uniform(2000, 3000), dice.uniform(-3000, 3000))
        gazetteer.put_link(tx, Link(far, place("Altdorf"), "road", Fraction(3000)))
        add(tx, dice.uniform(-20, 30), dice.uniform(30, 70))
        add(tx, 0, 50, on=(Point(0, route[0].ground, Fraction(dice.randrange(15, 45), 101)),))
        for name in ("Untergard", "Grosslin", "Hochloff"):
            gazetteer.resolve(tx, name)
        for _, each in dice.sample(wayside.along(tx.campaign.gazetteer, route), 8):
            gazetteer.edit_place(tx, each.id, notes="A cultist")

    with_them = act(campaign, hide_things)
    # Qt's very first drawing of a font differs by a shade from every later one.
    players_maps(campaign)
    assert players_maps(with_them) == players_maps(campaign)
    shared = act(with_them, map_editing.set_known, {each.id for each in with_them.gazetteer.places}, True)
    assert players_maps(shared)[1:4] != players_maps(campaign)[1:4]


def test_the_players_see_the_inns_on_their_way_but_no_other_place_of_the_index(on_map):
    gm = on_map(act(bound_for("Bögenhafen"), gazetteer.edit_place, place("Carroburg"), private=True))
    view = look(gm, -50, 35, 4.5)
    assert {"Blutroch", "Grosslin"} <= names(view)
    gm.press("F9")
    assert "Blutroch" in names(view) and "Grosslin" not in names(view)
    assert "Carroburg" not in names(look(gm, -70, -10, 4.5))


@pytest.mark.parametrize(("reader", "secret"), [("The players", False), ("The GM", True)])
def test_the_map_is_saved_as_a_pdf(on_map, tmp_path, monkeypatch, reader, secret):
    gm = on_map(act(bound_for("Bögenhafen"), gazetteer.add_place, "The lair", -20, -70))
    monkeypatch.setattr(dialog, "choose_file", lambda *_, **__: tmp_path / "map.pdf")
    gm.menu("Picture", "Print the map")
    gm.choose("For", reader)
    gm.choose("Part", "The party")
    written = painted_by(lambda: gm.click("Save PDF…"))
    assert (tmp_path / "map.pdf").read_bytes().startswith(b"%PDF")
    assert {"Altdorf", "Blutroch"} <= set(written) and ("The lair" in written) == secret


FIRST_FRAME = """
import os, sys
opened = []
sys.addaudithook(lambda event, arguments: event == "open" and opened.append(os.path.basename(str(arguments[0]))))
from tracker.ui.shell.app import start
window = start(["--demo"])
window.grab()
print({"outline.json", "landmarks.csv"} & set(opened) or "none")
from tracker.ui.commands import map_commands
map_commands.fit_all(window.controller)
window.grab()
print(opened.count("outline.json"), opened.count("landmarks.csv"), flush=True)
os._exit(0)
"""


def test_the_atlas_is_not_read_until_a_map_is_shown(tmp_path):
    env = os.environ | {"WFRP_TRACKER_HOME": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", FIRST_FRAME], env=env, cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert done.stdout.splitlines() == ["none", "1 1"]


@pytest.mark.parametrize("tab", ["Map", "Travel"])
def test_the_credits_follow_the_palette(demo, tab):
    demo.tab("Map")
    for scheme in ("Dark", "Light", "Dark"):
        demo.tab(tab)
        demo.menu("View", "Colours", scheme)
        demo.tab("Map")
        assert theme.colours["muted"].name() in demo.find("Credits").text()


LABELS = """
from PySide6.QtCore import QRectF
from tracker.mapping import area_names
area = QRectF(-3000, -3000, 6000, 6000)
names = [*area_names.provinces(area, 1), *area_names.provinces(area, 4)]
print(*(name.text for name in names), *(name.text for _, name in area_names.landmarks(area, 9)), sep="\\n")
"""


@pytest.mark.parametrize(
    ("code", "labels"),
    [
        ("pl", {"Góry Szare", "Morze Szponów", "Jałowa Kraina"}),
        ("fr", {"Montagnes Grises", "Mer des Griffes", "Tilée"}),
    ],
)
def test_provinces_and_landmarks_are_labelled_in_the_language(code, labels):
    environment = os.environ | {"LANGUAGE": code, "PYTHONIOENCODING": "utf-8"}
    drawn = set(
        subprocess.check_output(
            [sys.executable, "-c", LABELS], cwd=ROOT, env=environment, encoding="utf-8"
        ).splitlines()
    )
    assert labels | {"Reikland"} <= drawn
    assert not drawn & {"Grey Mountains", "Sea of Claws", "Wasteland", "Border Princes"}
