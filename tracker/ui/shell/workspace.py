"""One campaign's panels, side by side."""

from collections.abc import Iterable
from functools import partial
from itertools import chain

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QSplitter, QWidget

from tracker.language import tr, tr_context
from tracker.rules import secrets
from tracker.rules.travel import log
from tracker.storage import codec
from tracker.ui.binding import targets
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.panel import PageMaker, Tabs
from tracker.ui.binding.targets import Field, Page
from tracker.ui.now.panel import NowPanel, here_panel, is_at_stop
from tracker.ui.roster.panel import Roster
from tracker.ui.shell.expanding import ExpandingPanel
from tracker.ui.shell.header import HeaderPanel
from tracker.ui.shell.idle import Idle, Steps
from tracker.ui.ticker.panel import TickerPanel
from tracker.ui.travel.on_demand import OnDemand
from tracker.ui.travel.panel import TravelPanel
from tracker.ui.widgets import controls, tabbing, theme
from tracker.ui.widgets.fitted import FittedArea

# The widths that the parts are designed for. The cards, the planner and Now together fill a 1366-pixel screen.
_CARDS_WIDTH, _PLANNER_WIDTH, _NOW_WIDTH = 372, 706, 286
_PAGE_WIDTH, _MAP_WIDTH = 950, 380


def _character(controller: Controller) -> QWidget:
    from tracker.ui.character.panel import CharacterPanel

    return CharacterPanel(controller)


def _map(controller: Controller) -> QWidget:
    from tracker.ui.map.panel import MapPanel

    return MapPanel(controller)


def _calendar(controller: Controller) -> QWidget:
    from tracker.ui.calendar.panel import CalendarPanel

    return CalendarPanel(controller)


def _journal(controller: Controller) -> QWidget:
    from tracker.ui.journal.panel import JournalPanel

    return JournalPanel(controller)


def _side_map(controller: Controller) -> QWidget:
    from tracker.ui.shell.side_map import SideMap

    return SideMap(controller)


def _read_journal(controller: Controller) -> Steps:
    """Read an old campaign's journal for the first action, for hiding secrets and for the travel log."""
    campaign = controller.document.campaign
    for chunk in campaign.journal.chunks:
        yield chunk.derive(codec.journal_lines)
    yield from secrets.chunks_for_players(campaign)
    for journal in (campaign.journal, secrets.for_players(campaign).campaign.journal):
        yield from log.reading(journal)


# All but the first are imported later, which keeps the start quick.
PAGES: dict[Page, tuple[str, PageMaker]] = {
    Page.TRAVEL: (tr_context("tab", "Travel"), TravelPanel),
    Page.CHARACTER: (tr("Character"), _character),
    Page.MAP: (tr_context("tab", "Map"), _map),
    Page.CALENDAR: (tr("Calendar"), _calendar),
    Page.JOURNAL: (tr("Journal"), _journal),
}


