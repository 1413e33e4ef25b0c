"""A place's notes, people and leads."""

import pytest

from tests.support import on_screen
from tests.support.playing import act, campaign_of, infected, person, place
from tests.support.prepared import on_the_road, shows
from tests.ui.test_import import paste, sample
from tracker.model.effects import Effects
from tracker.rules import secrets
from tracker.rules.health import modifiers
from tracker.rules.map import places
from tracker.rules.story import leads, people
from tracker.rules.travel import planning
from tracker.ui.now import place_dialog


def in_altdorf():
    return act(campaign_of(person()), planning.locate, place("Altdorf"))


@pytest.fixture
def gm(start):
    return start(in_altdorf())


def add_josef(user):
    user.click("+ Person")
    user.type("Josef")
    user.fill("Notes on the person", "Zzsmuggler")


def add_lead(user, text):
    user.click("+ Lead")
    user.type(text)


def notes_for_players(user):
    return [entry.text for entry in secrets.for_players(user.campaign).campaign.journal if entry.kind == "note"]


def test_what_is_written_here_is_private_until_it_is_shared(gm):
    def seen_by_players():
        gm.press("F9")
        seen = on_screen.everything()
        gm.press("F9")
        return [word for word in ("Zzcult", "Josef", "Zzsmuggler", "goblin") if word in seen]

    gm.fill("Notes on the place", "Zzcult")
    add_josef(gm)
    add_lead(gm, "A goblin")
    assert seen_by_players() == []
    gm.click("Share with the players: Josef")
    gm.click("Share with the players: A goblin")
    assert seen_by_players() == ["Josef", "goblin"]
    gm.click("Keep from the players: Josef")
    assert seen_by_players() == ["goblin"]


def test_sharing_a_places_notes_shares_nothing_that_is_written_later(gm):
    gm.fill("Notes on the place", "A fine city")
    gm.menu("More about places", "Share these notes")
    gm.fill("Notes on the place", "A fine city, and a cult")
    assert notes_for_players(gm) == ["A fine city"]


def test_a_lead_is_ticked_off_into_the_journal_and_undo_reopens_it(gm):
    add_lead(gm, "A goblin")
    gm.click("Tick off: A goblin")
    assert (gm.campaign.leads, list(gm.campaign.journal)[-1].text, notes_for_players(gm)) == ((), "A goblin", [])
    gm.press("Ctrl+Z")
    assert not gm.find("Tick off: A goblin").isChecked()


def test_only_a_lead_of_no_place_goes_along_on_the_road(start):
    user = start(on_the_road())
    add_lead(user, "A goblin")
    add_lead(user, "Who was Kastor?")
    user.menu("More: Who was Kastor?", "Show it wherever")
    user.press("F5")
    assert (shows(user, "Tick off: A goblin"), shows(user, "Tick off: Who was Kastor?")) == (False, True)
    user.menu("More about places", "Altdorf")
    assert user.dialog and shows(user, "Tick off: A goblin")


def test_a_person_is_given_a_sheet_and_joins_the_group(gm):
    add_josef(gm)
    gm.menu("More: Josef", "Write a sheet")
    gm.fill("Toughness", "47")
    gm.click("Close")
    gm.menu("More: Josef", "Join the group")
    josef = gm.campaign.characters[-1]
    assert (josef.name, josef.sheet.T, josef.secret, gm.campaign.persons) == ("Josef", 47, True, ())
    assert gm.campaign.characters[0].sheet.T != 47


def test_a_sheet_has_its_own_undo_and_closes_when_secrets_are_hidden(gm):
    add_josef(gm)
    gm.menu("More: Josef", "Write a sheet")
    gm.fill("Career", "Zzcultist", finish=True)
    gm.fill("Toughness", "47")
    gm.press("Ctrl+Z")
    josef = gm.campaign.persons[0]
    assert (josef.career, josef.sheet.T) == ("Zzcultist", 30)
    gm.press("F9")
    assert not gm.dialog and "Zzcultist" not in on_screen.everything()


@pytest.mark.parametrize(
    ("role", "player", "is_person"),
    [("Players’ characters", True, False), ("Companions", False, False), ("People in Altdorf", False, True)],
)
def test_a_pasted_stat_block_becomes_what_the_gm_chooses(gm, role, player, is_person):
    paste(gm, sample("printed-block.txt"))
    gm.choose("Bring in as", role)
    gm.click("Import")
    hanna = next(each for each in gm.campaign.cast if each.name == "Hanna Brandt")
    assert (hanna.player, hanna in gm.campaign.persons, hanna.secret) == (player, is_person, is_person)


def test_a_stat_block_pasted_here_stays_out_of_the_party_even_with_a_namesake_in_it(gm):
    paste(gm, sample("printed-block.txt"))
    gm.press("Return")
    party = gm.campaign.characters
    gm.menu("More about places", "Paste a stat block")
    gm.press("Return")
    assert gm.campaign.characters == party and shows(gm, "More: Hanna Brandt")


