"""A place in a layout for a panel that has more than one."""

from PySide6.QtWidgets import QWidget

from tracker.ui.widgets import controls


class Slot(QWidget):
    """It is hidden while it is empty, so a splitter remembers its size for the next time."""

    def __init__(self) -> None:
        super().__init__()
        self._column = controls.column()
        self.setLayout(self._column)
        self.hide()

    def hold(self, panel: QWidget) -> None:
        """Take the panel from whichever slot has it."""
        before = panel.parentWidget()
        if before is not self:
            focus = panel.focusWidget() if panel.isAncestorOf(self.window().focusWidget()) else None
            self._column.addWidget(panel)
            if isinstance(before, Slot):
                before.hide()
            self.show()
            panel.show()
            if focus:
                focus.setFocus()
