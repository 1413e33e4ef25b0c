"""The map's search, secrets, links and groups, and what it draws of the road."""

import math
from fractions import Fraction

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint

from tests.support.playing import act, arrived, campaign_of, person, place
from tests.ui.map.test_map import click, spot
from tracker.mapping import geometry, overlay
from tracker.model.events import Event
from tracker.model.journey import Position
from tracker.model.places import Gazetteer, Place, Point
from tracker.rules import clock, house_rules
from tracker.rules.characters import groups
from tracker.rules.map import gazetteer, places, wayside
from tracker.rules.routing.rerouting import Stop
from tracker.rules.story import events
from tracker.rules.travel import leg_editing, legs, planning, ways


def at(name, campaign=None):
    return Position(place(name, campaign))


def in_altdorf():
    return act(campaign_of(person(M=4), date="1 Nachexen 2522"), planning.locate, place("Altdorf"))


def bound_for(name):
    return act(in_altdorf(), planning.head_for, at(name))


@pytest.fixture
def on_map(start):
    def on_map(campaign):
        user = start(campaign)
        user.tab("Map")
        return user

    return on_map


def find(user, name):
    user.fill("Find a place", name, finish=True)


def journey(user):
    return user.campaign.groups[0].journey


def test_the_search_adds_a_place_from_the_index_whose_estimate_is_then_corrected(on_map):
    gm = on_map(act(in_altdorf(), planning.locate, place("Middenheim")))
    find(gm, "unterga")
    assert places.find(gm.campaign.gazetteer, "Untergard").private
    gm.click("Travel here")
    gm.menu("Links", "Road to Middenheim, 95 miles, estimated")
    gm.fill("Miles of link", "110", finish=True)
    assert (legs.length(journey(gm)), gm.campaign.gazetteer.links[-1].estimate) == (110, False)
    gm.click("Undo")
    gm.click("Confirm")
    assert (legs.length(journey(gm)), gm.campaign.gazetteer.links[-1].estimate) == (95, False)


def test_an_unknown_name_changes_nothing_and_says_how_to_make_it(on_map):
    gm = on_map(in_altdorf())
    before = gm.campaign
    find(gm, "Qqqx")
    assert "press Add" in gm.find("Message").text() and gm.campaign is before


def test_a_place_has_a_region_and_notes_which_hidden_secrets_cannot_overwrite(on_map):
    gm = on_map(in_altdorf())
    find(gm, "Nuln")
    gm.fill("Region", "Wissenland", finish=True)
    gm.click("Notes, people and leads…")
    gm.fill("Notes on the place", "The cult meets here")
    gm.press("F9")
    for name in ("Notes on the place", "Notes, people and leads…"):
        with pytest.raises(LookupError):
            gm.find(name)
    assert not gm.find("Remove place").isEnabled()
    gm.fill("Place name", "New Nuln", finish=True)
    nuln = places.find(gm.campaign.gazetteer, "New Nuln")
    assert (nuln.region, nuln.notes) == ("Wissenland", "The cult meets here")


def test_places_are_hidden_and_shown_one_or_many_at_a_time(on_map):
    def known():
        return {each.name for each in gm.campaign.gazetteer.places if not each.private}

    gm = on_map(in_altdorf())
    everywhere = known()
    gm.menu("Map", "What the Players Know", "Hide every unvisited")
    assert known() == {"Altdorf"}
    find(gm, "Nuln")
    gm.click("The players know of it")
    assert known() == {"Altdorf", "Nuln"}
    gm.menu("Many", "Show the players the places in sight")
    assert {"Altdorf", "Nuln"} < known() < everywhere
    gm.menu("Many", "Show the players every place")
    assert known() == everywhere


def test_while_secrets_are_hidden_the_link_on_show_is_the_one_edited(on_map):
    campaign = in_altdorf()
    campaign = act(campaign, gazetteer.edit_place, place("Marienburg"), private=True)
    hidden_first = sorted(campaign.gazetteer.links, key=lambda link: place("Marienburg") not in (link.a, link.b))
    gm = on_map(act(campaign, gazetteer.change, links=tuple(hidden_first)))
    gm.press("F9")
    find(gm, "Delberz")
    gm.menu("Links", "Road to Middenheim")
    gm.fill("Miles of link", "777", finish=True)
    [link] = (link for link in gm.campaign.gazetteer.links if link.miles == 777)
    assert {link.a, link.b} == {place("Delberz"), place("Middenheim")}


