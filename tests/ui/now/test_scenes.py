"""The scene that is due, and what else Now shows."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from tests.rules.story.test_plots import with_events
from tests.support import on_screen
from tests.support.playing import act, campaign_of, person
from tests.support.prepared import on_the_road, prepared, shows, with_rider
from tests.support.user import TABS, settle
from tracker import starter
from tracker.model import stock_encounters
from tracker.rules import clock, secrets
from tracker.rules.story import scenes
from tracker.rules.travel import planning
from tracker.text.calendar import dates
from tracker.ui.widgets.line_label import WrappedLabel

OAK = "Five outlaws wait behind an oak."


def told(user):
    """What the players' journal has of scenes and notes."""
    journal = secrets.for_players(user.campaign).campaign.journal
    return [entry.text or entry.subject for entry in journal if entry.kind in ("event", "note")]


def edit_from_calendar(user, name):
    user.tab("Calendar")
    if not shows(user, "Prepared events"):
        user.click("All events")
    user.click_spot("Prepared events", f"Edit “{name}”")


def ambushed(*others):
    campaign = prepared(on_the_road(), "Ambush", "mile 50", notes=OAK)
    for name in others:
        campaign = prepared(campaign, name, "mile 50", notes=f"Notes on {name}")
    return act(campaign, clock.advance, 30)


@pytest.fixture
def gm(start):
    return start(ambushed())


def test_a_scene_says_whose_it_is_and_outlasts_a_test_and_a_restart(gm, start):
    whole = f"Now · The party · Hopsten\nAmbush\n{OAK}"
    assert gm.reads("Scene") == whole
    gm.press("Ctrl+T")
    gm.press("Return")
    gm.press("Esc")
    assert gm.reads("Scene") == whole
    gm.window.files.release()
    gm.window.hide()
    again = start()
    assert again.reads("Scene") == whole
    again.click("Go on")
    assert not shows(again, "Scene")


def test_one_click_puts_a_scene_in_the_recap_and_another_takes_it_out(gm):
    gm.click("In the recap")
    assert told(gm) == ["Ambush"]
    gm.click("In the recap")
    assert told(gm) == []


def test_the_players_get_only_the_line(gm):
    gm.fill("Tell the players", "Arrows from the trees")
    assert told(gm) == ["Arrows from the trees"] and gm.find("In the recap").isChecked()
    gm.press("F9")
    assert gm.reads("Scene").splitlines()[1:] == ["Arrows from the trees"]
    assert [word for word in ("Ambush", "outlaws", "Postpone") if word in on_screen.everything()] == []


def test_a_postponed_scene_comes_back_and_a_dropped_one_does_not(gm):
    day = gm.campaign.day
    gm.menu("Postpone", "2 days")
    assert not shows(gm, "Scene")
    gm.press("F7")
    gm.fill("Days", "30", finish=True)
    assert (gm.campaign.day, gm.reads("Scene").splitlines()[1]) == (day + 2, "Ambush")
    gm.click("Drop")
    assert not shows(gm, "Scene") and gm.campaign.events[0].dropped


def test_go_on_keeps_to_the_goal_of_the_interrupted_advance(start):
    user = start(prepared(on_the_road(), "Ambush", "mile 50"))
    first = user.campaign.day
    user.press("F7")
    user.fill("Days", "6", finish=True)
    user.click("Go on")
    assert user.campaign.day == first + 6


def test_each_of_several_scenes_has_its_own_line(start):
    user = start(ambushed("Toll"))
    assert user.reads("Scene").startswith("Now, 1 of 2")
    user.fill("Tell the players", "Arrows")
    user.click("Also due: Toll")
    assert user.reads("Scene").splitlines()[1:] == ["Toll", "Notes on Toll"]
    assert user.find("Tell the players").toPlainText() == ""
    user.click("Drop")
    assert (user.find("Tell the players").toPlainText(), told(user)) == ("Arrows", ["Arrows"])


def test_many_scenes_share_a_menu(start):
    user = start(ambushed("Toll", "Storm", "Pedlar"))
    user.menu("Also due: 3 more", "Pedlar")
    assert user.reads("Scene").splitlines()[1] == "Pedlar"


def test_no_tab_hides_a_scene_nor_does_the_map_at_full_size(gm):
    for title in TABS:
        gm.tab(title)
        for name in ("Name of the scene", "Go on"):
            assert gm.find(name).visibleRegion().boundingRect() == gm.find(name).rect(), title
    gm.tab("Map")
    gm.click("Fill the window")
    gm.click("Go on")
    assert not shows(gm, "Report")
    gm.press("Ctrl+Z")
    assert OAK in gm.reads("Scene")
    assert gm.window.size().toTuple() == (1366, 690)


def test_a_scene_that_has_passed_is_told_and_withdrawn_in_the_journal_or_its_dialog(gm):
    gm.click("Go on")
    gm.tab("Journal")
    gm.click_spot("Journal", "Share with the players: On the road: Ambush")
    assert told(gm) == ["Ambush"]
    gm.click_spot("Journal", "Keep from the players: On the road: Ambush")
    assert told(gm) == []
    gm.click_spot("Journal", "Edit: On the road: Ambush")
    assert not shows(gm, "Postpone")
    gm.fill("Tell the players", "Arrows", finish=True)
    assert told(gm) == ["Arrows"]
    edit_from_calendar(gm, "Ambush")
    gm.click("In the recap")
    gm.click("Save")
    assert told(gm) == []


