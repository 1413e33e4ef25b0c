"""Places that stand on roads and rivers: the worked examples, and what naming, moving or removing one must keep."""

import csv
import random
from fractions import Fraction as F

import pytest
from msgspec.structs import replace

from tests.support.playing import act, all_together, arrived, bound, campaign_of, first, infected, person, place
from tracker import starter
from tracker.input import route_fields, when
from tracker.model.base import UserError, fold
from tracker.model.events import Event
from tracker.model.journey import Journey, Position
from tracker.model.places import Ground, Link
from tracker.paths import DATA
from tracker.rules import clock, secrets
from tracker.rules.characters import groups
from tracker.rules.history import going_back
from tracker.rules.map import gazetteer, place_index, places, standing, starter_links, wayside
from tracker.rules.routing import routes
from tracker.rules.story import lateness, road_events
from tracker.rules.travel import forecast, leg_editing, legs, log, meetings, planning, ways
from tracker.storage import codec
from tracker.text import situation
from tracker.text.travel import journeys

BOAT = 5
NEW = campaign_of(person(), date="1 Nachexen 2522")
NORTH = bound(NEW, "Altdorf", "Middenheim")
ROAD = NORTH.groups[0].journey.legs[0].ground
TOWNS = [each.name for each in starter.empire().places]
ROWS = list(csv.DictReader((DATA / "wayside.csv").read_text("utf-8").splitlines()))
ON_ROADS = set(map(fold, (*TOWNS, *(row["place"] for row in ROWS if row["kind"] == "road"))))
OFF_ROAD = [each for each in place_index.by_name().values() if fold(each.name) not in ON_ROADS]


def miles(campaign):
    return legs.length(campaign.groups[0].journey)


def nights(campaign):
    return forecast.nights_to_go(*first(campaign))


def with_inn(campaign, out=40, origin="Altdorf", toward="Middenheim"):
    road = standing.shortest_road(campaign.gazetteer, place(origin), place(toward))
    return act(campaign, standing.add, "The Hanged Miller", road, F(out))


def seen(campaign):
    return secrets.for_players(campaign).campaign


def visited(campaign):
    return [visit.name for visit in log.of(*first(campaign)).visits]


def passed(campaign):
    """The wayside places ahead, short of the destination."""
    journey = campaign.groups[0].journey
    found = wayside.along(campaign.gazetteer, journey.legs)
    return [each for mile, each in found if journey.done < mile < legs.length(journey)]


def some_journey(dice, campaign=NEW, by=None, goals=TOWNS):
    origin = dice.choice(TOWNS)
    return bound(campaign, origin, dice.choice([name for name in goals if name != origin]), by=by)


def test_every_wayside_place_has_an_id_of_its_own_and_stands_between_the_ends_of_its_link():
    names = {row["place"] for row in ROWS}
    assert len({wayside.fixed_id(name) for name in names}) == len(names) == 804
    found = [each for link in starter.empire().links for each in wayside.on_ground(starter.empire(), link.ground)]
    assert len(found) == len(ROWS) and all(0 < each.share < 1 for each in found)


def test_via_kutenholz_is_no_further_and_halts_there_on_the_second_day():
    campaign = bound(NEW, "Altdorf", "Middenheim", "Kutenholz")
    assert miles(campaign) == miles(NORTH) == 320
    halted = act(campaign, clock.advance, 99)
    assert (situation.place(*first(halted)), halted.day - NEW.day, halted.hour) == ("Kutenholz", 1, 4)
    assert arrived(halted).day - NEW.day == 11
    assert visited(arrived(halted)) == ["Altdorf", "Kutenholz", "Delberz", "Middenheim"]


def test_two_places_on_one_road():
    assert miles(bound(NEW, "Kutenholz", "Mittelweg")) == miles(bound(NEW, "Mittelweg", "Kutenholz")) == 127


def test_an_inn_of_ones_own_adds_no_distance():
    campaign = bound(with_inn(NEW, 40, "Middenheim", "Altdorf"), "Middenheim", "Altdorf", "The Hanged Miller")
    assert miles(campaign) == 320
    assert act(campaign, clock.advance, 99).groups[0].journey.done == 40


def test_a_boat_lands_at_grissenwald():
    campaign = bound(NEW, "Altdorf", "Grissenwald", by=BOAT)
    assert (miles(campaign), forecast.days_to_go(*first(campaign))) == (272, 12)
    assert {leg.by for leg in campaign.groups[0].journey.legs} == {BOAT}


