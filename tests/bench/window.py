"""Actions in the real window, timed from the click or key until the window has been painted."""

import gc
import statistics
import time
from itertools import pairwise

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui_support import User, settle
from tracker.rules import clock, house_rules
from tracker.rules.travel import planning
from tracker.rules.travel.places import by_id as places_by_id
from tracker.ui.commands import app_commands, day_commands, health_commands


def timed(act):
    began = time.perf_counter()
    act()
    settle()
    return (time.perf_counter() - began) * 1000


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def fateless(tx):
    """So that no question interrupts a long run."""
    for character in tx.campaign.characters:
        tx.change(character.id, fate=0)


class Stopwatch:
    def __init__(self, campaign):
        self.user = User(campaign)
        self.controller, self.document = self.user.window.controller, self.user.window.files.document
        self.document.autosave.flush()
        # The first simulated click loads the test library's own types.
        self.user.tab("Travel")
        gc.freeze()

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

    def next_day(self):
        """The median and the slowest of six days, none seen before, so that no cache can have them."""
        click = self._clicker("Next day")
        times = [timed(click) for _ in range(6)]
        self._rewind()
        return statistics.median(times), max(times)

    def undo(self):
        self.controller.perform("Rest", clock.rest)
        for _ in range(5):
            self.controller.perform("Next day", clock.next_day)
        settle()
        return self._median(self._clicker("Undo"), 6)

    def _typing(self, name, text):
        field = self.user.find(name)
        field.setFocus()
        settle()
        times = []
        for letter in text:
            field.selectAll()
            times.append(timed(lambda letter=letter: QTest.keyClicks(field, letter)))
        self._rewind()
        return statistics.median(times)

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

    def tabs(self):
        """The slowest tab's first opening, and its median after that, each time after a change."""
        bar, times = self.user.workspace.tabs.bar, {}
        for _ in range(4):
            for index in (1, 2, 3, 4, 0):
                times.setdefault(index, []).append(timed(lambda index=index: bar.setCurrentIndex(index)))
            self.controller.perform("Next day", clock.next_day)
            settle()
        self._rewind()
        return max(own[0] for own in times.values()), max(statistics.median(own[1:]) for own in times.values())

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
        field = self.user.find("Search")
        slowest = max(timed(lambda letter=letter: QTest.keyClicks(field, letter)) for letter in "osrik tal")
        field.clear()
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

    def typed_roll(self):
        """Enter on a roll, until the next question shows. Each answer replays the advance so far."""
        self.controller.perform("By hand", house_rules.configure, dice="hand")
        self.controller.perform("Advance", clock.advance, 7)
        field, times = self.user.find("Roll"), []
        for _ in range(9):
            field.setText("1")
            times.append(timed(lambda: QTest.keyClick(field, Qt.Key_Return)))
        self.user.dialog.reject()
        self._rewind()
        return statistics.median(times)

    def hide_secrets(self):
        result = timed(lambda: app_commands.hide_or_show_secrets(self.controller))
        app_commands.hide_or_show_secrets(self.controller)
        return result

    def with_players(self):
        """Until both windows are painted."""
        app_commands.players_window(self.controller)
        settle()
        result = self._median(self._clicker("Next day"), 6)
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
        wait(600)
        began = time.process_time()
        wait(2000)
        return (time.process_time() - began) * 1000

    def growth(self, resident):
        """MiB gained over 1,000 days, once the undo history is full."""
        ends = [place.id for place in places_by_id(self.document.campaign.gazetteer).values()][:2]

        def live(tx):
            fateless(tx)
            if not tx.campaign.groups[0].journey:
                planning.route(tx, [ends[tx.campaign.location.place == ends[0]]])
            clock.next_day(tx)

        sizes = []
        for days in (1000, 1000):
            for _ in range(days):
                self.controller.perform("Next day", live)
                settle()
            self.document.autosave.flush()
            sizes.append(resident())
        return sizes[1] - sizes[0]
