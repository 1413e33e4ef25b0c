"""One group following another."""

import random
from fractions import Fraction

import pytest

from tests.support.playing import act, arrived, bound, campaign_of, person, place
from tracker.input import route_fields
from tracker.model.base import UserError
from tracker.rules import clock, house_rules, secrets, weather
from tracker.rules.characters import groups
from tracker.rules.map import wayside
from tracker.rules.travel import forecast, legs, meetings, planning, ways
from tracker.text import status
from tracker.text.calendar import dates
from tracker.text.journal import entries
from tracker.text.names import Names

START = campaign_of(person(M=3), date="1 Nachexen 2522")
ON_THE_WAY = act(bound(START, "Altdorf", "Middenheim"), clock.advance, 3)
TOWNS = ["Altdorf", "Delberz", "Middenheim", "Bögenhafen", "Carroburg", "Kutenholz", "Nuln"]


def rival(campaign, start, goal, name="Rider", movement=8, secret=True):
    campaign = act(campaign, groups.add_unnamed, name, place(start) if start else 0, movement, secret=secret)
    return bound(campaign, "", goal, group=campaign.groups[-1].id)


CHASE = rival(ON_THE_WAY, "Altdorf", "The party")


def ends(campaign, group=2):
    group = campaign.group(group)
    return dates.short(forecast.arrival(campaign, group)), legs.length(group.journey)


def together(campaign, first=1, second=2):
    return groups.together(campaign, campaign.group(first), campaign.group(second))


def test_the_rider_stops_where_it_catches_the_party():
    assert ends(CHASE) == ("5 Nachexen", Fraction(280, 3))
    met = act(CHASE, clock.advance, 10)
    assert (dates.short(met.day), met.group(2).journey, met.group(1).journey.done) == (
        "5 Nachexen",
        None,
        Fraction(280, 3),
    )
    assert together(met)
    assert [entry.kind for entry in met.journal][-2:] == ["arrival", "meeting"]


def test_the_end_moves_with_a_rest_and_with_a_change_of_pace():
    rested = act(CHASE, clock.advance, 2, True)
    assert together(rested)
    assert (rested.group(2).journey, rested.group(1).journey.done) == (None, 60)
    hurried = act(CHASE, planning.adjust, hours=Fraction(12))
    assert ends(hurried)[1] > ends(CHASE)[1]
    assert act(hurried, planning.adjust, hours=Fraction(8)).groups == CHASE.groups


def test_a_follower_goes_on_towards_a_group_that_rests_instead_of_coming():
    campaign = act(rival(ON_THE_WAY, "Delberz", "The party"), clock.advance, 10, True)
    assert together(campaign)
    assert campaign.group(1).journey.done == 60


def test_a_waiting_follower_goes_nowhere_once_the_group_has_come_by():
    campaign = act(rival(ON_THE_WAY, "Delberz", "The party"), planning.adjust, rest_days=30, group=2)
    campaign = act(campaign, clock.advance, 20)
    assert together(campaign)
    assert campaign.group(2).journey is None


def test_a_new_route_is_followed_and_a_place_ends_the_following():
    slow = rival(ON_THE_WAY, "Delberz", "The party", movement=1)
    turned = act(slow, route_fields.set_goal, "Bögenhafen")
    assert legs.destination(turned.group(2).journey).place == place("Bögenhafen")
    assert route_fields.goal(turned, turned.group(2)) == "The party"
    assert not act(turned, route_fields.set_goal, "Bögenhafen", group=2).group(2).journey.to_group


def test_a_loop_is_refused():
    three = rival(CHASE, "Nuln", "Rider", "Spy")
    for name in ("Rider", "Spy"):
        with pytest.raises(UserError, match="in a circle"):
            act(three, route_fields.set_goal, name)


def hunting(secret=True):
    """The party is a day behind a thief, who is bound for Middenheim."""
    campaign = act(
        rival(START, "Altdorf", "Middenheim", "Thief", 2, secret), planning.adjust, hours=Fraction(12), group=2
    )
    return bound(act(campaign, clock.advance, 3), "Altdorf", "Thief")


def test_the_journey_ends_where_a_disbanded_group_last_stood():
    campaign = hunting()
    gone = act(campaign, groups.disband, group=2)
    assert legs.same_spot(legs.position(arrived(gone).group(1)), legs.position(campaign.group(2)))
    assert secrets.for_players(gone).campaign.group(1).journey is None


def test_the_journey_ends_at_the_landing_if_the_group_takes_a_boat():
    boat = house_rules.find_transport(START, "River boat").id
    campaign = rival(bound(START, "Altdorf", "Grissenwald", by=boat), "Delberz", "The party")
    for later in (campaign, act(campaign, clock.advance, 2)):
        assert legs.destination(later.group(2).journey).place == place("Altdorf")
    late = rival(act(bound(START, "Altdorf", "Grissenwald", by=boat), clock.advance, 1), "Delberz", "The party")
    assert all(leg.going != "river" for leg in late.group(2).journey.legs)


