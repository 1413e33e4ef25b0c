"""Whatever the GM has prepared stops the clock or is reported, and no typed text is lost."""

import os
import random
from collections import Counter

import pytest
from msgspec.structs import replace

from tests.support import on_screen
from tests.support.playing import act, bound, campaign_of, person
from tracker import starter
from tracker.input import when
from tracker.model.events import Event
from tracker.rules.characters import party
from tracker.rules.map import gazetteer
from tracker.rules.story import events, notes, road_events, scenes
from tracker.text.calendar import dates

TOWN = campaign_of(person())


def prepared(campaign, name, due, place="", **options):
    return act(campaign, when.put_event, Event(0, name, **options), due, place)


def advance(user, days):
    user.menu("Day", "Advance")
    user.fill("Days", str(days), finish=True)


def correct_date(user, day):
    user.menu("Day", "Correct the Date")
    user.fill("Date", dates.plain(day))


def test_the_demo_stops_at_its_ambush_and_its_deadline_while_the_players_watch(start):
    user = start(starter.demo(seed=1))
    user.window.controller.preferences.stops_in_time = False
    user.press("F8")
    user.press("F9")
    assert user.window.controller.players_window.isVisible() and not user.window.controller.hiding
    reports = []
    for _ in range(3):
        advance(user, 30)
        reports.append(user.reads("Report"))
    assert "Ambush" in reports[0]
    assert reports[1].startswith("The party arrives in Altdorf.")
    assert "The watch turns the sick away" in user.find("Notes on the place").toPlainText()
    assert reports[2].startswith("Due today, and already met: Deliver the letter")
    assert user.campaign.day == user.campaign.events[1].day


@pytest.mark.parametrize("due", ["in 2 days", "mile 60"])
def test_while_secrets_are_hidden_a_private_event_says_only_that_the_clock_has_stopped(start, due):
    user = start(prepared(bound(TOWN, "Altdorf", "Middenheim"), "Zzmurder", due, notes="Zzpoison"))
    user.press("F9")
    advance(user, 9)
    assert user.campaign.day == TOWN.day + 2
    assert user.reads("Report").startswith("The clock has stopped.")
    assert "Zz" not in on_screen.everything()
    user.press("F9")
    assert "Zzpoison" in user.reads("Scene")


def test_an_event_dated_today_is_due_at_once_and_only_once(start):
    user = start(TOWN)
    user.menu("Day", "Add an Event")
    user.fill("Event", "Riot", finish=True)
    assert user.reads("Report") == "Due today: Riot"
    user.window.controller.apply("Edit", events.put_event, replace(user.campaign.events[0], notes="Fire"))
    assert [entry.kind for entry in user.campaign.journal].count("event") == 1


@pytest.mark.parametrize("move", [True, False])
def test_a_corrected_date_lists_what_it_passes_over_and_offers_to_move_it(start, move):
    campaign = prepared(prepared(TOWN, "Trial", "in 2 days"), "Rent", "tomorrow", repeat="days", every=2)
    user = start(prepared(prepared(campaign, "Letter", "in 3 days", "Nuln", deadline=True), "Fair", "in 6 days"))
    correct_date(user, TOWN.day + 6)
    assert user.find("Passed over").text().splitlines()[1:] == [
        "Rent · Marktag, 31 Jahrdrung · every 2 days",
        "Trial · Backertag, 32 Jahrdrung",
        "Letter · Bezahltag, 33 Jahrdrung",
    ]
    if not move:
        user.click("Move them along by as many days")
    user.click("Correct")
    assert [event.day - TOWN.day for event in user.campaign.events] == ([8, 1, 9, 6] if move else [2, 1, 3, 6])
    report = user.reads("Report")
    assert report.startswith("Due today: Fair")
    assert "Passed over: “Rent”, each time" in report
    assert ("Moved with the date: “Trial”" if move else "Passed over: “Trial”") in report


