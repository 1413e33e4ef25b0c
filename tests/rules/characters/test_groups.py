"""Splitting and joining, animals, secret groups and meetings."""

from fractions import Fraction as F

import pytest

from tests.support.looking import logged, story
from tests.support.playing import (
    act,
    all_together,
    arrived,
    bound,
    campaign_of,
    first,
    infected,
    person,
    place,
    travelling,
)
from tracker.input import route_fields, when
from tracker.model.base import UserError
from tracker.model.events import Event
from tracker.model.journey import Leg
from tracker.rules import clock, secrets
from tracker.rules.characters import groups, party
from tracker.rules.health import death
from tracker.rules.secrets import View
from tracker.rules.travel import forecast, leg_editing, legs, meetings, planning, ways
from tracker.text import situation
from tracker.text.travel import meetings_ahead


def three():
    campaign = campaign_of(person(), person("Durak", M=3), person("Pip"), date="1 Nachexen 2522")
    return bound(campaign, "Altdorf", "Middenheim")


def seen(campaign):
    return secrets.for_players(campaign).campaign


def test_rations_are_divided_by_mouths_with_the_remainder_to_the_first():
    campaign = act(act(three(), planning.set_rations, 11), groups.split, "Riders", [1, 3])
    assert [group.rations for group in campaign.groups] == [4, 7]
    assert story(campaign)[-1] == "Gerta and Pip leave the party, forming “Riders”."


def test_those_left_on_the_road_eat_and_can_follow():
    campaign = act(act(act(three(), clock.next_day), planning.set_rations, 9), groups.leave_behind, 2)
    campaign = act(act(campaign, groups.leave_behind, 3), clock.next_day)
    assert [(group.name, group.rations) for group in campaign.groups] == [("The party", 2), ("Left behind", 4)]
    assert legs.length(bound(campaign, "", "Delberz", group=2).group(2).journey) == 180


def test_only_groups_that_stand_together_join():
    campaign = act(act(three(), groups.split, "Riders", [1]), clock.next_day)
    with pytest.raises(UserError, match="stand together"):
        act(campaign, groups.join, 2)


def test_a_group_that_was_nowhere_is_where_those_who_join_it_were():
    campaign = act(campaign_of(person(), person("Pip")), groups.split, "Scouts", [2], False, place("Nuln"))
    assert situation.place(*first(act(campaign, groups.join, 2))) == "Nuln"


def test_a_group_without_sheets_brings_its_rations_and_its_pace():
    campaign = act(act(three(), planning.set_rations, 5), groups.add_unnamed, "Pilgrims", place("Altdorf"), 2, 0, False)
    joined = act(act(campaign, planning.set_rations, 7, group=2), groups.join, 2)
    assert (len(joined.groups), joined.groups[0].rations) == (1, 12)
    assert act(joined, clock.next_day).groups[0].journey.done == 16


def test_to_may_name_a_group_that_is_staying_put():
    campaign = act(act(act(three(), clock.next_day), groups.split, "The sick", [2]), clock.next_day)
    back = act(campaign, route_fields.set_goal, "the sick")
    assert (route_fields.goal(*first(back)), forecast.nights_to_go(*first(back))) == ("The sick", 0)
    assert all_together(arrived(back))
    hidden = seen(act(back, groups.set_secret, True, group=2))
    assert route_fields.goal(*first(hidden)) == ""


def test_a_detour_comes_back_to_those_who_waited():
    campaign = act(act(act(three(), clock.next_day), groups.leave_behind, 2), leg_editing.detour)
    assert all_together(campaign)
    assert [(meeting.hour, meeting.how) for meeting in meetings.coming(campaign)] == [(F(20, 7), "finds")]


def test_a_group_is_found_where_it_waits_to_set_out_across_country():
    campaign = act(act(three(), clock.next_day), groups.split, "Foragers", [3])
    campaign = act(travelling(campaign, 10, rest_days=5), groups.add_unnamed, "Rider", place("Altdorf"), 8)
    campaign = bound(campaign, "", "Delberz", group=3)
    foreseen = [(meeting.hour, meeting.other) for meeting in meetings.coming(campaign)]
    real = act(campaign, clock.next_day)
    assert (
        foreseen
        == [(real.hour, entry.other_group) for entry in logged(real, "meeting")]
        == [(F(20, 7), 1), (F(20, 7), 2)]
    )


def test_groups_that_start_together_have_not_met_but_the_slower_finds_the_faster():
    campaign = act(campaign_of(person(), person("Durak", M=3)), planning.locate, place("Altdorf"))
    campaign = act(act(campaign, leg_editing.add_joined, "Inn", place("Altdorf"), F(7)), groups.split, "Dwarfs", [2])
    campaign = bound(bound(campaign, "", "Inn"), "", "Inn", group=2)
    assert meetings_ahead.ahead(View(campaign)) == [
        "Dwarfs will come upon the party on 30 Jahrdrung (Inn).",
        "The party will reach Inn first, 0.8 hours before Dwarfs.",
    ]