def test_players_see_only_the_miles_behind_of_a_journey_after_a_secret_group():
    campaign = act(hunting(), clock.advance, 1)
    seen = secrets.for_players(campaign).campaign
    assert seen.group(1).journey is None
    assert legs.same_spot(legs.position(seen.group(1)), legs.position(campaign.group(1)))
    told = [entries.word(entry, Names(seen)) for entry in seen.journal][-2:]
    assert told == ["The party sets out from Altdorf.", "The party travels 20 miles on foot."]
    assert status.data(secrets.for_players(hunting(secret=False)).campaign)["journey"]


def test_each_way_to_go_ends_at_its_own_meeting():
    campaign = hunting()
    found = ways.compare(campaign, campaign.group(1))
    assert len({legs.length(way.journey) for way in found}) > 1
    for way in found:
        assert act(campaign, ways.adopt, way).group(1).journey == way.journey


@pytest.mark.parametrize("seed", range(40))
def test_a_followers_forecast_is_what_happens(seed):
    rng = random.Random(seed)
    start, via, goal, second, third = *rng.sample(TOWNS, 3), rng.choice(TOWNS), rng.choice(TOWNS)
    campaign = act(campaign_of(person(M=rng.randint(2, 5)), seed=seed), weather.set_rolled, bool(seed % 2))
    campaign = bound(campaign, start, goal, f"{via}: {rng.randint(0, 2)}" if seed % 3 else "")
    campaign = act(campaign, clock.advance, rng.randint(1, 3))
    for name, origin, after in (("Rider", second, "The party"), ("Spy", third, "Rider"))[: 1 + (seed % 4 == 0)]:
        campaign = act(campaign, groups.add_unnamed, name, 0, rng.randint(2, 9), secret=rng.random() < 0.5)
        campaign = bound(campaign, origin, after, group=campaign.groups[-1].id)
        campaign = act(campaign, planning.adjust, hours=Fraction(rng.randint(5, 12)), group=campaign.groups[-1].id)
    follower = campaign.groups[-1]
    day, end = forecast.arrival(campaign, follower), legs.destination(follower.journey)
    meeting = next(meetings.between(campaign, follower, campaign.group(follower.journey.to_group)))
    while (now := campaign.group(follower.id)).journey:
        assert (forecast.arrival(campaign, now), legs.length(now.journey)) == (day, legs.length(follower.journey))
        campaign = act(campaign, clock.advance, rng.randint(1, 5))
    assert wayside.same_spot(campaign.gazetteer, now.position, end)
    assert [e.day for e in campaign.journal if e.kind == "arrival" and e.group == follower.id] == [day]
    while campaign.day <= meeting.day:
        campaign = act(campaign, clock.advance, meeting.day + 1 - campaign.day)
    pair = {meeting.group, meeting.other}
    assert (
        next(e.day for e in campaign.journal if e.kind == "meeting" and {e.group, e.other_group} == pair) == meeting.day
    )


def miles_done(campaign):
    return [group.journey and group.journey.done for group in campaign.groups]


def test_a_follower_beside_the_party_waits_for_as_long_as_the_party_rests():
    campaign = rival(bound(START, "Altdorf", "Middenheim"), "Altdorf", "The party", movement=3)
    campaign = act(campaign, clock.advance, 1)
    assert miles_done(campaign) == [20, 20]
    campaign = act(campaign, clock.advance, 2, True)
    assert miles_done(campaign) == [20, 20]
    assert miles_done(act(campaign, clock.advance, 1)) == [40, 40]


@pytest.mark.parametrize("seed", range(30))
def test_a_follower_that_starts_beside_the_party_never_gets_ahead_and_ends_as_forecast(seed):
    rng = random.Random(seed)
    pace = rng.randint(3, 5)
    campaign = act(campaign_of(person(M=pace), seed=seed), weather.set_rolled, bool(seed % 2))
    campaign = bound(campaign, "Altdorf", "Middenheim", rng.choice(["", "Kutenholz: 2"]))
    campaign = act(campaign, planning.adjust, rest_days=rng.choice([0, 0, 3]))
    campaign = rival(campaign, "Altdorf", "The party", movement=rng.choice([pace - 1, pace, pace, 8]))
    campaign = act(campaign, planning.adjust, hours=Fraction(rng.choice([6, 8, 12])), group=2)
    day, end = forecast.arrival(campaign, campaign.group(2)), legs.destination(campaign.group(2).journey)
    while campaign.group(2).journey:
        party, rider = miles_done(campaign)
        assert party is None or rider <= party
        campaign = act(campaign, clock.advance, 1)
    assert [e.day for e in campaign.journal if e.kind == "arrival" and e.group == 2] == [day]
    assert wayside.same_spot(campaign.gazetteer, campaign.group(2).position, end)
