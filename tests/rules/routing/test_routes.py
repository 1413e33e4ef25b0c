"""The gazetteer, routes through it, and the ways to go."""

import math
from fractions import Fraction as F
from itertools import permutations

import networkx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.playing import act, campaign_of, first, infected, person, place, stops, travelling
from tracker import starter
from tracker.model.base import UserError
from tracker.model.definitions import Transport
from tracker.model.journey import Leg
from tracker.model.places import Gazetteer, Link, MapPicture, Place
from tracker.rules import clock, house_rules
from tracker.rules.map import gazetteer, map_picture, places
from tracker.rules.routing import rerouting, routes
from tracker.rules.routing.routes import Approach
from tracker.rules.travel import forecast, leg_editing, legs, planning, progress, ways
from tracker.text import situation
from tracker.text.travel import journeys

BOAT = 5
ALTDORF, BOGENHAFEN, CARROBURG, HELMGART, UBERSREIK = map(
    place, ("Altdorf", "bogenhafen", "Carroburg", "Helmgart", "Ubersreik")
)


def bound_for(*goals, campaign=None):
    return act(act(campaign or campaign_of(person()), planning.locate, BOGENHAFEN), planning.route, stops(*goals))


def ahead(campaign):
    return [(journeys.leg_title(campaign, leg), leg.miles) for leg in legs.split(campaign.groups[0].journey)[1]]


def assert_agrees_with_networkx(world, means):
    def cost(going, miles):
        return getattr(means, going) * miles

    graph = networkx.MultiGraph()
    graph.add_nodes_from(place.id for place in world.places)
    for link in world.links:
        afloat = link.kind in ("river", "sea")
        if weight := cost(link.kind if afloat else "hampered" if link.hampered else "standard", link.miles):
            graph.add_edge(link.a, link.b, weight=weight)
    best = dict(networkx.all_pairs_dijkstra_path_length(graph))
    for start, goal in permutations(graph, 2):
        if goal in best[start]:
            way = routes.between(world, [Approach(start)], [Approach(goal)], means)
            assert sum(cost(leg.going, leg.miles) for leg in way) == best[start][goal]
            assert [start, *(leg.end for leg in way)] == [*(leg.start for leg in way), goal]
        else:
            with pytest.raises(UserError, match="No road"):
                routes.between(world, [Approach(start)], [Approach(goal)], means)


def test_every_shortest_road_in_the_empire_agrees_with_networkx():
    assert_agrees_with_networkx(starter.empire(), routes.SHORTEST)


ends = st.integers(1, 6)
links = st.builds(
    Link, ends, ends, st.sampled_from(["road", "trail", "river", "sea"]), st.integers(1, 99).map(F), st.booleans()
)


@settings(max_examples=30)
@given(
    st.lists(links.filter(lambda link: link.a != link.b), min_size=4, max_size=14, unique_by=lambda link: link.key),
    st.sampled_from([routes.SHORTEST, routes.Means(1, 2), routes.Means(river=1), routes.Means(2, 4, 1, 3)]),
)
def test_any_gazetteer_agrees_with_networkx(links, means):
    assert_agrees_with_networkx(Gazetteer(tuple(Place(n, f"Place {n}") for n in range(1, 7)), tuple(links)), means)


def test_stops_on_the_way():
    campaign = bound_for(HELMGART, ALTDORF)
    assert ahead(campaign) == [("To Helmgart", 75), ("To Bögenhafen", 75), ("To Altdorf", 90)]
    assert list(rerouting.stops_ahead(campaign.groups[0])) == stops(HELMGART, ALTDORF)
    for halt in ("Helmgart", "Altdorf"):
        campaign = act(campaign, clock.advance, 99)
        assert situation.place(*first(campaign)) == halt


@pytest.mark.parametrize(
    ("goals", "cause"), [([BOGENHAFEN], "two different places"), ([], "where the group is going"), ([999], "no longer")]
)
def test_destinations_that_are_refused(goals, cause):
    with pytest.raises(UserError, match=cause):
        bound_for(*goals)


