"""The Journal tab, which shows either the entries or the travel log."""

from PySide6.QtWidgets import QTabBar, QWidget

from tracker.language import tr
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.targets import Page
from tracker.ui.journal.entries import EntriesPanel
from tracker.ui.widgets import controls

_ENTRIES, _LOG = range(2)


class JournalPanel(QWidget):
    """The views' tabs share a line with their headings, to leave more height for the journal."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        entries = self.entries = EntriesPanel(controller)
        self._views: list[tuple[QWidget, QWidget]] = [(entries.heading, entries)]
        self._bar = QTabBar()
        self._bar.setAccessibleName(tr("Views of the journal"))
        self._bar.setUsesScrollButtons(False)
        self._bar.addTab(tr("Entries"))
        self._bar.addTab(tr("Travel log"))
        self._bar.currentChanged.connect(self._turn)
        self._headings = controls.row(entries.heading)
        top = controls.row(self._bar, self._headings, grow=self._headings)
        self._column = controls.column(top, entries, grow=entries)
        self.setLayout(self._column)
        controller.page_wanted.connect(self._open)

    def show_log(self) -> None:
        self._bar.setCurrentIndex(_LOG)

    def _open(self, page: Page) -> None:
        if page is Page.JOURNAL:
            self._bar.setCurrentIndex(_ENTRIES)

    def _add_log(self) -> None:
        from tracker.ui.journal.travel_log import TravelLogPanel

        log = TravelLogPanel(self._controller)
        self._views.append((log.heading, log))
        self._headings.addWidget(log.heading)
        self._column.addWidget(log)

    def _turn(self) -> None:
        chosen = self._bar.currentIndex()
        if chosen == len(self._views):
            self._add_log()
        for part in self._views[1 - chosen]:
            part.hide()
        for part in self._views[chosen]:
            part.show()