def test_wayside_places_keep_their_proportion_on_a_longer_road():
    campaign = act(NEW, leg_editing.measure, ROAD, F(400))
    assert miles(bound(campaign, "Altdorf", "Kutenholz")) == 84


def test_nothing_is_copied_into_a_campaign_by_passing_it():
    assert arrived(NORTH).gazetteer == NEW.gazetteer


def test_a_place_with_a_measured_link_of_its_own_is_not_wayside():
    campaign = act(NEW, leg_editing.add_joined, "Kutenholz", place("Altdorf"), F(10))
    assert miles(bound(campaign, "Altdorf", "Middenheim", "Kutenholz")) == 340
    assert "Kutenholz" not in [each.name for each in wayside.on_ground(campaign.gazetteer, ROAD)]


def test_an_older_campaigns_estimate_stays_until_the_route_is_planned_again():
    old = act(NEW, gazetteer.add_listed, place_index.by_name()["mittelweg"])
    link = Link(place("Delberz"), place("Mittelweg", old), "road", F(30), estimate=True)
    way = (NORTH.groups[0].journey.legs[0], routes.leg_along(link, link.a, routes.SHORTEST))
    old = replace(old, gazetteer=replace(old.gazetteer, links=(*old.gazetteer.links, link)))
    old = replace(old, groups=(replace(old.groups[0], position=Position(place("Altdorf")), journey=Journey(way)),))
    named = act(old, when.put_event, Event(0, "Wedding"), "at Mittelweg")
    assert named.groups == old.groups
    assert [mile for mile, _ in road_events.on_route(named, named.groups[0].journey)] == [230]
    assert miles(bound(act(named, planning.abandon), "Altdorf", "Mittelweg")) == 169


def test_a_link_may_branch_off_at_a_wayside_place():
    campaign = act(NEW, gazetteer.resolve, "Kutenholz")
    campaign = act(campaign, leg_editing.add_joined, "The cave", place("Kutenholz", campaign), F(7))
    lengths = [miles(bound(campaign, each, "The cave")) for each in ("Altdorf", "Middenheim", "Mittelweg")]
    assert lengths == [49, 285, 134]
    assert bound(campaign, "Altdorf", "Middenheim").groups[0].journey == NORTH.groups[0].journey


def test_passing_is_no_visit_but_meets_a_deadline_and_fires_an_event():
    campaign = act(NORTH, when.put_event, Event(0, "Letter", deadline=True), "in 3 days", "Kutenholz")
    assert lateness.missed(*first(campaign)) == []
    end = arrived(campaign)
    assert end.events[0].done and visited(end) == ["Altdorf", "Delberz", "Middenheim"]
    assert not any(entry.subject == "Kutenholz" for entry in end.journal)
    halted = act(act(NORTH, when.put_event, Event(0, "Fair"), "at Kutenholz"), clock.advance, 99)
    assert halted.groups[0].journey.done == 42 and halted.events[0].done == halted.day


def test_a_group_that_waits_in_a_wayside_place_is_found_by_one_that_passes():
    campaign = act(NORTH, gazetteer.resolve, "Kutenholz")
    campaign = act(campaign, groups.add_unnamed, "Pedlars", place("Kutenholz", campaign), secret=False)
    assert [(each.day - NEW.day, each.hour, each.how) for each in meetings.coming(campaign)] == [(1, 4, "finds")]
    halted = act(campaign, clock.advance, 99)
    assert halted.hour == 4 and all_together(halted) and not meetings.coming(halted)


def test_a_stop_goes_with_its_place_when_that_is_moved_even_on_going_back():
    dawn = bound(NEW, "Altdorf", "Middenheim", "Kutenholz")
    moved = act(act(dawn, clock.next_day), standing.move, place("Kutenholz", dawn), ROAD, F(60))
    for campaign in (moved, act(moved, going_back.go_back, going_back.Past(dawn, dawn))):
        halted = act(campaign, clock.advance, 99)
        assert (miles(halted), halted.groups[0].journey.done) == (320, 60)
        assert situation.place(*first(halted)) == "Kutenholz"
    with pytest.raises(UserError, match="between the ends"):
        act(dawn, standing.move, place("Kutenholz", dawn), ROAD, F(200))


