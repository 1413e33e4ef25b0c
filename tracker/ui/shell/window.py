"""The main window: the welcome page or a campaign's workspace, under the menus and banners."""

from collections.abc import Iterable
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QEvent, QRect, QSize, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from tracker.document import Document
from tracker.language import tr
from tracker.rules.rolling import Attempt, Question
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.preferences import Preferences
from tracker.ui.binding.targets import Page
from tracker.ui.commands.menus.bar import Menus
from tracker.ui.files.opening import Files
from tracker.ui.shell.appearance import Appearance
from tracker.ui.shell.keyboard import Keyboard
from tracker.ui.shell.language_menu import LanguageMenu
from tracker.ui.shell.workspace import Workspace
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.notices import Banners, Toast

TITLE = "WFRP Tracker"  # not shown
# How many layout passes to run before painting. No change of day has been seen to need more.
_LAYOUT_TURNS = 6


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        preferences = Preferences()
        # Before the window exists, or it keeps the platform's font and hands that down to its controls.
        theme.apply(preferences.scheme, preferences.zoom / 100)
        super().__init__()
        theme.style(self)
        self.preferences = preferences
        self._appearance = Appearance(self, preferences)
        self._appearance.text_resized.connect(self._rebuild)
        self.setWindowIcon(theme.icon("app"))
        self.setWindowTitle(TITLE)
        self.controller: Controller | None = None
        self.workspace: Workspace | None = None
        self._page: QWidget | None = None
        self._errors_seen: set[str] = set()
        # The arguments to start the program with once it has quit, if it is to start again.
        self.next_start: list[str] | None = None
        self.banners = Banners()
        self._column = controls.column(self.banners, spacing=0)
        self.setCentralWidget(controls.boxed(self._column))
        self.toast = Toast(self)
        self.files = Files(self, self.preferences, self.banners)
        self.files.switched.connect(self._switch)
        self.menus = Menus(self, self.files, self._appearance, LanguageMenu(self, self.files, self._restart))
        Keyboard(self, self.menus.everywhere)
        if not self.restoreGeometry(self.preferences.layout("window")):
            self._fit_screen()

    def _fit_screen(self) -> None:
        # The frame's size is known only once the system has made the window.
        self.create()
        room = self.screen().availableGeometry().marginsRemoved(self.windowHandle().frameMargins())
        area = QRect(room.topLeft(), room.size().boundedTo(QSize(theme.px(1366), theme.px(690))))
        area.moveCenter(room.center())
        self.setGeometry(area)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            # Qt passes a change of size up to one parent in each turn of the event loop, and would paint in between.
            for _ in range(_LAYOUT_TURNS):
                QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        return super().event(event)

    def _switch(self) -> None:
        """Show the open campaign, or the welcome page."""
        self._drop_page()
        if self.controller:
            self.controller.deleteLater()
        self.controller = self._controller_for(self.files.document) if self.files.document else None
        self._follow()
        self._build_page()

    def _rebuild(self) -> None:
        """Build the page again at a new text size. The controller is kept, so only the widgets are new."""
        pages = self.workspace.open_pages if self.workspace else []
        self._drop_page()
        self._build_page()
        self.turn_to(pages)
        self.toast.say(tr("Text size: {percent}%", percent=self.preferences.zoom))

    def turn_to(self, pages: Iterable[Page]) -> None:
        if self.controller:
            for page in pages:
                self.controller.page_wanted.emit(page)

    def _drop_page(self) -> None:
        if self._page:
            # A field that loses the focus while being destroyed would run its handlers on a half-dead page.
            if focused := self.focusWidget():
                focused.clearFocus()
            self._page.hide()
            self._page.deleteLater()

    def _build_page(self) -> None:
        if self.controller:
            self.workspace = Workspace(self.controller)
            # With large text the workspace can be wider than the screen.
            self._page = controls.scrolled(self.workspace)
        else:
            from tracker.ui.files.welcome import Welcome

            self._page, self.workspace = Welcome(self.files), None
        self._column.addWidget(self._page, 1)

    def _controller_for(self, document: Document) -> Controller:
        controller = Controller(document, self, self.menus.actions, self.preferences)
        controller.said.connect(self.toast.say)
        controller.hid.connect(self.toast.hide)
        controller.changed.connect(self._follow)
        controller.asked.connect(self._ask, Qt.ConnectionType.QueuedConnection)
        # Save As changes the title without changing the campaign.
        document.saving_changed.connect(self._show_title)
        return controller

    def _follow(self) -> None:
        self._show_title()
        self.menus.follow(self.controller)

    def _show_title(self) -> None:
        # Qt reads [*] in a title as the place for a modified mark, and a doubled one as itself.
        title = f"{self.controller.document.title.replace('[*]', '[*][*]')} — {TITLE}" if self.controller else TITLE
        if title != self.windowTitle():
            self.setWindowTitle(title)

    def _ask(self, label: str, attempt: Attempt, question: Question, in_players_window: bool) -> None:
        from tracker.ui.rolling.prompt import Prompt

        # A second key press can be handled before the first one's prompt has opened.
        if not self.controller or isinstance(QApplication.activeModalWidget(), Prompt):
            return
        # The keyboard may have moved there since the question was raised.
        watched = in_players_window or self.controller.in_players_window
        Prompt(self.controller, label, attempt, question, self.controller.players_window if watched else None).open()

    def save_now(self) -> None:
        if self.files.document:
            self.files.document.autosave.flush()

    def terminate(self) -> None:
        """Quit with no questions. Work that cannot be saved goes to a backup, offered at the next start."""
        self._leave()
        QCoreApplication.exit(0)

    def _restart(self) -> None:
        """Quit, and come back to the same campaign and tabs."""
        # Not left to the preferences, which another window may have changed or the disk may have refused.
        hiding = self.controller.hiding if self.controller else self.preferences.hiding
        self.next_start = ["--hide-secrets"] if hiding else []
        if self.files.document and self.workspace:
            self.next_start += [f"--tab={page.name}" for page in self.workspace.open_pages]
            self.next_start.append(str(self.files.document.path.absolute()))
        self.terminate()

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
        from tracker.ui.shell import errors

        place = errors.origin(kind, trace)
        if place not in self._errors_seen:
            self._errors_seen.add(place)
            log = errors.log(error)
            text = tr(
                "Something went wrong ({error}). The campaign is safe, and you can carry on.", error=kind.__name__
            )
            if log:
                text += " " + tr("The details are in {file}.", file=log)
            self.banners.post("error", text)
