"""A part of the window that follows the campaign, and does no work while it cannot be seen."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSizePolicy, QStackedLayout, QTabBar, QWidget

from tracker.ui.binding.controller import Controller
from tracker.ui.binding.form import Form
from tracker.ui.binding.targets import Page
from tracker.ui.shell.idle import Steps

PageMaker = Callable[[Controller], QWidget]
_POLICY = QSizePolicy.Policy


class Panel(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self.controller = controller
        self.form = Form(controller)
        self._stale = True
        controller.changed.connect(self._changed)

    def refresh(self) -> None:
        """Bring the panel up to date with `controller.view`."""
        self.form.refresh()

    def _changed(self) -> None:
        self._stale = not self.isVisible()
        if not self._stale:
            self.refresh()

    def hasHeightForWidth(self) -> bool:
        """A panel takes the room it is given. Otherwise one wrapped label makes a scroll area offer more."""
        return False

    def prepare(self) -> Steps:
        """For a panel within a page: do beforehand any long work that the first `refresh` would do."""
        return iter(())

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._stale = False
            self.refresh()


class Tabs(QWidget):
    """Pages, each a title and what builds it when it is first shown or prepared. The owner places `bar`."""

    def __init__(self, controller: Controller, name: str, pages: Mapping[Page, tuple[str, PageMaker]]) -> None:
        super().__init__()
        self._controller, self._pages = controller, dict(pages)
        self._built: dict[Page, QWidget] = {}
        self._stack = QStackedLayout(self)
        self.bar = QTabBar()
        self.bar.setAccessibleName(name)
        self.bar.setExpanding(False)
        self.bar.setUsesScrollButtons(False)
        for title, _ in pages.values():
            self.bar.addTab(title)
        self.bar.currentChanged.connect(self._turn)
        controller.page_wanted.connect(self._open)
        self._turn()

    @property
    def current(self) -> Page:
        return list(self._pages)[self.bar.currentIndex()]

    def _open(self, page: Page) -> None:
        if page in self._pages:
            self.bar.setCurrentIndex(list(self._pages).index(page))

    def _turn(self) -> None:
        shown = self._widget(self.current)
        self._stack.setCurrentWidget(shown)
        # A stack needs the room of its largest page, so a wide tab would make a narrow one scroll.
        for widget in self._built.values():
            policy = _POLICY.Preferred if widget is shown else _POLICY.Ignored
            widget.setSizePolicy(policy, policy)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Qt passes the focus on from a page that it hides. That is wasted, as the stack gives it to the new page."""
        return self._stack.currentWidget().isHidden() or super().focusNextPrevChild(forward)

    def _widget(self, page: Page) -> QWidget:
        if page not in self._built:
            _, make = self._pages[page]
            self._built[page] = make(self._controller)
            self._built[page].setSizePolicy(_POLICY.Ignored, _POLICY.Ignored)
            self._stack.addWidget(self._built[page])
        return self._built[page]

    def prepare(self) -> Steps:
        """Leave each page as if it had been opened once: built, styled, laid out and with its text shaped."""
        for page in self._pages:
            if page in self._built:
                continue
            widget = self._widget(page)
            yield None
            panels: list[Panel] = list(widget.findChildren(Panel))
            for panel in panels:
                yield from panel.prepare()
            for painted in (False, True):
                if self.isVisible() and widget.isHidden():
                    self._warm_up(widget, painted)
                yield None

    def _warm_up(self, widget: QWidget, painted: bool) -> None:
        """Show a page and hide it again, with no turn of the event loop in which it could reach the screen."""
        widget.setGeometry(self.rect())
        widget.show()
        try:
            if painted:
                widget.grab()
        finally:
            widget.hide()
