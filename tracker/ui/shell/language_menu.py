"""View > Language. Constants hold messages, so another language needs a new start of the program."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from tracker import language
from tracker.language import tr, tr_context
from tracker.model.base import UserError
from tracker.storage import chosen_language
from tracker.ui.binding.dialog import tell
from tracker.ui.files.opening import Files
from tracker.ui.widgets.controls import Menu


def _own_name(code: str) -> str:
    # Its many enums would slow the start.
    from PySide6.QtCore import QLocale

    # Qt's name for English is American English.
    name = "English" if code == language.ENGLISH else QLocale(code).nativeLanguageName()  # not shown
    return name[:1].upper() + name[1:] or code


class LanguageMenu:
    def __init__(self, window: QWidget, files: Files, restart: Callable[[], object]) -> None:
        self._window, self._files, self._restart = window, files, restart

    def fill(self, menu: Menu) -> None:
        names = {code: _own_name(code) for code in language.available()}
        chosen = code if (code := chosen_language.read()) in names else ""
        for code, name in {"": tr_context("language", "System"), **names}.items():
            menu.add(name, partial(self._choose, code), checked=code == chosen)

    def _choose(self, code: str) -> None:
        changes = language.resolve(code) != language.current()
        if changes and not self._files.may_leave(partial(self._choose, code)):
            return
        try:
            chosen_language.write(code)
        except UserError as error:
            tell(self._window, tr("That did not work"), str(error))
            return
        if changes:
            self._restart()