def test_while_secrets_are_hidden_a_corrected_date_moves_private_events_unseen(start):
    user = start(prepared(TOWN, "Zzmurder", "in 2 days"))
    user.press("F9")
    correct_date(user, TOWN.day + 6)
    assert "Zz" not in on_screen.everything()
    user.click("Correct")
    assert ("Zz" in on_screen.everything(), user.campaign.events[0].day) == (False, TOWN.day + 8)


@pytest.mark.parametrize(("field", "text"), [("Miles done", "80"), ("From", "Delberz")])
def test_a_corrected_position_says_which_event_it_passes_over(start, field, text):
    campaign = prepared(bound(TOWN, "Altdorf", "Middenheim"), "Ambush", "mile 50")
    user = start(prepared(campaign, "Toll", "mile 300"))
    user.tab("Pace and today")
    user.fill(field, text, finish=True)
    assert "Passed over: “Ambush”" in user.reads("Report")
    assert "Toll" not in user.reads("Report")


def test_restoring_a_backup_first_lists_the_preparation_that_would_go(start):
    user = start(TOWN)
    user.window.save_now()
    user.menu("File", "Restore")
    assert user.find("What would go").text() == "Nothing that you have prepared would go."
    user.click("Cancel")
    apply = user.window.controller.apply
    apply("Event", when.put_event, 1, Event(0, "Wedding"), "in 9 days")
    apply("Place", gazetteer.add_place, "The Hut", 0, 0)
    apply("NPC", party.add, person("Otto"))
    apply("Note", notes.write, "The miller lied")
    user.menu("File", "Restore")
    listed = ["Events: Wedding.", "Characters’ sheets: Otto.", "Places: The Hut."]
    assert user.find("What would go").text().splitlines()[1:] == listed
    assert user.dialog.height() < user.window.height()
    user.click("Keep the notes I have written since")
    assert user.find("What would go").text().splitlines()[1:] == [*listed, "Notes: “The miller lied”."]


