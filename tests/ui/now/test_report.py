"""What the report says and offers when the clock stops."""

import pytest
from msgspec.structs import replace

from tests.support import on_screen
from tests.support.playing import act, campaign_of, infected, person, place, travelling
from tests.support.prepared import on_the_road, prepared, shows, with_rider
from tracker.model.events import Event
from tracker.rules import clock, house_rules
from tracker.rules.map import gazetteer
from tracker.text.calendar import dates

EXPOSE = "Expose to Green Pox"


def advance(user, days=30):
    user.press("F7")
    user.fill("Days", str(days), finish=True)


def with_inn(campaign, due="mile 50", name="The inn", **fields):
    pox = house_rules.find_disease(campaign, "Green Pox").id
    return prepared(campaign, name, due, **{"notes": "Bad stew", "disease": pox, "difficulty": -20, **fields})


@pytest.mark.parametrize("due", ["mile 50", "in 2 days"])
@pytest.mark.parametrize("secret", [True, False])
def test_an_event_shows_its_notes_and_exposes_the_people_in_one_click(start, due, secret):
    campaign = on_the_road(person("Pip", T=40), person("Mule", animal=True))
    user = start(with_inn(campaign, due, private=secret))
    assert not shows(user, EXPOSE)
    advance(user)
    assert "The inn" in user.reads("Report").splitlines()[0]
    assert user.reads("Scene").splitlines()[1:] == ["The inn", "Bad stew"]
    user.click(EXPOSE)
    tests = [entry for entry in user.campaign.journal if entry.why == "resist"]
    assert [entry.who for entry in tests] == [1, 2]
    assert tests[1].target == 20
    assert "Bad stew" in user.reads("Scene")
    assert not shows(user, EXPOSE)
    user.press("F9")
    assert ("Green Pox" in on_screen.everything()) != secret
    user.press("F9")
    user.press("Ctrl+Z")
    assert shows(user, EXPOSE)
    user.press("F5")
    assert not shows(user, EXPOSE)
    assert "Bad stew" not in user.reads("Report") and not shows(user, "Scene")


def test_taking_one_offer_leaves_the_other(start):
    campaign = on_the_road()
    kruts = house_rules.find_disease(campaign, "Kruts").id
    user = start(with_inn(with_inn(campaign), name="The goat", disease=kruts))
    advance(user)
    user.click("Expose to Kruts")
    assert (shows(user, EXPOSE), shows(user, "Expose to Kruts")) == (True, False)


@pytest.mark.parametrize("secret", [True, False])
def test_with_secrets_hidden_an_event_gives_nothing_away(start, secret):
    user = start(with_inn(on_the_road(), private=secret))
    user.press("F9")
    for _ in ("before", "after"):
        seen = on_screen.everything()
        assert not [word for word in ("stew", "Green Pox") if word in seen]
        assert ("The inn" in seen) != secret
        advance(user)


def test_a_long_name_and_long_notes_are_shown_whole(start):
    name, notes = "Ambush " * 27 + "end", "Six mutants. " * 100 + "\nThe last flees."
    user = start(prepared(on_the_road(), name, "mile 50", notes=notes))
    advance(user)
    assert name in user.reads("Report")
    assert user.find("Name of the scene").toPlainText() == name
    assert user.find("Notes on the scene").toPlainText() == notes


def test_a_flood_of_events_is_counted(start):
    campaign = campaign_of(person())
    user = start(replace(campaign, events=tuple(Event(n, "Fair", campaign.day + 1) for n in range(1, 101))))
    user.press("F5")
    assert user.reads("Report").splitlines()[60:] == ["And 40 more, in the journal."]


def test_a_places_notes_show_on_arrival(start):
    user = start(act(on_the_road(), gazetteer.edit_place, place("Delberz"), notes="The mayor is a cultist"))
    advance(user)
    assert user.find("Notes on the place").toPlainText() == "The mayor is a cultist"
    assert "cultist" not in user.reads("Report")
    # Here has no room on this tab, so the report has the notes instead.
    user.tab("Calendar")
    assert user.reads("Report").splitlines()[1] == "The mayor is a cultist"
    user.press("F9")
    assert "cultist" not in on_screen.everything()


