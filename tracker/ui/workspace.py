"""One campaign's panels, side by side."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QSplitter, QWidget

from tracker.rules.rolling import Attempt, Question
from tracker.ui.controller import Controller
from tracker.ui.header import Header
from tracker.ui.journal.report import ReportPanel
from tracker.ui.panel import Tabs
from tracker.ui.preferences import Preferences
from tracker.ui.roster.panel import Roster
from tracker.ui.ticker.panel import TickerPanel
from tracker.ui.widgets import controls, tabbing

TABS = ("Travel", "Character", "Map", "Calendar", "Journal")


def _page(title: str) -> Callable[[Controller], QWidget]:
    """Each tab is imported when first shown, which keeps the start quick."""
    match title:
        case "Character":
            from tracker.ui.character.panel import CharacterPanel

            return CharacterPanel
        case "Map":
            from tracker.ui.map.panel import MapPanel

            return MapPanel
        case "Calendar":
            from tracker.ui.calendar.panel import CalendarPanel

            return CalendarPanel
        case "Journal":
            from tracker.ui.journal.panel import JournalPanel

            return JournalPanel
    from tracker.ui.travel.panel import TravelPanel

    return TravelPanel


class Workspace(QWidget):
    def __init__(self, controller: Controller, preferences: Preferences) -> None:
        super().__init__()
        self.controller, self._preferences = controller, preferences
        controller.setParent(self)
        self._splitters: dict[str, QSplitter] = {}
        self.header, self.roster = Header(controller), Roster(controller)
        self.tabs = Tabs("Pages", {title: partial(self._make, title) for title in TABS})
        self.ticker, self.report = TickerPanel(controller), ReportPanel(controller)
        # It scrolls only on a screen too small for a page, where the alternative is a window that cannot fit.
        page = controls.scrolled(self.tabs)
        pages = controls.column(self.tabs.bar, controls.rule(), 8, page, spacing=0, margins=(16, 2, 16, 8))
        bottom = self._split("bottom", Qt.Orientation.Horizontal, (self.ticker, 690, 1), (self.report, 290, 0))
        right = self._split("right", Qt.Orientation.Vertical, (controls.boxed(pages), 390, 2), (bottom, 222, 1))
        body = self._split("body", Qt.Orientation.Horizontal, (self.roster, 380, 0), (right, 985, 1))
        self.setLayout(controls.column(self.header, controls.rule(), body, spacing=0, grow=body))
        controller.tab_wanted.connect(self.tabs.open)
        controller.focus_wanted.connect(self._focus)
        controller.asked.connect(self._ask, Qt.ConnectionType.QueuedConnection)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocus()

    def _make(self, title: str) -> QWidget:
        return _page(title)(self.controller)

    def _split(self, name: str, way: Qt.Orientation, *parts: tuple[QWidget, int, int]) -> QSplitter:
        """Each part is a widget, its first size and its share of spare room."""
        splitter = self._splitters[name] = QSplitter(way)
        for index, (widget, _, stretch) in enumerate(parts):
            splitter.addWidget(widget)
            splitter.setStretchFactor(index, stretch)
        if not splitter.restoreState(self._preferences.layout(name)):
            splitter.setSizes([size for _, size, _ in parts])
        splitter.setHandleWidth(1)
        splitter.setChildrenCollapsible(False)
        splitter.splitterMoved.connect(self._keep_layout)
        return splitter

    def _keep_layout(self) -> None:
        for name, splitter in self._splitters.items():
            self._preferences.keep_layout(name, splitter.saveState())

    def _focus(self, name: str) -> None:
        fields: Iterable[QLineEdit] = self.findChildren(QLineEdit)
        for field in fields:
            if field.accessibleName() == name and field.isVisible():
                controls.take_typing(field)

    def focusNextPrevChild(self, forward: bool) -> bool:
        tabbing.follow_layout(self)
        return super().focusNextPrevChild(forward)

    def _ask(self, label: str, attempt: Attempt, question: Question) -> None:
        from tracker.ui.rolling.prompt import Prompt

        Prompt(self.controller, label, attempt, question).open()
