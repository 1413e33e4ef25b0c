"""A whole evening with a split party, by clicks and keys alone."""

from PySide6.QtCore import Qt

from tests.support import on_screen
from tests.support.playing import act, campaign_of, infected, person, place
from tests.support.prepared import into_three_groups
from tracker import starter
from tracker.rules.story import events
from tracker.rules.travel import planning
from tracker.ui.binding.controller import Controller
from tracker.ui.ticker.timeline import Timeline
from tracker.ui.widgets.pen import Pen


def names(campaign):
    return [group.label for group in campaign.groups]


def next_day_until(user, words):
    for _ in range(6):
        user.press("F5")
        if words in user.reads("Report"):
            return
    raise AssertionError(f"The report never said {words!r}. It ends with: {user.reads('Report')}")


def test_two_riders_fetch_a_physician_with_a_secret_pursuer_on_the_road(start, monkeypatch):
    monkeypatch.setattr(Controller, "shares_screen", False)
    campaign = campaign_of(person("Gerta", T=60), person("Durak"), person("Pip"), person("Lorien"))
    user = start(infected(act(campaign, planning.locate, place("Bögenhafen")), 1, "Green Pox"))
    user.press("F8")
    players = user.window.controller.players_window

    user.select("Pip")
    user.select("Lorien", Qt.ControlModifier)
    user.menu("More actions", "Rides: Horse")
    user.click("Split off")
    user.type("Altdorf")
    user.press("Return")
    assert "to Altdorf" in user.reads("Group: Pip and Lorien")

    user.menu("Party", "Add a Rival")
    user.type("Assassin")
    user.fill("Going to", "Altdorf")
    user.fill("Days before leaving", "1", finish=True)
    assert names(user.campaign) == ["The party", "Pip and Lorien", "Assassin"]
    assert "Pip and Lorien will reach Altdorf first" in user.reads("Meetings")

    next_day_until(user, "Pip and Lorien arrived in Altdorf")
    user.click_spot("Group: Pip and Lorien", "planner")
    user.click("Add character")
    user.type("Doktor Weiss")
    user.fill("Skills", "Heal +20", finish=True)
    user.click("Player character")
    user.choose("Way of travelling", "Rides: Horse")
    user.click_spot("Group: Pip and Lorien", "planner")
    user.fill("To", "The party", finish=True)
    foreseen = user.reads("Meetings")
    assert "will meet Assassin on 32 Jahrdrung (near The Pelt and Trunk, Reikland)" in foreseen
    assert "on 33 Jahrdrung (Bögenhafen). Gerta alive then" in foreseen

    next_day_until(user, "met Assassin near The Pelt and Trunk, Reikland")
    assert "Pip and Lorien" in players.accessibleDescription()
    assert "near The Pelt and Trunk, Reikland" in players.accessibleDescription()
    assert not any("Assassin" in text for _, text in on_screen.texts(players))
    user.click("Go on")

    next_day_until(user, "came upon the party in Bögenhafen")
    user.click("Join the groups")
    assert names(user.campaign) == ["The party", "Assassin"]
    user.select("Gerta")
    user.click("Heal…")
    assert user.find("Healer").currentText() == "Doktor Weiss (Heal 50)"
    user.click("Test Heal")
    assert user.campaign.character(1).illnesses[0].treatment_wait

    user.press("F9")
    user.tab("Journal")
    assert "Assassin" not in on_screen.everything()
    user.press("F9")
    user.click_spot("Group: Assassin", "show it to the players")
    assert "Assassin" in players.accessibleDescription()


def three_groups(start):
    user = start(starter.demo(seed=3))
    into_three_groups(user)
    return user


def test_three_groups_are_told_briefly_in_order_and_in_sight(start):
    user = three_groups(start)
    assert user.reads("Report").count("Weather: Clear.") == 1
    ticker = user.find("Day ticker", Timeline)
    assert len(ticker.lanes) == 8
    assert ticker.visibleRegion().boundingRect().height() == ticker.height()
    assert ticker.lanes_shown == range(8)
    user.press("F5")
    report = user.reads("Report")
    assert report.index("Assassin set out") < report.index("Assassin travelled")
    assert "6.2 miles past The Pouncing Pegasus, Reikland" in report
    assert user.find("Pip and Lorien: on to Altdorf").isVisible()


def test_labels_give_way_without_being_cut(start, monkeypatch):
    user, drawn, draw = three_groups(start), [], Pen.text
    # The plot begins in Altdorf, where its label would take the meetings' place.
    offer = next(event for event in user.campaign.events if event.name == "The offer")
    user.window.controller.apply("Remove", events.remove_event, offer.id)
    monkeypatch.setattr(Pen, "text", lambda pen, *given, **named: drawn.append(given[2]) or draw(pen, *given, **named))
    user.window.grab()
    assert {"Pip and Lorien, 2 Pflugzeit (+1 more)", "Lightly wounded"} <= set(drawn)
    # The career gives way to the wound unless the font is narrow enough for both.
    assert {"Dwarf", "Dwarf Shieldbreaker"} & set(drawn)


def test_a_companion_can_stay_as_a_person_at_the_place(demo):
    demo.select("Lorien")
    demo.menu("Party", "Groups", "Stay Here as a Person")
    [person] = demo.campaign.persons
    assert (person.name, person.place) == ("Lorien", demo.campaign.groups[0].journey.legs[0].from_place)
    assert "Lorien" not in [character.name for character in demo.campaign.characters]
