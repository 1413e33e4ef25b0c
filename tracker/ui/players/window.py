"""The players' window. All that it shows comes from `secrets.for_players`."""

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QGuiApplication, QKeyEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QApplication, QDialog

from tracker.language import tr
from tracker.mapping import picture
from tracker.rules import secrets
from tracker.ui.binding.controller import Controller
from tracker.ui.commands import keys
from tracker.ui.players.board import Board
from tracker.ui.widgets import controls, theme

_COMING_FORWARD = (QEvent.Type.Show, QEvent.Type.WindowActivate)


def _places_windows() -> bool:
    """Wayland ignores a window's position. There, only a full-screen window can choose its screen."""
    return not QGuiApplication.platformName().startswith("wayland")


class PlayersWindow(Board):
    """It has no parent, or it could neither go behind the GM's window nor have its own place on the task bar."""

    def __init__(self, controller: Controller, next_day: QAction) -> None:
        super().__init__()
        self._controller, self._next_day = controller, next_day
        self._restore_full_screen = False
        self.setWindowTitle(tr("Players’ window"))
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
        self.installEventFilter(self)
        self.addAction(next_day)
        for sequences, act in (
            (keys.sequences(keys.EXPAND), self._toggle_full_screen),
            (keys.sequences("Esc"), self._leave_full_screen),  # not shown
            (keys.sequences(keys.PLAYERS_WINDOW), self.close),
            (QKeySequence.keyBindings(QKeySequence.StandardKey.Close), self.close),
        ):
            shortcut = QShortcut(self)
            shortcut.setKeys(sequences)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(act)
        self.choose_screen()

    def choose_screen(self) -> None:
        own = self._controller.window.screen()
        screen = next((screen for screen in QGuiApplication.screens() if screen is not own), own)
        room = screen.availableGeometry()
        area = QRect(room.topLeft(), QSize(1280, 720).boundedTo(room.size() * 0.85))
        area.moveCenter(room.center())
        self.setScreen(screen)
        self.setGeometry(area)
        if screen is own:
            self.setWindowState(Qt.WindowState.WindowNoState)
        elif _places_windows():
            self.setWindowState(Qt.WindowState.WindowMaximized)
        else:
            self.setWindowState(Qt.WindowState.WindowFullScreen)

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

    def protect(self) -> None:
        """On a shared screen, whatever opens covers this window and can bring the GM's window with it."""
        if self._controller.shares_screen and not self._controller.hiding:
            self._controller.hide_secrets(True)
            key = keys.name(keys.HIDE_SECRETS)
            self._controller.said.emit(
                tr(
                    "Secrets are hidden, as the players’ window is on this screen. "
                    "{key} in the main window shows them.",
                    key=key,
                )
            )

    def _hold_back(self, event: QKeyEvent) -> bool:
        """The GM's dialogs do not block this window, yet no day may pass while one waits."""
        dialog = QApplication.activeModalWidget()
        if not dialog or QKeySequence(event.keyCombination()) not in self._next_day.shortcuts():
            return False
        event.accept()
        controls.bring_forward(dialog)
        return True

    def _make_way(self, blocked: bool) -> None:
        """Sway gives a new dialog no keys while a window is full screen, so that waits until the dialog has gone."""
        if blocked and self.isFullScreen() and self.findChild(QDialog) and not _places_windows():
            self._restore_full_screen = True
            self.setWindowState(Qt.WindowState.WindowMaximized)
        elif not blocked and self._restore_full_screen:
            self._restore_full_screen = False
            self.setWindowState(Qt.WindowState.WindowFullScreen)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.ScreenChangeInternal or (watched is self and kind in _COMING_FORWARD):
            self.protect()
        elif watched is self and kind in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._make_way(kind == QEvent.Type.WindowBlocked)
        elif watched is self:
            return kind == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and self._hold_back(event)
        elif kind == QEvent.Type.Hide and not event.spontaneous():
            # The system hides a window to minimise it; the program hides it only once a close has gone through.
            self.close()
        return False


def show(controller: Controller, next_day: QAction) -> None:
    """Open the window, or bring it forward."""
    window = controller.players_window
    if not isinstance(window, PlayersWindow):
        window = controller.players_window = PlayersWindow(controller, next_day)
    elif not window.isVisible() and not _places_windows():
        window.choose_screen()
    controls.bring_forward(window)
    # A system may raise the window and yet refuse it the focus, and then no event tells of it.
    window.protect()
    if window.screen() is not controller.window.screen():
        controller.window.activateWindow()
