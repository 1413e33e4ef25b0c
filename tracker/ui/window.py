"""The main window: the welcome page or a campaign's workspace, under the menus and banners."""

from types import TracebackType

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtGui import QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QWidget

from tracker.document import Document
from tracker.ui.controller import Controller
from tracker.ui.files.opening import Files
from tracker.ui.menus import Menus
from tracker.ui.preferences import Preferences
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.notices import Banners, Toast
from tracker.ui.workspace import Workspace

TITLE = "WFRP Tracker"


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        preferences = Preferences()
        # Before the window exists, or it keeps the platform's font and hands that down to its controls.
        theme.apply(preferences.scheme, styled=False)
        super().__init__()
        self.preferences = preferences
        QGuiApplication.styleHints().colorSchemeChanged.connect(self.apply_scheme)
        self.setWindowIcon(theme.icon("app"))
        self.setWindowTitle(TITLE)
        self.workspace: Workspace | None = None
        self._page: QWidget | None = None
        self._errors_seen: set[str] = set()
        self.banners = Banners()
        self._column = controls.column(self.banners, spacing=0)
        self.setCentralWidget(controls.boxed(self._column))
        self.toast = Toast(self)
        self.files = Files(self, self.preferences, self.banners)
        self.files.switched.connect(self._switch)
        self.menus = Menus(self)
        if not self.restoreGeometry(self.preferences.layout("window")):
            self.resize(self.screen().availableSize().boundedTo(QSize(1366, 690)))

    @property
    def controller(self) -> Controller | None:
        return self.workspace.controller if self.workspace else None

    def apply_scheme(self) -> None:
        theme.apply(self.preferences.scheme)

    def show(self) -> None:
        self.apply_scheme()
        super().show()

    def _switch(self) -> None:
        """Show the open campaign, or the welcome page."""
        if self._page:
            # A field that loses the focus while being destroyed would run its handlers on a half-dead page.
            if focused := self.focusWidget():
                focused.clearFocus()
            self._page.hide()
            self._page.deleteLater()
        if document := self.files.document:
            self._page = self.workspace = Workspace(self._controller_for(document), self.preferences)
        else:
            from tracker.ui.files.welcome import Welcome

            self._page, self.workspace = Welcome(self.files), None
        self._column.addWidget(self._page, 1)
        self._follow()

    def _controller_for(self, document: Document) -> Controller:
        controller = Controller(document, self)
        controller.hide_secrets(self.preferences.hiding)
        controller.said.connect(self.toast.say)
        controller.hid.connect(self.toast.hide)
        controller.changed.connect(self._follow)
        return controller

    def _follow(self) -> None:
        # Qt reads [*] in a title as the place for a modified mark, and a doubled one as itself.
        title = f"{self.controller.campaign.name.replace('[*]', '[*][*]')} — {TITLE}" if self.controller else TITLE
        if title != self.windowTitle():
            self.setWindowTitle(title)
        if self.controller:
            self.preferences.hiding = self.controller.hiding
        self.menus.refresh()

    def save_now(self) -> None:
        if self.files.document:
            self.files.document.autosave.flush()

    def terminate(self) -> None:
        """Quit with no questions. Work that cannot be saved goes to a backup, offered at the next start."""
        self._leave()
        QCoreApplication.exit(0)

    def _leave(self) -> None:
        self.preferences.keep_layout("window", self.saveGeometry())
        self.preferences.sync()
        self.files.release()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.files.may_leave(self.close):
            self._leave()
        else:
            event.ignore()

    def report_error(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """Log an unexpected error and show it, once for each place it comes from."""
        from tracker.ui import errors

        place = errors.origin(kind, trace)
        if place not in self._errors_seen:
            self._errors_seen.add(place)
            log = errors.log(error)
            where = f" The details are in {log}." if log else ""
            text = f"Something went wrong ({kind.__name__}). The campaign is safe, and you can carry on.{where}"
            self.banners.post("error", text)
