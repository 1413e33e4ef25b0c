"""Changing a plan on the way: new stops, the GM's own legs, estimates and namesakes."""

from fractions import Fraction as F
from itertools import permutations

import pytest

from tests.support.looking import story
from tests.support.playing import act, arrived, bound, campaign_of, first, infected, person, place, travelling
from tracker.input import route_fields
from tracker.model.base import UserError
from tracker.model.definitions import Transport
from tracker.model.journey import Leg
from tracker.rules import clock, house_rules, secrets
from tracker.rules.map import places
from tracker.rules.routing import estimates
from tracker.rules.travel import forecast, leg_editing, legs, planning, progress, ways
from tracker.text import situation
from tracker.text.travel import itinerary, journeys

COACH, BOAT = 4, 5


def walker():
    return campaign_of(person(), date="1 Nachexen 2522")


def journey(campaign):
    return campaign.groups[0].journey


def ahead(campaign):
    return [(journeys.leg_title(campaign, leg), leg.miles) for leg in legs.split(journey(campaign))[1]]


def known_to_players(campaign, name):
    return any(each.name == name for each in secrets.for_players(campaign).campaign.gazetteer.places)


@pytest.mark.parametrize(("by", "done"), [(COACH, 56), (BOAT, F("33.6"))])
@pytest.mark.parametrize(
    ("field", "text"),
    [(route_fields.set_goal, "Talabheim"), (route_fields.set_goal, "Kemperbad"), (route_fields.set_via, "Kemperbad")],
)
def test_a_new_to_or_via_keeps_the_means_the_percentage_off_and_the_miles_done(by, done, field, text):
    start = act(bound(walker(), "Altdorf", "Nuln", by=by), leg_editing.edit_leg, 0, percent_off=F(30))
    changed = act(act(start, clock.advance, 2), field, text)
    onward = legs.ahead(journey(changed))
    assert (journey(changed).done, onward[0].percent_off, {leg.by for leg in onward}) == (done, 30, {by})
    assert journey(changed).began == start.day


def test_a_new_to_keeps_each_legs_own_transport():
    start = act(bound(walker(), "Bögenhafen", "Middenheim", by=COACH), leg_editing.edit_leg, 0, by=0)
    assert [leg.by for leg in journey(act(start, route_fields.set_goal, "Hergig")).legs] == [0, COACH]


def test_dropping_a_via_drops_the_way_round_to_it():
    start = bound(walker(), "Altdorf", "Middenheim", "Carroburg: 2 nights, Delberz")
    assert (route_fields.via(*first(start)), legs.length(journey(start))) == ("Carroburg: 2 nights, Delberz", 500)
    assert legs.length(journey(act(start, route_fields.set_via, "Delberz"))) == 320


def test_via_takes_stays_and_names_with_commas():
    campaign = act(walker(), leg_editing.add_joined, "Hop, Skip and Jump", place("Delberz"), F(3))
    campaign = bound(campaign, "Altdorf", "Middenheim", "Carroburg:1,Altdorf,hop, skip and jump:2,Delberz (3 nights)")
    assert (
        route_fields.via(*first(campaign))
        == "Carroburg: 1 night, Altdorf, Hop, Skip and Jump: 2 nights, Delberz: 3 nights"
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Carroburg:1,3 Feathers", "Carroburg: 1 night, 3 Feathers"),
        ("Tower 12,3 Feathers:2,Tower 12", "Tower 12, 3 Feathers: 2 nights, Tower 12"),
        ("Tower 12(1 night),3 Feathers (2 nights)", "Tower 12: 1 night, 3 Feathers: 2 nights"),
    ],
)
def test_via_takes_names_that_start_or_end_with_a_number(typed, meant):
    campaign = walker()
    for name in ("3 Feathers", "Tower 12"):
        campaign = act(campaign, leg_editing.add_joined, name, place("Delberz"), F(3))
    assert route_fields.via(*first(bound(campaign, "Altdorf", "Middenheim", typed))) == meant


def test_a_stay_can_be_cut_short():
    staying = act(bound(walker(), "Altdorf", "Middenheim", "Delberz:3"), clock.advance, 30)
    assert forecast.arrival(*first(staying)) - staying.day == 7
    assert forecast.arrival(*first(act(staying, planning.leave_at_once))) - staying.day == 4


def test_a_detour_goes_out_halts_and_rejoins():
    camp = act(bound(walker(), "Altdorf", "Delberz"), clock.next_day)
    campaign = act(act(camp, leg_editing.detour), leg_editing.edit_leg, 1, miles=F(7))
    campaign = act(campaign, leg_editing.name_end, 1, "The Black Mill")
    assert ahead(campaign) == [("To The Black Mill", 7), ("", 7), ("To Delberz", 172)]
    assert journey(act(campaign, leg_editing.remove_leg, 2)) == journey(camp)
    assert act(campaign, leg_editing.remove_leg, 2).gazetteer == camp.gazetteer
    there = act(campaign, clock.next_day)
    assert (situation.place(*first(there)), there.hour) == ("The Black Mill", 2)
    assert legs.position(act(there, progress.travel, F(2)).groups[0]) == legs.position(camp.groups[0])
    assert ahead(act(there, route_fields.set_goal, "Carroburg"))[-1] == ("To Carroburg", 90)
    assert situation.place(*first(arrived(there))) == "Delberz"