def test_a_meeting_offers_to_reveal_join_or_go_on(start):
    user = start(with_rider(on_the_road()))
    advance(user)
    met = user.campaign
    assert "rider" in user.reads("Report").splitlines()[0]
    user.press("F9")
    assert not [word for word in ("rider", "Join the groups", "its own way") if word in on_screen.everything()]
    assert not shows(user, "Go on")
    user.press("F9")
    user.click("Reveal")
    assert len(user.campaign.open_groups) == 2
    assert not shows(user, "Reveal")
    user.click("Join the groups")
    assert [group.name for group in user.campaign.groups] == ["The party"]
    assert not shows(user, "Go on")
    user.press("Ctrl+Z")
    user.click("Go on")
    assert (user.campaign.day, len(user.campaign.groups)) == (met.day + 1, 2)
    assert not shows(user, "Join the groups")


def test_a_secret_groups_arrival_comes_first_as_the_reason_for_stopping(start):
    user = start(with_rider(infected(on_the_road(), 1, "Kruts"), start="Middenheim", goal="Delberz"))
    advance(user)
    assert user.reads("Report").startswith("The rider arrived in Delberz.")


def test_the_story_so_far_lists_what_waits_on_the_road(start):
    user = start(prepared(prepared(on_the_road(), "Duel", "at Nuln"), "Ambush", "mile 50"))
    assert user.reads("Report").splitlines()[-2:] == [
        "Waiting on the road: Ambush · Mile 50, Hopsten · 3 Nachexen",
        "Waiting on the road: Duel · At Nuln · off the route",
    ]


def test_until_everyone_is_well_ignores_a_secret_illness_while_secrets_are_hidden(start):
    campaign = infected(on_the_road(person("Pip")), 1, "Kruts", days=28, secret=True)
    user = start(infected(campaign, 2, "Kruts", days=2))
    user.press("F9")
    user.press("F7")
    user.click("Until everyone is well")
    user.click("Advance")
    assert user.campaign.day == campaign.day + 2
    user.press("F7")
    assert not user.find("Until everyone is well").isEnabled()


def test_until_arrival_is_the_chosen_groups(start):
    user = start(with_rider(on_the_road(), secret=False, start="Middenheim", goal="Delberz"))
    user.click_spot("Day ticker", "The rider (M 8)")
    user.press("Esc")
    user.press("F7")
    assert "The rider: " in user.labels()
    assert "a meeting" in user.labels()
    user.click("Until arrival")
    assert not user.find("Rest instead of travelling").isEnabled()
    user.click("Advance")
    assert (dates.short(user.campaign.day), user.campaign.groups[1].journey) == ("3 Nachexen", None)


def test_the_report_and_the_journal_follow_a_change_of_units(start):
    user = start(travelling(campaign_of(person(M=4)), 100))
    user.press("F5")
    user.tab("Journal")
    assert "The party travels 28 miles on foot." in user.reads("Report")
    user.window.controller.perform("Units", lambda tx: tx.set(settings=replace(tx.settings, units="km")))
    assert "The party travels 45.1 kilometres on foot." in user.reads("Report")
    assert any("The party travels 45.1 kilometres on foot." in row for row in user.rows("Journal"))


def test_a_meeting_outlasts_a_restart(start):
    user = start(with_rider(on_the_road()))
    advance(user)
    card = user.reads("Scene")
    user.window.files.release()
    user.window.hide()
    user = start()
    assert user.reads("Scene") == card and shows(user, "Join the groups")
    user.click("Go on")
    assert not shows(user, "Scene")


@pytest.mark.parametrize("toughness", [1, 100])
def test_a_single_night_of_illness_in_a_longer_advance_is_told_as_that_night(start, toughness):
    campaign = infected(campaign_of(person("Pip", T=toughness)), 1, "Green Pox")
    pip = campaign.characters[0]
    user = start(replace(campaign, characters=(replace(pip, illnesses=(replace(pip.illnesses[0], days_left=1),)),)))
    advance(user, 3)
    assert ("weakens with Green Pox" if toughness == 1 else "holds out against Green Pox") in user.reads("Report")


def test_the_story_so_far_leaves_out_a_deadline_that_is_met(start):
    campaign = prepared(on_the_road(nights=5), "Ransom", "14 Nachexen", "Delberz", deadline=True)
    assert "Due in 13 days: Ransom" in start(campaign).reads("Report")
    met = replace(act(campaign, clock.advance, 10), name="Later")
    assert any(entry.kind == "deadline_met" for entry in met.journal)
    assert "Due in" not in start(met).reads("Report")
