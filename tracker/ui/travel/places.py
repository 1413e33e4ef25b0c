"""The From, To and Via fields."""

from collections.abc import Callable

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QLineEdit

from tracker.model.base import fold
from tracker.rules.transaction import Transaction
from tracker.text import route_fields
from tracker.ui.form import Form, Write
from tracker.ui.targets import Field, mark
from tracker.ui.widgets import controls
from tracker.ui.widgets.controls import Part

SUGGESTIONS = 12


class PlaceField(QLineEdit):
    """Completes a name, whatever the letter case and accents."""

    def __init__(self, form: Form, name: str, placeholder: str, read: Callable[[], str], write: Write[str]) -> None:
        super().__init__()
        controls.dress(self, name, 0, placeholder)
        self._controller = form.controller
        self._completer: QCompleter | None = None
        self._names = QStringListModel(self)
        self.returnPressed.connect(self._take_first)
        self._typing = form.bind(self, read, write)
        self.textEdited.connect(self._suggest)
        self.textChanged.connect(self._drop_suggestions)

    def _split(self) -> tuple[str, str]:
        """What stays, and the name to complete."""
        return "", self.text()

    def _matches(self) -> list[str]:
        typed = fold(self._split()[1])
        found = [
            place.name for place in self._controller.campaign.gazetteer.places if typed and typed in fold(place.name)
        ]
        return sorted(found, key=lambda name: (not fold(name).startswith(typed), fold(name)))[:SUGGESTIONS]

    def _suggest(self) -> None:
        if not self._completer:
            self._completer = QCompleter(self._names, self)
            self._completer.setWidget(self)
            self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
            self._completer.activated[str].connect(self._take)  # type: ignore[index]
        matches = self._matches()
        self._names.setStringList(matches)
        if matches and [fold(name) for name in matches] != [fold(self._split()[1])]:
            self._completer.complete()
        elif popup := self._completer.popup():
            popup.hide()

    def _drop_suggestions(self) -> None:
        """They are for what was typed, not for what Undo or a new day put in its place."""
        if not self.isModified() and self._completer and (popup := self._completer.popup()):
            popup.hide()

    def _take_first(self) -> None:
        """Enter on half a name means the best match."""
        if self._typing.problem and (matches := self._matches()):
            self.setText(self._split()[0] + matches[0])
            self._typing.edited()

    def _take(self, name: str) -> None:
        self.setText(self._split()[0] + name)
        self._typing.edited()
        self._typing.finish()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        popup = self._completer.popup() if self._completer else None
        if popup and popup.isVisible() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab):
            chosen = popup.currentIndex().data() or self._names.stringList()[0]
            popup.hide()
            self._take(chosen)
        super().keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        if self._controller.document.typist is self._typing:
            self._take_first()
        if self._completer and (popup := self._completer.popup()):
            popup.hide()
        return super().focusNextPrevChild(forward)


class PlacesField(PlaceField):
    """Completes the name after its last comma."""

    def _split(self) -> tuple[str, str]:
        before, comma, last = self.text().rpartition(",")
        return f"{before}{comma} " if comma else "", last


class RouteFields:
    def __init__(self, form: Form) -> None:
        self._controller = form.controller
        origin = PlaceField(form, "From", "where the party is", self._origin, self._set_origin)
        goal = PlaceField(form, "To", "destination", self._goal, self._set_goal)
        via = PlacesField(form, "Via", "stops, if any", self._via, self._set_via)
        self.parts: tuple[Part, ...] = (
            "From",
            mark(origin, Field.ORIGIN),
            "to",
            mark(goal, Field.DESTINATION),
            "via",
            via,
        )

    def _origin(self) -> str:
        return route_fields.origin(self._controller.campaign, self._controller.group)

    def _goal(self) -> str:
        return route_fields.goal(self._controller.campaign, self._controller.group)

    def _via(self) -> str:
        return route_fields.via(self._controller.campaign, self._controller.group)

    def _set_origin(self, tx: Transaction, text: str) -> None:
        route_fields.set_origin(tx, self._controller.group.id, text)

    def _set_goal(self, tx: Transaction, text: str) -> None:
        route_fields.set_goal(tx, self._controller.group.id, text)

    def _set_via(self, tx: Transaction, text: str) -> None:
        route_fields.set_via(tx, self._controller.group.id, text)
