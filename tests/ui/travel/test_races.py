"""Several groups in the planner: whose it is, who meets whom, and which ways escape."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit

from tests.support.playing import act, bound, campaign_of, infected, person, place
from tracker.rules.characters import groups
from tracker.ui.travel.panel import TravelPanel


def meets(user):
    column = [column.title for column in user.find("Ways to go").rows.columns].index("Meets")
    return {row[0]: row[column] for row in user.rows("Ways to go")}


@pytest.fixture
def chased(start):
    campaign = bound(campaign_of(person(M=3), date="1 Nachexen 2522"), "Altdorf", "Middenheim")
    user = start(act(infected(campaign, 1, "Green Pox"), groups.add_unnamed, "The rider", place("Altdorf")))
    user.choose("Group", "The rider")
    user.menu("Travel", "Set the Group’s Pace")
    user.type("8")
    user.fill("To", "Middenheim", finish=True)
    user.tab("Pace and today")
    user.fill("Leaves in days", "3", finish=True)
    user.tab("Ways to go")
    user.menu("Travel", "Plan For", "The party")
    return user


def test_the_planner_foresees_the_meeting_and_the_race(chased):
    meeting, race = chased.reads("Meetings").splitlines()[:2]
    assert meeting.startswith(
        "The rider will overtake the party on 5 Nachexen "
        "(6.3 miles past The Forest Hearth, Middenland). Gerta alive then"
    )
    assert race.startswith("The rider will reach Middenheim first")
    assert meeting in chased.labels() and race in chased.labels()
    assert "Mile 93.3: The rider will overtake the party" in chased.reads("The road")
    assert "Mile 0: The rider." in chased.reads("The road")


def test_four_whole_ways_fit_beside_the_meetings(chased):
    table = chased.find("Ways to go")
    assert table.rowViewportPosition(3) + table.rowHeight(3) <= table.viewport().height()
    assert chased.workspace.tabs.size() == chased.workspace.tabs.parentWidget().size()


def test_the_ways_say_which_escape(chased):
    chased.menu("Travel", "Available Means", "Horse")
    assert meets(chased)["This plan: on foot, 8 h a day"] == "The rider, 5 Nachexen"
    assert meets(chased)["Horse"] == "Escapes The rider until 9 Nachexen"


def test_hiding_secrets_leaves_no_trace_of_the_rival(chased):
    chased.choose("Group", "The rider")
    chased.press("F9")
    assert "rider" not in chased.labels() + chased.reads("The road") + chased.reads("Ways to go")
    with pytest.raises(LookupError):
        chased.find("Group")


def test_the_odds_are_of_the_shown_groups_patients_and_its_transport_can_change(chased):
    def titles():
        return [column.title for column in chased.find("Ways to go").rows.columns]

    assert "Gerta" in titles()
    chased.choose("Group", "The rider")
    assert "Gerta" not in titles()
    chased.tab("Pace and today")
    chased.choose("Group’s transport", "Coach")
    assert "Coach sets the pace" in chased.reads("Arrival")
    assert chased.find("Leaves in days").text() == "3"


def test_to_suggests_a_group_that_is_staying_put(start):
    campaign = bound(campaign_of(person(), person("Pip")), "Altdorf", "Delberz")
    user = start(act(campaign, groups.split, "The sick", [2], place=place("Nuln")))
    user.fill("To", "the si")
    assert QApplication.activePopupWidget().model().index(0, 0).data() == "The sick"
    user.press("Return")
    assert user.campaign.groups[0].journey.to_group == user.campaign.groups[1].id
    assert "The sick" in user.reads("Meetings")


def test_one_group_shows_no_controls_for_several_but_can_still_wait(demo):
    panel = demo.window.findChild(TravelPanel)
    shown = [each for kind in (QAbstractButton, QComboBox, QLineEdit) for each in panel.findChildren(kind)]
    assert sum(each.isVisible() for each in shown) == 3
    demo.menu("Travel", "Wait Before Leaving")
    demo.type("3")
    assert demo.campaign.groups[0].journey.rest_days == 3
