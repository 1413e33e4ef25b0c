"""A spot is the same spot however it was reached, and can be routed from and to, on the map or off it."""

import random
from fractions import Fraction as F

import pytest

from tests.support.playing import act, all_together, arrived, bound, campaign_of, first, person
from tracker.input import route_fields
from tracker.model.base import UserError
from tracker.rules import clock, secrets
from tracker.rules.characters import groups
from tracker.rules.travel import forecast, leg_editing, legs, meetings, planning
from tracker.storage import codec

BOAT = 5


def party():
    return campaign_of(*(person(name, M=3) for name in ("Gerta", "Pip", "Durak", "Lorien")))


def at_mile(campaign, miles, group=1):
    return act(campaign, planning.correct_miles, F(miles), group=group)


def camped_at(campaign, miles, name="Scouts", who=2):
    return act(at_mile(campaign, miles), groups.split, name, [who])


def on_a_detour():
    """The party is 20 miles from Altdorf on the 200 to Delberz, about to go 5 miles off the road and back."""
    return act(at_mile(bound(party(), "Altdorf", "Delberz"), 20), leg_editing.detour)


def miles_left(campaign, group=1):
    journey = campaign.group(group).journey
    return legs.length(journey) - journey.done


@pytest.mark.parametrize("origin", ["Altdorf", "Delberz", "Nuln"])
@pytest.mark.parametrize("detour", [False, True])
def test_to_still_names_a_camp_after_a_via_is_typed(origin, detour):
    campaign = camped_at(on_a_detour() if detour else bound(party(), "Altdorf", "Delberz"), 23)
    campaign = bound(act(campaign, planning.abandon), origin, "Scouts")
    for via in ("Middenheim", "Carroburg", ""):
        campaign = act(campaign, route_fields.set_via, via)
        assert (route_fields.goal(*first(campaign)), route_fields.via(*first(campaign))) == ("Scouts", via)
        assert all_together(arrived(campaign))


def test_those_left_at_one_spot_stay_together_whichever_way_the_party_faced():
    campaign = act(at_mile(bound(party(), "Altdorf", "Delberz"), 20), groups.leave_behind, 2)
    campaign = at_mile(act(at_mile(campaign, 30), route_fields.set_goal, "Altdorf"), 40)
    assert [group.name for group in act(campaign, groups.leave_behind, 3).groups] == ["The party", "Left behind"]


@pytest.mark.parametrize("done", [0, 20, 22, 25])
@pytest.mark.parametrize(("index", "by"), [(1, -1), (1, 1), (2, 1), (3, -1)])
def test_a_detours_legs_do_not_change_places(done, index, by):
    with pytest.raises(UserError, match=r"A detour comes back|on the road ahead"):
        act(at_mile(on_a_detour(), done), leg_editing.move_leg, index, by)


def test_legs_do_not_change_places_if_that_would_move_the_group():
    campaign = act(at_mile(on_a_detour(), 25), leg_editing.remove_leg, 2)
    campaign = act(campaign, leg_editing.add_leg, leg_editing.NEW_LEG, 3)
    with pytest.raises(UserError, match="would move it"):
        act(campaign, leg_editing.move_leg, 2, 1)


@pytest.mark.parametrize(("done", "off_road"), [(22, 2), (25, 5), (29, 1)])
def test_a_camp_on_an_unnamed_detour_is_routed_from_and_to_once_the_party_has_gone(done, off_road):
    campaign = camped_at(on_a_detour(), done)
    assert miles_left(act(at_mile(campaign, 50), route_fields.set_goal, "Scouts")) == 20 + off_road
    campaign = codec.decode(codec.encode(arrived(campaign)))
    for goal, miles in (("Altdorf", 20), ("Delberz", 180), ("The party", 180)):
        assert miles_left(bound(campaign, "", goal, group=2), 2) == miles + off_road
    fetching = bound(campaign, "", "Scouts")
    assert miles_left(fetching) == 180 + off_road and all_together(arrived(fetching))
    assert miles_left(bound(arrived(fetching), "", "Altdorf")) == 20 + off_road


def test_a_group_that_comes_off_a_detour_finds_those_who_wait_at_its_mouth():
    campaign = act(at_mile(camped_at(on_a_detour(), 20), 25), planning.abandon)
    campaign = bound(campaign, "", "Scouts")
    assert (miles_left(campaign), [meeting.how for meeting in meetings.coming(campaign)]) == (5, ["finds"])
    assert route_fields.goal(*first(act(campaign, route_fields.set_via, "Altdorf"))) == "Scouts"
    assert all_together(arrived(campaign))


def test_the_party_turns_back_along_its_detour_for_a_camp():
    assert miles_left(act(at_mile(camped_at(on_a_detour(), 22), 29), route_fields.set_goal, "Scouts")) == 1


@pytest.mark.parametrize("seed", range(30))
def test_any_group_finds_any_other_among_detours_from_detours(seed):
    rng, campaign = random.Random(seed), bound(party(), "Altdorf", "Delberz")
    for who in (2, 3, 4):
        for _ in range(2):
            campaign = at_mile(campaign, campaign.groups[0].journey.done + rng.randint(1, 6))
            campaign = act(campaign, leg_editing.detour) if rng.random() < 0.6 else campaign
        campaign = camped_at(campaign, campaign.groups[0].journey.done + rng.randint(0, 5), f"Camp {who}", who)
    campaign = act(campaign, planning.abandon)
    for _ in range(4):
        seeker, sought = rng.sample(campaign.groups, 2)
        if not groups.together(campaign, seeker, sought):
            there = bound(campaign, "", sought.name, group=seeker.id)
            back = bound(campaign, "", seeker.name, group=sought.id)
            assert miles_left(there, seeker.id) == miles_left(back, sought.id) < 60
            campaign = arrived(there, seeker.id)
            assert groups.together(campaign, campaign.group(seeker.id), campaign.group(sought.id))
    for group in campaign.groups:
        assert 140 < miles_left(bound(campaign, "", "Delberz", group=group.id), group.id) < 240


def rivals_camp(goal, by=None, **changes):
    campaign = act(act(party(), route_fields.set_origin, "Altdorf"), groups.add_unnamed, "Cultists")
    campaign = act(bound(campaign, "Altdorf", goal, by=by, group=2), leg_editing.edit_leg, 0, group=2, **changes)
    half = campaign.group(2).journey.legs[0].miles / 2
    return act(at_mile(campaign, half, 2), planning.abandon, group=2)


@pytest.mark.parametrize("origin", ["Altdorf", "Delberz"])
def test_the_way_to_a_secret_camp_tells_nothing_of_how_that_group_travelled(origin):
    plain, marked = (
        rivals_camp("Delberz"),
        rivals_camp("Delberz", 4, name="To the ritual", percent_off=F(50), miles=F(300)),
    )
    seen = [secrets.for_players(bound(each, origin, "Cultists")).campaign for each in (plain, marked)]
    assert seen[0].groups == seen[1].groups and route_fields.goal(*first(seen[0])) == ""


def test_a_camp_on_a_river_is_reached_by_a_boat_that_is_available():
    campaign = bound(rivals_camp("Carroburg", BOAT), "", "Cultists")
    assert {leg.by for leg in campaign.groups[0].journey.legs} == {BOAT}
    assert forecast.arrival(*first(campaign)) and all_together(act(campaign, clock.advance_to_arrival))
