"""The worked example of a cough on the road, played with clicks and keys from an empty profile."""

from tests.support.playing import campaign_of, infected, person, travelling
from tracker.input import typed_dates


def add_character(user, name, movement):
    user.click("Add character")
    user.type(name)
    user.fill("Movement", str(movement))


def test_a_cough_delays_the_arrival_and_the_campaign_outlives_the_window(start):
    user = start()
    user.click("New campaign")
    user.fill("Campaign name", "Grain Run")
    user.fill("Starting date", "30 Jahrdrung 2522", finish=True)
    assert "Grain Run" in user.window.windowTitle()

    add_character(user, "Gerta", 4)
    add_character(user, "Durak", 3)
    user.click("Infect…")
    user.choose("Disease", "Weevil Cough")
    user.click("Infect")
    assert "Weevil Cough · 3 days" in user.find("Durak").chips

    user.tab("Travel")
    user.click("More")
    user.click("Add a leg")
    user.type("100")
    assert "Arrives Angestag, 2 Pflugzeit" in user.reads("Arrival") and "· 7 days to go" in user.reads("Arrival")
    assert "Durak (M 1, Weevil Cough) sets the pace: 8 miles a day for 3 days, then 20." in user.reads("Arrival")

    for _ in range(3):
        user.click("Next day")
    user.tab("Pace and today")
    assert user.find("Miles done").text() == "24"
    assert user.find("Durak").chips == ["slowest", "Healthy · Fate 0 · Fortune 0"]
    assert "Durak recovers from Weevil Cough." in user.reads("Report")
    after_three_days = user.campaign

    user.press("Ctrl+Z")
    assert user.find("Miles done").text() == "16"
    assert "Weevil Cough · 1 day" in user.find("Durak").chips
    user.press("Ctrl+Shift+Z")
    assert user.campaign == after_three_days

    user.window.close()
    user = start()
    assert user.campaign == after_three_days

    user.menu("Pass days", "Advance…")
    user.click("Until arrival")
    user.click("Advance")
    assert user.reads("Date") == "Angestag, 2 Pflugzeit 2522, Evening"
    assert "The party arrives." in user.reads("Report")
    user.click("Spend the night")
    assert user.reads("Date") == "Festag, 3 Pflugzeit 2522, Morning"


def test_a_week_for_four_sick_characters_is_two_keys_and_one_undo(start):
    campaign = campaign_of(*(person(name, T=60) for name in ("Gerta", "Durak", "Pip", "Lorien")))
    for who, disease in enumerate(("Green Pox", "Kruts", "Scurvy Madness", "Neiglish Rot"), 1):
        campaign = infected(campaign, who, disease)
    user = start(campaign)

    user.press("F7")
    user.press("Return")
    assert user.campaign.day == campaign.day + 7
    assert "tests against Green Pox" in user.reads("Report")
    user.press("Ctrl+Z")
    assert user.campaign == campaign


def test_advancing_to_a_date_refuses_the_past_in_place(start):
    user = start(travelling(campaign_of(person()), 500))
    user.press("F7")
    user.fill("Date", "1st nachexen", finish=True)
    assert "not in the future" in user.labels()
    user.fill("Date", "mitterfrühl")
    user.click("Rest instead of travelling")
    user.click("Advance")
    assert (user.campaign.day, user.campaign.groups[0].journey.done) == (typed_dates.parse("Mitterfruhl 2522"), 0)


def test_advancing_until_everyone_is_well(start):
    user = start(infected(infected(campaign_of(person(), person("Pip")), 1, "Kruts"), 2, "Bloody Flux"))
    user.press("F7")
    user.click("Until everyone is well")
    user.click("Advance")
    assert user.reads("Date").startswith("Konistag, 1 Pflugzeit")
    assert not any(character.illnesses for character in user.campaign.characters)


def test_correcting_the_date_runs_no_days(start):
    user = start(infected(campaign_of(person()), 1, "Kruts"))
    user.click_spot("Date", "correct the date")
    user.fill("Date", "Brauzeit 3rd", finish=True)
    assert "3 Brauzeit 2522" in user.reads("Date")
    assert "Kruts · 5 days" in user.find("Gerta").chips
    assert "30 Jahrdrung 2522 → 3 Brauzeit 2522" in user.reads("Report")
