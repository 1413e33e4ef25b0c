"""A place of the index stays that place when the GM renames it or changes its region."""

from msgspec.structs import replace

from tests.support.playing import act, bound, campaign_of, person, place
from tracker import starter
from tracker.mapping import geometry
from tracker.rules import secrets
from tracker.rules.map import gazetteer, places, starter_links, wayside
from tracker.rules.routing import estimates

NORTH = bound(campaign_of(person()), "Altdorf", "Middenheim")
ALTDORF = place("Altdorf")


def renamed(campaign, place, name, **changes):
    return act(campaign, gazetteer.edit_place, place, name=name, **changes)


def on_the_way(campaign):
    return wayside.along(campaign.gazetteer, campaign.groups[0].journey.legs)


def test_a_town_keeps_its_inns_and_courses_even_if_it_is_moved_or_takes_a_listed_name():
    for name in ("Karlstadt", "Blutroch"):
        campaign = renamed(renamed(NORTH, ALTDORF, "Newtown"), ALTDORF, name, east=3.0)
        assert on_the_way(campaign) == on_the_way(secrets.for_players(campaign).campaign) == on_the_way(NORTH) != ()
        shapes = ([course.way.shape for course in geometry.Land(each.gazetteer).courses] for each in (campaign, NORTH))
        assert next(shapes) == next(shapes)


def test_it_is_not_added_again_by_its_old_name_or_with_the_starter_links():
    campaign = renamed(NORTH, ALTDORF, "Karlstadt")
    assert places.look_up(campaign.gazetteer, "Altdorf").id == ALTDORF
    assert "Altdorf" not in [each.label for each in places.suggest(campaign.gazetteer, "Altdorf")]
    assert not starter_links.tally(campaign.gazetteer).lacking
    assert act(campaign, starter.add_missing_links).gazetteer == campaign.gazetteer


def test_a_renamed_inn_keeps_its_estimates():
    inn = wayside.fixed_id("The Forest Hearth")
    campaigns = act(NORTH, gazetteer.join, inn), renamed(renamed(NORTH, inn, "The Cold Hearth"), ALTDORF, "Karlstadt")
    before, after = (estimates.straight(each.gazetteer, ALTDORF, inn, 300) for each in campaigns)
    assert before and after == before


def test_the_old_name_brings_back_the_same_map():
    assert renamed(renamed(NORTH, ALTDORF, "Karlstadt"), ALTDORF, "Altdorf").gazetteer == NORTH.gazetteer


def test_a_town_keeps_its_inns_through_a_new_region_and_a_move_and_the_old_region_brings_back_the_same_map():
    moved = act(
        act(NORTH, gazetteer.edit_place, ALTDORF, region="Crown lands"), gazetteer.edit_place, ALTDORF, east=3.0
    )
    assert on_the_way(moved) == on_the_way(renamed(renamed(moved, ALTDORF, "Newtown"), ALTDORF, "Altdorf")) != ()
    old = places.by_id(NORTH.gazetteer)[ALTDORF]
    assert act(moved, gazetteer.edit_place, ALTDORF, region=old.region, east=old.east).gazetteer == NORTH.gazetteer


def test_a_town_whose_region_was_changed_in_an_earlier_version_is_known_by_its_position():
    towns = tuple(replace(p, region="Crown lands") if p.id == ALTDORF else p for p in NORTH.gazetteer.places)
    assert on_the_way(replace(NORTH, gazetteer=replace(NORTH.gazetteer, places=towns))) == on_the_way(NORTH)


def test_a_place_of_the_gms_own_becomes_a_namesake_by_being_given_a_region():
    campaign = act(NORTH, gazetteer.add_place, "Untergard", 900.0, 900.0)
    campaign = act(campaign, gazetteer.edit_place, campaign.gazetteer.places[-1].id, region="Far away")
    assert not estimates.listed(campaign.gazetteer, campaign.gazetteer.places[-1].id)