def test_a_place_added_while_secrets_are_hidden_can_be_named(on_map):
    gm = on_map(in_altdorf())
    gm.press("F9")
    gm.menu("Map", "Add a Place")
    click(gm, QPoint(40, 40))
    gm.type("The inn")
    assert [each.name for each in gm.campaign.gazetteer.places[:-1]] == [p.name for p in in_altdorf().gazetteer.places]
    assert gm.campaign.gazetteer.places[-1].name == "The inn"


def test_a_river_is_turned_round_and_becomes_a_seaway(on_map):
    gm = on_map(in_altdorf())
    find(gm, "Nuln")
    gm.menu("Links", "River to Kemperbad")
    index = gm.find("Map").chosen.link
    gm.choose("Current", "Flows to Nuln")
    assert gm.campaign.gazetteer.links[index].downstream == place("Nuln")
    gm.choose("Kind of link", "Sea")
    assert (gm.campaign.gazetteer.links[index].kind, gm.campaign.gazetteer.links[index].downstream) == ("sea", 0)


@pytest.mark.parametrize(("lower", "lower_after"), [("Kemperbad", "Middenheim"), ("Nuln", "Nuln")])
def test_a_river_keeps_its_direction_when_an_end_is_changed(on_map, lower, lower_after):
    gm = on_map(in_altdorf())
    find(gm, "Nuln")
    gm.menu("Links", "River to Kemperbad")
    index = gm.find("Map").chosen.link
    gm.choose("Current", f"Flows to {lower}")
    gm.fill("Link from" if gm.campaign.gazetteer.links[index].a == place("Kemperbad") else "Link to", "Middenheim")
    link = gm.campaign.gazetteer.links[index]
    assert ({link.a, link.b}, link.downstream) == ({place("Nuln"), place("Middenheim")}, place(lower_after))


def test_a_place_with_no_road_asks_for_its_miles_but_not_on_a_mere_click(on_map):
    gm = on_map(act(in_altdorf(), gazetteer.add_place, "The tower", 40, 40))
    click(gm, "The tower")
    assert not gm.dialog and "Travel here" in gm.find("Message").text()
    gm.click("Travel here")
    gm.fill("Miles", "12", finish=True)
    assert legs.length(journey(gm)) == 12


def test_redirecting_keeps_the_stops_and_the_means(on_map):
    campaign = in_altdorf()
    coach = next(each.id for each in campaign.rules.transports if each.name == "Coach")
    gm = on_map(act(campaign, planning.route, [Stop(at("Delberz"), 2), Stop(at("Middenheim"))], coach))
    gm.click("All")
    before = gm.campaign
    click(gm, "Nuln")
    assert gm.campaign is before
    gm.menu("Map", "The Chosen Place", "Redirect here")
    assert [(leg.end, leg.stay) for leg in journey(gm).legs if leg.stop] == [(place("Delberz"), 2)]
    assert {leg.by for leg in journey(gm).legs} == {coach} and journey(gm).legs[-1].end == place("Nuln")


def test_the_trail_and_a_places_visits_outlast_the_journey(on_map):
    campaign = bound_for("Middenheim")
    while campaign.groups[0].journey:
        campaign = act(campaign, clock.next_day)
    gm = on_map(campaign)
    ends = {end for course in gm.find("Map").overlay.trail for end in course.way[:2]}
    known = places.by_id(campaign.gazetteer)
    assert ends == {geometry.point(known[place(name)]) for name in ("Altdorf", "Delberz", "Middenheim")}
    find(gm, "Delberz")
    assert "The party: passed on 8 Nachexen 2522." in gm.labels()


def test_the_trail_of_a_trip_by_river_follows_the_river_beside_the_road(on_map):
    campaign = bound_for("Nuln")
    boat = next(each for each in campaign.rules.transports if each.kind == "boat")
    campaign = act(campaign, house_rules.put_transport, replace(boat, available=True))
    way = next(way for way in ways.compare(campaign, campaign.groups[0]) if way.transport == boat.id)
    campaign = arrived(act(campaign, ways.adopt, way))
    gm = on_map(act(campaign, planning.head_for, at("Altdorf")))
    assert {course.way.kind for course in gm.find("Map").overlay.trail} == {"river"}
    gm = on_map(arrived(gm.campaign))
    assert {course.way.kind for course in gm.find("Map").overlay.trail} == {"river", "road"}


