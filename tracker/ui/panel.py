"""A part of the window that follows the campaign, and does no work while it cannot be seen."""

from collections.abc import Callable, Mapping

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedLayout, QTabBar, QWidget

from tracker.ui.controller import Controller
from tracker.ui.form import Form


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

    def showEvent(self, event: QShowEvent) -> None:
        if self._stale:
            self._stale = False
            self.refresh()


class Tabs(QWidget):
    """Pages that are built when first shown. The owner places `bar`."""

    def __init__(self, name: str, pages: Mapping[str, Callable[[], QWidget]]) -> None:
        super().__init__()
        self._makers = dict(pages)
        self._pages: dict[str, QWidget] = {}
        self._stack = QStackedLayout(self)
        self.bar = QTabBar()
        self.bar.setAccessibleName(name)
        self.bar.setExpanding(False)
        self.bar.setUsesScrollButtons(False)
        for title in pages:
            self.bar.addTab(title)
        self.bar.currentChanged.connect(self._turn)
        self._turn(0)

    def open(self, title: str) -> None:
        """Turn to the page, if it is one of these."""
        if title in self._makers:
            self.bar.setCurrentIndex(list(self._makers).index(title))

    def _turn(self, index: int) -> None:
        title = list(self._makers)[index]
        if title not in self._pages:
            self._pages[title] = self._makers[title]()
            self._stack.addWidget(self._pages[title])
        self._stack.setCurrentWidget(self._pages[title])