def test_a_removed_place_leaves_the_road_and_whoever_was_in_it_stays_on_the_road():
    campaign = act(NEW, route_fields.set_origin, "Kutenholz")
    campaign = act(campaign, gazetteer.remove_place, place("Kutenholz", campaign))
    campaign = codec.decode(codec.encode(campaign))
    for each in (campaign, seen(campaign)):
        assert "Kutenholz" not in [found.name for found in wayside.on_ground(each.gazetteer, ROAD)]
    assert miles(act(campaign, route_fields.set_goal, "Altdorf")) == 42


def test_a_private_inn_is_unknown_to_the_players_until_the_party_halts_there():
    campaign = act(bound(with_inn(NEW), "Altdorf", "Middenheim", "The Hanged Miller"), clock.next_day)
    assert b"Hanged Miller" not in codec.encode(seen(campaign))
    shown = route_fields.via(*first(seen(campaign)))
    assert miles(act(campaign, route_fields.set_via, f"{shown}, Delberz")) == 320
    assert situation.place(*first(seen(act(campaign, clock.advance, 99)))) == "The Hanged Miller"
    assert b"Hanged Miller" not in codec.encode(
        seen(act(bound(with_inn(NEW), "Altdorf", "The Hanged Miller"), clock.next_day))
    )


@pytest.mark.parametrize("seed", range(30))
def test_a_via_on_the_route_changes_no_distance_or_date(seed):
    dice = random.Random(seed)
    by, goals = dice.choice([None, None, BOAT]), dice.choice([TOWNS, [row["place"] for row in ROWS]])
    start = some_journey(dice, by=by, goals=goals)
    for campaign in (start, act(start, clock.advance, 1)):
        if campaign.groups[0].journey and (ahead := passed(campaign)):
            chosen = sorted(dice.sample(range(len(ahead)), min(2, len(ahead))))
            via = ", ".join(dict.fromkeys(ahead[index].name for index in chosen))
            planned = [act(campaign, route_fields.set_via, via)]
            if campaign is start:
                planned.append(
                    bound(NEW, route_fields.origin(*first(start)), route_fields.goal(*first(start)), via, by)
                )
            for each in planned:
                assert (miles(each), nights(each)) == (miles(campaign), nights(campaign))


def chase(dice):
    """A party under way, with a rider behind it and an event ahead."""
    campaign = some_journey(dice)
    journey = campaign.groups[0].journey
    campaign = act(campaign, groups.add_unnamed, "Rider", 0, 8, secret=dice.random() < 0.5)
    campaign = act(campaign, when.put_event, Event(0, "Ambush"), f"mile {dice.randint(29, int(miles(campaign)))}")
    campaign = act(campaign, clock.next_day)
    ends = (places.name_of(campaign.gazetteer, end) for end in (journey.legs[0].start, journey.legs[-1].end))
    return bound(campaign, *ends, group=2)


@pytest.mark.parametrize("seed", range(12))
def test_naming_wayside_places_moves_nothing_and_shows_the_players_nothing(seed):
    before = named = chase(random.Random(seed))
    for _, each in wayside.along(before.gazetteer, before.groups[0].journey.legs):
        named = act(named, gazetteer.resolve, each.name)
        named = act(named, gazetteer.edit_place, each.id, notes="The landlord is a cultist.")
    for _ in range(4):
        assert replace(named, gazetteer=before.gazetteer) == before
        assert meetings.coming(named) == meetings.coming(before)
        assert seen(named) == seen(before)
        before, named = act(before, clock.next_day), act(named, clock.next_day)


@pytest.mark.parametrize("seed", range(12))
def test_the_players_view_is_the_same_with_and_without_a_private_place(seed):
    dice = random.Random(seed)
    without = chase(dice)
    # The party's second night is just where the inn may stand.
    out = dice.choice([F(56), F(dice.randint(1, 99), 2) + F(1, 4)])
    road = without.groups[0].journey.legs
    private = act(without, standing.add, "The Hanged Miller", road, min(out, miles(without) - F(1, 2)))
    for _ in range(4):
        assert seen(private) == seen(without)
        without, private = act(without, clock.next_day), act(private, clock.next_day)


def detours():
    """Each starter road with each place on no road that lies within 10 miles of a place on it."""
    index = place_index.by_name()
    for link in (row for row in starter_links.rows() if row["kind"] == "road"):
        key = link["from"], link["to"], "road"
        on_it = [*key[:2], *(row["place"] for row in ROWS if (row["from"], row["to"], row["kind"]) == key)]
        spots = [index[fold(name)] for name in on_it]
        yield from ((*key[:2], each.name) for each in OFF_ROAD if any(each.miles_to(spot) <= 10 for spot in spots))


