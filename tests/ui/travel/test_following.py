"""Naming a group on the move in Add a Rival and in To."""

from fractions import Fraction

from tests.support.playing import act, bound, campaign_of, person
from tests.support.prepared import with_rider
from tracker.rules import clock, secrets
from tracker.rules.characters import groups
from tracker.rules.travel import legs
from tracker.text.journal import chronicle

START = campaign_of(person(M=3), date="1 Nachexen 2522")


def add_pursuer(user):
    user.menu("Party", "Add a Rival")
    user.type("Rider")
    user.fill("Going to", "The party")
    user.fill("Movement", "8", finish=True)


def test_a_rival_follows_the_party_and_going_back_keeps_it_on_the_trail(start):
    user = start(bound(START, "Altdorf", "Middenheim"))
    for _ in range(3):
        user.press("F5")
    add_pursuer(user)
    planned = user.campaign.group(2).journey
    assert legs.length(planned) == Fraction(280, 3)
    user.press("F5")
    user.press("F5")
    assert user.campaign.group(2).journey is None
    for date, miles in ((", 4 Nachexen", Fraction(280, 3)), (", 3 Nachexen", Fraction(560, 9))):
        user.click_spot("Day ticker", date)
        user.pick("Go back to the morning of")
        assert legs.length(user.campaign.group(2).journey) == miles


def test_to_follows_a_secret_group_and_hiding_secrets_shows_no_way_ahead(start):
    campaign = with_rider(
        act(bound(START, "Altdorf", "Bögenhafen"), clock.advance, 1), start="Delberz", goal="Middenheim"
    )
    user = start(campaign)
    user.fill("To", "The rider", finish=True)
    assert user.campaign.group(1).journey.to_group == 2
    user.press("F5")
    assert user.find("To").text() == "The rider"
    user.press("F9")
    shown = user.labels() + user.find("To").text() + user.reads("Day ticker") + user.reads("Report")
    assert "Middenheim" not in shown
    assert "rider" not in shown
    user.press("F5")
    assert user.campaign.group(1).journey.done == 60


def test_a_faster_rival_that_starts_beside_the_party_lets_it_leave_and_then_catches_it(start):
    user = start(bound(START, "Altdorf", "Middenheim"))
    add_pursuer(user)
    user.press("F5")
    assert [group.journey.done for group in user.campaign.groups] == [20, 0]
    user.press("F5")
    party, rider = user.campaign.groups
    assert (party.journey.done, rider.journey) == (Fraction(280, 9), None)
    assert legs.same_spot(legs.position(party), rider.position)


def test_a_followers_meeting_is_told_without_its_arrival(start):
    user = start(bound(START, "Altdorf", "Middenheim"))
    add_pursuer(user)
    user.press("F5")
    user.press("F5")
    assert [entry.kind for entry in user.campaign.journal].count("arrival") == 1
    assert "Rider" in user.reads("Report").splitlines()[0]
    assert "arrived" not in user.reads("Report")
    user.press("F5")
    assert "arrived" not in user.reads("Days in words")
    for players in (False, True):
        campaign = act(user.campaign, groups.set_secret, False, group=2)
        told = " ".join(
            each.text for each in chronicle.tell(secrets.view_for(campaign, players=players), chronicle.Scope())
        )
        assert "Rider" in told and "Rider arrived." not in told and "journey’s end" not in told
