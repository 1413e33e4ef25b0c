"""Suggestions of places under any line edit, bound or in a dialog."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit

from tracker.language import tr
from tracker.model.base import fold_typed
from tracker.rules.map import places
from tracker.rules.map.places import Suggestion
from tracker.ui.binding.controller import Controller

if TYPE_CHECKING:
    from tracker.ui.widgets.place_list import PlaceList

MOST = 10
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)

# Splits a field's text into the part that stays and the name to complete. An empty name has no suggestions.
Split = Callable[[str], tuple[str, str]]


def whole_text(text: str) -> tuple[str, str]:
    return "", text


class PlaceSuggestions(QObject):
    """Offers the campaign's places and the index's as the GM types, but no secret one while secrets are hidden.

    Taking one edits the field as typing would. Enter and Tab take the highlighted one, and one is highlighted unasked
    only if it completes what was typed, so a new name is never swapped for one that merely resembles it.
    """

    title = tr("Suggested places")
    # The Suggestion, once it is in the field.
    taken = Signal(object)
    # After `taken`, if it was the mouse that chose. A key goes on to the field instead.
    clicked = Signal()

    def __init__(
        self,
        edit: QLineEdit,
        controller: Controller,
        *,
        split: Split = whole_text,
        extra: Callable[[], Iterable[Suggestion]] = tuple,
        suggest: Callable[[str], list[Suggestion]] | None = None,
    ) -> None:
        """`extra` gives other names that the field takes, such as those of groups.

        `suggest` gives the suggestions for the field's whole text, in place of the places.
        """
        super().__init__(edit)
        self._edit, self._controller, self._split, self._extra = edit, controller, split, extra
        self._own = suggest
        self._found: list[Suggestion] = []
        self._taking = False
        # Made at the first key, which keeps the start quick.
        self._popup: PlaceList | None = None
        edit.textEdited.connect(self._suggest)
        edit.textChanged.connect(self._drop_stale)
        edit.installEventFilter(self)

    @property
    def shown(self) -> list[Suggestion]:
        return self._found if self._popup and self._popup.isVisible() else []

    def close(self) -> None:
        if self._popup:
            self._popup.hide()

    def _make_popup(self) -> "PlaceList":
        from tracker.ui.widgets.place_list import PlaceList

        popup = self._popup = PlaceList(self._edit, MOST, self.title)
        popup.clicked.connect(self._clicked)
        # The completer hands keys straight to the field, past the field's own filters.
        popup.installEventFilter(self)
        return popup

    def _suggest(self) -> None:
        # A dialog that opens with a draft types it back into fields that do not have the focus.
        if self._taking or not self._edit.hasFocus():
            return
        name = self._split(self._edit.text())[1]
        typed = fold_typed(name)
        others = [each for each in self._extra() if typed and typed in fold_typed(each.label)]
        known = self._controller.campaign.gazetteer
        found = [*others, *(self._own(self._edit.text()) if self._own else places.suggest(known, name, MOST))]
        self._found = sorted(found, key=lambda each: fold_typed(each.label) != typed)[:MOST]
        labels = [fold_typed(each.label) for each in self._found]
        if labels in ([], [typed]):
            self.close()
            return
        best = next((number for number, label in enumerate(labels) if f" {typed}" in f" {label}"), None)
        (self._popup or self._make_popup()).offer(self._found, best)

    def _drop_stale(self) -> None:
        """Suggestions are for what was typed, not for what Undo or a new day put in its place."""
        if not self._edit.isModified():
            self.close()

    def _clicked(self, index: QModelIndex) -> None:
        self._take(self._found[index.row()])
        self.clicked.emit()

    def _take(self, chosen: Suggestion) -> None:
        self.close()
        text = self._split(self._edit.text())[0] + chosen.label
        self._taking = True
        self._edit.setText(text)
        self._edit.textEdited.emit(text)
        self._taking = False
        self.taken.emit(chosen)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self._popup and self.shown):
            return False
        if event.key() == Qt.Key.Key_Escape:
            self.close()
            return True
        if event.key() not in (*_ENTER, Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            return False
        chosen = next((self._found[index.row()] for index in self._popup.selectedIndexes()), None)
        completes = chosen and fold_typed(chosen.label) != fold_typed(self._split(self._edit.text())[1])
        self.close()
        if chosen:
            self._take(chosen)
        # In a dialog Enter would also save, before the GM has seen what was completed.
        if not (completes and event.key() in _ENTER and isinstance(self._edit.window(), QDialog)):
            QApplication.sendEvent(self._edit, QKeyEvent(event.type(), event.key(), event.modifiers()))
        return True
