"""Cards under their groups: selecting several, splitting, joining, and what stays secret."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QScrollArea

from tests.support import on_screen
from tests.support.playing import act, campaign_of, infected, person, place
from tests.support.user import menu_items, settle
from tracker import starter
from tracker.model.character import Skill
from tracker.model.journey import Position
from tracker.rules import clock, secrets
from tracker.rules.characters import groups, party
from tracker.rules.travel import planning
from tracker.ui.binding.controller import Controller
from tracker.ui.roster import card

CTRL, SHIFT = Qt.ControlModifier, Qt.ShiftModifier


def members(campaign):
    return {g.label: [c.name for c in campaign.characters if c.group == g.id] for g in campaign.groups}


def selection(user):
    return [character.name for character in user.window.controller.selection]


def players_see(user):
    return secrets.for_players(user.campaign).campaign


def column(user):
    """The headings and cards, from the top."""
    roster = user.workspace.roster
    rows = [row for row in (*roster.cards.values(), *roster.headings.values()) if row.isVisible()]
    return [row.accessibleName() for row in sorted(rows, key=lambda row: row.y())]


def heading_menu(user, group, *path):
    user.click_spot(f"Group: {group}", "Rename, join")
    user.pick(*path)


def with_others(campaign):
    mule = person("Bess", race="Mule", M=8, player=False, animal=True)
    return act(campaign, party.add, person("Otto", player=False), mule)


@pytest.fixture
def user(start):
    return start(with_others(starter.sick_party(1)))


def test_one_group_has_no_heading_and_the_header_names_none(user):
    assert column(user) == ["Gerta", "Durak", "Pip", "Lorien", "Otto", "Bess"]
    assert "The party:" not in user.labels()


def test_ctrl_and_shift_select_several_without_moving_a_card(user):
    tops = [each.y() for each in user.workspace.roster.cards.values()]
    user.select("Pip", CTRL)
    assert selection(user) == ["Gerta", "Pip"]
    user.select("Lorien", SHIFT)
    assert selection(user) == ["Gerta", "Durak", "Pip", "Lorien"]
    assert [each.y() for each in user.workspace.roster.cards.values()] == tops
    user.select("Gerta", CTRL)
    assert selection(user) == ["Durak", "Pip", "Lorien"]
    user.press("Ctrl+T")
    assert [box.text() for box in user.dialog.findChildren(QCheckBox) if box.isChecked()] == selection(user)
    user.press("Esc")
    user.select("Otto")
    assert selection(user) == ["Otto"]


def test_the_keyboard_selects_several(user):
    for keys in ("Ctrl+Shift+K", "Ctrl+Down", "Ctrl+Down"):
        user.press(keys)
    assert selection(user) == ["Gerta", "Pip"]
    user.select("Durak")
    for keys in ("Shift+Down", "Shift+Down", "Shift+Up"):
        user.press(keys)
    assert selection(user) == ["Durak", "Pip"]
    user.press("Esc")
    assert selection(user) == ["Pip"]


def test_splitting_is_one_step_that_leads_to_the_new_groups_planner(user):
    before = user.campaign
    user.select("Durak")
    user.select("Lorien", CTRL)
    user.click("Split off")
    assert user.dialog is None
    assert column(user)[0] == "Group: The party"
    assert column(user)[-3:] == ["Group: Durak and Lorien", "Durak", "Lorien"]
    assert user.find("To").hasFocus() and not user.find("To").text()
    assert "Durak and Lorien: Bögenhafen, 12 rations" in user.labels()
    user.tab("Journal")
    user.click_spot("Group: The party", "planner")
    assert user.find("To").text() == "Altdorf"
    user.press("Ctrl+Z")
    assert user.campaign == before
    assert column(user)[0] == "Gerta"


def test_a_group_is_renamed_in_place_and_joins_again_in_one_click(user):
    before = members(user.campaign)
    user.press("Ctrl+Shift+G")
    heading_menu(user, "Gerta", "Rename")
    user.type("The party")
    user.press("Return")
    assert "already a group" in user.window.toast.text()
    user.fill("Group name", "Scouts", finish=True)
    with pytest.raises(LookupError):
        user.find("Group name")
    user.select("Pip")
    user.menu("Party", "Groups", "Move to Scouts")
    assert members(user.campaign)["Scouts"] == ["Gerta", "Pip"]
    user.click_spot("Group: Scouts", "Join the party")
    assert members(user.campaign) == before
    assert user.campaign.groups[0].rations == 30


def test_the_only_group_can_be_renamed(user):
    user.menu("Party", "Groups", "Rename")
    user.type("The Company")
    user.press("Return")
    assert user.campaign.groups[0].name == "The Company"
    assert column(user)[0] == "Gerta"


def test_someone_left_behind_comes_back_from_any_distance(user):
    user.select("Pip")
    user.menu("More actions", "Leave Behind")
    user.tab("Character")
    user.select("Durak")
    user.click("With the party")
    assert members(user.campaign)["Left behind"] == ["Durak", "Pip"]
    user.press("F5")
    user.click("With the party")
    user.select("Pip")
    user.menu("More actions", "Back with the Party")
    assert list(members(user.campaign)) == ["The party"]


def test_order_and_selection_follow_the_groups(user):
    user.select("Durak")
    user.press("Ctrl+Shift+G")
    user.select("Gerta")
    user.press("Ctrl+Down")
    user.press("Ctrl+Shift+Up")
    assert column(user)[1:3] == ["Pip", "Gerta"]


def test_a_rival_takes_one_dialog_and_one_click_to_reveal(user):
    before = players_see(user)
    user.menu("Party", "Add a Rival")
    user.type("Assassin")
    user.fill("Movement", "8")
    user.fill("Days before leaving", "3", finish=True)
    rival = user.campaign.groups[1]
    assert (rival.movement, rival.journey.rest_days) == (8, 3)
    assert user.window.controller.group == rival
    assert "leaving for Altdorf in 3 days" in user.reads("Group: Assassin")
    assert players_see(user) == before
    user.click_spot("Group: Assassin", "show it to the players")
    assert players_see(user).groups[1].movement == 8
    heading_menu(user, "Assassin", "Disband")
    assert list(members(user.campaign)) == ["The party"]


@pytest.mark.parametrize(
    ("field", "text", "problem"),
    [
        ("Name", "", "needs a name"),
        ("Going to", "Xyzzy", "Xyzzy"),
        ("Movement", "0", "Movement"),
        ("Starts in", "", "starts"),
    ],
)
def test_a_rival_that_cannot_be_added_says_why(user, field, text, problem):
    before = user.campaign
    user.menu("Party", "Add a Rival")
    user.type("Assassin")
    user.fill(field, text)
    user.click("Add")
    assert problem in user.find("Problem").text()
    assert user.campaign is before


def test_a_rival_can_go_by_a_transport(user):
    user.menu("Party", "Add a Rival")
    user.type("Smugglers")
    user.choose("Travels by", "River boat")
    user.click("Add")
    assert "river" in {leg.going for leg in user.campaign.groups[1].journey.legs}
    assert "River boat" in user.reads("Group: Smugglers")


def test_newcomers_join_the_chosen_group_and_stay_as_secret_as_it_is(start):
    user = start(act(starter.sick_party(1), groups.add_unnamed, "Cult", place("Nuln")))
    before = players_see(user)
    user.click_spot("Group: Cult", "planner")
    user.click("Add character")
    QGuiApplication.clipboard().setText("Name,WS,BS,S,T,Ag,Int,WP,Fel\nMagister,31,32,33,34,35,36,37,38")
    user.menu("Edit", "Paste Characters")
    user.press("Return")
    assert members(user.campaign)["Cult"] == ["New character", "Magister"]
    user.select("Gerta")
    user.menu("Party", "Add a Hidden NPC")
    assert members(user.campaign)["The party"][-1] == "New NPC"
    assert players_see(user) == before
    user.click_spot("New NPC", "Show them")
    assert players_see(user).characters[-1].name == "New NPC"


@pytest.mark.parametrize("path", [("Split Off",), ("Groups", "Leave Behind")])
def test_a_hidden_npc_alone_makes_no_group_that_players_see(user, path):
    user.select("Otto")
    user.menu("Party", "Hide from")
    user.menu("Party", *path)
    assert len(user.campaign.groups) == 2
    assert len(players_see(user).groups) == 1


def test_splitting_in_secret_shows_the_players_only_that_they_are_away(user, monkeypatch):
    monkeypatch.setattr(Controller, "shares_screen", False)
    user.press("F8")
    seen = []
    user.window.controller.changed.connect(lambda: seen.append(len(players_see(user).groups)))
    user.select("Pip", CTRL)
    user.click("In secret")
    assert set(seen) == {1}
    lines = user.window.controller.players_window.accessibleDescription().splitlines()
    assert [line for line in lines if "Pip" in line] == ["Pip: away"]


def test_nothing_can_be_done_to_someone_who_is_away(start):
    campaign = act(starter.sick_party(1), groups.split, "Xgroup", [3], secret=True)
    user = start(act(campaign, clock.rest))
    before = user.campaign
    user.press("F9")
    user.select("Pip")
    user.tab("Character")
    QTest.mouseDClick(user.find("Pip"), Qt.LeftButton)
    assert user.find("Pip").chips == ["away"]
    assert "Pip is away." in user.labels()
    assert "Xgroup" not in on_screen.everything()
    enabled = {a.text().replace("&", "") for a in menu_items(user.window.menus.by_title["Party"]) if a.isEnabled()}
    fixed_submenus = {"Add Someone", "This Character", "Select and Reorder"}
    assert enabled - {"", *fixed_submenus} == {
        "Add Character",
        "Groups",
        "Select Next",
        "Select Previous",
        "Keep Selected",
    }
    user.select("Gerta")
    user.press("Ctrl+I")
    assert "Pip" not in [box.text() for box in user.dialog.findChildren(QCheckBox)]
    assert user.campaign is before


def test_a_name_that_a_secret_has_is_not_refused_in_front_of_the_players(start):
    campaign = act(starter.sick_party(1), party.add, person("Spy", player=False, secret=True))
    user = start(act(campaign, groups.add_unnamed, "Cult"))
    user.press("F9")
    user.press("Ctrl+E")
    user.fill("Name", "Spy", finish=True)
    user.menu("Party", "Groups", "Rename")
    user.fill("Group name", "Cult", finish=True)
    assert members(user.campaign) == {"Cult": ["Spy", "Durak", "Pip", "Lorien", "Spy 2"], "Cult 2": []}
    assert "already" not in on_screen.everything()


@pytest.mark.parametrize("split", [False, True])
def test_five_players_and_five_others_fit_whoever_is_selected(start, split):
    others = [person("Ulla"), person("Hans", alive=False), person("Fritz", player=False), person("Ida", player=False)]
    campaign = infected(act(with_others(starter.sick_party(1)), party.add, *others), 5, "Kruts")
    user = start(act(campaign, groups.split, "Scouts", [4, 7]) if split else campaign)
    assert user.find("Otto").height() == user.find("Hans").height() == card.LINE
    assert user.find("Otto").chips[0].startswith("Kruts")
    assert "10 of 10 Wounds" in user.reads("Otto")
    for character in user.campaign.characters:
        user.select(character.name)
        assert user.find(character.name).height() > card.WHOLE
        assert not user.workspace.roster.findChild(QScrollArea).verticalScrollBar().maximum()


def test_an_animal_is_ridden_goes_with_its_rider_and_is_not_the_whole_party(user):
    user.select("Otto")
    user.tab("Character")
    user.click("Animal")
    user.select("Lorien")
    user.choose("Way of travelling", "Rides Otto")
    assert "rides Otto" in user.find("Lorien").chips
    user.press("Ctrl+I")
    user.click("Whole party")
    ticked = [box.text() for box in user.dialog.findChildren(QCheckBox) if box.isChecked()]
    assert ticked == ["Gerta", "Durak", "Pip", "Lorien", "Whole party"]
    user.press("Esc")
    user.press("Ctrl+Shift+G")
    assert members(user.campaign)["Lorien"] == ["Lorien", "Otto"]


def test_a_card_says_carried_only_while_the_plan_carries_them(start):
    campaign = infected(campaign_of(person("Gerta"), person("Durak", M=3)), 2, "Weevil Cough", days=1)
    campaign = act(act(campaign, planning.locate, place("Nuln")), planning.head_for, Position(place("Altdorf")))
    user = start(act(campaign, planning.adjust, carry=(2,)))
    assert "carried" in user.find("Durak").chips
    user.press("F5")
    assert "carried" not in user.find("Durak").chips


def test_only_a_healer_who_is_there_is_offered(start):
    campaign = act(campaign_of(person("Gerta"), person("Ida", skills=(Skill("Heal"),))), planning.locate, place("Nuln"))
    user = start(act(campaign, groups.split, "Away", [2], place=place("Altdorf")))
    user.press("Ctrl+Shift+H")
    assert user.find("Healer").count() == 1
    user.choose("Patient", "Ida")
    assert user.find("Healer").itemText(0) == "Ida (Heal 30)"


def test_the_second_click_of_a_double_click_on_a_card_presses_no_button(user):
    def second_click(button):
        QTest.mouseDClick(button, Qt.LeftButton)
        QTest.mouseRelease(button, Qt.LeftButton)

    user.select("Otto")
    second_click(user.find("Lose Wounds"))
    assert "10 of 10 Wounds" in user.reads("Otto")
    user.click("Lose Wounds")
    second_click(user.find("Lose Wounds"))
    assert "8 of 10 Wounds" in user.reads("Otto")


def test_a_half_typed_rival_comes_back_after_f9(user):
    user.menu("Party", "Add a Rival")
    user.type("Assassin")
    user.press("F9")
    assert "Assassin" not in on_screen.everything()
    user.press("F9")
    user.menu("Party", "Add a Rival")
    assert user.find("Name").text() == "Assassin"


def test_a_card_that_moves_is_painted_afresh_and_not_copied(demo):
    card = demo.workspace.roster.cards[demo.campaign.characters[-1].id]
    card.forget_spots()
    card.move(card.x(), card.y() - 2)
    settle()
    assert card.spots


def test_a_rival_that_follows_the_party_says_so(user):
    user.menu("Party", "Add a Rival")
    user.type("Assassin")
    user.fill("Going to", "The party")
    user.fill("Days before leaving", "1", finish=True)
    assert "leaving in 1 day" in user.reads("Group: Assassin")
    user.press("F5")
    assert "following the party" in user.reads("Group: Assassin")