class Evening:
    """A GM who plays at random, and remembers what was typed and where."""

    def __init__(self, start, seed):
        self.start, self.chance = start, random.Random(seed)
        self.user = start(bound(TOWN, "Altdorf", "Middenheim"))
        # A spot may have been passed while its event was dropped.
        self.ever_dropped = set()
        self.typed, self.names = {}, (f"Zz{number}x" for number in range(10**6))

    def apply(self, action, *arguments, **keywords):
        return self.user.window.controller.perform("Prepare", action, *arguments, **keywords)

    def add_event(self):
        chance, name = self.chance, next(self.names)
        due = chance.choice([f"in {chance.randrange(7)} days"] * 3 + [f"mile {chance.randrange(1, 320)}"])
        deadline = due.startswith("in") and chance.random() < 0.3
        repeat = chance.choice(["once", "once", "days"])
        event = Event(0, name, None, repeat, 4, deadline, chance.random() < 0.6, notes=f"On {name}")
        if self.apply(when.put_event, 1, event, due, "Delberz"):
            self.typed[name] = event.notes

    def remove_event(self):
        if found := self.user.campaign.events:
            event = self.chance.choice(found)
            self.apply(events.remove_event, event.id)
            del self.typed[event.name]

    def call_off(self):
        """Postpone or drop a scene, preferably one that is due."""
        campaign = self.user.campaign
        open_scenes = scenes.due(campaign) or [s for s in scenes.of_all(campaign) if s.state == "waiting"]
        if open_scenes:
            scene = self.chance.choice(open_scenes)
            action, *days = self.chance.choice([(scenes.postpone, self.chance.randrange(1, 6)), (scenes.drop,)])
            assert self.apply(action, scene.event.id, *days, scene.day)
            self.ever_dropped |= set() if days else {scene.event.id}
            assert all(
                (e.kind, e.id, e.day) != ("event", scene.event.id, scene.day) for e in self.user.campaign.journal
            )

    def bring_back(self):
        if dropped := [scene for event in self.user.campaign.events for scene in scenes.dropped(event)]:
            scene = self.chance.choice(dropped)
            assert self.apply(scenes.undrop, scene.event.id, scene.day)

    def add_other(self):
        name, kind = next(self.names), self.chance.randrange(3)
        self.typed[name] = text = f"On {name}"
        if kind == 0:
            self.apply(party.add, person(name, notes=text))
        elif kind == 1:
            self.apply(lambda tx: gazetteer.edit_place(tx, gazetteer.add_place(tx, name, 0, 0), notes=text))
        else:
            self.apply(notes.write, text)

    def run_clock(self):
        user, before = self.user, len(self.user.campaign.journal)
        key = self.chance.choice(["F5", "F6", "", ""])
        user.press(key) if key else advance(user, self.chance.randrange(2, 9))
        report, hiding = user.reads("Report"), user.window.controller.hiding
        private = {event.id for event in user.campaign.events if event.private}
        for entry in list(user.campaign.journal)[before:]:
            if entry.kind == "event":
                assert entry.day == user.campaign.day
                assert ("The clock has stopped." if hiding and entry.id in private else entry.subject) in report

    def correct(self):
        correct_date(self.user, self.user.campaign.day + self.chance.randrange(-6, 9))
        if "Move them along by as many days" in on_screen.everything() and self.chance.random() < 0.5:
            self.user.click("Move them along by as many days")
        self.user.click("Correct")

    def go_back(self):
        if mornings := self.user.window.files.document.mornings:
            self.user.menu("Day", "Go Back")
            self.user.click_cell("Mornings", self.chance.randrange(min(len(mornings), 9)), 0)
            self.user.press("Return")
            assert not self.user.dialog

    def watch(self):
        self.user.press(self.chance.choice(["F8", "F9"]))

    def restart(self):
        self.user.window.files.release()
        self.user.window.hide()
        self.user = self.start()

    def check_events(self):
        campaign = self.user.campaign
        told = Counter((entry.id, entry.day) for entry in campaign.journal if entry.kind == "event")
        passed = [(entry.id, *entry.numbers) for entry in campaign.journal if entry.why.endswith("passed_over")]
        assert set(told.values()) <= {1}
        for event in campaign.events:
            if event.day is None:
                journey = campaign.groups[0].journey
                ahead = [each for _, each in road_events.on_route(campaign, journey)] if journey else []
                assert sum(key == event.id for key, _ in told) == (event.done is not None)
                if event.done is not None or event in ahead or event.id in self.ever_dropped:
                    continue
                days = {event.reached + event.delay}
            else:
                days = set(range(event.day, campaign.day + 1, event.every if event.repeat == "days" else 10**6))
            changes = {event.day if each.day is None else each.day: each.change for each in event.occurrences}
            days = {day for day in days if not changes.get(day)} | {d for d in changes if changes[d] == "added"}
            for day in (day for day in days if day <= campaign.day):
                if day == campaign.day and any(scene.event == event for scene in scenes.later_today(campaign)):
                    continue
                assert told[event.id, day] or any(key == event.id and a <= day <= b for key, a, b in passed)

    def check_text(self):
        campaign = self.user.campaign
        things = (*campaign.events, *campaign.characters, *campaign.gazetteer.places)
        found = [(thing.name, thing.notes) for thing in things if thing.notes]
        found += [(entry.text.removeprefix("On "), entry.text) for entry in campaign.journal if entry.kind == "note"]
        assert sorted(found) == sorted(self.typed.items())


@pytest.mark.parametrize("seed", range(int(os.environ.get("EVENINGS", 6))))
def test_in_random_play_each_event_is_announced_once_or_passed_over_and_no_text_is_lost(start, seed):
    gm = Evening(start, seed)
    moves = {
        gm.add_event: 5,
        gm.remove_event: 1,
        gm.call_off: 4,
        gm.bring_back: 1,
        gm.add_other: 2,
        gm.run_clock: 7,
        gm.correct: 3,
        gm.go_back: 3,
        gm.watch: 2,
        gm.restart: 1,
    }
    for move in gm.chance.choices(list(moves), list(moves.values()), k=45):
        move()
        gm.check_events()
        gm.check_text()
