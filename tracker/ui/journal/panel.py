"""The Journal tab, which shows either the entries or the travel log."""

from PySide6.QtWidgets import QTabBar, QWidget

from tracker.ui.controller import Controller
from tracker.ui.journal.entries import EntriesPanel
from tracker.ui.journal.travel_log import TravelLogPanel
from tracker.ui.targets import Page
from tracker.ui.widgets import controls

_ENTRIES, _LOG = range(2)


class JournalPanel(QWidget):
    """The views' tabs share a line with their headings, so they cost the journal no row."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        entries, log = EntriesPanel(controller), TravelLogPanel(controller)
        self._views = (entries.heading, entries), (log.heading, log)
        self._bar = QTabBar()
        self._bar.setAccessibleName("Views of the journal")
        self._bar.setUsesScrollButtons(False)
        self._bar.addTab("Entries")
        self._bar.addTab("Travel log")
        self._bar.currentChanged.connect(self._turn)
        headings = controls.row(entries.heading, log.heading)
        self.setLayout(controls.column(controls.row(self._bar, headings, grow=headings), entries, log, grow=entries))
        controller.page_wanted.connect(self._open)
        self._turn()

    def show_log(self) -> None:
        self._bar.setCurrentIndex(_LOG)

    def _open(self, page: Page) -> None:
        if page is Page.JOURNAL:
            self._bar.setCurrentIndex(_ENTRIES)

    def _turn(self) -> None:
        chosen = self._bar.currentIndex()
        for part in self._views[1 - chosen]:
            part.hide()
        for part in self._views[chosen]:
            part.show()