class Workspace(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller, self._preferences = controller, controller.preferences
        self._splitters: dict[str, QSplitter] = {}
        self.header, self.roster = HeaderPanel(controller), Roster(controller)
        self.tabs = Tabs(controller, tr_context("the tabs of the window", "Pages"), PAGES)
        self.ticker = TickerPanel(controller)
        # Now and Here have a panel for each place where they can stand, as moving one would restyle all its widgets.
        self._side = OnDemand(partial(NowPanel, controller, tall=True))
        self._corner = OnDemand(partial(NowPanel, controller, tall=False))
        # It scrolls only on a screen too small for a page, where the alternative is a window that cannot fit.
        page = self._page = FittedArea(self.tabs)
        bar = controls.boxed(controls.column(self.tabs.bar, controls.rule(), spacing=0))
        self._in_town = OnDemand(partial(here_panel, controller))
        self._town = controls.boxed(controls.column(controls.rule(), self._in_town, spacing=0))
        self._town.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        tabbed = controls.column(bar, 8, page, spacing=0, margins=(16, 2, 16, 8))
        pages = controls.boxed(controls.column(tabbed, self._town, spacing=0))
        self._map = OnDemand(partial(_side_map, controller))
        across, down = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
        top = self._split("top", across, (pages, _PLANNER_WIDTH, 1), (self._map, _MAP_WIDTH, 3))
        bottom = self._split("under", across, (self.ticker, _PLANNER_WIDTH, 1), (self._corner, _NOW_WIDTH, 0))
        middle = self._split("middle", down, (top, 390, 2), (bottom, 222, 1))
        columns = (self.roster, _CARDS_WIDTH, 0), (middle, _PLANNER_WIDTH, 2), (self._side, _NOW_WIDTH, 1)
        body = self._split("columns", across, *columns)
        self.setLayout(controls.column(self.header, controls.rule(), body, spacing=0, grow=body))
        self._around_page, self._under_page = (self.roster, self.ticker, bar), bottom
        self._expanded = False
        self.tabs.bar.currentChanged.connect(self._follow_expansion)
        self.tabs.bar.currentChanged.connect(self._arrange)
        controller.changed.connect(self._arrange)
        controller.field_wanted.connect(self._focus)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocus()
        self.idle = Idle(self, chain(_read_journal(controller), self.tabs.prepare(), self._prepare()))
        controller.changed.connect(self.idle.restart)

    @property
    def open_pages(self) -> list[Page]:
        """The page that each set of tabs is turned to, outermost first."""
        nested: Iterable[Tabs] = self.findChildren(Tabs)
        return [tabs.current for tabs in nested]

    @property
    def now(self) -> NowPanel:
        return (self._corner if self._side.isHidden() else self._side).content

    def _prepare(self) -> Steps:
        for part in (self._corner, self._in_town):
            yield part.content.ensurePolished()

    def _split(self, name: str, way: Qt.Orientation, *parts: tuple[QWidget, int, int]) -> QSplitter:
        """Each part is a widget, its first size and its share of spare room."""
        # Each text size has its own layout, as sizes that suit one would cramp another.
        name = name if theme.scale() == 1 else f"{name}-{theme.font('body').pixelSize()}"
        splitter = self._splitters[name] = QSplitter(way)
        for index, (widget, _, stretch) in enumerate(parts):
            splitter.addWidget(widget)
            splitter.setStretchFactor(index, stretch)
        if not splitter.restoreState(self._preferences.layout(name)):
            splitter.setSizes([theme.px(size) for _, size, _ in parts])
        splitter.setHandleWidth(1)
        splitter.setChildrenCollapsible(False)
        splitter.splitterMoved.connect(self._keep_layout)
        return splitter

    def _keep_layout(self) -> None:
        for name, splitter in self._splitters.items():
            self._preferences.keep_layout(name, splitter.saveState())

    @property
    def _expanding(self) -> list[ExpandingPanel]:
        return list(self.tabs.findChildren(ExpandingPanel))

    def _follow_expansion(self) -> None:
        """Tabs are built late, so each is connected when it is turned to."""
        for panel in self._expanding:
            panel.expansion_changed.connect(self._make_room, Qt.ConnectionType.UniqueConnection)

    def _make_room(self, expanded: bool) -> None:
        self._expanded = expanded
        for part in self._around_page:
            part.setVisible(not expanded)
        self._arrange()

    def _arrange(self) -> None:
        """Now runs down the right if the page leaves room for it, and otherwise sits beside the ticker.

        With no journey, Here takes the room that the planner does not need. A page that fills the window hides Now,
        unless a scene is due.
        """
        page = self.tabs.current
        planning, in_town = page == Page.TRAVEL, page == Page.TRAVEL and not self.controller.group.journey
        spare = self.width() - theme.px(_CARDS_WIDTH + _NOW_WIDTH + (_PLANNER_WIDTH if planning else _PAGE_WIDTH))
        tall = is_at_stop(self.controller) if self._expanded else spare >= 0
        shown, other = (self._side, self._corner) if tall else (self._corner, self._side)
        shown.content.arrange(here_elsewhere=in_town, takes_notes=page != Page.JOURNAL)
        other.show_if(False)
        shown.show_if(True)
        self._in_town.show_if(in_town)
        self._under_page.setVisible(not self._expanded)
        self._town.setVisible(in_town)
        self._page.take_spare_height(not in_town)
        self._map.show_if(planning and spare >= theme.px(_MAP_WIDTH))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()
        for panel in self._expanding if event.key() == Qt.Key.Key_Escape else ():
            panel.expand(False)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Skip Qt's repaint, as the workspace looks the same with or without the focus."""

    focusOutEvent = focusInEvent

    def _focus(self, field: Field, key: int) -> None:
        widget = targets.find(self, field, key)
        if isinstance(widget, QLineEdit):
            controls.take_typing(widget)
        elif widget:
            widget.setFocus()

    def focusNextPrevChild(self, forward: bool) -> bool:
        tabbing.follow_layout(self)
        return super().focusNextPrevChild(forward)
