"""The players' window. All that it shows comes from `secrets.for_players`."""

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut, QShowEvent

from tracker.rules import secrets
from tracker.ui import commands
from tracker.ui.controller import Controller
from tracker.ui.map import picture
from tracker.ui.players.board import Board
from tracker.ui.widgets import controls, theme


class PlayersWindow(Board):
    """It has no parent, or it could neither go behind the GM's window nor have its own place on the task bar."""

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self.setWindowTitle("Players’ window")
        self.setWindowIcon(theme.icon("app"))
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setMinimumSize(640, 360)
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._refresh)
        controller.changed.connect(self._changed)
        controller.destroyed.connect(self.close)
        controller.destroyed.connect(self.deleteLater)
        controller.window.installEventFilter(self)
        QShortcut(QKeySequence("F11"), self).activated.connect(self._toggle_full_screen)
        # On a shared screen this window has the focus, so the GM's commonest keys work here too.
        QShortcut(QKeySequence("F5"), self).activated.connect(self._next_day)
        QShortcut(QKeySequence("F8"), self).activated.connect(self.close)
        QShortcut(QKeySequence("Esc"), self).activated.connect(self._leave_full_screen)
        QShortcut(QKeySequence(QKeySequence.StandardKey.Close), self).activated.connect(self.close)
        self._choose_screen()

    def _choose_screen(self) -> None:
        own = self._controller.window.screen()
        screen = next((screen for screen in QGuiApplication.screens() if screen is not own), own)
        room = screen.availableGeometry()
        area = QRect(room.topLeft(), QSize(1280, 720).boundedTo(room.size() * 0.85))
        area.moveCenter(room.center())
        self.setScreen(screen)
        self.setGeometry(area)
        if screen is not own:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _next_day(self) -> None:
        commands.next_day(self._controller)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self.update()

    def _leave_full_screen(self) -> None:
        if self.isFullScreen():
            self._toggle_full_screen()

    def _changed(self) -> None:
        if self.isVisible():
            self._timer.start(0)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        view = secrets.for_players(self._controller.document.campaign)
        self.show_view(view, picture.under(view.campaign.gazetteer.picture)[0])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The system hides a window to minimise it; the program hides it only once a close has gone through.
        if event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.close()
        return False


def show(controller: Controller) -> None:
    """Open the window, or bring it forward."""
    window = controller.players_window = controller.players_window or PlayersWindow(controller)
    controls.bring_forward(window)
    if window.screen() is not controller.window.screen():
        controller.window.activateWindow()