@pytest.mark.parametrize("add", [leg_editing.detour, lambda tx, group_id: leg_editing.add_leg(tx, group_id, index=1)])
def test_a_typed_leg_with_no_named_end_is_drawn_and_the_party_is_on_it(add):
    campaign = act(bound_for("Middenheim"), clock.next_day)
    campaign = act(campaign, add)
    points = []
    while campaign.groups[0].journey:
        shown = overlay.build(campaign, campaign.groups[0])
        assert shown.routes[0].typed
        points.append(shown.groups[0].at)
        campaign = act(campaign, clock.next_day)
    assert len(set(points)) == len(points) > 10


def test_a_detour_leaves_from_where_the_party_stands():
    campaign = act(bound_for("Middenheim"), clock.next_day)
    here = overlay.build(campaign, campaign.groups[0]).groups[0].at
    campaign = act(campaign, leg_editing.detour)
    way = overlay.build(campaign, campaign.groups[0]).routes[0].typed[0].way
    assert way.start == pytest.approx(here)
    assert math.dist(way.start, way.end) == pytest.approx(float(leg_editing.DETOUR_MILES))


def test_groups_events_and_meetings_are_shown_but_secret_ones_not_to_the_players(on_map):
    campaign = act(bound_for("Middenheim"), groups.add_unnamed, "Assassin", place("Middenheim"))
    campaign = act(campaign, planning.head_for, at("Altdorf"), group=campaign.groups[1].id)
    ground = campaign.groups[0].journey.legs[0].ground
    gm = on_map(act(campaign, events.put_event, Event(0, "Ambush", point=Point(0, ground, Fraction(1, 4)))))
    view = gm.find("Map")
    view.repaint()
    assert {"The party", "Assassin", "Ambush"} <= {label.text for label in view.labels}
    assert "will meet" in gm.reads("Map")
    assert "Assassin: Middenheim" in view.explain(spot(gm, "Middenheim").toPointF())
    gm.press("F9")
    assert not view.overlay.pins and [group.label for group in view.overlay.groups] == [""]
    assert "Assassin" not in gm.reads("Map")


@pytest.mark.parametrize("back", ["Esc", "F11", "Ctrl+1"])
def test_the_map_fills_the_window_and_returns(on_map, back):
    gm = on_map(bound_for("Nuln"))
    view = gm.find("Map")
    size = view.size()
    gm.click("Fill the window")
    assert view.width() > 1000 and view.height() > 500
    gm.press(back)
    assert gm.workspace.roster.isVisible()
    gm.tab("Map")
    assert view.size() == size


def test_a_large_map_opens_on_the_partys_surroundings(on_map):
    grid = tuple(Place(n + 1, f"Dorf {n}", n % 40 * 30, n // 40 * 30) for n in range(1600))
    gm = on_map(act(replace(campaign_of(person()), gazetteer=Gazetteer(grid)), planning.locate, 821))
    in_sight = gm.find("Map").places_in_sight()
    assert 821 in in_sight and len(in_sight) < 400


@pytest.mark.parametrize(("goal", "words"), [("Middenheim", "on the players’ route"), ("Nuln", "do not know of it")])
def test_the_search_says_whether_the_players_know_a_wayside_place(on_map, goal, words):
    user, said = on_map(bound_for(goal)), []
    user.window.controller.said.connect(said.append)
    user.fill("Find a place", "The Forest Hearth", finish=True)
    assert words in said[-1]


@pytest.mark.parametrize("name", ["Altdorf", "Kutenholz"])
def test_a_place_in_another_region_is_still_the_one_on_the_old_worlds_roads(on_map, name):
    gm = on_map(bound_for("Middenheim"))

    def on_the_way():
        return [each.id for _, each in wayside.along(gm.campaign.gazetteer, journey(gm).legs)]

    before = on_the_way()
    find(gm, name)
    gm.fill("Region", "Crown lands", finish=True)
    assert places.find(gm.campaign.gazetteer, name).region == "Crown lands"
    assert on_the_way() == before != []
    assert len([each for each in places.suggest(gm.campaign.gazetteer, name) if each.label.startswith(name)]) == 1