def test_any_other_place_can_be_looked_up_and_prepared(gm):
    gm.menu("More about places", "Another place")
    gm.type("Nuln")
    gm.press("Return")
    add_josef(gm)
    gm.click("Close")
    assert gm.campaign.persons[0].place == place("Nuln") and not shows(gm, "More: Josef")


def test_a_wayside_inn_joins_the_campaign_with_its_first_person(start):
    user = start(on_the_road())
    user.click_spot("The road", "Mile 87: The Forest Hearth")
    user.pick("Notes")
    add_josef(user)
    assert places.name_of(user.campaign.gazetteer, user.campaign.persons[0].place) == "The Forest Hearth"


def test_a_person_or_lead_far_down_a_list_is_brought_into_view(start):
    campaign = in_altdorf()
    for number in range(20):
        campaign = act(campaign, people.add, place("Nuln"), f"Guard {number}")
        campaign = act(campaign, leads.add, f"Clue {number}")
    user = start(campaign)
    for show, key, words in (
        (place_dialog.show_person, campaign.persons[-1].id, "Guard 19"),
        (place_dialog.show_lead, campaign.leads[-1].id, "Clue 19"),
    ):
        show(user.window.controller, key)
        field = user.dialog.focusWidget()
        assert words in (field.property("text"), field.property("plainText"))
        assert not field.visibleRegion().isEmpty()
        user.click("Close")


def block(name, fate, more=""):
    return f"{name}\nWS 41, BS 30, S 35, T 38, Ag 33, Int 40, WP 45, Fel 30, A 1, W 13, M 4, FP {fate}\n{more}"


def pasted(user, text):
    """The names in the party after Ctrl+Shift+V and Enter."""
    paste(user, text)
    user.press("Return")
    return [character.name for character in user.campaign.characters]


def test_a_new_party_is_pasted_one_by_one_but_a_villain_stays_out_of_it(start):
    user = start(campaign_of())
    assert pasted(user, block("Anna", 0)) == ["Anna"]
    assert pasted(user, block("Bruno", 2)) == ["Anna", "Bruno"]
    assert pasted(user, block("Zzvillain", 0)) == ["Anna", "Bruno"]
    assert shows(user, "More: Zzvillain")


@pytest.mark.parametrize("campaign", [in_altdorf, on_the_road])
def test_once_play_has_begun_even_a_villain_with_fate_stays_out_of_the_players_sight(start, campaign):
    user = start(campaign())
    user.press("F5")
    party = user.campaign.characters
    paste(user, block("Zzvillain", 2))
    assert "Nobody joins the party" in user.labels()
    user.press("Return")
    assert user.campaign.characters == party and shows(user, "More: Zzvillain")
    user.press("F9")
    assert "Zzvillain" not in on_screen.everything()


def test_in_play_the_partys_own_sheet_and_the_gms_choice_still_join_the_party(gm):
    gm.press("F5")
    old = gm.campaign.characters[0].name
    assert pasted(gm, block(old, 2) + "\n" + block("Bruno", 0)) == [old, "Bruno"]
    paste(gm, block("Carla", 0))
    gm.choose("Bring in as", "Players’ characters")
    gm.click("Paste")
    gm.click("Import")
    assert gm.campaign.characters[-1].name == "Carla"


@pytest.mark.parametrize("ending", ["Cure", "Strike out: it was a mistake"])
def test_a_persons_illnesses_and_modifiers_are_edited_and_removed_on_their_sheet(start, ending):
    campaign = infected(act(campaign_of(person(), person("Josef")), planning.locate, place("Altdorf")), 2, "Kruts")
    campaign = act(campaign, modifiers.give, 2, "Limp", Effects())
    gm = start(act(campaign, people.leave, 2))
    gm.menu("More: Josef", "Open the sheet")
    gm.fill("Days left", "12", finish=True)
    gm.fill("Modifier name", "Gout", finish=True)
    josef = gm.campaign.persons[0]
    assert (josef.illnesses[0].days_left, josef.modifiers[0].name) == (12, "Gout")
    assert not shows(gm, "Spreads")
    gm.click(ending)
    gm.click("Remove")
    assert (gm.campaign.persons[0].illnesses, gm.campaign.persons[0].modifiers) == ((), ())
    gm.click("Undo")
    gm.click("Undo")
    assert gm.find("Days left").text() == "12"
    gm.press("F9")
    assert not gm.dialog and "Gout" not in on_screen.everything()


@pytest.mark.parametrize("in_a_dialog", [False, True])
def test_tab_leads_from_a_new_person_s_name_to_their_notes_and_then_to_sharing(gm, in_a_dialog):
    if in_a_dialog:
        place_dialog.show_place(gm.workspace.controller, place("Nuln"))
    gm.click("+ Person")
    gm.type("Josef")
    gm.press("Tab")
    gm.type("A smuggler")
    gm.press("Tab")
    [josef] = gm.campaign.persons
    assert josef.notes == "A smuggler" and people.is_private(gm.campaign, josef)
    gm.press("Space")
    assert not people.is_private(gm.campaign, gm.campaign.persons[0])