def test_a_new_via_keeps_the_halt_of_a_detour_that_has_no_name():
    campaign = act(act(bound(walker(), "Altdorf", "Middenheim"), clock.next_day), leg_editing.detour)
    assert route_fields.via(*first(campaign)) == "mile 33"
    campaign = act(campaign, route_fields.set_via, "mile 33: 1 night, Delberz")
    assert (route_fields.via(*first(campaign)), legs.length(journey(campaign))) == ("mile 33: 1 night, Delberz", 330)


def test_a_leg_of_the_gms_own_names_its_end_only_on_arrival_and_keeps_the_position():
    start = act(travelling(act(walker(), planning.locate, place("Altdorf")), 60), leg_editing.name_end, 0, "Old Tower")
    camps = [itinerary.row(*first(start), day)[5] for day in range(3)]
    assert camps == ["28 miles past Altdorf", "56 miles past Altdorf", "Arrives in Old Tower"]
    onward = act(arrived(start), route_fields.set_goal, "Carroburg")
    assert (situation.place(*first(onward)), ahead(onward)) == ("Old Tower", [("To Altdorf", 60), ("To Carroburg", 90)])


def test_legs_are_inserted_and_reordered_on_the_road_ahead_only():
    start = act(bound(walker(), "Altdorf", "Middenheim"), clock.next_day)
    campaign = act(start, leg_editing.add_leg, Leg("Marsh", F(10), "hampered"), 1)
    assert ahead(campaign) == [("To Delberz", 172), ("Marsh", 10), ("To Middenheim", 120)]
    assert ahead(act(campaign, leg_editing.move_leg, 1, 1)) == [
        ("To Delberz", 172),
        ("To Middenheim", 120),
        ("Marsh", 10),
    ]
    assert ("Marsh", 10) in ahead(act(campaign, route_fields.set_goal, "Salzenmund"))
    assert arrived(campaign).day == forecast.arrival(*first(campaign))
    for action, arguments in ((leg_editing.move_leg, (1, -1)), (leg_editing.add_leg, (leg_editing.NEW_LEG, 0))):
        with pytest.raises(UserError, match="on the road ahead"):
            act(campaign, action, *arguments)
    with pytest.raises(UserError, match="Routed legs follow the map"):
        act(bound(walker(), "Altdorf", "Middenheim"), leg_editing.move_leg, 0, 1)


def named_legs(campaign):
    return ahead(campaign), journeys.estimates(campaign, journey(campaign))


@pytest.mark.parametrize(
    ("origin", "via", "goal"),
    [
        ("Untergard", "Middenheim", "Altdorf"),
        ("Untergard", "Grimmenhagen", "Middenheim"),
        ("Altdorf", "Weissbruck", "Bögenhafen"),
        ("Weissbruck", "Bögenhafen", "Helmgart"),
        ("Nuln", "Grünburg, Auerswald", "Weissbruck"),
    ],
)
def test_estimates_are_the_same_in_any_order_of_typing(origin, via, goal):
    expected = named_legs(bound(walker(), origin, goal, via))
    fields = (route_fields.set_origin, origin), (route_fields.set_goal, goal), (route_fields.set_via, via)
    for order in permutations(fields):
        campaign = bound(walker(), "Marienburg", "Talabheim")
        for field, text in order:
            campaign = act(campaign, field, text)
        assert named_legs(campaign) == expected
    campaign = act(act(walker(), route_fields.set_origin, origin), route_fields.set_goal, goal)
    assert named_legs(act(campaign, route_fields.set_via, via)) == expected


def test_an_estimate_is_no_short_cut_between_measured_places():
    campaign = bound(walker(), "Delberz", "Middenheim", "Untergard")
    assert len(journeys.estimates(campaign, journey(campaign))) == 2
    assert ahead(act(campaign, route_fields.set_via, "")) == [("To Middenheim", 120)]


def test_editing_an_estimate_measures_its_link_and_keeps_the_partys_share_of_the_way():
    campaign = act(bound(walker(), "Untergard", "Middenheim"), clock.next_day)
    assert named_legs(act(campaign, leg_editing.edit_leg, 0, miles=F(80))) == ([("To Middenheim", F(67 * 80, 95))], [])
    link = act(campaign, leg_editing.measure, journey(campaign).legs[0].ground, F(95)).gazetteer.links[-1]
    assert (link.miles, link.estimate) == (95, False)


