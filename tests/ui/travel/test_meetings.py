"""With several groups, the window says whose an event is, whom an offer joins and whom a plan meets."""

import pytest
from PySide6.QtWidgets import QAbstractButton

from tests.support import on_screen
from tests.support.playing import act, bound, campaign_of, person, place
from tests.support.prepared import on_the_road, prepared, shows, with_rider
from tracker.rules.characters import groups


def advance(user):
    user.press("F7")
    user.fill("Days", "30", finish=True)


def names(user):
    return [group.name for group in user.campaign.groups]


def buttons(user, text):
    return [each for each in user.window.findChildren(QAbstractButton) if each.isVisible() and each.text() == text]


def choices(user, button):
    menu = user.find(button).menu()
    menu.aboutToShow.emit()
    return [action.text() for action in menu.actions()]


def test_an_event_on_the_road_says_whose_it_is(start):
    campaign = act(on_the_road(person("Pip", M=5)), groups.split, "Scouts", [2])
    user = start(prepared(bound(campaign, "Altdorf", "Delberz", group=2), "Ambush", "mile 50"))
    advance(user)
    assert user.reads("Report").splitlines()[0] == "Scouts, on the road: Ambush"


def test_naming_the_group_does_not_betray_a_secret_one(start):
    user = start(prepared(with_rider(on_the_road(), start="Nuln", goal="Marienburg"), "Toll", "mile 5", private=False))
    advance(user)
    assert user.reads("Report").splitlines()[0] == "The party, on the road: Toll"
    user.press("F9")
    assert user.reads("Report").splitlines()[0] == "On the road: Toll"


@pytest.fixture
def three_meet(start):
    """All come to Delberz in the same hour."""
    campaign = bound(campaign_of(person(M=4)), "Altdorf", "Delberz")
    for name, secret in (("Scouts", False), ("Assassin", True)):
        campaign = act(campaign, groups.add_unnamed, name, place("Delberz"), secret=secret)
    user = start(campaign)
    advance(user)
    return user


def test_where_three_meet_each_offer_is_made_once_and_says_whom_it_joins(three_meet):
    user = three_meet
    assert [len(buttons(user, text)) for text in ("Join the groups", "Go on", "Reveal")] == [1, 1, 1]
    assert choices(user, "Join the groups") == ["The party + Scouts", "The party + Assassin", "Scouts + Assassin"]
    user.menu("Join the groups", "The party + Scouts")
    assert names(user) == ["The party", "Assassin"]
    assert "The party + Assassin" in user.find("Join the groups").toolTip()
    user.click("Join the groups")
    assert names(user) == ["The party"]
    assert not shows(user, "Go on")


def test_with_secrets_hidden_only_the_open_groups_are_offered(three_meet):
    three_meet.press("F9")
    assert "Assassin" not in on_screen.everything()
    three_meet.click("Join the groups")
    assert names(three_meet) == ["The party", "Assassin"]


def test_two_secret_groups_are_revealed_by_name(start):
    campaign = bound(campaign_of(person()), "Altdorf", "Delberz")
    for name in ("Cultists", "Assassin"):
        campaign = act(campaign, groups.add_unnamed, name, place("Delberz"))
    user = start(campaign)
    advance(user)
    assert choices(user, "Reveal") == ["Cultists", "Assassin"]
    user.menu("Reveal", "Assassin")
    assert [group.name for group in user.campaign.open_groups] == ["The party", "Assassin"]


@pytest.mark.parametrize("rival", [False, True])
@pytest.mark.parametrize("movement", [2, 8])
@pytest.mark.parametrize("origin", ["Altdorf", "Middenheim", "Nuln"])
def test_meets_has_the_date_of_the_meeting_that_the_planner_announces(start, origin, movement, rival):
    campaign = bound(campaign_of(person(M=4), person("Pip", M=movement)), "Altdorf", "Delberz")
    campaign = act(campaign, groups.split, "Pip", [2], rival, place(origin))
    user = start(bound(campaign, origin, "Delberz", group=2))
    date = user.reads("Meetings").split(" on ")[1].split(" (")[0]
    column = [column.title for column in user.find("Ways to go").rows.columns].index("Meets")
    meets = user.rows("Ways to go")[0][column]
    assert "Pip" in meets
    assert meets.endswith(date)