def test_some_ways_escape_a_pursuer():
    campaign = act(three(), groups.add_unnamed, "Assassin", place("Altdorf"), 4)
    campaign = act(bound(campaign, "", "Middenheim", group=2), planning.adjust, rest_days=2, group=2)
    caught = {
        way.kind: meetings.first_of(campaign, way.applied(campaign.groups[0])) for way in ways.compare(*first(campaign))
    }
    assert (caught["current"][0].how, caught["push"][0].how) == ("overtakes", "finds")


def test_a_patients_chance_to_be_alive_at_a_meeting_is_for_the_gm_alone():
    campaign = act(infected(three(), 2, "Green Pox"), groups.split, "Riders", [1, 3])
    campaign = act(act(campaign, planning.abandon), route_fields.plan, "The party", "Delberz", 2, group=2)
    assert "Durak alive then: " in meetings_ahead.ahead(View(campaign))[0]
    assert meetings_ahead.ahead(secrets.for_players(campaign)) == [
        "Riders will come upon the party on 8 Nachexen (Altdorf)."
    ]


def test_a_member_of_a_secret_group_keeps_their_open_past_and_is_shown_as_away():
    before = act(infected(three(), 3, "Kruts"), clock.next_day)
    campaign = act(infected(act(before, groups.split, "Traitor", [3], True), 3, "Weevil Cough"), death.dies, 3)
    pip = seen(campaign).character(3)
    assert (pip.group, pip.alive, len(pip.illnesses), story(seen(campaign))) == (0, True, 1, story(seen(before)))
    assert "Pip dies." in story(seen(act(campaign, groups.set_secret, False, group=2)))


def test_a_newcomer_who_goes_straight_into_a_secret_group_was_never_there():
    before = act(three(), clock.next_day)
    campaign = act(act(before, party.add, person("Assassin")), groups.split, "Hunters", [4], True, place("Nuln"))
    assert seen(campaign) == seen(before)


def test_a_secret_group_that_has_joined_can_still_be_revealed():
    campaign = act(
        bound(act(three(), groups.add_unnamed, "Rider", place("Delberz"), 8), "", "Altdorf", group=2), clock.advance, 9
    )
    campaign = act(campaign, groups.join, 2)
    assert "Rider" not in " ".join(story(seen(campaign)))
    assert story(seen(act(campaign, groups.set_secret, False, group=2)))[-1] == "Rider joined the party."


def test_a_secret_groups_way_across_country_does_not_appear_on_the_players_map():
    before = bound(arrived(bound(three(), "", "Untergard")), "Altdorf", "Middenheim")
    campaign = act(before, groups.add_unnamed, "Cult", place("Nuln"))
    campaign = act(campaign, leg_editing.add_leg, Leg("", F(7), end=place("Untergard", before)), group=2)
    assert seen(act(campaign, clock.rest)) == seen(act(before, clock.rest))


def test_a_shared_event_does_not_show_a_place_that_is_on_no_open_route():
    campaign = act(three(), when.put_event, Event(0, "Rite", private=False), "at Untergard")
    campaign = act(campaign, when.put_event, Event(0, "Fair", deadline=True, private=False), "in 9 days", "Untergard")
    assert seen(campaign).gazetteer == seen(three()).gazetteer
    assert [(event.name, event.point) for event in seen(campaign).events] == [("Fair", None)]
    assert all(event.point for event in seen(act(campaign, route_fields.set_goal, "Untergard")).events)


def test_a_group_with_nobody_alive_writes_nothing_in_the_journal():
    campaign = act(travelling(campaign_of(person()), 100), death.dies, 1)
    assert story(act(campaign, clock.advance, 3), campaign) == []


def with_mule():
    return campaign_of(person(M=2), person("Mule", M=6, animal=True, player=False))


def test_an_animal_eats_no_rations():
    campaign = travelling(act(with_mule(), planning.set_rations, 5), 40)
    assert (forecast.rations_needed(*first(campaign)), arrived(campaign).groups[0].rations) == (2, 3)


def test_an_animal_is_ridden_at_its_current_m_and_its_rider_walks_without_it():
    riding = travelling(act(with_mule(), party.set_travelling, 1, "riding", steed=2), 100)
    cases = riding, infected(riding, 2, "Weevil Cough"), act(riding, death.dies, 2), act(riding, groups.leave_behind, 2)
    assert [act(each, clock.next_day).groups[0].journey.done for each in cases] == [44, 28, 16, 16]
