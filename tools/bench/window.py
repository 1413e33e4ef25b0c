"""Actions in the real window, timed from the click or key until the window has been painted.

The window is given no pause, so it prepares nothing. Each method returns milliseconds and undoes what it did.
"""

import os
import statistics
import time
from fractions import Fraction
from functools import partial
from itertools import count, pairwise
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QPointF, Qt, QTimer, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.user import User, settle
from tools.bench import clock as bench_clock
from tracker.language import tr, tr_context
from tracker.model import limits
from tracker.model.events import Event
from tracker.model.journey import Position
from tracker.rules import clock, house_rules
from tracker.rules.health import disease
from tracker.rules.map import place_index
from tracker.rules.story import date_correction, events, leads, notes, people
from tracker.rules.travel import legs, planning
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import app_commands, day_commands, health_commands
from tracker.ui.shell import app, idle


def timed(act):
    return bench_clock.timed(lambda: (act(), settle()))


def resident():
    """MiB, where the system tells."""
    statm = Path("/proc/self/statm")
    return int(statm.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20 if statm.exists() else float("nan")


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def fateless(tx):
    """So that no question interrupts a long run."""
    for character in tx.campaign.characters:
        tx.change(character.id, fate=0)


def _vary(tx, run):
    """Other dates and dice, and each journey a little slower."""
    date_correction.correct(tx, tx.campaign.day + 7 * run)
    for group in tx.campaign.groups:
        if group.journey:
            planning.adjust(tx, group.id, percent_off=Fraction(run % 5 + 1))


def _busy_town(tx, place):
    for number in range(3):
        people.add(tx, place, f"Townsman {number}", "Knows who paid the ferryman, and wants ten crowns for it.")
        leads.add(tx, f"Ask at inn {number} about the missing coach.", place)


def _settle_in_town(tx):
    goal = tx.campaign.gazetteer.places[0].id
    planning.end_journey(tx, 1)
    planning.locate(tx, 1, goal)
    _busy_town(tx, goal)


def _near_town(tx, run):
    journey = tx.group(1).journey
    goal = legs.destination(journey).place
    # These use up the ids of the earlier runs, for which the window still has rows.
    for _ in range(run):
        _busy_town(tx, next(place.id for place in tx.campaign.gazetteer.places if place.id != goal))
    _busy_town(tx, goal)
    planning.correct_miles(tx, 1, legs.length(journey) - 1)


def _scene_tomorrow(tx):
    tx.set(events=tx.campaign.events[: limits.EVENTS - 1])
    events.put_event(tx, Event(0, "The ambush", tx.campaign.day + 1, notes="Six beastmen wait by the ford."))


def _game_night(tx):
    fateless(tx)
    notes.begin_game_night(tx, "2026-10-03")
    for _ in range(10):
        clock.next_day(tx)


class _StartedUser(User):
    """At a window that was started as the program starts it."""

    def __init__(self, path):
        self.window = app.start([str(path)])
        self.window.resize(1366, 690)
        self.window.activateWindow()
        settle()


class Stopwatch:
    """One to a process."""

    def __init__(self, path, *, both_windows=False):
        idle.PAUSE_MS = 10**8
        # On a screen of its own, the players' window leaves the GM's secrets shown.
        Controller.shares_screen = False
        qInstallMessageHandler(lambda *_: None)
        self.user, self._runs = _StartedUser(path), count(1)
        self.document.autosave.flush()
        if both_windows:
            app_commands.players_window(self.controller)
            self.user.window.activateWindow()
            settle()
        # The first simulated click loads the test library's own types.
        self.user.tab(tr_context("tab", "Travel"))

    @property
    def controller(self):
        return self.user.window.controller

    @property
    def document(self):
        return self.user.window.files.document

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.user.quit()

    def _rewind(self):
        while self.document.done:
            self.document.undo()
        settle()
        self.document.autosave.flush()

    def _median(self, act, times):
        result = statistics.median(timed(act) for _ in range(times))
        self._rewind()
        return result

    def _clicker(self, name):
        button = self.user.find(name)
        return lambda: QTest.mouseClick(button, Qt.LeftButton)

    def _next_day(self):
        """By its key, as the button's wording changes on the day of an arrival."""
        QTest.keyClick(self.user.window, Qt.Key_F5)

    def _other_days(self):
        """Move to days that no earlier run has left in a cache."""
        self.controller.apply("Other days", _vary, next(self._runs))
        settle()

    def _pass_a_day(self):
        self.controller.apply("Next day", clock.next_day)
        settle()

    def first_day(self):
        return self._median(self._next_day, 1)

    def next_day(self, tab="Travel"):
        self.user.tab(tab)
        self._other_days()
        result = self._median(self._next_day, 6)
        assert not self.user.dialog, "A question has stopped the days."
        self.user.tab("Travel")
        return result

    def _days_after(self, action, times):
        self.controller.apply("Prepare", action)
        settle()
        return self._median(self._next_day, times)

    def next_day_in_town(self):
        return self._days_after(_settle_in_town, 6)

    def arrival(self):
        """In a town with three people and three leads."""
        return statistics.median(self._days_after(partial(_near_town, run=run), 1) for run in range(3))

    def first_scene(self):
        return self._days_after(_scene_tomorrow, 1)

    def undo(self):
        self.controller.perform("Rest", clock.rest)
        for _ in range(5):
            self.controller.perform("Next day", clock.next_day)
        settle()
        return self._median(self._clicker("Undo"), 6)

    def _typing(self, name, text):
        times = [self._keys(name, letter)[0] for letter in text]
        self._rewind()
        return statistics.median(times)

    def _keys(self, name, text):
        """The time of each key, typed in place of what the field held."""
        field = self.user.find(name)
        field.setFocus()
        field.selectAll()
        settle()
        times = [timed(lambda letter=letter: QTest.keyClicks(field, letter)) for letter in text]
        if popup := QApplication.activePopupWidget():
            popup.hide()
        return times

    def suggestions(self, rng):
        """Names from the index, each with one wrong letter."""
        names = [name for name in place_index.by_name() if name.isascii() and len(name) > 6]
        times = []
        for name in rng.sample(names, 2):
            times += self._keys("To", f"{name[:4]}q{name[4:]}")
            self.document.undo()
        self._rewind()
        return statistics.median(times)

    def edit(self):
        self.user.tab("Character")
        result = self._typing("Movement", "1267895")
        self.user.tab("Travel")
        return result

    def plan(self):
        self.user.tab("Pace and today")
        result = self._typing("Hours a day", "3456792")
        self.user.tab("Ways to go")
        return result

    def new_destination(self):
        """The key that completes a place's name: new routes for every means, and new odds."""
        field, times = self.user.find("To"), []
        for place in self.document.campaign.gazetteer.places[3:24:3]:
            field.setFocus()
            field.setText(place.name[:-1])
            times.append(timed(lambda last=place.name[-1]: QTest.keyClicks(field, last)))
            if popup := QApplication.activePopupWidget():
                popup.hide()
        self._rewind()
        return statistics.median(times)

    def _each_tab(self):
        bar = self.user.workspace.tabs.bar
        return [timed(lambda index=index: bar.setCurrentIndex(index)) for index in (*range(1, bar.count()), 0)]

    def first_tabs(self):
        """The slowest tab."""
        return max(self._each_tab())

    def tabs(self):
        """The slowest tab, each time after a day has passed."""
        self._other_days()
        rounds = []
        for _ in range(3):
            self._pass_a_day()
            rounds.append(self._each_tab())
        self._rewind()
        return max(map(statistics.median, zip(*rounds, strict=True)))

    def first_travel_log(self):
        result = timed(lambda: app_commands.travel_log(self.controller))
        self.user.tab("Entries")
        self.user.tab("Travel")
        return result

    def legs(self):
        """Each time after a day has passed."""
        times = []
        for _ in range(3):
            self._pass_a_day()
            times.append(timed(lambda: self.user.tab("Legs")))
            self.user.tab("Ways to go")
        self._rewind()
        return statistics.median(times)

    def map_edit(self):
        """A key in a place's name, which changes the gazetteer."""
        self.user.tab("Map")
        self.user.fill("Find a place", self.document.campaign.gazetteer.places[7].name, finish=True)
        result = self._typing("Place name", "vwxyq")
        self.user.tab("Travel")
        return result

    def advance(self, days):
        """With the ill still ill, past every stop."""

        def action(tx):
            goal = tx.campaign.day + days
            while tx.campaign.day < goal:
                clock.advance(tx, goal - tx.campaign.day)

        self.controller.perform("No Fate", fateless)
        return self._median(lambda: self.controller.perform("Advance", action), 1)

    def search(self):
        """The slowest key of a search typed into a journal that was never searched."""
        self.user.tab("Journal")
        slowest = max(self._keys("Search", "osrik tal"))
        self.user.find("Search").clear()
        self.user.tab("Travel")
        return slowest

    def find_anything(self):
        """The slowest of the key that opens the search and those typed, in a campaign that was never searched.

        The last letter matches nothing, so the whole journal is read.
        """
        # With no window manager, a closed dialog does not hand the keyboard back.
        self.user.window.activateWindow()
        settle()
        opening = timed(lambda: QTest.keyClick(self.user.window, Qt.Key_F3))
        slowest = max(opening, *self._keys("Words to find", "alt qx"))
        self.user.press("Esc")
        return slowest

    def pan(self):
        self.user.tab("Map")
        view = self.user.find("Map")
        view.setFocus()
        result = statistics.median(timed(lambda: QTest.keyClick(view, Qt.Key_Left)) for _ in range(9))
        self.user.tab("Travel")
        return result

    def _full_map(self, measure):
        """The slowest of five zooms, on a map that fills the window."""
        self.user.tab("Map")
        self.user.press("F11")
        view, times = self.user.find("Map"), []
        for scale in (0.3, 0.7, 1.6, 3.6, 8):
            view.look_at(QPointF(40, 60), scale)
            settle()
            times.append(measure(lambda key: timed(lambda: QTest.keyClick(view, key))))
        view.fit_journey()
        self.user.press("F11")
        self.user.tab("Travel")
        return max(times)

    def pan_full_map(self):
        """Nine frames in ten are quicker. The median would miss those that paint new ground."""
        keys = [Qt.Key_Left] * 5 + [Qt.Key_Up] * 5 + [Qt.Key_Right] * 10
        return self._full_map(lambda press: statistics.quantiles(map(press, keys), n=10)[-1])

    def zoom_full_map(self):
        keys = Qt.Key_Plus, Qt.Key_Minus, Qt.Key_Minus, Qt.Key_Plus
        return self._full_map(lambda press: statistics.median(map(press, keys)))

    def paste(self, text):
        """From the paste, through the preview, to the cards."""
        QApplication.clipboard().setText(text)
        return self._median(lambda: (self.user.menu("Edit", "Paste Characters"), self.user.click("Import")), 1)

    def _opening(self, command):
        """A dialog that has been opened before."""
        times = []
        for _ in range(4):
            times.append(timed(lambda: command(self.controller)))
            self.user.dialog.reject()
            settle()
        return statistics.median(times[1:])

    def dialogs(self):
        """The slowest of those used in play."""
        health = health_commands.test, health_commands.infect, health_commands.treat, health_commands.fall
        return max(map(self._opening, (*health, day_commands.advance)))

    def story_dialogs(self):
        """The slowest of After the Fight, End the Night and a new event."""
        return max(map(self._opening, (health_commands.after_fight, day_commands.end_night, day_commands.add_event)))

    def recap(self):
        """Of a game night of ten days."""
        self.controller.apply("A game night", _game_night)
        settle()
        result = self._opening(app_commands.export_chronicle)
        self._rewind()
        return result

    def condition(self):
        """From Enter in a card's field until the condition shows."""
        field, times = self.user.find("Condition or task"), []
        for text in ("Broken ribs", "Drunk", "Forging a seal, 2 days"):
            field.setFocus()
            field.setText(text)
            times.append(timed(lambda: QTest.keyClick(field, Qt.Key_Return)))
        assert len(self.document.done) == len(times), "A condition was refused."
        self._rewind()
        return statistics.median(times)

    def units(self):
        changes = (
            partial(self.controller.apply, "Units", house_rules.configure, units=each) for each in ("km", "miles")
        )
        result = max(map(timed, changes))
        self._rewind()
        return result

    def next_day_in_kilometres(self):
        self._other_days()
        return self._days_after(partial(house_rules.configure, units="km"), 6)

    def when(self, text):
        """The slowest key of an event's When."""
        day_commands.add_event(self.controller)
        settle()
        slowest = max(self._keys(tr("When"), text))
        self.user.dialog.reject()
        return slowest

    def play_on(self):
        """Play ten days that are not undone, with a backup of each."""
        self.controller.apply("No Fate", fateless)
        for _ in range(10):
            self._pass_a_day()
            self.document.autosave.back_up("play")
        self.document.autosave.flush()

    def go_back_dialog(self):
        return self._opening(day_commands.go_back)

    def go_back(self):
        """To yesterday's morning, which is read from the disk."""
        times = []
        for _ in range(3):
            day_commands.go_back(self.controller)
            settle()
            times.append(timed(lambda: QTest.keyClick(self.user.find("Mornings"), Qt.Key_Return)))
            assert self.document.done, "The campaign has not gone back."
            self._rewind()
        return statistics.median(times)

    def restore_dialog(self):
        return self._opening(app_commands.restore)

    def typed_roll(self):
        """From Enter on a roll until the next question shows, in a long advance."""

        def long_illness(tx):
            house_rules.configure(tx, dice="hand")
            planning.end_journey(tx, 1)
            for someone in tx.campaign.living:
                for case in someone.illnesses:
                    disease.correct(tx, someone.id, case.id, days_left=400)

        self.controller.apply("By hand", long_illness)
        # An event or a meeting may stop it before the first night.
        while not self.user.dialog:
            self.controller.apply("Advance", clock.advance, 400)
        field, times = self.user.find("Roll"), []
        while len(times) < 30 and self.user.dialog:
            field.setText("1")
            times.append(timed(lambda: QTest.keyClick(field, Qt.Key_Return)))
        if self.user.dialog:
            self.user.dialog.reject()
        self._rewind()
        return statistics.median(times)

    def hide_secrets(self, times=3):
        """Each time after a day has passed."""
        self._other_days()
        taken = []
        for _ in range(times):
            self._pass_a_day()
            taken.append(timed(lambda: app_commands.hide_or_show_secrets(self.controller)))
            app_commands.hide_or_show_secrets(self.controller)
        self._rewind()
        return statistics.median(taken)

    def save_stall(self):
        """The longest that the window goes unattended while a change is saved, less the timer's own millisecond."""
        stalls = []
        for _ in range(3):
            self._pass_a_day()
            beats, timer = [], QTimer()
            timer.setTimerType(Qt.PreciseTimer)
            timer.timeout.connect(lambda beats=beats: beats.append(time.perf_counter()))
            timer.start(1)
            while not self.document.autosave.saved:
                wait(20)
            timer.stop()
            stalls.append(max(b - a for a, b in pairwise(beats)) * 1000 - 1)
        self._rewind()
        return statistics.median(stalls)

    def idle(self):
        """Milliseconds of processor time in two idle seconds."""
        self.user.workspace.setFocus()
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
        self.user.wait()
        wait(600)
        began = time.process_time()
        wait(2000)
        return (time.process_time() - began) * 1000

    def growth(self):
        """MiB gained over 500 days, once the undo history is full."""
        ends = [Position(place.id) for place in self.document.campaign.gazetteer.places[:2]]

        def live(tx):
            fateless(tx)
            if not tx.campaign.groups[0].journey:
                planning.head_for(tx, 1, ends[legs.position(tx.group(1)) == ends[0]])
            clock.next_day(tx)

        sizes = []
        for days in (600, 500):
            for _ in range(days):
                self.controller.perform("Next day", live)
                settle()
            self.document.autosave.flush()
            sizes.append(resident())
        return sizes[1] - sizes[0]