def test_a_misspelt_place_gets_a_suggestion():
    with pytest.raises(UserError, match="Did you mean Altdorf"):
        places.find(starter.empire(), "Altdrof")


def test_an_island_needs_a_boat():
    campaign = act(campaign_of(person()), gazetteer.add_place, "Isle", 0.0, 0.0)
    isle = campaign.gazetteer.places[-1].id
    with pytest.raises(UserError, match="No road is known from Bögenhafen to Isle"):
        bound_for(isle, campaign=campaign)
    campaign = act(
        act(campaign, gazetteer.put_link, Link(BOGENHAFEN, isle, "river", F(9))), planning.locate, BOGENHAFEN
    )
    assert [leg.by for leg in act(campaign, planning.route, stops(isle)).groups[0].journey.legs] == [BOAT]
    campaign = act(campaign, house_rules.put_transport, Transport(BOAT, "River boat", "boat", F(4), available=False))
    with pytest.raises(UserError, match="needs a boat"):
        act(campaign, planning.route, stops(isle))
    assert [leg.by for leg in act(campaign, planning.route, stops(isle), BOAT).groups[0].journey.legs] == [BOAT]


def test_redirecting_in_the_middle_of_a_leg_goes_on_or_turns_back():
    camp = act(bound_for(ALTDORF), clock.next_day)
    assert situation.place(*first(camp)) == "near Havelfurt, Reikland"
    assert ahead(act(camp, planning.route, stops(CARROBURG))) == [("To Altdorf", 62), ("To Carroburg", 90)]
    back = act(camp, planning.route, stops(HELMGART))
    assert ahead(back) == [("To Bögenhafen", 28), ("To Helmgart", 75)]
    assert ahead(act(act(back, progress.travel, F(2)), planning.route, stops(ALTDORF))) == [("To Altdorf", 69)]
    assert ahead(act(act(camp, planning.abandon), planning.route, stops(ALTDORF))) == [("To Altdorf", 62)]


def test_putting_the_party_elsewhere_plans_afresh_from_there():
    campaign = act(bound_for(ALTDORF, CARROBURG, ALTDORF), planning.adjust, hours=F(10), rest_days=2)
    campaign = act(campaign, planning.locate, CARROBURG)
    assert (ahead(campaign), campaign.groups[0].journey.hours, campaign.groups[0].journey.rest_days) == (
        [("To Altdorf", 90)],
        10,
        2,
    )
    assert act(campaign, planning.locate, ALTDORF).groups[0].journey is None


def test_a_journey_outlives_a_removed_place():
    campaign = act(act(bound_for(ALTDORF), clock.next_day), gazetteer.remove_place, ALTDORF)
    assert (ahead(campaign), forecast.itinerary(*first(campaign)).nights) == ([("", 62)], 2)


def test_a_scaled_picture_suggests_miles():
    campaign = act(campaign_of(), map_picture.set_picture, MapPicture("map.png", 0.0, 0.0, 1.0))
    assert map_picture.suggested_miles(campaign.gazetteer, ALTDORF, BOGENHAFEN) is None
    world = act(campaign, map_picture.scale_picture, (10.0, 0.0), (13.0, 4.0), F(10)).gazetteer
    assert world.picture == MapPicture("map.png", -10.0, 0.0, 2.0, scaled=True)
    ends = [(each.east, each.north) for each in world.places if each.id in (ALTDORF, BOGENHAFEN)]
    assert map_picture.suggested_miles(world, ALTDORF, BOGENHAFEN) == round(math.dist(*ends))


def named_ways(campaign):
    """The current plan is under the empty name."""
    found = ways.compare(*first(campaign))
    return {"" if way.kind == "current" else journeys.way_name(*first(campaign), way): way for way in found}