def test_a_place_beside_the_road_is_a_short_detour():
    cases = random.Random(1).sample(list(detours()), 100)
    added = sorted(miles(bound(NEW, *case)) - miles(bound(NEW, *case[:2])) for case in cases)
    assert added[98] <= 40 and added[99] < 100


def by_the_nearest_towns(listed):
    """The trip from Altdorf when places off the road could join only the ends of links."""
    index = place_index.by_name()

    def estimate(town):
        return max(1, int(listed.miles_to(index[fold(town)]) / 5 + 0.5) * 5)

    if listed.miles_to(index["altdorf"]) < 100:
        return estimate("Altdorf")
    towns = sorted(TOWNS, key=lambda town: listed.miles_to(index[fold(town)]))[:3]
    near = (town for town in towns if listed.miles_to(index[fold(town)]) <= 300)
    return min((estimate(t) + (t != "Altdorf" and miles(bound(NEW, "Altdorf", t))) for t in near), default=None)


def test_joining_the_road_on_the_way_lengthens_no_trip():
    for listed in random.Random(1).sample(OFF_ROAD, 60):
        if limit := by_the_nearest_towns(listed):
            assert miles(bound(NEW, "Altdorf", listed.name)) <= limit, listed.name


def test_near_stops_are_joined_across_country_only_if_the_road_goes_a_long_way_round():
    index, across = place_index.by_name(), 0
    near = [index[name] for name in sorted(ON_ROADS) if index[name].miles_to(index["altdorf"]) < 90]
    for a, b in (random.Random(seed).sample(near, 2) for seed in range(60)):
        campaign = bound(NEW, a.name, b.name)
        if any(routes.is_estimate(campaign.gazetteer, leg) for leg in campaign.groups[0].journey.legs):
            across += 1
            assert a.miles_to(b) < 100 and abs(miles(campaign) - a.miles_to(b)) <= 3
        else:
            assert a.miles_to(b) >= 100 or miles(campaign) <= 2 * a.miles_to(b) + 20
    assert 0 < across < 30


def rows(campaign):
    return {journeys.way_name(*first(campaign), way): way for way in ways.compare(*first(campaign))}


@pytest.mark.parametrize("cough", [False, True])
@pytest.mark.parametrize("via", ["", "Kemperbad"])
def test_the_boat_is_boarded_at_the_next_landing_and_not_back_in_altdorf(via, cough):
    campaign = act(bound(NEW, "Altdorf", "Nuln", via), planning.correct_miles, F(82))
    by_boat = rows(infected(campaign, 1, "Weevil Cough") if cough else campaign)["River boat"].journey
    assert [(leg.miles, leg.by) for leg in legs.split(by_boat)[1]] == [(9, 0), (90, BOAT), (135, BOAT)]
    assert legs.length(by_boat) == 316


def test_a_boat_is_boarded_behind_when_that_arrives_first():
    campaign = act(bound(NEW, "Altdorf", "Delberz"), planning.correct_miles, F(7))
    ahead = legs.split(rows(campaign)["River boat"].journey)[1]
    assert [(leg.miles, leg.by) for leg in ahead] == [(7, 0), (160, BOAT)]


@pytest.mark.parametrize(
    ("other", "name"),
    [
        (person("Bess", M=6, animal=True), "Pip rides Bess"),
        (person("Hans", travels="riding", mount=2), "Pip rides and Hans walks"),
    ],
)
def test_a_lame_character_is_offered_the_partys_own_animal(other, name):
    campaign = bound(campaign_of(person(), person("Pip", M=1), other), "Altdorf", "Delberz")
    riding = act(campaign, ways.adopt, rows(campaign)[name])
    assert (nights(campaign), nights(riding), arrived(riding).day - riding.day) == (24, 7, 7)
    assert name in journeys.means(*first(riding))


def test_a_secret_animal_is_not_ridden_in_the_players_view():
    campaign = bound(campaign_of(person("Pip", M=1), person("Bess", M=6, animal=True, secret=True)), "Altdorf", "Nuln")
    assert seen(act(campaign, ways.adopt, rows(campaign)["Pip rides Bess"])).groups[0].journey.rides == ()


def test_a_file_cannot_stand_a_place_beyond_its_link():
    campaign = with_inn(NEW)
    spot = replace(campaign.gazetteer.places[-1].on[0], ground=Ground(1, 999))
    with pytest.raises(UserError, match="no place with the id 999"):
        act(campaign, gazetteer.edit_place, campaign.gazetteer.places[-1].id, on=(spot,))
