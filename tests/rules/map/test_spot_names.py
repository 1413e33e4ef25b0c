"""What a spot is called, and what the players and the recap hear of it. The road is Altdorf to Middenheim."""

from fractions import Fraction

import pytest

from tests.support.playing import act, arrived, bound, campaign_of, person, place, travelling
from tracker.input import route_fields
from tracker.rules import clock, secrets
from tracker.rules.characters import groups
from tracker.rules.map import gazetteer, wayside
from tracker.rules.travel import leg_editing, legs, staying
from tracker.text import situation
from tracker.text.journal import entries, recap
from tracker.text.names import Names


def setting_out(origin="Altdorf", goal="Middenheim"):
    return bound(campaign_of(person(M=4), date="1 Nachexen 2522"), origin, goal)


def called(campaign, miles):
    return situation.position(campaign, legs.position_at(campaign.groups[0], Fraction(miles)))


def with_hideout(campaign, miles):
    """A private place of the GM's, so many miles along the road."""
    campaign = act(campaign, gazetteer.add_place, "Zzyzx", 0, 0, "Qqq")
    on = legs.point(legs.position_at(campaign.groups[0], Fraction(miles)))
    return act(campaign, gazetteer.edit_place, campaign.gazetteer.places[-1].id, on=(on,))


def told(campaign):
    known = secrets.for_players(campaign).campaign
    return " ".join(each.text for each in recap.tell(known, known.journal))


@pytest.mark.parametrize(
    ("miles", "name"),
    [
        (3, "near Altdorf, Reikland"),
        ("7/2", "3.5 miles past Altdorf, Reikland"),
        (4, "near Braunwurt, Reikland"),
        (41, "near The Matthais, Middenland"),
        (42, "Kutenholz"),
        # Schloss Reikmark is here, but is a fort.
        (48, "near Hopsten, Middenland"),
        (53, "near Hopsten, Middenland"),
        (54, "4 miles past Hopsten, Middenland"),
        (196, "18 miles past Saerbeck, Middenland"),
        (197, "near Delberz, Middenland"),
        (200, "Delberz"),
    ],
)
def test_a_spot_is_near_the_closest_place_or_else_past_the_last(miles, name):
    assert called(setting_out(), miles) == name


def test_behind_depends_on_the_heading():
    back = setting_out("Delberz", "Altdorf")
    assert called(back, 200 - 41) == "near Kutenholz, Middenland"
    assert called(back, 200 - 56) == "6 miles past The Five Brothers Lodge, Middenland"


def test_a_typed_leg_with_no_place_behind_is_named_after_its_end():
    campaign = travelling(campaign_of(person()), 60)
    assert called(campaign, 10) == ""
    campaign = act(campaign, leg_editing.name_end, 0, "Old Tower")
    assert [called(campaign, miles) for miles in (10, 58)] == ["50 miles short of Old Tower", "near Old Tower"]


def test_a_private_place_is_near_for_the_gm_alone():
    campaign = with_hideout(setting_out(), 57)
    assert called(campaign, 56) == "near Zzyzx, Qqq"
    assert called(secrets.for_players(campaign).campaign, 56) == "6 miles past Hopsten, Middenland"


@pytest.mark.parametrize("miles", [92, "280/3"])
def test_a_meeting_by_a_private_place_is_written_down_as_the_players_know_the_spot(miles):
    campaign = bound(campaign_of(person(M=3), date="1 Nachexen 2522"), "Altdorf", "Middenheim")
    campaign = act(
        campaign, gazetteer.edit_place, wayside.fixed_id("The Forest Hearth"), name="Zzyzx Inn", region="Qqq"
    )
    campaign = act(act(with_hideout(campaign, miles), clock.advance, 3), groups.add_unnamed, "Rider", place("Altdorf"))
    rider = campaign.groups[1].id
    campaign = act(act(campaign, groups.set_secret, False, group=rider), groups.set_pace, 8, 0, group=rider)
    campaign = act(act(campaign, route_fields.set_goal, "Middenheim", group=rider), clock.advance, 5)
    (meeting,) = (entry for entry in campaign.journal if entry.kind == "meeting")
    expected = "Rider overtook the party 6.3 miles past The Forest Hearth, Middenland."
    assert entries.word(meeting, Names(campaign)) == expected


def test_the_recap_names_the_towns_passed_whether_or_not_they_have_joined():
    plain = setting_out("Delberz", "Middenheim")
    named = act(plain, gazetteer.edit_place, wayside.fixed_id("Arenberg"), name="Zzyzx", notes="Zzyzx")
    named = act(named, gazetteer.edit_place, wayside.fixed_id("The Bildhofen Arms"), notes="Zzyzx")
    plain, named = arrived(plain), arrived(named)
    assert "The way led through Schwarzmarkt, Grubentreich, Arenberg and Warrenburg." in told(plain)
    assert told(named) == told(plain)
    assert not any(entry.kind == "passed" for entry in named.journal)


def test_a_town_where_the_party_halts_is_named_once():
    campaign = bound(campaign_of(person(M=4)), "Delberz", "Middenheim", "Schwarzmarkt, Arenberg: 2 nights")
    story = told(arrived(campaign))
    assert "The way led through Schwarzmarkt and Grubentreich. They reached Arenberg." in story
    assert "The way led through Warrenburg." in story


@pytest.mark.parametrize(("name", "miles"), [("Kutenholz", 42), ("Delberz", 200), ("Arenberg", 296)])
def test_stopping_for_the_night_is_the_same_as_typing_a_via(name, miles):
    under_way = act(setting_out(), clock.next_day)
    there = place(name) if name == "Delberz" else wayside.fixed_id(name)
    stopping = act(under_way, staying.stop_for_the_night, there, Fraction(miles), group=1)
    assert stopping.groups == act(under_way, route_fields.set_via, f"{name}: 1 night").groups