def compared(campaign):
    """Each way's miles and nights."""
    return {
        name: (legs.length(way.journey), forecast.nights_to_go(campaign, way.applied(campaign.groups[0])))
        for name, way in named_ways(campaign).items()
    }


def adopted(campaign, name):
    return act(campaign, ways.adopt, named_ways(campaign)[name])


def test_the_ways_for_a_party_with_a_cough():
    campaign = infected(campaign_of(person(), person("Durak", M=3)), 2, "Weevil Cough")
    campaign = act(campaign, house_rules.put_transport, Transport(4, "Coach", "vehicle", F(5), available=True))
    start = bound_for(ALTDORF, campaign=campaign)
    assert compared(start) == {
        "": (90, 6),
        "Pushing on, 12 h a day": (90, 5),
        "Rest 3 days first": (90, 7),
        "Carry Durak": (90, 5),
        "Coach": (90, 2),
        "River boat": (135, 4),
        "Quickest: Coach, 12 h a day": (90, 1),
    }
    for name, (_, nights) in compared(start).items():
        end = act(adopted(start, name), clock.advance, 99)
        assert (situation.place(*first(end)), end.day) == ("Altdorf", start.day + nights)


def test_ways_that_would_change_nothing_are_left_out():
    assert list(compared(travelling(campaign_of(person()), 100, hours=F(12)))) == [""]
    assert ways.compare(*first(campaign_of(person()))) == []


def test_a_boat_takes_only_the_river_legs_of_the_gms_own_journey():
    campaign = travelling(campaign_of(person()), 14, Leg("The Reik", F(16), "river"))
    assert (compared(campaign)[""], compared(campaign)["River boat"]) == ((30, None), (30, 0))


def test_a_party_in_mid_river_keeps_its_boat_as_far_as_a_landing():
    afloat = act(adopted(bound_for(ALTDORF), "River boat"), clock.next_day)
    way = legs.split(act(afloat, planning.route, stops(HELMGART)).groups[0].journey)[1]
    assert [(leg.miles, leg.by) for leg in way] == [(29, BOAT), (73, 0)]


def test_a_longer_road_is_offered_when_it_beats_the_hampered_trail():
    campaign = act(campaign_of(person()), gazetteer.put_link, Link(BOGENHAFEN, ALTDORF, "trail", F(80), hampered=True))
    found = compared(bound_for(ALTDORF, campaign=campaign))
    assert (found[""], found["On foot"]) == ((80, 5), (90, 3))


def with_coach(campaign):
    return act(campaign, house_rules.put_transport, Transport(4, "Coach", "vehicle", F(5), available=True))


def test_another_means_keeps_the_gms_changes_to_a_leg():
    campaign = with_coach(act(bound_for(ALTDORF), leg_editing.edit_leg, 0, miles=F(120), percent_off=F(50)))
    assert compared(campaign)["Coach"] == (120, 5)
    assert "On foot" not in compared(campaign)


@pytest.mark.parametrize("goals", [(HELMGART, BOGENHAFEN, HELMGART), (HELMGART, UBERSREIK)])
def test_a_tour_that_uses_a_link_again_keeps_its_length(goals):
    camp = with_coach(act(bound_for(*goals), clock.next_day))
    by_coach = adopted(camp, "Coach")
    assert legs.length(by_coach.groups[0].journey) == legs.length(camp.groups[0].journey)
    assert situation.place(*first(by_coach)) == "Wheburg"


def test_the_boat_is_still_offered_after_a_day_on_the_road_from_the_landing_that_arrives_first():
    campaign = act(starter.sick_party(seed=1), clock.next_day)
    by_boat = adopted(campaign, "River boat")
    assert ahead(by_boat) == [("To Bruckthin", 58), ("To Altdorf", 33)]
    assert [leg.by for leg in legs.ahead(by_boat.groups[0].journey)] == [0, BOAT]
    assert forecast.nights_to_go(*first(by_boat)) == 5
