"""Actions in the real window, timed from the click or key until the window has been painted."""

import gc
import os
import statistics
import time
from fractions import Fraction
from itertools import count, pairwise
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.support.user import User, settle
from tools.bench import clock as bench_clock
from tracker.model.journey import Position
from tracker.rules import clock, house_rules
from tracker.rules.health import disease
from tracker.rules.map import place_index
from tracker.rules.story import date_correction
from tracker.rules.travel import legs, planning
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import app_commands, day_commands, health_commands

_RUNS = count()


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


class Stopwatch:
    def __init__(self, campaign):
        self.user = User(campaign)
        self.controller, self.document = self.user.window.controller, self.user.window.files.document
        self.document.autosave.flush()
        # The first simulated click loads the test library's own types.
        self.user.tab("Travel")
        gc.freeze()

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

    def pause(self):
        """The GM does nothing for a moment. Returns the time of each step that the window works ahead."""
        self.document.autosave.flush()
        times, more = [], [True]
        while more[-1]:
            times.append(timed(lambda: more.append(self.user.workspace.idle.step())))
        return times

    def next_day(self, *, pausing=True):
        """The median and the slowest of six days that no earlier run has left in a cache."""
        click, times = self._clicker("Next day"), []
        if run := next(_RUNS):
            self.controller.apply("Other days", _vary, run)
            settle()
        for _ in range(6):
            if pausing:
                self.pause()
            times.append(timed(click))
            assert not self.user.dialog, "A question has stopped the days."
        self._rewind()
        return statistics.median(times), max(times)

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
        """The first key, and the median and slowest of the rest, of names from the index. None is finished."""
        names = [name for name in place_index.by_name() if name.isascii() and len(name) > 6]
        times = []
        for name in rng.sample(names, 4):
            times += self._keys("To", f"{name[:4]}q{name[4:]}")
            self.document.undo()
        self._rewind()
        return times[0], statistics.median(times[1:]), max(times[1:])

    def edit(self):
        self.user.tab("Character")
        result = self._typing("Movement", "1267895")
        self.user.tab("Travel")
        return result

    def plan(self):
        return self._typing("Hours a day", "3456792")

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

    def unprepared_tabs(self):
        """The slowest first opening, if the GM gets to a tab before the window has prepared it."""
        bar = self.user.workspace.tabs.bar
        return max(timed(lambda index=index: bar.setCurrentIndex(index)) for index in range(1, bar.count()))

    def tabs(self):
        """Each tab's first opening, and the slowest tab's median after that, each time after a change."""
        bar, times = self.user.workspace.tabs.bar, {}
        self.pause()
        for _ in range(4):
            for index in (1, 2, 3, 4, 0):
                times.setdefault(index, []).append(timed(lambda index=index: bar.setCurrentIndex(index)))
            self.controller.perform("Next day", clock.next_day)
            settle()
        self._rewind()
        firsts = {bar.tabText(index): own[0] for index, own in times.items() if index}
        return firsts, max(statistics.median(own[1:]) for own in times.values())

    def next_day_on(self, tab):
        self.user.tab(tab)
        result, _ = self.next_day()
        self.user.tab("Travel")
        return result

    def travel_log(self):
        """Its first opening, and Next day while it shows."""
        first = timed(lambda: app_commands.travel_log(self.controller))
        after, _ = self.next_day()
        self.user.tab("Entries")
        self.user.tab("Travel")
        return first, after

    def legs(self):
        """Opening the Legs tab, and the MiB that it takes."""
        before = resident()
        result = timed(lambda: self.user.tab("Legs")), resident() - before
        self.user.tab("Ways to go")
        return result

    def map_edit(self):
        """A key in a place's name, which changes the gazetteer."""
        self.user.tab("Map")
        self.user.fill("Find a place", self.document.campaign.gazetteer.places[7].name, finish=True)
        result = self._typing("Place name", "vwxyq")
        self.user.tab("Travel")
        return result

    def opening(self, path):
        """File > Open, until the campaign shows. Nothing else can be timed in this window afterwards."""
        return timed(lambda: self.user.window.files.open(path))

    def year(self):
        """400 days with the ill still ill, past every stop."""

        def action(tx):
            goal = tx.campaign.day + 400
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

    def pan(self):
        self.user.tab("Map")
        view = self.user.find("Map")
        view.setFocus()
        result = statistics.median(timed(lambda: QTest.keyClick(view, Qt.Key_Left)) for _ in range(9))
        self.user.tab("Travel")
        return result

    def paste(self, text):
        """From the paste, through the preview, to the cards."""
        QApplication.clipboard().setText(text)
        return self._median(lambda: (self.user.menu("Edit", "Paste Characters"), self.user.click("Import")), 1)

    def dialogs(self):
        """The slowest to open of the dialogs used in play, once each has been opened before."""
        times = {}
        for command in (
            health_commands.test,
            health_commands.infect,
            health_commands.treat,
            health_commands.fall,
            day_commands.advance,
        ) * 4:
            times.setdefault(command, []).append(timed(lambda command=command: command(self.controller)))
            self.user.dialog.reject()
        return max(statistics.median(own[1:]) for own in times.values())

    def typed_rolls(self, answers):
        """Enter on a roll until the next question shows, early in a long advance and after so many answers."""

        def long_illness(tx):
            house_rules.configure(tx, dice="hand")
            planning.end_journey(tx, 1)
            for someone in tx.campaign.living:
                for case in someone.illnesses:
                    disease.correct(tx, someone.id, case.id, days_left=400)

        self.controller.apply("By hand", long_illness)
        self.controller.apply("Advance", clock.advance, 400)
        field, times = self.user.find("Roll"), []
        for _ in range(answers):
            field.setText("1")
            times.append(timed(lambda: QTest.keyClick(field, Qt.Key_Return)))
        self.user.dialog.reject()
        self._rewind()
        return statistics.median(times[:15]), statistics.median(times[-15:])

    def hide_secrets(self):
        self.pause()
        result = timed(lambda: app_commands.hide_or_show_secrets(self.controller))
        app_commands.hide_or_show_secrets(self.controller)
        return result

    def with_players(self, *, pausing=True):
        """Until both windows are painted. On a screen of its own, the players' window leaves the GM's secrets shown."""
        with patch.object(Controller, "shares_screen", False):
            app_commands.players_window(self.controller)
            settle()
            result, _ = self.next_day(pausing=pausing)
            self.controller.players_window.close()
        return result

    def copy_chronicle(self):
        app_commands.export_chronicle(self.controller)
        return timed(self._clicker("Copy as text"))

    def save_stall(self):
        """The longest that the window goes unattended while a change is saved, less the timer's own millisecond."""
        stalls = []
        for _ in range(3):
            self.controller.perform("Next day", clock.next_day)
            settle()
            beats, timer = [], QTimer()
            timer.setTimerType(Qt.PreciseTimer)
            timer.timeout.connect(lambda beats=beats: beats.append(time.perf_counter()))
            timer.start(1)
            while not self.document.autosave.saved:
                wait(20)
            timer.stop()
            stalls.append(max(b - a for a, b in pairwise(beats)) * 1000 - 1)
        self._rewind()
        return max(stalls)

    def idle(self):
        """Milliseconds of processor time in two idle seconds."""
        self.user.workspace.setFocus()
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
        self.pause()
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
                self.user.wait()
            self.document.autosave.flush()
            sizes.append(resident())
        return sizes[1] - sizes[0]