def test_a_place_over_300_miles_from_any_other_needs_its_miles():
    with pytest.raises(estimates.MilesNeeded, match="Say how far it is"):
        bound(walker(), "Altdorf", "Magritta")
    campaign = act(walker(), leg_editing.add_joined, "Magritta", place("Altdorf"), F(1500))
    assert ahead(bound(campaign, "Altdorf", "Magritta")) == [("To Magritta", 1500)]


def test_namesakes_are_told_apart_by_region():
    campaign = act(walker(), leg_editing.add_joined, "Mill (Reikland)", place("Altdorf"), F(5))
    campaign = act(campaign, leg_editing.add_joined, "Mill (Wissenland)", place("Nuln"), F(6))
    assert [each.label for each in places.suggest(campaign.gazetteer, "mill", 2)] == [
        "Mill (Reikland)",
        "Mill (Wissenland)",
    ]
    with pytest.raises(UserError, match="Several places have that name"):
        bound(campaign, "Nuln", "Mill")
    campaign = bound(campaign, "Nuln", "mill (wissenland)")
    assert (route_fields.goal(*first(campaign)), ahead(campaign)) == ("Mill (Wissenland)", [("To Mill", 6)])


def test_a_name_from_the_index_that_lies_far_off_is_taken_for_a_namesake():
    campaign = act(walker(), leg_editing.add_joined, "Untergard", place("Nuln"), F(10))
    assert ahead(bound(campaign, "Nuln", "Untergard")) == [("To Untergard", 10)]
    other = places.suggest(campaign.gazetteer, "Untergard")[1].label
    assert ahead(bound(campaign, other, "Middenheim")) == [("To Middenheim", 95)]


@pytest.mark.parametrize(
    ("typed", "meant"), [("UNTERG", "Untergard"), ("grunburg", "Grünburg"), ("Bogenhaven", "Bögenhafen")]
)
def test_suggestions_forgive_case_accents_and_slips(typed, meant):
    assert places.suggest(walker().gazetteer, typed)[0].label == meant


def test_players_see_a_place_only_once_an_open_route_includes_it():
    campaign = act(walker(), leg_editing.add_joined, "Cult lair", place("Altdorf"), F(5))
    assert not known_to_players(bound(campaign, "Altdorf", "Nuln"), "Cult lair")
    campaign = bound(campaign, "Altdorf", "Cult lair")
    assert known_to_players(campaign, "Cult lair")
    assert known_to_players(act(arrived(campaign), planning.locate, place("Nuln")), "Cult lair")


def way(campaign, kind):
    return next((each for each in ways.compare(*first(campaign)) if each.kind == kind), None)


def coughing():
    return infected(campaign_of(person(), person("Durak", M=3)), 2, "Weevil Cough")


def test_carrying_ends_when_it_stops_helping():
    start = travelling(coughing(), 102)
    campaign = act(start, ways.adopt, way(start, "carry"))
    assert "carrying Durak" in journeys.means(*first(campaign))
    assert "carrying" not in journeys.means(*first(act(campaign, clock.advance, 3)))
    miles = [line for line in story(arrived(campaign)) if "travels" in line]
    assert (
        miles == ["The party travels 14 miles with someone carried."] * 3 + ["The party travels 20 miles on foot."] * 3
    )


def test_carrying_that_would_be_slower_is_not_offered():
    assert way(travelling(campaign_of(person(), person("Durak", M=3)), 100), "carry") is None


def test_the_best_combination_is_offered_only_when_it_beats_every_single_change():
    start = bound(coughing(), "Nuln", "Middenheim")
    start = act(start, house_rules.put_transport, Transport(3, "Cart", "vehicle", F(2), available=True))
    nights = {each: forecast.nights_to_go(start, each.applied(start.groups[0])) for each in ways.compare(*first(start))}
    best = nights.pop(way(start, "best"))
    assert best < min(nights.values())
    assert journeys.way_name(*first(start), way(start, "best")) == "Quickest: River boat and on foot, 12 h a day"
    assert arrived(act(start, ways.adopt, way(start, "best"))).day == start.day + best
    assert way(travelling(walker(), 100), "best") is None


def test_the_best_combination_may_carry_and_push_on():
    best = way(travelling(coughing(), 57), "best").journey
    assert (best.carry, best.hours) == ((2,), 12)


def test_a_plan_made_in_the_evening_does_not_count_that_day():
    evening = travelling(arrived(travelling(walker(), 7)), 56)
    assert forecast.days_to_go(*first(evening)) == 2
    assert journeys.arrival(*first(evening)).endswith("3 Nachexen, on day 2")


def test_a_day_that_is_over_keeps_its_miles():
    evening = act(travelling(campaign_of(person(M=3)), 100), progress.travel)
    today = forecast.itinerary(*first(evening)).on(0)
    assert journeys.day_on_the_road(*first(evening), today).endswith("20 miles\nStopped for the night")
    assert journeys.arrival(*first(evening)).endswith("day 1 of 5")
