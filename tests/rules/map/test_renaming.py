"""A place of the index stays that place when the GM renames it."""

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
