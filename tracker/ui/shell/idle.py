"""Work done ahead of need, in short steps, while the GM is doing nothing."""

from collections.abc import Iterator
from time import perf_counter

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

# Each item taken from it does a little of the work. Anything may happen between two of them.
Steps = Iterator[object]

PAUSE_MS = 120
_SLICE = 0.003


class Idle(QObject):
    """Nothing depends on this work: whatever it has not reached is done when it is needed."""

    def __init__(self, parent: QObject, steps: Steps) -> None:
        super().__init__(parent)
        self._steps = steps
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._work)
        self.restart()

    def restart(self) -> None:
        """The campaign has changed. The work waits for a pause, in case more changes follow at once."""
        self._timer.start(PAUSE_MS)

    def step(self) -> bool:
        """Returns whether there may be more to do."""
        for _ in self._steps:
            return True
        return False

    def _work(self) -> None:
        # Wait while a dialog or menu is open. A progress dialog even handles events in the middle of an action.
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            self._timer.start(PAUSE_MS)
            return
        end = perf_counter() + _SLICE
        while self.step():
            if perf_counter() > end:
                self._timer.start(0)
                return
