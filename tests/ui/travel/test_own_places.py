"""Putting a place of the GM's own on the road, and moving or removing a place that stands on one."""

import pytest

from tests.support.playing import bound, campaign_of, person
from tracker.rules.travel import legs

SOUTH = bound(campaign_of(person(), date="1 Nachexen 2522"), "Middenheim", "Altdorf")


def milestones(user):
    journey = user.campaign.groups[0].journey
    stops = (miles for leg, miles in zip(journey.legs, legs.milestones(journey.legs), strict=True) if leg.stop)
    return [*stops, legs.length(journey)]


def add_inn(user, via, miles, choice=None):
    user.tab("Travel")
    user.fill("Via", via, finish=True)
    if choice:
        user.choose("On or off the road", choice)
    user.fill("How many miles", miles)
    user.click("Add the place")


@pytest.mark.parametrize(
    ("via", "miles", "choice", "expected"),
    [
        ("The Hanged Miller", "40", None, [40, 320]),
        ("The Hanged Miller", "150", None, [150, 320]),
        ("Delberz, The Hanged Miller", "40", None, [120, 160, 320]),
        ("The Hanged Miller", "40", "off the road", [40, 400]),
        ("The Hanged Miller, Delberz", "130", None, [130, 380, 580]),
    ],
)
def test_a_new_name_in_via_is_on_the_road_unless_it_cannot_be_or_the_gm_says_not(start, via, miles, choice, expected):
    user = start(SOUTH)
    add_inn(user, via, miles, choice)
    assert milestones(user) == expected


def test_a_wayside_place_is_moved_and_removed_beside_the_map(start):
    user = start(bound(SOUTH, "Middenheim", "Altdorf", "Kutenholz"))
    user.tab("Map")
    user.fill("Find a place", "Kutenholz", finish=True)
    assert user.find("Miles along the road").text() == "42"
    user.fill("Miles along the road", "50", finish=True)
    assert milestones(user) == [270, 320]
    user.click("Remove place")
    assert milestones(user) == [270, 320] and "Kutenholz" not in user.find("Map").accessibleDescription()