def test_a_waiting_scene_is_postponed_dropped_and_brought_back_with_what_was_typed(start):
    user = start(prepared(campaign_of(person(), date="1 Nachexen 2522"), "Fair", "in 3 days"))

    def standing():
        scene = scenes.of(user.campaign, user.campaign.events[0])
        return scene.state, dates.short(scene.day), scene.event.notes

    edit_from_calendar(user, "Fair")
    user.fill("Notes", "Pies")
    user.menu("Postpone", "2 days")
    assert standing() == ("waiting", "6 Nachexen", "Pies")
    for button, state in (("Drop", "dropped"), ("Bring it back", "waiting")):
        edit_from_calendar(user, "Fair")
        user.click(button)
        assert standing() == (state, "6 Nachexen", "Pies")


def test_the_rest_of_today_foretells_only_what_the_reader_may_know(start):
    user = start(prepared(on_the_road(), "Ambush", "mile 12"))
    ambush, night = user.find("Later today").toPlainText().splitlines()
    assert ambush == "In 12 miles: Ambush" and night.startswith("In 20 miles: nightfall")
    user.press("F9")
    assert user.find("Later today").toPlainText() == night


def test_a_game_night_starts_with_the_story_so_far(demo):
    demo.press("F5")
    assert "What just happened" in demo.labels()
    demo.press("Ctrl+G")
    assert "The story so far" in demo.labels() and "Last time: " in demo.reads("Report")
    demo.press("F5")
    assert "What just happened" in demo.labels()


@pytest.mark.parametrize("title", ["Travel", "Character", "Map", "Calendar"])
def test_a_shared_note_takes_two_clicks_without_leaving_the_tab(start, title):
    user = start(on_the_road())
    user.tab(title)
    user.fill("Quick note", "The ferry is late")
    user.click("Share")
    assert told(user) == ["The ferry is late"]
    user.press("Return")
    user.type("The ferryman lies")
    assert told(user) == ["The ferry is late"]


def test_a_long_caption_wraps_and_is_not_cut(start):
    # The name makes the caption too long for one line in a narrow font too.
    campaign = starter.demo(seed=1)
    party, *others = campaign.groups
    demo = start(replace(campaign, groups=(replace(party, name="The Company of the Crimson Boar"), *others)))
    demo.press("F7")
    demo.fill("Days", "30", finish=True)
    caption = demo.find("Scene").findChild(WrappedLabel)
    assert caption.text().endswith("near The Pelt and Trunk")
    assert caption.visibleRegion().boundingRect().height() >= caption.height_of(caption.text()) > caption.height_of("A")


def test_last_time_names_the_scenes_that_are_over_and_not_the_one_that_is_due(start):
    user = start(prepared(prepared(on_the_road(), "Fair", "tomorrow"), "Ambush", "mile 30"))
    user.press("F5")
    user.fill("Quick note", "Pies", finish=True)
    user.click("Go on")
    user.press("Ctrl+G")
    assert user.find("Name of the scene").toPlainText() == "Ambush"
    last_time = next(line for line in user.reads("Report").splitlines() if line.startswith("Last time"))
    assert last_time.endswith("miles to go. Fair · Pies")


def test_last_time_words_a_starter_encounter(start):
    code = next(iter(stock_encounters.WORDING))
    user = start(act(on_the_road(), lambda tx: tx.log("event", 0, code, id=1)))
    user.press("F5")
    user.press("Ctrl+G")
    assert f"Last time: {stock_encounters.shown(code)}" in user.reads("Report")


def test_in_a_crowded_column_the_place_gives_way_to_tasks_and_the_evening(start):
    user = start(with_events(starter.demo(seed=1), Dream="tonight"))
    user.fill("Condition or task", "Studying, 2 days", finish=True)
    user.fill("Condition or task", "Terrible Thirstings")
    user.click("Secret")
    user.press("Return")
    settle()
    for name in ("Tasks under way", "Later today", "Next in the plot"):
        text = user.find(name)
        assert text.visibleRegion().boundingRect().height() >= text.sizeHint().height(), name


@pytest.mark.parametrize("due", ["tonight", "tomorrow"])
def test_a_day_that_had_a_scene_is_not_called_quiet(start, due):
    user = start(prepared(campaign_of(person()), "Murder", due))
    for _ in range(2):
        user.press("F5")
    assert user.find("Report").toPlainText() == "Nothing else happened that day."
    user.press("F5")
    assert user.find("Report").toPlainText() == "A quiet day."


def test_the_players_cannot_tell_that_a_quiet_day_began_with_a_private_scene(start):
    user = start(act(prepared(campaign_of(person()), "Murder", "tomorrow"), clock.advance, 1))
    user.press("F5")
    user.press("F9")
    assert user.find("Report").toPlainText() == "A quiet day."


def test_scenes_and_meetings_later_today_are_in_the_order_that_they_will_come(start):
    campaign = act(with_rider(on_the_road(), start="Delberz"), planning.correct_miles, Fraction(195), group=2)
    user = start(prepared(prepared(campaign, "Ambush", "mile 12"), "Toll", "mile 0.5"))
    toll, meeting, ambush, _ = user.find("Later today").toPlainText().splitlines()
    assert "Toll" in toll and "The rider" in meeting and "Ambush" in ambush


def test_the_main_button_does_not_lead_on_to_an_evening_that_has_come(start):
    user = start(prepared(act(on_the_road(nights=2), clock.advance, 30), "Dream", "tonight"))
    assert "Evening" in user.labels()
    user.click("On to the event")
    assert [scene.event.name for scene in scenes.due(user.campaign)] == ["Dream"]
